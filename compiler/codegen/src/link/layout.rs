//! Gathers the sections in use into the executable's sections, and gives them addresses.

use bstr::{BString, ByteSlice};
use outrigger_ir::{Result, bail, limits};
use rustc_hash::FxHashMap;

use super::Options;
use super::resolve::{GlobalId, ModuleId, Program};
use crate::object::{Definition, InstructionSet, Object, Section, SectionFlags, SectionId, SectionKind};

pub(super) const POINTER_SIZE: usize = 4;
/// The priority of a constructor that names none: after all that do.
const LAST_PRIORITY: u32 = 65536;

/// The sections that every executable has, in the order of their addresses.
const STANDARD: [&str; 6] = [".text", ".rodata", ".init_array", ".fini_array", ".data", ".bss"];

/// The start or the end of a section of the executable, for which the linker defines a symbol if no input does.
#[derive(Clone, Copy)]
pub(super) struct Boundary<'a> {
    pub section: &'a [u8],
    pub end: bool,
}

impl<'a> Boundary<'a> {
    pub fn named(name: &'a [u8]) -> Option<Self> {
        let (section, end): (&[u8], _) = match name {
            b"__executable_start" => (b".text", false),
            b"etext" | b"_etext" => (b".text", true),
            // What runs before the constructors stands at the front of their array, so its own is empty.
            b"__preinit_array_start" | b"__preinit_array_end" | b"__init_array_start" => {
                (b".init_array", false)
            }
            b"__init_array_end" => (b".init_array", true),
            b"__fini_array_start" => (b".fini_array", false),
            b"__fini_array_end" => (b".fini_array", true),
            b"edata" | b"_edata" | b"__bss_start" => (b".bss", false),
            b"end" | b"_end" => (b".bss", true),
            _ => {
                let start = name.strip_prefix(b"__start_").map(|section| (section, false));
                start
                    .or(name.strip_prefix(b"__stop_").map(|section| (section, true)))
                    .filter(|found| is_c_name(found.0))?
            }
        };
        Some(Self { section, end })
    }
}

fn is_c_name(name: &[u8]) -> bool {
    !name.is_empty() && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Whether a section has a place of its own in the executable, where a program finds it by its boundaries.
pub(super) fn keeps_name(section: &Section) -> bool {
    is_c_name(&section.name)
}

/// Whether a section belongs in memory if it is used. Unwinding tables don't, since nothing unwinds.
pub(super) fn is_loaded(section: &Section) -> bool {
    section.flags.contains(SectionFlags::ALLOCATE)
        && !section.flags.contains(SectionFlags::EXCLUDE)
        && section.name != ".eh_frame"
}

pub(super) fn is_function_array(section: &Section) -> bool {
    function_array(section).is_some()
}

/// For constructors and destructors: their array, their priority, and whether they are listed backwards.
fn function_array(section: &Section) -> Option<(&'static str, u32, bool)> {
    let number = |suffix: &[u8]| suffix.to_str().ok()?.parse::<u16>().ok().map(u32::from);
    if section.kind == SectionKind::PreinitArray {
        return Some((".init_array", 0, false));
    }
    let arrays = [
        (".init_array", SectionKind::InitArray, ".ctors"),
        (".fini_array", SectionKind::FiniArray, ".dtors"),
    ];
    arrays.into_iter().find_map(|(array, kind, old_name)| {
        let (priority, backwards) = match (section.suffix(old_name), section.suffix(array)) {
            (Some(suffix), _) => (number(suffix).map(|number| u32::from(u16::MAX) - number), true),
            (_, Some(suffix)) => (number(suffix), false),
            _ => (section.kind == kind).then_some((None, false))?,
        };
        Some((array, 1 + priority.unwrap_or(LAST_PRIORITY), backwards))
    })
}

/// Where an input section went.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub section: SectionId,
    pub offset: u32,
    /// Whether its pointers have to be put in reverse order, once they are filled in.
    pub backwards: bool,
}

impl Placement {
    pub fn put_in_order(self, bytes: &mut [u8]) {
        if self.backwards {
            bytes.as_chunks_mut::<POINTER_SIZE>().0.reverse();
        }
    }
}

pub(super) struct Layout {
    /// With its sections' contents, but with no relocation applied and no symbols.
    pub executable: Object,
    /// By module and section.
    pub placements: Vec<Vec<Option<Placement>>>,
    pub commons: FxHashMap<GlobalId, Placement>,
}

#[derive(Clone, Copy)]
enum Piece {
    Section(ModuleId, SectionId),
    Common(GlobalId),
}

/// The standard section that takes what has these properties.
fn standard_home(section: &Section) -> &'static str {
    match section.flags {
        flags if flags.contains(SectionFlags::WRITE) && section.kind == SectionKind::Zeros => ".bss",
        flags if flags.contains(SectionFlags::WRITE) => ".data",
        flags if flags.contains(SectionFlags::EXECUTE) => ".text",
        _ => ".rodata",
    }
}

