//! The shipped puzzles of one game, and their file. docs/puzzles.md gives the format.

use super::{Puzzle, Theme};
use crate::{Cell, Game, Rules};

const FORMAT: u8 = 1;
/// A file holds a difficulty in one byte, as a count of these.
const DIFFICULTY_STEP: u16 = 10;

macro_rules! file {
    ($name:literal) => {
        include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/puzzles/",
            $name,
            ".puzzles"
        ))
    };
}

const SHIPPED: [(Rules, &[u8]); 5] = [
    (Rules::TIC_TAC_TOE, file!("tic-tac-toe")),
    (Rules::CONNECT_FOUR, file!("connect-four")),
    (Rules::GOMOKU, file!("gomoku")),
    (Rules::RENJU, file!("renju")),
    (Rules::ULTIMATE, file!("ultimate")),
];

/// A puzzle with its position.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The position, reached by moves from the empty board.
    pub game: Game,
    /// The task and its solution.
    pub puzzle: Puzzle,
    /// On the scale of the players' ratings.
    pub difficulty: u16,
}

/// Puzzles under one set of rules.
#[derive(Clone, Debug)]
pub struct Collection {
    /// The rules of every entry.
    pub rules: Rules,
    /// How many games the generator has played for them, and so where it carries on.
    pub games_played: u32,
    /// In the order in which they were found.
    pub entries: Vec<Entry>,
}

impl Collection {
    /// One with no puzzles yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            games_played: 0,
            entries: Vec::new(),
        }
    }

    /// The games that have shipped puzzles.
    pub fn games() -> impl Iterator<Item = Rules> {
        SHIPPED.into_iter().map(|(rules, _)| rules)
    }

    /// The shipped puzzles, if these rules have any.
    pub fn shipped(rules: Rules) -> Option<Self> {
        let (_, bytes) = SHIPPED.into_iter().find(|&(shipped, _)| shipped == rules)?;
        Self::from_bytes(rules, bytes)
    }

    /// Whether each defence is proved to draw. In five in a row no draw is within reach of a proof.
    pub fn has_drawn_defences(&self) -> bool {
        !self.rules.is_five_in_a_row()
    }

    /// `None` if the bytes are not a file of puzzles under these rules.
    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        let (&games_played, mut rest) = bytes.strip_prefix(&[FORMAT])?.split_first_chunk()?;
        let mut entries = Vec::new();
        while !rest.is_empty() {
            entries.push(read_entry(rules, &mut rest)?);
        }
        Some(Self {
            rules,
            games_played: u32::from_le_bytes(games_played),
            entries,
        })
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![FORMAT];
        bytes.extend(self.games_played.to_le_bytes());
        for Entry {
            game,
            puzzle,
            difficulty,
        } in &self.entries
        {
            let (moves, others) = (game.moves(), &puzzle.answers[1..]);
            let difficulty = usize::from(difficulty / DIFFICULTY_STEP);
            let head = [
                puzzle.plies.into(),
                puzzle.theme as usize,
                difficulty,
                moves.len(),
                others.len(),
            ];
            let cells = [moves, &puzzle.line, others].concat();
            let numbers = head.into_iter().chain(cells.into_iter().map(Cell::index));
            bytes.extend(numbers.map(|number| u8::try_from(number).expect("it fits a byte")));
        }
        bytes
    }
}

fn read_entry(rules: Rules, bytes: &mut &[u8]) -> Option<Entry> {
    let &[plies, theme, difficulty, moves, others] = bytes.split_off(..5)?.as_array()?;
    let mut cells = |count: u8| -> Option<Vec<Cell>> {
        let indexes = bytes.split_off(..usize::from(count))?.iter();
        Some(indexes.map(|&index| Cell::new(index.into())).collect())
    };
    let mut game = Game::new(rules);
    for cell in cells(moves)? {
        game.play(cell).ok()?;
    }
    let line = cells(if plies % 2 == 1 { plies } else { 1 })?;
    let puzzle = Puzzle {
        plies: plies.into(),
        answers: [&line[..1], &cells(others)?].concat(),
        line,
        theme: *Theme::ALL.get(usize::from(theme))?,
    };
    let difficulty = u16::from(difficulty) * DIFFICULTY_STEP;
    Some(Entry {
        game,
        puzzle,
        difficulty,
    })
}
