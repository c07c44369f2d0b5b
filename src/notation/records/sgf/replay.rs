//! Replays the nodes of one SGF game under rules that are known.

use super::COLOURS;
use super::lexer::{Lexer, Token, identifier, unescape};
use crate::board::{Cell, Mark};
use crate::game::{Game, Setup};
use crate::notation::RecordError;
use crate::notation::names::cell_name;
use crate::notation::read::play_point;
use crate::notation::records::error::{Cause, Fault, check_limit, quote};
use crate::notation::records::flaw::{Flaw, Unit};
use crate::notation::records::variant::size_of;
use crate::notation::records::{Document, GameResult, Notice, Reading};
use crate::notation::records::{MAX_NESTING, MAX_NODES, offset_in};
use crate::rules::Rules;
use crate::rules::scanner::normalize;
use crate::tree::{NodeId, Tree};

/// Properties that say how to read or show the file, so that nothing is lost with them.
const NOT_CONTENT: [&str; 9] = ["FF", "GM", "SZ", "RU", "CA", "AP", "ST", "FG", "PM"];
/// The most properties that a notice lists.
const MOST_LISTED: usize = 16;
/// The size that SGF gives a Go board by default, and the largest on which `tt` is a pass.
pub(super) const GO_SIDE: usize = 19;

pub(super) fn replay(rules: Rules, text: &str) -> Reading<'_> {
    Replay::new(rules, text).run(text)
}

/// A `(` that has not been closed.
struct Branch {
    start: NodeId,
    has_passed: bool,
}

struct Replay<'a> {
    rules: Rules,
    /// Its tree is an empty one until the first move, when the set-up is complete.
    document: Document,
    has_started: bool,
    /// The set-up so far, by cell.
    pieces: Vec<Option<Mark>>,
    turn: Option<Mark>,
    /// The latest property of the set-up, or else the whole game.
    setup_text: &'a str,
    /// The number of branches that were open at that property.
    setup_depth: usize,
    /// Whether the branch that has the set-up is closed. A tree has one start, so no more can follow.
    has_left_setup: bool,
    open: Vec<Branch>,
    /// Whether no branch has been closed yet, so that this is the main line.
    is_main: bool,
    has_passed: bool,
    /// While a variation is being skipped, the number of branches that are open in it.
    skipped_depth: usize,
    cut: Option<(usize, &'a str)>,
    /// The comments of the current node, which may come before its move.
    comments: Vec<&'a str>,
    /// Whether a `;` has come since the root or the latest move. Some programs write none between moves.
    has_new_node: bool,
    skipped_properties: Vec<String>,
}

impl<'a> Replay<'a> {
    fn new(rules: Rules, text: &'a str) -> Self {
        Self {
            rules,
            document: Document::new(Tree::new(&Game::new(rules))),
            has_started: false,
            pieces: Vec::new(),
            turn: None,
            setup_text: text,
            setup_depth: 0,
            has_left_setup: false,
            open: Vec::new(),
            is_main: true,
            has_passed: false,
            skipped_depth: 0,
            cut: None,
            comments: Vec::new(),
            has_new_node: false,
            skipped_properties: Vec::new(),
        }
    }

