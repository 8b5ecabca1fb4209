import type { WallMarks } from "../../boards/wall.ts";
import { buzz, sound } from "../shell/sound.ts";
import { LOST, SWAP, sinkingTones, snugTones } from "./wall-tones.ts";

/** A move that laid nothing was a toss, and a stone that is still held at the end has no place. */
export function soundMove({ lastMove, held }: WallMarks, isOver: boolean): void {
  const sunk = lastMove?.sunk.length ?? 0;
  sound(
    ...(lastMove ? snugTones(lastMove.laid.seed) : [SWAP]),
    ...(sunk > 0 ? sinkingTones(sunk) : []),
    ...(isOver && held ? LOST : []),
  );
  buzz(sunk > 0 ? 30 : 8);
}
