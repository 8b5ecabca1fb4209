type Causes = Readonly<Record<string, string>>;

const CAUSES: Causes = {
  EISDIR: "it is a folder, not a file",
  EACCES: "you do not have permission",
  EPERM: "you do not have permission",
  EROFS: "it is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "the file would be larger than the system allows",
  EIO: "the device failed",
  EBUSY: "another program has locked it",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links go round in a circle",
};

/** The system's code for an error, such as ENOENT, if the error is the system's. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** A code in plain words. `own` has those whose meaning depends on what was tried. */
export function causeOf(code: string, own: Causes = {}): string {
  return own[code] ?? CAUSES[code] ?? `the system says ${code}`;
}
