//! What to run, on how many threads and with which arguments: the same for the interpreter and for a device.

use std::io::Write;

use outrigger_ir::{Result, bail, error, limits};

use super::{Image, Sampler};

/// The most threads in a group whose size the launch leaves open, and the most along its last axis.
const CHOSEN_THREADS: u32 = 256;
const CHOSEN_DEPTH: u32 = 64;

/// One run of a kernel. Afterwards its buffers and images hold what the kernel left in them.
#[non_exhaustive]
pub struct Launch<'a> {
    /// The kernel's name.
    pub kernel: String,
    /// The number of threads in all, along each of one to three axes.
    pub global: Vec<u64>,
    /// The size of a group along each axis; empty to have one chosen.
    pub local: Vec<u32>,
    /// What is added to each thread's global id along each axis; empty for nothing.
    pub offset: Vec<u64>,
    pub arguments: Vec<Argument>,
    /// The size of each group's dynamic shared memory, beside that of [`Argument::Local`].
    pub shared_bytes: u32,
    /// The number of instructions, of all threads together, after which interpreting is an error.
    pub max_steps: Option<u64>,
    /// Takes what the kernel prints. A device's driver may print to the process's standard output instead.
    pub stdout: &'a mut dyn Write,
    /// Once the interpreter has run the launch: each function that ran, with its number of executed instructions.
    pub profile: Vec<(String, u64)>,
}

/// What a launch passes for one parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// A number, vector or struct, as its bytes stand in memory.
    Value(Vec<u8>),
    /// A pointer to global memory that holds these bytes.
    Buffer(Vec<u8>),
    /// A pointer to so many bytes of each group's shared memory.
    Local(u32),
    /// A null pointer.
    Null,
    Image(Image),
    Sampler(Sampler),
}

impl Argument {
    /// What a value, a buffer or an image holds; nothing for any other argument.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Value(bytes) | Self::Buffer(bytes) => bytes,
            Self::Image(image) => &image.pixels,
            Self::Local(_) | Self::Null | Self::Sampler(_) => &[],
        }
    }
}

/// The sizes of group that a kernel takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The only one, if it names one.
    pub required: Option<[u32; 3]>,
    /// The most threads in a group.
    pub most_threads: u32,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { required: None, most_threads: limits::GROUP_THREADS }
    }
}

/// The threads of a launch, along all three axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// How many axes the launch names.
    pub dimensions: u32,
    /// The number of groups.
    pub groups: [u64; 3],
    /// The size of each group.
    pub local: [u32; 3],
    pub offset: [u64; 3],
}

impl Grid {
    /// The number of threads in each group.
    pub(crate) fn group_threads(&self) -> u32 {
        self.local.iter().product()
    }
}

fn padded<T: Copy>(sizes: &[T], rest: T) -> [T; 3] {
    std::array::from_fn(|axis| sizes.get(axis).copied().unwrap_or(rest))
}

/// The largest group that divides `global`, favouring the first axes.
fn choose(global: [u64; 3], mut room: u32) -> [u32; 3] {
    std::array::from_fn(|axis| {
        let most = if axis == 2 { room.min(CHOSEN_DEPTH) } else { room };
        let size = (1..=most).rfind(|&size| global[axis].is_multiple_of(size.into())).unwrap_or(1);
        room /= size;
        size
    })
}

impl<'a> Launch<'a> {
    /// A launch with no arguments and no limit.
    pub fn new(kernel: impl Into<String>, global: &[u64], stdout: &'a mut dyn Write) -> Self {
        Self {
            kernel: kernel.into(),
            global: global.to_vec(),
            local: Vec::new(),
            offset: Vec::new(),
            arguments: Vec::new(),
            shared_bytes: 0,
            max_steps: None,
            stdout,
            profile: Vec::new(),
        }
    }

    /// Checks the sizes against each other and the kernel's bounds, and chooses the size of a group if need be.
    pub fn grid(&self, bounds: Bounds) -> Result<Grid> {
        let dimensions = self.global.len().max(self.local.len()).max(self.offset.len());
        if self.global.is_empty() || dimensions > 3 {
            bail!("a launch has one to three axes");
        }
        if self.global.contains(&0) || self.local.contains(&0) {
            bail!("a launch has at least one thread along each axis");
        }
        let (global, most) = (padded(&self.global, 1), bounds.most_threads.min(limits::GROUP_THREADS));
        let local = match bounds.required {
            _ if !self.local.is_empty() => padded(&self.local, 1),
            Some(required) => required,
            None => choose(global, most.min(CHOSEN_THREADS)),
        };
        if let Some(required) = bounds.required.filter(|&required| required != local) {
            bail!("the kernel requires groups of {required:?} threads, not {local:?}");
        }
        if local.iter().map(|&size| u128::from(size)).product::<u128>() > most.into() {
            bail!("a group of {local:?} threads is too large: the kernel takes at most {most} in all");
        }
        if (0..3).any(|axis| !global[axis].is_multiple_of(local[axis].into())) {
            return Err(error!("groups of {local:?} threads don't divide the global size {global:?}")
                .with_help("the global size counts threads, not groups"));
        }
        let groups = std::array::from_fn(|axis| global[axis] / u64::from(local[axis]));
        Ok(Grid { dimensions: dimensions as u32, groups, local, offset: padded(&self.offset, 0) })
    }
}
