// Runs a pupil's JavaScript bot, and reports as bot.py does for a Python one.
import { IllegalMoveError, ValueError } from "../engine/errors.ts";
import * as games from "../games/all.ts";
import type { BotRequest } from "../workshop/sandbox.ts";

const MOST_PRINTED = 4_000;
const LONGEST_TEXT = 300;
const LIBRARY = { ...games, IllegalMoveError, ValueError };

let bot: Record<string, unknown> = {};
let printed = "";

const addressOf = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;

function shown(value: unknown): string {
  try {
    return typeof value === "object" && !(value instanceof Error)
      ? JSON.stringify(value)
      : String(value);
  } catch {
    return String(value);
  }
}

function print(...values: unknown[]): void {
  printed = `${printed}${values.map(shown).join(" ")}\n`.slice(-MOST_PRINTED);
}

/** A worker has no import map, so the library's name is swapped for an address. */
async function load(source: string): Promise<object> {
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });
  Object.assign(globalThis, { gridcade: LIBRARY });
  const library = addressOf(`export const { ${Object.keys(LIBRARY)} } = globalThis.gridcade;`);
  const code = source.replace(/(\bfrom\s*|\bimport\s*\(\s*)(["'])gridcade\2/g, `$1"${library}"`);
  if (/\bfrom\s*["']gridcade\/bots/.test(code))
    throw new ValueError("The built-in bots cannot be imported in the workshop.");
  bot = await import(/* @vite-ignore */ addressOf(`${code}\n//# sourceURL=bot.js`));
  if (typeof bot.default !== "function") return { ending: "missing" };
  return { value: typeof bot.finish === "function" };
}

async function play(action: BotRequest["action"], turn: string): Promise<object> {
  const callee = action === "choose" ? bot.default : bot.finish;
  const move: unknown = typeof callee === "function" && (await callee(JSON.parse(turn)));
  // As in the arena, the number 3 will do for the move "3".
  const isMove = typeof move === "string" || typeof move === "number";
  return { [isMove ? "value" : "shown"]: shown(move).slice(0, LONGEST_TEXT) };
}

function describe(thrown: unknown): object {
  const { name, message, stack = "" } = thrown instanceof Error ? thrown : new Error(shown(thrown));
  const [, line] = /\bbot\.js:(\d+)/.exec(stack) ?? [];
  const error = { types: [name], message: message.slice(0, LONGEST_TEXT), frames: [] };
  return { ending: "error", error: { ...error, line: line ? Number(line) : null } };
}

export async function answerAsBot({ action, text }: BotRequest): Promise<string> {
  printed = "";
  const outcome = await (action === "load" ? load(text) : play(action, text)).catch(describe);
  return JSON.stringify({ ending: "returned", ...outcome, printed: [{ text: printed }] });
}
