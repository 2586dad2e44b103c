import type * as z from "zod/mini";
import { check } from "../transport/check.ts";
import type { RouteCall, RouteFacts } from "../transport/route.ts";
import type { Decision, Operation, Ownership, ProductionReason, Reader, VariableRef } from "./operation.ts";
import type { Risk, Scope } from "./scopes.ts";

type Arguments = Record<string, unknown>;

interface Declaration<Args extends Arguments, Result, Proof extends Ownership> {
  name: `vercel_${string}`;
  title: string;
  description: string;
  /** The most that the tool can need. */
  scopes: readonly Scope[];
  input: z.ZodMiniType<Args>;
  output: z.ZodMiniType<Result>;
  /** Every route that the operation may use. Any other is refused at run time. */
  routes: readonly RouteFacts[];
  hints?: Operation["hints"];
  sufficientScopes?: Operation["sufficientScopes"];
  alwaysProduction?: Operation["alwaysProduction"];
  /** Runs before parsing, to refuse input that is past a limit or needs a message of its own. */
  screen?(unparsed: unknown): void;
  /** The scopes that these arguments need, if fewer than `scopes`. */
  scopesFor?(args: Args): readonly Scope[];
  /** The arguments as hooks, events and the audit may see them. */
  redact?(args: Args): Arguments;
  /** Marks a variable operation, and lists the values that it is given. */
  secretValues?(args: Args): readonly string[];
  /** The ownership reads. */
  prove(args: NoInfer<Args>, vercel: Reader): Promise<Proof>;
}

type Facts<Args, Proof, Seen> = NoInfer<Proof> & {
  args: NoInfer<Args>;
  seen: Seen;
  vercel: Pick<Reader, "teamId" | "admits">;
};

/** Any other read. It runs beside `prove`, and counts only once ownership is proved. */
type Look<Args, Seen> = (args: NoInfer<Args>, vercel: Reader) => Promise<Seen>;

function define<Args extends Arguments, Result, Proof extends Ownership, Seen>(
  declaration: Declaration<Args, Result, Proof> & { risk: Risk; look: Look<Args, Seen> },
  decide: (facts: Facts<Args, Proof, Seen>) => Decision,
): Operation {
  const { name, title, description, risk, scopes, input, output, routes } = declaration;
  const { hints, sufficientScopes, alwaysProduction } = declaration;
  return {
    name,
    title,
    description,
    risk,
    scopes,
    input,
    output,
    routes,
    hints,
    sufficientScopes,
    alwaysProduction,
    parse(unparsed) {
      declaration.screen?.(unparsed);
      const args = check(input, unparsed, "vercel_arguments_invalid", `Invalid arguments for ${name}`);
      return {
        args,
        redacted: () => structuredClone(declaration.redact?.(args) ?? args),
        secretValues: declaration.secretValues?.(args),
        scopes: declaration.scopesFor?.(args) ?? scopes,
        async prove(vercel) {
          const proving = declaration.prove(args, vercel);
          const looking = declaration.look(args, vercel);
          // An ownership failure wins, and then nobody waits for this read.
          looking.catch(() => {});
          const proof = await proving;
          return {
            ownership: proof,
            decide: async () => decide({ args, vercel, seen: await looking, ...proof }),
          };
        },
      };
    },
  };
}

/** For an operation whose ownership reads show all that it needs. */
export const nothingElse = async () => undefined;

export function defineRead<Args extends Arguments, Result, Proof extends Ownership, Seen>(
  declaration: Declaration<Args, Result, Proof> & {
    look: Look<Args, Seen>;
    result(facts: Facts<Args, Proof, Seen>): NoInfer<Result>;
  },
): Operation {
  return define({ ...declaration, risk: "read" }, (facts) => ({ result: declaration.result(facts) }));
}

export function defineMutation<Args extends Arguments, Result, Proof extends Ownership, Seen, Answer>(
  declaration: Declaration<Args, Result, Proof> & {
    risk: Exclude<Risk, "read">;
    look: Look<Args, Seen>;
    /** Runs the guards and describes the one request. It sends nothing. */
    change(facts: Facts<Args, Proof, Seen>): {
      /** Left out, the change counts as production. */
      production?: ProductionReason;
      /** The scopes needed, where they depend on what was read. */
      scopes?: readonly Scope[];
      variable?: VariableRef;
      request: RouteCall<Answer>;
    };
    /** Checks Vercel's answer to the change, and projects it. */
    result(answer: Answer, facts: Facts<Args, Proof, Seen>): NoInfer<Result>;
  },
): Operation {
  return define(declaration, (facts) => {
    const { request, ...change } = declaration.change(facts);
    const production = declaration.alwaysProduction ?? change.production ?? "nothing shows otherwise";
    return {
      ...change,
      production,
      send: (sender) => sender(request, (answer) => declaration.result(answer, facts)),
    };
  });
}
