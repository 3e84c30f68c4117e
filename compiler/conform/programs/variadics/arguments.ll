; Arguments of mixed sizes, more than fit in registers, and a list that is copied and passed on.
; 64 bytes hold any target's `va_list`.

@seven = internal global i32 7

define internal i32 @sum(i32 %count, ptr %list) noinline {
entry:
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %term = va_arg ptr %list, i32
  %doubled = shl i32 %sum, 1
  %total = add i32 %doubled, %term
  %fewer = sub i32 %left, 1
  %more = icmp ne i32 %fewer, 0
  br i1 %more, label %loop, label %done
done:
  ret i32 %total
}

define internal void @take(i32 %count, ...) noinline {
  %list = alloca [64 x i8], align 16
  %copy = alloca [64 x i8], align 16
  call void @llvm.va_start.p0(ptr %list)
  %long = va_arg ptr %list, i64
  %long.right = icmp eq i64 %long, -4294967298
  call void @holds(i32 1, i1 %long.right)
  %word = va_arg ptr %list, i32
  call void @expect(i32 2, i32 %word, i32 3)
  %double = va_arg ptr %list, double
  %double.right = fcmp oeq double %double, 0.625
  call void @holds(i32 3, i1 %double.right)
  %pointer = va_arg ptr %list, ptr
  %seven = load i32, ptr %pointer
  call void @expect(i32 4, i32 %seven, i32 7)
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %all = call i32 @sum(i32 %count, ptr %list)
  call void @expect(i32 5, i32 %all, i32 1013)
  %some = call i32 @sum(i32 2, ptr %copy)
  call void @expect(i32 6, i32 %some, i32 4)
  call void @llvm.va_end.p0(ptr %copy)
  call void @llvm.va_end.p0(ptr %list)
  ret void
}

define i32 @check() {
  call void (i32, ...) @take(i32 9, i64 -4294967298, i32 3, double 0.625, ptr @seven,
                             i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
