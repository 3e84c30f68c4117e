//! What piglit doesn't try of the way from IR to SPIR-V, judged by Khronos's validator and by a real runtime.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use regex_lite::Regex;

use super::{Context, each};
use crate::cache;
use crate::corpus::opencl::{self, Kind, Launch, Named};
use crate::corpus::{gpu_tools, own};
use crate::tools::{Run, files, root, stem, tool};

/// The numbers of `probe.h`.
const THREADS: u64 = 32;
const GROUP: u64 = 16;
const NOTES: usize = 1024;

/// Each front end of the probes, whether the runtime can run what comes of it, and whether it is tried by default.
/// clang 14 has typed pointers, and clang 16 has opaque ones for images too.
const FRONT_ENDS: [(&str, bool, bool); 6] = [
    ("clang-22 -O2 --target=spirv64", true, true),
    ("clang-22 -O0 --target=spirv32", false, true),
    ("clang-16 -O2 --target=spir", false, true),
    ("clang-22 -O0 --target=spirv64", true, false),
    ("clang-16 -O0 --target=spir64", true, false),
    ("clang-14 -O2 --target=spir64", true, false),
];

const CALL_STACK: &str = "--feature SPV_INTEL_function_pointers --feature SPV_INTEL_variable_length_array";

/// Compiles `ir` with `flags` to a module that the validator accepts.
fn valid_module(context: &Context, ir: &Path, flags: &str, name: &str) -> Result<PathBuf> {
    let module = context.scratch.join(name.replace([' ', '/'], "_") + ".spv");
    let mut compile = context.outrigger.command(&format!("compile -j1 --verify-each --emit obj {flags}"));
    compile.arg(ir).arg("-o").arg(&module).run()?;
    gpu_tools::spirv_tool("spirv-val")?.arg(&module).run().map(|_| module)
}

/// A program in OpenCL C whose kernels note what they compute.
struct Probes {
    name: String,
    source: String,
    /// Each kernel's name, and whether it takes images.
    kernels: Vec<(String, bool)>,
}

impl Probes {
    fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path)?;
        let kernel = Regex::new(r"(IMAGE_)?PROBE\((\w+)\)")?;
        let kernels = kernel.captures_iter(&text).map(|it| (it[2].to_owned(), it.get(1).is_some())).collect();
        let source = fs::read_to_string(path.with_file_name("probe.h"))? + &text;
        Ok(Self { name: stem(path).into(), source, kernels })
    }

    fn bitcode(&self, front_end: &str) -> Result<PathBuf> {
        let folder = cache::entry(&format!("probes/{}", self.name), (front_end, &self.source), |out| {
            fs::write(out.join("probes.cl"), &self.source)?;
            tool(&format!("{front_end} -cl-std=CL2.0 -w -c -emit-llvm probes.cl"))
                .current_dir(out)
                .run()
                .map(drop)
        })?;
        Ok(folder.join("probes.bc"))
    }

    /// What each kernel of `program`, which is source or SPIR-V, leaves in its arguments.
    fn run(&self, program: &[u8], options: &str) -> Result<Vec<Vec<Vec<u8>>>> {
        let mut random = fastrand::Rng::with_seed(0);
        let mut noise = |count| std::iter::repeat_with(|| random.u8(..)).take(count).collect::<Vec<_>>();
        let image = |channel| Kind::Image { order: Named(5, "RGBA"), channel, size: [8, 8] };
        let (normalized, whole) = (image(Named(2, "UNORM_INT8")), image(Named(10, "UNSIGNED_INT8")));
        let sampler =
            Kind::Sampler { normalized: true, addressing: Named(3, "REPEAT"), filter: Named(1, "LINEAR") };
        let arguments = [
            (Kind::Buffer, vec![0; 4 * NOTES * THREADS as usize]),
            (Kind::Buffer, noise(1024)),
            (Kind::Buffer, noise(1024)),
            (normalized, noise(256)),
            (whole, noise(256)),
            (whole, noise(256)),
            (sampler, vec![]),
        ];
        let grid = [vec![THREADS], vec![GROUP], vec![]];
        let launches: Vec<_> = (self.kernels.iter())
            .map(|(kernel, has_images)| {
                let taken = arguments.iter().filter(|it| *has_images || it.0 == Kind::Buffer).cloned();
                let arguments = (0..).zip(taken).map(|(index, (kind, bytes))| (index, kind, bytes)).collect();
                Launch { kernel, grid: &grid, arguments }
            })
            .collect();
        opencl::run(&format!("probes/{}", self.name), program, options, &launches)?.into_iter().collect()
    }

    /// The runtime must compute the same from `module` as from the source.
    fn compare(&self, module: &Path) -> Result<()> {
        if self.kernels.is_empty() {
            return Ok(());
        }
        let expected = self.run(self.source.as_bytes(), "-cl-std=CL2.0").context("from source")?;
        let results = self.run(&fs::read(module)?, "")?;
        for ((kernel, _), (expected, results)) in self.kernels.iter().zip(expected.iter().zip(results)) {
            ensure!(expected[0].iter().any(|&byte| byte != 0), "{kernel} notes nothing");
            for (argument, (expected, result)) in expected.iter().zip(results).enumerate() {
                let mut words = expected.chunks(4).zip(result.chunks(4)).enumerate();
                if let Some((word, (expected, result))) =
                    words.find(|(_, (expected, result))| expected != result)
                {
                    let place = format!("word {} of row {}", word % NOTES, word / NOTES);
                    anyhow::bail!(
                        "{kernel}: in argument {argument}, {place} is {result:02x?}, not {expected:02x?}"
                    );
                }
            }
        }
        Ok(())
    }
}

