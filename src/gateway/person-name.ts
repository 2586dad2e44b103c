/** Only ASCII is folded, since other letters can fold to someone else's address, as the Kelvin sign does to k. */
export const foldName = (name: string): string => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

export const isSameName = (name: string, other: string | null | undefined): boolean =>
  typeof other === "string" && foldName(name) === foldName(other);
