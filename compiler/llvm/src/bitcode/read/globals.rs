//! The records of variables, functions, aliases and comdats.

use std::cell::Cell;

use outrigger_ir::{
    CallingConvention, Comdat, ComdatId, ComdatSelection, ConstantId, DllStorage, Function, Global,
    GlobalKind, Module, Name, Result, ThreadLocal, Type, UnnamedAddress, Variable, Visibility, bail, error,
    limits,
};

use super::record::{self, Operands, Shelved, pick, pick_optional, unknown};
use super::{Input, attributes};
use crate::bitcode::codes::{LINKAGES, module as code};
use crate::dialect::is_implicitly_local;

pub(super) struct GlobalReader<'a> {
    /// The string table, unless the bitcode is older than that.
    strings: Option<&'a [u8]>,
    /// How many more bytes names may take from it.
    letters: Cell<usize>,
    sections: Vec<Name>,
    collectors: Vec<Name>,
    /// For each global, its record's offset and the constants that it names, counted from 1: those come later.
    /// A function has its prologue, prefix and personality here, and any other global its value.
    constants: Vec<(u64, [u64; 3])>,
}

impl<'a> GlobalReader<'a> {
    pub(super) fn new(strings: Option<&'a [u8]>) -> Self {
        let letters = Cell::new(limits::growth(strings.map_or(0, <[u8]>::len)));
        Self { strings, letters, sections: Vec::new(), collectors: Vec::new(), constants: Vec::new() }
    }

    pub(super) fn read(
        &mut self,
        input: &Input,
        module: &mut Module,
        record: Shelved,
        mut operands: Operands<'_>,
    ) -> Result<()> {
        match record.code {
            code::SECTION => self.sections.push(record::name(&module.names, operands.0)),
            code::COLLECTOR => self.collectors.push(record::name(&module.names, operands.0)),
            code::COMDAT => {
                let mut name = self.string(module, &mut operands)?;
                let selection =
                    pick(ComdatSelection::ALL, operands.next()?.wrapping_sub(1), "comdat selection")?;
                if self.strings.is_none() {
                    name = record::name(&module.names, operands.counted()?);
                }
                module.comdats.push(Comdat { name, selection });
            }
            code::VARIABLE | code::FUNCTION | code::ALIAS | code::INDIRECT => {
                let name = self.string(module, &mut operands)?;
                let mut global = Global::new(name, Type::VOID, GlobalKind::Alias(ConstantId::NONE));
                let mut fields = Fields { tables: self, input, module, operands, global: &mut global };
                let constants = match record.code {
                    code::VARIABLE => fields.variable()?,
                    code::FUNCTION => fields.function()?,
                    code => fields.alias(code == code::INDIRECT)?,
                };
                // Old producers leave this to be inferred.
                global.dso_local |= is_implicitly_local(&global);
                module.globals.push(global);
                self.constants.push((record.byte, constants));
            }
            code => return Err(unknown("module record", code)),
        }
        Ok(())
    }

    /// The string at an offset and length in the string table.
    fn string(&self, module: &Module, operands: &mut Operands<'_>) -> Result<Name> {
        let Some(strings) = self.strings else { return Ok(Name::EMPTY) };
        let (start, length) = (operands.or_zero() as usize, operands.or_zero() as usize);
        match strings.get(start..start.saturating_add(length)) {
            _ if length == 0 => Ok(Name::EMPTY),
            Some(_) if length > self.letters.get() => bail!("too many names overlap in the string table"),
            Some(string) => {
                self.letters.update(|letters| letters - length);
                Ok(module.names.intern(string))
            }
            None if strings.is_empty() => bail!("the bitcode's string table is missing"),
            None => bail!("a name stands outside the string table"),
        }
    }

