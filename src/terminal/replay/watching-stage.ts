import type { GameView } from "../../engine/game.ts";
import type { Playback } from "../../match/playback.ts";
import type { Stage } from "../shell/game-ui.ts";
import type { Lobby } from "../shell/lobby.ts";

/** What a game's screen needs to show a replay. */
export function watchingStage(lobby: Lobby, playback: Playback): Stage<GameView> {
  return {
    match: playback,
    settings: () => lobby.arcade.settings,
    restart: () => playback.seek(0),
    redraw: () => lobby.stack.redraw(),
  };
}
