//! What compilers call for C's complex numbers, and for C++'s `new`, `delete` and static locals.

use outrigger_ir::Result;

use super::{Answer, Request};
use crate::memory::Origin;
use crate::words::Words;

pub(super) fn call(request: &mut Request<'_, '_>, name: &str) -> Answer {
    let ([a, b], memory) = (request.arguments(), &mut request.interpreter.memory);
    // The rest of an operator's mangled name lists its parameters.
    Ok(Some(match name.get(..4).filter(|start| start.starts_with("_Z")).unwrap_or(name) {
        "_Znw" | "_Zna" => {
            let align = if name.contains("align_val_t") && b.is_power_of_two() { b } else { 1 };
            memory.demand(a, align, Origin::Heap)?.1
        }
        "_Zdl" | "_Zda" => memory.release(a).map(|()| 0)?,
        "__cxa_guard_acquire" => (memory.load(a, 1)? == 0).into(),
        "__cxa_guard_release" => memory.store(a, 1, 1).map(|()| 0)?,
        _ => return Ok(None),
    }))
}

type Complex = [f64; 2];

/// `__mulsc3` and its kin; `None` for any other name. With five arguments, the first points to the result.
pub(super) fn complex(request: &mut Request<'_, '_>, name: &str) -> Result<Option<Words>> {
    let (compute, size): (fn(Complex, Complex) -> Complex, u8) = match name {
        "__mulsc3" => (multiply, 4),
        "__muldc3" => (multiply, 8),
        "__divsc3" => (divide, 4),
        "__divdc3" => (divide, 8),
        _ => return Ok(None),
    };
    let read = |bits: u64| if size == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) };
    let write = |part: f64| if size == 4 { (part as f32).to_bits().into() } else { part.to_bits() };
    let first = usize::from(!request.words(4).is_empty());
    let [a, b, c, d] = std::array::from_fn(|index| read(request.unsigned(first + index)));
    let (parts, address) = (compute([a, b], [c, d]).map(write), request.unsigned(0));
    if first == 1 {
        request.interpreter.memory.store(address, size, parts[0])?;
        request.interpreter.memory.store(address + u64::from(size), size, parts[1])?;
    }
    Ok(Some(parts.into()))
}

fn product([a, b]: Complex, [c, d]: Complex) -> Complex {
    [a * c - b * d, a * d + b * c]
}

/// To C, a number is infinite if either part is, even if the other is a NaN.
fn is_infinite(number: Complex) -> bool {
    number.iter().any(|part| part.is_infinite())
}

/// A finite number that points the same way.
fn direction(number: Complex) -> Complex {
    number.map(|part| match part.is_nan() || is_infinite(number) {
        true => f64::from(u8::from(part.is_infinite())).copysign(part),
        false => part,
    })
}

fn multiply(left: Complex, right: Complex) -> Complex {
    let plain = product(left, right);
    if plain.iter().all(|part| part.is_nan()) && (is_infinite(left) || is_infinite(right)) {
        return product(direction(left), direction(right)).map(|part| part * f64::INFINITY);
    }
    plain
}

fn divide(left: Complex, right: Complex) -> Complex {
    let conjugate = |[real, imaginary]: Complex| [real, -imaginary];
    // Scaling the divisor keeps its square in range.
    let (_, exponent) = libm::frexp(right[0].abs().max(right[1].abs()));
    let [c, d] = right.map(|part| libm::scalbn(part, -exponent));
    let plain = product(left, [c, -d]).map(|part| libm::scalbn(part / (c * c + d * d), -exponent));
    let scale = match (is_infinite(left), is_infinite(right)) {
        _ if !plain.iter().all(|part| part.is_nan()) => return plain,
        _ if right == [0.0; 2] => return left.map(|part| part * f64::INFINITY.copysign(right[0])),
        (true, false) if right.iter().all(|part| part.is_finite()) => f64::INFINITY,
        (false, true) if left.iter().all(|part| part.is_finite()) => 0.0,
        _ => return plain,
    };
    product(direction(left), conjugate(direction(right))).map(|part| part * scale)
}
