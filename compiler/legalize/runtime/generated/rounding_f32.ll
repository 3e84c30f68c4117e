; Generated from rounding.c by `cargo ci runtime`.
define float @truncf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ugt i32 %4, 149
  br i1 %6, label %7, label %13
7:
  %8 = and i32 %2, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  %10 = or i32 %2, 4194304
  %11 = select i1 %9, i32 %10, i32 %2
  %12 = bitcast i32 %11 to float
  br label %25
13:
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %15, label %21
15:
  %16 = and i32 %2, 2147483647
  %17 = icmp samesign ugt i32 %16, 1065353216
  %18 = select i1 %17, i32 1065353216, i32 0
  %19 = bitcast i32 %18 to float
  %20 = tail call float @llvm.copysign.f32(float %19, float %0)
  br label %25
21:
  %22 = ashr i32 -8388608, %5
  %23 = and i32 %22, %2
  %24 = bitcast i32 %23 to float
  br label %25
25:
  %26 = phi float [ %12, %7 ], [ %20, %15 ], [ %24, %21 ]
  ret float %26
}
define float @floorf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ugt i32 %4, 149
  br i1 %6, label %7, label %13
7:
  %8 = and i32 %2, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  %10 = or i32 %2, 4194304
  %11 = select i1 %9, i32 %10, i32 %2
  %12 = bitcast i32 %11 to float
  br label %31
13:
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %15, label %23
15:
  %16 = icmp slt i32 %2, 0
  %17 = select i1 %16, i32 0, i32 1065353216
  %18 = and i32 %2, 2147483647
  %19 = icmp samesign ugt i32 %18, %17
  %20 = select i1 %19, i32 1065353216, i32 0
  %21 = bitcast i32 %20 to float
  %22 = tail call float @llvm.copysign.f32(float %21, float %0)
  br label %31
23:
  %24 = lshr i32 8388607, %5
  %25 = icmp slt i32 %2, 0
  %26 = select i1 %25, i32 %24, i32 0
  %27 = add i32 %26, %2
  %28 = ashr i32 -8388608, %5
  %29 = and i32 %27, %28
  %30 = bitcast i32 %29 to float
  br label %31
31:
  %32 = phi float [ %12, %7 ], [ %22, %15 ], [ %30, %23 ]
  ret float %32
}
define float @ceilf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = icmp sgt i32 %2, -1
  %4 = lshr i32 %2, 23
  %5 = and i32 %4, 255
  %6 = add nsw i32 %5, -127
  %7 = icmp samesign ugt i32 %5, 149
  br i1 %7, label %8, label %14
8:
  %9 = and i32 %2, 2147483647
  %10 = icmp samesign ugt i32 %9, 2139095040
  %11 = or i32 %2, 4194304
  %12 = select i1 %10, i32 %11, i32 %2
  %13 = bitcast i32 %12 to float
  br label %30
14:
  %15 = icmp samesign ult i32 %5, 127
  br i1 %15, label %16, label %23
16:
  %17 = select i1 %3, i32 0, i32 1065353216
  %18 = and i32 %2, 2147483647
  %19 = icmp samesign ugt i32 %18, %17
  %20 = select i1 %19, i32 1065353216, i32 0
  %21 = bitcast i32 %20 to float
  %22 = tail call float @llvm.copysign.f32(float %21, float %0)
  br label %30
23:
  %24 = lshr i32 8388607, %6
  %25 = select i1 %3, i32 %24, i32 0
  %26 = add i32 %25, %2
  %27 = ashr i32 -8388608, %6
  %28 = and i32 %26, %27
  %29 = bitcast i32 %28 to float
  br label %30
30:
  %31 = phi float [ %13, %8 ], [ %22, %16 ], [ %29, %23 ]
  ret float %31
}
define float @roundf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ugt i32 %4, 149
  br i1 %6, label %7, label %13
7:
  %8 = and i32 %2, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  %10 = or i32 %2, 4194304
  %11 = select i1 %9, i32 %10, i32 %2
  %12 = bitcast i32 %11 to float
  br label %28
13:
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %15, label %21
15:
  %16 = and i32 %2, 2130706432
  %17 = icmp samesign ugt i32 %16, 1056964607
  %18 = select i1 %17, i32 1065353216, i32 0
  %19 = bitcast i32 %18 to float
  %20 = tail call float @llvm.copysign.f32(float %19, float %0)
  br label %28
21:
  %22 = lshr i32 4194303, %5
  %23 = add i32 %2, 1
  %24 = add i32 %23, %22
  %25 = ashr i32 -8388608, %5
  %26 = and i32 %24, %25
  %27 = bitcast i32 %26 to float
  br label %28
