// Loaded before the command in a test, so that the seeds and ids that it draws repeat on every run.
const crypto = require("node:crypto");
const { syncBuiltinESMExports } = require("node:module");
const { threadId } = require("node:worker_threads");

let draws = 0;

function seededBytes(size) {
  const topic = `${process.env.GRIDCADE_TEST_SEED} ${threadId} ${draws++}`;
  return crypto.createHash("shake256", { outputLength: size }).update(topic).digest();
}

crypto.randomBytes = seededBytes;
globalThis.crypto.randomUUID = () =>
  seededBytes(16)
    .toString("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
syncBuiltinESMExports();
