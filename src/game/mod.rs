//! Turns, checked moves, the outcome, undo and redo. `Game` names no game.

mod refusal;

pub use refusal::Refusal;

use std::fmt;

use crate::board::{Board, Cell, Mark, Placement, Run};
use crate::rules::Rules;
use crate::winning::{Outcome, WinningStrategy, strategy_for};

/// A game in play, or finished.
///
/// ```
/// use inarow::{Cell, Game, Refusal, Rules};
///
/// let mut game = Game::new(Rules::CONNECT_FOUR);
/// assert_eq!(game.play(Cell::new(3)), Ok(Cell::new(38)), "the disc falls");
/// assert_eq!(game.play(Cell::new(42)), Err(Refusal::OffBoard));
/// assert!(game.undo() && !game.undo());
/// ```
#[derive(Clone)]
pub struct Game {
    rules: Rules,
    board: Board,
    strategy: Box<dyn WinningStrategy>,
    is_standard: bool,
    moves: Vec<Cell>,
    /// The moves that were undone, the next to redo last.
    undone: Vec<Cell>,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board under these rules.
    pub fn new(rules: Rules) -> Self {
        Self::start(rules, strategy_for(&rules), true)
    }

    /// A game of your own: the rules give the board, placement and players, and `strategy` decides
    /// what wins. Such a game has no record, and engines play it by plain search.
    pub fn with_strategy(rules: Rules, strategy: impl WinningStrategy + 'static) -> Self {
        Self::start(rules, Box::new(strategy), false)
    }

    fn start(rules: Rules, strategy: Box<dyn WinningStrategy>, is_standard: bool) -> Self {
        Self {
            rules,
            board: Board::new(rules.grid()),
            strategy,
            is_standard,
            moves: Vec::new(),
            undone: Vec::new(),
            outcome: None,
        }
    }

    /// Moves for the player whose turn it is, and returns the cell where the piece lands.
    /// Under gravity any cell names its column.
    ///
    /// # Errors
    /// A refused move changes nothing.
    pub fn play(&mut self, aim: Cell) -> Result<Cell, Refusal> {
        let cell = self.landing(aim)?;
        self.undone.clear();
        self.place(cell);
        Ok(cell)
    }

    /// As [`play`](Self::play), but refused unless it is `mark`'s turn.
    pub fn play_as(&mut self, aim: Cell, mark: Mark) -> Result<Cell, Refusal> {
        if !self.is_over() && mark != self.turn() {
            return Err(Refusal::NotYourTurn);
        }
        self.play(aim)
    }

    /// What [`play`](Self::play) would answer, without playing.
    pub fn landing(&self, aim: Cell) -> Result<Cell, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if !self.rules.grid().contains(aim) {
            return Err(Refusal::OffBoard);
        }
        let placement = self.rules.placement();
        placement.landing(&self.board, aim).ok_or(match placement {
            Placement::Free => Refusal::Occupied,
            Placement::Gravity => Refusal::ColumnFull,
        })
    }

    fn place(&mut self, cell: Cell) {
        let mark = self.turn();
        self.board.set(cell, Some(mark));
        self.moves.push(cell);
        self.outcome = self.strategy.placed(&self.board, cell, mark);
        if self.outcome.is_none() && self.moves.len() == self.rules.grid().area() {
            self.outcome = Some(self.strategy.filled(&self.board));
        }
    }

    /// Takes back the latest move. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(cell) = self.moves.pop() else {
            return false;
        };
        let mark = self.turn();
        self.board.set(cell, None);
        self.strategy.removed(&self.board, cell, mark);
        self.outcome = None;
        self.undone.push(cell);
        true
    }

    /// Plays again the move that was last undone. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|cell| self.place(cell)).is_some()
    }

    /// Empties the board, and leaves nothing to redo.
    pub fn reset(&mut self) {
        while self.undo() {}
        self.undone.clear();
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the rules alone say what wins, as they don't after [`Self::with_strategy`].
    pub fn is_standard(&self) -> bool {
        self.is_standard
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that were played, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Every cell where a piece can land now. There are none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let landings = self.rules.placement().landings(&self.board);
        landings.take_while(|_| !self.is_over())
    }

    /// The mark to move. After the end, the one that would be next.
    pub fn turn(&self) -> Mark {
        Mark::ALL[self.moves.len() % self.rules.players()]
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The winner, if there is one.
    pub fn winner(&self) -> Option<Mark> {
        match self.outcome {
            Some(Outcome::Won { winner, .. }) => Some(winner),
            _ => None,
        }
    }

    /// The runs that ended the game: none until a line game is won.
    pub fn winning_runs(&self) -> &[Run] {
        match &self.outcome {
            Some(Outcome::Won { runs, .. }) => runs,
            _ => &[],
        }
    }

    /// Each cell of a winning run, once, in reading order.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let runs = self.winning_runs();
        let wins = |cell: &Cell| runs.iter().any(|run| run.cells.contains(cell));
        self.rules.grid().cells().filter(wins).collect()
    }

    /// Each player's score in a points game. Empty in any other.
    pub fn scores(&self) -> &[u16] {
        self.strategy.scores()
    }

    /// The runs that score in a points game. Empty in any other.
    pub fn scoring_runs(&self) -> Vec<Run> {
        self.strategy.scoring_runs(&self.board)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("moves", &self.moves)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
