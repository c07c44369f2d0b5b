//! VCF, victory by continuous fours. Each four leaves one reply, so whatever is found is a proof.

use super::pattern::Threat;
use super::points::Point;
use super::search::Search;
use super::tactics::{forced_block, static_result};
use crate::engine::score::{Score, from_earlier, is_win, plies, win_in};

/// The nodes that the quick search may take at one leaf.
const LEAF_NODES: u64 = 120;
/// The longest VCF that is looked for, in plies.
const MAX_PLIES: usize = 61;
/// The size of the table of [`Failures`] in one full search.
const FAILURES: usize = 1 << 14;

/// A winning move, and its score counted from the position where it is played.
pub type Win = (Point, Score);

/// Positions with no VCF, each with the plies within which it has none.
struct Failures {
    slots: Vec<(u64, usize)>,
    /// Whether some line was cut short by the limit on plies, so that a higher one could help.
    ran_out: bool,
}

/// A VCF search from the position of a [`Search`], whose meter counts its nodes.
pub struct Vcf<'a> {
    search: &'a mut Search,
}

impl<'a> Vcf<'a> {
    pub fn new(search: &'a mut Search) -> Self {
        Self { search }
    }

    /// Whether a search that ended here would use the network's evaluation.
    pub fn is_quiet(&mut self) -> bool {
        static_result(&self.search.position).is_none()
            && forced_block(&self.search.position).is_none()
            && self.quick().is_none()
    }

    /// A quick search, which follows only the fours that prepare another threat.
    pub(super) fn quick(&mut self) -> Option<Win> {
        let side = self.search.position.side();
        let start = self.search.fours.len();
        for threat in [Threat::FourThree, Threat::FourAndMore] {
            self.search
                .fours
                .extend(self.search.position.points(side, threat));
        }
        self.try_stacked_fours(start, self.search.nodes() + LEAF_NODES)
    }

    /// Tries the fours stacked from `start` on, and takes them off the stack.
    fn try_stacked_fours(&mut self, start: usize, last_node: u64) -> Option<Win> {
        let win = (start..self.search.fours.len()).find_map(|index| {
            let point = self.search.fours[index];
            let follow = |vcf: &mut Self| vcf.continue_quick(last_node);
            (self.search.nodes() < last_node).then(|| self.after_four(point, follow))?
        });
        self.search.fours.truncate(start);
        win
    }

    fn continue_quick(&mut self, last_node: u64) -> Option<Win> {
        let (position, start) = (&self.search.position, self.search.fours.len());
        let makes = |point, least| position.threat(position.side(), point) >= least;
        if let Some(block) = forced_block(position) {
            self.search
                .fours
                .extend(Some(block).filter(|&block| makes(block, Threat::Four)));
        } else {
            let touched = position.changes(position.ply() - 1).iter();
            let touched = touched.map(|change| Point::from(change.point));
            self.search.fours.extend(touched.filter(|&point| {
                makes(point, Threat::FourAndMore) && position.empty().contains(point)
            }));
        }
        self.try_stacked_fours(start, last_node)
    }

    /// Plays a four and its only answer, and asks `follow` for a win from there.
    fn after_four(
        &mut self,
        point: Point,
        follow: impl FnOnce(&mut Self) -> Option<Win>,
    ) -> Option<Win> {
        self.search.play(point);
        self.search
            .play(forced_block(&self.search.position).expect("a four threatens five"));
        let score = match static_result(&self.search.position) {
            Some(result) => Some(result.score).filter(|&score| is_win(score)),
            None => follow(self).map(|(_, score)| score),
        };
        self.search.position.undo();
        self.search.position.undo();
        score.map(|score| (point, from_earlier(score, 2)))
    }

    /// The shortest VCF within `longest` plies, unless `nodes` run out first.
    pub(super) fn shortest(&mut self, longest: usize, nodes: u64) -> Option<Win> {
        if !self.search.position.has_four(self.search.position.side()) {
            return None;
        }
        let last_node = self.search.nodes().saturating_add(nodes);
        let slots = vec![(0, 0); FAILURES.min(nodes as usize).max(1)];
        let mut failures = Failures {
            slots,
            ran_out: false,
        };
        for limit in (5..=longest.min(MAX_PLIES)).step_by(2) {
            failures.ran_out = false;
            let win = self.within(limit, last_node, &mut failures);
            if win.is_some() || !failures.ran_out {
                return win;
            }
        }
        None
    }

    fn within(&mut self, limit: usize, last_node: u64, failures: &mut Failures) -> Option<Win> {
        let (key, side) = (self.search.position.key(), self.search.position.side());
        let slot = key as usize % failures.slots.len();
        if self.search.nodes() >= last_node
            || self.search.must_stop()
            || failures.slots[slot] == (key, limit)
        {
            return None;
        }
        let (start, block) = (self.search.fours.len(), forced_block(&self.search.position));
        // With no static result, only a four-three can win in five plies, and nothing sooner.
        failures.ran_out |= limit <= 5;
        for &threat in &Threat::FOURS[..if limit <= 5 { 2 } else { 3 }] {
            let fours = self.search.position.points(side, threat);
            self.search
                .fours
                .extend(fours.filter(|&point| block.is_none_or(|block| block == point)));
        }
        let win = (start..self.search.fours.len()).find_map(|index| {
            let follow =
                |vcf: &mut Self| (limit > 5).then(|| vcf.within(limit - 2, last_node, failures))?;
            self.after_four(self.search.fours[index], follow)
                .filter(|win| win.1 >= win_in(limit))
        });
        self.search.fours.truncate(start);
        debug_assert!(win.is_none_or(|(_, score)| plies(score) <= limit));
        if win.is_none() {
            failures.slots[slot] = (key, limit);
        }
        win
    }
}
