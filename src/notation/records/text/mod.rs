//! Text as people paste it: bare moves, our own records, lines from a book or a chat, and links.

mod entries;
mod line;
mod link;
mod title;

use super::error::{Cause, Fault, quote};
use super::renju::read_under;
use super::variant::Stated;
use super::{Document, Reading, RulesHint, is_blank, playok};
use crate::board::Placement;
use crate::notation::tree::{read_moves, split_record};
use crate::rules::Rules;
use entries::{Entries, Source, lines};
use line::{Word, words};
use title::{Named, named_game};

/// The games that are offered for bare moves, in order.
const SUGGESTIONS: [Rules; 3] = [Rules::TIC_TAC_TOE, Rules::CONNECT_FOUR, Rules::GOMOKU];

pub(super) fn games(text: &str, hint: RulesHint) -> impl Iterator<Item = Reading<'_>> {
    let gravity = hint
        .rules()
        .filter(|rules| rules.placement() == Placement::Gravity);
    let entries = Entries::new(text, gravity.map_or(0, |rules| rules.grid().cols()));
    // Rules alone are the record of a game with no moves.
    let empty_game = text.parse().ok().map(|rules| read_list(rules, &text[..0]));
    empty_game
        .into_iter()
        .chain(entries.map(move |(source, notices)| {
            let mut document = match source {
                Source::Link(link) => link.read(hint),
                Source::Record(record) => read_record(record, hint),
                Source::Moves(moves, Some(named)) => read_named(named, moves, hint),
                Source::Moves(moves, None) => read_bare(moves, hint),
            }?;
            document.notices.extend(notices);
            Ok(document)
        }))
}

/// The first line that names more than one cell.
pub(super) fn line_with_cells(text: &str) -> Option<&str> {
    let is_cell = |word: &&str| Word::of(word) == Word::Cell;
    lines(text).find(|line| words(line).filter(is_cell).count() > 1)
}

/// Reads a list of moves, with any variations, comments and result.
pub(super) fn read_list(rules: Rules, moves: &str) -> Reading<'_> {
    let (tree, result) = read_moves(rules, moves)?;
    Ok(Document {
        result,
        ..Document::new(tree)
    })
}

fn read_record(record: &str, hint: RulesHint) -> Reading<'_> {
    let (rules, moves) = split_record(without_link_fields(record));
    match rules.parse() {
        Ok(rules) => read_named(Named::Rules(rules), moves, hint),
        Err(error) => match named_game(rules) {
            Some(named @ Named::Variant(..)) => read_named(named, moves, hint),
            _ => Err(Fault::new(error, record)),
        },
    }
}

/// A record without what a link puts after it: the seats, `review`, `review=`, `swap2`, `at=` and `id=`.
fn without_link_fields(mut record: &str) -> &str {
    const SLASHES: [char; 2] = ['/', '／'];
    while let Some((before, field)) = record.rsplit_once(SLASHES) {
        let field = field.trim_matches(is_blank).to_ascii_lowercase();
        let is_field = match field.split_once('=') {
            Some(("id" | "at" | "review", value)) => {
                (value.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            }
            Some(("swap2", _)) => true,
            None if field == "swap2" => true,
            // Words are seats only if the moves have come before them.
            _ => {
                let is_words =
                    (field.bytes()).all(|byte| matches!(byte, b'a'..=b'z' | b',' | b' '));
                is_words && before.contains(SLASHES)
            }
        };
        if !is_field {
            break;
        }
        record = before;
    }
    record
}

fn read_named(named: Named, moves: &str, hint: RulesHint) -> Reading<'_> {
    match named {
        Named::Rules(rules) => read_under(rules, &|rules| read_list(rules, moves)),
        Named::Variant(variant, size) => Stated {
            size,
            variant,
            at: moves,
        }
        .read(hint, &|rules| read_list(rules, moves)),
    }
}

fn read_bare(moves: &str, hint: RulesHint) -> Reading<'_> {
    if let Some(Ok(document)) = playok::read_untagged(moves, hint) {
        return Ok(document);
    }
    let reading = match hint.rules() {
        Some(rules) => read_named(Named::Rules(rules), moves, hint),
        None => Err(Fault::new(Cause::NoRules(quote(moves)), moves)),
    };
    reading.map_err(|fault| {
        let mut others = SUGGESTIONS
            .into_iter()
            .filter(|&rules| Some(rules) != hint.rules());
        Fault {
            suggestion: others.find(|&rules| read_list(rules, moves).is_ok()),
            ..fault
        }
    })
}
