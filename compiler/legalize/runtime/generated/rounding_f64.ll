; Generated from rounding.c by `cargo ci runtime`.
define double @trunc(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ugt i32 %5, 1074
  br i1 %7, label %8, label %14
8:
  %9 = and i64 %2, 9223372036854775807
  %10 = icmp samesign ugt i64 %9, 9218868437227405312
  %11 = or i64 %2, 2251799813685248
  %12 = select i1 %10, i64 %11, i64 %2
  %13 = bitcast i64 %12 to double
  br label %27
14:
  %15 = icmp samesign ult i32 %5, 1023
  br i1 %15, label %16, label %22
16:
  %17 = and i64 %2, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 4607182418800017408
  %19 = select i1 %18, i64 4607182418800017408, i64 0
  %20 = bitcast i64 %19 to double
  %21 = tail call double @llvm.copysign.f64(double %20, double %0)
  br label %27
22:
  %23 = zext nneg i32 %6 to i64
  %24 = ashr i64 -4503599627370496, %23
  %25 = and i64 %24, %2
  %26 = bitcast i64 %25 to double
  br label %27
27:
  %28 = phi double [ %13, %8 ], [ %21, %16 ], [ %26, %22 ]
  ret double %28
}
define double @floor(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ugt i32 %5, 1074
  br i1 %7, label %8, label %14
8:
  %9 = and i64 %2, 9223372036854775807
  %10 = icmp samesign ugt i64 %9, 9218868437227405312
  %11 = or i64 %2, 2251799813685248
  %12 = select i1 %10, i64 %11, i64 %2
  %13 = bitcast i64 %12 to double
  br label %33
14:
  %15 = icmp samesign ult i32 %5, 1023
  br i1 %15, label %16, label %24
16:
  %17 = icmp slt i64 %2, 0
  %18 = select i1 %17, i64 0, i64 4607182418800017408
  %19 = and i64 %2, 9223372036854775807
  %20 = icmp samesign ugt i64 %19, %18
  %21 = select i1 %20, i64 4607182418800017408, i64 0
  %22 = bitcast i64 %21 to double
  %23 = tail call double @llvm.copysign.f64(double %22, double %0)
  br label %33
24:
  %25 = zext nneg i32 %6 to i64
  %26 = lshr i64 4503599627370495, %25
  %27 = icmp slt i64 %2, 0
  %28 = select i1 %27, i64 %26, i64 0
  %29 = add i64 %28, %2
  %30 = ashr i64 -4503599627370496, %25
  %31 = and i64 %29, %30
  %32 = bitcast i64 %31 to double
  br label %33
33:
  %34 = phi double [ %13, %8 ], [ %23, %16 ], [ %32, %24 ]
  ret double %34
}
define double @ceil(double %0) {
  %2 = bitcast double %0 to i64
  %3 = icmp slt i64 %2, 0
  %4 = lshr i64 %2, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = add nsw i32 %6, -1023
  %8 = icmp samesign ugt i32 %6, 1074
  br i1 %8, label %9, label %15
9:
  %10 = and i64 %2, 9223372036854775807
  %11 = icmp samesign ugt i64 %10, 9218868437227405312
  %12 = or i64 %2, 2251799813685248
  %13 = select i1 %11, i64 %12, i64 %2
  %14 = bitcast i64 %13 to double
  br label %32
15:
  %16 = icmp samesign ult i32 %6, 1023
  br i1 %16, label %17, label %24
17:
  %18 = select i1 %3, i64 4607182418800017408, i64 0
  %19 = and i64 %2, 9223372036854775807
  %20 = icmp samesign ugt i64 %19, %18
  %21 = select i1 %20, i64 4607182418800017408, i64 0
  %22 = bitcast i64 %21 to double
  %23 = tail call double @llvm.copysign.f64(double %22, double %0)
  br label %32
24:
  %25 = zext nneg i32 %7 to i64
  %26 = lshr i64 4503599627370495, %25
  %27 = select i1 %3, i64 0, i64 %26
  %28 = add i64 %27, %2
  %29 = ashr i64 -4503599627370496, %25
  %30 = and i64 %28, %29
  %31 = bitcast i64 %30 to double
  br label %32
32:
  %33 = phi double [ %14, %9 ], [ %23, %17 ], [ %31, %24 ]
  ret double %33
}
define double @round(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ugt i32 %5, 1074
  br i1 %7, label %8, label %14
8:
  %9 = and i64 %2, 9223372036854775807
  %10 = icmp samesign ugt i64 %9, 9218868437227405312
  %11 = or i64 %2, 2251799813685248
  %12 = select i1 %10, i64 %11, i64 %2
  %13 = bitcast i64 %12 to double
  br label %30
14:
  %15 = icmp samesign ult i32 %5, 1023
  br i1 %15, label %16, label %22
16:
  %17 = and i64 %2, 9214364837600034816
  %18 = icmp samesign ugt i64 %17, 4602678819172646911
  %19 = select i1 %18, i64 4607182418800017408, i64 0
  %20 = bitcast i64 %19 to double
  %21 = tail call double @llvm.copysign.f64(double %20, double %0)
  br label %30
22:
  %23 = zext nneg i32 %6 to i64
  %24 = lshr i64 2251799813685247, %23
  %25 = add i64 %2, 1
  %26 = add i64 %25, %24
  %27 = ashr i64 -4503599627370496, %23
  %28 = and i64 %26, %27
  %29 = bitcast i64 %28 to double
  br label %30
30:
  %31 = phi double [ %13, %8 ], [ %21, %16 ], [ %29, %22 ]
  ret double %31
}
define double @roundeven(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ugt i32 %5, 1074
  br i1 %7, label %8, label %14
8:
  %9 = and i64 %2, 9223372036854775807
  %10 = icmp samesign ugt i64 %9, 9218868437227405312
  %11 = or i64 %2, 2251799813685248
  %12 = select i1 %10, i64 %11, i64 %2
  %13 = bitcast i64 %12 to double
  br label %35
14:
  %15 = icmp samesign ult i32 %5, 1023
  br i1 %15, label %16, label %22
16:
  %17 = and i64 %2, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 4602678819172646912
  %19 = select i1 %18, i64 4607182418800017408, i64 0
  %20 = bitcast i64 %19 to double
  %21 = tail call double @llvm.copysign.f64(double %20, double %0)
  br label %35
22:
  %23 = zext nneg i32 %6 to i64
  %24 = lshr i64 4503599627370495, %23
  %25 = add nuw nsw i64 %24, 1
  %26 = and i64 %25, %2
  %27 = icmp ne i64 %26, 0
  %28 = lshr i64 2251799813685247, %23
  %29 = zext i1 %27 to i64
  %30 = add i64 %28, %2
  %31 = add i64 %30, %29
  %32 = ashr i64 -4503599627370496, %23
  %33 = and i64 %31, %32
  %34 = bitcast i64 %33 to double
  br label %35
35:
  %36 = phi double [ %13, %8 ], [ %21, %16 ], [ %34, %22 ]
  ret double %36
}
define double @rint(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ugt i32 %5, 1074
  br i1 %7, label %8, label %14
8:
  %9 = and i64 %2, 9223372036854775807
  %10 = icmp samesign ugt i64 %9, 9218868437227405312
  %11 = or i64 %2, 2251799813685248
  %12 = select i1 %10, i64 %11, i64 %2
  %13 = bitcast i64 %12 to double
  br label %35
14:
  %15 = icmp samesign ult i32 %5, 1023
  br i1 %15, label %16, label %22
16:
  %17 = and i64 %2, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 4602678819172646912
  %19 = select i1 %18, i64 4607182418800017408, i64 0
  %20 = bitcast i64 %19 to double
  %21 = tail call double @llvm.copysign.f64(double %20, double %0)
  br label %35
22:
  %23 = zext nneg i32 %6 to i64
  %24 = lshr i64 4503599627370495, %23
  %25 = add nuw nsw i64 %24, 1
  %26 = and i64 %25, %2
  %27 = icmp ne i64 %26, 0
  %28 = lshr i64 2251799813685247, %23
  %29 = zext i1 %27 to i64
  %30 = add i64 %28, %2
  %31 = add i64 %30, %29
  %32 = ashr i64 -4503599627370496, %23
  %33 = and i64 %31, %32
  %34 = bitcast i64 %33 to double
  br label %35
35:
  %36 = phi double [ %13, %8 ], [ %21, %16 ], [ %34, %22 ]
  ret double %36
}
define double @nearbyint(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ugt i32 %5, 1074
  br i1 %7, label %8, label %14
8:
  %9 = and i64 %2, 9223372036854775807
  %10 = icmp samesign ugt i64 %9, 9218868437227405312
  %11 = or i64 %2, 2251799813685248
  %12 = select i1 %10, i64 %11, i64 %2
  %13 = bitcast i64 %12 to double
  br label %35
14:
  %15 = icmp samesign ult i32 %5, 1023
  br i1 %15, label %16, label %22
16:
  %17 = and i64 %2, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 4602678819172646912
  %19 = select i1 %18, i64 4607182418800017408, i64 0
  %20 = bitcast i64 %19 to double
  %21 = tail call double @llvm.copysign.f64(double %20, double %0)
  br label %35
22:
  %23 = zext nneg i32 %6 to i64
  %24 = lshr i64 4503599627370495, %23
  %25 = add nuw nsw i64 %24, 1
  %26 = and i64 %25, %2
  %27 = icmp ne i64 %26, 0
  %28 = lshr i64 2251799813685247, %23
  %29 = zext i1 %27 to i64
  %30 = add i64 %28, %2
  %31 = add i64 %30, %29
  %32 = ashr i64 -4503599627370496, %23
  %33 = and i64 %31, %32
  %34 = bitcast i64 %33 to double
  br label %35
35:
  %36 = phi double [ %13, %8 ], [ %21, %16 ], [ %34, %22 ]
  ret double %36
}
define double @__modf_fraction(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp eq i64 %3, 9218868437227405312
  br i1 %4, label %32, label %5
5:
  %6 = lshr i64 %2, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = add nsw i32 %8, -1023
  %10 = icmp samesign ugt i32 %8, 1074
  br i1 %10, label %11, label %16
11:
  %12 = icmp samesign ugt i64 %3, 9218868437227405312
  %13 = or i64 %2, 2251799813685248
  %14 = select i1 %12, i64 %13, i64 %2
  %15 = bitcast i64 %14 to double
  br label %28
16:
  %17 = icmp samesign ult i32 %8, 1023
  br i1 %17, label %18, label %23
18:
  %19 = icmp samesign ugt i64 %3, 4607182418800017408
  %20 = select i1 %19, i64 4607182418800017408, i64 0
  %21 = bitcast i64 %20 to double
  %22 = tail call double @llvm.copysign.f64(double %21, double %0)
  br label %28
23:
  %24 = zext nneg i32 %9 to i64
  %25 = ashr i64 -4503599627370496, %24
  %26 = and i64 %25, %2
  %27 = bitcast i64 %26 to double
  br label %28
28:
  %29 = phi double [ %15, %11 ], [ %22, %18 ], [ %27, %23 ]
  %30 = fsub double %0, %29
  %31 = bitcast double %30 to i64
  br label %32
32:
  %33 = phi i64 [ %31, %28 ], [ 0, %1 ]
  %34 = and i64 %2, -9223372036854775808
  %35 = or i64 %33, %34
  %36 = bitcast i64 %35 to double
  ret double %36
}
define double @ldexp(double %0, i32 %1) {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = add nsw i64 %4, -1
  %6 = icmp ult i64 %5, 9218868437227405311
  br i1 %6, label %7, label %60
7:
  %8 = lshr i64 %3, 52
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %15, label %12
12:
  %13 = and i64 %3, 4503599627370495
  %14 = or disjoint i64 %13, 4503599627370496
  br label %22
15:
  %16 = tail call i64 @llvm.ctlz.i64(i64 %4, i1 false)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = add nuw nsw i64 %16, 4294967285
  %19 = and i64 %18, 4294967295
  %20 = shl i64 %4, %19
  %21 = sub nsw i32 12, %17
  br label %22
22:
  %23 = phi i64 [ %14, %12 ], [ %20, %15 ]
  %24 = phi i32 [ %10, %12 ], [ %21, %15 ]
  %25 = tail call i32 @llvm.smax.i32(i32 %1, i32 -4094)
  %26 = tail call i32 @llvm.smin.i32(i32 %25, i32 4094)
  %27 = add nsw i32 %24, %26
  %28 = and i64 %3, -9223372036854775808
  %29 = shl i64 %23, 3
  %30 = add nsw i32 %27, -1
  %31 = icmp ult i32 %30, 2046
  br i1 %31, label %44, label %32
32:
  %33 = icmp sgt i32 %27, 0
  br i1 %33, label %56, label %34
34:
  %35 = icmp slt i32 %27, -52
  br i1 %35, label %56, label %36
36:
  %37 = sub nsw i32 1, %27
  %38 = zext nneg i32 %37 to i64
  %39 = lshr i64 %29, %38
  %40 = shl i64 %39, %38
  %41 = icmp ne i64 %40, %29
  %42 = zext i1 %41 to i64
  %43 = or i64 %39, %42
  br label %44
44:
  %45 = phi i32 [ 1, %36 ], [ %27, %22 ]
  %46 = phi i64 [ %43, %36 ], [ %29, %22 ]
  %47 = lshr i64 %46, 3
  %48 = and i64 %47, 1
  %49 = add nuw i64 %46, 3
  %50 = add nuw i64 %49, %48
  %51 = add nuw nsw i32 %45, 4095
  %52 = zext nneg i32 %51 to i64
  %53 = shl i64 %52, 52
  %54 = lshr i64 %50, 3
  %55 = add nuw i64 %54, %53
  br label %56
56:
  %57 = phi i64 [ %55, %44 ], [ 9218868437227405312, %32 ], [ 0, %34 ]
  %58 = or i64 %57, %28
  %59 = bitcast i64 %58 to double
  br label %60
60:
  %61 = phi double [ %59, %56 ], [ %0, %2 ]
  ret double %61
}
define double @__frexp_fraction(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = add nsw i64 %3, -1
  %5 = icmp ult i64 %4, 9218868437227405311
  br i1 %5, label %6, label %24
6:
  %7 = and i64 %2, -9223372036854775808
  %8 = and i64 %2, 9218868437227405312
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %13, label %10
10:
  %11 = and i64 %2, 4503599627370495
  %12 = or disjoint i64 %11, 4503599627370496
  br label %18
13:
  %14 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %15 = add nuw nsw i64 %14, 4294967285
  %16 = and i64 %15, 4294967295
  %17 = shl i64 %3, %16
  br label %18
18:
  %19 = phi i64 [ %12, %10 ], [ %17, %13 ]
  %20 = add i64 %19, -4503599627370496
  %21 = or i64 %7, %20
  %22 = or i64 %21, 4602678819172646912
  %23 = bitcast i64 %22 to double
  br label %24
24:
  %25 = phi double [ %23, %18 ], [ %0, %1 ]
  ret double %25
}
define i32 @__frexp_exponent(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = add nsw i64 %3, -1
  %5 = icmp ult i64 %4, 9218868437227405311
  br i1 %5, label %6, label %18
6:
  %7 = lshr i64 %2, 52
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = and i32 %8, 2047
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %15
11:
  %12 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = sub nsw i32 12, %13
  br label %15
15:
  %16 = phi i32 [ %14, %11 ], [ %9, %6 ]
  %17 = add nsw i32 %16, -1022
  br label %18
18:
  %19 = phi i32 [ %17, %15 ], [ 0, %1 ]
  ret i32 %19
}
define i32 @ilogb(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = add nsw i64 %3, -1
  %5 = icmp ult i64 %4, 9218868437227405311
  br i1 %5, label %6, label %18
6:
  %7 = lshr i64 %2, 52
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = and i32 %8, 2047
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %15
11:
  %12 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = sub nsw i32 12, %13
  br label %15
15:
  %16 = phi i32 [ %14, %11 ], [ %9, %6 ]
  %17 = add nsw i32 %16, -1023
  br label %21
18:
  %19 = icmp eq i64 %3, 0
  %20 = select i1 %19, i32 -2147483648, i32 2147483647
  br label %21
21:
  %22 = phi i32 [ %17, %15 ], [ %20, %18 ]
  ret i32 %22
}
define double @logb(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = add nsw i64 %3, -1
  %5 = icmp ult i64 %4, 9218868437227405311
  br i1 %5, label %6, label %19
6:
  %7 = lshr i64 %2, 52
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = and i32 %8, 2047
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %15
11:
  %12 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = sub nsw i32 12, %13
  br label %15
15:
  %16 = phi i32 [ %14, %11 ], [ %9, %6 ]
  %17 = add nsw i32 %16, -1023
  %18 = sitofp i32 %17 to double
  br label %23
19:
  %20 = icmp eq i64 %3, 0
  %21 = select i1 %20, i64 -4503599627370496, i64 %3
  %22 = bitcast i64 %21 to double
  br label %23
23:
  %24 = phi double [ %18, %15 ], [ %22, %19 ]
  ret double %24
}
define double @nextafter(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = icmp samesign ugt i64 %5, 9218868437227405312
  br i1 %6, label %10, label %7
7:
  %8 = and i64 %4, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %10, label %14
10:
  %11 = phi i64 [ %4, %7 ], [ %3, %2 ]
  %12 = or i64 %11, 2251799813685248
  %13 = bitcast i64 %12 to double
  br label %36
14:
  %15 = icmp eq i64 %3, %4
  br i1 %15, label %36, label %16
16:
  %17 = or i64 %4, %3
  %18 = and i64 %17, 9223372036854775807
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %36, label %20
20:
  %21 = icmp eq i64 %5, 0
  br i1 %21, label %22, label %24
22:
  %23 = tail call double @llvm.copysign.f64(double 4.940660e-324, double %1)
  br label %36
24:
  %25 = icmp slt i64 %3, 0
  %26 = xor i64 %5, -1
  %27 = select i1 %25, i64 %26, i64 %3
  %28 = icmp slt i64 %4, 0
  %29 = xor i64 %8, -1
  %30 = select i1 %28, i64 %29, i64 %4
  %31 = icmp sge i64 %27, %30
  %32 = xor i1 %25, %31
  %33 = select i1 %32, i64 -1, i64 1
  %34 = add i64 %33, %3
  %35 = bitcast i64 %34 to double
  br label %36
36:
  %37 = phi double [ %13, %10 ], [ %23, %22 ], [ %35, %24 ], [ %1, %16 ], [ %1, %14 ]
  ret double %37
}
define double @fmin(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = icmp slt i64 %3, 0
  %6 = and i64 %3, 9223372036854775807
  %7 = xor i64 %6, -1
  %8 = select i1 %5, i64 %7, i64 %3
  %9 = icmp slt i64 %4, 0
  %10 = and i64 %4, 9223372036854775807
  %11 = xor i64 %10, -1
  %12 = select i1 %9, i64 %11, i64 %4
  %13 = icmp sge i64 %8, %12
  %14 = icmp samesign ugt i64 %10, 9218868437227405312
  %15 = icmp samesign ugt i64 %6, 9218868437227405312
  %16 = select i1 %13, i1 true, i1 %15
  %17 = select i1 %16, i64 %4, i64 %3
  %18 = select i1 %14, i64 %3, i64 %17
  %19 = bitcast i64 %18 to double
  ret double %19
}
define double @fmax(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = icmp slt i64 %3, 0
  %6 = and i64 %3, 9223372036854775807
  %7 = xor i64 %6, -1
  %8 = select i1 %5, i64 %7, i64 %3
  %9 = icmp slt i64 %4, 0
  %10 = and i64 %4, 9223372036854775807
  %11 = xor i64 %10, -1
  %12 = select i1 %9, i64 %11, i64 %4
  %13 = icmp sle i64 %8, %12
  %14 = icmp samesign ugt i64 %10, 9218868437227405312
  %15 = icmp samesign ugt i64 %6, 9218868437227405312
  %16 = select i1 %13, i1 true, i1 %15
  %17 = select i1 %16, i64 %4, i64 %3
  %18 = select i1 %14, i64 %3, i64 %17
  %19 = bitcast i64 %18 to double
  ret double %19
}
define double @fdim(double %0, double %1) {
  %3 = fcmp ole double %0, %1
  %4 = fsub double %0, %1
  %5 = select i1 %3, double 0.000000e+00, double %4
  ret double %5
}
declare i64 @llvm.ctlz.i64(i64, i1)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare double @llvm.copysign.f64(double, double)
