; Generated from trigonometric.c by `cargo ci runtime`.
define double @sin(double %0) {
  %2 = tail call fastcc double @circular(double %0, i32 0)
  ret double %2
}
define internal fastcc double @circular(double %0, i32 %1) unnamed_addr {
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp olt double %3, 0x3E30000000000000
  br i1 %4, label %5, label %8
5:
  %6 = icmp eq i32 %1, 1
  %7 = select i1 %6, double 1.000000e+00, double %0
  br label %119
8:
  %9 = bitcast double %0 to i64
  %10 = and i64 %9, 9218868437227405312
  %11 = icmp eq i64 %10, 9218868437227405312
  br i1 %11, label %12, label %14
12:
  %13 = fsub double %0, %0
  br label %119
14:
  %15 = fcmp ogt double %3, 0x3FE921FB54442D18
  br i1 %15, label %16, label %88
16:
  %17 = lshr i64 %9, 52
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = and i32 %18, 2047
  %20 = add nsw i32 %19, -1077
  %21 = ashr i32 %20, 6
  %22 = tail call fastcc i64 @two_over_pi_word(i32 %21)
  %23 = add nsw i32 %21, 1
  %24 = tail call fastcc i64 @two_over_pi_word(i32 %23)
  %25 = add nsw i32 %21, 2
  %26 = tail call fastcc i64 @two_over_pi_word(i32 %25)
  %27 = add nsw i32 %21, 3
  %28 = tail call fastcc i64 @two_over_pi_word(i32 %27)
  %29 = and i32 %20, 63
  %30 = zext nneg i32 %29 to i64
  %31 = xor i32 %29, 63
  %32 = zext nneg i32 %31 to i64
  %33 = shl i64 %22, %30
  %34 = lshr i64 %24, 1
  %35 = lshr i64 %34, %32
  %36 = or i64 %35, %33
  %37 = shl i64 %24, %30
  %38 = lshr i64 %26, 1
  %39 = lshr i64 %38, %32
  %40 = or i64 %39, %37
  %41 = shl i64 %26, %30
  %42 = lshr i64 %28, 1
  %43 = lshr i64 %42, %32
  %44 = or i64 %43, %41
  %45 = and i64 %9, 4503599627370495
  %46 = or disjoint i64 %45, 4503599627370496
  %47 = zext nneg i64 %46 to i128
  %48 = zext i64 %36 to i128
  %49 = shl nuw i128 %48, 64
  %50 = zext i64 %40 to i128
  %51 = zext i64 %44 to i128
  %52 = mul nuw nsw i128 %51, %47
  %53 = lshr i128 %52, 64
  %54 = or disjoint i128 %49, %50
  %55 = mul i128 %54, %47
  %56 = add i128 %53, %55
  %57 = lshr i128 %56, 125
  %58 = trunc nuw nsw i128 %57 to i32
  %59 = add nuw nsw i32 %58, 1
  %60 = lshr i32 %59, 1
  %61 = shl i128 %56, 2
  %62 = icmp slt i128 %61, 0
  %63 = tail call i128 @llvm.abs.i128(i128 %61, i1 false)
  %64 = or disjoint i128 %63, 1
  %65 = tail call i128 @llvm.ctlz.i128(i128 %64, i1 true)
  %66 = trunc nuw nsw i128 %65 to i64
  %67 = shl i128 %63, %65
  %68 = lshr i128 %67, 75
  %69 = trunc nuw nsw i128 %68 to i64
  %70 = uitofp nneg i64 %69 to double
  %71 = lshr i128 %67, 22
  %72 = trunc i128 %71 to i64
  %73 = and i64 %72, 9007199254740991
  %74 = uitofp nneg i64 %73 to double
  %75 = shl nuw nsw i64 %66, 52
  %76 = sub nuw nsw i64 4368491638549381120, %75
  %77 = bitcast i64 %76 to double
  %78 = fmul double %74, 0x3CA0000000000000
  %79 = fneg double %77
  %80 = select i1 %62, double %79, double %77
  %81 = fmul double %80, %70
  %82 = fmul double %80, %78
  %83 = insertvalue [2 x double] poison, double %81, 0
  %84 = insertvalue [2 x double] %83, double %82, 1
  %85 = tail call fastcc { double, double } @multiply([2 x double] %84, [2 x double] [double 0x3FF921FB54442D18, double 0x3C91A62633145C07])
  %86 = extractvalue { double, double } %85, 0
  %87 = extractvalue { double, double } %85, 1
  br label %88
88:
  %89 = phi i32 [ %60, %16 ], [ 0, %14 ]
  %90 = phi double [ %86, %16 ], [ %3, %14 ]
  %91 = phi double [ %87, %16 ], [ 0.000000e+00, %14 ]
  %92 = icmp eq i32 %1, 1
  %93 = zext i1 %92 to i32
  %94 = add nuw nsw i32 %89, %93
  %95 = insertvalue [2 x double] poison, double %90, 0
  %96 = insertvalue [2 x double] %95, double %91, 1
  %97 = tail call fastcc { double, double } @sine([2 x double] %96, i32 %94)
  %98 = extractvalue { double, double } %97, 0
  %99 = icmp eq i32 %1, 2
  br i1 %99, label %100, label %112
100:
  %101 = extractvalue { double, double } %97, 1
  %102 = add nuw nsw i32 %89, 1
  %103 = tail call fastcc { double, double } @sine([2 x double] %96, i32 %102)
  %104 = extractvalue { double, double } %103, 0
  %105 = extractvalue { double, double } %103, 1
  %106 = insertvalue [2 x double] poison, double %98, 0
  %107 = insertvalue [2 x double] %106, double %101, 1
  %108 = insertvalue [2 x double] poison, double %104, 0
  %109 = insertvalue [2 x double] %108, double %105, 1
  %110 = tail call fastcc { double, double } @divide([2 x double] %107, [2 x double] %109)
  %111 = extractvalue { double, double } %110, 0
  br label %112
112:
  %113 = phi double [ %111, %100 ], [ %98, %88 ]
  %114 = icmp ne i32 %1, 1
  %115 = fcmp olt double %0, 0.000000e+00
  %116 = and i1 %115, %114
  %117 = fneg double %113
  %118 = select i1 %116, double %117, double %113
  br label %119
119:
  %120 = phi double [ %7, %5 ], [ %118, %112 ], [ %13, %12 ]
  ret double %120
}
define double @cos(double %0) {
  %2 = tail call fastcc double @circular(double %0, i32 1)
  ret double %2
}
define double @tan(double %0) {
  %2 = tail call fastcc double @circular(double %0, i32 2)
  ret double %2
}
define double @asin(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3E30000000000000
  br i1 %3, label %32, label %4
4:
  %5 = fcmp ugt double %2, 1.000000e+00
  br i1 %5, label %32, label %6
6:
  %7 = fadd double %0, 1.000000e+00
  %8 = fadd double %7, -1.000000e+00
  %9 = fsub double %0, %8
  %10 = fneg double %0
  %11 = fsub double 1.000000e+00, %0
  %12 = fadd double %11, -1.000000e+00
  %13 = fsub double %10, %12
  %14 = insertvalue [2 x double] poison, double %7, 0
  %15 = insertvalue [2 x double] %14, double %9, 1
  %16 = insertvalue [2 x double] poison, double %11, 0
  %17 = insertvalue [2 x double] %16, double %13, 1
  %18 = tail call fastcc { double, double } @multiply([2 x double] %15, [2 x double] %17)
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = insertvalue [2 x double] poison, double %19, 0
  %22 = insertvalue [2 x double] %21, double %20, 1
  %23 = tail call fastcc { double, double } @square_root([2 x double] %22)
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = insertvalue [2 x double] poison, double %2, 0
  %27 = insertvalue [2 x double] %26, double 0.000000e+00, 1
  %28 = insertvalue [2 x double] poison, double %24, 0
  %29 = insertvalue [2 x double] %28, double %25, 1
  %30 = tail call fastcc double @angle([2 x double] %27, [2 x double] %29)
  %31 = tail call double @llvm.copysign.f64(double %30, double %0)
  br label %32
32:
  %33 = phi double [ %0, %1 ], [ %31, %6 ], [ 0x7FF8000000000000, %4 ]
  ret double %33
}
declare double @llvm.fabs.f64(double)
define internal fastcc double @angle([2 x double] %0, [2 x double] %1) unnamed_addr {
  %3 = extractvalue [2 x double] %0, 0
  %4 = extractvalue [2 x double] %0, 1
  %5 = extractvalue [2 x double] %1, 0
  %6 = extractvalue [2 x double] %1, 1
  %7 = fcmp olt double %5, 0.000000e+00
  %8 = fneg double %5
  %9 = fneg double %6
  %10 = insertvalue [2 x double] poison, double %8, 0
  %11 = insertvalue [2 x double] %10, double %9, 1
  %12 = select i1 %7, double %8, double %5
  %13 = select i1 %7, double %9, double %6
  %14 = select i1 %7, [2 x double] %11, [2 x double] %1
  %15 = fcmp ogt double %3, %12
  %16 = select i1 %15, double %12, double %3
  %17 = select i1 %15, double %13, double %4
  %18 = select i1 %15, [2 x double] %0, [2 x double] %14
  %19 = insertvalue [2 x double] poison, double %16, 0
  %20 = insertvalue [2 x double] %19, double %17, 1
  %21 = tail call fastcc { double, double } @divide([2 x double] %20, [2 x double] %18)
  %22 = extractvalue { double, double } %21, 0
  %23 = extractvalue { double, double } %21, 1
  %24 = fmul double %22, 4.000000e+00
  %25 = fadd double %24, 5.000000e-01
  %26 = fptosi double %25 to i32
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %59, label %28
28:
  %29 = sitofp i32 %26 to double
  %30 = fmul double %29, 2.500000e-01
  %31 = insertvalue [2 x double] poison, double %30, 0
  %32 = insertvalue [2 x double] %31, double 0.000000e+00, 1
  %33 = fneg double %30
  %34 = insertvalue [2 x double] poison, double %22, 0
  %35 = insertvalue [2 x double] %34, double %23, 1
  %36 = insertvalue [2 x double] poison, double %33, 0
  %37 = insertvalue [2 x double] %36, double -0.000000e+00, 1
  %38 = tail call fastcc { double, double } @add([2 x double] %35, [2 x double] %37)
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = tail call fastcc { double, double } @multiply([2 x double] %35, [2 x double] %32)
  %42 = extractvalue { double, double } %41, 0
  %43 = extractvalue { double, double } %41, 1
  %44 = insertvalue [2 x double] poison, double %42, 0
  %45 = insertvalue [2 x double] %44, double %43, 1
  %46 = tail call fastcc { double, double } @add([2 x double] %45, [2 x double] [double 1.000000e+00, double 0.000000e+00])
  %47 = extractvalue { double, double } %46, 0
  %48 = extractvalue { double, double } %46, 1
  %49 = insertvalue [2 x double] poison, double %39, 0
  %50 = insertvalue [2 x double] %49, double %40, 1
  %51 = insertvalue [2 x double] poison, double %47, 0
  %52 = insertvalue [2 x double] %51, double %48, 1
  %53 = tail call fastcc { double, double } @divide([2 x double] %50, [2 x double] %52)
  %54 = extractvalue { double, double } %53, 0
  %55 = extractvalue { double, double } %53, 1
  switch i32 %26, label %58 [
    i32 1, label %59
    i32 2, label %56
    i32 3, label %57
  ]
56:
  br label %59
57:
  br label %59
58:
  br label %59
59:
  %60 = phi double [ 0.000000e+00, %2 ], [ 0x3C81A62633145C07, %58 ], [ 0x3C7A2B7F222F65E2, %56 ], [ 0x3C72419A87F2A458, %57 ], [ 0x3C68AB6E3CF7AFBD, %28 ]
  %61 = phi double [ 0.000000e+00, %2 ], [ 0x3FE921FB54442D18, %58 ], [ 0x3FDDAC670561BB4F, %56 ], [ 0x3FE4978FA3269EE1, %57 ], [ 0x3FCF5B75F92C80DD, %28 ]
  %62 = phi double [ %22, %2 ], [ %54, %58 ], [ %54, %56 ], [ %54, %57 ], [ %54, %28 ]
  %63 = phi double [ %23, %2 ], [ %55, %58 ], [ %55, %56 ], [ %55, %57 ], [ %55, %28 ]
  %64 = fmul double %62, %62
  %65 = fmul double %64, 0xBFAAF286BCA1AF28
  %66 = fadd double %65, 0x3FAE1E1E1E1E1E1E
  %67 = fmul double %64, %66
  %68 = fadd double %67, 0xBFB1111111111111
  %69 = fmul double %64, %68
  %70 = fadd double %69, 0x3FB3B13B13B13B14
  %71 = fmul double %64, %70
  %72 = fadd double %71, 0xBFB745D1745D1746
  %73 = fmul double %64, %72
  %74 = fadd double %73, 0x3FBC71C71C71C71C
  %75 = fmul double %64, %74
  %76 = fadd double %75, 0xBFC2492492492492
  %77 = fmul double %64, %76
  %78 = fadd double %77, 2.000000e-01
  %79 = fmul double %64, %78
  %80 = fadd double %79, 0xBFD5555555555555
  %81 = fmul double %62, %64
  %82 = fmul double %81, %80
  %83 = fadd double %63, %82
  %84 = insertvalue [2 x double] poison, double %61, 0
  %85 = insertvalue [2 x double] %84, double %60, 1
  %86 = insertvalue [2 x double] poison, double %62, 0
  %87 = insertvalue [2 x double] %86, double %83, 1
  %88 = tail call fastcc { double, double } @add([2 x double] %85, [2 x double] %87)
  %89 = extractvalue { double, double } %88, 0
  %90 = extractvalue { double, double } %88, 1
  br i1 %15, label %91, label %99
91:
  %92 = fneg double %89
  %93 = fneg double %90
  %94 = insertvalue [2 x double] poison, double %92, 0
  %95 = insertvalue [2 x double] %94, double %93, 1
  %96 = tail call fastcc { double, double } @add([2 x double] [double 0x3FF921FB54442D18, double 0x3C91A62633145C07], [2 x double] %95)
  %97 = extractvalue { double, double } %96, 0
  %98 = extractvalue { double, double } %96, 1
  br label %99
99:
  %100 = phi double [ %98, %91 ], [ %90, %59 ]
  %101 = phi double [ %97, %91 ], [ %89, %59 ]
  br i1 %7, label %102, label %109
102:
  %103 = fneg double %101
  %104 = fneg double %100
  %105 = insertvalue [2 x double] poison, double %103, 0
  %106 = insertvalue [2 x double] %105, double %104, 1
  %107 = tail call fastcc { double, double } @add([2 x double] [double 0x400921FB54442D18, double 0x3CA1A62633145C07], [2 x double] %106)
  %108 = extractvalue { double, double } %107, 0
  br label %109
109:
  %110 = phi double [ %108, %102 ], [ %101, %99 ]
  ret double %110
}
declare double @llvm.copysign.f64(double, double)
define double @acos(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ugt double %2, 1.000000e+00
  br i1 %3, label %29, label %4
4:
  %5 = fadd double %0, 1.000000e+00
  %6 = fadd double %5, -1.000000e+00
  %7 = fsub double %0, %6
  %8 = fneg double %0
  %9 = fsub double 1.000000e+00, %0
  %10 = fadd double %9, -1.000000e+00
  %11 = fsub double %8, %10
  %12 = insertvalue [2 x double] poison, double %5, 0
  %13 = insertvalue [2 x double] %12, double %7, 1
  %14 = insertvalue [2 x double] poison, double %9, 0
  %15 = insertvalue [2 x double] %14, double %11, 1
  %16 = tail call fastcc { double, double } @multiply([2 x double] %13, [2 x double] %15)
  %17 = extractvalue { double, double } %16, 0
  %18 = extractvalue { double, double } %16, 1
  %19 = insertvalue [2 x double] poison, double %17, 0
  %20 = insertvalue [2 x double] %19, double %18, 1
  %21 = tail call fastcc { double, double } @square_root([2 x double] %20)
  %22 = extractvalue { double, double } %21, 0
  %23 = extractvalue { double, double } %21, 1
  %24 = insertvalue [2 x double] poison, double %22, 0
  %25 = insertvalue [2 x double] %24, double %23, 1
  %26 = insertvalue [2 x double] poison, double %0, 0
  %27 = insertvalue [2 x double] %26, double 0.000000e+00, 1
  %28 = tail call fastcc double @angle([2 x double] %25, [2 x double] %27)
  br label %29
29:
  %30 = phi double [ %28, %4 ], [ 0x7FF8000000000000, %1 ]
  ret double %30
}
define double @atan(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ult double %2, 0x3E30000000000000
  br i1 %3, label %13, label %4
4:
  %5 = fcmp ogt double %2, 0x4360000000000000
  br i1 %5, label %10, label %6
6:
  %7 = insertvalue [2 x double] poison, double %2, 0
  %8 = insertvalue [2 x double] %7, double 0.000000e+00, 1
  %9 = tail call fastcc double @angle([2 x double] %8, [2 x double] [double 1.000000e+00, double 0.000000e+00])
  br label %10
10:
  %11 = phi double [ %9, %6 ], [ 0x3FF921FB54442D18, %4 ]
  %12 = tail call double @llvm.copysign.f64(double %11, double %0)
  br label %13
13:
  %14 = phi double [ %12, %10 ], [ %0, %1 ]
  ret double %14
}
define double @atan2(double %0, double %1) {
  %3 = fcmp uno double %1, %0
  br i1 %3, label %4, label %6
4:
  %5 = fadd double %0, %1
  br label %69
6:
  %7 = tail call double @llvm.fabs.f64(double %1)
  %8 = fcmp oeq double %7, 0x7FF0000000000000
  %9 = tail call double @llvm.fabs.f64(double %0)
  %10 = fcmp oeq double %9, 0x7FF0000000000000
  %11 = or i1 %10, %8
  br i1 %11, label %12, label %17
12:
  %13 = uitofp i1 %8 to double
  %14 = tail call double @llvm.copysign.f64(double %13, double %1)
  %15 = uitofp i1 %10 to double
  %16 = tail call double @llvm.copysign.f64(double %15, double %0)
  br label %17
17:
  %18 = phi double [ %9, %6 ], [ %15, %12 ]
  %19 = phi double [ %1, %6 ], [ %14, %12 ]
  %20 = phi double [ %0, %6 ], [ %16, %12 ]
  %21 = fcmp oeq double %20, 0.000000e+00
  br i1 %21, label %26, label %22
22:
  %23 = tail call double @llvm.fabs.f64(double %19)
  %24 = fmul double %23, 0x3C80000000000000
  %25 = fcmp olt double %18, %24
  br i1 %25, label %26, label %33
26:
  %27 = bitcast double %19 to i64
  %28 = icmp slt i64 %27, 0
  %29 = fdiv double %18, %19
  %30 = select i1 %21, double 0.000000e+00, double %29
  %31 = select i1 %28, double 0x400921FB54442D18, double %30
  %32 = tail call double @llvm.copysign.f64(double %31, double %20)
  br label %69
33:
  %34 = fcmp ogt double %18, %23
  %35 = select i1 %34, double %18, double %19
  %36 = bitcast double %35 to i64
  %37 = lshr i64 %36, 52
  %38 = trunc nuw nsw i64 %37 to i32
  %39 = and i32 %38, 2047
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %46
41:
  %42 = and i64 %36, 9223372036854775807
  %43 = tail call i64 @llvm.ctlz.i64(i64 %42, i1 false)
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = sub nsw i32 12, %44
  br label %46
46:
  %47 = phi i32 [ %45, %41 ], [ %39, %33 ]
  %48 = sub nsw i32 1023, %47
  %49 = ashr i32 %48, 1
  %50 = add nsw i32 %49, 1023
  %51 = zext nneg i32 %50 to i64
  %52 = shl nuw nsw i64 %51, 52
  %53 = bitcast i64 %52 to double
  %54 = fmul double %18, %53
  %55 = add nsw i32 %47, %49
  %56 = sub nsw i32 2046, %55
  %57 = zext i32 %56 to i64
  %58 = shl i64 %57, 52
  %59 = bitcast i64 %58 to double
  %60 = fmul double %54, %59
  %61 = fmul double %19, %53
  %62 = fmul double %61, %59
  %63 = insertvalue [2 x double] poison, double %60, 0
  %64 = insertvalue [2 x double] %63, double 0.000000e+00, 1
  %65 = insertvalue [2 x double] poison, double %62, 0
  %66 = insertvalue [2 x double] %65, double 0.000000e+00, 1
  %67 = tail call fastcc double @angle([2 x double] %64, [2 x double] %66)
  %68 = tail call double @llvm.copysign.f64(double %67, double %20)
  br label %69
69:
  %70 = phi double [ %5, %4 ], [ %32, %26 ], [ %68, %46 ]
  ret double %70
}
define internal fastcc { double, double } @sine([2 x double] %0, i32 %1) unnamed_addr {
  %3 = tail call fastcc { double, double } @multiply([2 x double] %0, [2 x double] %0)
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = and i32 %1, 1
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %35, label %8
8:
  %9 = fmul double %4, 0xBCA6827863B97D97
  %10 = fadd double %9, 0x3D2AE7F3E733B81F
  %11 = fmul double %4, %10
  %12 = fadd double %11, 0xBDA93974A8C07C9D
  %13 = fmul double %4, %12
  %14 = fadd double %13, 0x3E21EED8EFF8D898
  %15 = fmul double %4, %14
  %16 = fadd double %15, 0xBE927E4FB7789F5C
  %17 = fmul double %4, %16
  %18 = fadd double %17, 0x3EFA01A01A01A01A
  %19 = fmul double %4, %18
  %20 = fadd double %19, 0xBF56C16C16C16C17
  %21 = fmul double %4, %20
  %22 = fadd double %21, 0x3FA5555555555555
  %23 = fmul double %4, %4
  %24 = fmul double %23, %22
  %25 = fmul double %4, -5.000000e-01
  %26 = fadd double %25, 1.000000e+00
  %27 = fadd double %26, -1.000000e+00
  %28 = fsub double %25, %27
  %29 = fmul double %5, 5.000000e-01
  %30 = fsub double %24, %29
  %31 = fadd double %28, %30
  %32 = fadd double %26, %31
  %33 = fsub double %32, %26
  %34 = fsub double %31, %33
  br label %70
35:
  %36 = fmul double %4, 0x3CE952C77030AD4A
  %37 = fadd double %36, 0xBD6AE7F3E733B81F
  %38 = fmul double %4, %37
  %39 = fadd double %38, 0x3DE6124613A86D09
  %40 = fmul double %4, %39
  %41 = fadd double %40, 0xBE5AE64567F544E4
  %42 = fmul double %4, %41
  %43 = fadd double %42, 0x3EC71DE3A556C734
  %44 = fmul double %4, %43
  %45 = fadd double %44, 0xBF2A01A01A01A01A
  %46 = fmul double %4, %45
  %47 = fadd double %46, 0x3F81111111111111
  %48 = fmul double %4, %47
  %49 = fadd double %48, 0xBC65555555555555
  %50 = fadd double %49, 0xBFC5555555555555
  %51 = fadd double %50, 0x3FC5555555555555
  %52 = fsub double %49, %51
  %53 = insertvalue [2 x double] poison, double %4, 0
  %54 = insertvalue [2 x double] %53, double %5, 1
  %55 = tail call fastcc { double, double } @multiply([2 x double] %54, [2 x double] %0)
  %56 = extractvalue { double, double } %55, 0
  %57 = extractvalue { double, double } %55, 1
  %58 = insertvalue [2 x double] poison, double %56, 0
  %59 = insertvalue [2 x double] %58, double %57, 1
  %60 = insertvalue [2 x double] poison, double %50, 0
  %61 = insertvalue [2 x double] %60, double %52, 1
  %62 = tail call fastcc { double, double } @multiply([2 x double] %59, [2 x double] %61)
  %63 = extractvalue { double, double } %62, 0
  %64 = extractvalue { double, double } %62, 1
  %65 = insertvalue [2 x double] poison, double %63, 0
  %66 = insertvalue [2 x double] %65, double %64, 1
  %67 = tail call fastcc { double, double } @add([2 x double] %0, [2 x double] %66)
  %68 = extractvalue { double, double } %67, 0
  %69 = extractvalue { double, double } %67, 1
  br label %70
70:
  %71 = phi double [ %32, %8 ], [ %68, %35 ]
  %72 = phi double [ %34, %8 ], [ %69, %35 ]
  %73 = and i32 %1, 2
  %74 = icmp eq i32 %73, 0
  %75 = fneg double %71
  %76 = fneg double %72
  %77 = select i1 %74, double %71, double %75
  %78 = insertvalue { double, double } poison, double %77, 0
  %79 = select i1 %74, double %72, double %76
  %80 = insertvalue { double, double } %78, double %79, 1
  ret { double, double } %80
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
define internal fastcc i64 @two_over_pi_word(i32 %0) unnamed_addr {
  switch i32 %0, label %20 [
    i32 0, label %21
    i32 1, label %2
    i32 2, label %3
    i32 3, label %4
    i32 4, label %5
    i32 5, label %6
    i32 6, label %7
    i32 7, label %8
    i32 8, label %9
    i32 9, label %10
    i32 10, label %11
    i32 11, label %12
    i32 12, label %13
    i32 13, label %14
    i32 14, label %15
    i32 15, label %16
    i32 16, label %17
    i32 17, label %18
    i32 18, label %19
  ]
2:
  br label %21
3:
  br label %21
4:
  br label %21
5:
  br label %21
6:
  br label %21
7:
  br label %21
8:
  br label %21
9:
  br label %21
10:
  br label %21
11:
  br label %21
12:
  br label %21
13:
  br label %21
14:
  br label %21
15:
  br label %21
16:
  br label %21
17:
  br label %21
18:
  br label %21
19:
  br label %21
20:
  br label %21
21:
  %22 = phi i64 [ 0, %20 ], [ 6197850593633725355, %19 ], [ -277156292786332224, %2 ], [ -2638381946312093631, %3 ], [ -121206125134887583, %4 ], [ -5249950069107600672, %5 ], [ 452944820249399836, %6 ], [ -135693905287338178, %7 ], [ -1692731182770600828, %8 ], [ -1613291254968254911, %9 ], [ 4148332274289687028, %10 ], [ -7168499653074671557, %11 ], [ 2303758334597371919, %12 ], [ -1211730484530615009, %13 ], [ 7869616827067468215, %14 ], [ 5712322887342352941, %15 ], [ 8441921394348257659, %16 ], [ 4397547296490951402, %17 ], [ 7780917995555872008, %18 ], [ -6703182060581546711, %1 ]
  ret i64 %22
}
declare i128 @llvm.ctlz.i128(i128, i1)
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
declare double @llvm.sqrt.f64(double)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i128 @llvm.abs.i128(i128, i1)
