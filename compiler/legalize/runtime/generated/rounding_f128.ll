; Generated from rounding.c by `cargo ci runtime`.
define fp128 @truncf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ugt i32 %5, 16494
  br i1 %7, label %8, label %14
8:
  %9 = and i128 %2, 170141183460469231731687303715884105727
  %10 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %11 = or i128 %2, 2596148429267413814265248164610048
  %12 = select i1 %10, i128 %11, i128 %2
  %13 = bitcast i128 %12 to fp128
  br label %27
14:
  %15 = icmp samesign ult i32 %5, 16383
  br i1 %15, label %16, label %22
16:
  %17 = and i128 %2, 170141183460469231731687303715884105727
  %18 = icmp samesign ugt i128 %17, 85065399433376081038215121361612832768
  %19 = select i1 %18, i128 85065399433376081038215121361612832768, i128 0
  %20 = bitcast i128 %19 to fp128
  %21 = tail call fp128 @llvm.copysign.f128(fp128 %20, fp128 %0)
  br label %27
22:
  %23 = zext nneg i32 %6 to i128
  %24 = ashr i128 -5192296858534827628530496329220096, %23
  %25 = and i128 %24, %2
  %26 = bitcast i128 %25 to fp128
  br label %27
27:
  %28 = phi fp128 [ %13, %8 ], [ %21, %16 ], [ %26, %22 ]
  ret fp128 %28
}
define fp128 @floorf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ugt i32 %5, 16494
  br i1 %7, label %8, label %14
8:
  %9 = and i128 %2, 170141183460469231731687303715884105727
  %10 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %11 = or i128 %2, 2596148429267413814265248164610048
  %12 = select i1 %10, i128 %11, i128 %2
  %13 = bitcast i128 %12 to fp128
  br label %33
14:
  %15 = icmp samesign ult i32 %5, 16383
  br i1 %15, label %16, label %24
16:
  %17 = icmp slt i128 %2, 0
  %18 = select i1 %17, i128 0, i128 85065399433376081038215121361612832768
  %19 = and i128 %2, 170141183460469231731687303715884105727
  %20 = icmp samesign ugt i128 %19, %18
  %21 = select i1 %20, i128 85065399433376081038215121361612832768, i128 0
  %22 = bitcast i128 %21 to fp128
  %23 = tail call fp128 @llvm.copysign.f128(fp128 %22, fp128 %0)
  br label %33
24:
  %25 = zext nneg i32 %6 to i128
  %26 = lshr i128 5192296858534827628530496329220095, %25
  %27 = icmp slt i128 %2, 0
  %28 = select i1 %27, i128 %26, i128 0
  %29 = add i128 %28, %2
  %30 = ashr i128 -5192296858534827628530496329220096, %25
  %31 = and i128 %29, %30
  %32 = bitcast i128 %31 to fp128
  br label %33
33:
  %34 = phi fp128 [ %13, %8 ], [ %23, %16 ], [ %32, %24 ]
  ret fp128 %34
}
define fp128 @ceilf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = icmp slt i128 %2, 0
  %4 = lshr i128 %2, 112
  %5 = trunc nuw nsw i128 %4 to i32
  %6 = and i32 %5, 32767
  %7 = add nsw i32 %6, -16383
  %8 = icmp samesign ugt i32 %6, 16494
  br i1 %8, label %9, label %15
9:
  %10 = and i128 %2, 170141183460469231731687303715884105727
  %11 = icmp samesign ugt i128 %10, 170135991163610696904058773219554885632
  %12 = or i128 %2, 2596148429267413814265248164610048
  %13 = select i1 %11, i128 %12, i128 %2
  %14 = bitcast i128 %13 to fp128
  br label %32
15:
  %16 = icmp samesign ult i32 %6, 16383
  br i1 %16, label %17, label %24
