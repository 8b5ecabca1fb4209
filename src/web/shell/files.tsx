import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { quote, ValueError } from "../../engine/errors.ts";
import { checkSize, decodeText, type SizeLimit } from "../../engine/files.ts";
import { type Replay, writeReplay } from "../../engine/replay.ts";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_TIME = 60_000;

export function download(name: string, text: string, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export function downloadReplay(replay: Replay): void {
  download(`gridcade-${replay.game}-${replay.score}.json`, writeReplay(replay));
}

/** Rejects with a ValueError if the file is too large or cannot be read. */
export async function textOf(file: File, limit: SizeLimit): Promise<string> {
  checkSize(quote(file.name), file.size, limit);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ValueError(`${quote(file.name)} could not be read. Is it a folder, or has it moved?`);
  });
  return decodeText(new Uint8Array(bytes));
}

interface FileButtonProps {
  readonly look: string;
  readonly children: ComponentChildren;
  onFile(file: File): void;
}

export function FileButton({ look, children, onFile }: FileButtonProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={look} onClick={() => chooser.current?.click()}>
        {children}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget: field }) => {
          const file = field.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file, once mended, could not be chosen again.
          field.value = "";
        }}
      />
    </>
  );
}
