//! OpenCL's loader, the library that leads to every installed runtime: its functions, errors and devices.
//!
//! Each `unsafe` block here and in `runtime.rs` rests on one fact: the library is the loader, so its functions have
//! the types that `cl.h` gives them. Handles come only from it.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;

use libloading::Library;
use outrigger_ir::{Error, Result, bail, error};

use super::choice::{self, Device};

const LIBRARY: &str = if cfg!(windows) { "OpenCL.dll" } else { "libOpenCL.so.1" };

// Enumerators of `cl.h`.
const PLATFORM_VERSION: u32 = 0x0901;
const PLATFORM_NAME: u32 = 0x0902;
const DEVICE_TYPE: u32 = 0x1000;
const DEVICE_ADDRESS_BITS: u32 = 0x100d;
const DEVICE_NAME: u32 = 0x102b;
const DEVICE_IL_VERSION: u32 = 0x105b;
const DEVICE_TYPE_GPU: u64 = 1 << 2;
const DEVICE_TYPE_ALL: u64 = 0xffff_ffff;

/// A platform of one of these versions has no function that takes SPIR-V for the loader to call.
const TOO_OLD: [&str; 2] = ["OpenCL 1.", "OpenCL 2.0"];

/// What the errors mean that a launch can cause.
const CAUSES: &[(i32, &str)] = &[
    (-4, "there is no memory for it"),
    (-5, "the device lacks the resources"),
    (-6, "the host is out of memory"),
    (-10, "the device lacks this format of image"),
    (-11, "its compiler refuses it"),
    (-14, "the kernel has failed"),
    (-30, "a value is invalid"),
    (-39, "the order and the type of the channels don't go together"),
    (-40, "the image is too large"),
    (-51, "its size is not the parameter's"),
    (-54, "the size of a group is invalid"),
    (-55, "a group is too long on one axis"),
    (-56, "the offset is too large"),
    (-59, "the device doesn't support it"),
    (-61, "the buffer is too large"),
    (-63, "the global size is too large"),
];

/// Any of OpenCL's objects.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Handle(*mut c_void);

impl Handle {
    pub const NONE: Self = Self(null_mut());
}

/// A parameter that is always null here: a callback, its data, properties, or events to wait for.
pub(super) type Unused = Option<&'static c_void>;

pub(super) type Release = unsafe extern "system" fn(Handle) -> i32;

/// `cl_image_desc`.
#[repr(C)]
pub(super) struct ImageDescription {
    pub kind: u32,
    /// The width, height and depth, and the number of layers.
    pub size: [usize; 4],
    pub pitches: [usize; 2],
    pub levels_and_samples: [u32; 2],
    pub buffer: Handle,
}

macro_rules! functions {
    ($($field:ident $symbol:literal ($($parameter:ty),*) -> $result:ty;)*) => {
        pub(super) struct Loader {
            $(pub $field: unsafe extern "system" fn($($parameter),*) -> $result,)*
            /// The functions live as long as this does.
            _library: Library,
        }

        impl Loader {
            fn open() -> Result<Self, libloading::Error> {
                // SAFETY: loading runs the library's initializers, and the loader's are made for that.
                unsafe {
                    let library = Library::new(LIBRARY)?;
                    Ok(Self { $($field: *library.get($symbol.as_bytes())?,)* _library: library })
                }
            }
        }
    };
}

functions! {
    platform_ids "clGetPlatformIDs" (u32, *mut Handle, *mut u32) -> i32;
    platform_info "clGetPlatformInfo" (Handle, u32, usize, *mut u8, *mut usize) -> i32;
    device_ids "clGetDeviceIDs" (Handle, u64, u32, *mut Handle, *mut u32) -> i32;
    device_info "clGetDeviceInfo" (Handle, u32, usize, *mut u8, *mut usize) -> i32;
    create_context "clCreateContext" (Unused, u32, &Handle, Unused, Unused, &mut i32) -> Handle;
    create_queue "clCreateCommandQueue" (Handle, Handle, u64, &mut i32) -> Handle;
    create_program "clCreateProgramWithIL" (Handle, *const u8, usize, &mut i32) -> Handle;
    build_program "clBuildProgram" (Handle, u32, &Handle, *const c_char, Unused, Unused) -> i32;
    build_info "clGetProgramBuildInfo" (Handle, Handle, u32, usize, *mut u8, *mut usize) -> i32;
    create_kernel "clCreateKernel" (Handle, *const c_char, &mut i32) -> Handle;
    group_info "clGetKernelWorkGroupInfo" (Handle, Handle, u32, usize, *mut usize, Unused) -> i32;
    create_buffer "clCreateBuffer" (Handle, u64, usize, *const u8, &mut i32) -> Handle;
    create_image "clCreateImage" (Handle, u64, &[u32; 2], &ImageDescription, *const u8, &mut i32) -> Handle;
    create_sampler "clCreateSampler" (Handle, u32, u32, u32, &mut i32) -> Handle;
    set_argument "clSetKernelArg" (Handle, u32, usize, *const c_void) -> i32;
    launch "clEnqueueNDRangeKernel"
        (Handle, Handle, u32, &[usize; 3], &[usize; 3], &[usize; 3], u32, Unused, &mut Handle) -> i32;
    wait "clWaitForEvents" (u32, &Handle) -> i32;
    finish "clFinish" (Handle) -> i32;
    event_time "clGetEventProfilingInfo" (Handle, u32, usize, &mut u64, Unused) -> i32;
    read_buffer "clEnqueueReadBuffer" (Handle, Handle, u32, usize, usize, *mut u8, u32, Unused, Unused) -> i32;
    read_image "clEnqueueReadImage"
        (Handle, Handle, u32, &[usize; 3], &[usize; 3], usize, usize, *mut u8, u32, Unused, Unused) -> i32;
    release_context "clReleaseContext" (Handle) -> i32;
    release_queue "clReleaseCommandQueue" (Handle) -> i32;
    release_program "clReleaseProgram" (Handle) -> i32;
    release_kernel "clReleaseKernel" (Handle) -> i32;
    release_memory "clReleaseMemObject" (Handle) -> i32;
    release_sampler "clReleaseSampler" (Handle) -> i32;
    release_event "clReleaseEvent" (Handle) -> i32;
}

