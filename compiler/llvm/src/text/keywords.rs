//! The spellings that the reader and the writer share, where the IR's own enums don't carry them.

use outrigger_ir::{Flags, FloatKind, Op, Type};

use crate::schema::names::{Names, names};

/// The flags that `op` may carry. One that includes others stands before them.
#[inline]
pub(super) fn flags_of(op: Op) -> &'static [(&'static str, Flags)] {
    use Op::*;
    const IN_BOUNDS: Flags = Flags::IN_BOUNDS.union(Flags::NSW);
    match op {
        Add | Sub | Mul | Shl | Trunc => &[("nuw", Flags::NUW), ("nsw", Flags::NSW)],
        UDiv | SDiv | LShr | AShr => &[("exact", Flags::EXACT)],
        Or => &[("disjoint", Flags::DISJOINT)],
        ZExt | UiToFp => &[("nneg", Flags::NNEG)],
        ICmp => &[("samesign", Flags::SAME_SIGN)],
        GetElementPtr | PtrAdd => &[("inbounds", IN_BOUNDS), ("nusw", Flags::NSW), ("nuw", Flags::NUW)],
        Load | Store | AtomicLoad | AtomicStore | AtomicRmw => &[("volatile", Flags::VOLATILE)],
        CmpXchg => &[("weak", Flags::WEAK), ("volatile", Flags::VOLATILE)],
        Alloca => &[("inalloca", Flags::IN_ALLOCA), ("swifterror", Flags::SWIFT_ERROR)],
        FNeg | FAdd | FSub | FMul | FDiv | FRem | FpTrunc | FpExt | FCmp | Select | Phi | Call => &[
            ("fast", Flags::FAST),
            ("reassoc", Flags::REASSOCIATE),
            ("nnan", Flags::NO_NANS),
            ("ninf", Flags::NO_INFINITIES),
            ("nsz", Flags::NO_SIGNED_ZEROS),
            ("arcp", Flags::RECIPROCAL),
            ("contract", Flags::CONTRACT),
            ("afn", Flags::APPROXIMATE),
        ],
        _ => &[],
    }
}

/// The letter after `0x` that spells the bits of a float. `float` and `double` have none.
pub(super) fn hex_letter(kind: FloatKind) -> Option<u8> {
    match kind {
        FloatKind::Half => Some(b'H'),
        FloatKind::BFloat => Some(b'R'),
        FloatKind::X86Fp80 => Some(b'K'),
        FloatKind::Fp128 => Some(b'L'),
        FloatKind::PpcFp128 => Some(b'M'),
        _ => None,
    }
}

/// Whether constants of `ty` can be the elements of a `ConstantKind::Data`, and then their size.
pub(super) fn data_element_size(ty: Type) -> Option<usize> {
    ty.scalar_bits().filter(|bits| matches!(bits, 8 | 16 | 32 | 64)).map(|bits| bits as usize / 8)
}

/// What may follow `asm`, in order.
pub(super) const ASSEMBLY_FLAGS: [&str; 4] = ["sideeffect", "alignstack", "inteldialect", "unwind"];

/// `riscv_vls_cc(32)` has this number, and each doubling of the length the next.
pub(super) const FIRST_VLS_CONVENTION: u16 = 112;

/// Where `memory(…)` keeps the access to all memory that it doesn't name.
pub(super) const OTHER_MEMORY: u32 = 6;

/// The second number of an `allocsize` that has only one.
pub(super) const NO_ELEMENT_COUNT: u64 = u32::MAX as u64;

names! {
    CALLING_CONVENTIONS "" {
        0 ccc, 8 fastcc, 9 coldcc, 10 ghccc, 13 anyregcc, 14 preserve_mostcc, 15 preserve_allcc, 16 swiftcc,
        17 cxx_fast_tlscc, 18 tailcc, 19 cfguard_checkcc, 20 swifttailcc, 21 preserve_nonecc, 64 x86_stdcallcc,
        65 x86_fastcallcc, 66 arm_apcscc, 67 arm_aapcscc, 68 arm_aapcs_vfpcc, 69 msp430_intrcc,
        70 x86_thiscallcc, 71 ptx_kernel, 72 ptx_device, 75 spir_func, 76 spir_kernel, 77 intel_ocl_bicc,
        78 x86_64_sysvcc, 79 win64cc, 80 x86_vectorcallcc, 81 hhvmcc, 82 hhvm_ccc, 83 x86_intrcc,
        84 avr_intrcc, 85 avr_signalcc, 87 amdgpu_vs, 88 amdgpu_gs, 89 amdgpu_ps, 90 amdgpu_cs,
        91 amdgpu_kernel, 92 x86_regcallcc, 93 amdgpu_hs, 95 amdgpu_ls, 96 amdgpu_es, 97 aarch64_vector_pcs,
        98 aarch64_sve_vector_pcs, 100 amdgpu_gfx, 102 aarch64_sme_preservemost_from_x0,
        103 aarch64_sme_preservemost_from_x2, 104 amdgpu_cs_chain, 105 amdgpu_cs_chain_preserve,
        106 m68k_rtdcc, 107 graalcc, 110 riscv_vector_cc, 111 aarch64_sme_preservemost_from_x1,
        124 amdgpu_gfx_whole_wave, 125 cheriot_compartmentcallcc, 126 cheriot_compartmentcalleecc,
        127 cheriot_librarycallcc,
    }
    // Each kind of memory, by where its two bits of access stand.
    MEMORY_KINDS "" { 0 argmem, 2 inaccessiblemem, 4 errnomem, 8 target_mem0, 10 target_mem1 }
    ACCESSES "" { 0 none, 1 read, 2 write, 3 readwrite }
    CAPTURES "" { 3 address, 1 address_is_null, 12 provenance, 4 read_provenance, 0 none }
    FLOAT_CLASSES "" {
        0x3ff all, 3 nan, 1 snan, 2 qnan, 0x204 inf, 4 ninf, 0x200 pinf, 0x60 zero, 0x20 nzero, 0x40 pzero,
        0x90 sub, 0x10 nsub, 0x80 psub, 0x108 norm, 8 nnorm, 0x100 pnorm,
    }
    ALLOCATION_KINDS "" { 1 alloc, 2 realloc, 4 free, 8 uninitialized, 16 zeroed, 32 aligned }
    UNWIND_TABLES "" { 1 sync, 2 async }
    SANITIZERS "" { 1 no_sanitize_address, 2 no_sanitize_hwaddress, 4 sanitize_memtag, 8 sanitize_address_dyninit }
    CODE_MODELS "" { 1 tiny, 2 small, 3 kernel, 4 medium, 5 large }
}
