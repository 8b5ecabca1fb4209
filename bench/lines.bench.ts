import { spawnSync } from "node:child_process";
import { report, round, timeEach } from "./report.ts";

// Extra certificates slow every start of Node alike, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

function node(...args: string[]): void {
  const { status, stderr } = spawnSync(process.execPath, args, { env, input: "" });
  if (status !== 0) throw new Error(String(stderr));
}

const { empty, lines } = timeEach({
  empty: () => node("empty.cjs"),
  lines: () => node("../dist/cli/main.js", "lines", "../tests/fixtures/grids/python-list.txt"),
});
report({
  what: "gridcade lines against an empty Node program",
  value: lines / empty,
  atMost: 3,
  detail: `${round(lines)} ms against ${round(empty)} ms`,
});
