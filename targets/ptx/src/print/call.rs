//! Calls, and the two ends of a function: taking its arguments and giving its result.

use outrigger_codegen::inline_asm;
use outrigger_ir::{AttributeKind, Block, GlobalId, Op, Result, TailKind, Type, Value, error};

use super::Printer;
use super::packing::Place;
use super::signature::Declaration;
use super::text::{At, Class, List, Operand, emit, put, text};
use crate::abi::{Kind, Parameter, RESULT, leaf_size};
use crate::plan::Object;
use crate::space::Space;

/// The name of a call's result, in the braces around the call.
const CALL_RESULT: &str = "$result";

fn place_of<'a>(parameter: &Parameter, name: Operand<'a>) -> Place<'a> {
    Place { at: At(name, 0), space: Space::Parameter, alignment: parameter.alignment }
}

impl<'a> Printer<'a> {
    /// The parts of `whole` that `instructions` start with.
    pub(super) fn parts(&self, whole: Value, instructions: &'a [Value]) -> &'a [Value] {
        let is_part = |&&part: &&Value| self.body[part].op == Op::Part && self.body[part].slots[0] == whole;
        &instructions[..instructions.iter().take_while(is_part).count()]
    }

    /// The legal pieces of an operand of a call or `ret`.
    pub(super) fn pieces(&self, operand: &'a Value) -> &'a [Value] {
        if self.body[*operand].op == Op::Join {
            self.body.operands(*operand)
        } else {
            std::slice::from_ref(operand)
        }
    }

    pub(super) fn receive_arguments(&mut self) {
        let (body, parameters) = (self.body, std::mem::take(&mut self.parameters));
        let entry = body.instructions(Block::ENTRY).iter().copied();
        let mut parts: Vec<_> = entry
            .filter(|&it| body[it].op == Op::Part && body[body[it].slots[0]].op == Op::Argument)
            .collect();
        parts.sort_by_key(|&part| body[part].slots[0]);
        for (argument, parameter) in (0..).map(Value).zip(&parameters) {
            let place = place_of(parameter, self.parameter(argument.0));
            let Some(object) = self.plan.object(argument) else {
                let own = &parts[parts.partition_point(|&part| body[part].slots[0] < argument)..];
                let count = own.iter().take_while(|&&part| body[part].slots[0] == argument).count();
                self.receive(parameter, place, argument, &own[..count]);
                continue;
            };
            if object == Object::Local && self.is_kernel {
                let name = self.name(argument).0;
                self.declare_slot(name, parameter.size, parameter.alignment);
                let slot = Place { at: At(name, 0), space: Space::Local, ..place };
                self.copy_object(slot, place, self.module.size_of(parameter.ty));
            }
            if self.plan.uses.count(argument) != 0 {
                let own = if object == Object::Local { Space::Local } else { Space::Parameter };
                let (address, class) = (self.named_address(argument, Class::B64), self.class_of(argument));
                let space = self.space(body.ty(argument).address_space().unwrap_or(0));
                let address = self.convert_address(address, own, space, class);
                self.define(argument, address.into());
            }
        }
    }

    /// Loads what is used of `whole`: itself or, if its type is not legal, its `parts`.
    fn receive(&mut self, parameter: &Parameter, place: Place<'a>, whole: Value, parts: &[Value]) {
        if self.plan.uses.count(whole) == 0 {
            return;
        }
        if parts.is_empty() {
            let class = self.class_of(whole);
            let bits = self.read(place, leaf_size(self.module, parameter.ty) as u32, class, false);
            return self.define(whole, bits);
        }
        parameter.leaves(self.module, &mut self.tables.leaves);
        for &part in parts.iter().filter(|&&part| self.plan.uses.count(part) != 0) {
            let (record, class) = (&self.body[part], self.class_of(part));
            let (offset, leaf) = self.tables.leaves[record.leaf() as usize];
            let size = if record.ty.is_vector() { 4 } else { leaf_size(self.module, leaf).min(8) as u32 };
            let bits = self.read(
                place.plus(offset + u64::from(record.payload() / 8)),
                size,
                class,
                parameter.signed,
            );
            self.define(part, bits);
        }
    }

    /// Stores an argument or a result.
    fn send(&mut self, parameter: &Parameter, place: Place<'a>, operand: &'a Value) {
        let mut pieces = self.pieces(operand);
        if let (Kind::Scalar, &[piece]) = (parameter.kind, pieces) {
            let bits = match self.bits(piece) {
                Operand::Int(_)
                    if !parameter.signed
                        && let Some(bits) = self.body[piece].as_scalar() =>
                {
                    Operand::Int(bits as i64)
                }
                bits => bits,
            };
            return self.write(place, parameter.size as u32, bits, parameter.signed);
        }
        parameter.leaves(self.module, &mut self.tables.leaves);
        let (mut leaf, mut within) = (0, 0);
        while let [piece, rest @ ..] = pieces {
            let ((offset, ty), lanes) = (self.tables.leaves[leaf], self.body.ty(*piece).lanes());
            let whole = leaf_size(self.module, ty) * u64::from(lanes.unwrap_or(1));
            if !matches!(self.body[*piece].op, Op::Undef | Op::Poison) {
                let bits = self.bits(*piece);
                self.write(place.plus(offset + within), whole.min(8) as u32, bits, false);
            }
            (pieces, within) = (rest, within + 8);
            if within >= whole {
                (leaf, within) = (leaf + lanes.unwrap_or(1) as usize, 0);
            }
        }
    }

    pub(super) fn give_result(&mut self, ret: Value) {
        if let Some(result) = self.result {
            self.send(&result, place_of(&result, Operand::Name(RESULT)), &self.body.operands(ret)[0]);
        }
    }

    pub(super) fn call(&mut self, call: Value, following: &'a [Value]) {
        let parts = self.parts(call, following);
        let callee = self.body[self.body.callee(call)].as_global();
        if let Some(intrinsic) = callee.and_then(|callee| self.context.intrinsics[callee].as_deref()) {
            return self.intrinsic(call, intrinsic, parts);
        }
        let called = match inline_asm::called_by(self.module, self.body, call) {
            Some(assembly) => self.inline_assembly(call, assembly, parts),
            None => self.call_function(call, callee, parts),
        };
        self.check(called);
    }

    /// The result and the parameters, as a call has them.
    fn call_signature(&self, call: Value) -> Result<(Option<Parameter>, Vec<Parameter>)> {
        let (module, ty, signatures) =
            (self.module, self.body.ty(call), self.module.call_signatures(self.body, call));
        let result =
            (ty != Type::VOID).then(|| Parameter::new(module, ty, &signatures.map(|it| it.result), false));
        let parameters = self.body.arguments(call).iter().enumerate().map(|(number, &argument)| {
            Parameter::new(module, self.body.ty(argument), &signatures.map(|it| it.parameter(number)), false)
        });
        Ok((result.transpose()?, parameters.collect::<Result<_>>()?))
    }

    /// The device function that a call of `callee` runs, if there is one.
    fn device_function(&mut self, callee: GlobalId) -> Result<Option<GlobalId>> {
        let (function, offset) = self.context.symbols.place(callee);
        if offset != 0 || self.module.globals[function].as_function().is_none() {
            return Ok(None);
        }
        if !self.context.is_kernel(self.module, function) {
            return Ok(Some(function));
        }
        if self.module.globals[function].is_declaration() {
            let help = "move its work into a device function, and call that";
            return Err(error!("PTX can't call a kernel of another module").with_help(help));
        }
        let callable = self.context.callable.get(&function).copied();
        self.printed.called_kernels.extend(callable.is_none().then_some(function));
        Ok(callable)
    }

    fn call_function(&mut self, call: Value, callee: Option<GlobalId>, parts: &'a [Value]) -> Result<()> {
        let (mut result, mut parameters) = self.call_signature(call)?;
        self.printed.has_musttail |= !self.is_kernel && self.body.call(call).tail == TailKind::MustTail;
        let function = callee.map(|callee| self.device_function(callee)).transpose()?.flatten();
        // A call by name has to fit the declaration. Any other goes through the address.
        let mut is_direct = self.body[self.body.callee(call)].op == Op::Routine;
        if let Some(function) = function {
            let (declared_result, declared) =
                super::signature::of_function(self.context, self.module, function)?;
            let shape = |parameter: &Parameter| (parameter.kind == Kind::Scalar, parameter.size);
            is_direct = declared.iter().map(shape).eq(parameters.iter().map(shape))
                && declared_result.as_ref().map(shape) == result.as_ref().map(shape);
            let both = result.iter_mut().chain(&mut parameters).zip(declared_result.iter().chain(&declared));
            both.filter(|_| is_direct).for_each(|(own, declared)| own.alignment = declared.alignment);
        }
        let target = match function {
            Some(function) => self.symbol(function).1,
            None if is_direct => self.name(self.body.callee(call)).0,
            None => self.bits(self.body.callee(call)),
        };
        let target = if is_direct { target } else { self.hold(target, Class::B64).into() };

        put!(self.out, "\t{\n");
        let names: Vec<_> =
            (0..parameters.len() as u32).map(|number| Operand::Numbered("$argument", number)).collect();
        parameters
            .iter()
            .zip(&names)
            .for_each(|(&parameter, &name)| emit!(self, [Declaration(parameter, name)]));
        result.iter().for_each(|&result| emit!(self, [Declaration(result, CALL_RESULT)]));
        for (number, (parameter, &name)) in parameters.iter().zip(&names).enumerate() {
            self.pass_argument(call, number, parameter, place_of(parameter, name));
        }
        let prototype = (!is_direct).then(|| self.prototype(result, &parameters));
        let name = text!("call", is_direct.then_some(".uni"), result.map(|_| text!(" (", CALL_RESULT, "),")));
        emit!(self, [name], target, text!("(", List(&names), ")", prototype.map(|it| (", ", it))));
        if let Some(result) = result {
            self.receive(&result, place_of(&result, Operand::Name(CALL_RESULT)), call, parts);
        }
        put!(self.out, "\t}\n");
        Ok(())
    }

    fn pass_argument(&mut self, call: Value, number: usize, parameter: &Parameter, place: Place<'a>) {
        let (module, argument) = (self.module, &self.body.arguments(call)[number]);
        if parameter.kind == Kind::Object {
            let mut sets = module.call_signatures(self.body, call).into_iter().map(|it| it.parameter(number));
            let alignment = sets.find_map(|set| module.attributes.int(set, AttributeKind::Align));
            let (at, space) = self.address(*argument);
            let object =
                Place { at, space, alignment: alignment.unwrap_or_else(|| module.align_of(parameter.ty)) };
            self.copy_object(place, object, module.size_of(parameter.ty));
        } else if number == 0
            && self.context.printf.is_some()
            && self.body[self.body.callee(call)].as_global() == self.context.printf
            && parameter.ty.is_pointer()
        {
            let format = self.cast_pointer(*argument, Type::PTR);
            self.write(place, parameter.size as u32, format.into(), false);
        } else {
            self.send(parameter, place, argument);
        }
    }

    /// Declares the type of a call through a pointer, and gives its label.
    fn prototype(&mut self, result: Option<Parameter>, parameters: &[Parameter]) -> Operand<'a> {
        let label = Operand::Numbered("$prototype", self.next_label());
        let parameters: Vec<_> = parameters.iter().map(|&parameter| Declaration(parameter, "_")).collect();
        let result = result.map(|result| Declaration(result, "_"));
        emit!(self, [label, ": .callprototype (", result, ") _ (", List(&parameters), ")"]);
        label
    }
}
