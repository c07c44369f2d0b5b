//! What each player still needs in each window, and the weights that follow, updated incrementally.

use super::windows::{Window, Windows};
use crate::{Goal, Mark, Rules};

/// Added to a window's need for each mark that stops a player from ever filling it.
const BLOCKED: u16 = 32;
/// The weight of one point in a points game.
pub(super) const POINT: i32 = 1 << 16;

/// A number for each player, side by side so that one vector instruction updates them all.
type PerPlayer<T> = [T; Mark::ALL.len()];

/// A window as the marks on the board leave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WindowState {
    pub(super) window: Window,
    /// The marks that each player still needs, plus [`BLOCKED`] for each obstacle.
    pub(super) needs: PerPlayer<u16>,
    /// The exclusive or of the empty cells, which is the cell itself once only one is left.
    pub(super) gaps: u16,
}

#[derive(Debug, PartialEq)]
pub(super) struct WindowCounts {
    /// In the order of [`Windows::all`].
    pub(super) states: Vec<WindowState>,
    /// A window's weight by its need.
    pub(super) weights: [i32; BLOCKED as usize + 1],
    /// For each cell, the weight of the windows through it.
    pub(super) cell_weights: Vec<PerPlayer<i32>>,
    /// The weight of all windows. In a points game it is the score to expect if the empty cells
    /// were shared out at random, and so at the end it is the score.
    pub(super) totals: PerPlayer<i32>,
    /// In a line game, the windows that need one mark, and how many need two.
    pub(super) nearly_full: PerPlayer<Vec<u16>>,
    pub(super) two_short: PerPlayer<u16>,
    is_line_game: bool,
}

impl WindowCounts {
    /// For the empty board.
    pub(super) fn new(rules: &Rules, windows: &Windows) -> Self {
        let mut counts = Self {
            states: Vec::new(),
            weights: weights(rules),
            cell_weights: vec![PerPlayer::default(); rules.grid().area()],
            totals: PerPlayer::default(),
            nearly_full: PerPlayer::default(),
            two_short: PerPlayer::default(),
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
            counts.states.push(WindowState {
                window,
                needs,
                gaps,
            });
            counts.add_weight(window, needs.map(|need| counts.weight(need)));
        }
        counts
    }

    /// Puts a player's mark on a cell, or with a `sign` of -1 takes it off. `PLAYERS` is at least
    /// the number of players.
    pub(super) fn mark<const PLAYERS: usize>(
        &mut self,
        windows: &Windows,
        cell: usize,
        player: usize,
        sign: i16,
    ) {
        let (mut within, mut beside) = ([sign * BLOCKED as i16; PLAYERS], [0; PLAYERS]);
        (within[player], beside[player]) = (-sign, sign * BLOCKED as i16);
        for &id in &windows.through[cell] {
            self.states[usize::from(id)].gaps ^= cell as u16;
            self.add_to_needs(id, within);
        }
        for &id in &windows.flanked[cell] {
            self.add_to_needs(id, beside);
        }
    }

    #[inline(always)]
    fn add_to_needs<const PLAYERS: usize>(&mut self, id: u16, changes: [i16; PLAYERS]) {
        let WindowState {
            window, needs: old, ..
        } = self.states[usize::from(id)];
        let (mut new, mut gains, mut least) = (old, PerPlayer::default(), BLOCKED);
        for player in 0..PLAYERS {
            new[player] = old[player].wrapping_add_signed(changes[player]);
            gains[player] = self.weight(new[player]) - self.weight(old[player]);
            least = least.min(old[player]).min(new[player]);
        }
        self.states[usize::from(id)].needs = new;
        if least < BLOCKED {
            self.add_weight(window, gains);
        }
        if self.is_line_game && least <= 2 {
            (0..PLAYERS)
                .for_each(|player| self.update_threats(id, player, old[player], new[player]));
        }
    }

    fn weight(&self, need: u16) -> i32 {
        self.weights[usize::from(need.min(BLOCKED))]
    }

    #[inline(always)]
    fn add_weight(&mut self, window: Window, gains: PerPlayer<i32>) {
        let gains = gains.map(|gain| gain * i32::from(window.sign));
        let add =
            |sums: &mut PerPlayer<i32>| *sums = std::array::from_fn(|at| sums[at] + gains[at]);
        add(&mut self.totals);
        window
            .cells()
            .for_each(|cell| add(&mut self.cell_weights[cell]));
    }

    fn update_threats(&mut self, id: u16, player: usize, old: u16, new: u16) {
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
