//! Ids that cannot be guessed.

use crate::failure::Failure;

/// They are hard to confuse.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const LONGEST: usize = 64;

/// Each letter holds five random bits.
pub fn random(letters: usize) -> Result<String, Failure> {
    let mut bytes = vec![0; letters];
    getrandom::fill(&mut bytes).map_err(Failure::internal)?;
    Ok(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect())
}

/// Whether a client's text is worth looking up. PostgreSQL fails a query that holds a null.
pub fn could_be_one(text: &str) -> bool {
    text.len() <= LONGEST && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
