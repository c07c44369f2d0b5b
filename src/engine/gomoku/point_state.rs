//! The lines through one empty point, and the sets of points that would make each threat.

use super::lines::{Line, Lines, Ray, Side};
use super::pattern::{Pattern, Threat};
use super::points::{Point, PointSet};

/// What a stone would make at one point. Rays `2 * d` and `2 * d + 1` are the two halves of
/// direction `d`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct PointState {
    /// The network's input for each of the four lines.
    pub features: [u16; 4],
    pub(super) rays: [Ray; 8],
    /// Four patterns of three bits: X's in the low half, and O's in the high.
    patterns: u32,
    pub(super) threats: [Threat; 2],
}

impl PointState {
    /// The state on an empty board, with this many points before the edge along each ray.
    pub(super) fn blank(lines: &Lines, lengths: [usize; 8]) -> Self {
        let rays = lengths.map(|length| lines.blank(length));
        let features = [0, 2, 4, 6].map(|ray| lines.line([rays[ray], rays[ray + 1]]).feature());
        Self {
            features,
            rays,
            ..Self::default()
        }
    }

    /// Adds a stone of `side`, `step + 1` points along `ray`. Returns that line's new feature,
    /// and whether a threat changed.
    #[inline]
    pub(super) fn add_stone(
        &mut self,
        lines: &Lines,
        side: Side,
        ray: usize,
        step: usize,
    ) -> (u16, bool) {
        let (ray, direction) = (ray % 8, ray % 8 / 2);
        let seen = lines.with_stone(self.rays[ray], side, step);
        // A line reads the same from either end, so the order of its rays is free.
        let line = lines.line([self.rays[ray ^ 1], seen]);
        let others = self.patterns & !(Line::PATTERNS << (3 * direction));
        let patterns = others | line.patterns() << (3 * direction);
        let threats = [0, 1].map(|side| lines.threat(side, (patterns >> (16 * side)) as u16));
        let differs = (threats[0] != self.threats[0]) | (threats[1] != self.threats[1]);
        self.rays[ray] = seen;
        self.features[direction] = line.feature();
        (self.patterns, self.threats) = (patterns, threats);
        (line.feature(), differs)
    }

    pub(super) fn patterns(&self, side: Side) -> [Pattern; 4] {
        Pattern::unpack((self.patterns >> (16 * side)) as u16)
    }
}

/// The empty points, grouped by the threat that each side would make there. The set and the count
/// for [`Threat::Nothing`] are written, to save a branch, but they mean nothing.
#[derive(Clone, Default)]
pub struct ThreatSets {
    points: [[PointSet; 8]; 2],
    counts: [[u16; 8]; 2],
}

impl ThreatSets {
    #[inline]
    pub fn update(&mut self, point: Point, from: [Threat; 2], to: [Threat; 2]) {
        for side in 0..2 {
            let (from, to) = (from[side] as usize, to[side] as usize);
            self.points[side][from].toggle(point);
            self.points[side][to].toggle(point);
            self.counts[side][from] = self.counts[side][from].wrapping_sub(1);
            self.counts[side][to] = self.counts[side][to].wrapping_add(1);
        }
    }

    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> usize {
        usize::from(self.counts[side][threat as usize])
    }

    #[inline]
    pub fn points(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> + '_ {
        self.points[side][threat as usize]
            .iter()
            .take(self.count(side, threat))
    }

    /// Whether `side` could make a four of any kind.
    #[inline]
    pub fn has_four(&self, side: Side) -> bool {
        self.counts[side][Threat::Four as usize..] != [0; 5]
    }
}
