; Generated from convert.c by `cargo ci runtime`.
define fp128 @__floatuntitf(i128 %0) {
  %2 = icmp eq i128 %0, 0
  br i1 %2, label %53, label %3
3:
  %4 = tail call i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %5 = trunc nuw nsw i128 %4 to i32
  %6 = xor i32 %5, 127
  %7 = icmp samesign ult i32 %6, 113
  br i1 %7, label %8, label %16
8:
  %9 = sub nuw nsw i32 16509, %5
  %10 = zext nneg i32 %9 to i128
  %11 = shl nuw nsw i128 %10, 112
  %12 = sub nuw nsw i32 112, %6
  %13 = zext nneg i32 %12 to i128
  %14 = shl i128 %0, %13
  %15 = add i128 %14, %11
  br label %53
16:
  %17 = icmp samesign ugt i32 %5, 11
  br i1 %17, label %18, label %33
18:
  %19 = add nsw i32 %5, -12
  %20 = zext nneg i32 %19 to i128
  %21 = shl i128 %0, %20
  %22 = trunc i128 %21 to i32
  %23 = lshr i32 %22, 3
  %24 = and i32 %23, 1
  %25 = add nuw nsw i32 %24, 3
  %26 = zext nneg i32 %25 to i128
  %27 = add i128 %21, %26
  %28 = sub nuw nsw i32 16509, %5
  %29 = zext nneg i32 %28 to i128
  %30 = shl nuw nsw i128 %29, 112
  %31 = lshr i128 %27, 3
  %32 = add nuw nsw i128 %31, %30
  br label %53
33:
  %34 = sub nuw nsw i32 12, %5
  %35 = zext nneg i32 %34 to i128
  %36 = lshr i128 %0, %35
  %37 = tail call i128 @llvm.cttz.i128(i128 %0, i1 true)
  %38 = trunc nuw nsw i128 %37 to i32
  %39 = icmp samesign ugt i32 %34, %38
  %40 = zext i1 %39 to i128
  %41 = or i128 %36, %40
  %42 = trunc i128 %36 to i32
  %43 = lshr i32 %42, 3
  %44 = and i32 %43, 1
  %45 = add nuw nsw i32 %44, 3
  %46 = zext nneg i32 %45 to i128
  %47 = add nuw i128 %41, %46
  %48 = sub nuw nsw i32 16509, %5
  %49 = zext nneg i32 %48 to i128
  %50 = shl nuw nsw i128 %49, 112
  %51 = lshr i128 %47, 3
  %52 = add nuw nsw i128 %51, %50
  br label %53
53:
  %54 = phi i128 [ 0, %1 ], [ %15, %8 ], [ %32, %18 ], [ %52, %33 ]
  %55 = bitcast i128 %54 to fp128
  ret fp128 %55
}
define fp128 @__floattitf(i128 %0) {
  %2 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %3 = icmp eq i128 %0, 0
  br i1 %3, label %54, label %4
4:
  %5 = tail call i128 @llvm.ctlz.i128(i128 %2, i1 true)
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = xor i32 %6, 127
  %8 = icmp samesign ult i32 %7, 113
  br i1 %8, label %9, label %17
9:
  %10 = sub nuw nsw i32 16509, %6
  %11 = zext nneg i32 %10 to i128
  %12 = shl nuw nsw i128 %11, 112
  %13 = sub nuw nsw i32 112, %7
  %14 = zext nneg i32 %13 to i128
  %15 = shl i128 %2, %14
  %16 = add i128 %15, %12
  br label %54
17:
  %18 = icmp samesign ugt i32 %6, 11
  br i1 %18, label %19, label %34
19:
  %20 = add nsw i32 %6, -12
  %21 = zext nneg i32 %20 to i128
  %22 = shl i128 %2, %21
  %23 = trunc i128 %22 to i32
  %24 = lshr i32 %23, 3
  %25 = and i32 %24, 1
  %26 = add nuw nsw i32 %25, 3
  %27 = zext nneg i32 %26 to i128
  %28 = add i128 %22, %27
  %29 = sub nuw nsw i32 16509, %6
  %30 = zext nneg i32 %29 to i128
  %31 = shl nuw nsw i128 %30, 112
  %32 = lshr i128 %28, 3
  %33 = add nuw nsw i128 %32, %31
  br label %54
34:
  %35 = sub nuw nsw i32 12, %6
  %36 = zext nneg i32 %35 to i128
  %37 = lshr i128 %2, %36
  %38 = tail call i128 @llvm.cttz.i128(i128 %0, i1 true)
  %39 = trunc nuw nsw i128 %38 to i32
  %40 = icmp samesign ugt i32 %35, %39
  %41 = zext i1 %40 to i128
  %42 = or i128 %37, %41
  %43 = trunc i128 %37 to i32
  %44 = lshr i32 %43, 3
  %45 = and i32 %44, 1
  %46 = add nuw nsw i32 %45, 3
  %47 = zext nneg i32 %46 to i128
  %48 = add nuw nsw i128 %42, %47
  %49 = sub nuw nsw i32 16509, %6
  %50 = zext nneg i32 %49 to i128
  %51 = shl nuw nsw i128 %50, 112
  %52 = lshr i128 %48, 3
  %53 = add nuw nsw i128 %52, %51
  br label %54
54:
  %55 = phi i128 [ 0, %1 ], [ %16, %9 ], [ %33, %19 ], [ %53, %34 ]
  %56 = and i128 %0, -170141183460469231731687303715884105728
  %57 = or i128 %55, %56
  %58 = bitcast i128 %57 to fp128
  ret fp128 %58
}
define i128 @__fixunstfti(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %4, -16383
  %7 = icmp samesign ult i32 %5, 16383
  %8 = icmp slt i128 %2, 0
  %9 = or i1 %8, %7
  br i1 %9, label %21, label %10
10:
  %11 = icmp samesign ugt i32 %5, 16510
  br i1 %11, label %12, label %15
12:
  %13 = icmp samesign ult i128 %2, 170135991163610696904058773219554885633
  %14 = sext i1 %13 to i128
  br label %21
15:
  %16 = shl i128 %2, 15
  %17 = or i128 %16, -170141183460469231731687303715884105728
  %18 = xor i32 %6, 127
  %19 = zext nneg i32 %18 to i128
  %20 = lshr i128 %17, %19
  br label %21
21:
  %22 = phi i128 [ %20, %15 ], [ %14, %12 ], [ 0, %1 ]
  ret i128 %22
}
define i128 @__fixtfti(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ult i32 %5, 16383
  br i1 %7, label %25, label %8
8:
  %9 = icmp samesign ugt i32 %5, 16509
  br i1 %9, label %10, label %16
10:
  %11 = and i128 %2, 170141183460469231731687303715884105727
  %12 = icmp samesign ugt i128 %11, 170135991163610696904058773219554885632
  br i1 %12, label %25, label %13
13:
  %14 = icmp slt i128 %2, 0
  %15 = select i1 %14, i128 -170141183460469231731687303715884105728, i128 170141183460469231731687303715884105727
  br label %25
16:
  %17 = icmp slt i128 %2, 0
  %18 = shl i128 %2, 15
  %19 = or i128 %18, -170141183460469231731687303715884105728
  %20 = xor i32 %6, 127
  %21 = zext nneg i32 %20 to i128
  %22 = lshr i128 %19, %21
  %23 = sub nsw i128 0, %22
  %24 = select i1 %17, i128 %23, i128 %22
  br label %25
25:
  %26 = phi i128 [ 0, %10 ], [ 0, %1 ], [ %15, %13 ], [ %24, %16 ]
  ret i128 %26
}
define fp128 @__extendhftf2(half %0) {
  %2 = bitcast half %0 to i16
  %3 = sext i16 %2 to i128
  %4 = and i128 %3, -170141183460469231731687303715884105728
  %5 = and i16 %2, 32767
  %6 = zext nneg i16 %5 to i128
  %7 = lshr i128 %6, 10
  %8 = trunc nuw nsw i128 %7 to i32
  %9 = shl nuw nsw i128 %6, 102
  switch i32 %8, label %25 [
    i32 31, label %10
    i32 0, label %16
  ]
10:
  %11 = and i128 %6, 1023
  %12 = icmp eq i128 %11, 0
  %13 = select i1 %12, i128 170135991163610696904058773219554885632, i128 170138587312039964317873038467719495680
  %14 = or disjoint i128 %4, %13
  %15 = or i128 %14, %9
  br label %32
16:
  %17 = icmp eq i16 %5, 0
  br i1 %17, label %32, label %18
18:
  %19 = tail call i128 @llvm.ctlz.i128(i128 %9, i1 true)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  %22 = zext nneg i32 %21 to i128
  %23 = shl i128 %9, %22
  %24 = xor i32 %20, 16383
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ 16368, %1 ]
  %27 = phi i128 [ %23, %18 ], [ %9, %1 ]
  %28 = zext nneg i32 %26 to i128
  %29 = shl nuw nsw i128 %28, 112
  %30 = add i128 %29, %27
  %31 = or i128 %30, %4
  br label %32
