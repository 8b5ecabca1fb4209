// How a .py bot is run, and how its host, python/gridcade/_bot_host.py, replies.
import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import type { Turn } from "../bots/bot.ts";
import { illegal } from "../contest/referee.ts";
import { listed, printable, quote } from "../engine/errors.ts";
import type { FaultCause } from "./bot-process.ts";
import type { Variables } from "./environment.ts";

export const PYTHON_HOST = fileURLToPath(
  new URL("../../python/gridcade/_bot_host.py", import.meta.url),
);

const COMMANDS = ["python3", "python", ...(process.platform === "win32" ? ["py"] : [])];
const PROBE = "import sys; assert sys.version_info >= (3, 10); print(sys.executable)";

export const NO_PYTHON: FaultCause = {
  kind: "absent",
  explanation: `It needs Python 3.10 or later, which was not found as ${listed(COMMANDS, "or")}. Install Python, or add it to the PATH.`,
};

/** The path of a Python that works. Windows has a "python3" that only advertises its store. */
export function findPython(variables: Variables): string | null {
  const env = pythonVariables(variables);
  for (const command of COMMANDS) {
    const probe = spawnSync(command, ["-c", PROBE], { env, encoding: "utf8", windowsHide: true });
    if (probe.status === 0) return probe.stdout.trim().split("\n").at(-1) || command;
  }
  return null;
}

export function pythonVariables(variables: Variables): Variables {
  const path = Object.keys(variables).find((name) => /^path$/i.test(name)) ?? "PATH";
  return {
    ...variables,
    // The package gridcade needs Node, which may have been started by its full path.
    [path]: [variables[path], dirname(process.execPath)].filter(Boolean).join(delimiter),
    // A set of moves is then in the same order on every run.
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONUNBUFFERED: "1",
    PYTHONUTF8: "1",
  };
}

const REPLY = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ kind: v.picklist(["answer", "not-text", "absent", "crash"]), text: v.string() }),
);

/** The bot's answer, or its fault. The number 3 is not the move "3". */
export function readReply(line: string, turn: Turn): string | FaultCause {
  const { success, output } = v.safeParse(REPLY, line);
  if (!success) return illegal(line, turn, "Python printed this before the bot was loaded.");
  const { kind, text } = output;
  if (kind === "answer") return text;
  if (kind !== "not-text") return { kind, explanation: printable(text) };
  return {
    kind: "illegal",
    explanation: `Its answer ${printable(text)} is illegal: choose must return a str that is among the turn's moves, such as ${quote(turn.moves[0])}.`,
  };
}
