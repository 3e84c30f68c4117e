; A global vector of four-bit lanes, which packs two lanes to a byte.
; run: @check() == 0

@nibbles = global <4 x i4> <i4 6, i4 -1, i4 3, i4 -8>

define i32 @check() {
entry:
  %v = load volatile <4 x i4>, ptr @nibbles
  %w = zext <4 x i4> %v to <4 x i32>
  %e0 = extractelement <4 x i32> %w, i32 0
  %bad1 = icmp ne i32 %e0, 6
  %e1 = extractelement <4 x i32> %w, i32 1
  %bad2 = icmp ne i32 %e1, 15
  %e2 = extractelement <4 x i32> %w, i32 2
  %bad3 = icmp ne i32 %e2, 3
  %e3 = extractelement <4 x i32> %w, i32 3
  %bad4 = icmp ne i32 %e3, 8
  %code4 = select i1 %bad4, i32 4, i32 0
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
