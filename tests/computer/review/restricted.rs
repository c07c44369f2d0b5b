//! What a review says in the terms of Renju and of Ultimate.

use fastrand::Rng;
use inarow::internals::review::{Consequence, Effect, Note, Slip, ThreatKind, Verdict, threats};
use inarow::internals::{Shape, block_on};
use inarow::{Game, Mark};

use super::{MS, analyst, attempt, names, random_game, review};
use crate::game;
use crate::minimax::ticking_clock;

/// h8 would give Black two threes, and White can make a four that needs a block there.
const TRAP: &str = "renju/x=f8g8h6h7d12,o=e11f10g9";

#[test]
fn a_four_that_black_may_not_block_is_named() {
    let remarks = review(&format!("{TRAP},turn=x:o1i7o3h8"));
    let consequence = Consequence::Attack {
        shape: Shape::UnblockableFour,
    };
    assert_eq!(remarks[0].verdict, Verdict::Lost { consequence });
    assert_eq!(
        (remarks[2].verdict, remarks[2].note),
        (Verdict::Fine, Some(Note::ForbiddenBlock))
    );
}

#[test]
fn a_threat_is_judged_by_what_its_owner_may_play() {
    let found = |record: &str| {
        let threats = threats(&game(record));
        let show = |threat: &inarow::internals::review::Threat| {
            (
                threat.mark,
                threat.kind,
                names(record, &threat.cells),
                threat.unplayable.len(),
            )
        };
        threats.iter().map(show).collect::<Vec<_>>()
    };
    assert_eq!(
        found(&format!("{TRAP},turn=o:i7")),
        [(Mark::O, ThreatKind::Win, "h8".into(), 0)]
    );
    // The one straight four of Black's three would make a second four too.
    assert_eq!(found("renju/x=e8f8g8h9h10h11,o=c8h12,turn=o"), []);
    assert_eq!(
        found("ultimate/x=a9b9c9d9e9f9g9h9,o=a6b6,turn=x:d5"),
        [
            (Mark::X, ThreatKind::Win, "i9".into(), 1),
            (Mark::O, ThreatKind::Region, "c6".into(), 0)
        ]
    );
}

#[test]
fn a_mistake_in_ultimate_says_where_it_sent_the_opponent() {
    // O needs only i9, in the top right board. X is sent to the centre.
    let start = "ultimate/x=a6b5a3c2g3h2,o=a9b9c9d9e9f9g9h9,turn=o:b2";
    for (mistake, slip) in [("f6", Slip::SentToWin), ("d6", Slip::FreeMove)] {
        let remark = review(&format!("{start}{mistake}i9")).remove(1);
        let cell = game(start).rules().grid().cell(8, 0).unwrap();
        let consequence = Consequence::OpenedWin { cell };
        assert_eq!(
            (remark.verdict, remark.slip),
            (Verdict::Lost { consequence }, Some(slip))
        );
        assert_eq!(
            names(start, &remark.danger.unwrap().threats[0].stones),
            "g9 h9"
        );
        assert!(
            attempt(
                &format!("{start}{mistake}"),
                &names(start, &remark.better[..1])
            )
            .is_good
        );
    }
}

#[test]
fn a_hint_in_ultimate_says_what_it_does_in_its_small_board() {
    // X is sent to the centre board, and f6 wins it.
    let game = game("ultimate/x=a9b9c9d6e6g3h3,o=a3,turn=o:b2");
    let hint = block_on(analyst(&game, ticking_clock).hint(&game, MS)).unwrap();
    assert_eq!(
        (game.move_name(hint.cell), hint.effect),
        ("f6".into(), Some(Effect::WinsRegion))
    );
}

#[test]
fn every_move_that_a_review_names_is_legal() {
    let passes = game("renju/h8passi9passj10passk11passpass");
    for played in [
        random_game(game("ultimate"), &mut Rng::with_seed(1)),
        passes,
    ] {
        let mut before: Game = played.clone();
        for remark in review(&played.record().unwrap()).into_iter().rev() {
            let mut punished = before.clone();
            assert!(
                remark.line.iter().all(|&cell| punished.play(cell).is_ok()),
                "{remark:?}"
            );
            before.undo();
            assert!(
                remark
                    .better
                    .iter()
                    .all(|&cell| before.landing(cell).is_ok()),
                "{remark:?}"
            );
        }
    }
}
