//! Outrigger's legalizer: the rule language and the shared expansions.

pub mod runtime;
