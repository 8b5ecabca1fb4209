import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridcade, ROOT } from "../support/command.ts";

test.for([
  ["", 2, /needs a terminal.*--plain/],
  ["plya bubbles --seed a", 2, /no command "plya". Did you mean "play"\?/],
  ["bubles", 2, /Did you mean "gridcade play bubbles"\?/],
  ["play", 2, /Name a game: bubbles, tinselmoth, drystone, .* or tag/],
  ["play bubles", 2, /no game "bubles". Did you mean "bubbles"\?/],
  ["play bubbles --mode clasic", 2, /no mode "clasic". Did you mean "classic"\?/],
  ["play bubbles --option mode=zz", 2, /no mode "zz"/],
  ["play bubbles --name Ann", 2, /--name goes with --server/],
  ["play bubbles --sed 1", 2, /Unknown flag '--sed'. Did you mean --seed\?/],
  ["play bubbles --\x1b[2J\nx", 2, /Unknown flag '--\\u\{1b\}\[2J\\u\{a\}x'/],
  ["play bubbles --seed", 2, /--seed needs a value/],
  ["play drystone --option level", 2, /NAME=VALUE/],
  ["play drystone --option levle=2", 1, /no option "levle". Did you mean "level"\?/],
  ["play drystone --option level=x", 1, /level takes a whole number/],
  ["play bubbles --seed=", 1, /A seed needs at least one character/],
  ["play bubbles --daily --seed a", 2, /the same for everyone/],
  ["verify", 2, /Name a file/],
  ["stats --yes", 2, /goes with --reset/],
  ["serve --port 65536", 1, /A port is a whole number from 0 to 65535/],
  ["serve --host=", 1, /--host needs an address/],
] as const)("%j ends with status %i and one line that says why", async ([line, status, why]) => {
  const result = await gridcade(line.split(" ").filter(Boolean));
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(why) });
  expect(result.stderr).toMatch(/^.+\n$/);
});

const ADDRESS = "postgres://ann:S3cret-and-longer-than-a-quote-shows@db/arcade";

test.for([
  [ADDRESS],
  ["leaderboard", ADDRESS],
  ["leaderboard", "list", ADDRESS],
  ["leaderboard", "list", "--mode", "--db", ADDRESS],
  ["leaderboard", "list", "--db", "host=db", "password=S3cret"],
  ["leaderboard", "list", "postgres:///arcade?password=S3cret"],
  ["leaderboard", "remove", "postgres:/ann:S3cret/x@db"],
  ["serve", `--port=${ADDRESS}`],
  ["serve", `-d${ADDRESS}`],
  ["lines", "--blanks", ADDRESS],
  ["export", "host=db password=S3cret"],
  ["verify", "mysql://ann:S3cret@db"],
  ["arena", "bubbles", "--bot", "random", ADDRESS],
])("a password in the wrong place is not shown: %j %j %j", async (args) => {
  const { status, stdout, stderr } = await gridcade(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining("holds a password")]);
  expect(stdout + stderr).not.toContain("S3cret");
});

test.for([
  "--help",
  "play --help",
  "help play",
  "lines --help",
  "serve --help",
  "leaderboard --help",
  "leaderboard remove --help",
  "replay --help",
  "verify --help",
  "stats --help",
  "export --help",
  "import --help",
])("%s has examples", async (line) => {
  const stdout = expect.stringMatching(/Examples:\n.*gridcade/);
  expect(await gridcade(line.split(" "))).toEqual({ status: 0, stdout, stderr: "" });
});

test("the help for play lists the games and their modes", async () => {
  const { stdout } = await gridcade(["play", "--help"]);
  expect(stdout).toMatch(/tinselmoth\s+modes: +easy, medium, hard/);
});

test("--version prints the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await gridcade(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});
