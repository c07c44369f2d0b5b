//! Arithmetic on a number for each lane. The order of the operations is fixed, so every width of
//! vector gives the same numbers.

use std::ops::{Add, AddAssign, Mul};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use inarow::internals::training::gomoku::weights::LANES;

/// A number for each lane of both views, as it is kept in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Loaded<S> {
        Loaded::of(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, numbers: Loaded<S>) {
        self.0 = numbers.to_array();
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, numbers: Loaded<S>) {
        self.store(self.load(numbers.0.simd) + numbers);
    }
}

/// [`Lanes`] in registers.
#[derive(Clone, Copy)]
pub struct Loaded<S: Simd>(f32x16<S>, f32x16<S>);

impl<S: Simd> Loaded<S> {
    #[inline(always)]
    pub fn of(simd: S, numbers: &[f32; LANES]) -> Self {
        let (low, high) = numbers.split_at(LANES / 2);
        Self(
            f32x16::from_slice(simd, low),
            f32x16::from_slice(simd, high),
        )
    }

    #[inline(always)]
    pub fn splat(simd: S, number: f32) -> Self {
        Self(f32x16::splat(simd, number), f32x16::splat(simd, number))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; LANES] {
        let mut numbers = [0.0; LANES];
        let (low, high) = numbers.split_at_mut(LANES / 2);
        self.0.store_slice(low);
        self.1.store_slice(high);
        numbers
    }

    /// `self * factor + term`, rounded once.
    #[inline(always)]
    pub fn mul_add(self, factor: Self, term: Self) -> Self {
        Self(
            self.0.mul_add_precise(factor.0, term.0),
            self.1.mul_add_precise(factor.1, term.1),
        )
    }

    #[inline(always)]
    pub fn clamp(self, least: f32, most: f32) -> Self {
        Self(self.0.max(least).min(most), self.1.max(least).min(most))
    }

    /// The gradient of what went into a clamp, if this is that of its `output`.
    #[inline(always)]
    pub fn through_clamp(self, output: Self, least: f32, most: f32) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        Self(
            (output.0.simd_gt(least) & output.0.simd_lt(most)).select(self.0, zero),
            (output.1.simd_gt(least) & output.1.simd_lt(most)).select(self.1, zero),
        )
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let (low, high) = (self.0 + self.1).split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = (low + high).to_array();
        (a + c) + (b + d)
    }
}

impl<S: Simd> Add for Loaded<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<S: Simd> AddAssign for Loaded<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Simd> Mul for Loaded<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1)
    }
}

impl<S: Simd> Mul<f32> for Loaded<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
