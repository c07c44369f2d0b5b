//! What the review's searches have found. Each depends on its position alone, so several analysts
//! can share the searches of one review, and its remarks stay the same.

use super::tactics::after;
use super::worth::Play;
use crate::engine::Value;
use crate::engine::internals::hash;
use crate::{Cell, Game};

/// Enough for a review of the longest game. Past this, the older half is forgotten.
const MOST_FINDINGS: usize = 4096;

/// One search's answer.
#[derive(Clone)]
pub struct Finding {
    key: u64,
    play: Play,
}

impl Finding {
    /// The finding as plain numbers, for a message between workers.
    pub fn to_numbers(&self) -> Vec<i32> {
        let plies = |plies: Option<u16>| plies.map_or(-1, i32::from);
        let value = match self.play.value {
            Value::Win(within) => [0, plies(within)],
            Value::Loss(within) => [1, plies(within)],
            Value::Draw => [2, 0],
            Value::Margin(points) => [3, points.into()],
            Value::Estimate(score) => [4, score],
        };
        let key = [(self.key >> 32) as i32, self.key as i32];
        let line = self.play.line.iter().map(|cell| cell.index() as i32);
        key.into_iter().chain(value).chain(line).collect()
    }

    /// `None` unless the numbers are such as [`Self::to_numbers`] gives.
    pub fn from_numbers(numbers: &[i32]) -> Option<Self> {
        let (&[high, low, kind, number], line) = numbers.split_first_chunk()?;
        let small = || i16::try_from(number).ok();
        let value = match kind {
            0 => Value::Win(small()?.try_into().ok()),
            1 => Value::Loss(small()?.try_into().ok()),
            2 => Value::Draw,
            3 => Value::Margin(small()?),
            4 if i16::try_from(number / 100).is_ok() => Value::Estimate(number),
            _ => return None,
        };
        let cell = |&index: &i32| match index as usize {
            index if index == Cell::PASS.index() => Cell::PASS,
            index => Cell::new(index),
        };
        let line = line.iter().map(cell).collect();
        Some(Self {
            key: u64::from(high as u32) << 32 | u64::from(low as u32),
            play: Play { value, line },
        })
    }
}

#[derive(Default)]
pub(super) struct Findings {
    all: Vec<Finding>,
    /// How many of the latest have not been handed over.
    new: usize,
}

impl Findings {
    /// The key of a search of `game`, which starts from the refutations of `losing` if it has any.
    pub(super) fn key(game: &Game, losing: Option<&[Cell]>) -> u64 {
        let pieces = (game.pieces()).flat_map(|(cell, mark)| [cell.index(), mark.index()]);
        let moves = game.moves().iter().map(|cell| cell.index());
        let counts = [
            game.turn().index(),
            losing.map_or(0, |cells| cells.len() + 1),
        ];
        let losing = losing.into_iter().flatten().map(|cell| cell.index());
        let numbers = pieces.chain(moves).chain(losing).chain(counts);
        numbers.fold(0, |key, number| hash(key ^ (number as u64 + 1)))
    }

    /// A finding may have come from outside, so it is given only if its line can be played.
    pub(super) fn get(&self, key: u64, game: &Game) -> Option<Play> {
        let play = &self.all.iter().rfind(|finding| finding.key == key)?.play;
        let (first, rest) = play.line.split_first()?;
        let mut end = after(game, *first)?;
        (rest.iter().all(|&cell| end.play(cell).is_ok())).then(|| play.clone())
    }

    pub(super) fn add(&mut self, key: u64, play: Play) {
        if self.all.len() >= MOST_FINDINGS {
            self.all.drain(..MOST_FINDINGS / 2);
        }
        self.all.push(Finding { key, play });
        self.new = self.all.len().min(self.new + 1);
    }

    /// The findings that were added since the last call.
    pub(super) fn hand_over(&mut self) -> Vec<Finding> {
        self.all[self.all.len() - std::mem::take(&mut self.new)..].to_vec()
    }

    pub(super) fn take_in(&mut self, findings: Vec<Finding>) {
        for Finding { key, play } in findings {
            self.add(key, play);
        }
    }
}
