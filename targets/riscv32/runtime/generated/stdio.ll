; Generated from stdio.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@__outrigger_input = weak global [1032 x i8] zeroinitializer, align 1
@__outrigger_streams = weak global [3 x { ptr, i32, i32, i16, i16, ptr }] [{ ptr, i32, i32, i16, i16, ptr } { ptr getelementptr (i8, ptr @__outrigger_input, i64 8), i32 0, i32 0, i16 0, i16 0, ptr @__outrigger_input }, { ptr, i32, i32, i16, i16, ptr } { ptr null, i32 0, i32 0, i16 0, i16 1, ptr null }, { ptr, i32, i32, i16, i16, ptr } { ptr null, i32 0, i32 0, i16 0, i16 2, ptr null }], align 4
@stdin = weak global ptr @__outrigger_streams, align 4
@stdout = weak global ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 20), align 4
@stderr = weak global ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 40), align 4
@__outrigger_reent = weak global { i32, [3 x ptr] } { i32 0, [3 x ptr] [ptr @__outrigger_streams, ptr getelementptr (i8, ptr @__outrigger_streams, i64 20), ptr getelementptr (i8, ptr @__outrigger_streams, i64 40)] }, align 4
@_impure_ptr = weak global ptr @__outrigger_reent, align 4
@.str = private unnamed_addr constant [5 x i8] c"%s: \00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1
define weak ptr @__getreent() {
  %1 = load ptr, ptr @_impure_ptr, align 4
  ret ptr %1
}
define weak zeroext i1 @__outrigger_write(ptr %0, ptr %1, i32 %2) {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %22, label %5
5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 14
  br label %7
7:
  %8 = phi i32 [ %2, %5 ], [ %20, %18 ]
  %9 = phi ptr [ %1, %5 ], [ %19, %18 ]
  %10 = load i16, ptr %6, align 2
  %11 = sext i16 %10 to i32
  %12 = tail call i32 @_write(i32 %11, ptr %9, i32 %8)
  %13 = icmp slt i32 %12, 1
  br i1 %13, label %14, label %18
14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %16 = load i16, ptr %15, align 4
  %17 = or i16 %16, 64
  store i16 %17, ptr %15, align 4
  br label %22
18:
  %19 = getelementptr inbounds nuw i8, ptr %9, i32 %12
  %20 = sub i32 %8, %12
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %7
22:
  %23 = phi i1 [ false, %14 ], [ true, %3 ], [ true, %18 ]
  ret i1 %23
}
declare i32 @_write(i32, ptr, i32)
define weak i32 @fputc(i32 %0, ptr %1) {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %3, align 1
  %5 = call zeroext i1 @__outrigger_write(ptr %1, ptr %3, i32 1)
  %6 = load i8, ptr %3, align 1
  %7 = zext i8 %6 to i32
  %8 = select i1 %5, i32 %7, i32 -1
  ret i32 %8
}
define weak i32 @putc(i32 %0, ptr %1) {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %3, align 1
  %5 = call zeroext i1 @__outrigger_write(ptr %1, ptr %3, i32 1)
  %6 = load i8, ptr %3, align 1
  %7 = zext i8 %6 to i32
  %8 = select i1 %5, i32 %7, i32 -1
  ret i32 %8
}
define weak i32 @putchar(i32 %0) {
  %2 = alloca i8, align 1
  %3 = trunc i32 %0 to i8
  store i8 %3, ptr %2, align 1
  %4 = call zeroext i1 @__outrigger_write(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 20), ptr %2, i32 1)
  %5 = load i8, ptr %2, align 1
  %6 = zext i8 %5 to i32
  %7 = select i1 %4, i32 %6, i32 -1
  ret i32 %7
}
define weak i32 @fputs(ptr %0, ptr %1) {
  %3 = tail call i32 @strlen(ptr %0)
  %4 = tail call zeroext i1 @__outrigger_write(ptr %1, ptr %0, i32 %3)
  %5 = select i1 %4, i32 1, i32 -1
  ret i32 %5
}
define weak i32 @puts(ptr %0) {
  %2 = alloca i8, align 1
  %3 = tail call i32 @strlen(ptr %0)
  %4 = tail call zeroext i1 @__outrigger_write(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 20), ptr %0, i32 %3)
  br i1 %4, label %5, label %10
5:
  store i8 10, ptr %2, align 1
  %6 = call zeroext i1 @__outrigger_write(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 20), ptr %2, i32 1)
  %7 = load i8, ptr %2, align 1
  %8 = zext i8 %7 to i32
  %9 = select i1 %6, i32 %8, i32 -1
  br label %10
10:
  %11 = phi i32 [ %9, %5 ], [ -1, %1 ]
  ret i32 %11
}
define weak i32 @fwrite(ptr %0, i32 %1, i32 %2, ptr %3) {
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %10, label %6
6:
  %7 = mul i32 %2, %1
  %8 = tail call zeroext i1 @__outrigger_write(ptr %3, ptr %0, i32 %7)
  %9 = select i1 %8, i32 %2, i32 0
  br label %10
10:
  %11 = phi i32 [ 0, %4 ], [ %9, %6 ]
  ret i32 %11
}
define weak void @perror(ptr %0) {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3
3:
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %8, label %6
6:
  %7 = tail call i32 (ptr, ptr, ...) @fprintf(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 40), ptr @.str, ptr %0)
  br label %8
