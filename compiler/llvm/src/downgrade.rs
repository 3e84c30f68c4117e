//! Takes from a module what an older LLVM lacks, and gives intrinsics and attributes the form that they had there.

use outrigger_ir::intrinsic::base_name;
use outrigger_ir::metadata::Node;
use outrigger_ir::{
    Attribute, AttributeKind, AttributeList, AttributeSet, Body, ConstantId, ConstantKind, Flags, GlobalId,
    GlobalKind, Instruction, Module, Op, Result, RmwOperation, Signature, Table, Type, Value, error,
};
use rustc_hash::FxHashMap;

use crate::Release;
use crate::dialect::splat_as_shuffle;

/// For each release from 15 on, the newest attribute that it knows. Attributes are numbered as they came.
const NEWEST_ATTRIBUTES: [AttributeKind; 7] = {
    use AttributeKind::*;
    [FnRetThunkExtern, Memory, NoFpClass, DeadOnUnwind, HybridPatchable, SanitizeType, DeadOnReturn]
};

/// The flags that came after LLVM 15, with their operations and first releases.
const NEWER_FLAGS: [(&[Op], Flags, u32); 7] = [
    (&[Op::ZExt], Flags::NNEG, 18),
    (&[Op::Or], Flags::DISJOINT, 18),
    (&[Op::UiToFp], Flags::NNEG, 19),
    (&[Op::Trunc], Flags::NSW.union(Flags::NUW), 19),
    (&[Op::GetElementPtr, Op::PtrAdd], Flags::NSW.union(Flags::NUW), 19),
    (&[Op::ICmp], Flags::SAME_SIGN, 20),
    (&[Op::FpTrunc, Op::FpExt], Flags::FAST, 20),
];

const NEWER_ATOMICS: [(RmwOperation, u32); 6] = {
    use RmwOperation::*;
    [(UIncWrap, 16), (UDecWrap, 16), (USubCond, 20), (USubSat, 20), (FMaximum, 21), (FMinimum, 21)]
};

/// The intrinsics that each release brought. An older one would take them for functions that nothing defines.
const NEWER_INTRINSICS: [(u32, &str); 5] = [
    (17, "frexp ldexp vector.reduce.fmaximum vector.reduce.fminimum"),
    (18, "exp10"),
    (19, "acos asin atan cosh scmp sinh tan tanh ucmp"),
    (20, "atan2 fake.use maximumnum minimumnum sincos"),
    (21, "modf sincospi"),
];

