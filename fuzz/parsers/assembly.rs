//! The assembly of the targets that have a linker.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| outrigger_fuzz::assembly(bytes));
outrigger_fuzz::mutator!(text);
