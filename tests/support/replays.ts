import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { DESKTOP } from "./browser.ts";

/** Without motion, a replay waits to be played. */
export const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** Presses a button that asks for a file, and gives it one. */
export async function choose(page: Page, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(content) });
}

/** Presses a button that downloads a file, and gives its text. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}
