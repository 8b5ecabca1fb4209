import { effect, signal } from "@preact/signals";
import type { Settings } from "../../match/settings.ts";
import { arcade } from "./arcade.ts";

export const settings = signal(arcade.settings);

export function changeSettings(changed: Settings): void {
  arcade.changeSettings(changed);
  settings.value = arcade.settings;
}

function showTheme(): void {
  const { theme = "system" } = settings.value;
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem("gridcade-theme", theme);
  } catch {
    // It is only a copy, for theme.js to read before the first paint.
  }
}

async function catchUp(): Promise<void> {
  settings.value = (await arcade.load()).settings;
}

/** Reads the settings and records, and keeps up with them. No page is drawn before this. */
export async function followSettings(): Promise<void> {
  await catchUp().catch(reportError);
  effect(showTheme);
  // Another tab may have changed a setting or set a record.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
