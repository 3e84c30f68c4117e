//! `<string.h>` and `<ctype.h>`.

use bstr::ByteSlice;

use super::{Answer, Request};
use crate::memory::Memory;

pub(super) fn call(request: &mut Request<'_, '_>, name: &str) -> Answer {
    let [a, b, c] = request.arguments();
    let memory = &mut request.interpreter.memory;
    let at = |index: Option<usize>| index.map_or(0, |index| a + index as u64);
    let terminated = |memory: &Memory<'_>, address, limit| {
        memory.until(address, 0, limit).map(|string| [string, &[0]].concat())
    };
    Ok(Some(match name {
        "memcpy" | "memmove" => memory.copy(a, b, c).map(|()| a)?,
        "mempcpy" => memory.copy(a, b, c).map(|()| a + c)?,
        "bcopy" => memory.copy(b, a, c).map(|()| 0)?,
        "memset" | "bzero" => {
            let (byte, length) = if name == "memset" { (b as u8, c) } else { (0, b) };
            memory.writable(a, length)?.fill(byte);
            a
        }
        "memcmp" | "bcmp" => compare(memory, [a, b], c, false, |byte| byte)?,
        "strcmp" | "strcoll" => compare(memory, [a, b], u64::MAX, true, |byte| byte)?,
        "strncmp" => compare(memory, [a, b], c, true, |byte| byte)?,
        "strcasecmp" => compare(memory, [a, b], u64::MAX, true, |byte| byte.to_ascii_lowercase())?,
        "strncasecmp" => compare(memory, [a, b], c, true, |byte| byte.to_ascii_lowercase())?,
        "memchr" => at(Some(memory.until(a, b as u8, c)?.len()).filter(|&index| (index as u64) < c)),
        "strlen" => memory.string(a)?.len() as u64,
        "strnlen" => memory.until(a, 0, b)?.len() as u64,
        "strcpy" | "stpcpy" | "strcat" | "strncat" => {
            let source = terminated(memory, b, if name == "strncat" { c } else { u64::MAX })?;
            let start = if name.ends_with("cat") { a + memory.string(a)?.len() as u64 } else { a };
            memory.write(start, &source)?;
            if name == "stpcpy" { a + source.len() as u64 - 1 } else { a }
        }
        "strncpy" | "stpncpy" => {
            let source = memory.until(b, 0, c)?.to_vec();
            memory.writable(a, c)?.fill(0);
            memory.write(a, &source)?;
            if name == "stpncpy" { a + source.len() as u64 } else { a }
        }
        "strdup" | "strndup" => {
            memory.place(&terminated(memory, a, if name == "strdup" { u64::MAX } else { b })?)?
        }
        "strchr" | "index" => at(terminated(memory, a, u64::MAX)?.find_byte(b as u8)),
        "strrchr" | "rindex" => at(terminated(memory, a, u64::MAX)?.rfind_byte(b as u8)),
        "strstr" => at(memory.string(a)?.find(memory.string(b)?)),
        "strpbrk" => at(memory.string(a)?.find_byteset(memory.string(b)?)),
        "strspn" | "strcspn" => {
            let set = memory.string(b)?;
            memory.string(a)?.iter().take_while(|byte| set.contains(byte) == (name == "strspn")).count()
                as u64
        }
        "tolower" => u8::try_from(a).map_or(a, |byte| byte.to_ascii_lowercase().into()),
        "toupper" => u8::try_from(a).map_or(a, |byte| byte.to_ascii_uppercase().into()),
        _ => return Ok(class(name).map(|holds| u8::try_from(a).is_ok_and(|byte| holds(&byte)).into())),
    }))
}

fn class(name: &str) -> Option<fn(&u8) -> bool> {
    Some(match name {
        "isalnum" => u8::is_ascii_alphanumeric,
        "isalpha" => u8::is_ascii_alphabetic,
        "isblank" => |byte| b" \t".contains(byte),
        "iscntrl" => u8::is_ascii_control,
        "isdigit" => u8::is_ascii_digit,
        "isgraph" => u8::is_ascii_graphic,
        "islower" => u8::is_ascii_lowercase,
        "isprint" => |byte| (b' '..=b'~').contains(byte),
        "ispunct" => u8::is_ascii_punctuation,
        "isspace" => |byte| matches!(byte, b' ' | b'\t'..=b'\r'),
        "isupper" => u8::is_ascii_uppercase,
        "isxdigit" => u8::is_ascii_hexdigit,
        _ => return None,
    })
}

/// The difference of the first bytes that differ. No byte after them is read.
fn compare(
    memory: &Memory<'_>,
    starts: [u64; 2],
    limit: u64,
    strings: bool,
    fold: fn(u8) -> u8,
) -> outrigger_ir::Result<u64> {
    for index in 0..limit {
        let [left, right] = starts.map(|start| memory.load(start + index, 1).map(|byte| fold(byte as u8)));
        let (left, right) = (left?, right?);
        if left != right || strings && left == 0 {
            return Ok(u64::from(left).wrapping_sub(right.into()));
        }
    }
    Ok(0)
}
