; Generated from exponential.c by `cargo ci runtime`.
define fp128 @expf128(fp128 %0) {
  %2 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %3 = insertvalue [2 x fp128] %2, fp128 0xL00000000000000000000000000000000, 1
  %4 = tail call fastcc fp128 @exponential([2 x fp128] %3, i32 0)
  ret fp128 %4
}
define internal fastcc fp128 @exponential([2 x fp128] %0, i32 %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = tail call fp128 @llvm.fabs.f128(fp128 %3)
  %5 = fcmp olt fp128 %4, 0xL6000000000000000400C68EA66666666
  br i1 %5, label %10, label %6
6:
  %7 = fcmp olt fp128 %3, 0xL00000000000000000000000000000000
  br i1 %7, label %36, label %8
8:
  %9 = fmul fp128 %3, 0xL00000000000000007FFF000000000000
  br label %36
10:
  %11 = fmul fp128 %3, 0xLE1777D0FFDA0D23A3FFF71547652B82F
  %12 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFE000000000000, fp128 %3)
  %13 = fadd fp128 %11, %12
  %14 = fptosi fp128 %13 to i32
  %15 = tail call fastcc { fp128, fp128 } @reduced_expm1([2 x fp128] %0, i32 %14)
  %16 = extractvalue { fp128, fp128 } %15, 0
  %17 = extractvalue { fp128, fp128 } %15, 1
  %18 = fadd fp128 %16, 0xL00000000000000003FFF000000000000
  %19 = fadd fp128 %18, 0xL0000000000000000BFFF000000000000
  %20 = fsub fp128 %16, %19
  %21 = fadd fp128 %17, %20
  %22 = fadd fp128 %18, %21
  %23 = add i32 %1, %14
  %24 = ashr i32 %23, 1
  %25 = add nsw i32 %24, 16383
  %26 = zext i32 %25 to i128
  %27 = shl i128 %26, 112
  %28 = bitcast i128 %27 to fp128
  %29 = fmul fp128 %22, %28
  %30 = add i32 %23, 16383
  %31 = sub i32 %30, %24
  %32 = zext i32 %31 to i128
  %33 = shl i128 %32, 112
  %34 = bitcast i128 %33 to fp128
  %35 = fmul fp128 %29, %34
  br label %36
36:
  %37 = phi fp128 [ %35, %10 ], [ %9, %8 ], [ 0xL00000000000000000000000000000000, %6 ]
  ret fp128 %37
}
define fp128 @exp2f128(fp128 %0) {
  %2 = fmul fp128 %0, 0xLF35793C7673007E63FFE62E42FEFA39E
  %3 = tail call fp128 @llvm.fabs.f128(fp128 %2)
  %4 = fcmp olt fp128 %3, 0xL6000000000000000400C68EA66666666
  br i1 %4, label %5, label %11
5:
  %6 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %7 = insertvalue [2 x fp128] %6, fp128 0xL00000000000000000000000000000000, 1
  %8 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %7, [2 x fp128] [fp128 0xLF35793C7673007E63FFE62E42FEFA39E, fp128 0xLACE93A4EBE5D148FBF8A2A17E1979B31])
  %9 = extractvalue { fp128, fp128 } %8, 0
  %10 = extractvalue { fp128, fp128 } %8, 1
  br label %11
11:
  %12 = phi fp128 [ %9, %5 ], [ %2, %1 ]
  %13 = phi fp128 [ %10, %5 ], [ 0xL00000000000000000000000000000000, %1 ]
  %14 = insertvalue [2 x fp128] poison, fp128 %12, 0
  %15 = insertvalue [2 x fp128] %14, fp128 %13, 1
  %16 = tail call fastcc fp128 @exponential([2 x fp128] %15, i32 0)
  ret fp128 %16
}
define fp128 @exp10f128(fp128 %0) {
  %2 = fmul fp128 %0, 0xL582DD4ADAC5705A6400026BB1BBB5551
  %3 = tail call fp128 @llvm.fabs.f128(fp128 %2)
  %4 = fcmp olt fp128 %3, 0xL6000000000000000400C68EA66666666
  br i1 %4, label %5, label %11
5:
  %6 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %7 = insertvalue [2 x fp128] %6, fp128 0xL00000000000000000000000000000000, 1
  %8 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %7, [2 x fp128] [fp128 0xL582DD4ADAC5705A6400026BB1BBB5551, fp128 0xL4BBF21D078C3D0403F8C451C51FD9F3B])
  %9 = extractvalue { fp128, fp128 } %8, 0
  %10 = extractvalue { fp128, fp128 } %8, 1
  br label %11
11:
  %12 = phi fp128 [ %9, %5 ], [ %2, %1 ]
  %13 = phi fp128 [ %10, %5 ], [ 0xL00000000000000000000000000000000, %1 ]
  %14 = insertvalue [2 x fp128] poison, fp128 %12, 0
  %15 = insertvalue [2 x fp128] %14, fp128 %13, 1
  %16 = tail call fastcc fp128 @exponential([2 x fp128] %15, i32 0)
  ret fp128 %16
}
define fp128 @expm1f128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp olt fp128 %2, 0xL00000000000000003F8C000000000000
  br i1 %3, label %15, label %4
4:
  %5 = fcmp olt fp128 %2, 0xL00000000000000004005C80000000000
  br i1 %5, label %6, label %9
6:
  %7 = tail call fastcc { fp128, fp128 } @precise_expm1(fp128 %0)
  %8 = extractvalue { fp128, fp128 } %7, 0
  br label %15
9:
  %10 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  br i1 %10, label %15, label %11
11:
  %12 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %13 = insertvalue [2 x fp128] %12, fp128 0xL00000000000000000000000000000000, 1
  %14 = tail call fastcc fp128 @exponential([2 x fp128] %13, i32 0)
  br label %15
15:
  %16 = phi fp128 [ %0, %1 ], [ %8, %6 ], [ %14, %11 ], [ 0xL0000000000000000BFFF000000000000, %9 ]
  ret fp128 %16
}
declare fp128 @llvm.fabs.f128(fp128)
define internal fastcc { fp128, fp128 } @precise_expm1(fp128 %0) unnamed_addr {
  %2 = fmul fp128 %0, 0xLE1777D0FFDA0D23A3FFF71547652B82F
  %3 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFE000000000000, fp128 %0)
  %4 = fadd fp128 %2, %3
  %5 = fptosi fp128 %4 to i32
  %6 = add i32 %5, 16383
  %7 = zext i32 %6 to i128
  %8 = shl i128 %7, 112
  %9 = bitcast i128 %8 to fp128
  %10 = and i128 %7, 32767
  %11 = icmp samesign ult i128 %10, 16383
  %12 = select i1 %11, fp128 0xL0000000000000000BFFF000000000000, fp128 %9
  %13 = select i1 %11, fp128 %9, fp128 0xL0000000000000000BFFF000000000000
  %14 = fadd fp128 %9, 0xL0000000000000000BFFF000000000000
  %15 = fsub fp128 %14, %12
  %16 = fsub fp128 %13, %15
  %17 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %18 = insertvalue [2 x fp128] %17, fp128 0xL00000000000000000000000000000000, 1
  %19 = tail call fastcc { fp128, fp128 } @reduced_expm1([2 x fp128] %18, i32 %5)
  %20 = extractvalue { fp128, fp128 } %19, 0
  %21 = extractvalue { fp128, fp128 } %19, 1
  %22 = fmul fp128 %20, %9
  %23 = fmul fp128 %21, %9
  %24 = insertvalue [2 x fp128] poison, fp128 %14, 0
  %25 = insertvalue [2 x fp128] %24, fp128 %16, 1
  %26 = insertvalue [2 x fp128] poison, fp128 %22, 0
  %27 = insertvalue [2 x fp128] %26, fp128 %23, 1
  %28 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %25, [2 x fp128] %27)
  ret { fp128, fp128 } %28
}
define fp128 @sinhf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp olt fp128 %2, 0xL00000000000000003FC5000000000000
  br i1 %3, label %31, label %4
