//! Self-play games, and the file that holds one on each line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use inarow::internals::training::gomoku::Point;
use inarow::internals::training::{SCORE_SCALE, Score};

/// TD(λ): the share of a position's target that comes from later in its game.
const LAMBDA: f32 = 0.7;
/// One run of games in this many is held out, to show whether a fit holds on new positions.
const HELD_OUT: usize = 40;
/// A game and its branches are alike, so they are held out together, in runs of this length.
const RUN: usize = 50;

/// A searched move, and the score of the position before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub point: Point,
    pub score: Score,
    /// Whether the search would ever trust the network's value of this position.
    pub is_quiet: bool,
}

/// The square board of a game of five in a row, and whether only exactly five wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub side: usize,
    pub is_exact: bool,
}

impl Board {
    /// A game of Ultimate is recorded on this one too, since its 81 points fit.
    pub const STANDARD: Self = Self {
        side: 15,
        is_exact: false,
    };
}

impl Default for Board {
    fn default() -> Self {
        Self::STANDARD
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub board: Board,
    /// The moves that were given, not searched.
    pub opening: Vec<Point>,
    pub steps: Vec<Step>,
}

impl Record {
    pub fn moves(&self) -> impl Iterator<Item = Point> + '_ {
        let searched = self.steps.iter().map(|step| step.point);
        self.opening.iter().copied().chain(searched)
    }

    /// The expected result at each step, from 0 to 1: its score, blended with the scores
    /// after it.
    pub fn targets(&self) -> Vec<f32> {
        let result = |step: &Step| logistic(step.score as f32 / SCORE_SCALE);
        let mut results: Vec<f32> = self.steps.iter().map(result).collect();
        for index in (1..results.len()).rev() {
            results[index - 1] += LAMBDA * (1.0 - results[index] - results[index - 1]);
        }
        results
    }

    /// `112 113 98:35 97!-40`: a colon follows a quiet position's move. A board other than the
    /// standard one comes first, as in `side=20 exact`.
    fn to_line(&self) -> String {
        let Board { side, is_exact } = self.board;
        let board = [
            (side != Board::STANDARD.side).then(|| format!("side={side}")),
            is_exact.then(|| "exact".into()),
        ];
        let opening = self.opening.iter().map(Point::to_string);
        let steps = self.steps.iter().map(|step| {
            let sign = if step.is_quiet { ':' } else { '!' };
            format!("{}{sign}{}", step.point, step.score)
        });
        let words = board.into_iter().flatten().chain(opening).chain(steps);
        words.collect::<Vec<_>>().join(" ")
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut record = Self::default();
        for word in line.split_whitespace() {
            match word.split_once([':', '!']) {
                Some((point, score)) => record.steps.push(Step {
                    point: point.parse().ok()?,
                    score: score.parse().ok()?,
                    is_quiet: word.contains(':'),
                }),
                None if word == "exact" => record.board.is_exact = true,
                None => match word.strip_prefix("side=") {
                    Some(side) => {
                        record.board.side =
                            side.parse().ok().filter(|side| (5..=26).contains(side))?
                    }
                    None => record.opening.push(word.parse().ok()?),
                },
            }
        }
        let mut taken = vec![false; record.board.side.pow(2)];
        let is_free = |point: Point| {
            taken
                .get_mut(point)
                .is_some_and(|taken| !std::mem::replace(taken, true))
        };
        let is_legal = record.moves().all(is_free);
        is_legal.then_some(record)
    }
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The games to learn from, and those that are held out.
pub fn held_out(games: &[Record]) -> (Vec<&Record>, Vec<&Record>) {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (index, run) in games.chunks(RUN).enumerate() {
        match index % HELD_OUT {
            1 => held_out.extend(run),
            _ => training.extend(run),
        }
    }
    (training, held_out)
}

/// A blank line ends each group of games. What follows the last was cut off by an interruption.
fn whole_groups(text: &str) -> &str {
    &text[..text.rfind("\n\n").map_or(0, |end| end + 2)]
}

pub fn read(path: &Path) -> io::Result<Vec<Record>> {
    let text = fs::read_to_string(path).map_err(|error| crate::about(path, error))?;
    parse(path, &text)
}

fn parse(path: &Path, text: &str) -> io::Result<Vec<Record>> {
    let lines = whole_groups(text)
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.is_empty());
    let read_line = |(index, line)| {
        Record::from_line(line)
            .ok_or_else(|| crate::about(path, format!("line {} is not a game", index + 1)))
    };
    lines.map(read_line).collect()
}

/// A file of games that is being added to.
pub struct Log {
    file: File,
    /// The counts of what is in the file.
    pub games: usize,
    pub groups: usize,
}

impl Log {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(path);
        let file = file.map_err(|error| crate::about(path, error))?;
        let text = io::read_to_string(&file).map_err(|error| crate::about(path, error))?;
        let games = parse(path, &text)?.len();
        file.set_len(whole_groups(&text).len() as u64)?;
        let groups = text.matches("\n\n").count();
        Ok(Self {
            file,
            games,
            groups,
        })
    }

    /// Adds a group of games, which a later run finds either whole or not at all.
    pub fn add(&mut self, records: &[Record]) -> io::Result<()> {
        let lines: String = records
            .iter()
            .map(|record| record.to_line() + "\n")
            .collect();
        self.games += records.len();
        self.groups += 1;
        self.file.write_all((lines + "\n").as_bytes())
    }
}
