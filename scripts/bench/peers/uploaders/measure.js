// node measure.js <uploader> <settings as JSON>: one deployment, from the import to READY.
const [name, settings] = process.argv.slice(2);
const startedAt = performance.now();
const { deploy } = await import(`./${name}.js`);
const state = await deploy(JSON.parse(settings));
if (state !== "READY") throw new Error(`The deployment of ${name} ended as ${state}.`);
const seconds = (performance.now() - startedAt) / 1000;
console.log(JSON.stringify({ seconds, mib: process.resourceUsage().maxRSS / 1024 }));
