import type { Unfinished } from "../../match/arcade.ts";
import type { Request } from "../../match/request.ts";
import { arcade, refreshes } from "./arcade.ts";
import { useAwaited } from "./use-awaited.ts";

/** The games in progress, kept up to date. Undefined until they have been read. */
export function useUnfinished(): readonly Unfinished[] | undefined {
  const { value, error } = useAwaited(() => arcade.unfinished(), [refreshes.value]);
  return error ? [] : value;
}

/** The game in progress that a new one in this mode would replace. */
export function unfinishedIn(
  all: readonly Unfinished[] | undefined,
  game: string,
  mode: string,
  isRanked: boolean,
): Request | undefined {
  return all
    ?.map(({ request }) => request)
    .find(
      (request) =>
        request.game === game &&
        request.options?.mode === mode &&
        (request.isRanked ?? false) === isRanked &&
        (request.daily ?? request.seed) === undefined,
    );
}
