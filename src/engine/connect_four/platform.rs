//! Hints to the processor and the kernel. They change speed alone, and do nothing where they are
//! not on offer. docs/benchmarks.md gives what each one earns.

/// Whether the processor has the instructions that the search's second build uses.
#[cfg(target_arch = "x86_64")]
pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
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
