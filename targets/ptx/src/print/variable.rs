//! Variables, in an order in which each initializer names only what has been declared.

use outrigger_ir::image::{self, Fixup, Image, Symbol};
use outrigger_ir::{ConstantId, ConstantKind, Global, GlobalId, Linkage, Module, Result, Table, bail, error};

use super::operand::block_address;
use super::signature::linkage;
use super::stack::WORD;
use super::text::{Offset, Text, put, text};
use crate::backend::Context;
use crate::chip::{Since, Version};
use crate::space::Space;

/// The annotations that make a variable a handle, and its type then.
const HANDLES: [(&str, &str); 3] =
    [("texture", ".texref"), ("surface", ".surfref"), ("sampler", ".samplerref")];

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    /// What its initializer names is being printed.
    Open,
    /// As `Open`, and one of those names it in turn, so it has been declared.
    Declared,
    Done,
}

/// Prints the variables that are defined or used, marks what they use, and gives the version that they need.
pub(super) fn all(
    context: &Context,
    module: &Module,
    is_used: &mut Table<GlobalId, bool>,
    in_whole_words: bool,
    out: &mut Vec<u8>,
) -> Result<Version> {
    let mut writer = Writer { context, module, in_whole_words, out, version: 0 };
    let mut states = Table::<GlobalId, State>::default();
    states.reset(module.globals.len(), State::Waiting);
    for (root, global) in module.globals.entries().filter(|(_, global)| global.as_variable().is_some()) {
        if module.is_directive(root) {
            refuse_constructors(module, root)?;
            continue;
        }
        let has_moved = context.symbols.place(root).0 != root;
        if has_moved || states[root] != State::Waiting || !global.is_emitted() && !is_used[root] {
            continue;
        }
        // Each open variable, with its image and the next of its fix-ups.
        let mut open = vec![(root, writer.image(root)?, 0)];
        states[root] = State::Open;
        while let Some((variable, image, next)) = open.last_mut() {
            let Some(fixup) = image.fixups.get(*next) else {
                writer.print(*variable, Some(image), states[*variable] == State::Declared)?;
                states[*variable] = State::Done;
                open.pop();
                continue;
            };
            *next += 1;
            let named = context.symbols.place(fixup.symbol.global).0;
            is_used[named] = true;
            match states[named] {
                _ if named == *variable || module.globals[named].as_variable().is_none() => {}
                State::Waiting => {
                    states[named] = State::Open;
                    open.push((named, writer.image(named)?, 0));
                }
                State::Open => {
                    states[named] = State::Declared;
                    writer.print(named, None, true)?;
                }
                State::Declared | State::Done => {}
            }
        }
    }
    Ok(writer.version)
}

fn refuse_constructors(module: &Module, list: GlobalId) -> Result<()> {
    let is_run = ["llvm.global_ctors", "llvm.global_dtors"].iter().any(|&name| module.name_of(list) == name);
    if is_run && module.size_of(module.globals[list].value_type) != 0 {
        let error = error!("nothing runs constructors or destructors on a GPU");
        return Err(module.locate_global(error.with_help("call them from a kernel"), list));
    }
    Ok(())
}

struct Writer<'a> {
    context: &'a Context,
    module: &'a Module,
    /// Whether variables are padded as slots are. Other modules see the sizes, so this is done only at need.
    in_whole_words: bool,
    out: &'a mut Vec<u8>,
    version: Version,
}

fn initializer(global: &Global) -> Option<ConstantId> {
    global.as_variable()?.initializer.filter(|_| global.is_emitted())
}

