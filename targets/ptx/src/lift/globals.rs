//! Variables, aliases and the types of functions.

use outrigger_ir::kernel::{self, Space};
use outrigger_ir::{
    Align, Attribute, AttributeKind, AttributeList, ConstantId, ConstantKind, Expression, Flags, Function,
    Global, GlobalId, GlobalKind, Linkage, Module, Op, Result, Signature, StructName, StructType, Type,
    Variable, bail, error, limits,
};
use rustc_hash::FxHashMap;

use super::syntax::{self, Datum, Program, Reference, Visibility};
use crate::annotations::BOUNDS;

/// The state spaces. Parameters are taken as generic memory.
pub(super) const SPACES: &[(&str, Space)] = &[
    ("global", Space::Global),
    ("shared", Space::Shared),
    ("shared::cta", Space::Shared),
    ("const", Space::Constant),
    ("local", Space::Private),
    ("param", Space::Generic),
    ("param::entry", Space::Generic),
    ("param::func", Space::Generic),
];

fn space(name: &str) -> Space {
    SPACES.iter().find(|it| it.0 == name).map_or(Space::Generic, |it| it.1)
}

/// How a function is called. An array goes as `byval`, and comes back through a first parameter with `sret`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Prototype {
    pub(super) ty: Type,
    pub(super) attributes: AttributeList,
}

impl syntax::Variable<'_> {
    /// Whether a parameter is passed in memory.
    pub(super) fn is_object(&self) -> bool {
        self.is_array || self.lanes > 1
    }

    pub(super) fn align(&self) -> Align {
        Align::new(self.alignment).unwrap_or(Align::ONE)
    }
}

impl Prototype {
    pub(super) fn new(module: &Module, function: &syntax::Function<'_>) -> Self {
        let describe = |parameter: &syntax::Variable<'_>, passing: AttributeKind| match &parameter.pointee {
            // An array with no size holds variadic arguments, which stay where the caller has them.
            _ if parameter.size == 0 => (Type::PTR, vec![]),
            _ if parameter.is_object() => {
                let object = Attribute::Type(passing, module.types.array(Type::I8, parameter.size));
                (Type::PTR, vec![Attribute::Int(AttributeKind::Align, parameter.alignment), object])
            }
            Some(pointee) if parameter.size == 8 => (space(pointee.space).pointer(), vec![]),
            _ if function.is_kernel => (parameter.format.whole(), vec![]),
            _ => (Type::int(parameter.format.bits()), vec![]),
        };
        let (object, scalar) = match &function.result {
            Some(result) if result.is_object() => {
                (Some(describe(result, AttributeKind::StructRet)), Type::VOID)
            }
            Some(result) => (None, Type::int(result.format.bits())),
            None => (None, Type::VOID),
        };
        let parameters = function.parameters.iter().map(|it| describe(it, AttributeKind::ByVal));
        let (types, parameters): (Vec<_>, _) =
            object.into_iter().chain(parameters).map(|(ty, set)| (ty, module.attributes.set(&set))).unzip();
        let bounds = BOUNDS.iter().filter_map(|bound| {
            let (_, numbers) = function.directives.iter().find(|it| it.0 == &bound.directive[1..])?;
            let numbers: Vec<_> = numbers.iter().map(u64::to_string).collect();
            let key = module.names.intern(format!("nvvm.{}", bound.key));
            Some(Attribute::Text(key, module.names.intern(numbers.join(","))))
        });
        // Any function may come to a barrier.
        let own: Vec<_> = [Attribute::Flag(AttributeKind::Convergent)].into_iter().chain(bounds).collect();
        let signature =
            Signature { function: module.attributes.set(&own), parameters, ..Signature::default() };
        Self {
            ty: module.types.function(scalar, &types, false),
            attributes: module.attributes.list(&signature),
        }
    }
}

fn linkage(visibility: Visibility, is_defined: bool) -> Linkage {
    match visibility {
        Visibility::Own if is_defined => Linkage::Internal,
        Visibility::Weak if is_defined => Linkage::Weak,
        _ => Linkage::External,
    }
}

