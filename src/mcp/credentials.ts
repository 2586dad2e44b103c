import { teamIdOption } from "../client/options.ts";
import { check } from "../core/check.ts";
import { withDeadline } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import { assertFilledIn } from "../core/placeholder.ts";
import { resolveToken } from "../transport/token.ts";
import type { Transport } from "../transport/transport.ts";
import type { McpServerOptions } from "./options.ts";

/** Hosts and CI systems pass a missing value as the empty string, so that counts as unset. */
const unchecked = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** A variable of the environment. One of ours must be no placeholder, which would pass for a path or a secret. */
export function setting(name: string): string | undefined {
  const value = unchecked(name);
  // A store may have been sealed with any text, and must still open.
  if (value && name.startsWith("VERCEL_") && name !== "VERCEL_GUARD_EARLIER_SECRET")
    assertFilledIn(name, value);
  return value;
}

interface Access {
  readonly token: string;
  readonly teamId: string;
}

/** What no error or diagnostic may show. */
export interface Secrets {
  readonly tokens: (string | undefined)[];
  readonly teamIds: (string | undefined)[];
}

export interface KnowsSecrets {
  readonly secrets: Secrets;
}

export function requiredSetting(name: string, value: string): string {
  const found = setting(name);
  if (found !== undefined) return found;
  const message = `Set ${name} to ${value} in the MCP server's environment, and restart the server.`;
  throw new VercelGuardError("vercel_config_invalid", message);
}

/** Whose Vercel a call reaches. It is read anew for each one. */
export class Credentials {
  readonly #options: McpServerOptions;
  #lastToken: string | undefined;
  #foundTeamId: string | undefined;
  #lookUp: { token: string; teamId: Promise<string> } | undefined;

  constructor(options: McpServerOptions) {
    this.#options = options;
  }

  /** As far as they are known without asking anybody. */
  get secrets(): Secrets {
    const { token, teamId } = this.#options;
    return {
      tokens: [typeof token === "string" ? token.trim() : this.#lastToken, unchecked("VERCEL_TOKEN")],
      teamIds: [teamId, unchecked("VERCEL_TEAM_ID"), this.#foundTeamId],
    };
  }

  async readToken(): Promise<string> {
    const source =
      this.#options.token ??
      requiredSetting("VERCEL_TOKEN", "a token from https://vercel.com/account/tokens");
    this.#lastToken = await resolveToken(source);
    return this.#lastToken;
  }

  /** `closing` ends a look-up of the team, which calls share. */
  async read(transport: Transport, closing: AbortSignal): Promise<Access> {
    const token = await this.readToken();
    const teamId =
      this.#options.teamId ?? setting("VERCEL_TEAM_ID") ?? (await this.#findTeam(token, transport, closing));
    return { token, teamId: check(teamIdOption, teamId, "vercel_config_invalid", "Invalid VERCEL_TEAM_ID") };
  }

  async #findTeam(token: string, { throttle, timeoutMs }: Transport, closing: AbortSignal): Promise<string> {
    const { findTeam } = this.#options;
    if (!findTeam) return requiredSetting("VERCEL_TEAM_ID", "the team's id");
    if (this.#lookUp?.token !== token) {
      const teamId = withDeadline(timeoutMs, closing, async (deadline) => {
        // The look-up may be a request, so it waits its turn.
        const turn = await throttle(deadline);
        return deadline.race((async () => findTeam({ signal: deadline.signal }))()).finally(turn.end);
      });
      this.#lookUp = { token, teamId };
      teamId.catch(() => {
        if (this.#lookUp?.teamId === teamId) this.#lookUp = undefined;
      });
    }
    this.#foundTeamId = await this.#lookUp.teamId;
    return this.#foundTeamId;
  }
}