impl Writer<'_> {
    /// What a variable starts with; empty if that is all zero.
    fn image(&self, variable: GlobalId) -> Result<Image> {
        let module = self.module;
        let Some(constant) = initializer(&module.globals[variable]).filter(|&it| !image::is_zero(module, it))
        else {
            return Ok(Image::default());
        };
        let mut image =
            image::layout(module, constant).map_err(|error| module.locate_global(error, variable))?;
        // The address of a block is a number, and so is a distance within one variable.
        let place = |symbol: Symbol| match (symbol.block, self.context.symbols.place(symbol.global)) {
            (Some(block), _) => (None, block_address(block) as i64),
            (None, (object, offset)) => (Some(object), offset),
        };
        image.fixups.retain(|fixup| {
            let ((object, offset), (other, minus)) =
                (place(fixup.symbol), fixup.minus.map_or((None, 0), place));
            if object != other {
                return true;
            }
            let number = offset.wrapping_sub(minus).wrapping_add(fixup.addend).to_le_bytes();
            image.bytes[fixup.offset as usize..]
                .iter_mut()
                .zip(number)
                .take(fixup.size as usize)
                .for_each(|(to, from)| *to = from);
            false
        });
        Ok(image)
    }

    /// Prints a variable or, with no `image`, declares one that is defined later.
    fn print(&mut self, variable: GlobalId, image: Option<&Image>, is_forward: bool) -> Result<()> {
        self.try_print(variable, image, is_forward)
            .map_err(|error| self.module.locate_global(error, variable))
    }

    fn try_print(&mut self, variable: GlobalId, image: Option<&Image>, is_forward: bool) -> Result<()> {
        let (module, annotations, global) =
            (self.module, &self.context.annotations, &self.module.globals[variable]);
        let (name, space) =
            (self.context.symbols.name(variable), Space::numbered(global.address_space)?.of_variable());
        if !matches!(space, Space::Global | Space::Shared | Space::Constant) {
            let help = "keep it in global, shared or constant memory, or on a kernel's stack";
            return Err(
                error!("PTX has no variables in `{}` outside a function", space.suffix()).with_help(help)
            );
        }
        let linkage = match linkage(global) {
            _ if image.is_none() => ".extern ",
            // Only what other modules could see can be declared ahead.
            "" if is_forward => ".visible ",
            ".weak " if global.linkage == Linkage::Common && space == Space::Global => ".common ",
            linkage => linkage,
        };
        put!(self.out, linkage, space.suffix());
        if let Some((_, ty)) = HANDLES.iter().find(|handle| annotations.has(variable, handle.0)) {
            put!(self.out, " ", *ty, " ", name, ";\n");
            return Ok(());
        }
        let is_sized = module.types.is_sized(global.value_type);
        let (size, natural) = match (is_sized, global.is_declaration()) {
            (true, false) => (module.size_of(global.value_type), module.variable_align(global)),
            (true, true) => (module.size_of(global.value_type), module.preferred_align_of(global.value_type)),
            (false, _) => (0, 1),
        };
        let least = if self.in_whole_words && global.is_emitted() { WORD } else { 1 };
        let (size, alignment) =
            (size.next_multiple_of(least), global.align.bytes().unwrap_or(natural).max(least));
        let managed = annotations.has(variable, "managed").then_some(" .attribute(.managed)");
        let loaded;
        let (fixups, bytes) = match image {
            Some(image) => (&image.fixups[..], &image.bytes[..]),
            None => {
                loaded = self.image(variable)?;
                (&loaded.fixups[..], &[][..])
            }
        };
        let is_word = |fixup: &Fixup| fixup.size == 8 && fixup.offset.is_multiple_of(8);
        let in_words = !fixups.is_empty() && size.is_multiple_of(8) && fixups.iter().all(is_word);
        let (ty, unit) = if in_words {
            (".u64", 8)
        } else if fixups.is_empty() {
            (".b8", 1)
        } else {
            (".u8", 1)
        };
        // An array with no size is the dynamic shared memory, and PTX has no empty ones.
        let length = (size != 0 || global.is_emitted()).then_some((size / unit).max(1));
        put!(self.out, managed, " .align ", alignment.max(unit), " ", ty, " ", name, "[", length, "]");
        if !bytes.is_empty() {
            if space == Space::Shared {
                return Err(
                    error!("shared memory can't have an initial value").with_help("have the kernel store it")
                );
            }
            self.values(variable, bytes, fixups, unit as usize)?;
        }
        put!(self.out, ";\n");
        Ok(())
    }

    fn values(&mut self, variable: GlobalId, bytes: &[u8], mut fixups: &[Fixup], unit: usize) -> Result<()> {
        put!(self.out, " = {");
        for (offset, value) in (0..).step_by(unit).zip(bytes.chunks(unit)) {
            put!(
                self.out,
                (offset > 0).then_some(if offset % (32 * unit as u64) == 0 { ",\n\t" } else { ", " })
            );
            let Some(fixup) = fixups.first().filter(|fixup| fixup.offset <= offset) else {
                value.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)).put(self.out);
                continue;
            };
            let (address, byte) = (self.address(variable, fixup)?, (offset - fixup.offset) as usize);
            if unit == 1 {
                self.version = self.context.chip.require("addresses in packed data", Since(50, 71))?;
                put!(self.out, &"0xFF00000000000000"[..4 + 2 * byte], "(", address, ")");
            } else {
                address.put(self.out);
            }
            if byte + unit == fixup.size as usize {
                fixups = &fixups[1..];
            }
        }
        put!(self.out, "}");
        Ok(())
    }
}

impl<'a> Writer<'a> {
    fn address(&self, variable: GlobalId, fixup: &Fixup) -> Result<impl Text + use<'a>> {
        let (module, (named, offset)) = (self.module, self.context.symbols.place(fixup.symbol.global));
        if fixup.minus.is_some() || fixup.size > 8 {
            bail!(
                "PTX can't put the difference of two addresses into an initializer, unless both are of internal variables"
            );
        }
        let (is_variable, offset) =
            (module.globals[named].as_variable().is_some(), offset.wrapping_add(fixup.addend));
        if module.globals[named].address_space == Space::Shared as u32
            || self.context.thread_local(named).is_some()
        {
            let error =
                error!("the address of a shared or thread-local variable is not known before a launch");
            return Err(error.with_help("have the kernel store it"));
        }
        if !is_variable && offset != 0 {
            bail!("PTX can't add to the address of a function in an initializer");
        }
        let space = initializer(&module.globals[variable]).and_then(|it| space_at(module, it, fixup.offset));
        let is_generic = is_variable && space.is_none_or(|space| space == Space::Generic as u32);
        let name = self.context.symbols.name(named);
        Ok(text!(is_generic.then_some("generic("), name, is_generic.then_some(")"), Offset(offset)))
    }
}

/// The address space of the pointer that the bytes of `constant` at `offset` are made of.
fn space_at(module: &Module, constant: ConstantId, offset: u64) -> Option<u32> {
    let (ty, kind) = (module.constants[constant].ty, &module.constants[constant].kind);
    match kind {
        _ if ty.lane().is_pointer() => ty.lane().address_space(),
        ConstantKind::Aggregate(members) if ty.is_aggregate() => {
            // The last member that starts there or before, by halving.
            let (mut first, mut count) = (0, members.len() as u64);
            while count > 1 {
                let middle = first + count / 2;
                (first, count) = if module.member_offset(ty, middle) <= offset {
                    (middle, count - count / 2)
                } else {
                    (first, count / 2)
                };
            }
            space_at(module, *members.get(first as usize)?, offset - module.member_offset(ty, first))
        }
        _ => {
            let is_number =
                |&&operand: &&ConstantId| matches!(module.constants[operand].kind, ConstantKind::Scalar(_));
            space_at(module, *kind.operands().iter().find(|operand| !is_number(operand))?, 0)
        }
    }
}
