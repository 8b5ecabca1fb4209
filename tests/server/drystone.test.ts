import { describe, expect } from "vitest";
import { PAUSE_LIMIT } from "../../src/match/ranked/answers.ts";
import { seeded, wall } from "../support/handed-in.ts";
import { age, ENGINES, refusal } from "../support/http-api.ts";

const games = {
  seasons: await wall("seasons"),
  daylight: await wall("daylight"),
  race: await wall("race", { goodStones: 500 }),
  repair: await wall("repair", { goodStones: 500 }),
};

describe.each(ENGINES)("on %s", (_, test) => {
  test("a replay comes with the name or before it, and the quicker race leads", async ({
    server,
    database,
  }) => {
    const started = await server.post("games", { game: "drystone", mode: "race" });
    expect(started).toMatchObject({ status: 201, body: { rules: 1, seed: expect.any(String) } });
    expect(await server.ask(`games/${started.body.id}`)).toEqual({ ...started, status: 200 });

    const slow = await wall("race", { goodStones: 500, framesAStone: 9 });
    const first = await seeded(server, database, "race", slow.seconds);
    const send = () => server.post(`${first}/score`, { name: "Slow", replay: slow.replay });
    const [entered, twice] = await Promise.all([send(), send()]);
    expect(entered).toMatchObject({ status: 201, body: { rank: 1, ...slow.figures } });
    expect(twice).toEqual(entered);

    const { replay, figures, seconds } = games.race;
    const second = await seeded(server, database, "race", seconds);
    expect((await server.post(`${second}/replay`, { replay })).status).toBe(200);
    // Neither a slow typist nor a late retry loses the game, and the first replay stands.
    await age(database, second.split("/")[1], 600);
    expect((await server.post(`${second}/replay`, { replay: slow.replay })).status).toBe(200);
    const { body } = await server.post(`${second}/score`, { name: "Quick" });
    expect((await server.ask(second)).body.replay).toEqual(replay);
    expect((await server.ask(`replays/${body.replayId}`)).body).toEqual(replay);
    expect(await server.board("drystone/race")).toMatchObject([
      { rank: 1, name: "Quick", ...figures },
      { rank: 2, name: "Slow", ...slow.figures },
    ]);
  });

  test.for([
    ["games", "replay", "score"],
    ["replays", "score", "replay"],
  ])(
    "while the table of %s is away, a replay sent to /%s keeps its time for /%s",
    async ([table, first, then], { server, database }) => {
      const { replay, seconds } = games.daylight;
      const other = (await wall("daylight", { opening: ["left", "right"] })).replay;
      const [game, twin] = [
        await seeded(server, database, "daylight", seconds),
        await seeded(server, database, "daylight", seconds),
      ];
      await database.schema.alterTable(table).renameTo("away").execute();
      expect((await server.post(`${game}/${first}`, { name: "A", replay })).status).toBe(503);
      await database.schema.alterTable("away").renameTo(table).execute();
      // From this moment on, a replay is late.
      const started_at = Math.floor(Date.now() - (seconds + PAUSE_LIMIT) * 1000);
      await database.updateTable("games").set({ started_at }).execute();

      const send = (to: string, replay) => server.post(`${to}/${then}`, { replay, name: "B" });
      expect(await send(game, other)).toEqual(refusal(400, /seconds later/));
      expect(await send(twin, replay)).toEqual(refusal(400, /seconds later/));
      expect((await send(game, replay)).status).toBe(then === "score" ? 201 : 200);
    },
  );

  test("a server clock that has gone back is named as the cause", async ({ server, database }) => {
    const game = await seeded(server, database, "seasons", -3600);
    const answer = await server.post(`${game}/score`, { name: "A", replay: games.seasons.replay });
    expect(answer).toEqual(refusal(400, /^The server's clock has gone back/));
  });

  test("a replay that was not played as given is refused, and the true one still counts", async ({
    server,
    database,
  }) => {
    const game = await seeded(server, database, "seasons", 20);
    const { replay } = games.seasons;
    const other = async (style) => (await wall("seasons", style)).replay;
    const shuffles = (count: number) => Array(count).fill("left");
    const refused = [
      [{ ...replay, seed: "b" }, 400, /seed that the server gave/],
      [{ ...replay, rules: 2 }, 400, /rules/],
      [{ ...replay, game: "bubbles", options: {} }, 400, /not of the game/],
      [games.daylight.replay, 400, /mode/],
      [await other({ options: { queue: "PPPP" } }), 400, /options/],
      [await other({ options: { level: 9 } }), 400, /options/],
      [{ ...replay, score: replay.score + 1 }, 400, /states a score/],
      [{ ...replay, moves: ["wait:3601"] }, 400, /illegal/],
      [{ ...replay, moves: [], score: 0 }, 409, /not over/],
      [{ ...replay, moves: Array(1_000_001).fill("cw") }, 400, /1,000,000 moves/],
      [await other({ opening: shuffles(100) }), 400, /100 moves in one frame/],
      [await other({ goodStones: 20, framesAStone: 3 }), 400, /15 stones in one second/],
      [await other({ framesAStone: 3600 }), 400, /claims .* seconds, but only/],
    ] as const;
    for (const [replay, status, sentence] of refused) {
      const answer = await server.post(`${game}/score`, { name: "A", replay });
      expect.soft(answer).toEqual(refusal(status, sentence));
    }
    expect(await server.board("drystone/seasons")).toEqual([]);
    const atTheLimit = await other({ opening: shuffles(99) });
    expect((await server.post(`${game}/score`, { name: "A", replay: atTheLimit })).status).toBe(
      201,
    );
  });

  test("a timed game counts only if it is on time and reaches its goal", async ({
    server,
    database,
  }) => {
    const handIn = async (mode: string, { replay, seconds }, secondsLate: number) => {
      const game = await seeded(server, database, mode, seconds + secondsLate);
      return server.post(`${game}/replay`, { replay });
    };
    for (const mode of ["race", "repair", "daylight"]) {
      expect(await handIn(mode, games[mode], 31), mode).toEqual(refusal(400, /seconds later/));
      expect((await handIn(mode, games[mode], 20)).status, mode).toBe(200);
    }
    expect((await handIn("seasons", games.seasons, 3600)).status).toBe(200);
    for (const mode of ["race", "repair"])
      expect(await handIn(mode, await wall(mode), 0), mode).toEqual(refusal(409, /goal/));
  });
});
