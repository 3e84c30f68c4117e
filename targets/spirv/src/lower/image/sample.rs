//! What a sampler makes of coordinates: the pixels around them, and their weights.

use outrigger_interp::kernel::{Addressing, Filter, Image, Sampler};
use outrigger_ir::Result;

use super::pixel::{Color, Format};

/// The two pixels along an axis that make a sample, each with its weight. `None` is the border.
type Taps = [(Option<i64>, f64); 2];

pub(super) fn color(
    image: &Image,
    format: &Format,
    sampler: Sampler,
    is_array: bool,
    place: [f64; 3],
) -> Result<Color> {
    let only = |pixel| [(Some(pixel), 1.0), (None, 0.0)];
    let [xs, ys, zs] = std::array::from_fn(|axis| match image.size.get(axis) {
        Some(&layers) if is_array && axis + 1 == image.size.len() => {
            only((place[axis].round_ties_even() as i64).clamp(0, i64::from(layers) - 1))
        }
        Some(&size) => taps(sampler, size.into(), place[axis]),
        None => only(0),
    });
    // This zero keeps the sign of a pixel's own.
    let mut sum = [-0.0; 4];
    for corner in 0..8 {
        let [x, y, z] = [xs[corner & 1], ys[corner >> 1 & 1], zs[corner >> 2]];
        let weight = x.1 * y.1 * z.1;
        let color = match [x.0, y.0, z.0] {
            _ if weight == 0.0 => continue,
            [Some(x), Some(y), Some(z)] => format.read(image, [x, y, z])?,
            _ => format.border,
        };
        sum.iter_mut().zip(color).for_each(|(sum, channel)| *sum += weight * channel);
    }
    Ok(sum)
}

fn taps(Sampler { filter, addressing, normalized, .. }: Sampler, size: i64, coordinate: f64) -> Taps {
    let within = match addressing {
        Addressing::Repeat => coordinate - coordinate.floor(),
        Addressing::MirroredRepeat => (coordinate - 2.0 * (0.5 * coordinate).round_ties_even()).abs(),
        _ => coordinate,
    };
    // The specification's product is a float, which decides the pixel at an edge between two.
    let at = if normalized { f64::from(within as f32 * size as f32) } else { within };
    let start = if filter == Filter::Linear { at - 0.5 } else { at.floor() };
    let share = if start.is_finite() { start - start.floor() } else { 0.0 };
    let pixel = |number: i64| match addressing {
        Addressing::Clamp => (0..size).contains(&number).then_some(number),
        Addressing::Repeat => Some(number.rem_euclid(size)),
        // The kernel has promised to stay inside, so this is left to be reported.
        Addressing::None if !(0.0..=size as f64).contains(&at) => Some(at.floor() as i64),
        _ => Some(number.clamp(0, size - 1)),
    };
    let first = start.floor() as i64;
    [(pixel(first), 1.0 - share), (pixel(first.saturating_add(1)), share)]
}
