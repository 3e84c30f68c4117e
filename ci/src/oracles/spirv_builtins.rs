//! OpenCL's built-ins: in the table, by clang's header, and once lowered, by what their results should be.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};

use super::Context;
use super::spirv::{compile, compile_with};
use super::spirv_lifting::{AS_PTX, expect_readable, ptx};
use crate::cache;
use crate::corpus::{opencl, own};
use crate::tools::{Run, convert, tool};

const CLANG: &str = "clang-22 -x cl -cl-std=CL2.0 --target=spirv64 -w";

/// What the header's functions need beyond the core.
const EXTENSIONS: &str = "--feature SPV_EXT_shader_atomic_float_add --feature SPV_EXT_shader_atomic_float16_add \
    --feature SPV_EXT_shader_atomic_float_min_max --feature SPV_KHR_subgroup_rotate --feature SPV_KHR_bit_instructions";

const HALVES: &str = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";

/// Of how many of the header's functions one is tried by default.
const HEADER_STRIDE: usize = 24;

/// How the header's functions start that the table lacks: the queues on a device, clocks, and vendors' extensions.
const UNCOVERED: &[&str] = &[
    "amd_",
    "arm_",
    "intel_",
    "dot_",
    "ndrange_",
    "enqueue_",
    "get_default_queue",
    "retain_event",
    "release_event",
    "create_user_event",
    "set_user_event_status",
    "is_valid_event",
    "clock_read",
    "capture_event_profiling_info",
];

/// Our module for a file in `ci/programs/spirv`.
fn module(context: &Context, name: &str) -> Result<PathBuf> {
    let ir = convert(
        tool(&format!("{CLANG} -O2 -c -emit-llvm")),
        &own(&format!("spirv/{name}")),
        context.scratch.join("kernel.bc"),
    )?;
    compile(context, &ir, context.scratch.join("kernel.spv"))
}

/// A function that calls the one that `declaration` declares, unless the table is known to lack that.
fn caller(number: usize, declaration: &str) -> Option<String> {
    let (head, rest) =
        declaration.rsplit_once("))").filter(|_| declaration.contains("overloadable"))?.1.split_once('(')?;
    let name = head.split_whitespace().last()?;
    let is_integer_dot = name == "dot" && rest.contains("char");
    // OpenCL allows a level of detail there, but the validator doesn't.
    let writes_level = name.starts_with("write_image") && rest.matches(',').count() == 3;
    if is_integer_dot || writes_level || UNCOVERED.iter().any(|start| name.starts_with(start)) {
        return None;
    }
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for parameter in
        rest.split(')').next()?.split(',').map(str::trim).filter(|it| !matches!(*it, "" | "void"))
    {
        // The header names only some of its parameters.
        let stem = parameter.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_').trim();
        let ty = if matches!(stem, "" | "const") || stem.ends_with("_only") || stem.ends_with("read_write") {
            parameter
        } else {
            stem
        };
        parameters.push(format!("{ty} a{}", parameters.len()));
        // The size of a cluster and the like must be constants.
        arguments.push(if ty == "uint" { "2u".into() } else { format!("a{}", arguments.len()) });
    }
    Some(format!("void f{number}({}) {{ {name}({}); }}\n", parameters.join(", "), arguments.join(", ")))
}

/// The mangled names of the functions that the text of a module declares.
fn declared(ir: &Path) -> Result<BTreeSet<String>> {
    let name =
        |line: &str| Some(line.strip_prefix("declare ")?.split_once("@_Z")?.1.split('(').next()?.to_owned());
    Ok(fs::read_to_string(ir)?.lines().filter_map(name).collect())
}

