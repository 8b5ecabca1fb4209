// Files and output on a disk that fills. A limit on a file's size cuts a write short in the same way.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, type TestContext, test, vi } from "vitest";
import { writeOutput } from "../../src/cli/write-file.ts";
import { ROOT, scratchFolder, start } from "../support/command.ts";
import { filesIn, fixture, fixtureText, sampleHome } from "../support/fixtures.ts";

const TOO_LARGE = "the file would be larger than the system allows";
/** To 512 bytes. */
const LIMIT = "ulimit -f 1;";

/** Runs a line of the shell, in which `gridcade` is the command. */
function shell(context: TestContext, line: string, cwd: string, home = sampleHome()) {
  if (process.platform === "win32") context.skip("This needs a POSIX shell.");
  const env = { GRIDCADE_HOME: home, NODE: process.execPath, MAIN: join(ROOT, "dist/cli/main.js") };
  const script = `umask 022; gridcade() { "$NODE" "$MAIN" "$@"; }; ${line}`;
  return start("sh", ["-c", script], { cwd, env, input: "" }).ended;
}

const modeOf = (path: string) => fs.statSync(path).mode & 0o777;

test("an export that does not fit leaves the old file, and says so", async (context) => {
  const cwd = scratchFolder({ "all.json": fixtureText("version-1/export.json") });
  const before = filesIn(cwd);
  expect(await shell(context, `${LIMIT} gridcade export all.json`, cwd)).toEqual({
    status: 1,
    stdout: "",
    stderr: `"all.json" cannot be written: ${TOO_LARGE}. The file is as it was.\n`,
  });
  expect(filesIn(cwd)).toEqual(before);
});

test("the store refuses a write or an append that does not fit, and keeps the save", async (context) => {
  const home = scratchFolder({ "saves/a.jsonl": "good" });
  const script = `import { FileStore } from "${join(ROOT, "dist/cli/file-store.js")}";
    const [store, text] = [new FileStore(process.env.GRIDCADE_HOME), "x".repeat(2000)];
    await store.write([{ shelf: "saves", key: "a", text }]).catch((error) => console.log(error.message));
    await store.append("a", text).catch((error) => console.log(error.message));`;
  const cwd = scratchFolder({ "store.mjs": script });
  const { stdout } = await shell(context, `${LIMIT} "$NODE" store.mjs`, cwd, home);
  expect(stdout.split(TOO_LARGE)).toHaveLength(3);
  expect(Object.values(filesIn(home))).toEqual(["good"]);
});

test.for([
  "export -",
  "stats --json",
  "--help",
  `review --json "${fixture("version-1/replay.json")}"`,
  "arena bubbles --bot random random --games 9 --seed a --json",
])("%s fails if its output is cut short", async (line, context) => {
  expect(await shell(context, `${LIMIT} gridcade ${line} > out`, scratchFolder())).toMatchObject({
    status: 1,
    stderr: `The output is incomplete: ${TOO_LARGE}.\n`,
  });
});

test("a reader that leaves is no fault", async (context) => {
  const line = "yes wait:1 | { gridcade play drystone --json; echo $? >&2; } | head -c 1";
  expect(await shell(context, line, scratchFolder())).toMatchObject({ stdout: "{", stderr: "0\n" });
});

test("the arena's files are written after its reader has left", async (context) => {
  const cwd = scratchFolder();
  const line = "gridcade arena bubbles --bot random --watch --csv all.csv --replays saved | true";
  expect((await shell(context, line, cwd)).stderr).toBe("");
  expect(fs.readFileSync(join(cwd, "all.csv"), "utf8")).toContain('"random"');
  expect(fs.readdirSync(join(cwd, "saved"))).toContain("1-random-best.json");
});

test("--record has every piped move, though the reader has left", async (context) => {
  const cwd = scratchFolder();
  const moves = "{ echo left; sleep 1; echo right; }";
  await shell(context, `${moves} | gridcade play drystone --record game.json | true`, cwd);
  const replay = JSON.parse(fs.readFileSync(join(cwd, "game.json"), "utf8"));
  expect(replay.moves).toEqual(["left", "right"]);
});

test.for([
  ["full", `${LIMIT} gridcade play bubbles --json < moves 2> log`],
  ["closed", "{ gridcade play bubbles --json < moves 2>&1 >&3 | true; } 3>&1"],
])("a game goes on when standard error is %s", async ([, line], context) => {
  const cwd = scratchFolder({ moves: `${"z9\n".repeat(3000)}d4\n` });
  const stdout = expect.stringContaining('"turn":1');
  expect(await shell(context, line, cwd)).toMatchObject({ status: 0, stdout });
});

