//! The general engine's own board, with its windows, evaluation and key kept up move by move.

use super::window_counts::{WindowCounts, WindowState};
use super::windows::Windows;
use super::zobrist::{EntryKind, Zobrist};
use crate::{Game, Goal, Placement, Rules, Setup};

/// Cells and players are indices here.
pub(super) struct Position {
    pub(super) rules: Rules,
    pub(super) windows: Windows,
    pub(super) counts: WindowCounts,
    pub(super) zobrist: Zobrist,
    is_empty: Vec<bool>,
    /// The cells where a piece can land, in no order, and each one's place in that list.
    open: Vec<u16>,
    places: Vec<u16>,
    /// The pieces of `setup`, and then the moves.
    moves: Vec<u16>,
    setup: Setup,
    turn: usize,
    /// The player who would have started, had the pieces been played in turn. A set-up can give one
    /// board different players to move, and this tells them apart.
    starter: usize,
}

impl Position {
    pub(super) fn new(rules: &Rules) -> Self {
        let (windows, area) = (Windows::new(rules), rules.grid().area());
        let mut position = Self {
            rules: *rules,
            counts: WindowCounts::new(rules, &windows),
            zobrist: Zobrist::new(rules),
            windows,
            is_empty: vec![true; area],
            open: Vec::new(),
            places: vec![0; area],
            moves: Vec::new(),
            setup: Setup::default(),
            turn: 0,
            starter: 0,
        };
        for cell in Game::new(*rules).legal_moves() {
            position.places[cell.index()] = position.open.len() as u16;
            position.open.push(cell.index() as u16);
        }
        position
    }

    /// Becomes the position of a game under the same rules.
    pub(super) fn follow(&mut self, game: &Game) {
        if self.setup != *game.setup() {
            self.set_up(game.setup());
        }
        let start = self.setup.pieces.len();
        let both = self.moves[start..].iter().zip(game.moves());
        let shared = both.take_while(|&(&ours, theirs)| usize::from(ours) == theirs.index());
        let shared = shared.count();
        while self.moves.len() > start + shared {
            self.undo();
        }
        for played in game.history().skip(shared) {
            // The searches assume that players take turns.
            debug_assert_eq!(self.turn, played.mark.index());
            self.play(played.cell.index());
        }
    }

    fn set_up(&mut self, setup: &Setup) {
        *self = Self::new(&self.rules);
        // From the bottom row up, so that under gravity each piece lands on an open cell.
        for &(cell, mark) in setup.pieces.iter().rev() {
            self.turn = mark.index();
            self.play(cell.index());
        }
        let players = self.players();
        self.setup = setup.clone();
        self.turn = setup.turn.index();
        self.starter = (self.turn + players - self.ply() % players) % players;
        self.zobrist.set_starter(self.starter);
    }

    pub(super) fn play(&mut self, cell: usize) {
        let place = usize::from(self.places[cell]);
        let replacement = match self.above(cell) {
            Some(above) => Some(above as u16),
            None => self.open.pop().filter(|_| place < self.open.len()),
        };
        if let Some(replacement) = replacement {
            self.open[place] = replacement;
            self.places[usize::from(replacement)] = place as u16;
        }
        self.toggle(cell, 1);
        self.moves.push(cell as u16);
        self.turn = self.after(self.turn);
    }

    /// Restores even the order of the open cells, so a search depends on the game alone.
    pub(super) fn undo(&mut self) {
        let Some(cell) = self.moves.pop() else { return };
        self.turn = self.turn.checked_sub(1).unwrap_or(self.players() - 1);
        self.toggle(cell.into(), -1);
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

    fn toggle(&mut self, cell: usize, sign: i16) {
        self.is_empty[cell] = sign < 0;
        self.zobrist.toggle(cell, self.turn);
        match self.players() {
            2 => self.counts.mark::<2>(&self.windows, cell, self.turn, sign),
            _ => self.counts.mark::<4>(&self.windows, cell, self.turn, sign),
        }
    }

    /// The hash that the position would have after a move.
    pub(super) fn hash_after(&mut self, cell: usize) -> u64 {
        self.zobrist.toggle(cell, self.turn);
        let key = self.zobrist.key(EntryKind::score(0));
        self.zobrist.toggle(cell, self.turn);
        key.hash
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

    pub(super) fn is_empty(&self, cell: usize) -> bool {
        self.is_empty[cell]
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> {
        self.open.iter().map(|&cell| cell.into())
    }

    /// The number of pieces on the board.
    pub(super) fn ply(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn starter(&self) -> usize {
        self.starter
    }

    pub(super) fn empties(&self) -> usize {
        self.is_empty.len() - self.moves.len()
    }

    pub(super) fn turn(&self) -> usize {
        self.turn
    }

    /// The player who moves after this one.
    pub(super) fn after(&self, player: usize) -> usize {
        if player + 1 == self.players() {
            0
        } else {
            player + 1
        }
    }

    /// The player who moves next.
    pub(super) fn opponent(&self) -> usize {
        self.after(self.turn)
    }

    pub(super) fn players(&self) -> usize {
        self.rules.players()
    }

    pub(super) fn has_gravity(&self) -> bool {
        self.rules.placement() == Placement::Gravity
    }

    pub(super) fn is_points_game(&self) -> bool {
        self.rules.goal() == Goal::Points
    }

    /// The weight of a player's windows through this cell: how much a piece there would help.
    pub(super) fn weight(&self, player: usize, cell: usize) -> i32 {
        self.counts.cell_weights[cell][player]
    }

    /// The points that a player would score on this empty cell.
    pub(super) fn points(&self, player: usize, cell: usize) -> i32 {
        let filled = self
            .windows_through(cell)
            .filter(|state| state.needs[player] == 1);
        filled.map(|state| i32::from(state.window.sign)).sum()
    }

    pub(super) fn windows_through(&self, cell: usize) -> impl Iterator<Item = &WindowState> {
        let ids = self.windows.through[cell].iter();
        ids.map(|&id| &self.counts.states[usize::from(id)])
    }
}
