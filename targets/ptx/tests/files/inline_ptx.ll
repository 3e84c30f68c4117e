; Operands of inline PTX: tied, constant, packed and several results.

target triple = "nvptx64-nvidia-cuda"

; ptx: has mad.lo.s32 %r
; ptx: has , 3, %r
define i32 @tied(i32 %a, i32 %b) {
  %v = call i32 asm "mad.lo.s32 $0, $1, $2, $0;", "=r,r,n,0"(i32 %a, i32 3, i32 %b)
  ret i32 %v
}

; ptx: has mov.b64 {%r
define <4 x i8> @several(<4 x i16> %v) {
  %both = call { i32, <4 x i8> } asm "mov.b64 {$0, $1}, $2;", "=r,=r,l"(<4 x i16> %v)
  %high = extractvalue { i32, <4 x i8> } %both, 1
  ret <4 x i8> %high
}

; ptx: has .reg .b128
define i128 @wide(i128 %v) {
  %same = call i128 asm "mov.b128 $0, $1;", "=q,q"(i128 %v)
  ret i128 %same
}
