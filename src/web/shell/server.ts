import { Client } from "../../match/ranked/client.ts";
import { useAwaited } from "./use-awaited.ts";

/** The milliseconds after which an answer counts as lost. */
const PATIENCE = 8_000;

/** The way to the site's own server. A static host has none. */
export const client = new Client({
  url: new URL(".", location.href).href,
  fetch: (url, request) => fetch(url, { ...request, signal: AbortSignal.timeout(PATIENCE) }),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
});

let health: Promise<boolean> | undefined;

/** Whether ranked play can be offered: false until the server has answered. It is asked once. */
export function useServer(): boolean {
  const isThere = useAwaited(() => {
    health ??= client.isThere();
    return health;
  }, []);
  return isThere.value ?? false;
}
