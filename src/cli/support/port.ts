import type { Server } from "node:http";
import { InvalidArgumentError } from "commander";

export function parsePort(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

/** The port that a listening server got, which port 0 leaves to the system. */
export function portOf(server: Server): number | undefined {
  const address = server.address();
  return typeof address === "object" ? address?.port : undefined;
}
