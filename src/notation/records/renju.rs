//! Records of Renju, which may hold a forbidden move that our rules refuse.

use super::{Document, GameResult, Notice, Reading};
use crate::board::Mark;
use crate::rules::Rules;
use crate::tree::{NodeId, Tree};

const FIVE: usize = 5;

/// Replays a game under its rules. A game of Renju that ends on a foul stops before it, and one that
/// goes on after a foul is read as the nearest game that has none.
pub(super) fn read_under<'a>(rules: Rules, replay: &dyn Fn(Rules) -> Reading<'a>) -> Reading<'a> {
    replay(rules).or_else(|fault| {
        if rules != Rules::RENJU {
            return Err(fault);
        }
        let mut document = read_as_nearest(Rules::GOMOKU, replay).map_err(|_| fault)?;
        let notice = match without_last_foul(&document.tree) {
            Some((tree, notice)) => {
                (document.tree, document.result) = (tree, Some(GameResult::Win(Mark::O)));
                notice
            }
            None => Notice::BrokenRenju(*document.tree.game().rules()),
        };
        document.notices.insert(0, notice);
        Ok(document)
    })
}

/// Replays a game of Renju with no forbidden points, as `freestyle` or as exactly five. An overline
/// wins for White, as in freestyle, and doesn't win for Black.
pub(super) fn read_as_nearest<'a>(
    freestyle: Rules,
    replay: &dyn Fn(Rules) -> Reading<'a>,
) -> Reading<'a> {
    let is_won_by_black_overline = |document: &Document| {
        let end = document.tree.main_line();
        end.winner() == Some(Mark::X) && end.winning_runs().iter().all(|run| run.cells.len() > FIVE)
    };
    match replay(freestyle) {
        Ok(document) if !is_won_by_black_overline(&document) => Ok(document),
        first => replay(freestyle.exact()).or(first),
    }
}

/// The tree under Renju's rules, if its one foul is the last move of the main line.
fn without_last_foul(tree: &Tree) -> Option<(Tree, Notice)> {
    let (mut tree, last) = (tree.clone(), tree.end_of_line(NodeId::ROOT));
    let (cell, comment) = (tree[last].played?.cell, tree[last].comment.clone());
    tree.go_to(last);
    tree.delete();
    tree.append_comment(&comment);
    let record = tree.record();
    let tree =
        Tree::from_record(&format!("{}/{}", Rules::RENJU, record.split_once('/')?.1)).ok()?;
    let end = tree.main_line();
    let notice = Notice::Foul(end.move_name(cell), end.foul(cell)?.kind);
    Some((tree, notice))
}
