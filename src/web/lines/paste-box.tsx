import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FileButton } from "../shell/files.tsx";
import { useDrop } from "../shell/use-drop.ts";
import "./paste-box.css";

/** A longer text is read without being put in the box, which would take seconds to lay it out. */
const LONGEST_SHOWN = 50_000;

interface PasteBoxProps {
  /** What the box holds. */
  readonly text: string;
  onText(text: string): void;
  onInput(input: string | File): void;
}

/** Whether a paste is meant for the field that has the focus: a dialog's, or a size for Rows. */
function isForField({ target }: ClipboardEvent, text: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  return target.matches("[type=number]") && /^\s*\d{1,8}\s*$/.test(text);
}

/** The ways in for a grid: typed, chosen, or pasted or dropped anywhere on the page. */
export function PasteBox({ text, onText, onInput }: PasteBoxProps): JSX.Element {
  const isDragging = useDrop((dropped) => takeWhole(dropped.files[0] ?? dropped.getData("text")));

  function take(input: string | File): void {
    onText(typeof input === "string" && input.length <= LONGEST_SHOWN ? input : "");
    onInput(input);
  }

  /** Replaces the grid and scrolls up to the count, which on a phone is out of sight. */
  function takeWhole(input: string | File | undefined): void {
    if (!input) return;
    take(input);
    // A field that kept the focus would keep a phone's keyboard open, and scroll back to itself.
    const field = document.activeElement;
    if (
      field instanceof HTMLElement &&
      field.getBoundingClientRect().bottom + scrollY > innerHeight
    ) {
      field.blur();
    }
    scrollTo(0, 0);
  }

  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (isForField(event, pasted)) return;
      event.preventDefault();
      // A spreadsheet copies a picture of its cells too, so text comes first.
      takeWhole(pasted || event.clipboardData?.files[0]);
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  return (
    <section class={isDragging ? "card lines-paste-box dragging" : "card lines-paste-box"}>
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
      <FileButton look="btn" onFile={takeWhole}>
        Choose a file
      </FileButton>
    </section>
  );
}
