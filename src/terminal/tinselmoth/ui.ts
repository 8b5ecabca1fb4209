import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { COLOURS } from "./colours.ts";
import { MOTH_INKS, mothPicture } from "./moth.ts";
import { plainStreet } from "./plain.ts";
import { TinselmothScreen } from "./screen.ts";

export const tinselmothUi: GameUi<TinselmothView> = {
  colour: COLOURS.moth.colour,
  ground: "#141433",
  art: mothPicture("scheming"),
  inks: { ...MOTH_INKS, ">": COLOURS.antennae, "<": COLOURS.antennae },
  screen: (stage) => new TinselmothScreen(stage),
  plain: plainStreet,
  moveHelp: "Guard a house (2) or two (1+3), use a Clue (clue:2), or take:clue or take:double.",
};
