; Legal code that calls helpers which the module never declared can be written as LLVM IR.
; stop-after: legalize
; check: trunc i128

; run: @times(6, 7) == 42
; run: @times(-1, 18446744073709551616) == -18446744073709551616
define i128 @times(i128 %a, i128 %b) {
  %product = mul i128 %a, %b
  ret i128 %product
}
