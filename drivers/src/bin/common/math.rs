//! What dependencies would take from the system's libm, for progress lines and to estimate a number's digits.
//!
//! `build.rs` has the linker send those calls here, because loading libm is a tenth of a small compile.

// Only the names are unsafe: the linker reserves them for this use, and the types are those of C's functions.
#![allow(unsafe_code)]

#[unsafe(no_mangle)]
extern "C" fn __wrap_pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}

#[unsafe(no_mangle)]
extern "C" fn __wrap_log2(value: f64) -> f64 {
    libm::log2(value)
}
