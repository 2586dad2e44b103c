import { readFileSync } from "node:fs";

/** What a built file was made of. The build names the source of each part in a comment. */
export const sourcesOf = (file) => readFileSync(file, "utf8").match(/(?<=^\/\/#region ).*/gm) ?? [];
