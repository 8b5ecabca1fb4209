import type { Entry } from "../entry.ts";
import { OPTIONS, oneOverTwo } from "./game.ts";
import { oneOverTwoInfo } from "./info.ts";
import type { OneOverTwoState } from "./rules.ts";
import type { OneOverTwoView } from "./types.ts";

export const oneOverTwoEntry: Entry<OneOverTwoState, OneOverTwoView> = {
  ...oneOverTwoInfo,
  game: oneOverTwo,
  options: OPTIONS,
};
