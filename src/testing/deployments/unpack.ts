import type { FakeDeployment } from "./types.ts";

type Content = Pick<FakeDeployment, "files" | "modes">;

const TYPE_BITS = 0o170000;
export const isFolderMode = (mode: unknown) => (Number(mode) & TYPE_BITS) === 0o040000;
const isLinkMode = (mode: unknown) => (Number(mode) & TYPE_BITS) === 0o120000;

const textOf = (bytes: Uint8Array | undefined) => new TextDecoder().decode(bytes);

/** The path that a file system would reach. With `keepsLast`, a link at the end is not followed, as by `lstat`. */
function realPath(content: Content, path: string, keepsLast = false, hops = 0): string | undefined {
  const names = path.split("/");
  const reached: string[] = [];
  for (const [index, name] of names.entries()) {
    if (name === ".." && reached.length === 0) return undefined;
    if (name === "..") reached.pop();
    if (["", ".", ".."].includes(name)) continue;
    const here = [...reached, name].join("/");
    const rest = names.slice(index + 1);
    if (isLinkMode(content.modes.get(here)) && !(keepsLast && rest.length === 0)) {
      const target = textOf(content.files.get(here));
      if (hops === 40 || target.startsWith("/")) return undefined;
      return realPath(content, [...reached, target, ...rest].join("/"), keepsLast, hops + 1);
    }
    reached.push(name);
  }
  return reached.join("/");
}

function mappedPaths(bytes: Uint8Array): string[] {
  try {
    return Object.values(JSON.parse(textOf(bytes)).filePathMap ?? {}).map(String);
  } catch {
    return [];
  }
}

/** A path that prebuilt output needs and lacks: one in a function's `filePathMap`, or a linked function. */
export function findDangling(content: Content): string | undefined {
  const present = new Set<string | undefined>();
  for (const path of [...content.files.keys(), ...content.modes.keys()]) {
    const names = path.split("/");
    for (const index of names.keys()) present.add(names.slice(0, index + 1).join("/"));
  }
  for (const [path, bytes] of content.files) {
    if (path.endsWith(".func") && !present.has(realPath(content, path))) return path;
    const named = path.endsWith("/.vc-config.json") ? mappedPaths(bytes) : [];
    const missing = named.find((it) => !present.has(realPath(content, it, true)));
    if (missing !== undefined) return missing;
  }
  return undefined;
}
