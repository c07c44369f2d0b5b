//! Hints, values and verdicts, against plain minimax. `tests/browser/wording.spec.js` has their words.

use fastrand::Rng;
use inarow::engine::{Budget, Clock, Level, Value};
use inarow::internals::review::{
    Alternative, Analyst, Choice, Consequence, Effect, EstimateDrop, Hint, Note, Reason, Remark,
    Verdict,
};
use inarow::internals::{Settings, block_on};
use inarow::{Cell, Game, Mark, Rules, Setup};

use crate::game;
use crate::minimax::*;

const MS: f64 = 40.0;

fn analyst(game: &Game, clock: Clock) -> Analyst {
    let settings = Settings {
        table_bytes: 4 << 20,
        ..Settings::default()
    };
    Analyst::new(*game.rules(), settings, clock)
}

/// Every move's remark, in playing order.
fn review(game: &Game) -> Vec<Remark> {
    let mut analyst = analyst(game, ticking_clock);
    let plies = (0..game.moves().len()).rev();
    let mut remarks: Vec<_> = plies
        .map(|ply| block_on(analyst.review_move(game, ply, MS)).unwrap())
        .collect();
    remarks.reverse();
    remarks
}

fn remark(record: &str, ply: usize) -> Remark {
    let game = game(record);
    block_on(analyst(&game, ticking_clock).review_move(&game, ply, MS)).unwrap()
}

fn hint(record: &str) -> Hint {
    let game = game(record);
    block_on(analyst(&game, ticking_clock).hint(&game, MS)).unwrap()
}

/// A cell of a game, by its name.
fn cell(rules: &str, name: &str) -> Cell {
    game(rules).read_move(name).unwrap()
}

/// The margin, or else 1, 0 or -1 for a win, a draw or a loss.
fn result(value: Value) -> i32 {
    match value {
        Value::Margin(points) => points.into(),
        _ => rank(value).signum(),
    }
}

/// Checks the value of every move, its remark, and the hint.
fn examine(analyst: &mut Analyst, minimax: &mut Minimax, mut game: Game) {
    let before = minimax.value(&mut game);
    let cells: Vec<_> = game.legal_moves().collect();
    let mut value = |cell| (cell, minimax.move_value(&mut game, cell));
    let values: Vec<_> = cells.into_iter().map(&mut value).collect();
    let keeps = values
        .iter()
        .filter(|(_, value)| result(*value) == result(before));
    let good: Vec<_> = keeps.map(|&(cell, _)| cell).collect();

    for &(cell, value) in &values {
        let next = after(&game, cell);
        assert_eq!(
            block_on(analyst.move_value(&game, cell, MS)),
            Some(value),
            "{next:?}"
        );
        let remark = block_on(analyst.review_move(&next, game.moves().len(), MS)).unwrap();
        assert_eq!(
            (remark.mark, remark.before, remark.after, remark.proved),
            (game.turn(), Some(before), Some(value), true),
            "{next:?}"
        );
        assert!(
            is_verdict_right(&game, &remark, &good),
            "{remark:?} for {next:?}"
        );
        assert!(is_note_right(&game, &remark), "{remark:?} for {next:?}");
    }

    let hint = block_on(analyst.hint(&game, MS)).unwrap();
    assert!(
        values.contains(&(hint.cell, before)),
        "{hint:?} in {game:?}"
    );
    let reason = match before {
        Value::Win(Some(1)) => Reason::ImmediateWin,
        Value::Win(Some(2)) => Reason::LeavesNoSafeMove,
        Value::Win(plies) => Reason::ForcedWin {
            moves: plies.map(|plies| plies.div_ceil(2)),
        },
        Value::Loss(Some(1)) => Reason::ImmediateLoss,
        Value::Loss(plies) => Reason::BestTry {
            moves: plies.map(|plies| plies / 2),
        },
        Value::Margin(margin) => Reason::BestMargin { margin },
        _ if after(&game, hint.cell).is_over() => Reason::ImmediateDraw,
        _ => Reason::HoldsDraw {
            only: good.len() == 1 && values.len() > 1,
        },
    };
    assert_eq!(
        (hint.reason, hint.value),
        (reason, Some(before)),
        "{game:?}"
    );
}

