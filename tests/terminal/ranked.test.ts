import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gridcade, startGridcade, urlOf } from "../support/command.ts";
import { dataFolder, KEYS, needSignals, openTerminal } from "../support/terminal.ts";
import { afterMoves, place } from "../support/terminal-bubbles.ts";
import { playUntilAsked, watchToEnd } from "../support/terminal-ranked.ts";

const WAITING = "Your move will be played when it does.";

/** A real server, which can be killed and started again at the same address. */
async function serve() {
  const database = join(dataFolder(), "scores.sqlite");
  const launch = (port: string) => startGridcade(["serve", "--port", port, "--db", database]);
  let running = launch("0");
  const url = await urlOf(running);
  const api = async (path: string, body?: object) => {
    const headers = { "Content-Type": "application/json" };
    const request = body && { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(new URL(`api/${path}`, url), request)).json();
  };
  return {
    url,
    api,
    signal: (name: NodeJS.Signals) => running.child.kill(name),
    async kill() {
      running.child.kill("SIGKILL");
      await running.ended;
    },
    async restart() {
      running = launch(new URL(url).port);
      await urlOf(running);
    },
    async enterGame(name: string) {
      let game = await api("games", { game: "tinselmoth", mode: "hard" });
      while (!game.view.over)
        game = await api(`games/${game.id}/moves`, { turn: game.turn, move: game.moves[0] });
      await api(`games/${game.id}/score`, { name });
    },
  };
}

test("a ranked game outlives its server, in mid-game and at the name, and is entered once", async () => {
  const server = await serve();
  const record = join(dataFolder(), "game.json");
  const page = `${new URL(server.url).host}/index.html#/bubbles`;
  const terminal = openTerminal(["play", "bubbles", "--server", page, "--record", record]);
  await terminal.sees("A ranked game has no undo and no hints.");
  place(terminal, ["d4"]);
  await terminal.sees(afterMoves(1));
  expect(terminal.text()).not.toMatch(/H hint|U undo/);
  terminal.type("u", "h");

  await server.kill();
  const free = terminal.lines()[3].slice(25, 28) === " . " ? "a1" : "h8";
  place(terminal, [free]);
  await terminal.sees(WAITING);
  await server.restart();
  await terminal.sees(afterMoves(2));
  await terminal.sees("classic  Ranked");
  expect(existsSync(record)).toBe(false);

  await playUntilAsked(terminal);
  expect(terminal.output()).not.toContain("Finish for me");
  await server.kill();
  terminal.type("Ann", KEYS.enter);
  await terminal.sees(/will\s+be\s+handed\s+in\s+later/);
  await server.restart();
  await terminal.sees("You are number 1 of all time.");
  const { entries } = await server.api("leaderboard/bubbles/classic");
  expect(entries).toMatchObject([{ name: "Ann" }]);
  expect((await gridcade(["verify", record])).stdout).toBe(`${entries[0].score}\n`);

  terminal.type("l");
  await terminal.sees(/> +1 {2}Ann .* <you/);
  await watchToEnd(terminal);
  await terminal.sees(new RegExp(`Score +${entries[0].score.toLocaleString("en")}$`, "m"));
  terminal.type("q", "q", KEYS.enter);
  await terminal.sees(afterMoves(0));
  await terminal.sees("classic  Ranked");
});

test("Q and Ctrl-C work while the server hangs, and starting again resumes", async (context) => {
  needSignals(context);
  const [server, home] = [await serve(), dataFolder()];
  const first = openTerminal(["--server", server.url], { home });
  await first.sees("Ranked play at");
  first.type(KEYS.enter);
  await first.sees("Esc skip");
  first.type(KEYS.escape);
  await first.sees(afterMoves(0));
  place(first, ["d4"]);
  await first.sees(afterMoves(1));
  server.signal("SIGSTOP");
  try {
    place(first, ["a1"]);
    await first.sees(WAITING);
    first.type("q");
    await first.sees(/Continue.*Enter continue.*L leaderboard/s);
    expect(first.text()).not.toContain(WAITING);
    first.type(KEYS.controlC);
    expect((await first.exited).exitCode).toBe(0);
  } finally {
    server.signal("SIGCONT");
  }

  const second = openTerminal(["play", "bubbles", "--server", server.url], { home });
  await second.sees("Resumed where you left off");
  second.type("n", KEYS.enter);
  await second.sees("A ranked game has no undo and no hints.");
  await second.sees(afterMoves(0));
});

