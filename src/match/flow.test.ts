// Any sequence of moves, help, reloads, second tabs, imports and failures loses nothing that was
// earned, and counts nothing twice. The model is a plain list of what the player did.
import fc from "fast-check";
import { expect, test } from "vitest";
import { device, FailingStore } from "../../tests/support/arcade.ts";
import { lose, pretendServer } from "../../tests/support/pretend-server.ts";
import { exportAll } from "./export.ts";
import { importAll } from "./import.ts";
import { counts } from "./result.ts";

const HARD = { game: "tinselmoth", options: { mode: "hard" } };
const REQUESTS = [
  HARD,
  { game: "tinselmoth", daily: "2026-12-25" },
  { game: "tinselmoth", options: { mode: "medium" }, seed: "daily-2026-12-25" },
  { ...HARD, isRanked: true },
  { game: "drystone", isRanked: true },
];

/** Lets all that was set going, in the store and at the server, come to rest. */
async function rest() {
  for (let n = 0; n < 4; n++) await new Promise(setImmediate);
}

const keyOf = ({ game, seed, moves }) => `${game} ${seed} ${moves}`;

class World {
  server = pretendServer();
  homes = [device(new FailingStore(), this.server), device(new FailingStore(), this.server)];
  /** Two tabs on the first device, and one on the second. */
  tabs = [0, 0, 1].map((home) => ({ home: this.homes[home] }));
  /** The model: each finished game by its moves, and whether it must or must not count. */
  finished = new Map();
  /** The name last given to each result. */
  names = new Map();

  /** A closed tab does nothing more, whatever it had set going. */
  async boot(tab) {
    const life = {};
    tab.life = life;
    const isAlive = () => tab.life === life;
    const store = new Proxy(tab.home.store, {
      get:
        (real, method) =>
        (...given) =>
          isAlive() ? real[method](...given) : new Promise(() => {}),
    });
    tab.arcade = await tab.home.start({ store, server: this.server.client(isAlive) });
  }

  async open(tab, request) {
    tab.flow?.close();
    tab.flow = await tab.arcade.open(request).catch((error) => {
      expect(error.message).toBe("The server does not answer.");
    });
    tab.request = request;
    tab.wasHelped = false;
    await this.noteEnd(tab);
  }

  async noteEnd({ flow, wasHelped }) {
    const ending = await flow?.ended();
    if (!ending || flow.arrival.ending) return;
    if (wasHelped || flow.header.practice) expect(ending.result.practice).not.toBeNull();
    this.finished.set(keyOf(flow.match.replay), flow.match.view.score);
  }

  /** What a failing store could not take is only in memory, until its next change. */
  async mendStore(home) {
    home.store.isFailing = false;
    for (const tab of this.tabs) if (tab.home === home) tab.arcade.changeSettings({});
    await rest();
  }

  setNetwork(state) {
    this.server.before = state === "down" ? lose : () => undefined;
    this.server.after = state === "deaf" ? lose : (answer) => answer;
  }

  async carry(from, to) {
    for (const home of this.homes) await this.mendStore(home);
    await importAll(to.arcade, to.home.store, await exportAll(from.arcade));
  }
}

const tab = fc.nat(2);
const step = (name, run, ...values) =>
  fc.tuple(...values).map((given) => ({
    run: (world) => run(world, ...given),
    toString: () => `${name}(${given.map((value) => JSON.stringify(value))})`,
  }));

async function play(world, n, turns, choice) {
  const { flow } = world.tabs[n];
  if (!flow || flow.match.view.over) return;
  const { match } = flow;
  for (let turn = 0; turn < turns && !match.view.over && !flow.trouble; turn++) {
    const move = match.entry.clock ? "hard" : match.moves[(choice + turn) % match.moves.length];
    // A move that waits for the server is left waiting.
    await Promise.race([match.send(move), rest()]);
  }
  await world.noteEnd(world.tabs[n]);
}

