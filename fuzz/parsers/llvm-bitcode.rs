//! LLVM bitcode.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| outrigger_fuzz::llvm(bytes));
outrigger_fuzz::mutator!(bits);
