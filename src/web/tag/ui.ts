import type { TagView } from "../../games/tag/types.ts";
import { fetched } from "../../match/late-code.ts";
import type { GameUi, ScreenProps } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import "../boards/squares/sea.css";

// Tag opens on the choice of a rival, and its board is fetched while the player chooses.
export const ui: GameUi<TagView> = {
  className: "sea",
  fetchScreen: () => fetched(import("./screen.tsx")),
  Screen: onDemand<ScreenProps<TagView>>(async () => (await import("./screen.tsx")).Screen),
  Position: onDemand<{ view: TagView }>(async () => (await import("./screen.tsx")).Position),
  ModeMenu: onDemand(async () => (await import("./chooser.tsx")).Chooser),
  SettingsFields: onDemand(async () => (await import("./chooser.tsx")).WarningToggle),
  StepPicture: onDemand<{ step: number }>(async () => (await import("./steps.tsx")).StepPicture),
};
