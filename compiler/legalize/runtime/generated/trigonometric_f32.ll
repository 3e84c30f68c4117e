; Generated from trigonometric.c by `cargo ci runtime`.
define float @sinf(float %0) {
  %2 = tail call fastcc float @circular(float %0, i32 0)
  ret float %2
}
define internal fastcc float @circular(float %0, i32 %1) unnamed_addr {
  %3 = tail call float @llvm.fabs.f32(float %0)
  %4 = fcmp olt float %3, 0x3F20000000000000
  br i1 %4, label %5, label %8
5:
  %6 = icmp eq i32 %1, 1
  %7 = select i1 %6, float 1.000000e+00, float %0
  br label %143
8:
  %9 = bitcast float %0 to i32
  %10 = and i32 %9, 2139095040
  %11 = icmp eq i32 %10, 2139095040
  br i1 %11, label %12, label %14
12:
  %13 = fsub float %0, %0
  br label %143
14:
  %15 = fcmp ogt float %3, 0x3FE921FB60000000
  br i1 %15, label %16, label %112
16:
  %17 = lshr i32 %9, 23
  %18 = and i32 %17, 255
  %19 = add nsw i32 %18, -152
  %20 = ashr i32 %19, 5
  %21 = ashr i32 %19, 6
  %22 = tail call fastcc i64 @two_over_pi_word(i32 %21)
  %23 = and i32 %19, 32
  %24 = xor i32 %23, 32
  %25 = zext nneg i32 %24 to i64
  %26 = lshr i64 %22, %25
  %27 = trunc i64 %26 to i32
  %28 = add nsw i32 %20, 1
  %29 = ashr i32 %28, 1
  %30 = tail call fastcc i64 @two_over_pi_word(i32 %29)
  %31 = shl nsw i32 %28, 5
  %32 = and i32 %31, 32
  %33 = xor i32 %32, 32
  %34 = zext nneg i32 %33 to i64
  %35 = lshr i64 %30, %34
  %36 = trunc i64 %35 to i32
  %37 = add nsw i32 %20, 2
  %38 = ashr i32 %37, 1
  %39 = tail call fastcc i64 @two_over_pi_word(i32 %38)
  %40 = shl nsw i32 %37, 5
  %41 = and i32 %40, 32
  %42 = xor i32 %41, 32
  %43 = zext nneg i32 %42 to i64
  %44 = lshr i64 %39, %43
  %45 = trunc i64 %44 to i32
  %46 = add nsw i32 %20, 3
  %47 = ashr i32 %46, 1
  %48 = tail call fastcc i64 @two_over_pi_word(i32 %47)
  %49 = shl nsw i32 %46, 5
  %50 = and i32 %49, 32
  %51 = xor i32 %50, 32
  %52 = zext nneg i32 %51 to i64
  %53 = lshr i64 %48, %52
  %54 = trunc i64 %53 to i32
  %55 = and i32 %19, 31
  %56 = xor i32 %55, 31
  %57 = shl i32 %27, %55
  %58 = lshr i32 %36, 1
  %59 = lshr i32 %58, %56
  %60 = or i32 %59, %57
  %61 = shl i32 %36, %55
  %62 = lshr i32 %45, 1
  %63 = lshr i32 %62, %56
  %64 = or i32 %63, %61
  %65 = shl i32 %45, %55
  %66 = lshr i32 %54, 1
  %67 = lshr i32 %66, %56
  %68 = or i32 %67, %65
  %69 = and i32 %9, 8388607
  %70 = or disjoint i32 %69, 8388608
  %71 = zext nneg i32 %70 to i64
  %72 = zext i32 %60 to i64
  %73 = shl nuw i64 %72, 32
  %74 = zext i32 %64 to i64
  %75 = zext i32 %68 to i64
  %76 = mul nuw nsw i64 %75, %71
  %77 = lshr i64 %76, 32
  %78 = or disjoint i64 %73, %74
  %79 = mul i64 %78, %71
  %80 = add i64 %77, %79
  %81 = lshr i64 %80, 61
  %82 = trunc nuw nsw i64 %81 to i32
  %83 = add nuw nsw i32 %82, 1
  %84 = lshr i32 %83, 1
  %85 = shl i64 %80, 2
  %86 = icmp slt i64 %85, 0
  %87 = tail call i64 @llvm.abs.i64(i64 %85, i1 false)
  %88 = or disjoint i64 %87, 1
  %89 = tail call i64 @llvm.ctlz.i64(i64 %88, i1 true)
  %90 = trunc nuw nsw i64 %89 to i32
  %91 = shl i64 %87, %89
  %92 = lshr i64 %91, 40
  %93 = trunc nuw nsw i64 %92 to i32
  %94 = uitofp nneg i32 %93 to float
  %95 = lshr i64 %91, 16
  %96 = trunc i64 %95 to i32
  %97 = and i32 %96, 16777215
  %98 = uitofp nneg i32 %97 to float
  %99 = shl nuw nsw i32 %90, 23
  %100 = sub nuw nsw i32 864026624, %99
  %101 = bitcast i32 %100 to float
  %102 = fmul float %98, 0x3E70000000000000
  %103 = fneg float %101
  %104 = select i1 %86, float %103, float %101
  %105 = fmul float %104, %94
  %106 = fmul float %104, %102
  %107 = insertvalue [2 x float] poison, float %105, 0
  %108 = insertvalue [2 x float] %107, float %106, 1
  %109 = tail call fastcc { float, float } @multiply([2 x float] %108, [2 x float] [float 0x3FF921FB60000000, float 0xBE6777A5C0000000])
  %110 = extractvalue { float, float } %109, 0
  %111 = extractvalue { float, float } %109, 1
  br label %112
112:
  %113 = phi i32 [ %84, %16 ], [ 0, %14 ]
  %114 = phi float [ %110, %16 ], [ %3, %14 ]
  %115 = phi float [ %111, %16 ], [ 0.000000e+00, %14 ]
  %116 = icmp eq i32 %1, 1
  %117 = zext i1 %116 to i32
  %118 = add nuw nsw i32 %113, %117
  %119 = insertvalue [2 x float] poison, float %114, 0
  %120 = insertvalue [2 x float] %119, float %115, 1
  %121 = tail call fastcc { float, float } @sine([2 x float] %120, i32 %118)
  %122 = extractvalue { float, float } %121, 0
  %123 = icmp eq i32 %1, 2
  br i1 %123, label %124, label %136
124:
  %125 = extractvalue { float, float } %121, 1
  %126 = add nuw nsw i32 %113, 1
  %127 = tail call fastcc { float, float } @sine([2 x float] %120, i32 %126)
  %128 = extractvalue { float, float } %127, 0
  %129 = extractvalue { float, float } %127, 1
  %130 = insertvalue [2 x float] poison, float %122, 0
  %131 = insertvalue [2 x float] %130, float %125, 1
  %132 = insertvalue [2 x float] poison, float %128, 0
  %133 = insertvalue [2 x float] %132, float %129, 1
  %134 = tail call fastcc { float, float } @divide([2 x float] %131, [2 x float] %133)
  %135 = extractvalue { float, float } %134, 0
  br label %136
136:
  %137 = phi float [ %135, %124 ], [ %122, %112 ]
  %138 = icmp ne i32 %1, 1
  %139 = fcmp olt float %0, 0.000000e+00
  %140 = and i1 %139, %138
  %141 = fneg float %137
  %142 = select i1 %140, float %141, float %137
  br label %143
143:
  %144 = phi float [ %7, %5 ], [ %142, %136 ], [ %13, %12 ]
  ret float %144
}
define float @cosf(float %0) {
  %2 = tail call fastcc float @circular(float %0, i32 1)
  ret float %2
}
define float @tanf(float %0) {
  %2 = tail call fastcc float @circular(float %0, i32 2)
  ret float %2
}
define float @asinf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp olt float %2, 0x3F20000000000000
  br i1 %3, label %32, label %4
