// What the lessons' sentences claim. For each step of each lesson there are rows of a fragment of its text, a
// question to its position, and the answer. A row with no answer must find the answers of the step's task.

const CORNERS = "a1 a3 c1 c3";
const EDGES = "a2 b1 b3 c2";
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const BOARDS = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "middle", "right"].map((col) => `${row} ${col}`),
);

const setOf = (names) => [...new Set(names)].sort().join(" ");
const listOf = (set) => set.split(" ").filter(Boolean);
const other = (mark) => (mark === "X" ? "O" : "X");
const stones = (p, mark) => setOf(p.cells.filter((cell) => cell.mark === mark).map(({ name }) => name));
const threatCells = (p, mark, kind) => setOf(p.threats(mark, kind).flatMap(({ cells }) => listOf(cells)));

/** The cells where a player would complete a line. */
const wins = (p, mark) => threatCells(p, mark, "win");
const threes = (p, mark) =>
  p
    .threats(mark, "open-three")
    .map((threat) => threat.stones)
    .sort();
const winning = (p) => p.where((next) => next.winner === p.turn);
const losingAtOnce = (p) => p.where((next) => next.isDecidedIn(1));
const blocking = (p) => p.where((next) => !next.isDecidedIn(1));
const worth = (p, kind) => p.where((_, move) => p.value(move).kind === kind);
const threatening = (p, count) => p.where((next) => listOf(wins(next, p.turn)).length === count);
const forking = (p) => threatening(p, 2);

/** The moves that make a four, and an open three in another line. */
const fourThrees = (p) => p.where((next) => wins(next, p.turn) !== "" && threes(next, p.turn).length > 0);

/** How many threats the opponent has after blocking the one threat that a move makes. */
function threatsOfBlock(p, move) {
  const next = p.after(move);
  return listOf(wins(next.after(wins(next, p.turn)), other(p.turn))).length;
}

/** For each of the attacker's moves in a line, how many ways to make five it leaves. */
function waysToFive(p, line) {
  const moves = listOf(line);
  const after = (ply) => p.after(moves.slice(0, ply + 1).join(" "));
  return moves.flatMap((_, ply) => (ply % 2 === 0 ? listOf(wins(after(ply), p.turn)).length : []));
}

/** Whether the attacker makes a four with every move of every win within so many plies, but the last. */
function winsOnlyByFours(p, plies) {
  if (plies <= 3) return true;
  return listOf(p.where((next) => next.isDecidedIn(plies - 1))).every((move) => {
    const block = wins(p.after(move), p.turn);
    return block !== "" && winsOnlyByFours(p.after(`${move} ${block}`), plies - 2);
  });
}

/** Every line of the board that is long enough to win, as the names of its cells. */
function linesOf({ rules: { cols, rows, length }, cells }) {
  return cells.flatMap((_, cell) =>
    DIRECTIONS.flatMap(([across, down]) => {
      const places = Array.from({ length }, (_, i) => [
        (cell % cols) + i * across,
        Math.floor(cell / cols) + i * down,
      ]);
      if (places.some(([col, row]) => col >= cols || row < 0 || row >= rows)) return [];
      return [places.map(([col, row]) => cells[row * cols + col].name)];
    }),
  );
}

const linesThrough = (p, name) => linesOf(p).filter((line) => line.includes(name)).length;

function onMostLines(p) {
  const playable = p.cells.filter(({ move }) => move);
  const most = Math.max(...playable.map(({ name }) => linesThrough(p, name)));
  return setOf(playable.filter(({ name }) => linesThrough(p, name) === most).map(({ move }) => move));
}

/** In Fifteen, the numbers on a set of cells. */
function numbers(p, set) {
  return setOf(
    p.cells.flatMap(({ name }, cell) => (listOf(set).includes(name) ? p.rules.numbers[cell] : [])),
  );
}

const numberLines = (p) =>
  linesOf(p)
    .map((line) => numbers(p, line.join(" ")))
    .sort();

function triplesOfFifteen() {
  const triples = [];
  for (let a = 1; a <= 9; a++)
    for (let b = a + 1; b <= 9; b++)
      for (let c = b + 1; c <= 9; c++) if (a + b + c === 15) triples.push(`${a} ${b} ${c}`);
  return triples;
}

