; Generated from atomic.c by `cargo ci runtime`.
define weak zeroext i8 @__atomic_load_1(ptr %0, i32 %1) {
  %3 = load i8, ptr %0, align 1
  ret i8 %3
}
define weak void @__atomic_store_1(ptr %0, i8 zeroext %1, i32 %2) {
  store i8 %1, ptr %0, align 1
  ret void
}
define weak zeroext i8 @__atomic_exchange_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  store i8 %1, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i1 @__atomic_compare_exchange_1(ptr %0, ptr %1, i8 zeroext %2, i32 %3, i32 %4) {
  %6 = load i8, ptr %0, align 1
  %7 = load i8, ptr %1, align 1
  %8 = icmp eq i8 %6, %7
  br i1 %8, label %9, label %10
9:
  store i8 %2, ptr %0, align 1
  br label %11
10:
  store i8 %6, ptr %1, align 1
  br label %11
11:
  ret i1 %8
}
define weak zeroext i8 @__sync_lock_test_and_set_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  store i8 %1, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_fetch_add_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  %5 = add i8 %4, %1
  store i8 %5, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__sync_fetch_and_add_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = add i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_fetch_sub_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  %5 = sub i8 %4, %1
  store i8 %5, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__sync_fetch_and_sub_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = sub i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_fetch_and_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  %5 = and i8 %4, %1
  store i8 %5, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__sync_fetch_and_and_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_fetch_or_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  %5 = or i8 %4, %1
  store i8 %5, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__sync_fetch_and_or_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = or i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_fetch_xor_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  %5 = xor i8 %4, %1
  store i8 %5, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__sync_fetch_and_xor_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = xor i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_fetch_nand_1(ptr %0, i8 zeroext %1, i32 %2) {
  %4 = load i8, ptr %0, align 1
  %5 = and i8 %4, %1
  %6 = xor i8 %5, -1
  store i8 %6, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__sync_fetch_and_nand_1(ptr inreg %0, i8 inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, %1
  %5 = xor i8 %4, -1
  store i8 %5, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i16 @__atomic_load_2(ptr %0, i32 %1) {
  %3 = load i16, ptr %0, align 2
  ret i16 %3
}
define weak void @__atomic_store_2(ptr %0, i16 zeroext %1, i32 %2) {
  store i16 %1, ptr %0, align 2
  ret void
}
define weak zeroext i16 @__atomic_exchange_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  store i16 %1, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i1 @__atomic_compare_exchange_2(ptr %0, ptr %1, i16 zeroext %2, i32 %3, i32 %4) {
  %6 = load i16, ptr %0, align 2
  %7 = load i16, ptr %1, align 2
  %8 = icmp eq i16 %6, %7
  br i1 %8, label %9, label %10
9:
  store i16 %2, ptr %0, align 2
  br label %11
10:
  store i16 %6, ptr %1, align 2
  br label %11
11:
  ret i1 %8
}
define weak zeroext i16 @__sync_lock_test_and_set_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  store i16 %1, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_fetch_add_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  %5 = add i16 %4, %1
  store i16 %5, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__sync_fetch_and_add_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  %4 = add i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_fetch_sub_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  %5 = sub i16 %4, %1
  store i16 %5, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__sync_fetch_and_sub_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  %4 = sub i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_fetch_and_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  %5 = and i16 %4, %1
  store i16 %5, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__sync_fetch_and_and_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  %4 = and i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_fetch_or_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  %5 = or i16 %4, %1
  store i16 %5, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__sync_fetch_and_or_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  %4 = or i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_fetch_xor_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  %5 = xor i16 %4, %1
  store i16 %5, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__sync_fetch_and_xor_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  %4 = xor i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_fetch_nand_2(ptr %0, i16 zeroext %1, i32 %2) {
  %4 = load i16, ptr %0, align 2
  %5 = and i16 %4, %1
  %6 = xor i16 %5, -1
  store i16 %6, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__sync_fetch_and_nand_2(ptr inreg %0, i16 inreg %1) {
  %3 = load i16, ptr %0, align 2
  %4 = and i16 %3, %1
  %5 = xor i16 %4, -1
  store i16 %5, ptr %0, align 2
  ret i16 %3
}
define weak i32 @__atomic_load_4(ptr %0, i32 %1) {
  %3 = load i32, ptr %0, align 4
  ret i32 %3
}
define weak void @__atomic_store_4(ptr %0, i32 %1, i32 %2) {
  store i32 %1, ptr %0, align 4
  ret void
}
define weak i32 @__atomic_exchange_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  store i32 %1, ptr %0, align 4
  ret i32 %4
}
define weak zeroext i1 @__atomic_compare_exchange_4(ptr %0, ptr %1, i32 %2, i32 %3, i32 %4) {
  %6 = load i32, ptr %0, align 4
  %7 = load i32, ptr %1, align 4
  %8 = icmp eq i32 %6, %7
  br i1 %8, label %9, label %10
9:
  store i32 %2, ptr %0, align 4
  br label %11
10:
  store i32 %6, ptr %1, align 4
  br label %11
11:
  ret i1 %8
}
define weak i32 @__sync_lock_test_and_set_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  store i32 %1, ptr %0, align 4
  ret i32 %3
}
define weak i32 @__atomic_fetch_add_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  %5 = add i32 %4, %1
  store i32 %5, ptr %0, align 4
  ret i32 %4
}
define weak i32 @__sync_fetch_and_add_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = add i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak i32 @__atomic_fetch_sub_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  %5 = sub i32 %4, %1
  store i32 %5, ptr %0, align 4
  ret i32 %4
}
define weak i32 @__sync_fetch_and_sub_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = sub i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak i32 @__atomic_fetch_and_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  %5 = and i32 %4, %1
  store i32 %5, ptr %0, align 4
  ret i32 %4
}
define weak i32 @__sync_fetch_and_and_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = and i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak i32 @__atomic_fetch_or_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  %5 = or i32 %4, %1
  store i32 %5, ptr %0, align 4
  ret i32 %4
}
define weak i32 @__sync_fetch_and_or_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = or i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak i32 @__atomic_fetch_xor_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  %5 = xor i32 %4, %1
  store i32 %5, ptr %0, align 4
  ret i32 %4
}
define weak i32 @__sync_fetch_and_xor_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = xor i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak i32 @__atomic_fetch_nand_4(ptr %0, i32 %1, i32 %2) {
  %4 = load i32, ptr %0, align 4
  %5 = and i32 %4, %1
  %6 = xor i32 %5, -1
  store i32 %6, ptr %0, align 4
  ret i32 %4
}
define weak i32 @__sync_fetch_and_nand_4(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = and i32 %3, %1
  %5 = xor i32 %4, -1
  store i32 %5, ptr %0, align 4
  ret i32 %3
}
define weak i64 @__atomic_load_8(ptr %0, i32 %1) {
  %3 = load i64, ptr %0, align 8
  ret i64 %3
}
define weak void @__atomic_store_8(ptr %0, i64 %1, i32 %2) {
  store i64 %1, ptr %0, align 8
  ret void
}
define weak i64 @__atomic_exchange_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  store i64 %1, ptr %0, align 8
  ret i64 %4
}
define weak zeroext i1 @__atomic_compare_exchange_8(ptr %0, ptr %1, i64 %2, i32 %3, i32 %4) {
  %6 = load i64, ptr %0, align 8
  %7 = load i64, ptr %1, align 8
  %8 = icmp eq i64 %6, %7
  br i1 %8, label %9, label %10
9:
  store i64 %2, ptr %0, align 8
  br label %11
10:
  store i64 %6, ptr %1, align 8
  br label %11
11:
  ret i1 %8
}
define weak i64 @__sync_lock_test_and_set_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  store i64 %1, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_fetch_add_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  %5 = add i64 %4, %1
  store i64 %5, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__sync_fetch_and_add_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  %4 = add i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_fetch_sub_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  %5 = sub i64 %4, %1
  store i64 %5, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__sync_fetch_and_sub_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  %4 = sub i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_fetch_and_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  %5 = and i64 %4, %1
  store i64 %5, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__sync_fetch_and_and_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  %4 = and i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_fetch_or_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  %5 = or i64 %4, %1
  store i64 %5, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__sync_fetch_and_or_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  %4 = or i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_fetch_xor_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  %5 = xor i64 %4, %1
  store i64 %5, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__sync_fetch_and_xor_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  %4 = xor i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_fetch_nand_8(ptr %0, i64 %1, i32 %2) {
  %4 = load i64, ptr %0, align 8
  %5 = and i64 %4, %1
  %6 = xor i64 %5, -1
  store i64 %6, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__sync_fetch_and_nand_8(ptr inreg %0, i64 inreg %1) {
  %3 = load i64, ptr %0, align 8
  %4 = and i64 %3, %1
  %5 = xor i64 %4, -1
  store i64 %5, ptr %0, align 8
  ret i64 %3
}
define weak zeroext i8 @__sync_val_compare_and_swap_1(ptr inreg %0, i8 inreg %1, i8 inreg %2) {
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, %1
  %6 = select i1 %5, i8 %2, i8 %4
  store i8 %6, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i16 @__sync_val_compare_and_swap_2(ptr inreg %0, i16 inreg %1, i16 inreg %2) {
  %4 = load i16, ptr %0, align 2
  %5 = icmp eq i16 %4, %1
  %6 = select i1 %5, i16 %2, i16 %4
  store i16 %6, ptr %0, align 2
  ret i16 %4
}
define weak i32 @__sync_val_compare_and_swap_4(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
  %4 = load i32, ptr %0, align 4
  %5 = icmp eq i32 %4, %1
  %6 = select i1 %5, i32 %2, i32 %4
  store i32 %6, ptr %0, align 4
  ret i32 %4
}
define weak i64 @__sync_val_compare_and_swap_8(ptr inreg %0, i64 inreg %1, i32 inreg %2, i32 %3) {
  %5 = load i64, ptr %0, align 8
  %6 = icmp eq i64 %5, %1
  %7 = zext i32 %3 to i64
  %8 = zext i32 %2 to i64
  %9 = shl nuw i64 %8, 32
  %10 = or disjoint i64 %9, %7
  %11 = select i1 %6, i64 %10, i64 %5
  store i64 %11, ptr %0, align 8
  ret i64 %5
}
define weak void @__sync_synchronize() {
  ret void
}
define weak zeroext i1 @__atomic_is_lock_free(i32 inreg %0, ptr inreg %1) {
  ret i1 true
}
define weak void @__atomic_load(i32 inreg %0, ptr inreg %1, ptr inreg %2, i32 inreg %3) {
  %5 = tail call ptr @memmove(ptr inreg %2, ptr inreg %1, i32 inreg %0)
  ret void
}
declare ptr @memmove(ptr inreg, ptr inreg, i32 inreg)
define weak void @__atomic_store(i32 inreg %0, ptr inreg %1, ptr inreg %2, i32 inreg %3) {
  %5 = tail call ptr @memmove(ptr inreg %1, ptr inreg %2, i32 inreg %0)
  ret void
}
define weak void @__atomic_exchange(i32 inreg %0, ptr inreg %1, ptr inreg %2, ptr inreg %3, i32 %4) {
  %6 = icmp eq i32 %0, 0
  br i1 %6, label %7, label %8
7:
  ret void
8:
  %9 = phi i32 [ %15, %8 ], [ 0, %5 ]
  %10 = getelementptr inbounds nuw i8, ptr %1, i32 %9
  %11 = load i8, ptr %10, align 1
  %12 = getelementptr inbounds nuw i8, ptr %2, i32 %9
  %13 = load i8, ptr %12, align 1
  store i8 %13, ptr %10, align 1
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 %9
  store i8 %11, ptr %14, align 1
  %15 = add nuw i32 %9, 1
  %16 = icmp eq i32 %15, %0
  br i1 %16, label %7, label %8
}
define weak zeroext i1 @__atomic_compare_exchange(i32 inreg %0, ptr inreg %1, ptr inreg %2, ptr inreg %3, i32 %4, i32 %5) {
  %7 = tail call i32 @memcmp(ptr inreg %1, ptr inreg %2, i32 inreg %0)
  %8 = icmp eq i32 %7, 0
  %9 = select i1 %8, ptr %1, ptr %2
  %10 = select i1 %8, ptr %3, ptr %1
  %11 = tail call ptr @memmove(ptr inreg %9, ptr inreg %10, i32 inreg %0)
  ret i1 %8
}
declare i32 @memcmp(ptr inreg, ptr inreg, i32 inreg)
