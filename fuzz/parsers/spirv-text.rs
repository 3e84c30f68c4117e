//! SPIR-V's assembly text.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| outrigger_fuzz::kernel_assembly("spirv", bytes));
outrigger_fuzz::mutator!(text);
