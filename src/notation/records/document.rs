//! A game as a file holds it: the moves, and what is said about them.

use super::error::quote;
use crate::board::Mark;
use crate::game::Game;
use crate::rules::Rules;
use crate::tree::{NodeId, Tree};
use crate::winning::FoulKind;

/// One game of a text or file.
#[derive(Clone, Debug)]
pub struct Document {
    /// The moves, variations and comments. A reader leaves the current position at the root.
    pub tree: Tree,
    /// A name for each mark in play, which is empty if it is not known.
    pub names: Vec<String>,
    /// The result that the text claims, which may have come from a resignation or the clock.
    pub result: Option<GameResult>,
    /// What was left out or assumed in reading it.
    pub notices: Vec<Notice>,
}

/// How a record says that its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// This player won.
    Win(Mark),
    /// Nobody won.
    Draw,
}

/// Something that was left out of a game, or assumed about it. Each is written as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum Notice {
    #[error("The record doesn't give all of its rules, so it is read as {0}.")]
    AssumedRules(Rules),
    #[error("This is a game of Caro. It is read as {0}, the nearest game that we have.")]
    CaroAsNearest(Rules),
    #[error("This is a game of Renju. It is read as {0}, the nearest game that we have.")]
    RenjuAsNearest(Rules),
    #[error("Black lost by a foul: {0} makes {made}. That move is left out.", made = made_by(*.1))]
    Foul(String, FoulKind),
    #[error("This game of Renju goes on against its rules, so it is read as {0}.")]
    BrokenRenju(Rules),
    #[error("The set-up doesn't say who moves first, so {0} does.")]
    AssumedTurn(Mark),
    #[error("Each line is read as a game of its own.")]
    GamePerLine,
    #[error("The text \"{0}\" is left out.")]
    SkippedText(String),
    #[error("These properties are left out: {0}.")]
    SkippedProperties(String),
    #[error(
        "Variations are cut short at a pass, a set-up or a move out of turn: {count} in all, \
         the first at \"{first}\"."
    )]
    CutVariations { count: usize, first: String },
    #[error("A pass at the end of a line of play is left out.")]
    SkippedPass,
    #[error("The choice of colours and any fifth moves on offer are not moves, and are left out.")]
    SkippedOpeningChoices,
    #[error("The record's result is not the one that its moves give under these rules.")]
    ResultDiffers,
    #[error("A comment of several lines holds a {{, so a }} may be missing before it.")]
    BraceInComment,
    #[error("Some characters of the names or comments are not valid in the file's encoding.")]
    Undecoded,
}

fn made_by(foul: FoulKind) -> &'static str {
    match foul {
        FoulKind::Overline => "an overline",
        FoulKind::DoubleFour => "two fours",
        FoulKind::DoubleThree => "two threes",
    }
}

impl Document {
    /// A game with no names, result or notices.
    pub fn new(tree: Tree) -> Self {
        Self {
            names: vec![String::new(); tree.game().rules().players()],
            tree,
            result: None,
            notices: Vec::new(),
        }
    }

    /// Does what every format needs: a name has one line and is not blank, and a comment's lines
    /// end alike however the file was saved.
    pub(super) fn finished(mut self) -> Self {
        let with_line_feeds = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        for name in &mut self.names {
            *name = with_line_feeds(name).replace('\n', " ");
            if name.trim().is_empty() {
                name.clear();
            }
        }
        let nodes = self
            .tree
            .nodes()
            .filter(|(_, node)| node.comment.contains('\r'));
        for id in nodes.map(|(id, _)| id).collect::<Vec<_>>() {
            self.tree.go_to(id);
            self.tree
                .set_comment(&with_line_feeds(&self.tree[id].comment));
        }
        self.tree.go_to(NodeId::ROOT);

        if let Some(claimed) = self.result
            && GameResult::of(&self.tree.main_line()).is_some_and(|played| played != claimed)
        {
            self.notices.push(Notice::ResultDiffers);
        }
        let comments = self.tree.nodes().map(|(_, node)| &node.comment);
        let is_damaged = |text: &String| text.contains(char::REPLACEMENT_CHARACTER);
        if comments.chain(&self.names).any(is_damaged) {
            self.notices.push(Notice::Undecoded);
        }
        self
    }
}

impl GameResult {
    /// The result on the board, if the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        game.is_over()
            .then(|| game.winner().map_or(Self::Draw, Self::Win))
    }

    /// Takes a score, such as `1-0`, off the end of normalised text. `*` is a score with no result.
    pub(in crate::notation) fn split_off(text: &str) -> (&str, Option<Self>) {
        let (first, second) = (Some(Self::Win(Mark::X)), Some(Self::Win(Mark::O)));
        let draw = Some(Self::Draw);
        let sides = [
            ("1", "0", first),
            ("0", "1", second),
            ("1/2", "1/2", draw),
            ("½", "½", draw),
            ("0.5", "0.5", draw),
        ];
        let trimmed = text.trim_end_matches([' ', '.', '!']);
        let score = sides.into_iter().find_map(|(left, right, result)| {
            let rest = trimmed.strip_suffix(right)?.trim_end();
            let rest = rest
                .strip_suffix(['-', ':'])?
                .trim_end()
                .strip_suffix(left)?;
            (!rest.ends_with(|last: char| last.is_ascii_alphanumeric())).then_some((rest, result))
        });
        score.unwrap_or((trimmed.strip_suffix('*').unwrap_or(text), None))
    }
}

impl Notice {
    /// The notice for text that is not read, if there are words in it.
    pub(super) fn skipped(text: &str) -> Option<Self> {
        let is_letter = |next: char| next.is_ascii_alphanumeric() || next > '\u{7f}';
        let has_words = text.contains(|next| is_letter(next) && !super::is_blank(next));
        has_words.then(|| Self::SkippedText(quote(text)))
    }
}
