import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { gridcade, scratchFolder, startGridcade } from "../support/command.ts";
import { solution } from "../support/solutions.ts";

const RIGHT = solution("lines");
const tetris = (body) => `def tetris(grid):\n    ${body}\n`;

test("every hand-in of a class gets a row, in JSON and in the CSV", async () => {
  const rows = [
    ["=1+1", RIGHT.replace("non-", "Non-"), 90, /letter for letter/],
    ["broken", "def tetris(grid)\n", 0, /Line 1: A colon is missing/],
    ["deep", tetris("return tetris(grid)"), 0, /Line 2: A function calls itself/],
    ["empty", "", 0, /is empty/],
    ["endless", tetris("while True: pass"), 0, /Line 2: This loop never ends/],
    ["huge", "#".repeat(300_000), 0, /256 KiB/],
    ["loud", tetris('while True: print("x" * 99)'), 0, /prints without end/],
    ["picture", "\x89PNG\0", 0, /not Python/],
    ["windows", Buffer.from(tetris("größe = 1"), "latin1"), 0, /Line 2: .*as UTF-8/],
    ["Zoë", Buffer.from(`\ufeff${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"), 100, /^$/],
  ] as const;
  const [zip, csv] = ["class.zip", "marks.csv"].map((name) => join(scratchFolder(), name));
  const files = rows.map(([name, text], n) => [
    `${name}_${n}_assignsubmission_file_/lines.py`,
    Buffer.from(text),
  ]);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const { status, stdout, stderr } = await gridcade([
    "check",
    "lines",
    zip,
    "--json",
    "--marks",
    csv,
  ]);
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout)).toEqual({
    course: "lines",
    files: rows.map(([name, , marks, message]) => ({
      name: `${name}/lines.py`,
      marks,
      outOf: 100,
      steps: [
        { id: "count", passed: marks >= 70, message: expect.any(String) },
        { id: "ragged", passed: marks >= 90, message: expect.any(String) },
        { id: "message", passed: marks === 100, message: expect.stringMatching(message) },
      ],
    })),
  });
  const lines = readFileSync(csv, "utf8").split("\r\n");
  expect([lines.length, lines[0], lines[1], lines[4], lines[10]]).toEqual([
    12,
    "\ufeffname,marks,out_of,first_failing_step,reason",
    expect.stringContaining(`"'=1+1/lines.py",90,100,"message",`),
    '"empty/lines.py",0,100,"count","This file is empty."',
    '"Zoë/lines.py",100,100,"",""',
  ]);
});

test("a right file ends with status 0", async () => {
  const path = join(scratchFolder({ "a.py": RIGHT }), "a.py");
  expect(await gridcade(["check", "lines", path])).toEqual({
    status: 0,
    stdout: "a.py: 100 of 100\n  ✓ count\n  ✓ ragged\n  ✓ message\n",
    stderr: "",
  });
});

test("a folder gets the smallest failing cases, drawn, and then a table", async () => {
  const folder = scratchFolder({
    "pupil-1/a.py": tetris('print("\\x1b[2J"); return min(2, sum(" " not in r for r in grid))'),
    "pupil-2/essay.txt": "I could not do it.",
  });
  const { status, stdout } = await gridcade(["check", "lines", folder]);
  expect([status, stdout.includes("\x1b")]).toEqual([1, false]);
  expect(stdout).toMatch(/Expected: 3\n +Got: +2\n\n +Given\n( +\|x\|\n){3}\n +It printed:/);
  expect(stdout).toMatch(/pupil-1\/a.py +0 +count\npupil-2\/essay.txt +0 +This file is not Python/);
  expect(stdout).toContain('failed most is "count"');
});

test("what cannot be marked is refused with its cause", async () => {
  const many = scratchFolder(Object.fromEntries(Array.from({ length: 501 }, (_, n) => [n, ""])));
  const own = join(scratchFolder({ "a.py": RIGHT }), "a.py");
  for (const [args, status, cause] of [
    [["line", own], 2, '"lines"'],
    [["lines", "missing.py"], 1, "no such file"],
    [["lines", scratchFolder()], 1, "no files to mark"],
    [["lines", many], 1, "at most 500"],
    [["lines", own, "--marks", own], 1, "--force"],
  ] as const) {
    const stderr = expect.stringContaining(cause);
    expect(await gridcade(["check", ...args])).toEqual({ status, stdout: "", stderr });
  }
});

// Only Linux lists a process's children in a file.
test.runIf(existsSync(`/proc/self/task/${process.pid}/children`))(
  "Ctrl-C leaves no process behind, not even a busy one",
  async () => {
    const folder = scratchFolder({ "a.py": "import itertools\nsum(itertools.count())" });
    const { child, ended } = startGridcade(["check", "lines", folder]);
    const guests = new Set<string>();
    const list = `/proc/${child.pid}/task/${child.pid}/children`;
    /** A process's state, and the hundredths of a second for which it has run. */
    function statOf(pid) {
      try {
        const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
        return { isAlive: fields[0] !== "Z", ticks: Number(fields[11]) };
      } catch {
        return { isAlive: false, ticks: 0 };
      }
    }
    // The first guest only makes the snapshot.
    function ticksOfPupil() {
      for (const pid of readFileSync(list, "utf8").match(/\d+/g) ?? []) guests.add(pid);
      return statOf([...guests][1]).ticks;
    }
    await expect.poll(ticksOfPupil, { timeout: 100_000 }).toBeGreaterThan(120);
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    await expect.poll(() => [...guests].filter((pid) => statOf(pid).isAlive)).toEqual([]);
  },
);
