//! The engine's board: for each empty point, what a stone there would make, updated
//! incrementally.

use super::lines::{Lines, Side};
use super::pattern::{Pattern, Rule, Threat};
use super::point_state::{PointState, ThreatSets};
use super::points::{PASS, POINTS, Point, PointSet};
use crate::engine::bits::{bits, hash};
use crate::{Game, Mark};

/// One step along each of a [`PointState`]'s rays, in columns and rows.
const STEPS: [(isize, isize); 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (-1, -1),
    (-1, 1),
    (1, -1),
];

const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// No move alters more lines than this.
const MOST_CHANGES: usize = 40;

/// A line of one point that a move altered.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub before: PointState,
    pub point: u16,
    pub new_feature: u16,
    /// The point's features after the move.
    pub features: [u16; 4],
}

/// A move or a pass, with all that is needed to undo it.
#[derive(Clone)]
pub struct Turn {
    pub point: Option<Point>,
    /// The position's Zobrist key after this turn.
    pub key: u64,
    /// Where this turn's changes end in the log.
    changes_end: usize,
    /// A bit for each of those changes that altered a threat.
    threat_changes: u64,
    near: PointSet,
}

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    lines: &'static Lines,
    cols: usize,
    rows: usize,
    /// The index offset of step `i % 8 + 1` along ray `i / 8`.
    offsets: [isize; 64],
    /// A point's state is not updated while it holds a stone. Moves are undone in reverse order,
    /// so it is right again when the stone is removed.
    states: Box<[PointState; POINTS]>,
    neighbourhoods: Vec<PointSet>,
    threats: ThreatSets,
    empty: PointSet,
    empty_count: usize,
    /// Starts with a turn that stands for the empty board.
    turns: Vec<Turn>,
    changes: Vec<Change>,
}

impl Position {
    /// An empty board of at most 26 by 26.
    pub fn new(cols: usize, rows: usize, rule: Rule) -> Self {
        let start = Turn {
            point: None,
            key: 1,
            changes_end: 0,
            threat_changes: 0,
            near: PointSet::default(),
        };
        let mut position = Self {
            rule,
            lines: Lines::get(rule),
            cols,
            rows,
            offsets: std::array::from_fn(|i| {
                let (across, down) = STEPS[i / 8];
                (down * cols as isize + across) * (i as isize % 8 + 1)
            }),
            states: super::boxed(PointState::default()),
            neighbourhoods: Vec::new(),
            threats: ThreatSets::default(),
            empty: (0..cols * rows).collect(),
            empty_count: cols * rows,
            turns: vec![start],
            changes: vec![Change::default(); cols * rows * MOST_CHANGES],
        };
        for point in 0..cols * rows {
            position.states[point] = position.blank_state(point);
            position.neighbourhoods.push(position.neighbourhood(point));
        }
        position
    }

    fn shifted(&self, point: Point, across: isize, down: isize) -> Option<Point> {
        let col = (point % self.cols).checked_add_signed(across)?;
        let row = (point / self.cols).checked_add_signed(down)?;
        (col < self.cols && row < self.rows).then_some(row * self.cols + col)
    }

    fn blank_state(&self, point: Point) -> PointState {
        let lengths = STEPS.map(|(across, down)| {
            (1..=5)
                .filter_map(|n| self.shifted(point, across * n, down * n))
                .count()
        });
        PointState::blank(self.lines, lengths)
    }

    /// The points that a stone makes worth trying: two steps any way, or three along a line.
    fn neighbourhood(&self, point: Point) -> PointSet {
        let square = (-2..=2).flat_map(|across| (-2..=2).map(move |down| (across, down)));
        let star = STEPS.map(|(across, down)| (3 * across, 3 * down));
        square
            .chain(star)
            .filter_map(|(across, down)| self.shifted(point, across, down))
            .collect()
    }

