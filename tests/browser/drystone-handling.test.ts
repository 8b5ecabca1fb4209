import { expect, test } from "../support/browser.ts";
import {
  button,
  COUNTDOWN,
  dropped,
  expectPhase,
  score,
  underClock,
} from "../support/drystone-page.ts";

/** A Pebble appears as `...xx....`. */
const PEBBLES = "seed=a&queue=PPPP";

test("a key shows on the next frame", async ({ visit }) => {
  const page = await underClock(visit, `mode=calm&${PEBBLES}`);
  const picture = () => page.locator(".wall").innerHTML();
  const before = await picture();
  await page.clock.runFor(16);
  expect((await picture()) === before).toBe(true);
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(16);
  const next = await picture();
  expect(next === before).toBe(false);
  await page.clock.runFor(300);
  expect((await picture()) === next).toBe(true);
});

test("the system's repeats move nothing, and ours do", async ({ visit }) => {
  const page = await underClock(visit, PEBBLES);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
  await page.clock.runFor(180);
  await page.keyboard.up("ArrowRight");
  expect(await dropped(page)).toBe(".....xx..");
});

test("right, pressed while left is held, wins, and then left resumes", async ({ visit }) => {
  const page = await underClock(visit, PEBBLES);
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(300);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(250);
  expect(await dropped(page)).toBe("....xx...");
  await page.keyboard.up("ArrowRight");
  await page.clock.runFor(300);
  expect(await dropped(page)).toBe("xx..xx...");
});

test.for(["blur", "visibilitychange"])(
  "%s pauses, and on return the key is up and no time has passed",
  async (type, { visit }) => {
    const page = await underClock(visit, PEBBLES);
    await page.keyboard.down("ArrowRight");
    await page.evaluate(
      (type) => (type === "blur" ? window : document).dispatchEvent(new Event(type)),
      type,
    );
    await expectPhase(page, "paused");
    await page.clock.fastForward(60_000);
    await page.keyboard.press("KeyP");
    await page.clock.runFor(COUNTDOWN + 400);
    expect(await dropped(page)).toBe("....xx...");
    await expect(page.locator(".figures dd").first()).toHaveText("0:00");
  },
);

test("a drop just after a stone set by itself is ignored", async ({ visit }) => {
  const page = await underClock(visit, `${PEBBLES}&rows=4`);
  for (let row = 0; row < 4; row++) await page.keyboard.press("ArrowDown");
  await page.clock.runFor(690);
  await page.keyboard.press("Space");
  await page.clock.runFor(200);
  await expect(score(page)).toHaveText("1");
  await page.keyboard.press("Space");
  await page.clock.runFor(200);
  await expect(score(page)).toHaveText("3");
});

test("a held direction carries over a restart, and charges in its countdown", async ({ visit }) => {
  const page = await underClock(visit, PEBBLES);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("KeyR");
  await expectPhase(page, "countdown");
  await page.clock.runFor(COUNTDOWN + 100);
  expect(await dropped(page)).toBe("xx.......");
});

test("keys work by position, and are shown by their printed letters", async ({ visit }) => {
  const page = await underClock(visit, PEBBLES, () => {
    const getLayoutMap = async () => new Map([["KeyM", ","]]);
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  });
  const session = await page.context().newCDPSession(page);
  const send = (type, code, key) => session.send("Input.dispatchKeyEvent", { type, code, key });
  await expect(page.locator(".key-hints")).toContainText(", Mortar");
  // AZERTY, Cyrillic and Caps Lock each turn the stone. The first two are down together.
  await send("keyDown", "KeyZ", "w");
  await send("keyDown", "KeyX", "ч");
  await send("keyUp", "KeyZ", "w");
  await send("keyDown", "KeyZ", "W");
  expect((await dropped(page)).replaceAll(".", "")).toBe("x");
  await button(page, "Settings").click();
  await expect(button(page, "Turn back W")).toBeVisible();
  await expect(button(page, "Turn Up Ч")).toBeVisible();
});

