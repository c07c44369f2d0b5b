//! Turns, checked moves, the outcome, undo and redo. `Game` names no game.

mod setup;

pub use setup::{Setup, SetupError};

use std::fmt;

use crate::board::{Board, Cell, Mark, Placement, Run};
use crate::rules::{Refusal, Rules};
use crate::winning::{Foul, Outcome, Region, WinningStrategy, strategy_for};

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where the piece landed, or [`Cell::PASS`].
    pub cell: Cell,
    /// Who played it.
    pub mark: Mark,
}

/// A game in play, or finished: a start, which is the empty board or a [`Setup`], and the moves since.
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
    setup: Setup,
    moves: Vec<Cell>,
    /// The mark that made each of `moves`.
    movers: Vec<Mark>,
    turn: Mark,
    empty_cells: usize,
    /// The moves that were undone, the next to redo last.
    undone: Vec<Cell>,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board under these rules.
    pub fn new(rules: Rules) -> Self {
        Self::start(rules, strategy_for(&rules), true)
    }

    /// A game that starts from a set-up position.
    ///
    /// ```
    /// use inarow::{Cell, Game, Mark, Rules, Setup};
    ///
    /// let pieces = vec![(Cell::new(0), Mark::O), (Cell::new(1), Mark::O)];
    /// let mut game = Game::from_setup(Rules::TIC_TAC_TOE, &Setup { pieces, turn: Mark::O })?;
    /// game.play(Cell::new(2))?;
    /// assert_eq!(game.winner(), Some(Mark::O));
    /// assert_eq!(game.record().unwrap(), "tic-tac-toe/o=a3b3,turn=o:c3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Each piece must be able to rest on its own cell, and the game must not be over.
    pub fn from_setup(rules: Rules, setup: &Setup) -> Result<Self, SetupError> {
        let mut game = Self::new(rules);
        game.board = setup.build(&rules, game.strategy.as_mut())?;
        game.setup = Setup {
            pieces: game.board.pieces().collect(),
            turn: setup.turn,
        };
        game.turn = setup.turn;
        game.empty_cells -= setup.pieces.len();
        Ok(game)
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
            setup: Setup::default(),
            moves: Vec::new(),
            movers: Vec::new(),
            turn: Mark::X,
            empty_cells: rules.grid().area(),
            undone: Vec::new(),
            outcome: None,
        }
    }

    /// Moves for the player whose turn it is, and returns the cell where the piece lands.
    /// Under gravity any cell names its column. To pass, play [`Cell::PASS`].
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
        if aim == Cell::PASS {
            return self.can_pass().then_some(aim).ok_or(Refusal::NoPassing);
        }
        if !self.rules.grid().contains(aim) {
            return Err(Refusal::OffBoard);
        }
        let placement = self.rules.placement();
        let cell = placement.landing(&self.board, aim).ok_or(match placement {
            Placement::Free => Refusal::Occupied,
            Placement::Gravity => Refusal::ColumnFull,
        })?;
        self.refusal(self.turn, cell).map_or(Ok(cell), Err)
    }

    /// Whether a piece of `mark` could be put on this very cell now, were it that player's turn.
    pub(crate) fn is_open_to(&self, mark: Mark, cell: Cell) -> bool {
        let landing = self.rules.placement().landing(&self.board, cell);
        !self.is_over() && landing == Some(cell) && self.refusal(mark, cell).is_none()
    }

    fn refusal(&self, mark: Mark, cell: Cell) -> Option<Refusal> {
        // Before the other player moves, there will be another last move.
        let last = self.moves.last().copied().filter(|_| mark == self.turn);
        self.strategy.refusal(&self.board, last, cell, mark)
    }

    fn place(&mut self, cell: Cell) {
        let mark = self.turn;
        let is_last_move = if cell == Cell::PASS {
            self.would_pass_end_game()
        } else {
            self.board.set(cell, Some(mark));
            self.empty_cells -= 1;
            self.outcome = self.strategy.placed(&self.board, cell, mark);
            self.empty_cells == 0
        };
        self.moves.push(cell);
        self.movers.push(mark);
        self.turn = self.next_turn();
        if self.outcome.is_none() && is_last_move {
            self.outcome = Some(self.strategy.filled(&self.board));
        }
    }

    /// Takes back the latest move. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        let Some((cell, mark)) = self.moves.pop().zip(self.movers.pop()) else {
            return false;
        };
        self.turn = mark;
        if cell != Cell::PASS {
            self.board.set(cell, None);
            self.empty_cells += 1;
            self.strategy.removed(&self.board, cell, mark);
        }
        self.outcome = None;
        self.undone.push(cell);
        true
    }

    /// Plays again the move that was last undone. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|cell| self.place(cell)).is_some()
    }

    /// Goes back to the start, and leaves nothing to redo.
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

    /// See [`WinningStrategy::is_positional`].
    pub(crate) fn is_positional(&self) -> bool {
        // Whether a pass ends the game depends on the move before it.
        self.strategy.is_positional() && !self.allows_passing()
    }

    /// The position before the first move, with its pieces in reading order.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that were played, in order, with [`Cell::PASS`] for a pass.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves that were played, in order, each with its mark.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        let pairs = self.moves.iter().zip(&self.movers);
        pairs.map(|(&cell, &mark)| Move { cell, mark })
    }

    /// Every piece on the board: those of the set-up, and then the moves in order.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let played = self.history().map(|played| (played.cell, played.mark));
        let placed = played.filter(|&(cell, _)| cell != Cell::PASS);
        self.setup.pieces.iter().copied().chain(placed)
    }

    pub(crate) fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    /// Every cell where a piece can land now. There are none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let landings = self.rules.placement().landings(&self.board);
        (landings.take_while(|_| !self.is_over()))
            .filter(|&cell| self.refusal(self.turn, cell).is_none())
    }

    /// Whether the player to move may pass.
    pub fn can_pass(&self) -> bool {
        !self.is_over() && self.allows_passing()
    }

    /// See [`WinningStrategy::allows_passing`].
    pub(crate) fn allows_passing(&self) -> bool {
        self.strategy.allows_passing()
    }

    /// Whether every other player has just passed, so that a pass would end the game.
    pub(crate) fn would_pass_end_game(&self) -> bool {
        let passes = (self.moves.iter().rev()).take_while(|&&cell| cell == Cell::PASS);
        passes.count() + 1 == self.rules.players()
    }

    /// Why a cell is forbidden to the player to move, if it is.
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        let is_forbidden = self.landing(cell) == Err(Refusal::Forbidden);
        is_forbidden.then(|| self.strategy.foul(&self.board, cell, self.turn))?
    }

    /// The parts of the board that are won one by one. Most games have none.
    pub fn regions(&self) -> Vec<Region> {
        self.strategy.regions(&self.board)
    }

    /// How many of the regions `mark` has won.
    pub(crate) fn regions_held(&self, mark: Mark) -> usize {
        self.regions()
            .iter()
            .filter(|region| region.holder == Some(mark))
            .count()
    }

    /// The mark to move. After the end, the one that would be next.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The mark that moves after [`turn`](Self::turn).
    pub(crate) fn next_turn(&self) -> Mark {
        let marks = self.rules.marks();
        *marks.get(self.turn.index() + 1).unwrap_or(&marks[0])
    }

    /// The game after `mark` plays a cell, whoever's turn it is. It shows what a player threatens.
    /// `None` if the move is refused.
    pub(crate) fn after_move_by(&self, mark: Mark, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.turn = mark;
        next.play(cell).ok()?;
        Some(next)
    }

    /// Puts `mark` on an empty cell, whoever's turn it is and whether or not it could land there.
    /// It is for asking what a piece would do, on a copy of a game that is not over.
    pub(crate) fn suppose(&mut self, mark: Mark, cell: Cell) {
        self.turn = mark;
        self.place(cell);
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
            .field("setup", &self.setup)
            .field("moves", &self.moves)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