/// The executable's sections, empty and in order, each with its pieces in order.
fn gather(program: &Program) -> Vec<(Section, Vec<(u32, Piece)>)> {
    let mut outputs: Vec<_> = STANDARD.iter().map(|&name| (Section::new(name), Vec::new())).collect();
    let mut by_name: FxHashMap<BString, usize> = STANDARD.iter().map(|&name| name.into()).zip(0..).collect();
    for (index, module) in program.modules.iter().enumerate() {
        for (id, section) in module.object.iter_sections() {
            let debug = section.name.starts_with(b".debug_")
                && !is_loaded(section)
                && !module.discarded[id.0 as usize];
            let (name, priority) = match function_array(section) {
                _ if !module.used[id.0 as usize] && !debug => continue,
                Some((array, priority, _)) => (array.as_bytes(), priority),
                None if debug || keeps_name(section) => (section.name.as_slice(), 0),
                None => (standard_home(section).as_bytes(), 0),
            };
            let output = by_name.get(name.as_bstr()).copied().unwrap_or_else(|| {
                by_name.insert(name.into(), outputs.len());
                outputs.push((Section::new(name), Vec::new()));
                outputs.len() - 1
            });
            if output >= STANDARD.len() && !debug {
                outputs[output].0.flags |= section.flags & (SectionFlags::CODE | SectionFlags::DATA);
            }
            outputs[output].1.push((priority, Piece::Section(index, id)));
        }
    }
    let is_common = |id| {
        program
            .definition(id)
            .is_some_and(|(_, symbol)| matches!(symbol.definition, Definition::Common { .. }))
    };
    let commons = (0..program.globals.len()).filter(|&id| program.globals[id].used && is_common(id));
    outputs[STANDARD.len() - 1].1.extend(commons.map(|id| (0, Piece::Common(id))));

    outputs.iter_mut().for_each(|(_, pieces)| pieces.sort_by_key(|&(priority, _)| priority));
    // Everything read-only comes before everything writable, which is all the protection a loader needs.
    outputs.sort_by_key(|(section, _)| {
        (!is_loaded(section), STANDARD.iter().position(|&name| name == standard_home(section)))
    });
    outputs
}

pub(super) fn lay_out(
    program: &Program,
    instructions: &dyn InstructionSet,
    options: &Options,
) -> Result<Layout> {
    let mut layout = Layout {
        executable: Object::new(instructions.architecture()),
        placements: program.modules.iter().map(|module| vec![None; module.object.sections.len()]).collect(),
        commons: FxHashMap::default(),
    };
    let shape = |piece| match piece {
        Piece::Common(id) => program.globals[id].common,
        Piece::Section(module, id) => {
            let section = &program.modules[module].object[id];
            let code = section.flags.contains(SectionFlags::EXECUTE);
            (section.size(), section.alignment.max(if code { instructions.nop().len() as u32 } else { 1 }))
        }
    };
    let (mut address, mut file_size) = (u64::from(options.addresses.start), 0);
    for (mut output, pieces) in gather(program) {
        let section = SectionId(layout.executable.sections.len() as u32);
        let least = if pieces.is_empty() { POINTER_SIZE as u32 } else { options.alignment };
        output.alignment = pieces.iter().map(|&(_, piece)| shape(piece).1).fold(least, u32::max);
        let start = if is_loaded(&output) { address.next_multiple_of(output.alignment.into()) } else { 0 };
        let check = |end: u64, kind| {
            if start + end > options.addresses.end.into() {
                bail!("the program doesn't fit in memory, which ends at {:#x}", options.addresses.end);
            } else if kind != SectionKind::Zeros && file_size + end > limits::OBJECT_BYTES {
                bail!("the program would hold more than {} bytes", limits::OBJECT_BYTES);
            }
            Ok(())
        };
        for (_, piece) in pieces {
            let (size, alignment) = shape(piece);
            let offset = u64::from(output.size()).next_multiple_of(alignment.into());
            check(offset + u64::from(size), output.kind)?;
            let mut placement = Placement { section, offset: offset as u32, backwards: false };
            output.pad_to(placement.offset, instructions);
            match piece {
                Piece::Common(id) => drop(layout.commons.insert(id, placement)),
                Piece::Section(module, id) => {
                    let input = &program.modules[module].object[id];
                    placement.backwards = function_array(input).is_some_and(|array| array.2);
                    output.bytes.extend_from_slice(&input.bytes);
                    layout.placements[module][id.0 as usize] = Some(placement);
                }
            }
            output.pad_to(placement.offset + size, instructions);
        }
        output.address = start as u32;
        address = address.max(start + u64::from(output.size()));
        file_size += output.bytes.len() as u64;
        layout.executable.add_section(output);
    }
    Ok(layout)
}
