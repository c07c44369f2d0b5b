//! Play, undo, redo and records, over random rules.

use inarow::{Cell, Game, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::rescan::{reported, rescanned};

#[derive(Clone, Debug)]
enum Action {
    Play(Index),
    Undo,
    Redo,
    Reset,
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![5 => 3..=7usize, 1 => 8..=26usize];
    let options = (
        select(&["", "-gravity"][..]),
        select(&["", "-exact", "-points"][..]),
        select(&["", "-3p", "-4p"][..]),
    );
    let sized = (side(), side(), side(), options).prop_map(|(cols, rows, k, (a, b, c))| {
        let text = format!("{cols}x{rows}-{}{a}{b}{c}", k.min(cols.max(rows)));
        text.parse().unwrap()
    });
    let misere = sized
        .clone()
        .prop_map(|rules: Rules| format!("{rules}-misere").parse().unwrap_or(rules));
    prop_oneof![15 => sized, 10 => misere, 3 => select(&[Rules::FIFTEEN, Rules::RENJU, Rules::ULTIMATE][..])]
}

fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        60 => any::<Index>().prop_map(Action::Play),
        12 => Just(Action::Undo),
        8 => Just(Action::Redo),
        1 => Just(Action::Reset),
    ];
    prop::collection::vec(action, 0..120)
}

fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), prop::collection::vec(any::<Index>(), 0..80)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for pick in picks {
            let _ = game.play(Cell::new(pick.index(rules.grid().area())));
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_follows_a_list_and_a_cursor(rules in any_rules(), actions in any_actions()) {
        let mut game = Game::new(rules);
        let (mut line, mut ply) = (Vec::new(), 0);
        for action in actions {
            match action {
                Action::Play(pick) => {
                    let aim = Cell::new(pick.index(rules.grid().area() + 2));
                    let before = game.board().clone();
                    let foreseen = game.landing(aim);
                    prop_assert_eq!(game.play(aim), foreseen);
                    if let Ok(cell) = foreseen {
                        line.splice(ply.., [cell]);
                        ply += 1;
                    } else {
                        prop_assert_eq!(game.board(), &before);
                    }
                }
                Action::Undo => {
                    prop_assert_eq!(game.undo(), ply > 0);
                    ply = ply.saturating_sub(1);
                }
                Action::Redo => {
                    prop_assert_eq!(game.redo(), ply < line.len());
                    ply = line.len().min(ply + 1);
                }
                Action::Reset => {
                    game.reset();
                    (line, ply) = (Vec::new(), 0);
                }
            }
            prop_assert_eq!(game.moves(), &line[..ply]);
            prop_assert_eq!(game.turn().index(), ply % rules.players());
            prop_assert_eq!(reported(&game), rescanned(&game));
        }
    }

    #[test]
    fn the_legal_moves_are_the_landings(game in any_game()) {
        let mut landings: Vec<_> = game.rules().grid().cells().flat_map(|aim| game.landing(aim)).collect();
        landings.sort();
        landings.dedup();
        let mut legal: Vec<_> = game.legal_moves().collect();
        legal.sort();
        prop_assert_eq!(legal, landings);
    }

    #[test]
    fn a_record_reads_back(game in any_game()) {
        let again = crate::game(&game.record().unwrap());
        prop_assert_eq!(again.rules(), game.rules());
        prop_assert_eq!(again.moves(), game.moves());
        prop_assert_eq!(again.outcome(), game.outcome());
    }

    #[test]
    fn a_record_reads_back_as_people_type_it(
        game in any_game(),
        gap in select(&[" ", ", ", "\r\n", "\t", "\u{a0}", " ; "][..]),
        is_numbered in any::<bool>(),
    ) {
        let written = game.moves().iter().enumerate().map(|(ply, &cell)| match ply % 2 {
            0 if is_numbered => format!("{}. {}{gap}", ply / 2 + 1, game.move_name(cell)),
            _ => format!("{}{gap}", game.move_name(cell)),
        });
        let typed = format!("\u{feff} {} / {}", game.rules(), written.collect::<String>());
        prop_assert_eq!(crate::game(&typed.to_uppercase()).record(), game.record());
    }
}
