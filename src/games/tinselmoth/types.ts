import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";

export type TinselmothMode = "easy" | "medium" | "hard";
export type TinselmothOptions = GameOptions<TinselmothMode>;
export type PowerUp = "clue" | "double";

/** Where he is aiming, seen from a house. */
export interface Clue {
  readonly house: number;
  readonly answer: "lower" | "higher" | "here";
}

export interface RevealEvent {
  readonly type: "reveal";
  /** The house that he first aimed at. */
  readonly aimed: number;
  /** The house that he came to. It differs from `aimed` if he switched. */
  readonly target: number;
  /** The houses that hid a bonus present. */
  readonly presents: readonly number[];
  readonly guarded: readonly number[];
}

export type TinselmothEvent =
  | { readonly type: "roll"; readonly face: number }
  | ({ readonly type: "clue" } & Clue)
  | RevealEvent
  | { readonly type: "catch"; readonly house: number }
  | { readonly type: "rob"; readonly house: number }
  | { readonly type: "take"; readonly item: PowerUp }
  | OverEvent<"rounds" | "all-safe">;

export interface TinselmothView extends GameView<TinselmothMode, TinselmothEvent> {
  /** From 1. While a reward is picked, it is still the round just won. */
  readonly round: number;
  readonly phase: "guard" | "reward";
  readonly houses: readonly { readonly number: number; readonly safe: boolean }[];
  readonly bag: Readonly<Record<PowerUp, number>>;
  /** The face that the die showed this round. */
  readonly die: number;
  readonly tailwind: boolean;
  /** This round's Clue, once it is spent. */
  readonly clue: Clue | null;
  readonly catches: number;
  /** The bonus presents guarded so far. */
  readonly presents: number;
  /** The Escape Report. */
  readonly escapes: readonly { readonly round: number; readonly house: number }[];
  /** Whether Christmas is saved. */
  readonly saved: boolean;
}