test("handling and keys are changed, act at once, and are reset", async ({ visit }) => {
  const page = await underClock(visit, `mode=calm&${PEBBLES}`);
  await button(page, "Settings").click();
  await page.getByLabel("Delay before repeat").fill("50");
  await page.getByLabel("Repeat rate").fill("0");
  await button(page, "Swap C").click();
  await page.keyboard.press("Escape");
  await button(page, "Swap C").click();
  await page.keyboard.press("Control");
  await page.keyboard.press("Space");
  await expect(page.getByText("Swap is now Space. Drop is now C.")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Resume").click();
  await expect(page.locator(".key-hints")).toContainText("C Drop");
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(60);
  expect(await dropped(page, "KeyC")).toBe(".......xx");

  await button(page, "Settings").click();
  await button(page, "Reset handling and keys").click();
  await expect(page.getByLabel("Repeat rate")).toHaveValue("33");
  await expect(button(page, "Drop Space")).toBeVisible();
});

test("the picker leaves defaults out, and says what makes a game practice", async ({ visit }) => {
  const page = await visit("#/drystone?mode=race&rows=10");
  await button(page, "Mode: Race").click();
  await page.getByLabel("Starting level").fill("5");
  const note = page.getByRole("dialog").getByRole("status");
  await expect(note).toHaveText("Practice, with your own starting level and wall size.");
  await page.getByLabel("Rows").fill("15");
  await page.getByRole("radio", { name: /Seasons/ }).check();
  await expect(note).toHaveText("This game counts for records.");
  await button(page, "Start").click();
  await expect(page).toHaveURL(/level=5/);
  expect(page.url()).not.toMatch(/rows|columns/);
});

test("a gamepad moves, drops and pauses, and unplugging it releases and pauses", async ({
  visit,
}) => {
  const page = await underClock(visit, PEBBLES, () => {
    navigator.getGamepads = () => {
      document.documentElement.dataset.pads = "read";
      return [];
    };
  });
  await expect(page.locator("html")).toHaveAttribute("data-pads", "read");
  const hold = async (pressed, x = 0, event = "") => {
    await page.evaluate(
      ([pressed, x, event]) => {
        const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: pressed?.includes(n) }));
        const pad = { index: 0, mapping: "standard", buttons, axes: [x, 0] };
        navigator.getGamepads = () => [pressed && pad];
        if (event) dispatchEvent(new Event(event));
      },
      [pressed, x, event],
    );
    await page.clock.runFor(20);
  };
  await hold([14], 0, "gamepadconnected");
  await hold([12]);
  await hold([9]);
  await expectPhase(page, "paused");
  await hold([]);
  await hold([9]);
  await page.clock.runFor(COUNTDOWN);
  await hold([], 1);
  await hold(null, 0, "gamepaddisconnected");
  await expectPhase(page, "paused");
  await page.keyboard.press("KeyP");
  await page.clock.runFor(COUNTDOWN + 400);
  expect(await dropped(page)).toBe("..xxxx...");
});

test("the picker offers a size only once a given position is put aside", async ({ visit }) => {
  const grid = JSON.stringify([
    [" ", " ", " ", " "],
    [" ", " ", " ", " "],
    [" ", " ", " ", " "],
    ["x", " ", " ", " "],
  ]);
  const page = await visit(`#/drystone?mode=race&grid=${grid}`);
  await button(page, "Mode: Race").click();
  await expect(page.getByText("Practice, with your own position.")).toBeVisible();
  await expect(page.getByLabel("Rows")).toHaveCount(0);
  await page.getByLabel("Start from your position").uncheck();
  await page.getByLabel("Rows").fill("20");
  await button(page, "Start").click();
  await expect(page).toHaveURL(/rows=20/);
  expect(page.url()).not.toContain("grid");
});