    /// Puts a stone of the side to move on an empty point.
    pub fn play(&mut self, point: Point) {
        if point == PASS {
            return self.pass();
        }
        debug_assert!(self.empty.contains(point));
        let (side, lines) = (self.side(), self.lines);
        let played = self.states[point % POINTS];
        self.empty.toggle(point);
        self.empty_count -= 1;
        self.threats
            .update(point, played.threats, [Threat::Nothing; 2]);

        // One loop over all eight rays with no branch in it, so that its look-ups overlap.
        let start = self.last_turn().changes_end;
        let changes = &mut self.changes[start..start + MOST_CHANGES];
        let affected = u64::from_le_bytes(played.rays.map(|ray| lines.visible(ray)));
        let (mut count, mut threat_changes) = (0, 0);
        for (bit, change) in bits(affected).zip(changes.iter_mut()) {
            let neighbour = point.wrapping_add_signed(self.offsets[bit]) % POINTS;
            let state = &mut self.states[neighbour];
            change.before = *state;
            change.point = neighbour as u16;
            let (feature, differs) = state.add_stone(lines, side, (bit / 8) ^ 1, bit % 8);
            change.new_feature = feature;
            change.features = change.before.features;
            change.features[bit / 16] = feature;
            threat_changes |= u64::from(differs) << count;
            count += 1;
        }
        for change in bits(threat_changes).map(|index| &changes[index]) {
            let neighbour = usize::from(change.point) % POINTS;
            self.threats.update(
                neighbour,
                change.before.threats,
                self.states[neighbour].threats,
            );
        }
        self.turns.push(Turn {
            point: Some(point),
            key: self.key_after(point),
            changes_end: start + count,
            threat_changes,
            near: self.last_turn().near.union(&self.neighbourhoods[point]),
        });
    }

    /// Gives the move to the other side.
    pub fn pass(&mut self) {
        let turn = Turn {
            point: None,
            key: self.key() ^ TURN_KEY,
            ..self.last_turn().clone()
        };
        self.turns.push(turn);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        debug_assert!(self.ply() > 0);
        let Turn {
            point,
            changes_end,
            threat_changes,
            ..
        } = *self.last_turn();
        self.turns.truncate(self.ply());
        let Some(point) = point else { return };
        let changes = &self.changes[self.last_turn().changes_end..changes_end];
        for change in bits(threat_changes).map(|index| &changes[index]) {
            let neighbour = usize::from(change.point) % POINTS;
            self.threats.update(
                neighbour,
                self.states[neighbour].threats,
                change.before.threats,
            );
        }
        for change in changes {
            self.states[usize::from(change.point) % POINTS] = change.before;
        }
        self.threats
            .update(point, [Threat::Nothing; 2], self.state(point).threats);
        self.empty.toggle(point);
        self.empty_count += 1;
    }

    /// Replays `turns` from the empty board; `None` is a pass.
    pub fn set(&mut self, turns: impl IntoIterator<Item = Option<Point>>) {
        while self.ply() > 0 {
            self.undo();
        }
        for turn in turns {
            match turn {
                Some(point) => self.play(point),
                None => self.pass(),
            }
        }
    }

    /// Every move and pass so far, as [`Self::set`] takes them.
    pub fn turns(&self) -> impl Iterator<Item = Option<Point>> {
        self.turns[1..].iter().map(|turn| turn.point)
    }

    /// Becomes the position of a game on the same board.
    pub fn follow(&mut self, game: &Game) {
        self.set([]);
        for (cell, mark) in game.pieces() {
            self.give_turn_to(mark);
            self.play(cell.index());
        }
        self.give_turn_to(game.turn());
    }

    /// A set-up may have any counts of stones, which null moves make up for.
    fn give_turn_to(&mut self, mark: Mark) {
        if self.side() != mark.index() {
            self.pass();
        }
    }

    /// The points where the side to move would take away the opponent's open four at `point`.
    pub fn defences(&self, point: Point) -> PointSet {
        let (side, lines) = (self.side(), self.lines);
        let state = self.state(point);
        let mut defences = PointSet::default();
        defences.toggle(point);
        let patterns = self.patterns(side ^ 1, point);
        for ray in (0..8).filter(|ray| patterns[ray / 2] >= Pattern::Four) {
            for step in bits(lines.visible(state.rays[ray]).into()) {
                let mut blocked = *state;
                blocked.add_stone(lines, side, ray, step);
                if blocked.threats[side ^ 1] < Threat::OpenFour {
                    defences.toggle(point.wrapping_add_signed(self.offsets[ray * 8 + step]));
                }
            }
        }
        defences
    }

