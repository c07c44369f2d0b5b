//! Hints, the values of moves, threats, and verdicts on the moves of a game.
//!
//! Every answer is data, which the page puts into words. The engines say what a position is worth,
//! and [`Game`](crate::Game) says what a move does, so nothing here assumes that a line wins.
//! Only games under standard rules are reviewed.

// What is on the board, with no search.
mod choice;
mod danger;
mod effect;
pub(crate) mod regions;
pub(crate) mod tactics;
mod threats;

// What a move is worth.
mod analyst;
mod comparison;
mod multiplayer;
mod reviewer;
mod worth;

// Whether it is a mistake, and what to say of it.
mod explanation;
mod fault;
mod findings;
mod line_game;
mod points_game;
mod remark;

// The questions.
mod attempt;
mod game_review;
mod hint;

pub use analyst::Analyst;
pub use attempt::Attempt;
pub use choice::Choice;
pub use danger::Danger;
pub use effect::Effect;
pub use findings::Finding;
pub use hint::{Hint, Reason};
pub use regions::Slip;
pub use remark::{Alternative, Consequence, Note, Prospect, Remark, Severity, Verdict};
pub use threats::{Threat, ThreatKind, threats};
