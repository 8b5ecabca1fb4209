import { useEffect, useState } from "preact/hooks";

/** Takes what is dropped anywhere on the page. Returns whether something is being held over it. */
export function useDrop(onDrop: (dropped: DataTransfer) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    function drag(event: DragEvent): void {
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop" && event.dataTransfer) onDrop(event.dataTransfer);
    }
    const leaving = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, drag, leaving);
    return () => leaving.abort();
  }, []);
  return isDragging;
}
