; `signext` and `zeroext` on arguments and results, a switch on a sum that wraps, and bytes beside a store.

@text = internal global [4 x i8] c"a\FF\00z"

define internal signext i8 @add.signed(i8 signext %a, i16 signext %b) noinline {
  %low = trunc i16 %b to i8
  %sum = add i8 %a, %low
  ret i8 %sum
}

define internal zeroext i16 @add.unsigned(i8 zeroext %a, i16 zeroext %b, i1 zeroext %c) noinline {
  %wide = zext i8 %a to i16
  %carry = zext i1 %c to i16
  %both = add i16 %wide, %b
  %sum = add i16 %both, %carry
  ret i16 %sum
}

define internal i32 @classify(i8 %a) noinline {
  %wrapped = add i8 %a, 100
  switch i8 %wrapped, label %other [ i8 44, label %low  i8 -1, label %high ]
low:
  ret i32 1
high:
  ret i32 2
other:
  ret i32 3
}

define i32 @check() {
  %signed = call signext i8 @add.signed(i8 signext 100, i16 signext -200)
  %signed.wide = sext i8 %signed to i32
  call void @expect(i32 1, i32 %signed.wide, i32 -100)
  %unsigned = call zeroext i16 @add.unsigned(i8 zeroext -1, i16 zeroext -2, i1 zeroext true)
  %unsigned.wide = zext i16 %unsigned to i32
  call void @expect(i32 2, i32 %unsigned.wide, i32 254)
  %low = call i32 @classify(i8 200)
  call void @expect(i32 3, i32 %low, i32 1)
  %high = call i32 @classify(i8 155)
  call void @expect(i32 4, i32 %high, i32 2)
  store volatile i8 7, ptr getelementptr (i8, ptr @text, i32 2)
  %before = load volatile i8, ptr getelementptr (i8, ptr @text, i32 1)
  %before.wide = sext i8 %before to i32
  call void @expect(i32 5, i32 %before.wide, i32 -1)
  %after = load volatile i8, ptr getelementptr (i8, ptr @text, i32 3)
  %after.wide = zext i8 %after to i32
  call void @expect(i32 6, i32 %after.wide, i32 122)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
