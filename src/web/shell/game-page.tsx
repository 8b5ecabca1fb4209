import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import type { Entry } from "../../games/entry.ts";
import type { Choosing, GameFlow } from "../../match/flow.ts";
import { headerFor } from "../../match/request.ts";
import { address, keepBookmark, replaceAddress, visit } from "./address.ts";
import { arcade, askToKeepData, notice, refreshes } from "./arcade.ts";
import { hrefToPlay, requestIn } from "./game-address.ts";
import type { GameUi } from "./game-ui.ts";
import { onDemand } from "./on-demand.tsx";
import { PlayContext } from "./play.ts";
import { fetchResult } from "./result-card.tsx";
import { prepareSound } from "./sound.ts";
import type { Spoiler } from "./spoiler-question.tsx";
import { Trouble } from "./trouble.tsx";
import { useAwaited } from "./use-awaited.ts";

const SpoilerQuestion = onDemand<Spoiler>(
  async () => (await import("./spoiler-question.tsx")).SpoilerQuestion,
);

/** The board is drawn first. */
const SETTLING_TIME = 100;

/** `askFirst` resolves once the player has agreed to spend the try of a daily challenge. */
async function open(
  entry: Entry,
  query: URLSearchParams,
  isNew: boolean,
  askFirst: (date: string) => Promise<void>,
): Promise<GameFlow | Choosing> {
  const asked = requestIn(query, entry);
  const request = { ...asked, isNew, bookmark: visit().bookmark ?? asked.bookmark };
  const date = arcade.dailySpoiledBy(asked);
  if (date) {
    // A bad address is refused before the question, not after it.
    const header = headerFor(entry, asked, arcade.environment);
    await askFirst(date);
    await arcade.noteSeen(header);
  }
  // A link with a seed plays at once. A game's bare address shows its modes, also beside a game in progress.
  const { mode, rival } = asked.options ?? {};
  const isChosen = ((entry.seats ? rival : mode) ?? asked.seed ?? asked.daily) !== undefined;
  return isChosen || !(entry.asksForMode || entry.seats)
    ? arcade.open(request)
    : arcade.request({ ...request, isNew: true });
}

/** Keeps the page in step with a flow, until the function that it returns is called. */
function follow(flow: GameFlow): () => void {
  const { query } = address.peek();
  let shown: string | null = null;
  function showTrouble(trouble: string | null): void {
    if (trouble !== shown && (trouble || notice.peek() === shown)) notice.value = trouble;
    shown = trouble;
  }
  function update(): void {
    if (address.peek().query === query) keepBookmark(flow.bookmark);
    if (flow.ending) askToKeepData();
    showTrouble(flow.trouble);
  }
  // This is done while the player looks at the board, since it would stall the first move or the last.
  const timer = setTimeout(() => {
    prepareSound();
    // The card reports a failure itself, when it is needed.
    Promise.all([
      fetchResult(),
      import("../../match/ending.ts"),
      import("../../match/enter-result.ts"),
    ]).catch(() => undefined);
  }, SETTLING_TIME);
  // The records link to a result by its id, to give it a name.
  const isForName = query.get("save") === flow.bookmark && !visit().bookmark;
  if (isForName && flow.ending?.result.name === null) flow.ending.askForName();
  const unwatch = flow.watch(update);
  update();
  return () => {
    clearTimeout(timer);
    unwatch();
    flow.close();
    showTrouble(null);
  };
}

/** Opens the game that the address asks for, and hands its match to the game's screen. */
export function GamePage({ entry, ui }: { entry: Entry; ui: GameUi }): JSX.Element | null {
  const game = entry.id;
  const { page, query } = address.value;
  const isRestart = useRef(false);
  const [spoiler, setSpoiler] = useState<Spoiler | null>(null);
  const [tries, setTries] = useState(0);

  const { value: opened, error } = useAwaited(async () => {
    const isNew = isRestart.current;
    isRestart.current = false;
    setSpoiler(null);
    const askFirst = (date: string): Promise<void> =>
      new Promise<void>((goOn) => setSpoiler({ game, date, goOn })).then(() => setSpoiler(null));
    const found = page === game ? await open(entry, query, isNew, askFirst) : undefined;
    if (found?.phase !== "choosing") await ui.fetchScreen?.();
    return found;
  }, [query, tries]);
  // A ranked game that lacked its server opens once the network is back.
  useEffect(() => error && setTries(tries + 1), [refreshes.value]);
  const flow = opened?.phase === "choosing" ? undefined : opened;
  const match = flow?.match ?? null;
  useLayoutEffect(() => flow && follow(flow), [flow]);

  if (spoiler) return <SpoilerQuestion {...spoiler} />;
  const asksForRanked = query.has("ranked");
  if (error) {
    const mode = entry.modes.find(({ id }) => id === query.get("mode"))?.id;
    const local = { label: "Play a local game", href: hrefToPlay({ game, options: { mode } }) };
    return (
      <Trouble game={entry} way={asksForRanked ? local : undefined}>
        {error.message}
      </Trouble>
    );
  }
  if (!opened) return null;

  function restart(
    options: Options = flow?.again.options ?? {},
    isRanked = flow?.isRanked ?? asksForRanked,
  ): void {
    isRestart.current = true;
    replaceAddress(
      hrefToPlay({ game, options: isRanked ? { mode: options.mode } : options, isRanked }),
    );
  }

  return (
    <PlayContext.Provider value={{ entry, ui, match, flow, restart }}>
      <div class={`page ${ui.className}`}>
        {match && <ui.Screen key={match} match={match} />}
        {!match && ui.ModeMenu && <ui.ModeMenu onChoose={(mode) => restart({ mode })} />}
      </div>
    </PlayContext.Provider>
  );
}