4:
  %5 = fcmp olt fp128 %2, 0xL00000000000000004005C80000000000
  br i1 %5, label %11, label %6
6:
  %7 = insertvalue [2 x fp128] poison, fp128 %2, 0
  %8 = insertvalue [2 x fp128] %7, fp128 0xL00000000000000000000000000000000, 1
  %9 = tail call fastcc fp128 @exponential([2 x fp128] %8, i32 -1)
  %10 = tail call fp128 @llvm.copysign.f128(fp128 %9, fp128 %0)
  br label %31
11:
  %12 = tail call fastcc { fp128, fp128 } @precise_expm1(fp128 %2)
  %13 = extractvalue { fp128, fp128 } %12, 0
  %14 = extractvalue { fp128, fp128 } %12, 1
  %15 = insertvalue [2 x fp128] poison, fp128 %13, 0
  %16 = insertvalue [2 x fp128] %15, fp128 %14, 1
  %17 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %16, [2 x fp128] [fp128 0xL00000000000000003FFF000000000000, fp128 0xL00000000000000000000000000000000])
  %18 = extractvalue { fp128, fp128 } %17, 0
  %19 = extractvalue { fp128, fp128 } %17, 1
  %20 = insertvalue [2 x fp128] poison, fp128 %18, 0
  %21 = insertvalue [2 x fp128] %20, fp128 %19, 1
  %22 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %16, [2 x fp128] %21)
  %23 = extractvalue { fp128, fp128 } %22, 0
  %24 = extractvalue { fp128, fp128 } %22, 1
  %25 = insertvalue [2 x fp128] poison, fp128 %23, 0
  %26 = insertvalue [2 x fp128] %25, fp128 %24, 1
  %27 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %16, [2 x fp128] %26)
  %28 = extractvalue { fp128, fp128 } %27, 0
  %29 = fmul fp128 %28, 0xL00000000000000003FFE000000000000
  %30 = tail call fp128 @llvm.copysign.f128(fp128 %29, fp128 %0)
  br label %31
31:
  %32 = phi fp128 [ %10, %6 ], [ %30, %11 ], [ %0, %1 ]
  ret fp128 %32
}
declare fp128 @llvm.copysign.f128(fp128, fp128)
define internal fastcc { fp128, fp128 } @add([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = bitcast fp128 %3 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = bitcast fp128 %5 to i128
  %10 = and i128 %9, 170141183460469231731687303715884105727
  %11 = icmp samesign ult i128 %8, %10
  %12 = select i1 %11, fp128 %5, fp128 %3
  %13 = select i1 %11, fp128 %3, fp128 %5
  %14 = fadd fp128 %3, %5
  %15 = fsub fp128 %14, %12
  %16 = fsub fp128 %13, %15
  %17 = fadd fp128 %4, %6
  %18 = fadd fp128 %17, %16
  %19 = bitcast fp128 %14 to i128
  %20 = and i128 %19, 170141183460469231731687303715884105727
  %21 = bitcast fp128 %18 to i128
  %22 = and i128 %21, 170141183460469231731687303715884105727
  %23 = icmp samesign ult i128 %20, %22
  %24 = select i1 %23, fp128 %18, fp128 %14
  %25 = select i1 %23, fp128 %14, fp128 %18
  %26 = fadd fp128 %14, %18
  %27 = fsub fp128 %26, %24
  %28 = fsub fp128 %25, %27
  %29 = insertvalue { fp128, fp128 } poison, fp128 %26, 0
  %30 = insertvalue { fp128, fp128 } %29, fp128 %28, 1
  ret { fp128, fp128 } %30
}
define internal fastcc { fp128, fp128 } @divide([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = fdiv fp128 %3, %5
  %8 = bitcast fp128 %7 to i128
  %9 = and i128 %8, -144115188075855872
  %10 = bitcast i128 %9 to fp128
  %11 = fsub fp128 %7, %10
  %12 = bitcast fp128 %5 to i128
  %13 = and i128 %12, -144115188075855872
  %14 = bitcast i128 %13 to fp128
  %15 = fsub fp128 %5, %14
  %16 = fmul fp128 %5, %7
  %17 = fmul fp128 %14, %10
  %18 = fsub fp128 %17, %16
  %19 = fmul fp128 %15, %10
  %20 = fadd fp128 %19, %18
  %21 = fmul fp128 %11, %14
  %22 = fadd fp128 %21, %20
  %23 = fmul fp128 %15, %11
  %24 = fadd fp128 %23, %22
  %25 = fsub fp128 %3, %16
  %26 = fsub fp128 %25, %24
  %27 = fadd fp128 %4, %26
  %28 = fmul fp128 %6, %7
  %29 = fsub fp128 %27, %28
  %30 = fdiv fp128 %29, %5
  %31 = fadd fp128 %7, %30
  %32 = fsub fp128 %31, %7
  %33 = fsub fp128 %30, %32
  %34 = insertvalue { fp128, fp128 } poison, fp128 %31, 0
  %35 = insertvalue { fp128, fp128 } %34, fp128 %33, 1
  ret { fp128, fp128 } %35
}
define fp128 @coshf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp olt fp128 %2, 0xL00000000000000004005C80000000000
  br i1 %3, label %8, label %4
4:
  %5 = insertvalue [2 x fp128] poison, fp128 %2, 0
  %6 = insertvalue [2 x fp128] %5, fp128 0xL00000000000000000000000000000000, 1
  %7 = tail call fastcc fp128 @exponential([2 x fp128] %6, i32 -1)
  br label %27
8:
  %9 = tail call fastcc { fp128, fp128 } @precise_expm1(fp128 %2)
  %10 = extractvalue { fp128, fp128 } %9, 0
  %11 = extractvalue { fp128, fp128 } %9, 1
  %12 = insertvalue [2 x fp128] poison, fp128 %10, 0
  %13 = insertvalue [2 x fp128] %12, fp128 %11, 1
  %14 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %13, [2 x fp128] [fp128 0xL00000000000000003FFF000000000000, fp128 0xL00000000000000000000000000000000])
  %15 = extractvalue { fp128, fp128 } %14, 0
  %16 = extractvalue { fp128, fp128 } %14, 1
  %17 = insertvalue [2 x fp128] poison, fp128 %15, 0
  %18 = insertvalue [2 x fp128] %17, fp128 %16, 1
  %19 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] [fp128 0xL00000000000000003FFF000000000000, fp128 0xL00000000000000000000000000000000], [2 x fp128] %18)
  %20 = extractvalue { fp128, fp128 } %19, 0
  %21 = extractvalue { fp128, fp128 } %19, 1
  %22 = insertvalue [2 x fp128] poison, fp128 %20, 0
  %23 = insertvalue [2 x fp128] %22, fp128 %21, 1
  %24 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %18, [2 x fp128] %23)
  %25 = extractvalue { fp128, fp128 } %24, 0
  %26 = fmul fp128 %25, 0xL00000000000000003FFE000000000000
  br label %27
27:
  %28 = phi fp128 [ %26, %8 ], [ %7, %4 ]
  ret fp128 %28
}
define fp128 @tanhf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp ult fp128 %2, 0xL00000000000000003FC5000000000000
  br i1 %3, label %23, label %4
