// The files that were chosen or dropped, with all that is in their folders.
import { ValueError } from "../../engine/errors.ts";
import { type CollectedFile, checkCount, isLitter, sourceOf } from "../../workshop/hand-ins.ts";

export function collected(file: File, path = file.webkitRelativePath || file.name): CollectedFile {
  async function read(): Promise<Uint8Array> {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new ValueError("This file could not be read. Has it moved, or changed?");
    });
    return new Uint8Array(bytes);
  }
  return { path, size: file.size, read };
}

/** Reads the editor's text as a hand-in is read, so that the teacher's marks are the same. */
export function asHandedIn(text: string): Promise<string> {
  return sourceOf(collected(new File([text], "draft")));
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function gather(entry: FileSystemEntry, files: CollectedFile[]): Promise<void> {
  if (isLitter(entry.name)) return;
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    checkCount(files.push(collected(file, entry.fullPath.slice(1))));
  }
  if (!isFolder(entry)) return;
  const reader = entry.createReader();
  // A folder is listed a batch at a time, until one is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const inner of batch) await gather(inner, files);
  }
}

export async function droppedFiles(dropped: DataTransfer): Promise<CollectedFile[]> {
  // The browser empties the list as soon as the drop has been handled.
  const items = [...dropped.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files: CollectedFile[] = [];
  for (const item of items) {
    if (item instanceof File) files.push(collected(item));
    else if (item) await gather(item, files);
  }
  return files;
}
