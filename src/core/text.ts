const KIB = 1024;

export function formatBytes(bytes: number): string {
  if (bytes < KIB) return `${bytes} B`;
  const [size, unit] = bytes < KIB ** 2 ? [bytes / KIB, "KiB"] : [bytes / KIB ** 2, "MiB"];
  // Rounded up, so that a size just over a limit never reads as the limit.
  return `${Math.ceil(size * 10) / 10} ${unit}`;
}

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** Writes each UTF-16 unit as `\uXXXX`, which a terminal only shows and JSON reads back. */
export const escaped = (text: string): string =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** For other people's words in a message of ours, where they must not start a line or an escape sequence. */
export const withoutControls = (text: string): string => text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, " ");
