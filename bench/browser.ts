import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { launchBrowser } from "../tests/support/find-browser.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Hands `measure` a blank page of a phone's size, and the address of the built site. */
export async function onPhone<Result>(
  slowdown: number,
  measure: (page: Page, site: string) => Promise<Result>,
): Promise<Result> {
  const browser = await launchBrowser();
  if (!browser) throw new Error("No browser would start. Install Chromium, or set CHROMIUM_PATH.");
  const server = await preview({
    configFile: false,
    build: { outDir: fileURLToPath(new URL("../dist/web", import.meta.url)) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return await measure(page, server.resolvedUrls?.local[0] ?? "");
  } finally {
    await browser.close();
    await server.close();
  }
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Its start, its length and its thread's CPU time, in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/**
 * The milliseconds of CPU time that the page's main thread spends on each animation frame while
 * `act` runs, with all the tasks since the frame before. Waiting for a busy machine does not count.
 */
export async function frameCosts(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser to trace.");
  await browser.startTracing(page, { categories: ["toplevel", "devtools.timeline"] });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const isFrame = ({ name }: TraceEvent): boolean => name === "FireAnimationFrame";
  const main = events.find(isFrame);
  const inOrder = events
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const costs: number[] = [];
  let [cost, taskEnd, lastFrameEnd] = [0, 0, 0];
  for (const event of inOrder) {
    // An event that starts before the task has ended is a part of it.
    if (event.ts >= taskEnd) {
      cost += (event.tdur ?? 0) / 1000;
      taskEnd = event.ts + (event.dur ?? 0);
    } else if (isFrame(event) && lastFrameEnd !== taskEnd) {
      costs.push(cost);
      [cost, lastFrameEnd] = [0, taskEnd];
    }
  }
  return costs;
}

/** The milliseconds between the page's animation frames while `act` runs. */
export async function frameIntervals(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  // As text, because tsx compiles a named function into a call that the page does not have.
  const recording = await page.evaluateHandle<number[]>(`{
    const times = [];
    requestAnimationFrame(function note(now) {
      times.push(now);
      requestAnimationFrame(note);
    });
    times;
  }`);
  await act();
  const times = await recording.jsonValue();
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}
