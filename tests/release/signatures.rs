//! The type of every function and constant, and which of them work in a `const`.
//! The compiler checks this file.

use inarow::engine::{Budget, Clock, Computer, Level, MoveStrategy, Value, solve, system_clock};
use inarow::{
    Board, Cell, Direction, Game, Goal, Grid, Mark, MoveError, Outcome, Placement, RecordError,
    Refusal, Rules, RulesError, Run, WinningStrategy,
};

use crate::strategy::TwoCorners;

const _: fn(usize) -> Cell = Cell::new;
const _: fn(Cell) -> usize = Cell::index;

const _: [Direction; 4] = Direction::ALL;

const _: fn(Grid) -> usize = Grid::cols;
const _: fn(Grid) -> usize = Grid::rows;
const _: fn(Grid) -> usize = Grid::area;
const _: fn(Grid) -> Box<dyn Iterator<Item = Cell> + Send + Sync> =
    |grid| Box::new(Grid::cells(grid));
const _: fn(Grid, Cell) -> bool = Grid::contains;
const _: fn(Grid, usize, usize) -> Option<Cell> = Grid::cell;
const _: fn(Grid, Cell) -> (usize, usize) = Grid::locate;
const _: fn(Grid, Cell, Direction, isize) -> Option<Cell> = Grid::step;

const _: [Mark; 4] = Mark::ALL;
const _: fn(Mark) -> usize = Mark::index;

const _: fn(&Board) -> Grid = Board::grid;
const _: fn(&Board, Cell) -> Option<Mark> = Board::get;
const _: fn(&Board, Cell, Direction, Mark) -> Run = Board::run_through;

const _: [Rules; 5] = [
    Rules::TIC_TAC_TOE,
    Rules::CONNECT_FOUR,
    Rules::GOMOKU,
    Rules::TRIPLE_T,
    Rules::FIFTEEN,
];
const _: fn(&str) -> Result<Rules, RulesError> = str::parse;
const _: fn(&Rules) -> Grid = Rules::grid;
const _: fn(&Rules) -> usize = Rules::length;
const _: fn(&Rules) -> Placement = Rules::placement;
const _: fn(&Rules) -> Goal = Rules::goal;
const _: fn(&Rules) -> usize = Rules::players;
const _: fn(&Rules) -> &'static [Mark] = Rules::marks;

const _: fn(Rules) -> Game = Game::new;
const _: fn(Rules, TwoCorners) -> Game = Game::with_strategy;
const _: fn(&mut Game, Cell) -> Result<Cell, Refusal> = Game::play;
const _: fn(&mut Game, Cell, Mark) -> Result<Cell, Refusal> = Game::play_as;
const _: fn(&Game, Cell) -> Result<Cell, Refusal> = Game::landing;
const _: fn(&mut Game) -> bool = Game::undo;
const _: fn(&mut Game) -> bool = Game::redo;
const _: fn(&mut Game) = Game::reset;
const _: fn(&Game) -> &Rules = Game::rules;
const _: fn(&Game) -> bool = Game::is_standard;
const _: fn(&Game) -> &Board = Game::board;
const _: fn(&Game) -> &[Cell] = Game::moves;
const _: fn(&Game) -> Box<dyn Iterator<Item = Cell> + Send + Sync + '_> =
    |game| Box::new(Game::legal_moves(game));
const _: fn(&Game) -> Mark = Game::turn;
const _: fn(&Game) -> Option<&Outcome> = Game::outcome;
const _: fn(&Game) -> bool = Game::is_over;
const _: fn(&Game) -> Option<Mark> = Game::winner;
const _: fn(&Game) -> &[Run] = Game::winning_runs;
const _: fn(&Game) -> Vec<Cell> = Game::winning_cells;
const _: fn(&Game) -> &[u16] = Game::scores;
const _: fn(&Game) -> Vec<Run> = Game::scoring_runs;

const _: fn(&str) -> Result<Game, RecordError> = Game::from_record;
const _: fn(Rules, &str) -> Result<Game, RecordError> = Game::from_moves;
const _: fn(&Game) -> Option<String> = Game::record;
const _: fn(&Game) -> String = Game::move_list;
const _: fn(&Game, Cell) -> String = Game::move_name;
const _: fn(&Game, &str) -> Result<Cell, MoveError> = Game::read_move;

const _: fn(&mut TwoCorners, &Board, Cell, Mark) -> Option<Outcome> = WinningStrategy::placed;
const _: fn(&mut TwoCorners, &Board, Cell, Mark) = WinningStrategy::removed;
const _: fn(&TwoCorners, &Board) -> Outcome = WinningStrategy::filled;
const _: fn(&TwoCorners) -> &[u16] = WinningStrategy::scores;
const _: fn(&TwoCorners, &Board) -> Vec<Run> = WinningStrategy::scoring_runs;

const _: Clock = system_clock;
const _: fn(Clock) -> fn() -> f64 = |clock| clock;
const _: fn(Budget, u32) -> Budget = Budget::with_depth;
const _: fn(Budget, u64) -> Budget = Budget::with_nodes;
const _: fn(Budget, Clock, f64) -> Budget = Budget::with_aim;
const _: fn(Budget, Clock, f64) -> Budget = Budget::with_cap;

const _: [Level; 5] = Level::ALL;
const _: fn(Level) -> &'static str = Level::name;
const _: fn(&str) -> Option<Level> = Level::from_name;

const _: fn(Level, u64, Clock) -> Computer = Computer::new;
const _: fn(Computer, f64) -> Computer = Computer::with_cap;
const _: fn(&mut Computer, u64) = Computer::reseed;
const _: fn(&mut Computer, &Game) -> Option<Cell> = MoveStrategy::choose;

const _: fn(&Game, &Budget) -> Option<Value> = solve;
const _: fn(Value) -> bool = Value::is_proof;

// The `const fn`s.
const _: () = {
    let rules = Rules::CONNECT_FOUR;
    assert!(rules.grid().cols() == 7 && rules.grid().rows() == 6 && rules.grid().area() == 42);
    assert!(rules.length() == 4 && rules.players() == 2);
    assert!(matches!(rules.placement(), Placement::Gravity));
    assert!(matches!(rules.goal(), Goal::Line));
    assert!(Cell::new(7).index() == 7);
    assert!(Mark::T.index() == 2);
    assert!(matches!(Level::Best.name().as_bytes(), b"best"));
};

// A preset can be a pattern, which takes a derived `PartialEq` on all that `Rules` holds.
const _: () = assert!(matches!(Rules::GOMOKU, Rules::GOMOKU));
