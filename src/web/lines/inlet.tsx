import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../shell/files.tsx";
import { useDrop } from "../shell/use-drop.ts";
import "./inlet.css";

/** A longer text is read without being put in the box, which would take seconds to lay it out. */
const LONGEST_SHOWN = 50_000;

/** The ways in for a grid: typed, chosen, or pasted or dropped anywhere on the page. */
export function Inlet({ onInput }: { onInput(input: string | File): void }): JSX.Element {
  const [text, setText] = useState("");
  const isDragging = useDrop((dropped) => take(dropped.files[0] ?? dropped.getData("text")));

  function take(input: string | File | undefined): void {
    if (input === undefined) return;
    setText(typeof input === "string" && input.length <= LONGEST_SHOWN ? input : "");
    onInput(input);
  }

  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      // A spreadsheet copies a picture of its cells too, so text comes first.
      const input = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
      const isInField =
        event.target instanceof Element &&
        event.target.matches("textarea, [type=number], [type=text]");
      if (isInField && typeof input === "string" && input.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      take(input);
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  return (
    <section class={isDragging ? "card lines-inlet dragging" : "card lines-inlet"}>
      <label for="lines-text" class="display">
        Paste a grid
      </label>
      <textarea
        id="lines-text"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={"x..xx\nxxxxx\nxx.xx"}
        value={text}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      <p>A picture, a spreadsheet, JSON, a Python list or a fumen code. Or drop a file here.</p>
      <FileButton look="btn" onFile={take}>
        Choose a file
      </FileButton>
    </section>
  );
}
