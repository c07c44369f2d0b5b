//! The numbers of the search, set by name.

use std::io;

use inarow::internals::training::gomoku::Tuning;

/// Self-play has numbers of its own, so that the engine can be tuned to a network without changing
/// the games that made it.
const SELF_PLAY: &str = "\
    four_cost=0.65 three_cost=0.7 defence_cost=0.38 threat_horizon=0.78 futility_margin=59 \
    futility_base=62 futility_threat=38 margin_growth=0.07 razor_margin=104 razor_base=116 \
    null_move_margin=92 null_move_reduction=2.52 gap_base=1.54 gap_per_ply=0.61 \
    gap_per_lead=0.81 gap_on_pv=0 gap_at_root=1.79 gap_when_lost=4.14 gap_slack=1.5 \
    count_base=3.75 count_per_ply=1.68 gap_reduction=0.7 late_move_reduction=0.37 \
    cut_reduction=0.49 pv_reduction_offset=1.05 internal_reduction=0.64 lost_margin=314 \
    history_weight=2.13 countermove_weight=0.79 singular_margin=77 singular_extension=0.5 \
    aspiration_window=24";

pub fn for_self_play() -> Tuning {
    changed(SELF_PLAY.split(' ')).expect("the search has these numbers")
}

/// The engine's numbers after `changes`, each of which is `name=value`.
pub fn changed<'a>(changes: impl IntoIterator<Item = &'a str>) -> io::Result<Tuning> {
    let mut tuning = Tuning::default();
    for change in changes {
        let (name, value) = change.split_once('=').unwrap_or((change, ""));
        let (_, number) = (tuning.numbers().into_iter())
            .find(|&(known, _)| known == name)
            .ok_or_else(|| io::Error::other(format!("the search has no number called {name}")))?;
        *number = (value.parse())
            .map_err(|_| io::Error::other(format!("{name} needs a number, as in {name}=1.5")))?;
    }
    Ok(tuning)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn self_play_sets_every_number() {
        let names = SELF_PLAY.split(' ').map(|set| set.split('=').next());
        let mut tuning = for_self_play();
        assert!(names.eq(tuning.numbers().iter().map(|&(name, _)| Some(name))));
    }
}
