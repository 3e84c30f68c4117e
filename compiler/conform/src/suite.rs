//! The stages and their programs. A stage needs nothing that only a later one tries.

use outrigger_ir::{Result, Type};

use crate::Recipe;
use crate::tables::operations::{
    ATOMICS, FIXED_POINT, FLOAT_INSTRUCTIONS, FLOAT_INTRINSICS, Family, INTEGER_INSTRUCTIONS,
    INTEGER_INTRINSICS, LANES, MASKED, MATH, MOVES, PREDICATED,
};
use crate::tables::{self, Case, Table};

/// One step in bringing up a target.
#[non_exhaustive]
pub struct Stage {
    pub name: &'static str,
    /// What a target needs in order to pass it.
    pub about: &'static str,
    /// Files under `programs/`, each with its name.
    written: &'static [(&'static str, &'static str)],
    generated: &'static [Generated],
}

/// A program for each of `types`.
struct Generated {
    types: &'static [Type],
    families: &'static [&'static [Family]],
    partners: &'static [Type],
}

const fn each(
    types: &'static [Type],
    families: &'static [&'static [Family]],
    partners: &'static [Type],
) -> Generated {
    Generated { types, families, partners }
}

macro_rules! stages {
    ($($name:literal $about:literal [$($file:ident)*] [$($generated:expr),*];)*) => {
        /// Every stage, in the order in which to build a target.
        pub static STAGES: &[Stage] = &[$(Stage {
            name: $name,
            about: $about,
            written: &[$((stringify!($file), include_str!(concat!("../programs/", $name, "/", stringify!($file), ".ll")))),*],
            generated: &[$($generated),*],
        }),*];
    };
}

const fn vector(lanes: u32, lane: Type) -> Type {
    Type::vector(lane, lanes).expect("the lanes are scalars")
}

const fn int(bits: u32) -> Type {
    Type::int(bits)
}

const I1: Type = Type::I1;
const I8: Type = Type::I8;
const I16: Type = Type::I16;
const I32: Type = Type::I32;
const I64: Type = Type::I64;
const I128: Type = Type::I128;
const F32: Type = Type::F32;
const F64: Type = Type::F64;

const INTEGERS: &[&[Family]] = &[MOVES, INTEGER_INSTRUCTIONS, INTEGER_INTRINSICS];
const FLOATS: &[&[Family]] = &[MOVES, FLOAT_INSTRUCTIONS, FLOAT_INTRINSICS];
const INTEGER_VECTORS: &[&[Family]] = &[MOVES, LANES, INTEGER_INSTRUCTIONS, INTEGER_INTRINSICS];
const FLOAT_VECTORS: &[&[Family]] = &[MOVES, LANES, FLOAT_INSTRUCTIONS, FLOAT_INTRINSICS];

stages! {
    "return" "returning a constant" [constant] [];
    "slots" "stack slots, and arithmetic on 32 bits" [arithmetic addresses] [];
    "branches" "branches, loops, phis and switches" [loops switches irreducible_loop] [];
    "calls" "direct calls" [control_plain_i32 arguments pressure symbol_names] [];
    "globals" "variables and their initializers" [variables] [];
    "integers" "every operation on 32-bit integers" [] [each(&[I32], INTEGERS, &[I1])];
    "narrow-integers" "integers of fewer than 32 bits" [i1_arithmetic odd_int_signed extension]
        [each(&[I8, I16, I1, int(5), int(24)], INTEGERS, &[I1, I8, I32])];
    "wide-integers" "integers of more than 32 bits" [odd_int_call i128_divide wide_switch]
        [each(&[I64, int(33), int(72), I128, int(200)], INTEGERS, &[I1, I16, I32, I64])];
    "pointers" "addresses as values and in initializers" [casts global_cycle global_address_arithmetic] [];
    "aggregates" "structs and arrays as values and arguments" [values by_value aggregate_phi zero_size_types] [];
    "intrinsics" "blocks of memory, hints and fixed-point arithmetic"
        [blocks memmove_variable hints overflow_intrinsics debug_records invoke]
        [each(&[I16, I32, I64], &[FIXED_POINT], &[])];
    "floats" "float and double" [constants frem_exact] [each(&[F32, F64], FLOATS, &[I1, I8, I32, I64, F64])];
    "other-floats" "half, bfloat and fp128, and floats to and from wide integers" [bfloat_convert]
        [each(&[Type::HALF, Type::BFLOAT, Type::F128], FLOATS, &[I8, I32, I64, F32, F64]),
         each(&[I128, int(200)], &[], &[F32, F64, Type::F128])];
    "math" "exponentials, logarithms and trigonometry" [math_intrinsics] [each(&[F32, F64], &[MATH], &[])];
    "atomics" "atomic operations, on one thread" [atomic_subword atomic_on_stack atomic_pointer]
        [each(&[I32, I8, I16, I64, F32, F64], &[ATOMICS], &[])];
    "frames" "large and over-aligned stack slots" [large aligned] [];
    "dynamic-stack" "recursion, and stack slots of any size" [recursion_mutual dynamic_alloca growing] [];
    "variadics" "functions with a variable number of arguments" [arguments] [];
    "indirect" "calls and branches through pointers" [indirect_call table indirectbr] [];
    "tail-calls" "musttail" [musttail] [];
    "symbols" "aliases, weak symbols and thread-local variables" [alias_function_data weak thread_local] [];
    "vectors" "vectors of 128 bits" [shuffles vector_reduce]
        [each(&[vector(4, I32), vector(2, I64), vector(8, I16)], INTEGER_VECTORS, &[I1, I8, I32]),
         each(&[vector(4, F32), vector(2, F64)], FLOAT_VECTORS, &[I32, F64])];
    "odd-vectors" "vectors of any length and lane type" [vector_odd_length global_subbyte_vector pointer_lanes]
        [each(&[vector(1, I32), vector(3, I8), vector(5, I1), vector(7, int(5)), vector(2, I128)], INTEGER_VECTORS, &[I16]),
         each(&[vector(3, F32), vector(2, Type::HALF)], FLOAT_VECTORS, &[I16, F64]),
         each(&[vector(3, F64)], &[MATH], &[])];
    "masked-vectors" "masked memory and predicated operations" []
        [each(&[vector(4, I32), vector(5, I8)], &[MASKED, PREDICATED], &[]), each(&[vector(2, F64)], &[MASKED], &[])];
    "wide-vectors" "vectors wider than any register" []
        [each(&[vector(64, I8), vector(16, I64)], &[MOVES, LANES, INTEGER_INSTRUCTIONS], &[I32]),
         each(&[vector(32, F32)], &[MOVES, LANES, FLOAT_INSTRUCTIONS], &[I32]),
         each(&[vector(100, I1)], &[MOVES, LANES], &[I8])];
}

