//! The plugin's side: performs each operation on a target, and lets no panic out.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};

use outrigger_ir::{Error, Result, bail, error, verify};

use super::abi::{self, Request};
use super::message::{Message, Values, flag};
use super::{module, transfer};
use crate::registry::Registration;
use crate::{Capability, Launch, LinkOptions, RunOptions, Target};

/// The message and the place of the latest panic, which may have been on a thread of the target's own.
static LATEST_PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

/// Answers for the target that this library registers.
pub(super) fn answer_for_library(operation: &str, request: &Request) -> (i32, Message) {
    static HOOK: Once = Once::new();
    // A `cdylib` has its own standard library, so this leaves the program's hook alone.
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let told = panic.payload_as_str().zip(panic.location());
            *LATEST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
                told.map(|(message, place)| (message.to_owned(), place.to_string()));
            if std::env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted != "0") {
                print(panic);
            }
        }));
    });
    match only_target() {
        Ok(target) => answer(target, operation, request),
        Err(error) => failure(abi::FAILED, &error),
    }
}

fn only_target() -> Result<&'static dyn Target> {
    if cfg!(panic = "abort") {
        return Err(
            error!("a panic in it would end the program").with_help("build it with `panic = \"unwind\"`")
        );
    }
    match inventory::iter::<Registration>().collect::<Vec<_>>()[..] {
        [only] => Ok(only.0),
        [] => Err(error!("it registers no target").with_help("call `outrigger_registry::register!` in it")),
        ref several => bail!("it registers {} targets, and a plugin has one", several.len()),
    }
}

/// The status and the reply of an operation on `target`.
pub(super) fn answer(target: &dyn Target, operation: &str, request: &Request) -> (i32, Message) {
    let Some((_, perform)) = OPERATIONS.iter().find(|(name, _)| *name == operation) else {
        return (abi::UNKNOWN, Message::default());
    };
    let mut reply = Message::default();
    match panic::catch_unwind(AssertUnwindSafe(|| perform(target, request, &mut reply))) {
        Ok(Ok(())) => (abi::DONE, reply),
        Ok(Err(error)) => failure(abi::FAILED, &error),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref().copied()).unwrap_or("no message");
            let error = match &*LATEST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) {
                Some((latest, place)) if latest == message => error!("{message}, at {place}"),
                _ => Error::new(message),
            };
            failure(abi::PANICKED, &error)
        }
    }
}

fn failure(status: i32, error: &Error) -> (i32, Message) {
    let mut reply = Message::default();
    transfer::put_error(&mut reply, error);
    (status, reply)
}

type Operation = fn(&dyn Target, &Request, &mut Message) -> Result<()>;

const OPERATIONS: &[(&str, Operation)] = &[
    ("describe", describe),
    ("serves", serves),
    ("data-layout", data_layout),
    ("compile", compile),
    ("explain", explain),
    ("check-rules", |target, _, _| target.check_rules()),
    ("identify", identify),
    ("assemble", assemble),
    ("disassemble", disassemble),
    ("lift", lift),
    ("constants", constants),
    ("lower", lower),
    ("link", link),
    ("run", run),
    ("launch", launch),
    ("launch-module", launch_module),
    ("describe-device", describe_device),
    ("launch-on-device", launch_on_device),
];

fn describe(target: &dyn Target, _: &Request, reply: &mut Message) -> Result<()> {
    reply.put("name", target.name());
    reply.put("version", target.version());
    reply.put("description", target.description());
    reply.put("triple", target.default_triple());
    reply.put_all("architecture", target.architectures());
    reply.put_all("cpu", target.cpus());
    reply.put_all("feature", target.features());
    reply.put_all("pass", target.passes());
    reply.put_all("environment", target.lifter().map(|it| it.environments()).unwrap_or_default());
    reply.put_all("capability", target.capabilities());
    reply.put_all("front-end", flag(target.front_end().is_some()));
    reply.put_all("stage", target.claimed_stages().unwrap_or_default());
    reply.put_all("all-stages", flag(target.claimed_stages().is_none()));
    Ok(())
}

fn serves(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    reply.put_all("serves", flag(target.serves(request.text("architecture")?)));
    Ok(())
}