test("the leaderboard pages, and keeps its columns whatever the names", async () => {
  const server = await serve();
  const odd = ["漢".repeat(20), "e\u0301e\u0301", "<b>=1+1", "😀 Zoë", "x".repeat(20)];
  for (let n = 0; n < 16; n++) await server.enterGame(odd[n % odd.length]);
  const terminal = openTerminal(["--server", server.url]);
  await terminal.sees("L leaderboard");
  terminal.type("l");
  await terminal.sees("Nobody is here yet.");
  terminal.type("2", KEYS.right, KEYS.right, "\t");
  await terminal.sees(/\[hard\].*\n.*\[today\].*each name's best[\s\S]* 5 {2}\S/);
  expect(terminal.text()).not.toMatch(/ 6 {2}\S|Page 1/);
  terminal.type("e");
  await terminal.sees(/every game[\s\S]*Page 1/);
  for (const name of [odd[0], odd[2], odd[4]]) expect(terminal.text()).toContain(name);
  const dashes = Array.from({ length: 15 }, (_, row) => terminal.cell(67, 5 + row).getChars());
  expect(dashes.join("")).toBe("-".repeat(15));
  terminal.type("\x1b[6~");
  await terminal.sees(/> +16 [\s\S]*Page 2/);

  await server.kill();
  terminal.type(KEYS.enter);
  await terminal.sees("The server does not answer.");
  terminal.type("r");
  await terminal.sees("R tries again.");
});

test("Drystone is handed in, or stays local and says why", async () => {
  const server = await serve();
  const dropAll = async (mode: string, until: string) => {
    const terminal = openTerminal(["play", "drystone", "--mode", mode, "--server", server.url]);
    await terminal.sees(`${mode}  Ranked`);
    const drop = () => {
      if (terminal.text().includes("? help")) terminal.type(KEYS.down, " ");
      return terminal.text();
    };
    await expect.poll(drop, { interval: 200, timeout: 60_000 }).toContain(until);
    return terminal;
  };
  const [seasons] = await Promise.all([
    dropAll("seasons", "Your name"),
    dropAll("race", "Only a game that reaches its goal goes on the leaderboard."),
  ]);
  seasons.type(KEYS.escape);
  await seasons.sees("Not on the leaderboard.");
  seasons.type("j", "Bo", KEYS.enter);
  await seasons.sees("You are number 1 of all time.");
  const [, score] = /Score +(\d+)/.exec(seasons.text());
  seasons.type("l");
  await seasons.sees(RegExp(`> +1 {2}Bo +${score} .* <you`));
  await watchToEnd(seasons);
  await seasons.sees(RegExp(`Score +${score}\\n.*The end`, "s"));
});

test("a game that waits for the server goes in at the next start, and the leaderboard keeps up", async () => {
  const [server, home] = [await serve(), dataFolder()];
  const play = ["play", "drystone", "--server", server.url];
  const named = openTerminal([...play, "--plain", "--name", "Pat"], { home });
  await named.sees("Your move:");
  await server.kill();
  named.type("hard ".repeat(40), KEYS.enter);
  expect((await named.exited).exitCode).toBe(1);
  expect(named.text()).toContain("Your game is kept, and will be handed in later.");

  await server.restart();
  const board = openTerminal(["--server", server.url]);
  await board.sees("L leaderboard");
  board.type("l", "3");
  await board.sees(/\[seasons\].*Nobody is here yet/s);
  await openTerminal(["--server", server.url], { home }).sees("Q quit");
  await board.sees(/> +1 {2}Pat /);
});

test("the line dialogue refuses undo and hints, and remembers the name", async () => {
  const [server, home] = [await serve(), dataFolder()];
  async function playOut(typed: string) {
    const flags = ["--mode", "hard", "--plain", "--server", server.url];
    const terminal = openTerminal(["play", "tinselmoth", ...flags], { home });
    terminal.type("undo\r", "hint\r");
    await expect.poll(terminal.output).toMatch(/game has no undo\.[\s\S]*game has no hints\./);
    const moves = [..."123456789", "take:clue"];
    const lastLine = () => terminal.text().trimEnd().split("\n").at(-1);
    const prompts = () => terminal.output().split(/Your (?:move|name)/).length;
    await expect.poll(prompts).toBe(4);
    for (let n = 0; !lastLine().includes("Your name"); n++) {
      const before = prompts();
      terminal.type(moves[n % moves.length], KEYS.enter);
      await expect
        .poll(() => prompts() > before && /: ?$/.test(lastLine()), { interval: 5 })
        .toBe(true);
    }
    terminal.type(typed, KEYS.enter);
    await terminal.exited;
    return terminal.output();
  }
  expect(await playOut("Cy")).toContain("You are number 1 of all time.");
  expect(await playOut("")).toContain("Enter for Cy");
  const { entries } = await server.api("leaderboard/tinselmoth/hard");
  expect(entries.map(({ name }) => name)).toEqual(["Cy", "Cy"]);
});

test("a program plays by --json and stores nothing; mistakes get one sentence", async () => {
  const [server, home] = [await serve(), dataFolder()];
  const play = ["play", "bubbles", "--server", server.url];
  const run = startGridcade([...play, "--json"], {
    input: "d4\nd4\n",
    env: { GRIDCADE_HOME: home },
  });
  const { stdout, stderr } = await run.ended;
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).turn),
  ).toEqual([0, 1]);
  expect(stderr).toMatch(/^d4 already holds a (bubble|blocker)\.\n$/);
  expect(readdirSync(home)).toEqual([]);

  await server.kill();
  for (const [args, status, sentence] of [
    [play, 1, `No gridcade server answers at ${server.url}`],
    [[...play, "--seed", "a"], 2, "--server takes no --seed"],
    [["play", "bubbles", "--server", "not an address"], 1, "--server takes an address"],
    [["--server", server.url, "play", "bubbles"], 2, "Put --server last"],
  ] as const) {
    expect(await gridcade([...args])).toEqual({
      status,
      stdout: "",
      stderr: expect.stringContaining(sentence),
    });
  }
});

