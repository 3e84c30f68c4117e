//! Runs each `.ll` file under `drivers/tests/files` and `targets/*/tests/files` as its comments direct: in the
//! interpreter, and at both levels on every target, or on the one that its triple names.

mod directives;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use directives::{Demand, Directives, Run, Shape};
use libtest_mimic::{Arguments, Failed, Trial};
use outrigger::{Compiler, File, Mode, Module, Outcome, RunOptions};
use outrigger_conform::{RunnerCommand, kernel};
use outrigger_ir::Type;

const MAX_STEPS: u64 = 200_000_000;

fn main() -> ExitCode {
    let drivers = Path::new(env!("CARGO_MANIFEST_DIR"));
    let registry = outrigger::registry().unwrap();
    let mut trials = Vec::new();
    collect(&drivers.join("tests/files"), "files", &mut trials);
    for target in registry.targets() {
        let name = target.name();
        collect(&drivers.join(format!("../targets/{name}/tests/files")), name, &mut trials);
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn collect(folder: &Path, name: &str, trials: &mut Vec<Trial>) {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let name = format!("{name}::{}", path.file_stem().unwrap().display());
        if path.is_dir() {
            collect(&path, &name, trials);
        } else if path.extension().is_some_and(|extension| extension == "ll") {
            trials.push(Trial::test(name, move || test(&path)));
        }
    }
}

fn test(path: &Path) -> Result<(), Failed> {
    let text = fs::read_to_string(path)?;
    let test = Test {
        name: &path.file_name().unwrap().to_string_lossy(),
        text: &text,
        directives: Directives::parse(&text)?,
    };
    let mut module = match read(test.name, &text) {
        Ok(module) => module,
        Err(error) => return test.expect_error(Err(error)),
    };
    let registry = outrigger::registry()?;
    let mut compilers: Vec<Compiler> = match module.triple.as_str() {
        "" => registry
            .targets()
            .iter()
            .map(|target| Compiler::new(&registry, target.name()))
            .collect::<Result<_, _>>()?,
        triple => vec![Compiler::new(&registry, triple)?],
    };
    for compiler in &mut compilers {
        let machine = &mut compiler.options.machine;
        machine.cpu = test.directives.cpu.map(Into::into);
        machine.features = test.directives.features.iter().map(|&feature| feature.into()).collect();
        compiler.check_options()?;
    }
    if test.directives.error.is_some() {
        if let Err(error) = outrigger::verify(&mut module) {
            return test.expect_error(Err(error));
        }
        return compilers
            .iter()
            .try_for_each(|compiler| test.expect_error(compiler.object(&mut module.clone()).map(drop)));
    }

    let mut program = test.program(&module, "")?;
    outrigger::verify(&mut program)?;
    match (test.judge(|options| outrigger::interpret(&mut program.clone(), options)), test.directives.refusal)
    {
        (Err(failure), Some(cause)) if failure.message().is_some_and(|message| message.contains(cause)) => {}
        (Ok(()), Some(_)) => return Err("the interpreter was expected to refuse this".into()),
        (outcome, _) => outcome.map_err(within("in the interpreter"))?,
    }
    for mut compiler in compilers {
        let target = compiler.target().name();
        compiler.options.passes.verify_each = true;
        compiler.options.passes.jobs = 1;
        test.shapes(&compiler, &module).map_err(within(target))?;
        test.emitted(&compiler, &module).map_err(within(target))?;
        test.stops(&compiler, &module, &program).map_err(within(target))?;
        for (level, optimize) in [("-O0", false), ("-O2", true)] {
            compiler.options.passes.optimize = optimize;
            test.run(&compiler, &module).map_err(within(&format!("{target} {level}")))?;
        }
    }
    Ok(())
}

fn read(name: &str, text: &str) -> outrigger::Result<Module> {
    outrigger::read(name, text.into(), Mode::Compile)
}

fn within(place: &str) -> impl Fn(Failed) -> Failed {
    move |failure| format!("{place}: {}", failure.message().unwrap_or_default()).into()
}

struct Test<'a> {
    name: &'a str,
    text: &'a str,
    directives: Directives<'a>,
}

