//! The function that is being written: its lines, the values in scope, and how values reach the sums.

use std::fmt::Display;

use super::Generator;
use super::types::{I1, I32, Ty, Value, list};

#[derive(Default)]
pub(super) struct Draft {
    /// Goes first in the entry block.
    pub(super) allocas: Vec<String>,
    pub(super) lines: Vec<String>,
    /// The label of the block that is being filled.
    pub(super) block: String,
    /// The values that dominate this place, and whether each has been used.
    pub(super) scope: Vec<(Value, bool)>,
    /// Objects on the stack that are used at one type, with the type.
    pub(super) variables: Vec<(Value, Ty)>,
    /// How often this place may run in one call.
    pub(super) repeats: u32,
    /// How many instructions one call may run.
    pub(super) cost: u32,
    /// How deep in branches and loops this place is.
    pub(super) depth: u32,
}

impl Generator {
    /// Writes a function, whose `body` ends with a terminator, and gives its cost.
    pub(super) fn define(&mut self, head: &str, body: impl FnOnce(&mut Self)) -> u32 {
        let outer = std::mem::replace(
            &mut self.draft,
            Draft { block: "%entry".into(), repeats: 1, ..Draft::default() },
        );
        body(self);
        let Draft { allocas, lines, cost, .. } = std::mem::replace(&mut self.draft, outer);
        self.definitions
            .push(format!("\ndefine {head} {{\nentry:\n{}\n}}", [allocas, lines].concat().join("\n")));
        cost
    }

    /// A name that nothing else in the module has.
    pub(super) fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    pub(super) fn line(&mut self, text: impl Display) {
        self.draft.cost += self.draft.repeats;
        self.draft.lines.push(format!("  {text}"));
    }

    pub(super) fn start_block(&mut self, label: &str) {
        self.draft.lines.push(format!("{}:", &label[1..]));
        self.draft.block = label.to_owned();
    }

    /// An instruction whose result is not yet in scope.
    pub(super) fn emit(&mut self, ty: &Ty, text: impl Display) -> Value {
        let value = ty.value(self.name("%v"));
        self.line(format!("{} = {text}", value.text));
        value
    }

    pub(super) fn binary(&mut self, op: &str, left: &Value, right: &Value) -> Value {
        self.emit(&left.ty, format!("{op} {left}, {}", right.text))
    }

    pub(super) fn compare(&mut self, predicate: &str, left: &Value, right: &Value) -> Value {
        let op = if left.ty.is_float() { "fcmp" } else { "icmp" };
        self.emit(&left.ty.with_lane(I1), format!("{op} {predicate} {left}, {}", right.text))
    }

    pub(super) fn select(&mut self, condition: &Value, yes: &Value, no: &Value) -> Value {
        self.emit(&yes.ty, format!("select {condition}, {yes}, {no}"))
    }

    pub(super) fn cast(&mut self, op: &str, value: &Value, to: &Ty) -> Value {
        if value.ty == *to { value.clone() } else { self.emit(to, format!("{op} {value} to {to}")) }
    }

    pub(super) fn resize(&mut self, value: &Value, to: &Ty, extension: &str) -> Value {
        self.cast(if to.lane_bits() < value.ty.lane_bits() { "trunc" } else { extension }, value, to)
    }

    /// Declares an intrinsic that is overloaded on `types`, and gives the text of a call to it.
    pub(super) fn intrinsic_call(
        &mut self,
        result: impl Display,
        name: &str,
        types: &[&Ty],
        arguments: &[&Value],
    ) -> String {
        let name = types.iter().fold(format!("@llvm.{name}"), |name, ty| format!("{name}.{}", ty.suffix()));
        self.declarations
            .insert(format!("declare {result} {name}({})", list(arguments.iter().map(|it| &it.ty))));
        format!("call {result} {name}({})", list(arguments))
    }

    pub(super) fn intrinsic(
        &mut self,
        result: &Ty,
        name: &str,
        types: &[&Ty],
        arguments: &[&Value],
    ) -> Value {
        let call = self.intrinsic_call(result, name, types, arguments);
        self.emit(result, call)
    }

    pub(super) fn void_intrinsic(&mut self, name: &str, types: &[&Ty], arguments: &[&Value]) {
        let call = self.intrinsic_call("void", name, types, arguments);
        self.line(call);
    }

    /// Puts a value in scope.
    pub(super) fn keep(&mut self, value: Value) {
        self.draft.scope.push((value, false));
    }

    /// A value in scope whose type is `wanted`; more often a recent one.
    pub(super) fn find(&mut self, wanted: impl Fn(&Ty) -> bool) -> Option<Value> {
        let mut found: Vec<_> = self.draft.scope.iter_mut().rev().filter(|it| wanted(&it.0.ty)).collect();
        found.truncate(if self.random.bool() { 3 } else { usize::MAX });
        let index = self.random.choice(0..found.len() as u32)?;
        let (value, used) = &mut found[index as usize];
        *used = true;
        Some(value.clone())
    }

    /// A value of type `ty` that the compiler can't know.
    pub(super) fn unknown(&mut self, ty: &Ty) -> Value {
        if let Some(value) = self.find(|other| other == ty).filter(|_| self.chance(90)) {
            return value;
        }
        let shaped = |other: &Ty| other.is_int() && other.lanes() == ty.lanes();
        let value = if ty.is_int()
            && self.chance(60)
            && let Some(other) = self.find(shaped)
        {
            let extension = self.one_of(&["zext", "sext"]);
            self.resize(&other, ty, extension)
        } else {
            let (global, constant) = (self.name("@g"), self.constant(ty));
            self.globals.push(format!("{global} = global {constant}"));
            self.emit(ty, format!("load volatile {ty}, ptr {global}"))
        };
        self.draft.scope.push((value.clone(), true));
        value
    }