    fn run(mut self, text: &'a str) -> Reading<'a> {
        for (index, (token, span)) in Lexer::new(text).enumerate() {
            let rest = &text[offset_in(text, span)..];
            match token {
                Token::Invalid(what) => return Err(Fault::syntax(what, rest)),
                Token::Open if self.skipped_depth > 0 => self.skipped_depth += 1,
                Token::Close if self.skipped_depth > 1 => self.skipped_depth -= 1,
                Token::Close => self.close(),
                _ if self.skipped_depth > 0 => {}
                Token::Open => self.open(rest)?,
                Token::Node => {
                    self.end_node();
                    self.has_new_node = index > 1;
                }
                Token::Value(name, value) => self.property(name, value, span)?,
            }
        }
        if !self.open.is_empty() {
            return Err(Fault::syntax(Flaw::UnclosedBracket, text));
        }
        self.start(None)?;
        let mut document = self.document;

        if let Some((count, first)) = self.cut {
            let first = quote(first);
            document
                .notices
                .push(Notice::CutVariations { count, first });
        }
        if !self.skipped_properties.is_empty() {
            let list = self.skipped_properties.join(", ");
            document.notices.push(Notice::SkippedProperties(list));
        }
        Ok(document)
    }

    fn open(&mut self, rest: &'a str) -> Result<(), Fault<'a>> {
        self.end_node();
        self.open.push(Branch {
            start: self.document.tree.current(),
            has_passed: self.has_passed,
        });
        check_limit(self.open.len(), MAX_NESTING, Unit::Nesting, rest)?;
        if self.has_left_setup {
            self.cut(rest);
        }
        Ok(())
    }

    fn close(&mut self) {
        self.end_node();
        if self.has_passed
            && self.skipped_depth == 0
            && !self.document.notices.contains(&Notice::SkippedPass)
        {
            self.document.notices.push(Notice::SkippedPass);
        }
        if let Some(branch) = self.open.pop() {
            self.document.tree.go_to(branch.start);
            self.has_passed = branch.has_passed;
        }
        self.has_left_setup |= self.setup_depth > self.open.len();
        (self.is_main, self.skipped_depth) = (false, 0);
    }

    fn end_node(&mut self) {
        for comment in self.comments.drain(..) {
            self.document.tree.append_comment(&unescape(comment));
        }
    }

    /// Skips the rest of the current variation.
    fn cut(&mut self, span: &'a str) {
        self.cut.get_or_insert((0, span)).0 += 1;
        self.comments.clear();
        self.skipped_depth = 1;
    }

    /// Deals with valid SGF that a tree can't hold: the main line is refused, and a variation is cut.
    fn unsupported(&mut self, cause: Cause, span: &'a str) -> Result<(), Fault<'a>> {
        if self.is_main {
            return Err(Fault::new(cause, span));
        }
        self.cut(span);
        Ok(())
    }

    fn mark(&self, colour: &str) -> Option<Mark> {
        let mut marks = self.rules.marks().iter().copied();
        marks.find(|mark| COLOURS[mark.index()].eq_ignore_ascii_case(colour))
    }

    fn property(&mut self, name: &str, value: &'a str, span: &'a str) -> Result<(), Fault<'a>> {
        let name = identifier(name);
        let (kind, colour) = name.split_at(1);
        match (name.as_str(), kind, self.mark(colour)) {
            _ if let Some(mark) = self.mark(&name) => return self.play(mark, value.trim(), span),
            ("AE", ..) => return self.set_up(None, value, span),
            (_, "A", Some(mark)) => return self.set_up(Some(mark), value, span),
            (_, "P", Some(mark)) if !value.trim().is_empty() => {
                self.document.names[mark.index()] = unescape(value);
            }
            ("PL", ..) => {
                let number = value.trim().parse::<usize>().ok();
                let numbered =
                    number.and_then(|number| self.rules.marks().get(number.checked_sub(1)?));
                let turn = self.mark(value.trim()).or(numbered.copied());
                let turn = turn.ok_or_else(|| Fault::syntax(Flaw::NotPlayer, span))?;
                self.turn = if self.is_main { Some(turn) } else { self.turn };
            }
            ("C" | "GC", ..) => self.comments.push(value),
            ("RE", ..) => self.document.result = self.result(value.trim()),
            _ if NOT_CONTENT.contains(&name.as_str()) || value.trim().is_empty() => {}
            _ => self.skip_property(name),
        }
        Ok(())
    }

    fn result(&mut self, value: &str) -> Option<GameResult> {
        let normal = normalize(value);
        // Renju servers write a draw as `B+Draw`, and other programs write a score.
        if ["0", "jigo"].contains(&normal.as_str()) || normal.ends_with("draw") {
            return Some(GameResult::Draw);
        } else if let ("", Some(score)) = GameResult::split_off(&normal) {
            return Some(score);
        }
        let winner = self.mark(value.split('+').next()?.trim());
        if winner.is_none() && !["", "?", "*", "void"].contains(&normal.as_str()) {
            self.skip_property("RE".into());
        }
        winner.map(GameResult::Win)
    }

    fn skip_property(&mut self, name: String) {
        let skipped = &mut self.skipped_properties;
        if skipped.len() < MOST_LISTED && !skipped.contains(&name) {
            skipped.push(name);
        }
    }

    /// Sets a point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, piece: Option<Mark>, value: &str, span: &'a str) -> Result<(), Fault<'a>> {
        if value.trim().is_empty() {
            return Ok(());
        } else if self.has_started || !self.is_main {
            let cause = Cause::Syntax(Flaw::LateSetup, quote(span));
            return self.unsupported(cause, span);
        }
        let grid = self.rules.grid();
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let on_board =
            |text: &str| point(text.trim()).filter(|&(col, row)| grid.cell(col, row).is_some());
        let corners = on_board(first).zip(on_board(last));
        let (first, last) = corners.ok_or_else(|| Fault::syntax(Flaw::PieceOffPoints, span))?;
        self.pieces.resize(grid.area(), None);
        for row in first.1.min(last.1)..=first.1.max(last.1) {
            let cols = first.0.min(last.0)..=first.0.max(last.0);
            self.pieces[row * grid.cols()..][cols].fill(piece);
        }
        (self.setup_text, self.setup_depth) = (span, self.open.len());
        Ok(())
    }

    /// Makes the tree from the set-up. The first move, if there is one, shows whose turn it is.
    fn start(&mut self, mover: Option<Mark>) -> Result<(), Fault<'a>> {
        if std::mem::replace(&mut self.has_started, true) {
            return Ok(());
        }
        let grid = self.rules.grid();
        let cells = grid.cells().zip(&self.pieces);
        let pieces: Vec<_> = cells
            .filter_map(|(cell, &mark)| Some((cell, mark?)))
            .collect();
        let count = |mark: &Mark| pieces.iter().filter(|piece| piece.1 == *mark).count();
        let turn = mover.or(self.turn).unwrap_or_else(|| {
            let fewest = self
                .rules
                .marks()
                .iter()
                .copied()
                .min_by_key(count)
                .unwrap_or(Mark::X);
            let notice = (!pieces.is_empty()).then_some(Notice::AssumedTurn(fewest));
            self.document.notices.extend(notice);
            fewest
        });
        let setup = Setup { pieces, turn };
        if setup == Setup::default() {
            return Ok(());
        }
        let game = Game::from_setup(self.rules, &setup).map_err(|cause| {
            let cell = cause.cell().map(|cell| cell_name(grid, cell));
            Fault::new(RecordError::Setup { cell, cause }, self.setup_text)
        })?;
        let before = std::mem::replace(&mut self.document.tree, Tree::new(&game));
        self.document
            .tree
            .set_comment(&before[NodeId::ROOT].comment);
        Ok(())
    }

