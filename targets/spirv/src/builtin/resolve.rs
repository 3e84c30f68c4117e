//! Tells from a declaration's name and type which built-in it is.

use outrigger_ir::{FunctionType, GlobalId, Module, Result, Type, error};
use spirv::{ImageOperands, Op};

use super::convert::{self, Modes};
use super::handle::{self, Image};
use super::mangle::{self, Language, Parameter, Scalar};
use super::row::{Class, Outcome, Pointee, Row, Slot};
use super::table::TABLE;
use super::{Operation, size_type, spirv_form, vector};

/// A declared function that stands for instructions.
#[derive(Clone, Debug)]
pub(crate) struct Builtin {
    pub(super) form: Form,
    pub(super) signature: FunctionType,
    pub(super) modes: Modes,
    /// What each parameter is beyond its type in the IR.
    details: Box<[Detail]>,
    /// `size_t`.
    pub(super) size: Type,
    /// The image that is the first parameter, and its type when it has a sampler.
    pub(super) image: Option<(Image, Type)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// A function of OpenCL C.
    Row(&'static Row),
    /// A function in `__spirv_` form, whose arguments are the instruction's operands.
    Direct(Operation),
    /// A conversion that leaves the bits as they are.
    Identity,
}

#[derive(Clone, Copy, Debug)]
enum Detail {
    None,
    Pointee(Type),
    Handle(Type),
}

impl Builtin {
    /// The built-in that `function` declares; `None` if it is defined, or an ordinary import.
    pub fn resolve(module: &Module, function: GlobalId) -> Result<Option<Self>> {
        let signature = module.function_type(function).filter(|_| module.globals[function].is_declaration());
        let (Some(signature), Ok(symbol)) = (signature, str::from_utf8(module.name_of(function))) else {
            return Ok(None);
        };
        let symbol = spirv_form::intrinsic(symbol).unwrap_or(symbol);
        if symbol.starts_with("llvm.") {
            return Ok(None);
        }
        let (name, mangling) =
            mangle::split(symbol).map_or((symbol, None), |(name, rest)| (name, Some(rest)));
        let direct = spirv_form::parse(name);
        let languages = if direct.is_some() {
            [Language::Cxx, Language::OpenCl]
        } else {
            [Language::OpenCl, Language::Cxx]
        };
        let parameters = mangling
            .and_then(|text| languages.into_iter().find_map(|language| mangle::demangle(text, language)))
            .filter(|parameters| parameters.len() == signature.parameters.len());
        let detail = |index: usize| {
            detail(module, signature.parameters[index], parameters.as_ref().map(|it| &it[index]))
        };
        let mut builtin = Self {
            form: Form::Identity,
            signature: signature.clone(),
            modes: Modes::default(),
            details: (0..signature.parameters.len()).map(detail).collect(),
            size: size_type(module),
            image: None,
        };
        let image = builtin.handle(0).and_then(|handle| Image::of(module, handle));
        builtin.image = image.map(|image| (image, image.ty(module, "SampledImage")));
        let first = parameters.as_ref().and_then(|it| it.first()).and_then(Parameter::scalar);
        let found = match (direct, name.strip_prefix("convert_")) {
            (Some((operation, modes)), _) => Some((Form::Direct(operation), modes)),
            _ if mangling.is_some() && parameters.is_none() => None,
            (_, Some(target)) => first.and_then(|source| builtin.conversion(source, target)),
            _ => builtin.row(name, mangling.is_some(), first),
        };
        let Some(found) = found else { return Ok(None) };
        (builtin.form, builtin.modes) = found;
        builtin.settle_pointees(module);
        if builtin.fits() {
            return Ok(Some(builtin));
        }
        let error = error!("the built-in {name} is declared with a type that it can't have");
        Err(module.locate_global(error, function))
    }

    /// The type of a call's result.
    pub fn result(&self) -> Type {
        self.signature.result
    }

    pub fn is_printf(&self) -> bool {
        let (Form::Row(&Row { operation, .. }) | Form::Direct(operation)) = self.form else { return false };
        operation == Operation::Extended(spirv::OpenclStd100Op::printf)
    }

    /// What the pointer that is the argument `index` must point to.
    pub fn pointee(&self, index: usize) -> Option<Type> {
        match self.details.get(index) {
            Some(&Detail::Pointee(pointee)) => Some(pointee),
            _ => None,
        }
    }

    /// The image, sampler or other handle that the argument `index` is, even if the IR has it as a pointer.
    pub fn handle(&self, index: usize) -> Option<Type> {
        match self.details.get(index) {
            Some(&Detail::Handle(handle)) => Some(handle),
            _ => None,
        }
    }