const fouls = (p, kind) => setOf(p.cells.filter(({ foul }) => foul === kind).map(({ name }) => name));

/** In Renju, the same stones with other colours or another side to move, or without some of them. */
function setUp(p, { black = "X", turn, without = "" }) {
  const of = (mark) =>
    listOf(stones(p, mark))
      .filter((name) => !listOf(without).includes(name))
      .join("");
  return new p.constructor(`renju/x=${of(black)},o=${of(other(black))},turn=${turn}:`, p.analyst);
}

/** In Ultimate, the small boards in which the player to move may play. */
function openTo(p) {
  const { cells } = p;
  return p
    .read((game) => game.regions())
    .flatMap((region, i) => (region.cells.some((cell) => cells[cell].move) ? BOARDS[i] : []));
}

const held = (p, mark) =>
  p.read((game) => game.regions()).flatMap(({ holder }, i) => (holder === mark ? BOARDS[i] : []));
const sendingTo = (p, board) => p.where((next) => openTo(next).join() === board);
const givingFreeMove = (p) => p.where((next) => openTo(next).length > 1);
const takingBoard = (p) => p.where((next) => held(next, p.turn).length > held(p, p.turn).length);

export const CLAIMS = {
  blocks: [
    [
      ["Finish your line", winning],
      ["top row", (p) => wins(p, "X"), "b3"],
    ],
    [
      ["X has a threat", (p) => wins(p, "X")],
      ["Any other move would have let X win at once", blocking],
    ],
    [
      ["both sides have a threat", (p) => [wins(p, "X"), wins(p, "O")], ["a1", "c1"]],
      ["A win ends the game", winning],
    ],
    [
      ["Block O's threat", (p) => wins(p, "O")],
      ["Your block made two threats", forking],
    ],
  ],
  forks: [
    [
      ["two threats at once", (p) => wins(p, "X"), "a2 c3"],
      ["X wins with the other", blocking, ""],
    ],
    [
      ["the move that makes two threats", forking],
      ["the empty corner", (p) => p.where((_, move) => CORNERS.includes(move))],
    ],
    [
      ["X has no threat yet", (p) => wins(p, "X"), ""],
      ["The two empty corners were the only safe moves", (p) => worth(p, "draw"), "a1 c3"],
      [
        "Each makes a threat, and X's block is not a fork",
        (p) => ["a1", "c3"].map((move) => threatsOfBlock(p, move) < 2),
        [true, true],
      ],
      [
        "After any edge, X can make a fork",
        (p) => p.where((next) => forking(next) !== "" && next.isDecidedIn(3)),
        EDGES,
      ],
    ],
    [
      ["there is no fork yet", forking, ""],
      [
        "Make a threat that O must block, and then fork",
        (p) => [forking(p.after("a3 a2")), forking(p.after("c1 b1"))],
        ["c1", "a3"],
      ],
    ],
  ],
  "never-lose": [
    [
      ["Only one move is safe", (p) => worth(p, "draw")],
      ["the game is a draw", (p) => worth(p, "win"), ""],
      ["Which cell is on the most lines", onMostLines],
    ],
    [
      ["Answer the centre with any corner", (p) => worth(p, "draw"), CORNERS],
      ["After an edge, X can force a win", (p) => worth(p, "loss"), EDGES],
      [
        "A corner is on three lines. An edge is on only two",
        (p) => [linesThrough(p, "a1"), linesThrough(p, "a2")],
        [3, 2],
      ],
    ],
    [
      ["Four moves are safe", (p) => worth(p, "draw"), "a3 b1 b2 c3"],
      ["the same row or column as X", (p) => p.where((_, move) => /b|3/.test(move))],
    ],
    [
      [
        "An edge makes a threat, and X's block is not a fork",
        (p) => p.where((_, move) => threatsOfBlock(p, move) < 2),
        EDGES,
      ],
      [
        "After a corner, X's block is a fork",
        (p) => p.where((_, move) => threatsOfBlock(p, move) === 2),
        "a1 c3",
      ],
      ["Be careful", (p) => worth(p, "draw")],
    ],
  ],
  fifteen: [
    [
      ["with 2 and 6", (p) => numbers(p, stones(p, "X")), "2 6"],
      ["2 + 6 + 7 = 15", (p) => numbers(p, winning(p)), "7"],
    ],
    [
      ["X has 5 and 8", (p) => numbers(p, stones(p, "X")), "5 8"],
      ["X needed the 2", (p) => numbers(p, wins(p, "X")), "2"],
    ],
    [
      ["with 2 and 4", (p) => numbers(p, stones(p, "X")), "2 4"],
      ["With the 8", (p) => numbers(p, forking(p)), "8"],
      ["win with 3 or with 5", (p) => numbers(p, wins(p.after("8"), "X")), "3 5"],
      ["the biggest number that is left", (p) => numbers(p, p.moves.join(" ")).at(-1), "8"],
    ],
    [
      ["the same position", (p) => [numbers(p, stones(p, "X")), numbers(p, stones(p, "O"))], ["2 4", "6 9"]],
      [
        "Every row, column and diagonal adds up to 15",
        (p) => numberLines(p).map((line) => listOf(line).reduce((sum, n) => sum + Number(n), 0)),
        Array(8).fill(15),
      ],
      ["No other three numbers make 15", numberLines, triplesOfFifteen()],
      ["It was a fork", forking],
    ],
    [
      [
        "5 is the centre, and even numbers are corners",
        (p) => [numbers(p, "b2"), numbers(p, CORNERS)],
        ["5", "2 4 6 8"],
      ],
      [
        "with 5. X has 4 and 6",
        (p) => [numbers(p, stones(p, "O")), numbers(p, stones(p, "X"))],
        ["5", "4 6"],
      ],
      ["you needed an edge", (p) => worth(p, "draw"), EDGES],
      ["The edges are 1, 3, 7 and 9", (p) => numbers(p, EDGES), "1 3 7 9"],
    ],
  ],
  centre: [
    [
      ["the most possible lines of four", onMostLines],
      [
        "on 7 possible lines. In a corner it would be on only 3",
        (p) => [linesThrough(p, "d1"), linesThrough(p, "a1")],
        [7, 3],
      ],
    ],
    [
      ["Red wins by starting in the centre", (p) => worth(p, "win"), "4"],
      ["The columns next to it only draw", (p) => worth(p, "draw"), "3 5"],
      ["the other four lose", (p) => worth(p, "loss"), "1 2 6 7"],
    ],
    [
      ["on the most lines", onMostLines],
      ["That cell is on 13 lines", (p) => linesThrough(p, "d3"), 13],
      ["no cell is on more", (p) => Math.max(...p.cells.map(({ name }) => linesThrough(p, name))), 13],
      ["the only move that keeps Red's win", (p) => worth(p, "win")],
    ],
    [
      [
        "Every line across, and every diagonal, needs a cell in the centre",
        (p) => linesOf(p).filter((line) => line[0][0] !== line[1][0] && !line.join().includes("d")),
        [],
      ],
      [
        "straight up, and along a diagonal",
        (p) =>
          p
            .after("4")
            .threats("X", "win")
            .map((threat) => threat.stones)
            .sort(),
        ["c4 d3 f1", "d1 d2 d3"],
      ],
    ],
  ],
  "double-threats": [
    [
      ["Make two threats at once", forking],
      ["a threat at each end", (p) => [wins(p.after("3"), "X"), wins(p.after("6"), "X")], ["b1 f1", "c1 g1"]],
    ],
    [
      ["Red has two discs in the bottom row", (p) => stones(p, "X"), "c1 d1"],
      [
        "Now Red can't make a three that is open at both ends",
        (p) => p.where((next) => forking(next) === ""),
      ],
    ],
    [
      ["two threats in the same column", (p) => wins(p.after("1"), "X"), "b1 b2"],
      ["you win on top of the block", (p) => winning(p.after("1 2")), "2"],
    ],
    [["a threat in row 2, and another just above it", (p) => wins(p.after("6"), "X"), "e2 e3"]],
  ],
  "odd-and-even": [
    [
      ["a threat in column 7", (p) => wins(p, "X"), "g3"],
      ["If you play under it, Yellow will block", (p) => wins(p.after("7 7"), "X"), ""],
      [
        "the only move left was under your threat",
        (p) => [p.after("1").moves, losingAtOnce(p.after("1"))],
        [["7"], "7"],
      ],
    ],
    [
      ["a threat in row 5. Yellow's is lower, in row 3", (p) => [wins(p, "X"), wins(p, "O")], ["g5", "g3"]],
      [
        "If only one column is left, and it is empty, it is always Red's turn",
        ({ rules }) => ((rules.cols - 1) * rules.rows) % 2,
        0,
      ],
      [
        "Red gets the odd rows: 1, 3 and 5",
        (p) => stones(p.after("7 7 7 7 7"), "X").match(/g\d/g),
        ["g1", "g3", "g5"],
      ],
      ["Only one column is left", (p) => p.moves, ["7"]],
    ],
    [
      ["Red has a threat in row 4, and yours is in row 6", (p) => [wins(p, "X"), wins(p, "O")], ["g4", "a6"]],
      [
        "you got the even rows",
        (p) => stones(p.after("7 7 7 7 7 1 1"), "O").match(/g\d|a[56]/g),
        ["a6", "g2", "g4", "g6"],
      ],
      ["Play on top of Red's last disc", (p) => p.record.at(-1)],
    ],
    [
      [
        "a threat in row 3, or one in row 4",
        (p) => [wins(p, "X"), wins(p.after("7"), "X"), wins(p.after("1"), "X")],
        ["", "d3", "d4"],
      ],
      ["Only one of them wins", (p) => worth(p, "win"), "7"],
      ["The even one would only draw", (p) => p.value("1").kind, "draw"],
    ],
  ],
  threes: [
    [
      ["with an open three", (p) => threes(p, "X"), ["g8 h8 i8"]],
      ["two ways to make five", forking],
    ],
    [
      ["Black has an open three", (p) => threes(p, "X"), ["g7 h8 i9"]],
      [
        "Black can still make a four there",
        (p) => [threatening(p.after("j10"), 1), threatening(p.after("f6"), 1)],
        ["e5 f6", "j10 k11"],
      ],
      ["Either end will do", (p) => p.where((next) => threes(next, "X").length === 0)],
    ],
    [
      ["they are still an open three", (p) => threes(p, "X"), ["h8 i8 k8"]],
      ["fill the gap and make an open four", (p) => forking(p.after("a1")), "j8"],
      ["in the gap, or at either end", (p) => p.where((next) => threes(next, "X").length === 0), "g8 j8 l8"],
    ],
    [["two open threes with one stone", (p) => p.where((next) => threes(next, "X").length === 2)]],
  ],
  fours: [
    [
      ["you can still make a four", (p) => threatening(p, 1)],
      ["One end of your three is blocked", (p) => threes(p, "X"), []],
      ["only one point will do", (p) => [blocking(p.after("k8")), blocking(p.after("l8"))], ["l8", "k8"]],
    ],
    [
      ["Black is one stone short of five", (p) => wins(p, "X")],
      ["Any other move would have lost at once", blocking],
    ],
    [
      ["you could make an open four", forking, "i10 i6"],
      ["White had a four, so even an open four was too slow", (p) => winning(p.after("i10"))],
      ["you still have your open three", (p) => threes(p.after("g6"), "X"), ["i7 i8 i9"]],
    ],
    [
      ["Both of your threes are blocked at one end", (p) => threes(p, "X"), []],
      ["That is a double four", (p) => wins(p.after("j8"), "X"), "j7 k8"],
    ],
  ],
  "four-three": [
    [
      ["White must block the four", blocking, "k8"],
      ["Then the three becomes an open four", (p) => forking(p.after("k8")), "j11 j7"],
    ],
    [
      ["a four and an open three with one stone", fourThrees],
      ["White had to block the four", (p) => blocking(p.after("h5")), "h4"],
    ],
    [
      ["one point where Black could make a four-three", (p) => fourThrees(p.after("a1"))],
      [
        "blocks both lines at once",
        (p) => [threatening(p.after("e8"), 1), fourThrees(p.after("e8"))],
        ["", ""],
      ],
    ],
    [
      ["two points make a four-three", fourThrees, "j8 k8"],
      [
        "After the other four-three, White's block makes a four",
        (p) => [threatsOfBlock(p, "j8"), threatsOfBlock(p, "k8")],
        [1, 0],
      ],
    ],
  ],
  "continuous-fours": [
    [
      ["White has an open three", (p) => threes(p, "O"), ["e6 f6 g6"]],
      ["Each of your fours had to be blocked", (p) => winsOnlyByFours(p, 5), true],
      ["Fill a gap in row 8", (p) => threatening(p, 1), "i8 j8"],
      ["One of the two also makes an open three", fourThrees],
    ],
    [
      ["White has an open three again", (p) => threes(p, "O"), ["i5 i6 i7"]],
      ["White had to block every time", (p) => winsOnlyByFours(p, 7), true],
      [
        "the diagonal that goes up to the left",
        (p) => p.after("e10").threats("X", "win"),
        [{ stones: "e10 f9 g8 h7", cells: "d11" }],
      ],
    ],
    [
      ["Make nothing but fours", (p) => winsOnlyByFours(p, 9), true],
      [
        "Each four but the last has only one block",
        (p) => waysToFive(p, "e10 d10 g8 g7 h7 h6 f9"),
        [1, 1, 1, 2],
      ],
      [
        "a four in row 10, and goes on with a four in column g",
        (p) => [wins(p.after("e10"), "X"), wins(p.after("e10 d10 g8"), "X")],
        ["d10", "g7"],
      ],
    ],
  ],
  fouls: [
    [
      ["making two open threes at once", (p) => fouls(p, "double-three")],
      ["White has no fouls", (p) => threes(setUp(p, { black: "O", turn: "o" }).after("j8"), "O").length, 2],
    ],
    [
      ["two fours at once", (p) => fouls(p, "double-four")],
      ["both lines are blocked at one end", (p) => threes(p, "X"), []],
    ],
    [
      ["the point that would make too many", (p) => fouls(p, "overline")],
      ["it wins for White", (p) => winning(setUp(p, { black: "O", turn: "o" }))],
    ],
    [
      [
        "it makes two threes as well",
        (p) => fouls(setUp(p, { turn: "x", without: "e8 f8 g8 h8" }), "double-three"),
      ],
      ["A move that makes exactly five wins", winning],
    ],
    [
      [
        "a four that Black is not allowed to block",
        (p) => [wins(p.after("l6"), "O"), blocking(p.after("l6"))],
        ["j8", ""],
      ],
      ["The only block was a double three", (p) => fouls(p.after("l6"), "double-three"), "j8"],
    ],
  ],
  sending: [
    [
      ["Send O to the bottom right board", (p) => sendingTo(p, "bottom right")],
      ["You are in the top left board", openTo, ["top left"]],
    ],
    [
      ["Win this board", takingBoard],
      ["this time to the centre board", (p) => sendingTo(p, "middle middle")],
    ],
    [
      ["Use that to win a board", takingBoard],
      ["you may play in any open board", (p) => [held(p, "X"), openTo(p)], [["top left"], BOARDS.slice(1)]],
      ["in the bottom left board", (p) => held(p.after("c1"), "O"), ["bottom left"]],
    ],
    [
      [
        "X needs only the centre board",
        (p) => [held(p, "X"), wins(p, "X")],
        [["top left", "bottom right"], "d4 e5"],
      ],
      ["The centre cell would send X straight there", (p) => sendingTo(p, "middle middle"), "e5"],
      ["would give X a free move", givingFreeMove, "d4 d6"],
      ["another board that is still open", (p) => p.where((next) => !openTo(next).includes("middle middle"))],
    ],
    [
      ["you need the top left board", (p) => wins(p, "X"), "c7"],
      ["One of O's cells sent you to the top left board", (p) => sendingTo(p.after("b4"), "top left"), "d3"],
      [
        "The other three gave you a free move",
        (p) => [givingFreeMove(p.after("b4")), p.after("b4").moves.length],
        ["f1 f2 f3", 4],
      ],
      ["the bottom middle board", (p) => sendingTo(p, "bottom middle")],
    ],
  ],
};
