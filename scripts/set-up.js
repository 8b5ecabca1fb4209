// Installs what is missing and builds what is stale, so that a fresh clone needs only Node.
// It is plain JavaScript without dependencies, because it runs before any are installed.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const BUILD_INPUTS = ["src", "package-lock.json", "tsconfig.json", "vite.config.ts"];

/** When a file, or anything in a folder, last changed; 0 if it is not there. */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => changedAt(join(path, name))));
}

/** Runs a Node program. Its output goes to standard error, which keeps `npm pack --json` clean. */
function run(program, ...args) {
  const { status } = spawnSync(process.execPath, [program, ...args], { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  console.error("Installing gridcade's tools…");
  // npm hands its own flags down, and a global or production install would leave the tools out.
  run(process.env.npm_execpath, "ci", "--global=false", "--include=dev", "--ignore-scripts");
}

function build() {
  console.error("Building gridcade…");
  rmSync("dist", { recursive: true, force: true });
  run("node_modules/typescript/bin/tsc");
  chmodSync("dist/cli/main.js", 0o755);
  run("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn");
}

if (!existsSync("node_modules/vite")) install();

const isStale = Math.max(...BUILD_INPUTS.map(changedAt)) > changedAt("dist/web/index.html");
if (isStale || process.argv.includes("--force")) build();
