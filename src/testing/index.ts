export type { FakeConnect, FakeConnector, FakeConnectorSeed, FakeConnectToken } from "./connectors/types.ts";
export { createFakeVercel } from "./create-fake-vercel.ts";
export type {
  FakeBuildDetails,
  FakeBuildPace,
  FakeBuildResult,
  FakeDeployment,
  FakeDeploymentSeed,
  FakeReadyState,
} from "./deployments/types.ts";
export type { FakeDomain, FakeDomainSeed } from "./domains/types.ts";
export type { FakeCustomEnvironment, FakeProject, FakeProjectSeed } from "./projects/types.ts";
export type { FakeFault, FakeOperation, FakeRateLimits, FakeRequest } from "./server/types.ts";
export type { FakeTeam, FakeTokenSeed } from "./teams/types.ts";
export type { FakeVercel, FakeVercelOptions } from "./types.ts";
export type { FakeVariable, FakeVariableSeed } from "./variables/types.ts";