32:
  %33 = phi i128 [ %15, %10 ], [ %31, %25 ], [ %4, %16 ]
  %34 = bitcast i128 %33 to fp128
  ret fp128 %34
}
define fp128 @__extendbftf2(bfloat %0) {
  %2 = bitcast bfloat %0 to i16
  %3 = sext i16 %2 to i128
  %4 = and i128 %3, -170141183460469231731687303715884105728
  %5 = and i16 %2, 32767
  %6 = zext nneg i16 %5 to i128
  %7 = lshr i16 %2, 7
  %8 = shl nuw nsw i128 %6, 105
  %9 = trunc i16 %7 to i8
  switch i8 %9, label %25 [
    i8 -1, label %10
    i8 0, label %16
  ]
10:
  %11 = and i128 %6, 127
  %12 = icmp eq i128 %11, 0
  %13 = select i1 %12, i128 170135991163610696904058773219554885632, i128 170138587312039964317873038467719495680
  %14 = or disjoint i128 %4, %13
  %15 = or i128 %14, %8
  br label %32
16:
  %17 = icmp eq i16 %5, 0
  br i1 %17, label %32, label %18
18:
  %19 = tail call i128 @llvm.ctlz.i128(i128 %8, i1 true)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  %22 = zext nneg i32 %21 to i128
  %23 = shl i128 %8, %22
  %24 = sub nuw nsw i32 16271, %20
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ 16256, %1 ]
  %27 = phi i128 [ %23, %18 ], [ %8, %1 ]
  %28 = zext nneg i32 %26 to i128
  %29 = shl nuw nsw i128 %28, 112
  %30 = add i128 %29, %27
  %31 = or i128 %30, %4
  br label %32
