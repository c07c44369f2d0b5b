//! `inarow match`: two players, each opening played from both sides.

use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use inarow::internals::gomocup::{Client, ClientError};
use inarow::internals::{Engines, Settings, Strength};
use inarow::{Game, Rules};

use crate::failure::Failure;
use crate::positions::{self, Format};
use crate::progress::Progress;
use crate::referee::{self, Played, Player};
use crate::results::Results;
use crate::{flags, openings};

/// An outside engine's time for a move, when no other is given: the same as `best` takes.
const DEFAULT_MS: u32 = 1000;

/// Plays each opening from both sides, and gives the first player's score with its 95% margin
#[derive(Args)]
#[command(after_help = flags::RULES_HELP)]
pub struct Flags {
    /// The game, for two players
    rules: Rules,
    /// A level (random, beginner, easy, medium, hard, best), or the command line of a Gomocup engine
    first: String,
    /// The opponent, given in the same way
    second: String,
    /// How many games, an even number [default: 200, or two for each opening in a file]
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<usize>,
    /// Picks the openings, and among equal moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most time for a move: for both players, or for each, as in 100,1000
    #[arg(long, value_name = "MILLISECONDS", value_parser = times)]
    ms: Option<[u32; 2]>,
    /// The threads of `best`: for both players, or for each, as in 2,1
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads)]
    threads: [usize; 2],
    /// Take the openings from a file of move lists, in order and round again
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The length of a seeded opening [default: 4 with gravity, else 2; 1 up to 16 cells]
    #[arg(long, value_name = "N", conflicts_with = "openings")]
    opening_plies: Option<usize>,
    /// Keep only the seeded openings that the engine finds balanced
    #[arg(long, conflicts_with_all = ["openings", "swap2"])]
    balanced: bool,
    /// Open each game with Swap2, which the players start by turns
    #[arg(long, conflicts_with_all = ["openings", "opening_plies"])]
    swap2: bool,
    /// Print each game as it ends: the first player's mark and result, and the record
    #[arg(long)]
    records: bool,
    /// Give the first player's lead in Elo too, with its 95% interval
    #[arg(long)]
    elo: bool,
}

fn games(text: &str) -> Result<usize, &'static str> {
    let is_valid = |games: &usize| (2..=1_000_000).contains(games) && games.is_multiple_of(2);
    let games = text.parse().ok().filter(is_valid);
    games.ok_or("each opening is played twice, so give an even number from 2 to 1000000")
}

/// One value for both players, or two with a comma between them.
fn each<T, E>(text: &str, parse: fn(&str) -> Result<T, E>) -> Result<[T; 2], E> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    Ok([parse(first.trim())?, parse(second.trim())?])
}

fn times(text: &str) -> Result<[u32; 2], &'static str> {
    each(text, str::parse).map_err(|_| "give a whole number, or two with a comma between them")
}

fn threads(text: &str) -> Result<[usize; 2], String> {
    each(text, flags::thread_count)
}

