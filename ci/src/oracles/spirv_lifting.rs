//! The way back from SPIR-V, on piglit's programs as three writers compile them: LLVM takes the IR, Khronos's tools
//! agree on the text, and the values come out in the interpreter.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::piglit::INTERPRET;
use super::{Context, each, expect_values, ptxas};
use crate::corpus::gpu_tools::spirv_tool;
use crate::corpus::piglit::{self, CHIP, Program, STRIDE};
use crate::tools::{Run, convert, tool};

pub(super) const AS_PTX: &str = "--target nvptx64-nvidia-cuda";

/// Each writer makes a valid module of at least this many programs.
const LEAST_MODULES: usize = 620;

/// For each release, its reader of text and of bitcode. All of them verify what they read.
const READERS: [(u32, [&str; 2]); 3] = [
    (15, ["llvm-as-15", "opt-15 -passes=verify"]),
    (19, ["llvm-as-19", "opt-19 -passes=verify"]),
    (22, ["opt-22 -passes=verify"; 2]),
];

#[derive(Clone, Copy)]
enum Writer {
    Ours,
    Llc,
    Translator,
}

impl Writer {
    const ALL: [Self; 3] = [Self::Ours, Self::Llc, Self::Translator];

    fn module(self, context: &Context, program: &Program) -> Result<Option<PathBuf>> {
        let ours = |ir: PathBuf| {
            let output = context.scratch.join(format!("{}.spv", program.name.replace('/', "-")));
            convert(context.outrigger.command("compile -j1 --emit obj"), &ir, output)
        };
        match self {
            Self::Ours => program.spirv_ir()?.map(ours).transpose(),
            Self::Llc => program.llc_spirv(),
            Self::Translator => program.translator_spirv(),
        }
    }

    /// The programs of the sample, or all, that it makes a valid module of.
    fn modules(self, context: &Context) -> Result<Vec<(Program, PathBuf)>> {
        let with_module = |program| Ok(self.module(context, &program)?.map(|module| (program, module)));
        let programs = piglit::programs(if context.full { 1 } else { 2 * STRIDE })?;
        programs.into_par_iter().map(with_module).filter_map(Result::transpose).collect()
    }
}

/// Tries the modules of each writer. `check` also gets an empty folder.
fn each_module(context: &Context, check: impl Fn(&Path, &Path) -> Result<()> + Sync) -> Result<String> {
    let all: Vec<_> = Writer::ALL.iter().map(|writer| writer.modules(context)).collect::<Result<_>>()?;
    ensure!(
        !context.full || all.iter().all(|modules| modules.len() >= LEAST_MODULES),
        "a writer makes too few valid modules"
    );
    let modules: Vec<_> = all.iter().flatten().map(|it| &it.1).collect();
    let in_folder = |module: &&PathBuf| {
        let folder = tempfile::tempdir_in(context.scratch)?.keep();
        check(module, &folder)?;
        Ok(fs::remove_dir_all(folder)?)
    };
    each(&modules, |module| module.display().to_string(), in_folder)?;
    Ok(format!(
        "{} modules of ours, {} of llc's, {} of the translator's",
        all[0].len(),
        all[1].len(),
        all[2].len()
    ))
}

/// LLVM 15, 19 and 22 take what `outrigger COMMAND INPUT` writes for them to `output`, a `.ll` or a `.bc`.
pub(super) fn expect_readable(context: &Context, command: &str, input: &Path, output: &Path) -> Result<()> {
    let is_bitcode = output.extension().is_some_and(|extension| extension == "bc");
    READERS.iter().try_for_each(|(release, readers)| {
        convert(
            context.outrigger.command(&format!("{command} --llvm-version {release}")),
            input,
            output.into(),
        )?;
        tool(readers[usize::from(is_bitcode)]).arg("--disable-output").arg(output).run().map(drop)
    })
}

pub fn lifted(context: &Context) -> Result<String> {
    each_module(context, |module, folder| expect_readable(context, "lift", module, &folder.join("lifted.ll")))
}

/// Each side's assembler gives the module's own instructions back, out of the other side's text.
pub fn text(context: &Context) -> Result<String> {
    const HEADER_BYTES: usize = 20;
    each_module(context, |module, folder| {
        let (mut spirv_as, mut spirv_dis) = (spirv_tool("spirv-as")?, spirv_tool("spirv-dis")?);
        spirv_as.arg("--preserve-numeric-ids");
        spirv_dis.arg("--raw-id");
        let ours = |words| context.outrigger.command(words);
        for (disassembler, assembler) in [(ours("disasm"), spirv_as), (spirv_dis, ours("asm --target spirv"))]
        {
            let text = convert(disassembler, module, folder.join("module.spvasm"))?;
            let again = fs::read(convert(assembler, &text, folder.join("again.spv"))?)?;
            ensure!(
                again[HEADER_BYTES..] == fs::read(module)?[HEADER_BYTES..],
                "{} assembles to other words",
                text.display()
            );
        }
        Ok(())
    })
}

fn interpreted(context: &Context, writer: Writer, maker: &str) -> Result<String> {
    expect_values(context, maker, INTERPRET, &writer.modules(context)?, |module, _| Ok(module.into()))
}

pub fn ours(context: &Context) -> Result<String> {
    interpreted(context, Writer::Ours, "spirv")
}

pub fn llcs(context: &Context) -> Result<String> {
    interpreted(context, Writer::Llc, "llc-spirv")
}

pub fn translators(context: &Context) -> Result<String> {
    interpreted(context, Writer::Translator, "translator")
}

/// The PTX for a module, which ptxas has accepted. It is written beside the module.
pub(super) fn ptx(context: &Context, module: &Path) -> Result<PathBuf> {
    let compile = context.outrigger.command(&format!("compile -j1 --verify-each {AS_PTX} --cpu {CHIP}"));
    let ptx = convert(compile, module, module.with_extension("ptx"))?;
    ptxas::assemble(&ptx, CHIP, "").map(|_| ptx)
}

pub fn as_ptx(context: &Context) -> Result<String> {
    expect_values(context, "spirv-ptx", INTERPRET, &Writer::Ours.modules(context)?, |module, _| {
        ptx(context, module)
    })
}
