/**
 * The changelog's upgrade steps, as edits to the released docs' examples. The fixtures themselves never change.
 * When an example stops working, put the step in CHANGELOG.md, and add a row here:
 *
 * - `release` is the version that asks for the step. It is applied to the examples of every earlier one.
 * - `says` is a piece of the step's text, which must stand under that version's "Upgrade steps".
 * - `from` and `to` are the arguments of `replaceAll`.
 */
export const UPGRADE_STEPS: readonly { release: string; says: string; from: string | RegExp; to: string }[] =
  [
    {
      release: "0.3.0",
      says: 'Write `openStore(":memory:")`',
      from: "openStore()",
      to: 'openStore(":memory:")',
    },
  ];
