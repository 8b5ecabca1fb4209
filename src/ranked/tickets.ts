// A ranked game in progress is on its server, so all that is kept here is where, and its id.
import * as v from "valibot";
import { type Format, parseIfReadable, writeDocument } from "../engine/format.ts";
import { ID } from "../match/result.ts";
import type { Store } from "../match/store.ts";

const TICKET = v.object({ server: v.string(), game: v.string(), mode: v.string(), id: ID });

export type Ticket = v.InferOutput<typeof TICKET>;
type Table = Omit<Ticket, "id">;

const TICKETS: Format<{ tickets: Ticket[] }> = {
  name: "gridcade-tickets",
  version: 1,
  noun: "list of ranked games",
  schema: v.object({ tickets: v.array(TICKET) }),
};

/** A list that cannot be read is as good as none, since the games themselves are elsewhere. */
function ticketsIn(text: string | undefined): Ticket[] {
  return parseIfReadable(TICKETS, text)?.tickets ?? [];
}

const isFor = (table: Table, { server, game, mode }: Ticket): boolean =>
  server === table.server && game === table.game && mode === table.mode;

export async function ticketFor(store: Store, table: Table): Promise<Ticket | undefined> {
  return ticketsIn(await store.read("notes", "tickets")).find((ticket) => isFor(table, ticket));
}

/** The one that was opened last, in any mode. */
export async function latestTicket(
  store: Store,
  server: string,
  game: string,
): Promise<Ticket | undefined> {
  const tickets = ticketsIn(await store.read("notes", "tickets"));
  return tickets.findLast((ticket) => ticket.server === server && ticket.game === game);
}

function change(store: Store, changed: (tickets: Ticket[]) => Ticket[]): Promise<void> {
  return store.update("notes", "tickets", (text) =>
    writeDocument(TICKETS, { tickets: changed(ticketsIn(text)) }),
  );
}

export function keepTicket(store: Store, ticket: Ticket): Promise<void> {
  return change(store, (tickets) => [...tickets.filter((other) => !isFor(ticket, other)), ticket]);
}

export function dropTicket(store: Store, { id }: Ticket): Promise<void> {
  return change(store, (tickets) => tickets.filter((other) => other.id !== id));
}
