//! SPIR-V modules.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| outrigger_fuzz::kernel_code("spirv", bytes));
outrigger_fuzz::mutator!(words);
