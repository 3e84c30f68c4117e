; Float intrinsics that become sequences: half turns, half precision as bits, and constrained operations.
; run: @half_turns(0, 0) == 0
; run: @half_turns(1, 0) == 707
; run: @half_turns(2, 0) == 1000
; run: @half_turns(3, 1) == -707
; run: @half_turns(4, 1) == -1000
; run: @half_turns(-7, 0) == 707
; run: @half_turns(4000006, 0) == -1000
; run: @through_half(2049) == 2048
; run: @through_half(2051) == 2052
; run: @constrained(7, 2) == 4
; run: @constrained(-7, 2) == 0

; The sine or cosine of so many quarters of pi, in thousandths.
define i32 @half_turns(i32 %quarters, i32 %cosine) {
  %float = sitofp i32 %quarters to double
  %turns = fmul double %float, 0.25
  %both = call { double, double } @llvm.sincospi.f64(double %turns)
  %sin = extractvalue { double, double } %both, 0
  %cos = extractvalue { double, double } %both, 1
  %which = icmp ne i32 %cosine, 0
  %value = select i1 %which, double %cos, double %sin
  %scaled = fmul double %value, 1000.0
  %rounded = call i32 @llvm.lround.i32.f64(double %scaled)
  ret i32 %rounded
}

define i32 @through_half(i32 %n) {
  %float = sitofp i32 %n to float
  %bits = call i16 @llvm.convert.to.fp16.f32(float %float)
  %back = call double @llvm.convert.from.fp16.f64(i16 %bits)
  %whole = fptosi double %back to i32
  ret i32 %whole
}

; The quotient rounded up, if it is positive.
define i32 @constrained(i32 %a, i32 %b) strictfp {
  %x = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %a, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %y = call float @llvm.experimental.constrained.uitofp.f32.i32(i32 %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %q = call float @llvm.experimental.constrained.fdiv.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %up = call float @llvm.experimental.constrained.ceil.f32(float %q, metadata !"fpexcept.strict")
  %whole = call i32 @llvm.experimental.constrained.fptosi.i32.f32(float %up, metadata !"fpexcept.strict")
  %positive = call i1 @llvm.experimental.constrained.fcmps.f32(float %q, float 0.0, metadata !"ogt", metadata !"fpexcept.strict")
  %result = select i1 %positive, i32 %whole, i32 0
  ret i32 %result
}
