// The public library. What is exported here is promised to keep working, so it is little.
export { IllegalMoveError, ValueError } from "./engine/errors.ts";
export type { Game } from "./engine/game.ts";
export { bubbles } from "./games/bubbles/game.ts";
export type { BubblesOptions, BubblesView } from "./games/bubbles/types.ts";
export { drystone } from "./games/drystone/game.ts";
export type { DrystoneOptions, DrystoneView } from "./games/drystone/types.ts";
export { tinselmoth } from "./games/tinselmoth/game.ts";
export type { TinselmothOptions, TinselmothView } from "./games/tinselmoth/types.ts";
export { tetris } from "./grid/tetris.ts";
