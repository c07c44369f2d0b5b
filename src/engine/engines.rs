//! Gives each question to the first engine in the list that answers it.

use fastrand::Rng;

use super::analysis::{Analysis, Line, Purpose, Shape};
use super::beginner;
use super::budget::{Budget, Clock, Slices};
use super::interface::{Engine, EngineSpec};
use super::list;
use super::multi_pv::RecentRankings;
use super::pause::pause;
use super::settings::Settings;
use super::sort::sort_by_key;
use super::value::{Precision, Value};
use crate::level::{Level, Strength};
use crate::{Cell, Game, Rules};

/// How long `best` thinks.
pub const BEST_MS: f64 = 1000.0;
/// The nodes that each engine first gets, where several take turns at a proof.
const FIRST_TURN_NODES: u64 = 20_000;
/// An engine that only backs up another gets a table this many times smaller.
const BACKUP_TABLE_DIVISOR: usize = 4;

/// The engines for one set of rules. They keep their tables from one question to the next.
///
/// The searches are `async` only so that they can pause: see [`Self::run_in_slices`]. To have the
/// answer at once, pass one to `block_on`.
pub struct Engines {
    rules: Rules,
    settings: Settings,
    slices: Option<Slices>,
    /// The engines that serve the rules, in the order of the list.
    slots: Vec<Slot>,
    pub(super) recent_rankings: RecentRankings,
}

/// An engine that is made on first need.
struct Slot {
    spec: EngineSpec,
    /// `Some(None)` if it could not be made.
    engine: Option<Option<Box<dyn Engine>>>,
}

impl Engines {
    /// Engines for games under these rules, and no others.
    pub fn new(rules: Rules, settings: Settings) -> Self {
        let slot = |spec| Slot { spec, engine: None };
        Self {
            rules,
            settings,
            slices: None,
            slots: list::serving(&rules).map(slot).collect(),
            recent_rankings: RecentRankings::default(),
        }
    }

    /// From now on each search pauses before it starts, and then after about every `ms`. Drive it
    /// with `run_slice`, and drop it if it is no longer wanted. Its deadlines keep running during
    /// a pause. The levels below `best` are short, and never pause.
    pub fn run_in_slices(&mut self, clock: Clock, ms: f64) {
        // A slice of no time could not grow, which is what makes progress certain.
        let ms = ms.max(1.0);
        self.slices = Some(Slices { clock, ms });
    }

    /// The rules that these engines play.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A level's move, or `None` if the game is over. `cap` may cut any level short.
    pub async fn choose(
        &mut self,
        game: &Game,
        strength: impl Into<Strength>,
        seed: u64,
        clock: Clock,
        cap: &Budget,
    ) -> Option<Cell> {
        if game.can_pass() && game.legal_moves().next().is_none() {
            return Some(Cell::PASS);
        }
        let rng = &mut rng_for(game, seed);
        let Some(level) = strength.into().level() else {
            return beginner::choose(game, rng);
        };
        match level {
            Level::Random => game.legal_moves().max_by_key(|_| rng.u32(..)),
            Level::Easy | Level::Medium | Level::Hard => {
                self.ask(game, |engine| engine.level_move(game, level, cap, rng))
            }
            Level::Best => (self.best_move(game, seed, &cap.with_aim(clock, BEST_MS))).await,
        }
    }

    /// The move of `best` within a budget of your own, or `None` if the game is over.
    pub async fn best_move(&mut self, game: &Game, seed: u64, budget: &Budget) -> Option<Cell> {
        if let Some(cell) = self.ask(game, |engine| engine.forced_move(game)) {
            return Some(cell);
        }
        if draws_by_passing(game) {
            return Some(self.analyse(game, budget).await?.best);
        }
        let rng = &mut rng_for(game, seed);
        for index in self.slots_for(game) {
            if let Some((engine, budget)) = self.begin_search(index, budget).await
                && let Some(cell) = engine.best_move(game, budget, rng).await
            {
                return Some(cell);
            }
        }
        None
    }

    /// The best that the budget can find, a proof or not. `None` if the game is over.
    pub async fn analyse(&mut self, game: &Game, budget: &Budget) -> Option<Analysis> {
        self.analyse_with_progress(game, budget, |_| ()).await
    }

