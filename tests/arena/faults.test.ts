// Bots as students really write them.
import { chmodSync, existsSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, commandFor, eachTurn, startArena } from "../support/arena.ts";
import { scratchFolder, startGridcade } from "../support/command.ts";
import { needSignals } from "../support/terminal.ts";

const BOT = commandFor("bot.cjs");
const SHORT = "--jobs 1 --max-turns 3";
const command = (body: string, flags: string) =>
  arena("bubbles", [BOT], `${SHORT} ${flags}`, { "bot.cjs": eachTurn(body) });
const module = (text: string, flags: string) =>
  arena("bubbles", ["bot.mjs"], `${SHORT} ${flags}`, { "bot.mjs": text });

test("a bot that forgets to flush is told so", async () => {
  const { bots, stderr } = await command(
    "process.stdout.cork(); console.log(turn.moves[0]);",
    "--games 1 --timeout 1",
  );
  expect(bots).toMatchObject([{ games: 1, faults: 1 }]);
  expect(stderr).toMatch(/at turn 0.*no answer in 4001 ms.*must flush/s);
});

test("debugging on standard output is explained once, and the other bots play on", async () => {
  const files = { "bot.cjs": eachTurn('console.log("\\x1b[2Jhmm"); console.log(turn.moves[0]);') };
  const { bots, stderr } = await arena("bubbles", [BOT, "random"], "--games 300", files);
  expect(bots).toMatchObject([
    { games: 5, faults: 5 },
    { games: 300, faults: 0 },
  ]);
  expect(stderr.match(/print debugging to standard error/g)).toHaveLength(1);
  expect(stderr).toContain("played no more");
  expect(stderr).not.toContain("\x1b");
});

test("a flood of standard error holds nothing up, and only its end is shown", async () => {
  const { bots, stderr } = await command(
    `process.stderr.write("noise\\n".repeat(500_000) + "last words\\n", () =>
      turn.turn < 2 ? console.log(turn.moves[0]) : process.exit(3));`,
    "--games 1",
  );
  expect(bots[0].faults).toBe(1);
  expect(stderr).toMatch(/at turn 2.*status 3.*\| last words\n$/s);
  expect(stderr.length).toBeLessThan(1_000);
});

test("a flood of standard output is an illegal move", async () => {
  const { stderr } = await command('process.stdout.write("x".repeat(5_000_000));', "--games 1");
  expect(stderr).toMatch(/"x{40}…" is illegal/);
});

test("a fault keeps the score so far, and the next game has a new process", async () => {
  const { bots, read } = await command(
    `if (turn.view.score > 0 && !fs.existsSync("score.txt")) {
      fs.writeFileSync("score.txt", String(turn.view.score));
      process.exit(1);
    }
    console.log(turn.moves[0]);`,
    "--games 3 --max-turns 1000 --csv all.csv",
  );
  expect(bots).toMatchObject([{ games: 3, faults: 1 }]);
  expect(read("all.csv").split("\r\n")[1]).toMatch(
    new RegExp(`,${read("score.txt")},\\d+,crash,false,classic$`),
  );
});

test.each([
  ["loops for ever", "for (;;);", /timed out: no answer in 2000 ms/],
  ["exits", "process.exit(0);", /exited with status 0/],
  ["throws", 'throw new Error("oops");', /Error: oops\n.*bot\.mjs:1/],
  ["returns nothing", "return;", /"undefined" is illegal/],
])("a module that %s is explained", async (_, deed, explanation) => {
  const text = `export default ({ turn, moves }) => { if (turn === 0) return moves[0]; ${deed} };`;
  const { status, bots, stderr } = await module(text, "--games 1 --timeout 2000");
  expect([status, bots[0].faults]).toEqual([0, 1]);
  expect(stderr).toMatch(explanation);
});

test("a module may print with console.log", async () => {
  const text = 'console.log("hi"); export default (t) => { console.log(t); return t.moves[0]; };';
  expect(await module(text, "--games 2")).toMatchObject({ bots: [{ faults: 0 }], stderr: "" });
});

