//! The networks' numbers, in groups that fill the widest SIMD vector.

use std::ops::Range;

use fearless_simd::prelude::*;

/// Aligned, so that it lies in one cache line. It is worked on in parts as wide as the processor's
/// own vectors, since a narrow processor would run out of registers for the whole.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [i16; 32]);

impl Vector {
    pub const ZERO: Self = Self([0; 32]);

    #[inline(always)]
    pub fn parts<S: Simd>(_: S) -> Range<usize> {
        0..32 / S::i16s::LEN
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, part: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[part * S::i16s::LEN..][..S::i16s::LEN])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, _: S, part: usize, numbers: S::i16s) {
        numbers.store_slice(&mut self.0[part * S::i16s::LEN..][..S::i16s::LEN]);
    }
}

/// Each level of vector instructions that this processor has.
#[cfg(test)]
pub fn every_simd_level() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;

    let mut levels = vec![Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels.push(Level::new());
    levels
}
