//! Our own text for a [`Tree`]: a record with variations in parentheses and comments in braces.

use super::read::{Line, ListReader};
use super::records::document::GameResult;
use super::records::error::{Cause, Fault, check_limit};
use super::records::flaw::{Flaw, Unit};
use super::records::{MAX_NESTING, MAX_TREE_BYTES, MAX_TREE_NODES, ReadError};
use super::{RecordError, move_name, readable, setup};
use crate::board::Cell;
use crate::game::Game;
use crate::rules::Refusal;
use crate::rules::Rules;
use crate::rules::scanner::{Scanner, normalize_char};
use crate::tree::{NodeId, Tree};

/// What is still to be written.
enum Step {
    Move(NodeId),
    /// The moves that can follow a position, and all that follows them.
    After(NodeId),
    Bracket(char),
}

impl Tree {
    /// The record in standard form. As in PGN, a variation follows the move that it replaces, and a
    /// comment follows its move: `gomoku/h8i9(j8k7{Too slow.})j7`.
    pub fn record(&self) -> String {
        let rules = self.game().rules();
        let setup = setup::write(rules, self.game().setup());
        let mut moves = String::new();
        let mut steps = vec![Step::After(NodeId::ROOT), Step::Move(NodeId::ROOT)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Bracket(bracket) => moves.push(bracket),
                Step::Move(id) => {
                    moves.extend(self[id].played.map(|played| move_name(rules, played.cell)));
                    write_comment(&mut moves, &self[id].comment);
                }
                Step::After(id) => {
                    let Some((&main, variations)) = self[id].children.split_first() else {
                        continue;
                    };
                    steps.push(Step::After(main));
                    for &first in variations.iter().rev() {
                        let (open, close) = (Step::Bracket('('), Step::Bracket(')'));
                        steps.extend([close, Step::After(first), Step::Move(first), open]);
                    }
                    steps.push(Step::Move(main));
                }
            }
        }
        let colon = if setup.is_empty() || moves.is_empty() {
            ""
        } else {
            ":"
        };
        format!("{rules}/{setup}{colon}{moves}")
    }

    /// Reads what [`Self::record`] writes. The current position is the root.
    pub fn from_record(record: &str) -> Result<Self, ReadError> {
        let read = || {
            check_limit(record.len(), MAX_TREE_BYTES, Unit::Bytes, record)?;
            let (rules, moves) = split_record(record);
            let rules = rules.parse().map_err(|error| Fault::new(error, record))?;
            Ok(read_moves(rules, moves)?.0)
        };
        read().map_err(|fault| ReadError::in_text(fault, record))
    }
}

impl Line for Tree {
    fn game(&self) -> &Game {
        self.game()
    }

    fn extend(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell).map(drop)
    }
}

/// The text of a record's rules, and that of its moves.
pub(super) fn split_record(record: &str) -> (&str, &str) {
    record
        .split_once(['/', '／'])
        .unwrap_or((record, &record[record.len()..]))
}

/// Reads any set-up, the moves with their variations and comments, and any result after them.
pub(super) fn read_moves(
    rules: Rules,
    text: &str,
) -> Result<(Tree, Option<GameResult>), Fault<'_>> {
    check_limit(text.len(), MAX_TREE_BYTES, Unit::Bytes, text)?;
    let mut scanner = Scanner(text);
    // Outside a variation, `)` may be part of a move number.
    let in_main_line = |next| !matches!(next, '(' | '{');
    let in_variation = |next| !matches!(next, '(' | '{' | ')');
    let first = scanner.take(in_main_line);
    let normal = readable(first).map_err(|error| Fault::new(error, first))?;
    let (game, moves) = setup::read(rules, &normal).map_err(|error| Fault::new(error, first))?;
    let mut reader = TreeReader {
        tree: Tree::new(&game),
        list: ListReader::default(),
        open: Vec::new(),
        result: None,
    };
    reader.play(first, moves)?;
    loop {
        let here = scanner.0;
        let bracket = scanner.take_one(|_| true);
        match bracket {
            Some('(') => reader.open_variation(here)?,
            Some(')') => reader.close_variation(),
            Some(_) => {
                let comment = read_comment(&mut scanner);
                let comment = comment.ok_or_else(|| Fault::syntax(Flaw::UnclosedComment, here))?;
                reader.tree.append_comment(&comment);
            }
            None => break,
        }
        let part = match reader.open.is_empty() {
            true => scanner.take(in_main_line),
            false => scanner.take(in_variation),
        };
        let normal = readable(part).map_err(|error| Fault::new(error, part))?;
        if bracket == Some('(') && !normal.contains('.') {
            // A variation may go without numbers in a list that has them.
            reader.list.numbering = Default::default();
        }
        reader.play(part, &normal)?;
    }
    if let Some(variation) = reader.open.last() {
        return Err(Fault::syntax(Flaw::UnclosedVariation, variation.text));
    }
    reader.tree.go_to(NodeId::ROOT);
    Ok((reader.tree, reader.result))
}

