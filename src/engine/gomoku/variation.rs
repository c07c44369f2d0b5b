//! The principal variation: the play that a search expects, or that it has proved.

use super::pattern::Threat;
use super::points::Point;
use super::root::{ScoredMove, Task};
use super::search::Search;
use super::tactics::{forced_block, partial_block, playable, static_result};
use crate::engine::score::{Score, is_proof, is_win};

/// The searches that are tried in turn for each move of a proved line. The first is nearly always
/// enough, since the table still has the proof.
const STEP_SEARCHES: [(u64, Task); 3] = [
    (1000, Task::Score),
    (5000, Task::ScoreAndMove),
    (200_000, Task::ScoreAndMove),
];
/// The most moves given of a line that proves nothing.
const EXPECTED_PLIES: usize = 12;

impl Search {
    /// The play that follows from `choice`: for a proof, all the way to the five.
    pub fn line(&mut self, choice: ScoredMove) -> Vec<Point> {
        let mut line = Vec::new();
        let (mut next, mut score) = (Some(choice.point), choice.score);
        while let Some(point) = next {
            line.push(point);
            let ends = self.position.threat(self.position.side(), point) == Threat::Five;
            self.position.play(point);
            next = if ends || self.position.empty_count() == 0 {
                None
            } else if is_proof(score) {
                score = -(score + score.signum());
                self.next_in_proof(score)
            } else {
                self.next_expected().filter(|_| line.len() < EXPECTED_PLIES)
            };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    fn next_expected(&self) -> Option<Point> {
        let stored = || self.table.find(self.position.key())?.best();
        let settled = static_result(&self.position).map(|result| result.point);
        let expected = settled.or_else(|| forced_block(&self.position));
        self.position.legal_or_any(expected.or_else(stored)?)
    }

    /// A move that keeps to a result that is known to be `score` or faster.
    fn next_in_proof(&mut self, score: Score) -> Option<Point> {
        if static_result(&self.position).is_some() || forced_block(&self.position).is_some() {
            return self.next_expected();
        }
        if !is_win(score) {
            // Reversed, so that the last of equals, which `max_by_key` takes, is the likeliest.
            let defences = self.ranked(&playable(&self.position)).into_iter().rev();
            let longest = defences.max_by_key(|&point| self.loss_after(point));
            return longest.or_else(|| partial_block(&self.position));
        }
        STEP_SEARCHES.into_iter().find_map(|(nodes, task)| {
            let choice = self.think_for(nodes, task);
            (choice.score >= score).then_some(choice.point)
        })
    }
}