test.each([
  ["missing.js", 'There is no file "missing.js"'],
  ["nameless.mjs", "default export"],
  ["no-such-program-anywhere", "could not be started"],
])("%s stops the arena at once", async (bot, explanation) => {
  const files = { "nameless.mjs": "export const bot = () => 1;" };
  const { status, bots, stderr } = await arena("bubbles", [bot], "--games 1000", files);
  expect([status, bots[0].games, bots[0].faults]).toEqual([1, 1, 1]);
  expect(stderr.split(explanation)).toHaveLength(2);
});

/** A bot whose child listens on a port for as long as it lives. */
const withChild = (deed: string) => ({
  "child.cjs": `const server = require("node:net").createServer().listen(0, "127.0.0.1", () =>
    process.send(server.address().port));
    setTimeout(process.exit, 120_000);`,
  "bot.cjs": eachTurn(`require("node:child_process").fork("child.cjs").on("message", (port) => {
    fs.writeFileSync("port.new", String(port));
    fs.renameSync("port.new", "port.txt");
    ${deed}
  });`),
});

const isListening = (port: string) =>
  new Promise((resolve) => {
    const socket = connect(Number(port), "127.0.0.1", () => resolve(socket.destroy() && true));
    socket.on("error", () => resolve(false));
  });

test.each([
  ["plays well", "console.log(turn.moves[0]);"],
  ["crashes", "process.exit(1);"],
  ["hangs", "for (;;);"],
])("a bot that %s leaves no child behind", async (_, deed) => {
  const flags = "--games 1 --max-turns 1 --timeout 2000";
  const { read } = await arena("bubbles", [BOT], flags, withChild(deed));
  await expect.poll(() => isListening(read("port.txt"))).toBe(false);
});

test.for(["--games 1", "--watch"])("nor does Ctrl-C, with %s", async (flags, context) => {
  needSignals(context);
  const { child, ended, cwd, read } = startArena("bubbles", [BOT], flags, withChild("for (;;);"));
  await expect.poll(() => existsSync(join(cwd, "port.txt"))).toBe(true);
  expect(await isListening(read("port.txt"))).toBe(true);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  await expect.poll(() => isListening(read("port.txt"))).toBe(false);
});

test("a bot that cannot load or is withdrawn costs only itself, and its games are shown", async () => {
  const files = { "broken.mjs": "export default (", "mute.mjs": "export default () => {};" };
  const bots = [...Object.keys(files), "random"];
  const { status, stdout, stderr } = await startArena("bubbles", bots, "--games 20", files).ended;
  expect(stdout).toMatch(/Bot +Games .*\nrandom +20 .*\nmute\.mjs +5 .*\nbroken\.mjs +0 +- /);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/cannot play.*SyntaxError/s)]);
});

test("a program's path may have spaces and quotes in it", async (context) => {
  if (process.platform === "win32") context.skip("This needs a POSIX shell.");
  const name = "Ann's bots (2)/my bot";
  const path = join(scratchFolder({ [name]: "#!/bin/sh\nwhile read l; do echo a1; done" }), name);
  chmodSync(path, 0o755);
  const { bots } = await arena("bubbles", [path], "--games 1 --max-turns 1");
  expect(bots).toMatchObject([{ faults: 0 }]);
});

test.for(["bot.mjs", commandFor("bot.mjs")])("%s gets no secret of the host's", async (bot) => {
  const secrets = { PGPASSWORD: "a", DATABASE_URL: "b", ANY_NAME: "c", PYTHON_TOKEN: "d" };
  const needed = { VIRTUAL_ENV: "e", CONDA_PREFIX: "f", PYTHONPATH: "g", ASKED_FOR: "h" };
  const names = JSON.stringify(Object.keys({ ...secrets, ...needed }));
  const cwd = scratchFolder({
    "bot.mjs": `console.error(${names}.map((name) => process.env[name]).join("")); process.exit(3);`,
  });
  const args = ["arena", "bubbles", "--games", "1", "--bot", bot, "--env", "ASKED_FOR"];
  const { stderr } = await startGridcade(args, { cwd, env: { ...secrets, ...needed } }).ended;
  expect(stderr).toContain("| efgh\n");
});
