//! Our engine as a brain, which is the protocol's word for a program that plays.

use std::sync::atomic::AtomicBool;

use super::limits::Limits;
use super::stones::{Stone, game_with};
use super::text::{coordinates, numbers};
use crate::engine::internals::{Engines, Settings, block_on};
use crate::engine::{Budget, system_clock};
use crate::matches::{Choice, Reply, Step};
use crate::{Cell, Game, Grid, Refusal, Rules};

const ABOUT: &str = concat!(
    "name=\"inarow\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

/// An answer, or the message that follows `ERROR`.
type Answer = Result<String, String>;

/// A command that fails leaves the stones as they were.
pub struct Brain {
    /// Stops a search once it is set.
    has_ended: &'static AtomicBool,
    limits: Limits,
    grid: Option<Grid>,
    stones: Vec<Stone>,
    /// The engines, with the settings that they were made for.
    engines: Option<(Engines, Settings)>,
}

impl Brain {
    pub fn new(has_ended: &'static AtomicBool) -> Self {
        Self {
            has_ended,
            limits: Limits::default(),
            grid: None,
            stones: Vec::new(),
            engines: None,
        }
    }

    /// The answer to a command, if it has one. `block` is the lines that follow it, up to `DONE`.
    pub fn obey(&mut self, command: &str, rest: &str, block: &[String]) -> Option<String> {
        let answer = match command {
            "INFO" => {
                self.limits.set_info(rest);
                return None;
            }
            "ABOUT" => Ok(ABOUT.into()),
            "START" => self.start(numbers(rest).map(|[side]| [side, side]), "START 15"),
            "RECTSTART" => self.start(numbers(rest), "RECTSTART 20,15"),
            "RESTART" => self.restart(),
            "BEGIN" => self.answer(self.stones.clone()),
            "TURN" => self.turn(rest),
            "BOARD" => self.board(block),
            "SWAP2BOARD" => self.swap2(block),
            "TAKEBACK" => self.take_back(rest),
            _ => Ok(format!(
                "UNKNOWN {} is not a command",
                command.escape_default()
            )),
        };
        Some(answer.unwrap_or_else(|message| format!("ERROR {message}")))
    }

    fn start(&mut self, sides: Option<[usize; 2]>, example: &str) -> Answer {
        let [cols, rows] =
            sides.ok_or_else(|| format!("the size is unreadable: write it as in {example}"))?;
        let rules = Rules::sized(cols, rows, 5);
        let rules = rules.map_err(|_| "each side must be from 3 to 26, and one at least 5")?;
        self.grid = Some(rules.grid());
        self.restart()
    }

    fn restart(&mut self) -> Answer {
        self.grid()?;
        self.stones.clear();
        self.engines = None;
        self.limits.start_match();
        Ok("OK".into())
    }

    fn grid(&self) -> Result<Grid, String> {
        self.grid
            .ok_or_else(|| "there is no board yet: send START first".into())
    }

    fn cell(&self, [col, row]: [usize; 2]) -> Result<Cell, String> {
        self.grid()?
            .cell(col, row)
            .ok_or_else(|| format!("{col},{row} is off the board"))
    }

    fn add(&self, stones: &mut Vec<Stone>, at: [usize; 2], is_ours: bool) -> Result<(), String> {
        let cell = self.cell(at)?;
        if stones.iter().any(|stone| stone.cell == cell) {
            return Err(format!("{},{} already has a stone", at[0], at[1]));
        }
        stones.push(Stone { cell, is_ours });
        Ok(())
    }

    fn turn(&mut self, text: &str) -> Answer {
        let mut stones = self.stones.clone();
        self.add(&mut stones, read_point(text)?, false)?;
        self.answer(stones)
    }

    fn board(&mut self, lines: &[String]) -> Answer {
        let mut stones = Vec::new();
        for line in lines {
            let Some([col, row, owner @ (1 | 2)]) = numbers(line) else {
                return Err(format!("\"{line}\" is not a stone: write X,Y,1 or X,Y,2"));
            };
            self.add(&mut stones, [col, row], owner == 1)?;
        }
        self.answer(stones)
    }

    fn take_back(&mut self, text: &str) -> Answer {
        let cell = self.cell(read_point(text)?)?;
        let index = self.stones.iter().position(|stone| stone.cell == cell);
        self.stones
            .remove(index.ok_or_else(|| format!("{text} has no stone"))?);
        Ok("OK".into())
    }

    /// Makes `stones` the board, with our move added.
    fn answer(&mut self, mut stones: Vec<Stone>) -> Answer {
        let (rules, start) = (self.rules()?, system_clock());
        let cell = self.best_move(&game_with(rules, &stones)?, 1.0)?;
        stones.push(Stone {
            cell,
            is_ours: true,
        });
        self.stones = stones;
        self.limits.spend(system_clock() - start);
        Ok(coordinates(rules.grid(), cell))
    }

    /// The protocol has no pass, so there is no move if every point is forbidden.
    fn best_move(&mut self, game: &Game, share: f64) -> Result<Cell, String> {
        let budget = self.budget(share);
        match block_on(self.engines(game.rules()).best_move(game, 0, &budget)) {
            None => Err(Refusal::GameOver.to_string()),
            // The protocol has no pass.
            Some(Cell::PASS) => {
                (game.legal_moves().next()).ok_or("every empty point is forbidden".into())
            }
            Some(cell) => Ok(cell),
        }
    }

    /// Takes our step of Swap2: three points; or `SWAP`, one point or two; or `SWAP` or one point.
    fn swap2(&mut self, lines: &[String]) -> Answer {
        let (rules, start) = (self.rules()?, system_clock());
        let mut step = match lines.len() {
            0 => Step::PlaceThree,
            3 => Step::FirstChoice,
            5 => Step::LastChoice,
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
        };
        let mut game = Game::new(rules);
        for line in lines {
            let cell = self.cell(read_point(line)?)?;
            game.play(cell)
                .map_err(|cause| format!("{line} can't be played: {cause}"))?;
        }
        // A referee starts a new process for each game, so only the time of day can vary the openings.
        let seed = std::time::UNIX_EPOCH
            .elapsed()
            .map_or(0, |time| time.as_nanos() as u64);
        let mut ask = |game: &Game, step, share| {
            let budget = self.budget(share);
            block_on(self.engines(&rules).swap2_reply(game, step, seed, &budget))
        };
        // A choice leaves half of the time for the stones that may follow it.
        let share = if lines.is_empty() { 1.0 } else { 0.5 };
        let choice = (!lines.is_empty())
            .then(|| ask(&game, step, share))
            .flatten();
        if choice == Some(Reply::Choice(Choice::Two)) {
            step = Step::PlaceTwo;
        }
        while game.moves().len() < step.stones()
            && let Some(Reply::Stone(cell)) = ask(&game, step, share)
        {
            game.play(cell).expect("the engine's stone is legal");
        }
        let is_white = choice == Some(Reply::Choice(Choice::White));
        if is_white {
            game.play(self.best_move(&game, share)?)
                .expect("the engine's move is legal");
        }
        let is_ours = |ply: usize| (ply % 2 == 1) == is_white;
        let stones = game.moves().iter().enumerate();
        self.stones = (stones.map(|(ply, &cell)| Stone {
            cell,
            is_ours: is_ours(ply),
        }))
        .collect();
        self.limits.spend(system_clock() - start);
        let added = game.moves()[lines.len()..].iter();
        let points: Vec<_> = added.map(|&cell| coordinates(rules.grid(), cell)).collect();
        Ok(if points.is_empty() {
            "SWAP".into()
        } else {
            points.join(" ")
        })
    }

    fn rules(&mut self) -> Result<Rules, String> {
        let grid = self.grid()?;
        self.limits.check()?;
        self.limits.rules(grid)
    }

    fn budget(&self, share: f64) -> Budget {
        self.limits.budget(share).with_stop(self.has_ended)
    }

    /// Made at the first move, since the limits may come after `START`. They are made again only if
    /// their table is over the memory limit, or far too small, or if the threads have changed.
    fn engines(&mut self, rules: &Rules) -> &mut Engines {
        let settings = Settings {
            table_bytes: self.limits.table_bytes(),
            search_ms: self.limits.move_ms(),
            threads: self.limits.threads(),
            ..Settings::default()
        };
        let fitting = settings.table_bytes / 4..=self.limits.most_table_bytes();
        self.engines.take_if(|(engines, made)| {
            let fits = fitting.contains(&made.table_bytes) && made.threads == settings.threads;
            engines.rules() != rules || !fits
        });
        let make = || (Engines::new(*rules, settings.clone()), settings);
        &mut self.engines.get_or_insert_with(make).0
    }
}

fn read_point(text: &str) -> Result<[usize; 2], String> {
    numbers(text).ok_or_else(|| format!("\"{text}\" is not a point: write X,Y"))
}
