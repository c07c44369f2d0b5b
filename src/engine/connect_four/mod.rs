//! An exact solver for four in a row with gravity, on any board that fits in 128 bits.
//!
//! docs/connect-four.md describes the search.

mod bits;
mod book;
#[cfg(any(test, feature = "generators"))]
pub mod book_maker;
mod bucket;
mod choice;
mod engine;
mod follow_up;
mod forced_lines;
mod geometry;
mod key;
mod lanes;
mod layout;
mod order;
mod parallel;
mod position;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

use super::interface::{Capabilities, Engine, EngineSpec};
use super::settings::{Data, Settings, data_file};
use crate::{Goal, Placement, Rules};
use book::Book;
use geometry::{Custom, Geometry, Standard};
use search::Search;

pub(super) const SPEC: EngineSpec = EngineSpec {
    capabilities: Capabilities {
        serves,
        is_perfect: engine::is_perfect,
        is_complete: true,
    },
    data: |rules| (*rules == Rules::CONNECT_FOUR).then_some(BOOK),
    build,
};

const BOOK: Data = data_file!("connect-four.book", |bytes| Book::read(bytes).is_some());

fn serves(rules: &Rules) -> bool {
    let is_line_game = match rules.goal() {
        Goal::Line => true,
        Goal::ExactLine
        | Goal::Points
        | Goal::Fifteen
        | Goal::Misere
        | Goal::ExactMisere
        | Goal::Renju
        | Goal::Ultimate => false,
    };
    let (width, height) = size(rules);
    is_line_game
        && rules.placement() == Placement::Gravity
        && rules.length() == 4
        && rules.players() == 2
        && Custom::<u128>::fits(width, height)
}

/// The search, built for the narrowest word that holds the board.
fn build(rules: &Rules, settings: &Settings) -> Option<Box<dyn Engine>> {
    let (width, height) = size(rules);
    Some(if *rules == Rules::CONNECT_FOUR {
        let mut search = search_on(Standard, settings);
        // Without a readable book the answers are the same, and the opening is slower.
        search.book = settings
            .bytes(BOOK)
            .and_then(Book::read)
            .unwrap_or_default();
        Box::new(search)
    } else if let Some(geometry) = Custom::<u64>::new(width, height) {
        Box::new(search_on(geometry, settings))
    } else {
        Box::new(search_on(Custom::<u128>::new(width, height)?, settings))
    })
}

fn search_on<R: Geometry>(geometry: R, settings: &Settings) -> Search<R> {
    Search {
        threads: settings.threads,
        ..Search::new(geometry, settings.table_bytes)
    }
}

fn size(rules: &Rules) -> (u32, u32) {
    (rules.grid().cols() as u32, rules.grid().rows() as u32)
}
