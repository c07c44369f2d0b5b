//! `Game` for JavaScript. No argument can trap it, and every result is a plain value.

use wasm_bindgen::prelude::*;

use super::Thrown;
use super::values::{self, array, cells, object, text};
use crate::engine::Level;
use crate::notation::cell_name;
use crate::rules::MAGIC_SQUARE;
use crate::{Cell, FoulKind, Game, Goal, Mark, Placement, Refusal, Rules};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Mark = "X" | "O" | "T" | "S";
export type Status = "playing" | "won" | "draw";
export type Reason = "game-over" | "not-your-turn" | "off-board" | "occupied" | "column-full"
  | "forbidden" | "wrong-board" | "no-passing";
export type PlayResult = { accepted: true } | { accepted: false; reason: Reason };
export type Level = "random" | "easy" | "medium" | "hard" | "best";

/** An unbroken row of one player's marks, from one end to the other. */
export interface Run {
  mark: Mark;
  cells: number[];
}

/** Why a point is forbidden. */
export interface Foul {
  kind: "overline" | "double-four" | "double-three";
  /** The pieces of each line that breaks the rule, from one end to the other, with the point itself. */
  lines: number[][];
}

/** A part of the board that is won on its own: a small board of Ultimate tic-tac-toe. */
export interface Region {
  cells: number[];
  holder: Mark | undefined;
  /** Whether it is still in play. */
  isOpen: boolean;
}

export interface Rules {
  /** The rules text in standard form. */
  text: string;
  cols: number;
  rows: number;
  /** How many in a row make a line. */
  length: number;
  gravity: boolean;
  goal: "line" | "exact" | "points" | "fifteen" | "renju" | "ultimate";
  /** Whether the player who completes a line loses. */
  misere: boolean;
  /** The marks in play, in their order. */
  marks: Mark[];
  /** The number on each cell in Fifteen, else empty. */
  numbers: number[];
  /** The computer levels that play differently under these rules, weakest first. */
  levels: Level[];
  /** Whether `best` plays perfectly under these rules. */
  perfect: boolean;
}
"#;

/// A game in play, or finished.
#[wasm_bindgen(js_name = Game)]
pub struct JsGame(Game);

