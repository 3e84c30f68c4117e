; Generated from soft_float.c by `cargo ci runtime`.
define weak float @__addsf3(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = and i32 %4, 2147483647
  %7 = icmp samesign ult i32 %5, %6
  %8 = select i1 %7, i32 %3, i32 %4
  %9 = select i1 %7, i32 %4, i32 %3
  %10 = xor i32 %4, %3
  %11 = icmp slt i32 %10, 0
  %12 = lshr i32 %9, 23
  %13 = and i32 %12, 255
  %14 = lshr i32 %8, 23
  %15 = and i32 %14, 255
  %16 = sub nsw i32 %13, %15
  %17 = icmp eq i32 %13, 255
  br i1 %17, label %18, label %26
18:
  %19 = and i32 %9, 2147483647
  %20 = icmp samesign ugt i32 %19, 2139095040
  br i1 %20, label %21, label %23
21:
  %22 = or i32 %9, 4194304
  br label %100
23:
  %24 = icmp eq i32 %10, -2147483648
  %25 = select i1 %24, i32 2143289344, i32 %9
  br label %100
26:
  %27 = icmp sgt i32 %16, 25
  br i1 %27, label %100, label %28
28:
  %29 = shl i32 %9, 3
  %30 = and i32 %29, 67108856
  %31 = or disjoint i32 %30, 67108864
  %32 = and i32 %8, 8388607
  %33 = or disjoint i32 %32, 8388608
  %34 = icmp eq i32 %15, 0
  br i1 %34, label %35, label %48
35:
  %36 = icmp eq i32 %13, 0
  br i1 %36, label %37, label %46
37:
  br i1 %11, label %41, label %38
38:
  %39 = and i32 %8, 2147483647
  %40 = add i32 %39, %9
  br label %100
41:
  %42 = icmp eq i32 %10, -2147483648
  br i1 %42, label %100, label %43
43:
  %44 = and i32 %8, 2147483647
  %45 = sub i32 %9, %44
  br label %100
46:
  %47 = add nsw i32 %16, -1
  br label %48
48:
  %49 = phi i32 [ %47, %46 ], [ %16, %28 ]
  %50 = phi i32 [ %8, %46 ], [ %33, %28 ]
  %51 = shl i32 %50, 3
  %52 = icmp eq i32 %49, 0
  br i1 %52, label %59, label %53
53:
  %54 = lshr i32 %51, %49
  %55 = shl i32 %54, %49
  %56 = icmp ne i32 %55, %51
  %57 = zext i1 %56 to i32
  %58 = or i32 %54, %57
  br label %59
59:
  %60 = phi i32 [ %58, %53 ], [ %51, %48 ]
  br i1 %11, label %61, label %74
61:
  %62 = sub i32 %31, %60
  %63 = and i32 %62, 67108864
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %65, label %87
65:
  %66 = icmp eq i32 %62, 0
  br i1 %66, label %100, label %67
67:
  %68 = tail call i32 @llvm.ctlz.i32(i32 %62, i1 true)
  %69 = add nsw i32 %68, -5
  %70 = add nsw i32 %13, -1
  %71 = tail call i32 @llvm.smin.i32(i32 %69, i32 %70)
  %72 = shl i32 %62, %71
  %73 = sub nsw i32 %13, %71
  br label %87
74:
  %75 = add i32 %60, %31
  %76 = and i32 %75, 134217728
  %77 = icmp eq i32 %76, 0
  br i1 %77, label %87, label %78
78:
  %79 = lshr i32 %75, 1
  %80 = and i32 %60, 1
  %81 = or i32 %79, %80
  %82 = add nuw nsw i32 %13, 1
  %83 = icmp eq i32 %82, 255
  br i1 %83, label %84, label %87
84:
  %85 = and i32 %9, -2147483648
  %86 = or disjoint i32 %85, 2139095040
  br label %100
87:
  %88 = phi i32 [ %13, %61 ], [ %73, %67 ], [ %82, %78 ], [ %13, %74 ]
  %89 = phi i32 [ %62, %61 ], [ %72, %67 ], [ %81, %78 ], [ %75, %74 ]
  %90 = and i32 %9, -2147483648
  %91 = lshr i32 %89, 3
  %92 = and i32 %91, 1
  %93 = add i32 %89, 3
  %94 = add i32 %93, %92
  %95 = shl i32 %88, 23
  %96 = add i32 %95, -8388608
  %97 = lshr i32 %94, 3
  %98 = add i32 %96, %97
  %99 = or i32 %98, %90
  br label %100
100:
  %101 = phi i32 [ %22, %21 ], [ %25, %23 ], [ %9, %26 ], [ %99, %87 ], [ 0, %41 ], [ %86, %84 ], [ %40, %38 ], [ %45, %43 ], [ 0, %65 ]
  %102 = bitcast i32 %101 to float
  ret float %102
}
define weak float @__subsf3(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, -2147483648
  %6 = and i32 %3, 2147483647
  %7 = and i32 %4, 2147483647
  %8 = icmp samesign ult i32 %6, %7
  %9 = select i1 %8, i32 %3, i32 %5
  %10 = select i1 %8, i32 %5, i32 %3
  %11 = xor i32 %5, %3
  %12 = icmp slt i32 %11, 0
  %13 = lshr i32 %10, 23
  %14 = and i32 %13, 255
  %15 = lshr i32 %9, 23
  %16 = and i32 %15, 255
  %17 = sub nsw i32 %14, %16
  %18 = icmp eq i32 %14, 255
  br i1 %18, label %19, label %27
19:
  %20 = and i32 %10, 2147483647
  %21 = icmp samesign ugt i32 %20, 2139095040
  br i1 %21, label %22, label %24
22:
  %23 = or i32 %10, 4194304
  br label %101
24:
  %25 = icmp eq i32 %11, -2147483648
  %26 = select i1 %25, i32 2143289344, i32 %10
  br label %101
27:
  %28 = icmp sgt i32 %17, 25
  br i1 %28, label %101, label %29
29:
  %30 = shl i32 %10, 3
  %31 = and i32 %30, 67108856
  %32 = or disjoint i32 %31, 67108864
  %33 = and i32 %9, 8388607
  %34 = or disjoint i32 %33, 8388608
  %35 = icmp eq i32 %16, 0
  br i1 %35, label %36, label %49
36:
  %37 = icmp eq i32 %14, 0
  br i1 %37, label %38, label %47
38:
  br i1 %12, label %42, label %39
39:
  %40 = and i32 %9, 2147483647
  %41 = add i32 %40, %10
  br label %101
42:
  %43 = icmp eq i32 %11, -2147483648
  br i1 %43, label %101, label %44
44:
  %45 = and i32 %9, 2147483647
  %46 = sub i32 %10, %45
  br label %101
47:
  %48 = add nsw i32 %17, -1
  br label %49
49:
  %50 = phi i32 [ %48, %47 ], [ %17, %29 ]
  %51 = phi i32 [ %9, %47 ], [ %34, %29 ]
  %52 = shl i32 %51, 3
  %53 = icmp eq i32 %50, 0
  br i1 %53, label %60, label %54
54:
  %55 = lshr i32 %52, %50
  %56 = shl i32 %55, %50
  %57 = icmp ne i32 %56, %52
  %58 = zext i1 %57 to i32
  %59 = or i32 %55, %58
  br label %60
60:
  %61 = phi i32 [ %59, %54 ], [ %52, %49 ]
  br i1 %12, label %62, label %75
62:
  %63 = sub i32 %32, %61
  %64 = and i32 %63, 67108864
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %66, label %88
66:
  %67 = icmp eq i32 %63, 0
  br i1 %67, label %101, label %68
68:
  %69 = tail call i32 @llvm.ctlz.i32(i32 %63, i1 true)
  %70 = add nsw i32 %69, -5
  %71 = add nsw i32 %14, -1
  %72 = tail call i32 @llvm.smin.i32(i32 %70, i32 %71)
  %73 = shl i32 %63, %72
  %74 = sub nsw i32 %14, %72
  br label %88
75:
  %76 = add i32 %61, %32
  %77 = and i32 %76, 134217728
  %78 = icmp eq i32 %77, 0
  br i1 %78, label %88, label %79
79:
  %80 = lshr i32 %76, 1
  %81 = and i32 %61, 1
  %82 = or i32 %80, %81
  %83 = add nuw nsw i32 %14, 1
  %84 = icmp eq i32 %83, 255
  br i1 %84, label %85, label %88
85:
  %86 = and i32 %10, -2147483648
  %87 = or disjoint i32 %86, 2139095040
  br label %101
88:
  %89 = phi i32 [ %14, %62 ], [ %74, %68 ], [ %83, %79 ], [ %14, %75 ]
  %90 = phi i32 [ %63, %62 ], [ %73, %68 ], [ %82, %79 ], [ %76, %75 ]
  %91 = and i32 %10, -2147483648
  %92 = lshr i32 %90, 3
  %93 = and i32 %92, 1
  %94 = add i32 %90, 3
  %95 = add i32 %94, %93
  %96 = shl i32 %89, 23
  %97 = add i32 %96, -8388608
  %98 = lshr i32 %95, 3
  %99 = add i32 %97, %98
  %100 = or i32 %99, %91
  br label %101
101:
  %102 = phi i32 [ %23, %22 ], [ %26, %24 ], [ %10, %27 ], [ %100, %88 ], [ 0, %42 ], [ %87, %85 ], [ %41, %39 ], [ %46, %44 ], [ 0, %66 ]
  %103 = bitcast i32 %102 to float
  ret float %103
}
define weak float @__negsf2(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = xor i32 %2, -2147483648
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak float @__mulsf3(float inreg %0, float inreg %1) {
  %3 = alloca [16 x i32], align 4
  %4 = bitcast float %0 to i32
  %5 = bitcast float %1 to i32
  %6 = lshr i32 %4, 23
  %7 = and i32 %6, 255
  %8 = add nsw i32 %7, -1
  %9 = icmp ult i32 %8, 254
  br i1 %9, label %10, label %15
10:
  %11 = lshr i32 %5, 23
  %12 = and i32 %11, 255
  %13 = add nsw i32 %12, -1
  %14 = icmp ult i32 %13, 254
  br i1 %14, label %42, label %15
15:
  %16 = and i32 %4, 2147483647
  %17 = icmp samesign ugt i32 %16, 2139095040
  br i1 %17, label %21, label %18
18:
  %19 = and i32 %5, 2147483647
  %20 = icmp samesign ugt i32 %19, 2139095040
  br i1 %20, label %21, label %25
21:
  %22 = phi i32 [ %5, %18 ], [ %4, %15 ]
  %23 = and i32 %22, 2143289343
  %24 = or disjoint i32 %23, 4194304
  br label %211
25:
  %26 = icmp eq i32 %16, 0
  br i1 %26, label %32, label %27
27:
  %28 = icmp eq i32 %19, 0
  %29 = icmp eq i32 %16, 2139095040
  %30 = icmp eq i32 %19, 2139095040
  %31 = or i1 %29, %30
  br i1 %31, label %34, label %39
32:
  %33 = icmp eq i32 %19, 2139095040
  br i1 %33, label %218, label %206
34:
  br i1 %28, label %218, label %35
35:
  %36 = xor i32 %5, %4
  %37 = and i32 %36, -2147483648
  %38 = or disjoint i32 %37, 2139095040
  br label %219
39:
  br i1 %28, label %206, label %40
40:
  %41 = icmp eq i32 %7, 0
  br i1 %41, label %45, label %42
42:
  %43 = and i32 %4, 8388607
  %44 = or disjoint i32 %43, 8388608
  br label %50
45:
  %46 = tail call i32 @llvm.ctlz.i32(i32 %16, i1 true)
  %47 = add nsw i32 %46, -8
  %48 = shl i32 %16, %47
  %49 = sub nsw i32 9, %46
  br label %50
50:
  %51 = phi i32 [ %49, %45 ], [ %7, %42 ]
  %52 = phi i32 [ %48, %45 ], [ %44, %42 ]
  %53 = lshr i32 %5, 23
  %54 = and i32 %53, 255
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %59, label %56
56:
  %57 = and i32 %5, 8388607
  %58 = or disjoint i32 %57, 8388608
  br label %65
59:
  %60 = and i32 %5, 2147483647
  %61 = tail call i32 @llvm.ctlz.i32(i32 %60, i1 true)
  %62 = add nsw i32 %61, -8
  %63 = shl i32 %60, %62
  %64 = sub nsw i32 9, %61
  br label %65
65:
  %66 = phi i32 [ %64, %59 ], [ %54, %56 ]
  %67 = phi i32 [ %63, %59 ], [ %58, %56 ]
  %68 = add nsw i32 %66, %51
  %69 = shl i32 %52, 3
  %70 = tail call i32 @llvm.ctpop.i32(i32 %69)
  %71 = tail call i32 @llvm.ctpop.i32(i32 %67)
  %72 = icmp samesign ult i32 %70, %71
  %73 = shl i32 %67, 3
  %74 = and i32 %52, 536870911
  %75 = select i1 %72, i32 %74, i32 %67
  %76 = select i1 %72, i32 %73, i32 %69
  %77 = tail call i32 @llvm.ctpop.i32(i32 %75)
  %78 = icmp samesign ugt i32 %77, 8
  br i1 %78, label %79, label %157
79:
  store i32 0, ptr %3, align 4
  %80 = getelementptr inbounds nuw i8, ptr %3, i32 4
  store i32 %76, ptr %80, align 4
  %81 = shl i32 %76, 1
  %82 = tail call i32 asm "", "=r,0"(i32 %81)
  %83 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store i32 %82, ptr %83, align 4
  %84 = add i32 %82, %76
  %85 = tail call i32 asm "", "=r,0"(i32 %84)
  %86 = getelementptr inbounds nuw i8, ptr %3, i32 12
  store i32 %85, ptr %86, align 4
  %87 = add i32 %85, %76
  %88 = tail call i32 asm "", "=r,0"(i32 %87)
  %89 = getelementptr inbounds nuw i8, ptr %3, i32 16
  store i32 %88, ptr %89, align 4
  %90 = add i32 %88, %76
  %91 = tail call i32 asm "", "=r,0"(i32 %90)
  %92 = getelementptr inbounds nuw i8, ptr %3, i32 20
  store i32 %91, ptr %92, align 4
  %93 = add i32 %91, %76
  %94 = tail call i32 asm "", "=r,0"(i32 %93)
  %95 = getelementptr inbounds nuw i8, ptr %3, i32 24
  store i32 %94, ptr %95, align 4
  %96 = add i32 %94, %76
  %97 = tail call i32 asm "", "=r,0"(i32 %96)
  %98 = getelementptr inbounds nuw i8, ptr %3, i32 28
  store i32 %97, ptr %98, align 4
  %99 = add i32 %97, %76
  %100 = tail call i32 asm "", "=r,0"(i32 %99)
  %101 = getelementptr inbounds nuw i8, ptr %3, i32 32
  store i32 %100, ptr %101, align 4
  %102 = add i32 %100, %76
  %103 = tail call i32 asm "", "=r,0"(i32 %102)
  %104 = getelementptr inbounds nuw i8, ptr %3, i32 36
  store i32 %103, ptr %104, align 4
  %105 = add i32 %103, %76
  %106 = tail call i32 asm "", "=r,0"(i32 %105)
  %107 = getelementptr inbounds nuw i8, ptr %3, i32 40
  store i32 %106, ptr %107, align 4
  %108 = add i32 %106, %76
  %109 = tail call i32 asm "", "=r,0"(i32 %108)
  %110 = getelementptr inbounds nuw i8, ptr %3, i32 44
  store i32 %109, ptr %110, align 4
  %111 = add i32 %109, %76
  %112 = tail call i32 asm "", "=r,0"(i32 %111)
  %113 = getelementptr inbounds nuw i8, ptr %3, i32 48
  store i32 %112, ptr %113, align 4
  %114 = add i32 %112, %76
  %115 = tail call i32 asm "", "=r,0"(i32 %114)
  %116 = getelementptr inbounds nuw i8, ptr %3, i32 52
  store i32 %115, ptr %116, align 4
  %117 = add i32 %115, %76
  %118 = tail call i32 asm "", "=r,0"(i32 %117)
  %119 = getelementptr inbounds nuw i8, ptr %3, i32 56
  store i32 %118, ptr %119, align 4
  %120 = add i32 %118, %76
  %121 = tail call i32 asm "", "=r,0"(i32 %120)
  %122 = getelementptr inbounds nuw i8, ptr %3, i32 60
  store i32 %121, ptr %122, align 4
  %123 = and i32 %75, 15
  %124 = getelementptr inbounds nuw i32, ptr %3, i32 %123
  %125 = load i32, ptr %124, align 4
  %126 = lshr i32 %125, 4
  %127 = lshr i32 %75, 4
  %128 = and i32 %127, 15
  %129 = getelementptr inbounds nuw i32, ptr %3, i32 %128
  %130 = load i32, ptr %129, align 4
  %131 = add i32 %130, %126
  %132 = lshr i32 %131, 4
  %133 = lshr i32 %75, 8
  %134 = and i32 %133, 15
  %135 = getelementptr inbounds nuw i32, ptr %3, i32 %134
  %136 = load i32, ptr %135, align 4
  %137 = add i32 %136, %132
  %138 = lshr i32 %137, 4
  %139 = lshr i32 %75, 12
  %140 = and i32 %139, 15
  %141 = getelementptr inbounds nuw i32, ptr %3, i32 %140
  %142 = load i32, ptr %141, align 4
  %143 = add i32 %142, %138
  %144 = lshr i32 %143, 4
  %145 = lshr i32 %75, 16
  %146 = and i32 %145, 15
  %147 = getelementptr inbounds nuw i32, ptr %3, i32 %146
  %148 = load i32, ptr %147, align 4
  %149 = add i32 %148, %144
  %150 = lshr i32 %149, 4
  %151 = lshr i32 %75, 20
  %152 = and i32 %151, 15
  %153 = getelementptr inbounds nuw i32, ptr %3, i32 %152
  %154 = load i32, ptr %153, align 4
  %155 = add i32 %154, %150
  %156 = lshr i32 %155, 3
  br label %166
157:
  %158 = phi i32 [ %164, %157 ], [ %75, %65 ]
  %159 = phi i32 [ %162, %157 ], [ 0, %65 ]
  %160 = tail call i32 @llvm.cttz.i32(i32 %158, i1 true)
  %161 = lshr i32 %159, %160
  %162 = add i32 %161, %76
  %163 = lshr exact i32 %158, %160
  %164 = add i32 %163, -1
  %165 = icmp eq i32 %164, 0
  br i1 %165, label %166, label %157
166:
  %167 = phi i32 [ %156, %79 ], [ %162, %157 ]
  %168 = tail call i32 @llvm.cttz.i32(i32 %52, i1 true)
  %169 = tail call i32 @llvm.cttz.i32(i32 %67, i1 true)
  %170 = add nuw nsw i32 %169, %168
  %171 = icmp samesign ult i32 %170, 20
  %172 = zext i1 %171 to i32
  %173 = or i32 %167, %172
  %174 = and i32 %167, 134217728
  %175 = icmp eq i32 %174, 0
  %176 = lshr i32 %167, 1
  %177 = and i32 %173, 1
  %178 = or i32 %177, %176
  %179 = select i1 %175, i32 -127, i32 -126
  %180 = add nsw i32 %68, %179
  %181 = select i1 %175, i32 %173, i32 %178
  %182 = add nsw i32 %180, -1
  %183 = icmp ult i32 %182, 254
  br i1 %183, label %195, label %184
184:
  %185 = icmp sgt i32 %180, 0
  br i1 %185, label %206, label %186
186:
  %187 = icmp slt i32 %180, -23
  br i1 %187, label %206, label %188
188:
  %189 = sub nsw i32 1, %180
  %190 = lshr i32 %181, %189
  %191 = shl i32 %190, %189
  %192 = icmp ne i32 %191, %181
  %193 = zext i1 %192 to i32
  %194 = or i32 %190, %193
  br label %195
195:
  %196 = phi i32 [ 1, %188 ], [ %180, %166 ]
  %197 = phi i32 [ %194, %188 ], [ %181, %166 ]
  %198 = lshr i32 %197, 3
  %199 = and i32 %198, 1
  %200 = add i32 %197, 3
  %201 = add i32 %200, %199
  %202 = shl nuw nsw i32 %196, 23
  %203 = add nsw i32 %202, -8388608
  %204 = lshr i32 %201, 3
  %205 = add nuw i32 %203, %204
  br label %211
206:
  %207 = phi i32 [ 0, %186 ], [ 2139095040, %184 ], [ 0, %39 ], [ 0, %32 ]
  %208 = xor i32 %5, %4
  %209 = and i32 %208, -2147483648
  %210 = or disjoint i32 %207, %209
  br label %219
211:
  %212 = phi i32 [ %24, %21 ], [ %205, %195 ]
  %213 = freeze i32 %212
  %214 = icmp eq i32 %213, 2143289344
  %215 = xor i32 %5, %4
  %216 = and i32 %215, -2147483648
  %217 = or i32 %213, %216
  br i1 %214, label %218, label %219
218:
  br label %219
219:
  %220 = phi i32 [ 2143289344, %218 ], [ %217, %211 ], [ %210, %206 ], [ %38, %35 ]
  %221 = bitcast i32 %220 to float
  ret float %221
}
define weak float @__divsf3(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = lshr i32 %3, 23
  %6 = and i32 %5, 255
  %7 = add nsw i32 %6, -1
  %8 = icmp ult i32 %7, 254
  br i1 %8, label %9, label %14
9:
  %10 = lshr i32 %4, 23
  %11 = and i32 %10, 255
  %12 = add nsw i32 %11, -1
  %13 = icmp ult i32 %12, 254
  br i1 %13, label %38, label %14
14:
  %15 = and i32 %3, 2147483647
  %16 = icmp samesign ugt i32 %15, 2139095040
  br i1 %16, label %20, label %17
17:
  %18 = and i32 %4, 2147483647
  %19 = icmp samesign ugt i32 %18, 2139095040
  br i1 %19, label %20, label %24
20:
  %21 = phi i32 [ %4, %17 ], [ %3, %14 ]
  %22 = and i32 %21, 2143289343
  %23 = or disjoint i32 %22, 4194304
  br label %144
24:
  %25 = icmp eq i32 %15, 2139095040
  %26 = icmp eq i32 %18, 0
  %27 = or i1 %25, %26
  br i1 %27, label %28, label %32
28:
  %29 = xor i32 %4, %3
  %30 = and i32 %29, 2147483647
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %151, label %139
32:
  %33 = icmp eq i32 %18, 2139095040
  %34 = icmp eq i32 %15, 0
  %35 = or i1 %34, %33
  br i1 %35, label %139, label %36
36:
  %37 = icmp eq i32 %6, 0
  br i1 %37, label %41, label %38
38:
  %39 = and i32 %3, 8388607
  %40 = or disjoint i32 %39, 8388608
  br label %46
41:
  %42 = tail call i32 @llvm.ctlz.i32(i32 %15, i1 true)
  %43 = add nsw i32 %42, -8
  %44 = shl i32 %15, %43
  %45 = sub nsw i32 9, %42
  br label %46
46:
  %47 = phi i32 [ %45, %41 ], [ %6, %38 ]
  %48 = phi i32 [ %44, %41 ], [ %40, %38 ]
  %49 = lshr i32 %4, 23
  %50 = and i32 %49, 255
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %55, label %52
52:
  %53 = and i32 %4, 8388607
  %54 = or disjoint i32 %53, 8388608
  br label %61
55:
  %56 = and i32 %4, 2147483647
  %57 = tail call i32 @llvm.ctlz.i32(i32 %56, i1 true)
  %58 = add nsw i32 %57, -8
  %59 = shl i32 %56, %58
  %60 = sub nsw i32 9, %57
  br label %61
61:
  %62 = phi i32 [ %60, %55 ], [ %50, %52 ]
  %63 = phi i32 [ %59, %55 ], [ %54, %52 ]
  %64 = sub nsw i32 %47, %62
  %65 = icmp ult i32 %48, %63
  %66 = zext i1 %65 to i32
  %67 = shl i32 %48, %66
  %68 = select i1 %65, i32 126, i32 127
  %69 = add nsw i32 %68, %64
  %70 = sub i32 %67, %63
  %71 = shl i32 %70, 5
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %113, label %73
73:
  %74 = mul i32 %63, -32
  %75 = or disjoint i32 %74, 1
  br label %76
76:
  %77 = phi i32 [ 25, %73 ], [ %104, %76 ]
  %78 = phi i32 [ %71, %73 ], [ %101, %76 ]
  %79 = phi i32 [ 1, %73 ], [ %103, %76 ]
  %80 = shl i32 %78, 1
  %81 = add i32 %75, %80
  %82 = icmp slt i32 %81, 0
  %83 = select i1 %82, i32 %80, i32 %81
  %84 = shl i32 %83, 1
  %85 = add i32 %75, %84
  %86 = icmp slt i32 %85, 0
  %87 = select i1 %86, i32 %84, i32 %85
  %88 = shl i32 %87, 1
  %89 = add i32 %75, %88
  %90 = icmp slt i32 %89, 0
  %91 = select i1 %90, i32 %88, i32 %89
  %92 = shl i32 %91, 1
  %93 = add i32 %75, %92
  %94 = icmp slt i32 %93, 0
  %95 = select i1 %94, i32 %92, i32 %93
  %96 = shl i32 %95, 1
  %97 = add i32 %75, %96
  %98 = icmp slt i32 %97, 0
  %99 = select i1 %98, i32 %96, i32 %97
  %100 = and i32 %99, 31
  %101 = and i32 %99, -32
  %102 = shl i32 %79, 5
  %103 = or disjoint i32 %100, %102
  %104 = add nsw i32 %77, -5
  %105 = icmp ne i32 %104, 0
  %106 = icmp ne i32 %101, 0
  %107 = select i1 %105, i1 %106, i1 false
  br i1 %107, label %76, label %108
108:
  %109 = add nsw i32 %77, -4
  %110 = shl i32 %103, %109
  %111 = zext i1 %106 to i32
  %112 = or i32 %110, %111
  br label %113
113:
  %114 = phi i32 [ 67108864, %61 ], [ %112, %108 ]
  %115 = add nsw i32 %69, -1
  %116 = icmp ult i32 %115, 254
  br i1 %116, label %128, label %117
117:
  %118 = icmp sgt i32 %69, 0
  br i1 %118, label %139, label %119
119:
  %120 = icmp slt i32 %69, -23
  br i1 %120, label %139, label %121
121:
  %122 = sub nsw i32 1, %69
  %123 = lshr i32 %114, %122
  %124 = shl i32 %123, %122
  %125 = icmp ne i32 %124, %114
  %126 = zext i1 %125 to i32
  %127 = or i32 %123, %126
  br label %128
128:
  %129 = phi i32 [ 1, %121 ], [ %69, %113 ]
  %130 = phi i32 [ %127, %121 ], [ %114, %113 ]
  %131 = lshr i32 %130, 3
  %132 = and i32 %131, 1
  %133 = add i32 %130, 3
  %134 = add i32 %133, %132
  %135 = shl nuw nsw i32 %129, 23
  %136 = add nsw i32 %135, -8388608
  %137 = lshr i32 %134, 3
  %138 = add nuw i32 %136, %137
  br label %144
139:
  %140 = phi i32 [ 0, %119 ], [ 2139095040, %117 ], [ 2139095040, %28 ], [ 0, %32 ]
  %141 = xor i32 %4, %3
  %142 = and i32 %141, -2147483648
  %143 = or disjoint i32 %140, %142
  br label %152
144:
  %145 = phi i32 [ %23, %20 ], [ %138, %128 ]
  %146 = freeze i32 %145
  %147 = icmp eq i32 %146, 2143289344
  %148 = xor i32 %4, %3
  %149 = and i32 %148, -2147483648
  %150 = or i32 %146, %149
  br i1 %147, label %151, label %152
151:
  br label %152
152:
  %153 = phi i32 [ 2143289344, %151 ], [ %150, %144 ], [ %143, %139 ]
  %154 = bitcast i32 %153 to float
  ret float %154
}
define weak i32 @__eqsf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = icmp eq i32 %3, %4
  br i1 %5, label %6, label %9
6:
  %7 = and i32 %3, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  br label %13
9:
  %10 = or i32 %4, %3
  %11 = and i32 %10, 2147483647
  %12 = icmp ne i32 %11, 0
  br label %13
13:
  %14 = phi i1 [ %8, %6 ], [ %12, %9 ]
  %15 = zext i1 %14 to i32
  ret i32 %15
}
define weak i32 @__nesf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = icmp eq i32 %3, %4
  br i1 %5, label %6, label %9
