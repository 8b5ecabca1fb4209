import type { JSX } from "preact";
import type { GameLoop } from "../../../controls/game-loop.ts";
import { MODES } from "../../../games/drystone/modes.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { useAdvice } from "../../shell/advice.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { usePlay } from "../../shell/play.ts";
import { ResultCard } from "../../shell/result-card.tsx";
import { awaitsControls } from "../first-daily.ts";
import { useSounds } from "../sounds.ts";
import { HintCard } from "./hint-card.tsx";
import { PauseCard } from "./pause-card.tsx";
import { Reader } from "./reader.tsx";
import { KeyLegend, Tips } from "./tips.tsx";
import { Daylight, SeasonTurn } from "./weather.tsx";
import "./result.css";

interface OverlaysProps extends ScreenProps<DrystoneView> {
  readonly loop: GameLoop;
  readonly isPaused: boolean;
  readonly takesInput: boolean;
  readonly showsResult: boolean;
}

/** The sounds, and what comes and goes over the game. They are fetched once the wall is drawn. */
export function Overlays({
  match,
  loop,
  isPaused,
  takesInput,
  showsResult,
}: OverlaysProps): JSX.Element {
  const advice = useAdvice();
  const { flow } = usePlay();
  useSounds(match);
  return (
    <>
      {MODES[match.view.mode].duskFrame && <Daylight match={match} />}
      {takesInput && <KeyLegend />}
      <SeasonTurn match={match} />
      {takesInput && !awaitsControls(flow) && <Tips match={match} />}
      {advice && <HintCard {...advice} match={match} loop={loop} isPaused={isPaused} />}
      {isPaused && !advice && <PauseCard onResume={(event) => loop.resume(event.timeStamp)} />}
      {showsResult && <ResultCard />}
      {takesInput && !match.mode.isRealTime && <Reader match={match} />}
    </>
  );
}
