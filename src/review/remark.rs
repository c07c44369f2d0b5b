//! What a review says about one move.

use super::{Choice, Danger, Effect, Slip};
use crate::engine::Value;
use crate::engine::internals::Shape;
use crate::{Cell, Mark};

/// A verdict on one move, with its evidence. Both values are for the player who made the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Remark {
    /// The move's place in the game, from 0.
    pub ply: usize,
    /// The move.
    pub cell: Cell,
    /// Who made it.
    pub mark: Mark,
    /// Who moves next.
    pub opponent: Mark,
    /// The mistake, if it was one.
    pub verdict: Verdict,
    /// How bad the mistake was.
    pub severity: Option<Severity>,
    /// How much the move mattered, beside the others of its game. It is 0 unless it was a mistake.
    pub weight: u32,
    /// Something worth knowing that is no mistake.
    pub note: Option<Note>,
    /// Whether the verdict rests on no estimate.
    pub proved: bool,
    /// The value of the position before the move. Only two-player games have values.
    pub before: Option<Value>,
    /// The value of the move, with plies counted from before it.
    pub after: Option<Value>,
    /// In a game of regions, what the mistake did that the best move did not.
    pub slip: Option<Slip>,
    /// What the mistake allowed, to draw on the position after it.
    pub danger: Option<Danger>,
    /// The play that punishes the mistake, from the position after it.
    pub line: Vec<Cell>,
    /// What the player had instead of the mistake.
    pub alternative: Option<Alternative>,
    /// Moves that were better, the best first. A mistake has at least one, and there may be more.
    pub better: Vec<Cell>,
    /// The best of them, and the play that follows it.
    pub better_line: Vec<Cell>,
    /// The win or the points that the mistake missed, to draw on the position before it.
    pub chance: Option<Danger>,
}

/// The marks ?!, ? and ??.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Severity {
    /// It cost little, or what it cost was hard to see.
    Inaccuracy,
    /// What it cost was a few moves away.
    Mistake,
    /// It missed a win or a threat within two moves, or cost several points.
    Blunder,
}

/// The kind of mistake that a move was, if it was one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// It is proved to lose, and another move held out much longer or did not lose.
    Lost { consequence: Consequence },
    /// It let a proved win go, which took `moves` of the player's own where that is known.
    MissedWin { moves: Option<u16> },
    /// It still wins, but another move won much sooner, in `moves`.
    SlowerWin { moves: Option<u16> },
    /// It lowered the final margin by `points`. A better move scored `missed` at once where this
    /// one scored less, and the reply scores `allowed`. Either may be 0.
    LostPoints {
        points: u16,
        missed: u16,
        allowed: u16,
    },
    /// The estimate fell sharply, which is no proof.
    Doubtful,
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
    /// `mark` can win at `cell`, as before the move.
    UnblockedWin { mark: Mark, cell: Cell },
    /// The opponent can win at `cell`, which the move made possible.
    OpenedWin { cell: Cell },
    /// In five in a row, the opponent's open three stands as before the move.
    UnblockedThree,
    /// The reply makes two threats or more.
    Fork,
    /// The reply makes a threat, and blocking it opens a win in the cell above.
    StackedThreats,
    /// After the reply, every move loses at once.
    NoSafeMove,
    /// The reply makes a threat that has a name in five in a row, and that no block can stop.
    Attack { shape: Shape },
    /// The opponent can force a win, in `moves` of their own where that is known.
    ForcedWin { moves: Option<u16> },
}

/// What the player had instead of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Alternative {
    /// The best move, and any that share its prospect.
    pub choice: Choice,
    /// Where they lead.
    pub prospect: Prospect,
    /// What each of them does at once, if that is the same.
    pub effect: Option<Effect>,
}

/// Where a move leads. All but `Unknown` are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Prospect {
    /// It wins at once.
    ImmediateWin,
    /// It forces a win, in `moves` of the player's own where that is known.
    ForcedWin { moves: Option<u16> },
    /// It holds the draw.
    Draw,
    /// It loses against the best play.
    Loss,
    /// It finishes `margin` points ahead with the best play.
    Margin { margin: i16 },
    /// There is only an estimate.
    Unknown,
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
    /// Every move lost the game at once.
    NoSafeMove,
    /// The opponent had more threats than one move could block.
    TooManyThreats,
    /// The only block was on a forbidden point.
    ForbiddenBlock,
    /// The move is proved to lose, and so is each other move that was tried.
    NoDefenceFound,
    /// The move turned a win or a draw into a loss that is hard to see, and it did not last.
    DistantLoss,
    /// The move let go of a win that is hard to see, and it did not last.
    DistantWin,
    /// The move cost one point in a way that is hard to see, and did not change the result.
    DistantPoint,
}
