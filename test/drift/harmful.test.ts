import { describe, expect, it } from "vitest";
import { footprint, pin } from "../../generated/footprint.ts";
import { routeTable } from "../../generated/route-table.ts";
import { compareWithPin } from "../../src/drift/contract/compare.ts";
import { ContractDocument } from "../../src/drift/contract/document.ts";
import { requestKeys } from "../../src/operations/deployments/vercel-json.ts";
import { allRoutes } from "../../src/operations/index.ts";
import {
  answerOf,
  bodyOf,
  corrected,
  findRoute,
  moveRoute,
  operationOf,
  parameterOf,
  upstream,
} from "./contracts.ts";
import { inlined, placesOf, readFields, sentFields, variants } from "./declared.ts";
import { REWRITES, seeded } from "./rewrites.ts";

const typesOf = (schema) => variants(schema).flatMap(({ type }) => type ?? []);
const isNullable = (schema) => variants(schema).some(({ nullable }) => nullable);
const isRequired = ({ parent, key }) => parent.required?.includes(key);

function replace(schema, next) {
  for (const key of Object.keys(schema)) delete schema[key];
  Object.assign(schema, next);
}

/** A type that our schema does not have. */
const alienTo = (ours) => ({ type: ["boolean", "string"].find((type) => !typesOf(ours).includes(type)) });

function verdictOnNull(field, reliedOn) {
  if (reliedOn) return "breaking";
  return field.mark === "branch" ? "review" : "info";
}

/** Mutations of a field that we read, as `[name, verdict, edit of one place]`. */
function* answerMutations(field, places) {
  const isField = field.path.at(-1) !== "[]";
  const alwaysThere = places.every(isRequired);
  if (isField) yield ["goes", "breaking", ({ parent, key }) => delete parent.properties[key]];
  yield ["changes type", "breaking", ({ schema }) => replace(schema, alienTo(field.schema))];
  yield [
    "gains a type",
    "breaking",
    ({ schema }) => replace(schema, { oneOf: [{ ...schema }, alienTo(field.schema)] }),
  ];
  yield ["is deprecated", "review", ({ schema }) => Object.assign(schema, { deprecated: true })];
  yield ["gets an unknown keyword", "review", ({ schema }) => Object.assign(schema, { not: {} })];
  yield ["moves to another file", "review", ({ schema }) => replace(schema, { $ref: "other.json#/A" })];
  const reliedOn = field.required || ((field.mark || field.holdsMark) && alwaysThere);
  if (isField && reliedOn && alwaysThere)
    yield [
      "becomes optional",
      "breaking",
      ({ parent, key }) => parent.required.splice(parent.required.indexOf(key), 1),
    ];
  if (!places.some(({ schema }) => isNullable(schema)))
    yield [
      "becomes nullable",
      verdictOnNull(field, reliedOn),
      ({ schema }) => Object.assign(schema, { nullable: true }),
    ];
  const enums = ({ schema }) => variants(schema).flatMap((it) => (it.enum ? [it.enum] : []));
  if (field.mark === "branch" && places.some((place) => enums(place).length > 0))
    yield ["gains a value", "review", (place) => enums(place)[0]?.push("NEW")];
}

function* requestMutations(field) {
  const set =
    (keywords) =>
    ({ schema }) =>
      Object.assign(schema, keywords);
  const types = typesOf(field.schema);
  if (field.path.at(-1) !== "[]") yield ["goes", "breaking", ({ remove }) => remove()];
  yield ["changes type", "breaking", ({ schema }) => replace(schema, alienTo(field.schema))];
  yield ["is deprecated", "review", set({ deprecated: true })];
  yield ["gets an unknown keyword", "review", set({ if: {} })];
  if (!field.required) yield ["becomes required", "breaking", ({ require }) => require()];
  if (types.includes("string")) {
    yield ["gets shorter", "breaking", set({ maxLength: 0 })];
    yield ["gets a pattern", "breaking", set({ pattern: "^x$" })];
    // The caller picks these from an enum that we keep open, so a value that goes is only told of.
    if (!/\.(framework|nodeVersion)$/.test(field.name))
      yield ["allows one other value", "breaking", set({ enum: ["other"] })];
  }
  if (types.includes("integer") || types.includes("number"))
    yield ["gets a maximum", "breaking", set({ maximum: 5 })];
  if (types.includes("array")) yield ["gets fewer items", "breaking", set({ maxItems: 1 })];
  if (types.includes("null"))
    yield [
      "refuses null",
      "breaking",
      ({ schema }) => Object.assign(schema, { nullable: false, enum: schema.enum?.filter(Boolean) }),
    ];
}

