; Generated from math.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
define weak float @fabsf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak float @copysignf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = bitcast i32 %4 to float
  %6 = tail call float @llvm.copysign.f32(float %5, float %1)
  ret float %6
}
define weak float @nanf(ptr %0) {
  ret float 0x7FF8000000000000
}
define weak i32 @isnanf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isinff(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @finitef(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2139095040
  %4 = icmp ne i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @lroundf(float %0) {
  %2 = tail call float @roundf(float %0)
  %3 = fptosi float %2 to i32
  ret i32 %3
}
declare float @roundf(float)
define weak i32 @lrintf(float %0) {
  %2 = tail call float @rintf(float %0)
  %3 = fptosi float %2 to i32
  ret i32 %3
}
declare float @rintf(float)
define weak i64 @llroundf(float %0) {
  %2 = tail call float @roundf(float %0)
  %3 = fptosi float %2 to i64
  ret i64 %3
}
define weak i64 @llrintf(float %0) {
  %2 = tail call float @rintf(float %0)
  %3 = fptosi float %2 to i64
  ret i64 %3
}
define weak float @scalbnf(float %0, i32 %1) {
  %3 = tail call float @ldexpf(float %0, i32 %1)
  ret float %3
}
declare float @ldexpf(float, i32)
define weak float @scalblnf(float %0, i32 %1) {
  %3 = tail call float @ldexpf(float %0, i32 %1)
  ret float %3
}
define weak float @cabsf([2 x i32] %0) {
  %2 = extractvalue [2 x i32] %0, 0
  %3 = bitcast i32 %2 to float
  %4 = extractvalue [2 x i32] %0, 1
  %5 = bitcast i32 %4 to float
  %6 = tail call float @hypotf(float %3, float %5)
  ret float %6
}
declare float @hypotf(float, float)
define weak i32 @__isnanf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @__isinff(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @__signbitf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 31
  ret i32 %3
}
define weak i32 @__fpclassifyf(float %0) {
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
define weak float @frexpf(float %0, ptr %1) {
  %3 = tail call i32 @__frexp_exponentf(float %0)
  store i32 %3, ptr %1, align 4
  %4 = tail call float @__frexp_fractionf(float %0)
  ret float %4
}
declare i32 @__frexp_exponentf(float)
declare float @__frexp_fractionf(float)
define weak float @modff(float %0, ptr %1) {
  %3 = tail call float @truncf(float %0)
  store float %3, ptr %1, align 4
  %4 = tail call float @__modf_fractionf(float %0)
  ret float %4
}
declare float @truncf(float)
declare float @__modf_fractionf(float)
define weak float @remquof(float %0, float %1, ptr %2) {
  %4 = tail call i32 @__remquo_quotientf(float %0, float %1)
  store i32 %4, ptr %2, align 4
  %5 = tail call float @remainderf(float %0, float %1)
  ret float %5
}
declare i32 @__remquo_quotientf(float, float)
declare float @remainderf(float, float)
define weak void @sincosf(float %0, ptr %1, ptr %2) {
  %4 = tail call float @sinf(float %0)
  store float %4, ptr %1, align 4
  %5 = tail call float @cosf(float %0)
  store float %5, ptr %2, align 4
  ret void
}
declare float @sinf(float)
declare float @cosf(float)
define weak [2 x i32] @__mulsc3(float %0, float %1, float %2, float %3) {
  %5 = fmul float %0, %2
  %6 = fmul float %1, %3
  %7 = fmul float %0, %3
  %8 = fmul float %1, %2
  %9 = fsub float %5, %6
  %10 = fadd float %8, %7
  %11 = bitcast float %9 to i32
  %12 = and i32 %11, 2147483647
  %13 = icmp samesign ugt i32 %12, 2139095040
  br i1 %13, label %14, label %71
14:
  %15 = bitcast float %10 to i32
  %16 = and i32 %15, 2147483647
  %17 = icmp samesign ugt i32 %16, 2139095040
  br i1 %17, label %18, label %71
18:
  %19 = bitcast float %0 to i32
  %20 = and i32 %19, 2147483647
  %21 = icmp eq i32 %20, 2139095040
  %22 = bitcast float %1 to i32
  %23 = and i32 %22, 2147483647
  %24 = icmp eq i32 %23, 2139095040
  %25 = or i1 %21, %24
  %26 = bitcast float %2 to i32
  %27 = and i32 %26, 2147483647
  %28 = icmp eq i32 %27, 2139095040
  br i1 %28, label %29, label %31
29:
  %30 = select i1 %25, ptr @unit_if_infinite, ptr @zero_if_nan
  br label %55
31:
  %32 = bitcast float %3 to i32
  %33 = and i32 %32, 2147483647
  %34 = icmp eq i32 %33, 2139095040
  %35 = or i1 %25, %34
  br i1 %35, label %52, label %36
36:
  %37 = bitcast float %5 to i32
  %38 = and i32 %37, 2147483647
  %39 = icmp eq i32 %38, 2139095040
  br i1 %39, label %52, label %40
40:
  %41 = bitcast float %6 to i32
  %42 = and i32 %41, 2147483647
  %43 = icmp eq i32 %42, 2139095040
  br i1 %43, label %52, label %44
44:
  %45 = bitcast float %7 to i32
  %46 = and i32 %45, 2147483647
  %47 = icmp eq i32 %46, 2139095040
  br i1 %47, label %52, label %48
48:
  %49 = bitcast float %8 to i32
  %50 = and i32 %49, 2147483647
  %51 = icmp eq i32 %50, 2139095040
  br i1 %51, label %52, label %71
52:
  %53 = select i1 %25, ptr @unit_if_infinite, ptr @zero_if_nan
  %54 = select i1 %34, ptr @unit_if_infinite, ptr @zero_if_nan
  br label %55
55:
  %56 = phi ptr [ %53, %52 ], [ %30, %29 ]
  %57 = phi ptr [ %54, %52 ], [ @unit_if_infinite, %29 ]
  %58 = tail call float %56(float %0)
  %59 = tail call float %56(float %1)
  %60 = tail call float %57(float %2)
  %61 = tail call float %57(float %3)
  %62 = fmul float %58, %60
  %63 = fmul float %59, %61
  %64 = fsub float %62, %63
  %65 = fmul float %64, 0x7FF0000000000000
  %66 = fmul float %58, %61
  %67 = fmul float %59, %60
  %68 = fadd float %67, %66
  %69 = fmul float %68, 0x7FF0000000000000
  %70 = bitcast float %65 to i32
  br label %71
71:
  %72 = phi i32 [ %11, %4 ], [ %11, %48 ], [ %70, %55 ], [ %11, %14 ]
  %73 = phi float [ %10, %4 ], [ %10, %48 ], [ %69, %55 ], [ %10, %14 ]
  %74 = insertvalue [2 x i32] poison, i32 %72, 0
  %75 = bitcast float %73 to i32
  %76 = insertvalue [2 x i32] %74, i32 %75, 1
  ret [2 x i32] %76
}
define internal float @unit_if_infinite(float %0) unnamed_addr {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp eq i32 %3, 2139095040
  %5 = uitofp i1 %4 to float
  %6 = tail call float @llvm.copysign.f32(float %5, float %0)
  ret float %6
}
define internal float @zero_if_nan(float %0) unnamed_addr {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  %5 = and i32 %2, -2147483648
  %6 = bitcast i32 %5 to float
  %7 = select i1 %4, float %6, float %0
  ret float %7
}
define weak [2 x i32] @__divsc3(float %0, float %1, float %2, float %3) {
  %5 = bitcast float %2 to i32
  %6 = and i32 %5, 2147483647
  %7 = bitcast float %3 to i32
  %8 = and i32 %7, 2147483647
  %9 = icmp samesign ugt i32 %6, %8
  %10 = select i1 %9, float %2, float %3
  %11 = tail call i32 @__frexp_exponentf(float %10)
  %12 = sub i32 1, %11
  %13 = tail call float @ldexpf(float %2, i32 %12)
  %14 = tail call float @ldexpf(float %3, i32 %12)
  %15 = fmul float %13, %13
  %16 = fmul float %14, %14
  %17 = fadd float %15, %16
  %18 = fmul float %0, %13
  %19 = fmul float %1, %14
  %20 = fadd float %18, %19
  %21 = fdiv float %20, %17
  %22 = tail call float @ldexpf(float %21, i32 %12)
  %23 = fmul float %1, %13
  %24 = fmul float %0, %14
  %25 = fsub float %23, %24
  %26 = fdiv float %25, %17
  %27 = tail call float @ldexpf(float %26, i32 %12)
  %28 = bitcast float %22 to i32
  %29 = and i32 %28, 2147483647
  %30 = icmp samesign ugt i32 %29, 2139095040
  br i1 %30, label %31, label %89
31:
  %32 = bitcast float %27 to i32
  %33 = and i32 %32, 2147483647
  %34 = icmp samesign ugt i32 %33, 2139095040
  br i1 %34, label %35, label %89
35:
  %36 = fcmp oeq float %17, 0.000000e+00
  br i1 %36, label %37, label %41
37:
  %38 = tail call float @llvm.copysign.f32(float 0x7FF0000000000000, float %13)
  %39 = fmul float %0, %38
  %40 = fmul float %1, %38
  br label %89
41:
  %42 = bitcast float %0 to i32
  %43 = and i32 %42, 2147483647
  %44 = icmp eq i32 %43, 2139095040
  br i1 %44, label %49, label %45
45:
  %46 = bitcast float %1 to i32
  %47 = and i32 %46, 2147483647
  %48 = icmp eq i32 %47, 2139095040
  br i1 %48, label %49, label %56
49:
  %50 = bitcast float %17 to i32
  %51 = and i32 %50, 2139095040
  %52 = icmp eq i32 %51, 2139095040
  br i1 %52, label %56, label %53
53:
  %54 = tail call float @unit_if_infinite(float %0)
  %55 = tail call float @unit_if_infinite(float %1)
  br label %75
56:
  %57 = bitcast float %13 to i32
  %58 = and i32 %57, 2147483647
  %59 = icmp eq i32 %58, 2139095040
  br i1 %59, label %66, label %60
60:
  %61 = bitcast float %14 to i32
  %62 = and i32 %61, 2147483647
  %63 = icmp eq i32 %62, 2139095040
  %64 = icmp samesign ult i32 %43, 2139095040
  %65 = select i1 %63, i1 %64, i1 false
  br i1 %65, label %68, label %75
66:
  %67 = icmp samesign ult i32 %43, 2139095040
  br i1 %67, label %68, label %75
68:
  %69 = bitcast float %1 to i32
  %70 = and i32 %69, 2139095040
  %71 = icmp eq i32 %70, 2139095040
  br i1 %71, label %75, label %72
72:
  %73 = tail call float @unit_if_infinite(float %13)
  %74 = tail call float @unit_if_infinite(float %14)
  br label %75
75:
  %76 = phi float [ %13, %53 ], [ %73, %72 ], [ %13, %68 ], [ %13, %66 ], [ %13, %60 ]
  %77 = phi float [ %14, %53 ], [ %74, %72 ], [ %14, %68 ], [ %14, %66 ], [ %14, %60 ]
  %78 = phi float [ %55, %53 ], [ %1, %72 ], [ %1, %68 ], [ %1, %66 ], [ %1, %60 ]
  %79 = phi float [ %54, %53 ], [ %0, %72 ], [ %0, %68 ], [ %0, %66 ], [ %0, %60 ]
  %80 = phi float [ 0x7FF0000000000000, %53 ], [ 0.000000e+00, %72 ], [ 0x7FF0000000000000, %68 ], [ 0x7FF0000000000000, %66 ], [ 0x7FF0000000000000, %60 ]
  %81 = fmul float %76, %79
  %82 = fmul float %77, %78
  %83 = fadd float %82, %81
  %84 = fmul float %80, %83
  %85 = fmul float %76, %78
  %86 = fmul float %77, %79
  %87 = fsub float %85, %86
  %88 = fmul float %80, %87
  br label %89
89:
  %90 = phi float [ %22, %31 ], [ %39, %37 ], [ %84, %75 ], [ %22, %4 ]
  %91 = phi float [ %27, %31 ], [ %40, %37 ], [ %88, %75 ], [ %27, %4 ]
  %92 = bitcast float %90 to i32
  %93 = insertvalue [2 x i32] poison, i32 %92, 0
  %94 = bitcast float %91 to i32
  %95 = insertvalue [2 x i32] %93, i32 %94, 1
  ret [2 x i32] %95
}
declare float @llvm.copysign.f32(float, float)