    /// Gives the globals their constants.
    pub(super) fn finish(self, input: &Input, module: &mut Module) -> Result<()> {
        for (global, (byte, numbers)) in module.globals.iter_mut().zip(self.constants) {
            let constant = |slot: usize| match pick_optional(&input.values, numbers[slot], "constant") {
                Ok(constant) => Ok(constant.map(|constant| constant.id)),
                Err(error) => Err(error.at_byte(byte)),
            };
            match &mut global.kind {
                GlobalKind::Function(it) => {
                    (it.prologue, it.prefix, it.personality) = (constant(0)?, constant(1)?, constant(2)?);
                }
                GlobalKind::Variable(variable) => variable.initializer = constant(0)?,
                GlobalKind::Alias(target) | GlobalKind::Indirect(target) => {
                    *target =
                        constant(0)?.ok_or_else(|| error!("an alias stands for nothing").at_byte(byte))?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The fields of one global's record. Records have grown at their ends, so one that is missing is zero.
struct Fields<'a> {
    tables: &'a GlobalReader<'a>,
    input: &'a Input,
    module: &'a Module,
    operands: Operands<'a>,
    global: &'a mut Global,
}

impl Fields<'_> {
    fn variable(&mut self) -> Result<[u64; 3]> {
        let (types, mut variable) = (&self.input.types, Variable::default());
        let (ty, word) = (self.operands.next()?, self.operands.next()?);
        variable.constant = word & 1 != 0;
        (self.global.value_type, self.global.address_space) = match word & 2 {
            0 => (types.get(types.pointee(ty)?)?, types.get(ty)?.address_space().unwrap_or(0)),
            _ => (types.get(ty)?, record::address_space(word >> 2)?),
        };
        let initializer = self.operands.next()?;
        self.linkage()?;
        self.global.align = self.operands.align()?;
        self.section()?;
        self.visibility()?;
        self.thread_local()?;
        self.unnamed_address()?;
        variable.externally_initialized = self.operands.or_zero() != 0;
        self.dll_storage()?;
        self.comdat()?;
        let attributes = pick(&self.input.attribute_lists, self.operands.or_zero(), "attribute list")?;
        variable.attributes = self.module.attributes[attributes].function;
        self.global.dso_local = self.operands.or_zero() != 0;
        self.partition()?;
        variable.sanitizers = self.operands.or_zero() as u8 & 0xf;
        variable.code_model = pick(&[0, 1, 2, 3, 4, 5], self.operands.or_zero(), "code model")?;
        self.global.kind = GlobalKind::Variable(variable);
        Ok([initializer, 0, 0])
    }

    fn function(&mut self) -> Result<[u64; 3]> {
        let (types, mut function) = (&self.input.types, Function::default());
        let mut ty = self.operands.next()?;
        if types.get(ty)?.is_pointer() {
            ty = types.pointee(ty)?;
        }
        self.global.value_type = types.get(ty)?;
        if self.module.types.as_function(self.global.value_type).is_none() {
            bail!("a function has no function type");
        }
        function.convention = convention(self.operands.next()?);
        function.defined = self.operands.next()? == 0;
        self.linkage()?;
        function.attributes = pick(&self.input.attribute_lists, self.operands.next()?, "attribute list")?;
        if types.has_typed_pointers() {
            function.attributes =
                attributes::with_pointee_types(self.module, types, function.attributes, ty, b"")?;
        }
        self.global.align = self.operands.align()?;
        self.section()?;
        self.visibility()?;
        let collector = pick_optional(&self.tables.collectors, self.operands.or_zero(), "garbage collector")?;
        function.garbage_collector = collector.unwrap_or_default();
        self.unnamed_address()?;
        let prologue = self.operands.or_zero();
        self.dll_storage()?;
        self.comdat()?;
        let (prefix, personality) = (self.operands.or_zero(), self.operands.or_zero());
        self.global.dso_local = self.operands.or_zero() != 0;
        self.global.address_space =
            self.operands.optional().map_or(Ok(self.module.layout().program_space), record::address_space)?;
        self.partition()?;
        self.global.kind = GlobalKind::Function(function);
        Ok([prologue, prefix, personality])
    }

    fn alias(&mut self, is_indirect: bool) -> Result<[u64; 3]> {
        self.global.value_type = self.input.types.get(self.operands.next()?)?;
        self.global.address_space = record::address_space(self.operands.next()?)?;
        let target = self.operands.next()?;
        self.linkage()?;
        self.visibility()?;
        if is_indirect {
            self.global.kind = GlobalKind::Indirect(ConstantId::NONE);
        } else {
            self.dll_storage()?;
            self.thread_local()?;
            self.unnamed_address()?;
        }
        self.global.dso_local = self.operands.or_zero() != 0;
        self.partition()?;
        Ok([target.wrapping_add(1), 0, 0])
    }

    fn linkage(&mut self) -> Result<()> {
        let number = self.operands.next()?;
        self.global.linkage =
            LINKAGES.iter().find(|it| it.0 == number).ok_or_else(|| unknown("linkage", number))?.1;
        Ok(())
    }

    fn section(&mut self) -> Result<()> {
        let section = pick_optional(&self.tables.sections, self.operands.or_zero(), "section")?;
        self.global.section = section.unwrap_or_default();
        Ok(())
    }

    fn visibility(&mut self) -> Result<()> {
        self.global.visibility = pick(Visibility::ALL, self.operands.or_zero(), "visibility")?;
        Ok(())
    }

    fn thread_local(&mut self) -> Result<()> {
        self.global.thread_local = pick(ThreadLocal::ALL, self.operands.or_zero(), "thread-local model")?;
        Ok(())
    }

    fn unnamed_address(&mut self) -> Result<()> {
        self.global.unnamed_address =
            pick(UnnamedAddress::ALL, self.operands.or_zero(), "unnamed_addr kind")?;
        Ok(())
    }

    fn dll_storage(&mut self) -> Result<()> {
        self.global.dll_storage = pick(DllStorage::ALL, self.operands.or_zero(), "DLL storage class")?;
        Ok(())
    }

    fn comdat(&mut self) -> Result<()> {
        let number = self.operands.or_zero();
        if number > self.module.comdats.len() as u64 {
            return Err(unknown("comdat", number));
        }
        self.global.comdat = number.checked_sub(1).map(|index| ComdatId(index as u32));
        Ok(())
    }

    fn partition(&mut self) -> Result<()> {
        self.global.partition = self.tables.string(self.module, &mut self.operands)?;
        Ok(())
    }
}

/// The convention in the low bits of `word`.
#[inline]
pub(super) fn convention(word: u64) -> CallingConvention {
    CallingConvention(word as u16 & 0x3ff)
}