4:
  %5 = fcmp ogt fp128 %2, 0xL00000000000000004005C80000000000
  br i1 %5, label %6, label %8
6:
  %7 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFF000000000000, fp128 %0)
  br label %23
8:
  %9 = fadd fp128 %2, %2
  %10 = tail call fastcc { fp128, fp128 } @precise_expm1(fp128 %9)
  %11 = extractvalue { fp128, fp128 } %10, 0
  %12 = extractvalue { fp128, fp128 } %10, 1
  %13 = insertvalue [2 x fp128] poison, fp128 %11, 0
  %14 = insertvalue [2 x fp128] %13, fp128 %12, 1
  %15 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %14, [2 x fp128] [fp128 0xL00000000000000004000000000000000, fp128 0xL00000000000000000000000000000000])
  %16 = extractvalue { fp128, fp128 } %15, 0
  %17 = extractvalue { fp128, fp128 } %15, 1
  %18 = insertvalue [2 x fp128] poison, fp128 %16, 0
  %19 = insertvalue [2 x fp128] %18, fp128 %17, 1
  %20 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %14, [2 x fp128] %19)
  %21 = extractvalue { fp128, fp128 } %20, 0
  %22 = tail call fp128 @llvm.copysign.f128(fp128 %21, fp128 %0)
  br label %23
23:
  %24 = phi fp128 [ %7, %6 ], [ %22, %8 ], [ %0, %1 ]
  ret fp128 %24
}
define fp128 @logf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = add i128 %2, -1
  %4 = icmp ult i128 %3, 170135991163610696904058773219554885631
  br i1 %4, label %5, label %10
5:
  %6 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %7 = insertvalue [2 x fp128] %6, fp128 0xL00000000000000000000000000000000, 1
  %8 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %7, i1 false)
  %9 = extractvalue { fp128, fp128 } %8, 0
  br label %15
10:
  %11 = fcmp oeq fp128 %0, 0xL00000000000000000000000000000000
  br i1 %11, label %15, label %12
12:
  %13 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  br i1 %13, label %14, label %15
14:
  br label %15
15:
  %16 = phi fp128 [ %9, %5 ], [ %0, %12 ], [ 0xL00000000000000007FFF800000000000, %14 ], [ 0xL0000000000000000FFFF000000000000, %10 ]
  ret fp128 %16
}
define internal fastcc { fp128, fp128 } @logarithm([2 x fp128] %0, i1 %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = bitcast fp128 %3 to i128
  %6 = lshr i128 %5, 112
  %7 = trunc nuw nsw i128 %6 to i32
  %8 = and i32 %7, 32767
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %13, label %10
10:
  %11 = and i128 %5, 5192296858534827628530496329220095
  %12 = or disjoint i128 %11, 5192296858534827628530496329220096
  br label %21
13:
  %14 = and i128 %5, 170141183460469231731687303715884105727
  %15 = tail call i128 @llvm.ctlz.i128(i128 %14, i1 false)
  %16 = trunc nuw nsw i128 %15 to i32
  %17 = add nsw i32 %16, -15
  %18 = zext nneg i32 %17 to i128
  %19 = shl i128 %14, %18
  %20 = sub nsw i32 16, %16
  br label %21
21:
  %22 = phi i32 [ %20, %13 ], [ %8, %10 ]
  %23 = phi i128 [ %19, %13 ], [ %12, %10 ]
  %24 = icmp ugt i128 %23, 7342232276521904693468904965537792
  %25 = add nsw i32 %22, -16383
  %26 = zext i1 %24 to i32
  %27 = add nsw i32 %25, %26
  %28 = select i1 %24, i128 85055014839659011382958060368954392576, i128 85060207136517546210586590865283612672
  %29 = add i128 %28, %23
  %30 = bitcast i128 %29 to fp128
  %31 = fcmp oeq fp128 %4, 0xL00000000000000000000000000000000
  br i1 %31, label %46, label %32
32:
  %33 = sub nsw i32 0, %27
  %34 = ashr i32 %33, 1
  %35 = add nsw i32 %34, 16383
  %36 = zext nneg i32 %35 to i128
  %37 = shl nuw nsw i128 %36, 112
  %38 = bitcast i128 %37 to fp128
  %39 = fmul fp128 %4, %38
  %40 = add nsw i32 %27, %34
  %41 = sub nsw i32 16383, %40
  %42 = zext i32 %41 to i128
  %43 = shl i128 %42, 112
  %44 = bitcast i128 %43 to fp128
  %45 = fmul fp128 %39, %44
  br label %46
46:
  %47 = phi fp128 [ %45, %32 ], [ 0xL00000000000000000000000000000000, %21 ]
  %48 = fadd fp128 %30, 0xL00000000000000003FFF000000000000
  %49 = fadd fp128 %48, 0xL0000000000000000BFFF000000000000
  %50 = fsub fp128 %30, %49
  %51 = fadd fp128 %30, 0xL0000000000000000BFFF000000000000
  %52 = bitcast fp128 %51 to i128
  %53 = and i128 %52, 170141183460469231731687303715884105727
  %54 = bitcast fp128 %47 to i128
  %55 = and i128 %54, 170141183460469231731687303715884105727
  %56 = icmp samesign ult i128 %53, %55
  %57 = select i1 %56, fp128 %47, fp128 %51
  %58 = select i1 %56, fp128 %51, fp128 %47
  %59 = fadd fp128 %51, %47
  %60 = fsub fp128 %59, %57
  %61 = fsub fp128 %58, %60
  %62 = fadd fp128 %50, %47
  %63 = insertvalue [2 x fp128] poison, fp128 %59, 0
  %64 = insertvalue [2 x fp128] %63, fp128 %61, 1
  %65 = insertvalue [2 x fp128] poison, fp128 %48, 0
  %66 = insertvalue [2 x fp128] %65, fp128 %62, 1
  %67 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %64, [2 x fp128] %66)
  %68 = extractvalue { fp128, fp128 } %67, 0
  %69 = extractvalue { fp128, fp128 } %67, 1
  %70 = fmul fp128 %68, %68
  %71 = fmul fp128 %70, 0xL97829CBC14E5E0A73FF94E5E0A72F053
  %72 = fadd fp128 %71, 0xL72620AE4C415C9883FF95C9882B93105
  %73 = fmul fp128 %70, %72
  %74 = fadd fp128 %73, 0xL6C16C16C16C16C173FF96C16C16C16C1
  %75 = fmul fp128 %70, %74
  %76 = fadd fp128 %75, 0xL417D05F417D05F413FF97D05F417D05F
  %77 = fmul fp128 %70, %76
  %78 = fadd fp128 %77, 0xL9C18F9C18F9C18FA3FF98F9C18F9C18F
  %79 = fmul fp128 %70, %78
  %80 = fadd fp128 %79, 0xLA41A41A41A41A41A3FF9A41A41A41A41
  %81 = fmul fp128 %70, %80
  %82 = fadd fp128 %81, 0xLF914C1BACF914C1C3FF9BACF914C1BAC
  %83 = fmul fp128 %70, %82
  %84 = fadd fp128 %83, 0xLD41D41D41D41D41D3FF9D41D41D41D41
  %85 = fmul fp128 %70, %84
  %86 = fadd fp128 %85, 0xL7C1F07C1F07C1F083FF9F07C1F07C1F0
  %87 = fmul fp128 %70, %86
  %88 = fadd fp128 %87, 0xL42108421084210843FFA084210842108
  %89 = fmul fp128 %70, %88
  %90 = fadd fp128 %89, 0xL611A7B9611A7B9613FFA1A7B9611A7B9
  %91 = fmul fp128 %70, %90
  %92 = fadd fp128 %91, 0xL84BDA12F684BDA133FFA2F684BDA12F6
  %93 = fmul fp128 %70, %92
  %94 = fadd fp128 %93, 0xLAE147AE147AE147B3FFA47AE147AE147
  %95 = fmul fp128 %70, %94
  %96 = fadd fp128 %95, 0xL42C8590B21642C863FFA642C8590B216
  %97 = fmul fp128 %70, %96
  %98 = fadd fp128 %97, 0xL86186186186186183FFA861861861861
  %99 = fmul fp128 %70, %98
  %100 = fadd fp128 %99, 0xL86BCA1AF286BCA1B3FFAAF286BCA1AF2
  %101 = fmul fp128 %70, %100
  %102 = fadd fp128 %101, 0xLE1E1E1E1E1E1E1E23FFAE1E1E1E1E1E1
  %103 = fmul fp128 %70, %102
  %104 = fadd fp128 %103, 0xL11111111111111113FFB111111111111
  %105 = fmul fp128 %70, %104
  %106 = fadd fp128 %105, 0xL3B13B13B13B13B143FFB3B13B13B13B1
  %107 = fmul fp128 %70, %106
  %108 = fadd fp128 %107, 0xL5D1745D1745D17463FFB745D1745D174
  %109 = fmul fp128 %70, %108
  %110 = fadd fp128 %109, 0xLC71C71C71C71C71C3FFBC71C71C71C71
  %111 = fmul fp128 %70, %110
  %112 = fadd fp128 %111, 0xL24924924924924923FFC249249249249
  %113 = fmul fp128 %70, %112
  %114 = fadd fp128 %113, 0xL999999999999999A3FFC999999999999
  %115 = fmul fp128 %70, %114
  br i1 %1, label %116, label %138
