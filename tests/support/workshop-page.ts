import type { Page } from "@playwright/test";
import { expect } from "./browser.ts";
import { button } from "./replays.ts";

export const CHROMEBOOK = { viewport: { width: 1366, height: 650 } };
/** Python has to start first. */
export const WITH_PYTHON = { timeout: 200_000 };

export const programBox = (page: Page) => page.getByRole("textbox", { name: "Your program" });

export async function checkProgram(page: Page, text: string, marks: string) {
  await programBox(page).fill(text);
  await button(page, "Check").click();
  await expect(page.getByRole("status", { name: "Marks" })).toHaveText(marks, WITH_PYTHON);
}

/** Gives files to the marking page, and waits for their marks. */
export async function handIn(
  page: Page,
  files: Record<string, string | Uint8Array>,
  wait = WITH_PYTHON,
) {
  await page.getByLabel("Hand-ins").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(content),
    })),
  );
  await expect(button(page, "Download marks")).toBeVisible(wait);
}