32:
  %33 = phi i128 [ %15, %10 ], [ %31, %25 ], [ %4, %16 ]
  %34 = bitcast i128 %33 to fp128
  ret fp128 %34
}
define half @__trunctfhf2(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32768
  %5 = trunc nuw nsw i128 %3 to i32
  %6 = and i32 %5, 32767
  %7 = and i128 %2, 5192296858534827628530496329220095
  %8 = or disjoint i128 %7, 5192296858534827628530496329220096
  %9 = icmp samesign ult i32 %6, 16399
  br i1 %9, label %19, label %10
10:
  %11 = and i128 %2, 170141183460469231731687303715884105727
  %12 = icmp samesign ugt i128 %11, 170135991163610696904058773219554885632
  %13 = lshr i128 %2, 102
  %14 = and i128 %13, 511
  %15 = or disjoint i128 %14, 32256
  %16 = select i1 %12, i128 %15, i128 31744
  %17 = or disjoint i128 %16, %4
  %18 = trunc nuw i128 %17 to i16
  br label %47
19:
  %20 = add nsw i32 %6, -16368
  %21 = icmp samesign ult i32 %6, 16369
  br i1 %21, label %22, label %33
22:
  %23 = icmp samesign ult i32 %6, 16358
  %24 = trunc nuw i128 %4 to i16
  br i1 %23, label %47, label %25
25:
  %26 = sub nuw nsw i32 16369, %6
  %27 = zext nneg i32 %26 to i128
  %28 = lshr i128 %8, %27
  %29 = shl nuw nsw i128 %28, %27
  %30 = icmp ne i128 %29, %8
  %31 = zext i1 %30 to i128
  %32 = or i128 %28, %31
  br label %33
33:
  %34 = phi i32 [ %20, %19 ], [ 1, %25 ]
  %35 = phi i128 [ %8, %19 ], [ %32, %25 ]
  %36 = lshr i128 %35, 102
  %37 = and i128 %36, 1
  %38 = add nuw nsw i128 %35, 2535301200456458802993406410751
  %39 = add nuw nsw i128 %38, %37
  %40 = add nuw nsw i32 %34, 63
  %41 = zext nneg i32 %40 to i128
  %42 = shl nuw nsw i128 %41, 10
  %43 = lshr i128 %39, 102
  %44 = add nuw nsw i128 %43, %42
  %45 = or i128 %44, %4
  %46 = trunc i128 %45 to i16
  br label %47
47:
  %48 = phi i16 [ %18, %10 ], [ %46, %33 ], [ %24, %22 ]
  %49 = bitcast i16 %48 to half
  ret half %49
}
define bfloat @__trunctfbf2(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32768
  %5 = trunc nuw nsw i128 %3 to i32
  %6 = and i32 %5, 32767
  %7 = and i128 %2, 5192296858534827628530496329220095
  %8 = or disjoint i128 %7, 5192296858534827628530496329220096
  %9 = icmp samesign ult i32 %6, 16511
  br i1 %9, label %19, label %10
10:
  %11 = and i128 %2, 170141183460469231731687303715884105727
  %12 = icmp samesign ugt i128 %11, 170135991163610696904058773219554885632
  %13 = lshr i128 %2, 105
  %14 = and i128 %13, 63
  %15 = or disjoint i128 %14, 32704
  %16 = select i1 %12, i128 %15, i128 32640
  %17 = or disjoint i128 %16, %4
  %18 = trunc nuw i128 %17 to i16
  br label %47
19:
  %20 = add nsw i32 %6, -16256
  %21 = icmp samesign ult i32 %6, 16257
  br i1 %21, label %22, label %33
22:
  %23 = icmp samesign ult i32 %6, 16249
  %24 = trunc nuw i128 %4 to i16
  br i1 %23, label %47, label %25
25:
  %26 = sub nuw nsw i32 16257, %6
  %27 = zext nneg i32 %26 to i128
  %28 = lshr i128 %8, %27
  %29 = shl nuw nsw i128 %28, %27
  %30 = icmp ne i128 %29, %8
  %31 = zext i1 %30 to i128
  %32 = or i128 %28, %31
  br label %33
33:
  %34 = phi i32 [ %20, %19 ], [ 1, %25 ]
  %35 = phi i128 [ %8, %19 ], [ %32, %25 ]
  %36 = lshr i128 %35, 105
  %37 = and i128 %36, 1
  %38 = add nuw nsw i128 %35, 20282409603651670423947251286015
  %39 = add nuw nsw i128 %38, %37
  %40 = add nuw nsw i32 %34, 511
  %41 = zext nneg i32 %40 to i128
  %42 = shl nuw nsw i128 %41, 7
  %43 = lshr i128 %39, 105
  %44 = add nuw nsw i128 %43, %42
  %45 = or i128 %44, %4
  %46 = trunc i128 %45 to i16
  br label %47
47:
  %48 = phi i16 [ %18, %10 ], [ %46, %33 ], [ %24, %22 ]
  %49 = bitcast i16 %48 to bfloat
  ret bfloat %49
}
define fp128 @__floatunsitf(i32 %0) {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %15, label %3
3:
  %4 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = sub nuw nsw i32 16413, %4
  %6 = zext nneg i32 %5 to i128
  %7 = shl nuw nsw i128 %6, 112
  %8 = zext i32 %0 to i128
  %9 = xor i32 %4, 31
  %10 = sub nuw nsw i32 112, %9
  %11 = zext nneg i32 %10 to i128
  %12 = shl i128 %8, %11
  %13 = add i128 %12, %7
  %14 = bitcast i128 %13 to fp128
  br label %15
15:
  %16 = phi fp128 [ %14, %3 ], [ 0xL00000000000000000000000000000000, %1 ]
  ret fp128 %16
}
define fp128 @__floatsitf(i32 %0) {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %15, label %3
3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %6 = sub nuw nsw i32 16413, %5
  %7 = zext nneg i32 %6 to i128
  %8 = shl nuw nsw i128 %7, 112
  %9 = zext i32 %4 to i128
  %10 = xor i32 %5, 31
  %11 = sub nuw nsw i32 112, %10
  %12 = zext nneg i32 %11 to i128
  %13 = shl i128 %9, %12
  %14 = add i128 %13, %8
  br label %15
15:
  %16 = phi i128 [ %14, %3 ], [ 0, %1 ]
  %17 = icmp slt i32 %0, 0
  %18 = select i1 %17, i128 -170141183460469231731687303715884105728, i128 0
  %19 = or i128 %16, %18
  %20 = bitcast i128 %19 to fp128
  ret fp128 %20
}
define i32 @__fixunstfsi(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %4, -16383
  %7 = icmp samesign ult i32 %5, 16383
  %8 = icmp slt i128 %2, 0
  %9 = or i1 %8, %7
  br i1 %9, label %21, label %10
10:
  %11 = icmp samesign ugt i32 %5, 16414
  br i1 %11, label %12, label %15
12:
  %13 = icmp samesign ult i128 %2, 170135991163610696904058773219554885633
  %14 = sext i1 %13 to i32
  br label %21
15:
  %16 = lshr i128 %2, 81
  %17 = trunc i128 %16 to i32
  %18 = or i32 %17, -2147483648
  %19 = xor i32 %6, 31
  %20 = lshr i32 %18, %19
  br label %21
21:
  %22 = phi i32 [ %20, %15 ], [ %14, %12 ], [ 0, %1 ]
  ret i32 %22
}
define i32 @__fixtfsi(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ult i32 %5, 16383
  br i1 %7, label %25, label %8
8:
  %9 = icmp samesign ugt i32 %5, 16413
  br i1 %9, label %10, label %16
10:
  %11 = and i128 %2, 170141183460469231731687303715884105727
  %12 = icmp samesign ugt i128 %11, 170135991163610696904058773219554885632
  br i1 %12, label %25, label %13
13:
  %14 = icmp slt i128 %2, 0
  %15 = select i1 %14, i32 -2147483648, i32 2147483647
  br label %25
16:
  %17 = icmp slt i128 %2, 0
  %18 = lshr i128 %2, 81
  %19 = trunc i128 %18 to i32
  %20 = or i32 %19, -2147483648
  %21 = xor i32 %6, 31
  %22 = lshr i32 %20, %21
  %23 = sub nsw i32 0, %22
  %24 = select i1 %17, i32 %23, i32 %22
  br label %25
25:
  %26 = phi i32 [ 0, %10 ], [ 0, %1 ], [ %15, %13 ], [ %24, %16 ]
  ret i32 %26
}
define fp128 @__floatunditf(i64 %0) {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %16, label %3
3:
  %4 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = sub nuw nsw i32 16445, %5
  %7 = zext nneg i32 %6 to i128
  %8 = shl nuw nsw i128 %7, 112
  %9 = zext i64 %0 to i128
  %10 = xor i32 %5, 63
  %11 = sub nuw nsw i32 112, %10
  %12 = zext nneg i32 %11 to i128
  %13 = shl i128 %9, %12
  %14 = add i128 %13, %8
  %15 = bitcast i128 %14 to fp128
  br label %16
16:
  %17 = phi fp128 [ %15, %3 ], [ 0xL00000000000000000000000000000000, %1 ]
  ret fp128 %17
}
define fp128 @__floatditf(i64 %0) {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %16, label %3
3:
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %5 = tail call i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = sub nuw nsw i32 16445, %6
  %8 = zext nneg i32 %7 to i128
  %9 = shl nuw nsw i128 %8, 112
  %10 = zext i64 %4 to i128
  %11 = xor i32 %6, 63
  %12 = sub nuw nsw i32 112, %11
  %13 = zext nneg i32 %12 to i128
  %14 = shl i128 %10, %13
  %15 = add i128 %14, %9
  br label %16
16:
  %17 = phi i128 [ %15, %3 ], [ 0, %1 ]
  %18 = icmp slt i64 %0, 0
  %19 = select i1 %18, i128 -170141183460469231731687303715884105728, i128 0
  %20 = or i128 %17, %19
  %21 = bitcast i128 %20 to fp128
  ret fp128 %21
}
define i64 @__fixunstfdi(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %4, -16383
  %7 = icmp samesign ult i32 %5, 16383
  %8 = icmp slt i128 %2, 0
  %9 = or i1 %8, %7
  br i1 %9, label %22, label %10
10:
  %11 = icmp samesign ugt i32 %5, 16446
  br i1 %11, label %12, label %15
12:
  %13 = icmp samesign ult i128 %2, 170135991163610696904058773219554885633
  %14 = sext i1 %13 to i64
  br label %22
15:
  %16 = lshr i128 %2, 49
  %17 = trunc i128 %16 to i64
  %18 = or i64 %17, -9223372036854775808
  %19 = xor i32 %6, 63
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %18, %20
  br label %22
22:
  %23 = phi i64 [ %21, %15 ], [ %14, %12 ], [ 0, %1 ]
  ret i64 %23
}
define i64 @__fixtfdi(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = add nsw i32 %5, -16383
  %7 = icmp samesign ult i32 %5, 16383
  br i1 %7, label %26, label %8
8:
  %9 = icmp samesign ugt i32 %5, 16445
  br i1 %9, label %10, label %16
10:
  %11 = and i128 %2, 170141183460469231731687303715884105727
  %12 = icmp samesign ugt i128 %11, 170135991163610696904058773219554885632
  br i1 %12, label %26, label %13
13:
  %14 = icmp slt i128 %2, 0
  %15 = select i1 %14, i64 -9223372036854775808, i64 9223372036854775807
  br label %26
16:
  %17 = icmp slt i128 %2, 0
  %18 = lshr i128 %2, 49
  %19 = trunc i128 %18 to i64
  %20 = or i64 %19, -9223372036854775808
  %21 = xor i32 %6, 63
  %22 = zext nneg i32 %21 to i64
  %23 = lshr i64 %20, %22
  %24 = sub nsw i64 0, %23
  %25 = select i1 %17, i64 %24, i64 %23
  br label %26
26:
  %27 = phi i64 [ 0, %10 ], [ 0, %1 ], [ %15, %13 ], [ %25, %16 ]
  ret i64 %27
}
define fp128 @__extendsftf2(float %0) {
  %2 = bitcast float %0 to i32
  %3 = sext i32 %2 to i128
  %4 = and i128 %3, -170141183460469231731687303715884105728
  %5 = and i32 %2, 2147483647
  %6 = zext nneg i32 %5 to i128
  %7 = lshr i32 %2, 23
  %8 = shl nuw nsw i128 %6, 89
  %9 = trunc i32 %7 to i8
  switch i8 %9, label %25 [
    i8 -1, label %10
    i8 0, label %16
  ]
10:
  %11 = and i128 %6, 8388607
  %12 = icmp eq i128 %11, 0
  %13 = select i1 %12, i128 170135991163610696904058773219554885632, i128 170138587312039964317873038467719495680
  %14 = or disjoint i128 %4, %13
  %15 = or i128 %14, %8
  br label %32
16:
  %17 = icmp eq i32 %5, 0
  br i1 %17, label %32, label %18
18:
  %19 = tail call i128 @llvm.ctlz.i128(i128 %8, i1 true)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  %22 = zext nneg i32 %21 to i128
  %23 = shl i128 %8, %22
  %24 = sub nuw nsw i32 16271, %20
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ 16256, %1 ]
  %27 = phi i128 [ %23, %18 ], [ %8, %1 ]
  %28 = zext nneg i32 %26 to i128
  %29 = shl nuw nsw i128 %28, 112
  %30 = add i128 %29, %27
  %31 = or i128 %30, %4
  br label %32
