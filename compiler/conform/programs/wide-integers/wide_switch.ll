; Switches whose cases differ only in their upper bits, and a carry through a thousand bits.

define internal i32 @classify(i64 %a, i128 %b) noinline {
  switch i64 %a, label %wider [ i64 1, label %one  i64 4294967297, label %two  i64 -1, label %three ]
wider:
  switch i128 %b, label %none [ i128 1, label %three  i128 18446744073709551617, label %one ]
one:
  ret i32 1
two:
  ret i32 2
three:
  ret i32 3
none:
  ret i32 0
}

define internal i1000 @square(i1000 %a) noinline {
  %next = add i1000 %a, 1
  %square = mul i1000 %next, %next
  ret i1000 %square
}

define i32 @check() {
  %a = call i32 @classify(i64 4294967297, i128 1)
  call void @expect(i32 1, i32 %a, i32 2)
  %b = call i32 @classify(i64 4294967295, i128 18446744073709551617)
  call void @expect(i32 2, i32 %b, i32 1)
  %c = call i32 @classify(i64 8589934593, i128 36893488147419103233)
  call void @expect(i32 3, i32 %c, i32 0)
  %amount = call i32 @hide(i32 501)
  %amount.wide = zext i32 %amount to i1000
  %ones = lshr i1000 -1, %amount.wide
  %square = call i1000 @square(i1000 %ones)
  %zeros = call i1000 @llvm.cttz.i1000(i1000 %square, i1 false)
  %zeros.narrow = trunc i1000 %zeros to i32
  call void @expect(i32 4, i32 %zeros.narrow, i32 998)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
