// The lessons against the rules and the engine: their tasks, their illustrations and what their sentences say.
import "./english.js";
import { LESSONS } from "../../www/lessons/content/lessons.ts";
import { sideName } from "../../www/text/names.ts";
import { analystOf, finish } from "./analyst.js";
import { CLAIMS } from "./lesson-claims.js";
import { expect, Game, test } from "./player.js";

/** The search for a value ends sooner than this in the games that are played perfectly. */
const VALUE_MS = 5000;
const NUMBERS = ["one", "two", "three", "four", "five"];

/** A position that answers questions. Moves and cells go by name, and a set of them is a sorted string. */
class Position {
  constructor(record, analyst) {
    const game = Game.fromRecord(record);
    this.analyst = analyst;
    this.record = game.record();
    this.rules = game.rules();
    this.turn = game.turn();
    this.winner = game.winner();
    this.isOver = game.status() !== "playing";
    game.free();
  }

  read(use) {
    const game = Game.fromRecord(this.record);
    try {
      return use(game);
    } finally {
      game.free();
    }
  }

  /** The position after some moves, which are separated by spaces. */
  after(moves) {
    const record = this.read((game) => {
      for (const move of moves.split(" ")) game.play(game.readMove(move));
      return game.record();
    });
    return new Position(record, this.analyst);
  }

  /** Every cell, in reading order. */
  get cells() {
    return this.read((game) =>
      game.cells().map((mark, cell) => ({
        mark,
        name: game.cellName(cell),
        move: game.landing(cell) === cell ? game.moveName(cell) : undefined,
        foul: game.foul(cell)?.kind,
      })),
    );
  }

  get moves() {
    return this.cells.flatMap(({ move }) => move ?? []);
  }

  /** The legal moves that pass a test, which is given the next position and the move. */
  where(passes) {
    return setOf(this.moves.filter((move) => passes(this.after(move), move)));
  }

  /** One player's threats of one kind. */
  threats(mark, kind) {
    const names = (cells) => this.read((game) => cells.map((cell) => game.cellName(cell)));
    return finish(this.analyst.threats(this.record))
      .filter((threat) => threat.mark === mark && threat.kind === kind)
      .map(({ stones, cells }) => ({ stones: setOf(names(stones)), cells: setOf(names(cells)) }));
  }

  /** For odd plies, whether the player to move wins within them. For even plies, whether they lose. */
  isDecidedIn(plies) {
    if (this.isOver) return this.winner !== undefined && plies % 2 === 0;
    return plies > 0 && finish(this.analyst.forcesWin(this.record, plies));
  }

  value(move) {
    const cell = this.read((game) => game.readMove(move));
    return finish(this.analyst.moveValue(this.record, cell, VALUE_MS));
  }
}

const setOf = (names) => names.toSorted().join(" ");

function checkWin(start, { plies, answers, line }) {
  expect(start.where((next) => next.isDecidedIn(plies - 1))).toBe(setOf(answers));
  expect(line).toHaveLength(plies);
  let position = start;
  for (const [ply, move] of line.entries()) {
    expect(position.isDecidedIn(plies - ply), `the win holds before move ${ply + 1}`).toBe(true);
    expect(position.isDecidedIn(plies - ply - 2), `a shorter win before move ${ply + 1}`).toBe(false);
    position = position.after(move);
  }
  expect(position.winner).toBe(start.turn);
}

function checkDefence(start, { plies, answers, line }) {
  expect(start.where((next) => !next.isDecidedIn(plies - 1))).toBe(setOf(answers));
  expect(answers.length).toBeLessThan(start.moves.length);
  expect(line).toHaveLength(1);
  expect(answers).toContain(line[0]);
}

function checkIllustration(position, { rings = [], line, values = {}, threats = [] }) {
  const names = [...position.cells.map(({ name }) => name), ...position.moves];
  for (const ring of rings) expect(names).toContain(ring);
  if (line) expect(() => position.after(line.join(" "))).not.toThrow();
  for (const [move, value] of Object.entries(values)) expect(position.value(move), move).toMatchObject(value);
  for (const { mark, kind, stones, cells } of threats)
    expect(position.threats(mark, kind)).toContainEqual({ stones: setOf(stones), cells: setOf(cells) });
}

function checkText(position, { text, task }) {
  expect(text.title.length).toBeLessThan(28);
  for (const part of task ? [text.intro, text.done, text.hint] : [text.intro])
    expect(part.length, part).toBeLessThan(160);
  const side = text.intro.match(/[Yy]ou are ([A-Z]\w*)/)?.[1];
  if (side) expect(side).toBe(sideName(position.turn, position.rules));
  const moves = text.intro.match(/(?:in|takes) (\w+) moves/)?.[1];
  if (moves) expect(2 * NUMBERS.indexOf(moves) + 1).toBe(task.plies);
}

function checkClaims(position, { text, task }, claims) {
  expect(claims.length).toBeGreaterThan(0);
  for (const [fragment, find, expected] of claims) {
    expect.soft(Object.values(text).join("\n")).toContain(fragment);
    expect.soft(find(position), fragment).toEqual(expected ?? setOf(task.answers));
  }
  const isDefined = claims.some(([, , expected]) => expected === undefined);
  if (task?.goal === "pick") expect(isDefined, "a claim finds the answers of the pick").toBe(true);
}

function checkStep(step, claims, analyst) {
  const { record, task, before, after } = step;
  const start = new Position(record, analyst);
  expect(start.record).toBe(record);
  expect(start.isOver).toBe(false);
  if (task?.goal === "win") checkWin(start, task);
  if (task?.goal === "defend") checkDefence(start, task);
  if (before) checkIllustration(start, before);
  if (after) {
    const ends = task.goal === "win" ? [task.line.join(" ")] : task.answers;
    for (const moves of ends) checkIllustration(start.after(moves), after);
  }
  checkText(start, step);
  checkClaims(start, step, claims);
}

test("every lesson has an id of its own, and claims for each step", () => {
  expect(LESSONS.map(({ id, steps }) => [id, steps.length])).toEqual(
    Object.entries(CLAIMS).map(([id, steps]) => [id, steps.length]),
  );
});

for (const { id, game, steps } of LESSONS) {
  test(`the lesson "${id}" is true`, async () => {
    const analyst = analystOf(game);
    try {
      for (const [index, step] of steps.entries()) {
        expect(step.record.split("/")[0]).toBe(game);
        await test.step(step.text.title, () => checkStep(step, CLAIMS[id][index], analyst));
      }
    } finally {
      analyst.free();
    }
  });
}
