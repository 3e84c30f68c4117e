//! Images and samplers as a launch's arguments. Names and numbers follow OpenCL's.

use std::fmt;
use std::str::FromStr;

use outrigger_ir::{Error, Result, bail, error};

/// Declares enums whose variants have a name, which is read in either case.
macro_rules! named {
    ($($(#[$doc:meta])* $name:ident $what:literal { $($variant:ident $word:literal),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            /// Every variant, in the order of their numbers, which is that of OpenCL's.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            const NAMES: &[&str] = &[$($word),*];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                let index = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text));
                let unknown = || error!("{text:?} is no {}: choose among {}", $what, Self::NAMES.join(", "));
                index.map(|index| Self::ALL[index]).ok_or_else(unknown)
            }
        }
    )*};
}

named! {
    /// The channels of a pixel, in the order in which they stand in memory. An `x` is padding.
    ChannelOrder "order of channels" {
        R "r", A "a", Rg "rg", Ra "ra", Rgb "rgb", Rgba "rgba", Bgra "bgra", Argb "argb",
        Intensity "intensity", Luminance "luminance", Rx "rx", Rgx "rgx", Rgbx "rgbx",
        Depth "depth", DepthStencil "depth_stencil",
        Srgb "srgb", Srgbx "srgbx", Srgba "srgba", Sbgra "sbgra", Abgr "abgr",
    }

    /// How each channel is stored. A `norm` is an integer that stands for a fraction.
    ChannelType "type of channel" {
        SnormInt8 "snorm_int8", SnormInt16 "snorm_int16", UnormInt8 "unorm_int8", UnormInt16 "unorm_int16",
        UnormShort565 "unorm_short_565", UnormShort555 "unorm_short_555", UnormInt101010 "unorm_int_101010",
        SignedInt8 "signed_int8", SignedInt16 "signed_int16", SignedInt32 "signed_int32",
        UnsignedInt8 "unsigned_int8", UnsignedInt16 "unsigned_int16", UnsignedInt32 "unsigned_int32",
        HalfFloat "half_float", Float "float",
    }

    /// What a sampler gives outside of an image.
    Addressing "addressing mode" {
        None "none", ClampToEdge "clamp_to_edge", Clamp "clamp", Repeat "repeat", MirroredRepeat "mirrored_repeat",
    }

    /// What a sampler gives between pixels.
    Filter "filter" { Nearest "nearest", Linear "linear" }
}

/// An image's format and pixels. The kernel's parameter says whether its last axis counts the layers of an array.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    pub order: ChannelOrder,
    pub channel: ChannelType,
    /// The number of pixels along each of one to three axes, the width first.
    pub size: Vec<u32>,
    /// Row after row, with no gaps.
    pub pixels: Vec<u8>,
}

impl Image {
    /// An image whose pixels are still to be given.
    pub fn new(order: ChannelOrder, channel: ChannelType, size: &[u32]) -> Self {
        Self { order, channel, size: size.to_vec(), pixels: Vec::new() }
    }

    /// The bytes of one pixel.
    pub fn pixel_bytes(&self) -> u32 {
        use {ChannelOrder::*, ChannelType::*};
        let channels = match self.order {
            R | A | Intensity | Luminance | Depth => 1,
            Rg | Ra | Rx | DepthStencil => 2,
            Rgb | Rgx | Srgb => 3,
            Rgba | Bgra | Argb | Abgr | Rgbx | Srgbx | Srgba | Sbgra => 4,
        };
        match self.channel {
            UnormShort565 | UnormShort555 => 2,
            UnormInt101010 => 4,
            SnormInt8 | UnormInt8 | SignedInt8 | UnsignedInt8 => channels,
            SnormInt16 | UnormInt16 | SignedInt16 | UnsignedInt16 | HalfFloat => 2 * channels,
            SignedInt32 | UnsignedInt32 | Float => 4 * channels,
        }
    }

    /// The bytes that its format and size call for.
    pub fn size_in_bytes(&self) -> Result<u64> {
        if !(1..=3).contains(&self.size.len()) || self.size.contains(&0) {
            bail!("an image has one to three axes, and at least one pixel along each");
        }
        let bytes = self
            .size
            .iter()
            .try_fold(self.pixel_bytes().into(), |it, &size| u64::checked_mul(it, size.into()));
        bytes.ok_or_else(|| error!("an image of {:?} pixels is too large", self.size))
    }

    /// Checks that it has as many pixels as its size says.
    pub fn check(&self) -> Result<()> {
        let (Self { order, channel, size, .. }, wanted, given) =
            (self, self.size_in_bytes()?, self.pixels.len());
        if wanted != given as u64 {
            bail!("an image of {size:?} pixels of {order} {channel} has {wanted} bytes, not {given}");
        }
        Ok(())
    }
}

/// How a kernel reads an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sampler {
    pub filter: Filter,
    pub addressing: Addressing,
    /// Whether coordinates go from 0 to 1, rather than count pixels.
    pub normalized: bool,
}

impl Sampler {
    pub fn new(filter: Filter, addressing: Addressing, normalized: bool) -> Self {
        Self { filter, addressing, normalized }
    }
}
