; Generated from start.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
@environ = external global ptr, align 4
@__outrigger_heap_bounds = external global { ptr, ptr, ptr }, align 4
@__fini_array_end = external global [0 x ptr], align 4
@__fini_array_start = external global [0 x ptr], align 4
@__init_array_end = external global [0 x ptr], align 4
@__init_array_start = external global [0 x ptr], align 4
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
  br i1 %10, label %11, label %18
11:
  %12 = phi i32 [ %16, %11 ], [ 0, %8 ]
  %13 = getelementptr inbounds nuw ptr, ptr @__init_array_start, i32 %12
  %14 = load ptr, ptr %13, align 4
  %15 = load ptr, ptr @environ, align 4
  tail call void %14(i32 inreg %0, ptr inreg %1, ptr inreg %15)
  %16 = add nuw nsw i32 %12, 1
  %17 = icmp eq i32 %16, %9
  br i1 %17, label %18, label %11
18:
  %19 = load ptr, ptr @environ, align 4
  %20 = tail call i32 @main(i32 inreg %0, ptr inreg %1, ptr inreg %19, i32 inreg 0, i32 %0, ptr %1, ptr %19)
  tail call void @exit(i32 inreg %20)
  unreachable
}
declare void @exit(i32 inreg)
declare i32 @main(i32 inreg, ptr inreg, ptr inreg, i32 inreg, i32, ptr, ptr)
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
