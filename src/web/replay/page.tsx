import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseReplay, REPLAY_SIZE } from "../../engine/replay.ts";
import { hrefInText } from "../../narration/sharing.ts";
import { address, hrefOf, replaceAddress } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { FileButton, textOf } from "../shell/files.tsx";
import { Icon } from "../shell/icon.tsx";
import { SpoilerQuestion } from "../shell/spoiler-question.tsx";
import { useDrop } from "../shell/use-drop.ts";
import { type Reader, readerIn } from "./source.ts";
import { useOpening } from "./use-opening.ts";
import { Viewer } from "./viewer.tsx";
import "../shell/styles/share.css";
import "./page.css";

function readerOf(query: URLSearchParams, file: File | null): Reader | null {
  return readerIn(query) ?? (file && (async () => parseReplay(await textOf(file, REPLAY_SIZE))));
}

/** Opens what a friend has sent: a replay, a challenge or a position. */
function CodeForm(): JSX.Element {
  const [text, setText] = useState("");
  const [isRefused, setRefused] = useState(false);
  function open(event: Event): void {
    event.preventDefault();
    const href = hrefInText(text);
    setRefused(href === null);
    if (href !== null) location.assign(href);
  }
  return (
    <form class="code-form" onSubmit={open}>
      <label for="shared-code">Paste a friend’s code or link</label>
      <textarea
        id="shared-code"
        class="share-text"
        rows={2}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && open(event)}
      />
      {isRefused && (
        <p class="refusal" role="alert">
          There is no code in that. A code starts with “gridcade#/”.
        </p>
      )}
      <button type="submit" class="btn primary">
        Open
      </button>
    </form>
  );
}

export function Page(): JSX.Element {
  const { query } = address.value;
  const [file, setFile] = useState<File | null>(null);
  function open(chosen: File): void {
    setFile(chosen);
    replaceAddress(hrefOf("replay"));
  }
  const isDragging = useDrop(({ files }) => files[0] && open(files[0]));
  const opening = useOpening(useMemo(() => readerOf(query, file), [query, file]));

  const isBot = query.has("bot");
  if (opening?.stage === "open") return <Viewer {...opening} />;
  if (opening?.stage === "asking") return <SpoilerQuestion {...opening} />;
  const isRefused = opening?.stage === "refused";
  return (
    <div class="page paper replay-page">
      <Bar title="Replay" />
      {opening?.stage === "checking" ? (
        <main class="card replay-inlet checking">
          <h2>{isBot ? "The bot is thinking" : "Checking every move"}</h2>
          <progress aria-label="Moves checked" {...(!isBot && { value: opening.done ?? 0 })} />
        </main>
      ) : (
        <main class={isDragging ? "card replay-inlet dragging" : "card replay-inlet"}>
          <span class="replay-emblem">
            <Icon name={isRefused ? "close" : "play"} />
          </span>
          <h2>{isRefused ? "That did not open" : "Open a shared game"}</h2>
          {isRefused && (
            <p class="refusal" role="alert">
              {opening.why}
            </p>
          )}
          <CodeForm />
          <p>Or drop a replay file here.</p>
          <FileButton look="btn" onFile={open}>
            Choose a file
          </FileButton>
          <a class="btn quiet" href={hrefOf("records")}>
            Your own games
          </a>
        </main>
      )}
    </div>
  );
}
