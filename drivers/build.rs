//! Has the programs linked at a fixed address where that is a matter of one flag.
//!
//! A position-independent program relocates all its tables before it starts, which takes longer than compiling a
//! small kernel. The library and plugins are linked as usual.

use std::env;

fn main() {
    let setting = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !setting("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
