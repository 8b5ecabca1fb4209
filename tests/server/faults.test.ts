import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { describe, expect } from "vitest";
import { ENGINES, refusal, type Server, serve } from "../support/http-api.ts";

const PLAYERS = 8;
const MOST_GAMES_EACH = 10;

/** Plays until the server is gone, and notes all that it acknowledged. */
async function playUntilGone(server: Server, turns: Map<string, number>, entries: string[]) {
  try {
    for (let games = 0; games < MOST_GAMES_EACH; games++) {
      let game = await server.begin("tinselmoth", "easy");
      while (!game.view.over) {
        game = (await server.move(game)).body;
        turns.set(game.id, game.turn);
      }
      entries.push((await server.post(`games/${game.id}/score`, { name: "A" })).body.replayId);
      if (entries.length === PLAYERS) server.child.kill("SIGKILL");
    }
  } catch (error) {
    if (!server.child.killed) throw error;
  }
}

describe.each(ENGINES)("on %s", (engine, test) => {
  test("kill -9 under load loses no acknowledged move or score", async ({ server, place }) => {
    const [turns, entries] = [new Map(), []];
    await Promise.all(Array.from({ length: PLAYERS }, () => playUntilGone(server, turns, entries)));
    await server.ended;
    expect(server.child.signalCode).toBe("SIGKILL");

    const next = await serve(place);
    for (const [id, turn] of turns)
      expect((await next.ask(`games/${id}`)).body.turn).toBeOneOf([turn, turn + 1]);
    const board = await next.board("tinselmoth/easy?limit=100");
    expect(board.map(({ replayId }) => replayId)).toEqual(expect.arrayContaining(entries));
    for (const id of entries) expect((await next.ask(`replays/${id}`)).status).toBe(200);
  });

  test("two processes start on one new database, and accept one move for each turn", async ({
    place,
  }) => {
    const servers = await Promise.all([serve(place), serve(place)]);
    let game = await servers[0].begin();
    const accepted = [];
    while (!game.view.over) {
      const rivals = [game.moves[0], game.moves.at(-1)];
      const answers = await Promise.all(servers.map((server, n) => server.move(game, rivals[n])));
      const statuses = answers.map(({ status }) => status);
      expect(statuses.toSorted()).toEqual(rivals[0] === rivals[1] ? [200, 200] : [200, 409]);
      accepted.push(rivals[statuses.indexOf(200)]);
      game = answers[statuses.indexOf(200)].body;
    }
    expect((await servers[1].ask(`games/${game.id}`)).body.replay.moves).toEqual(accepted);
    const enter = (server: Server) => server.post(`games/${game.id}/score`, { name: "A" });
    const [first, second] = await Promise.all(servers.map(enter));
    expect(first.status).toBe(201);
    expect(second).toEqual(first);
    expect(await servers[1].board("bubbles/classic")).toHaveLength(1);
  });

  test.skipIf(process.platform === "win32")(
    "SIGTERM finishes a request in flight, and waits for no silent connection",
    async ({ server }) => {
      const { id, moves } = await server.begin();
      // Browsers open connections in case they are needed.
      const silent = connect(Number(new URL(server.url).port), "127.0.0.1");
      await once(silent, "connect");
      const headers = { Expect: "100-continue" };
      const inFlight = request(`${server.url}api/games/${id}/moves`, { method: "POST", headers });
      await once(inFlight, "continue");
      server.child.kill("SIGTERM");
      await once(silent, "close");
      await expect(server.ask("health")).rejects.toThrow();

      inFlight.end(JSON.stringify({ turn: 0, move: moves[0] }));
      const [response] = await once(inFlight, "response");
      expect(await json(response)).toMatchObject({ turn: 1 });
      expect(await server.ended).toMatchObject({ status: 0, stderr: "" });
    },
  );

  if (engine === "PostgreSQL")
    test("while the database restarts, requests get 503, and then play goes on", async ({
      server,
      postgres,
    }) => {
      const game = await server.begin();
      await postgres.stop();
      try {
        const away = refusal(503, /^The leaderboard is out of reach[\w .]+$/);
        expect(await server.move(game)).toEqual(away);
        expect(await server.ask("health")).toEqual(away);
        expect((await fetch(`${server.url}api/health`)).headers.get("retry-after")).toBe("2");
        expect((await fetch(server.url)).status).toBe(200);
      } finally {
        await postgres.start();
      }
      expect(await server.move(game)).toMatchObject({ status: 200, body: { turn: 1 } });
    });
});
