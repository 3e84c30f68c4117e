//! The calls of an OpenCL runtime that one launch needs, behind a type that frees all that they make.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString};
use std::ptr::null;
use std::time::Duration;

use outrigger_ir::{Error, Result, error};
use outrigger_registry::{Bounds, Grid, Image, Sampler};

use super::choice::Device;
use super::loader::{self, Handle, ImageDescription, Loader, Release, check};
use super::signature::{ImageKind, Passed};

// Enumerators of `cl.h`. Those called `FIRST` open a list that has the order of ours.
const QUEUE_PROFILING_ENABLE: u64 = 1 << 1;
const MEM_READ_WRITE: u64 = 1;
const MEM_COPY_HOST_PTR: u64 = 1 << 5;
const FIRST_CHANNEL_ORDER: u32 = 0x10b0;
const FIRST_CHANNEL_TYPE: u32 = 0x10d0;
const FIRST_IMAGE_KIND: u32 = 0x10f1;
const FIRST_ADDRESSING: u32 = 0x1130;
const FIRST_FILTER: u32 = 0x1140;
const PROGRAM_BUILD_LOG: u32 = 0x1183;
const KERNEL_WORK_GROUP_SIZE: u32 = 0x11b0;
const KERNEL_COMPILE_WORK_GROUP_SIZE: u32 = 0x11b1;
const PROFILING_START_AND_END: [u32; 2] = [0x1282, 0x1283];
const BLOCKING: u32 = 1;

/// Calls the runtime, and says what it was doing if that fails.
macro_rules! call {
    ($session:ident, $action:literal, $function:ident($($argument:expr),*)) => {
        // SAFETY: see the head of `loader.rs`. Each pointer comes with the size of what it points to.
        check($action, unsafe { ($session.loader.$function)($($argument),*) })
    };
}

/// The same for a function that makes an object, which the session then owns.
macro_rules! create {
    ($session:ident, $action:literal, $function:ident($($argument:expr),*), $release:ident) => {{
        let mut status = 0;
        // SAFETY: as above.
        let handle = unsafe { ($session.loader.$function)($($argument,)* &mut status) };
        check($action, status).map(|()| $session.owned.push_mut((handle, $session.loader.$release)).0)
    }};
}

/// A context and a queue on one device. After a kernel's fault they are of no more use, so each launch has its own.
pub(super) struct Session<'a> {
    loader: &'static Loader,
    device: &'a Device,
    context: Handle,
    queue: Handle,
    owned: Vec<(Handle, Release)>,
}

/// A buffer or an image on the device.
pub(super) struct Memory {
    handle: Handle,
    bytes: usize,
    /// An image's size along each axis.
    region: Option<[usize; 3]>,
}

impl<'a> Session<'a> {
    pub fn open(device: &'a Device) -> Result<Self> {
        let (loader, handle) = (Loader::get()?, device.handle);
        let mut session =
            Self { loader, device, context: Handle::NONE, queue: Handle::NONE, owned: Vec::new() };
        let context = create!(
            session,
            "open the device",
            create_context(None, 1, &handle, None, None),
            release_context
        )?;
        let queue = create!(
            session,
            "open the device",
            create_queue(context, handle, QUEUE_PROFILING_ENABLE),
            release_queue
        )?;
        (session.context, session.queue) = (context, queue);
        Ok(session)
    }

    /// Has the runtime compile `module`, and gives its kernel `name`.
    pub fn build(&mut self, module: &[u8], name: &str, options: &CStr) -> Result<Handle> {
        let (context, device) = (self.context, self.device);
        let on_device = |error: Error| error.with_circumstance(format_args!("with {device}"));
        let program = create!(
            self,
            "read the module",
            create_program(context, module.as_ptr(), module.len()),
            release_program
        )
        .map_err(on_device)?;
        if let Err(error) = call!(
            self,
            "build the module",
            build_program(program, 1, &device.handle, options.as_ptr(), None, None)
        ) {
            // SAFETY: as for `call!`.
            let log = loader::text(|room, to, size| unsafe {
                (self.loader.build_info)(program, device.handle, PROGRAM_BUILD_LOG, room, to, size)
            });
            return Err(on_device(if log.is_empty() {
                error
            } else {
                error.with_help(format!("its log is:\n{log}"))
            }));
        }
        let name = CString::new(name).unwrap_or_default();
        create!(self, "find the kernel", create_kernel(program, name.as_ptr()), release_kernel)
    }

    pub fn bounds(&self, kernel: Handle) -> Result<Bounds> {
        let (mut most, mut required) = ([0], [0; 3]);
        for (name, sizes) in
            [(KERNEL_WORK_GROUP_SIZE, &mut most[..]), (KERNEL_COMPILE_WORK_GROUP_SIZE, &mut required)]
        {
            let (device, room) = (self.device.handle, size_of_val(sizes));
            call!(self, "size a group", group_info(kernel, device, name, room, sizes.as_mut_ptr(), None))?;
        }
        let (mut bounds, narrow) = (Bounds::default(), |size| u32::try_from(size).unwrap_or(u32::MAX));
        bounds.most_threads = narrow(most[0]);
        bounds.required = (required != [0; 3]).then(|| required.map(narrow));
        Ok(bounds)
    }

