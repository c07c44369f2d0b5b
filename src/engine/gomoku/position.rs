//! The board as the engine sees it: for each empty point, what a stone there would make, kept up
//! move by move.

use super::lines::{Lines, Ray, Side, unpack};
use super::pattern::{Pattern, Threat};
use super::points::{POINTS, Point, PointSet};

/// Steps in columns and rows. Rays `2 * d` and `2 * d + 1` are the two halves of direction `d`.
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

/// What one point sees. It is frozen while a stone stands there, which is safe because moves are
/// undone last first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    rays: [Ray; 8],
    /// The network's name for each of the four lines.
    pub features: [u16; 4],
    /// For each side, four patterns of three bits.
    patterns: [u16; 2],
    threats: [Threat; 2],
}

/// A line of one point that a move altered.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub before: Outlook,
    pub point: u16,
    pub old_feature: u16,
    pub new_feature: u16,
}

/// A move or a pass, with all that is needed to undo it.
#[derive(Clone)]
pub struct Turn {
    pub point: Option<Point>,
    /// The position's key after this turn.
    pub key: u64,
    /// Where this turn's changes end in the log.
    changes_end: usize,
    near: PointSet,
}

/// The empty points, filed by the threat that one side would make there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Threats {
    points: [PointSet; 8],
    counts: [u16; 8],
}

impl Threats {
    #[inline]
    fn refile(&mut self, point: Point, from: Threat, to: Threat) {
        if from != to {
            self.points[from as usize].toggle(point);
            self.points[to as usize].toggle(point);
            // The count of `Threat::Nothing` starts at zero and is never read.
            self.counts[from as usize] = self.counts[from as usize].wrapping_sub(1);
            self.counts[to as usize] = self.counts[to as usize].wrapping_add(1);
        }
    }
}

#[derive(Clone)]
pub struct Position {
    lines: &'static Lines,
    cols: usize,
    rows: usize,
    /// The index offset of step `i % 8 + 1` along ray `i / 8`.
    offsets: [isize; 64],
    outlooks: Box<[Outlook; POINTS]>,
    neighbourhoods: Vec<PointSet>,
    threats: [Threats; 2],
    empty: PointSet,
    empty_count: usize,
    /// Starts with a turn that stands for the empty board.
    turns: Vec<Turn>,
    changes: Vec<Change>,
}

impl Position {
    /// An empty board of at most 26 by 26.
    pub fn new(cols: usize, rows: usize, exact: bool) -> Self {
        let start = Turn {
            point: None,
            key: 1,
            changes_end: 0,
            near: PointSet::default(),
        };
        let mut position = Self {
            lines: Lines::get(exact),
            cols,
            rows,
            offsets: std::array::from_fn(|i| {
                let (across, down) = STEPS[i / 8];
                (down * cols as isize + across) * (i as isize % 8 + 1)
            }),
            outlooks: super::boxed(Outlook::default()),
            neighbourhoods: Vec::new(),
            threats: Default::default(),
            empty: (0..cols * rows).collect(),
            empty_count: cols * rows,
            turns: vec![start],
            changes: Vec::new(),
        };
        for point in 0..cols * rows {
            position.outlooks[point] = position.blank_outlook(point);
            position.neighbourhoods.push(position.neighbourhood(point));
        }
        position
    }

    fn shifted(&self, point: Point, across: isize, down: isize) -> Option<Point> {
        let col = (point % self.cols).checked_add_signed(across)?;
        let row = (point / self.cols).checked_add_signed(down)?;
        (col < self.cols && row < self.rows).then_some(row * self.cols + col)
    }

