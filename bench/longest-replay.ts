import { bots } from "../dist/bots/index.js";
import { MOST_MOVES, type Replay, replayOf } from "../dist/engine/replay.js";
import { drystone } from "../dist/index.js";

/** As many moves as the referee allows in a frame. */
const BUSY_FRAME = [...Array.from({ length: 50 }, () => ["left", "right"]).flat(), "wait:1"];
const BUSY_FRAMES_A_STONE = 40;

/** A ranked game with as many moves as a replay may hold: each stone dithers, and the expert sets it. */
export async function longestReplay(seed: string): Promise<Replay> {
  const options = { mode: "seasons" } as const;
  const moves: string[] = [];
  let state = drystone.start(seed, options);
  const play = (phrase: readonly string[]): void => {
    for (const move of phrase.slice(0, MOST_MOVES - moves.length)) {
      state = drystone.play(state, move);
      moves.push(move);
    }
  };
  for (let turn = 0; moves.length < MOST_MOVES; turn++) {
    for (let frame = 0; frame < BUSY_FRAMES_A_STONE; frame++) play(BUSY_FRAME);
    const placements = drystone.placements(state);
    const choice = await bots.drystone.expert({
      game: "drystone",
      mode: options.mode,
      turn,
      view: drystone.view(state),
      moves: placements.map((placement) => placement.moves.join(" ")),
      placements,
      salt: seed,
    });
    play([...choice.split(" "), "wait:1"]);
  }
  return replayOf({ game: "drystone", rules: 1, seed, options }, moves, drystone.view(state).score);
}
