import { setTimeout as sleep } from "node:timers/promises";
import { quote, ValueError } from "../engine/errors.ts";
import { Client } from "../match/ranked/client.ts";

/** In milliseconds. */
const PATIENCE = 8_000;

/** Where the site may be, given an address as people type it or copy it from a browser. */
function sitesAt(address: string): string[] {
  const written = address.includes("://") ? [address] : [`https://${address}`, `http://${address}`];
  if (!written.every((each) => /^https?:/i.test(each) && URL.canParse(each))) {
    throw new ValueError(
      `--server takes an address such as http://192.168.1.5:8080, not ${quote(address)}.`,
    );
  }
  return written.map((each) => {
    const { origin, pathname } = new URL(each);
    return `${origin}${pathname.replace(/\/*(index\.html)?$/, "")}/`;
  });
}

/** `--server`: the client of the server at this address. Rejects with a ValueError if none answers. */
export async function connect(address: string): Promise<Client> {
  const sites = sitesAt(address.trim());
  // Each is asked twice, since a server that is just waking may miss the first request.
  for (const url of [...sites, ...sites]) {
    const client = new Client({
      url,
      // A redirect would turn a POST into a GET.
      fetch: (to, request) =>
        fetch(to, { ...request, redirect: "error", signal: AbortSignal.timeout(PATIENCE) }),
      sleep,
    });
    const refusal = await client.health();
    if (!refusal) return client;
    // This is a gridcade server, which says why it has no leaderboard.
    if (refusal.status === 501) throw new ValueError(`${refusal.message} Play without --server.`);
  }
  throw new ValueError(
    `No gridcade server answers at ${sites.at(-1)}. Check the address, or play without --server.`,
  );
}
