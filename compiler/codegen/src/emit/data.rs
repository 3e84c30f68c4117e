//! Data: variables, what stands before functions, and LLVM's lists of constructors.

use outrigger_ir::image::{self, Fixup, Image, Symbol};
use outrigger_ir::{ConstantId, GlobalId, Linkage, Module, Result, bail, error};

use super::sections::flags_of;
use super::{ADDRESS_SIZE, Writer};
use crate::object::{Definition, Relocation, SectionFlags, SectionId};
use crate::select::block_address;

/// The priority of a constructor that names none.
const DEFAULT_PRIORITY: i64 = 65535;

/// The addresses in one constant, and where that constant stands.
pub(super) struct Pending {
    owner: GlobalId,
    section: SectionId,
    offset: u32,
    fixups: Vec<Fixup>,
}

/// The variables that the module emits, each with its image unless that is all zero.
pub(super) fn images(module: &Module) -> Result<Vec<(GlobalId, Option<Image>)>> {
    let mut images = Vec::new();
    for (id, global) in
        module.globals.entries().filter(|(id, global)| global.is_emitted() && !module.is_directive(*id))
    {
        if let Some(initializer) = global.as_variable().and_then(|variable| variable.initializer) {
            let image = (!image::is_zero(module, initializer)).then(|| image::layout(module, initializer));
            images.push((id, image.transpose().map_err(|error| module.locate_global(error, id))?));
        }
    }
    Ok(images)
}

