//! Random programs, for testing a target against the reference interpreter.
//!
//! A program is valid, ends, and depends on nothing that the IR leaves open. It adds its values into a table
//! of sums. The interpreter runs it once for the right sums, and these go into the program, so that it checks
//! itself and can tell which value went wrong first.

mod arithmetic;
mod calls;
mod control;
mod function;
mod memory;
mod types;

use std::collections::BTreeSet;

use outrigger_interp::{Interpreter, Options};
use outrigger_ir::{DataLayout, Result, error, verify};
use outrigger_llvm::Mode;

use self::calls::Callee;
use self::function::Draft;
use self::types::{I32, REACH, Ty, Value, list};

/// Something that some targets can't do, and that programs can be made without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    Atomics,
    BFloat,
    DynamicAllocas,
    Fp128,
    Half,
    IndirectBranches,
    IndirectCalls,
    Variadics,
    /// Integers of more than 64 bits.
    WideIntegers,
}

impl Feature {
    /// Each feature, with its name on a command line.
    pub const NAMES: &[(&str, Self)] = &[
        ("atomics", Self::Atomics),
        ("bfloat", Self::BFloat),
        ("dynamic-allocas", Self::DynamicAllocas),
        ("fp128", Self::Fp128),
        ("half", Self::Half),
        ("indirect-branches", Self::IndirectBranches),
        ("indirect-calls", Self::IndirectCalls),
        ("variadics", Self::Variadics),
        ("wide-integers", Self::WideIntegers),
    ];
}

type Statement = fn(&mut Generator) -> Value;

/// Each kind of statement that gives a value, and how common it is.
const STATEMENTS: &[(u32, Statement)] = &[
    (14, Generator::integer),
    (3, Generator::division),
    (2, Generator::flagged),
    (7, Generator::integer_intrinsic),
    (6, Generator::float),
    (7, Generator::conversion),
    (2, Generator::reinterpretation),
    (3, Generator::comparison),
    (5, Generator::selection),
    (4, Generator::vector),
    (3, Generator::aggregate),
    (1, Generator::pointer),
    (5, Generator::arena_access),
    (4, Generator::variable_access),
    (1, Generator::bulk_access),
    (1, Generator::masked_access),
    (2, |it| if it.has(Feature::Atomics) { it.atomic_access() } else { it.arena_access() }),
    (3, Generator::call),
];

/// After this many statements, a program gets no more branches or loops.
const STATEMENT_BUDGET: u32 = 60;

/// Far more than any program runs.
const MOST_STEPS: u64 = 10_000_000;

#[derive(Default)]
struct Generator {
    random: fastrand::Rng,
    without: Vec<Feature>,
    /// The types that this program mostly uses. They are few, so that results become operands.
    palette: Vec<Ty>,
    /// The kinds of statement in this program, each as often as it should be picked.
    kinds: Vec<Statement>,
    statements: u32,
    names: u32,
    globals: Vec<String>,
    definitions: Vec<String>,
    declarations: BTreeSet<String>,
    callees: Vec<Callee>,
    digests: Vec<(Ty, String)>,
    /// The value that goes into each sum.
    observed: Vec<String>,
    /// The name of the function that statements go into.
    function: String,
    draft: Draft,
}

impl Generator {
    fn has(&self, feature: Feature) -> bool {
        !self.without.contains(&feature)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.u32(..100) < percent
    }

