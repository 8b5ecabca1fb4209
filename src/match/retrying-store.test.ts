import fc from "fast-check";
import { expect, test } from "vitest";
import { device, FailingStore, playOn } from "../../tests/support/arcade.ts";

test("no move is lost to a store that fails for a while, even in mid-line", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { maxLength: 12 }), async (failures) => {
      const phone = device(new FailingStore());
      const { match } = await (await phone.start()).open({ game: "bubbles" });
      for (const isFailing of [...failures, false]) {
        phone.store.isFailing = isFailing;
        playOn(match, 1);
        await new Promise(setImmediate);
      }
      expect((await (await phone.start()).open({ game: "bubbles" })).match.replay).toEqual(
        match.replay,
      );
      expect(phone.notices.at(-1)).toBe(
        failures.includes(true) ? "Saving works again, and nothing was lost." : undefined,
      );
    }),
  );
});
