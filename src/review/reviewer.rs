//! The review's searches. Each starts from empty tables, is limited by nodes, and runs with no
//! pause, so what it finds depends on the position alone.

use super::findings::Findings;
use super::multiplayer;
use super::tactics::{after, after_line};
use super::worth::{Play, distance, is_same_result};
use crate::engine::internals::{Engines, Precision, Settings, Shape, pause};
use crate::engine::{Budget, Level, Value};
use crate::{Cell, Game, Rules};

/// It is fixed, since a table's size changes what a search finds.
const TABLE_BYTES: usize = 4 << 20;
/// The nodes for one position on a board of up to `SMALL_AREA` cells, and on a larger one.
const NODES: [u64; 2] = [200_000, 80_000];
/// The same at five in a row, where the network makes a node cost more and see much more.
const FIVE_IN_A_ROW_NODES: u64 = 30_000;
const SMALL_AREA: usize = 49;
/// On a board larger than this a node takes longer, so there are fewer in proportion.
const LARGE_AREA: usize = 225;
/// After this many moves the nodes shrink in proportion, which bounds the time of a long game.
const LONG_GAME: usize = 50;
/// Where `best` is perfect, the proof of the result may take this many times a position's nodes.
const PROOF_FACTOR: u64 = 10;
/// A second search for a defence takes this many times a position's nodes.
const DEFENCE_FACTOR: u64 = 3;
/// A glance takes this many times fewer nodes.
const GLANCE_DIVISOR: u64 = 16;

/// It has engines of its own, so it neither uses nor disturbs the tables of other questions.
pub(super) struct Reviewer {
    engines: Engines,
    /// Whether searches are cut short, for a first answer that will be replaced.
    is_glancing: bool,
    pub(super) findings: Findings,
}

impl Reviewer {
    pub(super) fn new(rules: Rules, settings: Settings) -> Self {
        let settings = Settings {
            table_bytes: TABLE_BYTES,
            threads: 1,
            ..settings
        };
        Self {
            engines: Engines::new(rules, settings),
            is_glancing: false,
            findings: Findings::default(),
        }
    }

    /// This or [`Self::carry_on`] must come before the searches of each game.
    pub(super) fn begin(&mut self, is_glancing: bool) {
        self.is_glancing = is_glancing;
        self.findings = Findings::default();
    }

    /// As [`Self::begin`] for full searches, but it keeps what such searches have found.
    pub(super) fn carry_on(&mut self) {
        if self.is_glancing {
            self.begin(false);
        }
    }

    /// The best move that is found. `None` if the game is over.
    pub(super) async fn best(&mut self, game: &Game) -> Option<Play> {
        if game.rules().players() > 2 {
            pause().await;
            return multiplayer::best(game);
        }
        let key = Findings::key(game, None);
        if let Some(play) = self.findings.get(key, game) {
            return Some(play);
        }
        self.engines.clear();
        let mut result = None;
        if Level::Best.is_perfect(game.rules()) {
            pause().await;
            let budget = self.budget(game, PROOF_FACTOR);
            result = self.engines.solve(game, Precision::Weak, &budget).await;
        }
        let mut play = self.search(game, 1).await?;
        if !play.value.is_proof() {
            play.value = result.unwrap_or(play.value);
        }
        self.findings.add(key, play.clone());
        Some(play)
    }

    /// What one move leads to. `None` if it is refused.
    pub(super) async fn play(&mut self, game: &Game, cell: Cell) -> Option<Play> {
        if game.rules().players() > 2 {
            return multiplayer::play(game, cell);
        }
        let next = after(game, cell)?;
        Some(match self.best(&next).await {
            Some(reply) => Play::before(cell, &reply),
            None => Play {
                value: Value::of_last_move(&next, game.turn()),
                line: vec![cell],
            },
        })
    }

    /// A longer search for the best move, which starts with the refutations of `losing` in its table.
    pub(super) async fn defence(&mut self, game: &Game, losing: &[Cell]) -> Option<Play> {
        let key = Findings::key(game, Some(losing));
        if let Some(play) = self.findings.get(key, game) {
            return Some(play);
        }
        self.engines.clear();
        for next in losing.iter().filter_map(|&cell| after(game, cell)) {
            self.search(&next, 1).await;
        }
        let play = self.search(game, DEFENCE_FACTOR).await?;
        self.findings.add(key, play.clone());
        Some(play)
    }

    /// The line of a proved win or loss, carried on to the end of the game if it stops short.
    pub(super) async fn whole_line(&mut self, game: &Game, play: &Play) -> Vec<Cell> {
        let mut line = play.line.clone();
        while line.len() < usize::from(distance(play.value)) {
            let Some(rest) = self.best(&after_line(game, &line)).await else {
                break;
            };
            let value = (line.iter()).fold(rest.value, |value, _| value.one_ply_earlier());
            if !is_same_result(value, play.value) {
                break;
            }
            line.extend(rest.line);
        }
        line
    }

    /// What a move would make, if the game has a name for it.
    pub(super) fn shape(&mut self, game: &Game, cell: Cell) -> Option<Shape> {
        self.engines.describe(game, cell)
    }

    async fn search(&mut self, game: &Game, factor: u64) -> Option<Play> {
        pause().await;
        let budget = self.budget(game, factor);
        let analysis = self.engines.analyse(game, &budget).await?;
        let (value, line) = (analysis.value, analysis.line);
        Some(Play { value, line })
    }

    fn budget(&self, game: &Game, factor: u64) -> Budget {
        let area = game.rules().grid().area();
        let share =
            |most: usize, size: usize, nodes: u64| nodes * most as u64 / size.max(most) as u64;
        let nodes = match game.rules().is_five_in_a_row() && area > SMALL_AREA {
            true => FIVE_IN_A_ROW_NODES,
            false => NODES[usize::from(area > SMALL_AREA)],
        };
        let nodes = share(LARGE_AREA, area, nodes);
        let nodes = share(LONG_GAME, game.moves().len(), nodes * factor);
        Budget::default().with_nodes(nodes / if self.is_glancing { GLANCE_DIVISOR } else { 1 })
    }
}
