export const IN_MEMORY = ":memory:";

export const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

// Taken as a path, a mistyped URL would make a new, empty store whose name holds the password.
export const isFilePath = (location: unknown): boolean =>
  typeof location === "string" && location.trim() !== "" && !/:\/\/|^file:|\bpassword=/.test(location);
