//! The order in which moves are searched.
//!
//! A consistent order matters more than an accurate one: when similar positions try the same moves
//! first, the table finds more transpositions. The weights were tuned on the node counts of whole
//! searches.

use super::bits::Bits;
use super::forced_lines::{ForcedLines, Line};
use super::geometry::{Masks, NumbersOf, fours};
use super::lanes::{Lanes, Numbers, Sets};
use super::position::Position;

/// A rank is a rating times this, plus the line's index.
const INDICES: i32 = 32;

/// The open lines, best first. The first often settles a position, so they are sorted on demand.
pub struct BestFirst<'a, B: Sets> {
    batches: &'a mut [Option<ForcedLines<B>>],
    ranks: &'a [B::Numbers],
    lowest_rank: B::Numbers,
}

impl<'a, B: Sets<Lane: Bits>> BestFirst<'a, B> {
    /// `ranks` has room for each batch.
    #[inline(always)]
    pub fn new(
        masks: &impl Masks<Bits = B>,
        parent: &Position<B>,
        batches: &'a mut [Option<ForcedLines<B>>],
        ranks: &'a mut [B::Numbers],
    ) -> Self {
        let order = MoveOrder::new(masks, parent);
        for (index, lines) in batches.iter().flatten().enumerate() {
            if lines.open != 0 {
                ranks[index] =
                    (order.rate(lines) * INDICES + (index * B::LANES) as i32).plus_lane();
            }
        }
        Self {
            batches,
            ranks,
            lowest_rank: masks.number(i32::MIN),
        }
    }
}

impl<B: Sets<Lane: Bits>> Iterator for BestFirst<'_, B> {
    type Item = Line<B::Lane>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (mut top, mut open) = (self.lowest_rank, 0);
        for (lines, &ranks) in self.batches.iter().flatten().zip(self.ranks) {
            top = Lanes::select(lines.open, top.at_least(ranks), top);
            open |= lines.open;
        }
        if open == 0 {
            return None;
        }
        let index = top.greatest().rem_euclid(INDICES) as usize;
        let (lines, lane) = (self.batches[index / B::LANES].as_mut()?, index % B::LANES);
        lines.open ^= 1 << lane;
        Some(lines.line(lane))
    }
}

/// Rates the moves of one position.
struct MoveOrder<'a, M: Masks> {
    masks: &'a M,
    parent: &'a Position<M::Bits>,
    /// Across and along each diagonal, the first cells of the open lines that the mover has begun.
    begun: [M::Bits; 3],
}

impl<'a, M: Masks> MoveOrder<'a, M> {
    #[inline(always)]
    fn new(masks: &'a M, parent: &'a Position<M::Bits>) -> Self {
        let (open, [a, b, c, _]) = (masks.all() ^ parent.theirs(), masks.steps());
        let begun = [
            fours(open, a) & starts(parent.mine, a),
            fours(open, b) & starts(parent.mine, b),
            fours(open, c) & starts(parent.mine, c),
        ];
        Self {
            masks,
            parent,
            begun,
        }
    }

    /// The higher, the sooner a move should be searched.
    #[inline(always)]
    fn rate(&self, lines: &ForcedLines<M::Bits>) -> NumbersOf<M> {
        let (masks, parent, cell) = (self.masks, self.parent, lines.cell);
        let [a, b, c, _] = masks.steps();
        let extended = (self.begun[0] & starts(cell, a)).count()
            + (self.begun[1] & starts(cell, b)).count()
            + (self.begun[2] & starts(cell, c)).count();
        // A threat just over one of the opponent's seldom comes to anything.
        let threats = (lines.threats & !(parent.their_threats << 1)).count();
        let wastes_threat = ((cell << 1) & parent.my_threats).count();
        let nears_threat = ((cell << 2) & parent.my_threats).count();
        let row = (cell.decremented() & masks.columns_of(cell)).count();
        let column = (cell.decremented() & (masks.bottom() << masks.height())).count();
        let right_of_centre = column * 2 + (1 - masks.width() as i32);
        threats * 44 + nears_threat * 14 + extended * 6 + row * 2
            - wastes_threat * 30
            - lines.replies * 6
            - right_of_centre.at_least(-right_of_centre) * 5
    }
}

/// The first cells of the lines, in one direction, that would hold one of `cells`.
#[inline(always)]
fn starts<B: Sets>(cells: B, step: u32) -> B {
    let pairs = cells | (cells >> step);
    pairs | (pairs >> (2 * step))
}
