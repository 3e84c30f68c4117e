//! A real OpenCL runtime, and a small host that builds a program on it once for all of its launches.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, anyhow, ensure};

use super::{gpu_tools, own};
use crate::cache;
use crate::tools::{Run, tool};

/// The statuses with which the host can't start, and with which `timeout` ends it. Neither is the program's fault
/// for sure, so neither is remembered.
const NO_VERDICT: [i32; 2] = [2, 124];

/// What the host passes for a parameter. The numbers are its own, and then OpenCL's from the first of each kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Value,
    Buffer,
    Local,
    Image { order: Named, channel: Named, size: [u64; 2] },
    Sampler { normalized: bool, addressing: Named, filter: Named },
}

/// One of OpenCL's enumerators: how far it is from the first of its kind, and its name.
#[derive(Clone, Copy, PartialEq)]
pub struct Named(pub u64, pub &'static str);

/// One run of a kernel.
pub struct Launch<'a> {
    pub kernel: &'a str,
    /// The global size, the size of a group and the offset. The last two may be empty.
    pub grid: &'a [Vec<u64>; 3],
    /// Each one's index, and what it holds at first.
    pub arguments: Vec<(u32, Kind, Vec<u8>)>,
}

/// Has `command` find the runtime, and no other.
pub fn with_runtime(mut command: Command) -> Result<Command> {
    let prefix = gpu_tools::opencl_runtime()?;
    command
        .env("OCL_ICD_VENDORS", prefix.join("etc/OpenCL/vendors"))
        .env("LD_LIBRARY_PATH", prefix.join("lib"));
    Ok(command)
}

/// The program that `ci/programs/spirv/NAME.c` is, built for the runtime.
pub fn host(name: &str) -> Result<PathBuf> {
    let (source, prefix) = (own(&format!("spirv/{name}.c")), gpu_tools::opencl_runtime()?);
    let folder =
        cache::entry(&format!("tools/opencl-{name}"), (fs::read(&source)?, prefix.file_name()), |out| {
            let mut gcc = tool("gcc -O1 -I");
            gcc.arg(prefix.join("include")).arg(&source).arg(prefix.join("lib/libOpenCL.so"));
            gcc.arg("-o").arg(out.join(name)).run().map(drop)
        })?;
    Ok(folder.join(name))
}

fn put(job: &mut Vec<u8>, numbers: &[u64]) {
    job.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
}

fn put_bytes(job: &mut Vec<u8>, bytes: &[u8]) {
    put(job, &[bytes.len() as u64]);
    job.extend(bytes);
}

fn get(results: &mut &[u8]) -> Option<u64> {
    results.split_off(..8)?.try_into().ok().map(u64::from_le_bytes)
}

impl Launch<'_> {
    fn encode(&self, job: &mut Vec<u8>) {
        put_bytes(job, self.kernel.as_bytes());
        for sizes in self.grid {
            put(job, &[&[sizes.len() as u64], &sizes[..]].concat());
        }
        put(job, &[self.arguments.len() as u64]);
        for &(index, kind, ref bytes) in &self.arguments {
            let (kind, details) = match kind {
                Kind::Value => (0, vec![]),
                Kind::Buffer => (1, vec![]),
                Kind::Local => (2, vec![]),
                Kind::Image { order, channel, size } => (3, vec![order.0, channel.0, size[0], size[1]]),
                Kind::Sampler { normalized, addressing, filter } => {
                    (4, vec![normalized.into(), addressing.0, filter.0])
                }
            };
            put(job, &[index.into(), kind]);
            put_bytes(job, bytes);
            put(job, &details);
        }
    }

    /// OpenCL's status, and what each argument holds; `None` if the host didn't get that far.
    fn decode(&self, results: &mut &[u8]) -> Option<(i64, Vec<Vec<u8>>)> {
        let status = get(results)? as i64;
        let bytes = |_| get(results).and_then(|size| results.split_off(..size as usize)).map(Vec::from);
        Some((status, self.arguments.iter().map(bytes).collect::<Option<_>>()?))
    }
}

/// Builds `program`, which is SPIR-V or OpenCL C, and gives what each launch leaves in its arguments. A crash fails
/// every launch from there on. The results are kept under `name`, since building is slow.
pub fn run(
    name: &str,
    program: &[u8],
    options: &str,
    launches: &[Launch<'_>],
) -> Result<Vec<Result<Vec<Vec<u8>>>>> {
    let (host, mut job) = (host("host")?, Vec::new());
    launches.iter().for_each(|launch| launch.encode(&mut job));
    let key = (host.parent().and_then(|it| it.file_name()), program, options, &job);
    let folder = cache::entry(&format!("opencl/{name}"), key, |out| {
        let inputs = tempfile::tempdir()?;
        fs::write(inputs.path().join("program"), program)?;
        fs::write(inputs.path().join("job"), &job)?;
        let mut command = with_runtime(tool("timeout 300"))?;
        command.arg(&host).args(["program", options, "job"]).arg(out.join("results"));
        let ended = command.current_dir(inputs.path()).output()?;
        let log = format!("{}: {}", ended.status, String::from_utf8_lossy(&ended.stderr).trim_end());
        ensure!(
            !ended.status.code().is_some_and(|code| NO_VERDICT.contains(&code)),
            "the host ends with {log}"
        );
        Ok(fs::write(out.join("log"), log)?)
    })?;
    let (results, log) = (fs::read(folder.join("results"))?, fs::read_to_string(folder.join("log"))?);
    let mut results = &results[..];
    let outcome = |launch: &Launch<'_>| match launch.decode(&mut results) {
        Some((0, arguments)) => Ok(arguments),
        Some((status, _)) => Err(anyhow!("the runtime gives error {status}")),
        None => Err(anyhow!("the runtime ends with {log}")),
    };
    Ok(launches.iter().map(outcome).collect())
}
