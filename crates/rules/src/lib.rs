//! Reads, checks and describes rule files, and lowers their cards to the core.
