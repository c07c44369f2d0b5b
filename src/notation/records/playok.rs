//! PlayOK's records: PGN tags, and then a numbered list in which the two seats take turns. A turn
//! may hold a choice of colour, a fifth move on offer or `--` in place of a move.

use std::iter;

use super::error::{Fault, check_limit};
use super::flaw::{Flaw, Unit};
use super::variant::{Stated, Variant};
use super::{Document, GameResult, MAX_GAME_BYTES, Notice, Reading, RulesHint};
use super::{is_blank, offset_in, take_line};
use crate::board::Mark;
use crate::game::Game;
use crate::notation::numbering::Numbering;
use crate::rules::Rules;
use crate::rules::scanner::{MAX_BYTES, Scanner, normalize};
use crate::tree::Tree;

/// PlayOK numbers its games of five in a row in this range, in `GameType`.
const GAME_TYPES: std::ops::Range<usize> = 60..70;
const QUOTES: [char; 3] = ['"', '“', '”'];
/// The moves of a Renju game that come before the fifth moves on offer.
const BEFORE_OFFERS: usize = 4;
const MOST_OFFERS: usize = 10;

/// Whether a tag starts here: `[Name "`.
pub(super) fn starts_tag(bytes: &[u8]) -> bool {
    let Some(rest) = bytes.strip_prefix(b"[") else {
        return false;
    };
    let name = rest
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    let value = rest[name..].trim_ascii_start();
    name > 0 && (value.starts_with(b"\"") || value.starts_with("“".as_bytes()))
}

pub(super) fn games(mut rest: &str, hint: RulesHint) -> impl Iterator<Item = Reading<'_>> {
    iter::from_fn(move || {
        let start = rest.trim_start_matches(is_blank);
        let tags = Tags::take(&mut rest);
        let (moves, mut ahead) = (rest.trim_start_matches(is_blank), rest);
        rest = moves;
        while take_line(&mut ahead).is_some_and(|line| !starts_tag(line.as_bytes())) {
            rest = ahead;
        }
        let moves = &moves[..offset_in(moves, rest)];
        (!start.is_empty()).then(|| read_game(&tags, start, moves, hint))
    })
}

/// Reads a list that was copied without its tags, if it has PlayOK's choice of colour in it.
pub(super) fn read_untagged(moves: &str, hint: RulesHint) -> Option<Reading<'_>> {
    let is_candidate = moves.len() <= MAX_BYTES && moves.starts_with("1.");
    // The choice comes after the first three stones.
    let has_choice = || {
        words(moves)
            .iter()
            .skip(5)
            .any(|word| word.choice().is_some())
    };
    (is_candidate && has_choice()).then(|| read_game(&Tags::default(), moves, moves, hint))
}

/// The tags that are kept, as they were written.
#[derive(Default)]
struct Tags<'a> {
    names: [&'a str; 2],
    result: &'a str,
    game_type: Option<&'a str>,
    is_renju: bool,
    unclosed: Option<&'a str>,
}

impl<'a> Tags<'a> {
    fn take(rest: &mut &'a str) -> Self {
        let (mut tags, mut has_event) = (Self::default(), false);
        loop {
            *rest = rest.trim_start_matches(is_blank);
            let tag = *rest;
            if !starts_tag(tag.as_bytes()) {
                return tags;
            }
            let (name, value) = tag[1..].split_once(QUOTES).unwrap_or_default();
            let name = name.trim().to_ascii_lowercase();
            // The game before this one has no moves.
            if name == "event" && std::mem::replace(&mut has_event, true) {
                return tags;
            }
            let is_end =
                |&(at, end): &(usize, &str)| end != "]" || value[..at].trim_end().ends_with(QUOTES);
            let end = value.match_indices([']', '\n', '\r']).find(is_end);
            let (value, after) = value.split_at(end.map_or(value.len(), |(at, _)| at));
            *rest = after.strip_prefix(']').unwrap_or_else(|| {
                tags.unclosed = tags.unclosed.or(Some(tag));
                after
            });
            let value = value.trim_end().strip_suffix(QUOTES).unwrap_or(value);
            match name.as_str() {
                "black" => tags.names[0] = value,
                "white" => tags.names[1] = value,
                "result" => tags.result = value,
                "gametype" => tags.game_type = Some(value),
                "variant" | "game" | "rules" => {
                    tags.is_renju |= Variant::named(value) == Variant::Renju
                }
                _ => {}
            }
        }
    }

    fn size(&self) -> Result<Option<(usize, usize)>, Fault<'a>> {
        let Some(game_type) = self.game_type else {
            return Ok(None);
        };
        let mut fields = game_type.split(',').map(|field| field.trim().parse().ok());
        match fields.next().flatten() {
            Some(kind) if GAME_TYPES.contains(&kind) => {
                Ok(fields.next().flatten().map(|side| (side, side)))
            }
            _ => Err(Fault::syntax(Flaw::OtherGameType, game_type)),
        }
    }
}

/// A word of the list.
struct Word<'a> {
    at: &'a str,
    normal: String,
    /// The seat whose turn it fills. A move number fills none.
    seat: Option<usize>,
}

