//! Misère, which only plain search serves.

use fastrand::Rng;
use inarow::engine::{Budget, Level, Value, solve};
use inarow::internals::{Engines, Precision, Settings, block_on};
use inarow::{Cell, Game};

use crate::minimax::*;
use crate::solver::Examiner;
use crate::{game, rules};

#[test]
fn on_three_by_three_it_is_a_draw_that_only_the_centre_holds() {
    let start = game("3x3-3-misere");
    let is_draw = |game: &Game| solve(game, &Budget::default()) == Some(Value::Draw);
    assert!(is_draw(&start));
    let draws = start
        .legal_moves()
        .filter(|&cell| is_draw(&after(&start, cell)));
    assert_eq!(draws.collect::<Vec<_>>(), [Cell::new(4)]);
}

#[test]
fn best_and_solve_equal_minimax() {
    let start = game("3x3-3-misere");
    let mut examiner = Examiner::new(*start.rules(), 1 << 20);
    for game in every_position(start)
        .into_iter()
        .filter(|game| !game.is_over())
    {
        examiner.examine(game, 0);
    }

    let mut rng = Rng::with_seed(21);
    for text in [
        "4x3-3",
        "4x4-4",
        "5x3-3-exact",
        "4x4-3-gravity",
        "5x4-4-gravity",
    ] {
        let rules = rules(&format!("{text}-misere"));
        // A table of a few slots makes every search overwrite its own results.
        for table_bytes in [1 << 20, 256] {
            let mut examiner = Examiner::new(rules, table_bytes);
            for _ in 0..10 {
                let empties = rng.usize(6..=if text.contains("gravity") { 12 } else { 9 });
                examiner.examine(random_position(rules, empties, &mut rng), rng.u64(..));
            }
        }
    }
}

#[test]
fn a_proved_line_ends_as_its_value_says() {
    let mut rng = Rng::with_seed(22);
    let rules = rules("4x4-3-misere");
    let (mut engines, mut decided) = (Engines::new(rules, Settings::default()), 0);
    for _ in 0..20 {
        let mut game = random_position(rules, 9, &mut rng);
        let analysis = block_on(engines.analyse(&game, &Budget::default())).unwrap();
        if let Value::Win(Some(plies)) | Value::Loss(Some(plies)) = analysis.value {
            let mover = game.turn();
            analysis
                .line
                .iter()
                .for_each(|&cell| assert_eq!(game.play(cell), Ok(cell)));
            assert_eq!(analysis.line.len(), plies.into());
            assert_eq!(
                game.winner().map(|winner| winner == mover),
                Some(plies % 2 == 0)
            );
            decided += 1;
        }
    }
    assert!(decided >= 10, "only {decided} were decided");
}

#[test]
fn no_level_above_random_completes_a_line_if_it_has_another_move_even_with_no_time() {
    for text in [
        "5x5-3-misere",
        "7x6-4-gravity-misere",
        "6x6-3-exact-misere",
        "12x12-3-misere",
    ] {
        let mut engines = Engines::new(rules(text), Settings::default());
        for (&level, ms) in Level::ALL[1..]
            .iter()
            .flat_map(|level| [(level, 0.0), (level, 5.0)])
        {
            let mut game = game(text);
            while !game.is_over() {
                let cap = Budget::default().with_cap(ticking_clock, ms);
                let cell = block_on(engines.choose(&game, level, 1, ticking_clock, &cap)).unwrap();
                let loses = |cell| after(&game, cell).winner().is_some();
                assert!(
                    !loses(cell) || game.legal_moves().all(loses),
                    "{level:?} in {game:?}"
                );
                game.play(cell).unwrap();
            }
        }
    }
}

#[test]
fn budgets_hold_on_the_largest_board() {
    let game = game("26x26-5-misere");
    let unlimited = Budget::default();
    for budget in [
        unlimited.with_nodes(5000),
        unlimited.with_cap(ticking_clock, 10.0),
    ] {
        let mut engines = Engines::new(*game.rules(), Settings::default());
        assert_eq!(
            block_on(engines.solve(&game, Precision::Weak, &budget)),
            None
        );
        assert!(engines.nodes() < 10_000, "{}", engines.nodes());
    }
}

#[test]
fn best_is_called_perfect_only_where_it_waits_for_a_proof() {
    for (text, is_perfect) in [
        ("3x3-3-misere", true),
        ("4x3-3-misere", true),
        ("4x4-4-gravity-misere", true),
        ("4x4-4-misere", true),
        ("5x4-4-misere", false),
        ("6x5-4-gravity-misere", false),
        ("connect-four-misere", false),
    ] {
        assert_eq!(Level::Best.is_perfect(&rules(text)), is_perfect, "{text}");
        let hurried = Budget::default().with_aim(ticking_clock, 0.0);
        let mut engines = Engines::new(rules(text), Settings::default());
        let analysis = block_on(engines.analyse(&game(text), &hurried)).unwrap();
        assert_eq!(analysis.value.is_proof(), is_perfect, "{text}");
    }
}
