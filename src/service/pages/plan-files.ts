import { html } from "hono/html";
import { visibleText } from "../../gateway/plans/quoting.ts";
import type { PlanFile } from "../../gateway/plans/types.ts";
import { WHY_HIDDEN } from "../../gateway/plans/wording.ts";
import { badge, code, disclosure, type Html, text } from "./parts.ts";

/** Code is shown unasked for as long as it stays within this, so that the buttons stay within reach. */
const MAX_UNFOLDED_LINES = 60;
const LINE_LENGTH = 60;

const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const nameOf = ({ file, bytes, executable, link }: PlanFile) =>
  html`${code(file)} <small>${link === undefined ? counted(bytes, "byte") : html`a link to ${text(link)}`}</small> ${executable && badge("Executable")}`;

function row(file: PlanFile, isUnfolded: boolean, isExplained: boolean): Html {
  if (file.link !== undefined || file.bytes === 0) return html`<li>${nameOf(file)}</li>`;
  // A browser drops a line break that directly follows <pre>, so the text stands in <code>.
  if (file.text !== null)
    return html`<li>${disclosure(nameOf(file), html`<pre class="source"><code>${visibleText(file.text)}</code></pre>`, isUnfolded)}</li>`;
  return html`<li>${nameOf(file)}${!isExplained && file.hidden && html`<div><small>${WHY_HIDDEN[file.hidden]}</small></div>`}</li>`;
}

/** Every file of one step, code first. */
export function fileList(files: PlanFile[]): Html {
  const [sources, media] = [files.filter(({ isCode }) => isCode), files.filter(({ isCode }) => !isCode)];
  const [hidden] = files.map((file) => file.hidden);
  const common = hidden && files.every((file) => file.hidden === hidden) ? hidden : undefined;
  const isExplained = common !== undefined;
  let linesLeft = MAX_UNFOLDED_LINES;
  const sourceRows = sources.map((file) => {
    const lines = (file.text ?? "").split("\n").length + Math.floor(file.bytes / LINE_LENGTH) + 2;
    const fits = lines <= linesLeft;
    if (fits) linesLeft -= lines;
    return row(file, fits, isExplained);
  });
  const mediaRows = html`<ul class="files">${media.map((file) => row(file, false, isExplained))}</ul>`;
  return html`<div class="stack deployed">
    <p><strong>${counted(files.length, "file")}</strong>${sources.length > 0 && media.length > 0 && ", code first"}</p>
    ${common && html`<p class="notice ${common === "erased" ? "plain" : "warning"}">${WHY_HIDDEN[common]}</p>`}
    ${sources.length > 0 && html`<ul class="files">${sourceRows}</ul>`}
    ${media.length > 0 && disclosure(`Images, fonts and other media (${media.length})`, mediaRows, files.length <= 10)}
  </div>`;
}
