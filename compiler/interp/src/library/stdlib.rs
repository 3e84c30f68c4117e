//! `<stdlib.h>`, `<setjmp.h>` and `<assert.h>`.

use std::cmp::Ordering;

use bstr::ByteSlice;
use outrigger_ir::{Result, error};

use super::{Answer, Request};
use crate::memory::{Memory, Origin};
use crate::{Interpreter, Stop};

/// How deep `qsort` and `bsearch` may nest. Each level takes the host's stack.
const CALLBACK_DEPTH: u32 = 32;

pub(super) fn call(request: &mut Request<'_, '_>, name: &str) -> Answer {
    let ([a, b, c, d, e], first) = (request.arguments(), request.signed(0));
    let Interpreter { memory, library, .. } = request.interpreter;
    Ok(Some(match name {
        "malloc" => allocate(memory, a, 1),
        "aligned_alloc" | "memalign" => allocate(memory, b, a),
        "posix_memalign" => {
            let address = allocate(memory, c, b);
            memory.store(a, library.word, address)?;
            if address == 0 { 12 } else { 0 }
        }
        "calloc" => {
            let address = allocate(memory, a.saturating_mul(b), 1);
            memory.writable(address, if address == 0 { 0 } else { a * b })?.fill(0);
            address
        }
        "realloc" => reallocate(memory, a, b)?,
        "free" => memory.release(a).map(|()| 0)?,
        "exit" => return Err(Stop::Exit(a as i32)),
        "_exit" | "_Exit" => {
            library.exit_handlers.clear();
            return Err(Stop::Exit(a as i32));
        }
        "atexit" | "__cxa_atexit" | "__cxa_thread_atexit" => {
            library.exit_handlers.push((a, b));
            0
        }
        "abort" => return Err(error!("the program aborts").into()),
        "__assert_fail" | "__assert_func" => {
            let condition = memory.string(if name == "__assert_fail" { a } else { d })?;
            return Err(error!("an assertion fails: {}", condition.as_bstr()).into());
        }
        "setjmp" | "_setjmp" | "sigsetjmp" | "__sigsetjmp" | "llvm.eh.sjlj.setjmp" => {
            memory.write(a, request.thread.jump_point().map(u32::to_le_bytes).as_flattened()).map(|()| 0)?
        }
        "longjmp" | "_longjmp" | "siglongjmp" | "llvm.eh.sjlj.longjmp" => {
            let (fields, _) = memory.read(a, 16)?.as_chunks();
            let point = std::array::from_fn(|index| u32::from_le_bytes(fields[index]));
            request.thread.jump(memory, point).map(|()| b.max(1))?
        }
        "abs" | "labs" | "llabs" | "imaxabs" => first.unsigned_abs(),
        "ffs" | "ffsl" | "ffsll" => (u64::from(a.trailing_zeros()) + 1) % 65,
        "atoi" | "atol" | "atoll" => parse_integer(memory.string(a)?, 10).0 as u64,
        "strtol" | "strtoll" | "strtoul" | "strtoull" => {
            let (number, length) = parse_integer(memory.string(a)?, c as u32);
            if b != 0 {
                memory.store(b, library.word, a + length as u64)?;
            }
            let end = 1i128 << if name.ends_with("ll") { 63 } else { library.word * 8 - 1 };
            match name.contains('u') {
                true if number.abs() >= 2 * end => u64::MAX,
                true => number as u64,
                false => number.clamp(-end, end - 1) as u64,
            }
        }
        "srand" => std::mem::replace(&mut library.random, a),
        "rand" => {
            library.random = library.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            library.random >> 33
        }
        "getenv" | "clock" | "time" => 0,
        "__errno" | "__errno_location" => return Ok(library.variable(b"errno")),
        "qsort" => sort(request.interpreter, a, b, c, d).map(|()| 0)?,
        "bsearch" => {
            let (mut low, mut high) = (0, c);
            while low < high {
                let middle = low.midpoint(high);
                let element = b.wrapping_add(middle.wrapping_mul(d));
                match compare(request.interpreter, e, a, element)? {
                    Ordering::Equal => return Ok(Some(element)),
                    Ordering::Less => high = middle,
                    Ordering::Greater => low = middle + 1,
                }
            }
            0
        }
        _ => return Ok(None),
    }))
}

fn allocate(memory: &mut Memory<'_>, size: u64, align: u64) -> u64 {
    let allocated = align.is_power_of_two().then(|| memory.allocate(size, align, Origin::Heap)).flatten();
    allocated.map_or(0, |(_, address)| address)
}

fn reallocate(memory: &mut Memory<'_>, old: u64, size: u64) -> Result<u64> {
    let new = allocate(memory, size, 1);
    if old != 0 && new != 0 {
        let (object, old_size) = memory.heap_object(old)?;
        memory.copy(new, old, size.min(old_size))?;
        memory.free(object);
    }
    Ok(new)
}

/// The number at the start of `text`, and how many bytes it takes.
fn parse_integer(text: &[u8], base: u32) -> (i128, usize) {
    let signed = text.trim_ascii_start();
    let unsigned = signed.strip_prefix(b"-").or(signed.strip_prefix(b"+")).unwrap_or(signed);
    let (base, digits) = match (base, unsigned) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => (16, &unsigned[2..]),
        (0, [b'0', ..]) => (8, unsigned),
        (2..=36, _) => (base, unsigned),
        _ => (10, unsigned),
    };
    let values = digits.iter().map_while(|&digit| char::from(digit).to_digit(base));
    let push = |(number, count): (i128, usize), digit| {
        ((number * i128::from(base) + i128::from(digit)).min(1 << 64), count + 1)
    };
    match values.fold((0, 0), push) {
        (_, 0) => (0, 0),
        (number, count) => {
            (if signed[0] == b'-' { -number } else { number }, text.len() - digits.len() + count)
        }
    }
}

fn compare(
    interpreter: &mut Interpreter<'_>,
    function: u64,
    left: u64,
    right: u64,
) -> Result<Ordering, Stop> {
    if interpreter.library.depth == CALLBACK_DEPTH {
        return Err(error!("comparison functions nest more than {CALLBACK_DEPTH} deep").into());
    }
    interpreter.library.depth += 1;
    let result = interpreter.call_back(function, &[left, right]);
    interpreter.library.depth -= 1;
    Ok((result? as i32).cmp(&0))
}

/// A merge sort. The standard library's can't stop at a fault, and may panic if the order is no total one.
fn sort(
    interpreter: &mut Interpreter<'_>,
    base: u64,
    count: u64,
    size: u64,
    function: u64,
) -> Result<(), Stop> {
    let length = interpreter.memory.read(base, count.saturating_mul(size))?.len() as u64;
    let mut order: Vec<u64> = (base..base + length).step_by(size.max(1) as usize).collect();
    let mut run = 1;
    while run < order.len() {
        let mut merged = Vec::with_capacity(order.len());
        for pair in order.chunks(2 * run) {
            let (mut left, mut right) = pair.split_at(run.min(pair.len()));
            while let ([a, ..], [b, ..]) = (left, right) {
                let side =
                    if compare(interpreter, function, *a, *b)?.is_gt() { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        (order, run) = (merged, 2 * run);
    }
    let elements = order.iter().map(|&element| interpreter.memory.read(element, size));
    let sorted = elements.collect::<Result<Vec<_>>>()?.concat();
    Ok(interpreter.memory.write(base, &sorted)?)
}
