//! Outrigger's Target trait and the registry of targets.
