//! What all threads share and none changes: the addresses of globals, and each function's code.

use std::cell::OnceCell;
use std::rc::Rc;

use outrigger_ir::image::{self, Symbol};
use outrigger_ir::intrinsic::Intrinsics;
use outrigger_ir::{
    Body, ConstantId, Error, GlobalId, GlobalKind, Linkage, Module, Name, Result, Table, bail, error,
};
use rustc_hash::FxHashMap;

use crate::code::{Callee, Code};
use crate::decode;
use crate::kernel::Dialect;
use crate::memory::{Memory, Origin};
use crate::shape::Shapes;

pub(crate) struct Program<'a> {
    pub(crate) module: &'a Module,
    pub(crate) shapes: Shapes<'a>,
    pub(crate) intrinsics: Intrinsics,
    pub(crate) check_alignment: bool,
    /// In a launch, it says which memory the pointers of each address space may reach.
    pub(crate) dialect: Option<&'a dyn Dialect>,
    pub(crate) addresses: Table<GlobalId, u64>,
    functions: FxHashMap<u64, GlobalId>,
    by_name: FxHashMap<Name, GlobalId>,
    code: Table<GlobalId, OnceCell<Rc<Code>>>,
}

impl<'a> Program<'a> {
    /// Gives every global its address and its first value. `supply` may give the address of a declaration.
    pub(crate) fn load(
        module: &'a Module,
        memory: &mut Memory<'_>,
        check_alignment: bool,
        supply: impl Fn(GlobalId) -> Option<u64>,
    ) -> Result<Self> {
        let mut program = Self {
            module,
            shapes: Shapes::new(module),
            intrinsics: Intrinsics::new(module),
            check_alignment,
            dialect: None,
            addresses: Table::default(),
            functions: FxHashMap::default(),
            by_name: module.globals.entries().map(|(id, global)| (global.name, id)).collect(),
            code: module.globals.iter().map(|_| OnceCell::new()).collect(),
        };
        let located = |id| move |error| module.locate_global(error, id);
        for (id, global) in module.globals.entries() {
            let supplied = supply(id).filter(|_| global.is_declaration());
            let address = supplied.map_or_else(|| program.allocate(id, memory), Ok).map_err(located(id))?;
            program.addresses.push(address);
        }
        program.resolve_aliases()?;
        program.resolve_verbatim_names();
        for id in module.globals.keys() {
            program.initialize(id, memory).map_err(located(id))?;
        }
        Ok(program)
    }

    fn allocate(&mut self, id: GlobalId, memory: &mut Memory<'_>) -> Result<u64> {
        let (module, global) = (self.module, &self.module.globals[id]);
        let (size, natural) = match &global.kind {
            _ if global.linkage == Linkage::ExternWeak => return Ok(0),
            GlobalKind::Alias(_) => return Ok(0),
            GlobalKind::Variable(variable) if variable.initializer.is_some() => {
                (module.size_of(global.value_type), module.variable_align(global))
            }
            _ => (0, 1),
        };
        let (_, address) =
            memory.demand(size, global.align.bytes().unwrap_or(natural), Origin::Global(id))?;
        if global.as_variable().is_none() {
            self.functions.insert(address, id);
        }
        Ok(address)
    }

    fn resolve_aliases(&mut self) -> Result<()> {
        let module = self.module;
        let mut resolved: Table<GlobalId, bool> = module.globals.iter().map(|_| false).collect();
        for first in module.globals.keys() {
            let located = |error| module.locate_global(error, first);
            let (mut chain, mut next) = (Vec::new(), Some(first));
            while let Some(alias) = next.filter(|&alias| !resolved[alias])
                && let GlobalKind::Alias(target) = module.globals[alias].kind
            {
                if chain.len() > module.globals.len() {
                    return Err(located(error!("this alias leads back to itself")));
                }
                chain.push((alias, target));
                next = image::address(module, target).map_err(located)?.symbol.map(|symbol| symbol.global);
            }
            for (alias, target) in chain.into_iter().rev() {
                self.addresses[alias] = self.pointer(target).map_err(located)?;
                resolved[alias] = true;
            }
        }
        Ok(())
    }

