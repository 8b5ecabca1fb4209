import { useEffect, useState } from "preact/hooks";
import { arcade, refreshes } from "../shell/arcade.ts";

/** A timer set for midnight would miss it if the device slept, or its clock was changed. */
const CHECK_INTERVAL = 5000;

/** The player's date. The component is drawn again when it changes, or the records do. */
export function useToday(): string {
  const { today } = arcade.environment;
  const [date, setDate] = useState(today);
  void refreshes.value;
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), CHECK_INTERVAL);
    return () => clearInterval(timer);
  }, []);
  return date;
}