function sentPlaces(contract, id, { path: [place, ...steps] }) {
  if (place === "body") {
    return placesOf(bodyOf(contract, id), steps).map(({ parent, key, schema }) => ({
      schema,
      remove: () => delete parent.properties[key],
      require: () => Object.assign(parent, { required: [...(parent.required ?? []), key] }),
    }));
  }
  const { parameters } = operationOf(contract, id);
  const parameter = parameterOf(contract, id, steps[0]);
  if (!parameter) return [];
  const remove = () => {
    parameters.splice(parameters.indexOf(parameter), 1);
    // A path parameter lives in the path itself.
    if (place === "path") moveRoute(contract, id, findRoute(contract, id).path.replace(`/{${steps[0]}}`, ""));
  };
  return [{ schema: parameter.schema, remove, require: () => Object.assign(parameter, { required: true }) }];
}

const TEAM_ID = {
  name: "query.teamId",
  path: ["query", "teamId"],
  schema: { type: "string" },
  required: true,
};

// The overlay corrects the footprint of these in all the ways that it has.
const CORRECTED = allRoutes().filter(({ id }) =>
  ["getDeployments", "filterProjectEnvs", "createProjectEnv"].includes(id),
);
const DEPLOYMENT_KEYS = ["env", "build", ...Object.keys(requestKeys())];
const isFromOverlay = ({ path }, id = "") =>
  ["hiddenProductionEnvCount", "visibility", "prebuilt", "withCache", "mode"].includes(path.at(-1)) ||
  (id === "createDeployment" && path[0] === "body" && DEPLOYMENT_KEYS.includes(path[1]));
// The one that is left out would undo a change of security.
const DISGUISES = Object.entries(REWRITES).filter(([name]) => !name.startsWith("security"));

