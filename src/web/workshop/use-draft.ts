// The text in the editor: saved as it is typed, and kept in step with other tabs.
import { useEffect, useRef, useState } from "preact/hooks";
import { type Draft, readDraft, saveDraft } from "../../match/drafts.ts";
import { arcade, askToKeepData, refreshes } from "../shell/arcade.ts";

export interface OpenDraft {
  readonly text: string;
  readonly starter: string;
  type(text: string): void;
  /** Puts another text in its place, and keeps this one among the earlier versions. */
  replace(text: string): void;
  earlier(): Promise<Draft["earlier"]>;
}

/** A reload can overtake a write to the database, but not one to the tab's own storage. */
function withTabStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {
    // Storage is blocked, which the arcade tells the pupil of.
  }
}

/** Undefined while it is being read. Opening a draft writes nothing, so no starter replaces one. */
export function useDraft(id: string, starter: string): OpenDraft | undefined {
  const { environment } = arcade;
  const key = `gridcade-unsaved-${id}`;
  const [text, setText] = useState<string>();
  const writes = useRef({ begun: 0, done: 0, text }).current;

  function show(next: string): void {
    writes.text = next;
    setText(next);
  }

  function save(next: string, editedFrom?: string): void {
    const write = ++writes.begun;
    show(next);
    withTabStorage((storage) => storage.setItem(key, next));
    void saveDraft(environment, id, next, editedFrom).then(() => {
      writes.done = write;
      if (write === writes.begun) withTabStorage((storage) => storage.removeItem(key));
    });
  }

  useEffect(() => {
    withTabStorage((storage) => {
      const unsaved = storage.getItem(key);
      if (unsaved !== null) save(unsaved);
    });
  }, []);

  useEffect(() => {
    const { done } = writes;
    void readDraft(environment, id).then((draft) => {
      if (writes.begun === done) show(draft?.text ?? writes.text ?? starter);
    });
  }, [refreshes.value]);

  if (text === undefined) return undefined;
  return {
    text,
    starter,
    type: (next) => save(next, writes.text),
    replace(next): void {
      askToKeepData();
      save(next);
    },
    earlier: async () => (await readDraft(environment, id))?.earlier ?? [],
  };
}
