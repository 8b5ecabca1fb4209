import { onDemand } from "./on-demand.tsx";

export const fetchResult = (): Promise<typeof import("./result.tsx")> => import("./result.tsx");

/**
 * How the game ended. It holds the page's one `Score`, so a screen hides its own beside it.
 * Children stand in place of the narrator's facts.
 */
export const ResultCard = onDemand(async () => (await fetchResult()).Result);
