//! Programs that try each operation on one type. A program holds tables of operands and results, and a loop for
//! each operation, so nothing can be folded. The reference interpreter supplies the results.

pub(crate) mod operations;
mod values;

use num_bigint::BigUint;
use outrigger_interp::Interpreter;
use outrigger_ir::{Result, Type, error};
use outrigger_llvm::Mode;

use self::operations::Family;
use self::values::Format;

/// The check of row `r` in case `c`, both from 0, has the number `c * CASE_STRIDE + r + 1`. So its low byte, which
/// is all that an exit status holds, is never 0.
const CASE_STRIDE: usize = 256;
/// Of more combinations of operands than this, a sample is tried.
const MOST_ROWS: usize = 144;
/// Constant operands multiply the code, so longer vectors go without.
const MOST_LANES_WITH_CONSTANTS: u32 = 4;
const OPERAND_NAMES: [&str; 3] = ["a", "b", "c"];

/// The operations and the type of one program.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub ty: Type,
    pub families: &'static [&'static [Family]],
    /// The lane types that `ty` is converted to and from.
    pub partners: &'static [Type],
}

/// The bits of each lane of a value.
type Lanes = Vec<BigUint>;

/// One operation on one type, and the rows that it is tried on.
#[derive(Clone)]
pub(crate) struct Case {
    name: String,
    operands: Vec<Type>,
    result: Type,
    code: String,
    tolerance: u32,
    rows: Vec<Vec<Lanes>>,
    expected: Vec<Lanes>,
    /// The same computation with constants for `%b`, if it is to be tried.
    with_constants: Option<String>,
}

impl Table {
    /// The program's text, and its cases.
    pub fn build(&self) -> Result<(String, Vec<Case>)> {
        let ty = self.ty;
        let partners =
            self.partners.iter().filter_map(|&lane| ty.with_lane(lane)).filter(|&other| other != ty);
        let conversions =
            partners.flat_map(|other| [(ty, other), (other, ty)]).map(|pair| (operations::CONVERSIONS, pair));
        let mut cases = Vec::new();
        for (families, (tried, other)) in self.families.iter().map(|&it| (it, (ty, ty))).chain(conversions) {
            for family in families.iter().filter(|family| (family.exists)(tried, other)) {
                let rows = rows(family, tried, other);
                cases.extend(
                    family.names.split(' ').map(|name| Case::new(family, name, tried, other, rows.clone())),
                );
            }
        }
        self.compute_results(&mut cases)?;
        let variants = cases.iter().filter_map(|case| {
            Some(Case {
                name: format!("{} by a constant", case.name),
                code: case.with_constants.clone()?,
                ..case.clone()
            })
        });
        cases.extend(variants.collect::<Vec<_>>());
        Ok((self.text(&cases), cases))
    }

    fn prelude(&self) -> String {
        let ty = self.ty;
        let align = if ty.is_vector() { "" } else { ", align 16" };
        format!(
            "@cell = internal global {ty:?} zeroinitializer{align}\n\n\
             define internal {ty:?} @second({ty:?} %a, {ty:?} %b) noinline {{\n  ret {ty:?} %b\n}}\n"
        )
    }

    fn compute_results(&self, cases: &mut [Case]) -> Result<()> {
        let functions: String = cases.iter().map(Case::reference).collect();
        let module = outrigger_llvm::read(
            "the expected results",
            (self.prelude() + &functions).into(),
            Mode::Compile,
        )?;
        let mut interpreter = Interpreter::new(&module)?;
        let words_in = |ty: Type| ty.lane().scalar_bits().unwrap_or(1).div_ceil(64) as usize;
        for case in cases {
            let function = module.find(&case.name).ok_or_else(|| error!("{} has no function", case.name))?;
            for row in &case.rows {
                let lanes = row
                    .iter()
                    .zip(&case.operands)
                    .flat_map(|(lanes, &ty)| lanes.iter().map(move |lane| (lane, ty)));
                let words = lanes.flat_map(|(lane, ty)| {
                    lane.iter_u64_digits().chain(std::iter::repeat(0)).take(words_in(ty))
                });
                let result = interpreter.call(function, &words.collect::<Vec<_>>())?;
                let lane = |words: &[u64]| {
                    words.iter().rev().fold(BigUint::ZERO, |bits, &word| bits << 64u8 | BigUint::from(word))
                };
                case.expected.push(result.chunks(words_in(case.result)).map(lane).collect());
            }
        }
        Ok(())
    }

