// The editor, with the buttons that run its text and those that keep it.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { quote } from "../../engine/errors.ts";
import { counted } from "../../narration/figures.ts";
import { sourceOf } from "../../workshop/hand-ins.ts";
import { notice } from "../shell/arcade.ts";
import { Dialog } from "../shell/dialog.tsx";
import { download, FileButton } from "../shell/files.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { useDrop } from "../shell/use-drop.ts";
import { collected } from "./collect-files.ts";
import { Editor } from "./editor.tsx";
import type { OpenDraft } from "./use-draft.ts";

function Versions({ draft, onClose }: { draft: OpenDraft; onClose(): void }): JSX.Element {
  const earlier = useAwaited(draft.earlier, []).value ?? [];
  const versions = [
    ...earlier.map(({ text, savedAt }) => ({ text, name: new Date(savedAt).toLocaleString() })),
    { text: draft.starter, name: "The starter" },
  ];
  function bringBack(text: string): void {
    draft.replace(text);
    onClose();
  }
  return (
    <Dialog title="Versions" onClose={onClose}>
      <p>Choose a text to put in the editor. The one that is there now is kept in this list.</p>
      {versions.map(({ text, name }) => (
        <button key={text} type="button" class="btn" onClick={() => bringBack(text)}>
          {name}, {counted(text.trimEnd().split("\n").length, "line")}
        </button>
      ))}
    </Dialog>
  );
}

interface DeskProps {
  readonly label: string;
  /** The name of a download. Its ending tells the language. */
  readonly fileName: string;
  readonly draft: OpenDraft;
  readonly mark?: { readonly line?: number } | null;
  /** The buttons that run the text. */
  readonly children: ComponentChildren;
  onSubmit(): void;
}

export function Desk({ label, fileName, draft, mark, children, onSubmit }: DeskProps): JSX.Element {
  const [showsVersions, setShowsVersions] = useState(false);

  function open(file?: File): void {
    if (!file) return;
    sourceOf(collected(file)).then(draft.replace, ({ message }: Error) => {
      notice.value = `${quote(file.name)} was not opened. ${message}`;
    });
  }
  useDrop(({ files }) => open(files[0]));

  return (
    <section class="desk" aria-label="Editor">
      <div class="desk-tools">
        {children}
        <div class="desk-files">
          <FileButton look="btn quiet" onFile={open}>
            Open a file
          </FileButton>
          <button
            type="button"
            class="btn quiet"
            onClick={() => download(fileName, draft.text, "text/plain")}
          >
            Download
          </button>
          <button type="button" class="btn quiet" onClick={() => setShowsVersions(true)}>
            Versions
          </button>
        </div>
      </div>
      <div class="card">
        <Editor
          label={label}
          language={fileName.endsWith(".py") ? "python" : "javascript"}
          text={draft.text}
          mark={mark}
          onType={draft.type}
          onSubmit={onSubmit}
        />
        <p class="desk-keys">Saved as you type. Escape, then Tab, leaves the editor.</p>
      </div>
      {showsVersions && <Versions draft={draft} onClose={() => setShowsVersions(false)} />}
    </section>
  );
}