describe.each([
  ["the contract that we pinned from", inlined(upstream()), allRoutes()],
  ["a contract that caught up with the overlay", inlined(corrected()), CORRECTED],
])("in %s", (_, whole, routes) => {
  it.each(routes.map((route) => [route.id, route]))("every harmful change to %s is caught", (id, route) => {
    const { path, method, operation } = findRoute(whole, id);
    const text = JSON.stringify({ ...whole, paths: { [path]: { [method]: operation } } });
    const original = JSON.parse(text);
    const missed = [];
    const random = seeded(17);
    const expectFinding = (field, name, verdict, edit) => {
      const contract = JSON.parse(text);
      edit(contract, operationOf(contract, id));
      // Some changes come along with a harmless rewrite, which must not hide them.
      const [disguise, rewrite] = random() < 0.1 ? DISGUISES[Math.floor(random() * DISGUISES.length)] : [];
      // With one member twice and another without the field, a union is as if it had gained a member, which is harmless.
      if (disguise !== "a union member twice" || !name.startsWith("goes in shape"))
        rewrite?.(contract, random);
      const findings = compareWithPin(
        footprint.filter((it) => it.id === id),
        pin,
        new ContractDocument(contract),
      );
      const gravest = ["breaking", "review", "info"].find((grade) =>
        findings.some((it) => it.verdict === grade),
      );
      if (gravest !== verdict || !findings.some((it) => it.verdict === verdict && it.field === field))
        missed.push(
          `${field} ${name}: ${findings.map((it) => `${it.verdict} ${it.field}`).join() || "silent"}`,
        );
    };

    expectFinding("route", "goes", "breaking", (contract) => delete contract.paths[path]);
    expectFinding("route", "moves", "breaking", (contract) =>
      moveRoute(contract, id, path.replace(/\d+/, "99")),
    );
    expectFinding("route", "is deprecated", "review", (_, it) => Object.assign(it, { deprecated: true }));
    expectFinding("security", "changes", "review", (_, it) =>
      Object.assign(it, { security: [{ oauth2: ["a"] }] }),
    );
    expectFinding("answer", "goes", "breaking", (_, it) => Object.assign(it, { responses: {} }));
    for (const place of ["query", "header", "cookie"]) {
      const parameter = { name: "extra", in: place, required: true, schema: { type: "string" } };
      expectFinding(`${place}.extra`, "is new", "breaking", (_, it) => it.parameters.push(parameter));
    }

    const sent = [...sentFields(route), ...(routeTable[id].takesTeamId ? [TEAM_ID] : [])];
    for (const field of sent) {
      if (isFromOverlay(field, id) && sentPlaces(original, id, field).length === 0) continue;
      expect(sentPlaces(original, id, field), field.name).not.toEqual([]);
      const isDeprecated = sentPlaces(original, id, field).some(({ schema }) => schema.deprecated);
      for (const [name, verdict, edit] of requestMutations(field)) {
        if (name === "is deprecated" && isDeprecated) continue;
        if (name === "goes" && isFromOverlay(field, id)) continue;
        const reported = name === "goes" && field.path[0] === "path" ? "route" : field.name;
        expectFinding(reported, name, verdict, (contract) => sentPlaces(contract, id, field).forEach(edit));
      }
    }
    const sentObjects = new Set(
      sent
        .filter((it) => it.path[0] === "body" && it.path.at(-1) !== "[]")
        .filter((it) => sentPlaces(original, id, it).length > 0)
        .map((it) => it.path.slice(0, -1).join(".")),
    );
    for (const object of sentObjects) {
      const steps = object.split(".").slice(1);
      expectFinding(`${object.replaceAll(".[]", "[]")}.extra`, "is new", "breaking", (contract) => {
        const body = bodyOf(contract, id);
        for (const { schema } of steps.length > 0 ? placesOf(body, steps) : [{ schema: body }])
          schema.required = [...(schema.required ?? []), "extra"];
      });
    }

    const read = readFields(route);
    if (read.length > 0) {
      expectFinding("answer", "can be empty", "breaking", (_, it) =>
        Object.assign(it.responses, { 204: {} }),
      );
      expectFinding("answer", "is text", "breaking", (contract) =>
        replace(answerOf(contract, id), { type: "string" }),
      );
    }
    for (const field of read) {
      // Of the repository links, only GitHub's is used.
      const placesIn = (contract) =>
        placesOf(answerOf(contract, id), field.path.slice(1)).filter(
          ({ parent }) => field.path.at(-2) !== "link" || parent.properties.type.enum[0] === "github",
        );
      const places = placesIn(original);
      // Only the overlay knows of these.
      if (places.length === 0 && isFromOverlay(field)) continue;
      expect(places, field.name).not.toEqual([]);
      for (const [name, verdict, edit] of answerMutations(field, places)) {
        // Without it, this is the contract that we pinned from.
        if (name === "goes" && isFromOverlay(field)) continue;
        // The overlay has it so already.
        if (name === "becomes optional" && field.name === "answer.created") continue;
        if (name === "becomes nullable" && field.name === "answer.deployments[].url") continue;
        // One shape that changes is enough.
        for (const index of places.keys()) {
          if (name === "gains a value" && !variants(places[index].schema).some((it) => it.enum)) continue;
          expectFinding(field.name, `${name} in shape ${index}`, verdict, (contract) =>
            edit(placesIn(contract)[index]),
          );
        }
      }
    }
    expect(missed).toEqual([]);
  });
});
