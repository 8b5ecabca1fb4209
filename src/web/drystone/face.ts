import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Face } from "../shell/face.ts";
import { Screen } from "./screen.tsx";
import { StepPicture } from "./step-picture.tsx";

export const face: Face<DrystoneView> = { className: "drystone", Screen, StepPicture };
