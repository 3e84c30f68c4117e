//! The sections before the types: what kind of module this is, its entry points, names and decorations.

use outrigger_ir::{Error, Name, Result, bail, error};
use rustc_hash::FxHashMap;
use spirv::{AddressingModel, Capability, ExecutionModel, MemoryModel, Op, SourceLanguage};

use super::Lift;
use super::ids::Meaning;
use crate::module::{HEADER_WORDS, Id, Instruction, Operands, Section};

/// The sets of instructions that only describe the source.
const DEBUG_SETS: [&[u8]; 3] = [b"OpenCL.DebugInfo.100", b"DebugInfo", b"SPIRV.debug"];

/// What the first sections say that matters only later.
#[derive(Default)]
pub(super) struct Preamble<'a> {
    /// Whether addresses have 64 bits.
    wide: Option<bool>,
    /// Each entry point's function and name.
    pub entries: Vec<(Id, Name, Instruction<'a>)>,
    /// The name of the first entry point of each function that has one.
    pub kernels: FxHashMap<Id, Name>,
    pub modes: Vec<Instruction<'a>>,
    /// The version of OpenCL C that the source was in, as 100,000 times its major and 1,000 times its minor.
    pub source_version: Option<u32>,
    /// The strings in which Khronos's translator keeps the source's types of kernels' arguments.
    pub argument_strings: Vec<Name>,
}

impl<'a> Lift<'a> {
    /// Gives whether addresses have 64 bits.
    pub(super) fn read_preamble(&mut self) -> Result<bool> {
        for instruction in self.source.parts().take(Section::Globals as usize).flat_map(|code| code.iter()) {
            self.preamble_instruction(instruction).map_err(|error| instruction.locate(error))?;
        }
        let missing =
            || error!("the module's first instructions lack an OpMemoryModel, at word {HEADER_WORDS}");
        self.preamble.wide.ok_or_else(|| missing().at_byte(HEADER_WORDS as u64 * 4))
    }

    fn preamble_instruction(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let mut operands = instruction.reader();
        match instruction.op() {
            Some(Op::Capability) if operands.word()? == Capability::Shader as u32 => return Err(shader()),
            Some(Op::MemoryModel) => {
                let addressing = operands.enumerant("addressing model", AddressingModel::from_u32)?;
                if operands.word()? != MemoryModel::OpenCL as u32 {
                    return Err(shader());
                }
                self.preamble.wide = Some(addressing != AddressingModel::Physical32);
            }
            Some(Op::EntryPoint) => {
                let [model, function] = operands.words()?;
                if model != ExecutionModel::Kernel as u32 {
                    return Err(shader());
                }
                let name = self.module.names.intern(operands.string()?);
                self.preamble.entries.push((function, name, instruction));
                self.preamble.kernels.entry(function).or_insert(name);
            }
            Some(Op::ExecutionMode | Op::ExecutionModeId) => self.preamble.modes.push(instruction),
            Some(op) => self.annotation(op, operands)?,
            None => {}
        }
        Ok(())
    }

    fn annotation(&mut self, op: Op, mut operands: Operands) -> Result<()> {
        let (module, ids) = (&self.module, &mut self.shared.ids);
        match op {
            Op::ExtInstImport => {
                let (id, name) = (operands.word()?, operands.string()?);
                let meaning = match &name[..] {
                    b"OpenCL.std" => Meaning::OpenCl,
                    name if name.starts_with(b"NonSemantic.") || DEBUG_SETS.contains(&name) => {
                        Meaning::Ignored
                    }
                    name => Meaning::OtherSet(module.names.intern(name)),
                };
                ids.define(id, 0, meaning)?;
            }
            Op::Source => {
                let [language, version] = operands.words()?;
                self.preamble.source_version =
                    (language == SourceLanguage::OpenCL_C as u32).then_some(version);
            }
            Op::String => {
                let (id, text) = (operands.word()?, operands.string()?);
                let name = module.names.intern(&text);
                self.preamble.argument_strings.extend(text.starts_with(b"kernel_arg_type").then_some(name));
                ids.define(id, 0, Meaning::String(name))?;
            }
            Op::Name => {
                let slot = ids.get_mut(operands.word()?)?;
                slot.name = module.names.intern(operands.string()?);
            }
            Op::Decorate | Op::DecorateId => ids.decorations_mut(operands.word()?)?.add(module, operands)?,
            Op::DecorationGroup => drop(ids.define(operands.word()?, 0, Meaning::Ignored)?),
            Op::GroupDecorate => {
                let group = *ids.decorations(operands.word()?);
                for &target in operands.0 {
                    ids.decorations_mut(target)?.join(group);
                }
            }
            Op::MemberDecorate if operands.0.get(2) == Some(&(spirv::Decoration::Offset as u32)) => {
                bail!("only a shader's structs can state their members' offsets");
            }
            _ => {}
        }
        Ok(())
    }
}

fn shader() -> Error {
    error!("this is a shader for Vulkan or OpenGL, and only OpenCL's kernels can be lifted")
        .with_help("`outrigger disasm` shows a shader's instructions")
}
