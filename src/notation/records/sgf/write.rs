//! Writes a game as SGF.

use super::COLOURS;
use crate::board::{Cell, Grid};
use crate::game::Setup;
use crate::notation::records::flaw::Unit;
use crate::notation::records::variant::{Variant, size_of};
use crate::notation::records::{Document, GameResult, MAX_GAME_BYTES, MAX_NODES, WriteError};
use crate::tree::NodeId;

/// A line is broken between nodes once it is this long.
const LINE_BYTES: usize = 72;

/// What is still to be written.
enum Step {
    Node(NodeId),
    Bracket(&'static str),
}

/// Writes a game with its variations, comments, names and result. `RU` gives the rules: `Freestyle`,
/// `Standard` or `Renju` for five in a row, and otherwise our rules text.
///
/// # Errors
/// A game is refused only if it is over the reader's limits.
pub fn write_sgf(document: &Document) -> Result<String, WriteError> {
    let tree = &document.tree;
    if tree.nodes().count() - 1 > MAX_NODES {
        return Err(WriteError::Limit(MAX_NODES, Unit::Moves));
    }
    let grid = tree.game().rules().grid();
    let mut text = root(document);
    let mut line_start = 0;
    let mut steps = vec![Step::Bracket(")"), Step::Node(NodeId::ROOT)];
    while let Some(step) = steps.pop() {
        let node = match step {
            Step::Node(id) => &tree[id],
            Step::Bracket(bracket) => {
                text += bracket;
                continue;
            }
        };
        if let Some(played) = node.played {
            text += ";";
            let value = if played.cell == Cell::PASS {
                String::new()
            } else {
                point(grid, played.cell)
            };
            text += &format!("{}[{value}]", COLOURS[played.mark.index()]);
        }
        property(&mut text, "C", &node.comment);
        if !node.children.is_empty() && text.len() - line_start > LINE_BYTES {
            text += "\n";
            line_start = text.len();
        }
        match node.children[..] {
            [only] => steps.push(Step::Node(only)),
            ref children => steps.extend(
                children
                    .iter()
                    .rev()
                    .flat_map(|&child| [Step::Bracket(")"), Step::Node(child), Step::Bracket("(")]),
            ),
        }
    }
    if text.len() > MAX_GAME_BYTES {
        return Err(WriteError::Limit(MAX_GAME_BYTES, Unit::Bytes));
    }
    Ok(text + "\n")
}

/// The start of the game, and the root's properties other than its comment.
fn root(document: &Document) -> String {
    let (rules, setup) = (*document.tree.game().rules(), document.tree.game().setup());
    let mut text = String::from("(;FF[4]GM[4]CA[UTF-8]");
    let size = match size_of(rules) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    property(&mut text, "SZ", &size);
    let name = Variant::of(rules).map_or(rules.to_string(), |variant| variant.name().into());
    property(&mut text, "RU", &name);
    for (mark, name) in rules.marks().iter().zip(&document.names) {
        property(&mut text, &format!("P{}", COLOURS[mark.index()]), name);
    }
    match document.result {
        Some(GameResult::Win(mark)) => text += &format!("RE[{}+]", COLOURS[mark.index()]),
        Some(GameResult::Draw) => text += "RE[0]",
        None => {}
    }
    for &mark in rules.marks() {
        let mut name = format!("A{}", COLOURS[mark.index()]);
        for &(cell, _) in setup.pieces.iter().filter(|piece| piece.1 == mark) {
            property(
                &mut text,
                &std::mem::take(&mut name),
                &point(rules.grid(), cell),
            );
        }
    }
    if *setup != Setup::default() {
        property(&mut text, "PL", COLOURS[setup.turn.index()]);
    }
    text
}

/// Adds a property, unless its value is empty.
fn property(text: &mut String, name: &str, value: &str) {
    if value.is_empty() {
        return;
    }
    *text += name;
    text.push('[');
    for next in value.chars() {
        if matches!(next, ']' | '\\') {
            text.push('\\');
        }
        text.push(next);
    }
    text.push(']');
}

fn point(grid: Grid, cell: Cell) -> String {
    let (col, row) = grid.locate(cell);
    [col, row]
        .into_iter()
        .map(|index| char::from(b'a' + index as u8))
        .collect()
}
