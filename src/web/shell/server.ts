import { useEffect, useState } from "preact/hooks";
import { client, refreshes } from "./arcade.ts";

/** In milliseconds. Each wait is twice the last, since a static host never says yes. */
const FIRST_WAIT = 1_000;

let hasAnswered = false;

/** Whether ranked play can be offered. The server is asked until it has answered. */
export function useServer(): boolean {
  const [isThere, setThere] = useState(hasAnswered);
  useEffect(() => {
    let isWanted = true;
    async function ask(): Promise<void> {
      for (let wait = FIRST_WAIT; isWanted && !hasAnswered; wait *= 2) {
        if ((await client.health()) === null) hasAnswered = true;
        else await client.transport.sleep(wait);
      }
      setThere(hasAnswered);
    }
    void ask();
    return () => {
      isWanted = false;
    };
  }, [refreshes.value]);
  return isThere;
}
