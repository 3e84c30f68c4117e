; Generated from stdlib.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@__outrigger_random = weak global { [32 x i32], i32, i8 } zeroinitializer, align 4
define weak void @qsort(ptr %0, i32 %1, i32 %2, ptr %3) {
  %5 = alloca [1024 x i8], align 16
  %6 = lshr i32 %1, 1
  %7 = mul i32 %6, %2
  %8 = icmp ult i32 %7, 1025
  br i1 %8, label %9, label %10
9:
  call fastcc void @merge_sort(ptr %0, i32 %1, i32 %2, ptr %3, ptr %5)
  br label %17
10:
  %11 = tail call ptr @malloc(i32 %7)
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %14
13:
  tail call fastcc void @shell_sort(ptr %0, i32 %1, i32 %2, ptr %3)
  br label %17
14:
  tail call fastcc void @merge_sort(ptr %0, i32 %1, i32 %2, ptr %3, ptr %11)
  %15 = icmp eq ptr %11, %5
  br i1 %15, label %17, label %16
16:
  call void @free(ptr %11)
  br label %17
17:
  ret void
}
declare ptr @malloc(i32)
define internal fastcc void @shell_sort(ptr %0, i32 %1, i32 %2, ptr %3) unnamed_addr {
  %5 = icmp ugt i32 %1, 1
  br i1 %5, label %6, label %11
6:
  %7 = mul i32 %2, %1
  %8 = icmp eq i32 %2, 0
  br label %12
9:
  %10 = icmp ult i32 %13, 3
  br i1 %10, label %11, label %12
11:
  ret void
12:
  %13 = phi i32 [ %1, %6 ], [ %15, %9 ]
  %14 = udiv i32 %13, 3
  %15 = add nuw nsw i32 %14, 1
  %16 = mul i32 %15, %2
  %17 = icmp ult i32 %16, %7
  br i1 %17, label %18, label %9
18:
  %19 = sub i32 0, %16
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 %16
  br label %21
21:
  %22 = phi i32 [ %16, %18 ], [ %35, %34 ]
  %23 = icmp samesign ult i32 %22, %16
  br i1 %23, label %34, label %24
24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 %22
  br label %28
26:
  %27 = icmp ult ptr %30, %20
  br i1 %27, label %34, label %28
28:
  %29 = phi ptr [ %30, %26 ], [ %25, %24 ]
  %30 = getelementptr inbounds i8, ptr %29, i32 %19
  %31 = tail call i32 %3(ptr %30, ptr %29)
  %32 = icmp sgt i32 %31, 0
  br i1 %32, label %33, label %34
33:
  br i1 %8, label %26, label %37
34:
  %35 = add i32 %22, %2
  %36 = icmp ult i32 %35, %7
  br i1 %36, label %21, label %9
37:
  %38 = phi i32 [ %43, %37 ], [ 0, %33 ]
  %39 = getelementptr inbounds nuw i8, ptr %29, i32 %38
  %40 = load i8, ptr %39, align 1
  %41 = getelementptr inbounds nuw i8, ptr %30, i32 %38
  %42 = load i8, ptr %41, align 1
  store i8 %42, ptr %39, align 1
  store i8 %40, ptr %41, align 1
  %43 = add nuw i32 %38, 1
  %44 = icmp eq i32 %43, %2
  br i1 %44, label %26, label %37
}
define internal fastcc void @merge_sort(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4) unnamed_addr {
  %6 = icmp ult i32 %1, 2
  br i1 %6, label %48, label %7
7:
  %8 = lshr i32 %1, 1
  %9 = mul i32 %8, %2
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 %9
  %11 = getelementptr inbounds nuw i8, ptr %10, i32 %9
  %12 = and i32 %1, 1
  %13 = icmp eq i32 %12, 0
  %14 = select i1 %13, i32 0, i32 %2
  %15 = getelementptr inbounds nuw i8, ptr %11, i32 %14
  tail call fastcc void @merge_sort(ptr %0, i32 %8, i32 %2, ptr %3, ptr %4)
  %16 = sub i32 %1, %8
  tail call fastcc void @merge_sort(ptr %10, i32 %16, i32 %2, ptr %3, ptr %4)
  %17 = tail call ptr @memcpy(ptr %4, ptr %0, i32 %9)
  %18 = icmp samesign eq i32 %9, 0
  br i1 %18, label %48, label %19
19:
  %20 = icmp eq i32 %2, 4
  br label %21
21:
  %22 = phi ptr [ %0, %19 ], [ %46, %45 ]
  %23 = phi ptr [ %10, %19 ], [ %35, %45 ]
  %24 = phi ptr [ %4, %19 ], [ %34, %45 ]
  %25 = icmp eq ptr %23, %15
  br i1 %25, label %31, label %26
26:
  %27 = tail call i32 %3(ptr %24, ptr %23)
  %28 = icmp sgt i32 %27, 0
  br i1 %28, label %29, label %31
29:
  %30 = getelementptr inbounds nuw i8, ptr %23, i32 %2
  br label %33
31:
  %32 = getelementptr inbounds nuw i8, ptr %24, i32 %2
  br label %33
33:
  %34 = phi ptr [ %24, %29 ], [ %32, %31 ]
  %35 = phi ptr [ %30, %29 ], [ %23, %31 ]
  %36 = phi ptr [ %23, %29 ], [ %24, %31 ]
  %37 = ptrtoint ptr %22 to i32
  %38 = and i32 %37, 3
  %39 = icmp eq i32 %38, 0
  %40 = and i1 %20, %39
  br i1 %40, label %41, label %43
41:
  %42 = load i32, ptr %36, align 4
  store i32 %42, ptr %22, align 4
  br label %45
43:
  %44 = tail call ptr @memcpy(ptr %22, ptr %36, i32 %2)
  br label %45
45:
  %46 = getelementptr inbounds nuw i8, ptr %22, i32 %2
  %47 = icmp eq ptr %46, %35
  br i1 %47, label %48, label %21
48:
  ret void
}
declare void @free(ptr)
define weak ptr @bsearch(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) {
  %6 = icmp eq i32 %2, 0
  br i1 %6, label %23, label %7
7:
  %8 = phi ptr [ %20, %15 ], [ %1, %5 ]
  %9 = phi i32 [ %21, %15 ], [ %2, %5 ]
  %10 = lshr i32 %9, 1
  %11 = mul i32 %10, %3
  %12 = getelementptr inbounds nuw i8, ptr %8, i32 %11
  %13 = tail call i32 %4(ptr %0, ptr %12)
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %23, label %15
15:
  %16 = icmp sgt i32 %13, 0
  %17 = getelementptr inbounds nuw i8, ptr %12, i32 %3
  %18 = sext i1 %16 to i32
  %19 = add i32 %9, %18
  %20 = select i1 %16, ptr %17, ptr %8
  %21 = lshr i32 %19, 1
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %23, label %7
23:
  %24 = phi ptr [ null, %5 ], [ %12, %7 ], [ null, %15 ]
  ret ptr %24
}
define weak i32 @rand() {
  %1 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_random, i32 132), align 4
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %4, label %3
3:
  tail call fastcc void @seed_random(i32 1)
  br label %4
