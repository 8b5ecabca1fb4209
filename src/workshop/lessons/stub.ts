/** A function that is not written yet, as Python source. */
export function stub(signature: string, docstring: string): string {
  return `def ${signature}:\n    """${docstring}"""\n    pass`;
}
