import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder, start } from "./support/command.ts";
import { skipForLackOf } from "./support/needs.ts";
import {
  copyOfSource,
  expectCommandToWork,
  expectLibraryToWork,
  INSTALL,
  sh,
  USERS_PROJECT,
  version,
} from "./support/package.ts";

async function gitUrlOfSource(context) {
  if (spawnSync("git", ["--version"]).error) skipForLackOf(context, "Install git.");
  const source = copyOfSource();
  await sh(source, "git init --quiet && git add --all");
  const anyone = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
  await sh(source, `git ${anyone} commit --quiet --no-verify --message copy`);
  return `"git+${pathToFileURL(source)}"`;
}

// npm installs all the tools of the build for these, which makes them slow.
test("installed from a git URL, the command and the library work", async (context) => {
  const project = scratchFolder(USERS_PROJECT);
  await sh(project, `${INSTALL} ${await gitUrlOfSource(context)}`);
  await Promise.all([expectCommandToWork(project), expectLibraryToWork(project)]);
});

test("a global install from a git URL asks for --install-links, and works with it", async (context) => {
  const prefix = scratchFolder();
  const url = await gitUrlOfSource(context);
  // `npm test --silent` hands its silence down, which would hide the refusal.
  const install = `${INSTALL} --loglevel=error --global --prefix "${prefix}" --allow-git=all ${url}`;
  const refused = await start(install, [], { cwd: prefix, shell: true }).ended;
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching("add --install-links"),
  });
  expect(readdirSync(prefix, { recursive: true }).join()).not.toContain("gridcade");

  await sh(prefix, `${install} --install-links`);
  const command = join(prefix, process.platform === "win32" ? "" : "bin", "gridcade");
  expect(await sh(prefix, `"${command}" --version`)).toBe(version);
});
