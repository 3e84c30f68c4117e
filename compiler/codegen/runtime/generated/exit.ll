; Generated from exit.c by `cargo ci runtime`.
@__outrigger_handlers = weak global ptr null, align 4
@__outrigger_first_handlers = weak global { ptr, i32, [64 x { ptr, ptr }] } zeroinitializer, align 4
@__dso_handle = weak global ptr null, align 4
define weak i32 @atexit(ptr inreg %0) {
  %2 = tail call fastcc i32 @add(ptr inreg @call, ptr inreg %0)
  ret i32 %2
}
define internal fastcc i32 @add(ptr inreg %0, ptr inreg %1) unnamed_addr {
  %3 = load ptr, ptr @__outrigger_handlers, align 4
  %4 = icmp eq ptr %3, null
  br i1 %4, label %14, label %5
5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %7 = load i32, ptr %6, align 4
  %8 = icmp eq i32 %7, 64
  br i1 %8, label %9, label %18
9:
  %10 = tail call ptr @malloc(i32 inreg 520)
  %11 = icmp eq ptr %10, null
  br i1 %11, label %26, label %12
12:
  %13 = load ptr, ptr @__outrigger_handlers, align 4
  br label %14
14:
  %15 = phi ptr [ %13, %12 ], [ null, %2 ]
  %16 = phi ptr [ %10, %12 ], [ @__outrigger_first_handlers, %2 ]
  store ptr %15, ptr %16, align 4
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 4
  store i32 0, ptr %17, align 4
  store ptr %16, ptr @__outrigger_handlers, align 4
  br label %18
18:
  %19 = phi i32 [ 0, %14 ], [ %7, %5 ]
  %20 = phi ptr [ %16, %14 ], [ %3, %5 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 8
  %22 = getelementptr inbounds nuw i8, ptr %20, i32 4
  %23 = getelementptr inbounds { ptr, ptr }, ptr %21, i32 %19
  store ptr %0, ptr %23, align 4
  %24 = add i32 %19, 1
  store i32 %24, ptr %22, align 4
  %25 = getelementptr inbounds nuw i8, ptr %23, i32 4
  store ptr %1, ptr %25, align 4
  br label %26
26:
  %27 = phi i32 [ 0, %18 ], [ -1, %9 ]
  ret i32 %27
}
define internal void @call(ptr inreg %0) {
  tail call void %0()
  ret void
}
define weak i32 @__cxa_atexit(ptr %0, ptr %1, ptr %2) {
  %4 = tail call fastcc i32 @add(ptr inreg %0, ptr inreg %1)
  ret i32 %4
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
declare ptr @malloc(i32 inreg)
