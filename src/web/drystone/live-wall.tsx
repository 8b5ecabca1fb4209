import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { drystoneMarks, lastMoveOf, setStones } from "../../boards/drystone.ts";
import type { WallMove } from "../../boards/wall.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { Wall } from "../boards/wall.tsx";
import { useAdvice } from "../shell/advice.ts";
import type { ScreenProps } from "../shell/game-ui.ts";
import { useWatcher } from "../shell/use-view.ts";

interface LiveWallProps extends ScreenProps<DrystoneView> {
  /** Whether the keys that read the wall aloud are at work. */
  readonly isRead: boolean;
}

/** The wall of a game in play. Most views differ only in their frame, and draw nothing. */
export function LiveWall({ match, isRead }: LiveWallProps): JSX.Element {
  // The next frame's view has no events, so the move is kept here while it is animated.
  const lastMove = useRef<WallMove | undefined>(undefined);
  useWatcher(match, (view, change) => {
    lastMove.current = change === "jump" ? undefined : (lastMoveOf(view) ?? lastMove.current);
  });
  const [, setPlace] = useState("");
  useWatcher(match, (view) =>
    setPlace(`${view.stones} ${view.board} ${view.stone?.type} ${view.stone?.cells}`),
  );
  const { view } = match;
  const stones = useMemo(() => setStones(view), [view.stones, `${view.board}`]);
  const hinted = useAdvice()?.hint.cells;
  return (
    <Wall
      marks={{ ...drystoneMarks(view, stones), lastMove: lastMove.current, hinted }}
      label={
        view.stone ? `The wall. In play: ${STONES[view.stone.type].name}.` : "The finished wall."
      }
      describedBy={isRead ? "reading-keys" : undefined}
    />
  );
}
