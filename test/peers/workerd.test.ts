import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import workerd from "workerd";
import { startFake, tempFolder } from "../support/command.ts";
import { run } from "../support/installed.ts";

// Before November 2024 a Worker's fetch throws if it is given `cache` at all.
test.for([
  ["2024-01-01", "none"],
  ["2026-01-01", "no-store"],
])(
  "a Worker of the compatibility date %s reads and changes, with the cache option %s",
  async ([date, cache]) => {
    const { fake, baseUrl } = await startFake();
    const contents = `import { createClient } from "vercel-guard";
    export default { async test() {
      const modes = new Set();
      const vercel = createClient({
        ...${JSON.stringify({ token: fake.token, teamId: fake.teamId, baseUrl })},
        fetch: (url, init) => modes.add(init.cache ?? "none") && fetch(url, init),
      });
      const { id } = await vercel.createProject({ name: "web" });
      console.log("saw", (await vercel.getProject({ projectId: id })).name, ...modes);
    } };`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: "." },
      bundle: true,
      format: "esm",
      write: false,
    });
    // Every request of the Worker goes to the fake, whatever its URL.
    const config = `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "main", worker = (modules = [(name = "main.js", esModule = embed "main.js")], compatibilityDate = "${date}", globalOutbound = "fake")),
      (name = "fake", external = (address = "${new URL(baseUrl).host}", http = ())),
    ]);`;
    const folder = tempFolder({ "main.js": outputFiles[0].text, "config.capnp": config });
    const { stdout, stderr } = await run(workerd.default ?? workerd, ["test", join(folder, "config.capnp")]);
    expect(stdout + stderr).toContain(`saw web ${cache}\n`);
  },
);
