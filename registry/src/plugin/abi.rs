//! Both ends of one call across the C boundary, as `include/outrigger_plugin.h` declares it.
//!
//! Each `unsafe` block here rests on the other side keeping to that header.
#![allow(unsafe_code)]

use std::any::Any;
use std::ffi::{CStr, CString, c_char};
use std::io::{self, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::{ptr, slice};

use super::export;
use super::message::{Message, Values};

pub(super) const VERSION: &CStr = c"1.0.0";

pub(super) const DONE: i32 = 0;
pub(super) const FAILED: i32 = 1;
pub(super) const UNKNOWN: i32 = 2;
pub(super) const PANICKED: i32 = 3;

pub(super) const STDOUT: i32 = 1;
pub(super) const STDERR: i32 = 2;

/// The type of `outrigger_plugin_perform`.
pub(super) type Perform = unsafe extern "C" fn(operation: *const c_char, call: *mut Call) -> i32;

/// `outrigger_call`.
#[repr(C)]
pub(super) struct Call {
    get: unsafe extern "C" fn(*mut Call, *const c_char, usize, *mut usize) -> *const u8,
    put: unsafe extern "C" fn(*mut Call, *const c_char, *const u8, usize),
    read: unsafe extern "C" fn(*mut Call, *mut u8, usize) -> isize,
    write: unsafe extern "C" fn(*mut Call, i32, *const u8, usize) -> i32,
}

/// The streams of a running program. Using one that is absent fails.
#[derive(Default)]
pub(super) struct Streams<'a> {
    pub stdin: Option<&'a mut dyn Read>,
    pub stdout: Option<&'a mut dyn Write>,
    pub stderr: Option<&'a mut dyn Write>,
}

/// What came back from a call.
pub(super) struct Answer {
    pub status: i32,
    pub reply: Message,
    /// Why a stream failed, which the plugin is not told.
    pub stream_error: Option<io::Error>,
}

/// Outrigger's end of a call. It starts with the `Call`, so that the plugin's pointer leads back to it.
#[repr(C)]
struct Caller<'a> {
    call: Call,
    request: &'a Message,
    streams: Streams<'a>,
    answer: Answer,
    /// A stream's panic, which waits here until the plugin has returned.
    panic: Option<Box<dyn Any + Send>>,
}

/// Has a plugin perform `operation`.
pub(super) fn call<'a>(
    perform: Perform,
    operation: &str,
    request: &'a Message,
    streams: Streams<'a>,
) -> Answer {
    let answer = Answer { status: DONE, reply: Message::default(), stream_error: None };
    let mut caller = Caller { call: Call { get, put, read, write }, request, streams, answer, panic: None };
    let status = unsafe { perform(terminated(operation).as_ptr(), (&raw mut caller).cast()) };
    caller.panic.map_or(Answer { status, ..caller.answer }, |panic| panic::resume_unwind(panic))
}

fn terminated(name: &str) -> CString {
    CString::new(name).expect("no key or operation has a zero byte")
}

/// C may pass a null pointer for no bytes.
unsafe fn borrowed<'a>(start: *const u8, length: usize) -> &'a [u8] {
    if start.is_null() { &[] } else { unsafe { slice::from_raw_parts(start, length) } }
}

unsafe extern "C" fn get(call: *mut Call, key: *const c_char, index: usize, length: *mut usize) -> *const u8 {
    let (caller, key, length) = unsafe { (&*call.cast::<Caller>(), CStr::from_ptr(key), length.as_mut()) };
    let value = caller.request.get(&key.to_string_lossy(), index);
    if let Some(length) = length {
        *length = value.map_or(0, <[u8]>::len);
    }
    value.map_or(ptr::null(), <[u8]>::as_ptr)
}

unsafe extern "C" fn put(call: *mut Call, key: *const c_char, value: *const u8, length: usize) {
    let (caller, key) = unsafe { (&mut *call.cast::<Caller>(), CStr::from_ptr(key)) };
    caller.answer.reply.put(&key.to_string_lossy(), unsafe { borrowed(value, length) });
}

