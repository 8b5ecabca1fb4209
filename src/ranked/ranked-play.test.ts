import { expect, test } from "vitest";
import { device, playOn } from "../../tests/support/arcade.ts";
import { ValueError } from "../engine/errors.ts";
import { bubblesEntry } from "../games/bubbles/entry.ts";
import { Client } from "./client.ts";
import { isRankable, RankedPlay } from "./ranked-play.ts";

const bubbles = bubblesEntry.game;
const BUBBLES = { game: "bubbles" };
const SEASONS = { game: "drystone" };

/** One game of Bubbles, and a seed for each of Drystone. `spoil` stands for the way back from it. */
function pretendServer() {
  const self = { played: [], seeds: 0, spoil: (answer) => answer, answer };
  function served() {
    const state = self.played.reduce((at, move) => bubbles.play(at, move), bubbles.start("secret"));
    const position = { view: bubbles.view(state), moves: bubbles.moves(state) };
    const turn = self.played.length;
    return { id: "a".repeat(32), game: "bubbles", mode: "classic", rules: 1, turn, ...position };
  }
  function seeded() {
    const id = String(self.seeds).padStart(32, "0");
    return { id, game: "drystone", mode: "seasons", rules: 1, seed: `seed ${self.seeds}` };
  }
  function answer({ game, turn, move }) {
    if (game === "drystone") self.seeds++;
    if (self.seeds > 0) return [200, seeded()];
    if (turn === self.played.length) self.played.push(move);
    return move && self.played[turn] !== move ? [409, { error: "Too late." }] : [200, served()];
  }
  return self;
}

async function tab(server, player = device()) {
  const waits = [];
  const client = new Client({
    url: "http://server/",
    sleep: () => new Promise((resolve) => setTimeout(resolve)),
    async fetch(_url, { body = "{}" }) {
      const [status, data] = server.spoil(server.answer(JSON.parse(body)));
      return { status, text: async () => (typeof data === "string" ? data : JSON.stringify(data)) };
    },
  });
  const ranked = new RankedPlay(client, await player.start(), (sentence) => waits.push(sentence));
  return { ranked, waits };
}

function lose(): never {
  throw new Error("The line is down.");
}

test("a move whose answer is lost is sent again, and played and shown once", async () => {
  const server = pretendServer();
  const { ranked, waits } = await tab(server);
  const match = await ranked.open(BUBBLES);
  const changes = [];
  match.watch((_, change) => changes.push(change));
  let losses = 3;
  server.spoil = (answer) => (losses-- > 0 ? lose() : answer);
  expect(await match.send("d4")).toBeNull();
  expect([server.played, changes]).toEqual([["d4"], ["move"]]);
  expect(waits).toEqual([expect.stringContaining("does not answer"), null]);
});

test("a player who leaves stops waiting at once, and later goes on with the same game", async () => {
  const server = pretendServer();
  const { ranked, waits } = await tab(server);
  const match = await ranked.open(BUBBLES);
  server.spoil = lose;
  const sending = match.send("d4");
  await expect.poll(() => waits).toHaveLength(1);
  expect(await match.send("e5")).toContain("does not answer");
  ranked.leave(match);
  expect(waits.at(-1)).toBeNull();
  expect(await sending).toBe("The server does not answer.");

  server.spoil = (answer) => answer;
  const again = await ranked.open(BUBBLES);
  expect([ranked.isResumed(again), again.view.turn, waits.length]).toEqual([true, 1, 2]);
});

test("after another tab's move, a move is refused and the match catches up", async () => {
  const [server, player] = [pretendServer(), device()];
  const first = await (await tab(server, player)).ranked.open(BUBBLES);
  const second = await (await tab(server, player)).ranked.open(BUBBLES);
  const changes = [];
  second.watch((_, change) => changes.push(change));
  await first.send("d4");
  expect(await second.send("a1")).toBe("Too late.");
  expect([second.view, changes]).toEqual([first.view, ["jump"]]);
  expect(await second.send(second.moves[0])).toBeNull();
});

test.each([{ board: undefined }, { board: ["?"] }, { multiplier: "2" }, { mode: "hard" }])(
  "a view with %o is refused, and never reaches a screen",
  async (fields) => {
    const server = pretendServer();
    server.spoil = ([status, game]) => [status, { ...game, view: { ...game.view, ...fields } }];
    const { ranked } = await tab(server);
    await expect(ranked.open(BUBBLES)).rejects.toThrow("not a gridcade server");
  },
);

test.each([
  ["a log-in page", () => [200, "<html>"]],
  ["half an answer", ([, game]) => [200, { id: game.id }]],
  ["a replay that is none", ([, game]) => [200, { ...game, replay: 7 }]],
  ["an escape code in a move", ([, game]) => [200, { ...game, moves: ["\x1b[2J"] }]],
  ["one in a view", ([, game]) => [200, { ...game, view: { ...game.view, board: ["\x9b2J"] } }]],
])("%s is not taken for a game", async (_, spoil) => {
  const { ranked } = await tab({ ...pretendServer(), spoil });
  await expect(ranked.open(BUBBLES)).rejects.toThrow(
    new ValueError("What answers there is not a gridcade server."),
  );
});

test("escape codes in a refusal are spelled out, and a board with one in a name is refused", async () => {
  const server = pretendServer();
  const { ranked } = await tab(server);
  server.spoil = () => [400, { error: "\x1b[2JNo." }];
  await expect(ranked.open(BUBBLES)).rejects.toThrow("\\u{1b}[2JNo.");

  const boardWith = (name) => {
    const entry = { rank: 1, score: 1, replayId: "a".repeat(32), name, enteredAt: 0 };
    server.spoil = () => [200, { entries: [entry] }];
    return ranked.client.board("bubbles", "classic", "all", 0, 1);
  };
  expect((await boardWith("Ann")).entries).toHaveLength(1);
  await expect(boardWith("\x1b[2J")).rejects.toThrow("not a gridcade server");
});

test("a game against the clock keeps its seed only once it is begun", async () => {
  const { ranked } = await tab(pretendServer());
  await ranked.open(SEASONS);
  const match = await ranked.open(SEASONS);
  await match.send("hard");
  const resumed = await ranked.open(SEASONS);
  expect([match.replay.seed, resumed.replay.seed]).toEqual(["seed 2", "seed 2"]);
  expect([ranked.isResumed(match), ranked.isResumed(resumed)]).toEqual([false, true]);
});

test("a replay that the server never heard of can be handed in again, but a refusal stands", async () => {
  const server = pretendServer();
  const { ranked } = await tab(server);
  const unheard = await ranked.open(SEASONS);
  server.spoil = lose;
  expect(await ranked.obstacle(playOn(unheard))).toContain("It stays a local game.");
  expect(ranked.isUnheard(unheard)).toBe(true);
  server.spoil = (answer) => answer;
  ranked.handInAgain(unheard);
  expect(await ranked.obstacle(unheard)).toBeNull();

  const refused = await ranked.open({ ...SEASONS, isNew: true });
  server.spoil = () => [400, { error: "Too quick." }];
  await expect(ranked.enter(playOn(refused), "Ann")).rejects.toThrow("Too quick. It stays");
  expect(ranked.isUnheard(refused)).toBe(false);
});

test.each([
  [{ options: { mode: "race" } }, true],
  [{ options: { mode: "calm" } }, false],
  [{ options: { level: 5 } }, false],
  [{ seed: "mine" }, false],
  [{ daily: "2026-12-25" }, false],
  [{ save: "local" }, false],
])("whether %j can be ranked", (request, expected) => {
  expect(isRankable({ ...SEASONS, ...request })).toBe(expected);
});
