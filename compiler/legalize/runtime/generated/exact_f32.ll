; Generated from exact.c by `cargo ci runtime`.
define float @fmodf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = tail call fastcc i32 @divide(i32 %3, i32 %4, i1 false, i1 false)
  %6 = bitcast i32 %5 to float
  ret float %6
}
define internal fastcc i32 @divide(i32 %0, i32 %1, i1 %2, i1 %3) unnamed_addr {
  %5 = and i32 %0, 2147483647
  %6 = icmp samesign ult i32 %5, 2139095040
  br i1 %6, label %7, label %11
7:
  %8 = and i32 %1, 2147483647
  %9 = add nsw i32 %8, -2139095041
  %10 = icmp ult i32 %9, -2139095040
  br i1 %10, label %11, label %13
11:
  %12 = select i1 %3, i32 0, i32 2143289344
  br label %126
13:
  %14 = icmp eq i32 %8, 2139095040
  %15 = icmp eq i32 %5, 0
  %16 = or i1 %15, %14
  br i1 %16, label %17, label %19
17:
  %18 = select i1 %3, i32 0, i32 %0
  br label %126
19:
  %20 = lshr i32 %0, 23
  %21 = and i32 %20, 255
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %26, label %23
23:
  %24 = and i32 %0, 8388607
  %25 = or disjoint i32 %24, 8388608
  br label %31
26:
  %27 = tail call i32 @llvm.ctlz.i32(i32 %5, i1 false)
  %28 = add nsw i32 %27, -8
  %29 = shl i32 %5, %28
  %30 = sub nsw i32 9, %27
  br label %31
31:
  %32 = phi i32 [ %25, %23 ], [ %29, %26 ]
  %33 = phi i32 [ %21, %23 ], [ %30, %26 ]
  %34 = lshr i32 %1, 23
  %35 = and i32 %34, 255
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %40, label %37
37:
  %38 = and i32 %1, 8388607
  %39 = or disjoint i32 %38, 8388608
  br label %45
40:
  %41 = tail call i32 @llvm.ctlz.i32(i32 %8, i1 false)
  %42 = add nsw i32 %41, -8
  %43 = shl i32 %8, %42
  %44 = sub nsw i32 9, %41
  br label %45
45:
  %46 = phi i32 [ %39, %37 ], [ %43, %40 ]
  %47 = phi i32 [ %35, %37 ], [ %44, %40 ]
  %48 = sub nsw i32 %33, %47
  %49 = icmp slt i32 %48, -1
  br i1 %49, label %50, label %52
50:
  %51 = select i1 %3, i32 0, i32 %0
  br label %126
52:
  %53 = shl i32 %46, 1
  %54 = and i32 %0, -2147483648
  %55 = icmp sgt i32 %48, -1
  br i1 %55, label %56, label %69
56:
  %57 = phi i32 [ %66, %56 ], [ 0, %52 ]
  %58 = phi i32 [ %67, %56 ], [ %48, %52 ]
  %59 = phi i32 [ %64, %56 ], [ %32, %52 ]
  %60 = shl i32 %59, 1
  %61 = shl i32 %57, 1
  %62 = icmp uge i32 %60, %53
  %63 = select i1 %62, i32 %53, i32 0
  %64 = sub nuw i32 %60, %63
  %65 = zext i1 %62 to i32
  %66 = or disjoint i32 %61, %65
  %67 = add nsw i32 %58, -1
  %68 = icmp eq i32 %58, 0
  br i1 %68, label %69, label %56
69:
  %70 = phi i32 [ %32, %52 ], [ %64, %56 ]
  %71 = phi i32 [ 0, %52 ], [ %66, %56 ]
  br i1 %2, label %72, label %81
72:
  %73 = shl i32 %70, 1
  %74 = and i32 %71, 1
  %75 = or disjoint i32 %74, %73
  %76 = icmp ugt i32 %75, %53
  br i1 %76, label %77, label %81
77:
  %78 = sub i32 %53, %70
  %79 = xor i32 %54, -2147483648
  %80 = add i32 %71, 1
  br label %81
81:
  %82 = phi i32 [ %78, %77 ], [ %70, %72 ], [ %70, %69 ]
  %83 = phi i32 [ %79, %77 ], [ %54, %72 ], [ %54, %69 ]
  %84 = phi i32 [ %80, %77 ], [ %71, %72 ], [ %71, %69 ]
  br i1 %3, label %85, label %91
85:
  %86 = xor i32 %1, %0
  %87 = icmp slt i32 %86, 0
  %88 = and i32 %84, 7
  %89 = sub nsw i32 0, %88
  %90 = select i1 %87, i32 %89, i32 %88
  br label %126
91:
  %92 = icmp eq i32 %82, 0
  br i1 %92, label %126, label %93
93:
  %94 = tail call i32 @llvm.ctlz.i32(i32 %82, i1 true)
  %95 = add nsw i32 %94, -5
  %96 = sub nsw i32 %47, %94
  %97 = add nsw i32 %96, 7
  %98 = shl i32 %82, %95
  %99 = add nsw i32 %96, 6
  %100 = icmp ult i32 %99, 254
  br i1 %100, label %112, label %101
101:
  %102 = icmp sgt i32 %96, -7
  br i1 %102, label %123, label %103
103:
  %104 = icmp samesign ult i32 %96, -30
  br i1 %104, label %123, label %105
105:
  %106 = sub nuw nsw i32 -6, %96
  %107 = lshr i32 %98, %106
  %108 = shl i32 %107, %106
  %109 = icmp ne i32 %108, %98
  %110 = zext i1 %109 to i32
  %111 = or i32 %107, %110
  br label %112
112:
  %113 = phi i32 [ 1, %105 ], [ %97, %93 ]
  %114 = phi i32 [ %111, %105 ], [ %98, %93 ]
  %115 = lshr i32 %114, 3
  %116 = and i32 %115, 1
  %117 = add i32 %114, 3
  %118 = add i32 %117, %116
  %119 = shl nuw nsw i32 %113, 23
  %120 = add nsw i32 %119, -8388608
  %121 = lshr i32 %118, 3
  %122 = add nuw i32 %120, %121
  br label %123
123:
  %124 = phi i32 [ %122, %112 ], [ 2139095040, %101 ], [ 0, %103 ]
  %125 = or i32 %124, %83
  br label %126
126:
  %127 = phi i32 [ %12, %11 ], [ %18, %17 ], [ %51, %50 ], [ %90, %85 ], [ %125, %123 ], [ %83, %91 ]
  ret i32 %127
}
define float @remainderf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = tail call fastcc i32 @divide(i32 %3, i32 %4, i1 true, i1 false)
  %6 = bitcast i32 %5 to float
  ret float %6
}
define i32 @__remquo_quotientf(float %0, float %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = tail call fastcc i32 @divide(i32 %3, i32 %4, i1 true, i1 true)
  ret i32 %5
}
define float @sqrtf(float %0) {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  switch i32 %2, label %4 [
    i32 -2147483648, label %61
    i32 2139095040, label %61
    i32 0, label %61
  ]
4:
  %5 = icmp ugt i32 %2, 2139095040
  br i1 %5, label %6, label %11
6:
  %7 = icmp samesign ugt i32 %3, 2139095040
  %8 = or i32 %2, 4194304
  %9 = select i1 %7, i32 %8, i32 2143289344
  %10 = bitcast i32 %9 to float
  br label %61
11:
  %12 = lshr i32 %2, 23
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %17, label %14
14:
  %15 = and i32 %2, 8388607
  %16 = or disjoint i32 %15, 8388608
  br label %22
17:
  %18 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %19 = add nsw i32 %18, -8
  %20 = shl i32 %3, %19
  %21 = sub nsw i32 9, %18
  br label %22
22:
  %23 = phi i32 [ %16, %14 ], [ %20, %17 ]
  %24 = phi i32 [ %12, %14 ], [ %21, %17 ]
  %25 = add nsw i32 %24, 127
  %26 = and i32 %25, 1
  %27 = add nuw nsw i32 %26, 1
  %28 = shl i32 %23, %27
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %33, label %46
30:
  %31 = shl i32 %55, 1
  %32 = select i1 %59, i32 4, i32 3
  br label %33
33:
  %34 = phi i32 [ 0, %22 ], [ %31, %30 ]
  %35 = phi i32 [ 3, %22 ], [ %32, %30 ]
  %36 = lshr i32 %34, 3
  %37 = and i32 %36, 1
  %38 = add i32 %35, %34
  %39 = add i32 %38, %37
  %40 = shl nuw nsw i32 %25, 22
  %41 = and i32 %40, 2139095040
  %42 = add nsw i32 %41, -8388608
  %43 = lshr i32 %39, 3
  %44 = add nuw nsw i32 %42, %43
  %45 = bitcast i32 %44 to float
  br label %61
46:
  %47 = phi i32 [ %57, %46 ], [ 16777216, %22 ]
  %48 = phi i32 [ %55, %46 ], [ 0, %22 ]
  %49 = phi i32 [ %56, %46 ], [ %28, %22 ]
  %50 = add i32 %47, %48
  %51 = icmp ult i32 %49, %50
  %52 = add i32 %50, %47
  %53 = select i1 %51, i32 0, i32 %50
  %54 = sub nuw i32 %49, %53
  %55 = select i1 %51, i32 %48, i32 %52
  %56 = shl i32 %54, 1
  %57 = lshr i32 %47, 1
  %58 = icmp ne i32 %57, 0
  %59 = icmp ne i32 %56, 0
  %60 = select i1 %58, i1 %59, i1 false
  br i1 %60, label %46, label %30
61:
  %62 = phi float [ %45, %33 ], [ %10, %6 ], [ %0, %1 ], [ %0, %1 ], [ %0, %1 ]
  ret float %62
}
define float @fmaf(float %0, float %1, float %2) {
  %4 = bitcast float %0 to i32
  %5 = bitcast float %1 to i32
  %6 = bitcast float %2 to i32
  %7 = and i32 %4, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095040
  br i1 %8, label %9, label %15
9:
  %10 = and i32 %5, 2147483647
  %11 = icmp eq i32 %7, 0
  %12 = add nsw i32 %10, -2139095040
  %13 = icmp ult i32 %12, -2139095039
  %14 = or i1 %11, %13
  br i1 %14, label %15, label %18
15:
  %16 = fmul float %0, %1
  %17 = fadd float %16, %2
  br label %147
18:
  %19 = and i32 %6, 2147483647
  %20 = icmp samesign ult i32 %19, 2139095040
  br i1 %20, label %21, label %147
21:
  %22 = icmp eq i32 %19, 0
  br i1 %22, label %23, label %25
23:
  %24 = fmul float %0, %1
  br label %147
25:
  %26 = lshr i32 %4, 23
  %27 = and i32 %26, 255
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %32, label %29
29:
  %30 = and i32 %4, 8388607
  %31 = or disjoint i32 %30, 8388608
  br label %37
32:
  %33 = tail call i32 @llvm.ctlz.i32(i32 %7, i1 false)
  %34 = add nsw i32 %33, -8
  %35 = shl i32 %7, %34
  %36 = sub nsw i32 9, %33
  br label %37
37:
  %38 = phi i32 [ %31, %29 ], [ %35, %32 ]
  %39 = phi i32 [ %27, %29 ], [ %36, %32 ]
  %40 = zext i32 %38 to i64
  %41 = lshr i32 %5, 23
  %42 = and i32 %41, 255
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %47, label %44
44:
  %45 = and i32 %5, 8388607
  %46 = or disjoint i32 %45, 8388608
  br label %52
47:
  %48 = tail call i32 @llvm.ctlz.i32(i32 %10, i1 false)
  %49 = add nsw i32 %48, -8
  %50 = shl i32 %10, %49
  %51 = sub nsw i32 9, %48
  br label %52
52:
  %53 = phi i32 [ %46, %44 ], [ %50, %47 ]
  %54 = phi i32 [ %42, %44 ], [ %51, %47 ]
  %55 = zext i32 %53 to i64
  %56 = lshr i32 %6, 23
  %57 = and i32 %56, 255
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %62, label %59
59:
  %60 = and i32 %6, 8388607
  %61 = or disjoint i32 %60, 8388608
  br label %67
62:
  %63 = tail call i32 @llvm.ctlz.i32(i32 %19, i1 true)
  %64 = add nsw i32 %63, -8
  %65 = shl i32 %19, %64
  %66 = sub nsw i32 9, %63
  br label %67
67:
  %68 = phi i32 [ %61, %59 ], [ %65, %62 ]
  %69 = phi i32 [ %57, %59 ], [ %66, %62 ]
  %70 = zext i32 %68 to i64
  %71 = shl nuw nsw i64 %40, 14
  %72 = mul i64 %71, %55
  %73 = shl i64 %70, 37
  %74 = add nsw i32 %39, -127
  %75 = add nsw i32 %74, %54
  %76 = sub nsw i32 %75, %69
  %77 = xor i32 %5, %4
  %78 = icmp slt i32 %76, 0
  br i1 %78, label %79, label %81
79:
  %80 = sub nsw i32 0, %76
  br label %81
81:
  %82 = phi i32 [ %69, %79 ], [ %75, %67 ]
  %83 = phi i32 [ %80, %79 ], [ %76, %67 ]
  %84 = phi i32 [ %6, %79 ], [ %77, %67 ]
  %85 = phi i64 [ %72, %79 ], [ %73, %67 ]
  %86 = phi i64 [ %73, %79 ], [ %72, %67 ]
  %87 = icmp samesign ult i32 %83, 64
  %88 = zext nneg i32 %83 to i64
  %89 = lshr i64 %85, %88
  %90 = tail call i64 @llvm.cttz.i64(i64 %85, i1 false)
  %91 = trunc nuw nsw i64 %90 to i32
  %92 = icmp samesign ugt i32 %83, %91
  %93 = zext i1 %92 to i64
  %94 = or i64 %89, %93
  %95 = select i1 %87, i64 %94, i64 1
  %96 = xor i32 %77, %6
  %97 = icmp slt i32 %96, 0
  %98 = sub i64 0, %95
  %99 = select i1 %97, i64 %98, i64 %95
  %100 = add i64 %99, %86
  %101 = icmp eq i64 %100, 0
  br i1 %101, label %147, label %102
102:
  %103 = and i32 %84, -2147483648
  %104 = icmp slt i64 %100, 0
  %105 = xor i32 %103, -2147483648
  %106 = select i1 %104, i32 %105, i32 %103
  %107 = tail call i64 @llvm.abs.i64(i64 %100, i1 false)
  %108 = tail call i64 @llvm.ctlz.i64(i64 %107, i1 true)
  %109 = trunc nuw nsw i64 %108 to i32
  %110 = shl i64 %107, %108
  %111 = lshr i64 %110, 37
  %112 = and i64 %110, 137438953471
  %113 = icmp ne i64 %112, 0
  %114 = zext i1 %113 to i64
  %115 = or i64 %111, %114
  %116 = trunc nuw nsw i64 %115 to i32
  %117 = sub nsw i32 %82, %109
  %118 = add nsw i32 %117, 3
  %119 = add nsw i32 %117, 2
  %120 = icmp ult i32 %119, 254
  br i1 %120, label %132, label %121
121:
  %122 = icmp sgt i32 %117, -3
  br i1 %122, label %143, label %123
123:
  %124 = icmp samesign ult i32 %117, -26
  br i1 %124, label %143, label %125
125:
  %126 = sub nuw nsw i32 -2, %117
  %127 = lshr i32 %116, %126
  %128 = shl i32 %127, %126
  %129 = icmp ne i32 %128, %116
  %130 = zext i1 %129 to i32
  %131 = or i32 %127, %130
  br label %132
132:
  %133 = phi i32 [ 1, %125 ], [ %118, %102 ]
  %134 = phi i32 [ %131, %125 ], [ %116, %102 ]
  %135 = lshr i32 %134, 3
  %136 = and i32 %135, 1
  %137 = add nuw nsw i32 %134, 3
  %138 = add nuw nsw i32 %137, %136
  %139 = shl nuw nsw i32 %133, 23
  %140 = add nsw i32 %139, -8388608
  %141 = lshr i32 %138, 3
  %142 = add nuw nsw i32 %140, %141
  br label %143
143:
  %144 = phi i32 [ %142, %132 ], [ 2139095040, %121 ], [ 0, %123 ]
  %145 = or i32 %144, %106
  %146 = bitcast i32 %145 to float
  br label %147
147:
  %148 = phi float [ %2, %18 ], [ %24, %23 ], [ %17, %15 ], [ %146, %143 ], [ 0.000000e+00, %81 ]
  ret float %148
}
declare i64 @llvm.ctlz.i64(i64, i1)
define float @__powisf2(float %0, i32 %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4
4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11
6:
  %7 = phi float [ 1.000000e+00, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv float 1.000000e+00, %7
  %10 = select i1 %8, float %9, float %7
  ret float %10
11:
  %12 = phi i32 [ %19, %11 ], [ %5, %4 ]
  %13 = phi float [ %18, %11 ], [ 1.000000e+00, %4 ]
  %14 = phi float [ %20, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul float %14, %13
  %18 = select i1 %16, float %13, float %17
  %19 = lshr i32 %12, 1
  %20 = fmul float %14, %14
  %21 = icmp eq i32 %19, 0
  br i1 %21, label %6, label %11
}
declare i32 @llvm.ctlz.i32(i32, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i32 @llvm.abs.i32(i32, i1)
declare i64 @llvm.abs.i64(i64, i1)
