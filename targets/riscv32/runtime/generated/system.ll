; Generated from system.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@__outrigger_no_variables = weak global [1 x ptr] zeroinitializer, align 4
@environ = weak global ptr @__outrigger_no_variables, align 4
@errno = weak global i32 0, align 4
@.str = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@__stack_chk_guard = weak global i32 -16118528, align 4
@.str.1 = private unnamed_addr constant [26 x i8] c"a stack buffer overflowed\00", align 1
@__outrigger_streams = external global [3 x { ptr, i32, i32, i16, i16, ptr }], align 4
@.str.2 = private unnamed_addr constant [34 x i8] c"%s:%d: %s: assertion `%s' failed\0A\00", align 1
@.str.3 = private unnamed_addr constant [2 x i8] c"?\00", align 1
@__outrigger_heap_bounds = weak global { ptr, ptr, ptr } zeroinitializer, align 4
define weak ptr @__errno() {
  ret ptr @errno
}
define weak ptr @__errno_location() {
  %1 = tail call ptr @__errno()
  ret ptr %1
}
define weak i32 @write(i32 %0, ptr %1, i32 %2) {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 %4, i32 %2, i32 64, i32 %0)
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %8
7:
  tail call fastcc void @fail(i32 9)
  br label %8
8:
  %9 = phi i32 [ -1, %7 ], [ %5, %3 ]
  ret i32 %9
}
define weak i32 @_write(i32 %0, ptr %1, i32 %2) {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 %4, i32 %2, i32 64, i32 %0)
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %8
7:
  tail call fastcc void @fail(i32 9)
  br label %8
8:
  %9 = phi i32 [ -1, %7 ], [ %5, %3 ]
  ret i32 %9
}
define weak i32 @read(i32 %0, ptr %1, i32 %2) {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 %4, i32 %2, i32 63, i32 %0)
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %8
7:
  tail call fastcc void @fail(i32 9)
  br label %8
8:
  %9 = phi i32 [ -1, %7 ], [ %5, %3 ]
  ret i32 %9
}
define weak i32 @_read(i32 %0, ptr %1, i32 %2) {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 %4, i32 %2, i32 63, i32 %0)
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %8
7:
  tail call fastcc void @fail(i32 9)
  br label %8
8:
  %9 = phi i32 [ -1, %7 ], [ %5, %3 ]
  ret i32 %9
}
define weak ptr @sbrk(i32 %0) {
  %2 = tail call fastcc ptr @move_break(i32 %0)
  ret ptr %2
}
define internal fastcc ptr @move_break(i32 %0) unnamed_addr {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 4), align 4
  %3 = icmp slt i32 %0, 0
  %4 = ptrtoint ptr %2 to i32
  br i1 %3, label %5, label %11
5:
  %6 = sub i32 0, %0
  %7 = load ptr, ptr @__outrigger_heap_bounds, align 4
  %8 = ptrtoint ptr %7 to i32
  %9 = sub i32 %4, %8
  %10 = icmp ult i32 %9, %6
  br i1 %10, label %16, label %17
11:
  %12 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 8), align 4
  %13 = ptrtoint ptr %12 to i32
  %14 = sub i32 %13, %4
  %15 = icmp ugt i32 %0, %14
  br i1 %15, label %16, label %17
16:
  tail call fastcc void @fail(i32 12)
  br label %19
17:
  %18 = getelementptr inbounds i8, ptr %2, i32 %0
  store ptr %18, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap_bounds, i32 4), align 4
  br label %19
