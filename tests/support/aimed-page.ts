import type { Page } from "@playwright/test";

/** Plays moves such as "3:1 toss" by the keys, on a wall of up to 9 columns. */
export async function layStones(page: Page, moves: string) {
  for (const move of moves.split(" ")) {
    const [column, turns] = move.split(":").map(Number);
    const times = (count: number, key: string) => Array(count).fill(key);
    const keys =
      move === "toss"
        ? ["t"]
        : [
            ...times(turns, "ArrowUp"),
            ...times(5, "ArrowLeft"),
            ...times(column - 1, "ArrowRight"),
            "Enter",
          ];
    for (const key of keys) await page.keyboard.press(key);
  }
}
