//! Gives the intrinsics and attributes of older LLVMs their form in LLVM 22.

use std::sync::Arc;

use outrigger_ir::intrinsic::{base_name, full_name};
use outrigger_ir::{
    Align, Attribute, AttributeKind, AttributeList, Block, Body, BodyLoader, ConstantKind, DebugRecord,
    DebugRecordKind, GlobalId, InlineAsm, Instruction, Module, Name, Op, Result, Type, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::dialect::fits_debug_record;

/// Folds the old attributes that say what memory a function touches into one `memory`.
pub(crate) fn function_attributes(attributes: &mut Vec<Attribute>) {
    use AttributeKind::*;
    // Each of the six locations has a bit for reading and one for writing; arguments come first.
    const ANY: u64 = 0xfff;
    let mut allowed = ANY;
    attributes.retain(|attribute| {
        allowed &= match attribute {
            Attribute::Flag(ReadNone) => 0,
            Attribute::Flag(ReadOnly) => 0x555,
            Attribute::Flag(WriteOnly) => 0xaaa,
            Attribute::Flag(ArgMemOnly) => 0b0011,
            Attribute::Flag(InaccessibleMemOnly) => 0b1100,
            Attribute::Flag(InaccessibleMemOrArgMemOnly) => 0b1111,
            _ => return true,
        };
        false
    });
    if allowed != ANY {
        match attributes.iter_mut().find(|attribute| attribute.kind() == Some(Memory)) {
            Some(Attribute::Int(_, effects)) => *effects &= allowed,
            _ => attributes.push(Attribute::Int(Memory, allowed)),
        }
    }
}

/// Turns `nocapture` into `captures(none)`.
pub(crate) fn parameter_attributes(attributes: &mut [Attribute]) {
    for attribute in attributes.iter_mut().filter(|it| **it == Attribute::Flag(AttributeKind::NoCapture)) {
        *attribute = Attribute::Int(AttributeKind::Captures, 0);
    }
}

/// Before LLVM 15, a `callbr` also passed its `labels` as its last arguments. Now only their constraints
/// stand for them, marked with `!`.
pub(crate) fn assembly_goto(
    module: &Module,
    body: &mut Body,
    call: Instruction,
    labels: usize,
) -> Instruction {
    let mut upgrade = || {
        let old = body.add(call);
        let callee = &module.constants[body.values.get(body.callee(old))?.as_constant()?];
        let ConstantKind::InlineAsm(assembly) = &callee.kind else { return None };
        let (mut info, text) = (*body.call(old), &module.names[assembly.constraints]);
        let signature = module.types.as_function(info.function_type).filter(|_| !text.contains(&b'!'))?;
        let kept = signature.parameters.len().min(body.arguments(old).len()).checked_sub(labels)?;

        let mut constraints: Vec<_> = text.split(|&byte| byte == b',').map(<[u8]>::to_vec).collect();
        let inputs = constraints.iter_mut().rev().filter(|constraint| !constraint.starts_with(b"~"));
        inputs.take(labels).for_each(|constraint| constraint.insert(0, b'!'));
        let constraints = module.names.intern(constraints.join(&b','));
        let function_type = module.types.function(signature.result, &signature.parameters[..kept], false);
        let assembly = InlineAsm { function_type, constraints, ..**assembly };
        let mut attributes = module.attributes[info.attributes].clone();
        attributes.parameters.truncate(kept);
        (info.function_type, info.attributes) = (function_type, module.attributes.list(&attributes));

        let mut operands = body.operands(old).to_vec();
        operands.drain(1 + kept..1 + body.arguments(old).len());
        operands[0] = body
            .constant(module, module.constants.intern(callee.ty, ConstantKind::InlineAsm(assembly.into())));
        Some(body.pooled(call.op, call.ty, operands).with_payload(body.add_call(info)))
    };
    upgrade().unwrap_or(call)
}

/// How names used to start, and how they do now.
const RENAMED: [(&str, &str); 12] = [
    ("llvm.experimental.vector.reduce.v2.", "llvm.vector.reduce."),
    ("llvm.experimental.vector.reduce.", "llvm.vector.reduce."),
    ("llvm.experimental.vector.insert.", "llvm.vector.insert."),
    ("llvm.experimental.vector.extract.v", "llvm.vector.extract.v"),
    ("llvm.experimental.vector.reverse.", "llvm.vector.reverse."),
    ("llvm.experimental.vector.splice.", "llvm.vector.splice."),
    ("llvm.experimental.vector.interleave2.", "llvm.vector.interleave2."),
    ("llvm.experimental.vector.deinterleave2.", "llvm.vector.deinterleave2."),
    ("llvm.experimental.vector.partial.reduce.", "llvm.vector.partial.reduce."),
    ("llvm.experimental.stepvector.", "llvm.stepvector."),
    ("llvm.flt.rounds", "llvm.get.rounding"),
    ("llvm.invariant.group.barrier", "llvm.launder.invariant.group"),
];

/// What must happen to the calls of an old intrinsic.
#[derive(Clone, Copy)]
enum Change {
    /// The argument `position` goes, and becomes the `align` of the arguments in `first..=last`.
    Alignment { position: usize, first: usize, last: usize },
    /// The size goes, and the pointer must be an `alloca` itself.
    Lifetime,
    /// `i1 false` is added until there are this many arguments.
    Pad(usize),
    /// The call becomes a debug record, if it has this many arguments and its location was kept.
    Debug(DebugRecordKind, usize),
}

impl Change {
    fn of(base: &str, parameters: usize) -> Option<Self> {
        Some(match (base, parameters) {
            ("memcpy" | "memmove", 5) => Self::Alignment { position: 3, first: 0, last: 1 },
            ("memset", 5) => Self::Alignment { position: 3, first: 0, last: 0 },
            ("masked.load" | "masked.gather", 4) => Self::Alignment { position: 1, first: 0, last: 0 },
            ("masked.store" | "masked.scatter", 4) => Self::Alignment { position: 2, first: 1, last: 1 },
            ("lifetime.start" | "lifetime.end", 2) => Self::Lifetime,
            ("ctlz" | "cttz", 1) => Self::Pad(2),
            ("objectsize", 2 | 3) => Self::Pad(4),
            ("dbg.value", _) => Self::Debug(DebugRecordKind::Value, 3),
            ("dbg.declare", _) => Self::Debug(DebugRecordKind::Declare, 3),
            ("dbg.assign", _) => Self::Debug(DebugRecordKind::Assign, 6),
            ("dbg.label", _) => Self::Debug(DebugRecordKind::Label, 1),
            _ => return None,
        })
    }

    /// Changes a list with an entry for each argument, which may stop short.
    fn edit<T: Clone>(self, list: &mut Vec<T>, filler: T) {
        match self {
            Self::Alignment { position, .. } if position < list.len() => drop(list.remove(position)),
            Self::Lifetime if !list.is_empty() => drop(list.remove(0)),
            Self::Pad(length) => list.resize(length, filler),
            _ => {}
        }
    }

    fn attributes(self, module: &Module, list: AttributeList, align: Option<u64>) -> AttributeList {
        let mut signature = module.attributes[list].clone();
        self.edit(&mut signature.parameters, Default::default());
        if let (Self::Alignment { first, last, .. }, Some(bytes)) = (self, align) {
            signature.parameters.resize(signature.parameters.len().max(last + 1), Default::default());
            for set in &mut signature.parameters[first..=last] {
                let mut attributes = module.attributes[*set].to_vec();
                attributes.retain(|attribute| attribute.kind() != Some(AttributeKind::Align));
                attributes.push(Attribute::Int(AttributeKind::Align, bytes));
                *set = module.attributes.set(&attributes);
            }
        }
        module.attributes.list(&signature)
    }
}

/// The old intrinsics of a module, each with the type that its calls still have.
type Changes = FxHashMap<GlobalId, (Type, Change)>;

/// Upgrades the declarations of intrinsics, and their calls now or as bodies are loaded.
pub(crate) fn module(module: &mut Module) {
    let intrinsics: Vec<_> = (module.globals.keys())
        .filter(|&id| module.globals[id].is_declaration() && module.name_of(id).starts_with(b"llvm."))
        .collect();
    let mut taken: FxHashSet<_> = intrinsics.iter().map(|&id| module.globals[id].name).collect();
    let mut changes = Changes::default();
    for id in intrinsics {
        changes.extend(declaration(module, id, &mut taken).map(|change| (id, change)));
    }
    if changes.is_empty() {
        return;
    }
    for id in module.globals.keys() {
        if let Some(mut kept) = module.globals[id].as_function_mut().and_then(|it| it.body.take()) {
            body(module, &changes, &mut kept);
            module.set_body(id, *kept);
        }
    }
    module.loader = module.loader.take().map(|inner| Arc::new(Upgrading { inner, changes }) as _);
}

struct Upgrading {
    inner: Arc<dyn BodyLoader>,
    changes: Changes,
}

impl BodyLoader for Upgrading {
    fn input_size(&self) -> usize {
        self.inner.input_size()
    }

    fn load(&self, module: &Module, function: GlobalId, loaded: &mut Body) -> Result<()> {
        self.inner.load(module, function, loaded).map(|()| body(module, &self.changes, loaded))
    }
}

fn declaration(module: &mut Module, id: GlobalId, taken: &mut FxHashSet<Name>) -> Option<(Type, Change)> {
    let (old_type, mut signature) = (module.globals[id].value_type, module.function_type(id)?.clone());
    let old_name = str::from_utf8(module.name_of(id)).ok()?;
    let renamed = RENAMED.iter().find_map(|(old, new)| Some(format!("{new}{}", old_name.strip_prefix(old)?)));
    let renamed = renamed.unwrap_or_else(|| old_name.to_owned());
    let base = base_name(renamed.as_bytes())?;
    let change = Change::of(base, signature.parameters.len());
    if let Some(change) = change {
        let mut parameters = signature.parameters.into_vec();
        change.edit(&mut parameters, Type::I1);
        signature.parameters = parameters.into();
        module.globals[id].value_type =
            module.types.function(signature.result, &signature.parameters, signature.variadic);
        let attributes = change.attributes(module, module.globals[id].as_function()?.attributes, None);
        module.globals[id].as_function_mut()?.attributes = attributes;
    }
    // Names for typed pointers can fall together. The later one then keeps its own, and LLVM merges them.
    let names = full_name(module, base, &signature)
        .into_iter()
        .chain([renamed])
        .map(|name| module.names.intern(name));
    let own = module.globals[id].name;
    module.globals[id].name = { names }.find(|&name| name == own || taken.insert(name)).unwrap_or(own);
    Some((old_type, change?))
}

fn body(module: &Module, changes: &Changes, body: &mut Body) {
    let mut kept = Vec::new();
    for block in (0..body.block_count() as u32).map(Block) {
        kept.clear();
        let mut unplaced = body.notes.debug_records.len();
        for position in 0..body.instructions(block).len() {
            let value = body.instructions(block)[position];
            let callee = (body[value].op == Op::Call).then(|| body[body.callee(value)].as_global()).flatten();
            let stays = match callee.and_then(|callee| Some((callee, changes.get(&callee)?))) {
                Some((callee, &(old_type, change))) if body.call(value).function_type == old_type => {
                    call(module, body, value, module.globals[callee].value_type, change)
                }
                _ => true,
            };
            if stays {
                kept.push(value);
                let origin = body[value].origin;
                body.notes.debug_records[unplaced..].iter_mut().for_each(|record| record.origin = origin);
                unplaced = body.notes.debug_records.len();
            }
        }
        if kept.len() != body.instructions(block).len() {
            body.set_instructions(block, kept.iter().copied());
        }
    }
    body.notes.debug_records.sort_by_key(|record| record.origin);
}

/// Upgrades a call, and says whether it stays. One that is malformed stays as it is, for the verifier.
fn call(module: &Module, body: &mut Body, call: Value, new_type: Type, change: Change) -> bool {
    let (record, mut info) = (body[call], *body.call(call));
    let mut arguments = body.arguments(call).to_vec();
    if module.types.as_function(info.function_type).is_none_or(|old| old.parameters.len() != arguments.len())
    {
        return true;
    }
    let mut align = None;
    match change {
        Change::Alignment { position, .. } => {
            align = body[arguments[position]].as_scalar().and_then(Align::new)
        }
        Change::Lifetime => match allocation(body, arguments[1]) {
            Some(alloca) => arguments[1] = alloca,
            None => return record.ty != Type::VOID,
        },
        Change::Pad(_) => {}
        Change::Debug(kind, count) => {
            let attached = body.notes.attachments_of(record.origin).iter();
            let location = { attached }.find(|it| &module.names[it.kind] == "dbg").map(|it| it.node);
            if let Some(location) = location.filter(|_| arguments.len() == count) {
                arguments.push(
                    body.add(Instruction::new(Op::Metadata, Type::METADATA, []).with_payload(location.0)),
                );
                if fits_debug_record(body, kind, &arguments) {
                    let origin = record.origin;
                    body.notes.debug_records.push(DebugRecord { origin, kind, operands: arguments });
                }
            }
            return record.ty != Type::VOID;
        }
    }
    change.edit(&mut arguments, body.scalar(Type::I1, 0));
    info.attributes = change.attributes(module, info.attributes, align.and_then(Align::bytes));
    (info.function_type, info.bundles) = (new_type, Default::default());
    arguments.insert(0, body.callee(call));
    let slots = body.pooled(Op::Call, record.ty, arguments).with_payload(body.add_call(info)).slots;
    body[call].slots = slots;
    true
}

/// The `alloca` that `pointer` is, under the casts that typed pointers needed.
fn allocation(body: &Body, mut pointer: Value) -> Option<Value> {
    let ty = body.ty(pointer);
    // Unreachable code may hold a cycle, and front ends need no more than a cast or two.
    for _ in 0..8 {
        let operands = body.operands(pointer);
        pointer = match body[pointer].op {
            Op::Alloca if body.ty(pointer) == ty => return Some(pointer),
            Op::BitCast => operands[0],
            Op::GetElementPtr if operands.iter().skip(1).all(|&it| body[it].as_scalar() == Some(0)) => {
                *operands.first()?
            }
            _ => return None,
        };
    }
    None
}
