import { strict as assert } from "node:assert";
import { NAMES, SQUARES } from "../dist/games/bubbles/squares.js";
import { bubbles } from "../dist/index.js";
import { report, round, timeEach } from "./report.ts";

// The peer is measured as it would be deployed, without its checks for developers.
process.env.NODE_ENV = "production";
const { peerGame } = await import("./boardgame-bubbles.ts");

const GAMES = 10;
const anyOf = <Item>(items: readonly Item[]): Item =>
  items[Math.floor(Math.random() * items.length)] as Item;

function ourGame(seed: string): void {
  let state = bubbles.start(seed);
  for (let moves = bubbles.moves(state); moves.length > 0; moves = bubbles.moves(state)) {
    state = bubbles.play(state, anyOf(moves));
  }
}

function theirGame(seed: string): void {
  const client = peerGame(seed);
  for (let state = client.getState(); state && !state.ctx.gameover; state = client.getState()) {
    const { cells } = state.G;
    client.moves.place?.(anyOf(SQUARES.filter((square) => cells[square] === ".")));
  }
  client.stop();
}

/** The race means nothing unless both play the same game. */
function checkSameRules(seed: string): void {
  const client = peerGame(seed);
  for (let state = bubbles.start(seed); bubbles.moves(state).length > 0; ) {
    const move = anyOf(bubbles.moves(state));
    state = bubbles.play(state, move);
    const { board, score, multiplier, over, events } = bubbles.view(state);
    const landing = events.find((event) => event.type === "blocker")?.square ?? "";
    client.moves.place?.(NAMES.indexOf(move), NAMES.indexOf(landing));
    const cells = [...board.join("")];
    assert.deepEqual(client.getState()?.G, { cells, score, multiplier, isOver: over });
  }
  client.stop();
}

let games = 0;
const several = (play: (seed: string) => void) => (): void => {
  for (let n = 0; n < GAMES; n++) play(`bench ${games++}`);
};

several(checkSameRules)();
const { ours, theirs } = timeEach({ ours: several(ourGame), theirs: several(theirGame) });
const rate = (milliseconds: number): string => round((GAMES * 1000) / milliseconds);
report({
  what: "Random Bubbles games, against boardgame.io",
  value: theirs / ours,
  atLeast: 100,
  detail: `${rate(ours)} games a second against ${rate(theirs)}`,
});
