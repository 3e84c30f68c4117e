//! PTX.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| outrigger_fuzz::kernel_code("ptx", bytes));
outrigger_fuzz::mutator!(text);
