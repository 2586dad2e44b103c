import { teamIdOption } from "../client/options.ts";
import type { Transport } from "../client/setup.ts";
import { check } from "../transport/check.ts";
import { Deadline } from "../transport/deadline.ts";
import { VercelGuardError } from "../transport/error.ts";
import { resolveToken } from "../transport/token.ts";
import type { McpServerOptions } from "./options.ts";

/** Hosts and CI systems pass a missing value as the empty string, so that counts as unset. */
export const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

interface Credentials {
  readonly token: string;
  readonly teamId: string;
}

export function requiredSetting(name: string, value: string): string {
  const found = setting(name);
  if (found !== undefined) return found;
  const message = `Set ${name} to ${value} in the MCP server's environment, and restart the server.`;
  throw new VercelGuardError("vercel_config_invalid", message);
}

/** Whose Vercel a call reaches. It is read anew for each one. */
export class Account {
  readonly #options: McpServerOptions;
  #lastToken: string | undefined;
  #found: Credentials | undefined;

  constructor(options: McpServerOptions) {
    this.#options = options;
  }

  /** As far as they are known without asking anybody. */
  get secrets(): { tokens: (string | undefined)[]; teamIds: (string | undefined)[] } {
    const { token, teamId } = this.#options;
    return {
      tokens: [typeof token === "string" ? token.trim() : this.#lastToken, setting("VERCEL_TOKEN")],
      teamIds: [teamId, setting("VERCEL_TEAM_ID"), this.#found?.teamId],
    };
  }

  async readToken(): Promise<string> {
    const source =
      this.#options.token ??
      requiredSetting("VERCEL_TOKEN", "a token from https://vercel.com/account/tokens");
    this.#lastToken = await resolveToken(source);
    return this.#lastToken;
  }

  async read(transport: Transport, signal: AbortSignal): Promise<Credentials> {
    const deadline = new Deadline(transport.timeoutMs, signal);
    try {
      const token = await deadline.race(this.readToken());
      const teamId =
        this.#options.teamId ??
        setting("VERCEL_TEAM_ID") ??
        (await this.#findTeam(token, transport, deadline));
      return {
        token,
        teamId: check(teamIdOption, teamId, "vercel_config_invalid", "Invalid VERCEL_TEAM_ID"),
      };
    } finally {
      deadline.end();
    }
  }

  async #findTeam(token: string, { throttle }: Transport, deadline: Deadline): Promise<string> {
    const { findTeam } = this.#options;
    if (!findTeam) return requiredSetting("VERCEL_TEAM_ID", "the team's id");
    const known = () => (this.#found?.token === token ? this.#found.teamId : undefined);
    // The look-up may be a request, so it waits its turn. Another call may have made it by then.
    const lookUp = async () => known() ?? findTeam({ signal: deadline.signal });
    const teamId = known() ?? (await deadline.race(throttle(lookUp, deadline)));
    this.#found = { token, teamId };
    return teamId;
  }
}
