import type { ClientOptions } from "../../src/index.ts";

/** A file in peers/clients: bare fetch, this package, and the official SDK's class and standalone functions. */
export type ContenderName = "bare" | "guard" | "class" | "functions";

export const CONTENDERS: readonly ContenderName[] = ["bare", "guard", "class", "functions"];

/** The same intents in each client's words. */
export interface Contender {
  getProject(id: string): Promise<{ id: string }>;
  listProjects(): Promise<{ projects: { id: string }[] }>;
}

export type Connect = (options: Pick<ClientOptions, "teamId" | "fetch"> & { token: string }) => Contender;

/** For a worker, whose first argument is the URL of an installed client's file. */
export const loadContender = (): Promise<{ connect: Connect }> => import(String(process.argv[2]));
