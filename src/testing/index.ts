export type { FakeConnect, FakeConnector, FakeConnectorSeed, FakeConnectToken } from "./connectors/store.ts";
export { createFakeVercel } from "./create-fake-vercel.ts";
export type {
  FakeBuildDetails,
  FakeBuildPace,
  FakeBuildResult,
  FakeDeployment,
  FakeDeploymentSeed,
  FakeReadyState,
} from "./deployments/store.ts";
export type { FakeDns, FakeDomain, FakeDomainSeed } from "./domains.ts";
export type { FakeCustomEnvironment, FakeProject, FakeProjectSeed } from "./projects/store.ts";
export type { FakeFault, FakeOperation, FakeRateLimits, FakeRequest, FakeRoute } from "./server/types.ts";
export type { FakeTeam, FakeTokenSeed } from "./teams/store.ts";
export type { FakeVercel, FakeVercelOptions } from "./types.ts";
export type { FakeVariable, FakeVariableSeed } from "./variables/store.ts";
