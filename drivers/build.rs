//! Has the programs linked so that they start soon, where that is a matter of flags. The library and plugins are
//! linked as usual.

use std::env;

fn main() {
    let setting = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !setting("FEATURE").contains("crt-static") {
        // A position-independent program relocates all its tables, which takes longer than compiling a small kernel.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // Linux maps a file 64 KiB at a time. With the file and the memory in step, a sixth of the page faults go.
        println!("cargo::rustc-link-arg-bins=-Wl,-z,max-page-size=65536");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
