//! The general engine's own board, with its windows, evaluation and key kept up move by move.

use super::symmetry::Symmetry;
use super::windows::{Window, Windows};
use crate::{Game, Goal, Mark, Placement, Rules};

/// Added to a window's need for each mark that stops a player from ever filling it.
const BLOCKED: u16 = 32;
/// The weight of one point in a points game.
pub(super) const POINT: i32 = 1 << 16;

/// What the windows hold for one player.
#[derive(Clone)]
pub(super) struct Prospects {
    /// For each window, the marks still needed to fill it, plus [`BLOCKED`] for each obstacle.
    pub(super) needs: Vec<u16>,
    /// For each cell, the weight of the windows through it.
    pub(super) heat: Vec<i32>,
    /// The weight of all windows. In a points game it is the score to expect if the empty cells
    /// were shared out at random, and so at the end it is the score.
    pub(super) total: i32,
    /// In a line game, the windows that need one mark, and how many need two.
    pub(super) nearly_full: Vec<u16>,
    pub(super) two_short: u16,
}

/// Cells and players are plain indices here.
pub(crate) struct Position {
    pub(super) rules: Rules,
    pub(super) windows: Windows,
    pub(super) prospects: Vec<Prospects>,
    pub(super) symmetry: Symmetry,
    /// A window's weight by its need.
    pub(super) weights: [i32; BLOCKED as usize + 1],
    /// For each window, the exclusive or of its empty cells, which names the last one.
    pub(super) gaps: Vec<u16>,
    is_empty: Vec<bool>,
    /// The cells where a piece can land, in no order, and each one's place in that list.
    open: Vec<u16>,
    places: Vec<u16>,
    moves: Vec<u16>,
    turn: usize,
}