116:
  %117 = insertvalue [2 x fp128] poison, fp128 %68, 0
  %118 = insertvalue [2 x fp128] %117, fp128 %69, 1
  %119 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %118, [2 x fp128] %118)
  %120 = extractvalue { fp128, fp128 } %119, 0
  %121 = extractvalue { fp128, fp128 } %119, 1
  %122 = insertvalue [2 x fp128] poison, fp128 %120, 0
  %123 = insertvalue [2 x fp128] %122, fp128 %121, 1
  %124 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %123, [2 x fp128] %118)
  %125 = extractvalue { fp128, fp128 } %124, 0
  %126 = extractvalue { fp128, fp128 } %124, 1
  %127 = fadd fp128 %115, 0xL55555555555555553F8B555555555555
  %128 = fadd fp128 %127, 0xL55555555555555553FFD555555555555
  %129 = fadd fp128 %128, 0xL5555555555555555BFFD555555555555
  %130 = fsub fp128 %127, %129
  %131 = insertvalue [2 x fp128] poison, fp128 %125, 0
  %132 = insertvalue [2 x fp128] %131, fp128 %126, 1
  %133 = insertvalue [2 x fp128] poison, fp128 %128, 0
  %134 = insertvalue [2 x fp128] %133, fp128 %130, 1
  %135 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %132, [2 x fp128] %134)
  %136 = extractvalue { fp128, fp128 } %135, 0
  %137 = extractvalue { fp128, fp128 } %135, 1
  br label %142
138:
  %139 = fmul fp128 %68, %70
  %140 = fadd fp128 %115, 0xL55555555555555553FFD555555555555
  %141 = fmul fp128 %139, %140
  br label %142
142:
  %143 = phi fp128 [ %136, %116 ], [ %141, %138 ]
  %144 = phi fp128 [ %137, %116 ], [ 0xL00000000000000000000000000000000, %138 ]
  %145 = fadd fp128 %68, %143
  %146 = fsub fp128 %145, %68
  %147 = fsub fp128 %143, %146
  %148 = sitofp i32 %27 to fp128
  %149 = fmul fp128 %148, 0xLF35793C7673000003FFE62E42FEFA39E
  %150 = fmul fp128 %148, 0xL93394C5B16C5068C3F98F97B57A079A1
  %151 = fadd fp128 %69, %144
  %152 = fadd fp128 %151, %147
  %153 = fmul fp128 %145, 0xL00000000000000004000000000000000
  %154 = fmul fp128 %152, 0xL00000000000000004000000000000000
  %155 = insertvalue [2 x fp128] poison, fp128 %149, 0
  %156 = insertvalue [2 x fp128] %155, fp128 %150, 1
  %157 = insertvalue [2 x fp128] poison, fp128 %153, 0
  %158 = insertvalue [2 x fp128] %157, fp128 %154, 1
  %159 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %156, [2 x fp128] %158)
  ret { fp128, fp128 } %159
}
define fp128 @log2f128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = add i128 %2, -1
  %4 = icmp ult i128 %3, 170135991163610696904058773219554885631
  br i1 %4, label %5, label %15
5:
  %6 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %7 = insertvalue [2 x fp128] %6, fp128 0xL00000000000000000000000000000000, 1
  %8 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %7, i1 false)
  %9 = extractvalue { fp128, fp128 } %8, 0
  %10 = extractvalue { fp128, fp128 } %8, 1
  %11 = insertvalue [2 x fp128] poison, fp128 %9, 0
  %12 = insertvalue [2 x fp128] %11, fp128 %10, 1
  %13 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %12, [2 x fp128] [fp128 0xLE1777D0FFDA0D23A3FFF71547652B82F, fp128 0xLEB4AD2C45928B3673F8DF4475ABBD546])
  %14 = extractvalue { fp128, fp128 } %13, 0
  br label %20
15:
  %16 = fcmp oeq fp128 %0, 0xL00000000000000000000000000000000
  br i1 %16, label %20, label %17
17:
  %18 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  br i1 %18, label %19, label %20
19:
  br label %20
20:
  %21 = phi fp128 [ %14, %5 ], [ %0, %17 ], [ 0xL00000000000000007FFF800000000000, %19 ], [ 0xL0000000000000000FFFF000000000000, %15 ]
  ret fp128 %21
}
define fp128 @log10f128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = add i128 %2, -1
  %4 = icmp ult i128 %3, 170135991163610696904058773219554885631
  br i1 %4, label %5, label %15
5:
  %6 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %7 = insertvalue [2 x fp128] %6, fp128 0xL00000000000000000000000000000000, 1
  %8 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %7, i1 false)
  %9 = extractvalue { fp128, fp128 } %8, 0
  %10 = extractvalue { fp128, fp128 } %8, 1
  %11 = insertvalue [2 x fp128] poison, fp128 %9, 0
  %12 = insertvalue [2 x fp128] %11, fp128 %10, 1
  %13 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %12, [2 x fp128] [fp128 0xLE32A6AB7555F5A683FFDBCB7B1526E50, fp128 0xLD1B2EFEE2E0695D8BF8B1E6E08E5CFED])
  %14 = extractvalue { fp128, fp128 } %13, 0
  br label %20
15:
  %16 = fcmp oeq fp128 %0, 0xL00000000000000000000000000000000
  br i1 %16, label %20, label %17
17:
  %18 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  br i1 %18, label %19, label %20
19:
  br label %20
20:
  %21 = phi fp128 [ %14, %5 ], [ %0, %17 ], [ 0xL00000000000000007FFF800000000000, %19 ], [ 0xL0000000000000000FFFF000000000000, %15 ]
  ret fp128 %21
}
define fp128 @log1pf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp olt fp128 %2, 0xL00000000000000003F8C000000000000
  br i1 %3, label %26, label %4