/// Every overload in `opencl-c.h` becomes valid instructions, which lift to overloads of that header, and lower.
pub fn header(context: &Context) -> Result<String> {
    let stride = if context.full { 1 } else { HEADER_STRIDE };
    let clang = format!("{CLANG} -cl-no-stdinc -include opencl-c.h");
    let header = tool(&format!("{clang} -E -P /dev/null")).run()?;
    let callers = header.split(';').enumerate().filter_map(|(number, text)| caller(number, text));
    let callers = HALVES.to_owned() + &callers.step_by(stride).collect::<String>();
    let folder = cache::entry("opencl-header", (&clang, &callers), |out| {
        fs::write(out.join("calls.cl"), &callers)?;
        convert(tool(&format!("{clang} -O0 -S -emit-llvm")), &out.join("calls.cl"), out.join("calls.ll"))
            .map(drop)
    })?;
    let (known, scratch) = (declared(&folder.join("calls.ll"))?, context.scratch);
    let module = compile_with(context, EXTENSIONS, &folder.join("calls.ll"), scratch.join("calls.spv"))?;
    let text = context.outrigger.command("disasm").arg(&module).run()?;
    let import = text.lines().find(|line| line.ends_with(" Import") && !line.contains("__spirv_BuiltIn"));
    ensure!(import.is_none(), "a built-in is left as an import: {import:?}");

    for environment in ["CL1.2", "CL2.0", "SPV-IR"] {
        let lift = format!("lift --environment {environment}");
        for form in ["ll", "bc"] {
            expect_readable(context, &lift, &module, &scratch.join(format!("older.{form}")))?;
        }
        let ir =
            convert(context.outrigger.command(&lift), &module, scratch.join(format!("{environment}.ll")))?;
        compile_with(context, EXTENSIONS, &ir, scratch.join(format!("{environment}.spv")))?;
        let is_foreign =
            |name: &String| if context.full { !known.contains(name) } else { name.contains("__spirv_") };
        let foreign: Vec<_> = declared(&ir)?.into_iter().filter(is_foreign).take(20).collect();
        ensure!(
            environment == "SPV-IR" || foreign.is_empty(),
            "the header lacks what {environment} calls: {foreign:?}"
        );
    }
    let lowered = convert(
        context.outrigger.command(&format!("compile {AS_PTX}")),
        &module,
        scratch.join("lowered.ll"),
    )?;
    let left = declared(&lowered)?
        .into_iter()
        .find(|name| !name.contains("ocl_image") && !name.contains("ocl_reserveid"));
    ensure!(left.is_none(), "a built-in is not lowered: {left:?}");
    Ok(format!("{} overloads", known.len()))
}

/// What piglit lacks comes out of the interpreter, directly and as PTX, as it does out of an OpenCL runtime.
pub fn exact(context: &Context) -> Result<String> {
    let (module, output) = (module(context, "exact.cl")?, context.scratch.join("results"));
    let results = |flags: &str| {
        let mut run =
            context.outrigger.command(&format!("run --kernel exact --global 8,5 --local 8,5 {flags}"));
        run.arg(&module).arg("--arg").arg(format!("out:{}:{}", output.display(), 40 * 512 * 8));
        opencl::with_runtime(run)?.run()?;
        let bytes = fs::read(&output)?;
        let words: Vec<_> = bytes.as_chunks().0.iter().map(|&word| i64::from_le_bytes(word)).collect();
        anyhow::Ok(words.as_chunks::<2>().0.iter().copied().filter(|pair| pair[0] != 0).collect::<Vec<_>>())
    };
    ptx(context, &module)?;
    let expected = results("--device")?;
    for flags in ["", AS_PTX] {
        let found = results(flags)?;
        let differences: Vec<_> = expected.iter().zip(&found).filter(|(a, b)| a != b).take(12).collect();
        ensure!(
            expected == found,
            "`run {flags}` differs from the runtime; lines and values: {differences:?}"
        );
    }
    Ok(format!("{} results", expected.len()))
}

/// The images that `images.cl` reads, in the order of its parameters. It writes the last ten.
const IMAGES: &str = "rgba:unorm_int8:5x3 bgra:unorm_int8:5x3 rgba:snorm_int16:5x3 rg:unorm_int16:5x3 r:half_float:5x3 \
    luminance:float:5x3 a:unorm_int8:5x3 intensity:unorm_int8:5x3 rgba:snorm_int8:5x3 \
    rgba:unorm_int8:7 rgba:unorm_int8:7x3 rgba:unorm_int8:5x3x2 rgba:unorm_int8:5x3x4 \
    rgba:signed_int8:5x3 rg:unsigned_int16:5x3 \
    rgba:unorm_int8:8x8 bgra:unorm_int8:8x8 rgba:snorm_int8:8x8 rg:unorm_int16:8x8 rgba:half_float:8x8 r:float:8x8 \
    rgba:signed_int8:8x8 rg:signed_int32:8x8 rgba:unsigned_int8:8x8 r:unsigned_int16:8x8";

