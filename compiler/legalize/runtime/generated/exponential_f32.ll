; Generated from exponential.c by `cargo ci runtime`.
define float @expf(float %0) {
  %2 = insertvalue [2 x float] poison, float %0, 0
  %3 = insertvalue [2 x float] %2, float 0.000000e+00, 1
  %4 = tail call fastcc float @exponential([2 x float] %3, i32 0)
  ret float %4
}
define internal fastcc float @exponential([2 x float] %0, i32 %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 0
  %4 = tail call float @llvm.fabs.f32(float %3)
  %5 = fcmp olt float %4, 0x405AF33340000000
  br i1 %5, label %10, label %6
6:
  %7 = fcmp olt float %3, 0.000000e+00
  br i1 %7, label %34, label %8
8:
  %9 = fmul float %3, 0x7FF0000000000000
  br label %34
10:
  %11 = fmul float %3, 0x3FF7154760000000
  %12 = tail call float @llvm.copysign.f32(float 5.000000e-01, float %3)
  %13 = fadd float %11, %12
  %14 = fptosi float %13 to i32
  %15 = tail call fastcc { float, float } @reduced_expm1([2 x float] %0, i32 %14)
  %16 = extractvalue { float, float } %15, 0
  %17 = extractvalue { float, float } %15, 1
  %18 = fadd float %16, 1.000000e+00
  %19 = fadd float %18, -1.000000e+00
  %20 = fsub float %16, %19
  %21 = fadd float %17, %20
  %22 = fadd float %18, %21
  %23 = add i32 %1, %14
  %24 = ashr i32 %23, 1
  %25 = shl i32 %24, 23
  %26 = add i32 %25, 1065353216
  %27 = bitcast i32 %26 to float
  %28 = fmul float %22, %27
  %29 = sub i32 %23, %24
  %30 = shl i32 %29, 23
  %31 = add i32 %30, 1065353216
  %32 = bitcast i32 %31 to float
  %33 = fmul float %28, %32
  br label %34
34:
  %35 = phi float [ %33, %10 ], [ %9, %8 ], [ 0.000000e+00, %6 ]
  ret float %35
}
define float @exp2f(float %0) {
  %2 = fmul float %0, 0x3FE62E4300000000
  %3 = tail call float @llvm.fabs.f32(float %2)
  %4 = fcmp olt float %3, 0x405AF33340000000
  br i1 %4, label %5, label %11
5:
  %6 = insertvalue [2 x float] poison, float %0, 0
  %7 = insertvalue [2 x float] %6, float 0.000000e+00, 1
  %8 = tail call fastcc { float, float } @multiply([2 x float] %7, [2 x float] [float 0x3FE62E4300000000, float 0xBE205C6100000000])
  %9 = extractvalue { float, float } %8, 0
  %10 = extractvalue { float, float } %8, 1
  br label %11
11:
  %12 = phi float [ %9, %5 ], [ %2, %1 ]
  %13 = phi float [ %10, %5 ], [ 0.000000e+00, %1 ]
  %14 = insertvalue [2 x float] poison, float %12, 0
  %15 = insertvalue [2 x float] %14, float %13, 1
  %16 = tail call fastcc float @exponential([2 x float] %15, i32 0)
  ret float %16
}
define float @exp10f(float %0) {
  %2 = fmul float %0, 0x40026BB1C0000000
  %3 = tail call float @llvm.fabs.f32(float %2)
  %4 = fcmp olt float %3, 0x405AF33340000000
  br i1 %4, label %5, label %11
5:
  %6 = insertvalue [2 x float] poison, float %0, 0
  %7 = insertvalue [2 x float] %6, float 0.000000e+00, 1
  %8 = tail call fastcc { float, float } @multiply([2 x float] %7, [2 x float] [float 0x40026BB1C0000000, float 0xBE612AABA0000000])
  %9 = extractvalue { float, float } %8, 0
  %10 = extractvalue { float, float } %8, 1
  br label %11
11:
  %12 = phi float [ %9, %5 ], [ %2, %1 ]
  %13 = phi float [ %10, %5 ], [ 0.000000e+00, %1 ]
  %14 = insertvalue [2 x float] poison, float %12, 0
  %15 = insertvalue [2 x float] %14, float %13, 1
  %16 = tail call fastcc float @exponential([2 x float] %15, i32 0)
  ret float %16
}
define float @expm1f(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3E50000000000000
  br i1 %3, label %15, label %4
4:
  %5 = fcmp olt float %2, 2.500000e+01
  br i1 %5, label %6, label %9
6:
  %7 = tail call fastcc { float, float } @precise_expm1(float %0)
  %8 = extractvalue { float, float } %7, 0
  br label %15
9:
  %10 = fcmp olt float %0, 0.000000e+00
  br i1 %10, label %15, label %11
11:
  %12 = insertvalue [2 x float] poison, float %0, 0
  %13 = insertvalue [2 x float] %12, float 0.000000e+00, 1
  %14 = tail call fastcc float @exponential([2 x float] %13, i32 0)
  br label %15
15:
  %16 = phi float [ %0, %1 ], [ %8, %6 ], [ %14, %11 ], [ -1.000000e+00, %9 ]
  ret float %16
}
declare float @llvm.fabs.f32(float)
define internal fastcc { float, float } @precise_expm1(float %0) unnamed_addr {
  %2 = fmul float %0, 0x3FF7154760000000
  %3 = tail call float @llvm.copysign.f32(float 5.000000e-01, float %0)
  %4 = fadd float %2, %3
  %5 = fptosi float %4 to i32
  %6 = shl i32 %5, 23
  %7 = add i32 %6, 1065353216
  %8 = bitcast i32 %7 to float
  %9 = and i32 %7, 2139095040
  %10 = icmp samesign ult i32 %9, 1065353216
  %11 = select i1 %10, float -1.000000e+00, float %8
  %12 = select i1 %10, float %8, float -1.000000e+00
  %13 = fadd float %8, -1.000000e+00
  %14 = fsub float %13, %11
  %15 = fsub float %12, %14
  %16 = insertvalue [2 x float] poison, float %0, 0
  %17 = insertvalue [2 x float] %16, float 0.000000e+00, 1
  %18 = tail call fastcc { float, float } @reduced_expm1([2 x float] %17, i32 %5)
  %19 = extractvalue { float, float } %18, 0
  %20 = extractvalue { float, float } %18, 1
  %21 = fmul float %19, %8
  %22 = fmul float %20, %8
  %23 = insertvalue [2 x float] poison, float %13, 0
  %24 = insertvalue [2 x float] %23, float %15, 1
  %25 = insertvalue [2 x float] poison, float %21, 0
  %26 = insertvalue [2 x float] %25, float %22, 1
  %27 = tail call fastcc { float, float } @add([2 x float] %24, [2 x float] %26)
  ret { float, float } %27
}
define float @sinhf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3F20000000000000
  br i1 %3, label %31, label %4
