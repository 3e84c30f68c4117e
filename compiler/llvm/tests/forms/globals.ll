; Every form of a type, a global and a constant.
source_filename = "a \22quoted\22 name.c"
target datalayout = "e-p:64:64-p1:32:32-i64:64-i128:128-A5"
target triple = "x86_64-unknown-linux-gnu"
module asm "first:"
module asm "\09.byte 1\0Asecond:"

%late = type { %"early one", [2 x %0] }
%"early one" = type <{ i8, i32 }>
%0 = type { ptr, {} }
%hidden = type opaque
%word = type i32

$any = comdat any
$"exact one" = comdat exactmatch
$largest = comdat largest
$same = comdat samesize
$every = comdat nodeduplicate

@any = linkonce_odr dso_local global %word 1, comdat, align 4
@exact = weak hidden global i8 -128, section ".data.exact", partition "part", comdat($"exact one")
@largest = weak_odr protected unnamed_addr constant i1 true, comdat
@same = linkonce local_unnamed_addr global i16 u0xFFFF, comdat
@every = dllexport global i32 s0x0F, comdat, align 4294967296
@0 = private constant [7 x i8] c"a\\\22;}\00\FF"
@1 = internal thread_local global %late zeroinitializer
@"2" = external dllimport global %hidden
@"\01raw name" = extern_weak thread_local(localdynamic) global i32
@initial = common thread_local(initialexec) global i32 0
@local = available_externally thread_local(localexec) global i32 undef
@spaced = addrspace(1) externally_initialized global ptr addrspace(1) @spaced, code_model "large"
@checked = global i32 poison, no_sanitize_address, no_sanitize_hwaddress, sanitize_address_dyninit #0
@tagged = global i32 0, sanitize_memtag, !note !0, !note !1
@llvm.used = appending global [1 x ptr] [ptr @any], section "llvm.metadata"

@integers = global { i7, i64, i64, i65, i128, i2000, i2000 } { i7 -64, i64 -9223372036854775808, i64 18446744073709551615, i65 -1, i128 170141183460469231731687303715884105727, i2000 -2, i2000 u0x1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001 }
@halves = global [4 x half] [half 1.5, half 0xH7D01, half 0x7FF0000000000000, half -0.0]
@brains = global <2 x bfloat> <bfloat 0xR3F80, bfloat 2.0>
@floats = global [5 x float] [float +1.25e1, float 0x3FB99999A0000000, float 0x7FF0000020000000, float 0xFFF8000000000000, float 0x36A0000000000000]
@doubles = global [4 x double] [double 0.1, double 1., double 4.9406564584124654E-324, double 0x7FF4000000000001]
@wide = global { fp128, x86_fp80, ppc_fp128, fp128 } { fp128 0xL00000000000000013FFF000000000000, x86_fp80 0xK3FFF8000000000000001, ppc_fp128 0xM3FF00000000000003C90000000000000, fp128 zeroinitializer }
@mixed = global [3 x i32] [i32 1, i32 undef, i32 ptrtoint (ptr @any to i32)]
@nested = global %late { %"early one" <{ i8 1, i32 2 }>, [2 x %0] [%0 { ptr null, {} {} }, %0 poison] }
@empty = global { [0 x i8], <{}> } { [0 x i8] zeroinitializer, <{}> <{}> }
@lanes = global { <3 x i1>, <4 x i16>, <2 x ptr> } { <3 x i1> <i1 true, i1 false, i1 1>, <4 x i16> splat (i16 7), <2 x ptr> <ptr @any, ptr null> }

@difference = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr @any to i64), i64 add nuw (i64 ptrtoaddr (ptr @same to i64), i64 1)) to i32)
@masked = global ptr inttoptr (i64 xor (i64 ptrtoint (ptr @any to i64), i64 -1) to ptr)
@cast = global ptr addrspacecast (ptr addrspace(1) @spaced to ptr)
@bits = global <2 x i32> bitcast (i64 ptrtoint (ptr @any to i64) to <2 x i32>)
@inside = global ptr getelementptr inbounds nuw inrange(-8, 16) (%late, ptr @nested, i64 0, i32 1, i64 1)
@outside = global <2 x ptr> getelementptr nusw (i8, ptr @any, <2 x i64> <i64 1, i64 2>)
@lane = global i32 extractelement (<2 x i32> bitcast (i64 ptrtoint (ptr @any to i64) to <2 x i32>), i32 1)
@inserted = global <2 x i32> insertelement (<2 x i32> bitcast (i64 ptrtoint (ptr @any to i64) to <2 x i32>), i32 5, i32 0)
@labels = global [3 x ptr] [ptr blockaddress(@jump, %named), ptr blockaddress(@jump, %2), ptr blockaddress(@jump, %"1st")]
@special = global [2 x ptr] [ptr dso_local_equivalent @jump, ptr no_cfi @jump]
@signed = global [2 x ptr] [ptr ptrauth (ptr @any, i32 2), ptr ptrauth (ptr @any, i32 0, i64 7, ptr @signed)]

@alias = weak_odr hidden unnamed_addr alias i32, ptr @every, partition "part"
@offset = internal alias i8, getelementptr (i8, ptr @nested, i64 1)
@moved = alias i8, addrspacecast (ptr @nested to ptr addrspace(1))
@chosen = ifunc void (), ptr @choose

define internal ptr @choose() {
  ret ptr null
}

define void @jump(ptr %0) {
  indirectbr ptr %0, [label %"1st", label %2, label %named]
named:
  indirectbr ptr blockaddress(@jump, %2), [label %2]
  ret void
"1st":
  ret void
}

declare !note !0 extern_weak x86_regcallcc <vscale x 4 x float> @declared(target("spirv.Image", void, 1, 0), <vscale x 1 x ptr>, ...) addrspace(2) align 8
declare cc 11 void @numbered(i32 %ignored)
declare riscv_vls_cc(256) void @vector()
declare cc10 void @glued()

define weak_odr protected fastcc { i32, i8 } @2(i32, i8 %name, i16 %7) unnamed_addr #0 section ".text.x" partition "part" comdat($any) align 16 gc "shadow-stack" prefix { i32 } { i32 1 } prologue i8 144 personality ptr @choose !note !1 {
  %spilled = alloca i32, addrspace("A")
  ret { i32, i8 } undef
}

attributes #0 = { "key"="value" }

!0 = !{i32 0}
!1 = !{i32 1}
