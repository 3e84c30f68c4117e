; Aggregates and vectors through inserts, calls and returns, and routines of the shared runtime.

%mixed = type { i8, {}, [2 x { half, i72 }], <4 x half>, [0 x i64], <5 x i1>, { i32, float } }

define internal %mixed @pass(i3 signext %small, %mixed %m, {} %empty, i40 zeroext %odd) {
  %byte = sext i3 %small to i8
  %wide = zext i40 %odd to i72
  %a = insertvalue %mixed %m, i8 %byte, 0
  %b = insertvalue %mixed %a, i72 %wide, 2, 1, 1
  ret %mixed %b
}

define internal signext i5 @narrow(i64 %x) {
  %r = trunc i64 %x to i5
  ret i5 %r
}

define i64 @calls(i64 %x) {
  %small = trunc i64 %x to i3
  %odd = trunc i64 %x to i40
  %five = call i5 @narrow(i64 %x)
  %halves = bitcast i64 %x to <4 x half>
  %bits = bitcast i5 %five to <5 x i1>
  %m1 = insertvalue %mixed zeroinitializer, <4 x half> %halves, 3
  %m2 = insertvalue %mixed %m1, <5 x i1> %bits, 5
  %m3 = insertvalue %mixed %m2, { i32, float } { i32 9, float 1.0 }, 6
  %m = call %mixed @pass(i3 %small, %mixed %m3, {} undef, i40 %odd)
  %byte = extractvalue %mixed %m, 0
  %wide = extractvalue %mixed %m, 2, 1, 1
  %lanes = extractvalue %mixed %m, 3
  %truths = extractvalue %mixed %m, 5
  %nine = extractvalue %mixed %m, 6, 0
  %turned = shufflevector <4 x half> %lanes, <4 x half> splat (half 1.0), <4 x i32> <i32 3, i32 0, i32 5, i32 1>
  %truth = extractelement <5 x i1> %truths, i8 1
  %a = bitcast <4 x half> %turned to i64
  %b = zext i8 %byte to i64
  %c = trunc i72 %wide to i64
  %d = sext i5 %five to i64
  %e = zext i32 %nine to i64
  %ab = add i64 %a, %b
  %cd = mul i64 %c, %d
  %abcd = xor i64 %ab, %cd
  %all = add i64 %abcd, %e
  %r = select i1 %truth, i64 %all, i64 %abcd
  ret i64 %r
}

; Each insert takes over the pieces of the value before it, which is still used afterwards.
define i64 @versions(i64 %x) {
entry:
  br label %loop
loop:
  %v0 = phi [3 x i64] [ [i64 1, i64 2, i64 3], %entry ], [ %v2, %loop ]
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %v1 = insertvalue [3 x i64] %v0, i64 %x, 0
  %old = extractvalue [3 x i64] %v0, 0
  %v2 = insertvalue [3 x i64] %v1, i64 %old, 1
  %v3 = insertvalue [3 x i64] %v2, i64 5, 0
  %w = insertvalue [3 x i64] %v1, i64 7, 2
  br i1 %again, label %loop, label %end
end:
  %a = extractvalue [3 x i64] %v0, 1
  %b = extractvalue [3 x i64] %v1, 2
  %c = extractvalue [3 x i64] %v2, 0
  %d = extractvalue [3 x i64] %v3, 1
  %e = extractvalue [3 x i64] %w, 1
  %ab = shl i64 %a, %b
  %cd = mul i64 %c, %d
  %abcd = add i64 %ab, %cd
  %r = sub i64 %abcd, %e
  ret i64 %r
}

define i64 @routines(i64 %x) {
  %wide = sext i64 %x to i128
  %square = mul i128 %wide, %wide
  %quotient = udiv i128 %square, 1000000007
  %float = uitofp i128 %quotient to fp128
  %root = call fp128 @llvm.sqrt(fp128 %float)
  %double = fptrunc fp128 %root to double
  %r = bitcast double %double to i64
  ret i64 %r
}