4:
  %5 = fcmp olt float %2, 2.500000e+01
  br i1 %5, label %11, label %6
6:
  %7 = insertvalue [2 x float] poison, float %2, 0
  %8 = insertvalue [2 x float] %7, float 0.000000e+00, 1
  %9 = tail call fastcc float @exponential([2 x float] %8, i32 -1)
  %10 = tail call float @llvm.copysign.f32(float %9, float %0)
  br label %31
11:
  %12 = tail call fastcc { float, float } @precise_expm1(float %2)
  %13 = extractvalue { float, float } %12, 0
  %14 = extractvalue { float, float } %12, 1
  %15 = insertvalue [2 x float] poison, float %13, 0
  %16 = insertvalue [2 x float] %15, float %14, 1
  %17 = tail call fastcc { float, float } @add([2 x float] %16, [2 x float] [float 1.000000e+00, float 0.000000e+00])
  %18 = extractvalue { float, float } %17, 0
  %19 = extractvalue { float, float } %17, 1
  %20 = insertvalue [2 x float] poison, float %18, 0
  %21 = insertvalue [2 x float] %20, float %19, 1
  %22 = tail call fastcc { float, float } @divide([2 x float] %16, [2 x float] %21)
  %23 = extractvalue { float, float } %22, 0
  %24 = extractvalue { float, float } %22, 1
  %25 = insertvalue [2 x float] poison, float %23, 0
  %26 = insertvalue [2 x float] %25, float %24, 1
  %27 = tail call fastcc { float, float } @add([2 x float] %16, [2 x float] %26)
  %28 = extractvalue { float, float } %27, 0
  %29 = fmul float %28, 5.000000e-01
  %30 = tail call float @llvm.copysign.f32(float %29, float %0)
  br label %31
31:
  %32 = phi float [ %10, %6 ], [ %30, %11 ], [ %0, %1 ]
  ret float %32
}
declare float @llvm.copysign.f32(float, float)
define internal fastcc { float, float } @add([2 x float] %0, [2 x float] %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 0
  %4 = extractvalue [2 x float] %0, 1
  %5 = extractvalue [2 x float] %1, 0
  %6 = extractvalue [2 x float] %1, 1
  %7 = bitcast float %3 to i32
  %8 = and i32 %7, 2147483647
  %9 = bitcast float %5 to i32
  %10 = and i32 %9, 2147483647
  %11 = icmp samesign ult i32 %8, %10
  %12 = select i1 %11, float %5, float %3
  %13 = select i1 %11, float %3, float %5
  %14 = fadd float %3, %5
  %15 = fsub float %14, %12
  %16 = fsub float %13, %15
  %17 = fadd float %4, %6
  %18 = fadd float %17, %16
  %19 = bitcast float %14 to i32
  %20 = and i32 %19, 2147483647
  %21 = bitcast float %18 to i32
  %22 = and i32 %21, 2147483647
  %23 = icmp samesign ult i32 %20, %22
  %24 = select i1 %23, float %18, float %14
  %25 = select i1 %23, float %14, float %18
  %26 = fadd float %14, %18
  %27 = fsub float %26, %24
  %28 = fsub float %25, %27
  %29 = insertvalue { float, float } poison, float %26, 0
  %30 = insertvalue { float, float } %29, float %28, 1
  ret { float, float } %30
}
define internal fastcc { float, float } @divide([2 x float] %0, [2 x float] %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 0
  %4 = extractvalue [2 x float] %0, 1
  %5 = extractvalue [2 x float] %1, 0
  %6 = extractvalue [2 x float] %1, 1
  %7 = fdiv float %3, %5
  %8 = bitcast float %7 to i32
  %9 = and i32 %8, -4096
  %10 = bitcast i32 %9 to float
  %11 = fsub float %7, %10
  %12 = bitcast float %5 to i32
  %13 = and i32 %12, -4096
  %14 = bitcast i32 %13 to float
  %15 = fsub float %5, %14
  %16 = fmul float %5, %7
  %17 = fmul float %14, %10
  %18 = fsub float %17, %16
  %19 = fmul float %15, %10
  %20 = fadd float %19, %18
  %21 = fmul float %11, %14
  %22 = fadd float %21, %20
  %23 = fmul float %15, %11
  %24 = fadd float %23, %22
  %25 = fsub float %3, %16
  %26 = fsub float %25, %24
  %27 = fadd float %4, %26
  %28 = fmul float %6, %7
  %29 = fsub float %27, %28
  %30 = fdiv float %29, %5
  %31 = fadd float %7, %30
  %32 = fsub float %31, %7
  %33 = fsub float %30, %32
  %34 = insertvalue { float, float } poison, float %31, 0
  %35 = insertvalue { float, float } %34, float %33, 1
  ret { float, float } %35
}
define float @coshf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 2.500000e+01
  br i1 %3, label %8, label %4
4:
  %5 = insertvalue [2 x float] poison, float %2, 0
  %6 = insertvalue [2 x float] %5, float 0.000000e+00, 1
  %7 = tail call fastcc float @exponential([2 x float] %6, i32 -1)
  br label %27