4:
  %5 = fadd fp128 %0, 0xL00000000000000003FFF000000000000
  %6 = bitcast fp128 %5 to i128
  %7 = add i128 %6, -1
  %8 = icmp ult i128 %7, 170135991163610696904058773219554885631
  br i1 %8, label %9, label %21
9:
  %10 = bitcast fp128 %0 to i128
  %11 = and i128 %10, 170141183460469231731687303715884105727
  %12 = icmp samesign ugt i128 %11, 85065399433376081038215121361612832768
  %13 = select i1 %12, fp128 0xL00000000000000003FFF000000000000, fp128 %0
  %14 = select i1 %12, fp128 %0, fp128 0xL00000000000000003FFF000000000000
  %15 = fsub fp128 %14, %5
  %16 = fadd fp128 %13, %15
  %17 = insertvalue [2 x fp128] poison, fp128 %5, 0
  %18 = insertvalue [2 x fp128] %17, fp128 %16, 1
  %19 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %18, i1 false)
  %20 = extractvalue { fp128, fp128 } %19, 0
  br label %26
21:
  %22 = fcmp oeq fp128 %5, 0xL00000000000000000000000000000000
  br i1 %22, label %26, label %23
23:
  %24 = fcmp olt fp128 %5, 0xL00000000000000000000000000000000
  br i1 %24, label %25, label %26
25:
  br label %26
26:
  %27 = phi fp128 [ %0, %1 ], [ %20, %9 ], [ %5, %23 ], [ 0xL00000000000000007FFF800000000000, %25 ], [ 0xL0000000000000000FFFF000000000000, %21 ]
  ret fp128 %27
}
define fp128 @asinhf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp olt fp128 %2, 0xL00000000000000003FC5000000000000
  br i1 %3, label %7, label %4
4:
  %5 = tail call fastcc fp128 @area(fp128 %2, fp128 0xL00000000000000003FFF000000000000)
  %6 = tail call fp128 @llvm.copysign.f128(fp128 %5, fp128 %0)
  br label %7
7:
  %8 = phi fp128 [ %6, %4 ], [ %0, %1 ]
  ret fp128 %8
}
define internal fastcc fp128 @area(fp128 %0, fp128 %1) unnamed_addr {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170135991163610696904058773219554885632
  %5 = icmp eq i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %43, label %6
6:
  %7 = fcmp ogt fp128 %0, 0xL00000000000000004039000000000000
  %8 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %9 = insertvalue [2 x fp128] %8, fp128 0xL00000000000000000000000000000000, 1
  br i1 %7, label %10, label %18
10:
  %11 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %9, i1 false)
  %12 = extractvalue { fp128, fp128 } %11, 0
  %13 = extractvalue { fp128, fp128 } %11, 1
  %14 = insertvalue [2 x fp128] poison, fp128 %12, 0
  %15 = insertvalue [2 x fp128] %14, fp128 %13, 1
  %16 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %15, [2 x fp128] [fp128 0xLF35793C7673007E63FFE62E42FEFA39E, fp128 0xLACE93A4EBE5D148FBF8A2A17E1979B31])
  %17 = extractvalue { fp128, fp128 } %16, 0
  br label %43
18:
  %19 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %9, [2 x fp128] %9)
  %20 = extractvalue { fp128, fp128 } %19, 0
  %21 = extractvalue { fp128, fp128 } %19, 1
  %22 = insertvalue [2 x fp128] poison, fp128 %20, 0
  %23 = insertvalue [2 x fp128] %22, fp128 %21, 1
  %24 = insertvalue [2 x fp128] poison, fp128 %1, 0
  %25 = insertvalue [2 x fp128] %24, fp128 0xL00000000000000000000000000000000, 1
  %26 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %23, [2 x fp128] %25)
  %27 = extractvalue { fp128, fp128 } %26, 0
  %28 = extractvalue { fp128, fp128 } %26, 1
  %29 = insertvalue [2 x fp128] poison, fp128 %27, 0
  %30 = insertvalue [2 x fp128] %29, fp128 %28, 1
  %31 = tail call fastcc { fp128, fp128 } @square_root([2 x fp128] %30)
  %32 = extractvalue { fp128, fp128 } %31, 0
  %33 = extractvalue { fp128, fp128 } %31, 1
  %34 = insertvalue [2 x fp128] poison, fp128 %32, 0
  %35 = insertvalue [2 x fp128] %34, fp128 %33, 1
  %36 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %9, [2 x fp128] %35)
  %37 = extractvalue { fp128, fp128 } %36, 0
  %38 = extractvalue { fp128, fp128 } %36, 1
  %39 = insertvalue [2 x fp128] poison, fp128 %37, 0
  %40 = insertvalue [2 x fp128] %39, fp128 %38, 1
  %41 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %40, i1 false)
  %42 = extractvalue { fp128, fp128 } %41, 0
  br label %43
43:
  %44 = phi fp128 [ %17, %10 ], [ %42, %18 ], [ %0, %2 ]
  ret fp128 %44
}
define fp128 @acoshf128(fp128 %0) {
  %2 = fcmp olt fp128 %0, 0xL00000000000000003FFF000000000000
  br i1 %2, label %5, label %3
3:
  %4 = tail call fastcc fp128 @area(fp128 %0, fp128 0xL0000000000000000BFFF000000000000)
  br label %5
5:
  %6 = phi fp128 [ %4, %3 ], [ 0xL00000000000000007FFF800000000000, %1 ]
  ret fp128 %6
}
define fp128 @atanhf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp ult fp128 %2, 0xL00000000000000003FC5000000000000
  br i1 %3, label %30, label %4
4:
  %5 = fcmp ult fp128 %2, 0xL00000000000000003FFF000000000000
  br i1 %5, label %10, label %6
6:
  %7 = fcmp oeq fp128 %2, 0xL00000000000000003FFF000000000000
  br i1 %7, label %8, label %30
8:
  %9 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000007FFF000000000000, fp128 %0)
  br label %30
10:
  %11 = fadd fp128 %0, 0xL00000000000000003FFF000000000000
  %12 = fadd fp128 %11, 0xL0000000000000000BFFF000000000000
  %13 = fsub fp128 %0, %12
  %14 = fneg fp128 %0
  %15 = fsub fp128 0xL00000000000000003FFF000000000000, %0
  %16 = fadd fp128 %15, 0xL0000000000000000BFFF000000000000
  %17 = fsub fp128 %14, %16
  %18 = insertvalue [2 x fp128] poison, fp128 %11, 0
  %19 = insertvalue [2 x fp128] %18, fp128 %13, 1
  %20 = insertvalue [2 x fp128] poison, fp128 %15, 0
  %21 = insertvalue [2 x fp128] %20, fp128 %17, 1
  %22 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %19, [2 x fp128] %21)
  %23 = extractvalue { fp128, fp128 } %22, 0
  %24 = extractvalue { fp128, fp128 } %22, 1
  %25 = insertvalue [2 x fp128] poison, fp128 %23, 0
  %26 = insertvalue [2 x fp128] %25, fp128 %24, 1
  %27 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %26, i1 false)
  %28 = extractvalue { fp128, fp128 } %27, 0
  %29 = fmul fp128 %28, 0xL00000000000000003FFE000000000000
  br label %30
