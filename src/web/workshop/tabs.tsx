import type { ComponentChildren, JSX, RefObject } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface TabsProps<Name extends string> {
  readonly panels: Readonly<Record<NoInfer<Name>, ComponentChildren>>;
  readonly chosen: Name;
  onChoose(name: NoInfer<Name>): void;
}

/** A card with tabs. A panel that is out of sight stays as it is, so a game in it goes on. */
export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const { panels, chosen, onChoose } = props;
  const names = Object.keys(panels) as Name[];
  const id = useId();

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && names.at((names.indexOf(chosen) + step) % names.length);
    if (!next) return;
    onChoose(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <section class="card tabs">
      <div role="tablist" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {names.map((name) => (
        <div
          key={name}
          role="tabpanel"
          aria-labelledby={id + name}
          hidden={name !== chosen}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
        >
          {panels[name]}
        </div>
      ))}
    </section>
  );
}

interface SideTabs<Name> {
  readonly tab: Name;
  /** For the element that holds the tabs. */
  readonly side: RefObject<HTMLDivElement | null>;
  setTab(name: Name): void;
  /** Also scrolls to the tabs, which on a phone lie below the editor. */
  reveal(name: Name): void;
}

/** The state of the tabs beside an editor. */
export function useSideTabs<Name extends string>(first: Name): SideTabs<Name> {
  const [tab, setTab] = useState(first);
  const side = useRef<HTMLDivElement>(null);
  function reveal(name: Name): void {
    setTab(name);
    side.current?.scrollIntoView({ block: "nearest" });
  }
  return { tab, side, setTab, reveal };
}