17:
  %18 = select i1 %3, i128 85065399433376081038215121361612832768, i128 0
  %19 = and i128 %2, 170141183460469231731687303715884105727
  %20 = icmp samesign ugt i128 %19, %18
  %21 = select i1 %20, i128 85065399433376081038215121361612832768, i128 0
  %22 = bitcast i128 %21 to fp128
  %23 = tail call fp128 @llvm.copysign.f128(fp128 %22, fp128 %0)
  br label %32
24:
  %25 = zext nneg i32 %7 to i128
  %26 = lshr i128 5192296858534827628530496329220095, %25
  %27 = select i1 %3, i128 0, i128 %26
  %28 = add i128 %27, %2
  %29 = ashr i128 -5192296858534827628530496329220096, %25
  %30 = and i128 %28, %29
  %31 = bitcast i128 %30 to fp128
  br label %32
32:
  %33 = phi fp128 [ %14, %9 ], [ %23, %17 ], [ %31, %24 ]
  ret fp128 %33
}
define fp128 @roundf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ugt i32 %5, 16494
  br i1 %7, label %8, label %14
8:
  %9 = and i128 %2, 170141183460469231731687303715884105727
  %10 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %11 = or i128 %2, 2596148429267413814265248164610048
  %12 = select i1 %10, i128 %11, i128 %2
  %13 = bitcast i128 %12 to fp128
  br label %30
14:
  %15 = icmp samesign ult i32 %5, 16383
  br i1 %15, label %16, label %22
16:
  %17 = and i128 %2, 170130798866752162076430242723225665536
  %18 = icmp samesign ugt i128 %17, 85060207136517546210586590865283612671
  %19 = select i1 %18, i128 85065399433376081038215121361612832768, i128 0
  %20 = bitcast i128 %19 to fp128
  %21 = tail call fp128 @llvm.copysign.f128(fp128 %20, fp128 %0)
  br label %30
22:
  %23 = zext nneg i32 %6 to i128
  %24 = lshr i128 2596148429267413814265248164610047, %23
  %25 = add i128 %2, 1
  %26 = add i128 %25, %24
  %27 = ashr i128 -5192296858534827628530496329220096, %23
  %28 = and i128 %26, %27
  %29 = bitcast i128 %28 to fp128
  br label %30
30:
  %31 = phi fp128 [ %13, %8 ], [ %21, %16 ], [ %29, %22 ]
  ret fp128 %31
}
define fp128 @roundevenf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ugt i32 %5, 16494
  br i1 %7, label %8, label %14
8:
  %9 = and i128 %2, 170141183460469231731687303715884105727
  %10 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %11 = or i128 %2, 2596148429267413814265248164610048
  %12 = select i1 %10, i128 %11, i128 %2
  %13 = bitcast i128 %12 to fp128
  br label %35
14:
  %15 = icmp samesign ult i32 %5, 16383
  br i1 %15, label %16, label %22
16:
  %17 = and i128 %2, 170141183460469231731687303715884105727
  %18 = icmp samesign ugt i128 %17, 85060207136517546210586590865283612672
  %19 = select i1 %18, i128 85065399433376081038215121361612832768, i128 0
  %20 = bitcast i128 %19 to fp128
  %21 = tail call fp128 @llvm.copysign.f128(fp128 %20, fp128 %0)
  br label %35
22:
  %23 = zext nneg i32 %6 to i128
  %24 = lshr i128 5192296858534827628530496329220095, %23
  %25 = add nuw nsw i128 %24, 1
  %26 = and i128 %25, %2
  %27 = icmp ne i128 %26, 0
  %28 = lshr i128 2596148429267413814265248164610047, %23
  %29 = zext i1 %27 to i128
  %30 = add i128 %28, %2
  %31 = add i128 %30, %29
  %32 = ashr i128 -5192296858534827628530496329220096, %23
  %33 = and i128 %31, %32
  %34 = bitcast i128 %33 to fp128
  br label %35
35:
  %36 = phi fp128 [ %13, %8 ], [ %21, %16 ], [ %34, %22 ]
  ret fp128 %36
}
define fp128 @rintf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ugt i32 %5, 16494
  br i1 %7, label %8, label %14
