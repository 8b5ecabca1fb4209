import type { JSX } from "preact";
import type { Pilot } from "../../../controls/pilot.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { useAdvice } from "../../shell/advice.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { ResultCard } from "../../shell/result-card.tsx";
import type { News } from "../use-news.ts";
import { Commentary } from "./commentary.tsx";
import { Daylight } from "./daylight.tsx";
import { HintCard } from "./hint-card.tsx";
import { KeyLegend } from "./key-legend.tsx";
import { PauseCard } from "./pause-card.tsx";
import { Reader } from "./reader.tsx";
import { SeasonTurn } from "./season-turn.tsx";
import { Tips } from "./tips.tsx";
import "./result.css";

interface OverlaysProps extends ScreenProps<DrystoneView> {
  readonly pilot: Pilot;
  readonly news: News;
  readonly isPaused: boolean;
  readonly takesInput: boolean;
  readonly showsResult: boolean;
}

/** What comes and goes over the game. The first stone falls without it, so it is fetched meanwhile. */
export function Overlays({
  match,
  pilot,
  news,
  isPaused,
  takesInput,
  showsResult,
}: OverlaysProps): JSX.Element {
  const advice = useAdvice();
  return (
    <>
      {match.view.mode === "daylight" && <Daylight match={match} />}
      {takesInput && <KeyLegend />}
      <SeasonTurn match={match} />
      {takesInput && <Tips match={match} />}
      {advice && <HintCard {...advice} match={match} pilot={pilot} isPaused={isPaused} />}
      {isPaused && !advice && <PauseCard onResume={(event) => pilot.resume(event.timeStamp)} />}
      {showsResult && <ResultCard />}
      <Commentary match={match} news={news} />
      {takesInput && match.view.mode === "calm" && <Reader match={match} />}
    </>
  );
}
