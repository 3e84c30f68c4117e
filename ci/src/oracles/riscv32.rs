//! RISC-V code, run by qemu. lld links it where nothing else is said.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use object::{Object, ObjectSection};
use rayon::prelude::*;

use super::{Context, conventions, each, library, plugins};
use crate::corpus::programs::{self, SQLITE};
use crate::corpus::riscv32::{CLANG, Lld, QEMU, llc_object, qemu};
use crate::corpus::{baseline, csmith, torture};
use crate::tools::{Run, expect_same, root, stem, tool};

const LEVELS: [&str; 2] = ["-O2", "-O0"];
const LLVM_MC: &str = "llvm-mc-22 -triple=riscv32 -filetype=obj -o";

/// What llc 22 mostly gets wrong or can't compile in random programs.
const BEYOND_LLC: &str = "bfloat,half,variadics,wide-integers";

/// Links with our own linker, and gives what the program prints.
fn link_and_run(context: &Context, level: &str, inputs: &[PathBuf]) -> Result<String> {
    let executable = context.scratch.join(format!("{}{level}", stem(&inputs[0])));
    let link = format!("link --target riscv32 -j1 --verify-each {level} -o");
    context.outrigger.command(&link).arg(&executable).args(inputs).run()?;
    qemu(&executable).run()
}

pub fn bring_up(context: &Context) -> Result<String> {
    let count = if context.full { 1000 } else { 20 };
    for programs in [String::new(), format!("--generate {count}")] {
        let conform = format!("conform --target riscv32 --runner {QEMU} {programs} --save");
        context.outrigger.command(&conform).arg(context.scratch).run()?;
    }
    Ok(format!("the suite and {count} random programs, linked by us"))
}

/// Each is also assembled from our text, by llvm-mc and by us, and must link to the same bytes.
pub fn programs(context: &Context) -> Result<String> {
    let (outrigger, scratch) = (context.outrigger, context.scratch);
    let recipes: Vec<_> = if context.full { programs::all().collect() } else { vec![&SQLITE] };
    let lld = Lld::new(outrigger, scratch)?;
    for recipe in &recipes {
        let program = recipe.prepare_with(CLANG)?;
        let rest =
            [vec![outrigger.object(&program.driver, "", scratch)?], program.archives(outrigger, scratch)?]
                .concat();
        let link = |library: PathBuf, name: &str| {
            let executable = scratch.join(format!("{}-{name}", recipe.name));
            lld.link(&[&[library], &rest[..]].concat(), &executable).map(|()| executable)
        };
        program
            .expect_output(&mut qemu(&link(outrigger.object(&program.library, "-O0", scratch)?, "O0")?))?;
        let object = outrigger.object(&program.library, "-O2 --verify-each", scratch)?;
        let (direct, text) = (link(object.clone(), "O2")?, object.with_extension("s"));
        program.expect_output(&mut qemu(&direct))?;

        outrigger.command("compile --emit asm -o").arg(&text).arg(&program.library).run()?;
        for (name, assembled) in assemble(context, &text)? {
            ensure!(
                image(&link(assembled, name)?)? == image(&direct)?,
                "{name} gives other bytes for {}",
                recipe.name
            );
        }
        let listing = tool("llvm-objdump-22 --disassemble").arg(&object).run()?;
        ensure!(!listing.contains("<unknown>"), "llvm-objdump can't decode {}", object.display());

        let ours = scratch.join(recipe.name);
        outrigger.command("link -o").arg(&ours).arg(&object).args(&rest).run()?;
        program.expect_output(&mut qemu(&ours))?;
    }
    let names: Vec<_> = recipes.iter().map(|recipe| recipe.name).collect();
    Ok(format!("{}, at -O2 and -O0", names.join(", ")))
}

