; A cycle of two blocks that can be entered at either one.
; run: @check() == 0

define i32 @zigzag(i32 %n) noinline {
entry:
  %low = and i32 %n, 1
  %isodd = icmp ne i32 %low, 0
  br i1 %isodd, label %triple, label %plus
triple:
  %ta = phi i32 [ 1, %entry ], [ %pa2, %plus ]
  %ti = phi i32 [ %n, %entry ], [ %pi2, %plus ]
  %ta2 = mul i32 %ta, 3
  %ti2 = sub i32 %ti, 1
  %tend = icmp eq i32 %ti2, 0
  br i1 %tend, label %out, label %plus
plus:
  %pa = phi i32 [ 1, %entry ], [ %ta2, %triple ]
  %pi = phi i32 [ %n, %entry ], [ %ti2, %triple ]
  %pa2 = add i32 %pa, 7
  %pi2 = sub i32 %pi, 1
  %pend = icmp eq i32 %pi2, 0
  br i1 %pend, label %out, label %triple
out:
  %r = phi i32 [ %ta2, %triple ], [ %pa2, %plus ]
  ret i32 %r
}

define i32 @check() {
entry:
  %n5.slot = alloca i32
  %n6.slot = alloca i32
  store volatile i32 5, ptr %n5.slot
  %n5 = load volatile i32, ptr %n5.slot
  %r5 = call i32 @zigzag(i32 %n5)
  %bad1 = icmp ne i32 %r5, 111
  store volatile i32 6, ptr %n6.slot
  %n6 = load volatile i32, ptr %n6.slot
  %r6 = call i32 @zigzag(i32 %n6)
  %bad2 = icmp ne i32 %r6, 300
  %code2 = select i1 %bad2, i32 2, i32 0
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
