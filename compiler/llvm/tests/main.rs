//! The readers and writers, through the crate's interface.

mod bitcode;
mod faults;
mod reading;
mod releases;
mod upgrading;
mod writing;

use outrigger_ir::{Body, Module, Result};
use outrigger_llvm::{Mode, Release, read};

/// Between them, every form of LLVM text. `cargo ci oracles llvm-ir` shows them to LLVM too.
const FORMS: [&str; 4] = [
    include_str!("forms/attributes.ll"),
    include_str!("forms/globals.ll"),
    include_str!("forms/instructions.ll"),
    include_str!("forms/metadata.ll"),
];

/// Reads a module with all its bodies.
fn load(text: impl Into<Vec<u8>>, mode: Mode) -> Result<Module> {
    let mut module = read("test.ll", text.into(), mode)?;
    module.load_all()?;
    Ok(module)
}

fn body_of(module: &Module, function: &str) -> Body {
    let mut body = Body::default();
    module.load_body(module.find(function).unwrap(), &mut body).unwrap();
    body
}

fn text_of(module: &Module) -> String {
    String::from_utf8(Release::NEWEST.write_text(module).unwrap()).unwrap()
}

fn rewritten(text: &str) -> String {
    text_of(&load(text, Mode::Lossless).unwrap())
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}
