//! Gives OpenCL's address spaces their neutral numbers, and makes pointers of its handles.

use outrigger_ir::kernel::Space;
use outrigger_ir::{
    Attribute, AttributeList, Body, ConstantId, ConstantKind, GlobalKind, Instruction, Module, Op,
    StructType, Type, TypeKind,
};
use rustc_hash::FxHashMap;

use crate::builtin::space;

/// A buffer in constant memory comes from the host like any other, so it is global. Slots are generic.
fn neutral(space: u32) -> u32 {
    match space {
        space::GENERIC => Space::Generic as u32,
        space::CONSTANT => Space::Global as u32,
        same => same,
    }
}

/// Every body must be in memory.
pub(super) fn renumber(module: &mut Module) {
    let mut globals = std::mem::take(&mut module.globals);
    let mut map = Renumbering { module, types: FxHashMap::default(), constants: FxHashMap::default() };
    for global in globals.iter_mut() {
        let was_constant = global.address_space == space::CONSTANT;
        (global.address_space, global.value_type) =
            (neutral(global.address_space), map.ty(global.value_type));
        match &mut global.kind {
            GlobalKind::Function(function) => {
                function.attributes = map.attributes(function.attributes);
                function.body.iter_mut().for_each(|body| map.body(body));
            }
            GlobalKind::Variable(variable) => {
                variable.initializer = variable.initializer.map(|value| map.constant(value));
                variable.constant |= was_constant;
            }
            GlobalKind::Alias(target) => *target = map.constant(*target),
            _ => {}
        }
    }
    module.globals = globals;
}

/// Readers limit how deep types and constants nest.
struct Renumbering<'a> {
    module: &'a Module,
    types: FxHashMap<Type, Type>,
    constants: FxHashMap<ConstantId, ConstantId>,
}

impl Renumbering<'_> {
    fn ty(&mut self, ty: Type) -> Type {
        if !ty.is_compound() {
            let pointer = ty.lane().address_space().map(|space| Type::pointer(neutral(space)));
            return pointer.and_then(|pointer| ty.with_lane(pointer)).unwrap_or(ty);
        }
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let types = &self.module.types;
        let new = match types.kind(ty) {
            TypeKind::Array { element, length } => types.array(self.ty(element), length),
            TypeKind::Struct(structure) => {
                let fields = structure.fields.iter().map(|&field| self.ty(field)).collect();
                types.structure(StructType { fields, ..*structure })
            }
            TypeKind::Function(function) => {
                let parameters: Vec<_> = function.parameters.iter().map(|&it| self.ty(it)).collect();
                types.function(self.ty(function.result), &parameters, function.variadic)
            }
            _ => Type::PTR,
        };
        *self.types.entry(ty).or_insert(new)
    }

    fn constant(&mut self, id: ConstantId) -> ConstantId {
        if let Some(&known) = self.constants.get(&id) {
            return known;
        }
        let constants = &self.module.constants;
        let (ty, mut kind) = (self.ty(constants[id].ty), constants[id].kind.clone());
        match &mut kind {
            ConstantKind::Aggregate(members) => members.iter_mut().for_each(|it| *it = self.constant(*it)),
            ConstantKind::Splat(lane) => *lane = self.constant(*lane),
            ConstantKind::Expression(expression) => {
                expression.source = self.ty(expression.source);
                expression.operands.iter_mut().for_each(|it| *it = self.constant(*it));
            }
            _ => {}
        }
        let new = match kind {
            ConstantKind::Zero => constants.zero(ty),
            ConstantKind::Expression(cast)
                if cast.op == Op::AddrSpaceCast && constants[cast.operands[0]].ty == ty =>
            {
                cast.operands[0]
            }
            kind => constants.intern(ty, kind),
        };
        *self.constants.entry(id).or_insert(new)
    }

    fn attributes(&mut self, list: AttributeList) -> AttributeList {
        let attributes = &self.module.attributes;
        let mut signature = attributes[list].clone();
        for set in &mut signature.parameters {
            let renumber = |attribute: &Attribute| match *attribute {
                Attribute::Type(kind, ty) => Attribute::Type(kind, self.ty(ty)),
                ref other => other.clone(),
            };
            *set = attributes.set(&attributes[*set].iter().map(renumber).collect::<Vec<_>>());
        }
        attributes.list(&signature)
    }

    fn body(&mut self, body: &mut Body) {
        for value in body.values.keys() {
            let record = Instruction { ty: self.ty(body[value].ty), ..body[value] };
            body[value] = match record.op {
                Op::Alloca | Op::GetElementPtr => record.with_type_payload(self.ty(record.type_payload())),
                Op::Constant if let Some(constant) = record.as_constant() => {
                    let direct = body.constant(self.module, self.constant(constant));
                    body[direct]
                }
                _ => record,
            };
        }
        for value in body.all_instructions().collect::<Vec<_>>() {
            if body[value].op == Op::AddrSpaceCast && body.ty(body.operands(value)[0]) == body.ty(value) {
                body[value].op = Op::BitCast;
            } else if body[value].op.is_call() {
                let call = body.call_mut(value);
                (call.function_type, call.attributes) =
                    (self.ty(call.function_type), self.attributes(call.attributes));
            }
        }
    }
}
