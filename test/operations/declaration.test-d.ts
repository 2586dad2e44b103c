import { test } from "vitest";
import * as z from "zod/mini";
import { defineMutation } from "../../src/operations/operation.ts";
import { deleteProject } from "../../src/operations/projects/operations.ts";
import { deleteProjectRoute } from "../../src/operations/projects/routes.ts";

const { name, title, description, scopes, touches, routes } = deleteProject;

const withoutSettling = {
  ...{ name, title, description, scopes, touches, routes },
  risk: "destructive" as const,
  input: () => z.strictObject({ projectId: z.string() }),
  roles: { projectId: "project" as const },
  output: () => z.object({ deleted: z.literal(true), projectId: z.string() }),
  describeAim: () => [],
  change: () => ({ request: deleteProjectRoute.with({ path: { idOrName: "prj_1" } }) }),
  result: () => ({ deleted: true as const, projectId: "prj_1" }),
};

test("a mutation must say how a lost outcome is found", () => {
  const find = async () => ({ result: withoutSettling.result() });
  defineMutation({ ...withoutSettling, settle: { isRepeatable: true, find } });
  // @ts-expect-error settle is missing
  defineMutation(withoutSettling);
  // @ts-expect-error it does not say whether a repeat is safe
  defineMutation({ ...withoutSettling, settle: { find } });
});

test("what it finds must be its own result", () => {
  const find = async () => ({ result: { deleted: true as const, domain: "example.com" } });
  // @ts-expect-error this is the result of removing a domain
  defineMutation({ ...withoutSettling, settle: { isRepeatable: true, find } });
});

test("a mutation must say how its arguments read to an approver", () => {
  const find = async () => ({ result: withoutSettling.result() });
  const whole = { ...withoutSettling, settle: { isRepeatable: true, find } };
  const { describeAim: _, ...withoutAim } = whole;
  defineMutation({ ...whole, describeAim: ({ projectId }, show) => [show(projectId)] });
  // @ts-expect-error describeAim is missing
  defineMutation(withoutAim);
  // @ts-expect-error it has no such argument
  defineMutation({ ...whole, describeAim: ({ domain }, show) => [show(domain)] });
});
