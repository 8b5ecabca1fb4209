import { effect, signal } from "@preact/signals";

export interface Settings {
  readonly theme: "system" | "light" | "dark";
  readonly sound: boolean;
}

export const settings = signal<Settings>({ theme: "system", sound: true });

export function changeSettings(changed: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changed };
}

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