8:
  %9 = tail call fastcc { float, float } @precise_expm1(float %2)
  %10 = extractvalue { float, float } %9, 0
  %11 = extractvalue { float, float } %9, 1
  %12 = insertvalue [2 x float] poison, float %10, 0
  %13 = insertvalue [2 x float] %12, float %11, 1
  %14 = tail call fastcc { float, float } @add([2 x float] %13, [2 x float] [float 1.000000e+00, float 0.000000e+00])
  %15 = extractvalue { float, float } %14, 0
  %16 = extractvalue { float, float } %14, 1
  %17 = insertvalue [2 x float] poison, float %15, 0
  %18 = insertvalue [2 x float] %17, float %16, 1
  %19 = tail call fastcc { float, float } @divide([2 x float] [float 1.000000e+00, float 0.000000e+00], [2 x float] %18)
  %20 = extractvalue { float, float } %19, 0
  %21 = extractvalue { float, float } %19, 1
  %22 = insertvalue [2 x float] poison, float %20, 0
  %23 = insertvalue [2 x float] %22, float %21, 1
  %24 = tail call fastcc { float, float } @add([2 x float] %18, [2 x float] %23)
  %25 = extractvalue { float, float } %24, 0
  %26 = fmul float %25, 5.000000e-01
  br label %27
27:
  %28 = phi float [ %26, %8 ], [ %7, %4 ]
  ret float %28
}
define float @tanhf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp ult float %2, 0x3F20000000000000
  br i1 %3, label %23, label %4
4:
  %5 = fcmp ogt float %2, 2.500000e+01
  br i1 %5, label %6, label %8
6:
  %7 = tail call float @llvm.copysign.f32(float 1.000000e+00, float %0)
  br label %23
8:
  %9 = fadd float %2, %2
  %10 = tail call fastcc { float, float } @precise_expm1(float %9)
  %11 = extractvalue { float, float } %10, 0
  %12 = extractvalue { float, float } %10, 1
  %13 = insertvalue [2 x float] poison, float %11, 0
  %14 = insertvalue [2 x float] %13, float %12, 1
  %15 = tail call fastcc { float, float } @add([2 x float] %14, [2 x float] [float 2.000000e+00, float 0.000000e+00])
  %16 = extractvalue { float, float } %15, 0
  %17 = extractvalue { float, float } %15, 1
  %18 = insertvalue [2 x float] poison, float %16, 0
  %19 = insertvalue [2 x float] %18, float %17, 1
  %20 = tail call fastcc { float, float } @divide([2 x float] %14, [2 x float] %19)
  %21 = extractvalue { float, float } %20, 0
  %22 = tail call float @llvm.copysign.f32(float %21, float %0)
  br label %23
23:
  %24 = phi float [ %7, %6 ], [ %22, %8 ], [ %0, %1 ]
  ret float %24
}
define float @logf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = add i32 %2, -1
  %4 = icmp ult i32 %3, 2139095039
  br i1 %4, label %5, label %10
5:
  %6 = insertvalue [2 x float] poison, float %0, 0
  %7 = insertvalue [2 x float] %6, float 0.000000e+00, 1
  %8 = tail call fastcc { float, float } @logarithm([2 x float] %7, i1 false)
  %9 = extractvalue { float, float } %8, 0
  br label %15
10:
  %11 = fcmp oeq float %0, 0.000000e+00
  br i1 %11, label %15, label %12
12:
  %13 = fcmp olt float %0, 0.000000e+00
  br i1 %13, label %14, label %15
14:
  br label %15
