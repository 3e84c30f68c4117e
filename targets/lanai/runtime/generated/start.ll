; Generated from start.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
@__outrigger_heap_bounds = external global { ptr, ptr, ptr }, align 4
@__fini_array_end = external global [0 x ptr], align 4
@__fini_array_start = external global [0 x ptr], align 4
@__init_array_end = external global [0 x ptr], align 4
@__init_array_start = external global [0 x ptr], align 4
@environ = external global ptr, align 4
define weak void @_start(i32 inreg %0, ptr inreg %1, ptr inreg %2, ptr inreg %3) {
  store ptr %2, ptr @__outrigger_heap_bounds, align 4
  store ptr %2, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 4), align 4
  store ptr %3, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 8), align 4
  %5 = icmp eq i32 sub (i32 ptrtoint (ptr @__fini_array_end to i32), i32 ptrtoint (ptr @__fini_array_start to i32)), 0
  br i1 %5, label %8, label %6
6:
  %7 = tail call i32 @atexit(ptr inreg @run_destructors)
  br label %8
8:
  %9 = ashr exact i32 sub (i32 ptrtoint (ptr @__init_array_end to i32), i32 ptrtoint (ptr @__init_array_start to i32)), 2
  %10 = icmp sgt i32 %9, 0
  br i1 %10, label %14, label %11
11:
  %12 = load ptr, ptr @environ, align 4
  %13 = tail call i32 @main(i32 inreg %0, ptr inreg %1, ptr inreg %12, i32 inreg 0, i32 %0, ptr %1, ptr %12)
  tail call void @exit(i32 inreg %13)
  unreachable
14:
  %15 = phi i32 [ %19, %14 ], [ 0, %8 ]
  %16 = getelementptr inbounds nuw ptr, ptr @__init_array_start, i32 %15
  %17 = load ptr, ptr %16, align 4
  %18 = load ptr, ptr @environ, align 4
  tail call void %17(i32 inreg %0, ptr inreg %1, ptr inreg %18)
  %19 = add nuw nsw i32 %15, 1
  %20 = icmp eq i32 %19, %9
  br i1 %20, label %11, label %14
}
declare i32 @atexit(ptr inreg)
define internal void @run_destructors() {
  %1 = icmp eq i32 sub (i32 ptrtoint (ptr @__fini_array_end to i32), i32 ptrtoint (ptr @__fini_array_start to i32)), 0
  br i1 %1, label %4, label %2
2:
  %3 = ashr exact i32 sub (i32 ptrtoint (ptr @__fini_array_end to i32), i32 ptrtoint (ptr @__fini_array_start to i32)), 2
  br label %5
4:
  ret void
5:
  %6 = phi i32 [ %7, %5 ], [ %3, %2 ]
  %7 = add i32 %6, -1
  %8 = getelementptr inbounds ptr, ptr @__fini_array_start, i32 %7
  %9 = load ptr, ptr %8, align 4
  tail call void %9()
  %10 = icmp eq i32 %7, 0
  br i1 %10, label %4, label %5
}
declare void @exit(i32 inreg)
declare i32 @main(i32 inreg, ptr inreg, ptr inreg, i32 inreg, i32, ptr, ptr)
