; Sine, exponential and power intrinsics, checked loosely by scaling and truncating the results.
; run: @check() == 0

define i32 @check() {
entry:
  %x.slot = alloca float
  store volatile float 1.5, ptr %x.slot
  %x = load volatile float, ptr %x.slot
  %v0 = call float @llvm.sin.f32(float %x)
  %s0 = fmul float %v0, 100.0
  %i0 = fptosi float %s0 to i32
  %bad1 = icmp ne i32 %i0, 99
  %v1 = call float @llvm.exp.f32(float %x)
  %s1 = fmul float %v1, 100.0
  %i1 = fptosi float %s1 to i32
  %bad2 = icmp ne i32 %i1, 448
  %v2 = call float @llvm.pow.f32(float %x, float %x)
  %s2 = fmul float %v2, 100.0
  %i2 = fptosi float %s2 to i32
  %bad3 = icmp ne i32 %i2, 183
  %code3 = select i1 %bad3, i32 3, i32 0
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}

declare float @llvm.sin.f32(float)
declare float @llvm.exp.f32(float)
declare float @llvm.pow.f32(float, float)
