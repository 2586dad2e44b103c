/** Null means no framework, or the default for a command or directory. */
export interface FakeProjectSettings {
  framework: string | null;
  buildCommand: string | null;
  installCommand: string | null;
  devCommand: string | null;
  outputDirectory: string | null;
  rootDirectory: string | null;
  nodeVersion: string;
}

/** A linked GitHub repository. */
export interface FakeLink {
  repoId: number;
  productionBranch: string;
  org: string;
  repo: string;
}

/** An environment besides production, preview and development. Vercel deploys a branch that it tracks to it. */
export interface FakeCustomEnvironment {
  slug: string;
  branchMatcher?: { type: "equals" | "startsWith" | "endsWith"; pattern: string };
}

export interface FakeProject extends Readonly<FakeProjectSettings> {
  readonly id: string;
  readonly name: string;
  readonly teamId: string;
  readonly link: Readonly<FakeLink> | undefined;
  readonly customEnvironments: readonly FakeCustomEnvironment[];
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface FakeProjectSeed extends Partial<FakeProjectSettings> {
  name: string;
  /** Default: the default team. */
  teamId?: string;
  id?: string;
  /** Default: now. It is also the time of its last update. */
  createdAt?: number;
  /** `productionBranch` defaults to `main`. */
  link?: Partial<FakeLink> & { repoId: number };
  customEnvironments?: readonly FakeCustomEnvironment[];
}
