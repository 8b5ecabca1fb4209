import { useEffect, useState } from "preact/hooks";
import { arcade } from "../shell/arcade.ts";

/** A timer set for midnight would miss it if the device slept, or its clock was changed. */
const CHECK_INTERVAL = 5000;

/** The player's date. The component is drawn again when it changes. */
export function useToday(): string {
  const { today } = arcade.environment;
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), CHECK_INTERVAL);
    return () => clearInterval(timer);
  }, []);
  return date;
}
