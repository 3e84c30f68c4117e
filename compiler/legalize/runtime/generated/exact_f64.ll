; Generated from exact.c by `cargo ci runtime`.
define double @fmod(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call fastcc i64 @divide(i64 %3, i64 %4, i1 false, i1 false)
  %6 = bitcast i64 %5 to double
  ret double %6
}
define internal fastcc i64 @divide(i64 %0, i64 %1, i1 %2, i1 %3) unnamed_addr {
  %5 = and i64 %0, 9223372036854775807
  %6 = icmp samesign ult i64 %5, 9218868437227405312
  br i1 %6, label %7, label %11
7:
  %8 = and i64 %1, 9223372036854775807
  %9 = add nsw i64 %8, -9218868437227405313
  %10 = icmp ult i64 %9, -9218868437227405312
  br i1 %10, label %11, label %13
11:
  %12 = select i1 %3, i64 0, i64 9221120237041090560
  br label %138
13:
  %14 = icmp eq i64 %8, 9218868437227405312
  %15 = icmp eq i64 %5, 0
  %16 = or i1 %15, %14
  br i1 %16, label %17, label %19
17:
  %18 = select i1 %3, i64 0, i64 %0
  br label %138
19:
  %20 = lshr i64 %0, 52
  %21 = trunc nuw nsw i64 %20 to i32
  %22 = and i32 %21, 2047
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %27, label %24
24:
  %25 = and i64 %0, 4503599627370495
  %26 = or disjoint i64 %25, 4503599627370496
  br label %34
27:
  %28 = tail call i64 @llvm.ctlz.i64(i64 %5, i1 false)
  %29 = trunc nuw nsw i64 %28 to i32
  %30 = add nuw nsw i64 %28, 4294967285
  %31 = and i64 %30, 4294967295
  %32 = shl i64 %5, %31
  %33 = sub nsw i32 12, %29
  br label %34
34:
  %35 = phi i64 [ %26, %24 ], [ %32, %27 ]
  %36 = phi i32 [ %22, %24 ], [ %33, %27 ]
  %37 = lshr i64 %1, 52
  %38 = trunc nuw nsw i64 %37 to i32
  %39 = and i32 %38, 2047
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %44, label %41
41:
  %42 = and i64 %1, 4503599627370495
  %43 = or disjoint i64 %42, 4503599627370496
  br label %51
44:
  %45 = tail call i64 @llvm.ctlz.i64(i64 %8, i1 false)
  %46 = trunc nuw nsw i64 %45 to i32
  %47 = add nuw nsw i64 %45, 4294967285
  %48 = and i64 %47, 4294967295
  %49 = shl i64 %8, %48
  %50 = sub nsw i32 12, %46
  br label %51
51:
  %52 = phi i64 [ %43, %41 ], [ %49, %44 ]
  %53 = phi i32 [ %39, %41 ], [ %50, %44 ]
  %54 = sub nsw i32 %36, %53
  %55 = icmp slt i32 %54, -1
  br i1 %55, label %56, label %58
56:
  %57 = select i1 %3, i64 0, i64 %0
  br label %138
58:
  %59 = shl i64 %52, 1
  %60 = and i64 %0, -9223372036854775808
  %61 = icmp sgt i32 %54, -1
  br i1 %61, label %62, label %75
62:
  %63 = phi i32 [ %72, %62 ], [ 0, %58 ]
  %64 = phi i32 [ %73, %62 ], [ %54, %58 ]
  %65 = phi i64 [ %70, %62 ], [ %35, %58 ]
  %66 = shl i64 %65, 1
  %67 = shl i32 %63, 1
  %68 = icmp uge i64 %66, %59
  %69 = select i1 %68, i64 %59, i64 0
  %70 = sub nuw i64 %66, %69
  %71 = zext i1 %68 to i32
  %72 = or disjoint i32 %67, %71
  %73 = add nsw i32 %64, -1
  %74 = icmp eq i32 %64, 0
  br i1 %74, label %75, label %62
75:
  %76 = phi i64 [ %35, %58 ], [ %70, %62 ]
  %77 = phi i32 [ 0, %58 ], [ %72, %62 ]
  br i1 %2, label %78, label %88
78:
  %79 = shl i64 %76, 1
  %80 = and i32 %77, 1
  %81 = zext nneg i32 %80 to i64
  %82 = or disjoint i64 %79, %81
  %83 = icmp ugt i64 %82, %59
  br i1 %83, label %84, label %88
84:
  %85 = sub i64 %59, %76
  %86 = xor i64 %60, -9223372036854775808
  %87 = add i32 %77, 1
  br label %88
88:
  %89 = phi i64 [ %85, %84 ], [ %76, %78 ], [ %76, %75 ]
  %90 = phi i64 [ %86, %84 ], [ %60, %78 ], [ %60, %75 ]
  %91 = phi i32 [ %87, %84 ], [ %77, %78 ], [ %77, %75 ]
  br i1 %3, label %92, label %99
92:
  %93 = xor i64 %1, %0
  %94 = icmp slt i64 %93, 0
  %95 = and i32 %91, 7
  %96 = sub nsw i32 0, %95
  %97 = select i1 %94, i32 %96, i32 %95
  %98 = zext i32 %97 to i64
  br label %138
99:
  %100 = icmp eq i64 %89, 0
  br i1 %100, label %138, label %101
101:
  %102 = tail call i64 @llvm.ctlz.i64(i64 %89, i1 true)
  %103 = trunc nuw nsw i64 %102 to i32
  %104 = add nuw nsw i64 %102, 4294967288
  %105 = sub nsw i32 %53, %103
  %106 = add nsw i32 %105, 10
  %107 = and i64 %104, 4294967295
  %108 = shl i64 %89, %107
  %109 = add nsw i32 %105, 9
  %110 = icmp ult i32 %109, 2046
  br i1 %110, label %123, label %111
111:
  %112 = icmp sgt i32 %105, -10
  br i1 %112, label %135, label %113
113:
  %114 = icmp samesign ult i32 %105, -62
  br i1 %114, label %135, label %115
115:
  %116 = sub nuw nsw i32 -9, %105
  %117 = zext nneg i32 %116 to i64
  %118 = lshr i64 %108, %117
  %119 = shl i64 %118, %117
  %120 = icmp ne i64 %119, %108
  %121 = zext i1 %120 to i64
  %122 = or i64 %118, %121
  br label %123
123:
  %124 = phi i32 [ 1, %115 ], [ %106, %101 ]
  %125 = phi i64 [ %122, %115 ], [ %108, %101 ]
  %126 = lshr i64 %125, 3
  %127 = and i64 %126, 1
  %128 = add i64 %125, 3
  %129 = add i64 %128, %127
  %130 = add nuw nsw i32 %124, 4095
  %131 = zext nneg i32 %130 to i64
  %132 = shl i64 %131, 52
  %133 = lshr i64 %129, 3
  %134 = add nuw i64 %133, %132
  br label %135
135:
  %136 = phi i64 [ %134, %123 ], [ 9218868437227405312, %111 ], [ 0, %113 ]
  %137 = or i64 %136, %90
  br label %138
138:
  %139 = phi i64 [ %12, %11 ], [ %18, %17 ], [ %57, %56 ], [ %98, %92 ], [ %137, %135 ], [ %90, %99 ]
  ret i64 %139
}
define double @remainder(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call fastcc i64 @divide(i64 %3, i64 %4, i1 true, i1 false)
  %6 = bitcast i64 %5 to double
  ret double %6
}
define i32 @__remquo_quotient(double %0, double %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call fastcc i64 @divide(i64 %3, i64 %4, i1 true, i1 true)
  %6 = trunc i64 %5 to i32
  ret i32 %6
}
define double @sqrt(double %0) {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  switch i64 %2, label %4 [
    i64 -9223372036854775808, label %66
    i64 9218868437227405312, label %66
    i64 0, label %66
  ]
4:
  %5 = icmp ugt i64 %2, 9218868437227405312
  br i1 %5, label %6, label %11
6:
  %7 = icmp samesign ugt i64 %3, 9218868437227405312
  %8 = or i64 %2, 2251799813685248
  %9 = select i1 %7, i64 %8, i64 9221120237041090560
  %10 = bitcast i64 %9 to double
  br label %66
11:
  %12 = lshr i64 %2, 52
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %18, label %14
14:
  %15 = trunc nuw nsw i64 %12 to i32
  %16 = and i64 %2, 4503599627370495
  %17 = or disjoint i64 %16, 4503599627370496
  br label %25
18:
  %19 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = add nuw nsw i64 %19, 4294967285
  %22 = and i64 %21, 4294967295
  %23 = shl i64 %3, %22
  %24 = sub nsw i32 12, %20
  br label %25
25:
  %26 = phi i64 [ %17, %14 ], [ %23, %18 ]
  %27 = phi i32 [ %15, %14 ], [ %24, %18 ]
  %28 = add nsw i32 %27, 1023
  %29 = and i32 %28, 1
  %30 = add nuw nsw i32 %29, 1
  %31 = zext nneg i32 %30 to i64
  %32 = shl i64 %26, %31
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %37, label %51
34:
  %35 = shl i64 %60, 1
  %36 = select i1 %64, i64 4, i64 3
  br label %37
37:
  %38 = phi i64 [ 0, %25 ], [ %35, %34 ]
  %39 = phi i64 [ 3, %25 ], [ %36, %34 ]
  %40 = lshr i32 %28, 1
  %41 = lshr i64 %38, 3
  %42 = and i64 %41, 1
  %43 = add i64 %39, %38
  %44 = add i64 %43, %42
  %45 = add nuw nsw i32 %40, 4095
  %46 = zext nneg i32 %45 to i64
  %47 = shl i64 %46, 52
  %48 = lshr i64 %44, 3
  %49 = add nuw nsw i64 %48, %47
  %50 = bitcast i64 %49 to double
  br label %66
51:
  %52 = phi i64 [ %62, %51 ], [ 9007199254740992, %25 ]
  %53 = phi i64 [ %60, %51 ], [ 0, %25 ]
  %54 = phi i64 [ %61, %51 ], [ %32, %25 ]
  %55 = add i64 %52, %53
  %56 = icmp ult i64 %54, %55
  %57 = add i64 %55, %52
  %58 = select i1 %56, i64 0, i64 %55
  %59 = sub nuw i64 %54, %58
  %60 = select i1 %56, i64 %53, i64 %57
  %61 = shl i64 %59, 1
  %62 = lshr i64 %52, 1
  %63 = icmp ne i64 %62, 0
  %64 = icmp ne i64 %61, 0
  %65 = select i1 %63, i1 %64, i1 false
  br i1 %65, label %51, label %34
66:
  %67 = phi double [ %50, %37 ], [ %10, %6 ], [ %0, %1 ], [ %0, %1 ], [ %0, %1 ]
  ret double %67
}
define double @fma(double %0, double %1, double %2) {
  %4 = bitcast double %0 to i64
  %5 = bitcast double %1 to i64
  %6 = bitcast double %2 to i64
  %7 = and i64 %4, 9223372036854775807
  %8 = icmp samesign ult i64 %7, 9218868437227405312
  br i1 %8, label %9, label %15
9:
  %10 = and i64 %5, 9223372036854775807
  %11 = icmp eq i64 %7, 0
  %12 = add nsw i64 %10, -9218868437227405312
  %13 = icmp ult i64 %12, -9218868437227405311
  %14 = or i1 %11, %13
  br i1 %14, label %15, label %18
15:
  %16 = fmul double %0, %1
  %17 = fadd double %16, %2
  br label %158
18:
  %19 = and i64 %6, 9223372036854775807
  %20 = icmp samesign ult i64 %19, 9218868437227405312
  br i1 %20, label %21, label %158
21:
  %22 = icmp eq i64 %19, 0
  br i1 %22, label %23, label %25
23:
  %24 = fmul double %0, %1
  br label %158
25:
  %26 = lshr i64 %4, 52
  %27 = trunc nuw nsw i64 %26 to i32
  %28 = and i32 %27, 2047
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %33, label %30
30:
  %31 = and i64 %4, 4503599627370495
  %32 = or disjoint i64 %31, 4503599627370496
  br label %40
33:
  %34 = tail call i64 @llvm.ctlz.i64(i64 %7, i1 false)
  %35 = trunc nuw nsw i64 %34 to i32
  %36 = add nuw nsw i64 %34, 4294967285
  %37 = and i64 %36, 4294967295
  %38 = shl i64 %7, %37
  %39 = sub nsw i32 12, %35
  br label %40
40:
  %41 = phi i64 [ %32, %30 ], [ %38, %33 ]
  %42 = phi i32 [ %28, %30 ], [ %39, %33 ]
  %43 = lshr i64 %5, 52
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = and i32 %44, 2047
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %50, label %47
47:
  %48 = and i64 %5, 4503599627370495
  %49 = or disjoint i64 %48, 4503599627370496
  br label %57
50:
  %51 = tail call i64 @llvm.ctlz.i64(i64 %10, i1 false)
  %52 = trunc nuw nsw i64 %51 to i32
  %53 = add nuw nsw i64 %51, 4294967285
  %54 = and i64 %53, 4294967295
  %55 = shl i64 %10, %54
  %56 = sub nsw i32 12, %52
  br label %57
57:
  %58 = phi i64 [ %49, %47 ], [ %55, %50 ]
  %59 = phi i32 [ %45, %47 ], [ %56, %50 ]
  %60 = lshr i64 %6, 52
  %61 = trunc nuw nsw i64 %60 to i32
  %62 = and i32 %61, 2047
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %67, label %64
64:
  %65 = and i64 %6, 4503599627370495
  %66 = or disjoint i64 %65, 4503599627370496
  br label %74
67:
  %68 = tail call i64 @llvm.ctlz.i64(i64 %19, i1 true)
  %69 = trunc nuw nsw i64 %68 to i32
  %70 = add nuw nsw i64 %68, 4294967285
  %71 = and i64 %70, 4294967295
  %72 = shl i64 %19, %71
  %73 = sub nsw i32 12, %69
  br label %74
74:
  %75 = phi i64 [ %66, %64 ], [ %72, %67 ]
  %76 = phi i32 [ %62, %64 ], [ %73, %67 ]
  %77 = zext i64 %41 to i128
  %78 = zext i64 %58 to i128
  %79 = shl nuw nsw i128 %77, 20
  %80 = mul i128 %79, %78
  %81 = zext i64 %75 to i128
  %82 = shl i128 %81, 72
  %83 = add nsw i32 %42, -1023
  %84 = add nsw i32 %83, %59
  %85 = sub nsw i32 %84, %76
  %86 = xor i64 %5, %4
  %87 = icmp slt i32 %85, 0
  br i1 %87, label %88, label %90
88:
  %89 = sub nsw i32 0, %85
  br label %90
90:
  %91 = phi i32 [ %76, %88 ], [ %84, %74 ]
  %92 = phi i32 [ %89, %88 ], [ %85, %74 ]
  %93 = phi i64 [ %6, %88 ], [ %86, %74 ]
  %94 = phi i128 [ %80, %88 ], [ %82, %74 ]
  %95 = phi i128 [ %82, %88 ], [ %80, %74 ]
  %96 = icmp samesign ult i32 %92, 128
  %97 = zext nneg i32 %92 to i128
  %98 = lshr i128 %94, %97
  %99 = tail call i128 @llvm.cttz.i128(i128 %94, i1 false)
  %100 = trunc nuw nsw i128 %99 to i32
  %101 = icmp samesign ugt i32 %92, %100
  %102 = zext i1 %101 to i128
  %103 = or i128 %98, %102
  %104 = select i1 %96, i128 %103, i128 1
  %105 = xor i64 %86, %6
  %106 = icmp slt i64 %105, 0
  %107 = sub i128 0, %104
  %108 = select i1 %106, i128 %107, i128 %104
  %109 = add i128 %108, %95
  %110 = icmp eq i128 %109, 0
  br i1 %110, label %158, label %111
111:
  %112 = and i64 %93, -9223372036854775808
  %113 = icmp slt i128 %109, 0
  %114 = xor i64 %112, -9223372036854775808
  %115 = select i1 %113, i64 %114, i64 %112
  %116 = tail call i128 @llvm.abs.i128(i128 %109, i1 false)
  %117 = tail call i128 @llvm.ctlz.i128(i128 %116, i1 true)
  %118 = trunc nuw nsw i128 %117 to i32
  %119 = shl i128 %116, %117
  %120 = lshr i128 %119, 72
  %121 = and i128 %119, 4722366482869645213695
  %122 = icmp ne i128 %121, 0
  %123 = zext i1 %122 to i128
  %124 = or i128 %120, %123
  %125 = trunc nuw nsw i128 %124 to i64
  %126 = sub nsw i32 %91, %118
  %127 = add nsw i32 %126, 3
  %128 = add nsw i32 %126, 2
  %129 = icmp ult i32 %128, 2046
  br i1 %129, label %142, label %130
130:
  %131 = icmp sgt i32 %126, -3
  br i1 %131, label %154, label %132
132:
  %133 = icmp samesign ult i32 %126, -55
  br i1 %133, label %154, label %134
134:
  %135 = sub nuw nsw i32 -2, %126
  %136 = zext nneg i32 %135 to i64
  %137 = lshr i64 %125, %136
  %138 = shl i64 %137, %136
  %139 = icmp ne i64 %138, %125
  %140 = zext i1 %139 to i64
  %141 = or i64 %137, %140
  br label %142
142:
  %143 = phi i32 [ 1, %134 ], [ %127, %111 ]
  %144 = phi i64 [ %141, %134 ], [ %125, %111 ]
  %145 = lshr i64 %144, 3
  %146 = and i64 %145, 1
  %147 = add nuw nsw i64 %144, 3
  %148 = add nuw nsw i64 %147, %146
  %149 = add nuw nsw i32 %143, 4095
  %150 = zext nneg i32 %149 to i64
  %151 = shl i64 %150, 52
  %152 = lshr i64 %148, 3
  %153 = add nuw nsw i64 %152, %151
  br label %154
154:
  %155 = phi i64 [ %153, %142 ], [ 9218868437227405312, %130 ], [ 0, %132 ]
  %156 = or i64 %155, %115
  %157 = bitcast i64 %156 to double
  br label %158
158:
  %159 = phi double [ %2, %18 ], [ %24, %23 ], [ %17, %15 ], [ %157, %154 ], [ 0.000000e+00, %90 ]
  ret double %159
}
declare i128 @llvm.ctlz.i128(i128, i1)
define double @__powidf2(double %0, i32 %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4
4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11
6:
  %7 = phi double [ 1.000000e+00, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv double 1.000000e+00, %7
  %10 = select i1 %8, double %9, double %7
  ret double %10
11:
  %12 = phi i32 [ %19, %11 ], [ %5, %4 ]
  %13 = phi double [ %18, %11 ], [ 1.000000e+00, %4 ]
  %14 = phi double [ %20, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul double %14, %13
  %18 = select i1 %16, double %13, double %17
  %19 = lshr i32 %12, 1
  %20 = fmul double %14, %14
  %21 = icmp eq i32 %19, 0
  br i1 %21, label %6, label %11
}
declare i64 @llvm.ctlz.i64(i64, i1)
declare i128 @llvm.cttz.i128(i128, i1)
declare i32 @llvm.abs.i32(i32, i1)
declare i128 @llvm.abs.i128(i128, i1)