28:
  %29 = phi float [ %12, %7 ], [ %20, %15 ], [ %27, %21 ]
  ret float %29
}
define float @roundevenf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ugt i32 %4, 149
  br i1 %6, label %7, label %13
7:
  %8 = and i32 %2, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  %10 = or i32 %2, 4194304
  %11 = select i1 %9, i32 %10, i32 %2
  %12 = bitcast i32 %11 to float
  br label %33
13:
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %15, label %21
15:
  %16 = and i32 %2, 2147483647
  %17 = icmp samesign ugt i32 %16, 1056964608
  %18 = select i1 %17, i32 1065353216, i32 0
  %19 = bitcast i32 %18 to float
  %20 = tail call float @llvm.copysign.f32(float %19, float %0)
  br label %33
21:
  %22 = lshr i32 8388607, %5
  %23 = add nuw nsw i32 %22, 1
  %24 = and i32 %23, %2
  %25 = icmp ne i32 %24, 0
  %26 = lshr i32 4194303, %5
  %27 = zext i1 %25 to i32
  %28 = add i32 %26, %2
  %29 = add i32 %28, %27
  %30 = ashr i32 -8388608, %5
  %31 = and i32 %29, %30
  %32 = bitcast i32 %31 to float
  br label %33
33:
  %34 = phi float [ %12, %7 ], [ %20, %15 ], [ %32, %21 ]
  ret float %34
}
define float @rintf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ugt i32 %4, 149
  br i1 %6, label %7, label %13
7:
  %8 = and i32 %2, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  %10 = or i32 %2, 4194304
  %11 = select i1 %9, i32 %10, i32 %2
  %12 = bitcast i32 %11 to float
  br label %33
13:
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %15, label %21
15:
  %16 = and i32 %2, 2147483647
  %17 = icmp samesign ugt i32 %16, 1056964608
  %18 = select i1 %17, i32 1065353216, i32 0
  %19 = bitcast i32 %18 to float
  %20 = tail call float @llvm.copysign.f32(float %19, float %0)
  br label %33
21:
  %22 = lshr i32 8388607, %5
  %23 = add nuw nsw i32 %22, 1
  %24 = and i32 %23, %2
  %25 = icmp ne i32 %24, 0
  %26 = lshr i32 4194303, %5
  %27 = zext i1 %25 to i32
  %28 = add i32 %26, %2
  %29 = add i32 %28, %27
  %30 = ashr i32 -8388608, %5
  %31 = and i32 %29, %30
  %32 = bitcast i32 %31 to float
  br label %33
33:
  %34 = phi float [ %12, %7 ], [ %20, %15 ], [ %32, %21 ]
  ret float %34
}
define float @nearbyintf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ugt i32 %4, 149
  br i1 %6, label %7, label %13
7:
  %8 = and i32 %2, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  %10 = or i32 %2, 4194304
  %11 = select i1 %9, i32 %10, i32 %2
  %12 = bitcast i32 %11 to float
  br label %33
13:
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %15, label %21
15:
  %16 = and i32 %2, 2147483647
  %17 = icmp samesign ugt i32 %16, 1056964608
  %18 = select i1 %17, i32 1065353216, i32 0
  %19 = bitcast i32 %18 to float
  %20 = tail call float @llvm.copysign.f32(float %19, float %0)
  br label %33
21:
  %22 = lshr i32 8388607, %5
  %23 = add nuw nsw i32 %22, 1
  %24 = and i32 %23, %2
  %25 = icmp ne i32 %24, 0
  %26 = lshr i32 4194303, %5
  %27 = zext i1 %25 to i32
  %28 = add i32 %26, %2
  %29 = add i32 %28, %27
  %30 = ashr i32 -8388608, %5
  %31 = and i32 %29, %30
  %32 = bitcast i32 %31 to float
  br label %33
33:
  %34 = phi float [ %12, %7 ], [ %20, %15 ], [ %32, %21 ]
  ret float %34
}
define float @__modf_fractionf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  br i1 %4, label %30, label %5
5:
  %6 = lshr i32 %2, 23
  %7 = and i32 %6, 255
  %8 = add nsw i32 %7, -127
  %9 = icmp samesign ugt i32 %7, 149
  br i1 %9, label %10, label %15
10:
  %11 = icmp samesign ugt i32 %3, 2139095040
  %12 = or i32 %2, 4194304
  %13 = select i1 %11, i32 %12, i32 %2
  %14 = bitcast i32 %13 to float
  br label %26
15:
  %16 = icmp samesign ult i32 %7, 127
  br i1 %16, label %17, label %22
17:
  %18 = icmp samesign ugt i32 %3, 1065353216
  %19 = select i1 %18, i32 1065353216, i32 0
  %20 = bitcast i32 %19 to float
  %21 = tail call float @llvm.copysign.f32(float %20, float %0)
  br label %26
