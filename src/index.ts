// The public library. What is exported here is promised to keep working, so it is little.
export { IllegalMoveError, ValueError } from "./engine/errors.ts";
export type { Game } from "./engine/game.ts";
export * from "./games/all.ts";
export type { BubblesOptions, BubblesView } from "./games/bubbles/types.ts";
export type { DrystoneOptions, DrystoneView } from "./games/drystone/types.ts";
export type { MendOptions, MendView } from "./games/mend/types.ts";
export type { OneOverTwoOptions, OneOverTwoView } from "./games/one-over-two/types.ts";
export type { TagOptions, TagView } from "./games/tag/types.ts";
export type { TinselmothOptions, TinselmothView } from "./games/tinselmoth/types.ts";
export type { TrailsOptions, TrailsView } from "./games/trails/types.ts";
export { tetris } from "./grid/tetris.ts";
