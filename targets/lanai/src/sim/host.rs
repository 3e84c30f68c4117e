//! The device through which a program reaches its three streams, and ends.

use std::io::{self, BufWriter, Read, Write};
use std::ops::Range;

use super::memory::Memory;
use super::{Fault, Stop};

/// Three words for arguments, the first of which also holds the result, and one that starts a call.
pub(super) const DEVICE: Range<u32> = 0xffff_0000..0xffff_0010;

const EXIT: u32 = 1;
const WRITE: u32 = 2;
const READ: u32 = 3;
const ABORT: u32 = 4;

/// The result of a call on a stream that the program doesn't have.
const NO_SUCH_STREAM: u32 = u32::MAX;

pub(super) struct Host<'a> {
    words: [u32; 4],
    stdin: &'a mut dyn Read,
    /// At most one of the two holds anything, so they stay in order.
    outputs: [BufWriter<&'a mut dyn Write>; 2],
}

impl<'a> Host<'a> {
    pub fn new(stdin: &'a mut dyn Read, stdout: &'a mut dyn Write, stderr: &'a mut dyn Write) -> Self {
        Self { words: [0; 4], stdin, outputs: [BufWriter::new(stdout), BufWriter::new(stderr)] }
    }

    /// Loads a word of the device, or stores to it.
    pub fn access(&mut self, address: u32, stored: Option<u32>, memory: &mut Memory) -> Result<u32, Stop> {
        let index = (address - DEVICE.start) as usize / 4;
        match stored {
            Some(call) if index == 3 => self.words[0] = self.call(call, memory)?,
            Some(value) => self.words[index] = value,
            None => {}
        }
        Ok(self.words[index])
    }

    fn call(&mut self, call: u32, memory: &mut Memory) -> Result<u32, Stop> {
        let [first, address, length, _] = self.words;
        match (call, first) {
            (EXIT, status) => Err(Stop::Exit(status as i32)),
            (ABORT, _) => Err(Fault::Abort.into()),
            (WRITE, 1 | 2) => {
                self.write(first == 2, memory.buffer(address, length, false)?)?;
                Ok(length)
            }
            (READ, 0) => {
                self.flush()?;
                let buffer = memory.buffer(address, length, true)?;
                loop {
                    match self.stdin.read(buffer) {
                        Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                        result => return Ok(result.map_err(Fault::Stream)? as u32),
                    }
                }
            }
            (WRITE | READ, _) => Ok(NO_SUCH_STREAM),
            _ => Err(Fault::UnknownCall { call }.into()),
        }
    }

    pub fn write(&mut self, to_stderr: bool, bytes: &[u8]) -> Result<(), Fault> {
        let other = &mut self.outputs[usize::from(!to_stderr)];
        if !other.buffer().is_empty() {
            other.flush().map_err(Fault::Stream)?;
        }
        self.outputs[usize::from(to_stderr)].write_all(bytes).map_err(Fault::Stream)
    }

    pub fn flush(&mut self) -> Result<(), Fault> {
        self.outputs.iter_mut().try_for_each(Write::flush).map_err(Fault::Stream)
    }
}