/// How an intrinsic differed before a release.
#[derive(Clone, Copy)]
enum Change {
    /// Its name had `experimental.` in it.
    Experimental,
    /// This was its whole name, after `llvm.`.
    Named(&'static str),
    /// It first took a size, of which -1 stood for the whole object.
    Size,
    /// After the pointer at this position it took that pointer's alignment.
    Alignment(usize),
}

const CHANGES: [(&str, u32, Change); 18] = [
    ("get.rounding", 16, Change::Named("flt.rounds")),
    ("stacksave", 18, Change::Named("stacksave")),
    ("stackrestore", 18, Change::Named("stackrestore")),
    ("va_start", 19, Change::Named("va_start")),
    ("va_copy", 19, Change::Named("va_copy")),
    ("va_end", 19, Change::Named("va_end")),
    ("eh.typeid.for", 19, Change::Named("eh.typeid.for")),
    ("vector.reverse", 19, Change::Experimental),
    ("vector.splice", 19, Change::Experimental),
    ("vector.interleave2", 19, Change::Experimental),
    ("vector.deinterleave2", 19, Change::Experimental),
    ("stepvector", 20, Change::Experimental),
    ("lifetime.start", 22, Change::Size),
    ("lifetime.end", 22, Change::Size),
    ("masked.load", 22, Change::Alignment(0)),
    ("masked.gather", 22, Change::Alignment(0)),
    ("masked.store", 22, Change::Alignment(1)),
    ("masked.scatter", 22, Change::Alignment(1)),
];

impl Change {
    /// The position and type of the argument that it took besides.
    fn argument(self) -> Option<(usize, Type)> {
        match self {
            Self::Size => Some((0, Type::I64)),
            Self::Alignment(pointer) => Some((pointer + 1, Type::I32)),
            _ => None,
        }
    }
}

/// `module` must have all its bodies in memory, and only LLVM's instructions in them.
pub(crate) fn module(module: &mut Module, release: Release) -> Result<()> {
    let mut downgrade = Downgrade {
        release,
        constants: Table::default(),
        lists: Default::default(),
        changes: Default::default(),
    };
    for constant in module.constants.keys() {
        let older = downgrade.constant(module, constant);
        downgrade.constants.push(older);
    }
    downgrade.metadata(module);
    module.globals.keys().for_each(|global| downgrade.global(module, global));
    for function in module.globals.keys() {
        if let Some(mut body) = module.globals[function].as_function_mut().and_then(|it| it.body.take()) {
            downgrade.body(module, function, &mut body)?;
            module.set_body(function, *body);
        }
    }
    Ok(())
}

struct Downgrade {
    release: Release,
    /// The older form of each constant.
    constants: Table<ConstantId, ConstantId>,
    lists: FxHashMap<AttributeList, AttributeList>,
    /// The intrinsics that take another argument, each with the type that its calls still have.
    changes: FxHashMap<GlobalId, (Type, Change)>,
}

impl Downgrade {
    fn operation(&self, op: Op, mut flags: Flags) -> (Op, Flags) {
        for (_, newer, _) in
            NEWER_FLAGS.iter().filter(|row| self.release.is_before(row.2) && row.0.contains(&op))
        {
            flags -= *newer;
        }
        // `inbounds` implies `nusw`, which is then not written.
        flags.set(Flags::NSW, flags.intersects(Flags::NSW | Flags::IN_BOUNDS));
        (if op == Op::PtrToAddr { Op::PtrToInt } else { op }, flags)
    }

    /// The older form of a constant, whose operands have theirs.
    fn constant(&self, module: &Module, id: ConstantId) -> ConstantId {
        let (ty, kind) = (module.constants[id].ty, &module.constants[id].kind);
        let operands = || kind.operands().iter().map(|&operand| self.constants[operand]).collect();
        let older = match *kind {
            ConstantKind::Aggregate(_) => ConstantKind::Aggregate(operands()),
            ConstantKind::Splat(lane) if !self.release.is_before(19) => {
                ConstantKind::Splat(self.constants[lane])
            }
            ConstantKind::Splat(lane) if ty.is_scalable() => {
                return splat_as_shuffle(module, ty, self.constants[lane]);
            }
            ConstantKind::Splat(lane) => {
                ConstantKind::Aggregate(vec![self.constants[lane]; ty.lanes().unwrap_or(0) as usize].into())
            }
            ConstantKind::Expression(ref expression) => {
                let mut older = expression.clone();
                (older.op, older.flags) = self.operation(older.op, older.flags);
                older.in_range.take_if(|_| self.release.is_before(19));
                older.operands = operands();
                ConstantKind::Expression(older)
            }
            _ => return id,
        };
        module.constants.intern(ty, older)
    }

    /// The fields of debug information change with every release, so it goes.
    fn metadata(&self, module: &mut Module) {
        let text = |node: Option<&Option<_>>| match module.metadata.nodes.get((*node?)?)? {
            &Node::String(name) => Some(&*module.names[name]),
            _ => None,
        };
        let older = module.metadata.nodes.iter().map(|node| match *node {
            Node::Special { .. } => Node::Skipped,
            Node::Constant(constant) => Node::Constant(self.constants[constant]),
            Node::Tuple { distinct, ref operands } => match (text(operands.first()), text(operands.get(1))) {
                (Some(b"branch_weights"), Some(b"expected")) if self.release.is_before(19) => {
                    Node::Tuple { distinct, operands: [&operands[..1], &operands[2..]].concat().into() }
                }
                _ => node.clone(),
            },
            _ => node.clone(),
        });
        module.metadata.nodes = older.collect();
        module.metadata.named.retain(|named| &module.names[named.0] != "llvm.dbg.cu");
    }

