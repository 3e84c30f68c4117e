//! Functions and calls. A function calls only earlier ones, so no call is a recursive one.

use outrigger_ir::FloatKind;

use super::types::{I32, I64, Ty, Value, list};
use super::{Feature, Generator};

/// The most instructions that one call site may account for.
const CALL_COST: u32 = 4000;

#[derive(Clone)]
struct Parameter {
    ty: Ty,
    attribute: &'static str,
    /// Whether a copy is passed by its address.
    by_value: bool,
}

impl Parameter {
    fn spell(&self, name: &str) -> String {
        match self.by_value {
            true => format!("ptr byval({}) {name}", self.ty),
            false => format!("{} {}{name}", self.ty, self.attribute),
        }
    }
}

#[derive(Clone)]
pub(super) struct Callee {
    name: String,
    convention: &'static str,
    result: Parameter,
    parameters: Vec<Parameter>,
    /// What it reads with `va_arg`, if it is variadic.
    variadics: Option<Vec<Ty>>,
    cost: u32,
}

impl Generator {
    fn new_parameter(&mut self, may_be_copied: bool) -> Parameter {
        let ty = self.any_type();
        let attribute = match ty {
            Ty::Int(..32) => self.one_of(&["", "signext ", "zeroext "]),
            _ => "",
        };
        Parameter { ty, attribute, by_value: may_be_copied && self.chance(8) }
    }

    pub(super) fn new_function(&mut self) {
        let variadic = self.has(Feature::Variadics) && self.chance(20);
        let variadic_types = [I32, I64, Ty::Float(FloatKind::Double), Ty::Pointer];
        let count = self.one_of(&[1, 2, 3, 4, 6, 12]);
        let mut callee = Callee {
            name: self.name("@function"),
            convention: if !variadic && self.chance(50) { "fastcc " } else { "" },
            result: self.new_parameter(false),
            parameters: (0..count).map(|_| self.new_parameter(true)).collect(),
            variadics: variadic
                .then(|| (0..self.random.u32(..10)).map(|_| self.one_of(&variadic_types)).collect()),
            cost: 0,
        };
        let Callee { name, convention, result: Parameter { ty, attribute, .. }, parameters, .. } = &callee;
        let names: Vec<_> = parameters.iter().map(|_| self.name("%argument")).collect();
        let spelt = parameters.iter().zip(&names).map(|(parameter, name)| parameter.spell(name));
        let (spelt, linkage) =
            (list(spelt.chain(variadic.then(|| "...".into()))), self.one_of(&["", "internal "]));
        self.function.clone_from(name);
        callee.cost =
            self.define(&format!("{linkage}{convention}{attribute}{ty} {name}({spelt}) noinline"), |it| {
                for (parameter, name) in parameters.iter().zip(names) {
                    match parameter.by_value {
                        true => it.draft.variables.push((Ty::Pointer.value(name), parameter.ty.clone())),
                        false => it.keep(parameter.ty.value(name)),
                    }
                }
                callee.variadics.iter().for_each(|types| it.read_variadics(types));
                it.statements(10);
                it.finish_function(ty);
            });
        self.callees.push(callee);
    }

    fn read_variadics(&mut self, types: &[Ty]) {
        // Room for any target's `va_list`.
        self.draft.allocas.push("  %list = alloca [4 x i64], align 8".to_owned());
        let list = Ty::Pointer.value("%list");
        self.void_intrinsic("va_start", &[&Ty::Pointer], &[&list]);
        for ty in types {
            let argument = self.emit(ty, format!("va_arg {list}, {ty}"));
            self.keep(argument);
        }
        self.void_intrinsic("va_end", &[&Ty::Pointer], &[&list]);
    }

    fn finish_function(&mut self, ty: &Ty) {
        let fits = |it: &&Callee| {
            it.result.ty == *ty && it.cost < CALL_COST && !it.parameters.iter().any(|it| it.by_value)
        };
        let result = match self.callees.iter().find(fits).cloned() {
            Some(callee) => {
                self.observe_from(0);
                self.call_to(&callee, "tail ")
            }
            None => {
                let result = self.unknown(ty);
                self.observe_from(0);
                result
            }
        };
        self.line(format!("ret {result}"));
    }

    /// A call to any function that is cheap enough.
    pub(super) fn call(&mut self) -> Value {
        let callees = self.callees.iter().filter(|it| it.cost * self.draft.repeats < CALL_COST);
        match &callees.cloned().collect::<Vec<_>>()[..] {
            [] => self.integer(),
            callees => {
                let callee = self.one_of(callees);
                self.call_to(&callee, "")
            }
        }
    }

    pub(super) fn call_to(&mut self, callee: &Callee, tail: &str) -> Value {
        let Callee { name, convention, result: Parameter { ty, attribute, .. }, parameters, variadics, cost } =
            callee;
        let mut arguments: Vec<_> = parameters.iter().map(|parameter| self.argument(parameter)).collect();
        arguments.extend(variadics.iter().flatten().map(|ty| self.operand(ty).to_string()));
        let types = parameters.iter().map(|it| if it.by_value { &Ty::Pointer } else { &it.ty });
        let signature = if variadics.is_some() { format!("({}, ...) ", list(types)) } else { String::new() };
        let mut target = name.clone();
        if self.has(Feature::IndirectCalls) && self.chance(15) {
            let global = self.name("@g");
            self.globals.push(format!("{global} = global ptr {name}"));
            target = self.emit(&Ty::Pointer, format!("load volatile ptr, ptr {global}")).text;
        }
        self.draft.cost += self.draft.repeats * cost;
        self.emit(
            ty,
            format!("{tail}call {convention}{attribute}{ty} {signature}{target}({})", list(arguments)),
        )
    }

    fn argument(&mut self, parameter: &Parameter) -> String {
        let value = self.operand(&parameter.ty);
        if !parameter.by_value {
            return parameter.spell(&value.text);
        }
        let copy = self.name("%copy");
        self.draft.allocas.push(format!("  {copy} = alloca {}", value.ty));
        self.line(format!("store {value}, ptr {copy}"));
        parameter.spell(&copy)
    }
}
