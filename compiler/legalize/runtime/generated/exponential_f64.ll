; Generated from exponential.c by `cargo ci runtime`.
define double @exp(double %0) {
  %2 = insertvalue [2 x double] poison, double %0, 0
  %3 = insertvalue [2 x double] %2, double 0.000000e+00, 1
  %4 = tail call fastcc double @exponential([2 x double] %3, i32 0)
  ret double %4
}
define internal fastcc double @exponential([2 x double] %0, i32 %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 0
  %4 = tail call double @llvm.fabs.f64(double %3)
  %5 = fcmp olt double %4, 0x40879A6666666666
  br i1 %5, label %10, label %6
6:
  %7 = fcmp olt double %3, 0.000000e+00
  br i1 %7, label %36, label %8
8:
  %9 = fmul double %3, 0x7FF0000000000000
  br label %36
10:
  %11 = fmul double %3, 0x3FF71547652B82FE
  %12 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %3)
  %13 = fadd double %11, %12
  %14 = fptosi double %13 to i32
  %15 = tail call fastcc { double, double } @reduced_expm1([2 x double] %0, i32 %14)
  %16 = extractvalue { double, double } %15, 0
  %17 = extractvalue { double, double } %15, 1
  %18 = fadd double %16, 1.000000e+00
  %19 = fadd double %18, -1.000000e+00
  %20 = fsub double %16, %19
  %21 = fadd double %17, %20
  %22 = fadd double %18, %21
  %23 = add i32 %1, %14
  %24 = ashr i32 %23, 1
  %25 = add nsw i32 %24, 1023
  %26 = zext i32 %25 to i64
  %27 = shl i64 %26, 52
  %28 = bitcast i64 %27 to double
  %29 = fmul double %22, %28
  %30 = add i32 %23, 1023
  %31 = sub i32 %30, %24
  %32 = zext i32 %31 to i64
  %33 = shl i64 %32, 52
  %34 = bitcast i64 %33 to double
  %35 = fmul double %29, %34
  br label %36
