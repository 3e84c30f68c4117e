; Generated from cxx.c by `cargo ci runtime`.
@_ZSt7nothrow = weak constant i8 0, align 4
@.str = private unnamed_addr constant [35 x i8] c"a pure virtual function was called\00", align 4
@.str.1 = private unnamed_addr constant [38 x i8] c"a deleted virtual function was called\00", align 4
@.str.2 = private unnamed_addr constant [26 x i8] c"std::terminate was called\00", align 4
@.str.3 = private unnamed_addr constant [54 x i8] c"an exception was thrown, and this target can't unwind\00", align 4
@_ZTVN10__cxxabiv117__class_type_infoE = weak constant [3 x ptr] zeroinitializer, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = weak constant [3 x ptr] zeroinitializer, align 4
@_ZTVN10__cxxabiv121__vmi_class_type_infoE = weak constant [3 x ptr] zeroinitializer, align 4
@.str.4 = private unnamed_addr constant [14 x i8] c"out of memory\00", align 4
define weak i32 @__cxa_guard_acquire(ptr %0) {
  %2 = load i8, ptr %0, align 1
  %3 = icmp eq i8 %2, 0
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak void @__cxa_guard_release(ptr %0) {
  store i8 1, ptr %0, align 1
  ret void
}
define weak void @__cxa_guard_abort(ptr %0) {
  ret void
}
define weak i32 @__cxa_thread_atexit(ptr %0, ptr %1, ptr %2) {
  %4 = tail call i32 @__cxa_atexit(ptr %0, ptr %1, ptr %2)
  ret i32 %4
}
declare i32 @__cxa_atexit(ptr, ptr, ptr)
define weak void @_ZdlPv(ptr inreg %0) {
  tail call void @free(ptr inreg %0)
  ret void
}
declare void @free(ptr inreg)
define weak void @_ZdlPvRKSt9nothrow_t(ptr inreg %0, ptr inreg %1) {
  tail call void @_ZdlPv(ptr inreg %0)
  ret void
}
define weak void @_ZdlPvSt11align_val_t(ptr inreg %0, i32 inreg %1) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak ptr @_Znwm(i32 inreg %0) {
  %2 = tail call ptr @malloc(i32 inreg %0)
  %3 = tail call fastcc ptr @checked(ptr inreg %2)
  ret ptr %2
}
define internal fastcc ptr @checked(ptr inreg %0) unnamed_addr {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %3, label %4
3:
  tail call void @__outrigger_fail(ptr inreg @.str.4)
  unreachable
4:
  ret ptr %0
}
declare ptr @malloc(i32 inreg)
define weak ptr @_ZnwmRKSt9nothrow_t(i32 inreg %0, ptr inreg %1) {
  %3 = tail call ptr @malloc(i32 inreg %0)
  ret ptr %3
}
define weak ptr @_ZnwmSt11align_val_t(i32 inreg %0, i32 inreg %1) {
  %3 = tail call ptr @memalign(i32 inreg %1, i32 inreg %0)
  %4 = tail call fastcc ptr @checked(ptr inreg %3)
  ret ptr %3
}
declare ptr @memalign(i32 inreg, i32 inreg)
define weak void @_ZdlPvm(ptr inreg %0, i32 inreg %1) {
  tail call void @_ZdlPv(ptr inreg %0)
  ret void
}
define weak void @_ZdlPvmSt11align_val_t(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak ptr @_Znwj(i32 inreg %0) {
  %2 = tail call ptr @malloc(i32 inreg %0)
  %3 = tail call fastcc ptr @checked(ptr inreg %2)
  ret ptr %2
}
define weak ptr @_ZnwjRKSt9nothrow_t(i32 inreg %0, ptr inreg %1) {
  %3 = tail call ptr @malloc(i32 inreg %0)
  ret ptr %3
}
define weak ptr @_ZnwjSt11align_val_t(i32 inreg %0, i32 inreg %1) {
  %3 = tail call ptr @memalign(i32 inreg %1, i32 inreg %0)
  %4 = tail call fastcc ptr @checked(ptr inreg %3)
  ret ptr %3
}
define weak void @_ZdlPvj(ptr inreg %0, i32 inreg %1) {
  tail call void @_ZdlPv(ptr inreg %0)
  ret void
}
define weak void @_ZdlPvjSt11align_val_t(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak void @_ZdaPv(ptr inreg %0) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak void @_ZdaPvRKSt9nothrow_t(ptr inreg %0, ptr inreg %1) {
  tail call void @_ZdaPv(ptr inreg %0)
  ret void
}
define weak void @_ZdaPvSt11align_val_t(ptr inreg %0, i32 inreg %1) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak ptr @_Znam(i32 inreg %0) {
  %2 = tail call ptr @malloc(i32 inreg %0)
  %3 = tail call fastcc ptr @checked(ptr inreg %2)
  ret ptr %2
}
define weak ptr @_ZnamRKSt9nothrow_t(i32 inreg %0, ptr inreg %1) {
  %3 = tail call ptr @malloc(i32 inreg %0)
  ret ptr %3
}
define weak ptr @_ZnamSt11align_val_t(i32 inreg %0, i32 inreg %1) {
  %3 = tail call ptr @memalign(i32 inreg %1, i32 inreg %0)
  %4 = tail call fastcc ptr @checked(ptr inreg %3)
  ret ptr %3
}
define weak void @_ZdaPvm(ptr inreg %0, i32 inreg %1) {
  tail call void @_ZdaPv(ptr inreg %0)
  ret void
}
define weak void @_ZdaPvmSt11align_val_t(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak ptr @_Znaj(i32 inreg %0) {
  %2 = tail call ptr @malloc(i32 inreg %0)
  %3 = tail call fastcc ptr @checked(ptr inreg %2)
  ret ptr %2
}
define weak ptr @_ZnajRKSt9nothrow_t(i32 inreg %0, ptr inreg %1) {
  %3 = tail call ptr @malloc(i32 inreg %0)
  ret ptr %3
}
define weak ptr @_ZnajSt11align_val_t(i32 inreg %0, i32 inreg %1) {
  %3 = tail call ptr @memalign(i32 inreg %1, i32 inreg %0)
  %4 = tail call fastcc ptr @checked(ptr inreg %3)
  ret ptr %3
}
define weak void @_ZdaPvj(ptr inreg %0, i32 inreg %1) {
  tail call void @_ZdaPv(ptr inreg %0)
  ret void
}
define weak void @_ZdaPvjSt11align_val_t(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak void @__cxa_pure_virtual() {
  tail call void @__outrigger_fail(ptr inreg @.str)
  unreachable
}
declare void @__outrigger_fail(ptr inreg)
define weak void @__cxa_deleted_virtual() {
  tail call void @__outrigger_fail(ptr inreg @.str.1)
  unreachable
}
define weak void @_ZSt9terminatev() {
  tail call void @__outrigger_fail(ptr inreg @.str.2)
  unreachable
}
define weak ptr @__cxa_allocate_exception(i32 %0) {
  %2 = tail call ptr @malloc(i32 inreg %0)
  %3 = tail call fastcc ptr @checked(ptr inreg %2)
  ret ptr %2
}
define weak void @__cxa_free_exception(ptr %0) {
  tail call void @free(ptr inreg %0)
  ret void
}
define weak void @__cxa_throw() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @__cxa_rethrow() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @__cxa_throw_bad_array_new_length() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @__cxa_begin_catch() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @__cxa_end_catch() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @__gxx_personality_v0() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @__gcc_personality_v0() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
define weak void @_Unwind_Resume() {
  tail call void @__outrigger_fail(ptr inreg @.str.3)
  unreachable
}
