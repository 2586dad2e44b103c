import { type Command, Option } from "commander";

/** A flag that may be given several times. Its parser gets each value, and what it made of the earlier ones. */
export class RepeatableOption extends Option {}

const takesValue = (option: Option) => option.required || option.optional;

/**
 * Makes it an error to give a flag's value twice, or a value beside the flag's `--no-` form, in this command and
 * all below it. Commander would keep the last, so that a command would do less than it was told, and exit 0.
 */
export function refuseRepeats(command: Command): void {
  const single = command.options.filter((it) => takesValue(it) && !(it instanceof RepeatableOption));
  for (const option of single) {
    const forms = command.options.filter((it) => it.attributeName() === option.attributeName());
    let earlier: Option | undefined;
    for (const form of forms) {
      command.on(`option:${form.name()}`, () => {
        if (earlier === form) command.error(`error: ${form.long} is given twice. Give it once.`);
        if (earlier) command.error(`error: ${earlier.long} does not go with ${form.long}. Give one of them.`);
        earlier = form;
      });
    }
  }
  for (const subcommand of command.commands) refuseRepeats(subcommand);
}