/// The first player if `index` is 0, and the second if it is 1.
fn player(name: &str, index: usize, flags: &Flags) -> Result<Player, Failure> {
    let ms = flags.ms.map(|ms| ms[index]);
    if let Some(level) = Strength::from_name(name) {
        let settings = Settings {
            threads: flags.threads[index],
            ..Settings::default()
        };
        let engines = Engines::new(flags.rules, settings);
        return Ok(Player::Level(level, ms, Box::new(engines)));
    }
    let client = Client::new(name, &flags.rules, ms.unwrap_or(DEFAULT_MS).into());
    client.map(Player::Outside).map_err(|cause| {
        let levels = Strength::ALL.map(Strength::name).join(", ");
        Failure::Usage(format!("\"{name}\" is not a level ({levels}), and {cause}"))
    })
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    flags::require_two_players(&flags.rules, "match")?;
    let mut rng = Rng::with_seed(flags.seed);
    let openings = openings_for(flags, &mut rng)?;
    let names = [&flags.first, &flags.second];
    let mut players = [player(names[0], 0, flags)?, player(names[1], 1, flags)?];
    let pairs = flags.games.map_or(openings.len(), |games| games / 2);
    let (progress, mut results) = (Progress::bar(2 * pairs), Results::default());

    for opening in openings.iter().cycle().take(pairs) {
        for starter in 0..2 {
            let played = referee::play(&mut players, opening, starter, flags.swap2, rng.u64(..));
            results
                .half_points
                .push(played.winner.map_or(1, |winner| 2 - 2 * winner));
            if let Some(cause) = &played.failure {
                let (name, number) = (
                    names[played.last.player_to_move()],
                    results.half_points.len(),
                );
                // A foul is one of the game's own ways to lose.
                let is_forfeit = !matches!(cause, ClientError::Foul(_));
                let verb = if is_forfeit { "forfeits" } else { "loses" };
                progress.warn(&format!("{name} {verb} game {number}: {cause}"))?;
                results.forfeits += usize::from(is_forfeit);
            }
            if flags.records {
                progress.print(&record_line(&played))?;
            }
            progress.step();
            progress.describe(results.counts());
        }
    }
    for (name, player) in names.iter().zip(&players) {
        if let Player::Outside(client) = player
            && let Some(longest) = client.overruns().iter().max()
        {
            let (count, ms) = (client.overruns().len(), longest.as_millis());
            progress.warn(&format!(
                "{name} overran its time on {count} of its moves, and took up to {ms} ms"
            ))?;
        }
    }
    let (score, margin) = results.score();
    let (first, second, counts) = (&flags.first, &flags.second, results.counts());
    let elo = match (flags.elo, results.elo()) {
        (true, [low, f64::INFINITY, _]) => format!("; Elo at least {low:+.0}"),
        (true, [_, f64::NEG_INFINITY, high]) => format!("; Elo at most {high:+.0}"),
        (true, [low, lead, high]) => format!("; Elo {lead:+.0}, from {low:+.0} to {high:+.0}"),
        (false, _) => String::new(),
    };
    progress.print(&format!(
        "{first} against {second}: {counts}; score {score:.1}% ± {margin:.1}{elo}"
    ))?;
    if results.forfeits > 0 {
        return Err(Failure::Work(format!(
            "{} of the games were forfeited",
            results.forfeits
        )));
    }
    Ok(())
}

/// The first player's mark and result, the record, and any choices of Swap2.
fn record_line(Played { last, winner, .. }: &Played) -> String {
    let mark = last.mark_of(0);
    let result = winner.map_or("draw", |winner| ["win", "loss"][winner]);
    let mut line = format!(
        "{mark} {result} {}",
        last.game().record().unwrap_or_default()
    );
    if let Some(choices) = last.swap2() {
        let names: Vec<_> = choices.iter().map(|choice| choice.name()).collect();
        line += &format!("/swap2={}", names.join(","));
    }
    line
}

fn openings_for(flags: &Flags, rng: &mut Rng) -> Result<Vec<Game>, Failure> {
    if flags.swap2 {
        let empty = Game::new(flags.rules);
        let refusal = || {
            Failure::Usage(format!(
                "--swap2 is for five in a row, which {} is not",
                flags.rules
            ))
        };
        referee::new_match(empty.clone(), 0, true).ok_or_else(refusal)?;
        return Ok(vec![empty; flags.games.unwrap_or(200) / 2]);
    }
    if let Some(path) = &flags.openings {
        let positions = positions::read_file(path, flags.rules, Format::Moves, usize::MAX)?;
        return Ok(positions
            .into_iter()
            .map(|position| position.game)
            .collect());
    }
    let plies = (flags.opening_plies).unwrap_or_else(|| openings::default_plies(&flags.rules));
    let pairs = 0..flags.games.unwrap_or(200) / 2;
    let mut judge = Engines::new(flags.rules, Settings::default());
    let mut accepts = |game: &Game| !flags.balanced || openings::is_balanced(game, &mut judge);
    let openings: Option<_> = pairs
        .map(|_| openings::random(flags.rules, plies, rng, &mut accepts))
        .collect();
    let state = if flags.balanced { "balanced" } else { "open" };
    openings.ok_or_else(|| {
        Failure::Usage(format!(
            "no opening of {plies} plies was found that leaves the game {state}"
        ))
    })
}
