// What Vercel and an app each supply to `invoke`. Only what differs between them belongs behind these interfaces.
import type { Attempt } from "../../client/attempt.ts";
import type { CallOptions } from "../../client/types.ts";
import type { Risk } from "../../operations/scopes.ts";
import type { Reader } from "../../store/ledger.ts";
import type { AuditEvent } from "../../store/store.ts";
import type { SessionContext } from "../context.ts";
import type { OneCallDraft } from "../plans/exact-call.ts";
import type { PlanRecord, TaskRecord } from "../plans/schema.ts";
import type { PlanChange } from "../plans/types.ts";
import type { PolicyInForce } from "../policy-rules.ts";
import type { SessionCallOptions } from "../types.ts";
import type { AdmittedCall, GatewayCall } from "./claim.ts";

/** One call of a session, from its start to its record. */
export interface Invocation {
  readonly context: SessionContext;
  readonly attempt: Attempt;
  /** Undefined if the caller's name for it cannot be that of a tool. */
  readonly tool: string | undefined;
  /** The caller's, or that of the approved plan which the call has found. */
  planId: string | undefined;
  /** Whether the gateway makes the call for an agent that is not there. */
  readonly isUnattended: boolean;
  /** Set just before the admission is committed. A commit that fails may still have been stored. */
  admission?: AdmittedCall | undefined;
  readonly options: SessionCallOptions;
  /** Runs `release` once the call is over, however it ends. */
  onEnd(release: () => void): void;
}

/** The service behind one kind of connection. */
export interface Upstream<Result> {
  /** Whether the name is safe to repeat in an error and in the audit. */
  isToolName(name: unknown): name is string;
  /** Loads the connection, finds the reviewed tool and checks the arguments. It makes no request. */
  prepare(invocation: Invocation, name: unknown, args: unknown): Promise<PreparedCall<Result>>;
  /** What the audit may say of a call, as far as the call got. */
  auditFacts(invocation: Invocation): Pick<AuditEvent, "projectId" | "resource" | "detail">;
}

/** What is needed to hold a call against a policy and a plan. */
export interface CheckableCall {
  readonly tool: string;
  readonly risk: Risk;
  /** From `identityOf`. It holds secrets. */
  readonly identity: unknown;
  /** That identity, and those that mean the same to the plan: a project's name for its id, or the reverse. */
  spellingsIn(plan: PlanRecord | undefined): unknown[];
  /** Throws if the policy denies the call, and says whether it needs a person's approval. */
  checkPolicy(policy: PolicyInForce): boolean;
  /** Throws if the plan could never have allowed these arguments, so that not even a repeat is answered under it. */
  checkPlan?(plan: PlanRecord): void;
  /** Those of the plan's tasks for this tool that also cover what the call touches. Throws if none does. */
  coveringTasks(plan: PlanRecord, tasks: TaskRecord[]): TaskRecord[];
}

/** The policy and the plan that a call meets, as one read of the store found them. */
export interface Authority {
  readonly policy: PolicyInForce;
  readonly mustAsk: boolean;
  readonly plan: PlanRecord | undefined;
  /** The plan's tasks that were made for exactly this call. */
  readonly exactTaskIds: string[];
}

/** A call with valid arguments, before any request. */
export interface PreparedCall<Result> extends Omit<CheckableCall, "coveringTasks"> {
  /** Refuses what the plan cannot cover, and only then asks for a token and makes the reads that the decision needs. */
  verify(authority: Authority): Promise<VerifiedCall<Result>>;
  /** The result of an earlier call with the same key, in today's shape. */
  restore(stored: unknown): Result;
}

/** A call of which all is known that the decision needs. Nothing has been changed yet. */
export interface VerifiedCall<Result> extends CheckableCall {
  /** As the audit shows it. */
  readonly call: GatewayCall;
  readonly changes: PlanChange[];
  /** The changes as an approver sees them, which may take more reads if none is to see this call. */
  readChanges(): Promise<PlanChange[]>;
  /** Each identity that this call can be written with. The first is the same for all of them. */
  readonly spellings: unknown[];
  /** Whether a second such call would change nothing more. */
  readonly isRepeatable: boolean;
  /** Calls that name the same queue go one at a time. */
  readonly queue?: string | undefined;
  waitForThrottle?(): Promise<unknown>;
  /** Whether the change has left, and has not come back undone. */
  hasLeft(): boolean;
  /** Throws if the connection is gone, or is no longer the one that the call was verified on. */
  checkConnection(reader: Reader): Promise<void>;
  /** What a person is asked to approve, if the call has no plan and needs one. */
  oneCallDraft(): OneCallDraft;
  /** Carries the call out, once. Work that takes minutes calls `confirm` again just before the change goes. */
  send(confirm: () => Promise<void>, onProgress: CallOptions["onProgress"]): Promise<Result>;
}
