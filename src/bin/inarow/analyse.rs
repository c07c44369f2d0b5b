//! `inarow analyse`: the best lines, each with a proof or an estimate.

use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use inarow::engine::{Budget, Level, Value};
use inarow::internals::{Engines, Line, Lines, block_on};
use inarow::{Game, Goal, Rules};
use serde::Serialize;

use crate::failure::Failure;
use crate::positions::{self, Format, moves_of};
use crate::{flags, solve};

/// The time for a position in a game that is not played perfectly, when no other is given.
const DEFAULT_MS: u32 = 1000;

/// In a perfectly played game the values have no limit, and the lines are followed until this time.
const PERFECT_LINES_MS: u32 = 700;

/// Reads one move list a line (- is the empty board), and answers `<moves> <value>: <line>` for each
/// of the best moves. The value is for the side to move: a proof as `solve` words it, or an estimate
#[derive(Args)]
#[command(after_help = flags::RULES_HELP)]
pub struct Flags {
    /// The game
    rules: Rules,
    /// How many moves to give, the best first
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    lines: u32,
    /// The most time for a position [default: 1000, or where `best` is perfect, until the values are exact]
    #[arg(long, value_name = "MILLISECONDS")]
    ms: Option<u32>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: flags::Threads,
}

#[derive(Serialize)]
struct WordedPosition {
    moves: String,
    lines: Vec<WordedLine>,
}

#[derive(Serialize)]
struct WordedLine {
    #[serde(rename = "move")]
    first: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    /// The most plies of a win or a loss whose exact distance is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    line: Vec<String>,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let is_perfect = Level::Best.is_perfect(&flags.rules);
    let (ms, count) = (
        flags.ms.or((!is_perfect).then_some(DEFAULT_MS)),
        flags.lines as usize,
    );
    let mut settings = flags.threads.settings();
    settings.search_ms = ms.map_or(settings.search_ms, f64::from);
    let mut engines = Engines::new(flags.rules, settings);
    positions::for_each(flags.rules, Format::Moves, |game, progress| {
        let show = &mut |so_far: Lines| {
            let depth = (so_far.depth).map_or(String::new(), |depth| format!("depth {depth},"));
            progress.describe(depth + &WordedLine::new(game, &so_far.lines[0]).to_text());
        };
        let found = match ms {
            Some(_) => block_on(engines.lines(game, count, &flags::cap(ms), show)),
            None => exact_lines(&mut engines, game, count, show),
        };
        let best = found.expect("the game is not over").lines.into_iter();
        let position = WordedPosition {
            moves: moves_of(game),
            lines: (best.take(count).map(|line| WordedLine::new(game, &line))).collect(),
        };
        if flags.json {
            return progress.print(&serde_json::to_string(&position)?);
        }
        let print = |line: &WordedLine| progress.print(&(position.moves.clone() + &line.to_text()));
        position.lines.iter().try_for_each(print)
    })
}

/// Finds the exact values, and then follows their lines for any time that is left.
fn exact_lines(
    engines: &mut Engines,
    game: &Game,
    count: usize,
    show: &mut dyn FnMut(Lines),
) -> Option<Lines> {
    static ARE_EXACT: AtomicBool = AtomicBool::new(false);
    ARE_EXACT.store(false, Ordering::Relaxed);
    let for_lines = flags::cap(Some(PERFECT_LINES_MS));
    let for_values = Budget::default().with_stop(&ARE_EXACT);
    block_on(engines.lines(game, count, &for_values, &mut |so_far| {
        ARE_EXACT.store(
            so_far.lines.iter().all(|line| line.is_exact),
            Ordering::Relaxed,
        );
        show(so_far);
    }));
    block_on(engines.lines(game, count, &for_lines, show))
}

impl WordedLine {
    fn new(game: &Game, line: &Line) -> Self {
        let mut worded = Self {
            first: game.move_name(line.cell),
            value: None,
            within: None,
            estimate: None,
            line: (line.moves.iter().map(|&cell| game.move_name(cell))).collect(),
        };
        match line.value {
            None if game.rules().players() > 2 => {}
            None => worded.value = Some("unknown".into()),
            Some(Value::Estimate(score)) => worded.estimate = Some(estimate(game.rules(), score)),
            Some(proof) => {
                worded.value = Some(solve::describe(proof, !line.is_exact));
                if let (Value::Win(plies) | Value::Loss(plies), false) = (proof, line.is_exact) {
                    worded.within = plies;
                }
            }
        }
        worded
    }

    /// What follows the position's moves on a line of text.
    fn to_text(&self) -> String {
        let words = [
            self.value.as_ref().map(|value| format!(" {value}")),
            self.within.map(|plies| format!(" within {plies}")),
            self.estimate.map(|share| format!(" estimate {share:+.2}")),
        ];
        let value: String = words.into_iter().flatten().collect();
        format!("{value}: {}", self.line.join(" "))
    }
}

/// The expected margin in points, or in a line game the expected result, short of -1 and 1.
fn estimate(rules: &Rules, score: i32) -> f64 {
    let hundredths = match rules.goal() {
        Goal::Points => score,
        _ => (score / 10).clamp(-99, 99),
    };
    f64::from(hundredths) / 100.0
}
