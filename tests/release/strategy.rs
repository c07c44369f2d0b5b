//! A `WinningStrategy` written outside the crate.

use inarow::engine::{Budget, Computer, Level, MoveStrategy, Value, solve, system_clock};
use inarow::{Board, Cell, Game, Mark, Outcome, Rules, Run, WinningStrategy};

use crate::cells;

/// Whoever first holds two corners wins. It has only the required method.
#[derive(Clone)]
pub struct TwoCorners;

impl WinningStrategy for TwoCorners {
    fn placed(&mut self, board: &Board, _cell: Cell, mark: Mark) -> Option<Outcome> {
        let holds = |corner: &Cell| board.get(*corner) == Some(mark);
        let held = cells([0, 2, 6, 8]).into_iter().filter(holds).count();
        (held == 2).then_some(Outcome::Won {
            winner: mark,
            runs: Vec::new(),
        })
    }
}

/// A move scores its cell's index. It has every method.
#[derive(Clone, Default)]
struct HighestSum([u16; 2]);

impl WinningStrategy for HighestSum {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        assert_eq!(board.get(cell), Some(mark));
        self.0[mark.index()] += cell.index() as u16;
        None
    }

    fn removed(&mut self, board: &Board, cell: Cell, mark: Mark) {
        assert_eq!(board.get(cell), None);
        self.0[mark.index()] -= cell.index() as u16;
    }

    fn filled(&self, _board: &Board) -> Outcome {
        Outcome::Won {
            winner: Mark::ALL[usize::from(self.0[1] > self.0[0])],
            runs: Vec::new(),
        }
    }

    fn scores(&self) -> &[u16] {
        &self.0
    }

    fn scoring_runs(&self, board: &Board) -> Vec<Run> {
        let run = |cell| {
            board.get(cell).map(|mark| Run {
                mark,
                cells: vec![cell],
            })
        };
        board.grid().cells().filter_map(run).collect()
    }
}

fn played<const N: usize>(strategy: impl WinningStrategy + 'static, moves: [usize; N]) -> Game {
    let mut game = Game::with_strategy(Rules::TIC_TAC_TOE, strategy);
    for cell in cells(moves) {
        game.play(cell).unwrap();
    }
    game
}

#[test]
fn the_strategy_alone_says_what_wins() {
    let mut game = played(TwoCorners, [3, 0, 4, 1, 5]);
    assert!(!game.is_over(), "three in a row does not win");
    game.play(Cell::new(8)).unwrap();
    assert_eq!(game.winner(), Some(Mark::O));
    assert!(game.scores().is_empty() && game.scoring_runs().is_empty());
    assert!(!game.is_standard());
    assert_eq!(game.record(), None);
}

#[test]
fn a_full_board_is_a_draw_by_default() {
    #[derive(Clone)]
    struct NobodyWins;

    impl WinningStrategy for NobodyWins {
        fn placed(&mut self, _: &Board, _: Cell, _: Mark) -> Option<Outcome> {
            None
        }
    }

    let game = played(NobodyWins, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(game.outcome(), Some(&Outcome::Draw));
}

#[test]
fn the_strategy_hears_each_move_and_undo_and_is_cloned_with_the_game() {
    let mut game = played(HighestSum::default(), [0, 8, 1, 7, 2, 6, 3, 5, 4]);
    let copy = game.clone();
    assert!(game.undo() && game.undo());
    assert_eq!(game.scores(), [6, 21]);
    assert_eq!(game.scoring_runs().len(), 7);
    assert_eq!(copy.scores(), [10, 26]);
    assert_eq!(copy.winner(), Some(Mark::O));
}

#[test]
fn the_computer_plays_and_solves_it() {
    let game = played(TwoCorners, [0, 2, 4, 1]);
    assert_eq!(solve(&game, &Budget::default()), Some(Value::Win(Some(1))));
    let cell = Computer::new(Level::Best, 0, system_clock).choose(&game);
    assert!(cells([6, 8]).contains(&cell.unwrap()));
}

#[test]
fn a_depth_limits_its_search() {
    let game = played(TwoCorners, [0]);
    let within = |plies| solve(&game, &Budget::default().with_depth(plies));
    assert_eq!(within(1), None);
    assert_eq!(within(2), Some(Value::Loss(Some(2))));
}
