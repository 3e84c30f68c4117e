; Copies of every length, direction and alignment; allocas; and variadic arguments.

@text = global [96 x i8] c"The quick brown fox jumps over the lazy dog, and five boxing wizards jump quickly: 0123456789abc", align 8

define internal i64 @hash(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %h = phi i64 [ 0, %entry ], [ %mixed, %loop ]
  %q = getelementptr i8, ptr %p, i32 %i
  %c = load i8, ptr %q
  %z = zext i8 %c to i64
  %m = mul i64 %h, 131
  %mixed = add i64 %m, %z
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 96
  br i1 %more, label %loop, label %end
end:
  ret i64 %mixed
}

define i64 @copies(i64 %x) {
  %n = and i64 %x, 31
  %short = trunc i64 %n to i8
  %p = alloca [96 x i8], align 8
  %p3 = getelementptr i8, ptr %p, i32 3
  %p8 = getelementptr i8, ptr %p, i32 8
  %p48 = getelementptr i8, ptr %p, i32 48
  %p56 = getelementptr i8, ptr %p, i32 56
  call void @llvm.memcpy.inline(ptr %p, ptr @text, i32 96, i1 false)
  call void @llvm.memmove(ptr align 8 %p8, ptr align 8 %p, i64 %n, i1 false)
  call void @llvm.memmove(ptr align 8 %p48, ptr align 8 %p56, i64 %n, i1 false)
  call void @llvm.memmove(ptr %p3, ptr %p, i64 %n, i1 true)
  call void @llvm.memmove(ptr align 8 %p56, ptr align 8 %p48, i64 15, i1 false)
  %a = call i64 @hash(ptr %p)
  call void @llvm.memset(ptr align 8 %p48, i8 %short, i64 %n, i1 false)
  call void @llvm.memset(ptr align 8 %p8, i8 -7, i64 13, i1 false)
  call void @llvm.memset(ptr %p, i8 1, i64 0, i1 false)
  call void @llvm.memcpy(ptr align 2 %p, ptr align 2 %p56, i64 7, i1 false)
  %b = call i64 @hash(ptr %p)
  %r = xor i64 %a, %b
  ret i64 %r
}

define i64 @allocas(i64 %x) {
  %wide = zext i64 %x to i192
  %rest = urem i192 %wide, 5
  %fixed = alloca i64, i128 2
  %count = add i192 %rest, 1
  %array = alloca { i8, i64 }, i192 %count
  %last = getelementptr { i8, i64 }, ptr %array, i192 %rest, i32 1
  %second = getelementptr i64, ptr %fixed, i1 true
  %back = getelementptr i64, ptr %second, i16 2
  store i64 %x, ptr %last
  store i64 3, ptr %back
  %a = load i64, ptr %last
  %b = load i64, ptr %back
  %r = add i64 %a, %b
  ret i64 %r
}

define internal i64 @sum(i8 %first, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start(ptr %list)
  %a = va_arg ptr %list, i32
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %b = va_arg ptr %list, i64
  %c = va_arg ptr %list, i8
  %d = va_arg ptr %list, double
  %e = va_arg ptr %list, { i16, <2 x i24> }
  %p = va_arg ptr %list, ptr
  %again = va_arg ptr %copy, i64
  call void @llvm.va_end(ptr %list)
  %lane = extractvalue { i16, <2 x i24> } %e, 1
  %a1 = zext i32 %a to i64
  %c1 = sext i8 %c to i64
  %d1 = bitcast double %d to i64
  %e0 = bitcast <2 x i24> %lane to i48
  %e1 = zext i48 %e0 to i64
  %p1 = load i64, ptr %p
  %s1 = add i64 %a1, %b
  %s2 = xor i64 %s1, %c1
  %s3 = add i64 %s2, %d1
  %s4 = xor i64 %s3, %e1
  %s5 = add i64 %s4, %p1
  %r = add i64 %s5, %again
  ret i64 %r
}

define internal i64 @ignore(...) {
  ret i64 1
}

define i64 @variadics(i64 %x) {
  %byte = trunc i64 %x to i8
  %a = call i64 (i8, ...) @sum(i8 1, i32 2, i64 %x, i8 %byte, double 1.5, { i16, <2 x i24> } { i16 3, <2 x i24> <i24 4, i24 -5> }, ptr @text)
  %b = call i64 (...) @ignore()
  %r = add i64 %a, %b
  ret i64 %r
}