/// The stages that need a call stack, which a machine for kernels may have only as an optional feature.
const GATED_STAGES: [&str; 3] = ["dynamic-stack", "indirect", "tail-calls"];

/// Joins the written programs that call `@verdict`.
const EXPECT: &str = include_str!("../programs/expect.ll");

impl Stage {
    /// Its programs, which take time to [build](Entry::build) but none to list.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |name: &str, source| Entry { name: format!("{}/{name}", self.name), source };
        let written = self.written.iter().map(|&(name, text)| entry(name, Source::Written(text)));
        let generated = self.generated.iter().flat_map(|&Generated { types, families, partners }| {
            types.iter().map(move |&ty| {
                let name = format!(
                    "{}{:?}",
                    ty.lanes().map_or(String::new(), |lanes| format!("{lanes}x")),
                    ty.lane()
                );
                entry(&name, Source::Generated(Table { ty, families, partners }))
            })
        });
        written.chain(generated).collect()
    }
}

/// A program of the suite, before it is built.
#[non_exhaustive]
pub struct Entry {
    /// `STAGE/PROGRAM`.
    pub name: String,
    source: Source,
}

enum Source {
    Written(&'static str),
    Generated(Table),
    Random(Recipe, u64),
}

impl Entry {
    /// Whether a target may refuse it until one of its features is asked for.
    pub(crate) fn may_need_feature(&self) -> bool {
        self.name.split('/').next().is_some_and(|stage| GATED_STAGES.contains(&stage))
    }

    /// The random program `generated/SEED`.
    pub fn random(recipe: &Recipe, seed: u64) -> Self {
        Self { name: format!("generated/{seed}"), source: Source::Random(recipe.clone(), seed) }
    }

    /// Makes the program's text.
    pub fn build(&self) -> Result<Program> {
        let (text, cases) = match self.source {
            Source::Written(text) if text.contains("@verdict(") => (format!("{text}\n{EXPECT}"), Vec::new()),
            Source::Written(text) => (text.to_owned(), Vec::new()),
            Source::Generated(table) => table.build()?,
            Source::Random(ref recipe, seed) => {
                let (text, observed) = recipe.program(&self.name, seed)?;
                return Ok(Program { name: self.name.clone(), text, cases: Vec::new(), observed });
            }
        };
        Ok(Program { name: self.name.clone(), text, cases, observed: Vec::new() })
    }
}

/// A self-checking program. It has no triple or data layout, calls no library, and is right for either byte order
/// and pointer width, except that a random one is made for one byte order.
#[non_exhaustive]
pub struct Program {
    /// `STAGE/PROGRAM`.
    pub name: String,
    /// LLVM text whose `i32 @check()` returns 0, or the number of the first check that fails.
    pub text: String,
    cases: Vec<Case>,
    /// In a random program, the value that each check is about.
    observed: Vec<String>,
}

impl Program {
    /// The text with a `main` that returns what `@check` does.
    pub fn with_main(&self) -> String {
        format!(
            "{}\ndefine i32 @main() {{\n  %status = call i32 @check()\n  ret i32 %status\n}}\n",
            self.text
        )
    }

    /// Says which check failed, given what `@check` returned.
    pub fn describe(&self, check: i32) -> String {
        let observed = self.observed.get((check as usize).wrapping_sub(1));
        match observed
            .map(|value| format!("{value} is wrong"))
            .or_else(|| tables::describe(&self.cases, check))
        {
            Some(what) => format!("check {check} failed: {what}"),
            None => format!("check {check} failed"),
        }
    }
}
