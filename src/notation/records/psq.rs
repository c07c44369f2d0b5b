//! Piskvork's and Gomocup's `.psq`: a header, a line `x,y,ms` for each move, two names, an error
//! code, and from Gomocup a line with the result and the tournament.

use std::iter;

use super::error::{Cause, Fault, check_limit, quote};
use super::flaw::{Flaw, NotInPsq, Unit};
use super::variant::{Stated, Variant, size_of};
use super::{Document, GameResult, MAX_GAME_BYTES, Notice, Reading, RulesHint, WriteError};
use super::{offset_in, take_line};
use crate::board::{Cell, Mark};
use crate::game::{Game, Setup};
use crate::notation::read::play_point;
use crate::rules::Rules;
use crate::rules::scanner::{Scanner, normalize};
use crate::tree::Tree;

const HEADER: &str = "Piskvorky";
/// What Piskvork writes for a person, in place of an engine's name.
const UNNAMED: [&str; 2] = ["homo-1", "homo-2"];

pub(super) fn starts_game(bytes: &[u8]) -> bool {
    bytes
        .split_at_checked(HEADER.len())
        .is_some_and(|(word, rest)| {
            word.eq_ignore_ascii_case(HEADER.as_bytes())
                && rest
                    .trim_ascii_start()
                    .first()
                    .is_some_and(u8::is_ascii_digit)
        })
}

/// The games of one file, or of several that were joined.
pub(super) fn games(mut rest: &str, hint: RulesHint) -> impl Iterator<Item = Reading<'_>> {
    iter::from_fn(move || {
        let header = take_line(&mut rest)?;
        let (body, mut ahead) = (rest, rest);
        while take_line(&mut ahead).is_some_and(|line| !starts_game(line.as_bytes())) {
            rest = ahead;
        }
        Some(read_game(header, &body[..offset_in(body, rest)], hint))
    })
}

fn read_game<'a>(header: &'a str, mut body: &'a str, hint: RulesHint) -> Reading<'a> {
    check_limit(body.len(), MAX_GAME_BYTES, Unit::Bytes, header)?;
    let normal = normalize(header);
    let fields = normal.split(|next: char| !next.is_ascii_digit());
    let fields: Vec<usize> = fields.filter_map(|field| Scanner(field).number()).collect();
    let &[cols, rows, ..] = &fields[..] else {
        return Err(Fault::syntax(Flaw::NoBoard, header));
    };
    let mut moves = Vec::new();
    let mut ahead = body;
    while let Some(line) = take_line(&mut ahead)
        && let Some(played) = MoveLine::read(line)
    {
        moves.push(played);
        body = ahead;
    }
    let trailer = Trailer::read(body, moves.len())?;
    let stated = Stated {
        size: Some((cols, rows)),
        variant: trailer.variant,
        at: header,
    };
    let mut document = stated.read(hint, &|rules| replay(rules, &moves))?;
    for (name, written) in document.names.iter_mut().zip(trailer.names) {
        if !UNNAMED.contains(&written) {
            *name = written.into();
        }
    }
    // The header ends with the two players' levels, 0 for a person, and with who started.
    let has_opening = fields.get(2..4) != Some(&[0, 0]);
    let mut first_named = fields.get(4).map_or(0, |starter| starter % 2);
    match trailer.result {
        Some(0) => {
            document.result = Some(GameResult::Draw);
            let opening = moves.iter().position(|played| played.is_timed);
            first_named = opening.filter(|_| has_opening).unwrap_or(first_named) % 2;
        }
        Some(code @ (1 | 2)) => {
            let named = usize::from(code == 2);
            let winner = match has_opening {
                true => engine_that_won(&document.tree.main_line()),
                false => Mark::ALL[named ^ first_named],
            };
            document.result = Some(GameResult::Win(winner));
            first_named = named ^ (winner.index() % 2);
        }
        _ => {}
    }
    if first_named == 1 {
        document.names.swap(0, 1);
    }
    document
        .notices
        .extend(trailer.skipped.and_then(Notice::skipped));
    Ok(document)
}

/// A line `x,y` or `x,y,ms`.
struct MoveLine<'a> {
    text: &'a str,
    x: usize,
    y: usize,
    /// The moves of a prescribed opening take no time.
    is_timed: bool,
}

impl<'a> MoveLine<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let normal = normalize(text);
        let mut fields = normal
            .split([',', ';', ' '])
            .filter(|field| !field.is_empty());
        let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let time = fields.next().map_or(Ok(0.0), str::parse::<f64>).ok()?;
        let is_timed = time != 0.0;
        (fields.next().is_none()).then_some(Self {
            text,
            x,
            y,
            is_timed,
        })
    }
}

