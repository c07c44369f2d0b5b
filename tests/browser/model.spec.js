// Seeded random use of two tabs, against a model of what must be kept.
import { deepStrictEqual, ok } from "node:assert";
import { playFrom } from "../../www/analyse/practice";
import { openLink } from "../../www/play/links";
import { readArchive, writeArchives } from "../../www/storage/archive";
import { importGames } from "../../www/storage/import";
import { writeLink } from "../../www/storage/link";
import { readLink } from "../../www/storage/read-link";
import { firstMoves } from "../../www/storage/records";
import { pairingOf } from "../../www/storage/tally";
import { Device } from "./device.js";
import { expect, Game, seeded, test } from "./player.js";

const STEPS = 400;
const NAMES = ["Ada", "ada ", "Bo", "BO", ""];
const RULES = ["tic-tac-toe", "3x3-3-misere", "4x3-3-gravity-3p"];
const LEVELS = ["random", "easy", "medium", "hard", "best"];

/** Each action with its weight. `world` has the links and files that the tabs have made. */
function actions({ session, library, tally, preferences }, world, pick) {
  const listed = () => library.newest("listed");
  return [
    [
      50,
      () => {
        const { game } = session;
        const cell = pick(
          [...game.position.cells().keys()].filter((cell) => game.position.landing(cell) !== undefined),
        );
        return game.isPersonToMove ? session.play(cell) : session.playForComputer(cell, game);
      },
    ],
    [10, () => session.undo()],
    [3, () => session.redo()],
    [4, () => session.reset()],
    [2, () => session.seek(pick([0, 1, 2, 3, 4, 5]))],
    [1, () => session.watch("easy")],
    [1, () => session.pause(pick([true, false]))],
    [
      3,
      () => {
        const [at, name] = [pick([0, 1]), pick(NAMES)];
        return session.changePlayers((place) => (place === at ? { name } : undefined));
      },
    ],
    [3, () => session.chooseOpponent(pick(["human", "human", "human", "easy", "best"]))],
    [1, () => session.chooseStarter(pick([0, 1, "turns"]))],
    [2, () => session.pickGame(pick(RULES))],
    [4, async () => session.openStored(pick(await listed())?.id ?? "none", pick([true, false]))],
    [2, () => session.openStored(preferences.values.current)],
    [
      1,
      () =>
        session.game.isOver &&
        playFrom(session, firstMoves(session.game.saved.record, pick([1, 2, session.game.saved.ply - 1]))),
    ],
    [
      2,
      () =>
        world.links.push(
          writeLink({ ...session.game.link, id: pick([session.game.saved.family, undefined]) }),
        ),
    ],
    [3, () => world.links.length > 0 && openLink({ session, library }, readLink(pick(world.links)))],
    // A friend answers a link.
    [
      2,
      () => {
        const link = readLink(pick(world.links) ?? "tic-tac-toe");
        const game = Game.fromRecord(link.record);
        game.play(pick([...game.cells().keys()]));
        return openLink({ session, library }, { ...link, record: game.record() });
      },
    ],
    [1, async () => world.files.push(writeArchives(await listed())[0])],
    [1, async () => importGames((await readArchive(pick(world.files) ?? "")).entries, library)],
    [
      1,
      async () => {
        const game = pick(await listed());
        if (game) world.deleted.add(game.id);
        return game && session.delete(game);
      },
    ],
    [
      1,
      async () => {
        const game = pick(await library.newest("removed"));
        return game && library.setRemoved(game, undefined);
      },
    ],
    [1, () => tally.clear()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
}

/** All that may never change in a finished game. */
function facts({ ply, paused, updated, writer, beforeReset, discardedLines, removed, imported, ...rest }) {
  return { ...rest, imported: !!imported };
}

/** The slow, obvious tally, from the moves and seats of every stored game. */
function recount(games, rules, players, since) {
  const label = ({ seat, name }) => (seat === "human" ? `person ${name.trim().toLowerCase()}` : seat);
  const rootOf = (game) => {
    const parent = games.find(({ id }) => id === game.origin?.id);
    return parent ? rootOf(parent) : (game.origin?.id ?? game.id);
  };
  const candidates = games.flatMap((game) => {
    const line = Game.fromRecord(game.record);
    if (line.status() === "playing" || game.removed || game.practice || game.imported) return [];
    const count = game.players.length;
    const labels = game.players.map(({ seat, name }, place) => {
      const seats = game.playedBy?.filter((_, ply) => (game.first + ply) % count === place) ?? [seat];
      const level = LEVELS.find((level) => seats.includes(level));
      return level && seats.includes("human") ? undefined : label({ seat: level ?? "human", name });
    });
    const winner = line.winner() && (game.first + "XOTS".indexOf(line.winner())) % count;
    return labels.includes(undefined)
      ? []
      : { ...game, labels, winner, rules: line.rules().text, root: rootOf(game) };
  });
  const counted = candidates.filter(
    (game) =>
      !candidates.some((other) => other.root === game.root && other.endedAt > game.endedAt) &&
      game.rules === rules &&
      game.endedAt > since &&
      `${game.labels.toSorted()}` === `${players.map(label).sort()}`,
  );
  // Players with the same label are matched in order.
  const identity = (labels, place) =>
    `${labels[place]} ${labels.slice(0, place).filter((one) => one === labels[place]).length}`;
  const winners = counted.map(({ labels, winner }) =>
    winner === undefined ? "draw" : identity(labels, winner),
  );
  const wins = (who) => winners.filter((winner) => winner === who).length;
  return { wins: players.map((_, place) => wins(identity(players.map(label), place))), draws: wins("draw") };
}

async function check(tabs, world) {
  const [{ library }] = tabs;
  const games = [...(await library.newest("listed")), ...(await library.newest("removed"))];
  for (const [id, known] of world.finished) {
    const stored = games.find((game) => game.id === id);
    if (!stored || stored.removed) ok(world.deleted.has(id), `a finished game vanished: ${known.record}`);
    if (stored) deepStrictEqual(facts(stored), known);
    else world.finished.delete(id);
  }
  for (const game of games) if (game.result !== null) world.finished.set(game.id, facts(game));

  for (const { session, tally, preferences } of tabs) {
    const { saved, state, rules } = session.game;
    const isStored = games.some(({ record, removed }) => !removed && record.startsWith(saved.record));
    ok(state.isUntouched || isStored, `a tab's game is not stored: ${JSON.stringify(saved)}`);
    preferences.refresh();
    const pairing = pairingOf(rules.text, saved.players);
    const since = preferences.values.cleared[pairing.key] ?? 0;
    // This takes as long as the tally's count under way, and the one that may follow it.
    for (let count = 0; count < 2; count++) await library.streaks(pairing, since);
    const none = { wins: saved.players.map(() => 0), draws: 0 };
    deepStrictEqual(tally.tally ?? none, recount(games, rules.text, saved.players, since));
    world.talliesShown += Number(tally.tally !== undefined);
  }
  const finished = games.filter(({ result }) => result !== null);
  const pairings = new Map(
    finished.map(({ record, players }) => [JSON.stringify([record.split("/")[0], players]), 0]),
  );
  for (const [rules, players] of [...pairings.keys()].map((text) => JSON.parse(text))) {
    deepStrictEqual(await library.tally(pairingOf(rules, players), 0), recount(games, rules, players, 0));
  }
  return games;
}

/** `MODEL_SEEDS` makes the run longer. */
for (let seed = 1; seed <= Number(process.env.MODEL_SEEDS ?? 6); seed++) {
  test(`no finished game changes or vanishes, and each tally equals a recount (seed ${seed})`, async () => {
    const random = seeded(seed * 7919);
    const pick = (items) => items[Math.floor(random() * items.length)];
    // A seeded clock and seeded ids make a run repeat exactly.
    const [{ now }, { getRandomValues }] = [Date, crypto];
    let time = 1e12;
    Date.now = () => ++time;
    crypto.getRandomValues = (array) =>
      array.fill(BigInt(Math.floor(random() * 2 ** 32)) * 1000n + BigInt(time % 1000));
    try {
      const device = new Device();
      const tabs = [await device.openTab(), await device.openTab()];
      const world = { links: [], files: [], deleted: new Set(), finished: new Map(), talliesShown: 0 };
      let games = [];
      for (let step = 0; step < STEPS; step++) {
        // Both tabs may act several times before either hears of the other.
        do await pick(actions(pick(tabs), world, pick))();
        while (random() < 0.6);
        await device.settle(tabs[0]);
        games = await check(tabs, world);
      }
      expect(device.problems).toEqual([]);
      expect(world.finished.size).toBeGreaterThan(15);
      expect(world.talliesShown).toBeGreaterThan(20);
      expect(games.filter(({ origin }) => origin).length).toBeGreaterThan(3);
    } finally {
      [Date.now, crypto.getRandomValues] = [now, getRandomValues];
    }
  });
}
