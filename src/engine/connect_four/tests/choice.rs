//! The pick among moves that keep the result.

use std::collections::HashSet;

use fastrand::Rng;

use super::super::bits::Bits;
use super::super::geometry::Standard;
use super::super::position::{Position, Score};
use super::super::search::Search;
use super::{Negamax, random_position};
use crate::engine::internals::block_on;

fn choose(search: &mut Search<Standard>, position: &Position<u64>, rng: &mut Rng) -> u64 {
    let mut choice = search.keep_result(position).unwrap();
    block_on(search.refine(position, &mut choice, rng));
    choice.cell
}

fn score_of(negamax: &mut Negamax<u64>, position: &Position<u64>, cell: u64) -> Score {
    -negamax.score(&Standard, position.theirs(), position.mine | cell)
}

#[test]
fn short_of_a_win_the_move_lasts_longest_and_leaves_the_most_mistakes() {
    let (mut rng, mut search) = (Rng::with_seed(5), Search::new(Standard, 1 << 20));
    let mut mattered = 0;
    for _ in 0..600 {
        let position = random_position(&Standard, &mut rng, 28);
        let negamax = &mut Negamax::default();
        let score = negamax.score(&Standard, position.mine, position.theirs());
        if score > 0 || position.safe_moves(&Standard).is_empty() {
            continue;
        }
        let mut merit = |cell| {
            let next = position.after(&Standard, cell);
            let replies = next.safe_moves(&Standard).cells();
            let mistakes = replies
                .filter(|&reply| score_of(negamax, &next, reply) < -score.signum())
                .count();
            (score_of(negamax, &position, cell), mistakes)
        };
        let merits: Vec<_> = position
            .safe_moves(&Standard)
            .cells()
            .map(&mut merit)
            .collect();
        let chosen = merit(choose(&mut search, &position, &mut rng));
        assert_eq!(Some(&chosen), merits.iter().max(), "{position:?}");
        mattered += u32::from(
            merits
                .iter()
                .any(|other| other.0 == score && other.1 < chosen.1),
        );
    }
    assert!(mattered > 10, "{mattered}");
}

#[test]
fn the_seed_picks_among_equal_wins() {
    // Two discs in the middle of the bottom row, with the opponent's on top: either side wins.
    let mine = 1 << 21 | 1 << 14;
    let (position, mut search) = (
        Position::new(&Standard, mine, mine << 1),
        Search::new(Standard, 1 << 20),
    );
    let picks = (0..20).map(|seed| choose(&mut search, &position, &mut Rng::with_seed(seed)));
    assert_eq!(
        picks.collect::<HashSet<_>>(),
        HashSet::from([1 << 7, 1 << 28])
    );
}
