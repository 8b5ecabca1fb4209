import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { onTestFinished, type TestContext } from "vitest";
import { skipForLackOf } from "./needs.ts";

/** A PostgreSQL cluster in a scratch folder, which answers on the loopback address alone. */
export interface Postgres {
  /** Makes an empty database, and gives its address for `--db`. */
  newDatabase(encoding?: string): Promise<string>;
  stop(): Promise<void>;
  /** Starts it again after `stop`, on the same port and with the same data. */
  start(): Promise<void>;
  /** Stops it for good and deletes its folder. */
  remove(): Promise<void>;
}

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ];
  return folders.find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((program) => existsSync(join(folder, program))),
  );
}

const programs = findPrograms();

export const hasPostgres = programs !== undefined;

/** Skips the test on a machine without PostgreSQL. */
export function needPostgres(context: TestContext): void {
  if (hasPostgres) return;
  skipForLackOf(context, "Install PostgreSQL (apt install postgresql), with initdb on the PATH.");
}

/** PostgreSQL refuses to run as root. */
function clusterOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Call `needPostgres` first, or check `hasPostgres`; and `remove` the cluster afterwards. */
export async function startPostgres(): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-postgres-"));
  const owner = clusterOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const data = join(folder, "data");
  const run = async (program: string, ...words: string[]) => {
    const file = join(programs ?? "", program);
    await promisify(execFile)(file, ["--pgdata", data, ...words], { cwd: folder, ...owner });
  };

  await run("initdb", "--username=gridcade", "--auth=trust", "-EUTF8", "--no-locale", "--no-sync");
  const port = await freePort();
  const address = `postgres://gridcade@127.0.0.1:${port}`;
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=''`;
  const start = () => run("pg_ctl", "start", "--wait", "--log=log", "-o", settings);
  const stop = () => run("pg_ctl", "stop", "--wait", "--mode=fast");
  await start();

  let databases = 0;
  return {
    start,
    stop,
    async newDatabase(encoding = "UTF8") {
      const name = `scores_${++databases}`;
      const client = new pg.Client(`${address}/postgres`);
      await client.connect();
      await client
        .query(`create database ${name} encoding ${encoding} template template0`)
        .finally(() => client.end());
      return `${address}/${name}`;
    },
    async remove() {
      if (existsSync(join(data, "postmaster.pid"))) await run("pg_ctl", "stop", "--mode=immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Another address for a database, on which a connection can be made to stall. */
export async function stallingProxy(place: string) {
  const url = new URL(place);
  const port = Number(url.port);
  let stall: { at: string; until: Promise<unknown> } | undefined;
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    for (const socket of [client, server]) socket.on("error", () => {});
    let answering: Promise<unknown> = Promise.resolve();
    client.pipe(server);
    client.on("data", (bytes) => {
      if (!stall || !bytes.includes(stall.at)) return;
      answering = stall.until;
      stall = undefined;
    });
    server.on("data", (bytes) => answering.then(() => client.write(bytes)));
    server.on("close", () => client.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  url.port = String((proxy.address() as AddressInfo).port);
  return {
    place: url.href,
    /** Holds back the answers from the next query with this text on. Gives the way to release them. */
    stallAt(at: string) {
      let release = () => {};
      stall = {
        at,
        until: new Promise<void>((resolve) => {
          release = resolve;
        }),
      };
      return release;
    },
  };
}
