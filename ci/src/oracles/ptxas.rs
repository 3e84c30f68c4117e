//! NVIDIA's assembler judges our PTX: that it is valid, and what it costs beside llc's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context as _, Result, ensure};
use object::{Object, ObjectSection};

use super::{Context, each};
use crate::cache;
use crate::corpus::{gpu_tools, hashcat, own, piglit};
use crate::tools::{Run, files, root, stem, tool};

/// The most that instructions and registers may be of llc's, as the geometric mean over kernels.
const GREATEST_RATIO: f64 = 1.02;

/// One chip for each set of rules, and the newest.
const CHIPS: [&str; 8] = ["sm_50", "sm_53", "sm_60", "sm_70", "sm_75", "sm_80", "sm_90", "sm_121"];

const CUDA: &str =
    "clang-22 -x cuda --cuda-device-only -nocudainc -nocudalib -w -c -emit-llvm --cuda-feature=+ptx88";

/// The bytes of a machine instruction from sm_70 on, and the first half of one that only pads.
const INSTRUCTION_BYTES: usize = 16;
const PADDING: [u8; 8] = [0x18, 0x79, 0, 0, 0, 0, 0, 0];

/// The instructions and the registers of each kernel, with the functions that it calls.
pub(super) type Costs = BTreeMap<String, [f64; 2]>;

/// Assembles a file of PTX for `chip`, with the ptxas that knows it. `flags` is `-c` if it is no whole program.
pub(super) fn assemble(ptx: &Path, chip: &str, flags: &str) -> Result<Costs> {
    let number: u32 = chip.trim_matches(|it: char| !it.is_ascii_digit()).parse()?;
    let ptxas = if number < 75 || number == 101 { gpu_tools::ptxas12()? } else { gpu_tools::ptxas()? };
    let key = (fs::read(ptx)?, chip, flags, ptxas.strip_prefix(root()).ok());
    let folder = cache::entry("ptxas/costs", key, |out| {
        let (cubin, mut command) = (out.join("cubin"), Command::new(&ptxas));
        command.args(["-v", "-arch", chip]).args(flags.split_whitespace()).arg(ptx).arg("-o").arg(&cubin);
        let costs = costs(&command.streams()?.stderr, &fs::read(&cubin)?)?;
        fs::remove_file(cubin)?;
        Ok(fs::write(out.join("costs.json"), serde_json::to_vec(&costs)?)?)
    })?;
    Ok(serde_json::from_slice(&fs::read(folder.join("costs.json"))?)?)
}

fn costs(log: &str, cubin: &[u8]) -> Result<Costs> {
    let file = object::File::parse(cubin)?;
    let cost = |report: &str| {
        let name = report.split_once('\'')?.0;
        let registers = report.split_once("Used ")?.1.split_once(" registers")?.0.parse().ok()?;
        let code = file.section_by_name(&format!(".text.{name}"))?.data().ok()?;
        let instructions = code.chunks(INSTRUCTION_BYTES).filter(|it| !it.starts_with(&PADDING)).count();
        Some((name.to_owned(), [instructions as f64, registers]))
    };
    let reports = log.split("Compiling entry function '").skip(1);
    reports.map(cost).collect::<Option<_>>().context("ptxas's report has changed its form")
}

/// Compiles `ir` for `chip`, to a file called `name`. Bitcode may call into libdevice.
pub(super) fn compile(context: &Context, ir: &Path, name: &str, chip: &str, flags: &str) -> Result<PathBuf> {
    let ptx = context.scratch.join(format!("{}.{chip}.ptx", name.replace('/', "-")));
    let mut outrigger =
        context.outrigger.command(&format!("compile --target ptx --verify-each --cpu {chip} {flags}"));
    if ir.extension().is_some_and(|it| it == "bc") {
        outrigger.arg("--link").arg(gpu_tools::libdevice()?);
    }
    outrigger.arg(ir).arg("-o").arg(&ptx).run()?;
    Ok(ptx)
}

/// The logarithms of our costs over llc's, for each kernel.
#[derive(Default)]
struct Ratios(Mutex<Vec<[f64; 2]>>);

impl Ratios {
    /// Has ptxas take our PTX for `ir`, and compares it with llc's if there is any.
    fn add(&self, context: &Context, ir: &Path, name: &str) -> Result<()> {
        let ours = assemble(&compile(context, ir, name, piglit::CHIP, "")?, piglit::CHIP, "")?;
        let llcs = piglit::llc_ptx(ir)?.and_then(|ptx| assemble(&ptx, piglit::CHIP, "").ok());
        for (kernel, llcs) in llcs.unwrap_or_default() {
            let ours = ours.get(&kernel).with_context(|| format!("the kernel {kernel} is missing"))?;
            self.0.lock().unwrap().push([0, 1].map(|kind| (ours[kind] / llcs[kind]).ln()));
        }
        Ok(())
    }

    fn means(self) -> Result<Means> {
        let logarithms = self.0.into_inner()?;
        let kernels = logarithms.len();
        let mean = |kind: usize| (logarithms.iter().map(|it| it[kind]).sum::<f64>() / kernels as f64).exp();
        Ok(Means { kernels, instructions: mean(0), registers: mean(1) })
    }
}