impl Position {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (windows, weights, area) = (Windows::new(rules), weights(rules), rules.grid().area());
        let mut prospects = Prospects {
            needs: vec![BLOCKED; windows.all.len()],
            heat: vec![0; area],
            total: 0,
            nearly_full: Vec::new(),
            two_short: 0,
        };
        for (id, &window) in windows.all.iter().enumerate() {
            prospects.needs[id] = window.length.into();
            prospects.reweigh(window, weights[usize::from(window.length)]);
        }
        let gap = |window: &Window| window.cells().fold(0, |gap, cell| gap ^ cell as u16);
        let mut position = Self {
            rules: *rules,
            prospects: vec![prospects; rules.players()],
            symmetry: Symmetry::new(rules),
            weights,
            gaps: windows.all.iter().map(gap).collect(),
            windows,
            is_empty: vec![true; area],
            open: Vec::new(),
            places: vec![0; area],
            moves: Vec::new(),
            turn: 0,
        };
        for cell in Game::new(*rules).legal_moves() {
            position.places[cell.index()] = position.open.len() as u16;
            position.open.push(cell.index() as u16);
        }
        position
    }

    /// Becomes the position of a game under the same rules.
    pub(crate) fn follow(&mut self, game: &Game) {
        let both = self.moves.iter().zip(game.moves());
        let shared = both.take_while(|&(&ours, theirs)| usize::from(ours) == theirs.index());
        let shared = shared.count();
        while self.moves.len() > shared {
            self.undo();
        }
        for cell in &game.moves()[shared..] {
            self.play(cell.index());
        }
    }

    pub(super) fn play(&mut self, cell: usize) {
        let place = usize::from(self.places[cell]);
        let heir = match self.above(cell) {
            Some(above) => Some(above as u16),
            None => self.open.pop().filter(|_| place < self.open.len()),
        };
        if let Some(heir) = heir {
            self.open[place] = heir;
            self.places[usize::from(heir)] = place as u16;
        }
        self.toggle::<true>(cell);
        self.moves.push(cell as u16);
        self.turn = self.after(self.turn);
    }

    /// Restores even the order of the open cells, so a search depends on the game alone.
    pub(super) fn undo(&mut self) {
        let Some(cell) = self.moves.pop() else { return };
        self.turn = self.turn.checked_sub(1).unwrap_or(self.players() - 1);
        self.toggle::<false>(cell.into());
        let place = usize::from(self.places[usize::from(cell)]);
        if self.above(cell.into()).is_some() {
            self.open[place] = cell;
        } else {
            let last = self.open.len();
            self.open.push(cell);
            self.open.swap(place, last);
            self.places[usize::from(self.open[last])] = last as u16;
        }
    }

    fn toggle<const IS_PLACED: bool>(&mut self, cell: usize) {
        let signed = |change: i16| if IS_PLACED { change } else { -change };
        let is_line_game = !self.is_points_game();
        self.is_empty[cell] = !IS_PLACED;
        self.symmetry.toggle(cell, self.turn);
        let through = &self.windows.through[cell];
        for &id in through {
            self.gaps[usize::from(id)] ^= cell as u16;
        }
        for (player, prospects) in self.prospects.iter_mut().enumerate() {
            let mut shift = |ids: &[u16], change: i16| {
                for &id in ids {
                    let need = &mut prospects.needs[usize::from(id)];
                    let (old, new) = (*need, need.wrapping_add_signed(signed(change)));
                    *need = new;
                    if old.min(new) < BLOCKED {
                        let weight = |need: u16| self.weights[usize::from(need.min(BLOCKED))];
                        let window = self.windows.all[usize::from(id)];
                        prospects.reweigh(window, weight(new) - weight(old));
                        if is_line_game {
                            prospects.recount(id, old, new);
                        }
                    }
                }
            };
            if player == self.turn {
                shift(through, -1);
                shift(&self.windows.flanked[cell], BLOCKED as i16);
            } else {
                shift(through, BLOCKED as i16);
            }
        }
    }

    /// The cell that opens once a piece lands on this one.
    pub(super) fn above(&self, cell: usize) -> Option<usize> {
        let above = cell.checked_sub(self.rules.grid().cols());
        above.filter(|_| self.has_gravity())
    }

    /// Whether a piece can land on an empty cell.
    pub(super) fn is_supported(&self, cell: usize) -> bool {
        let below = cell + self.rules.grid().cols();
        !self.has_gravity() || self.is_empty.get(below) != Some(&true)
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = usize> {
        self.open.iter().map(|&cell| cell.into())
    }

    /// The number of moves made.
    pub(super) fn ply(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn empties(&self) -> usize {
        self.is_empty.len() - self.moves.len()
    }

    pub(crate) fn turn(&self) -> usize {
        self.turn
    }

    /// The player who moves after this one.
    pub(crate) fn after(&self, player: usize) -> usize {
        if player + 1 == self.players() {
            0
        } else {
            player + 1
        }
    }

    pub(super) fn players(&self) -> usize {
        self.rules.players()
    }

    pub(super) fn has_gravity(&self) -> bool {
        self.rules.placement() == Placement::Gravity
    }

    pub(crate) fn is_points_game(&self) -> bool {
        self.rules.goal() == Goal::Points
    }

    /// How much a mark on this cell would add to a player's windows.
    pub(crate) fn heat(&self, player: usize, cell: usize) -> i32 {
        self.prospects[player].heat[cell]
    }

    /// The points that a player would score on this empty cell.
    pub(crate) fn points(&self, mark: Mark, cell: usize) -> i32 {
        let ids = self.windows.through[cell].iter().map(|&id| usize::from(id));
        ids.filter(|&id| self.prospects[mark.index()].needs[id] == 1)
            .map(|id| i32::from(self.windows.all[id].sign))
            .sum()
    }
}

impl Prospects {
    fn reweigh(&mut self, window: Window, change: i32) {
        let change = change * i32::from(window.sign);
        self.total += change;
        for cell in window.cells() {
            self.heat[cell] += change;
        }
    }

    fn recount(&mut self, id: u16, old: u16, new: u16) {
        self.two_short = self.two_short + u16::from(new == 2) - u16::from(old == 2);
        if new == 1 {
            self.nearly_full.push(id);
        } else if old == 1 {
            self.nearly_full.retain(|&other| other != id);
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