    /// The kinds of the handles that it takes or gives, such as `Image`.
    pub fn handle_kinds(&self, module: &Module) -> impl Iterator<Item = &'static str> {
        let handles = (0..self.details.len()).filter_map(|index| self.handle(index));
        let kinds =
            handles.chain([self.signature.result]).filter_map(|ty| Some(handle::parts(module, ty)?.0));
        // Older IR gives this one's result as a pointer.
        let makes_sampler =
            matches!(self.form, Form::Row(row) if row.operation == Operation::Core(Op::ConstantSampler));
        kinds.chain(makes_sampler.then_some("Sampler"))
    }

    /// The conversion whose name is `convert_` and then `target`.
    fn conversion(&self, source: Scalar, target: &str) -> Option<(Form, Modes)> {
        let (target, modes) = Modes::strip(target);
        let (target, lanes) = convert::strip_lanes(target);
        let target = Scalar::named(target)?;
        let ty = |scalar: Scalar| vector(scalar.ty(), lanes.unwrap_or(1)).ok();
        if (self.signature.result, &*self.signature.parameters) != (ty(target)?, &[ty(source)?]) {
            return None;
        }
        Some(match convert::choose(source, target, modes) {
            Some((op, modes)) => (Form::Direct(Operation::Core(op)), modes),
            None => (Form::Identity, Modes::default()),
        })
    }

    /// The row for a function of OpenCL C, where `first` is the scalar in its first parameter.
    fn row(&self, name: &str, mangled: bool, first: Option<Scalar>) -> Option<(Form, Modes)> {
        let (mut rows, mut modes) = (TABLE.named(name), Modes::default());
        if rows.is_empty() && (name.starts_with("vload") || name.starts_with("vstore")) {
            let (stem, lanes);
            (stem, modes) = Modes::strip(name);
            let stem = convert::strip_lanes(stem);
            lanes = if stem.1.is_some() { "#" } else { "" };
            rows =
                TABLE.named(&format!("{}{lanes}{}", stem.0, if modes.rounding.is_some() { "@" } else { "" }));
        }
        let class = first.map(convert::class_of);
        let fits = |row: &&&Row| {
            // Front ends that can't mangle may use the functions that have no overloads.
            let single =
                matches!(row.operation, Operation::Variable(_) | Operation::Core(Op::ControlBarrier));
            let classed = match row.class {
                Class::Any => true,
                Class::Integer => matches!(class, Some(Class::Signed | Class::Unsigned)),
                wanted => class == Some(wanted),
            };
            (mangled || single || !row.is_mangled())
                && row.arity() == self.signature.parameters.len()
                && classed
                && self.suits_image(row)
                && self.suits_arithmetic(row)
        };
        rows.iter().find(fits).map(|row| (Form::Row(row), modes))
    }

    /// A program may overload an arithmetic function. OpenCL's own take numbers: integers of one width, and floats of one.
    fn suits_arithmetic(&self, row: &Row) -> bool {
        let lanes = row.slots.iter().filter_map(|slot| match *slot {
            Slot::Value(at) | Slot::Splat(at) => Some(self.signature.parameters[usize::from(at)].lane()),
            _ => None,
        });
        let agrees = |lane: Type| {
            (lane.is_int() || lane.is_float())
                && lanes.clone().all(|it| it == lane || it.is_int() != lane.is_int())
        };
        let is_arithmetic = matches!(row.operation, Operation::Extended(_) | Operation::Core(Op::Dot));
        !(is_arithmetic && row.is_mangled()) || lanes.clone().all(agrees)
    }

    /// Whether `row` is the one of its name for the image.
    fn suits_image(&self, row: &Row) -> bool {
        let image = self.image.map(|it| it.0);
        let takes_sample = |slot: &Slot| matches!(slot, Slot::ImageOperands(mask) if mask & ImageOperands::SAMPLE.bits() != 0);
        match row.operation {
            Operation::Core(Op::ImageSampleExplicitLod) => image.is_some() && self.handle(1).is_some(),
            Operation::Core(Op::ImageRead) => {
                image.is_some_and(|it| it.multisampled == row.slots.iter().any(takes_sample))
            }
            Operation::Core(Op::ImageQuerySizeLod) => image.is_some_and(Image::has_levels),
            Operation::Core(Op::ImageQuerySize | Op::ImageWrite) => image.is_some(),
            _ => true,
        }
    }