/// Every family of built-ins, by its mangled names and, as Khronos's translator spells them, in `__spirv_` form.
pub fn probes(context: &Context) -> Result<String> {
    let sources = files(&own("spirv/probes"), "cl")?;
    let programs: Vec<_> = sources.iter().map(|path| Probes::read(path)).collect::<Result<_>>()?;
    let front_ends = FRONT_ENDS.iter().filter(|it| context.full || it.2);
    let cases: Vec<_> =
        front_ends.flat_map(|it| programs.iter().map(move |probes| (probes, it.0, it.1))).collect();
    let name = |&(probes, front_end, _): &(&Probes, &str, bool)| format!("{} by {front_end}", probes.name);
    each(&cases, name, |case @ &(probes, front_end, runs)| {
        let module = valid_module(context, &probes.bitcode(front_end)?, "", &name(case))?;
        if runs {
            probes.compare(&module)?;
        }
        if front_end == FRONT_ENDS[0].0 {
            let spelt = module.with_extension("bc");
            gpu_tools::translator()?
                .args(["-r", "--spirv-target-env=SPV-IR", "-o"])
                .args([&spelt, &module])
                .run()?;
            let again = valid_module(context, &spelt, "", &(name(case) + " again"))?;
            probes.compare(&again).context("in `__spirv_` form")?;
        }
        Ok(())
    })?;
    let kernels: usize = programs.iter().map(|probes| probes.kernels.len()).sum();
    Ok(format!("{} builds of {} programs, with {kernels} kernels that run", cases.len(), programs.len()))
}

/// The file tests that SPIR-V can compile, and rustc's IR for the host, which knows no address spaces.
pub fn files_and_rust(context: &Context) -> Result<String> {
    let setting = Regex::new(r"(?m)^; (cpu|feature): (\S+)")?;
    let mut cases = Vec::new();
    for folder in ["targets/spirv/tests/files", "drivers/tests/files", "drivers/tests/files/intrinsics"] {
        for path in files(&root().join(folder), "ll")? {
            let text = fs::read_to_string(&path)?;
            let flags = setting.captures_iter(&text).map(|it| format!("--{} {} ", &it[1], &it[2])).collect();
            let flags = if text.contains("\ntarget triple") { flags } else { "--target spirv".to_owned() };
            cases.extend((!text.contains("; error: ")).then_some((path, flags)));
        }
    }
    let tests = cases.len();
    for level in [0, 3] {
        let ir = context.scratch.join(format!("ledger{level}.ll"));
        let mut rustc =
            tool("rustc --edition 2024 --crate-type lib --emit llvm-ir -C panic=abort -C codegen-units=1");
        rustc.arg(format!("-Copt-level={level}")).arg(own("ptx/ledger.rs")).arg("-o").arg(&ir).run()?;
        cases.push((ir, format!("--target spirv {CALL_STACK}")));
    }
    let validate = |(ir, flags): &(PathBuf, String)| valid_module(context, ir, flags, stem(ir)).map(drop);
    each(&cases, |(ir, _)| stem(ir).into(), validate)?;
    Ok(format!("{tests} files; rustc's IR, unoptimized and optimized"))
}

/// `outrigger conform` with `flags`, where each module is validated and then run with `run_flags`.
fn validated_suite(context: &Context, flags: &str, run_flags: &str) -> Result<Command> {
    let mut conform = opencl::with_runtime(context.outrigger.command(&format!("conform {flags} --save")))?;
    let runner = format!(r#"sh -c '"$VALIDATOR" "$1" >&2 && exec "$OUTRIGGER" run {run_flags} "$@"' sh"#);
    conform.arg(context.scratch).arg("--runner").arg(runner).env("OUTRIGGER", context.outrigger.path());
    conform.env("VALIDATOR", gpu_tools::spirv_tool("spirv-val")?.get_program());
    Ok(conform)
}

/// Random programs are valid and right, and so are the bring-up suite's that need the extensions for a call stack.
pub fn generated(context: &Context) -> Result<String> {
    let [interpreted, on_runtime] = if context.full { [1000, 200] } else { [30, 6] };
    let narrow = format!("--target spirv32 {CALL_STACK}");
    validated_suite(context, &format!("{narrow} --generate {interpreted}"), "")?.run()?;
    validated_suite(context, &narrow, "")?.args(["dynamic-stack", "indirect", "tail-calls"]).run()?;
    let plain = format!("--target spirv64 --without indirect-calls,dynamic-allocas --generate {on_runtime}");
    validated_suite(context, &plain, "--device")?.run()?;
    Ok(format!("{interpreted} programs in the interpreter, {on_runtime} on the runtime"))
}
