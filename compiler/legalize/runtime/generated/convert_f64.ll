; Generated from convert.c by `cargo ci runtime`.
define double @__floatuntidf(i128 %0) {
  %2 = icmp eq i128 %0, 0
  br i1 %2, label %52, label %3
3:
  %4 = tail call i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %5 = trunc nuw nsw i128 %4 to i32
  %6 = xor i32 %5, 127
  %7 = icmp samesign ult i32 %6, 53
  br i1 %7, label %8, label %17
8:
  %9 = sub nuw nsw i32 1149, %5
  %10 = zext nneg i32 %9 to i64
  %11 = shl nuw nsw i64 %10, 52
  %12 = trunc i128 %0 to i64
  %13 = sub nuw nsw i32 52, %6
  %14 = zext nneg i32 %13 to i64
  %15 = shl i64 %12, %14
  %16 = add i64 %15, %11
  br label %52
17:
  %18 = icmp samesign ugt i32 %5, 71
  br i1 %18, label %19, label %33
19:
  %20 = add nsw i32 %5, -72
  %21 = trunc i128 %0 to i64
  %22 = zext nneg i32 %20 to i64
  %23 = shl i64 %21, %22
  %24 = lshr i64 %23, 3
  %25 = and i64 %24, 1
  %26 = add i64 %23, 3
  %27 = add i64 %26, %25
  %28 = sub nuw nsw i32 1149, %5
  %29 = zext nneg i32 %28 to i64
  %30 = shl nuw nsw i64 %29, 52
  %31 = lshr i64 %27, 3
  %32 = add nuw nsw i64 %31, %30
  br label %52
33:
  %34 = sub nuw nsw i32 72, %5
  %35 = zext nneg i32 %34 to i128
  %36 = lshr i128 %0, %35
  %37 = trunc i128 %36 to i64
  %38 = tail call i128 @llvm.cttz.i128(i128 %0, i1 true)
  %39 = trunc nuw nsw i128 %38 to i32
  %40 = icmp samesign ugt i32 %34, %39
  %41 = zext i1 %40 to i64
  %42 = or i64 %37, %41
  %43 = lshr i64 %37, 3
  %44 = and i64 %43, 1
  %45 = add i64 %42, 3
  %46 = add i64 %45, %44
  %47 = sub nuw nsw i32 1149, %5
  %48 = zext nneg i32 %47 to i64
  %49 = shl nuw nsw i64 %48, 52
  %50 = lshr i64 %46, 3
  %51 = add nuw nsw i64 %50, %49
  br label %52
52:
  %53 = phi i64 [ 0, %1 ], [ %16, %8 ], [ %32, %19 ], [ %51, %33 ]
  %54 = bitcast i64 %53 to double
  ret double %54
}
define double @__floattidf(i128 %0) {
  %2 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %3 = icmp eq i128 %0, 0
  br i1 %3, label %53, label %4
4:
  %5 = tail call i128 @llvm.ctlz.i128(i128 %2, i1 true)
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = xor i32 %6, 127
  %8 = icmp samesign ult i32 %7, 53
  br i1 %8, label %9, label %18
9:
  %10 = sub nuw nsw i32 1149, %6
  %11 = zext nneg i32 %10 to i64
  %12 = shl nuw nsw i64 %11, 52
  %13 = trunc i128 %2 to i64
  %14 = sub nuw nsw i32 52, %7
  %15 = zext nneg i32 %14 to i64
  %16 = shl i64 %13, %15
  %17 = add i64 %16, %12
  br label %53
18:
  %19 = icmp samesign ugt i32 %6, 71
  br i1 %19, label %20, label %34
20:
  %21 = add nsw i32 %6, -72
  %22 = trunc i128 %2 to i64
  %23 = zext nneg i32 %21 to i64
  %24 = shl i64 %22, %23
  %25 = lshr i64 %24, 3
  %26 = and i64 %25, 1
  %27 = add i64 %24, 3
  %28 = add i64 %27, %26
  %29 = sub nuw nsw i32 1149, %6
  %30 = zext nneg i32 %29 to i64
  %31 = shl nuw nsw i64 %30, 52
  %32 = lshr i64 %28, 3
  %33 = add nuw nsw i64 %32, %31
  br label %53
34:
  %35 = sub nuw nsw i32 72, %6
  %36 = zext nneg i32 %35 to i128
  %37 = lshr i128 %2, %36
  %38 = trunc i128 %37 to i64
  %39 = tail call i128 @llvm.cttz.i128(i128 %0, i1 true)
  %40 = trunc nuw nsw i128 %39 to i32
  %41 = icmp samesign ugt i32 %35, %40
  %42 = zext i1 %41 to i64
  %43 = or i64 %38, %42
  %44 = lshr i64 %38, 3
  %45 = and i64 %44, 1
  %46 = add i64 %43, 3
  %47 = add i64 %46, %45
  %48 = sub nuw nsw i32 1149, %6
  %49 = zext nneg i32 %48 to i64
  %50 = shl nuw nsw i64 %49, 52
  %51 = lshr i64 %47, 3
  %52 = add nuw nsw i64 %51, %50
  br label %53
53:
  %54 = phi i64 [ 0, %1 ], [ %17, %9 ], [ %33, %20 ], [ %52, %34 ]
  %55 = icmp slt i128 %0, 0
  %56 = select i1 %55, i64 -9223372036854775808, i64 0
  %57 = or i64 %54, %56
  %58 = bitcast i64 %57 to double
  ret double %58
}
define i128 @__fixunsdfti(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  %7 = icmp slt i64 %2, 0
  %8 = or i1 %7, %6
  br i1 %8, label %28, label %9
9:
  %10 = icmp samesign ugt i32 %5, 1150
  br i1 %10, label %11, label %14
11:
  %12 = icmp samesign ult i64 %2, 9218868437227405313
  %13 = sext i1 %12 to i128
  br label %28
14:
  %15 = and i64 %2, 4503599627370495
  %16 = or disjoint i64 %15, 4503599627370496
  %17 = icmp samesign ult i32 %5, 1076
  br i1 %17, label %18, label %23
18:
  %19 = sub nuw nsw i32 1075, %5
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %16, %20
  %22 = zext nneg i64 %21 to i128
  br label %28
23:
  %24 = zext nneg i64 %16 to i128
  %25 = add nsw i32 %5, -1075
  %26 = zext nneg i32 %25 to i128
  %27 = shl nuw i128 %24, %26
  br label %28
28:
  %29 = phi i128 [ 0, %1 ], [ %13, %11 ], [ %27, %23 ], [ %22, %18 ]
  ret i128 %29
}
define i128 @__fixdfti(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %45, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1149
  br i1 %8, label %9, label %15
9:
  %10 = and i64 %2, 9223372036854775807
  %11 = icmp samesign ugt i64 %10, 9218868437227405312
  br i1 %11, label %45, label %12
12:
  %13 = icmp slt i64 %2, 0
  %14 = select i1 %13, i128 -170141183460469231731687303715884105728, i128 170141183460469231731687303715884105727
  br label %45
15:
  %16 = icmp slt i64 %2, 0
  %17 = and i64 %2, 4503599627370495
  %18 = or disjoint i64 %17, 4503599627370496
  %19 = icmp samesign ult i32 %5, 1076
  br i1 %16, label %20, label %34
20:
  br i1 %19, label %21, label %26
21:
  %22 = sub nuw nsw i32 1075, %5
  %23 = zext nneg i32 %22 to i64
  %24 = lshr i64 %18, %23
  %25 = zext nneg i64 %24 to i128
  br label %31
26:
  %27 = zext nneg i64 %18 to i128
  %28 = add nsw i32 %5, -1075
  %29 = zext nneg i32 %28 to i128
  %30 = shl nuw nsw i128 %27, %29
  br label %31
31:
  %32 = phi i128 [ %25, %21 ], [ %30, %26 ]
  %33 = sub nsw i128 0, %32
  br label %45
34:
  br i1 %19, label %35, label %40
35:
  %36 = sub nuw nsw i32 1075, %5
  %37 = zext nneg i32 %36 to i64
  %38 = lshr i64 %18, %37
  %39 = zext nneg i64 %38 to i128
  br label %45
40:
  %41 = zext nneg i64 %18 to i128
  %42 = add nsw i32 %5, -1075
  %43 = zext nneg i32 %42 to i128
  %44 = shl nuw nsw i128 %41, %43
  br label %45
45:
  %46 = phi i128 [ 0, %9 ], [ 0, %1 ], [ %14, %12 ], [ %33, %31 ], [ %39, %35 ], [ %44, %40 ]
  ret i128 %46
}
define double @__extendhfdf2(half %0) {
  %2 = bitcast half %0 to i16
  %3 = sext i16 %2 to i64
  %4 = and i64 %3, -9223372036854775808
  %5 = and i16 %2, 32767
  %6 = zext nneg i16 %5 to i64
  %7 = lshr i64 %6, 10
  %8 = shl nuw nsw i64 %6, 42
  switch i64 %7, label %24 [
    i64 31, label %9
    i64 0, label %15
  ]
9:
  %10 = and i64 %6, 1023
  %11 = icmp eq i64 %10, 0
  %12 = select i1 %11, i64 9218868437227405312, i64 9221120237041090560
  %13 = or disjoint i64 %4, %12
  %14 = or i64 %13, %8
  br label %29
15:
  %16 = icmp eq i16 %5, 0
  br i1 %16, label %29, label %17
17:
  %18 = tail call i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %19 = add nuw nsw i64 %18, 4294967285
  %20 = and i64 %19, 4294967295
  %21 = shl i64 %8, %20
  %22 = shl nuw nsw i64 %18, 52
  %23 = sub nuw nsw i64 4589168020290535424, %22
  br label %24
24:
  %25 = phi i64 [ %23, %17 ], [ 4539628424389459968, %1 ]
  %26 = phi i64 [ %21, %17 ], [ %8, %1 ]
  %27 = add i64 %26, %25
  %28 = or i64 %27, %4
  br label %29
29:
  %30 = phi i64 [ %14, %9 ], [ %28, %24 ], [ %4, %15 ]
  %31 = bitcast i64 %30 to double
  ret double %31
}
define double @__extendbfdf2(bfloat %0) {
  %2 = bitcast bfloat %0 to i16
  %3 = sext i16 %2 to i64
  %4 = and i64 %3, -9223372036854775808
  %5 = and i16 %2, 32767
  %6 = zext nneg i16 %5 to i64
  %7 = lshr i16 %2, 7
  %8 = shl nuw nsw i64 %6, 45
  %9 = trunc i16 %7 to i8
  switch i8 %9, label %25 [
    i8 -1, label %10
    i8 0, label %16
  ]
10:
  %11 = and i64 %6, 127
  %12 = icmp eq i64 %11, 0
  %13 = select i1 %12, i64 9218868437227405312, i64 9221120237041090560
  %14 = or disjoint i64 %4, %13
  %15 = or i64 %14, %8
  br label %30
16:
  %17 = icmp eq i16 %5, 0
  br i1 %17, label %30, label %18
18:
  %19 = tail call i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %20 = add nuw nsw i64 %19, 4294967285
  %21 = and i64 %20, 4294967295
  %22 = shl i64 %8, %21
  %23 = shl nuw nsw i64 %19, 52
  %24 = sub nuw nsw i64 4084764862025039872, %23
  br label %25
25:
  %26 = phi i64 [ %24, %18 ], [ 4035225266123964416, %1 ]
  %27 = phi i64 [ %22, %18 ], [ %8, %1 ]
  %28 = add i64 %27, %26
  %29 = or i64 %28, %4
  br label %30
30:
  %31 = phi i64 [ %15, %10 ], [ %29, %25 ], [ %4, %16 ]
  %32 = bitcast i64 %31 to double
  ret double %32
}
define half @__truncdfhf2(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 48
  %4 = and i64 %3, 32768
  %5 = lshr i64 %2, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = and i64 %2, 4503599627370495
  %9 = or disjoint i64 %8, 4503599627370496
  %10 = icmp samesign ult i32 %7, 1039
  br i1 %10, label %19, label %11
11:
  %12 = and i64 %2, 9223372036854775807
  %13 = icmp samesign ugt i64 %12, 9218868437227405312
  %14 = lshr i64 %2, 42
  %15 = and i64 %14, 511
  %16 = or disjoint i64 %15, 32256
  %17 = select i1 %13, i64 %16, i64 31744
  %18 = or disjoint i64 %17, %4
  br label %45
19:
  %20 = add nsw i32 %7, -1008
  %21 = icmp samesign ult i32 %7, 1009
  br i1 %21, label %22, label %32
22:
  %23 = icmp samesign ult i32 %7, 998
  br i1 %23, label %45, label %24
24:
  %25 = sub nuw nsw i32 1009, %7
  %26 = zext nneg i32 %25 to i64
  %27 = lshr i64 %9, %26
  %28 = shl nuw nsw i64 %27, %26
  %29 = icmp ne i64 %28, %9
  %30 = zext i1 %29 to i64
  %31 = or i64 %27, %30
  br label %32
32:
  %33 = phi i32 [ %20, %19 ], [ 1, %24 ]
  %34 = phi i64 [ %9, %19 ], [ %31, %24 ]
  %35 = lshr i64 %34, 42
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 2199023255551
  %38 = add nuw nsw i64 %37, %36
  %39 = add nsw i32 %33, -1
  %40 = zext nneg i32 %39 to i64
  %41 = shl nuw nsw i64 %40, 10
  %42 = lshr i64 %38, 42
  %43 = add nuw nsw i64 %42, %41
  %44 = or i64 %43, %4
  br label %45
45:
  %46 = phi i64 [ %18, %11 ], [ %44, %32 ], [ %4, %22 ]
  %47 = trunc nuw i64 %46 to i16
  %48 = bitcast i16 %47 to half
  ret half %48
}
define bfloat @__truncdfbf2(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 48
  %4 = and i64 %3, 32768
  %5 = lshr i64 %2, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = and i64 %2, 4503599627370495
  %9 = or disjoint i64 %8, 4503599627370496
  %10 = icmp samesign ult i32 %7, 1151
  br i1 %10, label %19, label %11
11:
  %12 = and i64 %2, 9223372036854775807
  %13 = icmp samesign ugt i64 %12, 9218868437227405312
  %14 = lshr i64 %2, 45
  %15 = and i64 %14, 63
  %16 = or disjoint i64 %15, 32704
  %17 = select i1 %13, i64 %16, i64 32640
  %18 = or disjoint i64 %17, %4
  br label %45
19:
  %20 = add nsw i32 %7, -896
  %21 = icmp samesign ult i32 %7, 897
  br i1 %21, label %22, label %32
22:
  %23 = icmp samesign ult i32 %7, 889
  br i1 %23, label %45, label %24
24:
  %25 = sub nuw nsw i32 897, %7
  %26 = zext nneg i32 %25 to i64
  %27 = lshr i64 %9, %26
  %28 = shl nuw nsw i64 %27, %26
  %29 = icmp ne i64 %28, %9
  %30 = zext i1 %29 to i64
  %31 = or i64 %27, %30
  br label %32
32:
  %33 = phi i32 [ %20, %19 ], [ 1, %24 ]
  %34 = phi i64 [ %9, %19 ], [ %31, %24 ]
  %35 = lshr i64 %34, 45
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 17592186044415
  %38 = add nuw nsw i64 %37, %36
  %39 = add nsw i32 %33, -1
  %40 = zext nneg i32 %39 to i64
  %41 = shl nuw nsw i64 %40, 7
  %42 = lshr i64 %38, 45
  %43 = add nuw nsw i64 %42, %41
  %44 = or i64 %43, %4
  br label %45
45:
  %46 = phi i64 [ %18, %11 ], [ %44, %32 ], [ %4, %22 ]
  %47 = trunc nuw i64 %46 to i16
  %48 = bitcast i16 %47 to bfloat
  ret bfloat %48
}
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.cttz.i128(i128, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i128 @llvm.abs.i128(i128, i1)
