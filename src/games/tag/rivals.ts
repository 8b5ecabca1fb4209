/** The built-in rivals, from the weakest to the strongest. `bots/tag/rivals.ts` plays them. */
export const RIVALS = ["easy", "medium", "hard", "expert"] as const;

export type Rival = (typeof RIVALS)[number];
