import fc from "fast-check";

// A property test meets the same cases on every run, so a failure can be repeated.
fc.configureGlobal({ seed: 20261225 });
