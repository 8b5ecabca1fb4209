import { expect, test } from "vitest";
import { layoutOf } from "./layout.ts";
import { captionsOf, overlap, plateBoxes } from "./places.ts";

/** Every aim and every catch on a street, with a present where he is caught. */
function catchesOn(houses: number) {
  const numbers = Array.from({ length: houses }, (_, index) => index + 1);
  return numbers.flatMap((aimed) =>
    numbers.map((target) => ({
      isCaught: true,
      points: { catch: 100, present: 20 },
      aimed,
      target,
      presents: [target],
      guarded: [target],
    })),
  );
}

// The stages of screens from 320 by 568 to 1440 by 900.
test.for([
  [320, 335],
  [360, 400],
  [390, 592],
  [844, 303],
  [820, 860],
  [1440, 755],
] as const)(
  "on a stage of %i by %i, no caption hides a number or leaves the stage",
  ([width, height]) => {
    const strays = [3, 5, 7].flatMap((houses) => {
      const layout = layoutOf({ width, height }, houses);
      return catchesOn(houses)
        .flatMap((visit) => captionsOf(layout, visit))
        .filter(
          (caption) =>
            Math.abs(caption.x - width / 2) > (width - caption.width) / 2 + 1 ||
            caption.y < caption.height / 2 ||
            plateBoxes(layout).some((plate) => overlap(plate, caption) > 0),
        );
    });
    expect(strays).toEqual([]);
  },
);