impl Writer<'_> {
    pub(super) fn place_variables(&mut self, variables: Vec<(GlobalId, Option<Image>)>) -> Result<()> {
        for (id, image) in variables {
            self.place_variable(id, image).map_err(|error| self.module.locate_global(error, id))?;
        }
        Ok(())
    }

    /// A program has one thread, so a thread-local variable is a plain one.
    fn place_variable(&mut self, id: GlobalId, image: Option<Image>) -> Result<()> {
        let global = &self.module.globals[id];
        let alignment = self.module.variable_align(global);
        let size = self.module.size_of(global.value_type);
        if global.linkage == Linkage::Common && !self.sections.is_joined(id) {
            let (Ok(size), Ok(alignment)) = (i32::try_from(size.max(1)), u32::try_from(alignment)) else {
                bail!("this variable would take 2 GiB or more, too much for a 32-bit machine");
            };
            self.symbols.define(id, Definition::Common { alignment }, size as u32);
            return Ok(());
        }
        let section = self.section_for(id, flags_of(self.module, id), image.is_none())?;
        let offset = match image {
            Some(image) => self.place_image(id, section, alignment, image)?,
            // One byte keeps an empty variable's address apart from its neighbour's.
            None => self.append(section, alignment, &[], size.max(1))?,
        };
        self.symbols.set_place(id, section, offset, size as u32);
        Ok(())
    }

    fn place_image(
        &mut self,
        owner: GlobalId,
        section: SectionId,
        alignment: u64,
        image: Image,
    ) -> Result<u32> {
        let offset = self.append(section, alignment, &image.bytes, 0)?;
        if !image.fixups.is_empty() {
            self.pending.push(Pending { owner, section, offset, fixups: image.fixups });
        }
        Ok(offset)
    }

    /// Places a function's `prefix` data and then its code, whose offset it returns.
    pub(super) fn place_code(
        &mut self,
        id: GlobalId,
        section: SectionId,
        alignment: u64,
        code: &[u8],
    ) -> Result<u32> {
        let function = self.module.globals[id].as_function();
        if let Some(prefix) = function.and_then(|function| function.prefix) {
            let image = image::layout(self.module, prefix)?;
            let size = image.bytes.len() as u64;
            self.append(section, alignment, &[], size.next_multiple_of(alignment) - size)?;
            self.place_image(id, section, 1, image)?;
        }
        if function.is_some_and(|function| function.prologue.is_some()) {
            return Err(error!("`prologue` data is not supported")
                .with_help("start the function with inline assembly"));
        }
        self.append(section, alignment, code, 0)
    }

    pub(super) fn relocate_data(&mut self) -> Result<()> {
        for Pending { owner, section, offset, fixups } in std::mem::take(&mut self.pending) {
            let relocated = fixups
                .iter()
                .try_for_each(|fixup| self.relocate(section, offset + fixup.offset as u32, fixup));
            relocated.map_err(|error| self.module.locate_global(error, owner))?;
        }
        Ok(())
    }

    fn relocate(&mut self, section: SectionId, offset: u32, fixup: &Fixup) -> Result<()> {
        let number = |symbol: Option<Symbol>| {
            symbol.and_then(|it| it.block).map_or(0, |it| i64::from(block_address(it)))
        };
        let global = |symbol: Option<Symbol>| symbol.filter(|it| it.block.is_none()).map(|it| it.global);
        let mut value = fixup.addend.wrapping_add(number(Some(fixup.symbol)) - number(fixup.minus));
        match (global(Some(fixup.symbol)), global(fixup.minus)) {
            (None, None) => {}
            (Some(global), None) if fixup.size == ADDRESS_SIZE => {
                let (target, base) = self.target_of(global);
                let (kind, addend) = (self.syntax.word_relocation(), base.wrapping_add(value as i32));
                self.object[section].relocations.push(Relocation { offset, kind, target, addend });
                return Ok(());
            }
            (Some(global), None) => {
                bail!(
                    "no relocation puts the address of @{} into {} bytes",
                    self.module.name_of(global),
                    fixup.size
                )
            }
            (plus, Some(minus)) => value = value.wrapping_add(self.distance(plus, minus)?),
        }
        let byte_order = self.object.architecture.byte_order;
        byte_order
            .write(&mut self.object[section].bytes[offset as usize..][..fixup.size as usize], value as u64);
        Ok(())
    }

    fn distance(&self, to: Option<GlobalId>, from: GlobalId) -> Result<i64> {
        let may_be_replaced = |&end: &GlobalId| {
            matches!(self.module.globals[end].linkage, Linkage::Weak | Linkage::LinkOnce | Linkage::Common)
        };
        if let Some(end) = to.into_iter().chain([from]).find(may_be_replaced) {
            return Err(error!("another object may replace @{}, so a distance from it needs a relative relocation, and this target has none", self.module.name_of(end))
                .with_help("give it a strong definition, or store the address itself"));
        }
        match (to.and_then(|to| self.symbols.place(to)), self.symbols.place(from)) {
            (Some(to), Some(from)) if to.0 == from.0 => Ok(i64::from(to.1) - i64::from(from.1)),
            _ => {
                let [to, from] = [to.unwrap_or(from), from].map(|global| self.module.name_of(global));
                Err(error!(
                    "the distance from @{from} to @{to} needs a relative relocation, and this target has none"
                )
                .with_help("define both in this module and in one section, or store the address itself"))
            }
        }
    }

    /// Acts on `llvm.global_ctors`, `llvm.global_dtors` and `llvm.used`.
    pub(super) fn add_special_variables(&mut self) -> Result<()> {
        let module = self.module;
        for (id, global) in module.globals.entries().filter(|it| it.1.linkage == Linkage::Appending) {
            let Some(list) = global.as_variable().and_then(|variable| variable.initializer) else { continue };
            let mut entries = module.constants[list].kind.operands().iter().copied();
            let added = match &**module.name_of(id) {
                b"llvm.global_ctors" => {
                    entries.try_for_each(|entry| self.add_constructor(".init_array", entry))
                }
                b"llvm.global_dtors" => {
                    entries.try_for_each(|entry| self.add_constructor(".fini_array", entry))
                }
                b"llvm.used" => entries.try_for_each(|entry| self.retain(entry)),
                _ => Ok(()),
            };
            added.map_err(|error| module.locate_global(error, id))?;
        }
        Ok(())
    }

    fn add_constructor(&mut self, stem: &str, entry: ConstantId) -> Result<()> {
        let module = self.module;
        let &[priority, function, ref rest @ ..] = module.constants[entry].kind.operands() else {
            return Ok(());
        };
        let Some(function) = image::address(module, function)?.symbol else { return Ok(()) };
        // It runs only if the variable that it sets up is the copy that the linker keeps.
        let key =
            rest.first().map(|&key| image::address(module, key)).transpose()?.and_then(|key| key.symbol);
        let name = match image::address(module, priority)?.addend {
            DEFAULT_PRIORITY => stem.to_owned(),
            priority => format!("{stem}.{priority}"),
        };
        let section = self.section(name.into(), key.and_then(|key| module.globals[key.global].comdat))?;
        let offset = self.append(section, ADDRESS_SIZE.into(), &[], ADDRESS_SIZE.into())?;
        let (kind, (target, addend)) = (self.syntax.word_relocation(), self.target_of(function.global));
        self.object[section].relocations.push(Relocation { offset, kind, target, addend });
        Ok(())
    }

    fn retain(&mut self, entry: ConstantId) -> Result<()> {
        if let Some((section, _)) =
            image::address(self.module, entry)?.symbol.and_then(|it| self.symbols.place(it.global))
        {
            self.object[section].flags |= SectionFlags::RETAIN;
        }
        Ok(())
    }
}