4:
  %5 = fcmp ugt float %2, 1.000000e+00
  br i1 %5, label %32, label %6
6:
  %7 = fadd float %0, 1.000000e+00
  %8 = fadd float %7, -1.000000e+00
  %9 = fsub float %0, %8
  %10 = fneg float %0
  %11 = fsub float 1.000000e+00, %0
  %12 = fadd float %11, -1.000000e+00
  %13 = fsub float %10, %12
  %14 = insertvalue [2 x float] poison, float %7, 0
  %15 = insertvalue [2 x float] %14, float %9, 1
  %16 = insertvalue [2 x float] poison, float %11, 0
  %17 = insertvalue [2 x float] %16, float %13, 1
  %18 = tail call fastcc { float, float } @multiply([2 x float] %15, [2 x float] %17)
  %19 = extractvalue { float, float } %18, 0
  %20 = extractvalue { float, float } %18, 1
  %21 = insertvalue [2 x float] poison, float %19, 0
  %22 = insertvalue [2 x float] %21, float %20, 1
  %23 = tail call fastcc { float, float } @square_root([2 x float] %22)
  %24 = extractvalue { float, float } %23, 0
  %25 = extractvalue { float, float } %23, 1
  %26 = insertvalue [2 x float] poison, float %2, 0
  %27 = insertvalue [2 x float] %26, float 0.000000e+00, 1
  %28 = insertvalue [2 x float] poison, float %24, 0
  %29 = insertvalue [2 x float] %28, float %25, 1
  %30 = tail call fastcc float @angle([2 x float] %27, [2 x float] %29)
  %31 = tail call float @llvm.copysign.f32(float %30, float %0)
  br label %32
