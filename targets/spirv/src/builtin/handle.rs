//! Images, samplers, events and pipes: their types in the IR, and their names in manglings.

use outrigger_ir::{Module, TargetType, Type, TypeKind};
use spirv::Dim;

use super::mangle::{Parameter, Qualifiers};
use super::space;

/// Each handle: its name after `spirv.` and `__spirv_`, its name in OpenCL C's manglings, and the address space of
/// the pointer that it is mangled as in `__spirv_` form.
const HANDLES: &[(&str, &str, u32)] = &[
    ("Image", "", space::GLOBAL),
    ("SampledImage", "", space::GLOBAL),
    ("Pipe", "ocl_pipe", space::GLOBAL),
    ("Sampler", "ocl_sampler", space::CONSTANT),
    ("Event", "ocl_event", space::PRIVATE),
    ("DeviceEvent", "ocl_clkevent", space::PRIVATE),
    ("Queue", "ocl_queue", space::PRIVATE),
    ("ReserveId", "ocl_reserveid", space::PRIVATE),
];

/// The names of an image's dimensions, and its number of coordinates.
const DIMENSIONS: [(&str, Dim, u32); 4] =
    [("1d_buffer", Dim::DimBuffer, 1), ("1d", Dim::Dim1D, 1), ("2d", Dim::Dim2D, 2), ("3d", Dim::Dim3D, 3)];

/// By their numbers in SPIR-V.
const ACCESSES: [&str; 3] = ["_ro", "_wo", "_rw"];

/// The type `target("spirv.KIND", …)`.
pub(crate) fn handle(module: &Module, kind: &str, integers: &[u32]) -> Type {
    let types = if kind.ends_with("Image") { [Type::VOID].into() } else { Box::default() };
    let name = module.names.intern(format!("spirv.{kind}"));
    module.types.target(TargetType { name, types, integers: integers.into() })
}

/// The kind and the numbers of a [`handle`].
pub(super) fn parts(module: &Module, ty: Type) -> Option<(&'static str, &[u32])> {
    let TypeKind::Target(target) = module.types.kind(ty) else { return None };
    let kind = module.names[target.name].strip_prefix(b"spirv.")?;
    HANDLES.iter().find(|row| row.0.as_bytes() == kind).map(|row| (row.0, &*target.integers))
}

/// Whether the last axis of an image, sampled or not, counts layers. `None` for any other type.
pub(crate) fn is_array(module: &Module, ty: Type) -> Option<bool> {
    parts(module, ty)?.1.get(2).map(|&arrayed| arrayed == 1)
}

/// A sampler as OpenCL C spells it with `CLK_` flags, given the operands of `OpConstantSampler`.
pub(crate) fn sampler_bits([addressing, normalized, filter]: [u32; 3]) -> u32 {
    (addressing & 7) << 1 | normalized & 1 | 0x10 << (filter & 1)
}

/// The operands of `OpTypeImage` that OpenCL uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Image {
    dimension: usize,
    pub depth: bool,
    pub arrayed: bool,
    pub multisampled: bool,
    access: usize,
}

impl Image {
    pub fn of(module: &Module, ty: Type) -> Option<Self> {
        let ("Image", &[dimension, depth, arrayed, multisampled, _, _, access]) = parts(module, ty)? else {
            return None;
        };
        Some(Self {
            dimension: DIMENSIONS.iter().position(|row| row.1 as u32 == dimension)?,
            depth: depth == 1,
            arrayed: arrayed == 1,
            multisampled: multisampled == 1,
            access: Some(access as usize).filter(|&access| access < ACCESSES.len())?,
        })
    }

    fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix("ocl_image")?;
        Some(Self {
            dimension: DIMENSIONS.iter().position(|row| name.starts_with(row.0))?,
            depth: name.contains("_depth"),
            arrayed: name.contains("_array"),
            multisampled: name.contains("_msaa"),
            access: ACCESSES.iter().position(|access| name.ends_with(access))?,
        })
    }

    fn name(self) -> String {
        let traits = [(self.arrayed, "_array"), (self.multisampled, "_msaa"), (self.depth, "_depth")];
        let traits: String = traits.iter().filter(|it| it.0).map(|it| it.1).collect();
        format!("ocl_image{}{traits}{}", DIMENSIONS[self.dimension].0, ACCESSES[self.access])
    }

    /// Its type, for the `kind` `Image` or `SampledImage`.
    pub fn ty(self, module: &Module, kind: &str) -> Type {
        let [depth, arrayed, multisampled] = [self.depth, self.arrayed, self.multisampled].map(u32::from);
        let dimension = DIMENSIONS[self.dimension].1 as u32;
        handle(module, kind, &[dimension, depth, arrayed, multisampled, 0, 0, self.access as u32])
    }

    /// How many axes it has, without that of an array.
    pub fn axes(self) -> u32 {
        DIMENSIONS[self.dimension].2
    }

    /// Whether it can have mipmap levels.
    pub fn has_levels(self) -> bool {
        !self.multisampled && DIMENSIONS[self.dimension].1 != Dim::DimBuffer
    }
}

/// The handle that a mangling names, in either form.
pub(crate) fn named(module: &Module, name: &str) -> Option<Type> {
    if let Some(rest) = name.strip_prefix("__spirv_") {
        let (kind, numbers) = rest.split_once("__").unwrap_or((rest, ""));
        let numbers: Vec<u32> = numbers.split('_').filter_map(|number| number.parse().ok()).collect();
        return HANDLES.iter().any(|row| row.0 == kind).then(|| handle(module, kind, &numbers));
    }
    match Image::named(name) {
        Some(image) => Some(image.ty(module, "Image")),
        None => HANDLES.iter().find(|row| row.1 == name).map(|row| handle(module, row.0, &[])),
    }
}

/// A handle's type in OpenCL C, and the number of its access qualifier if it has one.
pub(crate) fn handle_name(module: &Module, ty: Type) -> Option<(String, Option<u32>)> {
    let (kind, integers) = parts(module, ty)?;
    let name = match Image::of(module, ty) {
        Some(image) => image.name().strip_prefix("ocl_")?.rsplit_once('_')?.0.to_owned() + "_t",
        None if kind == "Pipe" => "pipe".into(),
        None if kind == "DeviceEvent" => "clk_event_t".into(),
        None => kind.to_lowercase() + "_t",
    };
    Some((name, integers.last().copied()))
}

/// A handle as OpenCL C mangles it.
pub(super) fn in_opencl(module: &Module, ty: Type) -> Option<Parameter> {
    let kind = parts(module, ty)?.0;
    let plain = || HANDLES.iter().find(|row| row.0 == kind && !row.1.is_empty()).map(|row| row.1.into());
    Image::of(module, ty).map(Image::name).or_else(plain).map(Parameter::Named)
}

/// A handle as it is mangled in `__spirv_` form.
pub(super) fn in_spirv_form(module: &Module, ty: Type) -> Option<Parameter> {
    let (kind, integers) = parts(module, ty)?;
    let mut name = format!("__spirv_{kind}");
    if !integers.is_empty() {
        name += if kind.ends_with("Image") { "__void" } else { "_" };
        name.extend(integers.iter().map(|number| format!("_{number}")));
    }
    let space = HANDLES.iter().find(|row| row.0 == kind)?.2;
    Some(Parameter::Named(name).pointer_to(Qualifiers { space, ..Qualifiers::default() }))
}
