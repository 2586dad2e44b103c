import { expectTypeOf, test } from "vitest";
import type { AppSession } from "../../src/gateway/apps/types.ts";
import type { Session } from "../../src/gateway/index.ts";
import {
  type AppModelTool,
  createClient,
  type Deployment,
  type ListedDomain,
  type ModelTool,
  modelTools,
  type Project,
  paginate,
  pushEnvironment,
  waitForDeployment,
} from "../../src/index.ts";

declare const session: Session;
const reader = createClient({ token: "t", teamId: "t", allow: { maxRisk: "read" } });
const push = { projectId: "web", target: ["preview"], variables: { A: "a" } } as const;
type Rows<Row> = AsyncGenerator<Row, void, undefined>;

test("paginate gives each list's rows and takes its arguments", () => {
  expectTypeOf(paginate(reader.listProjects)).toEqualTypeOf<Rows<Project>>();
  expectTypeOf(paginate(session.listDeployments, { state: "READY" })).toEqualTypeOf<Rows<Deployment>>();
  expectTypeOf(paginate(reader.listDomains, { projectId: "web" })).toEqualTypeOf<Rows<ListedDomain>>();
  // @ts-expect-error domains belong to a project
  paginate(reader.listDomains);
  // @ts-expect-error projects have no state
  paginate(reader.listProjects, { state: "READY" });
  // @ts-expect-error variables come in one piece
  paginate(reader.listEnvironmentVariables, { projectId: "web" });
});

test("a narrowed client or a session serves where it has the methods", () => {
  expectTypeOf(waitForDeployment(reader, { deploymentId: "d" })).resolves.toEqualTypeOf<
    Deployment & { url: string }
  >();
  waitForDeployment(session, { deploymentId: "d" });
  pushEnvironment(session, push);
  pushEnvironment(reader, { ...push, dryRun: true });
  // @ts-expect-error a reader cannot write
  pushEnvironment(reader, push);
});

declare const app: AppSession;

test("modelTools takes a client or either session, and an app has no strict form", () => {
  expectTypeOf(modelTools(reader)).toEqualTypeOf<ModelTool<false>[]>();
  expectTypeOf(modelTools(session, { strict: true })).resolves.toEqualTypeOf<ModelTool<true>[]>();
  expectTypeOf(modelTools(app)).resolves.toEqualTypeOf<AppModelTool[]>();
  // @ts-expect-error only its provider knows what null means
  modelTools(app, { strict: true });
});
