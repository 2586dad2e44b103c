import { InvalidArgumentError } from "commander";

export function parseSeconds(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number of seconds.");
}

const UNIT_MS: Record<string, number> = { h: 3_600_000, d: 86_400_000, w: 604_800_000 };

// There is no `m`: someone who meant months would lose every preview.
export function parseAge(typed: string): number {
  const [, count, unit = ""] = /^([1-9]\d{0,4})([hdw])$/.exec(typed) ?? [];
  const unitMs = UNIT_MS[unit];
  if (unitMs) return Number(count) * unitMs;
  throw new InvalidArgumentError("Give hours, days or weeks, such as 12h, 30d or 2w.");
}

export function addLabel(typed: string, labels: Record<string, string> = {}): Record<string, string> {
  const [, key, value] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!key || !value) throw new InvalidArgumentError("Write it as key=value, such as pr=7.");
  if (Object.hasOwn(labels, key)) throw new InvalidArgumentError("That key is given twice.");
  return { ...labels, [key]: value };
}
