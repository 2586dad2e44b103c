// The pieces that the generated pages are made of.

export const code = (text: unknown) => `\`${text}\``;

export const fenced = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\``;

/** A cell must stay on one line, and a bar in it would end it, even inside backticks. */
const cell = (text: string) => text.replace(/\s*\n\s*/g, " ").replaceAll("|", "\\|");

export const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`).join("\n");

/** A link to a heading, by the anchor that GitHub gives it. */
export const linkTo = (heading: string, page = "") =>
  `[${code(heading)}](${page}#${heading.toLowerCase().replaceAll(" ", "-")})`;

/** Empty blocks are left out. */
export const page = (blocks: string[]) => `${blocks.filter(Boolean).join("\n\n")}\n`;
