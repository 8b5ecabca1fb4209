import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import "./styles/share.css";

const COPIED_TIME = 2500;

/** A link, with words to go before it if there are any. */
interface Message {
  /** An address within the site, from `hrefOf`. */
  readonly href: string;
  readonly text?: string;
}

interface ShareButtonProps {
  readonly label: string;
  readonly look?: string;
  /** Asked at each press. Null shares nothing, and the caller says why. */
  message(): Message | null;
}

/** Whether the phone's own sheet dealt with it. Closing the sheet is an answer, not a failure. */
async function offerToSheet(data: ShareData): Promise<boolean> {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share(data).then(
    () => true,
    (error: unknown) => error instanceof DOMException && error.name === "AbortError",
  );
}

/** Over plain http there is no clipboard, and elsewhere it may refuse. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function CopyDialog({ text, onClose }: { text: string; onClose(): void }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Dialog title="Copy to share" onClose={onClose}>
      <p>This browser will not copy it for you, so it is selected for you to copy.</p>
      <textarea
        ref={field}
        class="share-text"
        aria-label="Text to copy"
        readOnly
        rows={5}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}

/** Shares by the best way that there is: a phone's sheet, the clipboard, or text to copy by hand. */
export function ShareButton({ label, look = "btn", message }: ShareButtonProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const [toCopy, setToCopy] = useState<string | null>(null);
  useEffect(() => {
    if (!isCopied) return undefined;
    const timer = setTimeout(() => setCopied(false), COPIED_TIME);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function share(): Promise<void> {
    const wanted = message();
    if (!wanted) return;
    const url = new URL(wanted.href, location.href).href;
    if (await offerToSheet({ text: wanted.text, url })) return;
    const whole = wanted.text ? `${wanted.text}\n${url}` : url;
    if (await copy(whole)) setCopied(true);
    else setToCopy(whole);
  }

  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={isCopied ? "Copied" : label}
        title={label}
        onClick={share}
      >
        <Icon name={isCopied ? "tick" : "share"} />
        <span aria-live="polite">{isCopied ? "Copied" : label}</span>
      </button>
      {toCopy !== null && <CopyDialog text={toCopy} onClose={() => setToCopy(null)} />}
    </>
  );
}