8:
  %9 = tail call ptr @__errno()
  %10 = load i32, ptr %9, align 4
  %11 = tail call ptr @strerror(i32 %10)
  %12 = tail call i32 (ptr, ptr, ...) @fprintf(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 40), ptr @.str.1, ptr %11)
  ret void
}
declare i32 @fprintf(ptr, ptr, ...)
declare ptr @strerror(i32)
declare ptr @__errno()
define weak i32 @__outrigger_peek(ptr %0) {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %9, label %5
5:
  %6 = load ptr, ptr %0, align 4
  %7 = load i8, ptr %6, align 1
  %8 = zext i8 %7 to i32
  br label %39
9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %11 = load i16, ptr %10, align 4
  %12 = and i16 %11, 32
  %13 = icmp eq i16 %12, 0
  br i1 %13, label %14, label %39
14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %16 = load ptr, ptr %15, align 4
  %17 = icmp eq ptr %16, null
  br i1 %17, label %30, label %18
18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 14
  %20 = load i16, ptr %19, align 2
  %21 = sext i16 %20 to i32
  %22 = getelementptr inbounds nuw i8, ptr %16, i32 8
  %23 = tail call i32 @_read(i32 %21, ptr %22, i32 1024)
  %24 = freeze i32 %23
  %25 = icmp slt i32 %24, 1
  br i1 %25, label %26, label %34
26:
  %27 = icmp eq i32 %24, 0
  %28 = select i1 %27, i16 32, i16 64
  %29 = load i16, ptr %10, align 4
  br label %30
30:
  %31 = phi i16 [ %11, %14 ], [ %29, %26 ]
  %32 = phi i16 [ 64, %14 ], [ %28, %26 ]
  %33 = or i16 %31, %32
  store i16 %33, ptr %10, align 4
  br label %39
34:
  %35 = load ptr, ptr %15, align 4
  %36 = getelementptr inbounds nuw i8, ptr %35, i32 8
  store ptr %36, ptr %0, align 4
  store i32 %24, ptr %2, align 4
  %37 = load i8, ptr %36, align 1
  %38 = zext i8 %37 to i32
  br label %39
39:
  %40 = phi i32 [ %8, %5 ], [ -1, %9 ], [ -1, %30 ], [ %38, %34 ]
  ret i32 %40
}
declare i32 @_read(i32, ptr, i32)
define weak i32 @fgetc(ptr %0) {
  %2 = tail call i32 @__outrigger_peek(ptr %0)
  %3 = icmp eq i32 %2, -1
  br i1 %3, label %10, label %4
4:
  %5 = load ptr, ptr %0, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 1
  store ptr %6, ptr %0, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %8, -1
  store i32 %9, ptr %7, align 4
  br label %10
10:
  ret i32 %2
}
define weak i32 @getc(ptr %0) {
  %2 = tail call i32 @__outrigger_peek(ptr %0)
  %3 = icmp eq i32 %2, -1
  br i1 %3, label %10, label %4
4:
  %5 = load ptr, ptr %0, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 1
  store ptr %6, ptr %0, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %8, -1
  store i32 %9, ptr %7, align 4
  br label %10
10:
  ret i32 %2
}
define weak i32 @getchar() {
  %1 = tail call i32 @__outrigger_peek(ptr @__outrigger_streams)
  %2 = icmp eq i32 %1, -1
  br i1 %2, label %8, label %3
3:
  %4 = load ptr, ptr @__outrigger_streams, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 1
  store ptr %5, ptr @__outrigger_streams, align 4
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 4), align 4
  %7 = add i32 %6, -1
  store i32 %7, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 4), align 4
  br label %8