8:
  %9 = and i128 %2, 170141183460469231731687303715884105727
  %10 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %11 = or i128 %2, 2596148429267413814265248164610048
  %12 = select i1 %10, i128 %11, i128 %2
  %13 = bitcast i128 %12 to fp128
  br label %35
14:
  %15 = icmp samesign ult i32 %5, 16383
  br i1 %15, label %16, label %22
16:
  %17 = and i128 %2, 170141183460469231731687303715884105727
  %18 = icmp samesign ugt i128 %17, 85060207136517546210586590865283612672
  %19 = select i1 %18, i128 85065399433376081038215121361612832768, i128 0
  %20 = bitcast i128 %19 to fp128
  %21 = tail call fp128 @llvm.copysign.f128(fp128 %20, fp128 %0)
  br label %35
22:
  %23 = zext nneg i32 %6 to i128
  %24 = lshr i128 5192296858534827628530496329220095, %23
  %25 = add nuw nsw i128 %24, 1
  %26 = and i128 %25, %2
  %27 = icmp ne i128 %26, 0
  %28 = lshr i128 2596148429267413814265248164610047, %23
  %29 = zext i1 %27 to i128
  %30 = add i128 %28, %2
  %31 = add i128 %30, %29
  %32 = ashr i128 -5192296858534827628530496329220096, %23
  %33 = and i128 %31, %32
  %34 = bitcast i128 %33 to fp128
  br label %35
35:
  %36 = phi fp128 [ %13, %8 ], [ %21, %16 ], [ %34, %22 ]
  ret fp128 %36
}
define fp128 @nearbyintf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ugt i32 %5, 16494
  br i1 %7, label %8, label %14
8:
  %9 = and i128 %2, 170141183460469231731687303715884105727
  %10 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %11 = or i128 %2, 2596148429267413814265248164610048
  %12 = select i1 %10, i128 %11, i128 %2
  %13 = bitcast i128 %12 to fp128
  br label %35
14:
  %15 = icmp samesign ult i32 %5, 16383
  br i1 %15, label %16, label %22
16:
  %17 = and i128 %2, 170141183460469231731687303715884105727
  %18 = icmp samesign ugt i128 %17, 85060207136517546210586590865283612672
  %19 = select i1 %18, i128 85065399433376081038215121361612832768, i128 0
  %20 = bitcast i128 %19 to fp128
  %21 = tail call fp128 @llvm.copysign.f128(fp128 %20, fp128 %0)
  br label %35
22:
  %23 = zext nneg i32 %6 to i128
  %24 = lshr i128 5192296858534827628530496329220095, %23
  %25 = add nuw nsw i128 %24, 1
  %26 = and i128 %25, %2
  %27 = icmp ne i128 %26, 0
  %28 = lshr i128 2596148429267413814265248164610047, %23
  %29 = zext i1 %27 to i128
  %30 = add i128 %28, %2
  %31 = add i128 %30, %29
  %32 = ashr i128 -5192296858534827628530496329220096, %23
  %33 = and i128 %31, %32
  %34 = bitcast i128 %33 to fp128
  br label %35
35:
  %36 = phi fp128 [ %13, %8 ], [ %21, %16 ], [ %34, %22 ]
  ret fp128 %36
}
define fp128 @__modf_fractionf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp eq i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %32, label %5
5:
  %6 = lshr i128 %2, 112
  %7 = trunc nuw nsw i128 %6 to i32
  %8 = and i32 %7, 32767
  %9 = add nsw i32 %8, -16383
  %10 = icmp samesign ugt i32 %8, 16494
  br i1 %10, label %11, label %16
11:
  %12 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  %13 = or i128 %2, 2596148429267413814265248164610048
  %14 = select i1 %12, i128 %13, i128 %2
  %15 = bitcast i128 %14 to fp128
  br label %28
16:
  %17 = icmp samesign ult i32 %8, 16383
  br i1 %17, label %18, label %23
