import type { Face } from "./shell/face.ts";

// A folder with a face.ts is a game. Each is fetched when it is first needed, so one game never
// pays for another.
const FACES = import.meta.glob<Face>(["./*/face.ts", "!./shell/*"], { import: "face" });

/** Undefined if there is no such game. */
export async function faceOf(game: string): Promise<Face | undefined> {
  return FACES[`./${game}/face.ts`]?.();
}
