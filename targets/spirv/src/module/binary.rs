//! Modules to bytes and back.

use outrigger_ir::{Error, Result, bail, error};
use spirv::{MAGIC_NUMBER, Op};

use super::{Code, INSTRUCTION_WORDS, Module, SECTIONS, Section, Version};

pub(crate) const HEADER_WORDS: usize = 5;

/// Whether `bytes` open as a module does, in either byte order.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC_NUMBER.to_le_bytes()) || bytes.starts_with(&MAGIC_NUMBER.to_be_bytes())
}

impl Module {
    /// The binary form, little-endian.
    pub fn encode(&self) -> Result<Vec<u8>> {
        if let Some(op) = self.parts().find_map(|code| code.overlong) {
            bail!("an Op{op:?} would have more than the {INSTRUCTION_WORDS} words that SPIR-V allows");
        }
        let version = 1 << 16 | u32::from(self.version.0) << 8;
        let header: [u32; HEADER_WORDS] = [MAGIC_NUMBER, version, self.generator, self.bound, 0];
        let runs = || std::iter::once(&header[..]).chain(self.parts().map(Code::words));
        let mut words = Vec::with_capacity(runs().map(<[u32]>::len).sum());
        runs().for_each(|run| words.extend(run.iter().map(|word| word.to_le_bytes())));
        Ok(words.into_flattened())
    }

    /// Reads a binary of either byte order. It checks the header and the instructions' lengths, but not their
    /// operands. Instructions keep their order, so one that comes too late stays in the section that it stands in.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let words = words(bytes)?;
        let Some(&[_, version, generator, bound, _]) = words.first_chunk::<HEADER_WORDS>() else {
            return Err(at_word(words.len(), error!("the module ends inside its header")));
        };
        let version = match version.to_be_bytes() {
            [0, 1, minor, 0] if Version(minor) <= Version::LATEST => Version(minor),
            [_, major, minor, _] => {
                let help = format!("the known versions are 1.0 to {}", Version::LATEST);
                return Err(at_word(1, error!("SPIR-V {major}.{minor} is not known")).with_help(help));
            }
        };
        let starts = part_starts(&words)?;
        let mut parts =
            starts.windows(2).map(|ends| Code::decoded(words[ends[0]..ends[1]].to_vec(), ends[0] as u32));
        let sections = std::array::from_fn(|_| parts.next().unwrap_or_default());
        Ok(Self { version, generator, bound, sections, functions: parts.collect() })
    }
}

fn words(bytes: &[u8]) -> Result<Vec<u32>> {
    if !is_binary(bytes) {
        return Err(at_word(0, error!("SPIR-V's magic number is missing")));
    }
    let (words, rest) = bytes.as_chunks();
    if !rest.is_empty() {
        return Err(at_word(words.len(), error!("the module ends inside a word")));
    }
    if u32::try_from(words.len()).is_err() {
        bail!("the module has more than {} words", u32::MAX);
    }
    Ok(match words[0] == MAGIC_NUMBER.to_le_bytes() {
        true => words.iter().map(|&word| u32::from_le_bytes(word)).collect(),
        false => words.iter().map(|&word| u32::from_be_bytes(word)).collect(),
    })
}

/// Where each section and then each function starts, and last where the module ends.
fn part_starts(words: &[u32]) -> Result<Vec<usize>> {
    let mut starts = vec![HEADER_WORDS];
    let mut offset = HEADER_WORDS;
    while let Some(&first) = words.get(offset) {
        let (count, opcode) = ((first >> 16) as usize, first & 0xffff);
        if count == 0 {
            return Err(at_word(offset, error!("an instruction has a length of zero")));
        }
        if count > words.len() - offset {
            return Err(at_word(
                offset,
                error!("an instruction of {count} words runs past the module's end"),
            ));
        }
        if opcode == Op::Function as u32 {
            starts.resize(starts.len().max(SECTIONS) + 1, offset);
        } else if starts.len() < SECTIONS {
            starts.resize(starts.len().max(section(opcode) as usize + 1), offset);
        }
        offset += count;
    }
    starts.resize(starts.len().max(SECTIONS) + 1, offset);
    Ok(starts)
}

/// The first section in which an instruction may stand.
fn section(opcode: u32) -> Section {
    use Op::*;
    match Op::from_u32(opcode) {
        Some(Capability | Nop) => Section::Capabilities,
        Some(Extension) => Section::Extensions,
        Some(ExtInstImport) => Section::Imports,
        Some(MemoryModel) => Section::MemoryModel,
        Some(EntryPoint) => Section::EntryPoints,
        Some(ExecutionMode | ExecutionModeId) => Section::ExecutionModes,
        Some(String | Source | SourceContinued | SourceExtension) => Section::Sources,
        Some(Name | MemberName | ModuleProcessed) => Section::Names,
        Some(
            Decorate | DecorateId | DecorateString | MemberDecorate | MemberDecorateString | DecorationGroup
            | GroupDecorate | GroupMemberDecorate,
        ) => Section::Decorations,
        _ => Section::Globals,
    }
}

fn at_word(offset: usize, error: Error) -> Error {
    error.with_circumstance(format_args!("at word {offset}")).at_byte(offset as u64 * 4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::module::Operands;

    fn sample() -> Module {
        let mut module = Module { version: Version(2), bound: 5, ..Module::default() };
        module[Section::Globals].push(Op::TypeVoid, &[1]);
        module[Section::Names].begin(Op::Name).word(3).string("four");
        module[Section::Capabilities].push(Op::Capability, &[6]);
        for id in [3, 4] {
            let mut function = Code::default();
            function.push(Op::Function, &[1, id, 0, 2]);
            function.push(Op::FunctionEnd, &[]);
            module.functions.push(function);
        }
        module
    }

    #[test]
    fn either_byte_order_decodes_to_the_same_parts() {
        let little = sample().encode().unwrap();
        let big: Vec<u8> = little.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
        for bytes in [&little, &big] {
            let module = Module::decode(bytes).unwrap();
            assert!(module.parts().map(Code::words).eq(sample().parts().map(Code::words)));
            assert_eq!(module.encode().unwrap(), little);
            let name = module[Section::Names].iter().next().unwrap();
            assert_eq!(name.offset, 7);
            assert_eq!(Operands(&name.operands[1..]).string().unwrap(), b"four");
        }
    }

    #[test]
    fn a_cut_instruction_is_an_error_at_its_word() {
        let bytes = sample().encode().unwrap();
        let error = Module::decode(&bytes[..9 * 4]).unwrap_err();
        assert_eq!(error.message(), "an instruction of 4 words runs past the module's end, at word 7");
    }

    #[test]
    fn an_instruction_that_is_too_long_fails_the_encoding() {
        let mut module = sample();
        module[Section::Globals].push(Op::ConstantComposite, &[1; INSTRUCTION_WORDS]);
        assert!(module.encode().unwrap_err().message().contains("OpConstantComposite"));
    }
}
