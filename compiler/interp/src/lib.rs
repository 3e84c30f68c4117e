//! Outrigger's reference interpreter.