unsafe extern "C" fn read(call: *mut Call, buffer: *mut u8, capacity: usize) -> isize {
    // The plugin's buffer may be uninitialized, which a slice must not be.
    let mut bytes = [0; 4096];
    let capacity = capacity.min(bytes.len());
    let count = unsafe { &mut *call.cast::<Caller>() }.use_stream(|streams| {
        streams.stdin.as_mut().ok_or(io::ErrorKind::Unsupported)?.read(&mut bytes[..capacity])
    });
    let Some(count) = count.filter(|&count| count <= capacity) else { return -1 };
    unsafe { buffer.copy_from_nonoverlapping(bytes.as_ptr(), count) };
    count as isize
}

unsafe extern "C" fn write(call: *mut Call, stream: i32, bytes: *const u8, length: usize) -> i32 {
    let (caller, bytes) = unsafe { (&mut *call.cast::<Caller>(), borrowed(bytes, length)) };
    let written = caller.use_stream(|streams| {
        let stream = match stream {
            STDOUT => streams.stdout.as_mut(),
            STDERR => streams.stderr.as_mut(),
            _ => None,
        };
        let stream = stream.ok_or(io::ErrorKind::Unsupported)?;
        if bytes.is_empty() { stream.flush() } else { stream.write_all(bytes) }
    });
    written.map_or(-1, |()| 0)
}

impl Caller<'_> {
    /// Runs the user's code, whose errors and panics stay on this side.
    fn use_stream<T>(&mut self, action: impl FnOnce(&mut Streams<'_>) -> io::Result<T>) -> Option<T> {
        match panic::catch_unwind(AssertUnwindSafe(|| action(&mut self.streams))) {
            Ok(Ok(result)) => return Some(result),
            Ok(Err(error)) => self.answer.stream_error = Some(error),
            Err(panic) => self.panic = Some(panic),
        }
        None
    }
}

/// The plugin's end of a call: the request, and the way to reply.
pub(super) struct Request(*mut Call);

/// One of the program's streams, from the plugin's end.
pub(super) struct Stream<'a>(&'a Request, i32);

impl Request {
    /// Gives `answer` the operation and its request, and passes on the status and the reply that it gives.
    ///
    /// # Safety
    ///
    /// `operation` and `call` are the arguments of a running `outrigger_plugin_perform`.
    pub unsafe fn serve(
        operation: *const c_char,
        call: *mut Call,
        answer: impl FnOnce(&str, &Self) -> (i32, Message),
    ) -> i32 {
        let (status, reply) = answer(&unsafe { CStr::from_ptr(operation) }.to_string_lossy(), &Self(call));
        for (key, value) in reply.values() {
            unsafe { ((*call).put)(call, terminated(key).as_ptr(), value.as_ptr(), value.len()) };
        }
        status
    }

    /// Standard input when it is read, and the stream `number` when it is written.
    pub fn stream(&self, number: i32) -> Stream<'_> {
        Stream(self, number)
    }
}

impl Values for Request {
    fn get(&self, key: &str, index: usize) -> Option<&[u8]> {
        let mut length = 0;
        let value = unsafe { ((*self.0).get)(self.0, terminated(key).as_ptr(), index, &mut length) };
        (!value.is_null()).then(|| unsafe { borrowed(value, length) })
    }
}

fn stream_failed() -> io::Error {
    io::Error::other("the stream failed")
}

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Request(call) = *self.0;
        let count = unsafe { ((*call).read)(call, buffer.as_mut_ptr(), buffer.len()) };
        count.try_into().map_err(|_| stream_failed())
    }
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Request(call) = *self.0;
        let status = unsafe { ((*call).write)(call, self.1, bytes.as_ptr(), bytes.len()) };
        if status == 0 { Ok(bytes.len()) } else { Err(stream_failed()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write(&[]).map(drop)
    }
}

// A `cdylib` exports these two for the target that it registers. They stand here, and not in what `register!`
// expands to, because a program links many targets, whose symbols would collide.

#[unsafe(no_mangle)]
extern "C" fn outrigger_plugin_abi_version() -> *const c_char {
    VERSION.as_ptr()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn outrigger_plugin_perform(operation: *const c_char, call: *mut Call) -> i32 {
    unsafe { Request::serve(operation, call, export::answer_for_library) }
}
