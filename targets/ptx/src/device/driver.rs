//! The few calls of NVIDIA's CUDA driver that a launch needs, behind types that free what they hold.
//!
//! Each `unsafe` block here rests on one fact: the library is the driver, so its functions have the types that
//! `cuda.h` gives them. Handles come only from the driver, and lifetimes keep them from outliving their context.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_void};
use std::marker::PhantomData;
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::time::Duration;

use libloading::Library;
use outrigger_ir::{Error, Result, bail, error};

const LIBRARY: &str = if cfg!(windows) { "nvcuda.dll" } else { "libcuda.so.1" };

// Enumerators of `cuda.h`.
const COMPUTE_CAPABILITY: [i32; 2] = [75, 76];
const JIT_ERROR_LOG_BUFFER: i32 = 5;
const JIT_ERROR_LOG_BUFFER_SIZE_BYTES: i32 = 6;
const MAX_THREADS_PER_BLOCK: i32 = 0;
const MAX_DYNAMIC_SHARED_SIZE_BYTES: i32 = 8;

/// The room for a name or a log that the driver writes.
const TEXT_BYTES: usize = 1 << 14;

type Handle = *mut c_void;

macro_rules! functions {
    ($($field:ident $symbol:literal ($($parameter:ty),*);)*) => {
        struct Driver {
            $($field: unsafe extern "system" fn($($parameter),*) -> i32,)*
            /// The functions live as long as this does.
            _library: Library,
        }

        impl Driver {
            fn open() -> Result<Self, libloading::Error> {
                // SAFETY: loading runs the library's initializers, and the driver's are made for that.
                unsafe {
                    let library = Library::new(LIBRARY)?;
                    Ok(Self { $($field: *library.get($symbol.as_bytes())?,)* _library: library })
                }
            }
        }
    };
}

functions! {
    initialize "cuInit" (u32);
    error_string "cuGetErrorString" (i32, *mut *const c_char);
    device "cuDeviceGet" (*mut i32, i32);
    device_name "cuDeviceGetName" (*mut u8, i32, i32);
    device_attribute "cuDeviceGetAttribute" (*mut i32, i32, i32);
    create_context "cuCtxCreate_v2" (*mut Handle, u32, i32);
    destroy_context "cuCtxDestroy_v2" (Handle);
    synchronize "cuCtxSynchronize" ();
    load_module "cuModuleLoadDataEx" (*mut Handle, *const c_char, u32, *mut i32, *mut *mut c_void);
    function "cuModuleGetFunction" (*mut Handle, Handle, *const c_char);
    function_attribute "cuFuncGetAttribute" (*mut i32, i32, Handle);
    set_function_attribute "cuFuncSetAttribute" (Handle, i32, i32);
    allocate "cuMemAlloc_v2" (*mut u64, usize);
    upload "cuMemcpyHtoD_v2" (u64, *const u8, usize);
    download "cuMemcpyDtoH_v2" (*mut u8, u64, usize);
    launch "cuLaunchKernel" (Handle, u32, u32, u32, u32, u32, u32, u32, Handle, *mut *const u8, *mut Handle);
    create_event "cuEventCreate" (*mut Handle, u32);
    record_event "cuEventRecord" (Handle, Handle);
    elapsed "cuEventElapsedTime" (*mut f32, Handle, Handle);
}

impl Driver {
    /// Once it is loaded it stays, since it has threads of its own.
    fn get() -> Result<&'static Self> {
        static DRIVER: OnceLock<Result<Driver>> = OnceLock::new();
        let missing = |cause| {
            error!("can't load NVIDIA's driver: {cause}")
                .with_help("without --device, the kernel runs in the interpreter")
        };
        DRIVER.get_or_init(|| Self::open().map_err(missing)).as_ref().map_err(Error::clone)
    }

    fn check(&self, action: &str, status: i32) -> Result<()> {
        if status == 0 {
            return Ok(());
        }
        let mut text = std::ptr::null();
        // SAFETY: on success, the driver points `text` at a C string that lasts.
        let cause = unsafe {
            ((self.error_string)(status, &mut text) == 0 && !text.is_null()).then(|| CStr::from_ptr(text))
        };
        bail!(
            "NVIDIA's driver fails to {action}: {} (error {status})",
            cause.unwrap_or(c"unknown").to_string_lossy()
        )
    }
}

/// Calls the driver, and says what it was doing if that fails.
macro_rules! call {
    ($driver:expr, $action:literal, $function:ident($($argument:expr),*)) => {
        // SAFETY: see the head of the file. Each pointer comes with the size of what it points to.
        $driver.check($action, unsafe { ($driver.$function)($($argument),*) })
    };
}

fn text(buffer: &[u8]) -> String {
    CStr::from_bytes_until_nul(buffer).unwrap_or_default().to_string_lossy().trim().to_owned()
}

/// The first GPU that the driver shows, which `CUDA_VISIBLE_DEVICES` chooses.
pub(super) struct Gpu {
    driver: &'static Driver,
    device: i32,
}

/// It owns all modules, memory and events. After a kernel's fault it is of no more use, so each launch has its own.
pub(super) struct Context {
    driver: &'static Driver,
    handle: Handle,
}

