// Runs python/tests with pytest, a file at a time, and counts each of its tests here.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, start } from "./support/command.ts";
import { skipForLackOf } from "./support/needs.ts";
import { version } from "./support/package.ts";

const PYTHON = process.env.GRIDCADE_TEST_PYTHON ?? "python3";
const FOLDER = join(ROOT, "python");

/** What a file needs besides pytest. */
const NEEDS = { "test_envs.py": ["gymnasium"], "test_engine.py": ["pip", "hatchling"] };

function python(...args: string[]) {
  return start(PYTHON, ["-B", ...args], { cwd: FOLDER }).ended;
}

/** What pytest says of a file, or nothing if this Python lacks one of the modules. */
async function reportOf(file: string, modules: string[]) {
  const probe = await python("-c", `import ${modules}`).catch(() => undefined);
  if (probe?.status !== 0) return undefined;
  const flags = ["-rA", "--tb=short", "--color=no", "-p", "no:cacheprovider"];
  const { stdout, stderr } = await python("-m", "pytest", ...flags, `tests/${file}`);
  return stdout + stderr;
}

const files = readdirSync(join(FOLDER, "tests")).filter((file) => /^test_.*\.py$/.test(file));

describe.each(files)("%s", (file) => {
  const modules = ["pytest", ...(NEEDS[file] ?? [])];
  const source = readFileSync(join(FOLDER, "tests", file), "utf8");
  let running: ReturnType<typeof reportOf>;

  for (const [, name] of source.matchAll(/^def test_(\w+)/gm)) {
    test(name.replaceAll("_", " "), { timeout: 600_000 }, async (context) => {
      running ??= reportOf(file, modules);
      const report =
        (await running) ??
        skipForLackOf(
          context,
          `Run "${PYTHON} -m pip install ${modules.join(" ")}", or name a Python that has them in GRIDCADE_TEST_PYTHON.`,
        );
      const outcome = new RegExp(`^[A-Z]+(?= \\S*${file}::test_${name}\\b)`, "gm");
      expect([...new Set(report.match(outcome))], report).toEqual(["PASSED"]);
    });
  }
});

test("the Python package has the version of the npm package", () => {
  expect(readFileSync(join(FOLDER, "pyproject.toml"), "utf8")).toContain(`version = "${version}"`);
});
