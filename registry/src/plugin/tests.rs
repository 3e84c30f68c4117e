//! Both sides of the ABI in one process. The tests of the programs load real libraries.
#![allow(unsafe_code)]

use std::ffi::c_char;
use std::io::{self, Write};
use std::time::Duration;

use outrigger_ir::{Module, Op, Result, error};
use outrigger_llvm::Mode;

use super::abi::{self, Call, Request};
use super::loaded::Loaded;
use super::message::{Message, Values};
use super::{ABI_VERSION, export};
use crate::*;

/// A target with every capability, each of which tells what it was given.
struct Echo;

impl Target for Echo {
    fn name(&self) -> &str {
        "echo"
    }
    fn version(&self) -> &str {
        "1.2.3"
    }
    fn description(&self) -> &str {
        "Repeats its input"
    }
    fn tier(&self) -> Tier {
        Tier::Official
    }
    fn architectures(&self) -> &[&str] {
        &["echo32", "echo64"]
    }
    fn serves(&self, architecture: &str) -> bool {
        architecture.starts_with("echo32") || architecture == "echo64"
    }
    fn default_triple(&self) -> &str {
        "echo64-acme"
    }
    fn data_layout(&self, triple: &Triple) -> Result<&str> {
        if triple.architecture() == "echo64" { Ok("E") } else { Err(error!("too small").with_help("grow")) }
    }
    fn cpus(&self) -> &[&str] {
        &["slow", "fast"]
    }
    fn features(&self) -> &[&str] {
        &["a", "b"]
    }
    fn passes(&self) -> &[&str] {
        &["rename"]
    }
    fn claimed_stages(&self) -> Option<&[&str]> {
        Some(&[])
    }
    fn explain(&self, machine: &Machine, operation: &str) -> Result<String> {
        assert_ne!(operation, "panic", "told to");
        Ok(format!("{machine:?} {operation}"))
    }
    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        module.load_all()?;
        for function in module.definitions() {
            let body = module.globals[function].as_function().and_then(|it| it.body.as_deref()).unwrap();
            if let Some(value) = body.all_instructions().find(|&value| body[value].op == Op::UDiv) {
                return Err(module.locate(
                    error!("no division").at_byte(7),
                    function,
                    body,
                    body[value].origin,
                ));
            }
        }
        if options.passes.stop_after.is_some() {
            module.source_filename = b"renamed".into();
            return Ok(Vec::new());
        }
        let expressions = outrigger_llvm::write_verbatim_bitcode(module)?;
        Ok([format!("{options:?}").into_bytes(), expressions].concat())
    }
    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        bytes.starts_with(b"ECHO").then_some(FileKind::Archive)
    }
    fn assembler(&self) -> Option<&dyn Assembler> {
        Some(self)
    }
    fn disassembler(&self) -> Option<&dyn Disassembler> {
        Some(self)
    }
    fn lifter(&self) -> Option<&dyn Lifter> {
        Some(self)
    }
    fn linker(&self) -> Option<&dyn Linker> {
        Some(self)
    }
    fn runner(&self) -> Option<&dyn Runner> {
        Some(self)
    }
    fn dialect(&self) -> Option<&dyn Dialect> {
        Some(self)
    }
    fn front_end(&self) -> Option<&dyn FrontEnd> {
        Some(self)
    }
    fn device(&self) -> Option<&dyn Device> {
        Some(self)
    }
}

impl Assembler for Echo {
    fn assemble(&self, source: File<'_>, machine: &Machine) -> Result<Vec<u8>> {
        Ok(format!("{source:?} {machine:?}").into())
    }
}

impl Disassembler for Echo {
    fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>> {
        Ok(format!("{binary:?}").into())
    }
}

impl Lifter for Echo {
    fn lift(&self, code: File<'_>, options: &LiftOptions) -> Result<Module> {
        let mut module = outrigger_llvm::read(code.name, code.bytes.into(), Mode::Lossless)?;
        module.source_filename = format!("{options:?}").into();
        Ok(module)
    }

    fn environments(&self) -> &[&str] {
        &["cave", "hall"]
    }

    fn specialization_constants(&self, _: File<'_>) -> Result<Vec<SpecializationConstant>> {
        Ok(vec![SpecializationConstant::new(5, "i16", vec![0, 1])])
    }
}

impl FrontEnd for Echo {
    fn lower(&self, module: &mut Module) -> Result<()> {
        module.source_filename = b"lowered".into();
        Ok(())
    }
}

