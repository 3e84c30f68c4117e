; Generated from special.c by `cargo ci runtime`.
define float @erff(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3E50000000000000
  br i1 %3, label %4, label %6
4:
  %5 = fmul float %0, 0x3FF20DD760000000
  br label %15
6:
  %7 = fcmp olt float %2, 1.000000e+00
  br i1 %7, label %8, label %11
8:
  %9 = tail call fastcc { float, float } @small_erf(float %0)
  %10 = extractvalue { float, float } %9, 0
  br label %15
11:
  %12 = tail call fastcc float @large_erfc(float %2)
  %13 = fsub float 1.000000e+00, %12
  %14 = tail call float @llvm.copysign.f32(float %13, float %0)
  br label %15
15:
  %16 = phi float [ %5, %4 ], [ %10, %8 ], [ %14, %11 ]
  ret float %16
}
declare float @llvm.fabs.f32(float)
define internal fastcc { float, float } @small_erf(float %0) unnamed_addr {
  %2 = fmul float %0, %0
  %3 = fmul float %2, 0x3E4C2E3060000000
  %4 = fadd float %3, 0xBE83777C60000000
  %5 = fmul float %2, %4
  %6 = fadd float %5, 0x3EB87A0020000000
  %7 = fmul float %2, %6
  %8 = fadd float %7, 0xBEEBBD77A0000000
  %9 = fmul float %2, %8
  %10 = fadd float %9, 0x3F1C01C020000000
  %11 = fmul float %2, %10
  %12 = fadd float %11, 0xBF48D30180000000
  %13 = fmul float %2, %12
  %14 = fadd float %13, 0x3F72F684C0000000
  %15 = fmul float %2, %14
  %16 = fadd float %15, 0xBF98618620000000
  %17 = fmul float %2, %16
  %18 = fadd float %17, 0x3FB99999A0000000
  %19 = fmul float %2, %18
  %20 = fadd float %19, 0xBFD5555560000000
  %21 = fmul float %2, %20
  %22 = insertvalue [2 x float] poison, float %0, 0
  %23 = insertvalue [2 x float] %22, float 0.000000e+00, 1
  %24 = tail call fastcc { float, float } @multiply([2 x float] %23, [2 x float] [float 0x3FF20DD760000000, float 0xBE6F7AC920000000])
  %25 = extractvalue { float, float } %24, 0
  %26 = extractvalue { float, float } %24, 1
  %27 = fadd float %21, 1.000000e+00
  %28 = fadd float %27, -1.000000e+00
  %29 = fsub float %21, %28
  %30 = insertvalue [2 x float] poison, float %25, 0
  %31 = insertvalue [2 x float] %30, float %26, 1
  %32 = insertvalue [2 x float] poison, float %27, 0
  %33 = insertvalue [2 x float] %32, float %29, 1
  %34 = tail call fastcc { float, float } @multiply([2 x float] %31, [2 x float] %33)
  ret { float, float } %34
}
define internal fastcc float @large_erfc(float %0) unnamed_addr {
  %2 = fmul float %0, %0
  %3 = fcmp ogt float %2, 0x405AF33340000000
  br i1 %3, label %61, label %4
4:
  %5 = insertvalue [2 x float] poison, float %0, 0
  %6 = insertvalue [2 x float] %5, float 0.000000e+00, 1
  %7 = tail call fastcc { float, float } @multiply([2 x float] %6, [2 x float] %6)
  %8 = extractvalue { float, float } %7, 0
  %9 = extractvalue { float, float } %7, 1
  %10 = fadd float %8, 0.000000e+00
  %11 = fdiv float 5.000000e-01, %10
  %12 = fadd float %8, 2.500000e-01
  %13 = fdiv float 0x3FE8EBEFA0000000, %12
  %14 = fadd float %8, 1.000000e+00
  %15 = fdiv float 0x3FD78B5640000000, %14
  %16 = fadd float %8, 2.250000e+00
  %17 = fdiv float 0x3FBAFB7180000000, %16
  %18 = fadd float %8, 4.000000e+00
  %19 = fdiv float 0x3F92C155C0000000, %18
  %20 = fadd float %8, 6.250000e+00
  %21 = fdiv float 0x3F5FA0E960000000, %20
  %22 = fadd float %8, 9.000000e+00
  %23 = fdiv float 0x3F202CF220000000, %22
  %24 = fadd float %8, 1.225000e+01
  %25 = fdiv float 0x3ED411FB00000000, %24
  %26 = fadd float %8, 1.600000e+01
  %27 = fdiv float 0x3E7E355BC0000000, %26
  %28 = fadd float %27, 0.000000e+00
  %29 = fadd float %28, %25
  %30 = fadd float %29, %23
  %31 = fadd float %30, %21
  %32 = fadd float %31, %19
  %33 = fadd float %32, %17
  %34 = fadd float %33, %15
  %35 = fadd float %34, %13
  %36 = fadd float %35, %11
  %37 = fneg float %8
  %38 = fneg float %9
  %39 = insertvalue [2 x float] poison, float %37, 0
  %40 = insertvalue [2 x float] %39, float %38, 1
  %41 = tail call fastcc float @exponential([2 x float] %40)
  %42 = insertvalue [2 x float] poison, float %36, 0
  %43 = insertvalue [2 x float] %42, float 0.000000e+00, 1
  %44 = tail call fastcc { float, float } @multiply([2 x float] %43, [2 x float] %6)
  %45 = extractvalue { float, float } %44, 0
  %46 = extractvalue { float, float } %44, 1
  %47 = insertvalue [2 x float] poison, float %45, 0
  %48 = insertvalue [2 x float] %47, float %46, 1
  %49 = tail call fastcc { float, float } @divide([2 x float] %48, [2 x float] [float 0x400921FB60000000, float 0xBE7777A5C0000000])
  %50 = extractvalue { float, float } %49, 0
  %51 = fmul float %41, %50
  %52 = fcmp olt float %0, 0x401921FB60000000
  br i1 %52, label %53, label %61
53:
  %54 = fmul float %0, 0x402921FB60000000
  %55 = insertvalue [2 x float] poison, float %54, 0
  %56 = insertvalue [2 x float] %55, float 0.000000e+00, 1
  %57 = tail call fastcc float @exponential([2 x float] %56)
  %58 = fadd float %57, -1.000000e+00
  %59 = fdiv float 2.000000e+00, %58
  %60 = fsub float %51, %59
  br label %61
61:
  %62 = phi float [ 0.000000e+00, %1 ], [ %60, %53 ], [ %51, %4 ]
  ret float %62
}
declare float @llvm.copysign.f32(float, float)
define float @erfcf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 5.000000e-01
  br i1 %3, label %4, label %14