32:
  %33 = phi float [ %0, %1 ], [ %31, %6 ], [ 0x7FF8000000000000, %4 ]
  ret float %33
}
declare float @llvm.fabs.f32(float)
define internal fastcc float @angle([2 x float] %0, [2 x float] %1) unnamed_addr {
  %3 = extractvalue [2 x float] %0, 0
  %4 = extractvalue [2 x float] %0, 1
  %5 = extractvalue [2 x float] %1, 0
  %6 = extractvalue [2 x float] %1, 1
  %7 = fcmp olt float %5, 0.000000e+00
  %8 = fneg float %5
  %9 = fneg float %6
  %10 = insertvalue [2 x float] poison, float %8, 0
  %11 = insertvalue [2 x float] %10, float %9, 1
  %12 = select i1 %7, float %8, float %5
  %13 = select i1 %7, float %9, float %6
  %14 = select i1 %7, [2 x float] %11, [2 x float] %1
  %15 = fcmp ogt float %3, %12
  %16 = select i1 %15, float %12, float %3
  %17 = select i1 %15, float %13, float %4
  %18 = select i1 %15, [2 x float] %0, [2 x float] %14
  %19 = insertvalue [2 x float] poison, float %16, 0
  %20 = insertvalue [2 x float] %19, float %17, 1
  %21 = tail call fastcc { float, float } @divide([2 x float] %20, [2 x float] %18)
  %22 = extractvalue { float, float } %21, 0
  %23 = extractvalue { float, float } %21, 1
  %24 = fmul float %22, 4.000000e+00
  %25 = fadd float %24, 5.000000e-01
  %26 = fptosi float %25 to i32
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %59, label %28
28:
  %29 = sitofp i32 %26 to float
  %30 = fmul float %29, 2.500000e-01
  %31 = insertvalue [2 x float] poison, float %30, 0
  %32 = insertvalue [2 x float] %31, float 0.000000e+00, 1
  %33 = fneg float %30
  %34 = insertvalue [2 x float] poison, float %22, 0
  %35 = insertvalue [2 x float] %34, float %23, 1
  %36 = insertvalue [2 x float] poison, float %33, 0
  %37 = insertvalue [2 x float] %36, float -0.000000e+00, 1
  %38 = tail call fastcc { float, float } @add([2 x float] %35, [2 x float] %37)
  %39 = extractvalue { float, float } %38, 0
  %40 = extractvalue { float, float } %38, 1
  %41 = tail call fastcc { float, float } @multiply([2 x float] %35, [2 x float] %32)
  %42 = extractvalue { float, float } %41, 0
  %43 = extractvalue { float, float } %41, 1
  %44 = insertvalue [2 x float] poison, float %42, 0
  %45 = insertvalue [2 x float] %44, float %43, 1
  %46 = tail call fastcc { float, float } @add([2 x float] %45, [2 x float] [float 1.000000e+00, float 0.000000e+00])
  %47 = extractvalue { float, float } %46, 0
  %48 = extractvalue { float, float } %46, 1
  %49 = insertvalue [2 x float] poison, float %39, 0
  %50 = insertvalue [2 x float] %49, float %40, 1
  %51 = insertvalue [2 x float] poison, float %47, 0
  %52 = insertvalue [2 x float] %51, float %48, 1
  %53 = tail call fastcc { float, float } @divide([2 x float] %50, [2 x float] %52)
  %54 = extractvalue { float, float } %53, 0
  %55 = extractvalue { float, float } %53, 1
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
  %60 = phi float [ 0.000000e+00, %2 ], [ 0xBE5777A5C0000000, %58 ], [ 0x3E3586ED40000000, %56 ], [ 0x3E3934F700000000, %57 ], [ 0xBE2B4DFC80000000, %28 ]
  %61 = phi float [ 0.000000e+00, %2 ], [ 0x3FE921FB60000000, %58 ], [ 0x3FDDAC6700000000, %56 ], [ 0x3FE4978FA0000000, %57 ], [ 0x3FCF5B7600000000, %28 ]
  %62 = phi float [ %22, %2 ], [ %54, %58 ], [ %54, %56 ], [ %54, %57 ], [ %54, %28 ]
  %63 = phi float [ %23, %2 ], [ %55, %58 ], [ %55, %56 ], [ %55, %57 ], [ %55, %28 ]
  %64 = fmul float %62, %62
  %65 = fmul float %64, 0x3FBC71C720000000
  %66 = fadd float %65, 0xBFC24924A0000000
  %67 = fmul float %64, %66
  %68 = fadd float %67, 0x3FC99999A0000000
  %69 = fmul float %64, %68
  %70 = fadd float %69, 0xBFD5555560000000
  %71 = fmul float %62, %64
  %72 = fmul float %71, %70
  %73 = fadd float %63, %72
  %74 = insertvalue [2 x float] poison, float %61, 0
  %75 = insertvalue [2 x float] %74, float %60, 1
  %76 = insertvalue [2 x float] poison, float %62, 0
  %77 = insertvalue [2 x float] %76, float %73, 1
  %78 = tail call fastcc { float, float } @add([2 x float] %75, [2 x float] %77)
  %79 = extractvalue { float, float } %78, 0
  %80 = extractvalue { float, float } %78, 1
  br i1 %15, label %81, label %89
81:
  %82 = fneg float %79
  %83 = fneg float %80
  %84 = insertvalue [2 x float] poison, float %82, 0
  %85 = insertvalue [2 x float] %84, float %83, 1
  %86 = tail call fastcc { float, float } @add([2 x float] [float 0x3FF921FB60000000, float 0xBE6777A5C0000000], [2 x float] %85)
  %87 = extractvalue { float, float } %86, 0
  %88 = extractvalue { float, float } %86, 1
  br label %89
89:
  %90 = phi float [ %88, %81 ], [ %80, %59 ]
  %91 = phi float [ %87, %81 ], [ %79, %59 ]
  br i1 %7, label %92, label %99
92:
  %93 = fneg float %91
  %94 = fneg float %90
  %95 = insertvalue [2 x float] poison, float %93, 0
  %96 = insertvalue [2 x float] %95, float %94, 1
  %97 = tail call fastcc { float, float } @add([2 x float] [float 0x400921FB60000000, float 0xBE7777A5C0000000], [2 x float] %96)
  %98 = extractvalue { float, float } %97, 0
  br label %99
99:
  %100 = phi float [ %98, %92 ], [ %91, %89 ]
  ret float %100
}
declare float @llvm.copysign.f32(float, float)
define float @acosf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp ugt float %2, 1.000000e+00
  br i1 %3, label %29, label %4
