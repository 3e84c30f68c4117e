//! `<stdio.h>`, on the three standard streams. No file can be opened.

use std::io::{self, Write};

use outrigger_ir::{Error, Result, bail, error};

use super::{Answer, Request, format};
use crate::Interpreter;

const END_OF_FILE: u64 = u64::MAX;

pub(super) fn call(request: &mut Request<'_, '_>, name: &str) -> Answer {
    if let Some(family) = name.strip_suffix("printf") {
        return Ok(print(request, family)?);
    }
    let ([a, b, c, d], it) = (request.arguments(), &mut *request.interpreter);
    let copy = |it: &Interpreter<'_>, address, length| it.memory.read(address, length).map(<[u8]>::to_vec);
    Ok(Some(match name {
        "putchar" => it.write(1, &[a as u8]).map(|_| a & 0xff)?,
        "putc" | "fputc" => it.write(it.descriptor(b), &[a as u8]).map(|_| a & 0xff)?,
        "puts" => it.write(1, &[it.memory.string(a)?, b"\n"].concat())?,
        "fputs" => it.write(it.descriptor(b), &Vec::from(it.memory.string(a)?))?,
        "fwrite" => it.write(it.descriptor(d), &copy(it, a, b.saturating_mul(c))?)? / b.max(1),
        "write" => it.write(a, &copy(it, b, c)?)?,
        "fflush" => it.options.stdout.flush().map(|()| 0).map_err(stream_fault)?,
        "getchar" | "getc" | "fgetc" => {
            it.read_input(1, None)?.first().map_or(END_OF_FILE, |&byte| byte.into())
        }
        "fgets" => match it.read_input(b.saturating_sub(1), Some(b'\n'))? {
            line if line.is_empty() => 0,
            line => it.memory.write(a, &[&line[..], &[0]].concat()).map(|()| a)?,
        },
        "fread" | "read" => {
            let (buffer, size) = if name == "read" { (b, 1) } else { (a, b) };
            let bytes = it.read_input(size.saturating_mul(c), None)?;
            it.memory.write(buffer, &bytes).map(|()| bytes.len() as u64 / size.max(1))?
        }
        "fopen" | "fclose" | "ferror" | "setbuf" | "setvbuf" => 0,
        _ => return Ok(None),
    }))
}

/// The function whose name is `family` and `printf`.
fn print(request: &mut Request<'_, '_>, family: &str) -> Result<Option<u64>> {
    let sink = family.strip_prefix('v').unwrap_or(family);
    let template = match sink {
        "" => 0,
        "f" | "s" => 1,
        "sn" => 2,
        _ => return Ok(None),
    };
    let height = request.thread.stack.len();
    let list = if sink == family { request.variadics(template + 1)? } else { request.unsigned(template + 1) };
    let ([first, room], template) = (request.arguments(), request.unsigned(template));
    let it = &mut *request.interpreter;
    let (mut text, _) = format::print(&mut it.memory, it.library.word, template, format::List::Words(list))?;
    request.thread.cut_stack(&mut it.memory, height);
    let length = text.len() as u64;
    match sink {
        "" => return it.write(1, &text).map(Some),
        "f" => return it.write(it.descriptor(first), &text).map(Some),
        "sn" if room == 0 => return Ok(Some(length)),
        "sn" => text.truncate(length.min(room - 1) as usize),
        _ => {}
    }
    text.push(0);
    it.memory.write(first, &text).map(|()| Some(length))
}

pub(crate) fn stream_fault(error: io::Error) -> Error {
    error!("a stream of the program fails: {error}")
}

impl Interpreter<'_> {
    fn descriptor(&self, stream: u64) -> u64 {
        (stream.wrapping_sub(self.library.variables) / u64::from(self.library.word)).wrapping_sub(1)
    }

    fn write(&mut self, descriptor: u64, bytes: &[u8]) -> Result<u64> {
        let stream = match descriptor {
            1 => &mut self.options.stdout,
            2 => &mut self.options.stderr,
            _ => bail!("the program writes to a stream that is neither `stdout` nor `stderr`"),
        };
        stream.write_all(bytes).map(|()| bytes.len() as u64).map_err(stream_fault)
    }

    /// At most `limit` bytes of standard input, up to and with `last`.
    fn read_input(&mut self, limit: u64, last: Option<u8>) -> Result<Vec<u8>> {
        let (mut bytes, mut byte) = (Vec::new(), [0]);
        while (bytes.len() as u64) < limit
            && last.is_none_or(|last| bytes.last() != Some(&last))
            && self.options.stdin.read(&mut byte).map_err(stream_fault)? == 1
        {
            bytes.extend(byte);
        }
        Ok(bytes)
    }
}