6:
  %7 = and i32 %3, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  br label %13
9:
  %10 = or i32 %4, %3
  %11 = and i32 %10, 2147483647
  %12 = icmp ne i32 %11, 0
  br label %13
13:
  %14 = phi i1 [ %8, %6 ], [ %12, %9 ]
  %15 = zext i1 %14 to i32
  ret i32 %15
}
define weak i32 @__ltsf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2139095040
  %6 = icmp eq i32 %5, 2139095040
  br i1 %6, label %7, label %10
7:
  %8 = and i32 %3, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %32, label %10
10:
  %11 = and i32 %4, 2139095040
  %12 = icmp eq i32 %11, 2139095040
  br i1 %12, label %13, label %16
13:
  %14 = and i32 %4, 2147483647
  %15 = icmp samesign ugt i32 %14, 2139095040
  br i1 %15, label %32, label %16
16:
  %17 = icmp sgt i32 %3, -1
  %18 = select i1 %17, i32 1, i32 -1
  %19 = xor i32 %4, %3
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i32 %4, %3
  %23 = and i32 %22, 2147483647
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i32 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i32 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ 1, %13 ], [ 1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__lesf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2139095040
  %6 = icmp eq i32 %5, 2139095040
  br i1 %6, label %7, label %10
7:
  %8 = and i32 %3, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %32, label %10
10:
  %11 = and i32 %4, 2139095040
  %12 = icmp eq i32 %11, 2139095040
  br i1 %12, label %13, label %16
13:
  %14 = and i32 %4, 2147483647
  %15 = icmp samesign ugt i32 %14, 2139095040
  br i1 %15, label %32, label %16
16:
  %17 = icmp sgt i32 %3, -1
  %18 = select i1 %17, i32 1, i32 -1
  %19 = xor i32 %4, %3
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i32 %4, %3
  %23 = and i32 %22, 2147483647
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i32 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i32 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ 1, %13 ], [ 1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__gtsf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2139095040
  %6 = icmp eq i32 %5, 2139095040
  br i1 %6, label %7, label %10
7:
  %8 = and i32 %3, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %32, label %10
10:
  %11 = and i32 %4, 2139095040
  %12 = icmp eq i32 %11, 2139095040
  br i1 %12, label %13, label %16
13:
  %14 = and i32 %4, 2147483647
  %15 = icmp samesign ugt i32 %14, 2139095040
  br i1 %15, label %32, label %16
16:
  %17 = icmp sgt i32 %3, -1
  %18 = select i1 %17, i32 1, i32 -1
  %19 = xor i32 %4, %3
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i32 %4, %3
  %23 = and i32 %22, 2147483647
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i32 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i32 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ -1, %13 ], [ -1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__gesf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2139095040
  %6 = icmp eq i32 %5, 2139095040
  br i1 %6, label %7, label %10
7:
  %8 = and i32 %3, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %32, label %10
10:
  %11 = and i32 %4, 2139095040
  %12 = icmp eq i32 %11, 2139095040
  br i1 %12, label %13, label %16
13:
  %14 = and i32 %4, 2147483647
  %15 = icmp samesign ugt i32 %14, 2139095040
  br i1 %15, label %32, label %16
16:
  %17 = icmp sgt i32 %3, -1
  %18 = select i1 %17, i32 1, i32 -1
  %19 = xor i32 %4, %3
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i32 %4, %3
  %23 = and i32 %22, 2147483647
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i32 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i32 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ -1, %13 ], [ -1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__unordsf2(float inreg %0, float inreg %1) {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  %9 = select i1 %5, i1 true, i1 %8
  %10 = zext i1 %9 to i32
  ret i32 %10
}
define weak float @__floatunsisf(i32 inreg %0) {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %41, label %3
3:
  %4 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = xor i32 %4, 31
  %6 = icmp samesign ult i32 %5, 24
  br i1 %6, label %7, label %13
7:
  %8 = sub nuw nsw i32 23, %5
  %9 = shl i32 %0, %8
  %10 = shl nuw nsw i32 %4, 23
  %11 = sub i32 %9, %10
  %12 = add i32 %11, 1317011456
  br label %41
13:
  %14 = icmp ult i32 %0, 134217728
  br i1 %14, label %15, label %26
15:
  %16 = add nsw i32 %4, -5
  %17 = shl i32 %0, %16
  %18 = lshr i32 %17, 3
  %19 = and i32 %18, 1
  %20 = add i32 %17, 3
  %21 = add i32 %20, %19
  %22 = lshr i32 %21, 3
  %23 = shl nuw nsw i32 %4, 23
  %24 = sub nsw i32 %22, %23
  %25 = add nsw i32 %24, 1317011456
  br label %41
26:
  %27 = sub nsw i32 5, %4
  %28 = lshr i32 %0, %27
  %29 = tail call i32 @llvm.cttz.i32(i32 %0, i1 true)
  %30 = icmp slt i32 %29, %27
  %31 = zext i1 %30 to i32
  %32 = or i32 %28, %31
  %33 = lshr i32 %28, 3
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %34, 3
  %36 = add i32 %35, %32
  %37 = lshr i32 %36, 3
  %38 = shl nuw nsw i32 %4, 23
  %39 = sub nsw i32 %37, %38
  %40 = add nsw i32 %39, 1317011456
  br label %41
41:
  %42 = phi i32 [ 0, %1 ], [ %12, %7 ], [ %25, %15 ], [ %40, %26 ]
  %43 = bitcast i32 %42 to float
  ret float %43
}
define weak float @__floatsisf(i32 inreg %0) {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %3 = icmp eq i32 %0, 0
  br i1 %3, label %42, label %4
4:
  %5 = tail call i32 @llvm.ctlz.i32(i32 %2, i1 true)
  %6 = xor i32 %5, 31
  %7 = icmp samesign ult i32 %6, 24
  br i1 %7, label %8, label %14
8:
  %9 = sub nuw nsw i32 23, %6
  %10 = shl i32 %2, %9
  %11 = shl nuw nsw i32 %5, 23
  %12 = sub i32 %10, %11
  %13 = add i32 %12, 1317011456
  br label %42
14:
  %15 = icmp ult i32 %2, 134217728
  br i1 %15, label %16, label %27
16:
  %17 = add nsw i32 %5, -5
  %18 = shl i32 %2, %17
  %19 = lshr i32 %18, 3
  %20 = and i32 %19, 1
  %21 = add i32 %18, 3
  %22 = add i32 %21, %20
  %23 = lshr i32 %22, 3
  %24 = shl nuw nsw i32 %5, 23
  %25 = sub nsw i32 %23, %24
  %26 = add nsw i32 %25, 1317011456
  br label %42
27:
  %28 = sub nsw i32 5, %5
  %29 = lshr i32 %2, %28
  %30 = tail call i32 @llvm.cttz.i32(i32 %0, i1 true)
  %31 = icmp slt i32 %30, %28
  %32 = zext i1 %31 to i32
  %33 = or i32 %29, %32
  %34 = lshr i32 %29, 3
  %35 = and i32 %34, 1
  %36 = add nuw nsw i32 %35, 3
  %37 = add nuw i32 %36, %33
  %38 = lshr i32 %37, 3
  %39 = shl nuw nsw i32 %5, 23
  %40 = sub nsw i32 %38, %39
  %41 = add nsw i32 %40, 1317011456
  br label %42
42:
  %43 = phi i32 [ 0, %1 ], [ %13, %8 ], [ %26, %16 ], [ %41, %27 ]
  %44 = and i32 %0, -2147483648
  %45 = or i32 %43, %44
  %46 = bitcast i32 %45 to float
  ret float %46
}
define weak i32 @__fixunssfsi(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %3, -127
  %6 = icmp samesign ult i32 %4, 127
  %7 = icmp slt i32 %2, 0
  %8 = or i1 %7, %6
  br i1 %8, label %19, label %9
9:
  %10 = icmp samesign ugt i32 %4, 158
  br i1 %10, label %11, label %14
11:
  %12 = icmp samesign ult i32 %2, 2139095041
  %13 = sext i1 %12 to i32
  br label %19
14:
  %15 = shl i32 %2, 8
  %16 = or i32 %15, -2147483648
  %17 = xor i32 %5, 31
  %18 = lshr i32 %16, %17
  br label %19
19:
  %20 = phi i32 [ %18, %14 ], [ %13, %11 ], [ 0, %1 ]
  ret i32 %20
}
define weak i32 @__fixsfsi(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp samesign ult i32 %4, 127
  br i1 %6, label %23, label %7
7:
  %8 = icmp samesign ugt i32 %4, 157
  br i1 %8, label %9, label %15
9:
  %10 = and i32 %2, 2147483647
  %11 = icmp samesign ugt i32 %10, 2139095040
  br i1 %11, label %23, label %12
12:
  %13 = icmp slt i32 %2, 0
  %14 = select i1 %13, i32 -2147483648, i32 2147483647
  br label %23
15:
  %16 = icmp slt i32 %2, 0
  %17 = shl i32 %2, 8
  %18 = or i32 %17, -2147483648
  %19 = xor i32 %5, 31
  %20 = lshr i32 %18, %19
  %21 = sub nsw i32 0, %20
  %22 = select i1 %16, i32 %21, i32 %20
  br label %23
23:
  %24 = phi i32 [ 0, %9 ], [ 0, %1 ], [ %14, %12 ], [ %22, %15 ]
  ret i32 %24
}
define weak float @__floatundisf(i64 inreg %0) {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %47, label %3
3:
  %4 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = xor i32 %5, 63
  %7 = icmp samesign ult i32 %6, 24
  br i1 %7, label %8, label %15
8:
  %9 = trunc i64 %0 to i32
  %10 = sub nuw nsw i32 23, %6
  %11 = shl i32 %9, %10
  %12 = shl nuw nsw i32 %5, 23
  %13 = sub i32 %11, %12
  %14 = add i32 %13, 1585446912
  br label %47
15:
  %16 = icmp samesign ugt i32 %5, 36
  br i1 %16, label %17, label %29
17:
  %18 = add nsw i32 %5, -37
  %19 = trunc i64 %0 to i32
  %20 = shl i32 %19, %18
  %21 = lshr i32 %20, 3
  %22 = and i32 %21, 1
  %23 = add i32 %20, 3
  %24 = add i32 %23, %22
  %25 = lshr i32 %24, 3
  %26 = shl nuw nsw i32 %5, 23
  %27 = sub nsw i32 %25, %26
  %28 = add nsw i32 %27, 1585446912
  br label %47
29:
  %30 = sub nuw nsw i32 37, %5
  %31 = zext nneg i32 %30 to i64
  %32 = lshr i64 %0, %31
  %33 = trunc i64 %32 to i32
  %34 = tail call i64 @llvm.cttz.i64(i64 %0, i1 true)
  %35 = trunc nuw nsw i64 %34 to i32
  %36 = icmp samesign ugt i32 %30, %35
  %37 = zext i1 %36 to i32
  %38 = or i32 %33, %37
  %39 = lshr i32 %33, 3
  %40 = and i32 %39, 1
  %41 = add i32 %38, 3
  %42 = add i32 %41, %40
  %43 = lshr i32 %42, 3
  %44 = shl nuw nsw i32 %5, 23
  %45 = sub nsw i32 %43, %44
  %46 = add nsw i32 %45, 1585446912
  br label %47
47:
  %48 = phi i32 [ 0, %1 ], [ %14, %8 ], [ %28, %17 ], [ %46, %29 ]
  %49 = bitcast i32 %48 to float
  ret float %49
}
define weak float @__floatdisf(i64 inreg %0) {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %3 = icmp eq i64 %0, 0
  br i1 %3, label %48, label %4
4:
  %5 = tail call i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = xor i32 %6, 63
  %8 = icmp samesign ult i32 %7, 24
  br i1 %8, label %9, label %16
9:
  %10 = trunc i64 %2 to i32
  %11 = sub nuw nsw i32 23, %7
  %12 = shl i32 %10, %11
  %13 = shl nuw nsw i32 %6, 23
  %14 = sub i32 %12, %13
  %15 = add i32 %14, 1585446912
  br label %48
16:
  %17 = icmp samesign ugt i32 %6, 36
  br i1 %17, label %18, label %30
18:
  %19 = add nsw i32 %6, -37
  %20 = trunc i64 %2 to i32
  %21 = shl i32 %20, %19
  %22 = lshr i32 %21, 3
  %23 = and i32 %22, 1
  %24 = add i32 %21, 3
  %25 = add i32 %24, %23
  %26 = lshr i32 %25, 3
  %27 = shl nuw nsw i32 %6, 23
  %28 = sub nsw i32 %26, %27
  %29 = add nsw i32 %28, 1585446912
  br label %48
30:
  %31 = sub nuw nsw i32 37, %6
  %32 = zext nneg i32 %31 to i64
  %33 = lshr i64 %2, %32
  %34 = trunc i64 %33 to i32
  %35 = tail call i64 @llvm.cttz.i64(i64 %0, i1 true)
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = icmp samesign ugt i32 %31, %36
  %38 = zext i1 %37 to i32
  %39 = or i32 %34, %38
  %40 = lshr i32 %34, 3
  %41 = and i32 %40, 1
  %42 = add i32 %39, 3
  %43 = add i32 %42, %41
  %44 = lshr i32 %43, 3
  %45 = shl nuw nsw i32 %6, 23
  %46 = sub nsw i32 %44, %45
  %47 = add nsw i32 %46, 1585446912
  br label %48
48:
  %49 = phi i32 [ 0, %1 ], [ %15, %9 ], [ %29, %18 ], [ %47, %30 ]
  %50 = icmp slt i64 %0, 0
  %51 = select i1 %50, i32 -2147483648, i32 0
  %52 = or i32 %49, %51
  %53 = bitcast i32 %52 to float
  ret float %53
}
define weak i64 @__fixunssfdi(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  %6 = icmp slt i32 %2, 0
  %7 = or i1 %6, %5
  br i1 %7, label %26, label %8
8:
  %9 = icmp samesign ugt i32 %4, 190
  br i1 %9, label %10, label %13
10:
  %11 = icmp samesign ult i32 %2, 2139095041
  %12 = sext i1 %11 to i64
  br label %26
13:
  %14 = and i32 %2, 8388607
  %15 = or disjoint i32 %14, 8388608
  %16 = icmp samesign ult i32 %4, 151
  br i1 %16, label %17, label %21
17:
  %18 = sub nuw nsw i32 150, %4
  %19 = lshr i32 %15, %18
  %20 = zext nneg i32 %19 to i64
  br label %26
21:
  %22 = zext nneg i32 %15 to i64
  %23 = add nsw i32 %4, -150
  %24 = zext nneg i32 %23 to i64
  %25 = shl nuw i64 %22, %24
  br label %26
26:
  %27 = phi i64 [ 0, %1 ], [ %12, %10 ], [ %25, %21 ], [ %20, %17 ]
  ret i64 %27
}
define weak i64 @__fixsfdi(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  br i1 %5, label %42, label %6
6:
  %7 = icmp samesign ugt i32 %4, 189
  br i1 %7, label %8, label %14
8:
  %9 = and i32 %2, 2147483647
  %10 = icmp samesign ugt i32 %9, 2139095040
  br i1 %10, label %42, label %11
11:
  %12 = icmp slt i32 %2, 0
  %13 = select i1 %12, i64 -9223372036854775808, i64 9223372036854775807
  br label %42
14:
  %15 = icmp slt i32 %2, 0
  %16 = and i32 %2, 8388607
  %17 = or disjoint i32 %16, 8388608
  %18 = icmp samesign ult i32 %4, 151
  br i1 %15, label %19, label %32
19:
  br i1 %18, label %20, label %24
20:
  %21 = sub nuw nsw i32 150, %4
  %22 = lshr i32 %17, %21
  %23 = zext nneg i32 %22 to i64
  br label %29
24:
  %25 = zext nneg i32 %17 to i64
  %26 = add nsw i32 %4, -150
  %27 = zext nneg i32 %26 to i64
  %28 = shl nuw nsw i64 %25, %27
  br label %29
29:
  %30 = phi i64 [ %23, %20 ], [ %28, %24 ]
  %31 = sub nsw i64 0, %30
  br label %42
32:
  br i1 %18, label %33, label %37
33:
  %34 = sub nuw nsw i32 150, %4
  %35 = lshr i32 %17, %34
  %36 = zext nneg i32 %35 to i64
  br label %42
37:
  %38 = zext nneg i32 %17 to i64
  %39 = add nsw i32 %4, -150
  %40 = zext nneg i32 %39 to i64
  %41 = shl nuw nsw i64 %38, %40
  br label %42
42:
  %43 = phi i64 [ 0, %8 ], [ 0, %1 ], [ %13, %11 ], [ %31, %29 ], [ %36, %33 ], [ %41, %37 ]
  ret i64 %43
}
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.abs.i64(i64, i1)
