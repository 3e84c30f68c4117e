//! Objects, archives and executables.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| outrigger_fuzz::machine_code(bytes));