    /// A value of type `ty`, which may be a constant.
    pub(super) fn operand(&mut self, ty: &Ty) -> Value {
        if self.chance(25) { self.constant(ty) } else { self.unknown(ty) }
    }

    /// A value of a type that is `wanted`: one of the program's, or else what `fresh` makes.
    pub(super) fn subject(&mut self, wanted: impl Fn(&Ty) -> bool, fresh: fn(&mut Self) -> Ty) -> Value {
        if self.chance(75)
            && let Some(value) = self.find(&wanted)
        {
            return value;
        }
        let types: Vec<_> = self.palette.iter().filter(|ty| wanted(ty)).cloned().collect();
        let ty = if types.is_empty() { fresh(self) } else { self.one_of(&types) };
        self.unknown(&ty)
    }

    /// One of the program's types.
    pub(super) fn any_type(&mut self) -> Ty {
        self.palette[self.random.u32(..self.palette.len() as u32) as usize].clone()
    }

    /// An `i32` that has no bits outside `mask`.
    pub(super) fn masked(&mut self, mask: u32) -> Value {
        if self.chance(30) {
            return I32.int((self.random.u32(..) & mask).into());
        }
        let number = self.unknown(&I32);
        self.binary("and", &number, &I32.int(mask.into()))
    }

    /// An `i32` below `end`.
    pub(super) fn below(&mut self, end: u32) -> Value {
        if end.is_power_of_two() {
            return self.masked(end - 1);
        }
        if self.chance(50) {
            return I32.int(self.random.u32(..end).into());
        }
        let number = self.unknown(&I32);
        self.binary("urem", &number, &I32.int(end.into()))
    }

    /// `value` with zero for each NaN, whose sign and payload the IR leaves open.
    pub(super) fn without_nan(&mut self, value: &Value) -> Value {
        if !value.ty.is_float() {
            return value.clone();
        }
        let is_number = self.compare("ord", value, value);
        self.select(&is_number, value, &value.ty.zero())
    }

    /// Adds the values from `start` on that nothing uses, and some others, to the sums.
    pub(super) fn observe_from(&mut self, start: usize) {
        for index in start..self.draft.scope.len() {
            let (value, used) = self.draft.scope[index].clone();
            if !used || self.chance(25) {
                self.observe(&value);
            }
        }
    }

    pub(super) fn observe(&mut self, value: &Value) {
        let (digest, index) = (self.digest(value), self.observed.len());
        self.observed.push(value.text.clone());
        let address = format!("ptr getelementptr (i32, ptr @sums, i32 {index})");
        let old = self.emit(&I32, format!("load i32, {address}"));
        let new = self.mix(&old, &digest);
        self.line(format!("store {new}, {address}"));
    }

    fn mix(&mut self, sum: &Value, next: &Value) -> Value {
        let shifted = self.binary("shl", sum, &I32.int(5));
        let scaled = self.binary("add", &shifted, sum);
        self.binary("add", &scaled, next)
    }

    /// An `i32` that depends on all of `value`.
    fn digest(&mut self, value: &Value) -> Value {
        match value.ty {
            Ty::Int(..=32) => self.cast("zext", value, &I32),
            Ty::Pointer => {
                let address = self.cast("ptrtoint", value, &I32);
                self.binary("sub", &address, &I32.value("ptrtoint (ptr @arena to i32)"))
            }
            _ => {
                let function = self.digest_function(&value.ty);
                self.draft.cost += self.draft.repeats * 30;
                self.emit(&I32, format!("call i32 {function}({value})"))
            }
        }
    }

    fn digest_function(&mut self, ty: &Ty) -> String {
        if let Some((_, name)) = self.digests.iter().find(|it| it.0 == *ty) {
            return name.clone();
        }
        let (name, whole) = (self.name("@digest"), ty.value("%whole"));
        self.define(&format!("internal i32 {name}({whole}) noinline"), |it| {
            let sum = it.pieces(&whole).iter().fold(I32.int(1), |sum, piece| {
                let digest = it.digest(piece);
                it.mix(&sum, &digest)
            });
            it.line(format!("ret {sum}"));
        });
        self.digests.push((ty.clone(), name.clone()));
        name
    }

    /// Simpler values that together tell what `whole` is.
    fn pieces(&mut self, whole: &Value) -> Vec<Value> {
        let (ty, members) = (&whole.ty, whole.ty.members().into_iter().enumerate());
        match *ty {
            Ty::Int(bits) => (0..bits)
                .step_by(32)
                .map(|start| {
                    let shifted = self.binary("lshr", whole, &ty.int(start.into()));
                    self.cast("trunc", &shifted, &I32)
                })
                .collect(),
            Ty::Float(kind) => {
                let number = self.without_nan(whole);
                vec![self.compare("uno", whole, whole), self.cast("bitcast", &number, &Ty::Int(kind.bits()))]
            }
            Ty::Vector(..) => members
                .map(|(index, ty)| self.emit(&ty, format!("extractelement {whole}, i32 {index}")))
                .collect(),
            _ => {
                members.map(|(index, ty)| self.emit(&ty, format!("extractvalue {whole}, {index}"))).collect()
            }
        }
    }
}
