import { possibleAims, type Street, switchesFrom } from "../../games/tinselmoth/street.ts";

/** The exact chance that he ends at each house, by its number, from all that the player knows. */
export function oddsOf(street: Street): Map<number, number> {
  const odds = new Map(street.houses.map(({ number }) => [number, 0]));
  const add = (house: number, chance: number): void =>
    void odds.set(house, (odds.get(house) ?? 0) + chance);
  const aims = possibleAims(street);
  for (const aimed of aims) {
    const switches = switchesFrom(street, aimed);
    add(aimed, (switches.length > 0 ? 1 / 2 : 1) / aims.length);
    for (const house of switches) add(house, 1 / 2 / switches.length / aims.length);
  }
  return odds;
}
