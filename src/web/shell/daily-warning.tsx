import type { JSX } from "preact";
import { Dialog } from "./dialog.tsx";

interface DailyWarningProps {
  /** The words on the button that takes the help. */
  readonly label: string;
  onGoOn(): void;
  onClose(): void;
}

export function DailyWarning({ label, onGoOn, onClose }: DailyWarningProps): JSX.Element {
  function goOn(): void {
    onClose();
    onGoOn();
  }
  return (
    <Dialog title="One try a day" onClose={onClose}>
      <p>With help, this game becomes practice, and today’s challenge will have no score.</p>
      <div class="dialog-actions">
        <button type="button" class="btn primary" onClick={onClose}>
          Go on alone
        </button>
        <button type="button" class="btn" onClick={goOn}>
          {label}
        </button>
      </div>
    </Dialog>
  );
}
