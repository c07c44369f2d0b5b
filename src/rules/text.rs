//! Rules text: `<cols>x<rows>-<k>` or a preset, and then options.

use std::fmt;
use std::str::FromStr;

use super::scanner::{MAX_BYTES, Scanner, excerpt, normalize};
use super::{Goal, Rules, RulesError};
use crate::board::Placement;

/// The first name of a game is the one that is written.
const PRESETS: [(&str, Rules); 8] = [
    ("tic-tac-toe", Rules::TIC_TAC_TOE),
    ("connect-four", Rules::CONNECT_FOUR),
    ("connect-4", Rules::CONNECT_FOUR),
    ("gomoku", Rules::GOMOKU),
    ("triple-t", Rules::TRIPLE_T),
    ("fifteen", Rules::FIFTEEN),
    ("renju", Rules::RENJU),
    ("ultimate", Rules::ULTIMATE),
];

/// The accent may be missing, one character with its letter, or a combining mark.
const MISERE: [&str; 4] = ["misere", "misère", "misÈre", "mise\u{300}re"];

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.len() > MAX_BYTES {
            return Err(RulesError::TooLong);
        }
        let text = normalize(text);
        let mut scanner = Scanner(&text);
        let base = read_base(&mut scanner)?;
        read_options(&mut scanner, base)
    }
}

fn is_gap(next: char) -> bool {
    matches!(next, ' ' | '-' | '_' | ',')
}

/// Takes a name however it is spaced: `tic-tac-toe`, `tic tac toe` or `tictactoe`.
fn word(scanner: &mut Scanner, name: &str) -> bool {
    let mut ahead = *scanner;
    let found = name.chars().filter(|&next| !is_gap(next)).all(|letter| {
        ahead.take(is_gap);
        ahead.take_one(|next| next == letter).is_some()
    });
    if found {
        *scanner = ahead;
    }
    found
}

fn number(scanner: &mut Scanner) -> Option<usize> {
    scanner.take(is_gap);
    scanner.number()
}

/// Takes a number of players, such as `3p`.
fn players(scanner: &mut Scanner) -> Option<usize> {
    let mut ahead = *scanner;
    let count = number(&mut ahead)?;
    let ends_here = |rest: Scanner| rest.0.chars().next().is_none_or(is_gap);
    if !(word(&mut ahead, "players") || word(&mut ahead, "p")) || !ends_here(ahead) {
        return None;
    }
    *scanner = ahead;
    Some(count)
}

fn read_base(scanner: &mut Scanner) -> Result<Rules, RulesError> {
    scanner.take(|next| next == ' ');
    if scanner.is_done() {
        return Err(RulesError::Empty);
    }
    if let Some(&(_, rules)) = PRESETS.iter().find(|(name, _)| word(scanner, name)) {
        if rules == Rules::ULTIMATE {
            word(scanner, "tic-tac-toe");
        }
        return Ok(rules);
    }
    let unknown = RulesError::UnknownGame(excerpt(scanner.0));
    let (Some(cols), true, Some(rows)) = (scanner.number(), word(scanner, "x"), number(scanner))
    else {
        return Err(unknown);
    };
    // In `5x5-3p` the 3 counts players.
    let length = players(scanner).map_or_else(|| number(scanner), |_| None);
    Rules::sized(cols, rows, length.ok_or(RulesError::NoLength)?)
}

/// The options that together make a goal.
#[derive(Default)]
struct GoalOptions {
    exact: bool,
    points: bool,
    misere: bool,
}

impl GoalOptions {
    fn goal(&self) -> Result<Goal, RulesError> {
        match (self.exact, self.points, self.misere) {
            (false, false, false) => Ok(Goal::Line),
            (true, false, false) => Ok(Goal::ExactLine),
            (false, true, false) => Ok(Goal::Points),
            (false, false, true) => Ok(Goal::Misere),
            (true, false, true) => Ok(Goal::ExactMisere),
            (true, true, _) => Err(RulesError::ExactPoints),
            (false, true, true) => Err(RulesError::MiserePoints),
        }
    }
}

fn read_options(scanner: &mut Scanner, mut rules: Rules) -> Result<Rules, RulesError> {
    let mut stated_players = None;
    let mut options = GoalOptions {
        points: rules.goal == Goal::Points,
        ..GoalOptions::default()
    };
    loop {
        scanner.take(is_gap);
        if scanner.is_done() {
            return Ok(rules);
        } else if rules.goal == Goal::Fifteen {
            return Err(RulesError::FifteenOptions);
        } else if matches!(rules.goal, Goal::Renju | Goal::Ultimate) {
            return Err(RulesError::NoOptions(rules));
        } else if word(scanner, "gravity") {
            rules.placement = Placement::Gravity;
        } else if word(scanner, "exact") {
            options.exact = true;
        } else if word(scanner, "points") {
            options.points = true;
        } else if MISERE.iter().any(|spelling| word(scanner, spelling)) {
            options.misere = true;
        } else if let Some(count) = players(scanner) {
            if !(2..=4).contains(&count) || *stated_players.get_or_insert(count) != count {
                return Err(RulesError::Players);
            }
            rules.players = count as u8;
        } else {
            let option = scanner.take(|next| !is_gap(next));
            return Err(RulesError::UnknownOption(excerpt(option)));
        }
        rules.goal = options.goal()?;
        if options.misere && rules.players != 2 {
            return Err(RulesError::MiserePlayers);
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = PRESETS.iter().find(|(_, preset)| preset == self) {
            return f.write_str(name);
        }
        let (cols, rows) = (self.grid.cols(), self.grid.rows());
        write!(f, "{cols}x{rows}-{}", self.length())?;
        if self.placement == Placement::Gravity {
            f.write_str("-gravity")?;
        }
        match self.goal {
            Goal::ExactLine => f.write_str("-exact")?,
            Goal::Points => f.write_str("-points")?,
            Goal::Misere => f.write_str("-misere")?,
            Goal::ExactMisere => f.write_str("-exact-misere")?,
            Goal::Line | Goal::Fifteen | Goal::Renju | Goal::Ultimate => {}
        }
        if self.players > 2 {
            write!(f, "-{}p", self.players())?;
        }
        Ok(())
    }
}