    /// Fills in what manglings don't tell.
    fn settle_pointees(&mut self, module: &Module) {
        let (row, direct) = match self.form {
            Form::Row(row) => (row, false),
            Form::Direct(operation) if let Some(row) = spirv_form::pattern(operation) => (row, true),
            _ => return,
        };
        for (operand, &slot) in row.slots.iter().enumerate() {
            let (index, detail) = match slot {
                Slot::Pointer(at, Pointee::Bytes) => (at, Detail::Pointee(Type::I8)),
                Slot::Pipe(access) if !direct && self.handle(0).is_none() => {
                    (0, Detail::Handle(handle::handle(module, "Pipe", &[access])))
                }
                Slot::Value(1) if !direct && takes_reservation(row.operation) => {
                    (1, Detail::Handle(handle::handle(module, "ReserveId", &[])))
                }
                Slot::Pointer(at, _) if row.operation == Operation::Core(Op::GroupWaitEvents) => {
                    (at, Detail::Pointee(handle::handle(module, "Event", &[])))
                }
                // SPIR-V compares only integers.
                Slot::Pointer(at, _) | Slot::Expected(at) if !direct && row.outcome == Outcome::Exchanged => {
                    let Some(bits) = self.pointee(at.into()).and_then(Type::scalar_bits) else { continue };
                    (at, Detail::Pointee(Type::int(bits)))
                }
                Slot::Pointer(at, _) if direct && self.pointee(operand).is_none() => {
                    let Some(pointee) = self.implied_pointee(row.operation) else { continue };
                    (at, Detail::Pointee(pointee))
                }
                _ => continue,
            };
            if let Some(place) = self.details.get_mut(if direct { operand } else { index.into() }) {
                *place = detail;
            }
        }
    }

    /// What the pointer among the operands of `operation` must point to, going by the other types.
    fn implied_pointee(&self, operation: Operation) -> Option<Type> {
        use spirv::OpenclStd100Op::*;
        let FunctionType { result, ref parameters, .. } = self.signature;
        let Operation::Extended(instruction) = operation else { return None };
        match instruction {
            fract | modf | sincos => Some(result),
            frexp | lgamma_r | remquo => result.with_lane(Type::I32),
            vloadn => Some(result.lane()),
            vstoren => Some(parameters.first()?.lane()),
            prefetch => Some(Type::I8),
            // The others that take a pointer load or store halves.
            _ => Some(Type::HALF),
        }
    }

    /// Whether each parameter has a type that its slot can take.
    fn fits(&self) -> bool {
        let Form::Row(row) = self.form else { return true };
        let ty = |at: u8| self.signature.parameters[usize::from(at)];
        let fits = |slot: &Slot| match *slot {
            Slot::Pointer(at, _) | Slot::Expected(at) => {
                ty(at).is_pointer() && self.pointee(at.into()).is_some()
            }
            Slot::Uint(at) | Slot::Scope(at) | Slot::Order(at) => ty(at) == Type::I32,
            Slot::Size(at) | Slot::Truth(at) => ty(at).is_int(),
            Slot::Unsigned(at) | Slot::Signs(at) => ty(at).lane().is_int(),
            Slot::Fence(_) | Slot::OrderedFence | Slot::SamplerBits => ty(0) == Type::I32,
            Slot::Axis(_) => ty(0).is_int() && self.signature.result.is_int(),
            _ => true,
        };
        row.slots.iter().all(fits)
    }
}

fn takes_reservation(operation: Operation) -> bool {
    use Op::*;
    let reading = [ReservedReadPipe, CommitReadPipe, GroupCommitReadPipe];
    let writing = [ReservedWritePipe, CommitWritePipe, GroupCommitWritePipe];
    reading.into_iter().chain(writing).any(|op| operation == Operation::Core(op))
}

fn detail(module: &Module, ty: Type, parameter: Option<&Parameter>) -> Detail {
    if handle::parts(module, ty).is_some() {
        return Detail::Handle(ty);
    }
    let Some(parameter) = parameter.filter(|_| ty.is_pointer()) else { return Detail::None };
    let pointers = parameter.layers().filter(|layer| matches!(layer, Parameter::Pointer(_))).count();
    let found = match *parameter.core() {
        // In `__spirv_` form a handle is itself a pointer.
        Parameter::Named(ref name) => handle::named(module, name).map(|handle| {
            let own = usize::from(name.starts_with("__spirv_"));
            if pointers > own { Detail::Pointee(handle) } else { Detail::Handle(handle) }
        }),
        Parameter::Scalar(scalar) if scalar.ty() == Type::VOID => Some(Detail::Pointee(Type::I8)),
        Parameter::Scalar(scalar) => Some(Detail::Pointee(scalar.ty())),
        Parameter::Vector(lane, lanes) => Type::vector(lane.ty(), lanes).map(Detail::Pointee),
        _ => None,
    };
    found.unwrap_or(Detail::None)
}