test("a link is followed, a pipe is written to, and a file keeps its mode", async (context) => {
  const cwd = scratchFolder({ "kept.json": "" });
  const line = `chmod 640 kept.json; ln -s kept.json link; ln -s new.json dangling; mkfifo pipe
    cat pipe > piped.json & for to in link dangling pipe; do gridcade export $to; done; wait`;
  expect(await shell(context, line, cwd)).toMatchObject({ status: 0, stderr: "" });
  for (const name of ["kept.json", "new.json", "piped.json"]) {
    expect(JSON.parse(fs.readFileSync(join(cwd, name), "utf8")).finished).toHaveLength(2);
  }
  expect(modeOf(join(cwd, "kept.json"))).toBe(0o640);
});

test("a rename that is refused for a moment is tried again", () => {
  const folder = scratchFolder({ "a.json": "old" });
  const rename = vi.spyOn(fs, "renameSync");
  syncBuiltinESMExports();
  onTestFinished(() => {
    rename.mockRestore();
    syncBuiltinESMExports();
  });
  for (const code of ["EPERM", "EBUSY"]) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  writeOutput(join(folder, "a.json"), "new");
  expect(Object.values(filesIn(folder))).toEqual(["new"]);
  expect(rename).toHaveBeenCalledTimes(3);
});

test("stats --reset clears the records where nothing can be written", async (context) => {
  const home = sampleHome();
  const result = await shell(context, "ulimit -f 0; gridcade stats --reset --yes", home, home);
  expect(result).toEqual({ status: 0, stdout: "Cleared 2 finished games.\n", stderr: "" });
  expect(["results", "replays"].flatMap((shelf) => fs.readdirSync(join(home, shelf)))).toEqual([]);
});

test.for([
  ["a new data folder", `rm -r "$GRIDCADE_HOME"; gridcade import all.json`],
  ["one that version 1.0 made", `chmod -R go+rX "$GRIDCADE_HOME"; gridcade stats`],
])("%s is closed to other accounts", async ([, line], context) => {
  const home = sampleHome();
  await shell(
    context,
    line,
    scratchFolder({ "all.json": fixtureText("version-1/export.json") }),
    home,
  );
  expect([home, join(home, "saves")].map(modeOf)).toEqual([0o700, 0o700]);
  expect(new Set(Object.keys(filesIn(home)).map(modeOf))).toEqual(new Set([0o600]));
});

test("in a folder with other uses, only gridcade's part is closed", async (context) => {
  const home = sampleHome();
  await shell(context, "touch mine; chmod -R go+rX .; gridcade stats", home, home);
  expect([".", "mine", "saves"].map((name) => modeOf(join(home, name)))).toEqual([
    0o755, 0o644, 0o700,
  ]);
});

test("a CSV file that does not fit leaves the earlier one", async (context) => {
  const cwd = scratchFolder({ "all.csv": "earlier" });
  const line = `${LIMIT} gridcade arena bubbles --bot random --csv all.csv --force`;
  const stderr = expect.stringContaining(TOO_LARGE);
  expect(await shell(context, line, cwd)).toMatchObject({ status: 1, stderr });
  expect(Object.values(filesIn(cwd))).toEqual(["earlier"]);
});

test("an export to /dev/stdout adds to where that leads, and says nothing else", async (context) => {
  const cwd = scratchFolder({ log: "[1," });
  const { stdout } = await shell(context, "gridcade export /dev/stdout >> log; cat log", cwd);
  expect(JSON.parse(`${stdout}]`)).toMatchObject([1, { format: "gridcade-export" }]);
});

test("an import whose settings cannot be stored fails", async (context) => {
  const all = { ...JSON.parse(fixtureText("version-1/export.json")), finished: [], unfinished: [] };
  const cwd = scratchFolder({ "all.json": JSON.stringify(all) });
  const result = await shell(
    context,
    "ulimit -f 0; gridcade import all.json",
    cwd,
    scratchFolder(),
  );
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(TOO_LARGE) });
});

test("an import that breaks off says so, and the next one adds the rest", async (context) => {
  const cwd = scratchFolder({ "all.json": fixtureText("version-1/export.json") });
  const home = scratchFolder();
  // The first game fits the limit, and the replay of the second does not.
  expect(await shell(context, `${LIMIT} gridcade import all.json`, cwd, home)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^The import is incomplete.*larger.*import the file again/),
  });
  const again = await shell(context, "gridcade import all.json >&2; gridcade export -", cwd, home);
  expect(again.stderr).toContain("Added 1 finished game");
  const whole = await shell(
    context,
    "gridcade import all.json >&2; gridcade export -",
    cwd,
    scratchFolder(),
  );
  const { settings, finished } = JSON.parse(fixtureText("version-1/export.json"));
  const unfinished = JSON.parse(whole.stdout).unfinished.map(({ save }) => ({ save }));
  expect(unfinished).toHaveLength(1);
  expect(JSON.parse(again.stdout)).toMatchObject({ settings, finished, unfinished });
});
