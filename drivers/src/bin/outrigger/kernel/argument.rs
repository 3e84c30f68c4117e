//! What `--arg` takes, and the files that it names.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use outrigger::{Argument, Image, Result, Sampler};
use outrigger_ir::limits::INTERPRETED_MEMORY as BUFFER_BYTES;
use outrigger_ir::{bail, error};

use super::array::{self, Shape};
use crate::common;

pub const FORMS: &str = "i8:V, i16:V, i32:V, i64:V, f32:V, f64:V, bytes:HEX, in:FILE, out:FILE:BYTES, \
    inout:FROM:TO, local:BYTES, null, image:ORDER:TYPE:WxH:BUFFER or sampler:FILTER:ADDRESSING[:normalized]";

/// One `--arg`.
#[derive(Clone)]
pub enum Spec {
    /// One that needs no file.
    Ready(Argument),
    In(PathBuf),
    Out(PathBuf, Shape),
    InOut(PathBuf, PathBuf),
    /// A format, and one of the three kinds of buffer for the pixels.
    Image(Image, Box<Spec>),
}

/// Where a buffer goes after the launch.
pub struct Output<'a> {
    pub path: &'a Path,
    shape: Shape,
}

/// The low `size` bytes of an integer, with or without a sign.
fn integer(text: &str, size: usize) -> Result<Vec<u8>> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (radix, digits) = digits.strip_prefix("0x").map_or((10, digits), |digits| (16, digits));
    let number = u64::from_str_radix(digits, radix).ok().map(|magnitude| sign * i128::from(magnitude));
    let (bits, end) = (size * 8, 1 << (size * 8));
    let number = number.filter(|number| (-end / 2..end).contains(number));
    Ok(number.ok_or_else(|| error!("{text:?} is no integer of {bits} bits"))?.to_le_bytes()[..size].to_vec())
}

fn number<T: FromStr>(text: &str, what: &str) -> Result<T> {
    text.parse().map_err(|_| error!("{text:?} is no {what}"))
}

/// `ORDER:TYPE:SIZE:` and then `in:FILE`, `out:FILE` or `inout:FROM:TO`.
fn image(text: &str) -> Result<Spec> {
    let misspelt =
        || error!("an image is like image:rgba:float:640x480:in:FILE, or has out:FILE or inout:FROM:TO");
    let [order, channel, size, direction, files] = text.splitn(5, ':').collect::<Vec<_>>()[..] else {
        return Err(misspelt());
    };
    let size = size.split('x').map(|size| number(size, "number of pixels")).collect::<Result<Vec<_>>>()?;
    let image = Image::new(order.parse()?, channel.parse()?, &size);
    let bytes = image.size_in_bytes()?;
    let pixels = match direction {
        "out" => Spec::Out(files.into(), Shape::of_image(&image, bytes)),
        "in" | "inout" => format!("{direction}:{files}").parse()?,
        _ => return Err(misspelt()),
    };
    Ok(Spec::Image(image, pixels.into()))
}

fn sampler(text: &str) -> Result<Sampler> {
    match text.split(':').collect::<Vec<_>>()[..] {
        [filter, addressing, ref rest @ ..] if let [] | ["normalized"] = rest => {
            Ok(Sampler::new(filter.parse()?, addressing.parse()?, !rest.is_empty()))
        }
        _ => bail!("a sampler is like sampler:nearest:clamp or sampler:linear:repeat:normalized"),
    }
}

impl FromStr for Spec {
    type Err = outrigger::Error;

    fn from_str(text: &str) -> Result<Self> {
        let value = |bytes| Self::Ready(Argument::Value(bytes));
        Ok(match text.split_once(':') {
            None if text == "null" => Self::Ready(Argument::Null),
            Some(("i8", text)) => value(integer(text, 1)?),
            Some(("i16", text)) => value(integer(text, 2)?),
            Some(("i32", text)) => value(integer(text, 4)?),
            Some(("i64", text)) => value(integer(text, 8)?),
            Some(("f32", text)) => value(number::<f32>(text, "number")?.to_le_bytes().into()),
            Some(("f64", text)) => value(number::<f64>(text, "number")?.to_le_bytes().into()),
            Some(("bytes", text)) => {
                value(hex::decode(text).map_err(|_| error!("give two hex digits for each byte"))?)
            }
            Some(("local", size)) => Self::Ready(Argument::Local(number(size, "size in bytes")?)),
            Some(("in", path)) => Self::In(path.into()),
            Some(("out", rest)) if let Some((path, size)) = rest.rsplit_once(':') => {
                Self::Out(path.into(), size.parse()?)
            }
            Some(("inout", rest)) if let Some((from, to)) = rest.split_once(':') => {
                Self::InOut(from.into(), to.into())
            }
            Some(("image", text)) => image(text)?,
            Some(("sampler", text)) => Self::Ready(Argument::Sampler(sampler(text)?)),
            _ => bail!("an argument is {FORMS}"),
        })
    }
}

fn is_array(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "npy")
}

fn read(path: &Path) -> Result<(Vec<u8>, Shape)> {
    let (name, bytes) = common::read(path)?;
    if is_array(path) {
        return array::decode(&bytes).map_err(|error| error.in_file(name));
    }
    let shape = Shape::of_bytes(bytes.len() as u64);
    Ok((bytes, shape))
}

impl Spec {
    /// The file that it reads and that nothing may overwrite.
    pub fn only_read(&self) -> Option<&PathBuf> {
        match self {
            Self::In(path) => Some(path),
            Self::Image(_, pixels) => pixels.only_read(),
            _ => None,
        }
    }

    /// Reads what the argument holds at first.
    pub fn load(&self) -> Result<(Argument, Option<Output<'_>>)> {
        Ok(match self {
            Self::Ready(argument) => (argument.clone(), None),
            Self::In(path) => (Argument::Buffer(read(path)?.0), None),
            Self::InOut(from, path) => {
                let (bytes, shape) = read(from)?;
                (Argument::Buffer(bytes), Some(Output { path, shape }))
            }
            Self::Out(path, shape) => {
                let size = shape.bytes().filter(|&size| size <= BUFFER_BYTES);
                let size = size.ok_or_else(|| error!("a buffer has at most {} bytes", BUFFER_BYTES))?;
                (Argument::Buffer(vec![0; size as usize]), Some(Output { path, shape: shape.clone() }))
            }
            Self::Image(format, pixels) => {
                let (mut image, (buffer, output)) = (format.clone(), pixels.load()?);
                image.pixels = buffer.bytes().to_vec();
                image.check()?;
                (Argument::Image(image), output)
            }
        })
    }
}

impl Output<'_> {
    /// What the file holds, given the argument after the launch.
    pub fn encode(&self, argument: &Argument) -> Result<Vec<u8>> {
        let bytes = argument.bytes();
        if is_array(self.path) { array::encode(bytes, &self.shape) } else { Ok(bytes.to_vec()) }
    }
}