15:
  %16 = phi float [ %9, %5 ], [ %0, %12 ], [ 0x7FF8000000000000, %14 ], [ 0xFFF0000000000000, %10 ]
  ret float %16
}
define internal fastcc { float, float } @logarithm([2 x float] %0, i1 %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 0
  %4 = extractvalue [2 x float] %0, 1
  %5 = bitcast float %3 to i32
  %6 = lshr i32 %5, 23
  %7 = and i32 %6, 255
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %12, label %9
9:
  %10 = and i32 %5, 8388607
  %11 = or disjoint i32 %10, 8388608
  br label %18
12:
  %13 = and i32 %5, 2147483647
  %14 = tail call i32 @llvm.ctlz.i32(i32 %13, i1 false)
  %15 = add nsw i32 %14, -8
  %16 = shl i32 %13, %15
  %17 = sub nsw i32 9, %14
  br label %18
18:
  %19 = phi i32 [ %11, %9 ], [ %16, %12 ]
  %20 = phi i32 [ %7, %9 ], [ %17, %12 ]
  %21 = icmp ugt i32 %19, 11862016
  %22 = add nsw i32 %20, -127
  %23 = zext i1 %21 to i32
  %24 = add nsw i32 %22, %23
  %25 = select i1 %21, i32 1048576000, i32 1056964608
  %26 = add i32 %25, %19
  %27 = bitcast i32 %26 to float
  %28 = fcmp oeq float %4, 0.000000e+00
  br i1 %28, label %41, label %29
29:
  %30 = sub nsw i32 0, %24
  %31 = ashr i32 %30, 1
  %32 = shl nsw i32 %31, 23
  %33 = add nsw i32 %32, 1065353216
  %34 = bitcast i32 %33 to float
  %35 = fmul float %4, %34
  %36 = sub nsw i32 %30, %31
  %37 = shl nsw i32 %36, 23
  %38 = add i32 %37, 1065353216
  %39 = bitcast i32 %38 to float
  %40 = fmul float %35, %39
  br label %41
41:
  %42 = phi float [ %40, %29 ], [ 0.000000e+00, %18 ]
  %43 = fadd float %27, 1.000000e+00
  %44 = fadd float %43, -1.000000e+00
  %45 = fsub float %27, %44
  %46 = fadd float %27, -1.000000e+00
  %47 = bitcast float %46 to i32
  %48 = and i32 %47, 2147483647
  %49 = bitcast float %42 to i32
  %50 = and i32 %49, 2147483647
  %51 = icmp samesign ult i32 %48, %50
  %52 = select i1 %51, float %42, float %46
  %53 = select i1 %51, float %46, float %42
  %54 = fadd float %46, %42
  %55 = fsub float %54, %52
  %56 = fsub float %53, %55
  %57 = fadd float %45, %42
  %58 = insertvalue [2 x float] poison, float %54, 0
  %59 = insertvalue [2 x float] %58, float %56, 1
  %60 = insertvalue [2 x float] poison, float %43, 0
  %61 = insertvalue [2 x float] %60, float %57, 1
  %62 = tail call fastcc { float, float } @divide([2 x float] %59, [2 x float] %61)
  %63 = extractvalue { float, float } %62, 0
  %64 = extractvalue { float, float } %62, 1
  %65 = fmul float %63, %63
  %66 = fmul float %65, 0x3FB3B13B20000000
  %67 = fadd float %66, 0x3FB745D180000000
  %68 = fmul float %65, %67
  %69 = fadd float %68, 0x3FBC71C720000000
  %70 = fmul float %65, %69
  %71 = fadd float %70, 0x3FC24924A0000000
  %72 = fmul float %65, %71
  %73 = fadd float %72, 0x3FC99999A0000000
  %74 = fmul float %65, %73
  br i1 %1, label %75, label %97
75:
  %76 = insertvalue [2 x float] poison, float %63, 0
  %77 = insertvalue [2 x float] %76, float %64, 1
  %78 = tail call fastcc { float, float } @multiply([2 x float] %77, [2 x float] %77)
  %79 = extractvalue { float, float } %78, 0
  %80 = extractvalue { float, float } %78, 1
  %81 = insertvalue [2 x float] poison, float %79, 0
  %82 = insertvalue [2 x float] %81, float %80, 1
  %83 = tail call fastcc { float, float } @multiply([2 x float] %82, [2 x float] %77)
  %84 = extractvalue { float, float } %83, 0
  %85 = extractvalue { float, float } %83, 1
  %86 = fadd float %74, 0xBE45555560000000
  %87 = fadd float %86, 0x3FD5555560000000
  %88 = fadd float %87, 0xBFD5555560000000
  %89 = fsub float %86, %88
  %90 = insertvalue [2 x float] poison, float %84, 0
  %91 = insertvalue [2 x float] %90, float %85, 1
  %92 = insertvalue [2 x float] poison, float %87, 0
  %93 = insertvalue [2 x float] %92, float %89, 1
  %94 = tail call fastcc { float, float } @multiply([2 x float] %91, [2 x float] %93)
  %95 = extractvalue { float, float } %94, 0
  %96 = extractvalue { float, float } %94, 1
  br label %101
97:
  %98 = fmul float %63, %65
  %99 = fadd float %74, 0x3FD5555560000000
  %100 = fmul float %98, %99
  br label %101
101:
  %102 = phi float [ %95, %75 ], [ %100, %97 ]
  %103 = phi float [ %96, %75 ], [ 0.000000e+00, %97 ]
  %104 = fadd float %63, %102
  %105 = fsub float %104, %63
  %106 = fsub float %102, %105
  %107 = sitofp i32 %24 to float
  %108 = fmul float %107, 0x3FE62E4000000000
  %109 = fmul float %107, 0x3EB7F7D1C0000000
  %110 = fadd float %64, %103
  %111 = fadd float %110, %106
  %112 = fmul float %104, 2.000000e+00
  %113 = fmul float %111, 2.000000e+00
  %114 = insertvalue [2 x float] poison, float %108, 0
  %115 = insertvalue [2 x float] %114, float %109, 1
  %116 = insertvalue [2 x float] poison, float %112, 0
  %117 = insertvalue [2 x float] %116, float %113, 1
  %118 = tail call fastcc { float, float } @add([2 x float] %115, [2 x float] %117)
  ret { float, float } %118
}
define float @log2f(float %0) {
  %2 = bitcast float %0 to i32
  %3 = add i32 %2, -1
  %4 = icmp ult i32 %3, 2139095039
  br i1 %4, label %5, label %15
5:
  %6 = insertvalue [2 x float] poison, float %0, 0
  %7 = insertvalue [2 x float] %6, float 0.000000e+00, 1
  %8 = tail call fastcc { float, float } @logarithm([2 x float] %7, i1 false)
  %9 = extractvalue { float, float } %8, 0
  %10 = extractvalue { float, float } %8, 1
  %11 = insertvalue [2 x float] poison, float %9, 0
  %12 = insertvalue [2 x float] %11, float %10, 1
  %13 = tail call fastcc { float, float } @multiply([2 x float] %12, [2 x float] [float 0x3FF7154760000000, float 0x3E54AE0C00000000])
  %14 = extractvalue { float, float } %13, 0
  br label %20
15:
  %16 = fcmp oeq float %0, 0.000000e+00
  br i1 %16, label %20, label %17
17:
  %18 = fcmp olt float %0, 0.000000e+00
  br i1 %18, label %19, label %20
19:
  br label %20
20:
  %21 = phi float [ %14, %5 ], [ %0, %17 ], [ 0x7FF8000000000000, %19 ], [ 0xFFF0000000000000, %15 ]
  ret float %21
}
define float @log10f(float %0) {
  %2 = bitcast float %0 to i32
  %3 = add i32 %2, -1
  %4 = icmp ult i32 %3, 2139095039
  br i1 %4, label %5, label %15
5:
  %6 = insertvalue [2 x float] poison, float %0, 0
  %7 = insertvalue [2 x float] %6, float 0.000000e+00, 1
  %8 = tail call fastcc { float, float } @logarithm([2 x float] %7, i1 false)
  %9 = extractvalue { float, float } %8, 0
  %10 = extractvalue { float, float } %8, 1
  %11 = insertvalue [2 x float] poison, float %9, 0
  %12 = insertvalue [2 x float] %11, float %10, 1
  %13 = tail call fastcc { float, float } @multiply([2 x float] %12, [2 x float] [float 0x3FDBCB7B20000000, float 0xBE45B235E0000000])
  %14 = extractvalue { float, float } %13, 0
  br label %20
15:
  %16 = fcmp oeq float %0, 0.000000e+00
  br i1 %16, label %20, label %17
17:
  %18 = fcmp olt float %0, 0.000000e+00
  br i1 %18, label %19, label %20
19:
  br label %20
20:
  %21 = phi float [ %14, %5 ], [ %0, %17 ], [ 0x7FF8000000000000, %19 ], [ 0xFFF0000000000000, %15 ]
  ret float %21
}
define float @log1pf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3E50000000000000
  br i1 %3, label %26, label %4