/// The interpreter reads, samples and writes images as an OpenCL runtime does.
pub fn images(context: &Context) -> Result<String> {
    const WRITTEN: usize = 10;
    /// OpenCL leaves the precision of filtering open.
    const TOLERANCE: f32 = 0.01;
    let (module, file) = (module(context, "images.cl")?, |name: &str| context.scratch.join(name));
    let formats: Vec<_> = IMAGES.split_whitespace().collect();
    let (read, written) = formats.split_at(formats.len() - WRITTEN);
    let mut arguments = vec![format!("--arg=out:samples:{}", 64 * 128 * 16)];
    for (index, format) in read.iter().enumerate() {
        let [order, channel, size] = format.split(':').collect::<Vec<_>>()[..] else {
            bail!("{format} is no format")
        };
        let channels = if matches!(order, "luminance" | "intensity") { 1 } else { order.len() };
        let bytes =
            [("8", 1), ("16", 2), ("half", 2)].iter().find(|it| channel.contains(it.0)).map_or(4, |it| it.1);
        let pixels: usize = size.split('x').map(str::parse::<usize>).product::<Result<_, _>>()?;
        // With the second bit clear, each float is below 2.
        let mask = if channel.contains("float") { 0xbf } else { 0xff };
        let contents: Vec<_> =
            (0..pixels * channels * bytes).map(|at| (at * 89 + index * 7) as u8 & mask).collect();
        fs::write(file(&index.to_string()), contents)?;
        arguments.push(format!("--arg=image:{format}:in:{index}"));
    }
    arguments.extend(
        written.iter().enumerate().map(|(index, format)| format!("--arg=image:{format}:out:written{index}")),
    );
    let results = |flags: &str| {
        let mut run = context.outrigger.command(&format!("run --kernel images --global 8,8 {flags}"));
        run.arg(&module).args(&arguments).current_dir(context.scratch);
        opencl::with_runtime(run)?.run()?;
        let samples: Vec<_> =
            fs::read(file("samples"))?.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        let images = (0..WRITTEN).map(|index| fs::read(file(&format!("written{index}"))));
        anyhow::Ok((samples, images.collect::<Result<Vec<_>, _>>()?))
    };
    let (expected, found) = (results("--device")?, results("")?);
    for (index, (expected, found)) in expected.0.iter().zip(&found.0).enumerate() {
        let (thread, sample) = (index / 4 / 128, index / 4 % 128);
        ensure!(
            (expected - found).abs() <= TOLERANCE,
            "sample {sample} of thread {thread} is {found}, not {expected}"
        );
    }
    for ((expected, found), format) in expected.1.iter().zip(&found.1).zip(written) {
        ensure!(expected == found, "{format} is written as {found:?}, not {expected:?}");
    }
    Ok(format!("{} formats and shapes read, {WRITTEN} written", read.len()))
}

/// One kernel runs from SPIR-V in the interpreter, as PTX, and on the host.
pub fn three_ways(context: &Context) -> Result<String> {
    let (module, file) = (module(context, "norms.cl")?, |name: &str| context.scratch.join(name));
    // Their squares and the sums of those are exact, and no logarithm is near a whole number.
    let inputs: Vec<f32> = (0..64).map(|index| (index * 37 % 101) as f32 - 30.5).collect();
    fs::write(file("inputs"), inputs.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>())?;
    let lengths = inputs.chunks(16).map(|group| group.iter().map(|it| it * it).sum::<f32>().sqrt().to_bits());
    let count = |bin| inputs.iter().filter(|it| (it.abs() + 1.0).log2() as u32 == bin).count() as u32;
    let expected: Vec<_> = lengths.chain((0..8).map(count)).flat_map(u32::to_le_bytes).collect();

    for code in [&module, &ptx(context, &module)?] {
        let mut run = context.outrigger.command("run --kernel norms --global 64 --local 16");
        run.arg(code).args(["--arg=in:inputs", "--arg=out:lengths:16", "--arg=out:histogram:32"]);
        run.current_dir(context.scratch).run()?;
        let found = [fs::read(file("lengths"))?, fs::read(file("histogram"))?].concat();
        ensure!(found == expected, "{} gives {found:?}, not {expected:?}", code.display());
    }

    let lifted = convert(context.outrigger.command("lift"), &module, file("lifted.ll"))?;
    let mut clang = tool("clang-22 -O2 -w -pthread -lm --target=x86_64-linux-gnu");
    clang.arg(own("spirv/norms_host.c"));
    let host = convert(clang, &lifted, file("host"))?;
    let found = std::process::Command::new(host)
        .stdin(fs::File::open(file("inputs"))?)
        .output()
        .context("the host")?;
    ensure!(found.stdout == expected, "the host gives {:?}, not {expected:?}", found.stdout);
    Ok("in the interpreter, as PTX, and on x86-64".into())
}