    /// As [`Self::analyse`], and `report` is given the best answer so far as the search deepens.
    pub async fn analyse_with_progress(
        &mut self,
        game: &Game,
        budget: &Budget,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let rng = &mut Rng::with_seed(0);
        for index in self.slots_for(game) {
            if let Some((engine, budget)) = self.begin_search(index, budget).await
                && let Some(mut analysis) = engine.analyse(game, budget, rng, &mut report).await
            {
                if draws_by_passing(game) && analysis.value.rank() < 0 {
                    (analysis.best, analysis.line) = (Cell::PASS, vec![Cell::PASS]);
                    analysis.value = at_least_a_draw(analysis.value);
                }
                return Some(analysis);
            }
        }
        None
    }

    /// See [`Engine::best_line`].
    pub(super) async fn best_line(
        &mut self,
        game: &Game,
        among: &[Cell],
        depth: u32,
        budget: &Budget,
    ) -> Option<Line> {
        let first_node = self.nodes();
        for index in self.slots_for(game) {
            if let Some((engine, budget)) = self.begin_search(index, budget).await
                && let Some(line) = engine.best_line(game, among, depth, budget).await
            {
                return Some(line);
            }
            // The next engine's estimate could not be compared with those that this one gave.
            if budget.is_spent(self.nodes() - first_node) {
                break;
            }
        }
        None
    }

