//! Has the programs linked so that they start soon: a small compile is mostly the loader's work and page faults.
//! The library and plugins are linked as usual.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The functions that small compiles run, which `cargo ci start-up` lists.
const FUNCTIONS: &str = include_str!("start-up.txt");

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |name: &str| setting(&format!("CARGO_CFG_TARGET_{name}"));
    if target("OS") != "linux" || target("ENV") != "gnu" || target("FEATURE").contains("crt-static") {
        return Ok(());
    }
    let mut flags = vec![
        // A position-independent program relocates all its tables, which takes longer than compiling a small kernel.
        "-no-pie".to_owned(),
        // Linux maps a file 64 KiB at a time. With the file and the memory in step, a sixth of the page faults go.
        "-Wl,-z,max-page-size=65536".to_owned(),
        // With `common/math.rs` in their place, libm is not loaded.
        "-Wl,--wrap=pow,--wrap=log2".to_owned(),
    ];
    // Not every toolchain can do the rest: only GCC has this archive, and gold and mold read no such script.
    let folder = PathBuf::from(setting("OUT_DIR"));
    // With the unwinder linked in, lld leaves out libgcc_s. No panic crosses between a plugin and the program.
    let mut wishes = vec!["-Wl,--whole-archive,-lgcc_eh,--no-whole-archive".to_owned()];
    if setting("PROFILE") == "release" {
        let path = folder.join("start-up.ld");
        fs::write(&path, script())?;
        wishes.push(format!("-T{}", path.display()));
    }
    for wish in wishes {
        flags.extend(links_with(&wish, &folder)?.then_some(wish));
    }
    flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
    Ok(())
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// A linker script that puts [`FUNCTIONS`] side by side. A name that matches nothing does no harm.
fn script() -> String {
    let mut sections = String::new();
    for group in FUNCTIONS.split("\n\n").filter(|group| !group.starts_with('#')) {
        let mut words = group.split_whitespace();
        sections += &format!("{}(\n", words.next().unwrap_or("*"));
        sections.extend(words.map(|name| format!(".text.{name}* .text.unlikely.{name}*\n")));
        sections += ")\n";
    }
    format!(
        "SECTIONS {{ .text : {{\n*(.text .text.startup .text.main)\n{sections}*(.text.*) }} }} INSERT AFTER .init;\n"
    )
}

/// Whether this build's linker takes `flag` for an empty program.
fn links_with(flag: &str, folder: &Path) -> io::Result<bool> {
    let source = folder.join("empty.rs");
    fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(source).arg("--out-dir").arg(folder).args(["--target", &setting("TARGET")]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    Ok(rustc.arg(format!("-Clink-arg={flag}")).output()?.status.success())
}
