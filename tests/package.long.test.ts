import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { scratchFolder } from "./support/command.ts";
import { skipForLackOf } from "./support/needs.ts";
import {
  copyOfSource,
  expectCommandToWork,
  expectLibraryToWork,
  INSTALL,
  sh,
  USERS_PROJECT,
} from "./support/package.ts";

// npm installs all the tools of the build for this, which makes it slow.
test("installed from a git URL, the command and the library work", async (context) => {
  if (spawnSync("git", ["--version"]).error) skipForLackOf(context, "Install git.");
  const source = copyOfSource();
  await sh(source, "git init --quiet && git add --all");
  const anyone = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
  await sh(source, `git ${anyone} commit --quiet --no-verify --message copy`);
  const project = scratchFolder(USERS_PROJECT);
  await sh(project, `${INSTALL} "git+${pathToFileURL(source)}"`);
  await Promise.all([expectCommandToWork(project), expectLibraryToWork(project)]);
});
