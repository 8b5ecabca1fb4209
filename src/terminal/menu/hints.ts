import { fitted, HELP, type KeyHint, LEADERBOARD, NEW, SETTINGS } from "../shell/footer.ts";

const DAILY: KeyHint = { key: "D", does: "daily", code: "KeyD" };
const RECORDS: KeyHint = { key: "S", does: "records", code: "KeyS" };
const WATCH_BOT: KeyHint = { key: "W", does: "watch the bot play", code: "KeyW", isMinor: true };
const QUIT: KeyHint = { key: "Q", does: "quit", code: "KeyQ" };

export function menuHints(canContinue: boolean, hasServer: boolean): KeyHint[] {
  const choosing = [
    { key: "Arrows", does: "choose" },
    { key: "Enter", does: canContinue ? "continue" : "play", code: "Enter" },
    { ...NEW, isMinor: !canContinue || hasServer },
  ];
  const pages = [...(hasServer ? [LEADERBOARD] : []), DAILY, RECORDS];
  return fitted(choosing, pages, [WATCH_BOT, SETTINGS, HELP, QUIT]);
}
