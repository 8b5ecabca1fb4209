import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { Choice, Toggle } from "./fields.tsx";
import { PlayContext } from "./play.ts";
import { changeSettings, settings } from "./settings.ts";

const THEMES = [
  { id: "system", title: "Auto" },
  { id: "light", title: "Light" },
  { id: "dark", title: "Dark" },
] as const;

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { theme = "system", sound = true } = settings.value;
  const SettingsFields = useContext(PlayContext)?.ui.SettingsFields;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        legend="Theme"
        choices={THEMES}
        value={theme}
        onChange={(id) => changeSettings({ theme: id })}
      />
      <Toggle
        label="Sound and buzz"
        checked={sound}
        onChange={(on) => changeSettings({ sound: on })}
      />
      {SettingsFields && <SettingsFields />}
    </Dialog>
  );
}
