// Runs every *.bench.ts here, or those whose names hold an argument, each in a process of its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/** @param {string[]} args */
function node(...args) {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

if (!node(process.env.npm_execpath ?? "", "install", "--ignore-scripts", "--silent"))
  process.exit(1);

const wanted = process.argv.slice(2);
const files = readdirSync(".")
  .filter((file) => file.endsWith(".bench.ts"))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const file of files) {
  console.log(`\n== ${file.replace(".bench.ts", "")}`);
  if (!node("--expose-gc", "--import", "tsx", file)) process.exitCode = 1;
}
