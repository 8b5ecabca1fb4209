import { useEffect, useState } from "preact/hooks";
import { arcade, refreshes } from "../shell/arcade.ts";

/** A timer set for midnight would miss it if the device slept, or its clock was changed. */
const CHECK_INTERVAL = 5000;

function usePolled<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setValue(read()), CHECK_INTERVAL);
    return () => clearInterval(timer);
  }, []);
  return value;
}

/** The player's date. The component is drawn again when it changes, or the records do. */
export function useToday(): string {
  void refreshes.value;
  return usePolled(arcade.environment.today);
}

/** The time, to the minute. */
export function useNow(): number {
  return usePolled(() => 60_000 * Math.floor(arcade.environment.now() / 60_000));
}
