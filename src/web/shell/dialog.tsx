import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon.tsx";
import { openDialogs } from "./keys.ts";
import "./styles/dialog.css";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, children, onClose }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      dialog?.close();
      openDialogs.value--;
    };
  }, []);

  return (
    <dialog
      ref={element}
      class="dialog"
      aria-label={title}
      // After Escape, `close` comes a frame late, and the game would miss a key pressed meanwhile.
      onCancel={onClose}
      onClose={onClose}
      onPointerDown={({ target }) => (pressed.current = target)}
      // To close any sooner would let the tap through to the page.
      onClick={({ target }) =>
        target === element.current && target === pressed.current && onClose()
      }
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The labels of the safe answer, and of the one that cannot be taken back. */
  readonly no: string;
  readonly yes: string;
  onConfirm(): void;
}

export function Confirm({
  title,
  children,
  no,
  yes,
  onClose,
  onConfirm,
}: ConfirmProps): JSX.Element {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="dialog-actions">
        <button type="button" class="btn primary" onClick={onClose}>
          {no}
        </button>
        <button type="button" class="btn danger" onClick={confirm}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