fn data_layout(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    reply.put("output", target.data_layout(&request.required("triple")?)?);
    Ok(())
}

fn compile(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let (mut module, options) = (module::take(request)?, transfer::compile_options(request)?);
    let code = target.compile(&mut module, &options)?;
    if options.passes.stop_after.is_some() {
        module.load_all()?;
        return module::put(reply, &mut module);
    }
    reply.put("output", code);
    Ok(())
}

fn explain(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    reply.put("output", target.explain(&transfer::machine(request)?, request.text("operation")?)?);
    Ok(())
}

fn identify(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let kind = target.identify(request.bytes("input")?);
    reply.put_all("kind", kind.and_then(|kind| transfer::name_in(transfer::FILE_KINDS, kind)));
    Ok(())
}

fn assemble(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let assembler = target.assembler().ok_or_else(|| target.lacks(Capability::Assemble))?;
    reply.put("output", assembler.assemble(transfer::file(request)?, &transfer::machine(request)?)?);
    Ok(())
}

fn disassemble(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let disassembler = target.disassembler().ok_or_else(|| target.lacks(Capability::Disassemble))?;
    reply.put("output", disassembler.disassemble(transfer::file(request)?)?);
    Ok(())
}

fn lift(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    module::put(reply, &mut target.lift_with(transfer::file(request)?, &transfer::lift_options(request)?)?)
}

fn constants(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let lifter = target.lifter().ok_or_else(|| target.lacks(Capability::Lift))?;
    transfer::put_constants(reply, &lifter.specialization_constants(transfer::file(request)?)?);
    Ok(())
}

fn lower(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let front_end =
        target.front_end().ok_or_else(|| error!("the target {} is no front end", target.name()))?;
    let mut module = module::take(request)?;
    verify::module(&module)?;
    front_end.lower(&mut module)?;
    module.load_all()?;
    module::put(reply, &mut module)
}

fn link(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let linker = target.linker().ok_or_else(|| target.lacks(Capability::Link))?;
    reply.put("output", linker.link(&transfer::files(request)?, &LinkOptions {})?);
    Ok(())
}

fn run(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let runner = target.runner().ok_or_else(|| target.lacks(Capability::Run))?;
    let [stdin, stdout, stderr] = &mut [0, abi::STDOUT, abi::STDERR].map(|number| request.stream(number));
    let mut profile = Vec::new();
    let mut options = transfer::run_options(request, RunOptions::new(stdin, stdout, stderr))?;
    options.profile = request.has("profile").then_some(&mut profile);
    let outcome = runner.run(transfer::file(request)?, options)?;
    transfer::put_profile(reply, &profile);
    reply.put_all("status", [outcome.status]);
    reply.put_all("instructions", outcome.instructions);
    Ok(())
}

/// Runs the request's launch, and replies with its buffers and with what `run` gives under `key`.
fn launching<T: ToString>(
    request: &Request,
    reply: &mut Message,
    key: &str,
    run: impl FnOnce(&mut Launch<'_>) -> Result<T>,
) -> Result<()> {
    let mut stdout = request.stream(abi::STDOUT);
    let mut launch = transfer::launch(request, &mut stdout)?;
    reply.put_all(key, [run(&mut launch)?]);
    transfer::put_results(reply, &mut launch.arguments);
    transfer::put_profile(reply, &launch.profile);
    Ok(())
}

fn launch(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    launching(request, reply, "instructions", |launch| target.launch(transfer::file(request)?, launch))
}

fn launch_module(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    let mut module = module::take(request)?;
    verify::module(&module)?;
    launching(request, reply, "instructions", |launch| target.launch_module(&mut module, launch))
}

fn describe_device(target: &dyn Target, _: &Request, reply: &mut Message) -> Result<()> {
    reply.put("output", target.device().ok_or_else(|| target.lacks(Capability::Device))?.describe()?);
    Ok(())
}

fn launch_on_device(target: &dyn Target, request: &Request, reply: &mut Message) -> Result<()> {
    launching(request, reply, "nanoseconds", |launch| {
        Ok(target.launch_on_device(transfer::file(request)?, launch)?.as_nanos())
    })
}
