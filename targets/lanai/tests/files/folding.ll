; Work that is shared, moved or left out.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

@pad = global [40000 x i8] zeroinitializer, align 4
@counter = global i32 41
@bytes = global [9 x i8] c"\01\02\03\04\05\06\07\08\09"

; The lower half of a word's address is the access's offset, which is signed.
; run: @bump() == 42
; run: @far(7) == 7
; lanai: has lo(counter)[
; lanai: at most 6 instructions
define i32 @bump() {
  %old = load i32, ptr @counter
  %new = add i32 %old, 1
  store i32 %new, ptr @counter
  ret i32 %new
}

define i32 @far(i32 inreg %n) {
  %high = getelementptr i8, ptr @pad, i32 36000
  store i32 %n, ptr %high, align 4
  store i32 1, ptr getelementptr (i8, ptr @pad, i32 3232), align 4
  %last = load volatile i8, ptr getelementptr (i8, ptr @pad, i32 36003)
  %word = zext i8 %last to i32
  ret i32 %word
}

; lanai: no sh
define void @copy_unaligned(ptr inreg %to, ptr inreg %from) {
  %word = load i32, ptr %from, align 1
  store i32 %word, ptr %to, align 1
  ret void
}

; run: @overlapping_copy() == 33752069
define i32 @overlapping_copy() {
  %from = getelementptr i8, ptr @bytes, i32 1
  %to = getelementptr i8, ptr @bytes, i32 3
  call void @copy_unaligned(ptr inreg %to, ptr inreg %from)
  %word = load i32, ptr %to, align 1
  ret i32 %word
}

; run: @tenth(4294967295) == 429496729
; run: @tenth(9) == 0
; lanai: no __udivsi3
define i32 @tenth(i32 inreg %n) {
  %quotient = udiv i32 %n, 10
  ret i32 %quotient
}

; run: @difference_or_zero(7, 9) == 0
; run: @difference_or_zero(9, 7) == 2
; lanai: no %r0, %r0
; lanai: at most 4 instructions
define i32 @difference_or_zero(i32 inreg %a, i32 inreg %b) {
  %result = call i32 @llvm.usub.sat.i32(i32 %a, i32 %b)
  ret i32 %result
}

; run: @count_if_less(5, 1, 2) == 6
; run: @count_if_less(5, 2, 2) == 5
; lanai: has sub.ult
define i32 @count_if_less(i32 inreg %count, i32 inreg %a, i32 inreg %b) {
  %less = icmp ult i32 %a, %b
  %one = zext i1 %less to i32
  %more = add i32 %one, %count
  ret i32 %more
}

; run: @twice_less_one_if_equal(5, 5) == 9
; run: @twice_less_one_if_equal(5, 4) == 10
define i32 @twice_less_one_if_equal(i32 inreg %count, i32 inreg %other) {
  %equal = icmp eq i32 %count, %other
  %one = zext i1 %equal to i32
  %fewer = sub i32 %count, %one
  %sum = add i32 %fewer, %count
  ret i32 %sum
}

; run: @small_tenth(99) == 9
; lanai: has __udivsi3
define i32 @small_tenth(i32 inreg %n) minsize optsize {
  %quotient = udiv i32 %n, 10
  ret i32 %quotient
}

; The two cold ends are one.
; run: @cold_ends(1) == 42
; run: @cold_ends(2) == 42
; run: @cold_ends(3) == 3
; lanai: at most 21 instructions
define i32 @cold_ends(i32 inreg %n) {
  %one = icmp eq i32 %n, 1
  br i1 %one, label %first, label %next, !prof !0
next:
  %two = icmp eq i32 %n, 2
  br i1 %two, label %second, label %plain, !prof !0
first:
  store i32 41, ptr @counter
  %a = call i32 @bump()
  ret i32 %a
second:
  store i32 41, ptr @counter
  %b = call i32 @bump()
  ret i32 %b
plain:
  ret i32 %n
}

!0 = !{!"branch_weights", i32 1, i32 100}

; The step of the next turn stands in the slot of the branch, though the way out needs the old sum.
; run: @steps_to(20, 3) == 21
; run: @steps_to(20, 40) == 40
; run: @steps_to(6, 3) == 3
; lanai: has add.ult
define i32 @steps_to(i32 inreg %limit, i32 inreg %step) {
entry:
  br label %turn
turn:
  %sum = phi i32 [ 0, %entry ], [ %next, %more ]
  %next = add i32 %sum, %step
  %is.exact = icmp eq i32 %next, %limit
  br i1 %is.exact, label %exit, label %more
more:
  %is.short = icmp ult i32 %next, %limit
  br i1 %is.short, label %turn, label %exit
exit:
  %result = phi i32 [ %step, %turn ], [ %next, %more ]
  store volatile i32 %result, ptr @counter
  ret i32 %result
}