impl Test<'_> {
    fn expect_error(&self, result: outrigger::Result<()>) -> Result<(), Failed> {
        let Some((line, message)) = self.directives.error else { return Ok(result?) };
        let error = result.err().ok_or(format!("line {line} gave no error"))?;
        let is_placed = error.location().line_column.is_some_and(|(at, _)| at == line);
        if !is_placed
            || !error.message().contains(message) && !error.help().is_some_and(|help| help.contains(message))
        {
            return Err(format!("line {line} should give `{message}`, but the error is: {error}").into());
        }
        Ok(())
    }

    /// The file with a `main` that returns the line of the first `run` directive that doesn't hold, or 0; then `rest`.
    fn program(&self, module: &Module, rest: &str) -> Result<Module, Failed> {
        let mut calls = String::new();
        for run in &self.directives.runs {
            calls +=
                &call(module, run).ok_or(format!("line {}: no function takes these arguments", run.line))?;
        }
        let text = (self.text.to_owned() + "\ndefine i32 @MAIN() {\n" + &calls + "  ret i32 0\n}\n")
            .replace("@main(", "@file.main(")
            .replace("@MAIN(", "@main(");
        Ok(read(self.name, &(text + rest))?)
    }

    fn judge(&self, run: impl FnOnce(RunOptions<'_>) -> outrigger::Result<Outcome>) -> Result<(), Failed> {
        if self.directives.runs.is_empty() {
            return Ok(());
        }
        let (mut stdin, mut stdout, mut stderr) = (io::empty(), io::sink(), io::sink());
        let mut options = RunOptions::new(&mut stdin, &mut stdout, &mut stderr);
        options.max_steps = Some(MAX_STEPS);
        match run(options)?.status {
            0 => Ok(()),
            line => Err(format!("the run on line {line} gives another result").into()),
        }
    }

    fn run(&self, compiler: &Compiler, module: &Module) -> Result<(), Failed> {
        let target = compiler.target();
        let wrapper = target.dialect().map(|_| kernel::wrapper("main")).unwrap_or_default();
        let (name, object) = (self.name, compiler.object(&mut self.program(module, &wrapper)?)?);
        if target.dialect().is_some() {
            let status =
                || kernel::status(MAX_STEPS, |launch| target.launch(File { name, bytes: &object }, launch));
            return self.judge(|_| Ok(Outcome::new(status()?, None)));
        }
        let link = || compiler.link(&[File { name, bytes: &object }]);
        if target.runner().is_some() {
            return self.judge(|options| compiler.run(File { name, bytes: &link()? }, options));
        }
        let Ok(emulator) = env::var(format!("OUTRIGGER_RUNNER_{}", target.name())) else { return Ok(()) };
        self.judge(|_| Ok(Outcome::new(emulator.parse::<RunnerCommand>()?.run(&link()?)?, None)))
    }

    fn stops(&self, compiler: &Compiler, module: &Module, program: &Module) -> Result<(), Failed> {
        for (pass, patterns) in &self.directives.stops {
            let mut compiler = compiler.clone();
            compiler.options.passes.stop_after = Some(pass.to_string());
            let (mut module, mut program) = (module.clone(), program.clone());
            compiler.compile(&mut module)?;
            outrigger_ir::raise::module(&mut module)?;
            directives::matches(
                patterns,
                &String::from_utf8(outrigger_llvm::Release::NEWEST.write_text(&module)?)?,
            )?;
            compiler.compile(&mut program)?;
            self.judge(|options| outrigger::interpret(&mut program.clone(), options))
                .map_err(within(&format!("after {pass}")))?;
        }
        Ok(())
    }

    fn emitted(&self, compiler: &Compiler, module: &Module) -> Result<(), Failed> {
        if self.directives.emitted.is_empty() {
            return Ok(());
        }
        let assembly = String::from_utf8(compiler.compile(&mut module.clone())?)?;
        let unnumbered: Vec<_> =
            assembly.split('%').map(|rest| rest.trim_start_matches(|it: char| it.is_ascii_digit())).collect();
        Ok(directives::matches(&self.directives.emitted, &unnumbered.join("%"))?)
    }

    fn shapes(&self, compiler: &Compiler, module: &Module) -> Result<(), Failed> {
        let is_ours = |shape: &&Shape| shape.target == compiler.target().name();
        for Shape { function, demand, .. } in self.directives.shapes.iter().filter(is_ours) {
            let assembly = String::from_utf8(compiler.compile(&mut module.clone())?)?;
            let definition = definition(&assembly, function);
            let lines: Vec<_> = definition.iter().copied().filter(|line| is_instruction(line)).collect();
            let text = definition.join("\n");
            match demand {
                _ if lines.is_empty() => return Err(format!("the assembly has no {function}").into()),
                Demand::AtMost(most) if lines.len() > *most => {
                    return Err(format!(
                        "@{function} has {} instructions, not at most {most}:\n{text}",
                        lines.len()
                    )
                    .into());
                }
                Demand::AtMost(_) => {}
                Demand::Text(pattern) => directives::matches([pattern], &text)?,
            }
        }
        Ok(())
    }
}