32:
  %33 = phi i128 [ %15, %10 ], [ %31, %25 ], [ %4, %16 ]
  %34 = bitcast i128 %33 to fp128
  ret fp128 %34
}
define fp128 @__extenddftf2(double %0) {
  %2 = bitcast double %0 to i64
  %3 = sext i64 %2 to i128
  %4 = and i128 %3, -170141183460469231731687303715884105728
  %5 = and i64 %2, 9223372036854775807
  %6 = zext nneg i64 %5 to i128
  %7 = lshr i64 %5, 52
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = shl nuw nsw i128 %6, 60
  switch i32 %8, label %25 [
    i32 2047, label %10
    i32 0, label %16
  ]
10:
  %11 = and i128 %6, 4503599627370495
  %12 = icmp eq i128 %11, 0
  %13 = select i1 %12, i128 170135991163610696904058773219554885632, i128 170138587312039964317873038467719495680
  %14 = or disjoint i128 %4, %13
  %15 = or i128 %14, %9
  br label %32
16:
  %17 = icmp eq i64 %5, 0
  br i1 %17, label %32, label %18
18:
  %19 = tail call i128 @llvm.ctlz.i128(i128 %9, i1 true)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  %22 = zext nneg i32 %21 to i128
  %23 = shl i128 %9, %22
  %24 = sub nuw nsw i32 15375, %20
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ 15360, %1 ]
  %27 = phi i128 [ %23, %18 ], [ %9, %1 ]
  %28 = zext nneg i32 %26 to i128
  %29 = shl nuw nsw i128 %28, 112
  %30 = add i128 %29, %27
  %31 = or i128 %30, %4
  br label %32