22:
  %23 = ashr i32 -8388608, %8
  %24 = and i32 %23, %2
  %25 = bitcast i32 %24 to float
  br label %26
26:
  %27 = phi float [ %14, %10 ], [ %21, %17 ], [ %25, %22 ]
  %28 = fsub float %0, %27
  %29 = bitcast float %28 to i32
  br label %30
30:
  %31 = phi i32 [ %29, %26 ], [ 0, %1 ]
  %32 = and i32 %2, -2147483648
  %33 = or i32 %31, %32
  %34 = bitcast i32 %33 to float
  ret float %34
}
define float @ldexpf(float %0, i32 %1) {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = add nsw i32 %4, -1
  %6 = icmp ult i32 %5, 2139095039
  br i1 %6, label %7, label %55
7:
  %8 = lshr i32 %3, 23
  %9 = and i32 %8, 255
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %14, label %11
11:
  %12 = and i32 %3, 8388607
  %13 = or disjoint i32 %12, 8388608
  br label %19
14:
  %15 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 false)
  %16 = add nsw i32 %15, -8
  %17 = shl i32 %4, %16
  %18 = sub nsw i32 9, %15
  br label %19
19:
  %20 = phi i32 [ %13, %11 ], [ %17, %14 ]
  %21 = phi i32 [ %9, %11 ], [ %18, %14 ]
  %22 = tail call i32 @llvm.smax.i32(i32 %1, i32 -510)
  %23 = tail call i32 @llvm.smin.i32(i32 %22, i32 510)
  %24 = add nsw i32 %21, %23
  %25 = and i32 %3, -2147483648
  %26 = shl i32 %20, 3
  %27 = add nsw i32 %24, -1
  %28 = icmp ult i32 %27, 254
  br i1 %28, label %40, label %29
29:
  %30 = icmp sgt i32 %24, 0
  br i1 %30, label %51, label %31
31:
  %32 = icmp slt i32 %24, -23
  br i1 %32, label %51, label %33
33:
  %34 = sub nsw i32 1, %24
  %35 = lshr i32 %26, %34
  %36 = shl i32 %35, %34
  %37 = icmp ne i32 %36, %26
  %38 = zext i1 %37 to i32
  %39 = or i32 %35, %38
  br label %40
40:
  %41 = phi i32 [ 1, %33 ], [ %24, %19 ]
  %42 = phi i32 [ %39, %33 ], [ %26, %19 ]
  %43 = lshr i32 %42, 3
  %44 = and i32 %43, 1
  %45 = add nuw i32 %42, 3
  %46 = add nuw i32 %45, %44
  %47 = shl nuw nsw i32 %41, 23
  %48 = add nsw i32 %47, -8388608
  %49 = lshr i32 %46, 3
  %50 = add nuw i32 %48, %49
  br label %51
51:
  %52 = phi i32 [ %50, %40 ], [ 2139095040, %29 ], [ 0, %31 ]
  %53 = or i32 %52, %25
  %54 = bitcast i32 %53 to float
  br label %55
55:
  %56 = phi float [ %54, %51 ], [ %0, %2 ]
  ret float %56
}
define float @__frexp_fractionf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = add nsw i32 %3, -1
  %5 = icmp ult i32 %4, 2139095039
  br i1 %5, label %6, label %23
6:
  %7 = and i32 %2, -2147483648
  %8 = and i32 %2, 2139095040
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %13, label %10
10:
  %11 = and i32 %2, 8388607
  %12 = or disjoint i32 %11, 8388608
  br label %17
13:
  %14 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %15 = add nsw i32 %14, -8
  %16 = shl i32 %3, %15
  br label %17
17:
  %18 = phi i32 [ %12, %10 ], [ %16, %13 ]
  %19 = add i32 %18, -8388608
  %20 = or i32 %7, %19
  %21 = or i32 %20, 1056964608
  %22 = bitcast i32 %21 to float
  br label %23
23:
  %24 = phi float [ %22, %17 ], [ %0, %1 ]
  ret float %24
}
define i32 @__frexp_exponentf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = add nsw i32 %3, -1
  %5 = icmp ult i32 %4, 2139095039
  br i1 %5, label %6, label %16
6:
  %7 = lshr i32 %2, 23
  %8 = and i32 %7, 255
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13
10:
  %11 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %12 = sub nsw i32 9, %11
  br label %13
13:
  %14 = phi i32 [ %12, %10 ], [ %8, %6 ]
  %15 = add nsw i32 %14, -126
  br label %16
16:
  %17 = phi i32 [ %15, %13 ], [ 0, %1 ]
  ret i32 %17
}
define i32 @ilogbf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = add nsw i32 %3, -1
  %5 = icmp ult i32 %4, 2139095039
  br i1 %5, label %6, label %16
