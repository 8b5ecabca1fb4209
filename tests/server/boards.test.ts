import { describe, expect } from "vitest";
import { fillBests } from "../../src/server/best-table.ts";
import { removeScore } from "../../src/server/score-table.ts";
import { seeded, wall } from "../support/handed-in.ts";
import { ENGINES, refusal } from "../support/http-api.ts";

const low = await wall("seasons");
const high = await wall("seasons", { goodStones: 30 });

async function enter(server, database, name: string, { replay, seconds } = low) {
  const game = await seeded(server, database, "seasons", seconds);
  return { game, ...(await server.post(`${game}/score`, { name, replay })).body };
}

describe.each(ENGINES)("on %s", (_, test) => {
  test("a board is ranked by score and then by age, in pages and periods", async ({
    server,
    database,
  }) => {
    const places = async (query: string) =>
      (await server.board(`drystone/seasons?${query}`)).map(({ rank, name }) => rank + name);
    expect((await enter(server, database, "C")).rank).toBe(1);
    expect((await enter(server, database, "B")).rank).toBe(2);
    expect((await enter(server, database, "D", high)).rank).toBe(1);
    const last = await enter(server, database, "A");
    expect(last.rank).toBe(4);
    expect(await places("")).toEqual(["1D", "2C", "3B", "4A"]);
    expect(await places("offset=1&limit=2")).toEqual(["2C", "3B"]);
    expect(await places("offset=4")).toEqual([]);
    expect(await server.board("drystone/daylight")).toEqual([]);

    const dated = await database.selectFrom("scores").selectAll().executeTakeFirstOrThrow();
    expect(new Date(dated.week).getUTCDay(), "a week starts on Monday").toBe(1);
    expect((Date.parse(dated.day) - Date.parse(dated.week)) / 86_400_000).toBeOneOf([
      0, 1, 2, 3, 4, 5, 6,
    ]);
    const past = "2001-01-01";
    const scores = database.updateTable("scores");
    await scores.set({ day: past, week: past }).where("name", "=", "D").execute();
    await scores.set({ day: past }).where("name", "=", "B").execute();
    expect(await places("period=all")).toEqual(["1D", "2C", "3B", "4A"]);
    expect(await places("period=week")).toEqual(["1C", "2B", "3A"]);
    expect(await places("period=today")).toEqual(["1C", "2A"]);

    expect(await removeScore(database, last.replayId)).toMatchObject({ name: "A" });
    expect((await server.ask(`replays/${last.replayId}`)).status).toBe(404);
    expect((await server.post(`${last.game}/score`, { name: "A" })).status).toBe(404);
    expect(await places("")).toEqual(["1D", "2C", "3B"]);
  });

  test("per=name gives each name's best, through renames and removals", async ({
    server,
    database,
  }) => {
    const places = async (query = "") =>
      (await server.board(`drystone/seasons?per=name&${query}`)).map(
        ({ rank, name }) => rank + name,
      );
    await enter(server, database, "Zoë");
    const ben = await enter(server, database, "Ben");
    const best = await enter(server, database, "ZOE\u0308", high);
    await enter(server, database, "ｚｏë", high);
    await enter(server, database, "Zoe");
    expect(await server.board("drystone/seasons")).toHaveLength(5);
    for (const period of ["all", "week", "today"])
      expect(await places(`period=${period}`)).toEqual(["1ZOE\u0308", "2Ben", "3Zoe"]);
    expect(await places("offset=1&limit=1")).toEqual(["2Ben"]);

    await server.post(`${best.game}/score`, { name: "ben", rename: true });
    expect(await places()).toEqual(["1ben", "2ｚｏë", "3Zoe"]);
    await removeScore(database, best.replayId);
    expect(await places()).toEqual(["1ｚｏë", "2Ben", "3Zoe"]);
    await removeScore(database, ben.replayId);
    expect(await places()).toEqual(["1ｚｏë", "2Zoe"]);

    // As the migration finds them: without keys or bests, and the best of all from long ago.
    const scores = database.updateTable("scores");
    await scores
      .set({ day: "2001-01-01", week: "2001-01-01" })
      .where("name", "=", "ｚｏë")
      .execute();
    await scores.set({ day: "2001-01-01" }).where("name", "=", "Zoë").execute();
    await scores.set({ name_key: "" }).execute();
    await database.deleteFrom("bests").execute();
    await fillBests(database);
    expect(await places("period=all")).toEqual(["1ｚｏë", "2Zoe"]);
    expect(await places("period=week")).toEqual(["1Zoë", "2Zoe"]);
    expect(await places("period=today")).toEqual(["1Zoe"]);
    expect(await server.ask("leaderboard/drystone/seasons?per=class")).toEqual(
      refusal(400, /entry or name/),
    );
  });

  test("a name shows as typed, or is refused with a reason", async ({ server, database }) => {
    const kept = [
      "<img src=x>",
      `"O'Neil"`,
      "'); drop table--",
      "=1+1",
      "a\\u0000",
      "名前",
      "e\u0301",
      "👨‍👩‍👧‍👦".repeat(20),
    ];
    for (const name of kept) await enter(server, database, name);
    const refused = [
      ["\x1b[31mred", /control/],
      ["a\0b", /control/],
      ["a\nb", /control/],
      ["a\ud800", /control/],
      ["\u202eabc", /control/],
      [" \u200b", /Type a name/],
      ["x".repeat(21), /20 characters/],
      [`x${"\u0301".repeat(400)}`, /20 characters/],
      [7, /must be a text/],
    ] as const;
    const served = `games/${(await server.finish(await server.begin())).id}`;
    const handedIn = await seeded(server, database, "seasons", low.seconds);
    for (const [name, sentence] of refused) {
      for (const game of [served, handedIn]) {
        const answer = await server.post(`${game}/score`, { name, replay: low.replay });
        expect(answer).toEqual(refusal(400, sentence));
      }
    }
    expect((await server.board("drystone/seasons")).map(({ name }) => name)).toEqual(kept);
    expect((await server.post(`${served}/score`, { name: " A " })).status).toBe(201);
    expect(await server.board("bubbles/classic")).toMatchObject([{ name: "A" }]);
  });
});
