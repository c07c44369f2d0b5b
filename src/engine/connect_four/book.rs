//! The opening book of the 7x6 board: the scores of positions that are slow to solve.
//!
//! The file is `MAGIC`, some numbers, a byte for each entry, and a checksum of all that. The
//! numbers have seven bits to a byte, low bits first. They are `Book::openings`, the number of
//! entries, and the distance of each entry's code from the one before. An entry's byte is its
//! score, or `WIN` or `LOSS`. Codes and scores are kept apart because they compress better so.

use super::bits::Bits;
use super::bucket::Bounds;
use super::geometry::Geometry;
use super::position::Position;

const MAGIC: &[u8] = b"C4B2";

/// In place of a score, a result whose distance is not known.
const WIN: i8 = i8::MAX;
const LOSS: i8 = -i8::MAX;

/// The score of a win with the winner's fourth disc.
const BEST_SCORE: i8 = 18;

/// The most discs for which a code fits in its word.
const MOST_DISCS: i32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// How many openings the generator's first pass has been through.
    pub openings: u64,
    /// In rising order, and so in order of ply.
    codes: Vec<u64>,
    /// One for each code.
    scores: Vec<i8>,
    /// One more than the most discs in an entry.
    plies: i32,
}

/// A number that only this position and its mirror image have. It lists the columns in turn,
/// in base 3: a digit for each disc, and 0 to end the column. A leading 1 keeps empty columns
/// apart, and makes codes rise with the ply. Up to 30 discs fit.
pub fn code<R: Geometry>(geometry: &R, position: &Position<R::Bits>) -> u64 {
    let add_column = |code: u64, column| {
        let discs = (position.filled & geometry.column(column)).cells();
        3 * discs.fold(code, |code, cell| {
            3 * code + 1 + u64::from((position.mine & cell).any())
        })
    };
    let columns = 0..geometry.width();
    columns
        .clone()
        .fold(1, add_column)
        .min(columns.rev().fold(1, add_column))
        / 3
}

impl Book {
    /// `None` if the bytes are not a whole book.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (body, sum) = bytes.split_last_chunk()?;
        let mut bytes = body.strip_prefix(MAGIC)?.iter();
        if *sum != checksum(body) {
            return None;
        }
        let openings = read_number(&mut bytes)?;
        let mut codes = Vec::new();
        let mut code = 0u64;
        for _ in 0..read_number(&mut bytes)? {
            code = code.checked_add(read_number(&mut bytes).filter(|&gap| gap > 0)?)?;
            codes.push(code);
        }
        let scores: Vec<_> = bytes.map(|byte| byte.cast_signed()).collect();
        // The code of the empty board has seven digits.
        let plies = code.max(1).ilog(3) as i32 - 5;
        let is_valid =
            |score: &i8| matches!(score, &WIN | &LOSS) || score.abs_diff(0) <= BEST_SCORE as u8;
        let is_whole = scores.len() == codes.len() && scores.iter().all(is_valid);
        (is_whole && plies <= MOST_DISCS).then_some(Self {
            openings,
            codes,
            scores,
            plies: plies.max(0),
        })
    }

    /// Whether there may be an entry with this many discs.
    #[inline(always)]
    pub fn reaches(&self, ply: i32) -> bool {
        ply < self.plies
    }

    /// The position's own entry.
    #[inline(never)]
    pub fn get<R: Geometry>(&self, geometry: &R, position: &Position<R::Bits>) -> Bounds {
        if !self.reaches(position.ply) {
            return Bounds::UNKNOWN;
        }
        match self.codes.binary_search(&code(geometry, position)) {
            Ok(index) => bounds(self.scores[index]),
            Err(_) => Bounds::UNKNOWN,
        }
    }
}

#[cfg(any(test, feature = "generators"))]
impl Book {
    pub fn len(&self) -> usize {
        self.codes.len()
    }

    /// Records the score of a position, or its result if `range` is not exact. A result never
    /// replaces a score.
    pub fn insert(&mut self, position: &Position<u64>, range: super::solver::Range) {
        let score = match range.lower {
            score if range.is_exact() => score as i8,
            1.. => WIN,
            _ => LOSS,
        };
        let code = code(&super::geometry::Standard, position);
        match self.codes.binary_search(&code) {
            Ok(index) if range.is_exact() => self.scores[index] = score,
            Ok(_) => {}
            Err(index) => {
                self.codes.insert(index, code);
                self.scores.insert(index, score);
                self.plies = self.plies.max(position.ply + 1);
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        write_number(&mut bytes, self.openings);
        write_number(&mut bytes, self.codes.len() as u64);
        let mut last_code = 0;
        for &code in &self.codes {
            write_number(&mut bytes, code - last_code);
            last_code = code;
        }
        bytes.extend(self.scores.iter().map(|score| score.cast_unsigned()));
        bytes.extend(checksum(&bytes));
        bytes
    }
}

#[cfg(any(test, feature = "generators"))]
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn bounds(score: i8) -> Bounds {
    let (lower, upper) = match score {
        WIN => (1, WIN),
        LOSS => (LOSS, -1),
        _ => (score, score),
    };
    Bounds { lower, upper }
}

/// 32-bit FNV-1a, which changes with any one byte.
pub(super) fn checksum(bytes: &[u8]) -> [u8; 4] {
    let add = |sum: u32, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, add).to_le_bytes()
}

fn read_number(bytes: &mut std::slice::Iter<u8>) -> Option<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let byte = bytes.next()?;
        number |= u64::from(byte & 127) << shift;
        if byte & 128 == 0 {
            return Some(number);
        }
    }
    None
}
