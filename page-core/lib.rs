//! Links the bindings in `inarow::wasm`, where all of the code is.
#![cfg(target_arch = "wasm32")]

use inarow as _;

/// It takes 3 kB less of the download than the standard allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
