//! The XML database of the Renju International Federation: tables of rules and players, and then
//! a `<game>` for each game, with its `<move>` and `<info>`.

use std::collections::HashMap;
use std::iter;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::error::{Fault, check_limit};
use super::flaw::{Flaw, Unit};
use super::variant::{Stated, Variant};
use super::{GameResult, MAX_GAME_BYTES, Reading, RulesHint, text};
use crate::board::Mark;

/// Each game is parsed on its own, so that bad XML in one can't stop the others.
pub(super) fn games(text: &str, hint: RulesHint) -> impl Iterator<Item = Reading<'_>> {
    let mut starts = game_starts(text).peekable();
    let tables = Tables::read(&text[..starts.peek().copied().unwrap_or(0)]);
    iter::from_fn(move || {
        let start = starts.next()?;
        let xml = &text[start..starts.peek().copied().unwrap_or(text.len())];
        Some(read_game(xml, &tables, hint))
    })
}

/// Where each `<game>` starts, other than in a comment.
fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let last_close = text.rfind("-->").unwrap_or(0);
    let mut comment_end = 0;
    text.match_indices('<').filter_map(move |(at, _)| {
        let rest = &text[at..];
        if at >= comment_end && at < last_close && rest.starts_with("<!--") {
            comment_end = at + rest.find("-->")?;
        }
        let after = rest.strip_prefix("<game")?;
        (at >= comment_end && after.starts_with([' ', '\t', '\r', '\n', '>'])).then_some(at)
    })
}

/// The names of the players and of the rules, by id.
#[derive(Default)]
struct Tables {
    players: HashMap<String, String>,
    rules: HashMap<String, String>,
}

impl Tables {
    fn read(xml: &str) -> Self {
        let (mut tables, mut reader) = (Self::default(), reader(xml));
        loop {
            let element = match reader.read_event() {
                Ok(Event::Start(element) | Event::Empty(element)) => element,
                Ok(Event::Eof) | Err(_) => return tables,
                Ok(_) => continue,
            };
            let table = match element.name().0 {
                "player" => &mut tables.players,
                "rule" => &mut tables.rules,
                _ => continue,
            };
            let name = [attribute(&element, "name"), attribute(&element, "surname")].join(" ");
            // Every game copies its players' names.
            let name = name.trim().chars().take(MAX_NAME_CHARS).collect();
            table.insert(attribute(&element, "id"), name);
        }
    }
}

const MAX_NAME_CHARS: usize = 200;

fn reader(xml: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(xml);
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
    config.check_end_names = false;
    reader
}

/// An attribute's value, which is empty if it is missing.
fn attribute(element: &BytesStart, name: &str) -> String {
    let mut attributes = element.attributes();
    let mut readable = attributes.with_checks(false).map_while(Result::ok);
    let found = readable.find(|attribute| attribute.key.0 == name);
    found.map_or(String::new(), |attribute| plain(&attribute.value))
}

/// Text with its entities replaced. Text that holds one that XML doesn't define stays as it is.
fn plain(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), String::from)
}

fn read_game<'a>(xml: &'a str, tables: &Tables, hint: RulesHint) -> Reading<'a> {
    check_limit(xml.len(), MAX_GAME_BYTES, Unit::Bytes, xml)?;
    let mut reader = reader(xml);
    let game = match reader.read_event() {
        Ok(Event::Start(game)) if game.attributes().with_checks(false).all(|it| it.is_ok()) => game,
        _ => return Err(Fault::syntax(Flaw::BadGameTag, xml)),
    };
    let (mut moves, mut info, mut content) = (None, "", 0);
    loop {
        let at = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(start)) if matches!(start.name().0, "move" | "info") => {
                content = reader.buffer_position() as usize;
            }
            Ok(Event::Empty(empty)) if empty.name().0 == "move" => moves = Some(&xml[at..at]),
            Ok(Event::End(end)) => match end.name().0 {
                "move" => moves = Some(&xml[content..at]),
                "info" => info = &xml[content..at],
                "game" => break,
                _ => {}
            },
            Ok(Event::Eof) => return Err(Fault::syntax(Flaw::UnclosedGame, xml)),
            Err(_) => return Err(Fault::syntax(Flaw::BadXml, &xml[at..])),
            Ok(_) => {}
        }
    }
    let moves = moves.ok_or_else(|| Fault::syntax(Flaw::NoMoveTag, xml))?;
    let rule = tables.rules.get(&attribute(&game, "rule"));
    let stated = Stated {
        size: Some((15, 15)),
        variant: match rule.is_some_and(|name| name.starts_with("Gomoku")) {
            true => Variant::UsuallyStandard,
            false => Variant::Renju,
        },
        at: xml,
    };
    let mut document = stated.read(hint, &|rules| text::read_list(rules, unwrapped(moves).0))?;
    for (name, colour) in document.names.iter_mut().zip(["black", "white"]) {
        *name = tables
            .players
            .get(&attribute(&game, colour))
            .cloned()
            .unwrap_or_default();
    }
    document.result = match attribute(&game, "bresult").trim() {
        "1" | "1.0" => Some(GameResult::Win(Mark::X)),
        "0" | "0.0" => Some(GameResult::Win(Mark::O)),
        "0.5" => Some(GameResult::Draw),
        _ => None,
    };
    let info = match unwrapped(info) {
        (text, true) => text.into(),
        (text, false) => plain(text),
    };
    document.tree.append_comment(&info);
    Ok(document)
}

/// An element's content without any CDATA section round it, and whether there was one.
fn unwrapped(content: &str) -> (&str, bool) {
    let content = content.trim();
    let inner = content
        .strip_prefix("<![CDATA[")
        .and_then(|rest| rest.strip_suffix("]]>"));
    (inner.unwrap_or(content), inner.is_some())
}
