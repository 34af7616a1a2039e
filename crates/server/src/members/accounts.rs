//! Signing up, proving who one is, and changing an account's secrets.

use super::secrets::{NewPassword, Passwords, RecoveryCode};
use super::throttle::{self, Tally};
use crate::clock::now;
use crate::failure::{Failure, FailureCode};
use crate::ids;
use crate::limits::{Client, Limits};
use crate::storage::{MemberRow, Storage};
use axum_login::{AuthUser, AuthnBackend};
use boardwright_pages::HANDLE_LENGTH;

const KNOWN_CLIENTS: usize = 5;
/// So few that thousands of addresses share each mark, and so many that a stranger's will not.
const MARK_DIGITS: usize = 5;

#[derive(Clone)]
pub struct Accounts {
    storage: Storage,
    passwords: Passwords,
}

#[derive(Clone)]
pub struct Member {
    row: MemberRow,
    /// Changes with the password, which ends every session that holds the old one.
    stamp: blake3::Hash,
}

pub struct Attempt {
    pub client: Client,
    pub handle: String,
    pub password: String,
}

impl Member {
    fn new(row: MemberRow) -> Member {
        Member { stamp: blake3::hash(row.password_hash.as_bytes()), row }
    }

    pub fn id(&self) -> &str {
        &self.row.id
    }

    pub fn handle(&self) -> &str {
        &self.row.handle
    }

    pub fn joined_at(&self) -> i64 {
        self.row.joined_at
    }

    pub fn known_clients(&self) -> impl Iterator<Item = &str> {
        self.row.known_clients.split_whitespace()
    }

    fn knows(&self, client: Client) -> bool {
        let mark = mark(self.id(), client);
        self.known_clients().any(|known| known == mark)
    }
}

/// Leaves out the hashes, since `axum-login` can log a member.
impl std::fmt::Debug for Member {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.handle())
    }
}

impl AuthUser for Member {
    type Id = String;

    fn id(&self) -> String {
        self.row.id.clone()
    }

    fn session_auth_hash(&self) -> &[u8] {
        self.stamp.as_bytes()
    }
}

impl AuthnBackend for Accounts {
    type User = Member;
    type Credentials = Attempt;
    type Error = Failure;

    /// Handles are public, so the time taken need not hide whether one exists.
    async fn authenticate(&self, attempt: Attempt) -> Result<Option<Member>, Failure> {
        let Attempt { client, handle, password } = attempt;
        let member = self.called(&handle).await?;
        let is_known = member.as_ref().is_some_and(|member| member.knows(client));
        let mut tallies = throttle::guess("password", client, &fold(&handle));
        // Strangers who use up the handle's allowance must not shut its owner out.
        tallies.extend((!is_known).then(|| throttle::GUESSES_AT_HANDLE.of(fold(&handle))));
        let Some(member) = member else {
            return throttle::spend_all(&self.storage, &tallies).await.map(|()| None);
        };
        if !self.is_password(client, &member, password, &tallies).await? {
            return Ok(None);
        }
        self.remember(&member, client).await?;
        Ok(Some(member))
    }

    async fn get_user(&self, id: &String) -> Result<Option<Member>, Failure> {
        Ok(self.storage.member(id).await?.map(Member::new))
    }
}

impl Accounts {
    pub fn new(storage: Storage, limits: &Limits) -> Accounts {
        Accounts { storage, passwords: Passwords::new(limits) }
    }

    pub async fn called(&self, handle: &str) -> Result<Option<Member>, Failure> {
        if !is_handle(handle.trim()) {
            return Ok(None);
        }
        Ok(self.storage.member_called(&fold(handle)).await?.map(Member::new))
    }

    /// Gives the new member and their recovery code.
    pub async fn sign_up(
        &self,
        client: Client,
        handle: &str,
        password: String,
    ) -> Result<(Member, String), Failure> {
        let handle = handle.trim();
        if !is_handle(handle) {
            let (least, most) = HANDLE_LENGTH.into_inner();
            return Err(Failure::bad_request(format!(
                "A handle is {least} to {most} letters from A to Z, digits, dashes and \
                 underscores, with no spaces."
            )));
        }
        let password = NewPassword::new(password)?;
        let taken = || Failure::conflict(format!("The handle {handle} is taken. Choose another."));
        if self.called(handle).await?.is_some() {
            return Err(taken());
        }
        throttle::SIGN_UPS.of(client).spend(&self.storage, 1).await?;
        let (id, code) = (ids::random(20)?, RecoveryCode::new()?);
        let row = MemberRow {
            handle: handle.to_owned(),
            folded_handle: fold(handle),
            password_hash: self.passwords.hash(client, password).await?,
            recovery_hash: code.hash(),
            known_clients: mark(&id, client),
            joined_at: now(),
            id,
        };
        if self.storage.add_member(&row).await? {
            Ok((Member::new(row), code.0))
        } else {
            Err(taken())
        }
    }