pub(super) struct Kernel<'c> {
    driver: &'static Driver,
    handle: Handle,
    context: PhantomData<&'c Context>,
}

impl Gpu {
    pub(super) fn first() -> Result<Self> {
        let (driver, mut device) = (Driver::get()?, 0);
        call!(driver, "start", initialize(0))?;
        call!(driver, "find a GPU", device(&mut device, 0))?;
        Ok(Self { driver, device })
    }

    /// Its name and its chip.
    pub(super) fn describe(&self) -> Result<String> {
        let (mut name, mut version) = (vec![0; TEXT_BYTES], [0; 2]);
        call!(self.driver, "name the GPU", device_name(name.as_mut_ptr(), TEXT_BYTES as i32, self.device))?;
        for (part, attribute) in version.iter_mut().zip(COMPUTE_CAPABILITY) {
            call!(self.driver, "name the chip", device_attribute(part, attribute, self.device))?;
        }
        Ok(format!("{} (sm_{}{})", text(&name), version[0], version[1]))
    }

    pub(super) fn context(&self) -> Result<Context> {
        let mut handle = null_mut();
        call!(self.driver, "open the GPU", create_context(&mut handle, 0, self.device))?;
        Ok(Context { driver: self.driver, handle })
    }
}

impl Context {
    /// Has the driver compile `ptx`.
    pub(super) fn kernel(&self, ptx: &str, name: &str) -> Result<Kernel<'_>> {
        let terminated = |text: &str| CString::new(text.replace('\0', " ")).unwrap_or_default();
        let (ptx, name, mut log) = (terminated(ptx), terminated(name), vec![0u8; TEXT_BYTES]);
        let mut options = [JIT_ERROR_LOG_BUFFER, JIT_ERROR_LOG_BUFFER_SIZE_BYTES];
        let mut values = [log.as_mut_ptr().cast(), std::ptr::without_provenance_mut(log.len())];
        let (mut module, mut handle, count) = (null_mut(), null_mut(), options.len() as u32);
        let (options, values) = (options.as_mut_ptr(), values.as_mut_ptr());
        call!(self.driver, "compile the PTX", load_module(&mut module, ptx.as_ptr(), count, options, values))
            .map_err(|error| if log[0] == 0 { error } else { error.with_help(text(&log)) })?;
        call!(self.driver, "find the kernel", function(&mut handle, module, name.as_ptr()))?;
        Ok(Kernel { driver: self.driver, handle, context: PhantomData })
    }

    /// The address of new memory that holds `bytes`.
    pub(super) fn upload(&self, bytes: &[u8]) -> Result<u64> {
        let mut address = 0;
        call!(self.driver, "allocate a buffer", allocate(&mut address, bytes.len().max(1)))?;
        call!(self.driver, "fill a buffer", upload(address, bytes.as_ptr(), bytes.len())).map(|()| address)
    }

    pub(super) fn download(&self, address: u64, bytes: &mut [u8]) -> Result<()> {
        call!(self.driver, "read a buffer", download(bytes.as_mut_ptr(), address, bytes.len()))
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // A context that a fault has broken reports that fault again.
        let _ = call!(self.driver, "close the GPU", destroy_context(self.handle));
    }
}

impl Kernel<'_> {
    /// The most threads in a block, which the kernel's registers may lower.
    pub(super) fn most_threads(&self) -> Result<u32> {
        let mut threads = 0;
        call!(
            self.driver,
            "size a block",
            function_attribute(&mut threads, MAX_THREADS_PER_BLOCK, self.handle)
        )?;
        Ok(threads as u32)
    }

    /// Runs it, and gives the time that it took. The driver reads each parameter's size from its `values`, so the
    /// caller has checked those against the PTX.
    pub(super) fn run(
        &self,
        blocks: [u32; 3],
        threads: [u32; 3],
        shared: u32,
        values: &[Vec<u8>],
    ) -> Result<Duration> {
        let (driver, [x, y, z], [width, height, depth]) = (self.driver, blocks, threads);
        let mut pointers: Vec<_> = values.iter().map(|value| value.as_ptr()).collect();
        let (pointers, none) = (pointers.as_mut_ptr(), null_mut());
        let (mut events, mut milliseconds) = ([null_mut(); 2], 0.0);
        call!(
            driver,
            "reserve shared memory",
            set_function_attribute(self.handle, MAX_DYNAMIC_SHARED_SIZE_BYTES, shared as i32)
        )?;
        for event in &mut events {
            call!(driver, "time the kernel", create_event(event, 0))?;
        }
        call!(driver, "time the kernel", record_event(events[0], none))?;
        call!(
            driver,
            "launch the kernel",
            launch(self.handle, x, y, z, width, height, depth, shared, none, pointers, null_mut())
        )?;
        call!(driver, "run the kernel", record_event(events[1], none))?;
        call!(driver, "run the kernel", synchronize())?;
        call!(driver, "time the kernel", elapsed(&mut milliseconds, events[0], events[1]))?;
        Ok(Duration::try_from_secs_f32(milliseconds / 1000.0).unwrap_or_default())
    }
}