    /// Sets one argument, and gives the memory that it stands in, if any.
    pub fn pass(&mut self, kernel: Handle, index: u32, argument: &Passed<'_>) -> Result<Option<Memory>> {
        let set = |session: &Self, size, value| {
            call!(session, "pass a value", set_argument(kernel, index, size, value))
        };
        let (handle, memory) = match *argument {
            Passed::Value(bytes) => return set(self, bytes.len(), bytes.as_ptr().cast()).map(|()| None),
            Passed::Local(size) => return set(self, size.max(1) as usize, null()).map(|()| None),
            Passed::Null => (Handle::NONE, None),
            Passed::Sampler(sampler) => (self.sampler(sampler)?, None),
            Passed::Buffer(bytes) => self.buffer(bytes).map(|it| (it.handle, Some(it)))?,
            Passed::Image(image, kind) => self.image(image, kind).map(|it| (it.handle, Some(it)))?,
        };
        set(self, size_of::<Handle>(), (&raw const handle).cast()).map(|()| memory)
    }

    fn buffer(&mut self, bytes: &[u8]) -> Result<Memory> {
        // OpenCL has no empty buffers.
        let (flags, held) = (MEM_READ_WRITE | MEM_COPY_HOST_PTR, if bytes.is_empty() { &[0] } else { bytes });
        let handle = create!(
            self,
            "make a buffer",
            create_buffer(self.context, flags, held.len(), held.as_ptr()),
            release_memory
        )?;
        Ok(Memory { handle, bytes: bytes.len(), region: None })
    }

    fn image(&mut self, image: &Image, kind: ImageKind) -> Result<Memory> {
        // The runtime takes the number of bytes on trust.
        image.check()?;
        let region = std::array::from_fn(|axis| image.size.get(axis).map_or(1, |&size| size as usize));
        let (buffer, flags, pixels) = match kind {
            ImageKind::Buffer => (self.buffer(&image.pixels)?.handle, MEM_READ_WRITE, null()),
            _ => (Handle::NONE, MEM_READ_WRITE | MEM_COPY_HOST_PTR, image.pixels.as_ptr()),
        };
        let [width, height, depth] = region;
        let size = match kind {
            ImageKind::Lines => [width, 1, 1, height],
            ImageKind::Planes => [width, height, 1, depth],
            _ => [width, height, depth, 1],
        };
        let kind = FIRST_IMAGE_KIND + kind as u32;
        let description =
            ImageDescription { kind, size, pitches: [0; 2], levels_and_samples: [0; 2], buffer };
        let format = [FIRST_CHANNEL_ORDER + image.order as u32, FIRST_CHANNEL_TYPE + image.channel as u32];
        let handle = create!(
            self,
            "make an image",
            create_image(self.context, flags, &format, &description, pixels),
            release_memory
        )?;
        Ok(Memory { handle, bytes: image.pixels.len(), region: Some(region) })
    }

    fn sampler(&mut self, sampler: Sampler) -> Result<Handle> {
        let (addressing, filter) =
            (FIRST_ADDRESSING + sampler.addressing as u32, FIRST_FILTER + sampler.filter as u32);
        let normalized = sampler.normalized.into();
        create!(
            self,
            "make a sampler",
            create_sampler(self.context, normalized, addressing, filter),
            release_sampler
        )
    }

    /// Runs a kernel whose arguments are set, and gives the time that it took.
    pub fn run(&mut self, kernel: Handle, grid: &Grid) -> Result<Duration> {
        let sizes = |sizes: [u64; 3]| match sizes.map(usize::try_from) {
            [Ok(x), Ok(y), Ok(z)] => Ok([x, y, z]),
            _ => Err(error!("the launch is too large for this host")),
        };
        let global = sizes(std::array::from_fn(|axis| grid.groups[axis] * u64::from(grid.local[axis])))?;
        let (local, offset) = (sizes(grid.local.map(u64::from))?, sizes(grid.offset)?);
        let (queue, axes, mut event) = (self.queue, grid.dimensions, Handle::NONE);
        call!(
            self,
            "launch the kernel",
            launch(queue, kernel, axes, &offset, &global, &local, 0, None, &mut event)
        )?;
        self.owned.push((event, self.loader.release_event));
        call!(self, "run the kernel", wait(1, &event))?;
        // This also flushes what the kernel has printed.
        call!(self, "run the kernel", finish(queue))?;
        let mut times = [0; 2];
        for (name, time) in PROFILING_START_AND_END.into_iter().zip(&mut times) {
            call!(self, "time the kernel", event_time(event, name, size_of::<u64>(), time, None))?;
        }
        Ok(Duration::from_nanos(times[1].saturating_sub(times[0])))
    }

    /// Replaces `bytes` with what `memory` holds.
    pub fn download(&self, memory: &Memory, bytes: &mut Vec<u8>) -> Result<()> {
        bytes.resize(memory.bytes, 0);
        let (queue, from, to) = (self.queue, memory.handle, bytes.as_mut_ptr());
        match &memory.region {
            Some(region) => call!(
                self,
                "read an image",
                read_image(queue, from, BLOCKING, &[0; 3], region, 0, 0, to, 0, None, None)
            ),
            None if bytes.is_empty() => Ok(()),
            None => call!(
                self,
                "read a buffer",
                read_buffer(queue, from, BLOCKING, 0, memory.bytes, to, 0, None, None)
            ),
        }
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        for &(handle, release) in self.owned.iter().rev() {
            // SAFETY: the session made each object, and this is the one place that releases it.
            unsafe { release(handle) };
        }
    }
}
