//! Outrigger's Lanai target.