    pub async fn verify(
        &self,
        client: Client,
        handle: &str,
        password: String,
    ) -> Result<Member, Failure> {
        let member = self.authenticate(Attempt { client, handle: handle.to_owned(), password });
        member.await?.ok_or_else(|| wrong("The handle or the password is wrong."))
    }

    /// Sets a new password, and gives the member and the code that replaces the one used.
    pub async fn recover(
        &self,
        client: Client,
        handle: &str,
        code: String,
        password: String,
    ) -> Result<(Member, String), Failure> {
        let password = NewPassword::new(password)?;
        // A code is past guessing, so what other clients have tried need not count.
        let tallies = throttle::guess("code", client, &fold(handle));
        throttle::spend_all(&self.storage, &tallies).await?;
        let (member, code) = (self.called(handle).await?, RecoveryCode(code));
        let member = member.filter(|member| code.matches(&member.row.recovery_hash));
        let member = member.ok_or_else(|| wrong("The handle or the recovery code is wrong."))?;
        throttle::refund(&self.storage, &tallies).await?;

        let code = RecoveryCode::new()?;
        let password_hash = self.passwords.hash(client, password).await?;
        let row = MemberRow { password_hash, recovery_hash: code.hash(), ..member.row.clone() };
        self.remember(&member, client).await?;
        Ok((self.replace_secrets(&member, row).await?, code.0))
    }

    pub async fn change_password(
        &self,
        client: Client,
        member: &Member,
        [current, new]: [String; 2],
    ) -> Result<Member, Failure> {
        let new = NewPassword::new(new)?;
        self.confirm(client, member, current).await?;
        let password_hash = self.passwords.hash(client, new).await?;
        self.replace_secrets(member, MemberRow { password_hash, ..member.row.clone() }).await
    }

    pub async fn replace_recovery_code(
        &self,
        client: Client,
        member: &Member,
        password: String,
    ) -> Result<String, Failure> {
        self.confirm(client, member, password).await?;
        let code = RecoveryCode::new()?;
        let row = MemberRow { recovery_hash: code.hash(), ..member.row.clone() };
        self.replace_secrets(member, row).await.map(|_| code.0)
    }

    pub async fn delete(
        &self,
        client: Client,
        member: &Member,
        password: String,
    ) -> Result<(), Failure> {
        self.confirm(client, member, password).await?;
        Ok(self.storage.delete_member(member.id()).await?)
    }

    /// A browser that was left signed in is not enough to take over an account or delete it.
    async fn confirm(
        &self,
        client: Client,
        member: &Member,
        password: String,
    ) -> Result<(), Failure> {
        let tallies = [throttle::CONFIRMATIONS.of(member.id())];
        if self.is_password(client, member, password, &tallies).await? {
            return Ok(());
        }
        Err(Failure::new(FailureCode::Forbidden, "That is not your password."))
    }

    /// A wrong one counts against the tallies.
    async fn is_password(
        &self,
        client: Client,
        member: &Member,
        password: String,
        tallies: &[Tally],
    ) -> Result<bool, Failure> {
        // Counting comes first, so that guesses sent all at once are counted too.
        throttle::spend_all(&self.storage, tallies).await?;
        let verdict = self.passwords.verify(client, password, &member.row.password_hash).await;
        if !matches!(verdict, Ok(false)) {
            throttle::refund(&self.storage, tallies).await?;
        }
        verdict
    }

    async fn replace_secrets(&self, member: &Member, row: MemberRow) -> Result<Member, Failure> {
        if self.storage.replace_secrets(&member.row, &row).await? {
            return Ok(Member::new(row));
        }
        Err(Failure::conflict("This account has just been changed somewhere else."))
    }

    async fn remember(&self, member: &Member, client: Client) -> Result<(), Failure> {
        let mark = mark(member.id(), client);
        let others = member.known_clients().filter(|&known| known != mark);
        let known: Vec<_> = [mark.as_str()].into_iter().chain(others).take(KNOWN_CLIENTS).collect();
        Ok(self.storage.set_known_clients(member.id(), &known.join(" ")).await?)
    }
}

/// What an account keeps of a client that has signed in to it.
fn mark(member: &str, client: Client) -> String {
    blake3::hash(format!("{member} {client}").as_bytes()).to_hex()[..MARK_DIGITS].to_owned()
}

fn is_handle(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    HANDLE_LENGTH.contains(&text.len()) && text.bytes().all(is_allowed)
}

fn fold(handle: &str) -> String {
    handle.trim().to_ascii_lowercase()
}

fn wrong(message: &str) -> Failure {
    Failure::new(FailureCode::Unauthorized, message)
}