4:
  %5 = fadd float %0, 1.000000e+00
  %6 = fadd float %5, -1.000000e+00
  %7 = fsub float %0, %6
  %8 = fneg float %0
  %9 = fsub float 1.000000e+00, %0
  %10 = fadd float %9, -1.000000e+00
  %11 = fsub float %8, %10
  %12 = insertvalue [2 x float] poison, float %5, 0
  %13 = insertvalue [2 x float] %12, float %7, 1
  %14 = insertvalue [2 x float] poison, float %9, 0
  %15 = insertvalue [2 x float] %14, float %11, 1
  %16 = tail call fastcc { float, float } @multiply([2 x float] %13, [2 x float] %15)
  %17 = extractvalue { float, float } %16, 0
  %18 = extractvalue { float, float } %16, 1
  %19 = insertvalue [2 x float] poison, float %17, 0
  %20 = insertvalue [2 x float] %19, float %18, 1
  %21 = tail call fastcc { float, float } @square_root([2 x float] %20)
  %22 = extractvalue { float, float } %21, 0
  %23 = extractvalue { float, float } %21, 1
  %24 = insertvalue [2 x float] poison, float %22, 0
  %25 = insertvalue [2 x float] %24, float %23, 1
  %26 = insertvalue [2 x float] poison, float %0, 0
  %27 = insertvalue [2 x float] %26, float 0.000000e+00, 1
  %28 = tail call fastcc float @angle([2 x float] %25, [2 x float] %27)
  br label %29
