import type { ContractDocument } from "./document.ts";
import { BLANK, type Fact, type Observation } from "./fact.ts";
import { addressOf, type RouteFootprint } from "./footprint.ts";
import { observeAnswer } from "./observe-answer.ts";
import { observeFields } from "./observe-request.ts";
import {
  bodyOf,
  type Endpoint,
  listEndpoints,
  locate,
  PLACES,
  parametersOf,
  securityOf,
  serversOf,
  successesOf,
} from "./operation.ts";
import { ANY, schemasOfField } from "./shape.ts";
import { ourShapes } from "./unfold.ts";

const about = (field: string, fact: Partial<Fact>) =>
  [field, { ours: BLANK, theirs: { ...BLANK, declared: 1, ...fact } }] as const;

/** What holds for a route as a whole: where it is, and how it is secured. */
export function aboutRoute(endpoint: Endpoint | undefined, ourPath: string, document: ContractDocument) {
  if (!endpoint) return [about("route", { declared: 0 })];
  const { operation, address } = endpoint;
  if (!operation) return [about("route", { values: [address], unclear: ["a route that cannot be read"] })];
  const unclear = [
    ...parametersOf(endpoint, ourPath, document).unclear,
    ...bodyOf(operation, document).unclear,
  ];
  return [
    about("route", { values: [address], deprecated: operation.deprecated === true, unclear }),
    about("security", { values: securityOf(operation, document) }),
    about("server", { values: serversOf(endpoint, document) }),
  ];
}

function observeRoute(
  route: RouteFootprint,
  endpoint: Endpoint | undefined,
  document: ContractDocument,
): Observation {
  const whole = aboutRoute(endpoint, route.path, document);
  const operation = endpoint?.operation;
  if (!endpoint || !operation) return new Map(whole);

  const [sends = ANY] = ourShapes([route.sends]);
  const parameters = parametersOf(endpoint, route.path, document);
  const body = bodyOf(operation, document);
  const sentIn = (place: string) => ourShapes(schemasOfField(sends, place))[0] ?? ANY;
  const sentBody = {
    ...sends,
    properties: schemasOfField(sends, "body").map((schema) => ({ body: schema })),
  };
  return new Map([
    ...whole,
    ...PLACES.flatMap((place) =>
      observeFields(`${place}.`, sentIn(place), parameters.inPlace(place), document),
    ),
    ...observeFields("", sentBody, body, document),
    ...observeAnswer(route.answer, successesOf(operation, document), document),
  ]);
}

/** Where else to look for a route: before its declared address, and after its name. */
interface Hints {
  readonly expected?: readonly string[];
  readonly former?: readonly string[];
}

/** Gives a function that finds what the contract says of one route's footprint. */
export function observer(document: ContractDocument) {
  const endpoints = listEndpoints(document);
  return (route: RouteFootprint, { expected = [], former = [] }: Hints = {}): Observation =>
    observeRoute(route, locate(endpoints, route.id, [...expected, addressOf(route)], former), document);
}