const STEPS = [
  step(
    "open",
    (world, n, request, isNew) => world.open(world.tabs[n], { ...request, isNew }),
    tab,
    fc.constantFrom(...REQUESTS),
    fc.boolean(),
  ),
  step("play", play, tab, fc.constantFrom(1, 2), fc.nat(6)),
  step("finish", play, tab, fc.constant(40), fc.nat(6)),
  step(
    "help",
    (world, n, isUndo) => {
      const { flow } = world.tabs[n];
      if (!flow || (isUndo ? flow.whyNoUndo : flow.whyNoHint)) return;
      if (isUndo) flow.undo();
      else flow.noteHint();
      world.tabs[n].wasHelped = true;
    },
    tab,
    fc.boolean(),
  ),
  step(
    "name",
    async (world, n, name) => {
      const { flow, home } = world.tabs[n];
      const ending = flow?.ending;
      if (!ending || !(ending.offersName || ending.phase === "naming")) return;
      await world.mendStore(home);
      ending.type(name);
      await ending.giveName();
      world.names.set(keyOf(flow.match.replay), [
        ...(world.names.get(keyOf(flow.match.replay)) ?? []),
        name,
      ]);
    },
    tab,
    fc.constantFrom("Ann", "Ben"),
  ),
  step(
    "reload",
    async (world, n) => {
      const here = world.tabs[n];
      await world.noteEnd(here);
      await world.mendStore(here.home);
      const { flow, request, wasHelped } = here;
      await world.boot(here);
      if (!flow) return;
      await world.open(here, { ...request, isNew: false, bookmark: flow.bookmark });
      const hasMoves = flow.match.replay?.moves.length > 0;
      if (!hasMoves || !here.flow) return;
      // Another tab may have gone further, but never less far, and help is not forgotten.
      const isSame = keyOf(here.flow.match.replay) === keyOf(flow.match.replay);
      if (flow.ending) expect(isSame).toBe(true);
      else expect(here.flow.match.replay.seed).toBe(flow.match.replay.seed);
      if (isSame && wasHelped && !here.flow.ending) expect(here.flow.practice).not.toBeNull();
    },
    tab,
  ),
  step(
    "carry",
    (world, from) => world.carry(world.tabs[from], world.tabs[2 - from]),
    fc.constantFrom(0, 2),
  ),
  step(
    "failStore",
    (world, home) => Object.assign(world.homes[home].store, { isFailing: true }),
    fc.nat(1),
  ),
  step(
    "network",
    (world, state) => world.setNetwork(state),
    fc.constantFrom("up", "up", "down", "deaf"),
  ),
];

function expectOneDaily(results) {
  expect(results.filter((result) => result.daily && counts(result)).length).toBeLessThan(2);
}

async function checkEverything(world) {
  world.setNetwork("up");
  await rest();
  for (const each of world.tabs) await world.noteEnd(each);
  for (const home of world.homes) await world.mendStore(home);
  for (const each of world.tabs) {
    await world.boot(each);
    await each.arcade.unfinished();
    await each.arcade.settle();
    await rest();
    expectOneDaily(await each.arcade.records.results());
  }
  const [first, , last] = world.tabs;
  await world.carry(last, first);
  const { records } = first.arcade;
  const results = await records.results();
  const keys = await Promise.all(results.map(async ({ id }) => keyOf(await records.replay(id))));

  for (const [key, score] of world.finished) expect(results[keys.indexOf(key)]?.score).toBe(score);
  const games = results.map(({ startedAt, ranked }, n) => `${ranked?.id ?? startedAt} ${keys[n]}`);
  expect(new Set(games).size).toBe(results.length);
  expectOneDaily(results);
  for (const key of world.names.keys())
    expect(results.filter((_, n) => keys[n] === key).some(({ name }) => name !== null)).toBe(true);
  for (const { name, ranked } of results) {
    if (ranked?.placing || (ranked && name)) expect(world.server.board.has(ranked.id)).toBe(true);
  }
  const best = Math.max(
    280,
    ...results
      .filter((result) => counts(result) && result.mode === "hard")
      .map(({ score }) => score),
  );
  expect(records.highScore("tinselmoth", "hard").figure).toBe(best);
}

test("nothing that was earned is lost, and nothing counts twice", async () => {
  const steps = fc.array(fc.oneof(...STEPS, STEPS[0], STEPS[2]), {
    minLength: 1,
    maxLength: 40,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      const world = new World();
      try {
        for (const each of world.tabs) await world.boot(each);
        for (const { run } of sequence) {
          await run(world);
          await rest();
        }
        await checkEverything(world);
      } finally {
        for (const each of world.tabs) each.life = null;
      }
    }),
    { numRuns: 300 },
  );
});