30:
  %31 = phi fp128 [ %0, %1 ], [ %29, %10 ], [ %9, %8 ], [ 0xL00000000000000007FFF800000000000, %6 ]
  ret fp128 %31
}
define fp128 @powf128(fp128 %0, fp128 %1) {
  %3 = fcmp oeq fp128 %0, 0xL00000000000000003FFF000000000000
  %4 = fcmp oeq fp128 %1, 0xL00000000000000000000000000000000
  %5 = or i1 %3, %4
  br i1 %5, label %77, label %6
6:
  %7 = fcmp uno fp128 %0, %1
  br i1 %7, label %8, label %10
8:
  %9 = fadd fp128 %0, %1
  br label %77
10:
  %11 = bitcast fp128 %1 to i128
  %12 = lshr i128 %11, 112
  %13 = trunc nuw nsw i128 %12 to i32
  %14 = and i32 %13, 32767
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %19, label %16
16:
  %17 = and i128 %11, 5192296858534827628530496329220095
  %18 = or disjoint i128 %17, 5192296858534827628530496329220096
  br label %27
19:
  %20 = and i128 %11, 170141183460469231731687303715884105727
  %21 = tail call i128 @llvm.ctlz.i128(i128 %20, i1 false)
  %22 = trunc nuw nsw i128 %21 to i32
  %23 = add nsw i32 %22, -15
  %24 = zext nneg i32 %23 to i128
  %25 = shl i128 %20, %24
  %26 = sub nsw i32 16, %22
  br label %27
27:
  %28 = phi i32 [ %26, %19 ], [ %14, %16 ]
  %29 = phi i128 [ %25, %19 ], [ %18, %16 ]
  %30 = add nsw i32 %28, -16495
  %31 = tail call i128 @llvm.cttz.i128(i128 %29, i1 false)
  %32 = trunc nuw nsw i128 %31 to i32
  %33 = add nsw i32 %30, %32
  %34 = icmp eq i32 %33, 0
  %35 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %36 = bitcast fp128 %35 to i128
  %37 = add nsw i128 %36, -1
  %38 = icmp ult i128 %37, 170135991163610696904058773219554885631
  br i1 %38, label %44, label %39
39:
  %40 = fcmp oeq fp128 %0, 0xL00000000000000000000000000000000
  %41 = fcmp uge fp128 %1, 0xL00000000000000000000000000000000
  %42 = xor i1 %40, %41
  %43 = select i1 %42, fp128 0xL00000000000000007FFF000000000000, fp128 0xL00000000000000000000000000000000
  br label %73
44:
  %45 = icmp slt i32 %33, 0
  %46 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  %47 = select i1 %46, i1 %45, i1 false
  br i1 %47, label %77, label %48
48:
  %49 = fcmp oeq fp128 %35, 0xL00000000000000003FFF000000000000
  br i1 %49, label %73, label %50
50:
  %51 = insertvalue [2 x fp128] poison, fp128 %35, 0
  %52 = insertvalue [2 x fp128] %51, fp128 0xL00000000000000000000000000000000, 1
  %53 = tail call fastcc { fp128, fp128 } @logarithm([2 x fp128] %52, i1 true)
  %54 = extractvalue { fp128, fp128 } %53, 0
  %55 = fmul fp128 %1, %54
  %56 = tail call fp128 @llvm.fabs.f128(fp128 %55)
  %57 = fcmp olt fp128 %56, 0xL6000000000000000400C68EA66666666
  br i1 %57, label %58, label %67
58:
  %59 = extractvalue { fp128, fp128 } %53, 1
  %60 = insertvalue [2 x fp128] poison, fp128 %54, 0
  %61 = insertvalue [2 x fp128] %60, fp128 %59, 1
  %62 = insertvalue [2 x fp128] poison, fp128 %1, 0
  %63 = insertvalue [2 x fp128] %62, fp128 0xL00000000000000000000000000000000, 1
  %64 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %63, [2 x fp128] %61)
  %65 = extractvalue { fp128, fp128 } %64, 0
  %66 = extractvalue { fp128, fp128 } %64, 1
  br label %67
67:
  %68 = phi fp128 [ %65, %58 ], [ %55, %50 ]
  %69 = phi fp128 [ %66, %58 ], [ 0xL00000000000000000000000000000000, %50 ]
  %70 = insertvalue [2 x fp128] poison, fp128 %68, 0
  %71 = insertvalue [2 x fp128] %70, fp128 %69, 1
  %72 = tail call fastcc fp128 @exponential([2 x fp128] %71, i32 0)
  br label %73
73:
  %74 = phi fp128 [ %43, %39 ], [ 0xL00000000000000003FFF000000000000, %48 ], [ %72, %67 ]
  %75 = tail call fp128 @llvm.copysign.f128(fp128 %74, fp128 %0)
  %76 = select i1 %34, fp128 %75, fp128 %74
  br label %77
77:
  %78 = phi fp128 [ 0xL00000000000000003FFF000000000000, %2 ], [ %9, %8 ], [ %76, %73 ], [ 0xL00000000000000007FFF800000000000, %44 ]
  ret fp128 %78
}
define fp128 @cbrtf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = bitcast fp128 %2 to i128
  %4 = add nsw i128 %3, -1
  %5 = icmp ult i128 %4, 170135991163610696904058773219554885631
  br i1 %5, label %6, label %84
6:
  %7 = bitcast fp128 %0 to i128
  %8 = lshr i128 %7, 112
  %9 = trunc nuw nsw i128 %8 to i32
  %10 = and i32 %9, 32767
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %17
12:
  %13 = and i128 %7, 170141183460469231731687303715884105727
  %14 = tail call i128 @llvm.ctlz.i128(i128 %13, i1 false)
  %15 = trunc nuw nsw i128 %14 to i32
  %16 = sub nsw i32 16, %15
  br label %17
17:
  %18 = phi i32 [ %16, %12 ], [ %10, %6 ]
  %19 = trunc nsw i32 %18 to i16
  %20 = add i16 %19, 32766
  %21 = udiv i16 %20, 3
  %22 = zext nneg i16 %21 to i32
  %23 = mul nsw i32 %22, -3
  %24 = add nsw i32 %23, 49149
  %25 = ashr i32 %24, 1
  %26 = add nsw i32 %25, 16383
  %27 = zext nneg i32 %26 to i128
  %28 = shl nuw nsw i128 %27, 112
  %29 = bitcast i128 %28 to fp128
  %30 = fmul fp128 %2, %29
  %31 = add nsw i32 %23, 65532
  %32 = sub nsw i32 %31, %25
  %33 = zext i32 %32 to i128
  %34 = shl i128 %33, 112
  %35 = bitcast i128 %34 to fp128
  %36 = fmul fp128 %30, %35
  %37 = fmul fp128 %36, 0xL30000000000000003FFC333333333333
  %38 = fadd fp128 %37, 0xL10000000000000003FFED70A3D70A3D7
  %39 = fadd fp128 %38, %38
  %40 = fmul fp128 %38, %38
  %41 = fdiv fp128 %36, %40
  %42 = fadd fp128 %39, %41
  %43 = fmul fp128 %42, 0xL55555555555555553FFD555555555555
  %44 = fadd fp128 %43, %43
  %45 = fmul fp128 %43, %43
  %46 = fdiv fp128 %36, %45
  %47 = fadd fp128 %44, %46
  %48 = fmul fp128 %47, 0xL55555555555555553FFD555555555555
  %49 = fadd fp128 %48, %48
  %50 = fmul fp128 %48, %48
  %51 = fdiv fp128 %36, %50
  %52 = fadd fp128 %49, %51
  %53 = fmul fp128 %52, 0xL55555555555555553FFD555555555555
  %54 = fadd fp128 %53, %53
  %55 = fmul fp128 %53, %53
  %56 = fdiv fp128 %36, %55
  %57 = fadd fp128 %54, %56
  %58 = fmul fp128 %57, 0xL55555555555555553FFD555555555555
  %59 = fadd fp128 %58, %58
  %60 = fmul fp128 %58, %58
  %61 = fdiv fp128 %36, %60
  %62 = fadd fp128 %59, %61
  %63 = fmul fp128 %62, 0xL55555555555555553FFD555555555555
  %64 = insertvalue [2 x fp128] poison, fp128 %63, 0
  %65 = insertvalue [2 x fp128] %64, fp128 0xL00000000000000000000000000000000, 1
  %66 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %65, [2 x fp128] %65)
  %67 = extractvalue { fp128, fp128 } %66, 0
  %68 = extractvalue { fp128, fp128 } %66, 1
  %69 = insertvalue [2 x fp128] poison, fp128 %67, 0
  %70 = insertvalue [2 x fp128] %69, fp128 %68, 1
  %71 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %70, [2 x fp128] %65)
  %72 = extractvalue { fp128, fp128 } %71, 0
  %73 = extractvalue { fp128, fp128 } %71, 1
  %74 = fsub fp128 %72, %36
  %75 = fadd fp128 %73, %74
  %76 = fmul fp128 %67, 0xL00000000000000004000800000000000
  %77 = fdiv fp128 %75, %76
  %78 = fsub fp128 %63, %77
  %79 = zext nneg i16 %21 to i128
  %80 = shl nuw nsw i128 %79, 112
  %81 = bitcast i128 %80 to fp128
  %82 = fmul fp128 %78, %81
  %83 = tail call fp128 @llvm.copysign.f128(fp128 %82, fp128 %0)
  br label %84
