import * as peer from "react-tetris/lib/models/Game.js";
import { drystone } from "../dist/index.js";
import { plainSearch } from "../tests/support/plain-search.ts";
import { playedGames } from "./drystone-games.ts";
import { report, round, timeEach } from "./report.ts";

const games = playedGames(20, 200);
const stones = games.flatMap(({ states }) => states);

function findPlacements(): void {
  const walls = stones.filter((_, index) => index % 25 === 0);
  const { plain, ours } = timeEach({
    plain: () => walls.map((wall) => plainSearch(drystone, wall).length),
    ours: () => walls.map((wall) => drystone.placements(wall).length),
  });
  const each = (time: number): string => `${round((1000 * time) / walls.length)} µs`;
  report({
    what: "Placements against a plain search",
    value: plain / ours,
    atLeast: 200,
    detail: `${each(ours)} and ${each(plain)} a wall, on ${walls.length} walls`,
  });
}

const PEER_ACTIONS = {
  left: "MOVE_LEFT",
  right: "MOVE_RIGHT",
  soft: "MOVE_DOWN",
  cw: "FLIP_CLOCKWISE",
  ccw: "FLIP_COUNTERCLOCKWISE",
  hard: "HARD_DROP",
} as const;

function playStones(): void {
  const actions = games.flatMap(({ moves }) => moves.map((move) => PEER_ACTIONS[move as "hard"]));
  const { theirs, ours } = timeEach({
    theirs: () => {
      let game = peer.init();
      for (const action of actions)
        game = peer.update(game.state === "LOST" ? peer.init() : game, action);
      return game;
    },
    ours: () =>
      games.map(({ seed, moves }) => {
        let state = drystone.start(seed);
        for (const move of moves) state = drystone.play(state, move);
        return state;
      }),
  });
  const rate = (time: number): string => round((1000 * stones.length) / time);
  report({
    what: "Stones through play, against react-tetris",
    value: theirs / ours,
    atLeast: 20,
    detail: `${rate(ours)} stones and ${rate(theirs)} pieces a second, at ${round(actions.length / stones.length)} moves each`,
  });
}

playStones();
findPlacements();
