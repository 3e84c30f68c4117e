//! A stand-in for NVIDIA's driver, as a library to be named `libcuda.so.1`. It runs launches in the interpreter, so
//! `--device` can be tried with no GPU. It says nothing of how a GPU behaves, and its times are all 1 ms.
//!
//! Each function trusts its caller to keep to `cuda.h`, as the driver does.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::slice;

use outrigger_ir::{AttributeKind, Module, Result, error};
use outrigger_ptx::Ptx;
use outrigger_registry::{Argument, File, Launch, Target};

const INVALID_VALUE: i32 = 1;
const INVALID_PTX: i32 = 218;
const LAUNCH_FAILED: i32 = 719;

/// Buffer `n` has this address plus `n`, which no test passes as a number.
const FIRST_BUFFER: u64 = 0x5eed_b0ff_0000_0000;

/// One context, with one module and one kernel.
#[derive(Default)]
struct State {
    ptx: Vec<u8>,
    kernel: String,
    buffers: Vec<Vec<u8>>,
    error: CString,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

impl State {
    fn file(&self) -> File<'_> {
        File { name: "module", bytes: &self.ptx }
    }

    fn buffer_number(&self, address: u64) -> Option<usize> {
        address.checked_sub(FIRST_BUFFER).map(|it| it as usize).filter(|&it| it < self.buffers.len())
    }

    fn buffer(&mut self, address: u64, size: usize) -> Result<&mut [u8]> {
        let bytes = self.buffer_number(address).and_then(|number| self.buffers[number].get_mut(..size));
        bytes.ok_or_else(|| error!("no buffer of {size} bytes is at {address:#x}"))
    }
}

fn attempt(failure: i32, work: impl FnOnce(&mut State) -> Result<()>) -> i32 {
    STATE.with_borrow_mut(|state| match work(state) {
        Ok(()) => 0,
        Err(error) => {
            state.error = CString::new(error.to_string()).unwrap_or_default();
            failure
        }
    })
}

fn parameter_sizes(module: &Module, name: &str) -> Option<Vec<usize>> {
    let kernel = module.find(name)?;
    let size = |(index, &ty)| {
        let object =
            module.attributes.type_of(module.signature(kernel).parameter(index), AttributeKind::ByVal);
        module.size_of(object.unwrap_or(ty)) as usize
    };
    Some(module.function_type(kernel)?.parameters.iter().enumerate().map(size).collect())
}

/// Functions that only give a constant through their first argument, or do nothing.
macro_rules! answers {
    ($($name:ident $(($ty:ty = $value:expr))?),* $(,)?) => {$(
        #[unsafe(no_mangle)]
        extern "system" fn $name($(answer: &mut $ty)?) -> i32 {
            $(*answer = $value;)?
            0
        }
    )*};
}

answers! {
    cuInit,
    cuCtxSynchronize,
    cuFuncSetAttribute,
    cuEventRecord,
    cuDeviceGet(i32 = 0),
    cuDeviceGetName([u8; 12] = *b"mock driver\0"),
    cuDeviceGetAttribute(i32 = 0),
    cuCtxCreate_v2(usize = 1),
    cuFuncGetAttribute(i32 = 1024),
    cuEventCreate(usize = 1),
    cuEventElapsedTime(f32 = 1.0),
}

#[unsafe(no_mangle)]
extern "system" fn cuGetErrorString(_: i32, text: &mut *const c_char) -> i32 {
    *text = STATE.with_borrow(|state| state.error.as_ptr());
    0
}

#[unsafe(no_mangle)]
extern "system" fn cuCtxDestroy_v2(_: usize) -> i32 {
    STATE.take();
    0
}

#[unsafe(no_mangle)]
unsafe extern "system" fn cuModuleLoadDataEx(_: usize, ptx: *const c_char) -> i32 {
    attempt(INVALID_PTX, |state| {
        state.ptx = unsafe { CStr::from_ptr(ptx) }.to_bytes().into();
        (&Ptx as &dyn Target).lift(state.file()).map(drop)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn cuModuleGetFunction(_: usize, _: usize, name: *const c_char) -> i32 {
    STATE.with_borrow_mut(|state| state.kernel = unsafe { CStr::from_ptr(name) }.to_string_lossy().into());
    0
}

#[unsafe(no_mangle)]
extern "system" fn cuMemAlloc_v2(address: &mut u64, size: usize) -> i32 {
    STATE.with_borrow_mut(|state| {
        *address = FIRST_BUFFER + state.buffers.len() as u64;
        state.buffers.push(vec![0xa5; size]);
    });
    if size == 0 { INVALID_VALUE } else { 0 }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn cuMemcpyHtoD_v2(to: u64, from: *const u8, size: usize) -> i32 {
    let from = unsafe { slice::from_raw_parts(from, size) };
    attempt(INVALID_VALUE, |state| state.buffer(to, size).map(|to| to.copy_from_slice(from)))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn cuMemcpyDtoH_v2(to: *mut u8, from: u64, size: usize) -> i32 {
    let to = unsafe { slice::from_raw_parts_mut(to, size) };
    attempt(INVALID_VALUE, |state| state.buffer(from, size).map(|from| to.copy_from_slice(from)))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn cuLaunchKernel(
    _: usize,
    x: u32,
    y: u32,
    z: u32,
    width: u32,
    height: u32,
    depth: u32,
    shared: u32,
    _: usize,
    values: *const *const u8,
) -> i32 {
    attempt(LAUNCH_FAILED, |state| {
        let (target, mut stdout) = (&Ptx as &dyn Target, std::io::stdout());
        let global =
            [(x, width), (y, height), (z, depth)].map(|(blocks, size)| u64::from(blocks) * u64::from(size));
        let mut launch = Launch::new(&state.kernel, &global, &mut stdout);
        (launch.local, launch.shared_bytes) = (vec![width, height, depth], shared);
        let sizes = parameter_sizes(&target.lift(state.file())?, &state.kernel).unwrap_or_default();
        let mut buffers = Vec::new();
        for (index, size) in sizes.into_iter().enumerate() {
            let value = unsafe { slice::from_raw_parts(*values.add(index), size) };
            let number = value.try_into().ok().and_then(|it| state.buffer_number(u64::from_le_bytes(it)));
            buffers.extend(number.map(|number| (index, number)));
            let buffer = number.map(|number| Argument::Buffer(state.buffers[number].clone()));
            launch.arguments.push(buffer.unwrap_or_else(|| Argument::Value(value.into())));
        }
        target.launch(state.file(), &mut launch)?;
        buffers
            .into_iter()
            .for_each(|(index, number)| state.buffers[number] = launch.arguments[index].bytes().into());
        Ok(())
    })
}
