//! The keys of everything but a module that crosses, with the writing of each beside its reading.

use std::io::Write;
use std::str::FromStr;

use outrigger_ir::{Error, Result, bail};

use super::message::{Message, Values, broken, flag, parse, text};
use crate::{
    Argument, CompileOptions, Emit, File, FileKind, Image, Launch, LiftOptions, Machine, RunOptions, Sampler,
    SpecializationConstant,
};

const EMITS: &[(Emit, &str)] = &[(Emit::Assembly, "assembly"), (Emit::Object, "object")];

pub(super) const FILE_KINDS: &[(FileKind, &str)] = &[
    (FileKind::Assembly, "assembly"),
    (FileKind::Object, "object"),
    (FileKind::Archive, "archive"),
    (FileKind::Executable, "executable"),
];

/// The name of `value` in `table`.
pub(super) fn name_in<T: PartialEq>(table: &[(T, &'static str)], value: T) -> Option<&'static str> {
    table.iter().find(|entry| entry.0 == value).map(|entry| entry.1)
}

pub(super) fn put_file(message: &mut Message, file: File<'_>) {
    message.put("name", file.name);
    message.put("input", file.bytes);
}

pub(super) fn file(message: &impl Values) -> Result<File<'_>> {
    Ok(File { name: message.text("name")?, bytes: message.bytes("input")? })
}

pub(super) fn files(message: &impl Values) -> Result<Vec<File<'_>>> {
    let pairs = message.all("name").into_iter().zip(message.all("input"));
    pairs.map(|(name, bytes)| Ok(File { name: text("name", name)?, bytes })).collect()
}

pub(super) fn put_machine(message: &mut Message, Machine { triple, cpu, features }: &Machine) {
    message.put("triple", triple.as_str());
    message.put_option("cpu", cpu);
    message.put_option("feature", features);
}

pub(super) fn machine(message: &impl Values) -> Result<Machine> {
    let (cpu, features) = (message.optional("cpu")?, message.list("feature")?);
    Ok(Machine { triple: message.required("triple")?, cpu, features })
}

pub(super) fn put_compile_options(message: &mut Message, options: &CompileOptions) {
    let CompileOptions { machine, emit, passes, function_sections, data_sections } = options;
    put_machine(message, machine);
    message.put_all("emit", name_in(EMITS, *emit));
    message.put_all("optimize", flag(passes.optimize));
    message.put_all("jobs", [passes.jobs]);
    message.put_all("verify-each", flag(passes.verify_each));
    message.put_option("stop-after", &passes.stop_after);
    message.put_option("function-sections", flag(*function_sections));
    message.put_option("data-sections", flag(*data_sections));
}

pub(super) fn compile_options(message: &impl Values) -> Result<CompileOptions> {
    let mut passes = outrigger_ir::pass::Options::default();
    passes.optimize = message.has("optimize");
    passes.jobs = message.required("jobs")?;
    passes.verify_each = message.has("verify-each");
    passes.stop_after = message.optional("stop-after")?;
    Ok(CompileOptions {
        machine: machine(message)?,
        emit: message.choice("emit", EMITS)?,
        passes,
        function_sections: message.has("function-sections"),
        data_sections: message.has("data-sections"),
    })
}

pub(super) fn put_constants(message: &mut Message, constants: &[SpecializationConstant]) {
    for SpecializationConstant { id, type_name, value } in constants {
        message.put_option("constant-id", [id]);
        message.put("constant-type", type_name);
        message.put("constant", value);
    }
}

pub(super) fn constants(message: &impl Values) -> Result<Vec<SpecializationConstant>> {
    let all = message
        .list("constant-id")?
        .into_iter()
        .zip(message.list("constant-type")?)
        .zip(message.all("constant"));
    Ok(all
        .map(|((id, type_name), value)| SpecializationConstant { id, type_name, value: value.to_vec() })
        .collect())
}

pub(super) fn put_lift_options(message: &mut Message, LiftOptions { environment, constants }: &LiftOptions) {
    message.put_option("environment", environment);
    put_constants(message, constants);
}

pub(super) fn lift_options(message: &impl Values) -> Result<LiftOptions> {
    Ok(LiftOptions { environment: message.optional("environment")?, constants: constants(message)? })
}

pub(super) fn put_run_options(message: &mut Message, options: &RunOptions<'_>) {
    let RunOptions { arguments, max_steps, trace, helper_cost, profile, stdin: _, stdout: _, stderr: _ } =
        options;
    arguments.iter().for_each(|argument| message.put("argument", argument));
    message.put_option("max-steps", max_steps);
    message.put_option("trace", flag(*trace));
    message.put_option("helper-cost", helper_cost);
    message.put_all("profile", flag(profile.is_some()));
}

/// `streams` with the message's options.
pub(super) fn run_options<'a>(message: &impl Values, streams: RunOptions<'a>) -> Result<RunOptions<'a>> {
    Ok(RunOptions {
        arguments: message.all("argument").into_iter().map(<[u8]>::to_vec).collect(),
        max_steps: message.optional("max-steps")?,
        trace: message.has("trace"),
        helper_cost: message.optional("helper-cost")?,
        ..streams
    })
}

pub(super) fn put_profile(message: &mut Message, profile: &[(String, u64)]) {
    message.put_all("function", profile.iter().map(|(name, _)| name));
    message.put_all("function-instructions", profile.iter().map(|(_, count)| count));
}

pub(super) fn profile(message: &impl Values) -> Result<impl Iterator<Item = (String, u64)>> {
    Ok(message.list("function")?.into_iter().zip(message.list("function-instructions")?))
}