    /// Draws 32 bits on any host, so that a seed means one program everywhere.
    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.u32(..choices.len() as u32) as usize].clone()
    }

    /// Writes up to `most` statements.
    fn statements(&mut self, most: u32) {
        for _ in 0..self.random.u32(most / 3..=most) {
            self.statements += 1;
            let may_nest = self.draft.depth < 2 && self.statements < STATEMENT_BUDGET;
            match self.random.u32(..100) {
                0..6 if may_nest => self.region(),
                6..10 if may_nest => self.counted_loop(),
                _ => {
                    let kind = self.kinds[self.random.u32(..self.kinds.len() as u32) as usize];
                    let value = kind(self);
                    self.keep(value);
                }
            }
        }
    }

    /// A module whose `@run` fills `@sums`.
    fn module(&mut self) -> String {
        // Leaving some kinds out lets the others meet more often.
        self.kinds = vec![Self::integer];
        for &(weight, kind) in STATEMENTS {
            let times = weight * self.one_of(&[0, 1, 1, 2]);
            self.kinds.extend((0..times).map(|_| kind));
        }
        let plain = self.chance(20);
        let new_type =
            |it: &mut Self| if plain { Ty::Int(it.one_of(&[8, 16, 32, 64])) } else { it.new_type(2) };
        self.palette = (0..self.random.u32(2..6)).map(|_| new_type(self)).chain([I32]).collect();
        (0..self.random.u32(..4)).for_each(|_| self.new_function());
        self.function = "@run".to_owned();
        self.define("void @run() noinline", |it| {
            it.statements(12);
            for callee in it.callees.clone() {
                let result = it.call_to(&callee, "");
                it.keep(result);
            }
            it.statements(12);
            it.observe_from(0);
            for word in (0..2 * REACH).step_by(16) {
                let ty = Ty::Vector(4, I32.into());
                let words = it.emit(
                    &ty,
                    format!("load {ty}, ptr getelementptr (i8, ptr @arena, i32 {word}), align 16"),
                );
                it.observe(&words);
            }
            it.line("ret void");
        });
        let bytes: String = (0..2 * REACH).map(|_| format!("\\{:02X}", self.random.u8(..))).collect();
        let tables = [
            format!("@arena = global [{} x i8] c\"{bytes}\", align 16", 2 * REACH),
            format!("@sums = global [{} x i32] zeroinitializer", self.observed.len()),
        ];
        let lines = tables.iter().chain(&self.globals).chain(&self.declarations).chain(&self.definitions);
        lines.flat_map(|line| [line, "\n"]).collect()
    }
}

/// What the interpreter leaves in `@sums`.
fn right_sums(name: &str, text: &str, layout: &str, count: usize) -> Result<Vec<i32>> {
    let mut module = outrigger_llvm::read(name, text.into(), Mode::Compile)?;
    module.set_layout(DataLayout::parse(layout)?);
    verify::module(&module)?;
    let mut options = Options::default();
    (options.max_steps, options.check_alignment) = (Some(MOST_STEPS), true);
    let mut interpreter = Interpreter::with_options(&module, options)?;
    let find = |name| module.find(name).ok_or_else(|| error!("the program has no @{name}"));
    interpreter.call(find("run")?, &[])?;
    let (sums, _) = interpreter.read(interpreter.address(find("sums")?), 4 * count as u64)?.as_chunks();
    let read = if module.layout().big_endian { i32::from_be_bytes } else { i32::from_le_bytes };
    Ok(sums.iter().copied().map(read).collect())
}

/// What random programs are made for. The default is little-endian, with every feature.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// The `target datalayout` string under which a program's results are right.
    pub layout: String,
    pub without: Vec<Feature>,
}

impl Recipe {
    /// The text of the program of `seed`, and the value that each of its checks is about.
    pub(crate) fn program(&self, name: &str, seed: u64) -> Result<(String, Vec<String>)> {
        let (random, without) = (fastrand::Rng::with_seed(seed), self.without.clone());
        let mut generator = Generator { random, without, ..Generator::default() };
        let text = generator.module();
        let sums = right_sums(name, &text, &self.layout, generator.observed.len())?;
        Ok((text + &check(&sums), generator.observed))
    }
}

/// `@check`, which gives the number of the first sum that differs from `sums`.
fn check(sums: &[i32]) -> String {
    let (count, sums) = (sums.len(), list(sums.iter().map(|sum| I32.value(sum))));
    format!(
        "
@right = constant [{count} x i32] [{sums}]

define i32 @check() {{
entry:
  call void @run()
  br label %compare
compare:
  %index = phi i32 [0, %entry], [%number, %same]
  %number = add i32 %index, 1
  %sum.address = getelementptr i32, ptr @sums, i32 %index
  %right.address = getelementptr i32, ptr @right, i32 %index
  %sum = load i32, ptr %sum.address
  %right = load i32, ptr %right.address
  %is.same = icmp eq i32 %sum, %right
  br i1 %is.same, label %same, label %end
same:
  %is.last = icmp eq i32 %number, {count}
  br i1 %is.last, label %end, label %compare
end:
  %status = phi i32 [%number, %compare], [0, %same]
  ret i32 %status
}}
"
    )
}