4:
  %5 = tail call fastcc { float, float } @small_erf(float %0)
  %6 = extractvalue { float, float } %5, 0
  %7 = extractvalue { float, float } %5, 1
  %8 = fneg float %6
  %9 = fneg float %7
  %10 = insertvalue [2 x float] poison, float %8, 0
  %11 = insertvalue [2 x float] %10, float %9, 1
  %12 = tail call fastcc { float, float } @add([2 x float] [float 1.000000e+00, float 0.000000e+00], [2 x float] %11)
  %13 = extractvalue { float, float } %12, 0
  br label %19
14:
  %15 = tail call fastcc float @large_erfc(float %2)
  %16 = fcmp olt float %0, 0.000000e+00
  %17 = fsub float 2.000000e+00, %15
  %18 = select i1 %16, float %17, float %15
  br label %19
19:
  %20 = phi float [ %13, %4 ], [ %18, %14 ]
  ret float %20
}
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
define float @lgammaf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ult i32 %3, 2139095040
  br i1 %4, label %7, label %5
5:
  %6 = fmul float %0, %0
  br label %86
7:
  %8 = fcmp ugt float %0, 0.000000e+00
  br i1 %8, label %30, label %9
9:
  %10 = fcmp oeq float %0, 0.000000e+00
  br i1 %10, label %86, label %11
11:
  %12 = lshr i32 %2, 23
  %13 = and i32 %12, 255
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %18, label %15
15:
  %16 = and i32 %2, 8388607
  %17 = or disjoint i32 %16, 8388608
  br label %23
