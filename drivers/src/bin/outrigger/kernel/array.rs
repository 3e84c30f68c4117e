//! Buffers as NumPy's `.npy` files.

use std::str::FromStr;

use npyz::{DType, Endianness, NpyHeader, Order, WriteOptions, WriterBuilder};
use outrigger::{ChannelType, Image, Result};
use outrigger_ir::{bail, error};

/// The type of an array's elements, and its length along each axis.
#[derive(Clone)]
pub struct Shape {
    element: DType,
    lengths: Vec<u64>,
}

/// Each name for a type of element, and NumPy's.
const ELEMENTS: &[(&str, &str)] = &[
    ("i8", "|i1"),
    ("u8", "|u1"),
    ("i16", "<i2"),
    ("u16", "<u2"),
    ("i32", "<i4"),
    ("u32", "<u4"),
    ("i64", "<i8"),
    ("u64", "<u8"),
    ("f16", "<f2"),
    ("f32", "<f4"),
    ("f64", "<f8"),
];

fn element(name: &str) -> Option<DType> {
    ELEMENTS.iter().find(|it| it.0 == name)?.1.parse().ok().map(DType::Plain)
}

impl Shape {
    pub fn of_bytes(length: u64) -> Self {
        Self { element: <u8 as npyz::AutoSerialize>::default_dtype(), lengths: vec![length] }
    }

    /// The pixels of an image that has so many `bytes`, with the width and then the channels as the last axes.
    pub fn of_image(image: &Image, bytes: u64) -> Self {
        use ChannelType::*;
        let (name, size) = match image.channel {
            SnormInt8 | SignedInt8 => ("i8", 1),
            SnormInt16 | SignedInt16 => ("i16", 2),
            SignedInt32 => ("i32", 4),
            UnormInt16 | UnsignedInt16 | UnormShort565 | UnormShort555 => ("u16", 2),
            UnsignedInt32 | UnormInt101010 => ("u32", 4),
            HalfFloat => ("f16", 2),
            Float => ("f32", 4),
            _ => ("u8", 1),
        };
        let lengths =
            image.size.iter().rev().copied().chain([image.pixel_bytes() / size]).map(u64::from).collect();
        element(name).map_or_else(|| Self::of_bytes(bytes), |element| Self { element, lengths })
    }

    /// The size of the whole array, if it can be counted.
    pub fn bytes(&self) -> Option<u64> {
        self.lengths
            .iter()
            .try_fold(self.element.num_bytes()? as u64, |size, &length| size.checked_mul(length))
    }
}

/// A number of bytes, or lengths and a type such as `16x16xf32`.
impl FromStr for Shape {
    type Err = outrigger::Error;

    fn from_str(text: &str) -> Result<Self> {
        let typed = || {
            let (lengths, name) = text.rsplit_once('x')?;
            Some(Self {
                element: element(name)?,
                lengths: lengths.split('x').map(|it| it.parse().ok()).collect::<Option<_>>()?,
            })
        };
        let shape = text.parse().ok().map(Self::of_bytes).or_else(typed);
        shape.ok_or_else(|| error!("{text:?} is neither a number of bytes nor a shape such as 16x16xf32"))
    }
}

fn is_big_endian(element: &DType) -> bool {
    match element {
        DType::Plain(scalar) => scalar.endianness() == Endianness::Big,
        DType::Array(_, element) => is_big_endian(element),
        DType::Record(fields) => fields.iter().any(|field| is_big_endian(&field.dtype)),
    }
}

/// The elements in a file, and their shape.
pub fn decode(mut file: &[u8]) -> Result<(Vec<u8>, Shape)> {
    let header = NpyHeader::from_reader(&mut file).map_err(|cause| {
        // A fault of syntax goes on to quote the whole header.
        error!("this is no NumPy array: {}", cause.to_string().lines().next().unwrap_or_default())
    })?;
    let shape = Shape { element: header.dtype(), lengths: header.shape().to_vec() };
    if header.uses_pickled_array() {
        bail!("the array holds Python objects, not numbers");
    }
    if header.order() == Order::Fortran || is_big_endian(&shape.element) {
        return Err(error!("a kernel takes only little-endian arrays in C's order")
            .with_help("save numpy.ascontiguousarray(a, a.dtype.newbyteorder('<'))"));
    }
    if shape.bytes() != Some(file.len() as u64) {
        bail!("the array's shape {:?} doesn't fit its {} bytes of data", shape.lengths, file.len());
    }
    Ok((file.to_vec(), shape))
}

pub fn encode(elements: &[u8], shape: &Shape) -> Result<Vec<u8>> {
    let options = WriteOptions::new_header_only().dtype(shape.element.clone()).shape(&shape.lengths);
    let header = options.writer(Vec::new()).write_header_only();
    Ok([&header.map_err(|cause| error!("can't write an array: {cause}"))?, elements].concat())
}