pub(super) fn put_launch(message: &mut Message, launch: &Launch<'_>) -> Result<()> {
    message.put("kernel", &launch.kernel);
    message.put_all("global", &launch.global);
    message.put_option("local", &launch.local);
    message.put_option("offset", &launch.offset);
    message.put_option("shared-bytes", Some(launch.shared_bytes).filter(|&bytes| bytes != 0));
    message.put_option("max-steps", launch.max_steps);
    put_arguments(message, &launch.arguments)
}

pub(super) fn launch<'a>(message: &impl Values, stdout: &'a mut dyn Write) -> Result<Launch<'a>> {
    let mut launch = Launch::new(message.text("kernel")?, &message.list("global")?, stdout);
    launch.local = message.list("local")?;
    launch.offset = message.list("offset")?;
    launch.shared_bytes = message.optional("shared-bytes")?.unwrap_or(0);
    launch.max_steps = message.optional("max-steps")?;
    let arguments = message.all("argument-kind").into_iter().zip(message.all("argument"));
    launch.arguments = arguments.map(|(kind, bytes)| argument(kind, bytes)).collect::<Result<_>>()?;
    Ok(launch)
}

fn put_arguments(message: &mut Message, arguments: &[Argument]) -> Result<()> {
    for argument in arguments {
        let kind = match argument {
            Argument::Value(_) => "value".into(),
            Argument::Buffer(_) => "buffer".into(),
            Argument::Local(size) => format!("local {size}"),
            Argument::Null => "null".into(),
            Argument::Image(Image { order, channel, size, .. }) => {
                size.iter().fold(format!("image {order} {channel}"), |kind, size| format!("{kind} {size}"))
            }
            Argument::Sampler(Sampler { filter, addressing, normalized, .. }) => {
                format!("sampler {filter} {addressing} {normalized}")
            }
            _ => bail!("a plugin can't be given the argument {argument:?}"),
        };
        message.put("argument-kind", kind);
        message.put("argument", argument.bytes());
    }
    Ok(())
}

fn argument(kind: &[u8], bytes: &[u8]) -> Result<Argument> {
    fn word<T: FromStr>(word: &str) -> Result<T> {
        parse("argument-kind", word.as_bytes())
    }
    let kind = text("argument-kind", kind)?;
    Ok(match kind.split(' ').collect::<Vec<_>>()[..] {
        ["value"] => Argument::Value(bytes.to_vec()),
        ["buffer"] => Argument::Buffer(bytes.to_vec()),
        ["local", size] => Argument::Local(word(size)?),
        ["null"] => Argument::Null,
        ["image", order, channel, ref sizes @ ..] => {
            let sizes = sizes.iter().copied().map(word).collect::<Result<Vec<_>>>()?;
            let mut image = Image::new(word(order)?, word(channel)?, &sizes);
            image.pixels = bytes.to_vec();
            Argument::Image(image)
        }
        ["sampler", filter, addressing, normalized] => {
            Argument::Sampler(Sampler::new(word(filter)?, word(addressing)?, word(normalized)?))
        }
        _ => bail!("the plugin was built before kernels had arguments of the kind {kind:?}"),
    })
}

/// The memory of the arguments that a kernel can write, in order.
fn memories(arguments: &mut [Argument]) -> impl Iterator<Item = &mut Vec<u8>> {
    arguments.iter_mut().filter_map(|argument| match argument {
        Argument::Buffer(bytes) | Argument::Image(Image { pixels: bytes, .. }) => Some(bytes),
        _ => None,
    })
}

pub(super) fn put_results(message: &mut Message, arguments: &mut [Argument]) {
    memories(arguments).for_each(|bytes| message.put("memory", bytes));
}

/// Gives the buffers what the kernel left in them.
pub(super) fn take_results(message: &impl Values, arguments: &mut [Argument]) -> Result<()> {
    let results = message.all("memory");
    if !memories(arguments).map(|bytes| bytes.len()).eq(results.iter().map(|bytes| bytes.len())) {
        return Err(broken("memory", "doesn't match the launch's buffers"));
    }
    memories(arguments).zip(results).for_each(|(bytes, result)| bytes.copy_from_slice(result));
    Ok(())
}

pub(super) fn put_error(message: &mut Message, error: &Error) {
    let place = error.location();
    message.put("error", error.message());
    message.put_all("error-help", error.help());
    message.put_all("error-file", &place.file);
    message.put_all("error-line", place.line_column.map(|(line, _)| line));
    message.put_all("error-column", place.line_column.map(|(_, column)| column));
    message.put_all("error-byte", place.byte);
    message.put_all("error-symbol", &place.symbol);
    message.put_all("error-source", place.source.as_ref().map(|(file, _)| file));
    message.put_all("error-source-line", place.source.as_ref().map(|(_, line)| line));
}

pub(super) fn error(message: &impl Values) -> Result<Error> {
    let lossy = |key| message.get(key, 0).map(String::from_utf8_lossy);
    let mut error = Error::new(String::from_utf8_lossy(message.bytes("error")?));
    error = lossy("error-help").into_iter().fold(error, Error::with_help);
    error = lossy("error-file").into_iter().fold(error, Error::in_file);
    error = lossy("error-symbol").into_iter().fold(error, Error::in_symbol);
    error = message.optional("error-byte")?.into_iter().fold(error, Error::at_byte);
    if let Some(line) = message.optional("error-line")? {
        error = error.at(line, message.optional("error-column")?.unwrap_or(1));
    }
    if let Some(file) = lossy("error-source") {
        error = error.at_source(file, message.required("error-source-line")?);
    }
    Ok(error)
}