/// `good` holds the moves that keep the result of `game`.
fn is_verdict_right(game: &Game, remark: &Remark, good: &[Cell]) -> bool {
    let (held, left) = (
        result(remark.before.unwrap()),
        result(remark.after.unwrap()),
    );
    let is_right = match &remark.verdict {
        Verdict::Fine => held == left,
        Verdict::Lost {
            alternative,
            consequence,
            ..
        } => {
            (held >= 0 && left < 0)
                && is_alternative_right(game, alternative, remark, good)
                && is_loss_shown(game, remark, *consequence)
        }
        Verdict::MissedWin { alternative } => {
            (remark.after == Some(Value::Draw) && held == 1)
                && is_alternative_right(game, alternative, remark, good)
        }
        Verdict::LostPoints {
            points,
            alternative,
        } => {
            (*points > 0 && held - left == i32::from(*points) && (held < 0 || left >= 0))
                && is_alternative_right(game, alternative, remark, good)
        }
        _ => false,
    };
    is_right && remark.better.iter().all(|cell| good.contains(cell))
}

fn is_alternative_right(
    game: &Game,
    alternative: &Alternative,
    remark: &Remark,
    good: &[Cell],
) -> bool {
    let names_all = |choice: &Choice| {
        let count = match choice {
            Choice::Only { .. } => 1,
            Choice::AnyOther => game.legal_moves().count() - 1,
            Choice::Listed { others, .. } => others.len() + 1,
            _ => good.len(),
        };
        count == good.len() && remark.better.len() == good.len()
    };
    match (alternative, remark.before.unwrap()) {
        (Alternative::ImmediateWin { cell }, _) => winning_moves(game).contains(cell),
        (Alternative::ForcedWin { choice, .. }, Value::Win(_)) => names_all(choice),
        (Alternative::Draw { choice }, Value::Draw) => names_all(choice),
        (&Alternative::Margin { cell, margin }, before) => {
            before == Value::Margin(margin) && remark.better == [cell]
        }
        _ => false,
    }
}

/// Whether the remark's line plays out the loss, and its consequence fits the distance.
fn is_loss_shown(game: &Game, remark: &Remark, consequence: Option<Consequence>) -> bool {
    let Some(Value::Loss(Some(plies))) = remark.after else {
        return matches!(consequence, Some(Consequence::Cost { .. }));
    };
    let end = (remark.line.iter()).fold(after(game, remark.cell), |game, &cell| after(&game, cell));
    let fits = match consequence {
        Some(Consequence::ImmediateLoss) => plies == 1,
        Some(Consequence::UnblockedWin { .. } | Consequence::OpenedWin { .. }) => plies == 2,
        Some(Consequence::NoSafeMove { .. }) => plies == 3,
        Some(Consequence::Fork { .. }) => plies == 4,
        _ => plies > 3,
    };
    fits && remark.line.len() + 1 == usize::from(plies) && end.winner() == Some(remark.opponent)
}

fn is_note_right(game: &Game, remark: &Remark) -> bool {
    let is_first_move = game.history().all(|earlier| earlier.mark != remark.mark);
    let before = remark.before.unwrap();
    match remark.note {
        Some(Note::NoSafeMove) => before == Value::Loss(Some(1)),
        Some(Note::LostFromStart | Note::BehindFromStart) => is_first_move && result(before) < 0,
        Some(Note::FasterWin { cell }) => winning_moves(game).contains(&cell),
        _ => before != Value::Loss(Some(1)),
    }
}

#[test]
fn verdicts_equal_minimax_for_every_3x3_position_and_move() {
    for start in ["tic-tac-toe", "3x3-3-misere"].map(game) {
        let (mut analyst, mut minimax) = (analyst(&start, stopped_clock), Minimax::default());
        let games = every_position(start);
        assert_eq!(games.len(), 5478);
        for game in games.into_iter().filter(|game| !game.is_over()) {
            examine(&mut analyst, &mut minimax, game);
        }
    }
}

/// A game that starts with 7 empty cells, any number of pieces for each player, and either to move.
fn random_setup(rules: Rules, rng: &mut Rng) -> Game {
    let mark = |rng: &mut Rng| Mark::ALL[usize::from(rng.bool())];
    loop {
        let filled = random_position(rules, 7, rng);
        let pieces = filled
            .moves()
            .iter()
            .map(|&cell| (cell, mark(rng)))
            .collect();
        let turn = mark(rng);
        if let Ok(game) = Game::from_setup(rules, &Setup { pieces, turn }) {
            return game;
        }
    }
}

