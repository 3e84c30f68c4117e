; Generated from math.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
define weak float @fabsf(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak float @copysignf(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = bitcast i32 %4 to float
  %6 = tail call float @llvm.copysign.f32(float %5, float %1)
  ret float %6
}
define weak float @nanf(ptr inreg %0) {
  ret float 0x7FF8000000000000
}
define weak i32 @isnanf(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isinff(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @finitef(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2139095040
  %4 = icmp ne i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @lroundf(float inreg %0) {
  %2 = tail call float @roundf(float inreg %0)
  %3 = fptosi float %2 to i32
  ret i32 %3
}
declare float @roundf(float inreg)
define weak i32 @lrintf(float inreg %0) {
  %2 = tail call float @rintf(float inreg %0)
  %3 = fptosi float %2 to i32
  ret i32 %3
}
declare float @rintf(float inreg)
define weak i64 @llroundf(float inreg %0) {
  %2 = tail call float @roundf(float inreg %0)
  %3 = fptosi float %2 to i64
  ret i64 %3
}
define weak i64 @llrintf(float inreg %0) {
  %2 = tail call float @rintf(float inreg %0)
  %3 = fptosi float %2 to i64
  ret i64 %3
}
define weak float @scalbnf(float inreg %0, i32 inreg %1) {
  %3 = tail call float @ldexpf(float inreg %0, i32 inreg %1)
  ret float %3
}
declare float @ldexpf(float inreg, i32 inreg)
define weak float @scalblnf(float inreg %0, i32 inreg %1) {
  %3 = tail call float @ldexpf(float inreg %0, i32 inreg %1)
  ret float %3
}
define weak float @cabsf(i32 inreg %0, i32 inreg %1) {
  %3 = bitcast i32 %0 to float
  %4 = bitcast i32 %1 to float
  %5 = tail call float @hypotf(float inreg %3, float inreg %4)
  ret float %5
}
declare float @hypotf(float inreg, float inreg)
define weak i32 @__isnanf(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @__isinff(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @__signbitf(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 31
  ret i32 %3
}
define weak i32 @__fpclassifyf(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  br i1 %4, label %12, label %5
5:
  %6 = icmp eq i32 %3, 2139095040
  br i1 %6, label %12, label %7
7:
  %8 = icmp samesign ugt i32 %3, 8388607
  br i1 %8, label %12, label %9
9:
  %10 = icmp eq i32 %3, 0
  %11 = select i1 %10, i32 2, i32 3
  br label %12
12:
  %13 = phi i32 [ 0, %1 ], [ 1, %5 ], [ %11, %9 ], [ 4, %7 ]
  ret i32 %13
}
define weak float @frexpf(float inreg %0, ptr inreg %1) {
  %3 = tail call i32 @__frexp_exponentf(float inreg %0)
  store i32 %3, ptr %1, align 4
  %4 = tail call float @__frexp_fractionf(float inreg %0)
  ret float %4
}
declare i32 @__frexp_exponentf(float inreg)
declare float @__frexp_fractionf(float inreg)
define weak float @modff(float inreg %0, ptr inreg %1) {
  %3 = tail call float @truncf(float inreg %0)
  store float %3, ptr %1, align 4
  %4 = tail call float @__modf_fractionf(float inreg %0)
  ret float %4
}
declare float @truncf(float inreg)
declare float @__modf_fractionf(float inreg)
define weak float @remquof(float inreg %0, float inreg %1, ptr inreg %2) {
  %4 = tail call i32 @__remquo_quotientf(float inreg %0, float inreg %1)
  store i32 %4, ptr %2, align 4
  %5 = tail call float @remainderf(float inreg %0, float inreg %1)
  ret float %5
}
declare i32 @__remquo_quotientf(float inreg, float inreg)
declare float @remainderf(float inreg, float inreg)
define weak void @sincosf(float inreg %0, ptr inreg %1, ptr inreg %2) {
  %4 = tail call float @sinf(float inreg %0)
  store float %4, ptr %1, align 4
  %5 = tail call float @cosf(float inreg %0)
  store float %5, ptr %2, align 4
  ret void
}
declare float @sinf(float inreg)
declare float @cosf(float inreg)
define weak void @__mulsc3(ptr sret({ float, float }) align 4 %0, float inreg %1, float inreg %2, float inreg %3, float inreg %4) {
  %6 = fmul float %1, %3
  %7 = fmul float %2, %4
  %8 = fmul float %1, %4
  %9 = fmul float %2, %3
  %10 = fsub float %6, %7
  %11 = fadd float %9, %8
  %12 = bitcast float %10 to i32
  %13 = and i32 %12, 2147483647
  %14 = icmp samesign ugt i32 %13, 2139095040
  br i1 %14, label %15, label %71
15:
  %16 = bitcast float %11 to i32
  %17 = and i32 %16, 2147483647
  %18 = icmp samesign ugt i32 %17, 2139095040
  br i1 %18, label %19, label %71
19:
  %20 = bitcast float %1 to i32
  %21 = and i32 %20, 2147483647
  %22 = icmp eq i32 %21, 2139095040
  %23 = bitcast float %2 to i32
  %24 = and i32 %23, 2147483647
  %25 = icmp eq i32 %24, 2139095040
  %26 = or i1 %22, %25
  %27 = bitcast float %3 to i32
  %28 = and i32 %27, 2147483647
  %29 = icmp eq i32 %28, 2139095040
  br i1 %29, label %30, label %32
30:
  %31 = select i1 %26, ptr @unit_if_infinite, ptr @zero_if_nan
  br label %56
32:
  %33 = bitcast float %4 to i32
  %34 = and i32 %33, 2147483647
  %35 = icmp eq i32 %34, 2139095040
  %36 = or i1 %26, %35
  br i1 %36, label %53, label %37
37:
  %38 = bitcast float %6 to i32
  %39 = and i32 %38, 2147483647
  %40 = icmp eq i32 %39, 2139095040
  br i1 %40, label %53, label %41
41:
  %42 = bitcast float %7 to i32
  %43 = and i32 %42, 2147483647
  %44 = icmp eq i32 %43, 2139095040
  br i1 %44, label %53, label %45
45:
  %46 = bitcast float %8 to i32
  %47 = and i32 %46, 2147483647
  %48 = icmp eq i32 %47, 2139095040
  br i1 %48, label %53, label %49
49:
  %50 = bitcast float %9 to i32
  %51 = and i32 %50, 2147483647
  %52 = icmp eq i32 %51, 2139095040
  br i1 %52, label %53, label %71
53:
  %54 = select i1 %26, ptr @unit_if_infinite, ptr @zero_if_nan
  %55 = select i1 %35, ptr @unit_if_infinite, ptr @zero_if_nan
  br label %56
56:
  %57 = phi ptr [ %54, %53 ], [ %31, %30 ]
  %58 = phi ptr [ %55, %53 ], [ @unit_if_infinite, %30 ]
  %59 = tail call float %57(float inreg %1)
  %60 = tail call float %57(float inreg %2)
  %61 = tail call float %58(float inreg %3)
  %62 = tail call float %58(float inreg %4)
  %63 = fmul float %59, %61
  %64 = fmul float %60, %62
  %65 = fsub float %63, %64
  %66 = fmul float %65, 0x7FF0000000000000
  %67 = fmul float %59, %62
  %68 = fmul float %60, %61
  %69 = fadd float %68, %67
  %70 = fmul float %69, 0x7FF0000000000000
  br label %71
71:
  %72 = phi float [ %10, %15 ], [ %10, %5 ], [ %66, %56 ], [ %10, %49 ]
  %73 = phi float [ %11, %15 ], [ %11, %5 ], [ %70, %56 ], [ %11, %49 ]
  %74 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store float %72, ptr %0, align 4
  store float %73, ptr %74, align 4
  ret void
}
define internal float @unit_if_infinite(float inreg %0) unnamed_addr {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  %5 = uitofp i1 %4 to float
  %6 = tail call float @llvm.copysign.f32(float %5, float %0)
  ret float %6
}
define internal float @zero_if_nan(float inreg %0) unnamed_addr {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  %5 = and i32 %2, -2147483648
  %6 = bitcast i32 %5 to float
  %7 = select i1 %4, float %6, float %0
  ret float %7
}
define weak void @__divsc3(ptr sret({ float, float }) align 4 %0, float inreg %1, float inreg %2, float inreg %3, float inreg %4) {
  %6 = bitcast float %3 to i32
  %7 = and i32 %6, 2147483647
  %8 = bitcast float %4 to i32
  %9 = and i32 %8, 2147483647
  %10 = icmp samesign ugt i32 %7, %9
  %11 = select i1 %10, float %3, float %4
  %12 = tail call i32 @__frexp_exponentf(float inreg %11)
  %13 = sub i32 1, %12
  %14 = tail call float @ldexpf(float inreg %3, i32 inreg %13)
  %15 = tail call float @ldexpf(float inreg %4, i32 inreg %13)
  %16 = fmul float %14, %14
  %17 = fmul float %15, %15
  %18 = fadd float %16, %17
  %19 = fmul float %1, %14
  %20 = fmul float %2, %15
  %21 = fadd float %19, %20
  %22 = fdiv float %21, %18
  %23 = tail call float @ldexpf(float inreg %22, i32 inreg %13)
  %24 = fmul float %2, %14
  %25 = fmul float %1, %15
  %26 = fsub float %24, %25
  %27 = fdiv float %26, %18
  %28 = tail call float @ldexpf(float inreg %27, i32 inreg %13)
  %29 = bitcast float %23 to i32
  %30 = and i32 %29, 2147483647
  %31 = icmp samesign ugt i32 %30, 2139095040
  br i1 %31, label %32, label %90
32:
  %33 = bitcast float %28 to i32
  %34 = and i32 %33, 2147483647
  %35 = icmp samesign ugt i32 %34, 2139095040
  br i1 %35, label %36, label %90
36:
  %37 = fcmp oeq float %18, 0.000000e+00
  br i1 %37, label %38, label %42
38:
  %39 = tail call float @llvm.copysign.f32(float 0x7FF0000000000000, float %14)
  %40 = fmul float %1, %39
  %41 = fmul float %2, %39
  br label %90
42:
  %43 = bitcast float %1 to i32
  %44 = and i32 %43, 2147483647
  %45 = icmp eq i32 %44, 2139095040
  br i1 %45, label %50, label %46
46:
  %47 = bitcast float %2 to i32
  %48 = and i32 %47, 2147483647
  %49 = icmp eq i32 %48, 2139095040
  br i1 %49, label %50, label %57
50:
  %51 = bitcast float %18 to i32
  %52 = and i32 %51, 2139095040
  %53 = icmp eq i32 %52, 2139095040
  br i1 %53, label %57, label %54
54:
  %55 = tail call float @unit_if_infinite(float inreg %1)
  %56 = tail call float @unit_if_infinite(float inreg %2)
  br label %76
57:
  %58 = bitcast float %14 to i32
  %59 = and i32 %58, 2147483647
  %60 = icmp eq i32 %59, 2139095040
  br i1 %60, label %67, label %61
61:
  %62 = bitcast float %15 to i32
  %63 = and i32 %62, 2147483647
  %64 = icmp eq i32 %63, 2139095040
  %65 = icmp samesign ult i32 %44, 2139095040
  %66 = select i1 %64, i1 %65, i1 false
  br i1 %66, label %69, label %76
67:
  %68 = icmp samesign ult i32 %44, 2139095040
  br i1 %68, label %69, label %76
69:
  %70 = bitcast float %2 to i32
  %71 = and i32 %70, 2139095040
  %72 = icmp eq i32 %71, 2139095040
  br i1 %72, label %76, label %73
73:
  %74 = tail call float @unit_if_infinite(float inreg %14)
  %75 = tail call float @unit_if_infinite(float inreg %15)
  br label %76
76:
  %77 = phi float [ %15, %54 ], [ %75, %73 ], [ %15, %69 ], [ %15, %67 ], [ %15, %61 ]
  %78 = phi float [ %14, %54 ], [ %74, %73 ], [ %14, %69 ], [ %14, %67 ], [ %14, %61 ]
  %79 = phi float [ %56, %54 ], [ %2, %73 ], [ %2, %69 ], [ %2, %67 ], [ %2, %61 ]
  %80 = phi float [ %55, %54 ], [ %1, %73 ], [ %1, %69 ], [ %1, %67 ], [ %1, %61 ]
  %81 = phi float [ 0x7FF0000000000000, %54 ], [ 0.000000e+00, %73 ], [ 0x7FF0000000000000, %69 ], [ 0x7FF0000000000000, %67 ], [ 0x7FF0000000000000, %61 ]
  %82 = fmul float %78, %80
  %83 = fmul float %77, %79
  %84 = fadd float %83, %82
  %85 = fmul float %81, %84
  %86 = fmul float %78, %79
  %87 = fmul float %77, %80
  %88 = fsub float %86, %87
  %89 = fmul float %81, %88
  br label %90
90:
  %91 = phi float [ %40, %38 ], [ %85, %76 ], [ %23, %5 ], [ %23, %32 ]
  %92 = phi float [ %41, %38 ], [ %89, %76 ], [ %28, %5 ], [ %28, %32 ]
  %93 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store float %91, ptr %0, align 4
  store float %92, ptr %93, align 4
  ret void
}
declare float @llvm.copysign.f32(float, float)
