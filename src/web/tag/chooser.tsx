// The first screen of Tag: a friend or a rival, and what evens the game.
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { GOAL } from "../../games/tag/options.ts";
import { RIVALS } from "../../games/tag/rivals.ts";
import type { Seating } from "../../match/result.ts";
import { optionsAgainst } from "../../match/seating.ts";
import { FISH_NAMES } from "../../narration/players.ts";
import {
  CHARACTERS,
  FRIEND_LINE,
  HEAD_START_NOTE,
  opponentPhrase,
  WARNING_LABEL,
  WARNING_NOTE,
} from "../../narration/rivals.ts";
import { address, replaceAddress } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { Slider, Toggle } from "../shell/fields.tsx";
import { hrefToPlay, requestIn } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { PlayContext } from "../shell/play.ts";
import { changeSettings, settings } from "../shell/settings.ts";
import { useUnfinished } from "../shell/use-unfinished.ts";
import { Face } from "./fish.tsx";
import "./chooser.css";

export function WarningToggle(): JSX.Element {
  return (
    <Toggle
      label={WARNING_LABEL}
      note={WARNING_NOTE}
      checked={settings.value.warnsOfCross !== false}
      onChange={(warnsOfCross) => changeSettings({ warnsOfCross })}
    />
  );
}

export function Chooser(): JSX.Element | null {
  const play = useContext(PlayContext);
  const [headStart, setHeadStart] = useState(0);
  const unfinished = useUnfinished();
  useEffect(() => {
    // The screen reports a failure itself, when it is needed.
    if (unfinished) import("./screen.tsx").catch(() => undefined);
  }, [unfinished]);
  // The cards wait for the way back to a game, which would push them from under a finger.
  if (!play || !unfinished) return null;
  const begun = unfinished.find(({ request }) => request.game === play.entry.id)?.request;
  const start = (rival: Seating["rival"]): void => {
    const { options } = requestIn(address.peek().query, play.entry);
    play.restart(optionsAgainst(rival, headStart, options));
  };
  return (
    <div class="tag-chooser night">
      <Bar />
      <main>
        <h2>Who will you race to {GOAL} points?</h2>
        {begun && (
          <button
            type="button"
            class="btn primary"
            onClick={() => replaceAddress(hrefToPlay(begun))}
          >
            <Icon name="play" />
            Continue {opponentPhrase(begun.options)}
          </button>
        )}
        <button type="button" class="tag-card tag-friend" onClick={() => start("friend")}>
          <Face fish="host" />
          <span>
            <b>A friend</b> <small>{FRIEND_LINE}</small>
          </span>
          <Face fish="friend" />
        </button>
        <div class="tag-rivals">
          {RIVALS.map((rival) => (
            <button
              key={rival}
              type="button"
              class="tag-card tag-rival"
              data-fish={rival}
              onClick={() => start(rival)}
            >
              <Face fish={rival} />
              <b>{FISH_NAMES[rival]}</b> <span class="chip">{CHARACTERS[rival].strength}</span>{" "}
              <small>{CHARACTERS[rival].greeting}</small>
            </button>
          ))}
        </div>
        <div class="tag-evening">
          <Slider
            label="Head start"
            note={HEAD_START_NOTE}
            least={0}
            most={GOAL - 1}
            value={headStart}
            reading={headStart > 0 ? `+${headStart}` : "None"}
            onChange={setHeadStart}
          />
          <WarningToggle />
        </div>
      </main>
    </div>
  );
}
