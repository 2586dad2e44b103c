#!/usr/bin/env node
import { run } from "./run.ts";
import { surviveOutputFailures } from "./support/exit.ts";

surviveOutputFailures();
await run(process.argv.slice(2));