    fn text(&self, cases: &[Case]) -> String {
        let mut text = format!(
            "; Operations on {:?}, each in a loop over its operands and results.\n\n{}",
            self.ty,
            self.prelude()
        );
        let mut check = String::from("\ndefine i32 @check() {\n  br label %case0\n");
        let mut columns = Columns::default();
        for (number, case) in cases.iter().enumerate() {
            text += &case.checker(number, &mut columns);
            check += &format!(
                "case{number}:\n  %got{number} = call i32 @\"{}\"()\n  %passed{number} = icmp eq i32 %got{number}, 0\n  \
                 br i1 %passed{number}, label %case{}, label %failed{number}\nfailed{number}:\n  ret i32 %got{number}\n",
                case.name,
                number + 1
            );
        }
        format!("{text}{check}case{}:\n  ret i32 0\n}}\n\n{}", cases.len(), columns.definitions)
    }
}

/// The arrays of a program, each once.
#[derive(Default)]
struct Columns {
    numbers: rustc_hash::FxHashMap<String, usize>,
    definitions: String,
}

impl Columns {
    /// Code that loads `%NAME` from the current row of an array of `values`.
    fn load<'a>(&mut self, name: &str, ty: Type, values: impl ExactSizeIterator<Item = &'a Lanes>) -> String {
        let (length, spelt) = (values.len(), format!("{ty:?}"));
        let elements: Vec<_> = values.map(|lanes| format!("{spelt} {}", literal(ty, lanes))).collect();
        let next = self.numbers.len();
        let number = *self
            .numbers
            .entry(format!("[{length} x {spelt}] [{}]", elements.join(", ")))
            .or_insert_with_key(|array| {
                self.definitions += &format!("@column{next} = internal constant {array}\n");
                next
            });
        format!(
            "%{name}.at = getelementptr {spelt}, ptr @column{number}, i32 %index\n%{name} = load volatile {spelt}, ptr %{name}.at\n"
        )
    }
}

fn literal(ty: Type, lanes: &[BigUint]) -> String {
    if !ty.is_vector() {
        return lanes[0].to_string();
    }
    let lanes: Vec<_> = lanes.iter().map(|lane| format!("{:?} {lane}", ty.lane())).collect();
    format!("<{}>", lanes.join(", "))
}

/// A constant with `bits` in every lane.
fn splat(ty: Type, bits: impl std::fmt::Display) -> String {
    if ty.is_vector() { format!("splat ({:?} {bits})", ty.lane()) } else { bits.to_string() }
}

/// The integers that hold the bits of a `ty`, as tables do.
fn bits_of(ty: Type) -> Type {
    ty.lane().scalar_bits().and_then(|bits| ty.with_lane(Type::int(bits))).unwrap_or(ty)
}

