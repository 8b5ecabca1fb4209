import { signal } from "@preact/signals";
import * as v from "valibot";

/** What follows the `#/`: a page's name, and the query after it. */
export interface Address {
  readonly page: string;
  readonly query: URLSearchParams;
}

/** What each entry of the browser's history remembers, over a reload too. */
const VISIT = v.object({
  /** How many entries back the last other page of this site is; 0 if there is none. */
  stepsBack: v.number(),
  /** The game that was played here. A later visit to the same address means another. */
  bookmark: v.optional(v.string()),
});

type Visit = v.InferOutput<typeof VISIT>;

export function visit(): Visit {
  return v.is(VISIT, history.state) ? history.state : { stepsBack: 0 };
}

let knownHash = "";

function currentAddress(): Address {
  knownHash = location.hash;
  const [, page = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { page, query: new URLSearchParams(query) };
}

export const address = signal(currentAddress());

let { stepsBack } = visit();
history.replaceState(visit(), "");

addEventListener("hashchange", () => {
  const next = currentAddress();
  if (history.state === null) {
    const isSamePage = next.page === address.peek().page;
    history.replaceState({ stepsBack: isSamePage ? stepsBack && stepsBack + 1 : 1 }, "");
  }
  ({ stepsBack } = visit());
  address.value = next;
});

export function hrefOf(page: string, query: [name: string, value: string][] = []): string {
  return query.length > 0 ? `#/${page}?${new URLSearchParams(query)}` : `#/${page}`;
}

/** Goes to an address in place of this one, so that Back does not step through every game. */
export function replaceAddress(href: string): void {
  history.replaceState({ stepsBack }, "", href);
  address.value = currentAddress();
}

export function keepBookmark(bookmark: string): void {
  // `hashchange` comes a moment late, and by then the entry is already the next page's.
  if (location.hash !== knownHash) return;
  if (visit().bookmark !== bookmark) history.replaceState({ stepsBack, bookmark }, "");
}