4:
  %5 = fadd float %0, 1.000000e+00
  %6 = bitcast float %5 to i32
  %7 = add i32 %6, -1
  %8 = icmp ult i32 %7, 2139095039
  br i1 %8, label %9, label %21
9:
  %10 = bitcast float %0 to i32
  %11 = and i32 %10, 2147483647
  %12 = icmp samesign ugt i32 %11, 1065353216
  %13 = select i1 %12, float 1.000000e+00, float %0
  %14 = select i1 %12, float %0, float 1.000000e+00
  %15 = fsub float %14, %5
  %16 = fadd float %13, %15
  %17 = insertvalue [2 x float] poison, float %5, 0
  %18 = insertvalue [2 x float] %17, float %16, 1
  %19 = tail call fastcc { float, float } @logarithm([2 x float] %18, i1 false)
  %20 = extractvalue { float, float } %19, 0
  br label %26
21:
  %22 = fcmp oeq float %5, 0.000000e+00
  br i1 %22, label %26, label %23
23:
  %24 = fcmp olt float %5, 0.000000e+00
  br i1 %24, label %25, label %26
25:
  br label %26
26:
  %27 = phi float [ %0, %1 ], [ %20, %9 ], [ %5, %23 ], [ 0x7FF8000000000000, %25 ], [ 0xFFF0000000000000, %21 ]
  ret float %27
}
define float @asinhf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3F20000000000000
  br i1 %3, label %7, label %4
4:
  %5 = tail call fastcc float @area(float %2, float 1.000000e+00)
  %6 = tail call float @llvm.copysign.f32(float %5, float %0)
  br label %7
7:
  %8 = phi float [ %6, %4 ], [ %0, %1 ]
  ret float %8
}
define internal fastcc float @area(float %0, float %1) unnamed_addr {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2139095040
  %5 = icmp eq i32 %4, 2139095040
  br i1 %5, label %43, label %6
6:
  %7 = fcmp ogt float %0, 8.192000e+03
  %8 = insertvalue [2 x float] poison, float %0, 0
  %9 = insertvalue [2 x float] %8, float 0.000000e+00, 1
  br i1 %7, label %10, label %18
10:
  %11 = tail call fastcc { float, float } @logarithm([2 x float] %9, i1 false)
  %12 = extractvalue { float, float } %11, 0
  %13 = extractvalue { float, float } %11, 1
  %14 = insertvalue [2 x float] poison, float %12, 0
  %15 = insertvalue [2 x float] %14, float %13, 1
  %16 = tail call fastcc { float, float } @add([2 x float] %15, [2 x float] [float 0x3FE62E4300000000, float 0xBE205C6100000000])
  %17 = extractvalue { float, float } %16, 0
  br label %43
18:
  %19 = tail call fastcc { float, float } @multiply([2 x float] %9, [2 x float] %9)
  %20 = extractvalue { float, float } %19, 0
  %21 = extractvalue { float, float } %19, 1
  %22 = insertvalue [2 x float] poison, float %20, 0
  %23 = insertvalue [2 x float] %22, float %21, 1
  %24 = insertvalue [2 x float] poison, float %1, 0
  %25 = insertvalue [2 x float] %24, float 0.000000e+00, 1
  %26 = tail call fastcc { float, float } @add([2 x float] %23, [2 x float] %25)
  %27 = extractvalue { float, float } %26, 0
  %28 = extractvalue { float, float } %26, 1
  %29 = insertvalue [2 x float] poison, float %27, 0
  %30 = insertvalue [2 x float] %29, float %28, 1
  %31 = tail call fastcc { float, float } @square_root([2 x float] %30)
  %32 = extractvalue { float, float } %31, 0
  %33 = extractvalue { float, float } %31, 1
  %34 = insertvalue [2 x float] poison, float %32, 0
  %35 = insertvalue [2 x float] %34, float %33, 1
  %36 = tail call fastcc { float, float } @add([2 x float] %9, [2 x float] %35)
  %37 = extractvalue { float, float } %36, 0
  %38 = extractvalue { float, float } %36, 1
  %39 = insertvalue [2 x float] poison, float %37, 0
  %40 = insertvalue [2 x float] %39, float %38, 1
  %41 = tail call fastcc { float, float } @logarithm([2 x float] %40, i1 false)
  %42 = extractvalue { float, float } %41, 0
  br label %43
43:
  %44 = phi float [ %17, %10 ], [ %42, %18 ], [ %0, %2 ]
  ret float %44
}
define float @acoshf(float %0) {
  %2 = fcmp olt float %0, 1.000000e+00
  br i1 %2, label %5, label %3
3:
  %4 = tail call fastcc float @area(float %0, float -1.000000e+00)
  br label %5
5:
  %6 = phi float [ %4, %3 ], [ 0x7FF8000000000000, %1 ]
  ret float %6
}
define float @atanhf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp ult float %2, 0x3F20000000000000
  br i1 %3, label %30, label %4
4:
  %5 = fcmp ult float %2, 1.000000e+00
  br i1 %5, label %10, label %6
6:
  %7 = fcmp oeq float %2, 1.000000e+00
  br i1 %7, label %8, label %30