18:
  %19 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %20 = add nsw i32 %19, -8
  %21 = shl i32 %3, %20
  %22 = sub nsw i32 9, %19
  br label %23
23:
  %24 = phi i32 [ %17, %15 ], [ %21, %18 ]
  %25 = phi i32 [ %13, %15 ], [ %22, %18 ]
  %26 = add nsw i32 %25, -150
  %27 = tail call i32 @llvm.cttz.i32(i32 %24, i1 false)
  %28 = add nsw i32 %26, %27
  %29 = icmp slt i32 %28, 0
  br i1 %29, label %30, label %86
30:
  %31 = tail call float @llvm.fabs.f32(float %0)
  %32 = fcmp olt float %31, 0x3E50000000000000
  br i1 %32, label %33, label %39
33:
  %34 = insertvalue [2 x float] poison, float %31, 0
  %35 = insertvalue [2 x float] %34, float 0.000000e+00, 1
  %36 = tail call fastcc { float, float } @logarithm([2 x float] %35, i1 false)
  %37 = extractvalue { float, float } %36, 0
  %38 = fneg float %37
  br label %86
39:
  %40 = fcmp ogt float %0, 0x4190000000000000
  br i1 %40, label %41, label %52
41:
  %42 = insertvalue [2 x float] poison, float %0, 0
  %43 = insertvalue [2 x float] %42, float 0.000000e+00, 1
  %44 = tail call fastcc { float, float } @logarithm([2 x float] %43, i1 false)
  %45 = extractvalue { float, float } %44, 0
  %46 = extractvalue { float, float } %44, 1
  %47 = insertvalue [2 x float] poison, float %45, 0
  %48 = insertvalue [2 x float] %47, float %46, 1
  %49 = tail call fastcc { float, float } @add([2 x float] %48, [2 x float] [float -1.000000e+00, float 0.000000e+00])
  %50 = extractvalue { float, float } %49, 0
  %51 = fmul float %0, %50
  br label %86
52:
  %53 = fcmp olt float %0, 1.500000e+00
  %54 = select i1 %53, float 1.000000e+00, float 2.000000e+00
  %55 = fsub float %0, %54
  %56 = tail call float @llvm.fabs.f32(float %55)
  %57 = fcmp ogt float %56, 3.125000e-02
  br i1 %57, label %58, label %61
58:
  %59 = tail call fastcc { float, float } @log_gamma(float %0)
  %60 = extractvalue { float, float } %59, 0
  br label %86
61:
  %62 = fmul float %55, 0xBF7E404FC0000000
  %63 = fadd float %62, 0x3F951322A0000000
  %64 = fmul float %55, %63
  %65 = fadd float %64, 0xBFB13E0020000000
  %66 = fmul float %55, %65
  %67 = fadd float %66, 0x3FD4A34CC0000000
  %68 = fmul float %55, %67
  %69 = fadd float %68, 0x3FDB0EE600000000
  %70 = fmul float %55, %69
  %71 = fcmp oeq float %54, 2.000000e+00
  br i1 %71, label %86, label %72
72:
  %73 = insertvalue [2 x float] poison, float %0, 0
  %74 = insertvalue [2 x float] %73, float 0.000000e+00, 1
  %75 = tail call fastcc { float, float } @logarithm([2 x float] %74, i1 false)
  %76 = extractvalue { float, float } %75, 0
  %77 = extractvalue { float, float } %75, 1
  %78 = fneg float %76
  %79 = fneg float %77
  %80 = insertvalue [2 x float] poison, float %70, 0
  %81 = insertvalue [2 x float] %80, float 0.000000e+00, 1
  %82 = insertvalue [2 x float] poison, float %78, 0
  %83 = insertvalue [2 x float] %82, float %79, 1
  %84 = tail call fastcc { float, float } @add([2 x float] %81, [2 x float] %83)
  %85 = extractvalue { float, float } %84, 0
  br label %86
