import type { SizeLimit } from "../engine/size-limit.ts";

export const GRID_LIMIT: SizeLimit = { what: "a grid", mebibytes: 16 };