fn function(module: &Module, function: &syntax::Function<'_>) -> Global {
    let (Prototype { ty, attributes }, mut own) = (Prototype::new(module, function), Function::default());
    (own.attributes, own.defined) = (attributes, function.body.is_some());
    if function.is_kernel {
        own.convention = kernel::CONVENTION;
    }
    let mut global = Global::new(module.names.intern(function.name), ty, GlobalKind::Function(own));
    // The host finds a kernel whether or not other modules do.
    global.linkage = linkage(function.visibility, function.body.is_some() && !function.is_kernel);
    global.line = function.place.0;
    global
}

/// A variable, as far as that doesn't need other globals: see [`initialize`].
pub(super) fn variable(module: &Module, name: &str, variable: &syntax::Variable<'_>) -> Result<Global> {
    let space = space(variable.space);
    if matches!(space, Space::Generic | Space::Private) || variable.count.is_some() {
        bail!("this `.{}` variable can only stand in a function", variable.space);
    }
    let (ty, is_defined) =
        (module.types.array(Type::I8, variable.size), variable.visibility != Visibility::Extern);
    let blank = if space == Space::Shared { ConstantKind::Undef } else { ConstantKind::Zero };
    let mut own = Variable::default();
    own.initializer = is_defined.then(|| module.constants.intern(ty, blank));
    // The host may write constant memory before a launch.
    (own.constant, own.externally_initialized) = (space == Space::Constant, space == Space::Constant);
    let mut global = Global::new(module.names.intern(name), ty, GlobalKind::Variable(own));
    (global.address_space, global.align, global.line) = (space as u32, variable.align(), variable.place.0);
    global.linkage = linkage(variable.visibility, is_defined);
    Ok(global)
}

/// Adds all that a file declares, and gives the functions that have a body.
pub(super) fn declare<'p, 'a>(
    module: &mut Module,
    program: &'p Program<'a>,
) -> Result<Vec<(GlobalId, &'p syntax::Function<'a>)>> {
    let mut ids = FxHashMap::default();
    let mut add = |module: &mut Module, global: Global| {
        let Some(&id) = ids.get(&global.name) else {
            return Ok(*ids.entry(global.name).or_insert(module.globals.push(global)));
        };
        let earlier = &module.globals[id];
        if earlier.as_variable().is_some() != global.as_variable().is_some()
            || !earlier.is_declaration() && !global.is_declaration()
        {
            bail!("`{}` is already declared in line {}", module.name_of(id), earlier.line);
        }
        if !global.is_declaration() {
            module.globals[id] = global;
        }
        Ok(id)
    };
    let (mut definitions, mut variables) = (Vec::new(), Vec::new());
    for it in &program.variables {
        let id = variable(module, it.name, it).and_then(|global| add(module, global));
        variables.push((id.map_err(|error| it.place.locate(error))?, it));
    }
    for it in &program.functions {
        let id = add(module, function(module, it)).map_err(|error| it.place.locate(error))?;
        definitions.extend(it.body.is_some().then_some((id, it)));
    }
    let find = |module: &Module, name: &str| ids.get(&module.names.intern(name)).copied();
    for &(place, alias, aliasee) in &program.aliases {
        let function = |name, is_defined: bool| {
            find(module, name)
                .filter(|&id| module.globals[id].as_function().is_some_and(|it| it.defined == is_defined))
        };
        let Some((alias, aliasee)) = function(alias, false).zip(function(aliasee, true)) else {
            return Err(place.locate(error!("an alias takes a declared function, and one that is defined")));
        };
        module.globals[alias].kind =
            GlobalKind::Alias(module.constants.intern(Type::PTR, ConstantKind::Global(aliasee)));
    }
    for (id, it) in variables {
        let mut global = module.globals[id].clone();
        initialize(module, &mut global, it, &|name| find(module, name))
            .map_err(|error| it.place.locate(error))?;
        module.globals[id] = global;
    }
    Ok(definitions)
}

