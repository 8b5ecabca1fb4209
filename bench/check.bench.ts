// The checker, and then the built command as users run it. Memory is read from /proc, so it needs Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPython } from "../dist/cli/sandbox-host.js";
import { Check, courses, outOf } from "../dist/workshop/check.js";
import { median, report, round } from "./report.ts";

const solutionOf = (course: string): string =>
  readFileSync(`../tests/fixtures/solutions/${course}/plain.py`, "utf8");

async function timed<Value>(work: () => Promise<Value>): Promise<[seconds: number, Value]> {
  const began = performance.now();
  const value = await work();
  return [(performance.now() - began) / 1000, value];
}

/** The resident memory of a process and its children. One that has just ended counts as none. */
function megabytesOf(pid: number | string | undefined): number {
  try {
    const own = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return [...children].reduce((sum, child) => sum + megabytesOf(child), Number(own) / 1024);
  } catch {
    return 0;
  }
}

async function mark(files: number): Promise<{ seconds: number; megabytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-"));
  for (let n = 0; n < files; n++)
    writeFileSync(join(folder, `pupil-${n}.py`), `# ${n}\n${solutionOf("lines")}`);
  const command = spawn(process.execPath, ["../dist/cli/main.js", "check", "lines", folder], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const samples: number[] = [];
  const sampler = setInterval(() => samples.push(megabytesOf(command.pid)), 50);
  const [seconds, [status]] = await timed(() => once(command, "exit"));
  clearInterval(sampler);
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error("A right file did not get full marks.");
  return { seconds, megabytes: Math.max(...samples) };
}

const [start, python] = await timed(startPython);
for (const course of courses) {
  const turns = [];
  for (let turn = 0; turn < 3; turn++) {
    const [seconds, { marks }] = await timed(() =>
      new Check(python, course, solutionOf(course.id)).run(),
    );
    if (marks !== outOf(course)) throw new Error("A right file did not get full marks.");
    turns.push(seconds);
  }
  report({
    what: `Checking a right file of ${course.id}, against Python's start`,
    value: median(turns) / start,
    atMost: 1,
    detail: `${round(median(turns))} s against ${round(start)} s`,
  });
}

const [one, few] = [await mark(1), await mark(30)];
report({
  what: "Marking 30 files, against one",
  value: few.seconds / one.seconds,
  atMost: 20,
  detail: `${round(few.seconds)} s against ${round(one.seconds)} s`,
});

const many = await mark(300);
report({
  what: "Peak memory for 300 files, against 30",
  value: many.megabytes / few.megabytes,
  atMost: 1.2,
  detail: `${round(many.megabytes)} MB in ${round(many.seconds)} s, against ${round(few.megabytes)} MB`,
});
