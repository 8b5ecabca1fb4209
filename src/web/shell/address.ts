import { signal } from "@preact/signals";

/** What follows the `#/`: a page's name, and the query after it. */
export interface Address {
  readonly page: string;
  readonly query: URLSearchParams;
}

function currentAddress(): Address {
  const [, page = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { page, query: new URLSearchParams(query) };
}

export const address = signal(currentAddress());

addEventListener("hashchange", () => {
  address.value = currentAddress();
});

export function hrefOf(page: string, query: [name: string, value: string][] = []): string {
  return query.length > 0 ? `#/${page}?${new URLSearchParams(query)}` : `#/${page}`;
}

/** Goes to an address in place of this one, so that Back does not step through every game. */
export function replaceAddress(href: string): void {
  history.replaceState(null, "", href);
  address.value = currentAddress();
}