86:
  %87 = phi float [ %70, %61 ], [ %38, %33 ], [ %51, %41 ], [ %6, %5 ], [ %60, %58 ], [ %85, %72 ], [ 0x7FF0000000000000, %23 ], [ 0x7FF0000000000000, %9 ]
  ret float %87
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
define internal fastcc { float, float } @log_gamma(float %0) unnamed_addr {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = tail call fastcc { float, float } @positive_log_gamma(float %2)
  %4 = fcmp ogt float %0, 0.000000e+00
  br i1 %4, label %52, label %5
5:
  %6 = extractvalue { float, float } %3, 1
  %7 = extractvalue { float, float } %3, 0
  %8 = fneg float %0
  %9 = fmul float %0, 4.000000e+00
  %10 = fsub float 1.000000e+00, %9
  %11 = fptosi float %10 to i32
  %12 = ashr i32 %11, 1
  %13 = sitofp i32 %12 to float
  %14 = fmul float %13, 5.000000e-01
  %15 = fsub float %8, %14
  %16 = insertvalue [2 x float] poison, float %15, 0
  %17 = insertvalue [2 x float] %16, float 0.000000e+00, 1
  %18 = tail call fastcc { float, float } @multiply([2 x float] %17, [2 x float] [float 0x400921FB60000000, float 0xBE7777A5C0000000])
  %19 = extractvalue { float, float } %18, 0
  %20 = extractvalue { float, float } %18, 1
  %21 = and i32 %12, 3
  %22 = insertvalue [2 x float] poison, float %19, 0
  %23 = insertvalue [2 x float] %22, float %20, 1
  %24 = tail call fastcc { float, float } @sine([2 x float] %23, i32 %21)
  %25 = extractvalue { float, float } %24, 0
  %26 = extractvalue { float, float } %24, 1
  %27 = tail call float @llvm.copysign.f32(float %0, float %25)
  %28 = insertvalue [2 x float] poison, float %25, 0
  %29 = insertvalue [2 x float] %28, float %26, 1
  %30 = insertvalue [2 x float] poison, float %27, 0
  %31 = insertvalue [2 x float] %30, float 0.000000e+00, 1
  %32 = tail call fastcc { float, float } @multiply([2 x float] %29, [2 x float] %31)
  %33 = extractvalue { float, float } %32, 0
  %34 = extractvalue { float, float } %32, 1
  %35 = insertvalue [2 x float] poison, float %33, 0
  %36 = insertvalue [2 x float] %35, float %34, 1
  %37 = tail call fastcc { float, float } @logarithm([2 x float] %36, i1 true)
  %38 = extractvalue { float, float } %37, 0
  %39 = extractvalue { float, float } %37, 1
  %40 = insertvalue [2 x float] poison, float %7, 0
  %41 = insertvalue [2 x float] %40, float %6, 1
  %42 = insertvalue [2 x float] poison, float %38, 0
  %43 = insertvalue [2 x float] %42, float %39, 1
  %44 = tail call fastcc { float, float } @add([2 x float] %41, [2 x float] %43)
  %45 = extractvalue { float, float } %44, 0
  %46 = extractvalue { float, float } %44, 1
  %47 = fneg float %45
  %48 = fneg float %46
  %49 = insertvalue [2 x float] poison, float %47, 0
  %50 = insertvalue [2 x float] %49, float %48, 1
  %51 = tail call fastcc { float, float } @add([2 x float] [float 0x3FF250D040000000, float 0x3E61CF4380000000], [2 x float] %50)
  br label %52
52:
  %53 = phi { float, float } [ %51, %5 ], [ %3, %1 ]
  ret { float, float } %53
}
define float @tgammaf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3E50000000000000
  br i1 %3, label %4, label %6
4:
  %5 = fdiv float 1.000000e+00, %0
  br label %47
6:
  %7 = fcmp olt float %0, 0x405AF33340000000
  br i1 %7, label %10, label %8
8:
  %9 = fmul float %0, 0x7FF0000000000000
  br label %47
10:
  %11 = fcmp ugt float %0, 0.000000e+00
  br i1 %11, label %33, label %12
12:
  %13 = bitcast float %0 to i32
  %14 = lshr i32 %13, 23
  %15 = and i32 %14, 255
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %20, label %17
17:
  %18 = and i32 %13, 8388607
  %19 = or disjoint i32 %18, 8388608
  br label %26
