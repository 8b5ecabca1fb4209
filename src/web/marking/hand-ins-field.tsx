// The two cards at the top of the marking page: the link to set, and where the hand-ins go in.
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import type { CollectedFile } from "../../workshop/hand-ins.ts";
import { useDrop } from "../shell/use-drop.ts";
import { collected, droppedFiles } from "../workshop/collect-files.ts";

export function LinkToSet({
  href,
  children,
}: {
  href: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card marking-step">
      <h2>1. Set it</h2>
      {children}
      <div class="marking-ways">
        <input
          readOnly
          aria-label="Link for pupils"
          value={new URL(href, location.href).href}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <a class="btn" href={href}>
          Open
        </a>
      </div>
    </section>
  );
}

interface HandInsFieldProps {
  onFiles(files: Promise<CollectedFile[]> | CollectedFile[]): void;
}

export function HandInsField({ onFiles }: HandInsFieldProps): JSX.Element {
  const isDragging = useDrop((dropped) => onFiles(droppedFiles(dropped)));

  function onChange({ currentTarget: field }: TargetedEvent<HTMLInputElement>): void {
    if (field.files?.length) onFiles([...field.files].map((file) => collected(file)));
    // Otherwise the same files, once mended, could not be chosen again.
    field.value = "";
  }

  return (
    <section class={`card marking-step ${isDragging ? "dragging" : ""}`}>
      <h2>2. Mark it</h2>
      <p>Drop files, a folder or a zip here. Nothing leaves this device, and nothing is stored.</p>
      <div class="marking-ways">
        <label class="btn primary">
          Hand-ins
          <input type="file" multiple onChange={onChange} />
        </label>
        <label class="btn">
          Choose a folder
          <input
            type="file"
            ref={(field) => field?.setAttribute("webkitdirectory", "")}
            onChange={onChange}
          />
        </label>
      </div>
    </section>
  );
}
