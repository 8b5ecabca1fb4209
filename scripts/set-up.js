// Installs what is missing and builds what is stale, so that a fresh clone needs only Node.
// It is plain JavaScript without dependencies, because it runs before any are installed.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILD_INPUTS = [
  "src",
  "licences",
  "package-lock.json",
  "tsconfig.base.json",
  "tsconfig.json",
  "vite.config.ts",
  "vite.licences.ts",
  "vite.sandbox.ts",
];

/** Written last, so a build that broke off leaves it missing. */
const LAST_OUTPUT = "dist/web/service-worker.js";

// npm hands its own flags down, and a global, production or dry run would leave the tools out.
const INSTALL =
  "npm ci --global=false --dry-run=false --include=dev --include=optional --ignore-scripts --no-audit --no-fund";

/**
 * @param {string} sentence
 * @returns {never}
 */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** On any other Node, npm leaves out the bundler's native part without a word. */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  stop(`gridcade needs Node 22.12 or later, or 20.19, and this is ${process.versions.node}.`);
}

/** From a git URL, npm would link the command to a temporary clone, delete that, and report success. */
function checkGlobalInstall() {
  const { env } = process;
  const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
  // npm sets this variable while it prepares a package from git.
  if (env._PACOTE_NO_PREPARE_ && isGlobal && env.npm_config_install_links !== "true") {
    stop("To install gridcade globally from a git URL, add --install-links to the command.");
  }
}

/**
 * @typedef {object} LockedPackage
 * @property {string} version
 * @property {boolean} [optional]
 * @property {boolean} [devOptional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [optionalDependencies]
 */

/**
 * Whether each package is there in its locked version, with a native part if it has any for this
 * system. Other optional packages may be missing.
 * @returns {boolean}
 */
function isInstalled() {
  /** @type {Record<string, LockedPackage>} */
  const locked = readJson("package-lock.json").packages;
  return Object.entries(locked).every(([folder, entry]) => {
    if (folder === "") return true;
    const manifest = join(folder, "package.json");
    if (!existsSync(manifest)) return entry.optional || entry.devOptional;
    const nativeParts = Object.keys(entry.optionalDependencies ?? {})
      .map((name) => `node_modules/${name}`)
      .filter((part) => locked[part]?.os?.includes(process.platform))
      .filter((part) => locked[part]?.cpu?.includes(process.arch));
    const hasNativePart = nativeParts.length === 0 || nativeParts.some(existsSync);
    return hasNativePart && readJson(manifest).version === entry.version;
  });
}

/**
 * When a file, or anything in a folder, last changed; 0 if it is not there.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => changedAt(join(path, name))));
}

/**
 * All output goes to standard error, which keeps that of `npm pack --json` clean.
 * @type {import("node:child_process").StdioOptions}
 */
const stdio = ["ignore", 2, 2];

function install() {
  console.error("Installing gridcade's tools…");
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync(INSTALL, { shell: true, stdio });
  if (status !== 0) stop("The tools could not be installed; npm says why above.");
}

/** @param {string[]} command A Node program and its arguments. */
function buildWith(...command) {
  const { status } = spawnSync(process.execPath, command, { stdio });
  if (status !== 0) stop("gridcade could not be built; the cause is above.");
}

function build() {
  console.error("Building gridcade…");
  rmSync("dist", { recursive: true, force: true });
  buildWith("node_modules/typescript/bin/tsc");
  chmodSync("dist/cli/main.js", 0o755);
  buildWith("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
checkNode();
checkGlobalInstall();
if (!isInstalled()) install();
const isStale = Math.max(...BUILD_INPUTS.map(changedAt)) > changedAt(LAST_OUTPUT);
if (isStale || process.argv.includes("--force")) build();
