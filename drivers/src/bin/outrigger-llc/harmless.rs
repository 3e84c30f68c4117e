//! Flags and features of llc's that need no work, because the code is right for them as it is. With any other value,
//! or on any other target, they are errors.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use outrigger::{Result, Target};
use outrigger_ir::error;

/// The names of targets; none for all of them, plugins too.
type Targets = &'static [&'static str];

const ALL: Targets = &[];
/// Their code has no addresses, frames or registers of its own: a driver makes those.
const KERNELS: Targets = &["ptx", "spirv"];
/// llc writes the same code for these under each relocation model.
const ONE_MODEL: Targets = &["lanai", "ptx", "spirv"];
/// Their code reaches every address.
const ANY_SIZE: Targets = &["lanai", "ptx", "riscv32", "spirv"];

/// Flags with a value, and the targets for which each value holds.
const CHOICES: &[(&str, &[(&str, Targets)])] = &[
    ("relocation-model", &[("static", ALL), ("dynamic-no-pic", ALL), ("pic", ONE_MODEL)]),
    ("code-model", &[("small", ALL), ("medium", ANY_SIZE), ("large", ANY_SIZE)]),
    ("frame-pointer", &[("none", ALL), ("non-leaf", KERNELS), ("all", KERNELS)]),
    ("float-abi", &[("default", ALL), ("soft", ANY_SIZE), ("hard", KERNELS)]),
    ("target-abi", &[("", ALL), ("ilp32", &["riscv32"])]),
    ("thread-model", &[("posix", ALL), ("single", ALL)]),
    ("exception-model", &[("default", ALL)]),
    ("meabi", &[("default", ALL)]),
    ("debugger-tune", &[("gdb", ALL), ("lldb", ALL)]),
    ("regalloc", &[("default", ALL), ("basic", ALL), ("fast", ALL), ("greedy", ALL)]),
    ("x", &[("ir", ALL)]),
];

/// Switches, and the one setting that each may have; `None` for either.
const SWITCHES: &[(&str, Option<bool>)] = &[
    // They concern llc's comments, messages or inner workings.
    ("asm-verbose", None),
    ("color", None),
    ("disable-simplify-libcalls", None),
    ("disable-verify", None),
    ("discard-value-names", None),
    ("enable-tbaa", None),
    ("fast-isel", None),
    ("fatal-warnings", None),
    ("no-warn", None),
    ("nvptx-sched4reg", None),
    // They promise something about the program, which the code need not rely on.
    ("enable-no-infs-fp-math", None),
    ("enable-no-nans-fp-math", None),
    ("enable-no-signed-zeros-fp-math", None),
    ("enable-no-trapping-fp-math", None),
    // They are set as they are by default.
    ("addrsig", Some(false)),
    ("emulated-tls", Some(false)),
    ("global-isel", Some(false)),
    ("nozero-initialized-in-bss", Some(false)),
    ("nvptx-short-ptr", Some(false)),
    ("stack-size-section", Some(false)),
    ("tailcallopt", Some(false)),
    ("trap-unreachable", Some(false)),
    ("unique-section-names", Some(true)),
    ("use-ctors", Some(false)),
];

/// Features that a machine may have without the code using them, and that leave its calling convention alone.
const UNUSED_FEATURES: &[(&str, &str)] = &[
    ("riscv32", "32bit"),
    ("riscv32", "c"),
    ("riscv32", "i"),
    ("riscv32", "relax"),
    ("riscv32", "zca"),
    ("riscv32", "zicsr"),
    ("riscv32", "zifencei"),
    ("riscv32", "zmmul"),
];

/// Features that the code always uses.
const NEEDED_FEATURES: &[(&str, &str)] =
    &[("riscv32", "32bit"), ("riscv32", "i"), ("riscv32", "m"), ("riscv32", "zmmul")];

pub fn is_unused_feature(target: &dyn Target, feature: &str) -> bool {
    UNUSED_FEATURES.contains(&(target.name(), feature))
}

pub fn check_forbidden_feature(target: &dyn Target, feature: &str) -> Result<()> {
    match NEEDED_FEATURES.contains(&(target.name(), feature)) {
        true => Err(error!("the code for {} always needs the feature {feature}", target.name())),
        false => Ok(()),
    }
}

/// What a command line has of [`CHOICES`] and [`SWITCHES`].
pub struct Harmless(ArgMatches);

impl Harmless {
    pub fn check(&self, target: &dyn Target) -> Result<()> {
        for &(flag, values) in CHOICES {
            let holds = |(_, targets): &&(_, Targets)| targets.is_empty() || targets.contains(&target.name());
            let held: Vec<_> = values.iter().filter(holds).map(|value| value.0).collect();
            if let Some(value) = self.0.get_one::<String>(flag).filter(|it| !held.contains(&it.as_str())) {
                let help = match held.join(", ") {
                    values if values.is_empty() => "leave the flag out".into(),
                    values => format!("it supports: {values}"),
                };
                return Err(error!("{} doesn't support -{flag}={value}", target.name()).with_help(help));
            }
        }
        for &(flag, setting) in SWITCHES {
            let is_given = self.0.value_source(flag) == Some(clap::parser::ValueSource::CommandLine);
            if let Some(setting) = setting.filter(|&setting| is_given && self.0.get_flag(flag) != setting) {
                return Err(error!("only -{flag}={setting} is supported"));
            }
        }
        Ok(())
    }
}

impl Args for Harmless {
    fn augment_args(command: Command) -> Command {
        let choices = CHOICES.iter().map(|&(flag, values)| {
            let values = PossibleValuesParser::new(values.iter().map(|value| value.0));
            Arg::new(flag).long(flag).value_name("VALUE").value_parser(values)
        });
        let switches = SWITCHES.iter().map(|&(flag, setting)| {
            let help = setting.map(|setting| format!("Only ={setting}")).unwrap_or_default();
            Arg::new(flag).long(flag).action(ArgAction::SetTrue).help(help)
        });
        command
            .next_help_heading("Taken where the code is right for them as it is")
            .args(choices)
            .args(switches)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Harmless {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}
