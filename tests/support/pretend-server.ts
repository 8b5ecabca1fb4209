import { replayOf } from "../../src/engine/replay.ts";
import { entryOf } from "../../src/games/entries.ts";
import { Client } from "../../src/match/ranked/client.ts";

export function lose(): never {
  throw new Error("The line is down.");
}

/**
 * The routes of ranked play, in memory. `before` can stop a request, and `after` can change or lose
 * its answer. `board` has the name of each game that is entered.
 */
export function pretendServer(url = "http://server/") {
  const games = new Map();
  const self = { games, board: new Map(), before: () => undefined, after: (answer) => answer };

  function standing({ id, game, mode, seed, moves }) {
    const rules = entryOf(game).game;
    if (game === "drystone")
      return { id, game, mode, rules: 1, seed, replay: games.get(id).replay };
    const state = moves.reduce((at, move) => rules.play(at, move), rules.start(seed, { mode }));
    const view = rules.view(state);
    const setup = { game, rules: 1, seed, options: { mode } };
    const replay = view.over ? replayOf(setup, moves, view.score) : undefined;
    return {
      id,
      game,
      mode,
      rules: 1,
      turn: moves.length,
      view,
      moves: rules.moves(state),
      replay,
    };
  }

  function answer([, id, action], body) {
    if (!id) {
      const fresh = String(games.size + 1).padStart(32, "a");
      games.set(fresh, { ...body, id: fresh, seed: `secret ${games.size + 1}`, moves: [] });
      return [201, standing(games.get(fresh))];
    }
    const game = games.get(id);
    if (!game) return [404, { error: "There is no such game." }];
    if (action === "replay") game.replay ??= body.replay;
    if (action === "moves" && body.turn === game.moves.length) game.moves.push(body.move);
    if (action === "moves" && game.moves[body.turn] !== body.move)
      return [409, { error: "Too late." }];
    if (action !== "score") return [200, standing(game)];
    if (!standing(game).replay) return [409, { error: "The game is not over." }];
    if (body.rename || !self.board.has(id)) self.board.set(id, body.name);
    return [201, { rank: self.board.size, score: standing(game).replay.score, replayId: id }];
  }

  /** `isAlive` cuts off a tab that has been closed. */
  self.client = (isAlive = () => true) =>
    new Client({
      url,
      sleep: () => new Promise((resolve) => setImmediate(resolve)),
      async fetch(to, { body = "{}" }) {
        if (!isAlive()) await new Promise(() => {});
        const path = to.slice(`${url}api/`.length).split("/");
        const [status, data] = self.before(path) ?? self.after(answer(path, JSON.parse(body)));
        return {
          status,
          text: async () => (typeof data === "string" ? data : JSON.stringify(data)),
        };
      },
    });
  return self;
}
