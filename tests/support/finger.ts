import type { Page } from "@playwright/test";

/** A finger's path as [x, y, milliseconds], with its own times, whatever the machine's load. */
export async function swipe(page: Page, ...path: [number, number, number][]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() - path.at(-1)[2];
  const send = (type, touchPoints, after) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: (start + after) / 1000,
    });
  for (const [index, [x, y, after]] of path.entries()) {
    await send(index === 0 ? "touchStart" : "touchMove", [{ x, y }], after);
  }
  await send("touchEnd", [], path.at(-1)[2]);
}
