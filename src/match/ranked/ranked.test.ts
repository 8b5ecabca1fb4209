import { describe, expect, test } from "vitest";
import { device, localMatch, playOn } from "../../../tests/support/arcade.ts";
import { lose, pretendServer } from "../../../tests/support/pretend-server.ts";
import { ValueError } from "../../engine/errors.ts";
import { isRankable } from "../request.ts";

const BUBBLES = { game: "bubbles", isRanked: true };
const SEASONS = { game: "drystone", isRanked: true };

async function seated(request = BUBBLES) {
  const server = pretendServer();
  const player = device(undefined, server);
  const arcade = await player.start();
  const flow = await arcade.open(request);
  const mend = () => Object.assign(server, { before: () => undefined, after: (answer) => answer });
  return { server, player, arcade, flow, match: flow.match, mend };
}

async function named(ending, name) {
  ending.askForName();
  ending.type(name);
  await ending.giveName();
}

describe("a move", () => {
  test("whose answer is lost is sent again, and played and shown once", async () => {
    const { server, flow, match } = await seated();
    const [changes, troubles] = [[], []];
    match.watch((_, change) => changes.push(change));
    flow.watch(() => troubles.push(flow.trouble));
    let losses = 3;
    server.after = (answer) => (losses-- > 0 ? lose() : answer);
    expect(await match.send("d4")).toBeNull();
    expect([match.view.turn, changes]).toEqual([1, ["move"]]);
    expect([...new Set(troubles)]).toEqual([expect.stringContaining("does not answer"), null]);
    expect(flow.trouble).toBeNull();
  });

  test("stops waiting once the player leaves, who later goes on with the same game", async () => {
    const { server, arcade, flow, match, mend } = await seated();
    await match.send("a1");
    server.after = lose;
    const sending = match.send("d4");
    await expect.poll(() => flow.trouble).not.toBeNull();
    expect(await match.send("e5")).toContain("does not answer");
    flow.close();
    expect([flow.trouble, await sending]).toEqual([null, "The server does not answer."]);
    mend();
    expect(await arcade.unfinished()).toMatchObject([{ request: BUBBLES, view: null }]);
    const again = await arcade.open(BUBBLES);
    expect([again.arrival.isResumed, again.match.view.turn]).toEqual([true, 2]);
  });

  test("is refused after another tab's, and the match catches up", async () => {
    const { player, match: first } = await seated();
    const { match: second } = await (await player.start()).open(BUBBLES);
    const changes = [];
    second.watch((_, change) => changes.push(change));
    await first.send("d4");
    expect(await second.send("a1")).toBe("Too late.");
    expect([second.view, changes]).toEqual([first.view, ["jump"]]);
    expect(await second.send(second.moves[0])).toBeNull();
  });

  test("that a proxy forbids is told, and not sent for ever", async () => {
    const { server, match } = await seated();
    server.before = () => [403, "<html>Forbidden</html>"];
    expect(await match.send("d4")).toContain("HTTP 403");
  });

  test("may bring a view with letters of any language", async () => {
    const { server, match } = await seated();
    const events = [{ type: "cheer", by: 'Zoë "雪" \\' }];
    server.after = ([status, game]) => [status, { ...game, view: { ...game.view, events } }];
    expect([await match.send("d4"), match.view.events]).toEqual([null, events]);
  });
});

describe("a stranger's server", () => {
  const withView = (fields) => (game) => ({ ...game, view: { ...game.view, ...fields } });

  test.each([
    ["a log-in page", () => "<html>"],
    ["half an answer", (game) => ({ id: game.id })],
    ["a replay that is none", (game) => ({ ...game, replay: 7 })],
    ["an escape code in a move", (game) => ({ ...game, moves: ["\x1b[2J"] })],
    ["one in an event", withView({ events: [{ type: "\x9b2J" }] })],
    ["a view without a board", withView({ board: undefined })],
    ["a board that is none", withView({ board: ["?"] })],
    ["a figure as a text", withView({ multiplier: "2" })],
    ["another game's mode", withView({ mode: "hard" })],
  ])("%s is not taken for a game", async (_, spoil) => {
    const { server, arcade } = await seated();
    server.after = ([status, game]) => [status, spoil(game)];
    await expect(arcade.open(BUBBLES)).rejects.toThrow(
      new ValueError("What answers there is not a gridcade server."),
    );
  });

  test.each([404, 405])("a static host's %i is not blamed on a proxy", async (status) => {
    const { server, arcade } = await seated();
    server.after = () => [status, "Not here"];
    await expect(arcade.open(BUBBLES)).rejects.toThrow("not a gridcade server");
  });

  test("has its escape codes spelled out in a refusal, and refused in a name", async () => {
    const { server, arcade } = await seated();
    server.before = () => [400, { error: "\x1b[2JNo." }];
    await expect(arcade.open(BUBBLES)).rejects.toThrow("\\u{1b}[2JNo.");
    const boardWith = (name) => {
      const entry = { rank: 1, score: 1, replayId: "a".repeat(32), name, enteredAt: 0 };
      server.before = () => [200, { entries: [entry] }];
      return server
        .client()
        .board("bubbles", "classic", { period: "all", per: "name", offset: 0, limit: 1 });
    };
    expect((await boardWith("Ann")).entries).toHaveLength(1);
    await expect(boardWith("\x1b[2J")).rejects.toThrow("not a gridcade server");
  });
});

