import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Face } from "../shell/face.ts";
import { ModeMenu } from "./mode-menu.tsx";
import { Screen } from "./screen.tsx";
import { StepPicture } from "./step-picture.tsx";
import "./styles/screen.css";

export const face: Face<TinselmothView> = {
  className: "tinselmoth night",
  Screen,
  StepPicture,
  ModeMenu,
};