18:
  %19 = icmp samesign ugt i128 %3, 85065399433376081038215121361612832768
  %20 = select i1 %19, i128 85065399433376081038215121361612832768, i128 0
  %21 = bitcast i128 %20 to fp128
  %22 = tail call fp128 @llvm.copysign.f128(fp128 %21, fp128 %0)
  br label %28
23:
  %24 = zext nneg i32 %9 to i128
  %25 = ashr i128 -5192296858534827628530496329220096, %24
  %26 = and i128 %25, %2
  %27 = bitcast i128 %26 to fp128
  br label %28
28:
  %29 = phi fp128 [ %15, %11 ], [ %22, %18 ], [ %27, %23 ]
  %30 = fsub fp128 %0, %29
  %31 = bitcast fp128 %30 to i128
  br label %32
32:
  %33 = phi i128 [ %31, %28 ], [ 0, %1 ]
  %34 = and i128 %2, -170141183460469231731687303715884105728
  %35 = or i128 %33, %34
  %36 = bitcast i128 %35 to fp128
  ret fp128 %36
}
define fp128 @ldexpf128(fp128 %0, i32 %1) {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = add nsw i128 %4, -1
  %6 = icmp ult i128 %5, 170135991163610696904058773219554885631
  br i1 %6, label %7, label %62
7:
  %8 = lshr i128 %3, 112
  %9 = trunc nuw nsw i128 %8 to i32
  %10 = and i32 %9, 32767
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %15, label %12
12:
  %13 = and i128 %3, 5192296858534827628530496329220095
  %14 = or disjoint i128 %13, 5192296858534827628530496329220096
  br label %22
15:
  %16 = tail call i128 @llvm.ctlz.i128(i128 %4, i1 false)
  %17 = trunc nuw nsw i128 %16 to i32
  %18 = add nsw i32 %17, -15
  %19 = zext nneg i32 %18 to i128
  %20 = shl i128 %4, %19
  %21 = sub nsw i32 16, %17
  br label %22
22:
  %23 = phi i32 [ %21, %15 ], [ %10, %12 ]
  %24 = phi i128 [ %20, %15 ], [ %14, %12 ]
  %25 = tail call i32 @llvm.smax.i32(i32 %1, i32 -65534)
  %26 = tail call i32 @llvm.smin.i32(i32 %25, i32 65534)
  %27 = add nsw i32 %23, %26
  %28 = and i128 %3, -170141183460469231731687303715884105728
  %29 = shl i128 %24, 3
  %30 = add nsw i32 %27, -1
  %31 = icmp ult i32 %30, 32766
  br i1 %31, label %44, label %32
32:
  %33 = icmp sgt i32 %27, 0
  br i1 %33, label %58, label %34
34:
  %35 = icmp slt i32 %27, -112
  br i1 %35, label %58, label %36
36:
  %37 = sub nsw i32 1, %27
  %38 = zext nneg i32 %37 to i128
  %39 = lshr i128 %29, %38
  %40 = shl i128 %39, %38
  %41 = icmp ne i128 %40, %29
  %42 = zext i1 %41 to i128
  %43 = or i128 %39, %42
  br label %44
44:
  %45 = phi i32 [ 1, %36 ], [ %27, %22 ]
  %46 = phi i128 [ %43, %36 ], [ %29, %22 ]
  %47 = trunc i128 %46 to i32
  %48 = lshr i32 %47, 3
  %49 = and i32 %48, 1
  %50 = add nuw nsw i32 %49, 3
  %51 = zext nneg i32 %50 to i128
  %52 = add nuw i128 %46, %51
  %53 = add nuw nsw i32 %45, 65535
  %54 = zext nneg i32 %53 to i128
  %55 = shl i128 %54, 112
  %56 = lshr i128 %52, 3
  %57 = add nuw i128 %56, %55
  br label %58
58:
  %59 = phi i128 [ %57, %44 ], [ 170135991163610696904058773219554885632, %32 ], [ 0, %34 ]
  %60 = or i128 %59, %28
  %61 = bitcast i128 %60 to fp128
  br label %62
62:
  %63 = phi fp128 [ %61, %58 ], [ %0, %2 ]
  ret fp128 %63
}
define fp128 @__frexp_fractionf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = add nsw i128 %3, -1
  %5 = icmp ult i128 %4, 170135991163610696904058773219554885631
  br i1 %5, label %6, label %25
