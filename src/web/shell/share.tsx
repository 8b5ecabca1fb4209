import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { codeText } from "../../narration/sharing.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import "./styles/share.css";

const COPIED_TIME = 2500;

const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** No friend can open a link to this computer's own address, so a code is shared in its place. */
export const SHARED_AS: "code" | "link" = LOOPBACK.test(location.hostname) ? "code" : "link";

/** A link, with words to go before it if there are any. */
interface Message {
  /** An address within the site, from `hrefOf`. */
  readonly href: string;
  readonly text?: string;
}

interface ShareButtonProps {
  readonly label: string;
  readonly look?: string;
  readonly isOff?: boolean;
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

interface CopyDialogProps {
  readonly text: string;
  readonly wasCopied: boolean;
  onClose(): void;
}

function CopyDialog({ text, wasCopied, onClose }: CopyDialogProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.scrollTo(0, 0);
  }, []);
  return (
    <Dialog title={wasCopied ? "Code copied" : "Copy to share"} onClose={onClose}>
      {SHARED_AS === "code" && (
        <p class="share-note">
          This gridcade runs on your own computer, where no friend could follow a link. Send them
          this code, which any copy of gridcade opens.
        </p>
      )}
      {!wasCopied && (
        <p class="share-note">
          This browser will not copy it for you, so it is selected for you to copy.
        </p>
      )}
      <textarea
        ref={field}
        class="share-text"
        aria-label="Text to copy"
        readOnly
        rows={Math.max(5, Math.min(9, text.split("\n").length))}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}

/** Shares by the best way that there is: a phone's sheet, the clipboard, or text to copy by hand. */
export function ShareButton({
  label,
  look = "btn",
  isOff,
  message,
}: ShareButtonProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const [shown, show] = useState<{ text: string; wasCopied: boolean } | null>(null);
  useEffect(() => {
    if (!isCopied) return undefined;
    const timer = setTimeout(() => setCopied(false), COPIED_TIME);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function share(): Promise<void> {
    const wanted = message();
    if (!wanted) return;
    const isCode = SHARED_AS === "code";
    const way = isCode ? codeText(wanted.href) : new URL(wanted.href, location.href).href;
    const text = wanted.text ? `${wanted.text}\n${way}` : way;
    if (await offerToSheet(isCode ? { text } : { text: wanted.text, url: way })) return;
    const wasCopied = await copy(text);
    if (wasCopied && !isCode) setCopied(true);
    else show({ text, wasCopied });
  }

  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={isCopied ? "Copied" : label}
        title={label}
        aria-disabled={isOff}
        onClick={share}
      >
        <Icon name={isCopied ? "tick" : "share"} />
        <span aria-live="polite">{isCopied ? "Copied" : label}</span>
      </button>
      {shown && <CopyDialog {...shown} onClose={() => show(null)} />}
    </>
  );
}
