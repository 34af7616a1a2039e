//! Passwords and recovery codes.

use crate::failure::Failure;
use crate::ids;
use crate::limits::{Client, Limits, Pool, Rate};
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use boardwright_pages::PASSWORD_LENGTH;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

const CODE_GROUPS: usize = 6;
const LETTERS_IN_A_GROUP: usize = 4;

/// Hashes with Argon2id, which takes 19 MiB and a core while it runs.
#[derive(Clone)]
pub struct Passwords {
    pool: Pool,
    rate: Arc<Rate>,
}

/// A password that is long enough to be set.
pub struct NewPassword(String);

impl NewPassword {
    pub fn new(password: String) -> Result<NewPassword, Failure> {
        if PASSWORD_LENGTH.contains(&password.chars().count()) {
            return Ok(NewPassword(password));
        }
        let (least, most) = PASSWORD_LENGTH.into_inner();
        Err(Failure::bad_request(format!("A password must be {least} to {most} characters long.")))
    }
}

impl Passwords {
    pub fn new(limits: &Limits) -> Passwords {
        Passwords { pool: limits.hashing.clone(), rate: limits.passwords.clone() }
    }

    pub async fn hash(&self, client: Client, password: NewPassword) -> Result<String, Failure> {
        self.rate.admit(client)?;
        let hashing = self.pool.run(client, move |_| {
            let hash = Argon2::default().hash_password(&bytes_of(&password.0));
            Ok(hash.map_err(Failure::internal)?.to_string())
        });
        hashing.await
    }

    pub async fn verify(
        &self,
        client: Client,
        password: String,
        hash: &str,
    ) -> Result<bool, Failure> {
        let hash = PasswordHash::new(hash).map_err(Failure::internal)?;
        self.rate.admit(client)?;
        let verifying = self.pool.run(client, move |_| {
            Ok(Argon2::default().verify_password(&bytes_of(&password), &hash).is_ok())
        });
        verifying.await
    }
}

/// Keyboards differ in how they spell an accented letter.
fn bytes_of(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

/// 120 random bits, which are too many to guess and so need no slow hash.
pub struct RecoveryCode(pub String);

impl RecoveryCode {
    pub fn new() -> Result<RecoveryCode, Failure> {
        let groups = (0..CODE_GROUPS).map(|_| ids::random(LETTERS_IN_A_GROUP));
        Ok(RecoveryCode(groups.collect::<Result<Vec<_>, _>>()?.join("-")))
    }

    pub fn hash(&self) -> String {
        self.digest().to_string()
    }

    /// Takes the same time wherever the two differ.
    pub fn matches(&self, hash: &str) -> bool {
        hash.parse::<blake3::Hash>().is_ok_and(|hash| hash == self.digest())
    }

    /// Case, spaces and dashes make no difference.
    fn digest(&self) -> blake3::Hash {
        let letters: String = self.0.chars().filter(char::is_ascii_alphanumeric).collect();
        blake3::hash(letters.to_ascii_lowercase().as_bytes())
    }
}
