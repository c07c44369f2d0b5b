//! Hints to the processor and the kernel about a table's memory. They change speed alone, and do
//! nothing where they are not on offer. docs/benchmarks.md gives what each one earns.

/// Whether [`prefetch`] does anything.
pub const HAS_PREFETCH: bool = cfg!(target_arch = "x86_64");

/// Starts to bring `item` into the cache, so that a later read waits less.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

/// Asks for `memory` to be backed by large pages, which spare a page-table walk on most probes.
pub fn ask_for_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(length) = size_of_val(memory).checked_sub(skipped) {
            let length = length - length % HUGE_PAGE;
            // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
            // A refusal does no harm.
            unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}
