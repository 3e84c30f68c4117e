//! The interpreter on small modules. The bring-up suite, in its own crate, runs each operation on each type.

mod faults;
mod floats;
mod kernels;
mod library;
mod operations;

use outrigger_interp::{Interpreter, Options};
use outrigger_ir::{DataLayout, Module, Result, verify};
use outrigger_llvm::Mode;

const BIG_32: &str = "E-p:32:32-i64:64";
const LITTLE_64: &str = "e-i64:64";

fn module(layout: &str, text: &str) -> Module {
    let mut module = outrigger_llvm::read("test.ll", text.into(), Mode::Compile).unwrap();
    module.set_layout(DataLayout::parse(layout).unwrap());
    verify::module(&module).unwrap();
    module
}

/// The status of `main` and what it printed, which must be the same under both layouts.
fn run(text: &str) -> Result<(i32, String)> {
    let [big, little] = [BIG_32, LITTLE_64].map(|layout| {
        let (module, mut printed) = (module(layout, text), Vec::new());
        let mut options = Options::default();
        (options.stdin, options.stdout) = (Box::new(&b"one\ntwo"[..]), Box::new(&mut printed));
        (options.max_steps, options.check_alignment) = (Some(30_000_000), true);
        let status =
            Interpreter::with_options(&module, options)?.run_main(&[b"test".into(), b"42".into()])?;
        Ok((status, String::from_utf8(printed).unwrap()))
    });
    assert_eq!(big.as_ref().ok(), little.as_ref().ok());
    big.and(little)
}
