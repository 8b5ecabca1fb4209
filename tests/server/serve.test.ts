import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridcade, ROOT, scratchFolder, startGridcade, urlOf } from "../support/command.ts";

const serve = () => urlOf(startGridcade(["serve", "--port", "0"]));

/** Unlike `fetch`, this sends the path just as it is written. */
async function statusOf(url: string, path: string) {
  const [response] = await once(get(url, { path }), "response");
  return response.resume().statusCode;
}

test("the site is served from any working directory, to this computer only", async () => {
  const url = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(url);
  expect(await page.text()).toBe(readFileSync(join(ROOT, "dist/web/index.html"), "utf8"));
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const again = await fetch(url, { headers: { "if-none-match": page.headers.get("etag") } });
  expect(again.status).toBe(304);
});

test("nothing outside the site is served, and an odd path does no harm", async () => {
  const url = await serve();
  const outside = ["/../index.js", "/%2e%2e/index.js", "/..%2findex.js", "/..%5cindex.js"];
  for (const path of [...outside, "/package.json", "/assets/", "/%00", "/%"]) {
    expect(await statusOf(url, path), path).toBeOneOf([400, 404]);
  }
  expect(await statusOf(url, "/")).toBe(200);
});

test("a port in use gets a sentence that says what to do", async () => {
  const { port } = new URL(await serve());
  const stderr = expect.stringMatching(`^Port ${port} is in use. Choose another with --port.*\n$`);
  expect(await gridcade(["serve", "--port", port])).toEqual({ status: 1, stdout: "", stderr });
});

test("a busy port is told, and the port last used is kept to", async () => {
  const env = { GRIDCADE_HOME: scratchFolder() };
  async function start(...flags: string[]) {
    const server = startGridcade(["serve", ...flags], { env });
    const { port } = new URL(await urlOf(server));
    const stop = () => server.child.kill() && server.ended;
    return { port, said: server.output.stdout, stop };
  }
  const first = await start();
  const second = await start();
  expect(second.said).toContain(`Port ${first.port} is in use by another gridcade`);
  await Promise.all([first.stop(), second.stop()]);

  const other = createServer().listen(Number(first.port), "127.0.0.1");
  await once(other, "listening");
  const moved = await start().finally(() => other.close());
  expect(moved.said).toContain(
    `Port ${first.port} is in use by another program, so this is port ${moved.port} from now on.`,
  );
  await moved.stop();

  for (const [flags, port] of [
    [["--port", "0"], expect.any(String)],
    [[], moved.port],
    [["--port", first.port], first.port],
    [[], first.port],
  ]) {
    const again = await start(...flags);
    expect(again.port).toEqual(port);
    await again.stop();
  }
});

test("without a display, --open prints the address and keeps serving", async () => {
  const env = { DISPLAY: "", WAYLAND_DISPLAY: "", WSL_DISTRO_NAME: "", SSH_CONNECTION: "remote" };
  const server = startGridcade(["serve", "--port", "0", "--open"], { env });
  expect((await fetch(await urlOf(server))).status).toBe(200);
  expect(server.output.stderr).toBe("");
});

test("hashed files are compressed and kept for ever, and answers of the API never", async () => {
  const url = await serve();
  const [script] = /assets\/index-[\w-]+\.js/.exec(await (await fetch(url)).text());
  const packed = await fetch(url + script);
  expect(await packed.text()).toBe(readFileSync(join(ROOT, "dist/web", script), "utf8"));
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    "content-encoding": "gzip",
    vary: "Accept-Encoding",
    "cache-control": "public, max-age=31536000, immutable",
    "x-content-type-options": "nosniff",
  });
  const plain = await fetch(url + script, { headers: { "accept-encoding": "identity" } });
  expect(plain.headers.get("content-encoding")).toBeNull();
  const headerOf = async (path, name) => (await fetch(url + path)).headers.get(name);
  expect(await headerOf("api/leaderboard/bubbles/classic", "content-encoding")).toBe("gzip");
  for (const path of ["service-worker.js", "assets/gone.js"])
    expect(await headerOf(path, "cache-control"), path).toBe("no-cache");
  for (const path of ["api/health", "api/games/0", "api/nowhere"])
    expect(await headerOf(path, "cache-control"), path).toBe("no-store");
});

test("where SQLite cannot load, the games are served, and the lack of a leaderboard is told", async () => {
  const folder = scratchFolder({
    "no-native-code.cjs": `process.dlopen = () => { throw new Error("No such module."); };`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "no-native-code.cjs"))}` };
  const server = startGridcade(["serve", "--port", "0"], { env });
  const url = await urlOf(server);
  expect(await (await fetch(url)).text()).toContain("<title>gridcade</title>");
  await expect
    .poll(() => server.output.stderr)
    .toMatch(/no leaderboard\. SQLite cannot load.*No such module.*Visual C\+\+/s);
  const health = await fetch(new URL("api/health", url));
  expect(health.status).toBe(501);
  expect((await health.json()).error).toContain("This server has no leaderboard");
  const player = await startGridcade(["play", "bubbles", "--server", String(url)]).ended;
  expect(player.stderr).toContain("This server has no leaderboard");
  server.child.kill();
  await server.ended;
});