    /// A proof for the player to move. `None` if the budget ends first, the game is over, or it has
    /// more than two players.
    pub async fn solve(
        &mut self,
        game: &Game,
        precision: Precision,
        budget: &Budget,
    ) -> Option<Value> {
        let mut slots = self.slots_for(game);
        let first = slots.start;
        let last = slots.find(|&index| self.slots[index].spec.capabilities.is_complete);
        let last = last.filter(|_| self.rules.players() == 2)?;
        if first == last {
            return self.solve_with(first, game, precision, budget).await;
        }
        // One engine may be far quicker to find a win, while only a later one can prove a draw.
        // So they take turns, each twice as long as the last.
        let (start, mut nodes) = (self.nodes(), FIRST_TURN_NODES);
        loop {
            let turn = budget.with_nodes(budget.nodes.map_or(nodes, |limit| limit.min(nodes)));
            for index in first..=last {
                if let Some(proof) = self.solve_with(index, game, precision, &turn).await {
                    return Some(proof);
                }
            }
            if budget.is_spent(self.nodes() - start) {
                return None;
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    async fn solve_with(
        &mut self,
        index: usize,
        game: &Game,
        precision: Precision,
        budget: &Budget,
    ) -> Option<Value> {
        let (engine, budget) = self.begin_search(index, budget).await?;
        let proof = engine.solve(game, precision, budget).await?;
        Some(if draws_by_passing(game) {
            at_least_a_draw(proof)
        } else {
            proof
        })
    }

    /// Whether a win can be forced within `plies` of a line game for two: if they are odd by the player
    /// to move, and if even by the other. `None` if the budget ends first, or the game is over.
    pub async fn forces_win(&mut self, game: &Game, plies: u16, budget: &Budget) -> Option<bool> {
        let is_movers_win = plies % 2 == 1;
        if !is_movers_win && draws_by_passing(game) {
            return Some(false);
        }
        let first_node = self.nodes();
        let (engine, turn) = (self.begin_search(self.slots_for(game).next()?, budget)).await?;
        let answer = engine.forces_win(game, plies, turn).await;
        if answer.is_some() || budget.is_spent(self.nodes() - first_node) {
            return answer;
        }
        let value = self.solve(game, Precision::Strong, budget).await?;
        let is_soon = value.plies().is_some_and(|distance| distance <= plies);
        Some(is_soon && matches!(value, Value::Win(_)) == is_movers_win)
    }

    /// Every legal move, the most promising first, with no search. Of moves that no engine tells
    /// apart, the more central comes first. A pass, where there is one, comes last.
    pub fn ranked_moves(&mut self, game: &Game) -> Vec<Cell> {
        let mut moves = (self.ask(game, |engine| engine.move_priorities(game)))
            .unwrap_or_else(|| game.legal_moves().map(|cell| (cell, 0)).collect());
        let grid = self.rules.grid();
        let off_centre = |cell: Cell| {
            let (col, row) = grid.locate(cell);
            (2 * col + 1).abs_diff(grid.cols()).pow(2) + (2 * row + 1).abs_diff(grid.rows()).pow(2)
        };
        sort_by_key(&mut moves, |(cell, _)| off_centre(cell) as i64);
        sort_by_key(&mut moves, |(_, priority)| -i64::from(priority));
        let pass = game.can_pass().then_some(Cell::PASS);
        moves
            .into_iter()
            .map(|(cell, _)| cell)
            .chain(pass)
            .collect()
    }

    /// What a move to `cell` would make, if the game has a name for it.
    pub fn describe(&mut self, game: &Game, cell: Cell) -> Option<Shape> {
        self.ask(game, |engine| engine.describe(game, cell))
    }

    /// Whose lines a legal move matters to most, if an engine can tell.
    pub fn purpose(&mut self, game: &Game, cell: Cell) -> Option<Purpose> {
        let cell = game.landing(cell).ok().filter(|&cell| cell != Cell::PASS)?;
        self.ask(game, |engine| engine.purpose(game, cell))
    }

    /// Forgets all that earlier searches stored. It makes the first engine if that is still to do,
    /// so a search that is timed next pays for no setting up.
    pub fn clear(&mut self) {
        self.engine(0);
        self.recent_rankings = RecentRankings::default();
        let made = (self.slots.iter_mut()).filter_map(|slot| slot.engine.as_mut()?.as_mut());
        made.for_each(|engine| engine.clear());
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        let made = (self.slots.iter()).filter_map(|slot| slot.engine.as_ref()?.as_ref());
        made.map(|engine| engine.nodes()).sum()
    }

    /// The first answer to a question that needs no pause.
    fn ask<T>(
        &mut self,
        game: &Game,
        mut question: impl FnMut(&mut dyn Engine) -> Option<T>,
    ) -> Option<T> {
        (self.slots_for(game)).find_map(|index| question(self.engine(index)?))
    }

    /// The engines to ask about a game. There are none once it is over. If the rules do not say
    /// what wins, there is only the last, which assumes nothing.
    fn slots_for(&self, game: &Game) -> std::ops::Range<usize> {
        let count = self.slots.len();
        match (game.is_over(), game.is_standard()) {
            (true, _) => 0..0,
            (false, true) => 0..count,
            (false, false) => count - 1..count,
        }
    }

    /// An engine, and the budget to give it. The pause keeps a run of short searches from adding
    /// up to one long slice.
    async fn begin_search(
        &mut self,
        index: usize,
        budget: &Budget,
    ) -> Option<(&mut dyn Engine, Budget)> {
        let mut budget = *budget;
        budget.slices = self.slices;
        if self.slices.is_some() {
            pause().await;
        }
        Some((self.engine(index)?, budget))
    }

    fn engine(&mut self, index: usize) -> Option<&mut dyn Engine> {
        let slot = &mut self.slots[index];
        let build = || {
            let mut settings = self.settings.clone();
            if index > 0 {
                settings.table_bytes /= BACKUP_TABLE_DIVISOR;
            }
            (slot.spec.build)(&self.rules, &settings)
        };
        let engine = slot.engine.get_or_insert_with(build).as_mut()?;
        Some(engine.as_mut())
    }
}

/// Whether a pass would end the game. An engine with a board of its own doesn't know of that.
fn draws_by_passing(game: &Game) -> bool {
    game.can_pass() && game.would_pass_end_game() && game.is_standard()
}

fn at_least_a_draw(value: Value) -> Value {
    match value {
        Value::Loss(_) => Value::Draw,
        Value::Estimate(score) => Value::Estimate(score.max(0)),
        _ => value,
    }
}

/// Mixing in the moves keeps one seed from making the same choices all game.
pub(super) fn rng_for(game: &Game, seed: u64) -> Rng {
    let mix = |seed: u64, cell: &Cell| Rng::with_seed(seed ^ cell.index() as u64).u64(..);
    Rng::with_seed(game.moves().iter().fold(seed, mix))
}
