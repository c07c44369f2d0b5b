//! Misère tic-tac-toe, where a line loses: one new `WinningStrategy`, and no change to `Game`.
//!
//! Run it with `cargo run --example misere`.

use inarow::engine::{Budget, Computer, Level, MoveStrategy, solve, system_clock};
use inarow::{Board, Cell, Direction, Game, Mark, Outcome, Rules, WinningStrategy};

#[derive(Clone)]
struct Misere;

impl WinningStrategy for Misere {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let runs: Vec<_> = Direction::ALL
            .into_iter()
            .map(|direction| board.run_through(cell, direction, mark))
            .filter(|run| run.cells.len() >= 3)
            .collect();
        let winner = if mark == Mark::X { Mark::O } else { Mark::X };
        (!runs.is_empty()).then_some(Outcome::Won { winner, runs })
    }
}

fn misere() -> Game {
    Game::with_strategy(Rules::TIC_TAC_TOE, Misere)
}

fn main() -> Result<(), inarow::Refusal> {
    let mut game = misere();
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
fn a_line_loses() {
    let mut game = misere();
    for cell in [0, 3, 1, 4, 2] {
        game.play(Cell::new(cell)).unwrap();
    }
    assert_eq!(game.winner(), Some(Mark::O));
    assert_eq!(game.record(), None);
    assert!(game.undo() && !game.is_over());
}

#[test]
fn only_the_centre_holds_the_draw() {
    let holds = |&cell: &Cell| {
        let mut game = misere();
        game.play(cell).unwrap();
        solve(&game, &Budget::default()) == Some(inarow::engine::Value::Draw)
    };
    let openings: Vec<_> = misere().legal_moves().filter(holds).collect();
    assert_eq!(openings, [Cell::new(4)]);
}
