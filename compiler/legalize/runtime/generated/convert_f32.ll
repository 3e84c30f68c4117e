; Generated from convert.c by `cargo ci runtime`.
define float @__floatuntisf(i128 %0) {
  %2 = icmp eq i128 %0, 0
  br i1 %2, label %47, label %3
3:
  %4 = tail call i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %5 = trunc nuw nsw i128 %4 to i32
  %6 = xor i32 %5, 127
  %7 = icmp samesign ult i32 %6, 24
  br i1 %7, label %8, label %15
8:
  %9 = trunc i128 %0 to i32
  %10 = sub nuw nsw i32 23, %6
  %11 = shl i32 %9, %10
  %12 = shl nuw nsw i32 %5, 23
  %13 = sub i32 %11, %12
  %14 = add i32 %13, 2122317824
  br label %47
15:
  %16 = icmp samesign ugt i32 %5, 100
  br i1 %16, label %17, label %29
17:
  %18 = add nsw i32 %5, -101
  %19 = trunc i128 %0 to i32
  %20 = shl i32 %19, %18
  %21 = lshr i32 %20, 3
  %22 = and i32 %21, 1
  %23 = add i32 %20, 3
  %24 = add i32 %23, %22
  %25 = lshr i32 %24, 3
  %26 = shl nuw nsw i32 %5, 23
  %27 = sub nsw i32 %25, %26
  %28 = add nsw i32 %27, 2122317824
  br label %47
29:
  %30 = sub nuw nsw i32 101, %5
  %31 = zext nneg i32 %30 to i128
  %32 = lshr i128 %0, %31
  %33 = trunc i128 %32 to i32
  %34 = tail call i128 @llvm.cttz.i128(i128 %0, i1 true)
  %35 = trunc nuw nsw i128 %34 to i32
  %36 = icmp samesign ugt i32 %30, %35
  %37 = zext i1 %36 to i32
  %38 = or i32 %33, %37
  %39 = lshr i32 %33, 3
  %40 = and i32 %39, 1
  %41 = add i32 %38, 3
  %42 = add i32 %41, %40
  %43 = lshr i32 %42, 3
  %44 = shl nuw nsw i32 %5, 23
  %45 = sub nsw i32 %43, %44
  %46 = add i32 %45, 2122317824
  br label %47
47:
  %48 = phi i32 [ 0, %1 ], [ %14, %8 ], [ %28, %17 ], [ %46, %29 ]
  %49 = bitcast i32 %48 to float
  ret float %49
}
define float @__floattisf(i128 %0) {
  %2 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %3 = icmp eq i128 %0, 0
  br i1 %3, label %48, label %4
4:
  %5 = tail call i128 @llvm.ctlz.i128(i128 %2, i1 true)
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = xor i32 %6, 127
  %8 = icmp samesign ult i32 %7, 24
  br i1 %8, label %9, label %16
9:
  %10 = trunc i128 %2 to i32
  %11 = sub nuw nsw i32 23, %7
  %12 = shl i32 %10, %11
  %13 = shl nuw nsw i32 %6, 23
  %14 = sub i32 %12, %13
  %15 = add i32 %14, 2122317824
  br label %48
16:
  %17 = icmp samesign ugt i32 %6, 100
  br i1 %17, label %18, label %30
18:
  %19 = add nsw i32 %6, -101
  %20 = trunc i128 %2 to i32
  %21 = shl i32 %20, %19
  %22 = lshr i32 %21, 3
  %23 = and i32 %22, 1
  %24 = add i32 %21, 3
  %25 = add i32 %24, %23
  %26 = lshr i32 %25, 3
  %27 = shl nuw nsw i32 %6, 23
  %28 = sub nsw i32 %26, %27
  %29 = add nsw i32 %28, 2122317824
  br label %48
30:
  %31 = sub nuw nsw i32 101, %6
  %32 = zext nneg i32 %31 to i128
  %33 = lshr i128 %2, %32
  %34 = trunc i128 %33 to i32
  %35 = tail call i128 @llvm.cttz.i128(i128 %0, i1 true)
  %36 = trunc nuw nsw i128 %35 to i32
  %37 = icmp samesign ugt i32 %31, %36
  %38 = zext i1 %37 to i32
  %39 = or i32 %34, %38
  %40 = lshr i32 %34, 3
  %41 = and i32 %40, 1
  %42 = add i32 %39, 3
  %43 = add i32 %42, %41
  %44 = lshr i32 %43, 3
  %45 = shl nuw nsw i32 %6, 23
  %46 = sub nsw i32 %44, %45
  %47 = add i32 %46, 2122317824
  br label %48
48:
  %49 = phi i32 [ 0, %1 ], [ %15, %9 ], [ %29, %18 ], [ %47, %30 ]
  %50 = icmp slt i128 %0, 0
  %51 = select i1 %50, i32 -2147483648, i32 0
  %52 = or i32 %49, %51
  %53 = bitcast i32 %52 to float
  ret float %53
}
define i128 @__fixunssfti(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  %6 = icmp slt i32 %2, 0
  %7 = or i1 %6, %5
  br i1 %7, label %25, label %8
8:
  %9 = icmp eq i32 %4, 255
  br i1 %9, label %10, label %13
10:
  %11 = icmp samesign ult i32 %2, 2139095041
  %12 = sext i1 %11 to i128
  br label %25
13:
  %14 = and i32 %2, 8388607
  %15 = or disjoint i32 %14, 8388608
  %16 = icmp samesign ult i32 %4, 151
  %17 = sub nsw i32 150, %4
  %18 = lshr i32 %15, %17
  %19 = zext nneg i32 %18 to i128
  %20 = zext nneg i32 %15 to i128
  %21 = add nsw i32 %4, -150
  %22 = zext nneg i32 %21 to i128
  %23 = shl nuw i128 %20, %22
  %24 = select i1 %16, i128 %19, i128 %23
  br label %25
25:
  %26 = phi i128 [ %24, %13 ], [ %12, %10 ], [ 0, %1 ]
  ret i128 %26
}
define i128 @__fixsfti(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  br i1 %5, label %29, label %6
6:
  %7 = icmp samesign ugt i32 %4, 253
  br i1 %7, label %8, label %14
8:
  %9 = and i32 %2, 2147483647
  %10 = icmp samesign ugt i32 %9, 2139095040
  br i1 %10, label %29, label %11
11:
  %12 = icmp slt i32 %2, 0
  %13 = select i1 %12, i128 -170141183460469231731687303715884105728, i128 170141183460469231731687303715884105727
  br label %29
14:
  %15 = icmp slt i32 %2, 0
  %16 = and i32 %2, 8388607
  %17 = or disjoint i32 %16, 8388608
  %18 = icmp samesign ult i32 %4, 151
  %19 = sub nsw i32 150, %4
  %20 = lshr i32 %17, %19
  %21 = zext nneg i32 %20 to i128
  %22 = zext nneg i32 %17 to i128
  %23 = add nsw i32 %4, -150
  %24 = zext nneg i32 %23 to i128
  %25 = shl nuw i128 %22, %24
  %26 = select i1 %18, i128 %21, i128 %25
  %27 = sub i128 0, %26
  %28 = select i1 %15, i128 %27, i128 %26
  br label %29
29:
  %30 = phi i128 [ 0, %8 ], [ 0, %1 ], [ %13, %11 ], [ %28, %14 ]
  ret i128 %30
}
define float @__extendhfsf2(half %0) {
  %2 = bitcast half %0 to i16
  %3 = sext i16 %2 to i32
  %4 = and i32 %3, -2147483648
  %5 = and i16 %2, 32767
  %6 = zext nneg i16 %5 to i32
  %7 = lshr i32 %6, 10
  %8 = shl nuw nsw i32 %6, 13
  switch i32 %7, label %23 [
    i32 31, label %9
    i32 0, label %15
  ]
9:
  %10 = and i32 %6, 1023
  %11 = icmp eq i32 %10, 0
  %12 = select i1 %11, i32 2139095040, i32 2143289344
  %13 = or disjoint i32 %4, %12
  %14 = or i32 %13, %8
  br label %28
15:
  %16 = icmp eq i16 %5, 0
  br i1 %16, label %28, label %17
17:
  %18 = tail call i32 @llvm.ctlz.i32(i32 %8, i1 true)
  %19 = add nsw i32 %18, -8
  %20 = shl i32 %8, %19
  %21 = shl nuw nsw i32 %18, 23
  %22 = sub nuw nsw i32 1006632960, %21
  br label %23
23:
  %24 = phi i32 [ %22, %17 ], [ 939524096, %1 ]
  %25 = phi i32 [ %20, %17 ], [ %8, %1 ]
  %26 = add i32 %25, %24
  %27 = or i32 %26, %4
  br label %28
28:
  %29 = phi i32 [ %14, %9 ], [ %27, %23 ], [ %4, %15 ]
  %30 = bitcast i32 %29 to float
  ret float %30
}
define float @__extendbfsf2(bfloat %0) {
  %2 = bitcast bfloat %0 to i16
  %3 = sext i16 %2 to i32
  %4 = and i32 %3, -2147483648
  %5 = and i16 %2, 32767
  %6 = zext nneg i16 %5 to i32
  %7 = shl nuw nsw i32 %6, 16
  %8 = and i32 %6, 32640
  %9 = icmp eq i32 %8, 32640
  br i1 %9, label %10, label %16
10:
  %11 = and i32 %6, 127
  %12 = icmp eq i32 %11, 0
  %13 = select i1 %12, i32 0, i32 4194304
  %14 = or disjoint i32 %4, %13
  %15 = or i32 %14, %7
  br label %18
16:
  %17 = or disjoint i32 %7, %4
  br label %18
18:
  %19 = phi i32 [ %15, %10 ], [ %17, %16 ]
  %20 = bitcast i32 %19 to float
  ret float %20
}
define half @__truncsfhf2(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 16
  %4 = and i32 %3, 32768
  %5 = lshr i32 %2, 23
  %6 = and i32 %5, 255
  %7 = and i32 %2, 8388607
  %8 = or disjoint i32 %7, 8388608
  %9 = icmp samesign ult i32 %6, 143
  br i1 %9, label %18, label %10
10:
  %11 = and i32 %2, 2147483647
  %12 = icmp samesign ugt i32 %11, 2139095040
  %13 = lshr i32 %2, 13
  %14 = and i32 %13, 511
  %15 = or disjoint i32 %14, 32256
  %16 = select i1 %12, i32 %15, i32 31744
  %17 = or disjoint i32 %16, %4
  br label %42
18:
  %19 = add nsw i32 %6, -112
  %20 = icmp samesign ult i32 %6, 113
  br i1 %20, label %21, label %30
21:
  %22 = icmp samesign ult i32 %6, 102
  br i1 %22, label %42, label %23
23:
  %24 = sub nuw nsw i32 113, %6
  %25 = lshr i32 %8, %24
  %26 = shl i32 %25, %24
  %27 = icmp ne i32 %26, %8
  %28 = zext i1 %27 to i32
  %29 = or i32 %25, %28
  br label %30
30:
  %31 = phi i32 [ %19, %18 ], [ 1, %23 ]
  %32 = phi i32 [ %8, %18 ], [ %29, %23 ]
  %33 = lshr i32 %32, 13
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %32, 4095
  %36 = add nuw nsw i32 %35, %34
  %37 = shl nuw nsw i32 %31, 10
  %38 = add nsw i32 %37, -1024
  %39 = lshr i32 %36, 13
  %40 = add nuw nsw i32 %38, %39
  %41 = or i32 %40, %4
  br label %42
42:
  %43 = phi i32 [ %17, %10 ], [ %41, %30 ], [ %4, %21 ]
  %44 = trunc nuw i32 %43 to i16
  %45 = bitcast i16 %44 to half
  ret half %45
}
define bfloat @__truncsfbf2(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 255
  br i1 %5, label %6, label %13
6:
  %7 = and i32 %2, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  %9 = lshr i32 %2, 16
  %10 = and i32 %9, 63
  %11 = or disjoint i32 %10, 32704
  %12 = select i1 %8, i32 %11, i32 32640
  br label %31
13:
  %14 = and i32 %2, 8388607
  %15 = or disjoint i32 %14, 8388608
  %16 = icmp eq i32 %4, 0
  br i1 %16, label %17, label %19
17:
  %18 = and i32 %2, 2147483647
  br label %19
19:
  %20 = phi i32 [ %4, %13 ], [ 1, %17 ]
  %21 = phi i32 [ %15, %13 ], [ %18, %17 ]
  %22 = lshr i32 %21, 16
  %23 = and i32 %22, 1
  %24 = add nuw i32 %21, 32767
  %25 = add nuw i32 %24, %23
  %26 = shl nuw nsw i32 %20, 7
  %27 = add nsw i32 %26, -128
  %28 = lshr i32 %25, 16
  %29 = add nuw nsw i32 %27, %28
  %30 = lshr i32 %2, 16
  br label %31
31:
  %32 = phi i32 [ %9, %6 ], [ %30, %19 ]
  %33 = phi i32 [ %12, %6 ], [ %29, %19 ]
  %34 = and i32 %32, 32768
  %35 = or i32 %33, %34
  %36 = trunc nuw i32 %35 to i16
  %37 = bitcast i16 %36 to bfloat
  ret bfloat %37
}
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.cttz.i128(i128, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i128 @llvm.abs.i128(i128, i1)
