import { expect } from "vitest";
import { test } from "../support/browser.ts";
import { startGridcade, urlOf } from "../support/command.ts";
import { button, STILL } from "../support/replays.ts";

test("the whole app runs under a strict security policy", async ({ visit }) => {
  const url = await urlOf(startGridcade(["serve", "--port", "0"]));
  expect((await fetch(url)).headers.get("content-security-policy").split("; ")).toEqual([
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ]);
  const page = await visit("about:blank", { ...STILL, serviceWorkers: "allow" });
  const breaches = [];
  page.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) breaches.push(message.text());
  });

  await page.goto(url);
  await page
    .getByRole("link", { name: /Drystone/ })
    .first()
    .waitFor();
  await page.goto(`${url}#/bubbles?seed=a`);
  await button(page, "d4, empty").click();
  // A hint comes from a worker.
  await button(page, "Hint").click();
  await page.locator(".hinted").waitFor();
  await page.goto(`${url}#/tinselmoth?mode=hard&seed=s5`);
  await button(page, /^House 2/).click();
  await page.goto(`${url}#/drystone?mode=calm&seed=a`);
  await page.getByText("Stones wait for you").waitFor();
  await page.goto(`${url}#/lines`);
  await page.getByRole("status", { name: "Complete lines" }).waitFor();
  await page.goto(`${url}#/workshop?course=lines`);
  await button(page, "Check").click();
  await page.getByText("is not written yet").waitFor({ timeout: 90_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect(fonts).toContain("loaded");
  expect(breaches).toEqual([]);

  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<style>b{}</style>"));
  await expect.poll(() => breaches).toHaveLength(1);
});