20:
  %21 = and i32 %13, 2147483647
  %22 = tail call i32 @llvm.ctlz.i32(i32 %21, i1 false)
  %23 = add nsw i32 %22, -8
  %24 = shl i32 %21, %23
  %25 = sub nsw i32 9, %22
  br label %26
26:
  %27 = phi i32 [ %19, %17 ], [ %24, %20 ]
  %28 = phi i32 [ %15, %17 ], [ %25, %20 ]
  %29 = add nsw i32 %28, -150
  %30 = tail call i32 @llvm.cttz.i32(i32 %27, i1 false)
  %31 = add nsw i32 %29, %30
  %32 = icmp slt i32 %31, 0
  br i1 %32, label %33, label %47
33:
  %34 = tail call fastcc { float, float } @log_gamma(float %0)
  %35 = extractvalue { float, float } %34, 0
  %36 = extractvalue { float, float } %34, 1
  %37 = insertvalue [2 x float] poison, float %35, 0
  %38 = insertvalue [2 x float] %37, float %36, 1
  %39 = tail call fastcc float @exponential([2 x float] %38)
  %40 = fcmp olt float %0, 0.000000e+00
  br i1 %40, label %41, label %47
41:
  %42 = fptosi float %0 to i32
  %43 = and i32 %42, 1
  %44 = icmp eq i32 %43, 0
  %45 = fneg float %39
  %46 = select i1 %44, float %45, float %39
  br label %47
