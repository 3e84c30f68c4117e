//! Our objects beside those that llvm-mc, and our own assembler, make of our assembly.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use object::read::elf::{ElfFile32, ElfSection32};
use object::{
    BigEndian, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags, elf,
};

use super::{Context, each};
use crate::corpus::{programs, torture};
use crate::tools::{Run, stem, tool};

const LLVM_MC: &str = "llvm-mc-22 -triple=lanai -filetype=obj -o";

pub fn check(context: &Context) -> Result<String> {
    let mut modules = torture::tests(if context.full { 1 } else { 12 })?;
    for recipe in programs::MAIN {
        let program = recipe.prepare()?;
        modules.extend([program.driver, program.library]);
    }
    each(&modules, |module| stem(module).into(), |module| compare(context, module))?;
    Ok(format!("SQLite, zlib, Lua and {} small modules", modules.len() - programs::MAIN.len()))
}

fn compare(context: &Context, module: &Path) -> Result<()> {
    let object = context.outrigger.object(module, "-j1", context.scratch)?;
    let text = object.with_extension("s");
    context.outrigger.command("compile -j1 --emit asm -o").arg(&text).arg(module).run()?;
    assembles_to(context, &text, &object)?;
    let listing = tool("llvm-objdump-22 --disassemble --reloc --syms").arg(&object).streams()?;
    ensure!(listing.stderr.is_empty(), "llvm-objdump complains: {}", listing.stderr);
    match listing.stdout.lines().find(|line| line.ends_with("<unknown>")) {
        Some(line) => bail!("llvm-objdump can't decode {line}"),
        None => Ok(()),
    }
}

/// Any word at all, disassembled, is the same word to both assemblers.
pub fn encodings(context: &Context) -> Result<String> {
    let count = if context.full { 2_000_000 } else { 100_000 };
    let mut random = fastrand::Rng::with_seed(1);
    // Fields of all zeros or all ones are where the encodings have their special cases.
    let fields = [0xffff, 0xfff8, 0xf800, 0xf8, 0x3_0000, 0x7c_0000, 0x78_0000, 0xf80_0000];
    let mut word = || {
        fields.iter().fold(random.u32(..), |word, field| match random.u8(..16) {
            0..3 => word & !field,
            3 => word | field,
            _ => word,
        })
    };
    let [numbers, object, text] = ["numbers.s", "words.o", "words.s"].map(|name| context.scratch.join(name));
    fs::write(&numbers, (0..count).map(|_| format!(".long {}\n", word())).collect::<String>())?;
    tool(LLVM_MC).arg(&object).arg(&numbers).run()?;
    fs::write(&text, context.outrigger.command("disasm").arg(&object).streams()?.stdout)?;
    assembles_to(context, &text, &object)?;
    Ok(format!("{count} random words"))
}

fn assembles_to(context: &Context, text: &Path, object: &Path) -> Result<()> {
    let [theirs, ours] = ["mc.o", "asm.o"].map(|extension| text.with_extension(extension));
    tool(LLVM_MC).arg(&theirs).arg(text).run()?;
    context.outrigger.command("asm --target lanai -o").arg(&ours).arg(text).run()?;
    let direct = sections(object)?;
    for assembled in [theirs, ours] {
        same(&direct, &sections(&assembled)?).with_context(|| assembled.display().to_string())?;
    }
    Ok(())
}

/// What a linker takes from a section.
struct Section {
    size: u64,
    bytes: Vec<u8>,
    /// By offset: the type, and the target as a name with an offset.
    relocations: BTreeMap<u64, (RelocationFlags, String, u32)>,
}

/// The sections that a program loads, by name.
fn sections(path: &Path) -> Result<BTreeMap<String, Section>> {
    let bytes = fs::read(path)?;
    let file = ElfFile32::<BigEndian>::parse(&*bytes)?;
    let is_loaded = |section: &ElfSection32<BigEndian>| matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(elf::SHF_ALLOC) != 0);
    let mut sections = BTreeMap::new();
    for section in file.sections().filter(|section| is_loaded(section) && section.size() > 0) {
        let mut relocations = BTreeMap::new();
        for (offset, relocation) in section.relocations() {
            // An assembler may name a local symbol by its section instead.
            let (name, base) = match relocation.target() {
                RelocationTarget::Symbol(index) => {
                    let symbol = file.symbol_by_index(index)?;
                    match symbol.section_index().filter(|_| symbol.is_local()) {
                        Some(home) => (file.section_by_index(home)?.name_bytes()?, symbol.address()),
                        None => (symbol.name_bytes()?, 0),
                    }
                }
                _ => (&[][..], 0),
            };
            let addend = base.wrapping_add_signed(relocation.addend()) as u32;
            relocations.insert(offset, (relocation.flags(), name.escape_ascii().to_string(), addend));
        }
        let contents = Section { size: section.size(), bytes: section.data()?.to_vec(), relocations };
        sections.insert(section.name_bytes()?.escape_ascii().to_string(), contents);
    }
    Ok(sections)
}

fn same(direct: &BTreeMap<String, Section>, assembled: &BTreeMap<String, Section>) -> Result<()> {
    ensure!(direct.keys().eq(assembled.keys()), "sections {:?}, not {:?}", assembled.keys(), direct.keys());
    for ((name, wanted), got) in direct.iter().zip(assembled.values()) {
        let mut words = wanted.bytes.chunks(4).zip(got.bytes.chunks(4)).enumerate();
        if let Some((index, (wanted, got))) = words.find(|(_, (wanted, got))| wanted != got) {
            bail!("{name}+{:#x} holds {got:02x?}, not {wanted:02x?}", 4 * index);
        }
        ensure!(wanted.size == got.size, "{name} has {} bytes, not {}", got.size, wanted.size);
        for offset in wanted.relocations.keys().chain(got.relocations.keys()) {
            let (wanted, got) = (wanted.relocations.get(offset), got.relocations.get(offset));
            ensure!(wanted == got, "{name}+{offset:#x} has the relocation {got:?}, not {wanted:?}");
        }
    }
    Ok(())
}
