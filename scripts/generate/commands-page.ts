import type { Argument, Command, Option } from "commander";
import { createProgram } from "../../src/cli/program.ts";
import { code, fenced, linkTo, page, table } from "./markdown.ts";

const sentence = (text: string) => text.replace(/^[a-z]+\b(?![_/])/, capital).replace(/(?<=[^.])$/, ".");
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** Help is plain text, in which `<domain>` is no tag and `*` no emphasis. */
const prose = (text: string) => text.replace(/(`[^`]*`)|[<*]/g, (found, span) => span ?? `\\${found}`);

const nameOf = (command: Command): string =>
  command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();

/** The commands that do something, and not those that only group others. */
const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

/** What `--help` prints below the options: notes and examples. */
function notesOf(command: Command): string {
  let help = "";
  command.configureOutput({
    writeOut(text) {
      help += text;
    },
  });
  command.outputHelp();
  const notes = help.replace(command.helpInformation(), "").trim();
  return notes && fenced("text", notes);
}

function row(name: string, { description, argChoices, defaultValue }: Argument | Option, isNeeded = false) {
  const notes = [
    description && prose(sentence(description)),
    argChoices && `One of ${argChoices.map(code).join(", ")}.`,
    defaultValue !== undefined && `Default ${code(defaultValue)}.`,
    isNeeded && "Required.",
  ];
  return [code(name), notes.filter(Boolean).join(" ")];
}

function section(command: Command): string[] {
  const rows = [
    ...command.registeredArguments.filter((it) => it.description).map((it) => row(it.name(), it)),
    ...command.options.filter((it) => !it.hidden).map((it) => row(it.flags, it, it.mandatory)),
  ];
  return [
    `## ${nameOf(command)}`,
    `${code(`vercel-guard ${nameOf(command)} ${command.usage()}`)}`,
    prose(sentence(command.description())),
    rows.length > 0 ? table(["Argument or option", "Meaning"], rows) : "",
    notesOf(command),
  ];
}

/** A group's examples follow its commands, unless those have their own. */
function sections(command: Command): string[] {
  const leaves = leavesOf(command);
  return [...leaves.flatMap(section), leaves.some((leaf) => notesOf(leaf)) ? "" : notesOf(command)];
}

export async function commandsPage(): Promise<string> {
  const program = await createProgram();
  return page([
    "# Commands",
    "`vercel-guard <command> --help` prints the same facts.",
    table(
      ["Command", "What it does"],
      leavesOf(program).map((command) => [linkTo(nameOf(command)), prose(sentence(command.description()))]),
    ),
    "## Settings and exit codes",
    notesOf(program),
    ...program.commands.flatMap(sections),
  ]);
}