#[test]
fn verdicts_equal_minimax_through_games_that_start_from_a_setup() {
    let mut rng = Rng::with_seed(12);
    for text in [
        "tic-tac-toe",
        "3x3-3-misere",
        "4x4-3",
        "4x4-3-misere",
        "5x4-4-gravity",
        "4x4-3-points",
    ] {
        let mut analyst = analyst(&game(text), stopped_clock);
        for _ in 0..12 {
            // Two set-ups can reach one board with different players to move.
            let mut minimax = Minimax::default();
            let mut game = random_setup(text.parse().unwrap(), &mut rng);
            while !game.is_over() {
                examine(&mut analyst, &mut minimax, game.clone());
                let cell = game.legal_moves().max_by_key(|_| rng.u32(..));
                game.play(cell.unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn verdicts_equal_minimax_across_small_rule_sets() {
    let mut rng = Rng::with_seed(11);
    for text in [
        "fifteen",
        "4x4-3",
        "5x5-4",
        "5x4-3-exact",
        "5x4-4-gravity",
        "4x4-3-misere",
        "5x4-3-exact-misere",
        "5x4-4-gravity-misere",
        "4x4-3-points",
        "triple-t",
    ] {
        let (mut analyst, mut minimax) = (analyst(&game(text), stopped_clock), Minimax::default());
        for _ in 0..12 {
            examine(
                &mut analyst,
                &mut minimax,
                random_position(text.parse().unwrap(), 8, &mut rng),
            );
        }
    }
}

#[test]
fn a_losing_move_comes_with_what_held_and_how_it_loses() {
    let at = |name| cell("tic-tac-toe", name);
    let draw = |choice| Alternative::Draw { choice };
    let only = |name| draw(Choice::Only { cell: at(name) });
    let unblocked = |name| Some(Consequence::UnblockedWin { cell: at(name) });
    let fork = Some(Consequence::Fork { cell: at("a1") });
    let win = Alternative::ImmediateWin { cell: at("c3") };
    for (moves, ply, decisive, alternative, consequence) in [
        ("b2b3a3c1a1c3a2", 1, true, draw(Choice::AnyCorner), None),
        ("a3a2b3b2c3", 1, true, only("b2"), None),
        ("a3b2c1c3a1a2b1", 3, true, draw(Choice::AnyEdge), fork),
        ("a3b2b3a1c3", 3, true, only("c3"), unblocked("c3")),
        ("a3b2b3a1", 3, false, only("c3"), unblocked("c3")),
        ("a3a2b3b2a1c2", 4, true, win, unblocked("c2")),
    ] {
        let verdict = Verdict::Lost {
            decisive,
            alternative,
            consequence,
        };
        assert_eq!(
            remark(&format!("tic-tac-toe/{moves}"), ply).verdict,
            verdict,
            "{moves}"
        );
    }
}

#[test]
fn a_game_that_was_lost_from_the_start_is_noted_on_the_first_move_alone() {
    let notes = review(&game("4x4-3/b2a1b3b1b4"))
        .into_iter()
        .map(|remark| remark.note);
    assert_eq!(
        Vec::from_iter(notes),
        [None, Some(Note::LostFromStart), None, None, None]
    );
}

#[test]
fn with_three_players_missed_wins_and_blocks_are_found() {
    let verdict = |ply| remark("5x5-3-3p/a1 a5 e3 b1 b5 e1 d4", ply).verdict;
    let verdict_in_points = remark("3x3-3-points-3p/a1 a2 a3 b1 b2 b3 c3 c2 c1", 8).verdict;
    let c1 = cell("5x5-3-3p", "c1");
    let alternative = Alternative::ImmediateWin { cell: c1 };
    assert_eq!(verdict(6), Verdict::MissedWin { alternative });
    assert_eq!(verdict(5), Verdict::MissedBlock { threat: c1 });
    assert_eq!(
        (verdict(4), verdict_in_points),
        (Verdict::Fine, Verdict::Fine)
    );
}

#[test]
fn hints_give_the_reason_and_the_effect() {
    let blocks = |mark, threats| Some(Effect::Blocks { mark, threats });
    let only = Reason::HoldsDraw { only: true };
    for (record, reason, effect) in [
        ("tic-tac-toe/1 5 3 2 7", Reason::ImmediateWin, None),
        ("tic-tac-toe/a3", only, None),
        ("tic-tac-toe/a3b2b3", only, blocks(Mark::X, 1)),
        (
            "tic-tac-toe/a3b2c1c3",
            Reason::ForcedWin { moves: Some(2) },
            blocks(Mark::O, 2),
        ),
        ("connect-four/121212", Reason::ImmediateWin, None),
        ("5x5-3-3p/a1 a5 e3 b1 b5 e1", Reason::ImmediateWin, None),
        ("9x9-6", Reason::LooksBest, Some(Effect::Builds)),
        (
            "3x3-3-points/a1a3b1b3b2a2c2c3",
            Reason::BestMargin { margin: 0 },
            Some(Effect::Scores {
                points: 1,
                denied: 0,
            }),
        ),
    ] {
        let hint = hint(record);
        assert_eq!((hint.reason, hint.effect), (reason, effect), "{record}");
    }
}

#[test]
fn a_hint_numbers_a_forced_win_to_its_end() {
    for record in [
        "tic-tac-toe/b2b3",
        "6x5-4",
        "connect-four/4455",
        "gomoku/h8a1i8a3j8a5",
        "12x12-4/f6a1",
    ] {
        let mut game = game(record);
        let (mover, hint) = (
            game.turn(),
            block_on(analyst(&game, ticking_clock).hint(&game, 1000.0)).unwrap(),
        );
        assert!(
            matches!(hint.reason, Reason::ForcedWin { moves: Some(_) })
                && hint.line[0] == hint.cell,
            "{hint:?}"
        );
        hint.line
            .iter()
            .for_each(|&cell| assert_eq!(game.play(cell), Ok(cell)));
        assert_eq!(game.winner(), Some(mover), "{record}");
    }
}

#[test]
fn a_decisive_game_gets_a_turning_point_and_only_proofs_are_called_proved() {
    let mut decisive = 0;
    for text in [
        "5x5-4",
        "9x9-5",
        "gomoku",
        "12x12-6",
        "8x7-4-gravity",
        "7x7-4-exact",
        "5x5-3-points",
        "triple-t",
    ] {
        for seed in 0..4 {
            let mut game = game(text);
            let mut player = analyst(&game, stopped_clock);
            let level = |game: &Game| [Level::Easy, Level::Medium][(game.moves().len() + seed) % 2];
            while let Some(cell) = block_on(player.engines().choose(
                &game,
                level(&game),
                seed as u64,
                stopped_clock,
                &Budget::default(),
            )) {
                game.play(cell).unwrap();
            }
            let Some(winner) = game.winner() else {
                continue;
            };
            decisive += 1;
            let remarks = review(&game);
            let explains = |remark: &Remark| match remark.verdict {
                Verdict::Lost { .. }
                | Verdict::Doubtful {
                    drop: EstimateDrop::Behind,
                    ..
                } => true,
                _ => matches!(
                    remark.note,
                    Some(Note::LostFromStart | Note::BehindFromStart)
                ),
            };
            let mut losers = remarks.iter().filter(|remark| remark.mark != winner);
            assert!(losers.any(explains), "{:?}: {remarks:?}", game.record());
            for remark in &remarks {
                let values = [remark.before.unwrap(), remark.after.unwrap()];
                assert_eq!(
                    remark.proved,
                    values.into_iter().all(Value::is_proof),
                    "{remark:?}"
                );
            }
        }
    }
    assert!(decisive >= 20, "{decisive}");
}

#[test]
fn with_three_players_nothing_is_valued() {
    let game = game("5x5-3-3p/a1 a5 e3 b1");
    let mut analyst = analyst(&game, ticking_clock);
    assert_eq!(block_on(analyst.move_value(&game, Cell::new(12), MS)), None);
    assert_eq!(block_on(analyst.hint(&game, MS)).unwrap().value, None);
    assert!(
        review(&game)
            .iter()
            .all(|remark| remark.before.is_none() && remark.after.is_none())
    );
}

#[test]
fn candidates_are_every_move_on_a_small_board_and_the_likeliest_on_a_large_one() {
    let candidates = |record: &str| {
        let game = game(record);
        let cells = analyst(&game, stopped_clock).candidates(&game);
        cells
            .into_iter()
            .map(|cell| game.move_name(cell))
            .collect::<Vec<_>>()
    };
    assert_eq!(candidates("triple-t").len(), 36);
    assert_eq!(candidates("connect-four/111111").len(), 6);
    assert_eq!(candidates("tic-tac-toe/a3a2b3b2c3").len(), 0);
    assert_eq!(candidates("gomoku")[0], "h8");
    let cells = candidates("gomoku/a1h8b1h9c1j8d1");
    assert_eq!((cells.len(), cells[0].as_str()), (30, "e1"));
}

#[test]
fn what_cannot_be_asked_has_no_answer() {
    let (finished, open) = (game("tic-tac-toe/a3a2b3b2c3"), game("tic-tac-toe/a3"));
    let mut analyst = Analyst::new(Rules::TIC_TAC_TOE, Settings::default(), stopped_clock);
    assert_eq!(block_on(analyst.hint(&finished, MS)), None);
    assert_eq!(block_on(analyst.review_move(&finished, 5, MS)), None);
    assert_eq!(
        block_on(analyst.move_value(&finished, Cell::new(8), MS)),
        None
    );
    assert_eq!(block_on(analyst.move_value(&open, Cell::new(0), MS)), None);
    assert_eq!(block_on(analyst.move_value(&open, Cell::new(9), MS)), None);
}