    fn global(&mut self, module: &mut Module, id: GlobalId) {
        let mut attributes =
            module.globals[id].as_function().map(|it| self.list(module, it.attributes)).unwrap_or_default();
        let name = module.name_of(id).to_string();
        let row = CHANGES
            .iter()
            .find(|row| self.release.is_before(row.1) && base_name(name.as_bytes()) == Some(row.0));
        match row.map(|row| row.2).zip(module.function_type(id).cloned()) {
            Some((Change::Experimental, _)) => {
                let old = name.replacen("llvm.", "llvm.experimental.", 1);
                if module.find(&old).is_none() {
                    module.globals[id].name = module.names.intern(old);
                }
            }
            Some((Change::Named(old), _)) if module.find(format!("llvm.{old}")).is_none() => {
                module.globals[id].name = module.names.intern(format!("llvm.{old}"));
            }
            Some((change, ty))
                if let Some((position, added)) =
                    change.argument().filter(|it| it.0 <= ty.parameters.len()) =>
            {
                let parameters = [&ty.parameters[..position], &[added], &ty.parameters[position..]].concat();
                self.changes.insert(id, (module.globals[id].value_type, change));
                module.globals[id].value_type = module.types.function(ty.result, &parameters, ty.variadic);
                attributes = AttributeList::default();
            }
            _ => {}
        }
        let older = |constant: &mut ConstantId| *constant = self.constants[*constant];
        match &mut module.globals[id].kind {
            GlobalKind::Function(function) => {
                function.attributes = attributes;
                [&mut function.personality, &mut function.prefix, &mut function.prologue]
                    .into_iter()
                    .flatten()
                    .for_each(older);
            }
            GlobalKind::Variable(variable) => {
                variable.initializer.iter_mut().for_each(older);
                variable.code_model = if self.release.is_before(18) { 0 } else { variable.code_model };
            }
            GlobalKind::Alias(target) | GlobalKind::Indirect(target) => older(target),
            _ => {}
        }
    }

    fn body(&mut self, module: &Module, function: GlobalId, body: &mut Body) -> Result<()> {
        body.notes.debug_records.clear();
        for record in body.values.iter_mut() {
            (record.op, record.flags) = self.operation(record.op, record.flags);
            if let Some(constant) = record.as_constant() {
                *record = record.with_payload(self.constants[constant].0);
            }
        }
        for value in body.all_instructions().collect::<Vec<_>>() {
            let record = body[value];
            if let Some((what, first)) =
                newer_operation(module, body, value).filter(|it| self.release.is_before(it.1))
            {
                let error = error!("LLVM {} has no `{what}`", self.release);
                let error = error.with_help(format!("write the IR for LLVM {first} or later"));
                return Err(module.locate(error, function, body, record.origin));
            }
            if self.release.is_before(16)
                && intrinsic_of(module, body, value) == Some("threadlocal.address")
                && let [variable] = *body.arguments(value)
                && record.op == Op::Call
                && record.ty.is_pointer()
                && record.ty == body.ty(variable)
            {
                body[value] = Instruction::new(Op::BitCast, record.ty, [variable]).with_origin(record.origin);
            } else if record.op.is_call() {
                self.call(module, body, value);
            }
        }
        Ok(())
    }

    fn call(&mut self, module: &Module, body: &mut Body, call: Value) {
        let (record, mut info) = (body[call], *body.call(call));
        let change = body[body.callee(call)]
            .as_global()
            .and_then(|callee| Some((callee, *self.changes.get(&callee)?)));
        match change.filter(|(_, (ty, _))| *ty == info.function_type) {
            Some((callee, (_, change))) if let Some((position, ty)) = change.argument() => {
                let number = match change {
                    Change::Alignment(pointer) => {
                        let set = module.attributes[info.attributes].parameter(pointer);
                        module.attributes.int(set, AttributeKind::Align).unwrap_or(1)
                    }
                    _ => u64::MAX,
                };
                let mut operands = body.operands(call).to_vec();
                operands.insert(1 + position, body.scalar(ty, number));
                (info.function_type, info.attributes) =
                    (module.globals[callee].value_type, AttributeList::default());
                let slots = body.pooled(record.op, record.ty, operands).slots;
                body[call] = Instruction { slots, ..record };
            }
            _ => info.attributes = self.list(module, info.attributes),
        }
        let payload = body.add_call(info);
        body[call] = body[call].with_payload(payload);
    }

