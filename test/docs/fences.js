/** The fenced blocks of a page. `place` is `page:line` of the fence. */
export function fencesIn(page, text) {
  return [...text.matchAll(/^( *)```(\w*).*\n([\s\S]*?)^\1```/gm)].map((match) => {
    const line = text.slice(0, match.index).split("\n").length;
    const code = match[3].replace(new RegExp(`^${match[1]}`, "gm"), "");
    return { page, line, language: match[2], place: `${page}:${line}`, code };
  });
}
