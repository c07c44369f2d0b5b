//! One stable sort for all the lists that are sorted once in a search.
//!
//! Each use of the standard library's sorts is compiled afresh, and adds kilobytes to the
//! WebAssembly module. Here they all become a sort of integers.

const INDEX_BITS: u32 = 16;

/// As `sort_by_cached_key`, for fewer than 2^16 items with keys between -2^47 and 2^47.
pub(crate) fn sort_by_key<T: Copy>(items: &mut [T], mut key: impl FnMut(T) -> i64) {
    if items.len() < 2 {
        return;
    }
    let unsorted = items.to_vec();
    let order = order(items.len(), &mut |index| key(unsorted[index]));
    for (item, packed) in items.iter_mut().zip(order) {
        *item = unsorted[usize::from(packed as u16)];
    }
}

/// Each key above its index, in order.
#[inline(never)]
fn order(count: usize, key: &mut dyn FnMut(usize) -> i64) -> Vec<i64> {
    let pack = |index| key(index) << INDEX_BITS | index as i64;
    let mut packed: Vec<_> = (0..count).map(pack).collect();
    packed.sort_unstable();
    packed
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        let mut rng = Rng::with_seed(1);
        for (count, most) in (0..700).zip([3, 1000, (1 << 47) - 1].into_iter().cycle()) {
            let mut items: Vec<_> = (0..count).map(|id| (rng.i64(-most..=most), id)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            super::sort_by_key(&mut items, |(key, _)| key);
            assert_eq!(items, expected);
        }
    }
}