6:
  %7 = lshr i32 %2, 23
  %8 = and i32 %7, 255
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13
10:
  %11 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %12 = sub nsw i32 9, %11
  br label %13
13:
  %14 = phi i32 [ %12, %10 ], [ %8, %6 ]
  %15 = add nsw i32 %14, -127
  br label %19
16:
  %17 = icmp eq i32 %3, 0
  %18 = select i1 %17, i32 -2147483648, i32 2147483647
  br label %19
19:
  %20 = phi i32 [ %15, %13 ], [ %18, %16 ]
  ret i32 %20
}
define float @logbf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = add nsw i32 %3, -1
  %5 = icmp ult i32 %4, 2139095039
  br i1 %5, label %6, label %17
6:
  %7 = lshr i32 %2, 23
  %8 = and i32 %7, 255
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13
10:
  %11 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %12 = sub nsw i32 9, %11
  br label %13
13:
  %14 = phi i32 [ %12, %10 ], [ %8, %6 ]
  %15 = add nsw i32 %14, -127
  %16 = sitofp i32 %15 to float
  br label %21
17:
  %18 = icmp eq i32 %3, 0
  %19 = select i1 %18, i32 -8388608, i32 %3
  %20 = bitcast i32 %19 to float
  br label %21
21:
  %22 = phi float [ %16, %13 ], [ %20, %17 ]
  ret float %22
}
define float @nextafterf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = icmp samesign ugt i32 %5, 2139095040
  br i1 %6, label %10, label %7
7:
  %8 = and i32 %4, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %10, label %14
10:
  %11 = phi i32 [ %4, %7 ], [ %3, %2 ]
  %12 = or i32 %11, 4194304
  %13 = bitcast i32 %12 to float
  br label %36
14:
  %15 = icmp eq i32 %3, %4
  br i1 %15, label %36, label %16
16:
  %17 = or i32 %4, %3
  %18 = and i32 %17, 2147483647
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %36, label %20
20:
  %21 = icmp eq i32 %5, 0
  br i1 %21, label %22, label %24
22:
  %23 = tail call float @llvm.copysign.f32(float 0x36A0000000000000, float %1)
  br label %36
24:
  %25 = icmp slt i32 %3, 0
  %26 = xor i32 %5, -1
  %27 = select i1 %25, i32 %26, i32 %3
  %28 = icmp slt i32 %4, 0
  %29 = xor i32 %8, -1
  %30 = select i1 %28, i32 %29, i32 %4
  %31 = icmp sge i32 %27, %30
  %32 = xor i1 %25, %31
  %33 = select i1 %32, i32 -1, i32 1
  %34 = add i32 %33, %3
  %35 = bitcast i32 %34 to float
  br label %36
36:
  %37 = phi float [ %13, %10 ], [ %23, %22 ], [ %35, %24 ], [ %1, %16 ], [ %1, %14 ]
  ret float %37
}
define float @fminf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = icmp slt i32 %3, 0
  %6 = and i32 %3, 2147483647
  %7 = xor i32 %6, -1
  %8 = select i1 %5, i32 %7, i32 %3
  %9 = icmp slt i32 %4, 0
  %10 = and i32 %4, 2147483647
  %11 = xor i32 %10, -1
  %12 = select i1 %9, i32 %11, i32 %4
  %13 = icmp sge i32 %8, %12
  %14 = icmp samesign ugt i32 %10, 2139095040
  %15 = icmp samesign ugt i32 %6, 2139095040
  %16 = select i1 %13, i1 true, i1 %15
  %17 = select i1 %16, i32 %4, i32 %3
  %18 = select i1 %14, i32 %3, i32 %17
  %19 = bitcast i32 %18 to float
  ret float %19
}
define float @fmaxf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = icmp slt i32 %3, 0
  %6 = and i32 %3, 2147483647
  %7 = xor i32 %6, -1
  %8 = select i1 %5, i32 %7, i32 %3
  %9 = icmp slt i32 %4, 0
  %10 = and i32 %4, 2147483647
  %11 = xor i32 %10, -1
  %12 = select i1 %9, i32 %11, i32 %4
  %13 = icmp sle i32 %8, %12
  %14 = icmp samesign ugt i32 %10, 2139095040
  %15 = icmp samesign ugt i32 %6, 2139095040
  %16 = select i1 %13, i1 true, i1 %15
  %17 = select i1 %16, i32 %4, i32 %3
  %18 = select i1 %14, i32 %3, i32 %17
  %19 = bitcast i32 %18 to float
  ret float %19
}
define float @fdimf(float %0, float %1) {
  %3 = fcmp ole float %0, %1
  %4 = fsub float %0, %1
  %5 = select i1 %3, float 0.000000e+00, float %4
  ret float %5
}
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare float @llvm.copysign.f32(float, float)
