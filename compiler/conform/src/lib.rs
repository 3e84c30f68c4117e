//! Outrigger's bring-up suite for targets.
