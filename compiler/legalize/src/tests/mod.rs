//! The legalizer's tests. They run under several sets of rules, since the expansions serve all targets.

mod machines;
mod operations;
mod programs;
mod rules;
mod shape;

use outrigger_interp::{Interpreter, Options};
use outrigger_ir::intrinsic::Intrinsics;
use outrigger_ir::verify::Verifier;
use outrigger_ir::{Body, DataLayout, GlobalId, Module, Result};
use outrigger_llvm::Mode;

use self::machines::Machine;
use crate::Legalizer;

/// An interpreter that faults where an access claims an alignment that it lacks.
fn interpreter(module: &Module) -> Interpreter<'_> {
    let mut options = Options::default();
    options.check_alignment = true;
    Interpreter::with_options(module, options).unwrap()
}

impl Machine {
    fn read(&self, text: &str) -> Module {
        let mut module = outrigger_llvm::read("test.ll", text.into(), Mode::Compile).unwrap();
        module.set_layout(DataLayout::parse(&self.layout).unwrap());
        module.load_all().unwrap();
        outrigger_ir::verify::module(&module).unwrap();
        module
    }

    /// Legalizes a prepared body, and checks that the result is both valid and legal.
    fn legalize(&self, module: &Module, function: GlobalId, body: &mut Body) -> Result<()> {
        Legalizer::default().run(&self.rules, module, function, body)?;
        Verifier::default().body_thoroughly(module, function, body).unwrap();
        self.rules.verify(module, function, body).unwrap();
        Ok(())
    }

    /// The module with the routines that it needs, and all its functions prepared and legalized.
    fn compile(&self, text: &str) -> Result<Module> {
        let (mut module, mut done) = (self.read(text), 0);
        self.rules.adapt_signatures(&mut module)?;
        while done < module.globals.len() {
            let (intrinsics, mut routines) = (Intrinsics::new(&module), Vec::new());
            for function in module.definitions().filter(|it| it.0 as usize >= done).collect::<Vec<_>>() {
                let mut body = Body::default();
                module.load_body(function, &mut body)?;
                intrinsics.prepare(&module, function, &mut body, &mut Default::default())?;
                self.legalize(&module, function, &mut body)?;
                routines.extend(body.values.iter().filter_map(|record| record.as_routine()));
                module.set_body(function, body);
            }
            done = module.globals.len();
            self.rules.link_routines(&mut module, &routines)?;
        }
        Ok(module)
    }
}