8:
  ret i32 %1
}
define weak i32 @ungetc(i32 %0, ptr %1) {
  %3 = icmp eq i32 %0, -1
  br i1 %3, label %19, label %4
4:
  %5 = load ptr, ptr %1, align 4
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 16
  %7 = load ptr, ptr %6, align 4
  %8 = icmp eq ptr %5, %7
  br i1 %8, label %19, label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %11 = load i16, ptr %10, align 4
  %12 = and i16 %11, -33
  store i16 %12, ptr %10, align 4
  %13 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %14 = load i32, ptr %13, align 4
  %15 = add i32 %14, 1
  store i32 %15, ptr %13, align 4
  %16 = trunc i32 %0 to i8
  %17 = getelementptr inbounds i8, ptr %5, i32 -1
  store ptr %17, ptr %1, align 4
  store i8 %16, ptr %17, align 1
  %18 = and i32 %0, 255
  br label %19
19:
  %20 = phi i32 [ %18, %9 ], [ -1, %4 ], [ -1, %2 ]
  ret i32 %20
}
define weak ptr @fgets(ptr %0, i32 %1, ptr %2) {
  %4 = add i32 %1, -1
  %5 = icmp slt i32 %4, 1
  br i1 %5, label %23, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %2, i32 4
  br label %8
8:
  %9 = phi i32 [ 0, %6 ], [ %18, %12 ]
  %10 = tail call i32 @__outrigger_peek(ptr %2)
  %11 = icmp ne i32 %10, -1
  br i1 %11, label %12, label %23
12:
  %13 = load ptr, ptr %2, align 4
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %2, align 4
  %15 = load i32, ptr %7, align 4
  %16 = add i32 %15, -1
  store i32 %16, ptr %7, align 4
  %17 = trunc i32 %10 to i8
  %18 = add nuw nsw i32 %9, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 %9
  store i8 %17, ptr %19, align 1
  %20 = icmp sge i32 %18, %4
  %21 = icmp eq i32 %10, 10
  %22 = or i1 %20, %21
  br i1 %22, label %23, label %8
23:
  %24 = phi i32 [ 0, %3 ], [ %9, %8 ], [ %18, %12 ]
  %25 = phi i1 [ true, %3 ], [ %11, %8 ], [ %11, %12 ]
  %26 = icmp sgt i32 %1, 0
  %27 = icmp ne i32 %24, 0
  %28 = or i1 %27, %25
  %29 = and i1 %26, %28
  br i1 %29, label %30, label %32
30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i32 %24
  store i8 0, ptr %31, align 1
  br label %32
32:
  %33 = phi ptr [ %0, %30 ], [ null, %23 ]
  ret ptr %33
}
define weak i32 @fread(ptr %0, i32 %1, i32 %2, ptr %3) {
  %5 = mul i32 %2, %1
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %31, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 4
  br label %9
9:
  %10 = phi i32 [ 0, %7 ], [ %24, %13 ]
  %11 = tail call i32 @__outrigger_peek(ptr %3)
  %12 = icmp eq i32 %11, -1
  br i1 %12, label %26, label %13
13:
  %14 = sub i32 %5, %10
  %15 = load i32, ptr %8, align 4
  %16 = tail call i32 @llvm.umin.i32(i32 %14, i32 %15)
  %17 = getelementptr inbounds nuw i8, ptr %0, i32 %10
  %18 = load ptr, ptr %3, align 4
  %19 = tail call ptr @memcpy(ptr %17, ptr %18, i32 %16)
  %20 = load ptr, ptr %3, align 4
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 %16
  store ptr %21, ptr %3, align 4
  %22 = load i32, ptr %8, align 4
  %23 = sub i32 %22, %16
  store i32 %23, ptr %8, align 4
  %24 = add i32 %16, %10
  %25 = icmp ult i32 %24, %5
  br i1 %25, label %9, label %28
26:
  %27 = icmp eq i32 %10, 0
  br i1 %27, label %31, label %28
28:
  %29 = phi i32 [ %10, %26 ], [ %24, %13 ]
  %30 = udiv i32 %29, %1
  br label %31
31:
  %32 = phi i32 [ %30, %28 ], [ 0, %26 ], [ 0, %4 ]
  ret i32 %32
}
declare i32 @llvm.umin.i32(i32, i32)
declare ptr @memcpy(ptr, ptr, i32)
define weak i32 @feof(ptr %0) {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %3 = load i16, ptr %2, align 4
  %4 = lshr i16 %3, 5
  %5 = and i16 %4, 1
  %6 = zext nneg i16 %5 to i32
  ret i32 %6
}
define weak i32 @ferror(ptr %0) {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %3 = load i16, ptr %2, align 4
  %4 = lshr i16 %3, 6
  %5 = and i16 %4, 1
  %6 = zext nneg i16 %5 to i32
  ret i32 %6
}
define weak void @clearerr(ptr %0) {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i16 0, ptr %2, align 4
  ret void
}
define weak i32 @fileno(ptr %0) {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 14
  %3 = load i16, ptr %2, align 2
  %4 = sext i16 %3 to i32
  ret i32 %4
}
define weak i32 @fflush(ptr %0) {
  ret i32 0
}
define weak i32 @fclose(ptr %0) {
  ret i32 0
}
define weak i32 @setvbuf(ptr %0, ptr %1, i32 %2, i32 %3) {
  ret i32 0
}
define weak void @setbuf(ptr %0, ptr %1) {
  ret void
}
define weak ptr @fopen(ptr %0, ptr %1) {
  %3 = tail call ptr @__errno()
  store i32 2, ptr %3, align 4
  ret ptr null
}
define weak i32 @remove(ptr %0) {
  %2 = tail call ptr @__errno()
  store i32 2, ptr %2, align 4
  ret i32 -1
}
define weak i32 @fseek(ptr %0, i32 %1, i32 %2) {
  %4 = tail call ptr @__errno()
  store i32 29, ptr %4, align 4
  ret i32 -1
}
define weak i32 @ftell(ptr %0) {
  %2 = tail call ptr @__errno()
  store i32 29, ptr %2, align 4
  ret i32 -1
}
declare i32 @strlen(ptr)