    fn play(&mut self, mark: Mark, value: &str, span: &'a str) -> Result<(), Fault<'a>> {
        if !std::mem::take(&mut self.has_new_node) {
            self.end_node();
        }
        let (cols, rows) = size_of(self.rules);
        let is_pass = ["", "pass"].contains(&value) || (value == "tt" && cols.max(rows) <= GO_SIDE);
        if is_pass && !self.document.tree.game().can_pass() {
            // Before the first move, a pass only hands over the turn.
            self.has_passed = self.has_started;
            return Ok(());
        }
        self.start(Some(mark))?;
        let game = self.document.tree.game();
        let number = game.moves().len() + 1;
        if self.has_passed {
            let cause = Flaw::AfterPass;
            return self.unsupported(Cause::Move(number, quote(span), cause), span);
        } else if mark != game.turn() && !game.is_over() {
            return self.unsupported(Cause::Turn(number, quote(span), game.turn()), span);
        }
        let unreadable = || Cause::Move(number, quote(span), Flaw::NotPoint);
        let played = match point(value) {
            _ if is_pass => self
                .document
                .tree
                .play(Cell::PASS)
                .map(drop)
                .map_err(Into::into),
            Some((col, row)) => play_point(&mut self.document.tree, col, row),
            None => return Err(Fault::new(unreadable(), span)),
        };
        played.map_err(|cause| Fault::new(cause.at(number, &quote(span)), span))?;
        check_limit(
            self.document.tree.current().index(),
            MAX_NODES,
            Unit::Moves,
            span,
        )
    }
}

/// The column and row of a point, from 0 at the top left.
fn point(value: &str) -> Option<(usize, usize)> {
    let index = |letter: u8| {
        letter
            .is_ascii_lowercase()
            .then(|| usize::from(letter - b'a'))
    };
    match *value.as_bytes() {
        [col, row] => index(col).zip(index(row)),
        _ => None,
    }
}
