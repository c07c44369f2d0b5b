//! What a review says about one move.

use super::Choice;
use crate::engine::Value;
use crate::engine::internals::Shape;
use crate::{Cell, Mark};

/// A verdict on one move, with its evidence. Both values are for the player who made the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify)
)]
#[non_exhaustive]
pub struct Remark {
    /// The move.
    pub cell: Cell,
    /// Who made it.
    pub mark: Mark,
    /// Who moves next.
    pub opponent: Mark,
    /// The mistake, if it was one.
    pub verdict: Verdict,
    /// Something worth knowing that is no mistake.
    pub note: Option<Note>,
    /// Whether the verdict is certain.
    pub proved: bool,
    /// The value of the position before the move. Only two-player games have values.
    pub before: Option<Value>,
    /// The value of the move, with plies counted from before it.
    pub after: Option<Value>,
    /// The moves that should have been played, the best first.
    pub better: Vec<Cell>,
    /// The play that punishes the mistake, starting with the reply.
    pub line: Vec<Cell>,
}

/// The kind of mistake that a move was, if it was one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Verdict {
    /// Nothing was found against it.
    Fine,
    /// It is proved to lose, in a game that could be held or, without a proof, seemed so. It is
    /// `decisive` if the player did go on to lose.
    Lost {
        decisive: bool,
        alternative: Alternative,
        consequence: Option<Consequence>,
    },
    /// It let a win go.
    MissedWin { alternative: Alternative },
    /// With three or four players, it left the next player one winning cell, `threat`.
    MissedBlock { threat: Cell },
    /// It is proved to have lowered the final margin by `points`.
    LostPoints {
        points: i16,
        alternative: Alternative,
    },
    /// The estimate fell sharply, which is no proof.
    Doubtful {
        drop: EstimateDrop,
        alternative: Alternative,
    },
}

/// What the player had instead of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Alternative {
    /// `cell` would have won at once.
    ImmediateWin { cell: Cell },
    /// Each move of `choice` forced a win, in `moves` of the player's own where that is known.
    ForcedWin { choice: Choice, moves: Option<u16> },
    /// Each move of `choice` held the draw.
    Draw { choice: Choice },
    /// `cell` would have finished `margin` points ahead, with the best play.
    Margin { cell: Cell, margin: i16 },
    /// `cell` has a higher estimate.
    LooksBetter { cell: Cell, shape: Option<Shape> },
    /// The search found nothing better, so the mistake may have come earlier.
    NoneFound,
}

/// How a losing move loses. It is always proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Consequence {
    /// The move itself ended the game.
    ImmediateLoss,
    /// The opponent could win at `cell`, as before the move.
    UnblockedWin { cell: Cell },
    /// The opponent could win at `cell`, which the move made possible.
    OpenedWin { cell: Cell },
    /// The opponent could make two threats at `cell`.
    Fork { cell: Cell },
    /// The opponent could play `cell`, after which every move would lose at once.
    NoSafeMove { cell: Cell },
    /// The opponent had a forced win that starts at `cell`, in `moves` of their own.
    Attack {
        cell: Cell,
        shape: Shape,
        moves: Option<u16>,
    },
    /// The opponent had a forced win, in `moves` of their own.
    ForcedWin { moves: Option<u16> },
    /// The final margin fell by `points`, to below level.
    Cost { points: i16 },
}

/// How an estimate fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum EstimateDrop {
    /// The chances in a line game fell.
    Chances,
    /// The margin fell by about `points`.
    Points { points: i32 },
    /// The margin fell below level, and the player went on to lose.
    Behind,
}

/// Something that a review points out without blaming the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Note {
    /// The player's first move was made in a lost position.
    LostFromStart,
    /// The player's first move was made with a margin below level, and they went on to lose.
    BehindFromStart,
    /// Every move lost the game at once.
    NoSafeMove,
    /// The move kept the win, but `cell` won at once.
    FasterWin { cell: Cell },
}
