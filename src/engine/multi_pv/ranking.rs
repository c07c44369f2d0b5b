//! What is known of each legal move, kept in order of worth.

use crate::engine::analysis::{FEW_MOVES, Line, Lines};
use crate::engine::value::{Precision, Value};
use crate::{Board, Cell, Game, Mark};

/// The positions whose rankings are kept.
const RECENT_POSITIONS: usize = 32;

#[derive(Clone)]
pub(super) struct Ranking {
    /// Every legal move, the best first.
    lines: Vec<Line>,
    /// How many of them were asked for.
    count: usize,
    has_values: bool,
    /// The most that a move can be worth if it does not end the game.
    ceiling: Value,
    /// The last depth that was searched to its end.
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) is_settled: bool,
}

impl Ranking {
    /// `cells` are the legal moves, the likeliest first. Those that end the game get their values.
    pub(super) fn new(game: &Game, count: usize, cells: &[Cell]) -> Self {
        let can_win_on_reply = game.rules().is_misere() || !game.is_standard();
        let mut ranking = Self {
            lines: Vec::new(),
            count,
            has_values: game.rules().players() == 2,
            ceiling: Value::Win(Some(if can_win_on_reply { 2 } else { 3 })),
            depth: 0,
            nodes: 0,
            is_settled: false,
        };
        let mut next = game.clone();
        for &cell in cells {
            next.play(cell).expect("the move is legal");
            let value = (next.is_over()).then(|| Value::of_last_move(&next, game.turn()));
            let mut line = Line::new(vec![cell], value);
            line.is_exact = next.is_over();
            ranking.insert(line);
            next.undo();
        }
        ranking
    }

    pub(super) fn to_lines(&self) -> Lines {
        let mut lines = self.lines.clone();
        if lines.len() > FEW_MOVES {
            lines.truncate(self.count);
        }
        for line in lines.iter_mut().filter(|_| !self.has_values) {
            (line.value, line.is_exact) = (None, false);
        }
        Lines {
            lines,
            value: self.value().filter(|_| self.has_values),
            depth: Some(self.depth).filter(|&depth| depth > 0),
            nodes: self.nodes,
            is_settled: self.is_settled,
        }
    }

    fn value(&self) -> Option<Value> {
        match self.lines[0].value? {
            bound @ (Value::Draw | Value::Margin(_)) if !self.lines.iter().all(is_proved) => {
                (self.depth > 0).then_some(Value::Estimate(bound.rank()))
            }
            value => Some(value),
        }
    }

    /// The lines that were asked for.
    pub(super) fn best_lines(&self) -> &[Line] {
        &self.lines[..self.count.min(self.lines.len())]
    }

    /// Whether every move needs a value of its own.
    pub(super) fn values_all(&self) -> bool {
        self.has_values && self.lines.len() <= FEW_MOVES || self.count >= self.lines.len()
    }

    pub(super) fn is_proved(&self, cell: Cell) -> bool {
        is_proved(&self.lines[self.place_of(cell)])
    }

    /// The moves of which more must be known: those that are shown without an exact value, or if
    /// there are none, those that could still displace one.
    pub(super) fn open_lines(&self) -> Vec<Cell> {
        let shown = if self.values_all() {
            &self.lines[..]
        } else {
            self.best_lines()
        };
        if shown.iter().any(|line| !line.is_exact) {
            return cells(shown, &|line| !line.is_exact);
        }
        let last = worth(shown[shown.len() - 1].value);
        let is_lost = |line: &Line| matches!(line.value, Some(Value::Loss(_)));
        let can_be_better = last < worth(Some(self.ceiling));
        cells(&self.lines, &|line| {
            can_be_better && !line.is_exact && !is_lost(line)
        })
    }

    /// Whether a deeper search could tell more.
    pub(super) fn needs_estimates(&self) -> bool {
        !self.open_lines().is_empty() && !self.searchable().is_empty()
    }

    /// The moves that a search to a depth can value, or can find a shorter proof for.
    pub(super) fn searchable(&self) -> Vec<Cell> {
        cells(&self.lines, &is_searchable)
    }

    /// Whether a depth has given all the lines that are needed, once it has `found` so many and the
    /// last was worth `value`.
    pub(super) fn has_enough(&self, found: usize, value: Value) -> bool {
        let is_ahead =
            |line: &Line| !is_searchable(line) && worth(line.value) >= worth(Some(value));
        !self.values_all() && found + cells(&self.lines, &is_ahead).len() >= self.count
    }

