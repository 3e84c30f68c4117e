//! A kernel's parameters, against which a launch's arguments are checked. A runtime takes them on trust: it would
//! follow a number that is given for a buffer as if it were a pointer.

use outrigger_ir::{Result, bail, error};
use outrigger_registry::{Argument, Image, Sampler};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{AddressingModel, Decoration, Dim, ExecutionModel, Op, StorageClass};

use crate::module::{Id, Instruction, Module, Section};

/// The shapes of image, in the order of OpenCL's numbers for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ImageKind {
    Plane,
    Volume,
    Planes,
    Line,
    Lines,
    Buffer,
}

/// What a parameter takes.
#[derive(Clone, Copy)]
enum Parameter {
    /// With its size, if the module settles that.
    Value(Option<u64>),
    Buffer,
    Local,
    Image(ImageKind),
    Sampler,
    /// A pipe, a queue or the like.
    Other,
}

/// An argument that suits its parameter.
#[derive(Debug, PartialEq)]
pub(super) enum Passed<'a> {
    Value(&'a [u8]),
    Buffer(&'a [u8]),
    Local(u32),
    Null,
    Image(&'a Image, ImageKind),
    Sampler(Sampler),
}

pub(super) struct Signature {
    pub address_bits: u32,
    parameters: Vec<Parameter>,
}

impl ImageKind {
    fn axes(self) -> usize {
        match self {
            Self::Line | Self::Buffer => 1,
            Self::Plane | Self::Lines => 2,
            Self::Volume | Self::Planes => 3,
        }
    }
}

/// The function of the kernel `name`.
fn find(module: &Module, name: &str) -> Result<Id> {
    let mut names = Vec::new();
    for instruction in module[Section::EntryPoints].iter() {
        let mut operands = instruction.reader();
        let entry = operands.words().and_then(|[model, function]| Ok((model, function, operands.string()?)));
        match entry.map_err(|error| instruction.locate(error))? {
            (model, ..) if model != ExecutionModel::Kernel as u32 => {}
            (_, function, own) if own == name.as_bytes() => return Ok(function),
            (.., own) => names.push(String::from_utf8_lossy(&own).into_owned()),
        }
    }
    let help = if names.is_empty() {
        "it has none".into()
    } else {
        format!("its kernels are: {}", names.join(", "))
    };
    Err(error!("this module has no kernel named {name:?}").with_help(help))
}

/// The size and the alignment of a type, by OpenCL C's rules.
#[derive(Clone, Copy)]
struct Layout(u64, u64);

/// What the declarations so far say of each id.
#[derive(Default)]
struct Types {
    pointer_bytes: u64,
    packed: FxHashSet<Id>,
    numbers: FxHashMap<Id, u32>,
    layouts: FxHashMap<Id, Layout>,
    parameters: FxHashMap<Id, Parameter>,
}

impl Types {
    fn of(module: &Module, address_bits: u32) -> Self {
        let mut types = Self { pointer_bytes: (address_bits / 8).into(), ..Self::default() };
        for instruction in module[Section::Decorations].iter().chain(module[Section::Globals].iter()) {
            match (instruction.op(), instruction.operands) {
                (Some(Op::Decorate), &[id, it]) if it == Decoration::CPacked as u32 => {
                    _ = types.packed.insert(id)
                }
                (Some(Op::Constant), &[_, id, number] | &[_, id, number, 0]) => {
                    _ = types.numbers.insert(id, number)
                }
                (Some(op), &[id, ref operands @ ..]) => {
                    types.layouts.extend(types.layout(op, id, operands).map(|it| (id, it)));
                    types.parameters.extend(types.parameter(op, id, operands).map(|it| (id, it)));
                }
                _ => {}
            }
        }
        types
    }

    fn layout(&self, op: Op, id: Id, operands: &[u32]) -> Option<Layout> {
        let natural = |size: u64| Layout(size, size.max(1));
        Some(match (op, operands) {
            (Op::TypeInt | Op::TypeFloat, &[bits, ..]) => natural((bits / 8).into()),
            (Op::TypePointer | Op::TypeUntypedPointerKHR, _) => natural(self.pointer_bytes),
            (Op::TypeVector, &[lane, lanes]) => {
                natural(self.layouts.get(&lane)?.0.checked_mul(u64::from(lanes).next_power_of_two())?)
            }
            (Op::TypeArray, [element, length]) => {
                let (&Layout(size, alignment), &length) =
                    (self.layouts.get(element)?, self.numbers.get(length)?);
                Layout(size.checked_mul(length.into())?, alignment)
            }
            (Op::TypeStruct, members) => {
                let (mut end, mut largest) = (0u64, 1);
                for member in members {
                    let &Layout(size, alignment) = self.layouts.get(member)?;
                    let alignment = if self.packed.contains(&id) { 1 } else { alignment };
                    end = end.checked_next_multiple_of(alignment)?.checked_add(size)?;
                    largest = largest.max(alignment);
                }
                Layout(end.checked_next_multiple_of(largest)?, largest)
            }
            _ => return None,
        })
    }

    fn parameter(&self, op: Op, id: Id, operands: &[u32]) -> Option<Parameter> {
        let value = |ty| Parameter::Value(self.layouts.get(ty).map(|it| it.0));
        Some(match (op, operands) {
            (
                Op::TypeBool | Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeArray | Op::TypeStruct,
                _,
            ) => value(&id),
            (Op::TypePointer | Op::TypeUntypedPointerKHR, [class, pointee @ ..]) => {
                match StorageClass::from_u32(*class)? {
                    // A struct by value is passed as a pointer to the kernel's own copy.
                    StorageClass::Function => pointee.first().map_or(Parameter::Value(None), value),
                    StorageClass::Workgroup => Parameter::Local,
                    _ => Parameter::Buffer,
                }
            }
            (Op::TypeSampler, _) => Parameter::Sampler,
            (Op::TypeImage, &[_, dimensions, _, arrayed, ..]) => {
                Parameter::Image(match (Dim::from_u32(dimensions)?, arrayed != 0) {
                    (Dim::Dim1D, false) => ImageKind::Line,
                    (Dim::Dim1D, true) => ImageKind::Lines,
                    (Dim::Dim2D, false) => ImageKind::Plane,
                    (Dim::Dim2D, true) => ImageKind::Planes,
                    (Dim::Dim3D, false) => ImageKind::Volume,
                    (Dim::DimBuffer, false) => ImageKind::Buffer,
                    _ => return None,
                })
            }
            _ => return None,
        })
    }
}

impl Signature {
    pub fn of(module: &Module, kernel: &str) -> Result<Self> {
        let model = module[Section::MemoryModel].iter().find_map(|it| it.reader().optional());
        let address_bits = match model.and_then(AddressingModel::from_u32) {
            Some(AddressingModel::Physical32) => 32,
            Some(AddressingModel::Physical64) => 64,
            _ => bail!("this module is not for OpenCL: it has no physical addresses"),
        };
        let id = find(module, kernel)?;
        let mut functions = module.functions.iter();
        let function = functions
            .find(|function| function.iter().next().is_some_and(|it| it.operands.get(1) == Some(&id)))
            .ok_or_else(|| error!("the kernel {kernel:?} has no function"))?;

        let types = Types::of(module, address_bits).parameters;
        let parameters = function.iter().filter(|it| it.op() == Some(Op::FunctionParameter));
        let takes = |it: Instruction<'_>| types.get(it.operands.first()?).copied();
        Ok(Self {
            address_bits,
            parameters: parameters.map(|it| takes(it).unwrap_or(Parameter::Other)).collect(),
        })
    }

    pub fn bind<'a>(&self, arguments: &'a [Argument]) -> Result<Vec<Passed<'a>>> {
        let (wanted, given) = (self.parameters.len(), arguments.len());
        if wanted != given {
            bail!("the kernel has {wanted} parameters, and the launch has {given} arguments");
        }
        let bind = |(index, (parameter, argument)): (usize, (&Parameter, &'a Argument))| {
            parameter.bind(argument).ok_or_else(|| error!("argument {index} must be {}", parameter.wants()))
        };
        self.parameters.iter().zip(arguments).enumerate().map(bind).collect()
    }
}

impl Parameter {
    fn bind(self, argument: &Argument) -> Option<Passed<'_>> {
        Some(match (self, argument) {
            (Self::Value(size), Argument::Value(bytes)) if size.is_none_or(|it| it == bytes.len() as u64) => {
                Passed::Value(bytes)
            }
            (Self::Buffer, Argument::Buffer(bytes)) => Passed::Buffer(bytes),
            (Self::Buffer, Argument::Null) => Passed::Null,
            (Self::Local, &Argument::Local(size)) => Passed::Local(size),
            (Self::Image(kind), Argument::Image(image)) if image.size.len() == kind.axes() => {
                Passed::Image(image, kind)
            }
            (Self::Sampler, &Argument::Sampler(sampler)) => Passed::Sampler(sampler),
            _ => return None,
        })
    }

    fn wants(self) -> String {
        match self {
            Self::Value(Some(size)) => format!("a value of {size} bytes"),
            Self::Value(None) => "a value".into(),
            Self::Buffer => "a buffer or null".into(),
            Self::Local => "local memory".into(),
            Self::Image(kind) => {
                format!("an image with a size like {}", ["W", "WxH", "WxHxD"][kind.axes() - 1])
            }
            Self::Sampler => "a sampler".into(),
            Self::Other => "of a kind that no launch can pass, such as a pipe or a queue".into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use outrigger_registry::{ChannelOrder, ChannelType};

    use super::*;
    use crate::module::Code;

    /// `kernel void k(struct { int a; int3 b[2]; }, global int *, local int *, image1d_array_t)`.
    fn module() -> Module {
        let mut module = Module::default();
        module[Section::MemoryModel].push(Op::MemoryModel, &[AddressingModel::Physical32 as u32, 2]);
        module[Section::EntryPoints]
            .begin(Op::EntryPoint)
            .words(&[ExecutionModel::Kernel as u32, 9])
            .string("k");
        let globals = &mut module[Section::Globals];
        globals.push(Op::TypeInt, &[1, 32, 0]);
        globals.push(Op::TypeVector, &[20, 1, 3]);
        globals.push(Op::Constant, &[1, 21, 2]);
        globals.push(Op::TypeArray, &[22, 20, 21]);
        globals.push(Op::TypeStruct, &[23, 1, 22]);
        globals.push(Op::TypePointer, &[2, StorageClass::Function as u32, 23]);
        globals.push(Op::TypePointer, &[3, StorageClass::CrossWorkgroup as u32, 1]);
        globals.push(Op::TypePointer, &[4, StorageClass::Workgroup as u32, 1]);
        globals.push(Op::TypeImage, &[5, 6, Dim::Dim1D as u32, 0, 1, 0, 0, 0]);
        let mut function = Code::default();
        function.push(Op::Function, &[6, 9, 0, 7]);
        (2..=5).for_each(|ty| function.push(Op::FunctionParameter, &[ty, 10 + ty]));
        module.functions.push(function);
        module
    }

    #[test]
    fn each_argument_must_suit_its_parameter() {
        let image = |size| Image::new(ChannelOrder::R, ChannelType::Float, size);
        let signature = Signature::of(&module(), "k").unwrap();
        let right = [
            Argument::Value(vec![0; 48]),
            Argument::Null,
            Argument::Local(4),
            Argument::Image(image(&[4, 2])),
        ];
        assert_eq!(signature.address_bits, 32);
        assert_eq!(signature.bind(&right).unwrap()[3], Passed::Image(&image(&[4, 2]), ImageKind::Lines));
        let wrong = [
            (Argument::Value(vec![0; 36]), "argument 0 must be a value of 48 bytes"),
            (Argument::Value(vec![0; 4]), "argument 1 must be a buffer or null"),
            (Argument::Buffer(vec![0; 4]), "argument 2 must be local memory"),
            (Argument::Image(image(&[4])), "argument 3 must be an image with a size like WxH"),
        ];
        for (index, (argument, complaint)) in wrong.into_iter().enumerate() {
            let mut arguments = right.clone();
            arguments[index] = argument;
            assert_eq!(signature.bind(&arguments).unwrap_err().message(), complaint);
        }
        assert!(signature.bind(&right[1..]).unwrap_err().message().contains("has 4 parameters"));
    }

    #[test]
    fn a_missing_kernel_is_an_error_that_lists_the_others() {
        assert!(Signature::of(&module(), "j").err().unwrap().to_string().contains("its kernels are: k"));
    }
}
