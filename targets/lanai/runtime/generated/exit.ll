; Generated from exit.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
@__outrigger_handlers = weak global ptr null, align 4
@__outrigger_first_handlers = weak global { ptr, i32, [64 x { ptr, ptr }] } zeroinitializer, align 4
@__dso_handle = weak global ptr null, align 4
define weak i32 @__cxa_atexit(ptr inreg %0, ptr inreg %1, ptr inreg %2) {
  %4 = load ptr, ptr @__outrigger_handlers, align 4
  %5 = icmp eq ptr %4, null
  br i1 %5, label %15, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 64
  br i1 %9, label %10, label %19
10:
  %11 = tail call ptr @malloc(i32 inreg 520)
  %12 = icmp eq ptr %11, null
  br i1 %12, label %27, label %13
13:
  %14 = load ptr, ptr @__outrigger_handlers, align 4
  br label %15
15:
  %16 = phi ptr [ %14, %13 ], [ null, %3 ]
  %17 = phi ptr [ %11, %13 ], [ @__outrigger_first_handlers, %3 ]
  store ptr %16, ptr %17, align 4
  %18 = getelementptr inbounds nuw i8, ptr %17, i32 4
  store i32 0, ptr %18, align 4
  store ptr %17, ptr @__outrigger_handlers, align 4
  br label %19
19:
  %20 = phi i32 [ 0, %15 ], [ %8, %6 ]
  %21 = phi ptr [ %17, %15 ], [ %4, %6 ]
  %22 = getelementptr inbounds nuw i8, ptr %21, i32 8
  %23 = getelementptr inbounds nuw i8, ptr %21, i32 4
  %24 = getelementptr inbounds { ptr, ptr }, ptr %22, i32 %20
  store ptr %0, ptr %24, align 4
  %25 = add i32 %20, 1
  store i32 %25, ptr %23, align 4
  %26 = getelementptr inbounds nuw i8, ptr %24, i32 4
  store ptr %1, ptr %26, align 4
  br label %27
27:
  %28 = phi i32 [ 0, %19 ], [ -1, %10 ]
  ret i32 %28
}
declare ptr @malloc(i32 inreg)
define weak i32 @atexit(ptr inreg %0) {
  %2 = tail call i32 @__cxa_atexit(ptr inreg @call, ptr inreg %0, ptr inreg null)
  ret i32 %2
}
define internal void @call(ptr inreg %0) {
  tail call void %0()
  ret void
}
define weak void @exit(i32 inreg %0) {
  %2 = load ptr, ptr @__outrigger_handlers, align 4
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5
4:
  tail call void @_exit(i32 inreg %0)
  unreachable
5:
  %6 = phi ptr [ %20, %19 ], [ %2, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %17, label %10
10:
  %11 = add i32 %8, -1
  store i32 %11, ptr %7, align 4
  %12 = getelementptr { ptr, ptr }, ptr %6, i32 %8
  %13 = load ptr, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %12, i32 4
  %15 = load ptr, ptr %14, align 4
  tail call void %13(ptr inreg %15)
  %16 = load ptr, ptr @__outrigger_handlers, align 4
  br label %19
17:
  %18 = load ptr, ptr %6, align 4
  store ptr %18, ptr @__outrigger_handlers, align 4
  br label %19
19:
  %20 = phi ptr [ %18, %17 ], [ %16, %10 ]
  %21 = icmp eq ptr %20, null
  br i1 %21, label %4, label %5
}
declare void @_exit(i32 inreg)
