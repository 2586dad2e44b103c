const KIB = 1024;

export function formatBytes(bytes: number): string {
  if (bytes < KIB) return `${bytes} B`;
  const [size, unit] = bytes < KIB ** 2 ? [bytes / KIB, "KiB"] : [bytes / KIB ** 2, "MiB"];
  // Rounded up, so that a size just over a limit never reads as the limit.
  return `${Math.ceil(size * 10) / 10} ${unit}`;
}
