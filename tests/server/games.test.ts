import { describe, expect } from "vitest";
import { verify } from "../../src/match/verify.ts";
import { age, ENGINES, refusal, serve } from "../support/http-api.ts";

const DAY = 86_400;
const NO_ID = "0".repeat(32);

describe.each(ENGINES)("on %s", (_, test) => {
  test("a game keeps its seed until it is over, and its score follows from its moves", async ({
    server,
    database,
  }) => {
    expect(await server.ask("health")).toEqual({ status: 200, body: { ok: true } });
    for (const [game, mode] of [
      ["bubbles", "foresight"],
      ["tinselmoth", "easy"],
      ["one-over-two", "endless"],
    ]) {
      let { status, body } = await server.post("games", { game, mode });
      expect(status).toBe(201);
      expect(body).toMatchObject({ rules: 1, turn: 0, view: { mode, over: false } });
      const { id } = body;
      const rows = database.selectFrom("games").select("seed").where("id", "=", id);
      const { seed } = await rows.executeTakeFirstOrThrow();
      while (!body.view.over) {
        expect(JSON.stringify(body)).not.toContain(seed);
        expect(await server.ask(`games/${id}`)).toEqual({ status: 200, body });
        body = (await server.move(body)).body;
      }
      expect(body.replay).toMatchObject({ seed, moves: { length: body.turn } });
      expect(await verify(body.replay)).toEqual(body.view);
      expect((await server.ask(`games/${id}`)).body).toEqual(body);

      const { score } = body.view;
      const entered = await server.post(`games/${id}/score`, { name: "A", score: 999_999 });
      const { replayId } = entered.body;
      expect(entered).toEqual({ status: 201, body: { rank: 1, score, replayId } });
      expect(replayId).not.toBe(id);
      expect(await server.post(`games/${id}/score`, { name: "B" })).toEqual(entered);
      expect(await server.board(`${game}/${mode}`)).toMatchObject([{ ...entered.body, name: "A" }]);
      expect(await server.ask(`replays/${replayId}`)).toEqual({ status: 200, body: body.replay });
    }
  });

  test("a game that reaches the limit of a replay ends there, and counts", async ({
    server,
    database,
  }) => {
    const { id } = await server.begin("one-over-two", "endless");
    await database.updateTable("games").set({ turn: 999_999 }).where("id", "=", id).execute();
    const { body } = await server.move((await server.ask(`games/${id}`)).body);
    expect(body).toMatchObject({ turn: 1_000_000, view: { over: true, score: 1 }, moves: [] });
    expect(await server.move(body, "toss")).toEqual(refusal(409, /over/));
    expect((await server.post(`games/${id}/score`, { name: "A" })).body.score).toBe(1);
  });

  test("a process catches up with the moves that another has played", async ({
    server,
    database,
  }) => {
    const { body } = await server.move(await server.begin("one-over-two", "endless"), "toss");
    const played = { turn: 2, moves: "toss toss" };
    await database.updateTable("games").set(played).where("id", "=", body.id).execute();
    const { view } = (await server.ask(`games/${body.id}`)).body;
    expect(view).toMatchObject({ tosses: 1, stone: body.view.queue[0] });
  });

  test("a puzzle is not ranked", async ({ server }) => {
    expect(await server.post("games", { game: "mend" })).toEqual(
      refusal(400, /Mend the Wall is not ranked/),
    );
  });

  test("a move sent twice is played once, and one out of turn gets 409", async ({ server }) => {
    const game = await server.begin();
    const played = await server.move(game);
    expect(played).toMatchObject({ status: 200, body: { turn: 1 } });
    expect(await server.move(game)).toEqual(played);
    expect(await server.move(game, game.moves[1])).toEqual(refusal(409, /another move/));
    expect(await server.move({ ...game, turn: 2 })).toEqual(refusal(409, /has not come yet/));
    const early = await server.post(`games/${game.id}/score`, { name: "A" });
    expect(early).toEqual(refusal(409, /not over/));
    const legal = played.body.moves[0];
    for (const move of ["", "z9", "\0", "\ud800", ` ${legal}`, `${legal} ${legal}`])
      expect(await server.move(played.body, move), move).toEqual(refusal(400, /\w/));
    expect(await server.ask(`games/${game.id}`)).toEqual(played);
    expect(await server.move(await server.finish(played.body), "a1")).toEqual(refusal(409, /over/));
  });

  test("a wrong request gets a sentence that names the cause", async ({ server }) => {
    const [{ id }, wall] = [await server.begin(), await server.begin("drystone", "race")];
    const posts = [
      ["games", null, 400, /JSON object/],
      ["games", {}, 400, /"game" is missing/],
      ["games", { game: 7 }, 400, /"game" must be a text/],
      ["games", { game: "constructor" }, 400, /constructor/],
      ["games", { game: "bubbles", mode: "\0" }, 400, /mode/],
      ["games", { game: "drystone", mode: "calm" }, 400, /not ranked/],
      [`games/${id}/moves`, { turn: -1, move: "a1" }, 400, /"turn"/],
      [`games/${id}/moves`, { turn: 0.5, move: "a1" }, 400, /"turn"/],
      [`games/${id}/moves`, { turn: 0 }, 400, /"move" is missing/],
      [`games/${id}/score`, {}, 400, /"name" is missing/],
      [`games/${id}/replay`, { replay: {} }, 400, /move by move/],
      [`games/${wall.id}/moves`, { turn: 0, move: "hard" }, 400, /Hand in its replay/],
      [`games/${wall.id}/replay`, {}, 400, /"replay" is missing/],
      [`games/${wall.id}/replay`, { replay: 7 }, 400, /replay/],
      [`games/${wall.id}/score`, { name: "A" }, 409, /not over/],
      [`games/${NO_ID}/moves`, { turn: 0, move: "a1" }, 404, /no such game/],
      [`games/${NO_ID}/score`, { name: "A" }, 404, /no such game/],
      [`games/${NO_ID}/replay`, { replay: {} }, 404, /no such game/],
      ["health", {}, 404, /nothing at this address/],
    ] as const;
    for (const [path, body, status, sentence] of posts)
      expect.soft(await server.post(path, body), path).toEqual(refusal(status, sentence));
    const gets = [
      ["games/%00", 404, /no such game/],
      ["replays/%00", 404, /no such replay/],
      [`replays/${id}`, 404, /no such replay/],
      ["leaderboard/chess/classic", 404, /chess/],
      ["leaderboard/bubbles/%00", 404, /mode/],
      ["leaderboard/drystone/calm", 404, /not ranked/],
      ["leaderboard/bubbles/classic?limit=101", 400, /"limit".* 1 to 100/],
      ["leaderboard/bubbles/classic?offset=-1", 400, /"offset"/],
      ["leaderboard/bubbles/classic?period=year", 400, /"period"/],
      ["nowhere", 404, /nothing at this address/],
    ] as const;
    for (const [path, status, sentence] of gets)
      expect.soft(await server.ask(path), path).toEqual(refusal(status, sentence));
    for (const body of ["", "{", new Uint8Array([0xff, 0])])
      expect(await server.ask("games", { method: "POST", body })).toEqual(refusal(400, /JSON/));
    expect(server.output.stderr).toBe("");
  });

  test("a game left for a week expires, and an entry outlives its game", async ({
    server,
    database,
    place,
  }) => {
    const [left, recent] = [await server.begin(), await server.begin()];
    const entered = await server.finish(await server.begin());
    const { replayId } = (await server.post(`games/${entered.id}/score`, { name: "A" })).body;
    const unnamed = { id: NO_ID, text: "{}" };
    await database.insertInto("replays").values(unnamed).execute();
    await database
      .updateTable("games")
      .set({ replay_id: NO_ID })
      .where("id", "=", left.id)
      .execute();
    await age(database, left.id, 7.1 * DAY);
    await age(database, entered.id, 7.1 * DAY);
    await age(database, recent.id, 6.9 * DAY);
    expect(await server.move(left)).toEqual(refusal(404, /expires/));

    const restarted = await serve(place);
    expect(await database.selectFrom("games").select("id").execute()).toEqual([{ id: recent.id }]);
    expect(await database.selectFrom("replays").select("id").execute()).toEqual([{ id: replayId }]);
    expect(await restarted.board("bubbles/classic")).toMatchObject([{ replayId }]);
    expect((await restarted.move(recent)).status).toBe(200);
  });
});