/// The objects that llvm-mc and our assembler make of `text`.
fn assemble(context: &Context, text: &Path) -> Result<[(&'static str, PathBuf); 2]> {
    let [theirs, ours] = ["mc.o", "asm.o"].map(|extension| text.with_extension(extension));
    tool(LLVM_MC).arg(&theirs).arg(text).run()?;
    context.outrigger.command("asm --target riscv32 -o").arg(&ours).arg(text).run()?;
    Ok([("llvm-mc", theirs), ("asm", ours)])
}

/// The address and the contents of each section that an executable loads.
fn image(executable: &Path) -> Result<Vec<(u64, Vec<u8>)>> {
    let bytes = fs::read(executable)?;
    let file = object::File::parse(&*bytes)?;
    let loaded = file.sections().filter(|section| section.address() != 0);
    loaded.map(|section| Ok((section.address(), section.data()?.to_vec()))).collect()
}

/// Any word at all, disassembled, is the same word to both assemblers.
pub fn encodings(context: &Context) -> Result<String> {
    const OPCODES: [u32; 11] = [0x03, 0x0f, 0x13, 0x17, 0x23, 0x33, 0x37, 0x63, 0x67, 0x6f, 0x73];
    let count = if context.full { 1_000_000 } else { 50_000 };
    let mut random = fastrand::Rng::with_seed(1);
    // Fields of zeros are where most operations lie, and where they have other names.
    let fields: [u32; _] = [0xf80, 0x7000, 0xf_8000, 0x1f0_0000, 0xbc00_0000, 0x4000_0000, 0x200_0000];
    let mut word = || {
        let word = random.u32(..) & !0x7f | OPCODES[random.usize(..OPCODES.len())];
        fields.iter().fold(word, |word, field| if random.bool() { word & !field } else { word })
    };
    let [numbers, object, text] = ["numbers.s", "words.o", "words.s"].map(|name| context.scratch.join(name));
    fs::write(&numbers, (0..count).map(|_| format!(".long {}\n", word())).collect::<String>())?;
    tool(LLVM_MC).arg(&object).arg(&numbers).run()?;
    fs::write(&text, context.outrigger.command("disasm").arg(&object).run()?)?;
    let linked = |object: &Path| {
        let executable = object.with_extension("linked");
        tool("ld.lld-22 --entry 0 -Ttext=0x20000 -o")
            .arg(&executable)
            .arg(object)
            .run()
            .and_then(|_| image(&executable))
    };
    for (name, assembled) in assemble(context, &text)? {
        ensure!(linked(&assembled)? == linked(&object)?, "{name} gives other words");
    }
    Ok(format!("{count} random words"))
}

pub fn calls_across(context: &Context) -> Result<String> {
    let (outrigger, scratch) = (context.outrigger, context.scratch);
    let (lld, tried) = (Lld::new(outrigger, scratch)?, if context.full { 200 } else { 10 });
    let random = (0..tried).into_par_iter().map(|seed| halves_that_llc_runs(context, &lld, seed));
    let mut pairs: Vec<_> =
        random.collect::<Result<Vec<_>>>()?.into_iter().flatten().map(|it| (it, "")).collect();
    let count = pairs.len();
    ensure!(count >= tried / 4, "llc's code runs right for only {count} of {tried} random programs");
    pairs.push((conventions::modules(context, CLANG)?, "done\n"));
    let cross = |([first, second], expected): &([PathBuf; 2], &str)| {
        for (ours, theirs) in [(first, second), (second, first)] {
            let objects = [outrigger.object(ours, "-j1", scratch)?, llc_object(theirs)?];
            let executable = scratch.join(stem(ours));
            lld.link(&objects, &executable)?;
            expect_same(expected, &qemu(&executable).run()?)
                .with_context(|| format!("our {}", ours.display()))?;
            expect_same(expected, &link_and_run(context, LEVELS[0], &objects)?).context("linked by us")?;
        }
        Ok(())
    };
    each(&pairs, |(modules, _)| stem(&modules[0]).into(), cross)?;
    Ok(format!(
        "{} C signatures and the halves of {count} random programs, both ways",
        conventions::FUNCTIONS
    ))
}

/// The halves of a random program, unless llc gets it wrong on its own or calls what our runtime lacks.
fn halves_that_llc_runs(context: &Context, lld: &Lld, seed: usize) -> Result<Option<[PathBuf; 2]>> {
    let [text, bitcode, executable] =
        ["ll", "bc", "llc"].map(|extension| context.scratch.join(format!("random{seed}.{extension}")));
    let print = format!("conform --print generated/{seed} --without {BEYOND_LLC}");
    fs::write(&text, context.outrigger.command(&print).run()?)?;
    tool("opt-22 -mtriple=riscv32").arg(&text).arg("-o").arg(&bitcode).run()?;
    let halves = baseline::halves(&bitcode)?;
    let by_llc = || {
        lld.link(&[llc_object(&halves[0])?, llc_object(&halves[1])?], &executable)?;
        qemu(&executable).run()
    };
    Ok(by_llc().is_ok().then_some(halves))
}

pub fn library(context: &Context) -> Result<String> {
    library::compare(context, CLANG, |bitcode| link_and_run(context, LEVELS[0], &[bitcode]))
}

pub fn suites(context: &Context) -> Result<String> {
    let samples = csmith::samples(if context.full { 300 } else { 4 }, CLANG)?;
    let tests = torture::tests_for("--target=riscv32 -march=rv32im", if context.full { 1 } else { 50 })?;
    let cases = samples
        .iter()
        .map(|sample| (format!("csmith-{}", sample.seed), &sample.bitcode, Some(&*sample.expected)));
    let cases: Vec<_> = cases.chain(tests.iter().map(|test| (stem(test).to_owned(), test, None))).collect();
    let run = |(name, module, expected): &(String, &PathBuf, Option<&str>)| {
        let scratch = &context.scratch.join(name);
        fs::create_dir(scratch)?;
        LEVELS.iter().try_for_each(|level| {
            let printed = link_and_run(&Context { scratch, ..*context }, level, &[module.to_path_buf()])?;
            expected.map_or(Ok(()), |expected| expect_same(expected, &printed))
        })
    };
    each(&cases, |case| case.0.clone(), run)?;
    Ok(format!(
        "{} of csmith's programs and {} torture tests, linked by us, at -O2 and -O0",
        samples.len(),
        tests.len()
    ))
}

/// Among the inputs is clang's IR, whose attributes, weights and debug information all bear on the bytes.
pub fn as_plugin(context: &Context) -> Result<String> {
    let mut inputs = Vec::new();
    for source in ["examples/primes.c", "ci/runtime/programs/text.c", "ci/runtime/programs/objects.cpp"] {
        let (source, mut clang) = (root().join(source), tool(&format!("{CLANG} -g -c -emit-llvm -o")));
        let bitcode = context.scratch.join(stem(&source)).with_extension("bc");
        clang.arg(&bitcode).arg(source).run()?;
        inputs.push(bitcode);
    }
    if context.full {
        inputs.push(SQLITE.prepare_with(CLANG)?.library);
    }
    plugins::copy_of(context, "riscv32", inputs)
}