4:
  %5 = tail call fastcc i32 @advance()
  %6 = lshr i32 %5, 1
  ret i32 %6
}
define weak i32 @random() {
  %1 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_random, i32 132), align 4
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %4, label %3
3:
  tail call fastcc void @seed_random(i32 1)
  br label %4
4:
  %5 = tail call fastcc i32 @advance()
  %6 = lshr i32 %5, 1
  ret i32 %6
}
define weak void @srand(i32 %0) {
  tail call fastcc void @seed_random(i32 %0)
  ret void
}
define internal fastcc void @seed_random(i32 %0) unnamed_addr {
  %2 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  br label %3
3:
  %4 = phi i32 [ 0, %1 ], [ %14, %3 ]
  %5 = phi i32 [ %2, %1 ], [ %13, %3 ]
  %6 = getelementptr inbounds nuw i32, ptr @__outrigger_random, i32 %4
  store i32 %5, ptr %6, align 4
  %7 = sext i32 %5 to i64
  %8 = mul nsw i64 %7, 16807
  %9 = srem i64 %8, 2147483647
  %10 = trunc nsw i64 %9 to i32
  %11 = icmp slt i32 %10, 0
  %12 = add nsw i32 %10, 2147483647
  %13 = select i1 %11, i32 %12, i32 %10
  %14 = add nuw nsw i32 %4, 1
  %15 = icmp eq i32 %14, 31
  br i1 %15, label %17, label %3
16:
  store i32 34, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_random, i32 128), align 4
  store i8 1, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_random, i32 132), align 4
  br label %27
