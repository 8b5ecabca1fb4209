import { draws, pick } from "../engine/draws.ts";
import type { Turn } from "./bot.ts";

/** Any legal move, each as likely as another. */
export function random({ moves, salt, turn }: Turn): string {
  return pick(moves, draws(salt, `turn ${turn}`));
}
