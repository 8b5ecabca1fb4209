import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Face } from "../shell/face.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Position } from "./position.tsx";
import { Screen } from "./screen.tsx";
import "./styles/screen.css";

export const face: Face<TinselmothView> = {
  className: "tinselmoth night",
  Screen,
  StepPicture: onDemand(async () => (await import("./step-picture.tsx")).StepPicture),
  Position,
  ModeMenu: onDemand(async () => (await import("./mode-menu.tsx")).ModeMenu),
};
