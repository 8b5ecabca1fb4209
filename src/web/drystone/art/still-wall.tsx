// Stones drawn from letters, for the pictures that explain the game.
import type { JSX } from "preact";
import type { Cell } from "../../../games/drystone/types.ts";
import { cornered } from "./cells.ts";
import { Drawing } from "./drawing.tsx";
import { outline } from "./outline.ts";
import { JOINT, stoneArt } from "./stone.ts";

/** The cells of a picture that hold one of `letters`. Its rows, top first, are parted by spaces. */
export function cellsOf(picture: string, letters = "x"): Cell[] {
  return picture
    .split(" ")
    .reverse()
    .flatMap((row, y) =>
      [...row].flatMap((letter, x): Cell[] => (letters.includes(letter) ? [[x, y]] : [])),
    );
}

/** A still wall. Each letter of the picture, from `a` on, is a stone; `marks` gives their kinds. */
export function StillWall({ picture, marks }: { picture: string; marks: string }): JSX.Element {
  const letters = "abcdefghijklmnop".slice(0, marks.length);
  return (
    <>
      <path d={outline(cellsOf(picture, letters), 0, 16)} fill={JOINT} />
      {[...marks].map((mark, index) => {
        const { corner, shape } = cornered(cellsOf(picture, letters.charAt(index)));
        return <Drawing key={index} art={stoneArt(mark, shape, index + 1)} at={corner} />;
      })}
    </>
  );
}
