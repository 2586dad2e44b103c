import { textAt, valueAt } from "../../store/store.ts";

/** By a file's own name, whatever its folder and case. Too wide a match only moves a file up. */
const STEERS_BUILD = [
  /^\./,
  /config|lock(?:b|file)?(?:\.|$)/,
  /\.(?:toml|ya?ml|sh|bash|mk|gyp|gemspec|patch|cfg|ini)$/,
  /^(?:vercel|now|package|npm-shrinkwrap|turbo|nx|lerna|rush|project|angular|deno|composer|microfrontends)\./,
  /^(?:middleware|proxy|build|builds|setup|(?:pre|post)?install|routes|manifest)\.|^gatsby-/,
  /^(?:make|gnumake|docker|gem|rake|pip|proc|just|gulp|grunt)file/,
  /^(?:requirements.*|constraints|runtime)\.txt$|^go\.(?:mod|sum|work)$/,
];

/** No SVG or PDF, which can hold scripts. */
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|tiff?|heic|woff2?|ttf|otf|eot|mp[34]|m4a|webm|mov|ogg|wav|flac)$/;
const RUNS = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|php|pl|wasm|node|vue|svelte|astro|mdx)$/;

/** The folders and the name of a file's summary. */
const pathOf = (summary: unknown): string[] => (textAt(summary, "file") ?? "").toLowerCase().split("/");
const nameOf = (summary: unknown): string => pathOf(summary).at(-1) ?? "";

/** What steers the build, then other programs, then pages and data, and last media and empty folders. */
function rankOf(summary: unknown): number {
  const name = nameOf(summary);
  if (valueAt(summary, "executable") || valueAt(summary, "link")) return 0;
  if (name === "" || MEDIA.test(name)) return 3;
  if (STEERS_BUILD.some((pattern) => pattern.test(name))) return 0;
  return RUNS.test(name) ? 1 : 2;
}

export const steersBuild = (summary: unknown): boolean => rankOf(summary) === 0;
export const isCode = (summary: unknown): boolean => rankOf(summary) < 3;

/** Code first, and from the root down, so that padding buries nothing. */
export const inReadingOrder = <Summary>(files: readonly Summary[]): Summary[] =>
  files
    .map((file) => ({ file, rank: rankOf(file), depth: pathOf(file).length }))
    .sort((a, b) => a.rank - b.rank || a.depth - b.depth)
    .map(({ file }) => file);