84:
  %85 = phi fp128 [ %83, %17 ], [ %0, %1 ]
  ret fp128 %85
}
define internal fastcc { fp128, fp128 } @multiply([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = bitcast fp128 %3 to i128
  %8 = and i128 %7, -144115188075855872
  %9 = bitcast i128 %8 to fp128
  %10 = fsub fp128 %3, %9
  %11 = bitcast fp128 %5 to i128
  %12 = and i128 %11, -144115188075855872
  %13 = bitcast i128 %12 to fp128
  %14 = fsub fp128 %5, %13
  %15 = fmul fp128 %3, %5
  %16 = fmul fp128 %9, %13
  %17 = fsub fp128 %16, %15
  %18 = fmul fp128 %14, %9
  %19 = fadd fp128 %17, %18
  %20 = fmul fp128 %10, %13
  %21 = fadd fp128 %20, %19
  %22 = fmul fp128 %10, %14
  %23 = fadd fp128 %22, %21
  %24 = fmul fp128 %3, %6
  %25 = fmul fp128 %4, %5
  %26 = fadd fp128 %24, %25
  %27 = fadd fp128 %26, %23
  %28 = fadd fp128 %15, %27
  %29 = fsub fp128 %28, %15
  %30 = fsub fp128 %27, %29
  %31 = insertvalue { fp128, fp128 } poison, fp128 %28, 0
  %32 = insertvalue { fp128, fp128 } %31, fp128 %30, 1
  ret { fp128, fp128 } %32
}
define fp128 @hypotf128(fp128 %0, fp128 %1) {
  %3 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %4 = tail call fp128 @llvm.fabs.f128(fp128 %1)
  %5 = fcmp oeq fp128 %3, 0xL00000000000000007FFF000000000000
  %6 = fcmp oeq fp128 %4, 0xL00000000000000007FFF000000000000
  %7 = or i1 %5, %6
  br i1 %7, label %80, label %8
8:
  %9 = bitcast fp128 %3 to i128
  %10 = add nsw i128 %9, -1
  %11 = icmp ult i128 %10, 170135991163610696904058773219554885631
  br i1 %11, label %12, label %16
12:
  %13 = bitcast fp128 %4 to i128
  %14 = add nsw i128 %13, -1
  %15 = icmp ult i128 %14, 170135991163610696904058773219554885631
  br i1 %15, label %18, label %16
16:
  %17 = fadd fp128 %3, %4
  br label %80
18:
  %19 = fcmp ogt fp128 %3, %4
  %20 = select i1 %19, fp128 %3, fp128 %4
  %21 = bitcast fp128 %20 to i128
  %22 = lshr i128 %21, 112
  %23 = icmp eq i128 %22, 0
  br i1 %23, label %26, label %24
24:
  %25 = trunc nuw nsw i128 %22 to i32
  br label %30
26:
  %27 = tail call i128 @llvm.ctlz.i128(i128 %21, i1 false)
  %28 = trunc nuw nsw i128 %27 to i32
  %29 = sub nsw i32 16, %28
  br label %30
30:
  %31 = phi i32 [ %29, %26 ], [ %25, %24 ]
  %32 = add nsw i32 %31, -16383
  %33 = sub nsw i32 16383, %31
  %34 = ashr i32 %33, 1
  %35 = add nsw i32 %34, 16383
  %36 = zext nneg i32 %35 to i128
  %37 = shl nuw nsw i128 %36, 112
  %38 = bitcast i128 %37 to fp128
  %39 = fmul fp128 %3, %38
  %40 = add nsw i32 %31, %34
  %41 = sub nsw i32 32766, %40
  %42 = zext i32 %41 to i128
  %43 = shl i128 %42, 112
  %44 = bitcast i128 %43 to fp128
  %45 = fmul fp128 %39, %44
  %46 = fmul fp128 %4, %38
  %47 = fmul fp128 %46, %44
  %48 = insertvalue [2 x fp128] poison, fp128 %45, 0
  %49 = insertvalue [2 x fp128] %48, fp128 0xL00000000000000000000000000000000, 1
  %50 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %49, [2 x fp128] %49)
  %51 = extractvalue { fp128, fp128 } %50, 0
  %52 = extractvalue { fp128, fp128 } %50, 1
  %53 = insertvalue [2 x fp128] poison, fp128 %47, 0
  %54 = insertvalue [2 x fp128] %53, fp128 0xL00000000000000000000000000000000, 1
  %55 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %54, [2 x fp128] %54)
  %56 = extractvalue { fp128, fp128 } %55, 0
  %57 = extractvalue { fp128, fp128 } %55, 1
  %58 = insertvalue [2 x fp128] poison, fp128 %51, 0
  %59 = insertvalue [2 x fp128] %58, fp128 %52, 1
  %60 = insertvalue [2 x fp128] poison, fp128 %56, 0
  %61 = insertvalue [2 x fp128] %60, fp128 %57, 1
  %62 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %59, [2 x fp128] %61)
  %63 = extractvalue { fp128, fp128 } %62, 0
  %64 = extractvalue { fp128, fp128 } %62, 1
  %65 = insertvalue [2 x fp128] poison, fp128 %63, 0
  %66 = insertvalue [2 x fp128] %65, fp128 %64, 1
  %67 = tail call fastcc { fp128, fp128 } @square_root([2 x fp128] %66)
  %68 = extractvalue { fp128, fp128 } %67, 0
  %69 = ashr i32 %32, 1
  %70 = add nsw i32 %69, 16383
  %71 = zext nneg i32 %70 to i128
  %72 = shl nuw nsw i128 %71, 112
  %73 = bitcast i128 %72 to fp128
  %74 = fmul fp128 %68, %73
  %75 = sub nsw i32 %31, %69
  %76 = zext i32 %75 to i128
  %77 = shl i128 %76, 112
  %78 = bitcast i128 %77 to fp128
  %79 = fmul fp128 %74, %78
  br label %80
