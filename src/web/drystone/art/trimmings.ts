// What grows by the wall, lives in it, or is marked on it.
import { disc, type Shape } from "./shape.ts";

/** A tuft of grass, as path data that goes on from its left foot. */
export const TUFT = "q-2-22-16-36 20 4 28 20 0-26 12-44 8 20 8 44 10-18 30-22q-16 18-18 38z";

/** A gap that mortar would fill. */
export const MENDABLE_ART: readonly Shape[] = [
  { d: "M20-20V-80H80V-20z", fill: "#ffffffb0", stroke: "#3c4556", width: 5, dash: 10 },
  { d: "M50-66v32M34-50h32", stroke: "#3c4556", width: 9 },
];

export const MOUSE_ART: readonly Shape[] = [
  { d: disc(31, -52, 14) + disc(69, -52, 14), fill: "#a8907c" },
  { d: disc(31, -52, 8) + disc(69, -52, 8), fill: "#f3b3a6" },
  { d: "M28 0q-4-50 22-50T72 0z", fill: "#a8907c" },
  { d: "M42-31h.1m16 0h.1M50-20h.1", stroke: "#1b1740", width: 8 },
];
