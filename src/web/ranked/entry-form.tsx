import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { numeral } from "../../narration/figures.ts";
import type { Placing } from "../../ranked/answers.ts";
import { hrefOfPlacing } from "../leaderboard/address.ts";
import { arcade } from "../shell/arcade.ts";
import { NameForm } from "../shell/name-form.tsx";
import { type EntryFormProps, usePlay } from "../shell/play.ts";
import { useAwaited } from "../shell/use-awaited.ts";
import { rankedPlay } from "./play.ts";
import "./entry-form.css";

function Placed({ match, placing }: { match: Match; placing: Placing }): JSX.Element {
  const link = useRef<HTMLAnchorElement>(null);
  // The form that had the focus is gone.
  useEffect(() => link.current?.focus({ preventScroll: true }), []);
  return (
    <p class="why placed" role="status">
      <span>
        <bdi>{arcade.settings.name}</bdi>, you are <b>number {numeral(placing.rank)}</b> of all
        time.
      </span>
      <a ref={link} class="btn" href={hrefOfPlacing(match, placing)}>
        Leaderboard
      </a>
    </p>
  );
}

/** The end of a ranked game. One name does for the leaderboard and for the player's own records. */
export function EntryForm({ asksForName }: EntryFormProps): JSX.Element {
  const { match } = usePlay();
  const obstacle = useAwaited(() => rankedPlay.obstacle(match), [match]).value;
  const [placing, setPlacing] = useState<Placing | null>(null);

  if (placing) return <Placed match={match} placing={placing} />;
  if (obstacle && !asksForName) {
    return (
      <p class="why" role="status">
        {obstacle}
      </p>
    );
  }
  return obstacle ? (
    <NameForm
      key="local"
      question={`${obstacle} What is your name?`}
      lastName={arcade.settings.name}
      onSave={(name) => arcade.sign(match, name)}
    />
  ) : (
    <NameForm
      question="Your name for the leaderboard"
      verb="Enter"
      lastName={arcade.settings.name}
      onSave={(name) => rankedPlay.enter(match, name).then(setPlacing)}
    />
  );
}
