//! Renju: the fast test of a point against the rule, and proofs against plain search.

use fastrand::Rng;

use super::super::Engine;
use super::super::pattern::{Pattern, Rule};
use super::super::position::Position;
use super::super::proof::ProofSearch;
use super::super::tactics::static_result;
use super::proofs::PlainSearch;
use super::{analyse, engine};
use crate::engine::internals::{Shape, block_on};
use crate::engine::{Budget, Value};
use crate::{Cell, Game, Mark, Refusal, Rules, Setup};

/// The share of stones, in percent, that go to each side of each point of the board.
fn random_set_up(turn: Mark, shares: impl Fn(Cell) -> [u8; 2], rng: &mut Rng) -> Option<Game> {
    let mut probe = Position::new(15, 15, Rule::Renju);
    let (mut cells, mut pieces) = (Vec::from_iter(Rules::RENJU.grid().cells()), Vec::new());
    rng.shuffle(&mut cells);
    for cell in cells {
        let ([black, white], roll) = (shares(cell), rng.u8(..100));
        // Most stones avoid making a four, since a position that is decided at once tests little.
        let sides = [usize::from(roll >= black), usize::from(roll < black)];
        for side in sides.into_iter().take(if black + white == 100 {
            2
        } else {
            usize::from(roll < black + white)
        }) {
            if probe.side() != side {
                probe.pass();
            }
            if probe
                .patterns(side, cell.index())
                .iter()
                .all(|&pattern| pattern < Pattern::Four)
            {
                probe.play(cell.index());
                pieces.push((cell, Mark::ALL[side]));
                break;
            }
        }
    }
    Game::from_setup(Rules::RENJU, &Setup { pieces, turn }).ok()
}

#[test]
fn the_fast_test_agrees_with_the_rule_on_crowded_boards() {
    let (mut rng, mut position) = (Rng::with_seed(1), Position::new(15, 15, Rule::Renju));
    let (mut fouls, mut false_alarms) = ([0; 3], 0);
    for _ in 0..1500 {
        let shares = [rng.u8(15..60), rng.u8(..20)];
        let game = random_set_up(Mark::X, |_| shares, &mut rng).unwrap();
        position.follow(&game);
        for point in position.empty().iter() {
            let foul = game.foul(Cell::new(point));
            assert_eq!(
                position.is_forbidden(point),
                foul.is_some(),
                "{point} in {:?}",
                game.record()
            );
            let threes = position
                .patterns(0, point)
                .into_iter()
                .filter(|&it| it == Pattern::OpenThree);
            match foul {
                Some(foul) => fouls[foul.kind as usize] += 1,
                None => false_alarms += usize::from(threes.count() > 1),
            }
        }
    }
    assert!(
        fouls.iter().all(|&count| count > 50) && false_alarms > 500,
        "{fouls:?} {false_alarms}"
    );
}

/// A board that is full but for some points of a patch, which is where the threats cross.
fn ending(rng: &mut Rng) -> Option<Game> {
    let turn = Mark::ALL[rng.usize(..2)];
    let is_inside = |cell: Cell| {
        (4..11).contains(&(cell.index() % 15)) && (4..11).contains(&(cell.index() / 15))
    };
    let patch = random_set_up(
        turn,
        |cell| if is_inside(cell) { [48, 42] } else { [0, 0] },
        rng,
    )?;
    let mut pieces = patch.setup().pieces.clone();
    // Pairs of stones in staggered rows, which make no long line.
    let filler = |cell: Cell| {
        (
            cell,
            Mark::ALL[(cell.index() % 15 / 2 + cell.index() / 15) % 2],
        )
    };
    pieces.extend(
        Rules::RENJU
            .grid()
            .cells()
            .filter(|&cell| !is_inside(cell))
            .map(filler),
    );
    Game::from_setup(Rules::RENJU, &Setup { pieces, turn }).ok()
}

#[test]
fn proofs_allow_for_fouls_and_passes() {
    let (mut rng, mut engine) = (Rng::with_seed(2), engine(&Rules::RENJU));
    let (mut distances, mut by_foul) = ([0; 8], 0);
    for _ in 0..12_000 {
        let Some(mut game) = ending(&mut rng).filter(|game| game.empty_cells() <= 14) else {
            continue;
        };
        let has_foul = |game: &Game| {
            game.rules()
                .grid()
                .cells()
                .any(|cell| game.foul(cell).is_some())
        };
        let position = &engine.search_of(&game).position;
        let is_dull = static_result(position).is_some_and(|result| result.score.abs() > 29_997)
            || position.suspects(Pattern::Nothing).next().is_none();
        if is_dull && rng.u8(..50) > 0 || game.legal_moves().next().is_none() {
            continue;
        }
        let (record, mut plain) = (game.record().unwrap(), PlainSearch::default());
        let longest = if game.empty_cells() <= 9 { 7 } else { 5 };
        let distance = (1..=longest).find(|&plies| plain.is_decided(&mut game, plies));
        distances[usize::from(distance.unwrap_or(0))] += 1;

        let search = engine.search_of(&game);
        search.begin(&Budget::default());
        for limit in 1..=longest {
            let is_decided = match limit % 2 {
                1 => block_on(ProofSearch::new(search).wins_within(limit.into())),
                _ => block_on(ProofSearch::new(search).loses_within(limit.into())),
            };
            let expected = distance.is_some_and(|plies| plies <= limit && plies % 2 == limit % 2);
            assert_eq!(is_decided, expected, "{limit} plies in {record}");
        }

        let analysis = analyse(&mut engine, &game, rng.u64(..2000));
        let (Value::Win(Some(plies)) | Value::Loss(Some(plies))) = analysis.value else {
            assert_eq!(game.landing(analysis.best), Ok(analysis.best), "{record}");
            continue;
        };
        match distance {
            Some(least) => assert!(least <= plies && least % 2 == plies % 2, "{record}"),
            None => assert!(plies > longest, "{record}"),
        }
        analysis
            .line
            .iter()
            .for_each(|&cell| assert_eq!(game.play(cell), Ok(cell), "{record}"));
        let five = *game.moves().last().unwrap();
        if game.winner() == Some(Mark::O) && game.undo() && game.undo() {
            by_foul +=
                usize::from(has_foul(&game) && game.landing(five) == Err(Refusal::Forbidden));
        }
    }
    assert!(
        distances[..6].iter().all(|&count| count >= 3) && by_foul >= 10,
        "{distances:?} {by_foul}"
    );
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    // h8 would give Black two threes. White's four needs a block there.
    let game = Game::from_record("renju/x=f8g8h6h7d12,o=e11f10g9,turn=o").unwrap();
    let (mut engine, four) = (engine(&Rules::RENJU), game.read_move("i7").unwrap());
    let analysis = analyse(&mut engine, &game, 1000);
    assert_eq!((analysis.best, analysis.value), (four, Value::Win(Some(3))));
    assert_eq!(engine.describe(&game, four), Some(Shape::UnblockableFour));
}

#[test]
fn black_has_no_win_that_needs_a_foul() {
    let stones = "x=e8f8g8h5h6h7,o=d8h4a1a3,turn=x";
    for (rules, is_quick_win) in [("gomoku", true), ("renju", false)] {
        let game = Game::from_record(&format!("{rules}/{stones}")).unwrap();
        let analysis = analyse(&mut engine(game.rules()), &game, 5000);
        assert_eq!(
            analysis.value == Value::Win(Some(3)),
            is_quick_win,
            "{rules}"
        );
        assert_eq!(game.landing(analysis.best), Ok(analysis.best));
    }
}
