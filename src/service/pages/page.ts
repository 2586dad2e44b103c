// What a page is: a view, and the actions that its forms post back to its own address.
import type { HonoRequest } from "hono";
import type { VercelGuardError } from "../../core/error.ts";
import type { TenantAdmin } from "../../gateway/admin.ts";
import type { TenantContext } from "../../gateway/context.ts";
import type { PageOptions } from "../../gateway/types.ts";
import type { Reader } from "../../store/ledger.ts";
import type { Role, Settings } from "../options.ts";
import type { Person } from "../people.ts";
import type { Html } from "./parts.ts";

/** One request of a person who is signed in. All that it holds is bound to their tenant. */
export interface Visit {
  readonly settings: Settings;
  readonly person: Person;
  /** Tells this sign-in from the same person's others. It is a secret. */
  readonly sessionId: string;
  readonly admin: TenantAdmin;
  readonly context: TenantContext;
  /** Names the person in the audit. It comes from the sign-in, never from a form. */
  readonly author: { by: string };
  /** The query, and the variable parts of the path. What is empty is left out. */
  readonly parameters: Readonly<Record<string, string | undefined>>;
  /** The query exactly as it came. */
  readonly query: URLSearchParams;
  /** The form that was posted. After a refusal a view fills its fields in again from it. */
  readonly form: Form;
}

/** A posted form. Values come trimmed, since people paste them. */
export class Form {
  readonly #fields: Readonly<Record<string, unknown>>;

  constructor(fields: Readonly<Record<string, unknown>> = {}) {
    this.#fields = fields;
  }

  /** A body of another type gives no fields. That matters, since the CSRF check looks only at forms. */
  static async read(request: HonoRequest): Promise<Form> {
    return new Form(await request.parseBody({ all: true }));
  }

  get(name: string): string {
    return this.all(name)[0]?.trim() ?? "";
  }

  optional(name: string): string | undefined {
    return this.get(name) || undefined;
  }

  all(name: string): string[] {
    return [this.#fields[name]].flat().filter((value) => typeof value === "string");
  }

  toJSON() {
    return this.#fields;
  }

  /** The fields whose names start with `prefix`, by the rest of their names. */
  under(prefix: string): [name: string, value: string][] {
    return Object.keys(this.#fields)
      .filter((name) => name.startsWith(prefix))
      .map((name) => [name.slice(prefix.length), this.get(name)]);
  }

  /** A page has many forms. This one's fields if it is the form with this action and these values, else none. */
  of(action: string, values: Record<string, string> = {}): Form {
    const isIt = Object.entries({ ...values, do: action }).every(([name, value]) => this.get(name) === value);
    return isIt ? this : new Form();
  }
}

export interface View {
  readonly title: string;
  readonly content: Html;
  /** Another site or a program, to which the browser goes on by itself. */
  readonly goOnTo?: string;
  /** What was wrong with the query. The page says so above its form, which keeps what was typed. */
  readonly refusal?: VercelGuardError;
}

/** Left out, the person goes back to the page, with its search. A view is for what can be shown only once. */
type Result = { goTo: string } | { show: View } | undefined;

/** What a form was filled in from. If that has changed since, the form is refused. */
export interface Basis {
  /** Reads today's value through `reader`. The form has the one that was shown, from `basisField`. */
  read(reader: Reader, visit: Visit): Promise<unknown>;
  /** The ids that the page lists. They take a scan, so they are compared only before the action starts. */
  list?(visit: Visit): Promise<string[]>;
  /** The refusal's words, where the usual ones do not fit. */
  changed?(visit: Visit): string | undefined;
}

export interface Action {
  /** Default: the page's role. */
  readonly role?: Role;
  /** What the next page says. Left out where that could cease to be true while the page is open. */
  readonly done?: string;
  readonly basis?: Basis;
  run(visit: Visit): Promise<Result> | Promise<void>;
}

export interface Page {
  readonly path: string;
  readonly role: Role;
  /** Its name in the navigation, if it stands there. */
  readonly tab?: string;
  /**
   * It reads the store alone, and changes nothing. "unchanged" answers a poll that has seen the page as it is, and a
   * response is a download.
   */
  view(visit: Visit): Promise<View | "unchanged" | Response>;
  /** By the form's field `do`. A name means the same on every page. */
  readonly actions?: Readonly<Record<string, Action>>;
}

export const PAGE_SIZE = 50;

/** Every item of a list that stays short, such as a tenant's connections. */
export async function readAll<Listed extends { nextCursor: string | null }, Item>(
  list: (page: PageOptions) => Promise<Listed>,
  itemsOf: (listed: Listed) => Item[],
): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor: string | undefined; ; ) {
    const listed = await list({ limit: 100, cursor });
    items.push(...itemsOf(listed));
    if (listed.nextCursor === null) return items;
    cursor = listed.nextCursor;
  }
}