test("a server that misses the first request is asked again, and a proxy's refusal is told", async () => {
  const server = await serve();
  let requests = 0;
  const proxy = createServer(async (request, response) => {
    if (requests++ === 0) return request.destroy();
    if (request.url.endsWith("/moves")) return response.writeHead(403).end("<h1>Forbidden</h1>");
    const body = request.method === "POST" ? { game: "bubbles", mode: "classic" } : undefined;
    response.end(JSON.stringify(await server.api(request.url.slice("/api/".length), body)));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  const play = ["play", "bubbles", "--server", `http://127.0.0.1:${proxy.address().port}`];
  expect((await gridcade(play, "d4")).stderr).toContain("refused this (HTTP 403)");
  const terminal = openTerminal(play);
  await terminal.sees("classic  Ranked");
  place(terminal, ["d4"]);
  await terminal.sees("refused this (HTTP 403)");
});

test("with --name, a piped game and a program's reach the leaderboard", async () => {
  const server = await serve();
  const play = ["play", "tinselmoth", "--server", server.url, "--name"];
  const moves = "1\n2\n3\ntake:clue\n".repeat(10);
  expect((await gridcade([...play, "Ann"], moves)).stdout).toContain("You are number 1 ");
  const { stdout, stderr } = await gridcade([...play, "Bot", "--json"], moves);
  expect(JSON.parse(stdout.trim().split("\n").at(-1)).over).toBe(true);
  expect(stderr).toMatch(/You are number [12] of all time.\n$/);
  expect(await gridcade([...play, "x".repeat(21)], moves)).toMatchObject({ status: 1, stdout: "" });
  const { entries } = await server.api("leaderboard/tinselmoth/easy");
  expect(entries.map(({ name }) => name).sort()).toEqual(["Ann", "Bot"]);
});
