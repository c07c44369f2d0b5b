//! Look-up tables for the stones along a line through a point, and for how a new stone changes
//! them.
//!
//! A ray is what lies in one direction from a point, and two opposite rays make a line. Nothing on
//! a ray matters beyond the edge, or beyond the place where stones of both sides have been met.
//! That leaves only 57 different rays four points long. `-exact` and Renju need rays five points long
//! to notice an overline, and there are 120 of those.

use std::sync::OnceLock;

use super::pattern::{Classifier, Pattern, RayBits, Rule, Threat};
use crate::engine::sort::sort_by_key;

/// 0 for X and 1 for O.
pub type Side = usize;

pub const BLACK: Side = 0;

/// The number of a ray, in the order of [`all_ray_bits`].
pub type Ray = u8;

/// The rays that the network tells apart.
const RAYS: usize = 57;

/// The lines that the network tells apart. A line and its mirror image are of one kind.
pub const LINE_KINDS: usize = RAYS * (RAYS + 1) / 2;

/// A line's feature is one more than its kind, and the 15 kinds with no stone come first.
pub const FEATURES: usize = LINE_KINDS + 1;

/// The features of a point that the network leaves out.
pub const NO_LINES: [u16; 4] = [0; 4];

/// Room for any [`Ray`], and a power of two so that a mask can replace the bounds check.
const SLOTS: usize = 128;

/// What two opposite rays mean together.
#[derive(Clone, Copy, Default)]
pub struct Line(u32);

impl Line {
    /// The bits of X's [`Pattern`] and of O's. The feature lies between them.
    pub const PATTERNS: u32 = 7 | 7 << 16;

    fn new(feature: u16, [x, o]: [Pattern; 2]) -> Self {
        Self(x as u32 | u32::from(feature) << 3 | (o as u32) << 16)
    }

    #[inline]
    pub fn feature(self) -> u16 {
        self.0 as u16 >> 3
    }

    #[inline]
    pub fn patterns(self) -> u32 {
        self.0 & Self::PATTERNS
    }
}

pub struct Lines {
    /// Each side's bits along each ray.
    ray_bits: Vec<[RayBits; 2]>,
    with_stone: [[[Ray; SLOTS]; 8]; 2],
    visible: [u8; SLOTS],
    lines: Box<[Line; SLOTS * SLOTS]>,
    threats: [[Threat; 4096]; 2],
}

