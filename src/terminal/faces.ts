import type { Entry } from "../games/entry.ts";
import { bubblesFace } from "./bubbles/face.ts";
import { drystoneFace } from "./drystone/face.ts";
import type { Face } from "./shell/face.ts";
import { tinselmothFace } from "./tinselmoth/face.ts";

const FACES: Readonly<Record<string, Face>> = {
  bubbles: bubblesFace,
  tinselmoth: tinselmothFace,
  drystone: drystoneFace,
};

export function faceOf({ game }: Entry): Face {
  const face = FACES[game.id];
  if (!face) throw new Error(`${game.id} has no face in the terminal.`);
  return face;
}