/// Gives `global` the value of `variable`: a packed struct of runs of bytes, of zeros and of addresses.
pub(super) fn initialize(
    module: &Module,
    global: &mut Global,
    variable: &syntax::Variable<'_>,
    find: &dyn Fn(&str) -> Option<GlobalId>,
) -> Result<()> {
    let (mut data, unit) = (&variable.initializer[..], variable.format.bytes());
    let (GlobalKind::Variable(own), [_, ..]) = (&mut global.kind, data) else { return Ok(()) };
    if variable.size > limits::IMAGE_BYTES {
        bail!("a variable with an initializer has at most {} bytes", limits::IMAGE_BYTES);
    }
    let bytes = |length: u64, kind| module.constants.intern(module.types.array(Type::I8, length), kind);
    let (mut fields, mut end) = (Vec::new(), 0);
    while let Some(&(start, first)) = data.first() {
        fields.extend((start > end).then(|| bytes(start - end, ConstantKind::Zero)));
        let run = (0..).zip(data).take_while(|&(index, &(offset, datum))| {
            offset == start + index * unit
                && match (first, datum) {
                    (Datum::Constant(_), Datum::Constant(_)) => true,
                    (Datum::Byte(a, _), Datum::Byte(b, byte)) => {
                        a == b && u64::from(byte) == index && unit == 1
                    }
                    _ => index == 0,
                }
        });
        let (run, rest) = data.split_at(run.count());
        let length = run.len() as u64 * unit;
        fields.push(match first {
            Datum::Constant(_) => bytes(length, ConstantKind::Data(encode(variable, run)?)),
            _ if run.is_empty() => bail!("the bytes of an address have to come in order, from the lowest"),
            Datum::Address(reference) | Datum::Byte(reference, _) => {
                address(module, reference, length, find)?
            }
        });
        (data, end) = (rest, start + length);
    }
    fields.extend((variable.size > end).then(|| bytes(variable.size - end, ConstantKind::Zero)));
    let value = if let [only] = fields[..] {
        only
    } else {
        let types = fields.iter().map(|&field| module.constants[field].ty).collect();
        let ty = StructType { name: StructName::Literal, fields: types, packed: true, opaque: false };
        module.constants.intern(module.types.structure(ty), ConstantKind::Aggregate(fields.into()))
    };
    (own.initializer, global.value_type) = (Some(value), module.constants[value].ty);
    Ok(())
}

fn encode(variable: &syntax::Variable<'_>, run: &[(u64, Datum<'_>)]) -> Result<Box<[u8]>> {
    let mut bytes = Vec::new();
    for (_, datum) in run {
        if let &Datum::Constant(constant) = datum {
            let bits = u128::from(variable.format.encode(constant)?);
            bytes.extend(bits.to_le_bytes().into_iter().take(variable.format.bytes() as usize));
        }
    }
    Ok(bytes.into())
}

/// The lowest `size` bytes of an address.
fn address(
    module: &Module,
    Reference { name, is_generic, offset }: Reference<'_>,
    size: u64,
    find: &dyn Fn(&str) -> Option<GlobalId>,
) -> Result<ConstantId> {
    let global = find(name).ok_or_else(|| error!("`{name}` is not declared"))?;
    let apply = |op, ty, operands: &[ConstantId]| {
        let (source, flags) = (if op == Op::GetElementPtr { Type::I8 } else { Type::VOID }, Flags::empty());
        let expression =
            Expression { op, detail: 0, flags, source, in_range: None, operands: operands.into() };
        module.constants.intern(ty, ConstantKind::Expression(Box::new(expression)))
    };
    let ty = module.globals[global].pointer_type();
    let mut address = module.constants.intern(ty, ConstantKind::Global(global));
    if offset != 0 {
        let offset = module.constants.intern(Type::I64, ConstantKind::Scalar(offset as u64));
        address = apply(Op::GetElementPtr, ty, &[address, offset]);
    }
    if is_generic && ty != Type::PTR {
        address = apply(Op::AddrSpaceCast, Type::PTR, &[address]);
    }
    match size {
        8 => Ok(address),
        1 | 2 | 4 => Ok(apply(Op::PtrToInt, Type::int(8 * size as u32), &[address])),
        _ => bail!("an address can't have {size} bytes"),
    }
}
