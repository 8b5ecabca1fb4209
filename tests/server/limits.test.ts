import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { makeApp } from "../../src/server/app.ts";
import { scratchFolder } from "../support/command.ts";
import { seeded, wall } from "../support/handed-in.ts";
import { ENGINES, refusal, scratchFile, serve } from "../support/http-api.ts";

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
  const servedScore = await server.ask(`games/${served.id}/score`, padded(16 * KIB + 1));
  expect(servedScore).toEqual(refusal(413, /16 KiB/));
  const routes = [
    ["games", 16 * KIB, /16 KiB/],
    [`games/${served.id}/moves`, 16 * KIB, /16 KiB/],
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

/** Sends this text on a connection of its own, and reads nothing. */
function stalled(url: string, text: string) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  socket.write(text);
  return socket;
}

const upload = (path: string, bytes: number) =>
  `POST /api/${path} HTTP/1.1\r\nHost: a\r\nContent-Length: ${bytes}\r\n\r\n{`;

test("JSON that would fill the memory is refused before it is built", async () => {
  const server = await serve(scratchFile());
  const { id } = await server.begin("drystone", "seasons");
  for (const [path, body, why] of [
    ["games", "[".repeat(33) + "]".repeat(33), /nested more than 32/],
    [`games/${id}/score`, "[".repeat(MIB) + "]".repeat(MIB), /too many/],
    [`games/${id}/score`, `[${"{},".repeat(MIB)}{}]`, /too many/],
    [`games/${id}/score`, `[${"0,".repeat(MIB)}0]`, /1,000,000 moves/],
    [`games/${id}/score`, `{${'"a" :0,'.repeat(1000)}"name":"Ada"}`, /too many/],
  ] as const)
    expect(await server.ask(path, { method: "POST", body })).toEqual(refusal(400, why));
});

test("a stalled upload is cut off, which makes room again", async () => {
  const server = await serve(scratchFile());
  const path = `games/${(await server.begin("drystone", "seasons")).id}/score`;
  await once(stalled(server.url, upload(path, 8 * MIB)).resume(), "close");
  const body = '{"name":"Ada"}'.padEnd(8 * MIB);
  expect(await server.ask(path, { method: "POST", body })).toEqual(refusal(409, /not over/));
});

test("a connection that asks for file after file without waiting is closed", async () => {
  const { url } = await serve(scratchFile());
  const socket = stalled(url, "GET / HTTP/1.1\r\nHost: a\r\n\r\n".repeat(50));
  let answers = "";
  socket.on("data", (text) => {
    answers += text;
  });
  await new Promise((closed) => socket.on("close", closed));
  expect(answers.split("200 OK").length).toBeLessThan(10);
  expect((await fetch(url)).status).toBe(200);
});

describe.each(ENGINES)("on %s", (_, test) => {
  test("while a long upload stalls, the next gets 503 and a usual one is entered", async ({
    server,
    database,
  }) => {
    const { replay, seconds } = await wall("seasons");
    const path = `${await seeded(server, database, "seasons", seconds)}/score`;
    const padded = (bytes: number) => ({
      method: "POST",
      body: JSON.stringify({ name: "Ada", replay }).padEnd(bytes),
    });
    const socket = stalled(server.url, upload(path, 8 * MIB));
    await server.ask(path.replace("/score", ""));
    expect(
      await answerToStart(`${server.url}api/${path}`, "{", { "Content-Length": 8 * MIB }),
    ).toEqual(refusal(503, /busy/));
    expect((await server.ask(path, padded(100 * KIB))).status).toBe(201);
    const chunked = { method: "POST", body: new Blob(['{"name":"Ada"}']).stream(), duplex: "half" };
    expect((await server.ask(path, chunked)).status).toBe(201);
    socket.destroy();
    await expect.poll(async () => (await server.ask(path, padded(8 * MIB))).status).toBe(201);
    expect(server.output.stderr).toBe("");
  });

  test("while a reader of a long replay stalls, the next gets 503", async ({
    server,
    database,
  }) => {
    const [long, short] = ["a".repeat(32), "b".repeat(32)];
    const rows = [
      { id: long, text: "{}".padEnd(8 * MIB) },
      { id: short, text: "{}" },
    ];
    await database.insertInto("replays").values(rows).execute();
    const socket = stalled(server.url, `GET /api/replays/${long} HTTP/1.1\r\nHost: a\r\n\r\n`);
    await once(socket, "readable");
    const refused = await fetch(`${server.url}api/replays/${long}`);
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "2"]);
    expect((await server.ask(`replays/${short}`)).status).toBe(200);
    socket.destroy();
    await expect.poll(async () => (await server.ask(`replays/${long}`)).status).toBe(200);
  });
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

test("a clock that is set back makes nobody wait for more than a minute", async () => {
  const app = makeApp(new Hono(), { site: scratchFolder(), rate: 1, trustsProxy: false });
  const env = { incoming: { socket: {} }, outgoing: { setHeader() {} } };
  const wait = async () => (await app.request("/api/x", {}, env)).headers.get("retry-after");
  onTestFinished(() => void vi.useRealTimers());
  for (const time of ["2030-01-01T12:00Z", "2030-01-01T11:00Z"]) {
    vi.setSystemTime(time);
    expect([await wait(), await wait()]).toEqual([null, "60"]);
  }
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
