// "Draw your own": a puzzle's own editor, with the count of solutions and the ways to pass it on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import type { GameInfo } from "../../games/entry.ts";
import { uiOf } from "../game-uis.ts";
import { countSolutions } from "../puzzles/ask.ts";
import { ladderHref } from "../puzzles/kind.ts";
import { PuzzlePage } from "../puzzles/puzzle-page.tsx";
import { type Count, MOST_COUNTED } from "../puzzles/searches.ts";
import { Bar } from "../shell/bar.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import type { PuzzleEditor } from "../shell/game-ui.ts";
import { Icon } from "../shell/icon.tsx";
import { ShareButton } from "../shell/share.tsx";
import { Tool } from "../shell/tools.tsx";
import { Trouble } from "../shell/trouble.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { useShortcut } from "../shell/use-shortcut.ts";
import { draftsOf, keepDrafts } from "./drafts.ts";
import "./page.css";

function countWords(count: Count): [headline: string, note: string] {
  if ("refusal" in count) return ["Not a puzzle yet", count.refusal];
  const { solutions } = count;
  if (solutions === 0) return ["No solution", "Nobody could solve this one yet."];
  if (solutions === 1) return ["One solution", "That makes a true puzzle."];
  const number = solutions < MOST_COUNTED ? solutions : `${MOST_COUNTED} or more`;
  return [`${number} solutions`, "Any of them counts. Can you get it down to one?"];
}

function Desk({ info, editor }: { info: GameInfo; editor: PuzzleEditor }): JSX.Element {
  const game = info.id;
  const [drafts, setDrafts] = useState(() => draftsOf(game));
  const draft = drafts.at(-1) ?? editor.firstDraft;
  // The last count stays until the next is in, so that the words do not blink at each stroke.
  const { value: counted, error } = useAwaited(
    async (signal) => ({ draft, count: await countSolutions(game, draft, signal) }),
    [draft],
  );
  const count = error ? { refusal: error.message } : counted?.count;
  const isCounting = !error && counted?.draft !== draft;
  const isRefused = count !== undefined && "refusal" in count;
  const [headline, note] = count ? countWords(count) : ["Counting…", ""];
  const href = hrefToPlay({ game, options: draft });

  function keep(next: readonly Options[]): void {
    keepDrafts(game, next);
    setDrafts(next);
  }
  function change(next: Options): void {
    if (JSON.stringify(next) !== JSON.stringify(draft)) keep([...drafts, next]);
  }
  const undo = (): void => keep(drafts.slice(0, -1));
  useShortcut(["U", "Ctrl-Z"], undo);

  return (
    <main>
      <div class="easel">
        <editor.Drawing draft={draft} onChange={change} />
      </div>
      <div class="draw-desk card">
        <p
          role="status"
          aria-busy={isCounting}
          data-one={count && "solutions" in count && count.solutions === 1}
        >
          <b>{headline}</b> <span>{note}</span>
        </p>
        <Tool icon="undo" label="Undo" isOff={drafts.length === 0} onClick={undo} />
        <Tool icon="again" label="Reset" onClick={() => change(editor.firstDraft)} />
        {isRefused ? (
          <>
            <Tool icon="share" label="Share" isOff onClick={() => undefined} />
            <button type="button" class="btn primary" aria-disabled>
              <Icon name="play" />
              Try it
            </button>
          </>
        ) : (
          <>
            <ShareButton
              label="Share"
              look="btn quiet"
              message={() => ({
                text: `I drew a puzzle for ${info.title}. Can you solve it?`,
                href,
              })}
            />
            {/* Even an untouched drawing is kept, since that is how its game knows the way back. */}
            <a class="btn primary" href={href} onClick={() => drafts.length > 0 || keep([draft])}>
              <Icon name="play" />
              Try it
            </a>
          </>
        )}
      </div>
    </main>
  );
}

function Draw({ info }: { info: GameInfo }): JSX.Element | null {
  const { value, error } = useAwaited(async () => {
    const ui = await uiOf(info.id);
    return { className: ui?.className, editor: await ui?.loadEditor?.() };
  }, []);
  if (error)
    return <Trouble>The editor could not be fetched. Check the connection, and reload.</Trouble>;
  if (!value) return null;
  if (!value.editor) return <Trouble game={info}>{`${info.title} has no editor.`}</Trouble>;
  return (
    <div class={`page draw ${value.className} ${value.editor.isNight ? "night" : ""}`}>
      <Bar title="Draw your own" occasion={info.title} backHref={ladderHref(info.id)} />
      <Desk info={info} editor={value.editor} />
    </div>
  );
}

export const Page = (): JSX.Element => <PuzzlePage Content={Draw} />;
