import type { Weights } from "./promise.ts";

export const WEIGHTS: Weights = {
  stepOfOne: -1,
  stepOfTwo: -3,
  cliff: -4,
  cliffDepth: -1,
  pit: -3,
  lowColumns: -1,
  lowStretches: -5,
  height: -0.3,
  noPair: -15,
  noArchPlace: -10,
  archPlaces: 2,
  ready: 5,
  readyWithLintel: 5,
  heldP: 4,
  heldL: 8,
  heldC: 3,
  heldW: 0,
  heldA: -6,
  heldS: -3,
};
