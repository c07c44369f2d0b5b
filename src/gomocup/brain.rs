//! Our engine as a Gomocup brain.

use std::io::{self, BufRead, Write};

use super::limits::Limits;
use super::text::{coordinates, numbers, read_line, split_word};
use crate::engine::gomoku::weights::Weights;
use crate::engine::gomoku::{Goal, Position, Search};
use crate::engine::{Budget, Settings, system_clock};
use crate::{Cell, Grid, Rules};

const ABOUT: &str = concat!(
    "name=\"inarow\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

/// An answer, or the message that follows `ERROR`.
type Answer = Result<String, String>;

/// Answers a manager's commands until `END`, or the end of the input.
///
/// # Errors
/// Only those of `input` and `output`. A bad command gets the protocol's own error.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    while let Some(line) = read_line(&mut input)? {
        let (command, rest) = split_word(&line);
        let answer = match command.as_str() {
            "END" => break,
            "INFO" => {
                brain.limits.note(rest);
                continue;
            }
            "BOARD" | "SWAP2BOARD" => match read_block(&mut input)? {
                Some(lines) if command == "BOARD" => brain.board(&lines),
                Some(_) => Ok("UNKNOWN Swap2 is not supported".into()),
                None => break,
            },
            "ABOUT" => Ok(ABOUT.into()),
            "START" => brain.start(numbers(rest).map(|[side]| [side, side]), "START 15"),
            "RECTSTART" => brain.start(numbers(rest), "RECTSTART 20,15"),
            "RESTART" => brain.restart(),
            "BEGIN" => brain.answer(brain.stones.clone()),
            "TURN" => brain.turn(rest),
            "TAKEBACK" => brain.take_back(rest),
            _ => Ok(format!(
                "UNKNOWN {} is not a command",
                command.escape_default()
            )),
        };
        writeln!(
            output,
            "{}",
            answer.unwrap_or_else(|message| format!("ERROR {message}"))
        )?;
        output.flush()?;
    }
    Ok(())
}

/// The lines up to `DONE`, or `None` if the manager leaves first.
fn read_block(input: &mut impl BufRead) -> io::Result<Option<Vec<String>>> {
    /// More than any board holds, so that what is kept of a longer block is still refused.
    const MAX_LINES: usize = 1000;
    let mut lines = Vec::new();
    while let Some(line) = read_line(input)? {
        match split_word(&line).0.as_str() {
            "DONE" => return Ok(Some(lines)),
            "END" => break,
            _ if lines.len() < MAX_LINES => lines.push(line),
            _ => {}
        }
    }
    Ok(None)
}

#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    is_ours: bool,
}

/// A command that fails leaves the stones as they were.
#[derive(Default)]
struct Brain {
    limits: Limits,
    grid: Option<Grid>,
    stones: Vec<Stone>,
    /// The search, with the exactness and table size that it was made for.
    search: Option<((bool, usize), Search)>,
}

impl Brain {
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
        self.search = None;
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
        let (grid, start) = (self.grid()?, system_clock());
        self.limits.check()?;
        if stones.len() == grid.area() {
            return Err("the board is full".into());
        }
        let mut budget = Budget::default().with_cap(system_clock, self.limits.think_ms());
        budget.nodes = self.limits.nodes;
        let search = self.search(grid)?;
        search.position.set(turns(&stones));
        let cell = Cell::new(search.think(&budget, Goal::Move).point);
        stones.push(Stone {
            cell,
            is_ours: true,
        });
        self.stones = stones;
        self.limits.spend(system_clock() - start);
        Ok(coordinates(grid, cell))
    }

    /// Made at the first move, since the limits may come after `START`.
    fn search(&mut self, grid: Grid) -> Result<&mut Search, String> {
        let wanted = (self.limits.is_exact(), self.limits.table_bytes());
        let search = match self
            .search
            .take()
            .filter(|(made_for, _)| *made_for == wanted)
        {
            Some((_, search)) => search,
            None => {
                let weights = Settings::default()
                    .weights
                    .as_deref()
                    .and_then(Weights::from_bytes);
                let position = Position::new(grid.cols(), grid.rows(), wanted.0);
                Search::new(
                    position,
                    &weights.ok_or("the embedded weights are damaged")?,
                    wanted.1,
                )
            }
        };
        Ok(&mut self.search.insert((wanted, search)).1)
    }
}

fn read_point(text: &str) -> Result<[usize; 2], String> {
    numbers(text).ok_or_else(|| format!("\"{text}\" is not a point: write X,Y"))
}

/// Turns that lead to `stones` with us to move as X. Passes make up for any order and any counts.
fn turns(stones: &[Stone]) -> Vec<Option<usize>> {
    let mut turns = Vec::new();
    for stone in stones {
        if stone.is_ours != (turns.len() % 2 == 0) {
            turns.push(None);
        }
        turns.push(Some(stone.cell.index()));
    }
    turns.resize(turns.len().next_multiple_of(2), None);
    turns
}
