//! The exact distance of a proved result, by a search that leaves out only what cannot matter.

use super::pattern::{Pattern, Rule};
use super::points::{PASS, Point, PointSet};
use super::position::Position;
use super::search::Search;
use super::tactics::{forced_block, is_threatened, playable, static_result};
use crate::engine::meter::Metered;
use crate::engine::score::{Score, is_win, plies, win_in};
use crate::engine::sort::sort_by_key;

/// The answers that are kept for each limit on the plies.
const SLOTS: usize = 1 << 13;
/// A search within about this many plies costs no more than the network takes to order its moves.
const CHEAP_PLIES: usize = 6;

/// Answers to "can the side to move win within so many plies?". Each limit has slots of its own,
/// so that the many cheap answers do not push out the few costly ones.
#[derive(Default)]
pub struct ProofTable(Vec<Vec<(u64, bool)>>);

impl ProofTable {
    fn slot(&mut self, key: u64, limit: usize) -> &mut (u64, bool) {
        // Only odd limits are asked about.
        if self.0.len() <= limit / 2 {
            self.0.resize(limit / 2 + 1, Vec::new());
        }
        let slots = &mut self.0[limit / 2];
        slots.resize(SLOTS, (0, false));
        &mut slots[key as usize % SLOTS]
    }
}

/// A proof search from the position of a [`Search`], whose meter counts its nodes.
pub(super) struct ProofSearch<'a> {
    search: &'a mut Search,
}

impl<'a> ProofSearch<'a> {
    pub(super) fn new(search: &'a mut Search) -> Self {
        Self { search }
    }

    /// The exact score of a position proved to be `score`, unless the current budget ends first.
    /// It tries the shortest distance first, since a search with plies to spare can take thousands
    /// of times as long as one with just enough.
    pub(super) async fn exact_score(&mut self, score: Score) -> Option<Score> {
        let least = if is_win(score) { 1 } else { 2 };
        for shorter in (least..plies(score)).step_by(2) {
            let holds = self.is_decided_within(shorter).await;
            if self.search.stopped {
                return None;
            } else if holds {
                return Some(win_in(shorter) * score.signum());
            }
        }
        Some(score)
    }

    /// With an odd `limit`, whether the side to move wins within that many plies. With an even one,
    /// whether it loses.
    pub(super) async fn is_decided_within(&mut self, limit: usize) -> bool {
        match limit % 2 {
            1 => self.wins_within(limit).await,
            _ => self.loses_within(limit).await,
        }
    }

    /// Whether the side to move can force a five within `limit` plies, an odd number.
    pub(super) async fn wins_within(&mut self, limit: usize) -> bool {
        if let Some(result) = static_result(&self.search.position) {
            return result.score >= win_in(limit);
        }
        if limit < 5 || self.search.must_stop() {
            return false;
        }
        let key = self.search.position.key();
        if let (stored, wins) = *self.search.proofs.slot(key, limit)
            && stored == key
        {
            return wins;
        }
        self.search.meter().pause_if_due().await;
        let mut wins = false;
        for point in self.ordered(&attacks(&self.search.position, limit), limit) {
            self.search.play(point);
            wins = Box::pin(self.loses_within(limit - 1)).await;
            self.search.position.undo();
            if wins || self.search.stopped {
                break;
            }
        }
        if !self.search.stopped {
            *self.search.proofs.slot(key, limit) = (key, wins);
        }
        wins
    }

    /// Whether the opponent can force a five within `limit` plies, an even number.
    pub(super) async fn loses_within(&mut self, limit: usize) -> bool {
        if let Some(result) = static_result(&self.search.position) {
            return result.score <= -win_in(limit);
        }
        // A loss in four plies needs an open four, or two fours, with the opponent's next move. In
        // Renju a four that may not be blocked will do.
        let is_renju = self.search.position.rule() == Rule::Renju;
        let is_threatened = is_threatened(&self.search.position);
        let is_possible = limit > 4 || limit == 4 && (is_threatened || is_renju);
        if !is_possible || self.search.position.empty_count() == 0 {
            return false;
        }
        // Whoever survives a pass has a defence, since in freestyle a stone never harms its owner.
        // The pass settles most positions, but one with a threat to make is settled sooner by that.
        let may_pass = self.search.position.rule() != Rule::Exact;
        let passes_first = may_pass && limit <= CHEAP_PLIES && !is_threatened;
        if passes_first && !self.loses_after(PASS, limit).await {
            return false;
        }
        for point in self.ordered(&playable(&self.search.position), limit) {
            if !self.loses_after(point, limit).await {
                return false;
            }
        }
        !is_renju || passes_first || self.loses_after(PASS, limit).await
    }

    async fn loses_after(&mut self, point: Point, limit: usize) -> bool {
        self.search.play(point);
        let loses = self.wins_within(limit - 1).await;
        self.search.position.undo();
        loses
    }

    /// The strongest threats come first. They are an attacker's likeliest wins, and a defender's
    /// cheapest defences, since each leaves few replies and uses up one of the attacker's moves.
    fn ordered(&mut self, points: &PointSet, limit: usize) -> Vec<Point> {
        let mut points = match limit {
            ..CHEAP_PLIES => points.iter().collect(),
            _ => self.search.ranked(points),
        };
        let position = &self.search.position;
        sort_by_key(&mut points, |point| {
            -(position.threat(position.side(), point) as i64)
        });
        points
    }
}

/// The moves that could win within `limit` plies, in a position with no [`static_result`].
fn attacks(position: &Position, limit: usize) -> PointSet {
    let moves = playable(position);
    // A forced block need not make anything: an open three may be waiting on the board.
    // In Renju any stone nearby can change which points are forbidden.
    if limit > 5 || position.rule() == Rule::Renju || forced_block(position).is_some() {
        return moves;
    }
    // The next move must make an open four or two fours, and no point does that yet. So this move
    // must be in one of those fours, which takes at least a closed three.
    let makes_three = |&point: &Point| {
        let patterns = position.patterns(position.side(), point);
        patterns.iter().any(|&pattern| pattern >= Pattern::Three)
    };
    moves.iter().filter(makes_three).collect()
}
