// Every game's rules, for the library and for Python. Only a `Game` may be exported here.
export { bubbles } from "./bubbles/game.ts";
export { drystone } from "./drystone/game.ts";
export { mend } from "./mend/game.ts";
export { oneOverTwo } from "./one-over-two/game.ts";
export { tag } from "./tag/game.ts";
export { tinselmoth } from "./tinselmoth/game.ts";
export { trails } from "./trails/game.ts";
