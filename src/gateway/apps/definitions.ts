// The reviewed definitions. docs/connect.md says where each fact comes from, and which could not be confirmed.
import type { AppRisk } from "../plans/types.ts";
import type { AppDefinition, AppName } from "./types.ts";

interface Reviewed extends Pick<AppDefinition, "scopes"> {
  title: string;
  /** Vercel names a connector's service after its preset, or after the host of its MCP server. */
  services: readonly string[];
  resource: string;
  /** Whatever is in neither list counts as destructive. */
  tools: Record<Exclude<AppRisk, "destructive">, readonly string[]>;
}

/** All three take the token as `Authorization: Bearer`, which is the default header. */
export const DEFINITIONS: Record<AppName, Reviewed> = {
  linear: {
    title: "Linear",
    services: ["linear", "mcp.linear.app"],
    resource: "https://mcp.linear.app/mcp",
    scopes: ["read", "write"],
    tools: {
      read: [
        "get_issue",
        "list_issues",
        "list_comments",
        "get_issue_status",
        "list_issue_statuses",
        "list_issue_labels",
        "get_project",
        "list_projects",
        "list_cycles",
        "get_document",
        "list_documents",
        "get_team",
        "list_teams",
        "get_user",
        "list_users",
      ],
      write: [
        "save_issue",
        "create_issue",
        "update_issue",
        "create_issue_label",
        "save_comment",
        "create_comment",
        "create_project",
        "update_project",
      ],
    },
  },
  notion: {
    title: "Notion",
    services: ["notion", "mcp.notion.com"],
    resource: "https://mcp.notion.com/mcp",
    // What a grant reaches is chosen on Notion's consent page, not by scopes.
    scopes: ["*"],
    tools: {
      read: ["notion-search", "notion-fetch", "notion-get-comments", "notion-get-teams", "notion-get-users"],
      // The tools that update are left out, since they can replace a page's whole content or drop a column.
      write: [
        "notion-create-pages",
        "notion-create-comment",
        "notion-create-database",
        "notion-create-view",
        "notion-duplicate-page",
      ],
    },
  },
  posthog: {
    title: "PostHog",
    services: ["posthog", "mcp.posthog.com"],
    resource: "https://mcp.posthog.com/mcp",
    scopes: [
      "user:read",
      "organization:read",
      "project:read",
      "query:read",
      "insight:read",
      "insight:write",
      "experiment:read",
      "feature_flag:read",
    ],
    tools: {
      read: [
        "query-run",
        "query-validate",
        "hogql-schema",
        "insights-list",
        "insight-get",
        "insight-query",
        "experiment-list",
        "experiment-results-get",
        "feature-flag-get-all",
        "feature-flag-get-definition",
      ],
      write: ["insight-create", "insight-update"],
    },
  },
};

export const APP_NAMES = ["linear", "notion", "posthog"] as const satisfies readonly AppName[];

export function risksIn({ tools }: Reviewed): Record<string, AppRisk> {
  const named = (risk: keyof typeof tools) => tools[risk].map((name): [string, AppRisk] => [name, risk]);
  return Object.fromEntries([...named("read"), ...named("write")]);
}
