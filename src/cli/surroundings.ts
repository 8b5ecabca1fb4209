import { Arcade } from "../match/arcade.ts";

/** The games and high scores of whoever runs the command. */
export function homeArcade(): Arcade {
  return new Arcade({ randomText: () => crypto.randomUUID() });
}

/** Whether both input and output are a terminal that can move its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}