impl Linker for Echo {
    fn link(&self, inputs: &[File<'_>], _: &LinkOptions) -> Result<Vec<u8>> {
        Ok(format!("{inputs:?}").into())
    }
}

impl Runner for Echo {
    fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome> {
        let RunOptions { arguments, max_steps, trace, helper_cost, profile, stdin, stdout, stderr } = options;
        profile.into_iter().for_each(|profile| profile.push(("main".into(), 3)));
        write!(stderr, "{program:?} {arguments:?} {max_steps:?} {trace} {helper_cost:?}").unwrap();
        let copied = io::copy(stdin, stdout).map_err(|cause| error!("can't copy: {cause}"))?;
        Ok(Outcome::new(-300, Some(copied)))
    }
}

impl Dialect for Echo {
    fn intrinsic(&self, name: &str) -> Option<outrigger_interp::kernel::Intrinsic> {
        (name == "echo.answer")
            .then(|| Box::new(|_: &mut outrigger_interp::kernel::Call| Ok([42_u64][..].into())) as _)
    }
}

impl Device for Echo {
    fn describe(&self) -> Result<String> {
        Ok("a canyon".into())
    }

    fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration> {
        let Launch { kernel, global, local, offset, arguments, shared_bytes, max_steps, stdout, .. } = launch;
        write!(
            stdout,
            "{code:?} {kernel} {global:?} {local:?} {offset:?} {arguments:?} {shared_bytes} {max_steps:?}"
        )
        .unwrap();
        arguments[1] = Argument::Buffer(vec![9, 0]);
        if let Argument::Image(image) = &mut arguments[4] {
            image.pixels.reverse();
        }
        Ok(Duration::new(2, 3))
    }
}

/// A plugin that answers with a function of the operation and the request.
macro_rules! plugin {
    ($answer:expr) => {{
        unsafe extern "C" fn perform(operation: *const c_char, call: *mut Call) -> i32 {
            unsafe { Request::serve(operation, call, $answer) }
        }
        Loaded::new(perform, "libecho.so".into())
    }};
}

fn loaded() -> Loaded {
    plugin!(|operation, request| export::answer(&Echo, operation, request)).unwrap()
}

/// What `observe` sees of the target, which must be the same through the ABI.
#[track_caller]
fn same<T: PartialEq + std::fmt::Debug>(observe: impl Fn(&dyn Target) -> T) -> T {
    let direct = observe(&Echo);
    assert_eq!(observe(&loaded()), direct);
    direct
}

fn read(text: &str) -> Module {
    outrigger_llvm::read("user.ll", text.into(), Mode::Compile).unwrap()
}

fn options() -> CompileOptions {
    CompileOptions::new("echo64-acme".parse().unwrap())
}

const FILE: File<'_> = File { name: "é.o", bytes: b"\0\xff" };

#[test]
fn the_header_has_the_same_numbers() {
    let header = include_str!("../../include/outrigger_plugin.h");
    assert!(header.contains(&format!("#define OUTRIGGER_ABI_VERSION {ABI_VERSION:?}")));
    let statuses = [("DONE", abi::DONE), ("FAILED", abi::FAILED), ("UNKNOWN", abi::UNKNOWN)];
    let others = [("PANICKED", abi::PANICKED), ("STDOUT", abi::STDOUT), ("STDERR", abi::STDERR)];
    for (name, number) in statuses.into_iter().chain(others) {
        assert!(header.contains(&format!("#define OUTRIGGER_{name} {number}")), "{name}");
    }
}

#[test]
fn the_description_crosses_but_the_tier_is_out_of_tree() {
    same(|it| format!("{:?}", [it.name(), it.version(), it.description(), it.default_triple()]));
    same(|it| {
        format!("{:?}", ([it.architectures(), it.cpus(), it.features(), it.passes()], it.claimed_stages()))
    });
    assert_eq!(same(|it| it.capabilities()).len(), 8);
    assert_eq!(same(|it| ["echo32v2", "echo"].map(|name| it.serves(name))), [true, false]);
    _ = same(|it| ["echo32", "echo64"].map(|name| it.data_layout(&name.parse()?).map(str::to_owned)));
    assert_eq!(same(|it| [it.identify(b"ECHO"), it.identify(b"")]), [Some(FileKind::Archive), None]);
    assert_eq!(loaded().tier(), Tier::OutOfTree);
}

#[test]
fn every_option_crosses_and_so_do_old_constant_expressions() {
    let text = "@a = global i32 0\n@b = global i1 icmp ult (ptr @a, ptr @b)
        define i64 @f() {
          ret i64 select (i1 icmp eq (ptr @a, ptr @b), i64 mul (i64 ptrtoint (ptr @a to i64), i64 3), i64 1)
        }";
    let mut all = options();
    (all.machine.cpu, all.machine.features) = (Some("fast".into()), vec!["b".into(), "a".into()]);
    (all.emit, all.function_sections, all.data_sections) = (Emit::Object, true, true);
    (all.passes.optimize, all.passes.jobs, all.passes.verify_each) = (false, 3, true);
    for options in [options(), all] {
        same(|it| it.compile(&mut read(text), &options)).unwrap();
        same(|it| it.explain(&options.machine, "add i8")).unwrap();
        same(|it| it.assembler().unwrap().assemble(FILE, &options.machine)).unwrap();
    }
    same(|it| it.check_rules()).unwrap_err();
    same(|it| it.disassembler().unwrap().disassemble(FILE)).unwrap();
    same(|it| it.linker().unwrap().link(&[FILE, File { name: "", bytes: b"" }], &LinkOptions {})).unwrap();
}

#[test]
fn a_module_comes_back_after_a_pass() {
    let (mut module, mut options) = (read("define void @f() {\n  ret void\n}"), options());
    options.passes.stop_after = Some("rename".into());
    assert_eq!(loaded().compile(&mut module, &options), Ok(Vec::new()));
    assert_eq!((&module.source_filename[..], module.file.as_str()), (&b"renamed"[..], "user.ll"));
    assert_eq!(module.globals[module.find("f").unwrap()].line, 1);
}

#[test]
fn a_front_end_rewrites_the_module() {
    let (name, line) = same(|it| {
        let mut module = read(KERNEL);
        it.front_end().unwrap().lower(&mut module).unwrap();
        (module.source_filename.to_vec(), module.globals[module.find("fill").unwrap()].line)
    });
    assert_eq!((&name[..], line), (&b"lowered"[..], 2));
}

#[test]
fn an_error_keeps_its_place_in_the_input_and_in_the_source() {
    let text = "define i32 @f(i32 %n) {
      br label %next
    next:
      %q = udiv i32 %n, 3, !dbg !0
      ret i32 %q
    }
    !0 = !DILocation(line: 12, column: 5, scope: !1)
    !1 = distinct !DISubprogram(name: \"f\", file: !2)
    !2 = !DIFile(filename: \"f.c\", directory: \"\")";
    let error = same(|it| it.compile(&mut read(text), &options())).unwrap_err();
    assert_eq!(error.location().to_string(), "user.ll:4:7, byte 7, in @f (f.c:12)");
    let invalid = loaded().compile(&mut read("define i32 @f() {\n  ret i8 0\n}"), &options());
    assert_eq!(invalid.unwrap_err().location().line_column, Some((2, 3)));
}

#[test]
fn a_program_has_its_arguments_and_streams() {
    let input = vec![7; 10_000];
    let (outcome, stdout, _, profile) = same(|it| {
        let mut profile = Vec::new();
        let (mut stdin, mut stdout, mut stderr) = (&input[..], Vec::new(), Vec::new());
        let mut options = RunOptions::new(&mut stdin, &mut stdout, &mut stderr);
        options.arguments = vec![b"a\xff".into(), Vec::new()];
        (options.max_steps, options.trace, options.helper_cost) = (Some(u64::MAX), true, Some(0));
        options.profile = Some(&mut profile);
        (it.runner().unwrap().run(FILE, options), stdout, stderr, profile)
    });
    assert_eq!(profile, [("main".into(), 3)]);
    assert_eq!((outcome, stdout), (Ok(Outcome::new(-300, Some(10_000))), input));
}

#[test]
fn a_stream_s_error_is_told_and_its_panic_goes_round_the_plugin() {
    let run = |stdout: &mut dyn Write| {
        loaded().run(FILE, RunOptions::new(&mut &b"text"[..], stdout, &mut io::sink())).unwrap_err()
    };
    assert!(run(&mut &mut [0][..]).message().ends_with("failed to write whole buffer"));

    struct Panicking;
    impl Write for Panicking {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            panic!("the user's own")
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let panic = std::panic::catch_unwind(|| run(&mut Panicking)).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"the user's own"));
}

const KERNEL: &str = "declare i8 @echo.answer()
define spir_kernel void @fill(ptr %out) {
  %answer = call i8 @echo.answer()
  store i8 %answer, ptr %out
  ret void
}";

#[test]
fn kernels_run_in_the_plugin_with_its_dialect() {
    let code = File { name: "user.ll", bytes: KERNEL.as_bytes() };
    let constants = same(|it| it.lifter().unwrap().specialization_constants(code)).unwrap();
    let options = LiftOptions { environment: Some("hall".into()), constants };
    same(|it| outrigger_llvm::Release::NEWEST.write_text(&it.lift_with(code, &options)?)).unwrap();
    for lifted in [false, true] {
        let fill = |buffer: &[u8]| {
            same(|it| {
                let (mut stdout, mut module) = (io::sink(), read(KERNEL));
                let mut launch = Launch::new("fill", &[1], &mut stdout);
                launch.arguments.push(Argument::Buffer(buffer.into()));
                if lifted { it.launch(code, &mut launch) } else { it.launch_module(&mut module, &mut launch) }
                    .map(|count| (count, launch.arguments, launch.profile))
            })
        };
        assert_eq!(fill(&[1, 2]).unwrap().1, [Argument::Buffer(vec![42, 2])]);
        assert_eq!(fill(&[]).unwrap_err().location().line_column, Some((4, 3)));
    }
}

#[test]
fn a_device_gets_the_whole_launch() {
    assert_eq!(same(|it| it.device().unwrap().describe()).unwrap(), "a canyon");
    let (time, arguments, _) = same(|it| {
        let mut stdout = Vec::new();
        let mut launch = Launch::new("k", &[8, 4], &mut stdout);
        (launch.local, launch.offset, launch.shared_bytes, launch.max_steps) =
            (vec![2], vec![1, 0], 5, Some(6));
        launch.arguments =
            vec![Argument::Value(vec![1]), Argument::Buffer(vec![2, 3]), Argument::Local(4), Argument::Null];
        let mut image = Image::new(ChannelOrder::Rg, ChannelType::UnormInt8, &[1, 2]);
        image.pixels = vec![1, 2, 3, 4];
        let sampler = Sampler::new(Filter::Linear, Addressing::Repeat, true);
        launch.arguments.extend([Argument::Image(image), Argument::Sampler(sampler)]);
        (it.launch_on_device(FILE, &mut launch), launch.arguments, stdout)
    });
    assert_eq!((time, &arguments[1]), (Ok(Duration::new(2, 3)), &Argument::Buffer(vec![9, 0])));
}

#[test]
fn a_panic_is_an_error_after_which_the_plugin_still_works() {
    let (target, machine) = (loaded(), options().machine);
    let error = target.explain(&machine, "panic").unwrap_err();
    assert!(
        error.message().starts_with("the plugin panicked in `explain`: ")
            && error.message().contains("told to")
    );
    assert_eq!(error.help(), Some("this is a fault of the plugin libecho.so"));
    target.explain(&machine, "add i8").unwrap();
}

fn reply(values: &[(&str, &str)]) -> Message {
    let mut reply = Message::default();
    values.iter().for_each(|(key, value)| reply.put(key, value));
    reply
}

#[test]
fn an_option_that_a_plugin_never_asks_for_is_an_error() {
    let old = plugin!(|operation, request| match operation {
        "compile" =>
            (abi::DONE, reply(&[("output", request.text("emit").unwrap()), ("from the future", "")])),
        _ => export::answer(&Echo, operation, request),
    });
    let (old, mut options) = (old.unwrap(), options());
    options.passes.verify_each = true;
    assert_eq!(old.compile(&mut Module::default(), &options).unwrap(), b"assembly");
    options.data_sections = true;
    let error = old.compile(&mut Module::default(), &options).unwrap_err();
    assert_eq!(error.message(), "the plugin libecho.so doesn't know the option `data-sections`");
}

#[test]
fn a_reply_that_breaks_the_abi_is_blamed_on_the_plugin() {
    let broken = plugin!(|operation, request| match operation {
        "compile" => (abi::DONE, Message::default()),
        "assemble" => (abi::FAILED, Message::default()),
        "disassemble" => (77, Message::default()),
        "link" => (abi::UNKNOWN, Message::default()),
        "lift" => (abi::DONE, reply(&[("module", "define i32 @f() { ret void }")])),
        "launch" => (abi::DONE, reply(&[("memory", "surplus"), ("instructions", "1")])),
        _ => export::answer(&Echo, operation, request),
    });
    let broken = broken.unwrap();
    let faults = [
        (broken.compile(&mut Module::default(), &options()).err(), "`output` is missing"),
        (broken.assemble(FILE, &options().machine).err(), "`error` is missing"),
        (broken.disassemble(FILE).err(), "unknown status 77"),
        (broken.link(&[], &LinkOptions {}).err(), "no operation `link`"),
        (Lifter::lift(&broken, FILE, &LiftOptions::default()).err(), "ret"),
        (
            broken.launch_code(FILE, &mut Launch::new("k", &[1], &mut io::sink())).err(),
            "`memory` doesn't match",
        ),
        (plugin!(|_, _| (abi::DONE, reply(&[("name", "two words")]))).err(), "`name` can't be \"two words\""),
        (
            plugin!(|_, _| (abi::DONE, reply(&[("name", "a"), ("version", "1"), ("triple", "b")]))).err(),
            "doesn't serve its own triple",
        ),
    ];
    for (error, expected) in faults {
        let error = error.expect(expected);
        assert!(
            error.message().contains(expected) && error.help().unwrap().contains("libecho.so"),
            "{error}"
        );
    }
}
