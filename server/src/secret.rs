//! Ids and tokens, from the system's random source.

use data_encoding::{BASE32_DNSSEC, BASE64URL_NOPAD};
use sha2::{Digest, Sha256};

const ID_BYTES: usize = 15;

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a random source");
    bytes
}

/// 120 random bits, as 24 digits and lower-case letters.
pub fn new_id() -> String {
    BASE32_DNSSEC.encode(&random::<ID_BYTES>())
}

pub fn is_id(text: &str) -> bool {
    let is_symbol = |symbol: u8| symbol.is_ascii_digit() || symbol.is_ascii_lowercase();
    text.len() == BASE32_DNSSEC.encode_len(ID_BYTES) && text.bytes().all(is_symbol)
}

/// A number below `count`, drawn by lot.
pub fn draw(count: usize) -> usize {
    usize::from_le_bytes(random()) % count
}

/// The token that a player's key has in a game with this salt. The same key always gives the same
/// token, so a player can ask for a seat twice and hold only one, though no token is stored.
pub fn token(salt: &str, key: &str) -> String {
    BASE64URL_NOPAD.encode(&Sha256::new_with_prefix(salt).chain_update(key).finalize())
}

/// What is stored of a token. Timing a comparison of hashes tells nothing about the token.
pub fn hash(token: &str) -> String {
    BASE64URL_NOPAD.encode(&Sha256::digest(token))
}