8:
  %9 = tail call float @llvm.copysign.f32(float 0x7FF0000000000000, float %0)
  br label %30
10:
  %11 = fadd float %0, 1.000000e+00
  %12 = fadd float %11, -1.000000e+00
  %13 = fsub float %0, %12
  %14 = fneg float %0
  %15 = fsub float 1.000000e+00, %0
  %16 = fadd float %15, -1.000000e+00
  %17 = fsub float %14, %16
  %18 = insertvalue [2 x float] poison, float %11, 0
  %19 = insertvalue [2 x float] %18, float %13, 1
  %20 = insertvalue [2 x float] poison, float %15, 0
  %21 = insertvalue [2 x float] %20, float %17, 1
  %22 = tail call fastcc { float, float } @divide([2 x float] %19, [2 x float] %21)
  %23 = extractvalue { float, float } %22, 0
  %24 = extractvalue { float, float } %22, 1
  %25 = insertvalue [2 x float] poison, float %23, 0
  %26 = insertvalue [2 x float] %25, float %24, 1
  %27 = tail call fastcc { float, float } @logarithm([2 x float] %26, i1 false)
  %28 = extractvalue { float, float } %27, 0
  %29 = fmul float %28, 5.000000e-01
  br label %30
30:
  %31 = phi float [ %0, %1 ], [ %29, %10 ], [ %9, %8 ], [ 0x7FF8000000000000, %6 ]
  ret float %31
}
define float @powf(float %0, float %1) {
  %3 = fcmp oeq float %0, 1.000000e+00
  %4 = fcmp oeq float %1, 0.000000e+00
  %5 = or i1 %3, %4
  br i1 %5, label %73, label %6
6:
  %7 = fcmp uno float %0, %1
  br i1 %7, label %8, label %10
8:
  %9 = fadd float %0, %1
  br label %73
10:
  %11 = bitcast float %1 to i32
  %12 = lshr i32 %11, 23
  %13 = and i32 %12, 255
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %18, label %15
15:
  %16 = and i32 %11, 8388607
  %17 = or disjoint i32 %16, 8388608
  br label %24
18:
  %19 = and i32 %11, 2147483647
  %20 = tail call i32 @llvm.ctlz.i32(i32 %19, i1 false)
  %21 = add nsw i32 %20, -8
  %22 = shl i32 %19, %21
  %23 = sub nsw i32 9, %20
  br label %24
24:
  %25 = phi i32 [ %17, %15 ], [ %22, %18 ]
  %26 = phi i32 [ %13, %15 ], [ %23, %18 ]
  %27 = add nsw i32 %26, -150
  %28 = tail call i32 @llvm.cttz.i32(i32 %25, i1 false)
  %29 = add nsw i32 %27, %28
  %30 = icmp eq i32 %29, 0
  %31 = tail call float @llvm.fabs.f32(float %0)
  %32 = bitcast float %31 to i32
  %33 = add nsw i32 %32, -1
  %34 = icmp ult i32 %33, 2139095039
  br i1 %34, label %40, label %35
35:
  %36 = fcmp oeq float %0, 0.000000e+00
  %37 = fcmp uge float %1, 0.000000e+00
  %38 = xor i1 %36, %37
  %39 = select i1 %38, float 0x7FF0000000000000, float 0.000000e+00
  br label %69
40:
  %41 = icmp slt i32 %29, 0
  %42 = fcmp olt float %0, 0.000000e+00
  %43 = select i1 %42, i1 %41, i1 false
  br i1 %43, label %73, label %44
44:
  %45 = fcmp oeq float %31, 1.000000e+00
  br i1 %45, label %69, label %46
46:
  %47 = insertvalue [2 x float] poison, float %31, 0
  %48 = insertvalue [2 x float] %47, float 0.000000e+00, 1
  %49 = tail call fastcc { float, float } @logarithm([2 x float] %48, i1 true)
  %50 = extractvalue { float, float } %49, 0
  %51 = fmul float %1, %50
  %52 = tail call float @llvm.fabs.f32(float %51)
  %53 = fcmp olt float %52, 0x405AF33340000000
  br i1 %53, label %54, label %63
54:
  %55 = extractvalue { float, float } %49, 1
  %56 = insertvalue [2 x float] poison, float %50, 0
  %57 = insertvalue [2 x float] %56, float %55, 1
  %58 = insertvalue [2 x float] poison, float %1, 0
  %59 = insertvalue [2 x float] %58, float 0.000000e+00, 1
  %60 = tail call fastcc { float, float } @multiply([2 x float] %59, [2 x float] %57)
  %61 = extractvalue { float, float } %60, 0
  %62 = extractvalue { float, float } %60, 1
  br label %63
63:
  %64 = phi float [ %61, %54 ], [ %51, %46 ]
  %65 = phi float [ %62, %54 ], [ 0.000000e+00, %46 ]
  %66 = insertvalue [2 x float] poison, float %64, 0
  %67 = insertvalue [2 x float] %66, float %65, 1
  %68 = tail call fastcc float @exponential([2 x float] %67, i32 0)
  br label %69
69:
  %70 = phi float [ %39, %35 ], [ 1.000000e+00, %44 ], [ %68, %63 ]
  %71 = tail call float @llvm.copysign.f32(float %70, float %0)
  %72 = select i1 %30, float %71, float %70
  br label %73
73:
  %74 = phi float [ 1.000000e+00, %2 ], [ %9, %8 ], [ %72, %69 ], [ 0x7FF8000000000000, %40 ]
  ret float %74
}
define float @cbrtf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = bitcast float %2 to i32
  %4 = add nsw i32 %3, -1
  %5 = icmp ult i32 %4, 2139095039
  br i1 %5, label %6, label %65
6:
  %7 = bitcast float %0 to i32
  %8 = lshr i32 %7, 23
  %9 = and i32 %8, 255
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %15
11:
  %12 = and i32 %7, 2147483647
  %13 = tail call i32 @llvm.ctlz.i32(i32 %12, i1 false)
  %14 = sub nsw i32 9, %13
  br label %15