19:
  %20 = phi ptr [ %2, %17 ], [ inttoptr (i32 -1 to ptr), %16 ]
  ret ptr %20
}
define weak ptr @_sbrk(i32 %0) {
  %2 = tail call fastcc ptr @move_break(i32 %0)
  ret ptr %2
}
define weak i32 @fstat(i32 %0, ptr %1) {
  %3 = tail call fastcc i32 @describe(i32 %0, ptr %1)
  ret i32 %3
}
define internal fastcc i32 @describe(i32 %0, ptr %1) unnamed_addr {
  %3 = icmp ult i32 %0, 3
  br i1 %3, label %5, label %4
4:
  tail call fastcc void @fail(i32 9)
  br label %8
5:
  store i16 0, ptr %1, align 4
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 2
  store i16 0, ptr %6, align 2
  %7 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store i32 8192, ptr %7, align 4
  br label %8
8:
  %9 = phi i32 [ 0, %5 ], [ -1, %4 ]
  ret i32 %9
}
define weak i32 @_fstat(i32 %0, ptr %1) {
  %3 = tail call fastcc i32 @describe(i32 %0, ptr %1)
  ret i32 %3
}
define weak i32 @isatty(i32 %0) {
  %2 = icmp ult i32 %0, 3
  %3 = zext i1 %2 to i32
  ret i32 %3
}
define weak i32 @_isatty(i32 %0) {
  %2 = icmp ult i32 %0, 3
  %3 = zext i1 %2 to i32
  ret i32 %3
}
define weak i32 @close(i32 %0) {
  %2 = icmp ult i32 %0, 3
  br i1 %2, label %4, label %3
3:
  tail call fastcc void @fail(i32 9)
  br label %4
4:
  %5 = phi i32 [ -1, %3 ], [ 0, %1 ]
  ret i32 %5
}
define internal fastcc void @fail(i32 %0) unnamed_addr {
  %2 = tail call ptr @__errno()
  store i32 %0, ptr %2, align 4
  ret void
}
define weak i32 @_close(i32 %0) {
  %2 = icmp ult i32 %0, 3
  br i1 %2, label %4, label %3
3:
  tail call fastcc void @fail(i32 9)
  br label %4
4:
  %5 = phi i32 [ -1, %3 ], [ 0, %1 ]
  ret i32 %5
}
define weak i32 @lseek(i32 %0, i32 %1, i32 %2) {
  %4 = icmp ult i32 %0, 3
  %5 = select i1 %4, i32 29, i32 9
  tail call fastcc void @fail(i32 %5)
  ret i32 -1
}
define weak i32 @_lseek(i32 %0, i32 %1, i32 %2) {
  %4 = icmp ult i32 %0, 3
  %5 = select i1 %4, i32 29, i32 9
  tail call fastcc void @fail(i32 %5)
  ret i32 -1
}
define weak i32 @getpid() {
  ret i32 1
}
define weak i32 @_getpid() {
  ret i32 1
}
define weak i32 @kill(i32 %0, i32 %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %9, label %4
4:
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 172, i32 0)
  %6 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 6, i32 0, i32 129, i32 %5)
  br label %7
7:
  %8 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 94, i32 134)
  br label %7
9:
  ret i32 0
}
define weak i32 @_kill(i32 %0, i32 %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %9, label %4
4:
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 172, i32 0)
  %6 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 6, i32 0, i32 129, i32 %5)
  br label %7
7:
  %8 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 94, i32 134)
  br label %7
9:
  ret i32 0
}
define weak i32 @open(ptr %0, i32 %1, ...) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @_open(ptr %0, i32 %1, ...) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @stat(ptr %0, ptr %1) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @_stat(ptr %0, ptr %1) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @link(ptr %0, ptr %1) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @_link(ptr %0, ptr %1) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @unlink(ptr %0) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @_unlink(ptr %0) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @execve(ptr %0, ptr %1, ptr %2) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @_execve(ptr %0, ptr %1, ptr %2) {
  tail call fastcc void @fail(i32 2)
  ret i32 -1
}
define weak i32 @fcntl(i32 %0, i32 %1, ...) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @_fcntl(i32 %0, i32 %1, ...) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @fork() {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @_fork() {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @wait(ptr %0) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @_wait(ptr %0) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @gettimeofday(ptr %0, ptr %1) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @_gettimeofday(ptr %0, ptr %1) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @times(ptr %0) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak i32 @_times(ptr %0) {
  tail call fastcc void @fail(i32 88)
  ret i32 -1
}
define weak void @_exit(i32 %0) {
  br label %2
2:
  %3 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 94, i32 %0)
  br label %2
}
define weak void @_Exit(i32 %0) {
  br label %2
2:
  %3 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 94, i32 %0)
  br label %2
}
define weak void @abort() {
  %1 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 172, i32 0)
  %2 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 6, i32 0, i32 129, i32 %1)
  br label %3
3:
  %4 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 0, i32 0, i32 94, i32 134)
  br label %3
}
define weak ptr @getenv(ptr %0) {
  ret ptr null
}
define weak i32 @clock() {
  ret i32 -1
}
define weak i64 @time(ptr %0) {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %4, label %3
3:
  store i64 -1, ptr %0, align 8
  br label %4
4:
  ret i64 -1
}
define weak void @_init() {
  ret void
}
define weak void @_fini() {
  ret void
}
define weak void @__outrigger_fail(ptr %0) {
  %2 = tail call i32 @strlen(ptr %0)
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 %3, i32 %2, i32 64, i32 2)
  %5 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x17},{x10},~{memory}"(i32 ptrtoint (ptr @.str to i32), i32 1, i32 64, i32 2)
  tail call void @abort()
  unreachable
}
declare i32 @strlen(ptr)
define weak void @__stack_chk_fail() {
  tail call void @__outrigger_fail(ptr @.str.1)
  unreachable
}
define weak void @__assert_func(ptr %0, i32 %1, ptr %2, ptr %3) {
  %5 = icmp eq ptr %2, null
  %6 = select i1 %5, ptr @.str.3, ptr %2
  %7 = tail call i32 (ptr, ptr, ...) @fprintf(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 40), ptr @.str.2, ptr %0, i32 %1, ptr %6, ptr %3)
  tail call void @abort()
  unreachable
}
declare i32 @fprintf(ptr, ptr, ...)
define weak void @__assert(ptr %0, i32 %1, ptr %2) {
  tail call void @__assert_func(ptr %0, i32 %1, ptr null, ptr %2)
  ret void
}
