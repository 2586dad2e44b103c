import { expect, test, vi } from "vitest";
import { VercelGuardError } from "../../src/index.ts";

test("two copies of the class know each other's errors", async () => {
  vi.resetModules();
  const { VercelGuardError: Copy } = await import("../../src/core/error.ts");
  expect(Copy).not.toBe(VercelGuardError);
  expect(new Copy("vercel_aborted", "") instanceof VercelGuardError).toBe(true);
  expect(new VercelGuardError("vercel_aborted", "") instanceof Copy).toBe(true);
});

test("nothing that only looks like the error is an instance", () => {
  const error = new VercelGuardError("vercel_aborted", "The call was aborted.");
  const named = Object.assign(new Error(), error.toJSON());
  for (const other of [named, error.toJSON(), { ...error }, structuredClone(error), "text", null, undefined])
    expect(other instanceof VercelGuardError).toBe(false);
});

test("a subclass claims only its own errors", () => {
  class HostError extends VercelGuardError {}
  expect(new HostError("vercel_aborted", "") instanceof HostError).toBe(true);
  expect(new HostError("vercel_aborted", "") instanceof VercelGuardError).toBe(true);
  expect(new VercelGuardError("vercel_aborted", "") instanceof HostError).toBe(false);
});
