// From a tap or key to the frame after it, on a slow phone, against a bare page of 64 buttons.
import type { Page } from "@playwright/test";
import { onPhone } from "./browser.ts";
import { median, report, round } from "./report.ts";
import { BARE_KEYS, BARE_TAPS, GAMES, open, play, type Scene } from "./taps/scenes.ts";

const SLOWDOWN = 4;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const FRAME = 1000 / 60;
const LATE = 1.5 * FRAME;

interface Notes {
  /** For each input: the milliseconds until its frame was drawn, and whether that showed a change. */
  readonly answers: { wait: number; isShown: boolean }[];
  /** The milliseconds between frames. */
  readonly intervals: number[];
}

// This is text, because tsx compiles a named function into a call that the page does not have.
const takeNotes = ({ event, board }: Scene): string => `{
  const notes = { answers: [], intervals: [] };
  addEventListener("${event}", ({ timeStamp }) => {
    let isChanged = false;
    const observer = new MutationObserver(() => (isChanged = true));
    observer.observe(document.querySelector("${board}"), { subtree: true, childList: true, attributes: true });
    requestAnimationFrame(() => {
      const isShown = isChanged;
      observer.disconnect();
      // This task runs as soon as the frame's style, layout and paint are done.
      const note = () => notes.answers.push({ wait: performance.now() - timeStamp, isShown });
      scheduler.postTask(note, { priority: "user-blocking" });
    });
  }, { capture: true });
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) notes.intervals.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
  notes;
}`;

async function measure(page: Page, site: string, scene: Scene): Promise<Notes> {
  await open(page, site, scene);
  const notes = await page.evaluateHandle<Notes>(takeNotes(scene));
  await play(page, scene);
  return notes.jsonValue();
}

function summary(rounds: readonly Notes[]) {
  const answers = rounds.flatMap((notes) => notes.answers);
  const intervals = rounds.flatMap((notes) => notes.intervals);
  const waits = answers.map(({ wait }) => wait).sort((a, b) => a - b);
  return {
    wait: median(waits),
    slowWait: waits[Math.floor(0.9 * waits.length)] ?? Number.NaN,
    shown: answers.filter(({ isShown }) => isShown).length,
    onTime: (100 * intervals.filter((interval) => interval <= LATE).length) / intervals.length,
  };
}

await onPhone(SLOWDOWN, async (page, site) => {
  for (const scene of GAMES) {
    const bareScene = scene.event === "click" ? BARE_TAPS : BARE_KEYS;
    const rounds: [Notes[], Notes[]] = [[], []];
    for (let n = 0; n < ROUNDS; n++) {
      rounds[0].push(await measure(page, site, bareScene));
      rounds[1].push(await measure(page, site, scene));
    }
    const [bare, game] = [summary(rounds[0]), summary(rounds[1])];
    const inputs = ROUNDS * scene.inputs.length;
    report({
      what: `${scene.title}: the wait for a frame, against the bare page's or one frame`,
      value: game.wait / Math.max(bare.wait, FRAME),
      atMost: 1.5,
      detail: `${round(game.wait)} ms against ${round(bare.wait)} ms; nine in ten within ${round(game.slowWait)} ms and ${round(bare.slowWait)} ms`,
    });
    report({
      what: `${scene.title}: inputs that show in that frame`,
      value: (100 * game.shown) / inputs,
      unit: "%",
      atLeast: 100,
      detail: `${game.shown} of ${inputs}`,
    });
    report({
      what: `${scene.title}: frames on time`,
      value: game.onTime,
      unit: "%",
      detail: `the bare page has ${round(bare.onTime)}%`,
    });
  }
});