15:
  %16 = phi i32 [ %14, %11 ], [ %9, %6 ]
  %17 = trunc nsw i32 %16 to i16
  %18 = add nsw i16 %17, 254
  %19 = udiv i16 %18, 3
  %20 = zext nneg i16 %19 to i32
  %21 = add nsw i32 %20, -127
  %22 = mul nsw i32 %21, -3
  %23 = ashr i32 %22, 1
  %24 = shl nsw i32 %23, 23
  %25 = add nsw i32 %24, 1065353216
  %26 = bitcast i32 %25 to float
  %27 = fmul float %2, %26
  %28 = sub nsw i32 %22, %23
  %29 = shl nsw i32 %28, 23
  %30 = add i32 %29, 1065353216
  %31 = bitcast i32 %30 to float
  %32 = fmul float %27, %31
  %33 = fmul float %32, 0x3FC3333340000000
  %34 = fadd float %33, 0x3FED70A3E0000000
  %35 = fadd float %34, %34
  %36 = fmul float %34, %34
  %37 = fdiv float %32, %36
  %38 = fadd float %35, %37
  %39 = fmul float %38, 0x3FD5555560000000
  %40 = fadd float %39, %39
  %41 = fmul float %39, %39
  %42 = fdiv float %32, %41
  %43 = fadd float %40, %42
  %44 = fmul float %43, 0x3FD5555560000000
  %45 = insertvalue [2 x float] poison, float %44, 0
  %46 = insertvalue [2 x float] %45, float 0.000000e+00, 1
  %47 = tail call fastcc { float, float } @multiply([2 x float] %46, [2 x float] %46)
  %48 = extractvalue { float, float } %47, 0
  %49 = extractvalue { float, float } %47, 1
  %50 = insertvalue [2 x float] poison, float %48, 0
  %51 = insertvalue [2 x float] %50, float %49, 1
  %52 = tail call fastcc { float, float } @multiply([2 x float] %51, [2 x float] %46)
  %53 = extractvalue { float, float } %52, 0
  %54 = extractvalue { float, float } %52, 1
  %55 = fsub float %53, %32
  %56 = fadd float %54, %55
  %57 = fmul float %48, 3.000000e+00
  %58 = fdiv float %56, %57
  %59 = fsub float %44, %58
  %60 = shl nsw i32 %21, 23
  %61 = add nsw i32 %60, 1065353216
  %62 = bitcast i32 %61 to float
  %63 = fmul float %59, %62
  %64 = tail call float @llvm.copysign.f32(float %63, float %0)
  br label %65
