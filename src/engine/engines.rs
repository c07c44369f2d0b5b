//! Gives each question to the engine that suits the game and the level.

use fastrand::Rng;

use super::connect_four::ConnectFour;
use super::general::{General, Position};
use super::gomoku::Gomoku;
use super::plain::Plain;
use super::search::{Analysis, Engine};
use super::{Budget, Clock, Level, Precision, Settings, Value, by_rule};
use crate::{Cell, Game, Rules};

/// How long `best` thinks.
const BEST_MS: f64 = 1000.0;
/// The table of `medium` and `hard`. It has one size everywhere, so that they play the same.
const LEVEL_TABLE_BYTES: usize = 1 << 20;
/// The nodes that each engine first gets, where two take turns at a proof.
const FIRST_TURN_NODES: u64 = 20_000;

/// Every engine for one set of rules. Each is made on first need.
pub struct Engines {
    rules: Rules,
    settings: Settings,
    specialist: Option<Option<Box<dyn Engine>>>,
    general: Option<General>,
    limited: Option<General>,
    plain: Plain,
}

impl Engines {
    /// Engines for games under these rules, and no others.
    pub fn new(rules: Rules, settings: Settings) -> Self {
        Self {
            rules,
            settings,
            specialist: None,
            general: None,
            limited: None,
            plain: Plain::default(),
        }
    }

    /// The field of [`Settings`] that these rules draw on: "book" or "weights".
    pub fn needs(rules: &Rules) -> Option<&'static str> {
        let book = (*rules == Rules::CONNECT_FOUR).then_some("book");
        book.or(Gomoku::serves(rules).then_some("weights"))
    }

    /// The rules that these engines play.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A level's move, or `None` if the game is over. `cap` may cut any level short.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        clock: Clock,
        cap: &Budget,
    ) -> Option<Cell> {
        if game.is_over() {
            return None;
        }
        // Mixing in the moves keeps one seed from making the same choices all game.
        let mix = |seed: u64, cell: &Cell| Rng::with_seed(seed ^ cell.index() as u64).u64(..);
        let rng = &mut Rng::with_seed(game.moves().iter().fold(seed, mix));
        match level {
            Level::Random => by_rule::random(game, rng),
            Level::Best => self.best(game, &cap.with_aim(clock, BEST_MS), rng),
            _ if !game.is_standard() => play_level(&mut self.plain, game, level, cap, rng),
            Level::Easy => by_rule::easy(self.position(game), rng),
            Level::Medium | Level::Hard => (self.specialist())
                .and_then(|engine| play_level(engine, game, level, cap, rng))
                .or_else(|| Some(self.limited().play(game, level, cap, rng))),
        }
    }

    fn best(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Cell> {
        if !game.is_standard() {
            return Some(self.plain.analyse(game, budget, rng)?.best);
        }
        // No thought could improve on the one move that wins now, or else the one block.
        if let [cell] = self.position(game).urgent_cells()[..] {
            return Some(Cell::new(cell));
        }
        let analysis = (self.specialist()).and_then(|engine| engine.analyse(game, budget, rng));
        Some(analysis.map_or_else(
            || self.general().play_to_win(game, budget, rng),
            |found| found.best,
        ))
    }

    /// A proof for the player to move. `None` if the budget ends first, the game is over, or it has
    /// more than two players.
    pub fn solve(&mut self, game: &Game, precision: Precision, budget: &Budget) -> Option<Value> {
        if game.is_over() || self.rules.players() != 2 {
            return None;
        }
        if !game.is_standard() {
            return self.plain.solve(game, precision, budget);
        }
        if Gomoku::serves(&self.rules) {
            return self.solve_by_turns(game, precision, budget);
        }
        match self.specialist() {
            Some(engine) => engine.solve(game, precision, budget),
            None => self.general().solve(game, precision, budget),
        }
    }

    /// The Gomoku engine is far quicker to find a win, but only the general one can prove a draw.
    /// They take turns, each twice as long as the last.
    fn solve_by_turns(
        &mut self,
        game: &Game,
        precision: Precision,
        budget: &Budget,
    ) -> Option<Value> {
        let (start, mut nodes) = (self.nodes(), FIRST_TURN_NODES);
        loop {
            let turn = budget.with_nodes(budget.nodes.map_or(nodes, |limit| limit.min(nodes)));
            let proof = (self.specialist()?.solve(game, precision, &turn))
                .or_else(|| self.general().solve(game, precision, &turn));
            if proof.is_some() || budget.is_spent(self.nodes() - start) {
                return proof;
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// The best that the budget can find, a proof or not. `None` if the game is over.
    pub fn appraise(&mut self, game: &Game, budget: &Budget) -> Option<Value> {
        Some(self.analyse(game, budget, &mut Rng::with_seed(0))?.value)
    }

    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Analysis> {
        if game.is_over() {
            return None;
        }
        if !game.is_standard() {
            return self.plain.analyse(game, budget, rng);
        }
        (self.specialist())
            .and_then(|engine| engine.analyse(game, budget, rng))
            .or_else(|| self.general().analyse(game, budget, rng))
    }

    /// What a move would make, in the game's own words, if it has any.
    pub(crate) fn describe(&mut self, game: &Game, cell: Cell) -> Option<&'static str> {
        self.specialist()?.describe(game, cell)
    }

    /// The threats and prospects in a standard game.
    pub(crate) fn position(&mut self, game: &Game) -> &Position {
        self.limited().position(game)
    }

    /// Forgets all that earlier searches stored. It makes the main engine if that is still to do,
    /// so a search that is timed next pays for no setting up.
    pub fn clear(&mut self) {
        match self.specialist() {
            Some(engine) => engine.clear(),
            None => _ = self.general(),
        }
        self.general.iter_mut().for_each(General::clear);
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        let specialist = self
            .specialist
            .iter()
            .flatten()
            .map(|engine| engine.nodes());
        let general = self.general.iter().chain(&self.limited).map(General::nodes);
        specialist.chain(general).sum::<u64>() + self.plain.nodes()
    }

    fn specialist(&mut self) -> Option<&mut (dyn Engine + 'static)> {
        let make = || specialist_for(&self.rules, &self.settings);
        self.specialist.get_or_insert_with(make).as_deref_mut()
    }

    fn general(&mut self) -> &mut General {
        let bytes = match self.specialist() {
            Some(_) => self.settings.table_bytes / 4,
            None => self.settings.table_bytes,
        };
        (self.general).get_or_insert_with(|| General::new(&self.rules, bytes))
    }

    fn limited(&mut self) -> &mut General {
        (self.limited).get_or_insert_with(|| General::new(&self.rules, LEVEL_TABLE_BYTES))
    }
}

fn specialist_for(rules: &Rules, settings: &Settings) -> Option<Box<dyn Engine>> {
    if ConnectFour::serves(rules) {
        Some(Box::new(ConnectFour::new(rules, settings)))
    } else if Gomoku::serves(rules) {
        Some(Box::new(Gomoku::new(rules, settings)))
    } else {
        None
    }
}

fn play_level(
    engine: &mut dyn Engine,
    game: &Game,
    level: Level,
    cap: &Budget,
    rng: &mut Rng,
) -> Option<Cell> {
    let (limits, mut budget) = (engine.level_budget(level)?, *cap);
    (budget.depth, budget.nodes) = (limits.depth, limits.nodes);
    Some(engine.analyse(game, &budget, rng)?.best)
}