6:
  %7 = and i128 %2, -170141183460469231731687303715884105728
  %8 = and i128 %2, 170135991163610696904058773219554885632
  %9 = icmp eq i128 %8, 0
  br i1 %9, label %13, label %10
10:
  %11 = and i128 %2, 5192296858534827628530496329220095
  %12 = or disjoint i128 %11, 5192296858534827628530496329220096
  br label %19
13:
  %14 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %15 = trunc nuw nsw i128 %14 to i32
  %16 = add nsw i32 %15, -15
  %17 = zext nneg i32 %16 to i128
  %18 = shl i128 %3, %17
  br label %19
19:
  %20 = phi i128 [ %18, %13 ], [ %12, %10 ]
  %21 = add i128 %20, -5192296858534827628530496329220096
  %22 = or i128 %7, %21
  %23 = or i128 %22, 85060207136517546210586590865283612672
  %24 = bitcast i128 %23 to fp128
  br label %25
25:
  %26 = phi fp128 [ %24, %19 ], [ %0, %1 ]
  ret fp128 %26
}
define i32 @__frexp_exponentf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = add nsw i128 %3, -1
  %5 = icmp ult i128 %4, 170135991163610696904058773219554885631
  br i1 %5, label %6, label %18
6:
  %7 = lshr i128 %2, 112
  %8 = trunc nuw nsw i128 %7 to i32
  %9 = and i32 %8, 32767
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %15
11:
  %12 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %13 = trunc nuw nsw i128 %12 to i32
  %14 = sub nsw i32 16, %13
  br label %15
15:
  %16 = phi i32 [ %14, %11 ], [ %9, %6 ]
  %17 = add nsw i32 %16, -16382
  br label %18
18:
  %19 = phi i32 [ %17, %15 ], [ 0, %1 ]
  ret i32 %19
}
define i32 @ilogbf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp eq i128 %3, 0
  br i1 %4, label %19, label %5
5:
  %6 = icmp samesign ult i128 %3, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %19
7:
  %8 = lshr i128 %2, 112
  %9 = trunc nuw nsw i128 %8 to i32
  %10 = and i32 %9, 32767
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16
12:
  %13 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %14 = trunc nuw nsw i128 %13 to i32
  %15 = sub nsw i32 16, %14
  br label %16
16:
  %17 = phi i32 [ %15, %12 ], [ %10, %7 ]
  %18 = add nsw i32 %17, -16383
  br label %19
19:
  %20 = phi i32 [ %18, %16 ], [ 2147483647, %5 ], [ -2147483648, %1 ]
  ret i32 %20
}
define fp128 @logbf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp eq i128 %3, 0
  br i1 %4, label %20, label %5
5:
  %6 = icmp samesign ult i128 %3, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %20
7:
  %8 = lshr i128 %2, 112
  %9 = trunc nuw nsw i128 %8 to i32
  %10 = and i32 %9, 32767
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16
12:
  %13 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %14 = trunc nuw nsw i128 %13 to i32
  %15 = sub nsw i32 16, %14
  br label %16
16:
  %17 = phi i32 [ %15, %12 ], [ %10, %7 ]
  %18 = add nsw i32 %17, -16383
  %19 = sitofp i32 %18 to fp128
  br label %23
20:
  %21 = phi i128 [ %3, %5 ], [ -5192296858534827628530496329220096, %1 ]
  %22 = bitcast i128 %21 to fp128
  br label %23
