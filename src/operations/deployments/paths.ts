/** Where `vercel build` puts what it makes. */
export const OUTPUT = ".vercel/output";

/** A project's folder in its repository, as people write it, with `/` and without dots. The top is the empty string. */
export const plainDirectory = (directory: string | null | undefined): string =>
  (directory ?? "")
    .split(/[/\\]/)
    .filter((name) => name !== "" && name !== ".")
    .join("/");

export const pathIn = (directory: string, name: string): string =>
  directory ? `${directory}/${name}` : name;

/** Far more than any real chain of links takes. It ends a circle, and bounds the work. */
const MAX_STEPS = 600;

/** Where `path` leads, given each link's target by its path. Undefined if it leaves the deployment or goes in a circle. */
export function resolvePath(path: string, links: ReadonlyMap<string, string>): string | undefined {
  const folders: string[] = [];
  const pending = path.split("/").reverse();
  for (let step = 0; step < MAX_STEPS; step++) {
    const name = pending.pop();
    if (name === undefined) return folders.at(-1) ?? "";
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (folders.pop() === undefined) return undefined;
      continue;
    }
    const reached = pathIn(folders.at(-1) ?? "", name);
    const target = links.get(reached);
    if (target === undefined) folders.push(reached);
    else if (target.startsWith("/")) return undefined;
    else pending.push(...target.split("/").reverse());
  }
  return undefined;
}

/** The folders above a path, from the top down. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1))
    folders.push(path.slice(0, end));
  return folders;
}