    /// A leading byte 1 only asks that a name not be mangled. So a declaration may mean a definition that has
    /// its name with or without one.
    fn resolve_verbatim_names(&mut self) {
        let module = self.module;
        for id in module.globals.keys() {
            let Some(plain) = module.name_of(id).strip_prefix(b"\x01") else { continue };
            let Some(twin) = self.find(module.names.intern(plain)) else { continue };
            let (declared, defined) =
                if module.globals[id].is_declaration() { (id, twin) } else { (twin, id) };
            if module.globals[declared].is_declaration() {
                self.addresses[declared] = self.addresses[defined];
            }
        }
    }

    fn initialize(&self, id: GlobalId, memory: &mut Memory<'_>) -> Result<()> {
        let Some(variable) = self.module.globals[id].as_variable() else { return Ok(()) };
        let Some(value) = variable.initializer else { return Ok(()) };
        let (address, size) = (self.addresses[id], self.module.size_of(self.module.globals[id].value_type));
        if image::is_zero(self.module, value) {
            memory.writable(address, size)?.fill(0);
        } else {
            memory.write(address, &self.bytes(value)?)?;
        }
        if variable.constant {
            memory.protect(address, size);
        }
        Ok(())
    }

    pub(crate) fn address(&self, symbol: Symbol) -> u64 {
        self.addresses[symbol.global] + symbol.block.map_or(0, |block| u64::from(block.0) + 1)
    }

    /// A constant as it stands in memory.
    pub(crate) fn bytes(&self, constant: ConstantId) -> Result<Vec<u8>> {
        image::resolve(self.module, constant, &|symbol| self.address(symbol))
    }

    /// The value of a constant pointer or integer.
    pub(crate) fn pointer(&self, constant: ConstantId) -> Result<u64> {
        let size = self.module.store_size(self.module.constants[constant].ty) as usize;
        let words = crate::words::from_bytes(&self.bytes(constant)?[..size], self.module.layout().big_endian);
        Ok(words.first().copied().unwrap_or(0))
    }

    pub(crate) fn find(&self, name: Name) -> Option<GlobalId> {
        self.by_name.get(&name).copied()
    }

    /// What a call to `address` runs.
    pub(crate) fn callee_at(&self, address: u64) -> Result<Callee> {
        match self.functions.get(&address).map(|&id| (id, &self.module.globals[id])) {
            Some((_, global)) if global.is_declaration() => Ok(Callee::External(global.name)),
            Some((id, _)) => Ok(Callee::Defined(id)),
            None if address == 0 => bail!("call through a null pointer"),
            None => bail!("call to address {address:#x}, where no function starts"),
        }
    }

    /// Makes calls to the `ifunc` go to the function at `address`.
    pub(crate) fn redirect(&mut self, ifunc: GlobalId, address: u64) {
        if let Some(&function) = self.functions.get(&address) {
            self.functions.insert(self.addresses[ifunc], function);
        }
    }

    /// A function's code, decoded when it is first called.
    #[inline]
    pub(crate) fn code(&self, function: GlobalId) -> Result<&Rc<Code>> {
        if let Some(code) = self.code[function].get() {
            return Ok(code);
        }
        let code = decode::function(self, function)?;
        Ok(self.code[function].get_or_init(|| Rc::new(code)))
    }

    /// The code of each function that has been called.
    pub(crate) fn decoded(&self) -> impl Iterator<Item = &Rc<Code>> {
        self.code.iter().filter_map(|code| code.get())
    }

    /// Places `error` at a step.
    #[cold]
    pub(crate) fn locate(&self, error: Error, code: &Code, step: usize) -> Error {
        if error.location().symbol.is_some() {
            return error;
        }
        let mut body = Body::default();
        match self.module.load_body(code.function, &mut body) {
            Ok(()) => self.module.locate(error, code.function, &body, code.origins[step]),
            Err(unreadable) => unreadable,
        }
    }
}
