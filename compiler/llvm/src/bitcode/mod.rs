//! LLVM bitcode: blocks of records, each a code and a list of numbers, packed into a stream of bits.

mod codes;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;

/// Whether `bytes` start as bitcode does, bare or in its wrapper.
pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(codes::MAGIC) || bytes.starts_with(codes::WRAPPER_MAGIC)
}
