import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { removeScore } from "../../src/server/score-table.ts";
import { seeded, wall } from "../support/handed-in.ts";
import { ENGINES, refusal, scratchFile, serve } from "../support/http-api.ts";

const { replay, seconds } = await wall("seasons");

describe.each(ENGINES)("on %s", (_, test) => {
  test("a renamed entry keeps its place and time, and a removed one stays removed", async ({
    server,
    database,
  }) => {
    const [game, tie] = [
      await seeded(server, database, "seasons", seconds),
      await seeded(server, database, "seasons", seconds),
    ];
    const enter = (body: object) => server.post(`${game}/score`, body);
    const entered = await enter({ name: "Bne", replay, rename: true });
    await server.post(`${tie}/score`, { name: "Ada", replay });
    const [first, second] = await server.board("drystone/seasons");
    expect([first.name, second.name]).toEqual(["Bne", "Ada"]);

    for (const rename of [undefined, false])
      expect(await enter({ name: "Ben", rename })).toEqual(entered);
    expect(await enter({ name: "Ben", rename: "yes" })).toEqual(refusal(400, /true or false/));
    expect((await enter({ name: " ", rename: true })).status).toBe(400);
    expect(await server.board("drystone/seasons")).toEqual([first, second]);

    expect(await enter({ name: "Ben", rename: true })).toEqual(entered);
    expect(await server.board("drystone/seasons")).toEqual([{ ...first, name: "Ben" }, second]);

    await removeScore(database, first.replayId);
    expect((await enter({ name: "Benny", replay, rename: true })).status).toBe(404);
    expect(await server.board("drystone/seasons")).toEqual([{ ...second, rank: 1 }]);
  });
});

test.for(["goes on", "is killed"])(
  "a replaced name is erased from the SQLite file, if the server %s",
  async (fate) => {
    const place = scratchFile();
    const server = await serve(place);
    const { id } = await server.finish(await server.begin("tinselmoth", "easy"));
    const holds = (name: string) =>
      [place, `${place}-wal`].some((file) => readFileSync(file).includes(name));
    await server.post(`games/${id}/score`, { name: "Ben Fullname" });
    expect(holds("Fullname")).toBe(true);
    await server.post(`games/${id}/score`, { name: "Benny", rename: true });
    if (fate === "is killed") {
      server.child.kill("SIGKILL");
      await server.ended;
      await serve(place);
    }
    await expect.poll(() => holds("Fullname"), { timeout: 20_000 }).toBe(false);
    expect(holds("Benny")).toBe(true);
  },
);
