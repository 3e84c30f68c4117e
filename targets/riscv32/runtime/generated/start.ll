; Generated from start.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@environ = external global ptr, align 4
@__outrigger_heap_bounds = external global { ptr, ptr, ptr }, align 4
@__fini_array_end = external global [0 x ptr], align 4
@__fini_array_start = external global [0 x ptr], align 4
@__init_array_end = external global [0 x ptr], align 4
@__init_array_start = external global [0 x ptr], align 4
define weak void @__outrigger_start(ptr %0) {
  %2 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 214, i32 0)
  br label %25
3:
  %4 = load i32, ptr %0, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %6 = inttoptr i32 %2 to ptr
  %7 = inttoptr i32 %28 to ptr
  store ptr %6, ptr @__outrigger_heap_bounds, align 4
  store ptr %6, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 4), align 4
  store ptr %7, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 8), align 4
  %8 = icmp eq i32 sub (i32 ptrtoint (ptr @__fini_array_end to i32), i32 ptrtoint (ptr @__fini_array_start to i32)), 0
  br i1 %8, label %11, label %9
9:
  %10 = tail call i32 @atexit(ptr @run_destructors)
  br label %11
11:
  %12 = ashr exact i32 sub (i32 ptrtoint (ptr @__init_array_end to i32), i32 ptrtoint (ptr @__init_array_start to i32)), 2
  %13 = icmp sgt i32 %12, 0
  br i1 %13, label %14, label %21
14:
  %15 = phi i32 [ %19, %14 ], [ 0, %11 ]
  %16 = getelementptr inbounds nuw ptr, ptr @__init_array_start, i32 %15
  %17 = load ptr, ptr %16, align 4
  %18 = load ptr, ptr @environ, align 4
  tail call void %17(i32 %4, ptr %5, ptr %18)
  %19 = add nuw nsw i32 %15, 1
  %20 = icmp eq i32 %19, %12
  br i1 %20, label %21, label %14
21:
  %22 = load i32, ptr %0, align 4
  %23 = load ptr, ptr @environ, align 4
  %24 = tail call i32 @main(i32 %22, ptr %5, ptr %23)
  tail call void @exit(i32 %24)
  unreachable
25:
  %26 = phi i32 [ 1073741824, %1 ], [ %29, %25 ]
  %27 = add i32 %26, %2
  %28 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 214, i32 %27)
  %29 = lshr i32 %26, 1
  %30 = icmp ne i32 %29, 0
  %31 = icmp eq i32 %28, %2
  %32 = select i1 %30, i1 %31, i1 false
  br i1 %32, label %25, label %3
}
declare void @exit(i32)
declare i32 @main(i32, ptr, ptr)
declare i32 @atexit(ptr)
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
