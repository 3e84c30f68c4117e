//! A retargetable compiler back end for LLVM IR.
