//! Plain search: alpha-beta through `Game` itself, for the games that no other engine serves.
//!
//! It assumes nothing about what wins, so it knows no threats and no symmetry. It uses a
//! transposition table only where the game says that the order of the moves cannot matter. With
//! three or four players it is a paranoid search, in which all the others play against the mover.

mod search;

use fastrand::Rng;

use super::analysis::{Analysis, Line};
use super::budget::Budget;
use super::interface::{Answer, Capabilities, Engine, EngineSpec, Report};
use super::meter::{Meter, Metered, Stopped};
use super::pause::block_on;
use super::sort::sort_by_key;
use super::table::Table;
use super::value::{Precision, Value};
use crate::level::Level;
use crate::{Cell, Game, Placement, Rules};
use search::Search;

pub(super) const SPEC: EngineSpec = EngineSpec {
    capabilities: Capabilities {
        serves: |_| true,
        is_perfect,
        is_complete: true,
    },
    data: |_| None,
    build: |rules, settings| Some(Box::new(Plain::new(rules, settings.table_bytes))),
};

/// The nodes that may go into the line of a forced win, beyond the budget of the search.
const LINE_NODES: u64 = 20_000;

/// Up to these sizes, a search with a table reaches the end of the game within a second.
fn is_perfect(rules: &Rules) -> bool {
    let most_cells = match rules.placement() {
        Placement::Free => 16,
        Placement::Gravity => 20,
    };
    rules.players() == 2 && rules.grid().area() <= most_cells
}

pub(super) struct Plain {
    meter: Meter,
    table: Table,
    level_table: Table,
    /// Whether the table holds the results of a game with a winning strategy of its own.
    holds_custom_game: bool,
}

impl Plain {
    pub(super) fn new(rules: &Rules, table_bytes: usize) -> Self {
        Self {
            meter: Meter::batched(128),
            table: Table::new(rules, table_bytes),
            level_table: Table::for_levels(rules),
            holds_custom_game: false,
        }
    }

    fn start(&mut self, game: &Game, budget: Budget) -> Search<'_> {
        // Two custom games may share their rules and differ in what wins.
        let was_custom = std::mem::replace(&mut self.holds_custom_game, !game.is_standard());
        if was_custom || !game.is_standard() {
            self.table.clear();
        }
        let ignores_aim = game.is_standard() && is_perfect(game.rules());
        self.meter.start(&if ignores_aim {
            budget.without_aim()
        } else {
            budget
        });
        Search::new(game, &mut self.table, &mut self.meter)
    }
}

impl Engine for Plain {
    fn analyse<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
        report: Report<'a>,
    ) -> Answer<'a, Analysis> {
        Box::pin(async move {
            let first_node = self.meter.nodes();
            let mut analysis = deepen(self.start(game, budget), budget.depth, rng, report).await;
            if let Value::Win(Some(plies)) | Value::Loss(Some(plies)) = analysis.value {
                let mut search = self.start(game, Budget::default().with_nodes(LINE_NODES));
                analysis.line = search.forced_line(analysis.best, plies.into());
            }
            analysis.nodes = self.meter.nodes() - first_node;
            Some(analysis)
        })
    }

    fn solve<'a>(&'a mut self, game: &'a Game, _: Precision, budget: Budget) -> Answer<'a, Value> {
        Box::pin(async move {
            let (search, rng) = (self.start(game, budget), &mut Rng::with_seed(0));
            let value = deepen(search, budget.depth, rng, &mut |_| ()).await.value;
            value.is_proof().then_some(value)
        })
    }

    fn best_line<'a>(
        &'a mut self,
        game: &'a Game,
        among: &'a [Cell],
        depth: u32,
        budget: Budget,
    ) -> Answer<'a, Line> {
        Box::pin(async move {
            let (mut search, mut moves) = (self.start(game, budget), among.to_vec());
            let step = |search: &mut Search| search.search_root(&mut moves, depth as usize);
            let value = search.resumable(step).await.ok()?.value;
            // The table's moves need not keep to a proof.
            let plies = if value.is_proof() { 1 } else { depth as usize };
            Some(Line::new(
                search.expected_line(moves[0], plies),
                Some(value),
            ))
        })
    }

    fn level_move(
        &mut self,
        game: &Game,
        level: Level,
        cap: &Budget,
        rng: &mut Rng,
    ) -> Option<Cell> {
        // Two plies are enough to take a win, and to block a threat, on the largest board.
        let (depth, nodes) = match level {
            Level::Random | Level::Easy => (2, 500_000),
            Level::Medium => (4, 500_000),
            Level::Hard | Level::Best => (12, 1_000_000),
        };
        self.level_table.clear();
        self.meter.start(&cap.with_nodes(nodes));
        let search = Search::new(game, &mut self.level_table, &mut self.meter);
        Some(block_on(deepen(search, Some(depth), rng, &mut |_| ())).best)
    }

    fn clear(&mut self) {
        self.table.clear();
    }

    fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}

/// Iterative deepening, until the result is settled or the depth or the budget ends.
async fn deepen(
    mut search: Search<'_>,
    max_depth: Option<u32>,
    rng: &mut Rng,
    report: Report<'_>,
) -> Analysis {
    let first_node = search.meter().nodes();
    let mut moves = search.legal_moves();
    // Of equal moves the first is played, so a pass stays last.
    sort_by_key(&mut moves, |cell| match cell {
        Cell::PASS => i64::MAX,
        _ => rng.u32(..).into(),
    });
    let analysis = |best, value, search: &mut Search| Analysis {
        best,
        value,
        line: vec![best],
        nodes: search.meter().nodes() - first_node,
    };
    let mut value = Value::Estimate(0);
    for depth in 1..=max_depth.map_or(usize::MAX, |depth| depth.max(1) as usize) {
        let step = |search: &mut Search| search.search_root(&mut moves, depth);
        let result = match search.resumable(step).await {
            Ok(result) => result,
            Err(Stopped) => break,
        };
        value = result.value;
        report(&analysis(moves[0], value, &mut search));
        if result.is_settled {
            break;
        }
    }
    analysis(moves[0], value, &mut search)
}
