import { useRef, useState } from "preact/hooks";
import { whyNotSpend } from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Match } from "../../match/match.ts";
import { useWatcher } from "../shell/use-view.ts";
import type { Beat } from "./story.ts";

/** A move that is half made. */
interface Holding {
  /** The power-up that the next house is for. */
  readonly card?: PowerUp;
  /** The first house of a Double Block. */
  readonly first?: number;
  /** While a ranked move is with the server: the houses that it guards, if any. */
  readonly awaited?: readonly number[];
  /** Why the last try came to nothing. */
  readonly refusal?: string;
}

export interface Hand extends Holding {
  pickHouse(house: number): void;
  pickCard(item: PowerUp): void;
  putDown(): void;
}

/** Turns the houses and cards that the player picks into moves. */
export function useHand(match: Match<TinselmothView>, beat: Beat, goOn: () => void): Hand {
  const [holding, hold] = useState<Holding>({});
  const isSending = useRef(false);
  const { card, first } = holding;
  const putDown = (): void => hold({});
  useWatcher(match, putDown);

  async function send(move: string, guarded: readonly number[] = []): Promise<void> {
    isSending.current = true;
    hold({ card, first, awaited: guarded });
    const refusal = await match.send(move).finally(() => {
      isSending.current = false;
    });
    if (refusal) hold((held) => ({ ...held, awaited: undefined, refusal }));
  }

  function pickHouse(house: number): void {
    const isOpen = match.moves.includes(String(house));
    if (beat === "reward") hold({ refusal: "Pick your reward first." });
    else if (card === "clue") void send(`clue:${house}`);
    // The rules have the words for a house that cannot be guarded.
    else if (!card || !isOpen) void send(String(house), isOpen ? [house] : []);
    else if (!first) hold({ card, first: house });
    else if (first === house) hold({ card });
    else void send(`${first}+${house}`, [first, house]);
  }

  function pickCard(item: PowerUp): void {
    const refusal = whyNotSpend(match.view, item);
    if (beat === "reward") void send(`take:${item}`);
    else if (refusal) hold({ refusal });
    else hold(card === item ? {} : { card: item });
  }

  /** While a round is being told, any pick only goes on with the story. */
  function inTurn<Picked>(pick: (picked: Picked) => void): (picked: Picked) => void {
    return (picked) => {
      if (match.isWatched || isSending.current || beat === "result") return;
      if (beat === "flight" || beat === "outcome") goOn();
      else pick(picked);
    };
  }

  return { ...holding, pickHouse: inTurn(pickHouse), pickCard: inTurn(pickCard), putDown };
}
