import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report, round } from "./report.ts";
import { exportOf } from "./stored-games/history.ts";

const GAMES = 30_000;
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))`;

const folder = mkdtempSync(join(tmpdir(), "gridcade-bench-"));

/** The peak resident memory of a Node program, in megabytes. */
function peakOf(...command: string[]): number {
  const printed = execFileSync(process.execPath, ["--import", PRINT_PEAK, ...command], {
    env: { GRIDCADE_HOME: join(folder, "home") },
    encoding: "utf8",
  });
  return Number(printed.trim().split("\n").at(-1)) / 1000;
}

try {
  const file = join(folder, "export.json");
  writeFileSync(file, await exportOf(GAMES));
  const reading = peakOf("-e", 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file);
  const importing = peakOf("../dist/cli/main.js", "import", file);
  report({
    what: `Memory to import ${round(GAMES)} games, against parsing their file`,
    value: importing / reading,
    detail: `${round(importing)} MB against ${round(reading)} MB`,
  });
  report({ what: "That import's peak", value: importing, unit: " MB", atMost: 280, detail: "" });
} finally {
  rmSync(folder, { recursive: true });
}
