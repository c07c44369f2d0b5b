//! The best move, and why.

use super::words::{count, finish, forced_win, shape_name, subject};
use super::{Analyst, after, next_player};
use crate::engine::Value;
use crate::engine::internals::{Analysis, Purpose};
use crate::{Cell, Game, Goal, Mark};

/// A move to play, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// A sentence or two that name the move and the reason.
    pub text: String,
    /// What the move is worth. Only two-player games have values.
    pub value: Option<Value>,
    /// A proved win, move by move from `cell`. Empty if there is none, or it is over at once.
    pub line: Vec<Cell>,
}

impl Analyst {
    /// The best move that about `ms` can find. `None` if the game is over.
    pub fn hint(&mut self, game: &Game, ms: f64) -> Option<Hint> {
        let best = self.analyse(game, ms)?;
        let value = (game.rules().players() == 2).then_some(best.value);
        let played = subject(game, best.best);
        let text = match game.rules().goal() {
            Goal::Points => format!("{played} {}", self.reason_in_points(game, best.best, value)),
            _ => format!("{played} {}", self.reason_in_lines(game, &best, value, ms)?),
        };
        let is_numbered = matches!(value, Some(Value::Win(_))) && best.line.len() > 1;
        Some(Hint {
            cell: best.best,
            text,
            value,
            line: if is_numbered { best.line } else { Vec::new() },
        })
    }

    fn reason_in_lines(
        &mut self,
        game: &Game,
        best: &Analysis,
        value: Option<Value>,
        ms: f64,
    ) -> Option<String> {
        let (cell, rival) = (best.best, next_player(game));
        let next = after(game, cell)?;
        if next.winner().is_some() {
            return Some("wins the game.".into());
        }
        let deed = self.deed(game, &next, cell);
        let and = deed
            .as_ref()
            .map_or(String::new(), |deed| format!("{deed}. It "));
        Some(match value {
            Some(Value::Win(plies)) => format!("{and}starts {}.", forced_win(plies)),
            Some(Value::Loss(plies)) => {
                let deed = deed.unwrap_or_else(|| "is the best try".into());
                format!("{deed}, but {rival} has {}.", forced_win(plies))
            }
            Some(Value::Draw) if game.legal_moves().count() == 1 => {
                "is the last move, and the game is a draw.".into()
            }
            Some(Value::Draw) => {
                let keepers = self.keepers(game, best, ms / 2.0);
                match keepers.is_complete && keepers.cells.len() == 1 {
                    true => format!("{and}is the only move that holds the draw."),
                    false => format!("{and}holds the draw. Neither side can force a win."),
                }
            }
            _ => match deed {
                Some(deed) => format!("looks best: it {deed}."),
                None => format!("looks best: {}.", self.purpose(game, cell)),
            },
        })
    }

    /// What a move does at once: "blocks O's win", "makes two threats".
    fn deed(&mut self, game: &Game, next: &Game, cell: Cell) -> Option<String> {
        let mut rivals = game
            .rules()
            .marks()
            .iter()
            .filter(|&&mark| mark != game.turn());
        let blocked = rivals.find(|&&mark| self.winning_cells(game, mark).contains(&cell));
        // The engine's own words for a block would say the same again.
        let described = self
            .engines
            .describe(game, cell)
            .map(shape_name)
            .filter(|_| blocked.is_none());
        let made = described.or_else(|| match self.winning_cells(next, game.turn()).len() {
            0 => None,
            1 => Some("a threat"),
            2 => Some("two threats at once"),
            _ => Some("several threats at once"),
        });
        match (blocked, made) {
            (Some(rival), Some(made)) => Some(format!("blocks {rival}'s line and makes {made}")),
            (Some(rival), None) => Some(format!("blocks {rival}'s line")),
            (None, made) => made.map(|made| format!("makes {made}")),
        }
    }

    /// What a quiet move is good for.
    fn purpose(&mut self, game: &Game, cell: Cell) -> String {
        match self.engines.purpose(game, cell) {
            Some(Purpose::Obstruct(rival)) => format!("it gets in the way of {rival}'s lines"),
            Some(Purpose::Build) => format!("it builds {}'s lines", game.turn()),
            Some(Purpose::Wait) | None => "it is a waiting move".into(),
        }
    }

    fn reason_in_points(&mut self, game: &Game, cell: Cell, value: Option<Value>) -> String {
        let rival = next_player(game);
        let score = |game: &Game, mark: Mark| game.scores()[mark.index()];
        let points = |mark| {
            game.after_move_by(mark, cell)
                .map_or(0, |next| score(&next, mark) - score(game, mark))
        };
        let deed = match (points(game.turn()), points(rival)) {
            (0, 0) => None,
            (own, 0) => Some(format!("scores {}", count(own, "point"))),
            (0, theirs) => Some(format!("stops {rival} scoring {}", count(theirs, "point"))),
            (own, theirs) => Some(format!(
                "scores {} and stops {rival} scoring {theirs}",
                count(own, "point")
            )),
        };
        match (value, deed) {
            (Some(Value::Margin(margin)), deed) => format!(
                "{}. With the best play, {} finishes {}.",
                deed.as_deref().unwrap_or("is best"),
                game.turn(),
                finish(margin)
            ),
            (_, Some(deed)) => format!("looks best: it {deed}."),
            (_, None) => format!("looks best: {}.", self.purpose(game, cell)),
        }
    }
}
