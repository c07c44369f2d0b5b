//! The endgame search: a two-player points game without gravity, searched to its end.
//!
//! All that is left of such a game is its open windows: sets of empty cells, each worth a point to
//! one player for taking them all. Boards that leave the same windows are the same position,
//! whatever the score and the pieces, so the table finds far more transpositions than the board
//! has.

use super::position::Position;
use super::window_counts::POINT;
use super::workspace::Workspace;
use crate::engine::meter::{Meter, Stopped};
use crate::engine::move_stack::{FIRST, MoveStack};
use crate::engine::table::{Bound, Entry, Table};

/// A set of cells is one word.
const MAX_CELLS: usize = u64::BITS as usize;

/// The cells that a player still needs for a point.
#[derive(Clone, Copy)]
struct OpenWindow {
    cells: u64,
    /// The chance of taking the cells at random, in units of [`POINT`]. It is negative where the
    /// window cancels a point that others count twice.
    weight: i32,
    /// 0 or 1.
    player: u8,
}

/// What a list of windows adds up to, for the player to move.
struct Summary {
    key: u64,
    /// The gain to expect from random play.
    mean: i32,
    /// What each player would score by taking every cell.
    most: [i32; 2],
    /// The cells that share a window with another.
    linked: u64,
}

pub(super) struct Endgame<'a> {
    /// The windows of every position on the current line, the latest last.
    windows: Vec<OpenWindow>,
    /// The board's cell for each bit.
    cells: Vec<usize>,
    turn: u8,
    /// The mover's lead so far.
    lead: i32,
    /// An evaluation this far from the target is trusted. With `None`, every answer is a proof.
    tolerance: Option<i32>,
    /// Keeps apart the entries of searches with different tolerances.
    salt: u64,
    table: &'a mut Table,
    moves: &'a mut MoveStack,
    meter: &'a mut Meter,
}

impl<'a> Endgame<'a> {
    pub(super) fn serves(position: &Position) -> bool {
        let grid = position.rules.grid();
        // A larger window would weigh nothing, and its cells would be taken for dead.
        let largest = grid.cols().max(grid.rows()).min(position.empties());
        position.is_points_game()
            && position.players() == 2
            && !position.has_gravity()
            && position.empties() <= MAX_CELLS
            && largest <= POINT.ilog2() as usize
    }

    pub(super) fn new(workspace: &'a mut Workspace, tolerance: Option<i32>) -> Self {
        let Workspace {
            position,
            table,
            moves,
            meter,
            ..
        } = workspace;
        // Where every cell can have a bit, the table carries over from one move to the next.
        let area = position.rules.grid().area();
        let has_bit = |&cell: &usize| area <= MAX_CELLS || position.is_empty(cell);
        let cells: Vec<_> = (0..area).filter(has_bit).collect();
        let bit = |cell| {
            cells
                .binary_search(&cell)
                .map_or(0, |at| u64::from(position.is_empty(cell)) << at)
        };
        let (mut windows, mut lead) = (Vec::new(), 0);
        for state in &position.counts.states {
            let sign = i32::from(state.window.sign);
            for (player, &need) in state.needs[..2].iter().enumerate() {
                if need == 0 {
                    lead += if player == position.turn() {
                        sign
                    } else {
                        -sign
                    };
                } else if need <= state.window.length.into() {
                    windows.push(OpenWindow {
                        cells: state.window.cells().map(bit).sum(),
                        weight: sign * (POINT >> need),
                        player: player as u8,
                    });
                }
            }
        }
        Self {
            windows,
            cells,
            turn: position.turn() as u8,
            lead,
            tolerance,
            salt: mix(tolerance.map_or(1, |tolerance| tolerance as u64 + 2) << 40 | 0x5a17),
            table,
            moves,
            meter,
        }
    }

    /// Whether a move finishes at least `margin` ahead.
    pub(super) fn achieves(&mut self, cell: usize, margin: i32) -> Result<bool, Stopped> {
        let bit = self.cells.partition_point(|&other| other < cell);
        self.try_move(0, bit, margin - self.lead)
    }

    /// Whether a move gains at least `target` on the opponent, where the windows begin at `start`.
    fn try_move(&mut self, start: usize, bit: usize, target: i32) -> Result<bool, Stopped> {
        let (end, taken, mut points) = (self.windows.len(), 1 << bit, 0);
        self.windows.extend_from_within(start..);
        let mut kept = end;
        for at in start..end {
            let mut window = self.windows[at];
            let (is_hit, is_own) = (window.cells & taken != 0, window.player == self.turn);
            window.cells &= !taken;
            window.weight <<= u8::from(is_hit);
            points += window.weight * i32::from(is_own & (window.cells == 0));
            self.windows[kept] = window;
            kept += usize::from((is_own | !is_hit) & (window.cells != 0));
        }
        self.windows.truncate(kept);
        self.turn ^= 1;
        let is_refuted = self.reaches(end, points / POINT - target + 1);
        self.turn ^= 1;
        self.windows.truncate(end);
        Ok(!is_refuted?)
    }

