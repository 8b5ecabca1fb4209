import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { EXPORT_SIZE, exportAll } from "../../match/export.ts";
import { importAll } from "../../match/import.ts";
import { Records } from "../../match/records.ts";
import { counted } from "../../narration/figures.ts";
import { importSentence } from "../../narration/sharing.ts";
import { breather } from "../replay/breathe.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade, refresh, store } from "../shell/arcade.ts";
import { Confirm } from "../shell/dialog.tsx";
import { download, FileButton, textOf } from "../shell/files.tsx";
import { Icon } from "../shell/icon.tsx";
import { settleBackup } from "./backup.ts";

export async function exportFile(): Promise<string> {
  const name = `gridcade-${arcade.environment.today()}.json`;
  download(name, await exportAll(arcade, breather()));
  await settleBackup();
  return `Exported as ${name}.`;
}

async function importFile(file: File): Promise<string> {
  const text = await textOf(file, EXPORT_SIZE);
  const imported = await importAll(arcade, store, text, breather());
  return importSentence(imported);
}

async function clearRecords(): Promise<string> {
  // Not the arcade's store, which would forgive a failure to remove.
  await new Records({ ...arcade.environment, store }).clear();
  return "The records are cleared.";
}

/** Export, import and clearing. */
export function YourData({ finished }: { finished: number }): JSX.Element {
  const [said, setSaid] = useState<{ news?: string; refusal?: string }>({});
  const [isAsking, setAsking] = useState(false);
  const lastTask = useRef(Promise.resolve());

  /** Tasks wait their turn, so that clearing never runs into an import. */
  function run(meanwhile: string, task: () => Promise<string>): void {
    lastTask.current = lastTask.current.then(async () => {
      setSaid({ news: meanwhile });
      await task().then(
        (news) => setSaid({ news }),
        (error: Error) => setSaid({ refusal: error.message }),
      );
      await refresh();
    });
  }

  return (
    <section class="card records-data" aria-label="Your data">
      <h2>Your data</h2>
      <p>
        It is kept on this device. One file takes it all to another browser or to the terminal, and
        importing only ever adds.
      </p>
      <div class="records-buttons">
        <button type="button" class="btn" onClick={() => run("Exporting…", exportFile)}>
          <Icon name="download" />
          Export
        </button>
        <FileButton
          look="btn"
          onFile={(file) => run("Checking every game…", () => importFile(file))}
        >
          <Icon name="upload" />
          Import
        </FileButton>
        <a class="btn" href={hrefOf("replay")}>
          <Icon name="play" />
          Open a replay file
        </a>
        <button
          type="button"
          class="btn danger"
          disabled={finished === 0}
          onClick={() => setAsking(true)}
        >
          Clear records
        </button>
      </div>
      <p role="status">{said.news}</p>
      {said.refusal && (
        <p class="refusal" role="alert">
          {said.refusal}
        </p>
      )}
      {isAsking && (
        <Confirm
          title="Clear all records?"
          no="Keep them"
          yes="Clear them for good"
          onClose={() => setAsking(false)}
          onConfirm={() => run("Clearing…", clearRecords)}
        >
          This removes {counted(finished, "finished game")} for good, from every game and mode, with
          the replays, high scores and daily streaks. Games in progress and settings stay.
        </Confirm>
      )}
    </section>
  );
}
