; Fused and wide products, packed halves, and what fast-math flags allow.

target triple = "nvptx64-nvidia-cuda"

; run: @multiply_add(6, 7, -2) == 40
; ptx: has mad.lo.s32
define i32 @multiply_add(i32 %a, i32 %b, i32 %c) {
  %product = mul i32 %a, %b
  %sum = add i32 %c, %product
  ret i32 %sum
}

; run: @wide(-65536, 65536) == -4294967296
; ptx: has mul.wide.s32
define i64 @wide(i32 %a, i32 %b) {
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %product = mul i64 %x, %y
  ret i64 %product
}

; run: @not_wide(-1) == -2147483648
define i64 @not_wide(i32 %a) {
  %x = sext i32 %a to i64
  %product = shl i64 %x, 31
  ret i64 %product
}

; ptx: has fma.rn.f32
define float @contracted(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %sum = fadd contract float %product, %c
  ret float %sum
}

; ptx: has mul.rn.f32
; ptx: has add.rn.f32
define float @exact(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %c
  ret float %sum
}

; run: @halves(<half 1.0, half 2.0, half 3.0, half 4.0>) == <half 1.5, half 2.5, half 3.5, half 4.5>
; ptx: has add.rn.f16x2
; ptx: no cvt
define <4 x half> @halves(<4 x half> %v) {
  %sum = fadd <4 x half> %v, splat (half 0.5)
  ret <4 x half> %sum
}

; run: @round(2.5) == 3.0
; run: @round(0x3FDFFFFFE0000000) == 0.0
; run: @round(-0.25) == -0.0
; run: @round(8388609.0) == 8388609.0
define float @round(float %x) {
  %whole = call float @llvm.round.f32(float %x)
  ret float %whole
}

; ptx: has ex2.approx.ftz.f32
define float @fast_exponential(float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %y = call afn float @llvm.exp.f32(float %x)
  ret float %y
}

; ptx: has __outrigger_expf
define float @exponential(float %x) {
  %y = call float @llvm.exp.f32(float %x)
  ret float %y
}
