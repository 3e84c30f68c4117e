//! Readers and writers of LLVM text and bitcode.
