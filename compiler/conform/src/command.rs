//! Running compiled code by a command of the user's, such as an emulator.

use std::fs;
use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use outrigger_ir::{Error, Result, bail, error};
use outrigger_registry::{Argument, Launch};
use wait_timeout::ChildExt;

/// After this long, a program counts as one that doesn't end.
const PATIENCE: Duration = Duration::from_secs(120);

/// A program and its first arguments. It is called as `outrigger run` is.
#[derive(Clone, Debug)]
pub struct RunnerCommand(Vec<String>);

impl std::str::FromStr for RunnerCommand {
    type Err = Error;

    /// Splits a command line into words as a shell does, but expands nothing.
    fn from_str(line: &str) -> Result<Self> {
        let words = shlex::split(line).filter(|words| !words.is_empty());
        words.map(Self).ok_or_else(|| error!("the command is empty, or has an open quote"))
    }
}

impl RunnerCommand {
    fn fault(&self) -> impl Fn(io::Error) -> Error {
        |cause| error!("can't run {}: {cause}", self.0[0])
    }

    /// Runs an executable, and gives its exit status.
    pub fn run(&self, code: &[u8]) -> Result<i32> {
        Ok(self.call(code, &[])?.0)
    }

    /// Runs a launch of one thread whose only argument is a buffer.
    pub(crate) fn launch(&self, code: &[u8], launch: &mut Launch<'_>) -> Result<()> {
        let folder = tempfile::tempdir().map_err(self.fault())?;
        let buffer = folder.path().join("result");
        fs::write(&buffer, launch.arguments[0].bytes()).map_err(self.fault())?;
        let spec = format!("inout:{0}:{0}", buffer.display());
        let (status, complaint) =
            self.call(code, &["--kernel", &launch.kernel, "--global", "1", "--arg", &spec])?;
        if status != 0 {
            bail!("{} exits with {status}: {complaint}", self.0[0]);
        }
        launch.arguments[0] = Argument::Buffer(fs::read(buffer).map_err(self.fault())?);
        Ok(())
    }

    /// The command's exit status, and what it wrote to standard error.
    fn call(&self, code: &[u8], flags: &[&str]) -> Result<(i32, String)> {
        let call = || {
            let folder = tempfile::tempdir()?;
            let (program, log) = (folder.path().join("program"), folder.path().join("errors"));
            fs::write(&program, code)?;
            #[cfg(unix)]
            fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            let mut command = Command::new(&self.0[0]);
            command.args(&self.0[1..]).arg(program).args(flags);
            let mut child =
                command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(fs::File::create(&log)?).spawn()?;
            let status = child.wait_timeout(PATIENCE)?;
            if status.is_none() {
                child.kill().and_then(|()| child.wait())?;
            }
            Ok((status, String::from_utf8_lossy(&fs::read(log)?).trim_end().to_owned()))
        };
        match call().map_err(self.fault())? {
            (Some(status), complaint) if let Some(code) = status.code() => Ok((code, complaint)),
            (Some(status), complaint) => bail!("{} ends with {status}: {complaint}", self.0[0]),
            (None, _) => bail!("{} doesn't end within {} seconds", self.0[0], PATIENCE.as_secs()),
        }
    }
}