describe("a game against the clock", () => {
  test("keeps its seed only once it is begun", async () => {
    const { arcade } = await seated(SEASONS);
    const { match } = await arcade.open(SEASONS);
    await match.send("hard");
    const resumed = await arcade.open(SEASONS);
    expect([match.replay.seed, resumed.match.replay.seed]).toEqual(["secret 2", "secret 2"]);
  });

  test("counts down the pause that it has left", async () => {
    const { player, flow, match } = await seated({ ...SEASONS, options: { mode: "daylight" } });
    await match.send("wait:120");
    player.time += 14_000;
    expect(flow.pauseLeft).toBe(17);
    player.time += 60_000;
    expect(flow.pauseLeft).toBe(0);
  });

  test("waits for a server that is away, and is handed in after a reload", async () => {
    const { server, player, arcade, flow, mend } = await seated(SEASONS);
    server.before = lose;
    const ending = await playOn(flow).ended();
    await named(ending, "Ann");
    await ending.sent(20);
    expect([flow.phase, server.board.size]).toEqual(["waiting", 0]);
    expect(await arcade.close()).toEqual([ending]);
    await ending.sent(1);
    mend();
    const [later] = await (await player.start()).settle();
    await later.sent(1);
    expect([later.phase, [...server.board.values()]]).toEqual(["done", ["Ann"]]);
    expect(later.result).toMatchObject({ name: "Ann", finishedAt: ending.result.finishedAt });
  });

  test("that the server refuses stays local, and asks for no name", async () => {
    const { server, flow } = await seated(SEASONS);
    server.before = () => [400, { error: "Too quick." }];
    const ending = await playOn(flow).ended();
    await ending.sent(1);
    expect([flow.phase, ending.result.ranked.refusal]).toEqual(["done", "Too quick."]);
  });

  test("that version 1.0 handed in is asked for its name, and recorded once", async () => {
    const server = pretendServer();
    const player = device(undefined, server);
    const { replay } = playOn(localMatch("drystone", "old"));
    const [id, own] = ["b".repeat(32), "c".repeat(32)];
    server.games.set(id, { id, game: "drystone", mode: "seasons", seed: "old", replay });
    const times = { startedAt: 5, finishedAt: 9, name: null, daily: null, practice: null };
    const result = {
      id: own,
      game: "drystone",
      mode: "seasons",
      score: replay.score,
      figure: replay.score,
      ...times,
    };
    await (await player.start()).records.put(result, replay);
    const tickets = [{ server: "http://server/", game: "drystone", mode: "seasons", id }];
    const text = JSON.stringify({ format: "gridcade-tickets", version: 1, tickets });
    await player.store.write([{ shelf: "notes", key: "tickets", text }]);

    const arcade = await player.start();
    const ending = await (await arcade.open(SEASONS)).ended();
    expect(ending.phase).toBe("naming");
    await named(ending, "Ann");
    await ending.sent(1);
    expect([server.board.get(id), await arcade.unfinished()]).toEqual(["Ann", []]);
    expect(await arcade.records.results()).toMatchObject([{ ...result, name: "Ann" }]);
  });
});

describe("the name on the board", () => {
  test("agrees with the card, after a lost answer and a correction", async () => {
    const { server, flow, mend } = await seated(SEASONS);
    const ending = await playOn(flow).ended();
    await ending.sent(1);
    server.after = lose;
    await named(ending, "Bne");
    await ending.sent(2);
    expect([...server.board.values()]).toEqual(["Bne"]);
    await named(ending, "Ben");
    mend();
    await ending.sent(2);
    expect([flow.phase, ending.result.name, ...server.board.values()]).toEqual([
      "done",
      "Ben",
      "Ben",
    ]);
  });

  test("is asked for again if the server cannot take it", async () => {
    const { server, flow } = await seated(SEASONS);
    const ending = await playOn(flow).ended();
    server.before = (path) =>
      path[2] === "score" ? [400, { error: "Plain letters." }] : undefined;
    await named(ending, "Łucja");
    await ending.sent(1);
    expect([flow.phase, ending.nameRefusal]).toEqual(["naming", "Plain letters."]);
  });
});

test.each([
  [{ options: { mode: "race" } }, true],
  [{ options: { mode: "calm" } }, false],
  [{ options: { level: 5 } }, false],
  [{ seed: "mine" }, false],
  [{ daily: "2026-12-25" }, false],
])("whether %j can be ranked", (request, expected) => {
  expect(isRankable({ ...SEASONS, ...request })).toBe(expected);
});
