import type { ComponentChildren, JSX } from "preact";
import { counted } from "../../narration/figures.ts";
import { download } from "../shell/files.tsx";
import type { Sheet } from "./sheet.ts";

interface SheetCardProps<Row> {
  readonly sheet: Sheet<Row>;
  readonly fileName: string;
  /** How far it is, where the rows come only at the end. */
  readonly progress?: { readonly heading: string; readonly share: number };
  /** The table. */
  readonly children: ComponentChildren;
  csv(): string;
}

/** How far a marking is, with the buttons that stop it and that take its marks away. */
export function SheetCard<Row>({
  sheet,
  fileName,
  progress,
  children,
  csv,
}: SheetCardProps<Row>): JSX.Element {
  const { rows, total, isBusy, error } = sheet.state.value;
  const marked = `${rows.length < total ? `${rows.length} of ` : ""}${counted(total, "hand-in")} marked`;
  return (
    <>
      {error && (
        <p class="verdict" role="alert">
          {error}
        </p>
      )}
      {total > 0 && (
        <section class="card marking-sheet">
          <header>
            <h2 aria-live={isBusy ? "off" : "polite"}>
              {isBusy && progress ? progress.heading : marked}
            </h2>
            {isBusy && (
              <button type="button" class="btn" onClick={() => sheet.stop()}>
                Stop
              </button>
            )}
            {!isBusy && rows.length > 0 && (
              <button
                type="button"
                class="btn primary"
                onClick={() => download(fileName, csv(), "text/csv")}
              >
                Download marks
              </button>
            )}
            {isBusy && (
              <progress
                aria-label="Marking"
                max={total}
                value={progress ? progress.share * total : rows.length}
              />
            )}
          </header>
          {children}
        </section>
      )}
    </>
  );
}
