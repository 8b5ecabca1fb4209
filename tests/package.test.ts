import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { ROOT, scratchFolder } from "./support/command.ts";
import {
  copyOfSource,
  expectCommandToWork,
  expectLibraryToWork,
  INSTALL,
  sh,
  USERS_PROJECT,
  version,
} from "./support/package.ts";

test("installed from npm pack, the command and the library work", {
  timeout: 600_000,
}, async () => {
  const source = copyOfSource();
  symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"), "junction");
  await sh(source, "npm pack");
  const tarball = `gridcade-${version}.tgz`;
  const project = scratchFolder(USERS_PROJECT);
  await sh(project, `${INSTALL} "${join(source, tarball)}"`);
  await Promise.all([expectCommandToWork(project), expectLibraryToWork(project)]);
});
