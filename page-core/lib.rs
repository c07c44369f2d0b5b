//! Links the bindings in `inarow::wasm`, where all of the code is.
#![cfg(target_arch = "wasm32")]

use inarow as _;

/// It is smaller than the standard allocator, and this module is part of the first load.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
