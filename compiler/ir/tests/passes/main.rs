//! The passes of this crate, on LLVM text.

mod link;
mod prepare;
mod verify;

use outrigger_ir::Module;
use outrigger_llvm::Mode;

#[track_caller]
fn read(name: &str, text: &str) -> Module {
    let mut module = outrigger_llvm::read(name, text.into(), Mode::Lossless).unwrap();
    module.load_all().unwrap();
    module
}

/// Expects a valid module whose text has each of `present` and none of `absent`.
#[track_caller]
fn expect_text(module: &Module, present: &[&str], absent: &[&str]) {
    outrigger_ir::verify::module(module).unwrap();
    let text = String::from_utf8(outrigger_llvm::Release::NEWEST.write_text(module).unwrap()).unwrap();
    present.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in\n{text}"));
    absent.iter().for_each(|part| assert!(!text.contains(part), "{part:?} is in\n{text}"));
}
