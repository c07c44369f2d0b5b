//! What the windows hold for each player, kept up move by move.

use super::windows::{Window, Windows};
use crate::{Goal, Mark, Rules};

/// Added to a window's need for each mark that stops a player from ever filling it.
const BLOCKED: u16 = 32;
/// The weight of one point in a points game.
pub(super) const POINT: i32 = 1 << 16;

/// A number for each player, side by side so that one vector instruction updates them all.
type Each<T> = [T; Mark::ALL.len()];

/// A window as the marks on the board leave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fill {
    pub(super) window: Window,
    /// The marks that each player still needs, plus [`BLOCKED`] for each obstacle.
    pub(super) needs: Each<u16>,
    /// The exclusive or of the empty cells, which names the last one.
    pub(super) gaps: u16,
}

#[derive(Debug, PartialEq)]
pub(super) struct Prospects {
    pub(super) fills: Vec<Fill>,
    /// A window's weight by its need.
    pub(super) weights: [i32; BLOCKED as usize + 1],
    /// For each cell, the weight of the windows through it.
    pub(super) heat: Vec<Each<i32>>,
    /// The weight of all windows. In a points game it is the score to expect if the empty cells
    /// were shared out at random, and so at the end it is the score.
    pub(super) totals: Each<i32>,
    /// In a line game, the windows that need one mark, and how many need two.
    pub(super) nearly_full: Each<Vec<u16>>,
    pub(super) two_short: Each<u16>,
    is_line_game: bool,
}

impl Prospects {
    /// For the empty board.
    pub(super) fn new(rules: &Rules, windows: &Windows) -> Self {
        let mut prospects = Self {
            fills: Vec::new(),
            weights: weights(rules),
            heat: vec![Each::default(); rules.grid().area()],
            totals: Each::default(),
            nearly_full: Each::default(),
            two_short: Each::default(),
            is_line_game: rules.goal() != Goal::Points,
        };
        for &window in &windows.all {
            let need = |mark| {
                if rules.marks().contains(&mark) {
                    window.length.into()
                } else {
                    BLOCKED
                }
            };
            let needs = Mark::ALL.map(need);
            let gaps = window.cells().fold(0, |gaps, cell| gaps ^ cell as u16);
            prospects.fills.push(Fill {
                window,
                needs,
                gaps,
            });
            prospects.reweigh(window, needs.map(|need| prospects.weight(need)));
        }
        prospects
    }

    /// Puts a player's mark on a cell, or with a `sign` of -1 takes it off. `SEATS` is at least
    /// the number of players.
    pub(super) fn mark<const SEATS: usize>(
        &mut self,
        windows: &Windows,
        cell: usize,
        player: usize,
        sign: i16,
    ) {
        let (mut within, mut beside) = ([sign * BLOCKED as i16; SEATS], [0; SEATS]);
        (within[player], beside[player]) = (-sign, sign * BLOCKED as i16);
        for &id in &windows.through[cell] {
            self.fills[usize::from(id)].gaps ^= cell as u16;
            self.shift(id, within);
        }
        for &id in &windows.flanked[cell] {
            self.shift(id, beside);
        }
    }

    #[inline(always)]
    fn shift<const SEATS: usize>(&mut self, id: u16, changes: [i16; SEATS]) {
        let Fill {
            window, needs: old, ..
        } = self.fills[usize::from(id)];
        let (mut new, mut gains, mut least) = (old, Each::default(), BLOCKED);
        for player in 0..SEATS {
            new[player] = old[player].wrapping_add_signed(changes[player]);
            gains[player] = self.weight(new[player]) - self.weight(old[player]);
            least = least.min(old[player]).min(new[player]);
        }
        self.fills[usize::from(id)].needs = new;
        if least < BLOCKED {
            self.reweigh(window, gains);
        }
        if self.is_line_game && least <= 2 {
            (0..SEATS).for_each(|player| self.recount(id, player, old[player], new[player]));
        }
    }

    fn weight(&self, need: u16) -> i32 {
        self.weights[usize::from(need.min(BLOCKED))]
    }

    #[inline(always)]
    fn reweigh(&mut self, window: Window, gains: Each<i32>) {
        let gains = gains.map(|gain| gain * i32::from(window.sign));
        let add = |sums: &mut Each<i32>| *sums = std::array::from_fn(|at| sums[at] + gains[at]);
        add(&mut self.totals);
        window.cells().for_each(|cell| add(&mut self.heat[cell]));
    }

    fn recount(&mut self, id: u16, player: usize, old: u16, new: u16) {
        self.two_short[player] = self.two_short[player] + u16::from(new == 2) - u16::from(old == 2);
        if old == 1 {
            self.nearly_full[player].retain(|&other| other != id);
        }
        if new == 1 {
            self.nearly_full[player].push(id);
        }
    }
}

fn weights(rules: &Rules) -> [i32; BLOCKED as usize + 1] {
    std::array::from_fn(|need| match rules.goal() {
        _ if need == usize::from(BLOCKED) => 0,
        // The chance that random play fills the window.
        Goal::Points => (0..need).fold(POINT, |weight, _| weight / rules.players() as i32),
        // Each mark triples a window's weight, and still counts where the line is very long.
        _ => {
            let marks = rules.length().saturating_sub(need) as i32;
            (0..need).fold(6561, |weight, _| weight / 3) + marks + 1
        }
    })
}
