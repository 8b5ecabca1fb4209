/** The names under which the arcade remembers each tip. The snug stone's is the last. */
export const LESSONS = { controls: "drystone-controls", snug: "drystone-snug" } as const;