65:
  %66 = phi float [ %64, %15 ], [ %0, %1 ]
  ret float %66
}
define internal fastcc { float, float } @multiply([2 x float] %0, [2 x float] %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 0
  %4 = extractvalue [2 x float] %0, 1
  %5 = extractvalue [2 x float] %1, 0
  %6 = extractvalue [2 x float] %1, 1
  %7 = bitcast float %3 to i32
  %8 = and i32 %7, -4096
  %9 = bitcast i32 %8 to float
  %10 = fsub float %3, %9
  %11 = bitcast float %5 to i32
  %12 = and i32 %11, -4096
  %13 = bitcast i32 %12 to float
  %14 = fsub float %5, %13
  %15 = fmul float %3, %5
  %16 = fmul float %9, %13
  %17 = fsub float %16, %15
  %18 = fmul float %14, %9
  %19 = fadd float %17, %18
  %20 = fmul float %10, %13
  %21 = fadd float %20, %19
  %22 = fmul float %10, %14
  %23 = fadd float %22, %21
  %24 = fmul float %3, %6
  %25 = fmul float %4, %5
  %26 = fadd float %24, %25
  %27 = fadd float %26, %23
  %28 = fadd float %15, %27
  %29 = fsub float %28, %15
  %30 = fsub float %27, %29
  %31 = insertvalue { float, float } poison, float %28, 0
  %32 = insertvalue { float, float } %31, float %30, 1
  ret { float, float } %32
}
define float @hypotf(float %0, float %1) {
  %3 = tail call float @llvm.fabs.f32(float %0)
  %4 = tail call float @llvm.fabs.f32(float %1)
  %5 = fcmp oeq float %3, 0x7FF0000000000000
  %6 = fcmp oeq float %4, 0x7FF0000000000000
  %7 = or i1 %5, %6
  br i1 %7, label %74, label %8
8:
  %9 = bitcast float %3 to i32
  %10 = add nsw i32 %9, -1
  %11 = icmp ult i32 %10, 2139095039
  br i1 %11, label %12, label %16
12:
  %13 = bitcast float %4 to i32
  %14 = add nsw i32 %13, -1
  %15 = icmp ult i32 %14, 2139095039
  br i1 %15, label %18, label %16
16:
  %17 = fadd float %3, %4
  br label %74
18:
  %19 = fcmp ogt float %3, %4
  %20 = select i1 %19, float %3, float %4
  %21 = bitcast float %20 to i32
  %22 = lshr i32 %21, 23
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %27
24:
  %25 = tail call i32 @llvm.ctlz.i32(i32 %21, i1 false)
  %26 = sub nsw i32 9, %25
  br label %27
27:
  %28 = phi i32 [ %26, %24 ], [ %22, %18 ]
  %29 = add nsw i32 %28, -127
  %30 = sub nsw i32 127, %28
  %31 = ashr i32 %30, 1
  %32 = shl nsw i32 %31, 23
  %33 = add nsw i32 %32, 1065353216
  %34 = bitcast i32 %33 to float
  %35 = fmul float %3, %34
  %36 = sub nsw i32 %30, %31
  %37 = shl nsw i32 %36, 23
  %38 = add i32 %37, 1065353216
  %39 = bitcast i32 %38 to float
  %40 = fmul float %35, %39
  %41 = fmul float %4, %34
  %42 = fmul float %41, %39
  %43 = insertvalue [2 x float] poison, float %40, 0
  %44 = insertvalue [2 x float] %43, float 0.000000e+00, 1
  %45 = tail call fastcc { float, float } @multiply([2 x float] %44, [2 x float] %44)
  %46 = extractvalue { float, float } %45, 0
  %47 = extractvalue { float, float } %45, 1
  %48 = insertvalue [2 x float] poison, float %42, 0
  %49 = insertvalue [2 x float] %48, float 0.000000e+00, 1
  %50 = tail call fastcc { float, float } @multiply([2 x float] %49, [2 x float] %49)
  %51 = extractvalue { float, float } %50, 0
  %52 = extractvalue { float, float } %50, 1
  %53 = insertvalue [2 x float] poison, float %46, 0
  %54 = insertvalue [2 x float] %53, float %47, 1
  %55 = insertvalue [2 x float] poison, float %51, 0
  %56 = insertvalue [2 x float] %55, float %52, 1
  %57 = tail call fastcc { float, float } @add([2 x float] %54, [2 x float] %56)
  %58 = extractvalue { float, float } %57, 0
  %59 = extractvalue { float, float } %57, 1
  %60 = insertvalue [2 x float] poison, float %58, 0
  %61 = insertvalue [2 x float] %60, float %59, 1
  %62 = tail call fastcc { float, float } @square_root([2 x float] %61)
  %63 = extractvalue { float, float } %62, 0
  %64 = ashr i32 %29, 1
  %65 = shl nsw i32 %64, 23
  %66 = add nsw i32 %65, 1065353216
  %67 = bitcast i32 %66 to float
  %68 = fmul float %63, %67
  %69 = sub nsw i32 %29, %64
  %70 = shl nsw i32 %69, 23
  %71 = add i32 %70, 1065353216
  %72 = bitcast i32 %71 to float
  %73 = fmul float %68, %72
  br label %74
74:
  %75 = phi float [ %17, %16 ], [ %73, %27 ], [ 0x7FF0000000000000, %2 ]
  ret float %75
}
define internal fastcc { float, float } @square_root([2 x float] %0) unnamed_addr {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = fcmp oeq float %2, 0.000000e+00
  br i1 %4, label %27, label %5
5:
  %6 = tail call float @llvm.sqrt.f32(float %2)
  %7 = bitcast float %6 to i32
  %8 = and i32 %7, -4096
  %9 = bitcast i32 %8 to float
  %10 = fsub float %6, %9
  %11 = fmul float %6, %6
  %12 = fmul float %9, %9
  %13 = fsub float %12, %11
  %14 = fmul float %10, %9
  %15 = fadd float %13, %14
  %16 = fadd float %14, %15
  %17 = fmul float %10, %10
  %18 = fadd float %17, %16
  %19 = fsub float %2, %11
  %20 = fsub float %19, %18
  %21 = fadd float %3, %20
  %22 = fadd float %6, %6
  %23 = fdiv float %21, %22
  %24 = fadd float %6, %23
  %25 = fsub float %24, %6
  %26 = fsub float %23, %25
  br label %27
27:
  %28 = phi float [ %24, %5 ], [ %2, %1 ]
  %29 = phi float [ %26, %5 ], [ %3, %1 ]
  %30 = insertvalue { float, float } poison, float %28, 0
  %31 = insertvalue { float, float } %30, float %29, 1
  ret { float, float } %31
}
define internal fastcc { float, float } @reduced_expm1([2 x float] %0, i32 %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 1
  %4 = sitofp i32 %1 to float
  %5 = fmul float %4, 0x3EB7F7D1C0000000
  %6 = fsub float %3, %5
  %7 = extractvalue [2 x float] %0, 0
  %8 = fmul float %4, 0x3FE62E4000000000
  %9 = fsub float %7, %8
  %10 = fadd float %6, %9
  %11 = fmul float %10, 0x3EFA01A020000000
  %12 = fadd float %11, 0x3F2A01A020000000
  %13 = fmul float %10, %12
  %14 = fadd float %13, 0x3F56C16C20000000
  %15 = fmul float %10, %14
  %16 = fadd float %15, 0x3F81111120000000
  %17 = fmul float %10, %16
  %18 = fadd float %17, 0x3FA5555560000000
  %19 = fmul float %10, %18
  %20 = fadd float %19, 0x3FC5555560000000
  %21 = fmul float %10, %10
  %22 = fmul float %21, 5.000000e-01
  %23 = fadd float %10, %22
  %24 = fsub float %10, %23
  %25 = fadd float %22, %24
  %26 = bitcast float %10 to i32
  %27 = and i32 %26, -4096
  %28 = bitcast i32 %27 to float
  %29 = fmul float %28, %28
  %30 = fsub float %29, %21
  %31 = fsub float %10, %28
  %32 = fmul float %31, %28
  %33 = fadd float %30, %32
  %34 = fadd float %32, %33
  %35 = fmul float %31, %31
  %36 = fadd float %35, %34
  %37 = bitcast float %9 to i32
  %38 = and i32 %37, 2147483647
  %39 = bitcast float %6 to i32
  %40 = and i32 %39, 2147483647
  %41 = icmp samesign ult i32 %38, %40
  %42 = select i1 %41, float %9, float %6
  %43 = select i1 %41, float %6, float %9
  %44 = fsub float %10, %43
  %45 = fsub float %42, %44
  %46 = fmul float %10, %21
  %47 = fmul float %46, %20
  %48 = fmul float %36, 5.000000e-01
  %49 = fadd float %23, 1.000000e+00
  %50 = fmul float %49, %45
  %51 = fadd float %50, %48
  %52 = fadd float %51, %47
  %53 = fadd float %25, %52
  %54 = fadd float %23, %53
  %55 = fsub float %23, %54
  %56 = fadd float %53, %55
  %57 = insertvalue { float, float } poison, float %54, 0
  %58 = insertvalue { float, float } %57, float %56, 1
  ret { float, float } %58
}
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare float @llvm.sqrt.f32(float)
