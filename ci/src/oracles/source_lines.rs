//! Source lines from `-g`: that outside tools accept them, that they are right, and that they change no code.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget};

use super::{Context, each};
use crate::corpus::{gpu_tools, own, programs};
use crate::tools::{Run, convert, expect_same, tool};

/// How many marks `marks.c` has at least, in code that is kept.
const LEAST_MARKS: usize = 10;

/// A machine with ELF objects: clang's flags for it, and llvm-mc's.
type Machine = [&'static str; 2];
const LANAI: Machine = ["--target=lanai", "-triple=lanai"];
const RISCV32: Machine =
    ["--target=riscv32 -march=rv32im -mabi=ilp32 -mno-relax", "-triple=riscv32 -mattr=+m"];

pub fn official(context: &Context) -> Result<String> {
    let parts: [(&str, &(dyn Fn() -> Result<()> + Sync)); 4] = [
        ("lanai", &|| marked(context, "lanai", LANAI[0], |ir| elf_marks(context, LANAI, ir))),
        ("ptx", &|| marked(context, "ptx", "--target=nvptx64", |ir| ptx(context, ir))),
        ("spirv", &|| {
            marked(context, "spirv", "-x cl -cl-no-stdinc --target=spirv64", |ir| spirv(context, ir))
        }),
        ("zlib", &|| {
            // This gives each instruction a line of its own.
            let (debugify, library) = (tool("opt-22 -passes=debugify"), programs::ZLIB.prepare()?.library);
            elf(context, LANAI, &convert(debugify, &library, context.scratch.join("zlib.bc"))?).map(drop)
        }),
    ];
    each(&parts, |part| part.0.into(), |part| part.1())?;
    Ok("Lanai, PTX and SPIR-V".into())
}

pub fn riscv32(context: &Context) -> Result<String> {
    let check = |ir: &Path| {
        let compile = context.outrigger.command("compile --function-sections");
        let object = convert(compile, ir, ir.with_extension("apart.o"))?;
        let lld = tool("ld.lld-22 --gc-sections --entry main --unresolved-symbols=ignore-all");
        verified_rows(&convert(lld, &object, ir.with_extension("lld"))?)
            .context("once lld has dropped functions")?;
        elf_marks(context, RISCV32, ir)
    };
    marked(context, "riscv32", RISCV32[0], check).map(|()| "right".into())
}

/// `check` gives the line that the output states for each mark, beside the mark's name.
fn marked(
    context: &Context,
    name: &str,
    flags: &str,
    check: impl Fn(&Path) -> Result<Vec<(String, String)>>,
) -> Result<()> {
    for (form, extension) in [("-O0 -S", "O0.ll"), ("-O2 -c", "O2.bc")] {
        let clang = tool(&format!("clang-22 -g -w -emit-llvm {form} {flags}"));
        let ir = convert(clang, &own("lines/marks.c"), context.scratch.join(format!("{name}-{extension}")))?;
        let marks = check(&ir).context(extension)?;
        ensure!(marks.len() >= LEAST_MARKS, "{extension} has only {} marks", marks.len());
        for (mark, line) in marks {
            ensure!(
                mark == format!("line_{line}"),
                "{extension}: the call of {mark} is said to be in line {line}"
            );
        }
    }
    Ok(())
}

/// What `ir` compiles to, and what it compiles to once LLVM has stripped its debug information.
fn with_and_without(context: &Context, ir: &Path, flags: &str, extension: &str) -> Result<[PathBuf; 2]> {
    let plain = convert(tool("opt-22 -strip-debug"), ir, ir.with_extension("plain.bc"))?;
    let compile = |ir: &Path| {
        convert(context.outrigger.command(&format!("compile -j1 {flags}")), ir, ir.with_extension(extension))
    };
    Ok([compile(ir)?, compile(&plain)?])
}

/// The address, line, column and file of each row, from a file that llvm-dwarfdump finds no fault with.
fn verified_rows(file: &Path) -> Result<String> {
    let verdict = tool("llvm-dwarfdump-22 --verify").arg(file).streams()?;
    ensure!(
        verdict.stderr.is_empty() && !verdict.stdout.contains("warning"),
        "{}{}",
        verdict.stdout,
        verdict.stderr
    );
    let dump = tool("llvm-dwarfdump-22 --debug-line").arg(file).run()?;
    let rows = dump.lines().filter(|line| line.starts_with("0x") || line.contains(" name:"));
    Ok(rows.map(|row| row.split_whitespace().take(4).collect::<Vec<_>>().join(" ") + "\n").collect())
}

/// The object of `ir`, whose rows both assemblers make of our assembly too.
fn elf(context: &Context, [_, assembler_flags]: Machine, ir: &Path) -> Result<PathBuf> {
    let [object, plain] = with_and_without(context, ir, "--emit obj", "o")?;
    let code = |path: &Path| -> Result<Vec<u8>> {
        let bytes = fs::read(path)?;
        Ok(object::File::parse(&*bytes)?.section_by_name(".text").context("no code")?.data()?.to_vec())
    };
    ensure!(code(&object)? == code(&plain)?, "the code differs from that without -g");
    let rows = verified_rows(&object)?;
    ensure!(!rows.is_empty(), "there is no line table");

    let text = convert(context.outrigger.command("compile -j2"), ir, ir.with_extension("s"))?;
    let triple = assembler_flags.trim_start_matches("-triple=").split(' ').next().unwrap_or_default();
    let theirs = tool(&format!("llvm-mc-22 -filetype=obj {assembler_flags}"));
    for (assembler, extension) in
        [(theirs, "mc.o"), (context.outrigger.command(&format!("asm --target {triple}")), "asm.o")]
    {
        expect_same(&rows, &verified_rows(&convert(assembler, &text, ir.with_extension(extension))?)?)
            .context(extension)?;
    }
    Ok(object)
}

/// What llvm-symbolizer says of the marks, in the object and in a program from which the linker dropped functions.
fn elf_marks(context: &Context, machine: Machine, ir: &Path) -> Result<Vec<(String, String)>> {
    let object = elf(context, machine, ir)?;
    let program =
        convert(context.outrigger.command("link --function-sections"), ir, ir.with_extension("elf"))?;
    verified_rows(&program)?;

    let bytes = [fs::read(&object)?, fs::read(&program)?];
    let (compiled, linked) = (object::File::parse(&*bytes[0])?, object::File::parse(&*bytes[1])?);
    ensure!(linked.symbol_by_name("unused").is_none(), "the linker dropped nothing");
    let (mut names, mut addresses) = ([vec![], vec![]], [vec![], vec![]]);
    for (offset, relocation) in compiled.section_by_name(".text").context("no code")?.relocations() {
        let RelocationTarget::Symbol(callee) = relocation.target() else { continue };
        let callee = compiled.symbol_by_index(callee)?.name()?;
        let caller = compiled.symbols().find(|it| {
            it.kind() == object::SymbolKind::Text
                && (it.address()..it.address() + it.size()).contains(&offset)
        });
        let Some(caller) = caller.filter(|_| callee.starts_with("line_")) else { continue };
        let moved = linked.symbol_by_name(caller.name()?).map(|it| it.address() + offset - caller.address());
        for (file, address) in [Some(offset), moved].into_iter().enumerate() {
            names[file].extend(address.map(|_| callee.to_owned()));
            addresses[file].extend(address.map(|address| address.to_string()));
        }
    }
    let mut marks = Vec::new();
    for ((file, names), addresses) in [object, program].iter().zip(names).zip(addresses) {
        let places = tool("llvm-symbolizer-22 --output-style=GNU --functions=none --obj")
            .arg(file)
            .args(addresses)
            .run()?;
        for (name, place) in names.into_iter().zip(places.lines()) {
            let (path, line) = place.rsplit_once(':').context("llvm-symbolizer gives no line")?;
            ensure!(
                Path::new(path).is_file() || path.ends_with("/odd \"näme\".c"),
                "{name} is said to be in {path}"
            );
            marks.push((name, line.to_owned()));
        }
    }
    Ok(marks)
}

/// In a listing, each mark that a `call` names, with the second operand of the `directive` before it.
fn listed_marks(listing: &str, directive: &str, call: &str) -> Vec<(String, String)> {
    let (mut marks, mut line) = (Vec::new(), "");
    for text in listing.lines() {
        let mut words = text.split([' ', '\t', ',', '%']).filter(|word| !word.is_empty());
        if text.trim_start().starts_with(directive) {
            line = words.nth(2).unwrap_or_default();
        } else if text.contains(call) {
            marks.extend(words.find(|word| word.starts_with("line_")).map(|mark| (mark.into(), line.into())));
        }
    }
    marks
}

fn ptx(context: &Context, ir: &Path) -> Result<Vec<(String, String)>> {
    let [ptx, plain] = with_and_without(context, ir, "--cpu sm_80", "ptx")?;
    let mut ptxas = Command::new(gpu_tools::ptxas()?);
    ptxas.args(["-c", "-lineinfo", "-arch", "sm_80"]);
    let cubin = fs::read(convert(ptxas, &ptx, ir.with_extension("cubin"))?)?;
    ensure!(object::File::parse(&*cubin)?.section_by_name(".debug_line").is_some(), "ptxas found no lines");
    let text = fs::read_to_string(ptx)?;
    let code =
        text.split_inclusive('\n').filter(|line| !line.starts_with("\t.loc ") && !line.starts_with(".file "));
    expect_same(&fs::read_to_string(plain)?, &code.collect::<String>())?;
    Ok(listed_marks(&text, ".loc ", "call"))
}

fn spirv(context: &Context, ir: &Path) -> Result<Vec<(String, String)>> {
    let [module, plain] = with_and_without(context, ir, "--emit obj", "spv")?;
    gpu_tools::spirv_tool("spirv-val")?.arg(&module).run()?;
    gpu_tools::translator()?.arg("-r").arg(&module).arg("-o").arg(ir.with_extension("reversed.bc")).run()?;
    let code = |module: &Path| -> Result<Vec<u8>> {
        let mut strip = gpu_tools::spirv_tool("spirv-opt")?;
        strip.args(["--strip-debug", "--compact-ids"]);
        Ok(fs::read(convert(strip, module, module.with_extension("stripped.spv"))?)?)
    };
    ensure!(code(&module)? == code(&plain)?, "the code differs from that without -g");
    Ok(listed_marks(&gpu_tools::spirv_tool("spirv-dis")?.arg(&module).run()?, "OpLine", "OpFunctionCall"))
}