/// Our costs over llc's, as geometric means over kernels.
pub struct Means {
    pub kernels: usize,
    pub instructions: f64,
    pub registers: f64,
}

impl Means {
    fn judge(self) -> Result<String> {
        let Self { kernels, instructions, registers } = self;
        let found = format!(
            "{kernels} kernels have {instructions:.3} of llc's instructions and {registers:.3} of its registers"
        );
        ensure!(instructions <= GREATEST_RATIO && registers <= GREATEST_RATIO, "{found}");
        Ok(found)
    }
}

pub fn piglit_means(context: &Context) -> Result<Means> {
    let (programs, ratios) = (super::piglit::ptx_programs(context)?, Ratios::default());
    each(
        &programs,
        |(program, _)| program.name.clone(),
        |(program, ir)| ratios.add(context, ir, &program.name),
    )?;
    ratios.means()
}

pub fn piglit(context: &Context) -> Result<String> {
    piglit_means(context)?.judge()
}

pub fn hashcat_means(context: &Context) -> Result<Means> {
    let ratios = Ratios::default();
    ratios.add(context, &hashcat::bitcode(&piglit::nvptx_flags()?)?, "hashcat")?;
    ratios.means()
}

pub fn hashcat(context: &Context) -> Result<String> {
    if context.full {
        return hashcat_means(context)?.judge();
    }
    let ir = hashcat::bitcode(&piglit::nvptx_flags()?)?;
    let kernels = assemble(&compile(context, &ir, "hashcat", piglit::CHIP, "")?, piglit::CHIP, "-O0")?;
    Ok(format!("{} kernels", kernels.len()))
}

/// Our CUDA programs as clang writes them for each chip, unoptimized too.
pub fn cuda(context: &Context) -> Result<String> {
    let sources = files(&own("ptx"), "cu")?;
    let mut cases = Vec::new();
    for (source, chip) in sources.iter().flat_map(|source| CHIPS.map(|chip| (source, chip))) {
        let is_sampled = matches!(chip, "sm_50" | "sm_80");
        cases.extend((context.full || is_sampled).then_some((source, chip, "-O2")));
        cases.extend((context.full && is_sampled).then_some((source, chip, "-O0")));
    }
    let name = |&(source, chip, level): &(&PathBuf, &str, &str)| format!("{}{level}-{chip}", stem(source));
    each(&cases, name, |case @ &(source, chip, level)| {
        let ir = context.scratch.join(name(case) + ".bc");
        tool(&format!("{CUDA} {level} --cuda-gpu-arch={chip}")).arg(source).arg("-o").arg(&ir).run()?;
        assemble(&compile(context, &ir, &name(case), chip, level)?, chip, "").map(drop)
    })?;
    Ok(format!("{} builds of {} programs", cases.len(), sources.len()))
}

/// rustc's IR for the host, which has no library for NVPTX, without the lines that name the host.
pub fn rust(context: &Context) -> Result<String> {
    let levels = ["0", "3"];
    each(
        &levels,
        |level| format!("opt-level={level}"),
        |level| {
            let mut rustc = tool(
                "rustc --edition 2024 --crate-type lib --emit llvm-ir=- -C panic=abort -C codegen-units=1",
            );
            let text = rustc.arg(format!("-Copt-level={level}")).arg(own("ptx/ledger.rs")).run()?;
            let portable: Vec<_> = text.lines().filter(|line| !line.starts_with("target ")).collect();
            let ir = context.scratch.join(format!("ledger{level}.ll"));
            fs::write(&ir, portable.join("\n"))?;
            assemble(&compile(context, &ir, stem(&ir), piglit::CHIP, "")?, piglit::CHIP, "-c").map(drop)
        },
    )?;
    Ok("unoptimized and optimized".into())
}

/// The target's file tests, and a kernel for every chip that the target names.
pub fn files_and_chips(context: &Context) -> Result<String> {
    let tests = files(&root().join("targets/ptx/tests/files"), "ll")?;
    let refusal = context.outrigger.command("compile --target ptx --cpu ?").arg(&tests[0]).output()?.stderr;
    let refusal = String::from_utf8(refusal)?;
    let chips: Vec<_> = refusal.split([' ', ',', '\n']).filter(|word| word.starts_with("sm_")).collect();
    ensure!(chips.len() > CHIPS.len(), "the target names too few chips: {refusal}");
    let kernel = root().join("targets/ptx/tests/files/trap_before_barrier.ll");
    let cases: Vec<_> = tests
        .iter()
        .map(|test| (test, piglit::CHIP))
        .chain(chips.iter().map(|&chip| (&kernel, chip)))
        .collect();
    let name = |(index, (test, chip)): &(usize, (&PathBuf, &str))| format!("{}-{chip}-{index}", stem(test));
    each(&cases.into_iter().enumerate().collect::<Vec<_>>(), name, |case @ &(_, (test, chip))| {
        assemble(&compile(context, test, &name(case), chip, "")?, chip, "").map(drop)
    })?;
    Ok(format!("{} files, {} chips", tests.len(), chips.len()))
}
