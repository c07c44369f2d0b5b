//! Verdicts with three or four players. What a move is worth depends on who sides with whom, so
//! only a win or a block that was there at once is pointed out.

use super::tactics::{is_scored, winning_cells};
use super::{Alternative, Remark, Verdict};
use crate::{Cell, Game};

/// Judges the move to `cell` in `game`.
pub(super) fn judge(game: &Game, cell: Cell) -> Remark {
    let (mark, opponent) = (game.turn(), game.next_turn());
    let (wins, threats) = (winning_cells(game, mark), winning_cells(game, opponent));
    let (verdict, better, line) = match (&wins[..], &threats[..]) {
        _ if is_scored(game) => (Verdict::Fine, Vec::new(), Vec::new()),
        (&[win, ..], _) if !wins.contains(&cell) => {
            let alternative = Alternative::ImmediateWin { cell: win };
            (Verdict::MissedWin { alternative }, wins, Vec::new())
        }
        ([], &[threat]) if threat != cell => {
            (Verdict::MissedBlock { threat }, threats.clone(), threats)
        }
        _ => (Verdict::Fine, Vec::new(), Vec::new()),
    };
    Remark {
        cell,
        mark,
        opponent,
        proved: verdict != Verdict::Fine,
        verdict,
        note: None,
        before: None,
        after: None,
        better,
        line,
    }
}
