import { setTimeout as sleep } from "node:timers/promises";
import { onPhone } from "./browser.ts";
import { openPlainTab, type Tab } from "./plain-tab.ts";
import { report, round } from "./report.ts";

const SETTLING_TIME = 3000;
const WATCHING_TIME = 5000;

/** Each game's address, and what is on the page once it is under way. */
const GAMES = [
  { title: "Bubbles", address: "#/bubbles", ready: '[aria-label="d4, empty"]' },
  {
    title: "Stop the Tinselmoth",
    address: "#/tinselmoth?mode=easy",
    ready: '[aria-label^="House 3"]',
  },
  { title: "Drystone", address: "#/drystone", ready: '[data-phase="playing"]' },
];

async function until(tab: Tab, expression: string): Promise<void> {
  for (let tries = 0; tries < 300; tries++) {
    const { result } = await tab.send("Runtime.evaluate", { expression });
    if (result.value === true) return;
    await sleep(100);
  }
  throw new Error(`This never came true: ${expression}`);
}

/** The milliseconds that the page spends on scripts, styles and layout, and its process on anything. */
async function workOf(tab: Tab): Promise<{ own: number; process: number }> {
  await tab.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await tab.send("Performance.getMetrics");
  await sleep(WATCHING_TIME);
  const after = await tab.send("Performance.getMetrics");
  function spent(metric: string): number {
    const [first = Number.NaN, last = Number.NaN] = [before, after].map(
      ({ metrics }) => metrics.find(({ name }) => name === metric)?.value,
    );
    return 1000 * (last - first);
  }
  return {
    own: spent("ScriptDuration") + spent("RecalcStyleDuration") + spent("LayoutDuration"),
    process: spent("ProcessTime"),
  };
}

await onPhone(1, async (page, site) => {
  for (const { title, address, ready } of GAMES) {
    const tab = await openPlainTab(page, site + address);
    await until(tab, `document.querySelector(${JSON.stringify(ready)}) !== null`);
    await tab.hide();
    await until(tab, "document.hidden");
    await sleep(SETTLING_TIME);
    const { own, process } = await workOf(tab);
    report({
      what: `${title} in a hidden tab: scripts, styles and layout`,
      value: own,
      unit: " ms",
      atMost: 0,
      detail: `in ${WATCHING_TIME / 1000} s; its whole process, which answers our questions too, took ${round(process)} ms`,
    });
    await tab.close();
  }
});
