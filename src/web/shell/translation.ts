// A browser that translates the page takes Preact's text nodes out and puts in its own, so that
// no later change would show. Here Preact's nodes go back in, blank. When Preact next changes one of
// their parent's children, the translation is dropped, and the browser translates the new words.
import { options } from "preact";

/** The words that each blanked node had. */
const blanked = new WeakMap<Node, string>();
const foreign = new WeakSet<Node>();

function unblank(node: Node): void {
  node.nodeValue ||= blanked.get(node) ?? "";
  blanked.delete(node);
}

function adoptTranslation(changes: MutationRecord[]): void {
  const removed = new Set(changes.flatMap((change) => [...change.removedNodes]));
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    // The reader has asked for the original again.
    if (blanked.has(node)) unblank(node);
    else if (!removed.has(node)) foreign.add(node);
  }
  // Going backwards, each node's old neighbour is in place again before the node needs it.
  for (const { target, removedNodes, nextSibling } of changes.reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || foreign.has(node)) continue;
      blanked.set(node, node.data || (blanked.get(node) ?? ""));
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
}

function dropTranslation(changes: MutationRecord[]): void {
  // Preact has given these new words, which may be none.
  for (const { target } of changes) if (blanked.has(target)) blanked.set(target, "");
  for (const { target, removedNodes } of changes) {
    const children = [...((target instanceof Text ? target.parentNode : target)?.childNodes ?? [])];
    if (![...children, ...removedNodes].some((node) => blanked.has(node))) continue;
    for (const node of children) {
      if (foreign.has(node)) node.remove();
      else if (blanked.has(node)) unblank(node);
    }
  }
}

/** Keeps the text under `root` up to date on a translated page. Call it after the first render. */
export function surviveTranslation(root: Element, afterRender: () => void): void {
  const observer = new MutationObserver((changes) => {
    adoptTranslation(changes);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  // Whatever changes during a render is Preact's doing, and all else is the browser's.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      adoptTranslation(observer.takeRecords());
      observer.takeRecords();
      render();
      dropTranslation(observer.takeRecords());
      observer.takeRecords();
      afterRender();
    });
}