29:
  %30 = phi float [ %28, %4 ], [ 0x7FF8000000000000, %1 ]
  ret float %30
}
define float @atanf(float %0) {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = fcmp ult float %2, 0x3F20000000000000
  br i1 %3, label %13, label %4
4:
  %5 = fcmp ogt float %2, 0x4190000000000000
  br i1 %5, label %10, label %6
6:
  %7 = insertvalue [2 x float] poison, float %2, 0
  %8 = insertvalue [2 x float] %7, float 0.000000e+00, 1
  %9 = tail call fastcc float @angle([2 x float] %8, [2 x float] [float 1.000000e+00, float 0.000000e+00])
  br label %10
10:
  %11 = phi float [ %9, %6 ], [ 0x3FF921FB60000000, %4 ]
  %12 = tail call float @llvm.copysign.f32(float %11, float %0)
  br label %13
13:
  %14 = phi float [ %12, %10 ], [ %0, %1 ]
  ret float %14
}
define float @atan2f(float %0, float %1) {
  %3 = fcmp uno float %1, %0
  br i1 %3, label %4, label %6
4:
  %5 = fadd float %0, %1
  br label %65
6:
  %7 = tail call float @llvm.fabs.f32(float %1)
  %8 = fcmp oeq float %7, 0x7FF0000000000000
  %9 = tail call float @llvm.fabs.f32(float %0)
  %10 = fcmp oeq float %9, 0x7FF0000000000000
  %11 = or i1 %10, %8
  br i1 %11, label %12, label %17
12:
  %13 = uitofp i1 %8 to float
  %14 = tail call float @llvm.copysign.f32(float %13, float %1)
  %15 = uitofp i1 %10 to float
  %16 = tail call float @llvm.copysign.f32(float %15, float %0)
  br label %17
17:
  %18 = phi float [ %9, %6 ], [ %15, %12 ]
  %19 = phi float [ %1, %6 ], [ %14, %12 ]
  %20 = phi float [ %0, %6 ], [ %16, %12 ]
  %21 = fcmp oeq float %20, 0.000000e+00
  br i1 %21, label %26, label %22
22:
  %23 = tail call float @llvm.fabs.f32(float %19)
  %24 = fmul float %23, 0x3E50000000000000
  %25 = fcmp olt float %18, %24
  br i1 %25, label %26, label %33
26:
  %27 = bitcast float %19 to i32
  %28 = icmp slt i32 %27, 0
  %29 = fdiv float %18, %19
  %30 = select i1 %21, float 0.000000e+00, float %29
  %31 = select i1 %28, float 0x400921FB60000000, float %30
  %32 = tail call float @llvm.copysign.f32(float %31, float %20)
  br label %65
33:
  %34 = fcmp ogt float %18, %23
  %35 = select i1 %34, float %18, float %19
  %36 = bitcast float %35 to i32
  %37 = lshr i32 %36, 23
  %38 = and i32 %37, 255
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %44
40:
  %41 = and i32 %36, 2147483647
  %42 = tail call i32 @llvm.ctlz.i32(i32 %41, i1 false)
  %43 = sub nsw i32 9, %42
  br label %44
44:
  %45 = phi i32 [ %43, %40 ], [ %38, %33 ]
  %46 = sub nsw i32 127, %45
  %47 = ashr i32 %46, 1
  %48 = shl nsw i32 %47, 23
  %49 = add nsw i32 %48, 1065353216
  %50 = bitcast i32 %49 to float
  %51 = fmul float %18, %50
  %52 = sub nsw i32 %46, %47
  %53 = shl nsw i32 %52, 23
  %54 = add i32 %53, 1065353216
  %55 = bitcast i32 %54 to float
  %56 = fmul float %51, %55
  %57 = fmul float %19, %50
  %58 = fmul float %57, %55
  %59 = insertvalue [2 x float] poison, float %56, 0
  %60 = insertvalue [2 x float] %59, float 0.000000e+00, 1
  %61 = insertvalue [2 x float] poison, float %58, 0
  %62 = insertvalue [2 x float] %61, float 0.000000e+00, 1
  %63 = tail call fastcc float @angle([2 x float] %60, [2 x float] %62)
  %64 = tail call float @llvm.copysign.f32(float %63, float %20)
  br label %65
65:
  %66 = phi float [ %5, %4 ], [ %32, %26 ], [ %64, %44 ]
  ret float %66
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
  %59 = and i32 %1, 2
  %60 = icmp eq i32 %59, 0
  %61 = fneg float %57
  %62 = fneg float %58
  %63 = select i1 %60, float %57, float %61
  %64 = insertvalue { float, float } poison, float %63, 0
  %65 = select i1 %60, float %58, float %62
  %66 = insertvalue { float, float } %64, float %65, 1
  ret { float, float } %66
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
define internal fastcc i64 @two_over_pi_word(i32 %0) unnamed_addr {
  switch i32 %0, label %5 [
    i32 0, label %6
    i32 1, label %2
    i32 2, label %3
    i32 3, label %4
  ]
2:
  br label %6
3:
  br label %6
4:
  br label %6
5:
  br label %6
6:
  %7 = phi i64 [ 0, %5 ], [ -121206125134887583, %4 ], [ -277156292786332224, %2 ], [ -2638381946312093631, %3 ], [ -6703182060581546711, %1 ]
  ret i64 %7
}
declare i64 @llvm.ctlz.i64(i64, i1)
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
declare float @llvm.sqrt.f32(float)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i64 @llvm.abs.i64(i64, i1)
