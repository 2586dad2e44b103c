export const variableTargets = ["production", "preview", "development"] as const;
export const variableTypes = ["encrypted", "plain", "sensitive", "system"] as const;

export interface FakeVariable {
  readonly id: string;
  readonly projectId: string;
  readonly key: string;
  readonly value: string;
  readonly type: (typeof variableTypes)[number];
  readonly target: readonly (typeof variableTargets)[number][];
  readonly gitBranch: string | undefined;
  readonly visibility?: "config" | "secret" | undefined;
  readonly customEnvironmentIds?: readonly string[] | undefined;
  readonly configurationId?: string | undefined;
  readonly contentHint?: { readonly type: "postgres-url"; readonly storeId: string } | undefined;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface FakeVariableSeed {
  /** An id or a name. */
  projectId: string;
  key: string;
  id?: string;
  /** Default: a secret that holds `secretMarker`. */
  value?: string;
  /** Default: `encrypted`. */
  type?: FakeVariable["type"];
  /** Default: preview, or none beside `customEnvironments`. */
  target?: FakeVariable["target"];
  gitBranch?: string;
  visibility?: "config" | "secret";
  /** Slugs of the project's custom environments. */
  customEnvironments?: readonly string[];
  /** Makes it an integration's variable. */
  configurationId?: string;
  /** Makes it a store's variable. */
  storeId?: string;
}