impl Lines {
    pub fn get(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Lines>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    fn new(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { 4 } else { 5 };
        let threat = |side, packed| Threat::of(Pattern::unpack(packed as u16), rule.of_side(side));
        let mut tables = Self {
            ray_bits: all_ray_bits(reach),
            with_stone: [[[0; SLOTS]; 8]; 2],
            visible: [0; SLOTS],
            lines: super::boxed(Line::default()),
            threats: [0, 1].map(|side| std::array::from_fn(|packed| threat(side, packed))),
        };
        tables.fill_rays();
        tables.fill_lines(rule);
        tables
    }

    fn fill_rays(&mut self) {
        for (ray, &pair) in self.ray_bits.iter().enumerate() {
            let length = pair[0].max(pair[1]).ilog2();
            let stones = pair.map(|bits| bits ^ 1 << bits.ilog2());
            self.visible[ray] = ((1 << length) - 1) & !(stones[0] | stones[1]);
            for (side, step) in (0..2).flat_map(|side| (0..5).map(move |step| (side, step))) {
                let mut after = pair;
                if self.visible[ray] >> step & 1 == 1 {
                    if step < pair[side].ilog2() {
                        after[side] |= 1 << step;
                    }
                    after[side ^ 1] = shorten(pair[side ^ 1], step);
                }
                self.with_stone[side][step as usize][ray] = self.ray_with(after);
            }
        }
    }

    fn fill_lines(&mut self, rule: Rule) {
        let mut classifiers = [0, 1].map(|side| Classifier::new(rule.of_side(side)));
        let has_long_rays = rule != Rule::Freestyle;
        let short: Vec<Ray> = if has_long_rays {
            let cut = |pair: &[RayBits; 2]| pair.map(|bits| shorten(bits, 4));
            self.ray_bits
                .iter()
                .map(|pair| Self::get(Rule::Freestyle).ray_with(cut(pair)))
                .collect()
        } else {
            (0..RAYS as Ray).collect()
        };
        for (left, left_pair) in self.ray_bits.iter().enumerate() {
            for (right, right_pair) in self.ray_bits.iter().enumerate() {
                let patterns =
                    [0, 1].map(|side| classifiers[side].pattern(left_pair[side], right_pair[side]));
                let feature = if has_long_rays {
                    Self::get(Rule::Freestyle)
                        .equivalent_feature([short[left], short[right]], patterns)
                } else {
                    feature(left, right)
                };
                self.lines[left * SLOTS + right] = Line::new(feature, patterns);
            }
        }
    }

    /// The network tells only the short rays apart. Where the fifth point or the rule changes a
    /// line's patterns, it is given a line that has those patterns when five or more wins.
    fn equivalent_feature(&self, rays: [Ray; 2], patterns: [Pattern; 2]) -> u16 {
        let all = (0..RAYS as Ray).flat_map(|left| (0..=left).map(move |right| [left, right]));
        let mut lines = std::iter::once(rays).chain(all).map(|rays| self.line(rays));
        let patterns = Line::new(0, patterns).patterns();
        lines
            .find(|line| line.patterns() == patterns)
            .unwrap_or(self.line(rays))
            .feature()
    }

    fn ray_with(&self, pair: [RayBits; 2]) -> Ray {
        let found = self.ray_bits.iter().position(|&other| other == pair);
        found.expect("every ray is listed") as Ray
    }

    /// The ray with no stones, and `length` points before the edge.
    pub fn blank(&self, length: usize) -> Ray {
        let reach = if self.ray_bits.len() == RAYS { 4 } else { 5 };
        self.ray_with([1 << length.min(reach); 2])
    }

    /// Each side's bits along `ray`.
    pub fn bits(&self, ray: Ray) -> [RayBits; 2] {
        self.ray_bits[usize::from(ray)]
    }

    /// `ray` with the colours of its stones exchanged.
    pub fn swapped(&self, ray: Ray) -> Ray {
        let [first, second] = self.bits(ray);
        self.ray_with([second, first])
    }

    /// `ray` after `side` has played `step + 1` points along it.
    #[inline]
    pub fn with_stone(&self, ray: Ray, side: Side, step: usize) -> Ray {
        self.with_stone[side & 1][step & 7][usize::from(ray) % SLOTS]
    }

    /// A bit for each empty point on `ray`. These are also the points whose own rays a stone at
    /// the start of this one would change.
    #[inline]
    pub fn visible(&self, ray: Ray) -> u8 {
        self.visible[usize::from(ray) % SLOTS]
    }

    #[inline]
    pub fn line(&self, [left, right]: [Ray; 2]) -> Line {
        self.lines[(usize::from(left) * SLOTS + usize::from(right)) % (SLOTS * SLOTS)]
    }

    /// The threat of four patterns, packed three bits each.
    #[inline]
    pub fn threat(&self, side: Side, packed: u16) -> Threat {
        self.threats[side][usize::from(packed) % 4096]
    }
}

/// For each feature, the same line with the colours of its stones exchanged.
pub fn swapped_features() -> Vec<u16> {
    let swapped = |ray| usize::from(Lines::get(Rule::Freestyle).swapped(ray as Ray));
    let rays: Vec<usize> = (0..RAYS).map(swapped).collect();
    let mut features = vec![0; FEATURES];
    for (left, right) in (0..RAYS).flat_map(|left| (0..=left).map(move |right| (left, right))) {
        features[usize::from(feature(left, right))] = feature(rays[left], rays[right]);
    }
    features
}

fn feature(left: usize, right: usize) -> u16 {
    triangle(left, right) as u16 + 1
}

/// A number for each pair of numbers, whatever their order.
pub fn triangle(first: usize, second: usize) -> usize {
    let (low, high) = (first.min(second), first.max(second));
    high * (high + 1) / 2 + low
}

/// A point's features, or [`NO_LINES`] if none of its lines holds a stone. Leaving such points out
/// lets one network serve every board size.
#[inline(always)]
pub fn unless_blank(features: [u16; 4]) -> [u16; 4] {
    let is_blank = features[0] | features[1] | features[2] | features[3] < 16;
    std::hint::select_unpredictable(is_blank, NO_LINES, features)
}

fn shorten(bits: RayBits, length: u32) -> RayBits {
    if bits.ilog2() <= length {
        bits
    } else {
        bits & ((1 << length) - 1) | 1 << length
    }
}

/// Every ray of up to `reach` points, those with fewer stones first. The side that owns the
/// nearest stone has the longer span, and the other side's ends at that stone.
fn all_ray_bits(reach: u32) -> Vec<[RayBits; 2]> {
    let mut pairs = Vec::new();
    for bits in 1..(2 as RayBits) << reach {
        let other = 1 << bits.trailing_zeros();
        pairs.push([bits, other]);
        if other != bits {
            pairs.push([other, bits]);
        }
    }
    sort_by_key(&mut pairs, |pair| {
        (pair[0].count_ones() + pair[1].count_ones()).into()
    });
    pairs
}
