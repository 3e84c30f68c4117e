//! Between a pixel's bytes and its color, as OpenCL's rules for converting channels say.

use std::ops::Range;

use outrigger_interp::kernel::{ChannelOrder, ChannelType, Image};
use outrigger_ir::{Result, Type, bail};
use rustc_apfloat::ieee::{Double, Half};
use rustc_apfloat::{Float, FloatConvert};

/// Red, green, blue and alpha. A double holds every float and every integer of 32 bits.
pub(super) type Color = [f64; 4];

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Unsigned,
    Signed,
    /// From 0 to 1.
    Fraction,
    /// From -1 to 1.
    SignedFraction,
    Float,
}

/// How an image's pixels are stored.
pub(super) struct Format {
    number: Number,
    /// For each of a color's channels, its lowest bit and its width in a pixel, if it is stored.
    fields: [Option<(u32, u32)>; 4],
    is_srgb: bool,
    /// The color outside the image.
    pub border: Color,
}

impl Format {
    /// The format of `image`, which the kernel reads or writes as values of the type `lane`.
    pub fn of(image: &Image, lane: Type) -> Result<Self> {
        use {ChannelOrder::*, ChannelType::*};
        let (number, bits) = match image.channel {
            SnormInt8 => (Number::SignedFraction, 8),
            SnormInt16 => (Number::SignedFraction, 16),
            UnormInt8 => (Number::Fraction, 8),
            UnormInt16 | UnormShort565 | UnormShort555 | UnormInt101010 => (Number::Fraction, 16),
            SignedInt8 => (Number::Signed, 8),
            SignedInt16 => (Number::Signed, 16),
            SignedInt32 => (Number::Signed, 32),
            UnsignedInt8 => (Number::Unsigned, 8),
            UnsignedInt16 => (Number::Unsigned, 16),
            UnsignedInt32 => (Number::Unsigned, 32),
            HalfFloat => (Number::Float, 16),
            _ => (Number::Float, 32),
        };
        if lane.is_int() != matches!(number, Number::Signed | Number::Unsigned) {
            bail!(
                "an image of {} can't be read or written as {}",
                image.channel,
                if lane.is_int() { "integers" } else { "floats" }
            );
        }
        // Most orders' names spell their channels.
        let name = image.order.to_string();
        let letters = name.trim_start_matches('s');
        let places = match image.order {
            DepthStencil => bail!("the interpreter has no images of {name}"),
            Intensity => [Some(0); 4],
            Luminance => [Some(0), Some(0), Some(0), None],
            Depth => [Some(0), None, None, None],
            _ => ['r', 'g', 'b', 'a'].map(|letter| letters.find(letter)),
        };
        let fields = match image.channel {
            UnormShort565 => [Some((11, 5)), Some((5, 6)), Some((0, 5)), None],
            UnormShort555 => [Some((10, 5)), Some((5, 5)), Some((0, 5)), None],
            UnormInt101010 => [Some((20, 10)), Some((10, 10)), Some((0, 10)), None],
            _ => places.map(|place| Some((place? as u32 * bits, bits))),
        };
        let is_opaque = places[3].is_none() && !letters.ends_with('x');
        Ok(Self { number, fields, is_srgb: letters != name, border: [0.0, 0.0, 0.0, is_opaque.into()] })
    }

    /// What the bits mean that a kernel gives for a channel.
    pub fn given(&self, bits: u32) -> f64 {
        match self.number {
            Number::Unsigned => bits.into(),
            Number::Signed => (bits as i32).into(),
            _ => f32::from_bits(bits).into(),
        }
    }

    pub fn read(&self, image: &Image, place: [i64; 3]) -> Result<Color> {
        let bytes = &image.pixels[bytes_of(image, place)?];
        let pixel = bytes.iter().rev().fold(0, |pixel, &byte| pixel << 8 | u128::from(byte));
        Ok(std::array::from_fn(|channel| match self.fields[channel] {
            Some((shift, bits)) => {
                let value = self.decode((pixel >> shift) as u32 & u32::MAX >> (32 - bits), bits);
                if self.is_srgb && channel < 3 { from_srgb(value) } else { value }
            }
            None => (channel == 3).into(),
        }))
    }

    pub fn write(&self, image: &mut Image, place: [i64; 3], color: Color) -> Result<()> {
        let mut pixel = 0;
        // Where channels share a field, red is what is stored.
        for (channel, field) in self.fields.iter().enumerate().rev() {
            let Some((shift, bits)) = *field else { continue };
            let value = if self.is_srgb && channel < 3 { to_srgb(color[channel]) } else { color[channel] };
            let mask = u128::from(u32::MAX >> (32 - bits)) << shift;
            pixel = pixel & !mask | u128::from(self.encode(value, bits)) << shift & mask;
        }
        let range = bytes_of(image, place)?;
        image.pixels[range.clone()].copy_from_slice(&pixel.to_le_bytes()[..range.len()]);
        Ok(())
    }

    fn decode(&self, field: u32, bits: u32) -> f64 {
        let signed = f64::from((field << (32 - bits)) as i32 >> (32 - bits));
        match self.number {
            Number::Unsigned => field.into(),
            Number::Signed => signed,
            Number::Fraction => f64::from(field) / greatest(bits),
            Number::SignedFraction => (signed / greatest(bits - 1)).max(-1.0),
            Number::Float if bits == 32 => f32::from_bits(field).into(),
            Number::Float => {
                let wide: Double = Half::from_bits(field.into()).convert(&mut false).value;
                f64::from_bits(wide.to_bits() as u64)
            }
        }
    }

    fn encode(&self, value: f64, bits: u32) -> u32 {
        let (unsigned, signed) = (greatest(bits), greatest(bits - 1));
        let whole = match self.number {
            Number::Unsigned => value.min(unsigned),
            Number::Signed => value.clamp(-signed - 1.0, signed),
            Number::Fraction => (value * unsigned).clamp(0.0, unsigned),
            Number::SignedFraction => (value * signed).clamp(-signed - 1.0, signed),
            Number::Float if bits == 32 => return (value as f32).to_bits(),
            Number::Float => {
                let half: Half = Double::from_bits(value.to_bits().into()).convert(&mut false).value;
                return half.to_bits() as u32;
            }
        };
        whole.round_ties_even() as i64 as u32
    }
}

/// The greatest number of `bits` bits.
fn greatest(bits: u32) -> f64 {
    (u32::MAX >> (32 - bits)).into()
}

fn from_srgb(stored: f64) -> f64 {
    if stored <= 0.04045 { stored / 12.92 } else { libm::pow((stored + 0.055) / 1.055, 2.4) }
}

fn to_srgb(linear: f64) -> f64 {
    if linear < 0.0031308 { linear * 12.92 } else { 1.055 * libm::pow(linear, 1.0 / 2.4) - 0.055 }
}

/// Where the pixel at `place` stands. Coordinates past the image's axes don't count.
fn bytes_of(image: &Image, place: [i64; 3]) -> Result<Range<usize>> {
    let axes = || image.size.iter().map(|&size| i64::from(size)).zip(place);
    if !axes().all(|(size, at)| (0..size).contains(&at)) {
        bail!("the pixel {:?} is outside an image of {:?} pixels", &place[..image.size.len()], image.size);
    }
    let (number, bytes) =
        (axes().rev().fold(0, |outer, (size, at)| outer * size + at), image.pixel_bytes() as usize);
    Ok(number as usize * bytes..(number as usize + 1) * bytes)
}
