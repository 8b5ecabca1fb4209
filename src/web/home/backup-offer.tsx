import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settleBackup } from "../records/backup.ts";
import { Icon, IconButton } from "../shell/icon.tsx";

/** Once exported, it stays to say so, until it is closed or the page is left. */
export function BackupOffer({ onClose }: { onClose(): void }): JSX.Element {
  const [stage, setStage] = useState<"offered" | "exporting" | "exported">("offered");
  const [isClosed, setClosed] = useState(false);
  const [news, setNews] = useState("This browser may delete your games. Keep a copy?");

  async function backUp(): Promise<void> {
    if (stage !== "offered") return;
    setStage("exporting");
    try {
      const { exportFile } = await import("../records/your-data.tsx").catch(() => {
        throw new Error("Nothing was exported. Check the connection, and reload.");
      });
      setNews(`${await exportFile()} Import it from Records.`);
      setStage("exported");
    } catch (error) {
      setNews((error as Error).message);
      setStage("offered");
    }
  }
  function dismiss(): void {
    void settleBackup();
    setClosed(true);
    onClose();
  }

  return (
    <aside class={isClosed ? "backup-offer closed" : "backup-offer"} aria-label="Backup">
      <p role="status">{news}</p>
      <button type="button" class="btn" aria-disabled={stage !== "offered"} onClick={backUp}>
        <Icon name={stage === "exported" ? "tick" : "download"} />
        Export
      </button>
      <IconButton
        icon="close"
        label={stage === "exported" ? "Close" : "Not now"}
        onClick={dismiss}
      />
    </aside>
  );
}
