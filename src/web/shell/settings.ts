import { effect, signal } from "@preact/signals";
import type { Settings } from "../../match/settings.ts";
import { arcade } from "./arcade.ts";

export const settings = signal(arcade.settings);

export function changeSettings(changed: Settings): void {
  arcade.changeSettings(changed);
  settings.value = arcade.settings;
}

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme ?? "system";
});
