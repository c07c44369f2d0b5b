// Chooses the compiler flags of a WebAssembly build.
//
// Cargo takes its flags from one source alone, the first of CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS and
// its configuration. So the user's flags and ours are merged into the first.

/** @typedef {import("./shell.js").Env} Env */

const SEPARATOR = "\x1f";

/** Options that describe the user's own processor or linker. They would break a wasm module. */
const NATIVE_OPTION = /^(-C|--codegen=)(target[-_](cpu|feature)|link)/;

/**
 * The user's flags, with each `-C option` joined into one flag.
 * @param {Env} env
 * @returns {string[]}
 */
function userFlags({ CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS = "" }) {
  const encoded = CARGO_ENCODED_RUSTFLAGS ?? RUSTFLAGS.trim().replace(/\s+/g, SEPARATOR);
  return encoded
    .replace(new RegExp(`(?<=^|${SEPARATOR})(-C|--codegen)${SEPARATOR}`, "g"), "-C")
    .split(SEPARATOR)
    .filter(Boolean);
}

/**
 * An environment in which Cargo uses the user's flags, less the native options, and then `flags`.
 * @param {Env} env
 * @param {string[]} flags
 * @returns {Env}
 */
export function withWasmFlags(env, flags) {
  const portable = userFlags(env).filter((flag) => !NATIVE_OPTION.test(flag));
  return { ...env, CARGO_ENCODED_RUSTFLAGS: [...portable, ...flags].join(SEPARATOR) };
}