47:
  %48 = phi float [ %5, %4 ], [ %46, %41 ], [ %9, %8 ], [ %39, %33 ], [ 0x7FF8000000000000, %26 ]
  ret float %48
}
define internal fastcc float @exponential([2 x float] %0) unnamed_addr {
  %2 = extractvalue [2 x float] %0, 0
  %3 = tail call float @llvm.fabs.f32(float %2)
  %4 = fcmp olt float %3, 0x405AF33340000000
  br i1 %4, label %9, label %5
5:
  %6 = fcmp olt float %2, 0.000000e+00
  br i1 %6, label %32, label %7
7:
  %8 = fmul float %2, 0x7FF0000000000000
  br label %32
9:
  %10 = fmul float %2, 0x3FF7154760000000
  %11 = tail call float @llvm.copysign.f32(float 5.000000e-01, float %2)
  %12 = fadd float %10, %11
  %13 = fptosi float %12 to i32
  %14 = tail call fastcc { float, float } @reduced_expm1([2 x float] %0, i32 %13)
  %15 = extractvalue { float, float } %14, 0
  %16 = extractvalue { float, float } %14, 1
  %17 = fadd float %15, 1.000000e+00
  %18 = fadd float %17, -1.000000e+00
  %19 = fsub float %15, %18
  %20 = fadd float %16, %19
  %21 = fadd float %17, %20
  %22 = ashr i32 %13, 1
  %23 = shl i32 %22, 23
  %24 = add i32 %23, 1065353216
  %25 = bitcast i32 %24 to float
  %26 = fmul float %21, %25
  %27 = sub i32 %13, %22
  %28 = shl i32 %27, 23
  %29 = add i32 %28, 1065353216
  %30 = bitcast i32 %29 to float
  %31 = fmul float %26, %30
  br label %32
32:
  %33 = phi float [ %31, %9 ], [ %8, %7 ], [ 0.000000e+00, %5 ]
  ret float %33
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
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
define internal fastcc { float, float } @positive_log_gamma(float %0) unnamed_addr {
  %2 = fcmp olt float %0, 1.200000e+01
  br i1 %2, label %3, label %19
3:
  %4 = phi float [ %13, %3 ], [ 1.000000e+00, %1 ]
  %5 = phi float [ %16, %3 ], [ %0, %1 ]
  %6 = phi float [ %17, %3 ], [ 0.000000e+00, %1 ]
  %7 = phi float [ %14, %3 ], [ 0.000000e+00, %1 ]
  %8 = insertvalue [2 x float] poison, float %4, 0
  %9 = insertvalue [2 x float] %8, float %7, 1
  %10 = insertvalue [2 x float] poison, float %5, 0
  %11 = insertvalue [2 x float] %10, float %6, 1
  %12 = tail call fastcc { float, float } @multiply([2 x float] %9, [2 x float] %11)
  %13 = extractvalue { float, float } %12, 0
  %14 = extractvalue { float, float } %12, 1
  %15 = tail call fastcc { float, float } @add([2 x float] %11, [2 x float] [float 1.000000e+00, float 0.000000e+00])
  %16 = extractvalue { float, float } %15, 0
  %17 = extractvalue { float, float } %15, 1
  %18 = fcmp olt float %16, 1.200000e+01
  br i1 %18, label %3, label %19
19:
  %20 = phi float [ 0.000000e+00, %1 ], [ %14, %3 ]
  %21 = phi float [ 0.000000e+00, %1 ], [ %17, %3 ]
  %22 = phi float [ %0, %1 ], [ %16, %3 ]
  %23 = phi float [ 1.000000e+00, %1 ], [ %13, %3 ]
  %24 = fdiv float 1.000000e+00, %22
  %25 = fmul float %24, %24
  %26 = fmul float %25, 0xBF43813820000000
  %27 = fadd float %26, 0x3F4A01A020000000
  %28 = fmul float %25, %27
  %29 = fadd float %28, 0xBF66C16C20000000
  %30 = fmul float %25, %29
  %31 = fadd float %30, 0x3FB5555560000000
  %32 = fmul float %24, %31
  %33 = insertvalue [2 x float] poison, float %32, 0
  %34 = insertvalue [2 x float] %33, float 0.000000e+00, 1
  %35 = tail call fastcc { float, float } @add([2 x float] [float 0x3FED67F1C0000000, float 0x3E50C97D60000000], [2 x float] %34)
  %36 = extractvalue { float, float } %35, 0
  %37 = extractvalue { float, float } %35, 1
  %38 = insertvalue [2 x float] poison, float %22, 0
  %39 = insertvalue [2 x float] %38, float %21, 1
  %40 = tail call fastcc { float, float } @add([2 x float] %39, [2 x float] [float -5.000000e-01, float 0.000000e+00])
  %41 = extractvalue { float, float } %40, 0
  %42 = extractvalue { float, float } %40, 1
  %43 = tail call fastcc { float, float } @logarithm([2 x float] %39, i1 true)
  %44 = extractvalue { float, float } %43, 0
  %45 = extractvalue { float, float } %43, 1
  %46 = insertvalue [2 x float] poison, float %41, 0
  %47 = insertvalue [2 x float] %46, float %42, 1
  %48 = insertvalue [2 x float] poison, float %44, 0
  %49 = insertvalue [2 x float] %48, float %45, 1
  %50 = tail call fastcc { float, float } @multiply([2 x float] %47, [2 x float] %49)
  %51 = extractvalue { float, float } %50, 0
  %52 = extractvalue { float, float } %50, 1
  %53 = fneg float %22
  %54 = fneg float %21
  %55 = insertvalue [2 x float] poison, float %51, 0
  %56 = insertvalue [2 x float] %55, float %52, 1
  %57 = insertvalue [2 x float] poison, float %53, 0
  %58 = insertvalue [2 x float] %57, float %54, 1
  %59 = tail call fastcc { float, float } @add([2 x float] %56, [2 x float] %58)
  %60 = extractvalue { float, float } %59, 0
  %61 = extractvalue { float, float } %59, 1
  %62 = insertvalue [2 x float] poison, float %60, 0
  %63 = insertvalue [2 x float] %62, float %61, 1
  %64 = insertvalue [2 x float] poison, float %36, 0
  %65 = insertvalue [2 x float] %64, float %37, 1
  %66 = tail call fastcc { float, float } @add([2 x float] %63, [2 x float] %65)
  %67 = extractvalue { float, float } %66, 0
  %68 = extractvalue { float, float } %66, 1
  %69 = insertvalue [2 x float] poison, float %23, 0
  %70 = insertvalue [2 x float] %69, float %20, 1
  %71 = tail call fastcc { float, float } @logarithm([2 x float] %70, i1 true)
  %72 = extractvalue { float, float } %71, 0
  %73 = extractvalue { float, float } %71, 1
  %74 = fneg float %72
  %75 = fneg float %73
  %76 = insertvalue [2 x float] poison, float %67, 0
  %77 = insertvalue [2 x float] %76, float %68, 1
  %78 = insertvalue [2 x float] poison, float %74, 0
  %79 = insertvalue [2 x float] %78, float %75, 1
  %80 = tail call fastcc { float, float } @add([2 x float] %77, [2 x float] %79)
  ret { float, float } %80
}
define internal fastcc { float, float } @sine([2 x float] %0, i32 %1) unnamed_addr {
  %3 = tail call fastcc { float, float } @multiply([2 x float] %0, [2 x float] %0)
  %4 = extractvalue { float, float } %3, 0
  %5 = extractvalue { float, float } %3, 1
  %6 = and i32 %1, 1
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %27, label %8
8:
  %9 = fmul float %4, 0xBE927E4FC0000000
  %10 = fadd float %9, 0x3EFA01A020000000
  %11 = fmul float %4, %10
  %12 = fadd float %11, 0xBF56C16C20000000
  %13 = fmul float %4, %12
  %14 = fadd float %13, 0x3FA5555560000000
  %15 = fmul float %4, %4
  %16 = fmul float %15, %14
  %17 = fmul float %4, -5.000000e-01
  %18 = fadd float %17, 1.000000e+00
  %19 = fadd float %18, -1.000000e+00
  %20 = fsub float %17, %19
  %21 = fmul float %5, 5.000000e-01
  %22 = fsub float %16, %21
  %23 = fadd float %20, %22
  %24 = fadd float %18, %23
  %25 = fsub float %24, %18
  %26 = fsub float %23, %25
  br label %56
27:
  %28 = fmul float %4, 0xBE5AE64560000000
  %29 = fadd float %28, 0x3EC71DE3A0000000
  %30 = fmul float %4, %29
  %31 = fadd float %30, 0xBF2A01A020000000
  %32 = fmul float %4, %31
  %33 = fadd float %32, 0x3F81111120000000
  %34 = fmul float %4, %33
  %35 = fadd float %34, 0x3E35555560000000
  %36 = fadd float %35, 0xBFC5555560000000
  %37 = fadd float %36, 0x3FC5555560000000
  %38 = fsub float %35, %37
  %39 = insertvalue [2 x float] poison, float %4, 0
  %40 = insertvalue [2 x float] %39, float %5, 1
  %41 = tail call fastcc { float, float } @multiply([2 x float] %40, [2 x float] %0)
  %42 = extractvalue { float, float } %41, 0
  %43 = extractvalue { float, float } %41, 1
  %44 = insertvalue [2 x float] poison, float %42, 0
  %45 = insertvalue [2 x float] %44, float %43, 1
  %46 = insertvalue [2 x float] poison, float %36, 0
  %47 = insertvalue [2 x float] %46, float %38, 1
  %48 = tail call fastcc { float, float } @multiply([2 x float] %45, [2 x float] %47)
  %49 = extractvalue { float, float } %48, 0
  %50 = extractvalue { float, float } %48, 1
  %51 = insertvalue [2 x float] poison, float %49, 0
  %52 = insertvalue [2 x float] %51, float %50, 1
  %53 = tail call fastcc { float, float } @add([2 x float] %0, [2 x float] %52)
  %54 = extractvalue { float, float } %53, 0
  %55 = extractvalue { float, float } %53, 1
  br label %56
56:
  %57 = phi float [ %24, %8 ], [ %54, %27 ]
  %58 = phi float [ %26, %8 ], [ %55, %27 ]
  %59 = icmp samesign ult i32 %1, 2
  %60 = fneg float %57
  %61 = fneg float %58
  %62 = select i1 %59, float %57, float %60
  %63 = insertvalue { float, float } poison, float %62, 0
  %64 = select i1 %59, float %58, float %61
  %65 = insertvalue { float, float } %63, float %64, 1
  ret { float, float } %65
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
