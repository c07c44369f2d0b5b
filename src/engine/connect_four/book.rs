//! The opening book of the 7x6 board: the results of positions that are slow to solve.
//!
//! The file is `MAGIC`, then numbers of seven bits to a byte, low bits first: how far the generator
//! has got, the number of entries, and each entry's distance from the one before. An entry is a
//! position's code followed by two bits: 0 for a loss, 1 for a draw and 2 for a win.

use super::bits::Bits;
use super::geometry::Geometry;
use super::position::Position;
use super::table::Bounds;

const MAGIC: &[u8] = b"C4B1";
const RESULT_BITS: u32 = 2;
const RESULT: u64 = (1 << RESULT_BITS) - 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// How many openings the generator has been through.
    pub openings: u64,
    /// In rising order, and so in order of ply.
    entries: Vec<u64>,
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
        let mut bytes = bytes.strip_prefix(MAGIC)?.iter();
        let openings = read_number(&mut bytes)?;
        let mut entries = Vec::new();
        let mut code = 0u64;
        for _ in 0..read_number(&mut bytes)? {
            let number = read_number(&mut bytes)?;
            code = code.checked_add(number >> RESULT_BITS)?;
            entries.push(code.checked_mul(1 << RESULT_BITS)? | (number & RESULT));
        }
        bytes.next().is_none().then(|| Self::new(openings, entries))
    }

    fn new(openings: u64, entries: Vec<u64>) -> Self {
        // The code of the empty board has seven digits.
        let digits = |entry: &u64| (entry >> RESULT_BITS).max(1).ilog(3) as i32 + 1;
        let plies = entries.last().map_or(0, |last| digits(last) - 6);
        Self {
            openings,
            entries,
            plies,
        }
    }

    /// Whether there may be an entry with this many discs.
    #[inline(always)]
    pub fn reaches(&self, ply: i32) -> bool {
        ply < self.plies
    }

    #[inline(never)]
    pub fn get<R: Geometry>(&self, geometry: &R, position: &Position<R::Bits>) -> Bounds {
        let code = code(geometry, position);
        match self
            .entries
            .binary_search_by_key(&code, |entry| entry >> RESULT_BITS)
        {
            Ok(index) => bounds(self.entries[index]),
            Err(_) => Bounds::UNKNOWN,
        }
    }
}

#[cfg(any(test, feature = "generators"))]
impl Book {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Records the result of a position, given by any score with the right sign.
    pub fn insert<R: Geometry>(&mut self, geometry: &R, position: &Position<R::Bits>, score: i32) {
        let entry = code(geometry, position) << RESULT_BITS | (score.signum() + 1) as u64;
        if let Err(index) = self.entries.binary_search(&entry) {
            self.entries.insert(index, entry);
            self.plies = self.plies.max(position.ply + 1);
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        write_number(&mut bytes, self.openings);
        write_number(&mut bytes, self.entries.len() as u64);
        let mut last_code = 0;
        for &entry in &self.entries {
            write_number(&mut bytes, entry - (last_code << RESULT_BITS));
            last_code = entry >> RESULT_BITS;
        }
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

fn bounds(entry: u64) -> Bounds {
    match entry & RESULT {
        0 => Bounds {
            upper: -1,
            ..Bounds::UNKNOWN
        },
        1 => Bounds { lower: 0, upper: 0 },
        _ => Bounds {
            lower: 1,
            ..Bounds::UNKNOWN
        },
    }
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
