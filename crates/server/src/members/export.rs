//! All that the site holds about a member.

use super::{Member, throttle};
use crate::app::App;
use crate::failure::Failure;
use boardwright_pages::When;
use serde_json::{Value, json};

/// As JSON. The hashes of the password and the recovery code are left out.
pub async fn export(app: &App, member: &Member) -> Result<Vec<u8>, Failure> {
    throttle::EXPORTS.of(member.id()).spend(&app.storage, 1).await?;
    let stamp = |moment| When::new(moment, moment).stamp();
    let drafts = app.storage.drafts(member.id()).await?.into_iter().map(|draft| {
        json!({
            "id": draft.id,
            "name": draft.name,
            "saved_at": stamp(draft.saved_at),
            "from": draft.origin,
            "text": draft.text,
        })
    });
    let (mut games, mut links) = (Vec::new(), Vec::new());
    for game in app.storage.stored_games_of(member.id()).await? {
        let mut entry = json!({
            "id": game.id,
            "name": game.name,
            "created_at": stamp(game.created_at),
            "parent": game.parent,
            "taken_down": game.is_taken_down,
            "text": app.storage.stored_text(&game.id).await?,
        });
        if game.is_shared() {
            links.push(entry);
        } else {
            entry["version"] = game.version.into();
            entry["note"] = game.note.into();
            entry["withdrawn"] = game.is_withdrawn.into();
            games.push(entry);
        }
    }
    let data = json!({
        "handle": member.handle(),
        "joined_at": stamp(member.joined_at()),
        "address_hashes": Value::from_iter(member.known_clients()),
        "drafts": Value::from_iter(drafts),
        "games": games,
        "links": links,
    });
    let writing = tokio::task::spawn_blocking(move || serde_json::to_vec_pretty(&data));
    writing.await?.map_err(Failure::internal)
}