    /// The points in one direction from `point`, whose state is `state`, where another stone of
    /// `side` would bring that line up to `pattern`.
    pub fn points_making(
        &self,
        point: Point,
        state: &PointState,
        side: Side,
        direction: usize,
        pattern: Pattern,
    ) -> impl Iterator<Item = Point> {
        let visible = u64::from_le_bytes(state.rays.map(|ray| self.lines.visible(ray)));
        let makes_it = move |&bit: &usize| {
            let mut after = *state;
            after.add_stone(self.lines, side, bit / 8, bit % 8);
            after.patterns(side)[direction] == pattern
        };
        (bits(visible & 0xffff << (16 * direction)).filter(makes_it))
            .map(move |bit| point.wrapping_add_signed(self.offsets[bit]))
    }

    /// The ray from `point` on which `other` lies within five points, and its step along it.
    pub fn ray_to(&self, point: Point, other: Point) -> Option<(usize, usize)> {
        let across = (other % self.cols) as isize - (point % self.cols) as isize;
        let down = (other / self.cols) as isize - (point / self.cols) as isize;
        let distance = across.abs().max(down.abs());
        let leads_there = |&(x, y): &(isize, isize)| (x * distance, y * distance) == (across, down);
        let ray = STEPS.iter().position(leads_there)?;
        (1..=5)
            .contains(&distance)
            .then(|| (ray, distance as usize - 1))
    }

    /// `point` if the side to move may play there, and else any point where it may.
    pub fn legal_or_any(&self, point: Point) -> Option<Point> {
        let legal = self.legal(self.empty);
        let near = legal.intersection(&self.near());
        (legal.contains(point).then_some(point))
            .or(near.iter().next())
            .or(legal.iter().next())
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub(super) fn lines(&self) -> &'static Lines {
        self.lines
    }

    fn last_turn(&self) -> &Turn {
        &self.turns[self.ply()]
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn centre(&self) -> Point {
        self.rows / 2 * self.cols + self.cols / 2
    }

    /// The moves and passes so far.
    pub fn ply(&self) -> usize {
        self.turns.len() - 1
    }

    pub fn side(&self) -> Side {
        self.ply() % 2
    }

    pub fn key(&self) -> u64 {
        self.last_turn().key
    }

    pub fn key_after(&self, point: Point) -> u64 {
        self.key() ^ TURN_KEY ^ stone_key(self.side(), point)
    }

    /// The turn that led to `ply`.
    pub fn turn(&self, ply: usize) -> &Turn {
        &self.turns[ply]
    }

    /// The lines altered by the turn that led to `ply`.
    pub fn changes(&self, ply: usize) -> &[Change] {
        &self.changes[self.turns[ply - 1].changes_end..self.turns[ply].changes_end]
    }

    /// The last move, and the one before it.
    pub fn recent(&self) -> [Option<Point>; 2] {
        [0, 1].map(|back| self.turns[self.ply().saturating_sub(back)].point)
    }

    pub fn empty(&self) -> &PointSet {
        &self.empty
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    /// The empty points close to a stone.
    pub fn near(&self) -> PointSet {
        self.last_turn().near.intersection(&self.empty)
    }

    pub fn state(&self, point: Point) -> &PointState {
        &self.states[point % POINTS]
    }

    pub fn patterns(&self, side: Side, point: Point) -> [Pattern; 4] {
        self.state(point).patterns(side)
    }

    pub fn threat(&self, side: Side, point: Point) -> Threat {
        self.state(point).threats[side]
    }

    /// How many points give `side` this threat, which must not be [`Threat::Nothing`].
    pub fn count(&self, side: Side, threat: Threat) -> usize {
        self.threats.count(side, threat)
    }

    /// The points that give `side` this threat, which must not be [`Threat::Nothing`].
    pub fn points(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> + '_ {
        self.threats.points(side, threat)
    }

    pub fn first(&self, side: Side, threat: Threat) -> Option<Point> {
        self.points(side, threat).next()
    }

    /// Whether a stone of the side to move at `point` would threaten five.
    pub fn makes_four(&self, point: Point) -> bool {
        self.threat(self.side(), point) >= Threat::Four
    }

    /// Whether `side` could make a four of any kind.
    pub fn has_four(&self, side: Side) -> bool {
        self.threats.has_four(side)
    }
}

fn stone_key(side: Side, point: Point) -> u64 {
    hash((2 * point + side + 2) as u64)
}
