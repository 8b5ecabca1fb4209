import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { refusal, scratchFile, serve } from "../support/http-api.ts";

const KIB = 1024;
const MIB = 1024 * KIB;

/** Sends the start of a body and never ends it, so only a quick refusal can answer. */
async function answerToStart(url: string, start: string, headers = {}) {
  const unfinished = request(url, { method: "POST", headers, agent: false });
  unfinished.on("error", () => {}).write(start);
  const [response] = await once(unfinished, "response");
  const body = await json(response);
  unfinished.destroy();
  return { status: response.statusCode, body };
}

const healthFor = (url: string, client: string) =>
  fetch(`${url}api/health`, { headers: { "X-Forwarded-For": client } });

test("a body past its limit is refused at once, whether its length is stated or not", async () => {
  const server = await serve(scratchFile());
  const padded = (bytes: number) => ({ method: "POST", body: '{"game":"bubbles"}'.padEnd(bytes) });
  expect((await server.ask("games", padded(16 * KIB))).status).toBe(201);
  expect(await server.ask("games", padded(16 * KIB + 1))).toEqual(refusal(413, /16 KiB/));

  const [served, handedIn] = [await server.begin(), await server.begin("drystone", "seasons")];
  const routes = [
    ["games", 16 * KIB, /16 KiB/],
    [`games/${served.id}/moves`, 16 * KIB, /16 KiB/],
    [`games/${served.id}/score`, 16 * KIB, /16 KiB/],
    [`games/${handedIn.id}/score`, 8 * MIB + 16 * KIB, /8 MiB/],
    [`games/${handedIn.id}/replay`, 8 * MIB + 16 * KIB, /8 MiB/],
  ] as const;
  for (const [path, limit, name] of routes) {
    const url = `${server.url}api/${path}`;
    const stated = await answerToStart(url, "{", { "Content-Length": limit + 1 });
    const chunked = await answerToStart(url, " ".repeat(limit + 1));
    expect([stated, chunked], path).toEqual([refusal(413, name), refusal(413, name)]);
  }
  expect((await server.move(served)).status).toBe(200);
  expect(server.output.stderr).toBe("");
});

test("past the rate comes 429 with Retry-After, whoever a client claims to be", async () => {
  const { url } = await serve(scratchFile(), "--rate", "2");
  for (const client of ["a", "b"]) expect((await healthFor(url, client)).status).toBe(200);
  const refused = await healthFor(url, "c");
  expect({ status: refused.status, body: await refused.json() }).toEqual(
    refusal(429, /2 a minute/),
  );
  expect(refused.headers.get("retry-after")).toMatch(/^([1-9]|[1-5]\d|60)$/);
  expect((await fetch(url)).status).toBe(200);
});

test("with --trust-proxy, a client is the last address that the proxy names", async () => {
  const { url } = await serve(scratchFile(), "--rate", "1", "--trust-proxy");
  const statuses = [];
  for (const client of ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"])
    statuses.push((await healthFor(url, client)).status);
  expect(statuses).toEqual([200, 200, 429]);
});

test("--rate 0 turns the limit off", async () => {
  const { url } = await serve(scratchFile(), "--rate", "0");
  const { status, headers } = await healthFor(url, "a");
  expect([status, headers.get("ratelimit-limit")]).toEqual([200, null]);
});

test("a class of 30 behind one address never meets the default rate", async () => {
  const server = await serve(scratchFile());
  await Promise.all(
    Array.from({ length: 30 }, async () => {
      const game = await server.begin();
      expect((await server.move(game)).status).toBe(200);
    }),
  );
  const { headers } = await healthFor(server.url, "a");
  const tenMovesASecondEach = 30 * 10 * 60;
  expect(Number(headers.get("ratelimit-limit"))).toBeGreaterThan(tenMovesASecondEach);
});
