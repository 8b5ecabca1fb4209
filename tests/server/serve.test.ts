import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { test as browserTest } from "../support/browser.ts";
import { gridcade, ROOT, startGridcade, urlOf } from "../support/command.ts";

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

test("without --port, a second server takes another port", async () => {
  const first = await urlOf(startGridcade(["serve"]));
  const second = await urlOf(startGridcade(["serve"]));
  expect(second).not.toBe(first);
  expect((await fetch(second)).status).toBe(200);
});

test("without a display, --open prints the address and keeps serving", async () => {
  const env = { DISPLAY: "", WAYLAND_DISPLAY: "", WSL_DISTRO_NAME: "", SSH_CONNECTION: "remote" };
  const server = startGridcade(["serve", "--port", "0", "--open"], { env });
  expect((await fetch(await urlOf(server))).status).toBe(200);
  expect(server.output.stderr).toBe("");
});

browserTest("the app runs under the server's security policy", async ({ visit }) => {
  const page = await visit(`${await serve()}#/bubbles?seed=a`);
  await page.getByRole("button", { name: "d4, empty" }).click();
  await page.getByRole("button", { name: /^d4, (bubble|blocker)/ }).waitFor();
});