80:
  %81 = phi fp128 [ %17, %16 ], [ %79, %30 ], [ 0xL00000000000000007FFF000000000000, %2 ]
  ret fp128 %81
}
define internal fastcc { fp128, fp128 } @square_root([2 x fp128] %0) unnamed_addr {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = fcmp oeq fp128 %2, 0xL00000000000000000000000000000000
  br i1 %4, label %27, label %5
5:
  %6 = tail call fp128 @llvm.sqrt.f128(fp128 %2)
  %7 = bitcast fp128 %6 to i128
  %8 = and i128 %7, -144115188075855872
  %9 = bitcast i128 %8 to fp128
  %10 = fsub fp128 %6, %9
  %11 = fmul fp128 %6, %6
  %12 = fmul fp128 %9, %9
  %13 = fsub fp128 %12, %11
  %14 = fmul fp128 %10, %9
  %15 = fadd fp128 %13, %14
  %16 = fadd fp128 %14, %15
  %17 = fmul fp128 %10, %10
  %18 = fadd fp128 %17, %16
  %19 = fsub fp128 %2, %11
  %20 = fsub fp128 %19, %18
  %21 = fadd fp128 %3, %20
  %22 = fadd fp128 %6, %6
  %23 = fdiv fp128 %21, %22
  %24 = fadd fp128 %6, %23
  %25 = fsub fp128 %24, %6
  %26 = fsub fp128 %23, %25
  br label %27
27:
  %28 = phi fp128 [ %24, %5 ], [ %2, %1 ]
  %29 = phi fp128 [ %26, %5 ], [ %3, %1 ]
  %30 = insertvalue { fp128, fp128 } poison, fp128 %28, 0
  %31 = insertvalue { fp128, fp128 } %30, fp128 %29, 1
  ret { fp128, fp128 } %31
}
define internal fastcc { fp128, fp128 } @reduced_expm1([2 x fp128] %0, i32 %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = sitofp i32 %1 to fp128
  %5 = fmul fp128 %4, 0xL93394C5B16C5068C3F98F97B57A079A1
  %6 = fsub fp128 %3, %5
  %7 = extractvalue [2 x fp128] %0, 0
  %8 = fmul fp128 %4, 0xLF35793C7673000003FFE62E42FEFA39E
  %9 = fsub fp128 %7, %8
  %10 = fadd fp128 %6, %9
  %11 = fmul fp128 %10, 0xL8D4E44A419776F113FAB3F3CCDD165FA
  %12 = fadd fp128 %11, 0xL7CCA4B4067CA9D8A3FAFF2CF01972F57
  %13 = fmul fp128 %10, %12
  %14 = fadd fp128 %13, 0xL9D97B8704DD7F6283FB4761B41316381
  %15 = fmul fp128 %10, %14
  %16 = fadd fp128 %15, 0xL29450C90B7F338EC3FB90CE396DB7F85
  %17 = fmul fp128 %10, %16
  %18 = fadd fp128 %17, 0xL18BEF146FCEE6E453FBD71B8EF6DCF57
  %19 = fmul fp128 %10, %18
  %20 = fadd fp128 %19, 0xL507A9CAD2BF8F0BB3FC1E542BA402022
  %21 = fmul fp128 %10, %20
  %22 = fadd fp128 %21, 0xL724CA1EC3B7B96753FC62F49B4681415
  %23 = fmul fp128 %10, %22
  %24 = fadd fp128 %23, 0xL77BB004886A2C2AB3FCA6827863B97D9
  %25 = fmul fp128 %10, %24
  %26 = fadd fp128 %25, 0xLA6B2605197771B003FCE952C77030AD4
  %27 = fmul fp128 %10, %26
  %28 = fadd fp128 %27, 0xLF11D8656B0EE8CB03FD2AE7F3E733B81
  %29 = fmul fp128 %10, %28
  %30 = fadd fp128 %29, 0xLF11D8656B0EE8CB03FD6AE7F3E733B81
  %31 = fmul fp128 %10, %30
  %32 = fadd fp128 %31, 0xLD20BADF145DFA3E53FDA93974A8C07C9
  %33 = fmul fp128 %10, %32
  %34 = fadd fp128 %33, 0xL97CA38331D23AF683FDE6124613A86D0
  %35 = fmul fp128 %10, %34
  %36 = fadd fp128 %35, 0xL7B544DA987ACFE853FE21EED8EFF8D89
  %37 = fmul fp128 %10, %36
  %38 = fadd fp128 %37, 0xL38FE747E4B837DC73FE5AE64567F544E
  %39 = fmul fp128 %10, %38
  %40 = fadd fp128 %39, 0xLC72EF016D3EA66793FE927E4FB7789F5
  %41 = fmul fp128 %10, %40
  %42 = fadd fp128 %41, 0xL38FAAC1C88E500173FEC71DE3A556C73
  %43 = fmul fp128 %10, %42
  %44 = fadd fp128 %43, 0xLA01A01A01A01A01A3FEFA01A01A01A01
  %45 = fmul fp128 %10, %44
  %46 = fadd fp128 %45, 0xLA01A01A01A01A01A3FF2A01A01A01A01
  %47 = fmul fp128 %10, %46
  %48 = fadd fp128 %47, 0xL6C16C16C16C16C173FF56C16C16C16C1
  %49 = fmul fp128 %10, %48
  %50 = fadd fp128 %49, 0xL11111111111111113FF8111111111111
  %51 = fmul fp128 %10, %50
  %52 = fadd fp128 %51, 0xL55555555555555553FFA555555555555
  %53 = fmul fp128 %10, %52
  %54 = fadd fp128 %53, 0xL55555555555555553FFC555555555555
  %55 = fmul fp128 %10, %10
  %56 = fmul fp128 %55, 0xL00000000000000003FFE000000000000
  %57 = fadd fp128 %10, %56
  %58 = fsub fp128 %10, %57
  %59 = fadd fp128 %56, %58
  %60 = bitcast fp128 %10 to i128
  %61 = and i128 %60, -144115188075855872
  %62 = bitcast i128 %61 to fp128
  %63 = fmul fp128 %62, %62
  %64 = fsub fp128 %63, %55
  %65 = fsub fp128 %10, %62
  %66 = fmul fp128 %65, %62
  %67 = fadd fp128 %64, %66
  %68 = fadd fp128 %66, %67
  %69 = fmul fp128 %65, %65
  %70 = fadd fp128 %69, %68
  %71 = bitcast fp128 %9 to i128
  %72 = and i128 %71, 170141183460469231731687303715884105727
  %73 = bitcast fp128 %6 to i128
  %74 = and i128 %73, 170141183460469231731687303715884105727
  %75 = icmp samesign ult i128 %72, %74
  %76 = select i1 %75, fp128 %9, fp128 %6
  %77 = select i1 %75, fp128 %6, fp128 %9
  %78 = fsub fp128 %10, %77
  %79 = fsub fp128 %76, %78
  %80 = fmul fp128 %10, %55
  %81 = fmul fp128 %80, %54
  %82 = fmul fp128 %70, 0xL00000000000000003FFE000000000000
  %83 = fadd fp128 %57, 0xL00000000000000003FFF000000000000
  %84 = fmul fp128 %83, %79
  %85 = fadd fp128 %84, %82
  %86 = fadd fp128 %85, %81
  %87 = fadd fp128 %59, %86
  %88 = fadd fp128 %57, %87
  %89 = fsub fp128 %57, %88
  %90 = fadd fp128 %87, %89
  %91 = insertvalue { fp128, fp128 } poison, fp128 %88, 0
  %92 = insertvalue { fp128, fp128 } %91, fp128 %90, 1
  ret { fp128, fp128 } %92
}
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.cttz.i128(i128, i1)
declare fp128 @llvm.sqrt.f128(fp128)
