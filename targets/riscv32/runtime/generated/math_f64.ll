; Generated from math.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
define weak double @fabs(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak double @copysign(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = tail call double @llvm.copysign.f64(double %5, double %1)
  ret double %6
}
define weak double @nan(ptr %0) {
  ret double 0x7FF8000000000000
}
define weak i32 @isnan(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isinf(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp eq i64 %3, 9218868437227405312
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @finite(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9218868437227405312
  %4 = icmp ne i64 %3, 9218868437227405312
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @lround(double %0) {
  %2 = tail call double @round(double %0)
  %3 = fptosi double %2 to i32
  ret i32 %3
}
declare double @round(double)
define weak i32 @lrint(double %0) {
  %2 = tail call double @rint(double %0)
  %3 = fptosi double %2 to i32
  ret i32 %3
}
declare double @rint(double)
define weak i64 @llround(double %0) {
  %2 = tail call double @round(double %0)
  %3 = fptosi double %2 to i64
  ret i64 %3
}
define weak i64 @llrint(double %0) {
  %2 = tail call double @rint(double %0)
  %3 = fptosi double %2 to i64
  ret i64 %3
}
define weak double @scalbn(double %0, i32 %1) {
  %3 = tail call double @ldexp(double %0, i32 %1)
  ret double %3
}
declare double @ldexp(double, i32)
define weak double @scalbln(double %0, i32 %1) {
  %3 = tail call double @ldexp(double %0, i32 %1)
  ret double %3
}
define weak double @cabs(ptr dead_on_return %0) {
  %2 = load double, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %4 = load double, ptr %3, align 8
  %5 = tail call double @hypot(double %2, double %4)
  ret double %5
}
declare double @hypot(double, double)
define weak i32 @__isnand(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @__isinfd(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp eq i64 %3, 9218868437227405312
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @__signbitd(double %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 63
  %4 = trunc nuw nsw i64 %3 to i32
  ret i32 %4
}
define weak i32 @__fpclassifyd(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  br i1 %4, label %12, label %5
5:
  %6 = icmp eq i64 %3, 9218868437227405312
  br i1 %6, label %12, label %7
7:
  %8 = icmp samesign ugt i64 %3, 4503599627370495
  br i1 %8, label %12, label %9
9:
  %10 = icmp eq i64 %3, 0
  %11 = select i1 %10, i32 2, i32 3
  br label %12
12:
  %13 = phi i32 [ 0, %1 ], [ 1, %5 ], [ %11, %9 ], [ 4, %7 ]
  ret i32 %13
}
define weak double @frexp(double %0, ptr %1) {
  %3 = tail call i32 @__frexp_exponent(double %0)
  store i32 %3, ptr %1, align 4
  %4 = tail call double @__frexp_fraction(double %0)
  ret double %4
}
declare i32 @__frexp_exponent(double)
declare double @__frexp_fraction(double)
define weak double @modf(double %0, ptr %1) {
  %3 = tail call double @trunc(double %0)
  store double %3, ptr %1, align 8
  %4 = tail call double @__modf_fraction(double %0)
  ret double %4
}
declare double @trunc(double)
declare double @__modf_fraction(double)
define weak double @remquo(double %0, double %1, ptr %2) {
  %4 = tail call i32 @__remquo_quotient(double %0, double %1)
  store i32 %4, ptr %2, align 4
  %5 = tail call double @remainder(double %0, double %1)
  ret double %5
}
declare i32 @__remquo_quotient(double, double)
declare double @remainder(double, double)
define weak void @sincos(double %0, ptr %1, ptr %2) {
  %4 = tail call double @sin(double %0)
  store double %4, ptr %1, align 8
  %5 = tail call double @cos(double %0)
  store double %5, ptr %2, align 8
  ret void
}
declare double @sin(double)
declare double @cos(double)
define weak void @__muldc3(ptr sret({ double, double }) align 8 %0, double %1, double %2, double %3, double %4) {
  %6 = fmul double %1, %3
  %7 = fmul double %2, %4
  %8 = fmul double %1, %4
  %9 = fmul double %2, %3
  %10 = fsub double %6, %7
  %11 = fadd double %9, %8
  %12 = bitcast double %10 to i64
  %13 = and i64 %12, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  br i1 %14, label %15, label %73
15:
  %16 = bitcast double %11 to i64
  %17 = and i64 %16, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 9218868437227405312
  br i1 %18, label %19, label %73
19:
  %20 = bitcast double %1 to i64
  %21 = and i64 %20, 9223372036854775807
  %22 = icmp eq i64 %21, 9218868437227405312
  br i1 %22, label %27, label %23
23:
  %24 = bitcast double %2 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = icmp eq i64 %25, 9218868437227405312
  br label %27
27:
  %28 = phi i1 [ true, %19 ], [ %26, %23 ]
  %29 = bitcast double %3 to i64
  %30 = and i64 %29, 9223372036854775807
  %31 = icmp eq i64 %30, 9218868437227405312
  br i1 %31, label %32, label %34
32:
  %33 = select i1 %28, ptr @unit_if_infinite, ptr @zero_if_nan
  br label %58
34:
  %35 = bitcast double %4 to i64
  %36 = and i64 %35, 9223372036854775807
  %37 = icmp eq i64 %36, 9218868437227405312
  %38 = or i1 %37, %28
  br i1 %38, label %55, label %39
39:
  %40 = bitcast double %6 to i64
  %41 = and i64 %40, 9223372036854775807
  %42 = icmp eq i64 %41, 9218868437227405312
  br i1 %42, label %55, label %43
43:
  %44 = bitcast double %7 to i64
  %45 = and i64 %44, 9223372036854775807
  %46 = icmp eq i64 %45, 9218868437227405312
  br i1 %46, label %55, label %47
47:
  %48 = bitcast double %8 to i64
  %49 = and i64 %48, 9223372036854775807
  %50 = icmp eq i64 %49, 9218868437227405312
  br i1 %50, label %55, label %51
51:
  %52 = bitcast double %9 to i64
  %53 = and i64 %52, 9223372036854775807
  %54 = icmp eq i64 %53, 9218868437227405312
  br i1 %54, label %55, label %73
55:
  %56 = select i1 %28, ptr @unit_if_infinite, ptr @zero_if_nan
  %57 = select i1 %37, ptr @unit_if_infinite, ptr @zero_if_nan
  br label %58
58:
  %59 = phi ptr [ %56, %55 ], [ %33, %32 ]
  %60 = phi ptr [ %57, %55 ], [ @unit_if_infinite, %32 ]
  %61 = tail call double %59(double %1)
  %62 = tail call double %59(double %2)
  %63 = tail call double %60(double %3)
  %64 = tail call double %60(double %4)
  %65 = fmul double %61, %63
  %66 = fmul double %62, %64
  %67 = fsub double %65, %66
  %68 = fmul double %67, 0x7FF0000000000000
  %69 = fmul double %61, %64
  %70 = fmul double %62, %63
  %71 = fadd double %70, %69
  %72 = fmul double %71, 0x7FF0000000000000
  br label %73
73:
  %74 = phi double [ %10, %15 ], [ %10, %5 ], [ %68, %58 ], [ %10, %51 ]
  %75 = phi double [ %11, %15 ], [ %11, %5 ], [ %72, %58 ], [ %11, %51 ]
  %76 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store double %74, ptr %0, align 8
  store double %75, ptr %76, align 8
  ret void
}
define internal double @unit_if_infinite(double %0) unnamed_addr {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp eq i64 %3, 9218868437227405312
  %5 = uitofp i1 %4 to double
  %6 = tail call double @llvm.copysign.f64(double %5, double %0)
  ret double %6
}
define internal double @zero_if_nan(double %0) unnamed_addr {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  %5 = and i64 %2, -9223372036854775808
  %6 = bitcast i64 %5 to double
  %7 = select i1 %4, double %6, double %0
  ret double %7
}
define weak void @__divdc3(ptr sret({ double, double }) align 8 %0, double %1, double %2, double %3, double %4) {
  %6 = bitcast double %3 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = bitcast double %4 to i64
  %9 = and i64 %8, 9223372036854775807
  %10 = icmp samesign ugt i64 %7, %9
  %11 = select i1 %10, double %3, double %4
  %12 = tail call i32 @__frexp_exponent(double %11)
  %13 = sub i32 1, %12
  %14 = tail call double @ldexp(double %3, i32 %13)
  %15 = tail call double @ldexp(double %4, i32 %13)
  %16 = fmul double %14, %14
  %17 = fmul double %15, %15
  %18 = fadd double %16, %17
  %19 = fmul double %1, %14
  %20 = fmul double %2, %15
  %21 = fadd double %19, %20
  %22 = fdiv double %21, %18
  %23 = tail call double @ldexp(double %22, i32 %13)
  %24 = fmul double %2, %14
  %25 = fmul double %1, %15
  %26 = fsub double %24, %25
  %27 = fdiv double %26, %18
  %28 = tail call double @ldexp(double %27, i32 %13)
  %29 = bitcast double %23 to i64
  %30 = and i64 %29, 9223372036854775807
  %31 = icmp samesign ugt i64 %30, 9218868437227405312
  br i1 %31, label %32, label %90
32:
  %33 = bitcast double %28 to i64
  %34 = and i64 %33, 9223372036854775807
  %35 = icmp samesign ugt i64 %34, 9218868437227405312
  br i1 %35, label %36, label %90
36:
  %37 = fcmp oeq double %18, 0.000000e+00
  br i1 %37, label %38, label %42
38:
  %39 = tail call double @llvm.copysign.f64(double 0x7FF0000000000000, double %14)
  %40 = fmul double %1, %39
  %41 = fmul double %2, %39
  br label %90
42:
  %43 = bitcast double %1 to i64
  %44 = and i64 %43, 9223372036854775807
  %45 = icmp eq i64 %44, 9218868437227405312
  br i1 %45, label %50, label %46
46:
  %47 = bitcast double %2 to i64
  %48 = and i64 %47, 9223372036854775807
  %49 = icmp eq i64 %48, 9218868437227405312
  br i1 %49, label %50, label %57
50:
  %51 = bitcast double %18 to i64
  %52 = and i64 %51, 9218868437227405312
  %53 = icmp eq i64 %52, 9218868437227405312
  br i1 %53, label %57, label %54
54:
  %55 = tail call double @unit_if_infinite(double %1)
  %56 = tail call double @unit_if_infinite(double %2)
  br label %76
57:
  %58 = bitcast double %14 to i64
  %59 = and i64 %58, 9223372036854775807
  %60 = icmp eq i64 %59, 9218868437227405312
  br i1 %60, label %67, label %61
61:
  %62 = bitcast double %15 to i64
  %63 = and i64 %62, 9223372036854775807
  %64 = icmp eq i64 %63, 9218868437227405312
  %65 = icmp samesign ult i64 %44, 9218868437227405312
  %66 = select i1 %64, i1 %65, i1 false
  br i1 %66, label %69, label %76
67:
  %68 = icmp samesign ult i64 %44, 9218868437227405312
  br i1 %68, label %69, label %76
69:
  %70 = bitcast double %2 to i64
  %71 = and i64 %70, 9218868437227405312
  %72 = icmp eq i64 %71, 9218868437227405312
  br i1 %72, label %76, label %73
73:
  %74 = tail call double @unit_if_infinite(double %14)
  %75 = tail call double @unit_if_infinite(double %15)
  br label %76
76:
  %77 = phi double [ %15, %54 ], [ %75, %73 ], [ %15, %69 ], [ %15, %67 ], [ %15, %61 ]
  %78 = phi double [ %14, %54 ], [ %74, %73 ], [ %14, %69 ], [ %14, %67 ], [ %14, %61 ]
  %79 = phi double [ %56, %54 ], [ %2, %73 ], [ %2, %69 ], [ %2, %67 ], [ %2, %61 ]
  %80 = phi double [ %55, %54 ], [ %1, %73 ], [ %1, %69 ], [ %1, %67 ], [ %1, %61 ]
  %81 = phi double [ 0x7FF0000000000000, %54 ], [ 0.000000e+00, %73 ], [ 0x7FF0000000000000, %69 ], [ 0x7FF0000000000000, %67 ], [ 0x7FF0000000000000, %61 ]
  %82 = fmul double %78, %80
  %83 = fmul double %77, %79
  %84 = fadd double %83, %82
  %85 = fmul double %81, %84
  %86 = fmul double %78, %79
  %87 = fmul double %77, %80
  %88 = fsub double %86, %87
  %89 = fmul double %81, %88
  br label %90
90:
  %91 = phi double [ %40, %38 ], [ %85, %76 ], [ %23, %5 ], [ %23, %32 ]
  %92 = phi double [ %41, %38 ], [ %89, %76 ], [ %28, %5 ], [ %28, %32 ]
  %93 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store double %91, ptr %0, align 8
  store double %92, ptr %93, align 8
  ret void
}
declare double @llvm.copysign.f64(double, double)
