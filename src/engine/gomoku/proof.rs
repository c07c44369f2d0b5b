//! The line of a proved win, and the proof that no win is shorter.

use super::pattern::Threat;
use super::points::Point;
use super::root::{Choice, Task};
use super::score::{Score, is_proof, is_win, plies, win_in};
use super::search::Search;
use super::tactics::{forced_block, is_threatened, last_stand, playable, verdict};
use crate::engine::budget::Budget;
use crate::engine::pause::block_on;

/// The searches that find one move of a line again. The table nearly always still has the proof.
const STEP_SEARCHES: [(u64, Task); 3] = [
    (1000, Task::Score),
    (5000, Task::Both),
    (200_000, Task::Both),
];
/// The most moves given of a line that proves nothing.
const EXPECTED_PLIES: usize = 12;

impl Search {
    /// The play that follows from `choice`: for a proof, all the way to the five.
    pub fn line(&mut self, choice: Choice) -> Vec<Point> {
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
        let settled = verdict(&self.position).map(|verdict| verdict.point(&self.position));
        settled
            .or_else(|| forced_block(&self.position))
            .or_else(stored)
    }

    /// A move that keeps to a result that is known to be `score` or faster.
    fn next_in_proof(&mut self, score: Score) -> Option<Point> {
        if verdict(&self.position).is_some() || forced_block(&self.position).is_some() {
            return self.next_expected();
        }
        if !is_win(score) {
            // Reversed, so that the last of equals, which `max_by_key` takes, is the likeliest.
            let defences = self.ranked(&playable(&self.position)).into_iter().rev();
            let longest = defences.max_by_key(|&point| self.loss_after(point));
            return longest.or_else(|| last_stand(&self.position));
        }
        STEP_SEARCHES.into_iter().find_map(|(nodes, task)| {
            let budget = Budget::default().with_nodes(nodes);
            let choice = block_on(self.think(&budget, task, &mut |_, _| ()));
            (choice.score >= score).then_some(choice.point)
        })
    }

    /// The exact score of a position proved to be `score`, unless the budget in hand ends first.
    pub async fn exact_score(&mut self, mut score: Score) -> Option<Score> {
        while plies(score) > 2 {
            let shorter = plies(score) - 2;
            let prove = |search: &mut Self| {
                if is_win(score) {
                    search.wins_within(shorter)
                } else {
                    search.loses_within(shorter)
                }
            };
            let holds = self.run_step(prove).await;
            if self.stopped {
                return None;
            } else if !holds {
                break;
            }
            score += 2 * score.signum();
        }
        Some(score)
    }

    /// Whether the side to move can force a five within `limit` plies. Nothing is guessed.
    fn wins_within(&mut self, limit: usize) -> bool {
        if let Some(verdict) = verdict(&self.position) {
            return verdict.score >= win_in(limit);
        }
        if limit < 5 || self.must_stop() {
            return false;
        }
        let mut moves = playable(&self.position);
        let side = self.position.side();
        if limit == 5 {
            // An open four must follow, so this move makes a three or a four.
            let threatens = |&point: &Point| self.position.threat(side, point) != Threat::Nothing;
            moves = moves.iter().filter(threatens).collect();
        }
        self.ranked(&moves).into_iter().any(|point| {
            self.play(point);
            let wins = self.loses_within(limit - 1);
            self.position.undo();
            wins
        })
    }

    fn loses_within(&mut self, limit: usize) -> bool {
        if let Some(verdict) = verdict(&self.position) {
            return verdict.score <= -win_in(limit);
        }
        let pressed = is_threatened(&self.position) || forced_block(&self.position).is_some();
        if limit < 4 || limit == 4 && !pressed || self.position.empty_count() == 0 {
            return false;
        }
        self.ranked(&playable(&self.position))
            .into_iter()
            .all(|point| {
                self.play(point);
                let loses = self.wins_within(limit - 1);
                self.position.undo();
                loses
            })
    }
}
