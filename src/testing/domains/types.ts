export interface FakeDomain {
  readonly name: string;
  readonly projectId: string;
  readonly verified: boolean;
  readonly gitBranch: string | null;
  readonly redirect: string | null;
  readonly redirectStatusCode: number | null;
  readonly createdAt: number;
}

export interface FakeDomainSeed {
  /** An id or a name. */
  projectId: string;
  /** In lower case and punycode. */
  name: string;
  /** `false` makes it need a TXT record. */
  verified?: boolean;
  gitBranch?: string | null;
  redirect?: string | null;
  redirectStatusCode?: number | null;
  /** Default: now. */
  createdAt?: number;
}