    /// Whether the mover can gain at least `target` on the opponent.
    fn reaches(&mut self, start: usize, target: i32) -> Result<bool, Stopped> {
        self.meter.count_node();
        self.meter.poll()?;

        // 1. Settle what the windows decide.
        let summary = self.summarise(start);
        let [own, other] = summary.most;
        if own < target || -other >= target {
            return Ok(own >= target);
        }

        // 2. Ask the table.
        let entry = self.table.get(summary.key);
        let (mut least, mut most) = entry.map_or((-other, own), |entry| unpack(entry.value));
        if most < target || least >= target {
            return Ok(most >= target);
        }

        // 3. Forward pruning: trust an evaluation that is far from the target, and skip light
        // cells.
        let (weights, live) = self.cell_weights(start);
        let greatest = bits(live).fold(0, |greatest, bit| greatest.max(weights[bit]));
        let surplus = summary.mean + greatest / 2 - (target * POINT - POINT / 2);
        let least_weight = match self.tolerance {
            Some(tolerance) if surplus.abs() > tolerance => return Ok(surplus > 0),
            Some(tolerance) => greatest - (surplus + tolerance).min(tolerance / 2),
            None => 0,
        };

        // 4. Try the moves. Of the cells that share no window, only the heaviest is needed.
        let (base, nodes) = (self.moves.len(), self.meter.nodes());
        let isolated = bits(live & !summary.linked).max_by_key(|&bit| weights[bit]);
        for bit in bits(live & summary.linked).chain(isolated) {
            if entry.is_some_and(|entry| usize::from(entry.best) == bit) {
                self.moves.push(bit, FIRST);
            } else if weights[bit] >= least_weight.max(1) {
                self.moves.push(bit, weights[bit]);
            }
        }
        let found = self.find_stacked_move(base, start, target);
        self.moves.truncate(base);
        let found = found?;

        // 5. Remember the answer.
        match found {
            Some(_) => least = target,
            None => most = target - 1,
        }
        let best = found
            .map(|bit| bit as u16)
            .or(entry.map(|entry| entry.best));
        let entry = Entry {
            value: least << 16 | most & 0xffff,
            best: best.unwrap_or(MAX_CELLS as u16),
            work: (self.meter.nodes() - nodes + 1).ilog2() as u16,
            bound: Bound::Exact,
        };
        self.table.put(summary.key, entry);
        Ok(found.is_some())
    }

    fn find_stacked_move(
        &mut self,
        base: usize,
        start: usize,
        target: i32,
    ) -> Result<Option<usize>, Stopped> {
        while let Some(bit) = self.moves.pop_best(base) {
            if self.try_move(start, bit, target)? {
                return Ok(Some(bit));
            }
        }
        Ok(None)
    }

    fn summarise(&self, start: usize) -> Summary {
        let (mut key, mut mean, mut most, mut linked) = (self.salt, 0, [0; 2], 0);
        for window in &self.windows[start..] {
            let (is_other, sign) = (window.player != self.turn, window.weight.signum());
            // A sum, so that the order is lost and windows that cancel leave no trace.
            let code = mix(window.cells).rotate_left(u32::from(is_other) * 29);
            key = key.wrapping_add(code.wrapping_mul(sign as u64));
            mean += if is_other {
                -window.weight
            } else {
                window.weight
            };
            most[0] += if is_other { 0 } else { sign };
            most[1] += if is_other { sign } else { 0 };
            linked |= if window.cells.is_power_of_two() {
                0
            } else {
                window.cells
            };
        }
        Summary {
            key,
            mean,
            most,
            linked,
        }
    }

    /// What taking each cell adds to the mean, and the cells that are in any window.
    fn cell_weights(&self, start: usize) -> ([i32; MAX_CELLS], u64) {
        let (mut weights, mut live) = ([0; MAX_CELLS], 0);
        for window in &self.windows[start..] {
            live |= window.cells;
            bits(window.cells).for_each(|bit| weights[bit] += window.weight);
        }
        (weights, live)
    }
}

/// An entry's value holds the least and the most that the mover can gain.
fn unpack(bounds: i32) -> (i32, i32) {
    (bounds >> 16, (bounds as i16).into())
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits ^ bits >> 32
}