impl From<Game> for JsGame {
    fn from(game: Game) -> Self {
        Self(game)
    }
}

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    /// Replays `<rules>/<moves>`. A bad record throws an `Error` that names the move and the cause.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<JsGame, Thrown> {
        Ok(Self(Game::from_record(&text(&record)?)?))
    }

    /// Moves to a cell, which under gravity names its column. With a mark, the move is refused
    /// unless it is that mark's turn. It never throws, and a refused move changes nothing.
    #[wasm_bindgen(unchecked_return_type = "PlayResult")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Mark")] mark: JsValue,
    ) -> JsValue {
        let has_turn = mark.is_undefined() || mark == letter(self.0.turn());
        let result = if has_turn || self.0.is_over() {
            self.0.play(values::cell(&cell))
        } else {
            Err(Refusal::NotYourTurn)
        };
        play_result(result)
    }

    /// Passes, in a game that allows it. It never throws.
    #[wasm_bindgen(unchecked_return_type = "PlayResult")]
    pub fn pass(&mut self) -> JsValue {
        play_result(self.0.play(Cell::PASS))
    }

    /// Whether the player to move may pass.
    #[wasm_bindgen(js_name = canPass)]
    pub fn can_pass(&self) -> bool {
        self.0.can_pass()
    }

    /// Why a cell is forbidden to the player to move, if it is.
    #[wasm_bindgen(unchecked_return_type = "Foul | undefined")]
    pub fn foul(&self, #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue) -> JsValue {
        let foul = self.0.foul(values::cell(&cell)).map(|foul| {
            let lines = array(foul.lines.iter().map(|line| cells(line)));
            let kind = match foul.kind {
                FoulKind::Overline => "overline",
                FoulKind::DoubleFour => "double-four",
                FoulKind::DoubleThree => "double-three",
            };
            object(&[("kind", kind.into()), ("lines", lines)])
        });
        foul.into()
    }

    /// The parts of the board that are won one by one. Most games have none.
    #[wasm_bindgen(unchecked_return_type = "Region[]")]
    pub fn regions(&self) -> JsValue {
        array(self.0.regions().iter().map(|region| {
            object(&[
                ("cells", cells(&region.cells)),
                ("holder", region.holder.map(letter).into()),
                ("isOpen", region.is_open.into()),
            ])
        }))
    }

    /// Takes back a move. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Whether the game goes on, or how it ended.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        JsValue::from_str(match (self.0.is_over(), self.0.winner()) {
            (false, _) => "playing",
            (true, Some(_)) => "won",
            (true, None) => "draw",
        })
    }

    /// The winner, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Mark | undefined")]
    pub fn winner(&self) -> JsValue {
        self.0.winner().map_or(JsValue::UNDEFINED, letter)
    }

    /// The mark to move. After the end, the one that would be next.
    #[wasm_bindgen(unchecked_return_type = "Mark")]
    pub fn turn(&self) -> JsValue {
        letter(self.0.turn())
    }

    /// A mark or `""` for each cell, in reading order.
    #[wasm_bindgen(unchecked_return_type = "(Mark | \"\")[]")]
    pub fn cells(&self) -> JsValue {
        let board = self.0.board();
        let marks = board.grid().cells().map(|cell| board.get(cell));
        array(marks.map(|mark| mark.map_or("", Mark::letter)))
    }

    /// Each cell of a winning run, once. Empty until a line game is won.
    #[wasm_bindgen(js_name = winningCells, unchecked_return_type = "number[]")]
    pub fn winning_cells(&self) -> JsValue {
        cells(&self.0.winning_cells())
    }

    /// The runs that won a line game, or that score in a points game.
    #[wasm_bindgen(unchecked_return_type = "Run[]")]
    pub fn runs(&self) -> JsValue {
        let scoring = self.0.scoring_runs();
        let runs = self.0.winning_runs().iter().chain(&scoring);
        array(runs.map(|run| object(&[("mark", letter(run.mark)), ("cells", cells(&run.cells))])))
    }

    /// A score for each player in a points game, else empty.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn scores(&self) -> JsValue {
        array(self.0.scores().iter().copied())
    }

    /// The cells that were played, in order, with -1 for a pass.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn moves(&self) -> JsValue {
        cells(self.0.moves())
    }

    /// The game as `<rules>/<moves>`, in standard form.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn record(&self) -> JsValue {
        self.0.record().unwrap_or_default().into()
    }

    /// The rules in force.
    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        describe(self.0.rules())
    }

    /// Where a piece aimed at this cell would land, or `undefined` if the move would be refused.
    pub fn landing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> Option<usize> {
        let landing = self.0.landing(values::cell(&cell));
        landing.ok().map(Cell::index)
    }

    /// The cell where one typed move would land, or -1 for a pass. A bad move throws an `Error` that gives the cause.
    #[wasm_bindgen(js_name = readMove)]
    pub fn read_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] typed: JsValue,
    ) -> Result<i32, Thrown> {
        Ok(self.0.read_move(&text(&typed)?)?.number())
    }

    /// A cell's name, such as `b2`, or `""` if it is off the board.
    #[wasm_bindgen(js_name = cellName, unchecked_return_type = "string")]
    pub fn cell_name(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> JsValue {
        cell_name(self.0.rules().grid(), values::cell(&cell)).into()
    }

    /// A move as a record writes it: `b2`, or under gravity its column. `""` off the board.
    #[wasm_bindgen(js_name = moveName, unchecked_return_type = "string")]
    pub fn move_name(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> JsValue {
        self.0.move_name(self.named_move(&cell)).into()
    }
}

// The page has no use for these, so its module is smaller without them.
#[cfg(not(feature = "page"))]
#[wasm_bindgen(js_class = Game)]
impl JsGame {
    /// Tic-tac-toe, or the game that the rules text names. Bad rules throw an `Error`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
    ) -> Result<JsGame, Thrown> {
        if rules.is_undefined() {
            return Ok(Self(Game::default()));
        }
        Ok(Self(Game::new(text(&rules)?.parse()?)))
    }

    /// The cells where a piece can land now, in reading order. There are none once the game is over.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "number[]")]
    pub fn legal_moves(&self) -> JsValue {
        let is_legal = |&cell: &Cell| self.0.landing(cell) == Ok(cell);
        array(
            self.0
                .rules()
                .grid()
                .cells()
                .filter(is_legal)
                .map(Cell::number),
        )
    }

    /// Plays an undone move again. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Goes back to the start, and leaves nothing to redo.
    pub fn reset(&mut self) {
        self.0.reset();
    }

    /// A move as a player says it: `b2`, `column 4`, or in Fifteen the number. `""` off the board.
    #[wasm_bindgen(js_name = moveLabel)]
    pub fn move_label(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> String {
        let (rules, cell) = (self.0.rules(), self.named_move(&cell));
        match (rules.goal(), rules.placement()) {
            _ if !rules.grid().contains(cell) => self.0.move_name(cell),
            (Goal::Fifteen, _) => MAGIC_SQUARE[cell.index()].to_string(),
            (_, Placement::Gravity) => format!("column {}", self.0.move_name(cell)),
            (_, Placement::Free) => self.0.move_name(cell),
        }
    }
}

impl JsGame {
    /// In a game with no passes, -1 is only a cell that is off the board.
    fn named_move(&self, cell: &JsValue) -> Cell {
        match self.0.allows_passing() {
            true => values::cell_or_pass(cell),
            false => values::cell(cell),
        }
    }
}

fn play_result(result: Result<Cell, Refusal>) -> JsValue {
    match result {
        Ok(_) => object(&[("accepted", JsValue::TRUE)]),
        Err(refusal) => object(&[
            ("accepted", JsValue::FALSE),
            ("reason", refusal.name().into()),
        ]),
    }
}

pub(super) fn letter(mark: Mark) -> JsValue {
    JsValue::from_str(mark.letter())
}

fn describe(rules: &Rules) -> JsValue {
    let (goal, numbers): (&str, &[u8]) = match rules.goal() {
        Goal::Line | Goal::Misere => ("line", &[]),
        Goal::ExactLine | Goal::ExactMisere => ("exact", &[]),
        Goal::Points => ("points", &[]),
        Goal::Fifteen => ("fifteen", &MAGIC_SQUARE),
        Goal::Renju => ("renju", &[]),
        Goal::Ultimate => ("ultimate", &[]),
    };
    let levels = Level::ALL.into_iter().filter(|l| l.is_distinct(rules));
    object(&[
        ("text", rules.to_string().into()),
        ("cols", rules.grid().cols().into()),
        ("rows", rules.grid().rows().into()),
        ("length", rules.length().into()),
        ("gravity", (rules.placement() == Placement::Gravity).into()),
        ("goal", goal.into()),
        ("misere", rules.is_misere().into()),
        ("marks", array(rules.marks().iter().copied().map(letter))),
        ("numbers", array(numbers.iter().copied())),
        ("levels", array(levels.map(Level::name))),
        ("perfect", Level::Best.is_perfect(rules).into()),
    ])
}
