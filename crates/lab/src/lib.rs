//! Tournaments, probes, ratings and the score.
