//! The threats on a board, found by asking [`Game`] what a piece on each empty cell would do.

use super::regions::{captures, has_regions};
use super::tactics::{is_scored, supposing};
use crate::{Cell, Direction, Game, Mark, Placement};

/// Pieces of one player in one line, and the empty cells that would complete them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Threat {
    /// Whose pieces they are.
    pub mark: Mark,
    /// What a piece on one of `cells` would do.
    pub kind: ThreatKind,
    /// The pieces, in the order of their line.
    pub stones: Vec<Cell>,
    /// The empty cells, in reading order. Any one of them is enough.
    pub cells: Vec<Cell>,
    /// Those of `cells` where the player can't play yet: under gravity, or in another region.
    pub unplayable: Vec<Cell>,
    /// In a points game, all that a piece on the threat's one cell scores, in this line and others.
    pub points: u16,
}

/// What completing a threat does. In k in a row, a four has k - 1 pieces and a three has k - 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum ThreatKind {
    /// It wins: the pieces are a four.
    Win,
    /// It makes a four that can be completed at once at either end.
    OpenThree,
    /// It loses, under misère rules.
    Lose,
    /// It scores, in a points game.
    Score,
    /// It wins a region, and not yet the game.
    Region,
}

impl Threat {
    /// The cells where a piece can land now.
    pub(super) fn playable(&self) -> impl Iterator<Item = Cell> {
        (self.cells.iter().copied()).filter(|cell| !self.unplayable.contains(cell))
    }
}

/// Every player's threats, in the order of the marks. There are none once the game is over.
pub fn threats(game: &Game) -> Vec<Threat> {
    let marks = game.rules().marks().iter();
    marks.flat_map(|&mark| threats_of(game, mark)).collect()
}

/// One player's threats, with any open threes last.
pub(super) fn threats_of(game: &Game, mark: Mark) -> Vec<Threat> {
    let is_empty = |&cell: &Cell| !game.is_over() && game.board().get(cell).is_none();
    let empty: Vec<_> = game.rules().grid().cells().filter(is_empty).collect();
    let mut finder = Finder {
        game,
        copy: game.clone(),
        mark,
        found: Vec::new(),
    };
    if is_scored(game) {
        empty.iter().for_each(|&cell| finder.find_points(cell));
    } else if has_regions(game) {
        for region in game.regions().iter().filter(|region| region.is_open) {
            let cells = empty.iter().filter(|cell| region.cells.contains(cell));
            cells.for_each(|&cell| finder.find_capture(cell, &region.cells));
        }
    } else {
        empty.iter().for_each(|&cell| finder.find_fours(cell));
        empty.iter().for_each(|&cell| finder.find_open_threes(cell));
    }
    finder.found
}

struct Finder<'a> {
    game: &'a Game,
    copy: Game,
    mark: Mark,
    found: Vec<Threat>,
}

impl Finder<'_> {
    fn find_fours(&mut self, cell: Cell) {
        let ending = |next: &mut Game| (next.winner(), next.winning_runs().to_vec());
        let (winner, runs) = supposing(&mut self.copy, self.mark, cell, ending);
        let kind = match winner == Some(self.mark) {
            true => ThreatKind::Win,
            false => ThreatKind::Lose,
        };
        for run in runs {
            self.add(kind, run.cells, cell, 0);
        }
    }

    fn find_open_threes(&mut self, cell: Cell) {
        let (game, mark) = (self.game, self.mark);
        if !game.is_open_to(mark, cell) || self.completes_four(cell) {
            return;
        }
        for direction in Direction::ALL {
            let four = game.board().run_through(cell, direction, mark).cells;
            if four.len() < 2 || four.len() + 1 != game.rules().length() {
                continue;
            }
            let ends = [(four[0], -1), (four[four.len() - 1], 1)];
            let is_open = ends.into_iter().all(|(last, step)| {
                let end = game.rules().grid().step(last, direction, step);
                end.is_some_and(|end| self.wins_after(cell, end))
            });
            if is_open {
                self.add(ThreatKind::OpenThree, four, cell, 0);
            }
        }
    }

    fn completes_four(&self, cell: Cell) -> bool {
        let mut fours = (self.found.iter()).filter(|threat| threat.kind != ThreatKind::OpenThree);
        fours.any(|threat| threat.cells.contains(&cell))
    }

    /// Whether a piece on `first` lets the player win at `end`, by a run through both.
    fn wins_after(&mut self, first: Cell, end: Cell) -> bool {
        let mark = self.mark;
        let wins = |last: &mut Game| {
            last.winner() == Some(mark)
                && (last.winning_runs().iter()).any(|run| run.cells.contains(&first))
        };
        supposing(&mut self.copy, mark, first, |next| {
            next.is_open_to(mark, end) && supposing(next, mark, end, wins)
        })
    }

    fn find_capture(&mut self, cell: Cell, region: &[Cell]) {
        if !captures(self.game, self.mark, cell) {
            return;
        }
        let kind = match supposing(&mut self.copy, self.mark, cell, |next| next.winner()) {
            Some(_) => ThreatKind::Win,
            None => ThreatKind::Region,
        };
        for direction in Direction::ALL {
            let mut run = self
                .game
                .board()
                .run_through(cell, direction, self.mark)
                .cells;
            run.retain(|cell| region.contains(cell));
            if run.len() == self.game.rules().length() {
                self.add(kind, run, cell, 0);
            }
        }
    }

    fn find_points(&mut self, cell: Cell) {
        let points = gain(&mut self.copy, self.mark, cell);
        for direction in Direction::ALL.into_iter().filter(|_| points > 0) {
            // A run scores if it would on a board of its own.
            let run = self.game.board().run_through(cell, direction, self.mark);
            let mut alone = Game::new(*self.game.rules());
            for &stone in run.cells.iter().filter(|&&stone| stone != cell) {
                alone.suppose(self.mark, stone);
            }
            if gain(&mut alone, self.mark, cell) > 0 {
                self.add(ThreatKind::Score, run.cells, cell, points);
            }
        }
    }

    /// Records that `cell` completes `run`. Cells that complete the same pieces share a threat,
    /// unless they score, since each may score a different amount.
    fn add(&mut self, kind: ThreatKind, mut run: Vec<Cell>, cell: Cell, points: u16) {
        run.retain(|&stone| stone != cell);
        let is_same = |threat: &Threat| threat.kind == kind && threat.stones == run && points == 0;
        let index = self.found.iter().position(is_same).unwrap_or_else(|| {
            self.found.push(Threat {
                mark: self.mark,
                kind,
                stones: run,
                cells: Vec::new(),
                unplayable: Vec::new(),
                points,
            });
            self.found.len() - 1
        });
        self.found[index].cells.push(cell);
        // The player who is not to move has yet to be sent anywhere.
        let must_wait = self.mark != self.game.turn() && has_regions(self.game);
        if must_wait || !self.game.is_open_to(self.mark, cell) {
            self.found[index].unplayable.push(cell);
        }
    }
}

/// The points that `mark` would gain on an empty cell of a copy of a points game.
pub(super) fn gain(copy: &mut Game, mark: Mark, cell: Cell) -> u16 {
    let score = |game: &mut Game| game.scores()[mark.index()];
    supposing(copy, mark, cell, score).saturating_sub(score(copy))
}

/// Whether players of this game speak of fours and open threes.
pub(super) fn is_five_in_a_row(game: &Game) -> bool {
    game.rules().length() == 5 && game.rules().placement() == Placement::Free
}
