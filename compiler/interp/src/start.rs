//! What happens around `main`: constructors, its arguments, exit handlers and destructors.

use outrigger_ir::{GlobalKind, Result, Type, error};

use crate::{Interpreter, Stop, words};

impl Interpreter<'_> {
    /// Runs the program with `arguments`, from its name on, and gives what `main` returned or `exit` was given.
    pub fn run_main(&mut self, arguments: &[Vec<u8>]) -> Result<i32> {
        self.fuel = self.full_fuel();
        let mut ended = self.start(arguments);
        // A handler may call `exit` again, which changes the status and goes on with the other handlers.
        while !matches!(ended, Err(Stop::Fault(_)))
            && let Some((handler, argument)) = self.library.exit_handlers.pop()
        {
            ended = self.call_back(handler, &[argument]).and(ended);
        }
        match ended {
            Ok(status) | Err(Stop::Exit(status)) => Ok(status),
            Err(Stop::Fault(error)) => Err(error.in_file(&self.program.module.file)),
        }
    }

    fn start(&mut self, arguments: &[Vec<u8>]) -> Result<i32, Stop> {
        let module = self.program.module;
        let main = module.find("main").filter(|&main| !module.globals[main].is_declaration());
        let main = main.ok_or_else(|| error!("the program has no function `main`"))?;
        for (id, global) in module.globals.entries() {
            if let GlobalKind::Indirect(resolver) = global.kind {
                let address = self.call_back(self.program.pointer(resolver)?, &[])?;
                self.program.redirect(id, address);
            }
        }
        let destructors = self.by_priority("llvm.global_dtors")?;
        self.library.exit_handlers.extend(destructors.into_iter().map(|destructor| (destructor, 0)));
        for constructor in self.by_priority("llvm.global_ctors")? {
            self.call_back(constructor, &[])?;
        }

        let size = module.store_size(Type::PTR) as usize;
        let mut vector = vec![0; (arguments.len() + 1) * size];
        for (argument, pointer) in arguments.iter().zip(vector.chunks_mut(size)) {
            let address = self.memory.place(&[argument, &[0][..]].concat())?;
            words::to_bytes(&[address], pointer, module.layout().big_endian);
        }
        let (count, vector) = (arguments.len() as u64, self.memory.place(&vector)?);
        Ok(self.call_back(self.address(main), &[count, vector, vector + count * size as u64])? as i32)
    }

    /// The functions in a list of constructors or destructors, by rising priority.
    fn by_priority(&self, list: &str) -> Result<Vec<u64>> {
        let module = self.program.module;
        let Some(list) = module.find(list) else { return Ok(Vec::new()) };
        let ty = module.globals[list].value_type;
        let entry = module.types.member(ty, 0).unwrap_or(Type::VOID);
        let Some(pointer) = module.types.member(entry, 1).filter(|ty| ty.is_pointer()) else {
            return Ok(Vec::new());
        };
        let mut functions = Vec::new();
        for index in 0..module.types.member_count(ty).unwrap_or(0) {
            let start = self.address(list) + module.member_offset(ty, index);
            let function = self
                .memory
                .load(start + module.member_offset(entry, 1), module.store_size(pointer).min(8) as u8)?;
            functions.push((self.memory.load(start, 4)?, function));
        }
        functions.sort_by_key(|&(priority, _)| priority);
        Ok(functions.into_iter().map(|(_, function)| function).filter(|&function| function != 0).collect())
    }
}
