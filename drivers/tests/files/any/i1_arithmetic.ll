; i1 treated as a one-bit integer: add, multiply, ordered compares and minimum or maximum.
; run: @check() == 0

define i32 @check() {
entry:
  %a.slot = alloca i32
  %b.slot = alloca i32
  %a2.slot = alloca i32
  store volatile i32 7, ptr %a.slot
  %a = load volatile i32, ptr %a.slot
  store volatile i32 6, ptr %b.slot
  %b = load volatile i32, ptr %b.slot
  %t = trunc i32 %a to i1
  %f = trunc i32 %b to i1
  store volatile i32 1, ptr %a2.slot
  %a2 = load volatile i32, ptr %a2.slot
  %t2 = trunc i32 %a2 to i1
  %v0 = add i1 %t, %t2
  %z0 = zext i1 %v0 to i32
  %bad1 = icmp ne i32 %z0, 0
  %v1 = sub i1 %f, %t
  %z1 = zext i1 %v1 to i32
  %bad2 = icmp ne i32 %z1, 1
  %v2 = mul i1 %t, %t2
  %z2 = zext i1 %v2 to i32
  %bad3 = icmp ne i32 %z2, 1
  %v3 = icmp slt i1 %t, %f
  %z3 = zext i1 %v3 to i32
  %bad4 = icmp ne i32 %z3, 1
  %v4 = icmp ult i1 %t, %f
  %z4 = zext i1 %v4 to i32
  %bad5 = icmp ne i32 %z4, 0
  %v5 = call i1 @llvm.smax.i1(i1 %t, i1 %f)
  %z5 = zext i1 %v5 to i32
  %bad6 = icmp ne i32 %z5, 0
  %v6 = call i1 @llvm.umax.i1(i1 %t, i1 %f)
  %z6 = zext i1 %v6 to i32
  %bad7 = icmp ne i32 %z6, 1
  %code7 = select i1 %bad7, i32 7, i32 0
  %code6 = select i1 %bad6, i32 6, i32 %code7
  %code5 = select i1 %bad5, i32 5, i32 %code6
  %code4 = select i1 %bad4, i32 4, i32 %code5
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}

declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
