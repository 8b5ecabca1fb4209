import { effect, signal } from "@preact/signals";
import type { Settings } from "../../match/settings.ts";
import { arcade, refreshes } from "./arcade.ts";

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

/** Keeps the settings and the theme in step with what is stored. Call it once that has been read. */
export function followSettings(): void {
  refreshes.subscribe(() => {
    settings.value = arcade.settings;
  });
  effect(showTheme);
}