/// The IR that returns a `run` directive's line unless it holds. Floats and vectors compare by their bits.
fn call(module: &Module, run: &Run) -> Option<String> {
    let Run { line, function, arguments, result } = run;
    let global = module.find(function)?;
    let signature = module.function_type(global).filter(|it| it.parameters.len() == arguments.len())?;
    let name = |ty| module.types.display(&module.names, ty);
    let arguments: Vec<_> =
        signature.parameters.iter().zip(arguments).map(|(&ty, it)| format!("{} {it}", name(ty))).collect();
    let (ty, convention) = (name(signature.result), module.globals[global].as_function()?.convention.0);
    let (cast, bits) = match signature.result.is_pointer() {
        true => ("ptrtoint", name(Type::I64)),
        false => ("bitcast", format!("i{}", module.layout().bits(signature.result))),
    };
    let mut text =
        format!("  %got{line} = call cc {convention} {ty} @{function}({})\n", arguments.join(", "));
    writeln!(text, "  %bits{line} = {cast} {ty} %got{line} to {bits}").ok()?;
    writeln!(text, "  %wanted{line} = {cast} {ty} {result} to {bits}").ok()?;
    writeln!(text, "  %same{line} = icmp eq {bits} %bits{line}, %wanted{line}").ok()?;
    writeln!(text, "  br i1 %same{line}, label %right{line}, label %wrong{line}").ok()?;
    // An emulator's exit status is the low byte, which must not be 0.
    let status = line - u32::from(line % 256 == 0);
    Some(text + &format!("wrong{line}:\n  ret i32 {status}\nright{line}:\n"))
}

fn is_instruction(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_alphabetic() || matches!(first, '_' | '@'))
}

/// The instructions after the label `function`, or else all lines from its last head to its closing brace.
fn definition<'a>(assembly: &'a str, function: &str) -> Vec<&'a str> {
    let lines: Vec<_> = assembly.lines().collect();
    if let Some(label) = lines.iter().position(|line| line.starts_with(&format!("{function}:"))) {
        let body = lines[label + 1..].iter().take_while(|line| !is_instruction(line));
        return body.map(|line| line.trim()).filter(|line| is_instruction(line)).collect();
    }
    let head =
        lines.iter().rposition(|line| line.starts_with('.') && line.contains(&format!(" {function}(")));
    lines[head.unwrap_or(lines.len())..]
        .iter()
        .take_while(|&&line| line != "}")
        .map(|line| line.trim())
        .collect()
}