fn replay<'a>(rules: Rules, moves: &[MoveLine<'a>]) -> Reading<'a> {
    let mut tree = Tree::new(&Game::new(rules));
    for (index, &MoveLine { text, x, y, .. }) in moves.iter().enumerate() {
        let played = play_point(&mut tree, x.wrapping_sub(1), y.wrapping_sub(1));
        played.map_err(|cause| Fault::new(cause.at(index + 1, text), text))?;
    }
    Ok(Document::new(tree))
}

/// Gomocup's result is 1 or 2 for the first or second name, and the first is that of the engine that
/// moved first after the opening, with either colour. So the winner's colour is found from the moves:
/// a game that is not won on the board is lost by the side to move, on time or by a crash or a
/// forbidden move.
fn engine_that_won(end: &Game) -> Mark {
    end.winner().unwrap_or(end.next_turn())
}

/// The lines after the moves, all of which may be missing.
struct Trailer<'a> {
    names: Vec<&'a str>,
    result: Option<isize>,
    variant: Variant,
    skipped: Option<&'a str>,
}

impl<'a> Trailer<'a> {
    fn read(mut text: &'a str, moves: usize) -> Result<Self, Fault<'a>> {
        let mut trailer = Self {
            names: Vec::new(),
            result: None,
            variant: Variant::Unstated,
            skipped: None,
        };
        let (mut first, mut has_code) = (None, false);
        while let Some(line) = take_line(&mut text) {
            let first = *first.get_or_insert(line);
            let normal = normalize(line);
            let (number, rest) = normal.split_once([',', ';']).unwrap_or((&normal, ""));
            let rest = rest.trim_matches([',', ';', ' ']);
            let is_move = MoveLine::read(line).is_some();
            let is_tournament = !rest.is_empty() && !rest.contains(',') && !is_move;
            match number.trim().parse::<isize>() {
                Ok(code @ ..=2) if is_tournament => {
                    (trailer.result, trailer.variant) = (Some(code), Variant::named(rest));
                    has_code = true;
                }
                Ok(_) if rest.is_empty() && !has_code => has_code = true,
                Err(_) if !has_code && trailer.names.len() < 2 && !is_damaged_move(&normal) => {
                    trailer.names.push(line);
                }
                // A damaged move must not pass for the end of the moves.
                _ if !has_code && trailer.names.len() < 2 || is_move => {
                    let cause = Flaw::NotPsqMove;
                    return Err(Fault::new(
                        Cause::Move(moves + 1, quote(first), cause),
                        first,
                    ));
                }
                _ => trailer.skipped = trailer.skipped.or(Some(line)),
            }
        }
        Ok(trailer)
    }
}

fn is_damaged_move(line: &str) -> bool {
    line.contains(',')
        && line
            .split(',')
            .any(|field| field.trim().parse::<usize>().is_ok())
}

/// Writes a game of five in a row as Gomocup does. The last line gives the result, or `-1` for none,
/// and `Freestyle`, `Standard` or `Renju`.
///
/// # Errors
/// Whatever the format can't hold is refused, so that the file reads back unchanged.
pub fn write_psq(document: &Document) -> Result<String, WriteError> {
    let (tree, end) = (&document.tree, document.tree.main_line());
    let refuse = |is_so, what| {
        if is_so {
            Err(WriteError::NotInPsq(what))
        } else {
            Ok(())
        }
    };
    let variant = Variant::of(*end.rules()).ok_or(WriteError::NotInPsq(NotInPsq::OtherGames))?;
    refuse(end.moves().contains(&Cell::PASS), NotInPsq::Pass)?;
    refuse(*end.setup() != Setup::default(), NotInPsq::Setup)?;
    refuse(
        tree.nodes().any(|(_, node)| node.children.len() > 1),
        NotInPsq::Variations,
    )?;
    refuse(
        tree.nodes().any(|(_, node)| !node.comment.is_empty()),
        NotInPsq::Comments,
    )?;

    let (cols, rows) = size_of(*end.rules());
    let mut text = format!("{HEADER} {cols}x{rows}, 0:0, 0\r\n");
    for &cell in end.moves() {
        let (col, row) = end.rules().grid().locate(cell);
        text += &format!("{},{},0\r\n", col + 1, row + 1);
    }
    let name = |mark: Mark| document.names.get(mark.index()).map_or("", String::as_str);
    let names = [name(Mark::X), name(Mark::O)];
    for (name, unnamed) in names.into_iter().zip(UNNAMED) {
        text += if name.is_empty() { unnamed } else { name };
        text += "\r\n";
    }
    let code = match document.result {
        Some(GameResult::Win(mark)) => mark.index() as isize + 1,
        Some(GameResult::Draw) => 0,
        None => -1,
    };
    text += &format!("-1\r\n{code},{}\r\n", variant.name());

    let again = games(&text, RulesHint::None).next().and_then(Result::ok);
    refuse(
        again.is_none_or(|again| again.names != names),
        NotInPsq::Name,
    )?;
    Ok(text)
}
