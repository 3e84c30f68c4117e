; Five- and seven-lane vectors through a call, a shuffle and a variable lane index.
; run: @check() == 0

define <7 x i32> @spread(<5 x i32> %v) noinline {
  %sq = mul <5 x i32> %v, %v
  %r = shufflevector <5 x i32> %v, <5 x i32> %sq, <7 x i32> <i32 9, i32 0, i32 8, i32 1, i32 7, i32 2, i32 6>
  ret <7 x i32> %r
}

define i32 @check() {
entry:
  %v.slot = alloca <5 x i32>
  %i.slot = alloca i32
  store volatile <5 x i32> <i32 2, i32 3, i32 5, i32 7, i32 11>, ptr %v.slot
  %v = load volatile <5 x i32>, ptr %v.slot
  store volatile i32 6, ptr %i.slot
  %i = load volatile i32, ptr %i.slot
  %w = call <7 x i32> @spread(<5 x i32> %v)
  %first = extractelement <7 x i32> %w, i32 0
  %bad1 = icmp ne i32 %first, 121
  %last = extractelement <7 x i32> %w, i32 %i
  %bad2 = icmp ne i32 %last, 9
  %code2 = select i1 %bad2, i32 2, i32 0
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
