// What the arena saves, and what it leaves alone.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena } from "../support/arena.ts";
import { scratchFolder, startGridcade } from "../support/command.ts";
import { filesIn } from "../support/fixtures.ts";
import { needSignals } from "../support/terminal.ts";

const FIRST = "export default ({ moves }) => moves[0];";
const RUN = "bubbles --games 2 --seed a --jobs 1 --timeout 60000 --csv all.csv --bot bot.mjs";

const startIn = (cwd: string, line: string) =>
  startGridcade(["arena", ...line.split(" ")], { cwd, input: "" });

async function afterOneRun(flags = "") {
  const cwd = scratchFolder({ "bot.mjs": FIRST });
  await startIn(cwd, `${RUN}${flags}`).ended;
  return cwd;
}

test.for(["--seed b", "--games 1", "--mode foresight", "--option rules=1"])(
  "the results of other games are not replaced, as with %s",
  async (flags) => {
    const cwd = await afterOneRun();
    const before = filesIn(cwd);
    const stderr = expect.stringContaining("--force");
    expect(await startIn(cwd, `${RUN} ${flags}`).ended).toEqual({ status: 1, stdout: "", stderr });
    expect(filesIn(cwd)).toEqual(before);
  },
);

test.for(["random --games 3", "--seed b --force"])("they are with %s", async (flags) => {
  const cwd = await afterOneRun();
  const before = filesIn(cwd);
  expect((await startIn(cwd, `${RUN} ${flags}`).ended).status).toBe(0);
  expect(filesIn(cwd)).not.toEqual(before);
});

test.for(["--force", "random"])("a bot that broke leaves its results, with %s", async (flags) => {
  const cwd = await afterOneRun(" --replays saved");
  writeFileSync(join(cwd, "bot.mjs"), "export default (");
  const before = filesIn(cwd);
  const { status, stderr } = await startIn(cwd, `${RUN} ${flags} --replays saved`).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining("keeps its earlier results")]);
  expect(filesIn(cwd)).toMatchObject(before);
});

test("Ctrl-C leaves the earlier results, and no draft", async (context) => {
  needSignals(context);
  const cwd = scratchFolder({ "all.csv": "earlier" });
  const line = "bubbles --bot random --jobs 1 --games 100000000 --csv all.csv --force";
  const { child, ended } = startIn(cwd, line);
  await expect.poll(() => Object.values(filesIn(cwd)).join()).toContain('"random"');
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect(Object.values(filesIn(cwd))).toEqual(["earlier"]);
});

test("the CSV has a byte-order mark, keeps names as text, and shows a cut game", async () => {
  const { read, bots } = await arena(
    "bubbles",
    ["random", "Zoë\x1b[2J.mjs"],
    "--games 1 --max-turns 2 --csv all.csv",
  );
  expect(read("all.csv")).toMatch(/^\ufeffgame,.*,cut,mode\r\n.*"random",0,2,,true,classic\r\n/);
  expect(read("all.csv")).toContain('"Zoë\\u{1b}[2J.mjs"');
  expect(bots).toMatchObject([{ cut: 1 }, { cut: 0 }]);
});

test("a bot's earlier faults leave the folder of replays, and nothing else does", async () => {
  const kept = ["1-other-fault-1.json", "notes.txt"];
  const earlier = [...kept, "1-random-fault-1.json", "2-random-fault-7.json"];
  const files = Object.fromEntries(earlier.map((name) => [`saved/${name}`, "{}"]));
  const { cwd } = await arena("bubbles", ["random"], "--games 1 --replays saved", files);
  expect(readdirSync(join(cwd, "saved")).sort()).toEqual(
    [...kept, "1-random-best.json", "1-random-worst.json"].sort(),
  );
});
