//! The one table of operations, which serves readers, writers, the verifier, the legalizer and the
//! interpreter.

/// How an operation stands in a function.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// In no block: it is there wherever it is used.
    Detached,
    /// Its result follows from its operands, and it can't fault.
    Pure,
    /// May be dropped when unused, but not moved freely.
    Pinned,
    /// Stays even when unused.
    Effect,
    Terminator,
}

/// Where an operation's name comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// An instruction of LLVM.
    Instruction,
    /// The intrinsic `llvm.NAME`.
    Intrinsic,
    /// Outrigger's own.
    Own,
}

/// The arity of operations whose operands stand in the body's pool.
const MANY: u8 = u8::MAX;

macro_rules! operations {
    ($($source:ident $role:ident { $($(#[$doc:meta])* $op:ident $name:literal $arity:expr),* $(,)? })*) => {
        /// An operation.
        ///
        /// Operands come in the order of LLVM text. Where a variant speaks of a *payload* or a *detail*, see
        /// [`Instruction`](crate::Instruction). A terminator's successors belong to its block. Readers make no
        /// operation of an intrinsic: it stays a call until the module is prepared for a target.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Op { $($($(#[$doc])* $op,)*)* }

        impl Op {
            /// Every operation, in the order of their numbers.
            pub const ALL: &[Self] = &[$($(Self::$op,)*)*];
            const NAMES: &[&str] = &[$($($name,)*)*];
            const ARITIES: &[u8] = &[$($($arity,)*)*];

            #[inline]
            const fn raw_arity(self) -> u8 {
                Self::ARITIES[self as usize]
            }

            #[inline]
            const fn role(self) -> Role {
                match self { $($(Self::$op)|* => Role::$role,)* }
            }

            const fn source(self) -> Source {
                match self { $($(Self::$op)|* => Source::$source,)* }
            }
        }
    };
}

operations! {
    Own Detached {
        /// A forward reference, while a reader is at work.
        Unresolved "unresolved" 0,
        /// The function's parameter whose number is the payload. Parameter `n` is value `n`.
        Argument "argument" 0,
        /// An integer or float of at most 64 bits, or a null pointer: see `Instruction::scalar`.
        Scalar "scalar" 0,
        Undef "undef" 0,
        Poison "poison" 0,
        /// The address of the global that is the payload.
        Global "global" 0,
        /// Any other constant; the payload is its number in the module.
        Constant "constant" 0,
        /// The address of a runtime routine, whose name is the payload. The module need not declare it.
        Routine "routine" 0,
        /// The module's metadata node that is the payload, as an operand.
        Metadata "metadata" 0,
        /// A value wrapped as metadata.
        ValueMetadata "value_metadata" 1,
        /// `!DIArgList` of values.
        ArgumentList "argument_list" MANY,
    }
    Instruction Pure {
        Add "add" 2, Sub "sub" 2, Mul "mul" 2, And "and" 2, Or "or" 2, Xor "xor" 2,
        Shl "shl" 2, LShr "lshr" 2, AShr "ashr" 2,
        FNeg "fneg" 1, FAdd "fadd" 2, FSub "fsub" 2, FMul "fmul" 2, FDiv "fdiv" 2, FRem "frem" 2,
        Trunc "trunc" 1, ZExt "zext" 1, SExt "sext" 1, FpTrunc "fptrunc" 1, FpExt "fpext" 1,
        FpToUi "fptoui" 1, FpToSi "fptosi" 1, UiToFp "uitofp" 1, SiToFp "sitofp" 1,
        PtrToInt "ptrtoint" 1, PtrToAddr "ptrtoaddr" 1, IntToPtr "inttoptr" 1, BitCast "bitcast" 1,
        AddrSpaceCast "addrspacecast" 1,
        /// The detail is the predicate.
        ICmp "icmp" 2,
        /// The detail is the predicate.
        FCmp "fcmp" 2,
        Select "select" 3,
        Freeze "freeze" 1,
        /// The base, then the indices. The payload is the source type.
        GetElementPtr "getelementptr" MANY,
        ExtractElement "extractelement" 2,
        InsertElement "insertelement" 3,
        /// The payload is the mask, as `Body::numbers`; `u32::MAX` is a poison lane.
        ShuffleVector "shufflevector" 2,
        /// The payload is the path, as `Body::numbers`.
        ExtractValue "extractvalue" 1,
        /// The payload is the path, as `Body::numbers`.
        InsertValue "insertvalue" 2,
    }
    Instruction Pinned {
        UDiv "udiv" 2, SDiv "sdiv" 2, URem "urem" 2, SRem "srem" 2,
        /// One value for each edge: see `Body::incoming`.
        Phi "phi" MANY,
        /// The operand is the count, the payload the type, and the detail the alignment.
        Alloca "alloca" 1,
        /// The detail is the alignment.
        Load "load" 1,
    }
    Instruction Effect {
        /// The value, then the address. The detail is the alignment.
        Store "store" 2,
        /// This and the next four have the alignment as detail, and `Body::atomic` as payload.
        AtomicLoad "load atomic" 1,
        AtomicStore "store atomic" 2,
        AtomicRmw "atomicrmw" 2,
        CmpXchg "cmpxchg" MANY,
        Fence "fence" 0,
        /// The callee, the arguments, then the operands of bundles. The payload is `Body::call`.
        Call "call" MANY,
        VaArg "va_arg" 1,
        /// The clauses; a filter is one of array type.
        LandingPad "landingpad" MANY,
        /// The `catchswitch`, then the arguments.
        CatchPad "catchpad" MANY,
        /// The parent pad, then the arguments.
        CleanupPad "cleanuppad" MANY,
    }
    Instruction Terminator {
        Ret "ret" 1,
        RetVoid "ret void" 0,
        Br "br" 0,
        /// Goes to its first successor if the operand is true.
        CondBr "br i1" 1,
        /// The condition, then the cases. Successor 0 is the default, and successor `n` that of operand `n`.
        Switch "switch" MANY,
        IndirectBr "indirectbr" 1,
        /// As `Call`. The successors are the normal one and the unwinding one.
        Invoke "invoke" MANY,
        /// As `Call`. The successors are the default one and the indirect ones.
        CallBr "callbr" MANY,
        Resume "resume" 1,
        Unreachable "unreachable" 0,
        /// The successors are the handlers and last, if the detail is 1, the unwinding one.
        CatchSwitch "catchswitch" 1,
        CatchRet "catchret" 1,
        /// Has no successor if it unwinds to the caller.
        CleanupRet "cleanupret" 1,
    }
    Intrinsic Pure {
        SMin "smin" 2, SMax "smax" 2, UMin "umin" 2, UMax "umax" 2, SCmp "scmp" 2, UCmp "ucmp" 2,
        /// This, `Ctlz` and `Cttz` drop the operand that allows poison, and are defined for all inputs.
        Abs "abs" 1,
        Ctlz "ctlz" 1, Cttz "cttz" 1, Ctpop "ctpop" 1, Bswap "bswap" 1, BitReverse "bitreverse" 1,
        Fshl "fshl" 3, Fshr "fshr" 3,
        SAddSat "sadd.sat" 2, UAddSat "uadd.sat" 2, SSubSat "ssub.sat" 2, USubSat "usub.sat" 2,
        SShlSat "sshl.sat" 2, UShlSat "ushl.sat" 2,
        SAddOverflow "sadd.with.overflow" 2, UAddOverflow "uadd.with.overflow" 2,
        SSubOverflow "ssub.with.overflow" 2, USubOverflow "usub.with.overflow" 2,
        SMulOverflow "smul.with.overflow" 2, UMulOverflow "umul.with.overflow" 2,
        FpToSiSat "fptosi.sat" 1, FpToUiSat "fptoui.sat" 1,
        FAbs "fabs" 1, CopySign "copysign" 2, Canonicalize "canonicalize" 1,
        MinNum "minnum" 2, MaxNum "maxnum" 2, Minimum "minimum" 2, Maximum "maximum" 2,
        MinimumNum "minimumnum" 2, MaximumNum "maximumnum" 2,
        Fma "fma" 3, FMulAdd "fmuladd" 3, Sqrt "sqrt" 1,
        Floor "floor" 1, Ceil "ceil" 1, FTrunc "trunc" 1, Round "round" 1,
        /// Also stands for `rint` and `nearbyint`.
        RoundEven "roundeven" 1,
        Ldexp "ldexp" 2, Frexp "frexp" 1, Modf "modf" 1, Powi "powi" 2, Pow "pow" 2,
        Exp "exp" 1, Exp2 "exp2" 1, Exp10 "exp10" 1, Log "log" 1, Log2 "log2" 1, Log10 "log10" 1,
        Sin "sin" 1, Cos "cos" 1, Tan "tan" 1, Asin "asin" 1, Acos "acos" 1, Atan "atan" 1, Atan2 "atan2" 2,
        Sinh "sinh" 1, Cosh "cosh" 1, Tanh "tanh" 1,
        /// The payload is the mask of classes.
        IsFpClass "is.fpclass" 1,
        PtrMask "ptrmask" 2,
        /// Folds a vector's lanes, first to last, by the binary operation that is the detail.
        Reduce "vector.reduce" 1,
        /// As `Reduce`, from the start value that is the first operand.
        ReduceFrom "vector.reduce.from" 2,
    }
    Intrinsic Pinned {
        /// Address, mask, and the value for lanes that are off. The detail is the alignment.
        MaskedLoad "masked.load" 3,
        Gather "masked.gather" 3,
        ExpandLoad "masked.expandload" 3,
        StackSave "stacksave" 0,
        /// The payload is the depth.
        FrameAddress "frameaddress" 0,
        /// The payload is the depth.
        ReturnAddress "returnaddress" 0,
    }
    Intrinsic Effect {
        /// Value, address and mask. The detail is the alignment.
        MaskedStore "masked.store" 3,
        Scatter "masked.scatter" 3,
        CompressStore "masked.compressstore" 3,
        /// Destination, source and length. The detail is the alignment that both addresses have.
        MemCpy "memcpy" 3,
        MemMove "memmove" 3,
        /// Destination, byte and length. The detail is the alignment.
        MemSet "memset" 3,
        VaStart "va_start" 1,
        VaCopy "va_copy" 2,
        StackRestore "stackrestore" 1,
        Trap "trap" 0,
    }
    Own Pure {
        /// `getelementptr i8` of one pointer by one integer, with the same flags.
        PtrAdd "ptradd" 2,
        /// The upper half of the double-width product.
        UMulHigh "umulhigh" 2,
        SMulHigh "smulhigh" 2,
        /// Copies bit `payload - 1` into all bits above it.
        SExtInReg "sextinreg" 1,
        /// Whether the unsigned sum of the operands wraps, as `i1`.
        Carry "carry" 2,
        /// `a + b + zext(carry)`, with an `i1` carry.
        AddWithCarry "addwithcarry" 3,
        /// `a - b - zext(borrow)`, with an `i1` borrow.
        SubWithBorrow "subwithborrow" 3,
        /// `a < b`, or `a == b` and the `i1` third operand. The detail is the predicate `ult` or `slt`.
        LessWithBorrow "lesswithborrow" 3,
        /// A legal piece of an argument, or of what a call or `cmpxchg` gives, whose own type stays. Taking the
        /// scalars in that type (fields, elements and lanes, depth first) as its *leaves*, the piece starts in
        /// leaf `Instruction::leaf`, at the bit that is the payload, counted from the least significant. Its
        /// bits past the leaf's end are unspecified, unless `zeroext` or `signext` sets them. A vector piece
        /// takes one leaf for each lane.
        Part "part" 1,
        /// The reverse of `Part`, for an operand of a call or `ret`: all pieces, in order.
        Join "join" MANY,
    }
    Own Pinned {
        /// Loads as many bits as the payload says, and extends them. The detail is the alignment.
        LoadZExt "loadzext" 1,
        LoadSExt "loadsext" 1,
    }
    Own Effect {
        /// Stores as many of the value's low bits as the payload says. The detail is the alignment.
        StoreTrunc "storetrunc" 2,
    }
}

impl Op {
    /// The instruction's keyword, the intrinsic's name after `llvm.`, or Outrigger's own name for it.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// How many operands stand in the instruction record; `None` if they stand in the body's pool.
    #[inline]
    pub const fn arity(self) -> Option<usize> {
        match self.raw_arity() {
            MANY => None,
            arity => Some(arity as usize),
        }
    }

    /// Whether it stands in no block, as arguments and constants do.
    #[inline]
    pub const fn is_detached(self) -> bool {
        matches!(self.role(), Role::Detached)
    }

    /// Whether it is a constant.
    #[inline]
    pub const fn is_constant(self) -> bool {
        matches!(
            self,
            Self::Scalar | Self::Undef | Self::Poison | Self::Global | Self::Constant | Self::Routine
        )
    }

    /// Whether its result follows from its operands alone and it can't fault, so that it may move anywhere.
    #[inline]
    pub const fn is_pure(self) -> bool {
        matches!(self.role(), Role::Pure)
    }

    /// Whether it stays even when unused. A volatile access does too: see `Instruction::is_needed`.
    #[inline]
    pub const fn has_effect(self) -> bool {
        matches!(self.role(), Role::Effect | Role::Terminator)
    }

    #[inline]
    pub const fn is_terminator(self) -> bool {
        matches!(self.role(), Role::Terminator)
    }

    /// Whether it is `call`, `invoke` or `callbr`.
    #[inline]
    pub const fn is_call(self) -> bool {
        matches!(self, Self::Call | Self::Invoke | Self::CallBr)
    }

    /// Whether it is one of LLVM's casts.
    #[inline]
    pub const fn is_cast(self) -> bool {
        Self::Trunc as u8 <= self as u8 && self as u8 <= Self::AddrSpaceCast as u8
    }

    /// Whether LLVM has it as an instruction.
    pub const fn is_instruction(self) -> bool {
        matches!(self.source(), Source::Instruction)
    }

    /// Whether LLVM has it as an intrinsic.
    pub(crate) const fn is_intrinsic(self) -> bool {
        matches!(self.source(), Source::Intrinsic)
    }
}
