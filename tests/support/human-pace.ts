// A script can act sooner than any player, and then races the page. These waits give it a player's pace.
import type { BrowserContext, Locator, Page } from "@playwright/test";

/** A little more than the time and the distance within which the page takes two taps for one. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 40 };
/** More than any one action of the player takes. */
const TRANSACTIONS = 12;

const lastTaps = new WeakMap<Page, { x: number; y: number; time: number }>();
const pacedPrototypes = new WeakSet<object>();
/** No frame comes in these until the test moves the clock on. */
const stoppedClocks = new WeakSet<BrowserContext>();

/** Runs in the page. Part of a move, such as the squares' names, is drawn only after its first frame. */
export function nextFrameDrawn(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Makes these methods wait until the page has drawn its answer to them. */
function paceActions<Actor>(actor: Actor, methods: string[], pageOf: (actor: Actor) => Page): void {
  for (const method of methods) {
    const act = actor[method];
    actor[method] = async function (this: Actor, ...given) {
      await act.apply(this, given);
      const page = pageOf(this);
      // An action that loads another page ends the wait with an error.
      if (!stoppedClocks.has(page.context())) await page.evaluate(nextFrameDrawn).catch(() => {});
    };
  }
}

/** A click or tap on the spot of the last one waits. A test of double taps uses the mouse or finger itself. */
function paceTaps(prototype: Locator): void {
  for (const method of ["click", "tap"]) {
    const act = prototype[method];
    prototype[method] = async function (this: Locator, options) {
      const box = await this.boundingBox({ timeout: options?.timeout });
      const spot = { x: box ? box.x + box.width / 2 : 0, y: box ? box.y + box.height / 2 : 0 };
      const last = lastTaps.get(this.page());
      const { width, height } = this.page().viewportSize();
      // What is out of sight is scrolled to first, and may end up anywhere.
      const mayMove = !box || spot.y < 0 || spot.y > height || spot.x > width;
      if (last && (mayMove || Math.hypot(spot.x - last.x, spot.y - last.y) < DOUBLE_TAP.pixels)) {
        const left = last.time + DOUBLE_TAP.milliseconds - performance.now();
        await new Promise((resolve) => setTimeout(resolve, Math.max(0, left)));
      }
      await act.call(this, options);
      lastTaps.set(this.page(), { ...spot, time: performance.now() });
    };
  }
}

/** Waits until the page's writes are through, as each transaction queues behind those before it. */
async function stored(page: Page): Promise<void> {
  await page.evaluate(async (count) => {
    if (!(await indexedDB.databases()).some(({ name }) => name === "gridcade")) return;
    const opening = indexedDB.open("gridcade");
    await new Promise((resolve) =>
      Object.assign(opening, { onsuccess: resolve, onerror: resolve }),
    );
    const database = opening.result;
    for (let n = 0; n < count; n++) {
      const transaction = database.transaction([...database.objectStoreNames]);
      transaction.objectStore("texts").count();
      await new Promise((resolve) =>
        Object.assign(transaction, { oncomplete: resolve, onabort: resolve }),
      );
    }
    database.close();
  }, TRANSACTIONS);
}

/** A test of an instant reload calls `location.reload()` in the page. */
export function atHumanPace(page: Page): Page {
  const locators: Locator = Object.getPrototypeOf(page.locator("body"));
  if (!pacedPrototypes.has(locators)) {
    pacedPrototypes.add(locators);
    paceTaps(locators);
    paceActions(locators, ["click", "dblclick", "tap", "press", "fill"], (each) => each.page());
  }
  paceActions(page.keyboard, ["press"], () => page);
  paceActions(page.mouse, ["click"], () => page);
  paceActions(page.touchscreen, ["tap"], () => page);
  const pauseAt = page.clock.pauseAt.bind(page.clock);
  page.clock.pauseAt = (time) => {
    stoppedClocks.add(page.context());
    return pauseAt(time);
  };
  const reload = page.reload.bind(page);
  page.reload = async (options) => {
    // Some tests take the page's storage away.
    await stored(page).catch(() => undefined);
    return reload(options);
  };
  return page;
}