    /// Takes in a proof for the best of the moves `among`.
    pub(super) fn record_search(&mut self, found: Line, among: &[Cell]) {
        let plies = |line: &Line| line.value.and_then(Value::plies).unwrap_or(u16::MAX);
        if let Some(Value::Loss(_)) = found.value {
            for line in &mut self.lines {
                if among.contains(&line.cell) && plies(&found) < plies(line) {
                    line.value = found.value;
                    line.moves.truncate(1);
                }
            }
        }
        if let Some(value @ (Value::Draw | Value::Margin(_))) = found.value {
            return self.record_solution(found.cell, value, Precision::Strong);
        }
        let place = self.place_of(found.cell);
        let known = &self.lines[place];
        let is_fuller = found.value == known.value && found.moves.len() > known.moves.len();
        if plies(&found) < plies(known) || is_fuller {
            self.lines.remove(place);
            self.lines.insert(0, found);
        }
        self.sort();
    }

    /// Replaces all the estimates with those of the next depth.
    pub(super) fn record_depth(&mut self, estimates: Vec<Line>) {
        self.depth += 1;
        for line in self.lines.iter_mut().filter(|line| !is_proved(line)) {
            line.value = None;
            line.moves.truncate(1);
        }
        for line in estimates.into_iter().rev() {
            self.lines.remove(self.place_of(line.cell));
            self.lines.insert(0, line);
        }
        self.sort();
    }

    /// Takes in a solver's proof. The line is dropped unless it already shows that result, as
    /// soon or sooner.
    pub(super) fn record_solution(&mut self, cell: Cell, value: Value, precision: Precision) {
        let place = self.place_of(cell);
        let line = &mut self.lines[place];
        if !is_proved(line) || value.plies() < Some(line.moves.len() as u16) {
            line.moves.truncate(1);
        }
        let has_distance = matches!(value, Value::Win(_) | Value::Loss(_));
        line.value = Some(value);
        line.is_exact = precision == Precision::Strong || !has_distance;
        self.sort();
    }

    pub(super) fn record_moves(&mut self, place: usize, moves: Vec<Cell>) {
        self.lines[place].moves = moves;
    }

    fn place_of(&self, cell: Cell) -> usize {
        let place = self.lines.iter().position(|line| line.cell == cell);
        place.expect("every legal move has a line")
    }

    /// An insertion sort, which is stable and adds little code to the WebAssembly module.
    fn sort(&mut self) {
        for line in std::mem::take(&mut self.lines) {
            self.insert(line);
        }
    }

    /// Of two moves that are worth the same, one whose value is exact comes first.
    fn insert(&mut self, line: Line) {
        let rank = |line: &Line| (worth(line.value), line.is_exact);
        let place = (self.lines).partition_point(|other| rank(other) >= rank(&line));
        self.lines.insert(place, line);
    }
}

/// A move with no value ranks between the estimates and the losses.
fn worth(value: Option<Value>) -> i32 {
    value.map_or(Value::Loss(None).rank() + 1, Value::rank)
}

fn is_proved(line: &Line) -> bool {
    line.value.is_some_and(Value::is_proof)
}

fn is_searchable(line: &Line) -> bool {
    !line.is_exact && !matches!(line.value, Some(Value::Win(None) | Value::Loss(None)))
}

fn cells(lines: &[Line], is_wanted: &dyn Fn(&Line) -> bool) -> Vec<Cell> {
    let wanted = lines.iter().filter(|line| is_wanted(line));
    wanted.map(|line| line.cell).collect()
}

/// The rankings of the positions that were last asked about, the latest last.
#[derive(Default)]
pub(in crate::engine) struct RecentRankings(Vec<(Position, Ranking)>);

/// The board, the player to move, and the latest move if that can matter.
type Position = (Board, Mark, Option<Cell>);

fn position(game: &Game) -> Position {
    let last = game.moves().last().filter(|_| !game.is_positional());
    (game.board().clone(), game.turn(), last.copied())
}

impl RecentRankings {
    pub(super) fn find(&self, game: &Game, count: usize) -> Option<&Ranking> {
        Some(&self.0[self.place_of(game, count)?].1)
    }

    pub(super) fn keep(&mut self, game: &Game, ranking: &Ranking) {
        // Two games with winning strategies of their own may share a board and differ in all else.
        if !game.is_standard() {
            return;
        }
        let oldest = (self.0.len() == RECENT_POSITIONS).then_some(0);
        if let Some(place) = self.place_of(game, ranking.count).or(oldest) {
            self.0.remove(place);
        }
        self.0.push((position(game), ranking.clone()));
    }

    fn place_of(&self, game: &Game, count: usize) -> Option<usize> {
        let wanted = position(game);
        let place =
            (self.0.iter()).position(|(known, ranking)| *known == wanted && ranking.count == count);
        place.filter(|_| game.is_standard())
    }
}