36:
  %37 = phi double [ %35, %10 ], [ %9, %8 ], [ 0.000000e+00, %6 ]
  ret double %37
}
define double @exp2(double %0) {
  %2 = fmul double %0, 0x3FE62E42FEFA39EF
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x40879A6666666666
  br i1 %4, label %5, label %11
5:
  %6 = insertvalue [2 x double] poison, double %0, 0
  %7 = insertvalue [2 x double] %6, double 0.000000e+00, 1
  %8 = tail call fastcc { double, double } @multiply([2 x double] %7, [2 x double] [double 0x3FE62E42FEFA39EF, double 0x3C7ABC9E3B39803F])
  %9 = extractvalue { double, double } %8, 0
  %10 = extractvalue { double, double } %8, 1
  br label %11
11:
  %12 = phi double [ %9, %5 ], [ %2, %1 ]
  %13 = phi double [ %10, %5 ], [ 0.000000e+00, %1 ]
  %14 = insertvalue [2 x double] poison, double %12, 0
  %15 = insertvalue [2 x double] %14, double %13, 1
  %16 = tail call fastcc double @exponential([2 x double] %15, i32 0)
  ret double %16
}
define double @exp10(double %0) {
  %2 = fmul double %0, 0x40026BB1BBB55516
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x40879A6666666666
  br i1 %4, label %5, label %11
5:
  %6 = insertvalue [2 x double] poison, double %0, 0
  %7 = insertvalue [2 x double] %6, double 0.000000e+00, 1
  %8 = tail call fastcc { double, double } @multiply([2 x double] %7, [2 x double] [double 0x40026BB1BBB55516, double 0xBCAF48AD494EA3E9])
  %9 = extractvalue { double, double } %8, 0
  %10 = extractvalue { double, double } %8, 1
  br label %11
11:
  %12 = phi double [ %9, %5 ], [ %2, %1 ]
  %13 = phi double [ %10, %5 ], [ 0.000000e+00, %1 ]
  %14 = insertvalue [2 x double] poison, double %12, 0
  %15 = insertvalue [2 x double] %14, double %13, 1
  %16 = tail call fastcc double @exponential([2 x double] %15, i32 0)
  ret double %16
}
define double @expm1(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3C80000000000000
  br i1 %3, label %15, label %4
4:
  %5 = fcmp olt double %2, 5.400000e+01
  br i1 %5, label %6, label %9
6:
  %7 = tail call fastcc { double, double } @precise_expm1(double %0)
  %8 = extractvalue { double, double } %7, 0
  br label %15
9:
  %10 = fcmp olt double %0, 0.000000e+00
  br i1 %10, label %15, label %11
11:
  %12 = insertvalue [2 x double] poison, double %0, 0
  %13 = insertvalue [2 x double] %12, double 0.000000e+00, 1
  %14 = tail call fastcc double @exponential([2 x double] %13, i32 0)
  br label %15
15:
  %16 = phi double [ %0, %1 ], [ %8, %6 ], [ %14, %11 ], [ -1.000000e+00, %9 ]
  ret double %16
}
declare double @llvm.fabs.f64(double)
define internal fastcc { double, double } @precise_expm1(double %0) unnamed_addr {
  %2 = fmul double %0, 0x3FF71547652B82FE
  %3 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %0)
  %4 = fadd double %2, %3
  %5 = fptosi double %4 to i32
  %6 = add i32 %5, 1023
  %7 = zext i32 %6 to i64
  %8 = shl i64 %7, 52
  %9 = bitcast i64 %8 to double
  %10 = and i64 %7, 2047
  %11 = icmp samesign ult i64 %10, 1023
  %12 = select i1 %11, double -1.000000e+00, double %9
  %13 = select i1 %11, double %9, double -1.000000e+00
  %14 = fadd double %9, -1.000000e+00
  %15 = fsub double %14, %12
  %16 = fsub double %13, %15
  %17 = insertvalue [2 x double] poison, double %0, 0
  %18 = insertvalue [2 x double] %17, double 0.000000e+00, 1
  %19 = tail call fastcc { double, double } @reduced_expm1([2 x double] %18, i32 %5)
  %20 = extractvalue { double, double } %19, 0
  %21 = extractvalue { double, double } %19, 1
  %22 = fmul double %20, %9
  %23 = fmul double %21, %9
  %24 = insertvalue [2 x double] poison, double %14, 0
  %25 = insertvalue [2 x double] %24, double %16, 1
  %26 = insertvalue [2 x double] poison, double %22, 0
  %27 = insertvalue [2 x double] %26, double %23, 1
  %28 = tail call fastcc { double, double } @add([2 x double] %25, [2 x double] %27)
  ret { double, double } %28
}
define double @sinh(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3E30000000000000
  br i1 %3, label %31, label %4
4:
  %5 = fcmp olt double %2, 5.400000e+01
  br i1 %5, label %11, label %6
6:
  %7 = insertvalue [2 x double] poison, double %2, 0
  %8 = insertvalue [2 x double] %7, double 0.000000e+00, 1
  %9 = tail call fastcc double @exponential([2 x double] %8, i32 -1)
  %10 = tail call double @llvm.copysign.f64(double %9, double %0)
  br label %31
11:
  %12 = tail call fastcc { double, double } @precise_expm1(double %2)
  %13 = extractvalue { double, double } %12, 0
  %14 = extractvalue { double, double } %12, 1
  %15 = insertvalue [2 x double] poison, double %13, 0
  %16 = insertvalue [2 x double] %15, double %14, 1
  %17 = tail call fastcc { double, double } @add([2 x double] %16, [2 x double] [double 1.000000e+00, double 0.000000e+00])
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = insertvalue [2 x double] poison, double %18, 0
  %21 = insertvalue [2 x double] %20, double %19, 1
  %22 = tail call fastcc { double, double } @divide([2 x double] %16, [2 x double] %21)
  %23 = extractvalue { double, double } %22, 0
  %24 = extractvalue { double, double } %22, 1
  %25 = insertvalue [2 x double] poison, double %23, 0
  %26 = insertvalue [2 x double] %25, double %24, 1
  %27 = tail call fastcc { double, double } @add([2 x double] %16, [2 x double] %26)
  %28 = extractvalue { double, double } %27, 0
  %29 = fmul double %28, 5.000000e-01
  %30 = tail call double @llvm.copysign.f64(double %29, double %0)
  br label %31
31:
  %32 = phi double [ %10, %6 ], [ %30, %11 ], [ %0, %1 ]
  ret double %32
}
declare double @llvm.copysign.f64(double, double)
define internal fastcc { double, double } @add([2 x double] %0, [2 x double] %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 0
  %4 = extractvalue [2 x double] %0, 1
  %5 = extractvalue [2 x double] %1, 0
  %6 = extractvalue [2 x double] %1, 1
  %7 = bitcast double %3 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = bitcast double %5 to i64
  %10 = and i64 %9, 9223372036854775807
  %11 = icmp samesign ult i64 %8, %10
  %12 = select i1 %11, double %5, double %3
  %13 = select i1 %11, double %3, double %5
  %14 = fadd double %3, %5
  %15 = fsub double %14, %12
  %16 = fsub double %13, %15
  %17 = fadd double %4, %6
  %18 = fadd double %17, %16
  %19 = bitcast double %14 to i64
  %20 = and i64 %19, 9223372036854775807
  %21 = bitcast double %18 to i64
  %22 = and i64 %21, 9223372036854775807
  %23 = icmp samesign ult i64 %20, %22
  %24 = select i1 %23, double %18, double %14
  %25 = select i1 %23, double %14, double %18
  %26 = fadd double %14, %18
  %27 = fsub double %26, %24
  %28 = fsub double %25, %27
  %29 = insertvalue { double, double } poison, double %26, 0
  %30 = insertvalue { double, double } %29, double %28, 1
  ret { double, double } %30
}
define internal fastcc { double, double } @divide([2 x double] %0, [2 x double] %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 0
  %4 = extractvalue [2 x double] %0, 1
  %5 = extractvalue [2 x double] %1, 0
  %6 = extractvalue [2 x double] %1, 1
  %7 = fdiv double %3, %5
  %8 = bitcast double %7 to i64
  %9 = and i64 %8, -134217728
  %10 = bitcast i64 %9 to double
  %11 = fsub double %7, %10
  %12 = bitcast double %5 to i64
  %13 = and i64 %12, -134217728
  %14 = bitcast i64 %13 to double
  %15 = fsub double %5, %14
  %16 = fmul double %5, %7
  %17 = fmul double %14, %10
  %18 = fsub double %17, %16
  %19 = fmul double %15, %10
  %20 = fadd double %19, %18
  %21 = fmul double %11, %14
  %22 = fadd double %21, %20
  %23 = fmul double %15, %11
  %24 = fadd double %23, %22
  %25 = fsub double %3, %16
  %26 = fsub double %25, %24
  %27 = fadd double %4, %26
  %28 = fmul double %6, %7
  %29 = fsub double %27, %28
  %30 = fdiv double %29, %5
  %31 = fadd double %7, %30
  %32 = fsub double %31, %7
  %33 = fsub double %30, %32
  %34 = insertvalue { double, double } poison, double %31, 0
  %35 = insertvalue { double, double } %34, double %33, 1
  ret { double, double } %35
}
define double @cosh(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 5.400000e+01
  br i1 %3, label %8, label %4
4:
  %5 = insertvalue [2 x double] poison, double %2, 0
  %6 = insertvalue [2 x double] %5, double 0.000000e+00, 1
  %7 = tail call fastcc double @exponential([2 x double] %6, i32 -1)
  br label %27
8:
  %9 = tail call fastcc { double, double } @precise_expm1(double %2)
  %10 = extractvalue { double, double } %9, 0
  %11 = extractvalue { double, double } %9, 1
  %12 = insertvalue [2 x double] poison, double %10, 0
  %13 = insertvalue [2 x double] %12, double %11, 1
  %14 = tail call fastcc { double, double } @add([2 x double] %13, [2 x double] [double 1.000000e+00, double 0.000000e+00])
  %15 = extractvalue { double, double } %14, 0
  %16 = extractvalue { double, double } %14, 1
  %17 = insertvalue [2 x double] poison, double %15, 0
  %18 = insertvalue [2 x double] %17, double %16, 1
  %19 = tail call fastcc { double, double } @divide([2 x double] [double 1.000000e+00, double 0.000000e+00], [2 x double] %18)
  %20 = extractvalue { double, double } %19, 0
  %21 = extractvalue { double, double } %19, 1
  %22 = insertvalue [2 x double] poison, double %20, 0
  %23 = insertvalue [2 x double] %22, double %21, 1
  %24 = tail call fastcc { double, double } @add([2 x double] %18, [2 x double] %23)
  %25 = extractvalue { double, double } %24, 0
  %26 = fmul double %25, 5.000000e-01
  br label %27
27:
  %28 = phi double [ %26, %8 ], [ %7, %4 ]
  ret double %28
}
define double @tanh(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ult double %2, 0x3E30000000000000
  br i1 %3, label %23, label %4
4:
  %5 = fcmp ogt double %2, 5.400000e+01
  br i1 %5, label %6, label %8
6:
  %7 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  br label %23
8:
  %9 = fadd double %2, %2
  %10 = tail call fastcc { double, double } @precise_expm1(double %9)
  %11 = extractvalue { double, double } %10, 0
  %12 = extractvalue { double, double } %10, 1
  %13 = insertvalue [2 x double] poison, double %11, 0
  %14 = insertvalue [2 x double] %13, double %12, 1
  %15 = tail call fastcc { double, double } @add([2 x double] %14, [2 x double] [double 2.000000e+00, double 0.000000e+00])
  %16 = extractvalue { double, double } %15, 0
  %17 = extractvalue { double, double } %15, 1
  %18 = insertvalue [2 x double] poison, double %16, 0
  %19 = insertvalue [2 x double] %18, double %17, 1
  %20 = tail call fastcc { double, double } @divide([2 x double] %14, [2 x double] %19)
  %21 = extractvalue { double, double } %20, 0
  %22 = tail call double @llvm.copysign.f64(double %21, double %0)
  br label %23
23:
  %24 = phi double [ %7, %6 ], [ %22, %8 ], [ %0, %1 ]
  ret double %24
}
define double @log(double %0) {
  %2 = bitcast double %0 to i64
  %3 = add i64 %2, -1
  %4 = icmp ult i64 %3, 9218868437227405311
  br i1 %4, label %5, label %10
5:
  %6 = insertvalue [2 x double] poison, double %0, 0
  %7 = insertvalue [2 x double] %6, double 0.000000e+00, 1
  %8 = tail call fastcc { double, double } @logarithm([2 x double] %7, i1 false)
  %9 = extractvalue { double, double } %8, 0
  br label %15
10:
  %11 = fcmp oeq double %0, 0.000000e+00
  br i1 %11, label %15, label %12
12:
  %13 = fcmp olt double %0, 0.000000e+00
  br i1 %13, label %14, label %15
14:
  br label %15
15:
  %16 = phi double [ %9, %5 ], [ %0, %12 ], [ 0x7FF8000000000000, %14 ], [ 0xFFF0000000000000, %10 ]
  ret double %16
}
define internal fastcc { double, double } @logarithm([2 x double] %0, i1 %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 0
  %4 = extractvalue [2 x double] %0, 1
  %5 = bitcast double %3 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %13, label %10
10:
  %11 = and i64 %5, 4503599627370495
  %12 = or disjoint i64 %11, 4503599627370496
  br label %21
13:
  %14 = and i64 %5, 9223372036854775807
  %15 = tail call i64 @llvm.ctlz.i64(i64 %14, i1 false)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = add nuw nsw i64 %15, 4294967285
  %18 = and i64 %17, 4294967295
  %19 = shl i64 %14, %18
  %20 = sub nsw i32 12, %16
  br label %21
21:
  %22 = phi i64 [ %12, %10 ], [ %19, %13 ]
  %23 = phi i32 [ %8, %10 ], [ %20, %13 ]
  %24 = icmp ugt i64 %22, 6368371348078592
  %25 = add nsw i32 %23, -1023
  %26 = zext i1 %24 to i32
  %27 = add nsw i32 %25, %26
  %28 = select i1 %24, i64 4598175219545276416, i64 4602678819172646912
  %29 = add i64 %28, %22
  %30 = bitcast i64 %29 to double
  %31 = fcmp oeq double %4, 0.000000e+00
  br i1 %31, label %46, label %32
32:
  %33 = sub nsw i32 0, %27
  %34 = ashr i32 %33, 1
  %35 = add nsw i32 %34, 1023
  %36 = zext nneg i32 %35 to i64
  %37 = shl nuw nsw i64 %36, 52
  %38 = bitcast i64 %37 to double
  %39 = fmul double %4, %38
  %40 = add nsw i32 %27, %34
  %41 = sub nsw i32 1023, %40
  %42 = zext i32 %41 to i64
  %43 = shl i64 %42, 52
  %44 = bitcast i64 %43 to double
  %45 = fmul double %39, %44
  br label %46
46:
  %47 = phi double [ %45, %32 ], [ 0.000000e+00, %21 ]
  %48 = fadd double %30, 1.000000e+00
  %49 = fadd double %48, -1.000000e+00
  %50 = fsub double %30, %49
  %51 = fadd double %30, -1.000000e+00
  %52 = bitcast double %51 to i64
  %53 = and i64 %52, 9223372036854775807
  %54 = bitcast double %47 to i64
  %55 = and i64 %54, 9223372036854775807
  %56 = icmp samesign ult i64 %53, %55
  %57 = select i1 %56, double %47, double %51
  %58 = select i1 %56, double %51, double %47
  %59 = fadd double %51, %47
  %60 = fsub double %59, %57
  %61 = fsub double %58, %60
  %62 = fadd double %50, %47
  %63 = insertvalue [2 x double] poison, double %59, 0
  %64 = insertvalue [2 x double] %63, double %61, 1
  %65 = insertvalue [2 x double] poison, double %48, 0
  %66 = insertvalue [2 x double] %65, double %62, 1
  %67 = tail call fastcc { double, double } @divide([2 x double] %64, [2 x double] %66)
  %68 = extractvalue { double, double } %67, 0
  %69 = extractvalue { double, double } %67, 1
  %70 = fmul double %68, %68
  %71 = fmul double %70, 4.000000e-02
  %72 = fadd double %71, 0x3FA642C8590B2164
  %73 = fmul double %70, %72
  %74 = fadd double %73, 0x3FA8618618618618
  %75 = fmul double %70, %74
  %76 = fadd double %75, 0x3FAAF286BCA1AF28
  %77 = fmul double %70, %76
  %78 = fadd double %77, 0x3FAE1E1E1E1E1E1E
  %79 = fmul double %70, %78
  %80 = fadd double %79, 0x3FB1111111111111
  %81 = fmul double %70, %80
  %82 = fadd double %81, 0x3FB3B13B13B13B14
  %83 = fmul double %70, %82
  %84 = fadd double %83, 0x3FB745D1745D1746
  %85 = fmul double %70, %84
  %86 = fadd double %85, 0x3FBC71C71C71C71C
  %87 = fmul double %70, %86
  %88 = fadd double %87, 0x3FC2492492492492
  %89 = fmul double %70, %88
  %90 = fadd double %89, 2.000000e-01
  %91 = fmul double %70, %90
  br i1 %1, label %92, label %114
92:
  %93 = insertvalue [2 x double] poison, double %68, 0
  %94 = insertvalue [2 x double] %93, double %69, 1
  %95 = tail call fastcc { double, double } @multiply([2 x double] %94, [2 x double] %94)
  %96 = extractvalue { double, double } %95, 0
  %97 = extractvalue { double, double } %95, 1
  %98 = insertvalue [2 x double] poison, double %96, 0
  %99 = insertvalue [2 x double] %98, double %97, 1
  %100 = tail call fastcc { double, double } @multiply([2 x double] %99, [2 x double] %94)
  %101 = extractvalue { double, double } %100, 0
  %102 = extractvalue { double, double } %100, 1
  %103 = fadd double %91, 0x3C75555555555555
  %104 = fadd double %103, 0x3FD5555555555555
  %105 = fadd double %104, 0xBFD5555555555555
  %106 = fsub double %103, %105
  %107 = insertvalue [2 x double] poison, double %101, 0
  %108 = insertvalue [2 x double] %107, double %102, 1
  %109 = insertvalue [2 x double] poison, double %104, 0
  %110 = insertvalue [2 x double] %109, double %106, 1
  %111 = tail call fastcc { double, double } @multiply([2 x double] %108, [2 x double] %110)
  %112 = extractvalue { double, double } %111, 0
  %113 = extractvalue { double, double } %111, 1
  br label %118
114:
  %115 = fmul double %68, %70
  %116 = fadd double %91, 0x3FD5555555555555
  %117 = fmul double %115, %116
  br label %118
118:
  %119 = phi double [ %112, %92 ], [ %117, %114 ]
  %120 = phi double [ %113, %92 ], [ 0.000000e+00, %114 ]
  %121 = fadd double %68, %119
  %122 = fsub double %121, %68
  %123 = fsub double %119, %122
  %124 = sitofp i32 %27 to double
  %125 = fmul double %124, 0x3FE62E42FEFA3000
  %126 = fmul double %124, 0x3D53DE6AF278ECE6
  %127 = fadd double %69, %120
  %128 = fadd double %127, %123
  %129 = fmul double %121, 2.000000e+00
  %130 = fmul double %128, 2.000000e+00
  %131 = insertvalue [2 x double] poison, double %125, 0
  %132 = insertvalue [2 x double] %131, double %126, 1
  %133 = insertvalue [2 x double] poison, double %129, 0
  %134 = insertvalue [2 x double] %133, double %130, 1
  %135 = tail call fastcc { double, double } @add([2 x double] %132, [2 x double] %134)
  ret { double, double } %135
}
define double @log2(double %0) {
  %2 = bitcast double %0 to i64
  %3 = add i64 %2, -1
  %4 = icmp ult i64 %3, 9218868437227405311
  br i1 %4, label %5, label %15
5:
  %6 = insertvalue [2 x double] poison, double %0, 0
  %7 = insertvalue [2 x double] %6, double 0.000000e+00, 1
  %8 = tail call fastcc { double, double } @logarithm([2 x double] %7, i1 false)
  %9 = extractvalue { double, double } %8, 0
  %10 = extractvalue { double, double } %8, 1
  %11 = insertvalue [2 x double] poison, double %9, 0
  %12 = insertvalue [2 x double] %11, double %10, 1
  %13 = tail call fastcc { double, double } @multiply([2 x double] %12, [2 x double] [double 0x3FF71547652B82FE, double 0x3C7777D0FFDA0D24])
  %14 = extractvalue { double, double } %13, 0
  br label %20
15:
  %16 = fcmp oeq double %0, 0.000000e+00
  br i1 %16, label %20, label %17
17:
  %18 = fcmp olt double %0, 0.000000e+00
  br i1 %18, label %19, label %20
19:
  br label %20
20:
  %21 = phi double [ %14, %5 ], [ %0, %17 ], [ 0x7FF8000000000000, %19 ], [ 0xFFF0000000000000, %15 ]
  ret double %21
}
define double @log10(double %0) {
  %2 = bitcast double %0 to i64
  %3 = add i64 %2, -1
  %4 = icmp ult i64 %3, 9218868437227405311
  br i1 %4, label %5, label %15
5:
  %6 = insertvalue [2 x double] poison, double %0, 0
  %7 = insertvalue [2 x double] %6, double 0.000000e+00, 1
  %8 = tail call fastcc { double, double } @logarithm([2 x double] %7, i1 false)
  %9 = extractvalue { double, double } %8, 0
  %10 = extractvalue { double, double } %8, 1
  %11 = insertvalue [2 x double] poison, double %9, 0
  %12 = insertvalue [2 x double] %11, double %10, 1
  %13 = tail call fastcc { double, double } @multiply([2 x double] %12, [2 x double] [double 0x3FDBCB7B1526E50E, double 0x3C695355BAAAFAD3])
  %14 = extractvalue { double, double } %13, 0
  br label %20
15:
  %16 = fcmp oeq double %0, 0.000000e+00
  br i1 %16, label %20, label %17
17:
  %18 = fcmp olt double %0, 0.000000e+00
  br i1 %18, label %19, label %20
19:
  br label %20
20:
  %21 = phi double [ %14, %5 ], [ %0, %17 ], [ 0x7FF8000000000000, %19 ], [ 0xFFF0000000000000, %15 ]
  ret double %21
}
define double @log1p(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3C80000000000000
  br i1 %3, label %26, label %4
4:
  %5 = fadd double %0, 1.000000e+00
  %6 = bitcast double %5 to i64
  %7 = add i64 %6, -1
  %8 = icmp ult i64 %7, 9218868437227405311
  br i1 %8, label %9, label %21
9:
  %10 = bitcast double %0 to i64
  %11 = and i64 %10, 9223372036854775807
  %12 = icmp samesign ugt i64 %11, 4607182418800017408
  %13 = select i1 %12, double 1.000000e+00, double %0
  %14 = select i1 %12, double %0, double 1.000000e+00
  %15 = fsub double %14, %5
  %16 = fadd double %13, %15
  %17 = insertvalue [2 x double] poison, double %5, 0
  %18 = insertvalue [2 x double] %17, double %16, 1
  %19 = tail call fastcc { double, double } @logarithm([2 x double] %18, i1 false)
  %20 = extractvalue { double, double } %19, 0
  br label %26
21:
  %22 = fcmp oeq double %5, 0.000000e+00
  br i1 %22, label %26, label %23
23:
  %24 = fcmp olt double %5, 0.000000e+00
  br i1 %24, label %25, label %26
25:
  br label %26
26:
  %27 = phi double [ %0, %1 ], [ %20, %9 ], [ %5, %23 ], [ 0x7FF8000000000000, %25 ], [ 0xFFF0000000000000, %21 ]
  ret double %27
}
define double @asinh(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3E30000000000000
  br i1 %3, label %7, label %4
4:
  %5 = tail call fastcc double @area(double %2, double 1.000000e+00)
  %6 = tail call double @llvm.copysign.f64(double %5, double %0)
  br label %7
7:
  %8 = phi double [ %6, %4 ], [ %0, %1 ]
  ret double %8
}
define internal fastcc double @area(double %0, double %1) unnamed_addr {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9218868437227405312
  %5 = icmp eq i64 %4, 9218868437227405312
  br i1 %5, label %43, label %6
6:
  %7 = fcmp ogt double %0, 0x41B0000000000000
  %8 = insertvalue [2 x double] poison, double %0, 0
  %9 = insertvalue [2 x double] %8, double 0.000000e+00, 1
  br i1 %7, label %10, label %18
10:
  %11 = tail call fastcc { double, double } @logarithm([2 x double] %9, i1 false)
  %12 = extractvalue { double, double } %11, 0
  %13 = extractvalue { double, double } %11, 1
  %14 = insertvalue [2 x double] poison, double %12, 0
  %15 = insertvalue [2 x double] %14, double %13, 1
  %16 = tail call fastcc { double, double } @add([2 x double] %15, [2 x double] [double 0x3FE62E42FEFA39EF, double 0x3C7ABC9E3B39803F])
  %17 = extractvalue { double, double } %16, 0
  br label %43
18:
  %19 = tail call fastcc { double, double } @multiply([2 x double] %9, [2 x double] %9)
  %20 = extractvalue { double, double } %19, 0
  %21 = extractvalue { double, double } %19, 1
  %22 = insertvalue [2 x double] poison, double %20, 0
  %23 = insertvalue [2 x double] %22, double %21, 1
  %24 = insertvalue [2 x double] poison, double %1, 0
  %25 = insertvalue [2 x double] %24, double 0.000000e+00, 1
  %26 = tail call fastcc { double, double } @add([2 x double] %23, [2 x double] %25)
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  %29 = insertvalue [2 x double] poison, double %27, 0
  %30 = insertvalue [2 x double] %29, double %28, 1
  %31 = tail call fastcc { double, double } @square_root([2 x double] %30)
  %32 = extractvalue { double, double } %31, 0
  %33 = extractvalue { double, double } %31, 1
  %34 = insertvalue [2 x double] poison, double %32, 0
  %35 = insertvalue [2 x double] %34, double %33, 1
  %36 = tail call fastcc { double, double } @add([2 x double] %9, [2 x double] %35)
  %37 = extractvalue { double, double } %36, 0
  %38 = extractvalue { double, double } %36, 1
  %39 = insertvalue [2 x double] poison, double %37, 0
  %40 = insertvalue [2 x double] %39, double %38, 1
  %41 = tail call fastcc { double, double } @logarithm([2 x double] %40, i1 false)
  %42 = extractvalue { double, double } %41, 0
  br label %43
43:
  %44 = phi double [ %17, %10 ], [ %42, %18 ], [ %0, %2 ]
  ret double %44
}
define double @acosh(double %0) {
  %2 = fcmp olt double %0, 1.000000e+00
  br i1 %2, label %5, label %3
3:
  %4 = tail call fastcc double @area(double %0, double -1.000000e+00)
  br label %5
5:
  %6 = phi double [ %4, %3 ], [ 0x7FF8000000000000, %1 ]
  ret double %6
}
define double @atanh(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ult double %2, 0x3E30000000000000
  br i1 %3, label %30, label %4
4:
  %5 = fcmp ult double %2, 1.000000e+00
  br i1 %5, label %10, label %6
6:
  %7 = fcmp oeq double %2, 1.000000e+00
  br i1 %7, label %8, label %30
8:
  %9 = tail call double @llvm.copysign.f64(double 0x7FF0000000000000, double %0)
  br label %30
10:
  %11 = fadd double %0, 1.000000e+00
  %12 = fadd double %11, -1.000000e+00
  %13 = fsub double %0, %12
  %14 = fneg double %0
  %15 = fsub double 1.000000e+00, %0
  %16 = fadd double %15, -1.000000e+00
  %17 = fsub double %14, %16
  %18 = insertvalue [2 x double] poison, double %11, 0
  %19 = insertvalue [2 x double] %18, double %13, 1
  %20 = insertvalue [2 x double] poison, double %15, 0
  %21 = insertvalue [2 x double] %20, double %17, 1
  %22 = tail call fastcc { double, double } @divide([2 x double] %19, [2 x double] %21)
  %23 = extractvalue { double, double } %22, 0
  %24 = extractvalue { double, double } %22, 1
  %25 = insertvalue [2 x double] poison, double %23, 0
  %26 = insertvalue [2 x double] %25, double %24, 1
  %27 = tail call fastcc { double, double } @logarithm([2 x double] %26, i1 false)
  %28 = extractvalue { double, double } %27, 0
  %29 = fmul double %28, 5.000000e-01
  br label %30
30:
  %31 = phi double [ %0, %1 ], [ %29, %10 ], [ %9, %8 ], [ 0x7FF8000000000000, %6 ]
  ret double %31
}
define double @pow(double %0, double %1) {
  %3 = fcmp oeq double %0, 1.000000e+00
  %4 = fcmp oeq double %1, 0.000000e+00
  %5 = or i1 %3, %4
  br i1 %5, label %77, label %6
6:
  %7 = fcmp uno double %0, %1
  br i1 %7, label %8, label %10
8:
  %9 = fadd double %0, %1
  br label %77
10:
  %11 = bitcast double %1 to i64
  %12 = lshr i64 %11, 52
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = and i32 %13, 2047
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %19, label %16
16:
  %17 = and i64 %11, 4503599627370495
  %18 = or disjoint i64 %17, 4503599627370496
  br label %27
19:
  %20 = and i64 %11, 9223372036854775807
  %21 = tail call i64 @llvm.ctlz.i64(i64 %20, i1 false)
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = add nuw nsw i64 %21, 4294967285
  %24 = and i64 %23, 4294967295
  %25 = shl i64 %20, %24
  %26 = sub nsw i32 12, %22
  br label %27
27:
  %28 = phi i64 [ %18, %16 ], [ %25, %19 ]
  %29 = phi i32 [ %14, %16 ], [ %26, %19 ]
  %30 = add nsw i32 %29, -1075
  %31 = tail call i64 @llvm.cttz.i64(i64 %28, i1 false)
  %32 = trunc nuw nsw i64 %31 to i32
  %33 = add nsw i32 %30, %32
  %34 = icmp eq i32 %33, 0
  %35 = tail call double @llvm.fabs.f64(double %0)
  %36 = bitcast double %35 to i64
  %37 = add nsw i64 %36, -1
  %38 = icmp ult i64 %37, 9218868437227405311
  br i1 %38, label %44, label %39
39:
  %40 = fcmp oeq double %0, 0.000000e+00
  %41 = fcmp uge double %1, 0.000000e+00
  %42 = xor i1 %40, %41
  %43 = select i1 %42, double 0x7FF0000000000000, double 0.000000e+00
  br label %73
44:
  %45 = icmp slt i32 %33, 0
  %46 = fcmp olt double %0, 0.000000e+00
  %47 = select i1 %46, i1 %45, i1 false
  br i1 %47, label %77, label %48
48:
  %49 = fcmp oeq double %35, 1.000000e+00
  br i1 %49, label %73, label %50
50:
  %51 = insertvalue [2 x double] poison, double %35, 0
  %52 = insertvalue [2 x double] %51, double 0.000000e+00, 1
  %53 = tail call fastcc { double, double } @logarithm([2 x double] %52, i1 true)
  %54 = extractvalue { double, double } %53, 0
  %55 = fmul double %1, %54
  %56 = tail call double @llvm.fabs.f64(double %55)
  %57 = fcmp olt double %56, 0x40879A6666666666
  br i1 %57, label %58, label %67
58:
  %59 = extractvalue { double, double } %53, 1
  %60 = insertvalue [2 x double] poison, double %54, 0
  %61 = insertvalue [2 x double] %60, double %59, 1
  %62 = insertvalue [2 x double] poison, double %1, 0
  %63 = insertvalue [2 x double] %62, double 0.000000e+00, 1
  %64 = tail call fastcc { double, double } @multiply([2 x double] %63, [2 x double] %61)
  %65 = extractvalue { double, double } %64, 0
  %66 = extractvalue { double, double } %64, 1
  br label %67
67:
  %68 = phi double [ %65, %58 ], [ %55, %50 ]
  %69 = phi double [ %66, %58 ], [ 0.000000e+00, %50 ]
  %70 = insertvalue [2 x double] poison, double %68, 0
  %71 = insertvalue [2 x double] %70, double %69, 1
  %72 = tail call fastcc double @exponential([2 x double] %71, i32 0)
  br label %73
73:
  %74 = phi double [ %43, %39 ], [ 1.000000e+00, %48 ], [ %72, %67 ]
  %75 = tail call double @llvm.copysign.f64(double %74, double %0)
  %76 = select i1 %34, double %75, double %74
  br label %77
77:
  %78 = phi double [ 1.000000e+00, %2 ], [ %9, %8 ], [ %76, %73 ], [ 0x7FF8000000000000, %44 ]
  ret double %78
}
define double @cbrt(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = bitcast double %2 to i64
  %4 = add nsw i64 %3, -1
  %5 = icmp ult i64 %4, 9218868437227405311
  br i1 %5, label %6, label %74
6:
  %7 = bitcast double %0 to i64
  %8 = lshr i64 %7, 52
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %17
12:
  %13 = and i64 %7, 9223372036854775807
  %14 = tail call i64 @llvm.ctlz.i64(i64 %13, i1 false)
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = sub nsw i32 12, %15
  br label %17
17:
  %18 = phi i32 [ %16, %12 ], [ %10, %6 ]
  %19 = trunc nsw i32 %18 to i16
  %20 = add nsw i16 %19, 2046
  %21 = udiv i16 %20, 3
  %22 = zext nneg i16 %21 to i32
  %23 = mul nsw i32 %22, -3
  %24 = add nsw i32 %23, 3069
  %25 = ashr i32 %24, 1
  %26 = add nsw i32 %25, 1023
  %27 = zext nneg i32 %26 to i64
  %28 = shl nuw nsw i64 %27, 52
  %29 = bitcast i64 %28 to double
  %30 = fmul double %2, %29
  %31 = add nsw i32 %23, 4092
  %32 = sub nsw i32 %31, %25
  %33 = zext i32 %32 to i64
  %34 = shl i64 %33, 52
  %35 = bitcast i64 %34 to double
  %36 = fmul double %30, %35
  %37 = fmul double %36, 1.500000e-01
  %38 = fadd double %37, 9.200000e-01
  %39 = fadd double %38, %38
  %40 = fmul double %38, %38
  %41 = fdiv double %36, %40
  %42 = fadd double %39, %41
  %43 = fmul double %42, 0x3FD5555555555555
  %44 = fadd double %43, %43
  %45 = fmul double %43, %43
  %46 = fdiv double %36, %45
  %47 = fadd double %44, %46
  %48 = fmul double %47, 0x3FD5555555555555
  %49 = fadd double %48, %48
  %50 = fmul double %48, %48
  %51 = fdiv double %36, %50
  %52 = fadd double %49, %51
  %53 = fmul double %52, 0x3FD5555555555555
  %54 = insertvalue [2 x double] poison, double %53, 0
  %55 = insertvalue [2 x double] %54, double 0.000000e+00, 1
  %56 = tail call fastcc { double, double } @multiply([2 x double] %55, [2 x double] %55)
  %57 = extractvalue { double, double } %56, 0
  %58 = extractvalue { double, double } %56, 1
  %59 = insertvalue [2 x double] poison, double %57, 0
  %60 = insertvalue [2 x double] %59, double %58, 1
  %61 = tail call fastcc { double, double } @multiply([2 x double] %60, [2 x double] %55)
  %62 = extractvalue { double, double } %61, 0
  %63 = extractvalue { double, double } %61, 1
  %64 = fsub double %62, %36
  %65 = fadd double %63, %64
  %66 = fmul double %57, 3.000000e+00
  %67 = fdiv double %65, %66
  %68 = fsub double %53, %67
  %69 = zext nneg i16 %21 to i64
  %70 = shl nuw nsw i64 %69, 52
  %71 = bitcast i64 %70 to double
  %72 = fmul double %68, %71
  %73 = tail call double @llvm.copysign.f64(double %72, double %0)
  br label %74
74:
  %75 = phi double [ %73, %17 ], [ %0, %1 ]
  ret double %75
}
define internal fastcc { double, double } @multiply([2 x double] %0, [2 x double] %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 0
  %4 = extractvalue [2 x double] %0, 1
  %5 = extractvalue [2 x double] %1, 0
  %6 = extractvalue [2 x double] %1, 1
  %7 = bitcast double %3 to i64
  %8 = and i64 %7, -134217728
  %9 = bitcast i64 %8 to double
  %10 = fsub double %3, %9
  %11 = bitcast double %5 to i64
  %12 = and i64 %11, -134217728
  %13 = bitcast i64 %12 to double
  %14 = fsub double %5, %13
  %15 = fmul double %3, %5
  %16 = fmul double %9, %13
  %17 = fsub double %16, %15
  %18 = fmul double %14, %9
  %19 = fadd double %17, %18
  %20 = fmul double %10, %13
  %21 = fadd double %20, %19
  %22 = fmul double %10, %14
  %23 = fadd double %22, %21
  %24 = fmul double %3, %6
  %25 = fmul double %4, %5
  %26 = fadd double %24, %25
  %27 = fadd double %26, %23
  %28 = fadd double %15, %27
  %29 = fsub double %28, %15
  %30 = fsub double %27, %29
  %31 = insertvalue { double, double } poison, double %28, 0
  %32 = insertvalue { double, double } %31, double %30, 1
  ret { double, double } %32
}
define double @hypot(double %0, double %1) {
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = tail call double @llvm.fabs.f64(double %1)
  %5 = fcmp oeq double %3, 0x7FF0000000000000
  %6 = fcmp oeq double %4, 0x7FF0000000000000
  %7 = or i1 %5, %6
  br i1 %7, label %80, label %8
8:
  %9 = bitcast double %3 to i64
  %10 = add nsw i64 %9, -1
  %11 = icmp ult i64 %10, 9218868437227405311
  br i1 %11, label %12, label %16
12:
  %13 = bitcast double %4 to i64
  %14 = add nsw i64 %13, -1
  %15 = icmp ult i64 %14, 9218868437227405311
  br i1 %15, label %18, label %16
16:
  %17 = fadd double %3, %4
  br label %80
18:
  %19 = fcmp ogt double %3, %4
  %20 = select i1 %19, double %3, double %4
  %21 = bitcast double %20 to i64
  %22 = lshr i64 %21, 52
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %26, label %24
24:
  %25 = trunc nuw nsw i64 %22 to i32
  br label %30
26:
  %27 = tail call i64 @llvm.ctlz.i64(i64 %21, i1 false)
  %28 = trunc nuw nsw i64 %27 to i32
  %29 = sub nsw i32 12, %28
  br label %30
30:
  %31 = phi i32 [ %25, %24 ], [ %29, %26 ]
  %32 = add nsw i32 %31, -1023
  %33 = sub nsw i32 1023, %31
  %34 = ashr i32 %33, 1
  %35 = add nsw i32 %34, 1023
  %36 = zext nneg i32 %35 to i64
  %37 = shl nuw nsw i64 %36, 52
  %38 = bitcast i64 %37 to double
  %39 = fmul double %3, %38
  %40 = add nsw i32 %31, %34
  %41 = sub nsw i32 2046, %40
  %42 = zext i32 %41 to i64
  %43 = shl i64 %42, 52
  %44 = bitcast i64 %43 to double
  %45 = fmul double %39, %44
  %46 = fmul double %4, %38
  %47 = fmul double %46, %44
  %48 = insertvalue [2 x double] poison, double %45, 0
  %49 = insertvalue [2 x double] %48, double 0.000000e+00, 1
  %50 = tail call fastcc { double, double } @multiply([2 x double] %49, [2 x double] %49)
  %51 = extractvalue { double, double } %50, 0
  %52 = extractvalue { double, double } %50, 1
  %53 = insertvalue [2 x double] poison, double %47, 0
  %54 = insertvalue [2 x double] %53, double 0.000000e+00, 1
  %55 = tail call fastcc { double, double } @multiply([2 x double] %54, [2 x double] %54)
  %56 = extractvalue { double, double } %55, 0
  %57 = extractvalue { double, double } %55, 1
  %58 = insertvalue [2 x double] poison, double %51, 0
  %59 = insertvalue [2 x double] %58, double %52, 1
  %60 = insertvalue [2 x double] poison, double %56, 0
  %61 = insertvalue [2 x double] %60, double %57, 1
  %62 = tail call fastcc { double, double } @add([2 x double] %59, [2 x double] %61)
  %63 = extractvalue { double, double } %62, 0
  %64 = extractvalue { double, double } %62, 1
  %65 = insertvalue [2 x double] poison, double %63, 0
  %66 = insertvalue [2 x double] %65, double %64, 1
  %67 = tail call fastcc { double, double } @square_root([2 x double] %66)
  %68 = extractvalue { double, double } %67, 0
  %69 = ashr i32 %32, 1
  %70 = add nsw i32 %69, 1023
  %71 = zext nneg i32 %70 to i64
  %72 = shl nuw nsw i64 %71, 52
  %73 = bitcast i64 %72 to double
  %74 = fmul double %68, %73
  %75 = sub nsw i32 %31, %69
  %76 = zext i32 %75 to i64
  %77 = shl i64 %76, 52
  %78 = bitcast i64 %77 to double
  %79 = fmul double %74, %78
  br label %80
80:
  %81 = phi double [ %17, %16 ], [ %79, %30 ], [ 0x7FF0000000000000, %2 ]
  ret double %81
}
define internal fastcc { double, double } @square_root([2 x double] %0) unnamed_addr {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = fcmp oeq double %2, 0.000000e+00
  br i1 %4, label %27, label %5
5:
  %6 = tail call double @llvm.sqrt.f64(double %2)
  %7 = bitcast double %6 to i64
  %8 = and i64 %7, -134217728
  %9 = bitcast i64 %8 to double
  %10 = fsub double %6, %9
  %11 = fmul double %6, %6
  %12 = fmul double %9, %9
  %13 = fsub double %12, %11
  %14 = fmul double %10, %9
  %15 = fadd double %13, %14
  %16 = fadd double %14, %15
  %17 = fmul double %10, %10
  %18 = fadd double %17, %16
  %19 = fsub double %2, %11
  %20 = fsub double %19, %18
  %21 = fadd double %3, %20
  %22 = fadd double %6, %6
  %23 = fdiv double %21, %22
  %24 = fadd double %6, %23
  %25 = fsub double %24, %6
  %26 = fsub double %23, %25
  br label %27
27:
  %28 = phi double [ %24, %5 ], [ %2, %1 ]
  %29 = phi double [ %26, %5 ], [ %3, %1 ]
  %30 = insertvalue { double, double } poison, double %28, 0
  %31 = insertvalue { double, double } %30, double %29, 1
  ret { double, double } %31
}
define internal fastcc { double, double } @reduced_expm1([2 x double] %0, i32 %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 1
  %4 = sitofp i32 %1 to double
  %5 = fmul double %4, 0x3D53DE6AF278ECE6
  %6 = fsub double %3, %5
  %7 = extractvalue [2 x double] %0, 0
  %8 = fmul double %4, 0x3FE62E42FEFA3000
  %9 = fsub double %7, %8
  %10 = fadd double %6, %9
  %11 = fmul double %10, 0x3DA93974A8C07C9D
  %12 = fadd double %11, 0x3DE6124613A86D09
  %13 = fmul double %10, %12
  %14 = fadd double %13, 0x3E21EED8EFF8D898
  %15 = fmul double %10, %14
  %16 = fadd double %15, 0x3E5AE64567F544E4
  %17 = fmul double %10, %16
  %18 = fadd double %17, 0x3E927E4FB7789F5C
  %19 = fmul double %10, %18
  %20 = fadd double %19, 0x3EC71DE3A556C734
  %21 = fmul double %10, %20
  %22 = fadd double %21, 0x3EFA01A01A01A01A
  %23 = fmul double %10, %22
  %24 = fadd double %23, 0x3F2A01A01A01A01A
  %25 = fmul double %10, %24
  %26 = fadd double %25, 0x3F56C16C16C16C17
  %27 = fmul double %10, %26
  %28 = fadd double %27, 0x3F81111111111111
  %29 = fmul double %10, %28
  %30 = fadd double %29, 0x3FA5555555555555
  %31 = fmul double %10, %30
  %32 = fadd double %31, 0x3FC5555555555555
  %33 = fmul double %10, %10
  %34 = fmul double %33, 5.000000e-01
  %35 = fadd double %10, %34
  %36 = fsub double %10, %35
  %37 = fadd double %34, %36
  %38 = bitcast double %10 to i64
  %39 = and i64 %38, -134217728
  %40 = bitcast i64 %39 to double
  %41 = fmul double %40, %40
  %42 = fsub double %41, %33
  %43 = fsub double %10, %40
  %44 = fmul double %43, %40
  %45 = fadd double %42, %44
  %46 = fadd double %44, %45
  %47 = fmul double %43, %43
  %48 = fadd double %47, %46
  %49 = bitcast double %9 to i64
  %50 = and i64 %49, 9223372036854775807
  %51 = bitcast double %6 to i64
  %52 = and i64 %51, 9223372036854775807
  %53 = icmp samesign ult i64 %50, %52
  %54 = select i1 %53, double %9, double %6
  %55 = select i1 %53, double %6, double %9
  %56 = fsub double %10, %55
  %57 = fsub double %54, %56
  %58 = fmul double %10, %33
  %59 = fmul double %58, %32
  %60 = fmul double %48, 5.000000e-01
  %61 = fadd double %35, 1.000000e+00
  %62 = fmul double %61, %57
  %63 = fadd double %62, %60
  %64 = fadd double %63, %59
  %65 = fadd double %37, %64
  %66 = fadd double %35, %65
  %67 = fsub double %35, %66
  %68 = fadd double %65, %67
  %69 = insertvalue { double, double } poison, double %66, 0
  %70 = insertvalue { double, double } %69, double %68, 1
  ret { double, double } %70
}
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare double @llvm.sqrt.f64(double)