struct TreeReader<'a> {
    tree: Tree,
    list: ListReader,
    open: Vec<Variation<'a>>,
    result: Option<GameResult>,
}

/// A variation that is being read, and where to go on from when it ends.
struct Variation<'a> {
    text: &'a str,
    replaced: NodeId,
    list: ListReader,
}

impl<'a> TreeReader<'a> {
    fn open_variation(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        let (replaced, list) = (self.tree.current(), self.list);
        let parent = self.tree[replaced].parent;
        self.tree
            .go_to(parent.ok_or_else(|| Fault::syntax(Flaw::StrayVariation, text))?);
        self.list.numbering.count = list.numbering.count.saturating_sub(1);
        self.open.push(Variation {
            text,
            replaced,
            list,
        });
        check_limit(self.open.len(), MAX_NESTING, Unit::Nesting, text)
    }

    fn close_variation(&mut self) {
        if let Some(variation) = self.open.pop() {
            self.tree.go_to(variation.replaced);
            self.list = variation.list;
        }
    }

    /// Plays `normal`, which is the end of `part` after normalising.
    fn play(&mut self, part: &'a str, normal: &str) -> Result<(), Fault<'a>> {
        let (moves, result) = GameResult::split_off(normal);
        let has_moves = moves.contains(|next: char| next.is_ascii_alphanumeric());
        if self.open.is_empty() && self.result.is_some() && has_moves {
            return Err(Fault::syntax(Flaw::MovesAfterResult, part.trim_start()));
        }
        if self.open.is_empty() || !has_moves {
            self.result = self.result.or(result);
        }
        if let Err(mut error) = self.list.replay(&mut self.tree, moves) {
            if let RecordError::MissingMove { after, .. } = &mut error
                && after.is_empty()
                && let Some(&cell) = self.tree.game().moves().last()
            {
                *after = self.tree.game().move_name(cell);
            }
            let at = original_end(part, normal.len() - self.list.offset);
            return Err(Fault::new(Cause::Record(error), at));
        }
        check_limit(
            self.tree.current().index(),
            MAX_TREE_NODES,
            Unit::Moves,
            part,
        )
    }
}

/// The end of a text that takes `length` bytes when it is normalised.
fn original_end(text: &str, mut length: usize) -> &str {
    let start = text.char_indices().rfind(|&(_, next)| {
        length = length.saturating_sub(normalize_char(next).map_or(0, char::len_utf8));
        length == 0
    });
    start.map_or(text, |(start, _)| &text[start..])
}

fn write_comment(text: &mut String, comment: &str) {
    if comment.is_empty() {
        return;
    }
    text.push('{');
    for next in comment.chars() {
        if matches!(next, '}' | '\\') {
            text.push('\\');
        }
        text.push(next);
    }
    text.push('}');
}

/// Takes the rest of a comment, and its closing brace.
fn read_comment(scanner: &mut Scanner) -> Option<String> {
    let mut comment = String::new();
    loop {
        comment += scanner.take(|next| !matches!(next, '}' | '\\'));
        if scanner.take_one(|_| true)? == '}' {
            return Some(comment);
        }
        comment.push(
            scanner
                .take_one(|next| matches!(next, '}' | '\\'))
                .unwrap_or('\\'),
        );
    }
}
