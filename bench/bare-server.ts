// The least that a server could do for a move: one row, into a database opened just as ours is.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { sql } from "kysely";
import { openDatabase } from "../dist/server/database.js";

const database = await openDatabase(process.argv[2] ?? "");
await sql`create table bare (body text)`.execute(database);

const app = new Hono().post("/", async (context) => {
  await sql`insert into bare values (${await context.req.text()})`.execute(database);
  return context.json({ ok: true });
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}/`),
);
