/** Keeps an element's height in a CSS variable, so that the page can make room. Returns its end. */
export function shareHeight(element: HTMLElement | null, variable: string): () => void {
  const { style } = document.documentElement;
  const share = (): void => style.setProperty(variable, `${element?.offsetHeight ?? 0}px`);
  const observer = new ResizeObserver(share);
  if (element) observer.observe(element);
  return () => {
    observer.disconnect();
    style.removeProperty(variable);
  };
}