17:
  %18 = phi i32 [ %24, %17 ], [ 31, %3 ]
  %19 = getelementptr i32, ptr @__outrigger_random, i32 %18
  %20 = getelementptr i8, ptr %19, i32 -124
  %21 = load i32, ptr %20, align 4
  %22 = and i32 %18, 31
  %23 = getelementptr inbounds nuw i32, ptr @__outrigger_random, i32 %22
  store i32 %21, ptr %23, align 4
  %24 = add nuw nsw i32 %18, 1
  %25 = icmp eq i32 %24, 34
  br i1 %25, label %16, label %17
26:
  ret void
27:
  %28 = phi i32 [ 0, %16 ], [ %30, %27 ]
  %29 = tail call fastcc i32 @advance()
  %30 = add nuw nsw i32 %28, 1
  %31 = icmp eq i32 %30, 310
  br i1 %31, label %26, label %27
}
define weak void @srandom(i32 %0) {
  tail call fastcc void @seed_random(i32 %0)
  ret void
}
define weak i32 @abs(i32 %0) {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}
define weak [2 x i32] @div(i32 %0, i32 %1) {
  %3 = sdiv i32 %0, %1
  %4 = mul i32 %3, %1
  %5 = sub i32 %0, %4
  %6 = insertvalue [2 x i32] poison, i32 %3, 0
  %7 = insertvalue [2 x i32] %6, i32 %5, 1
  ret [2 x i32] %7
}
define weak i32 @labs(i32 %0) {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}
define weak [2 x i32] @ldiv(i32 %0, i32 %1) {
  %3 = sdiv i32 %0, %1
  %4 = mul i32 %3, %1
  %5 = sub i32 %0, %4
  %6 = insertvalue [2 x i32] poison, i32 %3, 0
  %7 = insertvalue [2 x i32] %6, i32 %5, 1
  ret [2 x i32] %7
}
define weak i64 @llabs(i64 %0) {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}
define weak void @lldiv(ptr sret({ i64, i64 }) align 8 %0, i64 %1, i64 %2) {
  %4 = sdiv i64 %1, %2
  store i64 %4, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %6 = mul i64 %4, %2
  %7 = sub i64 %1, %6
  store i64 %7, ptr %5, align 8
  ret void
}
define weak i64 @imaxabs(i64 %0) {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}
define weak void @imaxdiv(ptr sret({ i64, i64 }) align 8 %0, i64 %1, i64 %2) {
  %4 = sdiv i64 %1, %2
  store i64 %4, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %6 = mul i64 %4, %2
  %7 = sub i64 %1, %6
  store i64 %7, ptr %5, align 8
  ret void
}
define weak i32 @ffs(i32 %0) {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %6, label %3
3:
  %4 = tail call i32 @llvm.cttz.i32(i32 %0, i1 true)
  %5 = add nuw nsw i32 %4, 1
  br label %6
6:
  %7 = phi i32 [ %5, %3 ], [ 0, %1 ]
  ret i32 %7
}
declare i32 @llvm.cttz.i32(i32, i1)
declare ptr @memcpy(ptr, ptr, i32)
define internal fastcc i32 @advance() unnamed_addr {
  %1 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_random, i32 128), align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_random, i32 128), align 4
  %3 = and i32 %2, 31
  %4 = getelementptr inbounds nuw i32, ptr @__outrigger_random, i32 %3
  %5 = load i32, ptr %4, align 4
  %6 = add i32 %1, 29
  %7 = and i32 %6, 31
  %8 = getelementptr inbounds nuw i32, ptr @__outrigger_random, i32 %7
  %9 = load i32, ptr %8, align 4
  %10 = add i32 %9, %5
  %11 = and i32 %1, 31
  %12 = getelementptr inbounds nuw i32, ptr @__outrigger_random, i32 %11
  store i32 %10, ptr %12, align 4
  ret i32 %10
}
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i64 @llvm.abs.i64(i64, i1)
