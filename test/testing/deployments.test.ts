import { beforeEach, expect, test } from "vitest";
import type { FakeVercel } from "../../src/testing/index.ts";
import { mountFake } from "../support/contract.ts";
import { sender } from "./send.ts";

let fake: FakeVercel;
let send: ReturnType<typeof sender>;
beforeEach(() => {
  fake = mountFake({ ownClient: false });
  send = sender(fake);
  fake.addProject({ name: "web" });
});

const queue = () => fake.addDeployment({ projectId: "web", readyState: "QUEUED" });

async function watch({ id }, reads) {
  const seen = [];
  while (seen.length < reads) {
    const { body } = await send(`GET /v13/deployments/${id}`);
    seen.push(body.aliasAssigned ? `${body.readyState}+alias` : body.readyState);
  }
  return seen;
}

test.each([
  ["per-read", ["BUILDING", "READY", "READY+alias"]],
  ["instant", ["READY+alias", "READY+alias", "READY+alias"]],
  ["hold", ["QUEUED", "QUEUED", "QUEUED"]],
])("at the pace %s, three reads see %j", async (pace, states) => {
  fake.setBuildPace(pace);
  expect(await watch(queue(), 3)).toEqual(states);
});

test.each([
  ["ERROR", "errorMessage"],
  ["BLOCKED", "readyStateReason"],
])("the next build alone ends in %s, with its reason in %s alone", async (readyState, field) => {
  fake.setNextBuild({ readyState, reason: "No seat." });
  const failing = queue();
  expect(await watch(failing, 3)).toEqual(["BUILDING", readyState, readyState]);
  const { body } = await send(`GET /v13/deployments/${failing.id}`);
  expect(Object.keys(body).filter((key) => body[key] === "No seat.")).toEqual([field]);
  expect(await watch(queue(), 2)).toEqual(["BUILDING", "READY"]);
});

test("a state that was set or seeded is held", async () => {
  const deployment = queue();
  fake.setDeploymentState(deployment.id, "READY", { aliasAssigned: false });
  expect(await watch(deployment, 2)).toEqual(["READY", "READY"]);
  const building = fake.addDeployment({ projectId: "web", readyState: "BUILDING" });
  expect(await watch(building, 2)).toEqual(["BUILDING", "BUILDING"]);
});

test("anyone can read a deployment, by id or host, but only its owner learns whose it is", async () => {
  const { id, url, projectId } = fake.addDeployment({ projectId: "web" });
  expect((await send(`GET /v13/deployments/${url}`)).body).toMatchObject({
    id,
    projectId,
    ownerId: fake.teamId,
  });

  const teamId = fake.addTeam().id;
  const stranger = sender(fake, { teamId, token: fake.addToken({ teamIds: [teamId] }) });
  const { body } = await stranger(`GET /v13/deployments/${id}`);
  expect(body.id).toBe(id);
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`${projectId}|${fake.teamId}`));
  expect((await stranger(`DELETE /v13/deployments/${id}`)).status).toBe(404);
  expect((await stranger(`PATCH /v12/deployments/${id}/cancel`)).status).toBe(404);
});

test("only a running deployment can be cancelled", async () => {
  const cancel = `PATCH /v12/deployments/${queue().id}/cancel`;
  expect((await send(cancel)).body.readyState).toBe("CANCELED");
  expect((await send(cancel)).status).toBe(400);
});

test("on delete, `url` overrides the id", async () => {
  const [named, other] = [queue(), queue()];
  expect((await send(`DELETE /v13/deployments/${named.id}?url=${other.url}`)).body).toEqual({
    uid: other.id,
    state: "DELETED",
  });
  expect(fake.deployments).toEqual([named]);
});

test("the list filters by project, states and target, and pages with `until`", async () => {
  const api = fake.addProject({ name: "api" });
  const ready = fake.addDeployment({ projectId: "web" });
  const failed = fake.addDeployment({ projectId: "web", readyState: "ERROR" });
  const blocked = fake.addDeployment({ projectId: "api", readyState: "BLOCKED", target: "preview" });
  const list = async (query) => (await send(`GET /v7/deployments?${query}`)).body;
  const ids = async (query) => (await list(query)).deployments.map(({ uid }) => uid);

  expect(await ids("projectId=web")).toEqual([failed.id, ready.id]);
  expect(await ids(`projectId=${api.id}`)).toEqual([blocked.id]);
  expect(await ids("state=ERROR,BLOCKED")).toEqual([blocked.id, failed.id]);
  expect(await ids("target=production")).toEqual([ready.id]);
  expect(await ids("target=preview")).toEqual([blocked.id, failed.id]);
  expect(await list(`until=${(await list("limit=2")).pagination.next}`)).toMatchObject({
    deployments: [{ uid: ready.id, aliasAssigned: expect.any(Number) }],
    pagination: { next: null },
  });
});

test("a DELETED deployment shows in lists only", async () => {
  const { id } = fake.addDeployment({ projectId: "web", readyState: "DELETED" });
  expect((await send("GET /v7/deployments")).body.deployments).toMatchObject([{ uid: id, state: "DELETED" }]);
  expect((await send(`GET /v13/deployments/${id}`)).status).toBe(404);
});
