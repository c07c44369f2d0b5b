//! Hints, the values of moves, and verdicts on the moves of a game.
//!
//! Every answer is data, which the page puts into words. The engines say what a position is worth,
//! and [`Game`](crate::Game) says what a move does, so nothing here assumes that a line wins.
//! Only games under standard rules are reviewed.

mod analyst;
mod choice;
mod comparison;
mod effect;
mod hint;
mod judge;
mod line_game;
mod multiplayer;
mod points_game;
mod remark;
mod tactics;

pub use analyst::Analyst;
pub use choice::Choice;
pub use effect::Effect;
pub use hint::{Hint, Reason};
pub use remark::{Alternative, Consequence, EstimateDrop, Note, Remark, Verdict};
