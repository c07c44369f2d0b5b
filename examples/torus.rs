//! A game that the crate doesn't ship: tic-tac-toe on a torus, where a line may leave one edge of
//! the board and come back at the opposite one. It takes one `WinningStrategy`, and nothing else.
//!
//! Run it with `cargo run --example torus`.

use inarow::engine::{Budget, Computer, Level, MoveStrategy, solve, system_clock};
use inarow::{Board, Cell, Game, Mark, Outcome, Rules, Run, WinningStrategy};

const SIDE: usize = 3;
/// The change of column and of row along each direction. Two rows down is one row up.
const STEPS: [(usize, usize); 4] = [(1, 0), (0, 1), (1, 1), (1, 2)];

#[derive(Clone)]
struct Torus;

impl WinningStrategy for Torus {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let (col, row) = board.grid().locate(cell);
        let line = |(across, down)| -> Vec<Cell> {
            let at = |step| {
                board
                    .grid()
                    .cell((col + step * across) % SIDE, (row + step * down) % SIDE)
            };
            (0..SIDE).filter_map(at).collect()
        };
        let runs: Vec<_> = (STEPS.into_iter().map(line))
            .filter(|cells| cells.iter().all(|&cell| board.get(cell) == Some(mark)))
            .map(|cells| Run { mark, cells })
            .collect();
        (!runs.is_empty()).then_some(Outcome::Won { winner: mark, runs })
    }

    fn is_positional(&self) -> bool {
        true
    }
}

fn torus() -> Game {
    Game::with_strategy(Rules::TIC_TAC_TOE, Torus)
}

fn main() -> Result<(), inarow::Refusal> {
    let mut game = torus();
    println!("Solved: {:?}", solve(&game, &Budget::default()));

    let mut computer = Computer::new(Level::Best, 1, system_clock);
    while let Some(cell) = computer.choose(&game) {
        println!("{} plays {}", game.turn(), game.move_name(cell));
        game.play(cell)?;
    }
    println!("Outcome: {:?}", game.outcome());
    Ok(())
}

#[test]
fn a_diagonal_wraps_round_the_edge() {
    let mut game = torus();
    for cell in [1, 0, 5, 2, 6] {
        game.play(Cell::new(cell)).unwrap();
    }
    assert_eq!(game.winner(), Some(Mark::X));
    assert_eq!(game.winning_cells(), [1, 5, 6].map(Cell::new));
    assert_eq!(game.record(), None);
    assert!(game.undo() && !game.is_over());
}

#[test]
fn the_first_player_wins_with_a_fourth_move() {
    let value = solve(&torus(), &Budget::default());
    assert_eq!(value, Some(inarow::engine::Value::Win(Some(7))));
}
