//! What version 0.1.0 promised to scripts, and what it stored for its users.
//!
//! That version wrote the hashes, ledgers, saved case and package in `fixtures/`, which must not change. The tests hold
//! only what its manual shows: not the wording of messages, the order of a search, or the bytes of a new export.

mod fixture;
mod flags;
mod json;
mod statuses;
mod stored;