/// What the words of a [`Family`] stand for.
fn type_words(tried: Type, other: Type) -> [(&'static str, Type); 7] {
    let shaped = |lane| tried.with_lane(lane).unwrap_or(lane);
    [
        ("$T", tried),
        ("$U", other),
        ("$L", tried.lane()),
        ("$B", shaped(Type::I1)),
        ("$I", shaped(Type::I32)),
        ("i1", Type::I1),
        ("i32", Type::I32),
    ]
}

fn type_of(word: &str, tried: Type, other: Type) -> Type {
    type_words(tried, other).iter().find(|entry| entry.0 == word).map_or(Type::VOID, |entry| entry.1)
}

/// Combinations of operands, one for each lane, in an order that is shuffled but always the same.
fn rows(family: &Family, tried: Type, other: Type) -> Vec<Vec<Lanes>> {
    let types: Vec<_> = family.operands.iter().map(|operand| type_of(operand.0, tried, other)).collect();
    let domains: Vec<_> = family
        .operands
        .iter()
        .zip(&types)
        .map(|(operand, ty)| operand.1.values(ty.lane(), tried, other))
        .collect();
    let mut combinations: Vec<_> = (0..domains.iter().map(Vec::len).product::<usize>()).collect();
    let mut random = fastrand::Rng::with_seed(0);
    random.shuffle(&mut combinations);
    combinations.truncate(MOST_ROWS);
    let lanes = tried.lanes().unwrap_or(1) as usize;
    let count = if lanes == 1 { combinations.len() } else { combinations.len().div_ceil(lanes).max(6) };
    let wanted = count * lanes;
    while combinations.len() < wanted {
        combinations.push(combinations[random.u32(..combinations.len() as u32) as usize]);
    }
    let row = |chosen: &[usize]| {
        let mut stride = 1;
        let operand = |(domain, ty): (&Vec<BigUint>, &Type)| {
            let chosen = if ty.is_vector() { chosen } else { &chosen[..1] };
            let lanes = chosen
                .iter()
                .map(|combination| domain[combination / stride % domain.len()].clone())
                .collect();
            stride *= domain.len();
            lanes
        };
        domains.iter().zip(&types).map(operand).collect()
    };
    combinations.chunks(lanes).map(row).collect()
}

impl Case {
    fn new(family: &Family, name: &str, tried: Type, other: Type, rows: Vec<Vec<Lanes>>) -> Self {
        let half_width = tried.lane().scalar_bits().unwrap_or(0) / 2;
        let mut code = family.code.trim_end().replace("$OP", name).replace("$H", &half_width.to_string());
        code = code.replace("$N", &tried.lanes().unwrap_or(1).to_string());
        for (word, ty) in type_words(tried, other) {
            code = code.replace(word, &format!("{ty:?}"));
        }
        let target = if other == tried { String::new() } else { format!(" to {other:?}") };
        let mut case = Self {
            name: format!("{} {name} {tried:?}{target}", family.label).trim_start().to_owned(),
            operands: family.operands.iter().map(|operand| type_of(operand.0, tried, other)).collect(),
            result: type_of(family.result, tried, other),
            code,
            tolerance: family.tolerance,
            rows,
            expected: Vec::new(),
            with_constants: None,
        };
        if family.with_constants && tried.lanes().unwrap_or(1) <= MOST_LANES_WITH_CONSTANTS {
            case.with_constants =
                Some(case.by_constants(&family.operands[1].1.values(case.operands[1].lane(), tried, other)));
        }
        case
    }

    /// Computes the operation with each of `constants` for `%b`, and picks the result for the one that `%b` is.
    fn by_constants(&self, constants: &[BigUint]) -> String {
        let (ty, result) = (self.operands[1], self.result);
        let flag = ty.with_lane(Type::I1).unwrap_or(Type::I1);
        let (mut code, mut picked) = (String::new(), "zeroinitializer".to_owned());
        for (number, constant) in constants.iter().enumerate() {
            let constant = splat(ty, constant);
            let name = if number + 1 == constants.len() { "%r".to_owned() } else { format!("%pick{number}") };
            code +=
                &self.code.replace("%r ", &format!("%by{number} ")).replace("%b,", &format!("{constant},"));
            if let Some(end) = ["%b", "%b)"].into_iter().find(|end| code.ends_with(end)) {
                code.replace_range(code.len() - end.len().., &end.replace("%b", &constant));
            }
            code += &format!(
                "\n%is{number} = icmp eq {ty:?} %b, {constant}\n\
                 {name} = select {flag:?} %is{number}, {result:?} %by{number}, {result:?} {picked}\n"
            );
            picked = name;
        }
        code.trim_end().to_owned()
    }

    /// The name that the operand at `position` has as bits.
    fn bits_name(&self, position: usize) -> String {
        let suffix = if self.operands[position].lane().is_float() { ".bits" } else { "" };
        format!("{}{suffix}", OPERAND_NAMES[position])
    }

    /// Code from the operands' bits to the result's, and the name of those. All NaNs give the same bits.
    fn computation(&self) -> (String, &'static str) {
        let mut code = String::new();
        for (name, &ty) in OPERAND_NAMES.iter().zip(&self.operands).filter(|(_, ty)| ty.lane().is_float()) {
            code += &format!("%{name} = bitcast {:?} %{name}.bits to {ty:?}\n", bits_of(ty));
        }
        code += &format!("{}\n", self.code);
        let (result, bits) = (self.result, bits_of(self.result));
        let Some(format) = result.lane().float_kind().map(Format::of) else { return (code, "%r") };
        let (magnitude, infinity) = (splat(bits, format.magnitude()), splat(bits, format.infinity()));
        let flag = bits.with_lane(Type::I1).unwrap_or(Type::I1);
        code += &format!(
            "%r.bits = bitcast {result:?} %r to {bits:?}\n%r.size = and {bits:?} %r.bits, {magnitude}\n\
             %r.nan = icmp ugt {bits:?} %r.size, {infinity}\n\
             %got = select {flag:?} %r.nan, {bits:?} {magnitude}, {bits:?} %r.bits\n"
        );
        (code, "%got")
    }

    /// The function that the interpreter computes a row's result by.
    fn reference(&self) -> String {
        let parameter =
            |(position, &ty): (usize, &Type)| format!("{:?} %{}", bits_of(ty), self.bits_name(position));
        let parameters: Vec<_> = self.operands.iter().enumerate().map(parameter).collect();
        let (result, (code, got)) = (bits_of(self.result), self.computation());
        format!(
            "define {result:?} @\"{}\"({}) {{\nrow:\n{code}ret {result:?} {got}\n}}\n",
            self.name,
            parameters.join(", ")
        )
    }

    /// The function that tries each row, and returns 0 or the number of the failing check.
    fn checker(&self, number: usize, columns: &mut Columns) -> String {
        let mut code =
            String::from("entry:\nbr label %row\nrow:\n%index = phi i32 [ 0, %entry ], [ %next, %right ]\n");
        for (position, &ty) in self.operands.iter().enumerate() {
            code += &columns.load(
                &self.bits_name(position),
                bits_of(ty),
                self.rows.iter().map(|row| &row[position]),
            );
        }
        let (ty, (computation, got)) = (bits_of(self.result), self.computation());
        code += &(computation + &columns.load("expected", ty, self.expected.iter()));
        let differs = if ty.is_vector() { "%differs" } else { "%bad" };
        code += &match self.tolerance {
            0 => format!("{differs} = icmp ne {ty:?} {got}, %expected\n"),
            ulps => format!(
                "%error = sub {ty:?} {got}, %expected\n%shifted = add {ty:?} %error, {}\n{differs} = icmp ugt {ty:?} %shifted, {}\n",
                splat(ty, ulps),
                splat(ty, 2 * ulps)
            ),
        };
        if let Some(lanes) = ty.lanes() {
            code += &format!("%bad = call i1 @llvm.vector.reduce.or(<{lanes} x i1> %differs)\n");
        }
        code += &format!(
            "br i1 %bad, label %wrong, label %right\nwrong:\n%number = add i32 %index, {}\nret i32 %number\n\
             right:\n%next = add i32 %index, 1\n%more = icmp ult i32 %next, {}\nbr i1 %more, label %row, label %done\n\
             done:\nret i32 0",
            number * CASE_STRIDE + 1,
            self.rows.len()
        );
        let indented =
            code.lines().map(|line| format!("{}{line}\n", if line.ends_with(':') { "" } else { "  " }));
        format!(
            "\ndefine internal i32 @\"{}\"() noinline {{\n{}}}\n",
            self.name,
            indented.collect::<String>()
        )
    }
}

/// What the check with this number tries.
pub(crate) fn describe(cases: &[Case], check: i32) -> Option<String> {
    let check = usize::try_from(check).ok()?.checked_sub(1)?;
    let (case, row) = (cases.get(check / CASE_STRIDE)?, check % CASE_STRIDE);
    let hex = |lanes: &Lanes| {
        let lanes: Vec<_> = lanes.iter().map(|lane| format!("{lane:#x}")).collect();
        if let [scalar] = &lanes[..] { scalar.clone() } else { format!("<{}>", lanes.join(", ")) }
    };
    let operands: Vec<_> = case.rows.get(row)?.iter().map(hex).collect();
    Some(format!("{} of {} should give {}", case.name, operands.join(", "), hex(&case.expected[row])))
}