23:
  %24 = phi fp128 [ %19, %16 ], [ %22, %20 ]
  ret fp128 %24
}
define fp128 @nextafterf128(fp128 %0, fp128 %1) {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = and i128 %3, 170141183460469231731687303715884105727
  %6 = icmp samesign ugt i128 %5, 170135991163610696904058773219554885632
  br i1 %6, label %10, label %7
7:
  %8 = and i128 %4, 170141183460469231731687303715884105727
  %9 = icmp samesign ugt i128 %8, 170135991163610696904058773219554885632
  br i1 %9, label %10, label %14
10:
  %11 = phi i128 [ %4, %7 ], [ %3, %2 ]
  %12 = or i128 %11, 2596148429267413814265248164610048
  %13 = bitcast i128 %12 to fp128
  br label %36
14:
  %15 = icmp eq i128 %3, %4
  br i1 %15, label %36, label %16
16:
  %17 = or i128 %4, %3
  %18 = and i128 %17, 170141183460469231731687303715884105727
  %19 = icmp eq i128 %18, 0
  br i1 %19, label %36, label %20
20:
  %21 = icmp eq i128 %5, 0
  br i1 %21, label %22, label %24
22:
  %23 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000010000000000000000, fp128 %1)
  br label %36
24:
  %25 = icmp slt i128 %3, 0
  %26 = xor i128 %5, -1
  %27 = select i1 %25, i128 %26, i128 %3
  %28 = icmp slt i128 %4, 0
  %29 = xor i128 %8, -1
  %30 = select i1 %28, i128 %29, i128 %4
  %31 = icmp sge i128 %27, %30
  %32 = xor i1 %25, %31
  %33 = select i1 %32, i128 -1, i128 1
  %34 = add i128 %33, %3
  %35 = bitcast i128 %34 to fp128
  br label %36
36:
  %37 = phi fp128 [ %13, %10 ], [ %23, %22 ], [ %35, %24 ], [ %1, %16 ], [ %1, %14 ]
  ret fp128 %37
}
define fp128 @fminf128(fp128 %0, fp128 %1) {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %19, label %6
6:
  %7 = bitcast fp128 %0 to i128
  %8 = icmp slt i128 %7, 0
  %9 = and i128 %7, 170141183460469231731687303715884105727
  %10 = xor i128 %9, -1
  %11 = select i1 %8, i128 %10, i128 %7
  %12 = icmp slt i128 %3, 0
  %13 = xor i128 %4, -1
  %14 = select i1 %12, i128 %13, i128 %3
  %15 = icmp sge i128 %11, %14
  %16 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %17 = select i1 %15, i1 true, i1 %16
  %18 = select i1 %17, fp128 %1, fp128 %0
  br label %19
19:
  %20 = phi fp128 [ %0, %2 ], [ %18, %6 ]
  ret fp128 %20
}
define fp128 @fmaxf128(fp128 %0, fp128 %1) {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %19, label %6
6:
  %7 = bitcast fp128 %0 to i128
  %8 = icmp slt i128 %7, 0
  %9 = and i128 %7, 170141183460469231731687303715884105727
  %10 = xor i128 %9, -1
  %11 = select i1 %8, i128 %10, i128 %7
  %12 = icmp slt i128 %3, 0
  %13 = xor i128 %4, -1
  %14 = select i1 %12, i128 %13, i128 %3
  %15 = icmp sle i128 %11, %14
  %16 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %17 = select i1 %15, i1 true, i1 %16
  %18 = select i1 %17, fp128 %1, fp128 %0
  br label %19
19:
  %20 = phi fp128 [ %0, %2 ], [ %18, %6 ]
  ret fp128 %20
}
define fp128 @fdimf128(fp128 %0, fp128 %1) {
  %3 = fcmp ole fp128 %0, %1
  %4 = fsub fp128 %0, %1
  %5 = select i1 %3, fp128 0xL00000000000000000000000000000000, fp128 %4
  ret fp128 %5
}
declare i128 @llvm.ctlz.i128(i128, i1)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare fp128 @llvm.copysign.f128(fp128, fp128)
