import { isObject, type JsonObject, MAX_DEPTH, pastLimit } from "../json.ts";

// Unions multiply, so a few lines can stand for more shapes than anyone can list.
const MAX_SHAPES = 200_000;
// A few shapes can be costly too, as each `allOf` copies all that its members say.
const MAX_CHARACTERS = 20_000_000;

/** A parsed contract, of which nothing but the outline has been checked. */
export class ContractDocument {
  readonly root: JsonObject;
  #shapes = 0;
  #characters = 0;

  constructor(root: JsonObject) {
    this.root = root;
  }

  /** What a `$ref` points to. Undefined when that is nothing, or in another file. */
  target($ref: unknown): unknown {
    if (typeof $ref !== "string" || !$ref.startsWith("#/")) return undefined;
    try {
      return decodeURIComponent($ref)
        .split("/")
        .slice(1)
        .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"))
        .reduce<unknown>((node, key) => Object.getOwnPropertyDescriptor(node, key)?.value, this.root);
    } catch {
      return undefined;
    }
  }

  /** A path item, parameter, body or response, wherever it is kept. Undefined when it cannot be found. */
  follow(node: unknown, hops = 0): JsonObject | undefined {
    if (!isObject(node) || hops > MAX_DEPTH) return undefined;
    if (node.$ref === undefined) return node;
    const { $ref, ...beside } = node;
    const target = this.follow(this.target($ref), hops + 1);
    return target && { ...target, ...beside };
  }

  spend(shapes: number): void {
    this.#shapes += shapes;
    if (this.#shapes > MAX_SHAPES)
      throw pastLimit("The contract's schemas for our routes unfold into more than 200,000 shapes.");
  }

  spendText(characters: number): void {
    this.#characters += characters;
    if (this.#characters > MAX_CHARACTERS)
      throw pastLimit("The contract's schemas for our routes unfold into more than 20 million characters.");
  }
}
