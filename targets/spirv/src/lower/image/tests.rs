//! Formats and coordinates whose results follow from OpenCL's formulas.

use outrigger_interp::kernel::{Addressing, ChannelOrder, ChannelType, Filter, Image, Sampler};
use outrigger_ir::Type;

use super::pixel::Format;
use super::sample;

fn image(order: ChannelOrder, channel: ChannelType, size: &[u32], pixels: &[u8]) -> (Image, Format) {
    let mut image = Image::new(order, channel, size);
    image.pixels = pixels.into();
    let format = Format::of(&image, Type::F32).unwrap();
    (image, format)
}

#[test]
fn packed_and_reordered_channels_come_back_as_they_were_written() {
    for (order, channel, bytes) in [
        (ChannelOrder::Rgb, ChannelType::UnormShort565, &0xf81f_u16.to_le_bytes()[..]),
        (ChannelOrder::Rgbx, ChannelType::UnormShort555, &0x7c1f_u16.to_le_bytes()),
        (ChannelOrder::Rgb, ChannelType::UnormInt101010, &0x3ff0_03ff_u32.to_le_bytes()),
        (ChannelOrder::Argb, ChannelType::SnormInt8, &[127, 127, 0, 127]),
        (ChannelOrder::Sbgra, ChannelType::UnormInt8, &[255, 0, 255, 255]),
        (ChannelOrder::Abgr, ChannelType::UnormInt8, &[255, 255, 0, 255]),
    ] {
        let (mut image, format) = image(order, channel, &[1], &vec![0; bytes.len()]);
        format.write(&mut image, [0; 3], [1.0, f64::NAN, 1.0, 1.0]).unwrap();
        assert_eq!(image.pixels, bytes, "{order} {channel}");
        assert_eq!(format.read(&image, [0; 3]).unwrap(), [1.0, 0.0, 1.0, 1.0], "{order} {channel}");
    }
}

#[test]
fn each_addressing_mode_has_its_own_neighbour_at_the_edge() {
    let (image, format) = image(ChannelOrder::R, ChannelType::UnormInt8, &[2], &[255, 51]);
    let at = |addressing, coordinate| {
        let sampler = Sampler::new(Filter::Linear, addressing, true);
        sample::color(&image, &format, sampler, false, [coordinate, 0.0, 0.0]).map(|color| color[0] as f32)
    };
    let edges: Vec<_> = Addressing::ALL.iter().map(|&addressing| at(addressing, 0.0).unwrap()).collect();
    assert_eq!(edges, [1.0, 1.0, 0.5, 0.6, 1.0]);
    assert_eq!(
        at(Addressing::None, 1.5).unwrap_err().message(),
        "the pixel [3] is outside an image of [2] pixels"
    );
    for wild in [f64::NAN, f64::INFINITY, -1e30] {
        assert!(Addressing::ALL[1..].iter().all(|&addressing| at(addressing, wild).is_ok()));
    }
}

#[test]
fn srgb_bends_the_colors_but_not_alpha() {
    let (image, format) = image(ChannelOrder::Srgba, ChannelType::UnormInt8, &[1], &[188, 10, 0, 51]);
    assert_eq!(
        format.read(&image, [0; 3]).unwrap().map(|it| (it * 1000.0).round()),
        [503.0, 3.0, 0.0, 200.0]
    );
}

#[test]
fn floats_are_not_read_as_integers() {
    let error = Format::of(&Image::new(ChannelOrder::R, ChannelType::Float, &[1]), Type::I32).err().unwrap();
    assert_eq!(error.message(), "an image of float can't be read or written as integers");
}