impl Word<'_> {
    fn choice(&self) -> Option<Mark> {
        match self.normal.as_str() {
            "black" => Some(Mark::X),
            "white" => Some(Mark::O),
            _ => None,
        }
    }

    fn is_wait(&self) -> bool {
        self.normal.bytes().all(|byte| byte == b'-')
    }

    fn is_stone(&self) -> bool {
        self.seat.is_some() && self.choice().is_none() && !self.is_wait()
    }
}

fn words(moves: &str) -> Vec<Word<'_>> {
    let mut turns = 0;
    let words = moves
        .split(is_blank)
        .flat_map(|word| word.split_inclusive('.'));
    let words = words.map(|at| {
        let normal = normalize(at);
        let is_number = normal
            .trim_end_matches('.')
            .bytes()
            .all(|byte| byte.is_ascii_digit());
        let seat = (!is_number).then_some(turns % 2);
        turns += usize::from(!is_number);
        Word { at, normal, seat }
    });
    words.collect()
}

fn read_game<'a>(tags: &Tags<'a>, start: &'a str, moves: &'a str, hint: RulesHint) -> Reading<'a> {
    check_limit(
        offset_in(start, moves) + moves.len(),
        MAX_GAME_BYTES,
        Unit::Bytes,
        start,
    )?;
    if let Some(tag) = tags.unclosed {
        return Err(Fault::syntax(Flaw::UnclosedTag, tag));
    }
    // PlayOK writes no comments or variations, so a list that has them is read as one of ours.
    let is_annotated = moves.contains(['{', '(']);
    let mut words = Vec::new();
    if !is_annotated {
        check_limit(moves.len(), MAX_BYTES, Unit::Bytes, moves)?;
        words = self::words(moves);
    }
    let turns = || words.iter().filter(|word| word.seat.is_some());
    let has_choices = turns().any(|word| !word.is_stone());
    // In Renju the first seat places the first three stones while the second waits.
    let is_renju = tags.is_renju || turns().nth(1).is_some_and(Word::is_wait);
    let stated = Stated {
        size: tags.size()?,
        variant: if is_renju {
            Variant::Renju
        } else {
            Variant::UsuallyStandard
        },
        at: tags.game_type.unwrap_or(start),
    };
    let mut document = stated.read(hint, &|rules| match has_choices {
        true => replay(rules, &words, is_renju),
        false => super::text::read_list(rules, moves),
    })?;
    let tagged = GameResult::split_off(&normalize(tags.result)).1;
    if tagged.is_some() && document.result.is_some_and(|listed| Some(listed) != tagged) {
        return Err(Fault::syntax(Flaw::OtherResult, tags.result));
    }
    document.result = document.result.or(tagged);
    for (name, tag) in document.names.iter_mut().zip(tags.names) {
        if tag != "?" {
            *name = tag.replace("\\\"", "\"").replace("\\\\", "\\");
        }
    }
    // The tags and the result name the seats, and a choice may have given Black to the second seat.
    let chosen = turns()
        .rev()
        .find_map(|word| Some(word.choice()?.index() != word.seat?));
    if chosen == Some(true) {
        document.names.swap(0, 1);
        if let Some(GameResult::Win(winner)) = &mut document.result {
            *winner = Mark::ALL[1 - winner.index()];
        }
    }
    Ok(document)
}

/// Plays the stones of a list that has other things in its turns too.
fn replay<'a>(rules: Rules, words: &[Word<'a>], is_renju: bool) -> Reading<'a> {
    let mut document = Document::new(Tree::new(&Game::new(rules)));
    let mut words = words;
    if let Some((last, before)) = words.split_last()
        && let ("", result) = GameResult::split_off(&last.normal)
    {
        (words, document.result) = (before, result);
    }
    let offers = if is_renju { count_offers(words) } else { 0 };
    let tree = &mut document.tree;
    let (mut numbering, mut stones, mut previous) = (Numbering::default(), 0, "");
    for word in words {
        let fault = |error| Fault::new(error, word.at);
        if word.seat.is_none() {
            if let Some(number) = Scanner(&word.normal).number() {
                let advanced = numbering.advance(tree.game(), (number, false), word.at, previous);
                advanced.map_err(fault)?;
            }
            continue;
        }
        numbering.check_room(word.at).map_err(fault)?;
        stones += usize::from(word.is_stone());
        let is_offer = stones > BEFORE_OFFERS && stones <= BEFORE_OFFERS + offers;
        if word.is_stone() && !is_offer {
            let cell = tree.game().read_move(word.at);
            let played = cell.and_then(|cell| Ok(tree.play(cell)?));
            played.map_err(|cause| fault(numbering.refuse(tree.game(), word.at, cause)))?;
        }
        (numbering.count, previous) = (numbering.count + 1, word.at);
    }

    document.notices.push(Notice::SkippedOpeningChoices);
    Ok(document)
}

/// The offers run from the fifth stone until one of them is named again, as the move.
fn count_offers(words: &[Word]) -> usize {
    let stones = words
        .iter()
        .filter(|word| word.is_stone())
        .skip(BEFORE_OFFERS);
    let stones: Vec<_> = stones
        .take(MOST_OFFERS + 1)
        .map(|word| &word.normal)
        .collect();
    let chosen = (1..stones.len()).find(|&count| stones[..count].contains(&stones[count]));
    // The game may have ended before White chose from the usual two.
    chosen.unwrap_or(if stones.len() <= 2 { stones.len() } else { 0 })
}
