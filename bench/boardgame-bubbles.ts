// Classic Bubbles for boardgame.io, as its tutorial would have it, with care for speed: a flat board,
// tables made once, reads that go round Immer's proxies, no undo, and the end checked in the move.
import { createRequire } from "node:module";
import type { Game } from "boardgame.io";
import { AXES, RUNS, SHORTEST_LINE, SQUARES } from "../dist/games/bubbles/squares.js";

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Client }: typeof import("boardgame.io/client") = require("boardgame.io/client");
const { INVALID_MOVE }: typeof import("boardgame.io/core") = require("boardgame.io/core");

const { original }: typeof import("immer") = require("immer");

interface Position {
  cells: ("." | "o" | "#")[];
  score: number;
  multiplier: number;
  isOver: boolean;
}

function linesThrough(cells: Position["cells"], square: number): number[][] {
  const bubblesAlong = (ray: readonly number[]): number[] => {
    const end = ray.findIndex((at) => cells[at] !== "o");
    return ray.slice(0, end < 0 ? undefined : end);
  };
  return (AXES[square] ?? [])
    .map(({ behind, ahead }) => [square, ...bubblesAlong(behind), ...bubblesAlong(ahead)])
    .filter((line) => line.length >= SHORTEST_LINE);
}

const rules: Game<Position> = {
  disableUndo: true,
  setup: () => ({ cells: SQUARES.map(() => "."), score: 0, multiplier: 1, isOver: false }),
  moves: {
    place({ G, random }, square: number, landing?: number) {
      const before = original(G) ?? G;
      if (before.cells[square] !== ".") return INVALID_MOVE;
      const cells = before.cells.with(square, "o");
      const lines = linesThrough(cells, square);
      const popped = new Set(lines.flat());
      for (const at of popped) cells[at] = ".";
      cells[landing ?? random.Die(SQUARES.length) - 1] = "#";
      const multiplier = lines.length >= 2 ? before.multiplier + lines.length : 1;
      const isOver = RUNS.every((run) => run.some((at) => cells[at] === "#"));
      return { cells, score: before.score + popped.size * multiplier, multiplier, isOver };
    },
  },
  endIf: ({ G }) => G.isOver || undefined,
};

/** A headless client. A move may name the blocker's landing, so that the rules can be compared. */
export function peerGame(seed: string): ReturnType<typeof Client<Position>> {
  const client = Client({ game: { ...rules, seed }, numPlayers: 1, debug: false });
  client.start();
  return client;
}