pub(super) fn check(action: &str, status: i32) -> Result<()> {
    match CAUSES.iter().find(|it| it.0 == status) {
        _ if status == 0 => Ok(()),
        Some((_, cause)) => bail!("the OpenCL runtime fails to {action}: {cause} (error {status})"),
        None => bail!("the OpenCL runtime fails to {action} (error {status})"),
    }
}

/// The answer of a query, which is asked once for its length and once to fill that much room. One that fails is empty.
fn answer<T: Copy, Length: Copy + Default + TryInto<usize>>(
    blank: T,
    query: impl Fn(Length, *mut T, *mut Length) -> i32,
) -> Vec<T> {
    let mut length = Length::default();
    let is_known = query(length, null_mut(), &raw mut length) == 0;
    let mut answer = vec![blank; length.try_into().unwrap_or(0)];
    if is_known && query(length, answer.as_mut_ptr(), null_mut()) == 0 { answer } else { Vec::new() }
}

/// The answer of a query for text.
pub(super) fn text(query: impl Fn(usize, *mut u8, *mut usize) -> i32) -> String {
    CStr::from_bytes_until_nul(&answer(0, query)).unwrap_or_default().to_string_lossy().trim().to_owned()
}

impl Loader {
    /// Once it is loaded it stays, since runtimes have threads of their own.
    pub fn get() -> Result<&'static Self> {
        static LOADER: OnceLock<Result<Loader>> = OnceLock::new();
        let start = || {
            let loader = Self::open().map_err(|cause| {
                error!("can't load OpenCL: {cause}")
                    .with_help("without --device, the kernel runs in the interpreter")
            })?;
            // Runtimes start at the first query, and not all can take that from several threads at once.
            loader.devices();
            Ok(loader)
        };
        LOADER.get_or_init(start).as_ref().map_err(Error::clone)
    }

    /// Those that take SPIR-V, in the loader's order.
    pub fn devices(&self) -> Vec<Device> {
        // SAFETY: see the head of the file. Each pointer comes with the size of what it points to.
        let platforms =
            answer(Handle::NONE, |room, to, count| unsafe { (self.platform_ids)(room, to, count) });
        platforms.into_iter().flat_map(|platform| self.devices_of(platform)).collect()
    }

    fn devices_of(&self, platform: Handle) -> Vec<Device> {
        // SAFETY: as above, for all three.
        let about =
            |name| text(|room, to, size| unsafe { (self.platform_info)(platform, name, room, to, size) });
        let list = |room, to, count| unsafe { (self.device_ids)(platform, DEVICE_TYPE_ALL, room, to, count) };
        let query =
            |handle, name| move |room, to, size| unsafe { (self.device_info)(handle, name, room, to, size) };
        if TOO_OLD.iter().any(|old| about(PLATFORM_VERSION).starts_with(old)) {
            return Vec::new();
        }
        let describe = |handle| {
            let bytes = |name| answer(0, query(handle, name));
            Some(Device {
                handle,
                name: format!("{} on {}", about(PLATFORM_NAME), text(query(handle, DEVICE_NAME))),
                version: choice::latest(&text(query(handle, DEVICE_IL_VERSION)))?,
                address_bits: u32::from_ne_bytes(bytes(DEVICE_ADDRESS_BITS).try_into().ok()?),
                is_gpu: u64::from_ne_bytes(bytes(DEVICE_TYPE).try_into().ok()?) & DEVICE_TYPE_GPU != 0,
            })
        };
        answer(Handle::NONE, list).into_iter().filter_map(describe).collect()
    }
}