    fn list(&mut self, module: &Module, list: AttributeList) -> AttributeList {
        let older = |&set: &AttributeSet| {
            let attributes =
                module.attributes[set].iter().flat_map(|attribute| older_attributes(attribute, self.release));
            module.attributes.set(&attributes.collect::<Vec<_>>())
        };
        *self.lists.entry(list).or_insert_with(|| {
            let Signature { function, result, parameters } = &module.attributes[list];
            let parameters = parameters.iter().map(older).collect();
            module.attributes.list(&Signature {
                function: older(function),
                result: older(result),
                parameters,
            })
        })
    }
}

/// The base name of the intrinsic that `value` calls, if it does.
fn intrinsic_of<'a>(module: &'a Module, body: &Body, value: Value) -> Option<&'a str> {
    let callee = body[value].op.is_call().then(|| body[body.callee(value)].as_global())??;
    base_name(module.name_of(callee))
}

/// The name and first release of what `value` does, if that came after LLVM 15 and has no older form.
fn newer_operation(module: &Module, body: &Body, value: Value) -> Option<(String, u32)> {
    match body[value].op {
        Op::AtomicRmw => {
            let row = NEWER_ATOMICS.iter().find(|row| row.0 == body.atomic(&body[value]).operation)?;
            Some((format!("atomicrmw {}", row.0.keyword()), row.1))
        }
        _ => {
            let name = intrinsic_of(module, body, value)?;
            let row = NEWER_INTRINSICS.iter().find(|row| row.1.split(' ').any(|it| it == name))?;
            Some((format!("llvm.{name}"), row.0))
        }
    }
}

fn older_attributes(attribute: &Attribute, release: Release) -> Vec<Attribute> {
    let newest = NEWEST_ATTRIBUTES.get((release.0 - Release::OLDEST.0) as usize);
    match *attribute {
        Attribute::Int(AttributeKind::Memory, effects) => memory(effects, release),
        Attribute::Int(AttributeKind::Captures, _) if !release.is_before(21) => vec![attribute.clone()],
        Attribute::Int(AttributeKind::Captures, 0) => vec![Attribute::Flag(AttributeKind::NoCapture)],
        _ if attribute.kind().zip(newest).is_some_and(|(kind, &newest)| kind > newest) => Vec::new(),
        _ => vec![attribute.clone()],
    }
}

/// What stands for `memory(…)`. Each place has a bit for reading and one for writing, and one that the release
/// doesn't tell apart counts among the others.
fn memory(effects: u64, release: Release) -> Vec<Attribute> {
    let [arguments, hidden, errno, other, first, second] =
        [0, 2, 4, 6, 8, 10].map(|shift| effects >> shift & 3);
    let hidden = hidden | (first | second) & !other;
    let (errno, other) = if release.is_before(21) { (errno | other, errno | other) } else { (errno, other) };
    if !release.is_before(16) {
        let places = [arguments, hidden, errno, other, other, other];
        return vec![Attribute::Int(
            AttributeKind::Memory,
            places.iter().rev().fold(0, |all, place| all << 2 | place),
        )];
    }
    use AttributeKind::*;
    let access =
        [Some(ReadNone), Some(ReadOnly), Some(WriteOnly), None][(arguments | hidden | other) as usize];
    let place = match [arguments, hidden, other].map(|access| access != 0) {
        [true, false, false] => Some(ArgMemOnly),
        [false, true, false] => Some(InaccessibleMemOnly),
        [true, true, false] => Some(InaccessibleMemOrArgMemOnly),
        _ => None,
    };
    place.into_iter().chain(access).map(Attribute::Flag).collect()
}
