// The messages between the gateway and a thread that checks arguments.

export interface Job {
  /** The tool's hash, under which a thread keeps the compiled schema. */
  readonly hash: string;
  /** Both as JSON, which is faster to pass to a thread than objects are. */
  readonly schema: string;
  readonly args: string;
}

export interface TimeLimits {
  readonly compileMs: number;
  readonly checkMs: number;
}

export type Verdict =
  | { kind: "valid" }
  | { kind: "invalid"; path: string; message: string }
  /** The schema is not valid, or was not compiled in time. */
  | { kind: "uncompiled" }
  | { kind: "timed_out" }
  /** The check threw, as it does for a schema that refers to itself without end. */
  | { kind: "crashed" };
