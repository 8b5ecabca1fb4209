import type { Command } from "commander";
import { examples } from "./examples.ts";

const REPLAY_ARGUMENT = ["<file>", "a replay, or a shared link or code in quotes"] as const;

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("watch a replay")
    .argument(...REPLAY_ARGUMENT)
    .option("--plain", "print each turn as text")
    .addHelpText(
      "after",
      examples(
        ["gridcade replay game.json", "watch it, or take it over"],
        ["gridcade replay game.json --plain", "read it"],
      ),
    )
    .action(async (file, flags) => (await import("../replay.ts")).replay(file, flags));
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("play a replay again, and print its score")
    .argument(...REPLAY_ARGUMENT)
    .addHelpText(
      "after",
      examples(["gridcade verify game.json", "fails if a move or the score is wrong"]),
    )
    .action(async (file) => (await import("../verify.ts")).verify(file));
}

export function addReview(program: Command): void {
  program
    .command("review")
    .description("print the coach's review of a replay")
    .argument(...REPLAY_ARGUMENT)
    .option("--json", "print it as JSON")
    .addHelpText(
      "after",
      examples(["gridcade review game.json", "accuracy, luck and the costliest turns"]),
    )
    .action(async (file, flags) => (await import("../review.ts")).review(file, flags));
}
