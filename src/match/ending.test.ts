import { describe, expect, test } from "vitest";
import { device, playOn, reopenedFlow } from "../../tests/support/arcade.ts";

describe("the name for a high score", () => {
  const HARD = { game: "tinselmoth", options: { mode: "hard" } };
  async function atRecord(phone) {
    const arcade = await phone.start();
    for (;;) {
      const flow = playOn(await arcade.open(HARD));
      if ((await flow.ended()).phase === "naming") return { arcade, flow };
    }
  }
  const holder = async (phone) =>
    (await phone.start()).records.highScore("tinselmoth", "hard").name;

  test("is still asked for after a reload, with what was typed", async () => {
    const phone = device();
    const { flow } = await atRecord(phone);
    flow.ending.type("Be");
    await new Promise(setImmediate);
    const { phase, ending, match } = await reopenedFlow(phone, {
      ...HARD,
      bookmark: flow.bookmark,
    });
    expect([phase, ending.draft, match.view]).toEqual(["naming", "Be", flow.match.view]);
    expect(ending.result).toEqual(flow.ending.result);
  });

  test("lets go of a game that is closed", async () => {
    const { flow } = await atRecord(device());
    let told = 0;
    flow.watch(() => told++);
    flow.ending.type("B");
    expect(told).toBe(1);
    flow.close();
    flow.ending.type("Be");
    expect(told).toBe(1);
  });

  test.each([
    ["Play again", ({ arcade, flow }) => arcade.open(flow.again)],
    ["closing the tab", async (_, phone) => (await phone.start()).settle()],
  ])("is taken from the box on %s", async (_, leave) => {
    const phone = device();
    const at = await atRecord(phone);
    at.flow.ending.type(" Ben ");
    await new Promise(setImmediate);
    await leave(at, phone);
    expect(await holder(phone)).toBe("Ben");
  });

  test("is not asked for twice, and can be given later", async () => {
    const phone = device();
    const { flow } = await atRecord(phone);
    await flow.ending.giveName();
    expect([flow.phase, flow.ending.nameRefusal]).toEqual(["naming", "Type a name first."]);
    await flow.ending.skipName();
    const { phase, ending } = await reopenedFlow(phone, { ...HARD, bookmark: flow.bookmark });
    expect([phase, await holder(phone)]).toEqual(["done", null]);
    ending.askForName();
    ending.type("Ann");
    await ending.giveName();
    expect(await holder(phone)).toBe("Ann");
  });
});
