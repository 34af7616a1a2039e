//! Whether a draft is a game that is known already.

use boardwright_library::Loaded;

pub fn find<'a>(draft: &Loaded, known: &[&'a Loaded]) -> Option<&'a Loaded> {
    let size = |game: &Loaded| (game.game.core().board.cells.len(), game.game.core().kinds.len());
    let mut alike = known.iter().copied().filter(|game| size(game) == size(draft));
    alike.find(|game| game.game.core().identity() == draft.game.core().identity())
}
