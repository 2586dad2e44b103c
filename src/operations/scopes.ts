/** From least to most. */
export const RISKS = ["read", "write", "destructive"] as const;

export type Risk = (typeof RISKS)[number];

/** The one registry of scopes, under Vercel's names, each with the others that holding it grants. */
const GRANTS = {
  "read:project": [],
  "read-write:project": ["read:project"],
  "read:deployment": [],
  "read-write:deployment": ["read:deployment"],
  "read-write:domain": [],
  "read:project-env-vars-production": [],
  "read:project-env-vars-non-production": [],
  "read-write:project-env-vars-production": ["read:project-env-vars-production"],
  "read-write:project-env-vars-non-production": ["read:project-env-vars-non-production"],
  "read-write:project-env-vars": [
    "read-write:project-env-vars-production",
    "read-write:project-env-vars-non-production",
  ],
} as const;

export type Scope = keyof typeof GRANTS;

export const isScope = (name: string): name is Scope => Object.hasOwn(GRANTS, name);

export const SCOPES: readonly Scope[] = /* @__PURE__ */ Object.keys(GRANTS).filter(isScope);

/** Whether holding `held` grants `needed`. */
export function grants(held: readonly Scope[], needed: Scope): boolean {
  return held.some((scope) => scope === needed || grants(GRANTS[scope], needed));
}

/** What is left of these scopes for a token that must not change anything. */
export const scopesToRead = (held: readonly Scope[]): Scope[] =>
  SCOPES.filter((scope) => scope.startsWith("read:") && grants(held, scope));
