; Generated from special.c by `cargo ci runtime`.
define double @erf(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3C80000000000000
  br i1 %3, label %4, label %6
4:
  %5 = fmul double %0, 0x3FF20DD750429B6D
  br label %15
6:
  %7 = fcmp olt double %2, 1.000000e+00
  br i1 %7, label %8, label %11
8:
  %9 = tail call fastcc { double, double } @small_erf(double %0)
  %10 = extractvalue { double, double } %9, 0
  br label %15
11:
  %12 = tail call fastcc double @large_erfc(double %2)
  %13 = fsub double 1.000000e+00, %12
  %14 = tail call double @llvm.copysign.f64(double %13, double %0)
  br label %15
15:
  %16 = phi double [ %5, %4 ], [ %10, %8 ], [ %14, %11 ]
  ret double %16
}
declare double @llvm.fabs.f64(double)
define internal fastcc { double, double } @small_erf(double %0) unnamed_addr {
  %2 = fmul double %0, %0
  %3 = fmul double %2, 0x3C5377C2110F2083
  %4 = fadd double %3, 0xBC97271CBE5863EC
  %5 = fmul double %2, %4
  %6 = fadd double %5, 0x3CDA173A167FBA4D
  %7 = fmul double %2, %6
  %8 = fadd double %7, 0xBD1BC6250FB14231
  %9 = fmul double %2, %8
  %10 = fadd double %9, 0x3D5BD577E658D020
  %11 = fmul double %2, %10
  %12 = fadd double %11, 0xBD9A289EE7E40F74
  %13 = fmul double %2, %12
  %14 = fadd double %13, 0x3DD6F448E13E85E1
  %15 = fmul double %2, %14
  %16 = fadd double %15, 0xBE12B67310AA9F3A
  %17 = fmul double %2, %16
  %18 = fadd double %17, 0x3E4C2E3054870B38
  %19 = fmul double %2, %18
  %20 = fadd double %19, 0xBE83777C55568CCD
  %21 = fmul double %2, %20
  %22 = fadd double %21, 0x3EB87A00187A0018
  %23 = fmul double %2, %22
  %24 = fadd double %23, 0xBEEBBD779334EF0B
  %25 = fmul double %2, %24
  %26 = fadd double %25, 0x3F1C01C01C01C01C
  %27 = fmul double %2, %26
  %28 = fadd double %27, 0xBF48D3018D3018D3
  %29 = fmul double %2, %28
  %30 = fadd double %29, 0x3F72F684BDA12F68
  %31 = fmul double %2, %30
  %32 = fadd double %31, 0xBF98618618618618
  %33 = fmul double %2, %32
  %34 = fadd double %33, 1.000000e-01
  %35 = fmul double %2, %34
  %36 = fadd double %35, 0xBFD5555555555555
  %37 = fmul double %2, %36
  %38 = insertvalue [2 x double] poison, double %0, 0
  %39 = insertvalue [2 x double] %38, double 0.000000e+00, 1
  %40 = tail call fastcc { double, double } @multiply([2 x double] %39, [2 x double] [double 0x3FF20DD750429B6D, double 0x3C71AE3A914FED80])
  %41 = extractvalue { double, double } %40, 0
  %42 = extractvalue { double, double } %40, 1
  %43 = fadd double %37, 1.000000e+00
  %44 = fadd double %43, -1.000000e+00
  %45 = fsub double %37, %44
  %46 = insertvalue [2 x double] poison, double %41, 0
  %47 = insertvalue [2 x double] %46, double %42, 1
  %48 = insertvalue [2 x double] poison, double %43, 0
  %49 = insertvalue [2 x double] %48, double %45, 1
  %50 = tail call fastcc { double, double } @multiply([2 x double] %47, [2 x double] %49)
  ret { double, double } %50
}
define internal fastcc double @large_erfc(double %0) unnamed_addr {
  %2 = fmul double %0, %0
  %3 = fcmp ogt double %2, 0x40879A6666666666
  br i1 %3, label %73, label %4
4:
  %5 = insertvalue [2 x double] poison, double %0, 0
  %6 = insertvalue [2 x double] %5, double 0.000000e+00, 1
  %7 = tail call fastcc { double, double } @multiply([2 x double] %6, [2 x double] %6)
  %8 = extractvalue { double, double } %7, 0
  %9 = extractvalue { double, double } %7, 1
  %10 = fadd double %8, 0.000000e+00
  %11 = fdiv double 5.000000e-01, %10
  %12 = fadd double %8, 2.500000e-01
  %13 = fdiv double 0x3FE8EBEF9EAC820B, %12
  %14 = fadd double %8, 1.000000e+00
  %15 = fdiv double 0x3FD78B56362CEF38, %14
  %16 = fadd double %8, 2.250000e+00
  %17 = fdiv double 0x3FBAFB718E8457F7, %16
  %18 = fadd double %8, 4.000000e+00
  %19 = fdiv double 0x3F92C155B8213CF4, %18
  %20 = fadd double %8, 6.250000e+00
  %21 = fdiv double 0x3F5FA0E9586AEBC7, %20
  %22 = fadd double %8, 9.000000e+00
  %23 = fdiv double 0x3F202CF22526545A, %22
  %24 = fadd double %8, 1.225000e+01
  %25 = fdiv double 0x3ED411FB0DA07713, %24
  %26 = fadd double %8, 1.600000e+01
  %27 = fdiv double 0x3E7E355BBAEE85CB, %26
  %28 = fadd double %8, 2.025000e+01
  %29 = fdiv double 0x3E1B93DE1E27CA3B, %28
  %30 = fadd double %8, 2.500000e+01
  %31 = fdiv double 0x3DAE8A37A45FC32E, %30
  %32 = fadd double %8, 3.025000e+01
  %33 = fdiv double 0x3D34835BD010A41B, %32
  %34 = fadd double %8, 3.600000e+01
  %35 = fdiv double 0x3CB0B6C3AFDDE064, %34
  %36 = fadd double %35, 0.000000e+00
  %37 = fadd double %36, %33
  %38 = fadd double %37, %31
  %39 = fadd double %38, %29
  %40 = fadd double %39, %27
  %41 = fadd double %40, %25
  %42 = fadd double %41, %23
  %43 = fadd double %42, %21
  %44 = fadd double %43, %19
  %45 = fadd double %44, %17
  %46 = fadd double %45, %15
  %47 = fadd double %46, %13
  %48 = fadd double %47, %11
  %49 = fneg double %8
  %50 = fneg double %9
  %51 = insertvalue [2 x double] poison, double %49, 0
  %52 = insertvalue [2 x double] %51, double %50, 1
  %53 = tail call fastcc double @exponential([2 x double] %52)
  %54 = insertvalue [2 x double] poison, double %48, 0
  %55 = insertvalue [2 x double] %54, double 0.000000e+00, 1
  %56 = tail call fastcc { double, double } @multiply([2 x double] %55, [2 x double] %6)
  %57 = extractvalue { double, double } %56, 0
  %58 = extractvalue { double, double } %56, 1
  %59 = insertvalue [2 x double] poison, double %57, 0
  %60 = insertvalue [2 x double] %59, double %58, 1
  %61 = tail call fastcc { double, double } @divide([2 x double] %60, [2 x double] [double 0x400921FB54442D18, double 0x3CA1A62633145C07])
  %62 = extractvalue { double, double } %61, 0
  %63 = fmul double %53, %62
  %64 = fcmp olt double %0, 0x401921FB54442D18
  br i1 %64, label %65, label %73
65:
  %66 = fmul double %0, 0x402921FB54442D18
  %67 = insertvalue [2 x double] poison, double %66, 0
  %68 = insertvalue [2 x double] %67, double 0.000000e+00, 1
  %69 = tail call fastcc double @exponential([2 x double] %68)
  %70 = fadd double %69, -1.000000e+00
  %71 = fdiv double 2.000000e+00, %70
  %72 = fsub double %63, %71
  br label %73
73:
  %74 = phi double [ 0.000000e+00, %1 ], [ %72, %65 ], [ %63, %4 ]
  ret double %74
}
declare double @llvm.copysign.f64(double, double)
define double @erfc(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 5.000000e-01
  br i1 %3, label %4, label %14
4:
  %5 = tail call fastcc { double, double } @small_erf(double %0)
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = fneg double %6
  %9 = fneg double %7
  %10 = insertvalue [2 x double] poison, double %8, 0
  %11 = insertvalue [2 x double] %10, double %9, 1
  %12 = tail call fastcc { double, double } @add([2 x double] [double 1.000000e+00, double 0.000000e+00], [2 x double] %11)
  %13 = extractvalue { double, double } %12, 0
  br label %19
14:
  %15 = tail call fastcc double @large_erfc(double %2)
  %16 = fcmp olt double %0, 0.000000e+00
  %17 = fsub double 2.000000e+00, %15
  %18 = select i1 %16, double %17, double %15
  br label %19
19:
  %20 = phi double [ %13, %4 ], [ %18, %14 ]
  ret double %20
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
define double @lgamma(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ult i64 %3, 9218868437227405312
  br i1 %4, label %7, label %5
5:
  %6 = fmul double %0, %0
  br label %100
7:
  %8 = fcmp ugt double %0, 0.000000e+00
  br i1 %8, label %34, label %9
9:
  %10 = fcmp oeq double %0, 0.000000e+00
  br i1 %10, label %100, label %11
11:
  %12 = lshr i64 %2, 52
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = and i32 %13, 2047
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %19, label %16
16:
  %17 = and i64 %2, 4503599627370495
  %18 = or disjoint i64 %17, 4503599627370496
  br label %26
19:
  %20 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %21 = trunc nuw nsw i64 %20 to i32
  %22 = add nuw nsw i64 %20, 4294967285
  %23 = and i64 %22, 4294967295
  %24 = shl i64 %3, %23
  %25 = sub nsw i32 12, %21
  br label %26
26:
  %27 = phi i64 [ %18, %16 ], [ %24, %19 ]
  %28 = phi i32 [ %14, %16 ], [ %25, %19 ]
  %29 = add nsw i32 %28, -1075
  %30 = tail call i64 @llvm.cttz.i64(i64 %27, i1 false)
  %31 = trunc nuw nsw i64 %30 to i32
  %32 = add nsw i32 %29, %31
  %33 = icmp slt i32 %32, 0
  br i1 %33, label %34, label %100
34:
  %35 = tail call double @llvm.fabs.f64(double %0)
  %36 = fcmp olt double %35, 0x3C80000000000000
  br i1 %36, label %37, label %43
37:
  %38 = insertvalue [2 x double] poison, double %35, 0
  %39 = insertvalue [2 x double] %38, double 0.000000e+00, 1
  %40 = tail call fastcc { double, double } @logarithm([2 x double] %39, i1 false)
  %41 = extractvalue { double, double } %40, 0
  %42 = fneg double %41
  br label %100
43:
  %44 = fcmp ogt double %0, 0x4360000000000000
  br i1 %44, label %45, label %56
45:
  %46 = insertvalue [2 x double] poison, double %0, 0
  %47 = insertvalue [2 x double] %46, double 0.000000e+00, 1
  %48 = tail call fastcc { double, double } @logarithm([2 x double] %47, i1 false)
  %49 = extractvalue { double, double } %48, 0
  %50 = extractvalue { double, double } %48, 1
  %51 = insertvalue [2 x double] poison, double %49, 0
  %52 = insertvalue [2 x double] %51, double %50, 1
  %53 = tail call fastcc { double, double } @add([2 x double] %52, [2 x double] [double -1.000000e+00, double 0.000000e+00])
  %54 = extractvalue { double, double } %53, 0
  %55 = fmul double %0, %54
  br label %100
56:
  %57 = fcmp olt double %0, 1.500000e+00
  %58 = select i1 %57, double 1.000000e+00, double 2.000000e+00
  %59 = fsub double %0, %58
  %60 = tail call double @llvm.fabs.f64(double %59)
  %61 = fcmp ogt double %60, 3.125000e-02
  br i1 %61, label %62, label %65
62:
  %63 = tail call fastcc { double, double } @log_gamma(double %0)
  %64 = extractvalue { double, double } %63, 0
  br label %100
65:
  %66 = fmul double %59, 0x3F1A127B0F17D65A
  %67 = fadd double %66, 0xBF2D3FD4C76D2FC8
  %68 = fmul double %59, %67
  %69 = fadd double %68, 0x3F40B36AF86396E9
  %70 = fmul double %59, %69
  %71 = fadd double %70, 0xBF538AC5C2BF8E08
  %72 = fmul double %59, %71
  %73 = fadd double %72, 0x3F67ADD6EADB6C30
  %74 = fmul double %59, %73
  %75 = fadd double %74, 0xBF7E404FC218F5F2
  %76 = fmul double %59, %75
  %77 = fadd double %76, 0x3F951322AC7D8483
  %78 = fmul double %59, %77
  %79 = fadd double %78, 0xBFB13E001A557607
  %80 = fmul double %59, %79
  %81 = fadd double %80, 0x3FD4A34CC4A60FA6
  %82 = fmul double %59, %81
  %83 = fadd double %82, 0x3FDB0EE6072093CE
  %84 = fmul double %59, %83
  %85 = fcmp oeq double %58, 2.000000e+00
  br i1 %85, label %100, label %86
86:
  %87 = insertvalue [2 x double] poison, double %0, 0
  %88 = insertvalue [2 x double] %87, double 0.000000e+00, 1
  %89 = tail call fastcc { double, double } @logarithm([2 x double] %88, i1 false)
  %90 = extractvalue { double, double } %89, 0
  %91 = extractvalue { double, double } %89, 1
  %92 = fneg double %90
  %93 = fneg double %91
  %94 = insertvalue [2 x double] poison, double %84, 0
  %95 = insertvalue [2 x double] %94, double 0.000000e+00, 1
  %96 = insertvalue [2 x double] poison, double %92, 0
  %97 = insertvalue [2 x double] %96, double %93, 1
  %98 = tail call fastcc { double, double } @add([2 x double] %95, [2 x double] %97)
  %99 = extractvalue { double, double } %98, 0
  br label %100
100:
  %101 = phi double [ %84, %65 ], [ %42, %37 ], [ %55, %45 ], [ %6, %5 ], [ %64, %62 ], [ %99, %86 ], [ 0x7FF0000000000000, %26 ], [ 0x7FF0000000000000, %9 ]
  ret double %101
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
define internal fastcc { double, double } @log_gamma(double %0) unnamed_addr {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = tail call fastcc { double, double } @positive_log_gamma(double %2)
  %4 = fcmp ogt double %0, 0.000000e+00
  br i1 %4, label %53, label %5
5:
  %6 = extractvalue { double, double } %3, 1
  %7 = extractvalue { double, double } %3, 0
  %8 = fneg double %0
  %9 = fmul double %0, 4.000000e+00
  %10 = fsub double 1.000000e+00, %9
  %11 = fptosi double %10 to i64
  %12 = ashr i64 %11, 1
  %13 = sitofp i64 %12 to double
  %14 = fmul double %13, 5.000000e-01
  %15 = fsub double %8, %14
  %16 = insertvalue [2 x double] poison, double %15, 0
  %17 = insertvalue [2 x double] %16, double 0.000000e+00, 1
  %18 = tail call fastcc { double, double } @multiply([2 x double] %17, [2 x double] [double 0x400921FB54442D18, double 0x3CA1A62633145C07])
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = trunc i64 %12 to i32
  %22 = and i32 %21, 3
  %23 = insertvalue [2 x double] poison, double %19, 0
  %24 = insertvalue [2 x double] %23, double %20, 1
  %25 = tail call fastcc { double, double } @sine([2 x double] %24, i32 %22)
  %26 = extractvalue { double, double } %25, 0
  %27 = extractvalue { double, double } %25, 1
  %28 = tail call double @llvm.copysign.f64(double %0, double %26)
  %29 = insertvalue [2 x double] poison, double %26, 0
  %30 = insertvalue [2 x double] %29, double %27, 1
  %31 = insertvalue [2 x double] poison, double %28, 0
  %32 = insertvalue [2 x double] %31, double 0.000000e+00, 1
  %33 = tail call fastcc { double, double } @multiply([2 x double] %30, [2 x double] %32)
  %34 = extractvalue { double, double } %33, 0
  %35 = extractvalue { double, double } %33, 1
  %36 = insertvalue [2 x double] poison, double %34, 0
  %37 = insertvalue [2 x double] %36, double %35, 1
  %38 = tail call fastcc { double, double } @logarithm([2 x double] %37, i1 true)
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = insertvalue [2 x double] poison, double %7, 0
  %42 = insertvalue [2 x double] %41, double %6, 1
  %43 = insertvalue [2 x double] poison, double %39, 0
  %44 = insertvalue [2 x double] %43, double %40, 1
  %45 = tail call fastcc { double, double } @add([2 x double] %42, [2 x double] %44)
  %46 = extractvalue { double, double } %45, 0
  %47 = extractvalue { double, double } %45, 1
  %48 = fneg double %46
  %49 = fneg double %47
  %50 = insertvalue [2 x double] poison, double %48, 0
  %51 = insertvalue [2 x double] %50, double %49, 1
  %52 = tail call fastcc { double, double } @add([2 x double] [double 0x3FF250D048E7A1BD, double 0x3C67ABF2AD8D5088], [2 x double] %51)
  br label %53
53:
  %54 = phi { double, double } [ %52, %5 ], [ %3, %1 ]
  ret { double, double } %54
}
define double @tgamma(double %0) {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3C80000000000000
  br i1 %3, label %4, label %6
4:
  %5 = fdiv double 1.000000e+00, %0
  br label %51
6:
  %7 = fcmp olt double %0, 0x40879A6666666666
  br i1 %7, label %10, label %8
8:
  %9 = fmul double %0, 0x7FF0000000000000
  br label %51
10:
  %11 = fcmp ugt double %0, 0.000000e+00
  br i1 %11, label %37, label %12
12:
  %13 = bitcast double %0 to i64
  %14 = lshr i64 %13, 52
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = and i32 %15, 2047
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %21, label %18
18:
  %19 = and i64 %13, 4503599627370495
  %20 = or disjoint i64 %19, 4503599627370496
  br label %29
21:
  %22 = and i64 %13, 9223372036854775807
  %23 = tail call i64 @llvm.ctlz.i64(i64 %22, i1 false)
  %24 = trunc nuw nsw i64 %23 to i32
  %25 = add nuw nsw i64 %23, 4294967285
  %26 = and i64 %25, 4294967295
  %27 = shl i64 %22, %26
  %28 = sub nsw i32 12, %24
  br label %29
29:
  %30 = phi i64 [ %20, %18 ], [ %27, %21 ]
  %31 = phi i32 [ %16, %18 ], [ %28, %21 ]
  %32 = add nsw i32 %31, -1075
  %33 = tail call i64 @llvm.cttz.i64(i64 %30, i1 false)
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = add nsw i32 %32, %34
  %36 = icmp slt i32 %35, 0
  br i1 %36, label %37, label %51
37:
  %38 = tail call fastcc { double, double } @log_gamma(double %0)
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = insertvalue [2 x double] poison, double %39, 0
  %42 = insertvalue [2 x double] %41, double %40, 1
  %43 = tail call fastcc double @exponential([2 x double] %42)
  %44 = fcmp olt double %0, 0.000000e+00
  br i1 %44, label %45, label %51
45:
  %46 = fptosi double %0 to i64
  %47 = and i64 %46, 1
  %48 = icmp eq i64 %47, 0
  %49 = fneg double %43
  %50 = select i1 %48, double %49, double %43
  br label %51
51:
  %52 = phi double [ %5, %4 ], [ %50, %45 ], [ %9, %8 ], [ %43, %37 ], [ 0x7FF8000000000000, %29 ]
  ret double %52
}
define internal fastcc double @exponential([2 x double] %0) unnamed_addr {
  %2 = extractvalue [2 x double] %0, 0
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x40879A6666666666
  br i1 %4, label %9, label %5
5:
  %6 = fcmp olt double %2, 0.000000e+00
  br i1 %6, label %34, label %7
7:
  %8 = fmul double %2, 0x7FF0000000000000
  br label %34
9:
  %10 = fmul double %2, 0x3FF71547652B82FE
  %11 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %2)
  %12 = fadd double %10, %11
  %13 = fptosi double %12 to i32
  %14 = tail call fastcc { double, double } @reduced_expm1([2 x double] %0, i32 %13)
  %15 = extractvalue { double, double } %14, 0
  %16 = extractvalue { double, double } %14, 1
  %17 = fadd double %15, 1.000000e+00
  %18 = fadd double %17, -1.000000e+00
  %19 = fsub double %15, %18
  %20 = fadd double %16, %19
  %21 = fadd double %17, %20
  %22 = ashr i32 %13, 1
  %23 = add nsw i32 %22, 1023
  %24 = zext i32 %23 to i64
  %25 = shl i64 %24, 52
  %26 = bitcast i64 %25 to double
  %27 = fmul double %21, %26
  %28 = add i32 %13, 1023
  %29 = sub i32 %28, %22
  %30 = zext i32 %29 to i64
  %31 = shl i64 %30, 52
  %32 = bitcast i64 %31 to double
  %33 = fmul double %27, %32
  br label %34
34:
  %35 = phi double [ %33, %9 ], [ %8, %7 ], [ 0.000000e+00, %5 ]
  ret double %35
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
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
define internal fastcc { double, double } @positive_log_gamma(double %0) unnamed_addr {
  %2 = fcmp olt double %0, 1.200000e+01
  br i1 %2, label %3, label %19
3:
  %4 = phi double [ %13, %3 ], [ 1.000000e+00, %1 ]
  %5 = phi double [ %16, %3 ], [ %0, %1 ]
  %6 = phi double [ %17, %3 ], [ 0.000000e+00, %1 ]
  %7 = phi double [ %14, %3 ], [ 0.000000e+00, %1 ]
  %8 = insertvalue [2 x double] poison, double %4, 0
  %9 = insertvalue [2 x double] %8, double %7, 1
  %10 = insertvalue [2 x double] poison, double %5, 0
  %11 = insertvalue [2 x double] %10, double %6, 1
  %12 = tail call fastcc { double, double } @multiply([2 x double] %9, [2 x double] %11)
  %13 = extractvalue { double, double } %12, 0
  %14 = extractvalue { double, double } %12, 1
  %15 = tail call fastcc { double, double } @add([2 x double] %11, [2 x double] [double 1.000000e+00, double 0.000000e+00])
  %16 = extractvalue { double, double } %15, 0
  %17 = extractvalue { double, double } %15, 1
  %18 = fcmp olt double %16, 1.200000e+01
  br i1 %18, label %3, label %19
19:
  %20 = phi double [ 0.000000e+00, %1 ], [ %14, %3 ]
  %21 = phi double [ 0.000000e+00, %1 ], [ %17, %3 ]
  %22 = phi double [ %0, %1 ], [ %16, %3 ]
  %23 = phi double [ 1.000000e+00, %1 ], [ %13, %3 ]
  %24 = fdiv double 1.000000e+00, %22
  %25 = fmul double %24, %24
  %26 = fmul double %25, 0xBF9E4286CB0F5398
  %27 = fadd double %26, 0x3F7A41A41A41A41A
  %28 = fmul double %25, %27
  %29 = fadd double %28, 0xBF5F6AB0D9993C7D
  %30 = fmul double %25, %29
  %31 = fadd double %30, 0x3F4B951E2B18FF23
  %32 = fmul double %25, %31
  %33 = fadd double %32, 0xBF43813813813814
  %34 = fmul double %25, %33
  %35 = fadd double %34, 0x3F4A01A01A01A01A
  %36 = fmul double %25, %35
  %37 = fadd double %36, 0xBF66C16C16C16C17
  %38 = fmul double %25, %37
  %39 = fadd double %38, 0x3FB5555555555555
  %40 = fmul double %24, %39
  %41 = insertvalue [2 x double] poison, double %40, 0
  %42 = insertvalue [2 x double] %41, double 0.000000e+00, 1
  %43 = tail call fastcc { double, double } @add([2 x double] [double 0x3FED67F1C864BEB5, double 0xBC865B5A1B7FF5DF], [2 x double] %42)
  %44 = extractvalue { double, double } %43, 0
  %45 = extractvalue { double, double } %43, 1
  %46 = insertvalue [2 x double] poison, double %22, 0
  %47 = insertvalue [2 x double] %46, double %21, 1
  %48 = tail call fastcc { double, double } @add([2 x double] %47, [2 x double] [double -5.000000e-01, double 0.000000e+00])
  %49 = extractvalue { double, double } %48, 0
  %50 = extractvalue { double, double } %48, 1
  %51 = tail call fastcc { double, double } @logarithm([2 x double] %47, i1 true)
  %52 = extractvalue { double, double } %51, 0
  %53 = extractvalue { double, double } %51, 1
  %54 = insertvalue [2 x double] poison, double %49, 0
  %55 = insertvalue [2 x double] %54, double %50, 1
  %56 = insertvalue [2 x double] poison, double %52, 0
  %57 = insertvalue [2 x double] %56, double %53, 1
  %58 = tail call fastcc { double, double } @multiply([2 x double] %55, [2 x double] %57)
  %59 = extractvalue { double, double } %58, 0
  %60 = extractvalue { double, double } %58, 1
  %61 = fneg double %22
  %62 = fneg double %21
  %63 = insertvalue [2 x double] poison, double %59, 0
  %64 = insertvalue [2 x double] %63, double %60, 1
  %65 = insertvalue [2 x double] poison, double %61, 0
  %66 = insertvalue [2 x double] %65, double %62, 1
  %67 = tail call fastcc { double, double } @add([2 x double] %64, [2 x double] %66)
  %68 = extractvalue { double, double } %67, 0
  %69 = extractvalue { double, double } %67, 1
  %70 = insertvalue [2 x double] poison, double %68, 0
  %71 = insertvalue [2 x double] %70, double %69, 1
  %72 = insertvalue [2 x double] poison, double %44, 0
  %73 = insertvalue [2 x double] %72, double %45, 1
  %74 = tail call fastcc { double, double } @add([2 x double] %71, [2 x double] %73)
  %75 = extractvalue { double, double } %74, 0
  %76 = extractvalue { double, double } %74, 1
  %77 = insertvalue [2 x double] poison, double %23, 0
  %78 = insertvalue [2 x double] %77, double %20, 1
  %79 = tail call fastcc { double, double } @logarithm([2 x double] %78, i1 true)
  %80 = extractvalue { double, double } %79, 0
  %81 = extractvalue { double, double } %79, 1
  %82 = fneg double %80
  %83 = fneg double %81
  %84 = insertvalue [2 x double] poison, double %75, 0
  %85 = insertvalue [2 x double] %84, double %76, 1
  %86 = insertvalue [2 x double] poison, double %82, 0
  %87 = insertvalue [2 x double] %86, double %83, 1
  %88 = tail call fastcc { double, double } @add([2 x double] %85, [2 x double] %87)
  ret { double, double } %88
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
  %73 = icmp samesign ult i32 %1, 2
  %74 = fneg double %71
  %75 = fneg double %72
  %76 = select i1 %73, double %71, double %74
  %77 = insertvalue { double, double } poison, double %76, 0
  %78 = select i1 %73, double %72, double %75
  %79 = insertvalue { double, double } %77, double %78, 1
  ret { double, double } %79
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
