//! The built-in games, and the way from a rule file to a playable game.
