import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder, start } from "./support/command.ts";

const here = { version: "1.0.0", optional: true, os: [process.platform], cpu: [process.arch] };
const PACKAGES = {
  "node_modules/bundler": {
    version: "1.0.0",
    optionalDependencies: { "for-glibc": "1.0.0", "for-musl": "1.0.0", "for-aix": "1.0.0" },
  },
  "node_modules/for-glibc": here,
  "node_modules/for-musl": here,
  "node_modules/for-aix": { ...here, os: ["aix"] },
};

/** Runs the script in a tiny clone with these packages, as this Node, and where there is no npm. */
async function setUp(node: string, installed: string[]) {
  const manifests = installed.map((name) => [
    `node_modules/${name}/package.json`,
    '{ "version": "1.0.0" }',
  ]);
  const cwd = scratchFolder({
    "scripts/set-up.mjs": readFileSync(join(ROOT, "scripts/set-up.js"), "utf8"),
    "package-lock.json": JSON.stringify({ packages: PACKAGES }),
    "version.cjs": `Object.defineProperty(process.versions, "node", { value: "${node}" });`,
    ...Object.fromEntries(manifests),
  });
  const args = ["--require", "./version.cjs", "scripts/set-up.mjs"];
  return (await start(process.execPath, args, { cwd, env: { PATH: "" } }).ended).stderr;
}

test.for(["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])(
  "Node %s is refused before anything is installed",
  async (node) => {
    expect(await setUp(node, [])).toBe(
      `gridcade needs Node 22.12 or later, or 20.19, and this is ${node}.\n`,
    );
  },
);

test.for(["20.19.0", "22.12.0", "24.0.0"])("Node %s goes on to install", async (node) => {
  expect(await setUp(node, [])).toMatch(/^Installing/);
});

test("tools that were installed without their native part are installed again", async () => {
  expect(await setUp("22.12.0", ["bundler"])).toMatch(/^Installing/);
  expect(await setUp("22.12.0", ["bundler", "for-aix"])).toMatch(/^Installing/);
  expect(await setUp("22.12.0", ["bundler", "for-musl"])).not.toContain("Installing");
});