    fn blank_outlook(&self, point: Point) -> Outlook {
        let rays = STEPS.map(|(across, down)| {
            let on_board = (1..=5).filter_map(|n| self.shifted(point, across * n, down * n));
            self.lines.blank(on_board.count())
        });
        let features = [0, 2, 4, 6].map(|ray| self.lines.line([rays[ray], rays[ray + 1]]).feature);
        Outlook {
            rays,
            features,
            ..Outlook::default()
        }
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
        debug_assert!(self.empty.contains(point));
        let (side, lines) = (self.side(), self.lines);
        let played = self.outlooks[point % POINTS];
        self.empty.toggle(point);
        self.empty_count -= 1;
        for side in 0..2 {
            self.threats[side].refile(point, played.threats[side], Threat::Nothing);
        }
        // One loop over all eight rays mispredicts once, where eight loops would eight times.
        let mut watchers = u64::from_le_bytes(played.rays.map(|ray| lines.visible(ray)));
        while watchers != 0 {
            let bit = watchers.trailing_zeros() as usize % 64;
            watchers &= watchers - 1;
            let watcher = point.wrapping_add_signed(self.offsets[bit]) % POINTS;
            let outlook = &mut self.outlooks[watcher];
            let before = *outlook;
            let (back, direction) = ((bit / 8) ^ 1, bit / 16);
            let ray = lines.with_stone(outlook.rays[back], side, bit % 8);
            // A line reads the same from either end, so the order of its rays is free.
            let line = lines.line([ray, outlook.rays[back ^ 1]]);
            outlook.rays[back] = ray;
            let old_feature = std::mem::replace(&mut outlook.features[direction], line.feature);
            for side in 0..2 {
                let patterns = with_pattern(before.patterns[side], direction, line.patterns[side]);
                let threat = lines.threat(patterns);
                outlook.patterns[side] = patterns;
                outlook.threats[side] = threat;
                self.threats[side].refile(watcher, before.threats[side], threat);
            }
            let (point, new_feature) = (watcher as u16, line.feature);
            self.changes.push(Change {
                before,
                point,
                old_feature,
                new_feature,
            });
        }
        self.turns.push(Turn {
            point: Some(point),
            key: self.key_after(point),
            changes_end: self.changes.len(),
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
        let played = self.last_turn().point;
        self.turns.truncate(self.ply());
        let Some(point) = played else { return };
        let start = self.last_turn().changes_end;
        for change in &self.changes[start..] {
            let watcher = usize::from(change.point) % POINTS;
            let outlook = &mut self.outlooks[watcher];
            if outlook.threats != change.before.threats {
                for side in 0..2 {
                    let (now, before) = (outlook.threats[side], change.before.threats[side]);
                    self.threats[side].refile(watcher, now, before);
                }
            }
            *outlook = change.before;
        }
        self.changes.truncate(start);
        for side in 0..2 {
            let threat = self.threat(side, point);
            self.threats[side].refile(point, Threat::Nothing, threat);
        }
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

    /// The points where the side to move would take away the opponent's open four at `point`.
    pub fn spoilers(&self, point: Point) -> PointSet {
        let (side, lines) = (self.side(), self.lines);
        let outlook = self.outlook(point);
        let mut spoilers = PointSet::default();
        spoilers.toggle(point);
        let patterns = self.patterns(side ^ 1, point);
        for ray in (0..8).filter(|ray| patterns[ray / 2] >= Pattern::Four) {
            let visible = lines.visible(outlook.rays[ray]);
            for step in (0..4).filter(|step| visible >> step & 1 == 1) {
                let blocked = lines.with_stone(outlook.rays[ray], side, step);
                let pattern = lines.line([blocked, outlook.rays[ray ^ 1]]).patterns[side ^ 1];
                let left = with_pattern(outlook.patterns[side ^ 1], ray / 2, pattern);
                if lines.threat(left) < Threat::OpenFour {
                    spoilers.toggle(point.wrapping_add_signed(self.offsets[ray * 8 + step]));
                }
            }
        }
        spoilers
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

    pub fn outlook(&self, point: Point) -> &Outlook {
        &self.outlooks[point % POINTS]
    }

    pub fn patterns(&self, side: Side, point: Point) -> [Pattern; 4] {
        unpack(self.outlook(point).patterns[side])
    }

    pub fn threat(&self, side: Side, point: Point) -> Threat {
        self.outlook(point).threats[side]
    }

    /// How many points give `side` this threat, which must not be [`Threat::Nothing`].
    pub fn count(&self, side: Side, threat: Threat) -> usize {
        usize::from(self.threats[side].counts[threat as usize])
    }

    /// The points that give `side` this threat, which must not be [`Threat::Nothing`].
    pub fn points(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> + '_ {
        self.threats[side].points[threat as usize]
            .iter()
            .take(self.count(side, threat))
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
        self.threats[side].counts[Threat::Four as usize..] != [0; 5]
    }
}

fn with_pattern(packed: u16, direction: usize, pattern: u8) -> u16 {
    packed & !(7 << (3 * direction)) | u16::from(pattern) << (3 * direction)
}

/// The SplitMix64 finaliser, which needs no table.
fn stone_key(side: Side, point: Point) -> u64 {
    let mut key = ((2 * point + side + 2) as u64).wrapping_mul(TURN_KEY);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
