; Checked add, subtract and multiply at several widths, including a negative product that does not overflow.
; run: @check() == 0

define i32 @check() {
entry:
  %a0.slot = alloca i8
  %b0.slot = alloca i8
  %a1.slot = alloca i16
  %b1.slot = alloca i16
  %a2.slot = alloca i32
  %b2.slot = alloca i32
  %a3.slot = alloca i64
  %b3.slot = alloca i64
  %a4.slot = alloca i64
  %b4.slot = alloca i64
  store volatile i8 100, ptr %a0.slot
  %a0 = load volatile i8, ptr %a0.slot
  store volatile i8 28, ptr %b0.slot
  %b0 = load volatile i8, ptr %b0.slot
  %o0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %a0, i8 %b0)
  %v0 = extractvalue { i8, i1 } %o0, 0
  %bad1 = icmp ne i8 %v0, -128
  %f0 = extractvalue { i8, i1 } %o0, 1
  %z0 = zext i1 %f0 to i32
  %bad2 = icmp ne i32 %z0, 1
  store volatile i16 -32768, ptr %a1.slot
  %a1 = load volatile i16, ptr %a1.slot
  store volatile i16 1, ptr %b1.slot
  %b1 = load volatile i16, ptr %b1.slot
  %o1 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %a1, i16 %b1)
  %v1 = extractvalue { i16, i1 } %o1, 0
  %bad3 = icmp ne i16 %v1, 32767
  %f1 = extractvalue { i16, i1 } %o1, 1
  %z1 = zext i1 %f1 to i32
  %bad4 = icmp ne i32 %z1, 1
  store volatile i32 -46000, ptr %a2.slot
  %a2 = load volatile i32, ptr %a2.slot
  store volatile i32 46000, ptr %b2.slot
  %b2 = load volatile i32, ptr %b2.slot
  %o2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %a2, i32 %b2)
  %v2 = extractvalue { i32, i1 } %o2, 0
  %bad5 = icmp ne i32 %v2, -2116000000
  %f2 = extractvalue { i32, i1 } %o2, 1
  %z2 = zext i1 %f2 to i32
  %bad6 = icmp ne i32 %z2, 0
  store volatile i64 -9223372036854775808, ptr %a3.slot
  %a3 = load volatile i64, ptr %a3.slot
  store volatile i64 -1, ptr %b3.slot
  %b3 = load volatile i64, ptr %b3.slot
  %o3 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a3, i64 %b3)
  %v3 = extractvalue { i64, i1 } %o3, 0
  %bad7 = icmp ne i64 %v3, -9223372036854775808
  %f3 = extractvalue { i64, i1 } %o3, 1
  %z3 = zext i1 %f3 to i32
  %bad8 = icmp ne i32 %z3, 1
  store volatile i64 4294967297, ptr %a4.slot
  %a4 = load volatile i64, ptr %a4.slot
  store volatile i64 4294967295, ptr %b4.slot
  %b4 = load volatile i64, ptr %b4.slot
  %o4 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a4, i64 %b4)
  %v4 = extractvalue { i64, i1 } %o4, 0
  %bad9 = icmp ne i64 %v4, -1
  %f4 = extractvalue { i64, i1 } %o4, 1
  %z4 = zext i1 %f4 to i32
  %bad10 = icmp ne i32 %z4, 0
  %code10 = select i1 %bad10, i32 10, i32 0
  %code9 = select i1 %bad9, i32 9, i32 %code10
  %code8 = select i1 %bad8, i32 8, i32 %code9
  %code7 = select i1 %bad7, i32 7, i32 %code8
  %code6 = select i1 %bad6, i32 6, i32 %code7
  %code5 = select i1 %bad5, i32 5, i32 %code6
  %code4 = select i1 %bad4, i32 4, i32 %code5
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}

declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