32:
  %33 = phi i128 [ %15, %10 ], [ %31, %25 ], [ %4, %16 ]
  %34 = bitcast i128 %33 to fp128
  ret fp128 %34
}
define float @__trunctfsf2(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 96
  %4 = and i128 %3, 2147483648
  %5 = lshr i128 %2, 112
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = and i32 %6, 32767
  %8 = and i128 %2, 5192296858534827628530496329220095
  %9 = or disjoint i128 %8, 5192296858534827628530496329220096
  %10 = icmp samesign ult i32 %7, 16511
  br i1 %10, label %20, label %11
11:
  %12 = and i128 %2, 170141183460469231731687303715884105727
  %13 = icmp samesign ugt i128 %12, 170135991163610696904058773219554885632
  %14 = lshr i128 %2, 89
  %15 = and i128 %14, 4194303
  %16 = or disjoint i128 %15, 2143289344
  %17 = select i1 %13, i128 %16, i128 2139095040
  %18 = or disjoint i128 %17, %4
  %19 = trunc nuw i128 %18 to i32
  br label %48
20:
  %21 = add nsw i32 %7, -16256
  %22 = icmp samesign ult i32 %7, 16257
  br i1 %22, label %23, label %34
23:
  %24 = icmp samesign ult i32 %7, 16233
  %25 = trunc nuw i128 %4 to i32
  br i1 %24, label %48, label %26
26:
  %27 = sub nuw nsw i32 16257, %7
  %28 = zext nneg i32 %27 to i128
  %29 = lshr i128 %9, %28
  %30 = shl i128 %29, %28
  %31 = icmp ne i128 %30, %9
  %32 = zext i1 %31 to i128
  %33 = or i128 %29, %32
  br label %34
34:
  %35 = phi i32 [ %21, %20 ], [ 1, %26 ]
  %36 = phi i128 [ %9, %20 ], [ %33, %26 ]
  %37 = lshr i128 %36, 89
  %38 = and i128 %37, 1
  %39 = add nuw nsw i128 %36, 309485009821345068724781055
  %40 = add nuw nsw i128 %39, %38
  %41 = add nuw nsw i32 %35, 511
  %42 = zext nneg i32 %41 to i128
  %43 = shl nuw nsw i128 %42, 23
  %44 = lshr i128 %40, 89
  %45 = add nuw nsw i128 %44, %43
  %46 = or i128 %45, %4
  %47 = trunc i128 %46 to i32
  br label %48
48:
  %49 = phi i32 [ %19, %11 ], [ %47, %34 ], [ %25, %23 ]
  %50 = bitcast i32 %49 to float
  ret float %50
}
define double @__trunctfdf2(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 64
  %4 = and i128 %3, 9223372036854775808
  %5 = lshr i128 %2, 112
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = and i32 %6, 32767
  %8 = and i128 %2, 5192296858534827628530496329220095
  %9 = or disjoint i128 %8, 5192296858534827628530496329220096
  %10 = icmp samesign ult i32 %7, 17407
  br i1 %10, label %20, label %11
11:
  %12 = and i128 %2, 170141183460469231731687303715884105727
  %13 = icmp samesign ugt i128 %12, 170135991163610696904058773219554885632
  %14 = lshr i128 %2, 60
  %15 = and i128 %14, 2251799813685247
  %16 = or disjoint i128 %15, 9221120237041090560
  %17 = select i1 %13, i128 %16, i128 9218868437227405312
  %18 = or disjoint i128 %17, %4
  %19 = trunc nuw i128 %18 to i64
  br label %48
20:
  %21 = add nsw i32 %7, -15360
  %22 = icmp samesign ult i32 %7, 15361
  br i1 %22, label %23, label %34
23:
  %24 = icmp samesign ult i32 %7, 15308
  %25 = trunc nuw i128 %4 to i64
  br i1 %24, label %48, label %26
26:
  %27 = sub nuw nsw i32 15361, %7
  %28 = zext nneg i32 %27 to i128
  %29 = lshr i128 %9, %28
  %30 = shl i128 %29, %28
  %31 = icmp ne i128 %30, %9
  %32 = zext i1 %31 to i128
  %33 = or i128 %29, %32
  br label %34
34:
  %35 = phi i32 [ %21, %20 ], [ 1, %26 ]
  %36 = phi i128 [ %9, %20 ], [ %33, %26 ]
  %37 = lshr i128 %36, 60
  %38 = and i128 %37, 1
  %39 = add nuw nsw i128 %36, 576460752303423487
  %40 = add nuw nsw i128 %39, %38
  %41 = add nuw nsw i32 %35, 4095
  %42 = zext nneg i32 %41 to i128
  %43 = shl nuw nsw i128 %42, 52
  %44 = lshr i128 %40, 60
  %45 = add nuw nsw i128 %44, %43
  %46 = or i128 %45, %4
  %47 = trunc i128 %46 to i64
  br label %48
48:
  %49 = phi i64 [ %19, %11 ], [ %47, %34 ], [ %25, %23 ]
  %50 = bitcast i64 %49 to double
  ret double %50
}
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.cttz.i128(i128, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i32 @llvm.abs.i32(i32, i1)
declare i64 @llvm.abs.i64(i64, i1)
declare i128 @llvm.abs.i128(i128, i1)
