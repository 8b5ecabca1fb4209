// Python files and folders of bots, as a class hands them in.
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { findPython } from "../../src/arena/python.ts";
import { arena, startArena } from "../support/arena.ts";
import { scratchFolder, startGridcade } from "../support/command.ts";
import { skipForLackOf } from "../support/needs.ts";

const PYTHON = findPython(process.env);
const FIRST = 'def choose(turn):\n    return turn["moves"][0]\n';
const python = (text: string, flags = "--games 1", game = "bubbles") =>
  arena(game, ["bot.py"], `--jobs 1 ${flags}`, { "bot.py": text });

beforeEach((context) => {
  if (!PYTHON) skipForLackOf(context, "Install Python 3.10 or later.");
});

test("a bot may print, is not the main program, and is told each game's end", async () => {
  const { bots, stderr, read } = await python(
    `import os, sys
print("hello", __name__)
if __name__ == "__main__":
    raise SystemExit
def choose(turn):
    print("Zoë", sys.stdin.read())
    os.write(1, b"raw")
    return turn["moves"][0]
def finish(turn):
    with open("ends.txt", "a") as ends:
        ends.write(f"{turn['view']['over']} {turn['moves']};")`,
    "--games 2",
  );
  expect([bots[0].faults, stderr, read("ends.txt")]).toEqual([0, "", "True [];True [];"]);
});

test("random is seeded with 0 at loading and with the salt in each game, and hashes are fixed", async () => {
  const { bots, stderr } = await python(
    `import random, sys
assert random.random() == random.Random(0).random() and not sys.flags.hash_randomization
def choose(turn):
    global twin
    if turn["turn"] == 0:
        twin = random.Random(turn["salt"])
    assert random.random() == twin.random()
    return turn["moves"][0]`,
    "--games 3",
  );
  expect([bots[0].faults, stderr]).toEqual([0, ""]);
});

test.for([
  ["x = 1", /cannot play.*no function named choose/s],
  ["def choose(turn)\n  pass", /cannot play.*SyntaxError as it was loaded.*line 1/s],
  ['name = input("Who?")', /cannot play.*called input\(\).*line 1/s],
  ["def choose(turn): return 3", /answer 3 is illegal: choose must return a str/],
  ["def choose(turn): pass", /answer None is illegal/],
  ['def choose(turn): return "3 "', /answer "3 " is illegal/],
  ["def choose(turn): exit()", /called exit\(\)/],
  ["import random\ndef choose(turn): random.choice([])", /line 2, in choose.*IndexError/s],
  [`${FIRST}def finish(turn): 1 / 0`, /In finish\(turn\): It raised ZeroDivisionError/],
] as const)("%j is explained, by its own lines alone", async ([text, explanation]) => {
  const { bots, stderr } = await python(text, "--games 1", "tinselmoth");
  expect(bots[0].faults).toBe(1);
  expect(stderr).toMatch(explanation);
  expect(stderr).not.toMatch(/_bot_host|random\.py/);
});

test("without Python, only the Python bots are lost", async () => {
  const cwd = scratchFolder({ "bot.py": FIRST });
  const args = "arena bubbles --games 2 --bot bot.py random".split(" ");
  const env = { PATH: cwd, PYTHONHOME: cwd };
  const { status, stdout, stderr } = await startGridcade(args, { cwd, env }).ended;
  expect(stdout).toMatch(/\nrandom +2 .*\nbot\.py +0 /);
  expect([status, stderr]).toEqual([0, expect.stringContaining("needs Python 3.10 or later")]);
});

test("an executable script that reads the turns itself is still a command", async (context) => {
  if (process.platform === "win32") context.skip("This needs a POSIX shell.");
  const script = `#!${PYTHON}\nimport sys\nfor line in sys.stdin: print("a1", flush=True)`;
  const path = join(scratchFolder({ "bot.py": script }), "bot.py");
  chmodSync(path, 0o755);
  const { bots } = await arena("bubbles", [path], "--games 1 --max-turns 1");
  expect(bots).toMatchObject([{ faults: 0 }]);
});

test("bots import gridcade and their neighbours, and no neighbour hides a library", async () => {
  const files = {
    "class/ada.py": `import random, helper
from gridcade import bubbles
def choose(turn):
    state = bubbles.suppose(turn["view"], str(random.random()))
    return helper.choose({"moves": bubbles.moves(state)})`,
    "class/helper.py": FIRST,
    "class/random.py": FIRST,
    "class/gridcade.py": FIRST,
    "class/Bo/bot.js": `import { bubbles } from "gridcade";
      import { bots } from "gridcade/bots";
      export default (turn) => bubbles.id && bots.bubbles.greedy(turn);`,
    "class/Bo/._bot.py": "litter",
    "class/essay.docx": "words",
  };
  const flags = "--games 1 --max-turns 2";
  const { bots, stderr, cwd } = await arena("bubbles", ["class", "random"], flags, files);
  expect(stderr).toBe('Left out, as not .py, .js or .mjs: "essay.docx".\n');
  const names = ["ada", "Bo/bot", "gridcade", "helper", join("class", "random.py"), "random"];
  expect(bots).toMatchObject(names.map((bot) => ({ bot, faults: 0 })));
  expect(readdirSync(join(cwd, "class"))).not.toContain("__pycache__");
});

test("a crowd is ranked with one process for each job, and scores as each would alone", async () => {
  const alone = `import atexit, os, random
os.mkdir("running")
atexit.register(os.rmdir, "running")
def choose(turn): return random.choice(turn["moves"])`;
  const files = Object.fromEntries([..."abcd"].map((name) => [`class/${name}.py`, alone]));
  const flags = "--games 60 --max-turns 25 --jobs 1";
  const all = { ...files, "class/broken.py": "(" };
  const crowd = startArena("bubbles", ["class", "greedy"], `${flags} --marks marks.csv`, all);
  const { stdout } = await crowd.ended;
  expect(stdout).toMatch(/\n +1 +greedy +60 .*(\n +2 +[a-d] +60 .*){4}\n +- +broken +0 /);
  expect(stdout).toMatch(/really differ:\n {2}greedy leads a by [\d.]+\.\n\w/);
  const [{ mean }] = (await python(alone, flags)).bots;
  expect(crowd.read("marks.csv")).toContain(
    `"d",${Number(mean.toFixed(3))},60,0\r\n"broken",0,0,1`,
  );
});

test("--marks replaces earlier marks alone, and not with a run in which nobody moved", async () => {
  const cwd = scratchFolder({ "bot.py": FIRST, "notes.csv": "mine" });
  const run = (file: string) =>
    startGridcade(`arena bubbles --games 1 --bot bot.py --marks ${file}`.split(" "), { cwd }).ended;
  expect(await run("notes.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect([(await run("marks.csv")).status, (await run("marks.csv")).status]).toEqual([0, 0]);
  writeFileSync(join(cwd, "bot.py"), "(");
  expect((await run("marks.csv")).stderr).toContain("keeps its earlier results");
});
