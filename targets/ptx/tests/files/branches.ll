; Phis that change places, short branches under a predicate, and switches.

target triple = "nvptx64-nvidia-cuda"

@pair = global <2 x i32> <i32 5, i32 6>

; run: @swap(3) == 12
; run: @swap(4) == 21
; ptx: has .pragma "nounroll"
define i32 @swap(i32 %n) {
entry:
  br label %loop
loop:
  %a = phi i32 [ 1, %entry ], [ %b, %loop ]
  %b = phi i32 [ 2, %entry ], [ %a, %loop ]
  %left = phi i32 [ %n, %entry ], [ %less, %loop ]
  %less = sub i32 %left, 1
  %again = icmp ne i32 %less, 0
  br i1 %again, label %loop, label %end, !llvm.loop !0
end:
  %tens = mul i32 %a, 10
  %both = add i32 %tens, %b
  ret i32 %both
}

; run: @masked(<i1 false, i1 true>) == <i32 -1, i32 6>
; ptx: no bra
define <2 x i32> @masked(<2 x i1> %on) {
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 @pair, <2 x i1> %on, <2 x i32> splat (i32 -1))
  ret <2 x i32> %v
}

; run: @dense(-2) == 1
; run: @dense(1) == 0
; run: @dense(3) == 2
; run: @dense(-3) == 0
; run: @dense(1000) == 2
; ptx: has brx.idx
define i32 @dense(i16 %n) {
entry:
  switch i16 %n, label %end [
    i16 -2, label %one
    i16 -1, label %two
    i16 0, label %one
    i16 2, label %one
    i16 3, label %two
    i16 1000, label %two
    i16 2000, label %one
    i16 3000, label %one
    i16 4000, label %one
    i16 5000, label %one
  ]
one:
  br label %end
two:
  br label %end
end:
  %which = phi i32 [ 0, %entry ], [ 1, %one ], [ 2, %two ]
  ret i32 %which
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
