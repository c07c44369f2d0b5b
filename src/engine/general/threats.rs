//! What a player of a line game can do at once: win, or make two threats with one move.

use super::position::Position;

/// The cells that may stop every fork of one player.
#[derive(Clone, Copy)]
pub(super) struct Parries([Option<usize>; 3]);

impl Position {
    /// The cells where a piece could land now and win for `player`. A cell may be given twice.
    pub(super) fn winning_cells(&self, player: usize) -> impl Iterator<Item = usize> {
        self.threat_cells(player).filter(|&c| self.is_supported(c))
    }

    /// As [`Self::winning_cells`], with those that gravity still keeps out of reach.
    pub(super) fn threat_cells(&self, player: usize) -> impl Iterator<Item = usize> {
        let ids = self.prospects.nearly_full[player].iter();
        ids.map(|&id| self.prospects.fills[usize::from(id)].gaps.into())
    }

    pub(super) fn can_win_now(&self) -> bool {
        self.winning_cells(self.turn()).next().is_some()
    }

    /// A cell that the mover must take, or the next player wins there.
    pub(super) fn forced_block(&self) -> Option<usize> {
        self.winning_cells(self.after(self.turn())).min()
    }

    /// The only moves worth a thought: a win, else a block of the first player who has one.
    /// Empty if there is neither.
    pub(super) fn urgent_cells(&self) -> Vec<usize> {
        let order = (0..self.players()).map(|later| (self.turn() + later) % self.players());
        let mut lists = order.map(|player| self.winning_cells(player).collect::<Vec<_>>());
        let mut cells = lists.find(|cells| !cells.is_empty()).unwrap_or_default();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The winning cells that `player` would gain by a move to `cell`.
    fn threats_from(&self, player: usize, cell: usize) -> impl Iterator<Item = usize> {
        let fills = self
            .fills_through(cell)
            .filter(move |fill| fill.needs[player] == 2);
        fills.map(move |fill| usize::from(fill.gaps) ^ cell)
    }

    /// The moves that make two threats, each with its parries. Only where that is sure to win:
    /// between two players, and without gravity.
    fn forks(&self, player: usize) -> impl Iterator<Item = Parries> {
        let prospects = &self.prospects;
        let is_possible =
            prospects.two_short[player] >= 2 && self.players() == 2 && !self.has_gravity();
        let cells = self.open_cells().take_while(move |_| is_possible);
        let hot =
            cells.filter(move |&cell| prospects.heat[cell][player] >= 2 * prospects.weights[2]);
        hot.filter_map(move |cell| {
            let mut threats = self.threats_from(player, cell);
            let first = threats.next()?;
            let second = threats.find(|&threat| threat != first)?;
            let has_third = threats.any(|threat| threat != first && threat != second);
            let parry = |threat| (!has_third).then_some(threat);
            Some(Parries([Some(cell), parry(first), parry(second)]))
        })
    }

    /// A move that wins in three plies, provided that neither player can win at once.
    pub(super) fn fork(&self) -> Option<usize> {
        self.forks(self.turn()).next()?.0[0]
    }

    /// `None` unless the opponent has a fork.
    pub(super) fn parries(&self) -> Option<Parries> {
        self.forks(self.after(self.turn()))
            .reduce(|all, next| Parries(all.0.map(|cell| cell.filter(|_| next.0.contains(&cell)))))
    }

    /// Whether a move parries or makes a threat of its own. Any other loses in four plies.
    pub(super) fn answers(&self, parries: Parries, cell: usize) -> bool {
        parries.0.contains(&Some(cell))
            || self.heat(self.turn(), cell) >= self.prospects.weights[2]
                && self.threats_from(self.turn(), cell).next().is_some()
    }
}
