; Generated from soft_float.c by `cargo ci runtime`.
define weak double @__adddf3(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = and i64 %4, 9223372036854775807
  %7 = icmp samesign ult i64 %5, %6
  %8 = select i1 %7, i64 %3, i64 %4
  %9 = select i1 %7, i64 %4, i64 %3
  %10 = xor i64 %4, %3
  %11 = icmp slt i64 %10, 0
  %12 = lshr i64 %9, 52
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = and i32 %13, 2047
  %15 = lshr i64 %8, 52
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = and i32 %16, 2047
  %18 = sub nsw i32 %14, %17
  %19 = icmp eq i32 %14, 2047
  br i1 %19, label %20, label %28
20:
  %21 = and i64 %9, 9223372036854775807
  %22 = icmp samesign ugt i64 %21, 9218868437227405312
  br i1 %22, label %23, label %25
23:
  %24 = or i64 %9, 2251799813685248
  br label %108
25:
  %26 = icmp eq i64 %10, -9223372036854775808
  %27 = select i1 %26, i64 9221120237041090560, i64 %9
  br label %108
28:
  %29 = icmp sgt i32 %18, 54
  br i1 %29, label %108, label %30
30:
  %31 = shl i64 %9, 3
  %32 = and i64 %31, 36028797018963960
  %33 = or disjoint i64 %32, 36028797018963968
  %34 = and i64 %8, 4503599627370495
  %35 = or disjoint i64 %34, 4503599627370496
  %36 = icmp eq i32 %17, 0
  br i1 %36, label %37, label %50
37:
  %38 = icmp eq i32 %14, 0
  br i1 %38, label %39, label %48
39:
  br i1 %11, label %43, label %40
40:
  %41 = and i64 %8, 9223372036854775807
  %42 = add i64 %41, %9
  br label %108
43:
  %44 = icmp eq i64 %10, -9223372036854775808
  br i1 %44, label %108, label %45
45:
  %46 = and i64 %8, 9223372036854775807
  %47 = sub i64 %9, %46
  br label %108
48:
  %49 = add nsw i32 %18, -1
  br label %50
50:
  %51 = phi i32 [ %49, %48 ], [ %18, %30 ]
  %52 = phi i64 [ %8, %48 ], [ %35, %30 ]
  %53 = shl i64 %52, 3
  %54 = icmp eq i32 %51, 0
  br i1 %54, label %62, label %55
55:
  %56 = zext i32 %51 to i64
  %57 = lshr i64 %53, %56
  %58 = shl i64 %57, %56
  %59 = icmp ne i64 %58, %53
  %60 = zext i1 %59 to i64
  %61 = or i64 %57, %60
  br label %62
62:
  %63 = phi i64 [ %61, %55 ], [ %53, %50 ]
  br i1 %11, label %64, label %79
64:
  %65 = sub i64 %33, %63
  %66 = and i64 %65, 36028797018963968
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %68, label %92
68:
  %69 = icmp eq i64 %65, 0
  br i1 %69, label %108, label %70
70:
  %71 = tail call i64 @llvm.ctlz.i64(i64 %65, i1 true)
  %72 = trunc nuw nsw i64 %71 to i32
  %73 = add nsw i32 %72, -8
  %74 = add nsw i32 %14, -1
  %75 = tail call i32 @llvm.smin.i32(i32 %73, i32 %74)
  %76 = zext nneg i32 %75 to i64
  %77 = shl i64 %65, %76
  %78 = sub nsw i32 %14, %75
  br label %92
79:
  %80 = add i64 %63, %33
  %81 = and i64 %80, 72057594037927936
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %92, label %83
83:
  %84 = lshr i64 %80, 1
  %85 = and i64 %63, 1
  %86 = or i64 %84, %85
  %87 = add nuw nsw i32 %14, 1
  %88 = icmp eq i32 %87, 2047
  br i1 %88, label %89, label %92
89:
  %90 = and i64 %9, -9223372036854775808
  %91 = or disjoint i64 %90, 9218868437227405312
  br label %108
92:
  %93 = phi i32 [ %14, %64 ], [ %78, %70 ], [ %87, %83 ], [ %14, %79 ]
  %94 = phi i64 [ %65, %64 ], [ %77, %70 ], [ %86, %83 ], [ %80, %79 ]
  %95 = and i64 %9, -9223372036854775808
  %96 = trunc i64 %94 to i32
  %97 = lshr i32 %96, 3
  %98 = and i32 %97, 1
  %99 = add nuw nsw i32 %98, 3
  %100 = zext nneg i32 %99 to i64
  %101 = add i64 %94, %100
  %102 = add nsw i32 %93, 4095
  %103 = zext nneg i32 %102 to i64
  %104 = shl i64 %103, 52
  %105 = lshr i64 %101, 3
  %106 = add i64 %105, %104
  %107 = or i64 %106, %95
  br label %108
108:
  %109 = phi i64 [ %24, %23 ], [ %27, %25 ], [ %9, %28 ], [ %107, %92 ], [ 0, %43 ], [ %91, %89 ], [ %42, %40 ], [ %47, %45 ], [ 0, %68 ]
  %110 = bitcast i64 %109 to double
  ret double %110
}
define weak double @__subdf3(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, -9223372036854775808
  %6 = and i64 %3, 9223372036854775807
  %7 = and i64 %4, 9223372036854775807
  %8 = icmp samesign ult i64 %6, %7
  %9 = select i1 %8, i64 %3, i64 %5
  %10 = select i1 %8, i64 %5, i64 %3
  %11 = xor i64 %5, %3
  %12 = icmp slt i64 %11, 0
  %13 = lshr i64 %10, 52
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = and i32 %14, 2047
  %16 = lshr i64 %9, 52
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = and i32 %17, 2047
  %19 = sub nsw i32 %15, %18
  %20 = icmp eq i32 %15, 2047
  br i1 %20, label %21, label %29
21:
  %22 = and i64 %10, 9223372036854775807
  %23 = icmp samesign ugt i64 %22, 9218868437227405312
  br i1 %23, label %24, label %26
24:
  %25 = or i64 %10, 2251799813685248
  br label %109
26:
  %27 = icmp eq i64 %11, -9223372036854775808
  %28 = select i1 %27, i64 9221120237041090560, i64 %10
  br label %109
29:
  %30 = icmp sgt i32 %19, 54
  br i1 %30, label %109, label %31
31:
  %32 = shl i64 %10, 3
  %33 = and i64 %32, 36028797018963960
  %34 = or disjoint i64 %33, 36028797018963968
  %35 = and i64 %9, 4503599627370495
  %36 = or disjoint i64 %35, 4503599627370496
  %37 = icmp eq i32 %18, 0
  br i1 %37, label %38, label %51
38:
  %39 = icmp eq i32 %15, 0
  br i1 %39, label %40, label %49
40:
  br i1 %12, label %44, label %41
41:
  %42 = and i64 %9, 9223372036854775807
  %43 = add i64 %42, %10
  br label %109
44:
  %45 = icmp eq i64 %11, -9223372036854775808
  br i1 %45, label %109, label %46
46:
  %47 = and i64 %9, 9223372036854775807
  %48 = sub i64 %10, %47
  br label %109
49:
  %50 = add nsw i32 %19, -1
  br label %51
51:
  %52 = phi i32 [ %50, %49 ], [ %19, %31 ]
  %53 = phi i64 [ %9, %49 ], [ %36, %31 ]
  %54 = shl i64 %53, 3
  %55 = icmp eq i32 %52, 0
  br i1 %55, label %63, label %56
56:
  %57 = zext i32 %52 to i64
  %58 = lshr i64 %54, %57
  %59 = shl i64 %58, %57
  %60 = icmp ne i64 %59, %54
  %61 = zext i1 %60 to i64
  %62 = or i64 %58, %61
  br label %63
63:
  %64 = phi i64 [ %62, %56 ], [ %54, %51 ]
  br i1 %12, label %65, label %80
65:
  %66 = sub i64 %34, %64
  %67 = and i64 %66, 36028797018963968
  %68 = icmp eq i64 %67, 0
  br i1 %68, label %69, label %93
69:
  %70 = icmp eq i64 %66, 0
  br i1 %70, label %109, label %71
71:
  %72 = tail call i64 @llvm.ctlz.i64(i64 %66, i1 true)
  %73 = trunc nuw nsw i64 %72 to i32
  %74 = add nsw i32 %73, -8
  %75 = add nsw i32 %15, -1
  %76 = tail call i32 @llvm.smin.i32(i32 %74, i32 %75)
  %77 = zext nneg i32 %76 to i64
  %78 = shl i64 %66, %77
  %79 = sub nsw i32 %15, %76
  br label %93
80:
  %81 = add i64 %64, %34
  %82 = and i64 %81, 72057594037927936
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %93, label %84
84:
  %85 = lshr i64 %81, 1
  %86 = and i64 %64, 1
  %87 = or i64 %85, %86
  %88 = add nuw nsw i32 %15, 1
  %89 = icmp eq i32 %88, 2047
  br i1 %89, label %90, label %93
90:
  %91 = and i64 %10, -9223372036854775808
  %92 = or disjoint i64 %91, 9218868437227405312
  br label %109
93:
  %94 = phi i32 [ %15, %65 ], [ %79, %71 ], [ %88, %84 ], [ %15, %80 ]
  %95 = phi i64 [ %66, %65 ], [ %78, %71 ], [ %87, %84 ], [ %81, %80 ]
  %96 = and i64 %10, -9223372036854775808
  %97 = trunc i64 %95 to i32
  %98 = lshr i32 %97, 3
  %99 = and i32 %98, 1
  %100 = add nuw nsw i32 %99, 3
  %101 = zext nneg i32 %100 to i64
  %102 = add i64 %95, %101
  %103 = add nsw i32 %94, 4095
  %104 = zext nneg i32 %103 to i64
  %105 = shl i64 %104, 52
  %106 = lshr i64 %102, 3
  %107 = add i64 %106, %105
  %108 = or i64 %107, %96
  br label %109
109:
  %110 = phi i64 [ %25, %24 ], [ %28, %26 ], [ %10, %29 ], [ %108, %93 ], [ 0, %44 ], [ %92, %90 ], [ %43, %41 ], [ %48, %46 ], [ 0, %69 ]
  %111 = bitcast i64 %110 to double
  ret double %111
}
define weak double @__negdf2(double inreg %0) {
  %2 = bitcast double %0 to i64
  %3 = xor i64 %2, -9223372036854775808
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak double @__muldf3(double inreg %0, double inreg %1) {
  %3 = alloca [16 x i64], align 8
  %4 = bitcast double %0 to i64
  %5 = bitcast double %1 to i64
  %6 = lshr i64 %4, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = add nsw i32 %8, -1
  %10 = icmp ult i32 %9, 2046
  br i1 %10, label %11, label %17
11:
  %12 = lshr i64 %5, 52
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = and i32 %13, 2047
  %15 = add nsw i32 %14, -1
  %16 = icmp ult i32 %15, 2046
  br i1 %16, label %44, label %17
17:
  %18 = and i64 %4, 9223372036854775807
  %19 = icmp samesign ugt i64 %18, 9218868437227405312
  br i1 %19, label %23, label %20
20:
  %21 = and i64 %5, 9223372036854775807
  %22 = icmp samesign ugt i64 %21, 9218868437227405312
  br i1 %22, label %23, label %27
23:
  %24 = phi i64 [ %5, %20 ], [ %4, %17 ]
  %25 = and i64 %24, 9221120237041090559
  %26 = or disjoint i64 %25, 2251799813685248
  br label %252
27:
  %28 = icmp eq i64 %18, 0
  br i1 %28, label %34, label %29
29:
  %30 = icmp eq i64 %21, 0
  %31 = icmp eq i64 %18, 9218868437227405312
  %32 = icmp eq i64 %21, 9218868437227405312
  %33 = or i1 %31, %32
  br i1 %33, label %36, label %41
34:
  %35 = icmp eq i64 %21, 9218868437227405312
  br i1 %35, label %259, label %247
36:
  br i1 %30, label %259, label %37
37:
  %38 = xor i64 %5, %4
  %39 = and i64 %38, -9223372036854775808
  %40 = or disjoint i64 %39, 9218868437227405312
  br label %260
41:
  br i1 %30, label %247, label %42
42:
  %43 = icmp eq i32 %8, 0
  br i1 %43, label %47, label %44
44:
  %45 = and i64 %4, 4503599627370495
  %46 = or disjoint i64 %45, 4503599627370496
  br label %54
47:
  %48 = tail call i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %49 = trunc nuw nsw i64 %48 to i32
  %50 = add nsw i32 %49, -11
  %51 = zext nneg i32 %50 to i64
  %52 = shl i64 %18, %51
  %53 = sub nsw i32 12, %49
  br label %54
54:
  %55 = phi i32 [ %53, %47 ], [ %8, %44 ]
  %56 = phi i64 [ %52, %47 ], [ %46, %44 ]
  %57 = lshr i64 %5, 52
  %58 = trunc nuw nsw i64 %57 to i32
  %59 = and i32 %58, 2047
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %64, label %61
61:
  %62 = and i64 %5, 4503599627370495
  %63 = or disjoint i64 %62, 4503599627370496
  br label %72
64:
  %65 = and i64 %5, 9223372036854775807
  %66 = tail call i64 @llvm.ctlz.i64(i64 %65, i1 true)
  %67 = trunc nuw nsw i64 %66 to i32
  %68 = add nsw i32 %67, -11
  %69 = zext nneg i32 %68 to i64
  %70 = shl i64 %65, %69
  %71 = sub nsw i32 12, %67
  br label %72
72:
  %73 = phi i32 [ %71, %64 ], [ %59, %61 ]
  %74 = phi i64 [ %70, %64 ], [ %63, %61 ]
  %75 = add nsw i32 %73, %55
  %76 = shl i64 %56, 3
  %77 = tail call i64 @llvm.cttz.i64(i64 %76, i1 true)
  %78 = trunc nuw nsw i64 %77 to i32
  %79 = add nsw i32 %78, -3
  %80 = tail call i64 @llvm.cttz.i64(i64 %74, i1 true)
  %81 = trunc nuw nsw i64 %80 to i32
  %82 = icmp sgt i32 %79, %81
  %83 = shl i64 %74, 3
  %84 = and i64 %56, 2305843009213693951
  %85 = select i1 %82, i64 %84, i64 %74
  %86 = select i1 %82, i64 %83, i64 %76
  %87 = tail call i64 @llvm.cttz.i64(i64 %85, i1 true)
  %88 = trunc nuw nsw i64 %87 to i32
  %89 = icmp samesign ugt i32 %88, 44
  br i1 %89, label %90, label %106
90:
  %91 = lshr i64 %85, 32
  %92 = trunc nuw i64 %91 to i32
  %93 = add nsw i32 %88, -32
  %94 = lshr i32 %92, %93
  %95 = icmp eq i32 %94, 1
  br i1 %95, label %202, label %96
96:
  %97 = phi i32 [ %104, %96 ], [ %94, %90 ]
  %98 = phi i64 [ %103, %96 ], [ 0, %90 ]
  %99 = and i32 %97, 1
  %100 = icmp eq i32 %99, 0
  %101 = select i1 %100, i64 0, i64 %86
  %102 = add i64 %101, %98
  %103 = lshr i64 %102, 1
  %104 = lshr i32 %97, 1
  %105 = icmp eq i32 %104, 1
  br i1 %105, label %202, label %96
106:
  br label %156
107:
  %108 = trunc i64 %85 to i32
  %109 = icmp eq i32 %108, 0
  br i1 %109, label %165, label %110
110:
  %111 = and i32 %108, 15
  %112 = getelementptr inbounds nuw i64, ptr %3, i32 %111
  %113 = load i64, ptr %112, align 8
  %114 = lshr i64 %113, 4
  %115 = lshr i32 %108, 4
  %116 = and i32 %115, 15
  %117 = getelementptr inbounds nuw i64, ptr %3, i32 %116
  %118 = load i64, ptr %117, align 8
  %119 = add i64 %118, %114
  %120 = lshr i64 %119, 4
  %121 = lshr i32 %108, 8
  %122 = and i32 %121, 15
  %123 = getelementptr inbounds nuw i64, ptr %3, i32 %122
  %124 = load i64, ptr %123, align 8
  %125 = add i64 %124, %120
  %126 = lshr i64 %125, 4
  %127 = lshr i32 %108, 12
  %128 = and i32 %127, 15
  %129 = getelementptr inbounds nuw i64, ptr %3, i32 %128
  %130 = load i64, ptr %129, align 8
  %131 = add i64 %130, %126
  %132 = lshr i64 %131, 4
  %133 = lshr i32 %108, 16
  %134 = and i32 %133, 15
  %135 = getelementptr inbounds nuw i64, ptr %3, i32 %134
  %136 = load i64, ptr %135, align 8
  %137 = add i64 %136, %132
  %138 = lshr i64 %137, 4
  %139 = lshr i32 %108, 20
  %140 = and i32 %139, 15
  %141 = getelementptr inbounds nuw i64, ptr %3, i32 %140
  %142 = load i64, ptr %141, align 8
  %143 = add i64 %142, %138
  %144 = lshr i64 %143, 4
  %145 = lshr i32 %108, 24
  %146 = and i32 %145, 15
  %147 = getelementptr inbounds nuw i64, ptr %3, i32 %146
  %148 = load i64, ptr %147, align 8
  %149 = add i64 %148, %144
  %150 = lshr i64 %149, 4
  %151 = lshr i32 %108, 28
  %152 = getelementptr inbounds nuw i64, ptr %3, i32 %151
  %153 = load i64, ptr %152, align 8
  %154 = add i64 %153, %150
  %155 = lshr i64 %154, 4
  br label %165
156:
  %157 = phi i32 [ 0, %106 ], [ %162, %156 ]
  %158 = phi i64 [ 0, %106 ], [ %163, %156 ]
  %159 = getelementptr inbounds nuw i8, ptr %3, i32 %157
  store i64 %158, ptr %159, align 8
  %160 = add i64 %158, %86
  %161 = getelementptr inbounds nuw i8, ptr %159, i32 8
  store i64 %160, ptr %161, align 8
  %162 = add nuw nsw i32 %157, 16
  %163 = add i64 %160, %86
  %164 = icmp eq i32 %162, 128
  br i1 %164, label %107, label %156
165:
  %166 = phi i64 [ 0, %107 ], [ %155, %110 ]
  %167 = lshr i64 %85, 32
  %168 = trunc nuw i64 %167 to i32
  %169 = and i32 %168, 15
  %170 = getelementptr inbounds nuw i64, ptr %3, i32 %169
  %171 = load i64, ptr %170, align 8
  %172 = add i64 %171, %166
  %173 = lshr i64 %172, 4
  %174 = lshr i64 %85, 36
  %175 = trunc nuw nsw i64 %174 to i32
  %176 = and i32 %175, 15
  %177 = getelementptr inbounds nuw i64, ptr %3, i32 %176
  %178 = load i64, ptr %177, align 8
  %179 = add i64 %178, %173
  %180 = lshr i64 %179, 4
  %181 = lshr i64 %85, 40
  %182 = trunc nuw nsw i64 %181 to i32
  %183 = and i32 %182, 15
  %184 = getelementptr inbounds nuw i64, ptr %3, i32 %183
  %185 = load i64, ptr %184, align 8
  %186 = add i64 %185, %180
  %187 = lshr i64 %186, 4
  %188 = lshr i64 %85, 44
  %189 = trunc nuw nsw i64 %188 to i32
  %190 = and i32 %189, 15
  %191 = getelementptr inbounds nuw i64, ptr %3, i32 %190
  %192 = load i64, ptr %191, align 8
  %193 = add i64 %192, %187
  %194 = lshr i64 %193, 4
  %195 = lshr i64 %85, 48
  %196 = trunc nuw nsw i64 %195 to i32
  %197 = and i32 %196, 15
  %198 = getelementptr inbounds nuw i64, ptr %3, i32 %197
  %199 = load i64, ptr %198, align 8
  %200 = add i64 %199, %194
  %201 = lshr i64 %200, 4
  br label %202
202:
  %203 = phi i64 [ %201, %165 ], [ 0, %90 ], [ %103, %96 ]
  %204 = add i64 %203, %86
  %205 = tail call i64 @llvm.cttz.i64(i64 %56, i1 true)
  %206 = trunc nuw nsw i64 %205 to i32
  %207 = add nuw nsw i32 %81, %206
  %208 = icmp samesign ult i32 %207, 49
  %209 = zext i1 %208 to i64
  %210 = or i64 %204, %209
  %211 = and i64 %204, 72057594037927936
  %212 = icmp eq i64 %211, 0
  %213 = lshr i64 %204, 1
  %214 = and i64 %210, 1
  %215 = or i64 %214, %213
  %216 = select i1 %212, i32 -1023, i32 -1022
  %217 = add nsw i32 %75, %216
  %218 = select i1 %212, i64 %210, i64 %215
  %219 = add nsw i32 %217, -1
  %220 = icmp ult i32 %219, 2046
  br i1 %220, label %233, label %221
221:
  %222 = icmp sgt i32 %217, 0
  br i1 %222, label %247, label %223
223:
  %224 = icmp slt i32 %217, -52
  br i1 %224, label %247, label %225
225:
  %226 = sub nsw i32 1, %217
  %227 = zext nneg i32 %226 to i64
  %228 = lshr i64 %218, %227
  %229 = shl i64 %228, %227
  %230 = icmp ne i64 %229, %218
  %231 = zext i1 %230 to i64
  %232 = or i64 %228, %231
  br label %233
233:
  %234 = phi i32 [ 1, %225 ], [ %217, %202 ]
  %235 = phi i64 [ %232, %225 ], [ %218, %202 ]
  %236 = trunc i64 %235 to i32
  %237 = lshr i32 %236, 3
  %238 = and i32 %237, 1
  %239 = add nuw nsw i32 %238, 3
  %240 = zext nneg i32 %239 to i64
  %241 = add i64 %235, %240
  %242 = add nuw nsw i32 %234, 4095
  %243 = zext nneg i32 %242 to i64
  %244 = shl i64 %243, 52
  %245 = lshr i64 %241, 3
  %246 = add nuw i64 %245, %244
  br label %252
247:
  %248 = phi i64 [ 0, %223 ], [ 9218868437227405312, %221 ], [ 0, %41 ], [ 0, %34 ]
  %249 = xor i64 %5, %4
  %250 = and i64 %249, -9223372036854775808
  %251 = or disjoint i64 %248, %250
  br label %260
252:
  %253 = phi i64 [ %26, %23 ], [ %246, %233 ]
  %254 = freeze i64 %253
  %255 = icmp eq i64 %254, 9221120237041090560
  %256 = xor i64 %5, %4
  %257 = and i64 %256, -9223372036854775808
  %258 = or i64 %254, %257
  br i1 %255, label %259, label %260
259:
  br label %260
260:
  %261 = phi i64 [ 9221120237041090560, %259 ], [ %258, %252 ], [ %251, %247 ], [ %40, %37 ]
  %262 = bitcast i64 %261 to double
  ret double %262
}
define weak double @__divdf3(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = lshr i64 %3, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = add nsw i32 %7, -1
  %9 = icmp ult i32 %8, 2046
  br i1 %9, label %10, label %16
10:
  %11 = lshr i64 %4, 52
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = and i32 %12, 2047
  %14 = add nsw i32 %13, -1
  %15 = icmp ult i32 %14, 2046
  br i1 %15, label %40, label %16
16:
  %17 = and i64 %3, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 9218868437227405312
  br i1 %18, label %22, label %19
19:
  %20 = and i64 %4, 9223372036854775807
  %21 = icmp samesign ugt i64 %20, 9218868437227405312
  br i1 %21, label %22, label %26
22:
  %23 = phi i64 [ %4, %19 ], [ %3, %16 ]
  %24 = and i64 %23, 9221120237041090559
  %25 = or disjoint i64 %24, 2251799813685248
  br label %174
26:
  %27 = icmp eq i64 %17, 9218868437227405312
  %28 = icmp eq i64 %20, 0
  %29 = or i1 %27, %28
  br i1 %29, label %30, label %34
30:
  %31 = xor i64 %4, %3
  %32 = and i64 %31, 9223372036854775807
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %181, label %169
34:
  %35 = icmp eq i64 %20, 9218868437227405312
  %36 = icmp eq i64 %17, 0
  %37 = or i1 %36, %35
  br i1 %37, label %169, label %38
38:
  %39 = icmp eq i32 %7, 0
  br i1 %39, label %43, label %40
40:
  %41 = and i64 %3, 4503599627370495
  %42 = or disjoint i64 %41, 4503599627370496
  br label %50
43:
  %44 = tail call i64 @llvm.ctlz.i64(i64 %17, i1 true)
  %45 = trunc nuw nsw i64 %44 to i32
  %46 = add nsw i32 %45, -11
  %47 = zext nneg i32 %46 to i64
  %48 = shl i64 %17, %47
  %49 = sub nsw i32 12, %45
  br label %50
50:
  %51 = phi i32 [ %49, %43 ], [ %7, %40 ]
  %52 = phi i64 [ %48, %43 ], [ %42, %40 ]
  %53 = lshr i64 %4, 52
  %54 = trunc nuw nsw i64 %53 to i32
  %55 = and i32 %54, 2047
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %60, label %57
57:
  %58 = and i64 %4, 4503599627370495
  %59 = or disjoint i64 %58, 4503599627370496
  br label %68
60:
  %61 = and i64 %4, 9223372036854775807
  %62 = tail call i64 @llvm.ctlz.i64(i64 %61, i1 true)
  %63 = trunc nuw nsw i64 %62 to i32
  %64 = add nsw i32 %63, -11
  %65 = zext nneg i32 %64 to i64
  %66 = shl i64 %61, %65
  %67 = sub nsw i32 12, %63
  br label %68
68:
  %69 = phi i32 [ %67, %60 ], [ %55, %57 ]
  %70 = phi i64 [ %66, %60 ], [ %59, %57 ]
  %71 = sub nsw i32 %51, %69
  %72 = icmp ult i64 %52, %70
  %73 = zext i1 %72 to i64
  %74 = shl i64 %52, %73
  %75 = select i1 %72, i32 1022, i32 1023
  %76 = add nsw i32 %75, %71
  %77 = sub i64 %74, %70
  %78 = shl i64 %77, 9
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %133, label %80
80:
  %81 = mul i64 %70, -512
  %82 = or disjoint i64 %81, 1
  br label %83
83:
  %84 = phi i32 [ 54, %80 ], [ %127, %83 ]
  %85 = phi i64 [ %78, %80 ], [ %124, %83 ]
  %86 = phi i64 [ 1, %80 ], [ %126, %83 ]
  %87 = shl i64 %85, 1
  %88 = add i64 %82, %87
  %89 = icmp slt i64 %88, 0
  %90 = select i1 %89, i64 %87, i64 %88
  %91 = shl i64 %90, 1
  %92 = add i64 %82, %91
  %93 = icmp slt i64 %92, 0
  %94 = select i1 %93, i64 %91, i64 %92
  %95 = shl i64 %94, 1
  %96 = add i64 %82, %95
  %97 = icmp slt i64 %96, 0
  %98 = select i1 %97, i64 %95, i64 %96
  %99 = shl i64 %98, 1
  %100 = add i64 %82, %99
  %101 = icmp slt i64 %100, 0
  %102 = select i1 %101, i64 %99, i64 %100
  %103 = shl i64 %102, 1
  %104 = add i64 %82, %103
  %105 = icmp slt i64 %104, 0
  %106 = select i1 %105, i64 %103, i64 %104
  %107 = shl i64 %106, 1
  %108 = add i64 %82, %107
  %109 = icmp slt i64 %108, 0
  %110 = select i1 %109, i64 %107, i64 %108
  %111 = shl i64 %110, 1
  %112 = add i64 %82, %111
  %113 = icmp slt i64 %112, 0
  %114 = select i1 %113, i64 %111, i64 %112
  %115 = shl i64 %114, 1
  %116 = add i64 %82, %115
  %117 = icmp slt i64 %116, 0
  %118 = select i1 %117, i64 %115, i64 %116
  %119 = shl i64 %118, 1
  %120 = add i64 %82, %119
  %121 = icmp slt i64 %120, 0
  %122 = select i1 %121, i64 %119, i64 %120
  %123 = and i64 %122, 511
  %124 = and i64 %122, -512
  %125 = shl i64 %86, 9
  %126 = or disjoint i64 %123, %125
  %127 = add nsw i32 %84, -9
  %128 = icmp ne i32 %127, 0
  %129 = icmp ne i64 %124, 0
  %130 = select i1 %128, i1 %129, i1 false
  br i1 %130, label %83, label %131
131:
  %132 = add nsw i32 %84, -8
  br label %133
133:
  %134 = phi i64 [ 1, %68 ], [ %126, %131 ]
  %135 = phi i32 [ 55, %68 ], [ %132, %131 ]
  %136 = phi i1 [ false, %68 ], [ %129, %131 ]
  %137 = zext nneg i32 %135 to i64
  %138 = shl i64 %134, %137
  %139 = zext i1 %136 to i64
  %140 = or i64 %138, %139
  %141 = add nsw i32 %76, -1
  %142 = icmp ult i32 %141, 2046
  br i1 %142, label %155, label %143
143:
  %144 = icmp sgt i32 %76, 0
  br i1 %144, label %169, label %145
145:
  %146 = icmp slt i32 %76, -52
  br i1 %146, label %169, label %147
147:
  %148 = sub nsw i32 1, %76
  %149 = zext nneg i32 %148 to i64
  %150 = lshr i64 %140, %149
  %151 = shl i64 %150, %149
  %152 = icmp ne i64 %151, %140
  %153 = zext i1 %152 to i64
  %154 = or i64 %150, %153
  br label %155
155:
  %156 = phi i32 [ 1, %147 ], [ %76, %133 ]
  %157 = phi i64 [ %154, %147 ], [ %140, %133 ]
  %158 = trunc i64 %157 to i32
  %159 = lshr i32 %158, 3
  %160 = and i32 %159, 1
  %161 = add nuw nsw i32 %160, 3
  %162 = zext nneg i32 %161 to i64
  %163 = add i64 %157, %162
  %164 = add nuw nsw i32 %156, 4095
  %165 = zext nneg i32 %164 to i64
  %166 = shl i64 %165, 52
  %167 = lshr i64 %163, 3
  %168 = add nuw i64 %167, %166
  br label %174
169:
  %170 = phi i64 [ 0, %145 ], [ 9218868437227405312, %143 ], [ 9218868437227405312, %30 ], [ 0, %34 ]
  %171 = xor i64 %4, %3
  %172 = and i64 %171, -9223372036854775808
  %173 = or disjoint i64 %170, %172
  br label %182
174:
  %175 = phi i64 [ %25, %22 ], [ %168, %155 ]
  %176 = freeze i64 %175
  %177 = icmp eq i64 %176, 9221120237041090560
  %178 = xor i64 %4, %3
  %179 = and i64 %178, -9223372036854775808
  %180 = or i64 %176, %179
  br i1 %177, label %181, label %182
181:
  br label %182
182:
  %183 = phi i64 [ 9221120237041090560, %181 ], [ %180, %174 ], [ %173, %169 ]
  %184 = bitcast i64 %183 to double
  ret double %184
}
define weak i32 @__eqdf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = icmp eq i64 %3, %4
  br i1 %5, label %6, label %9
6:
  %7 = and i64 %3, 9223372036854775807
  %8 = icmp samesign ugt i64 %7, 9218868437227405312
  br label %13
9:
  %10 = or i64 %4, %3
  %11 = and i64 %10, 9223372036854775807
  %12 = icmp ne i64 %11, 0
  br label %13
13:
  %14 = phi i1 [ %8, %6 ], [ %12, %9 ]
  %15 = zext i1 %14 to i32
  ret i32 %15
}
define weak i32 @__nedf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = icmp eq i64 %3, %4
  br i1 %5, label %6, label %9
6:
  %7 = and i64 %3, 9223372036854775807
  %8 = icmp samesign ugt i64 %7, 9218868437227405312
  br label %13
9:
  %10 = or i64 %4, %3
  %11 = and i64 %10, 9223372036854775807
  %12 = icmp ne i64 %11, 0
  br label %13
13:
  %14 = phi i1 [ %8, %6 ], [ %12, %9 ]
  %15 = zext i1 %14 to i32
  ret i32 %15
}
define weak i32 @__ltdf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9218868437227405312
  %6 = icmp eq i64 %5, 9218868437227405312
  br i1 %6, label %7, label %10
7:
  %8 = and i64 %3, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %32, label %10
10:
  %11 = and i64 %4, 9218868437227405312
  %12 = icmp eq i64 %11, 9218868437227405312
  br i1 %12, label %13, label %16
13:
  %14 = and i64 %4, 9223372036854775807
  %15 = icmp samesign ugt i64 %14, 9218868437227405312
  br i1 %15, label %32, label %16
16:
  %17 = icmp slt i64 %3, 0
  %18 = select i1 %17, i32 -1, i32 1
  %19 = xor i64 %4, %3
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i64 %4, %3
  %23 = and i64 %22, 9223372036854775807
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i64 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i64 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ 1, %13 ], [ 1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__ledf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9218868437227405312
  %6 = icmp eq i64 %5, 9218868437227405312
  br i1 %6, label %7, label %10
7:
  %8 = and i64 %3, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %32, label %10
10:
  %11 = and i64 %4, 9218868437227405312
  %12 = icmp eq i64 %11, 9218868437227405312
  br i1 %12, label %13, label %16
13:
  %14 = and i64 %4, 9223372036854775807
  %15 = icmp samesign ugt i64 %14, 9218868437227405312
  br i1 %15, label %32, label %16
16:
  %17 = icmp slt i64 %3, 0
  %18 = select i1 %17, i32 -1, i32 1
  %19 = xor i64 %4, %3
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i64 %4, %3
  %23 = and i64 %22, 9223372036854775807
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i64 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i64 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ 1, %13 ], [ 1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__gtdf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9218868437227405312
  %6 = icmp eq i64 %5, 9218868437227405312
  br i1 %6, label %7, label %10
7:
  %8 = and i64 %3, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %32, label %10
10:
  %11 = and i64 %4, 9218868437227405312
  %12 = icmp eq i64 %11, 9218868437227405312
  br i1 %12, label %13, label %16
13:
  %14 = and i64 %4, 9223372036854775807
  %15 = icmp samesign ugt i64 %14, 9218868437227405312
  br i1 %15, label %32, label %16
16:
  %17 = icmp slt i64 %3, 0
  %18 = select i1 %17, i32 -1, i32 1
  %19 = xor i64 %4, %3
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i64 %4, %3
  %23 = and i64 %22, 9223372036854775807
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i64 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i64 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ -1, %13 ], [ -1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__gedf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9218868437227405312
  %6 = icmp eq i64 %5, 9218868437227405312
  br i1 %6, label %7, label %10
7:
  %8 = and i64 %3, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %32, label %10
10:
  %11 = and i64 %4, 9218868437227405312
  %12 = icmp eq i64 %11, 9218868437227405312
  br i1 %12, label %13, label %16
13:
  %14 = and i64 %4, 9223372036854775807
  %15 = icmp samesign ugt i64 %14, 9218868437227405312
  br i1 %15, label %32, label %16
16:
  %17 = icmp slt i64 %3, 0
  %18 = select i1 %17, i32 -1, i32 1
  %19 = xor i64 %4, %3
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %21, label %26
21:
  %22 = or i64 %4, %3
  %23 = and i64 %22, 9223372036854775807
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i32 0, i32 %18
  br label %32
26:
  %27 = icmp eq i64 %3, %4
  br i1 %27, label %32, label %28
28:
  %29 = icmp ugt i64 %3, %4
  %30 = sub nsw i32 0, %18
  %31 = select i1 %29, i32 %18, i32 %30
  br label %32
32:
  %33 = phi i32 [ -1, %13 ], [ -1, %7 ], [ %25, %21 ], [ %31, %28 ], [ 0, %26 ]
  ret i32 %33
}
define weak i32 @__unorddf2(double inreg %0, double inreg %1) {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %11, label %6
6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  %10 = zext i1 %9 to i32
  br label %11
11:
  %12 = phi i32 [ 1, %2 ], [ %10, %6 ]
  ret i32 %12
}
define weak double @__floatunsidf(i32 inreg %0) {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %15, label %3
3:
  %4 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = sub nuw nsw i32 1053, %4
  %6 = zext nneg i32 %5 to i64
  %7 = shl nuw nsw i64 %6, 52
  %8 = zext i32 %0 to i64
  %9 = xor i32 %4, 31
  %10 = sub nuw nsw i32 52, %9
  %11 = zext nneg i32 %10 to i64
  %12 = shl i64 %8, %11
  %13 = add i64 %12, %7
  %14 = bitcast i64 %13 to double
  br label %15
15:
  %16 = phi double [ %14, %3 ], [ 0.000000e+00, %1 ]
  ret double %16
}
define weak double @__floatsidf(i32 inreg %0) {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %15, label %3
3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %6 = sub nuw nsw i32 1053, %5
  %7 = zext nneg i32 %6 to i64
  %8 = shl nuw nsw i64 %7, 52
  %9 = zext i32 %4 to i64
  %10 = xor i32 %5, 31
  %11 = sub nuw nsw i32 52, %10
  %12 = zext nneg i32 %11 to i64
  %13 = shl i64 %9, %12
  %14 = add i64 %13, %8
  br label %15
15:
  %16 = phi i64 [ %14, %3 ], [ 0, %1 ]
  %17 = icmp slt i32 %0, 0
  %18 = select i1 %17, i64 -9223372036854775808, i64 0
  %19 = or i64 %16, %18
  %20 = bitcast i64 %19 to double
  ret double %20
}
define weak i32 @__fixunsdfsi(double inreg %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %4, -1023
  %7 = icmp samesign ult i32 %5, 1023
  %8 = icmp slt i64 %2, 0
  %9 = or i1 %8, %7
  br i1 %9, label %21, label %10
10:
  %11 = icmp samesign ugt i32 %5, 1054
  br i1 %11, label %12, label %15
12:
  %13 = icmp samesign ult i64 %2, 9218868437227405313
  %14 = sext i1 %13 to i32
  br label %21
15:
  %16 = lshr i64 %2, 21
  %17 = trunc i64 %16 to i32
  %18 = or i32 %17, -2147483648
  %19 = xor i32 %6, 31
  %20 = lshr i32 %18, %19
  br label %21
21:
  %22 = phi i32 [ %20, %15 ], [ %14, %12 ], [ 0, %1 ]
  ret i32 %22
}
define weak i32 @__fixdfsi(double inreg %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ult i32 %5, 1023
  br i1 %7, label %25, label %8
8:
  %9 = icmp samesign ugt i32 %5, 1053
  br i1 %9, label %10, label %16
10:
  %11 = and i64 %2, 9223372036854775807
  %12 = icmp samesign ugt i64 %11, 9218868437227405312
  br i1 %12, label %25, label %13
13:
  %14 = icmp slt i64 %2, 0
  %15 = select i1 %14, i32 -2147483648, i32 2147483647
  br label %25
16:
  %17 = icmp slt i64 %2, 0
  %18 = lshr i64 %2, 21
  %19 = trunc i64 %18 to i32
  %20 = or i32 %19, -2147483648
  %21 = xor i32 %6, 31
  %22 = lshr i32 %20, %21
  %23 = sub nsw i32 0, %22
  %24 = select i1 %17, i32 %23, i32 %22
  br label %25
25:
  %26 = phi i32 [ 0, %10 ], [ 0, %1 ], [ %15, %13 ], [ %24, %16 ]
  ret i32 %26
}
define weak double @__floatundidf(i64 inreg %0) {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %53, label %3
3:
  %4 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = xor i32 %5, 63
  %7 = icmp samesign ult i32 %6, 53
  br i1 %7, label %8, label %16
8:
  %9 = sub nuw nsw i32 1085, %5
  %10 = zext nneg i32 %9 to i64
  %11 = shl nuw nsw i64 %10, 52
  %12 = sub nuw nsw i32 52, %6
  %13 = zext nneg i32 %12 to i64
  %14 = shl i64 %0, %13
  %15 = add i64 %14, %11
  br label %53
16:
  %17 = icmp samesign ugt i32 %5, 7
  br i1 %17, label %18, label %33
18:
  %19 = add nsw i32 %5, -8
  %20 = zext nneg i32 %19 to i64
  %21 = shl i64 %0, %20
  %22 = trunc i64 %21 to i32
  %23 = lshr i32 %22, 3
  %24 = and i32 %23, 1
  %25 = add nuw nsw i32 %24, 3
  %26 = zext nneg i32 %25 to i64
  %27 = add i64 %21, %26
  %28 = sub nuw nsw i32 1085, %5
  %29 = zext nneg i32 %28 to i64
  %30 = shl nuw nsw i64 %29, 52
  %31 = lshr i64 %27, 3
  %32 = add nuw nsw i64 %31, %30
  br label %53
33:
  %34 = sub nuw nsw i32 8, %5
  %35 = zext nneg i32 %34 to i64
  %36 = lshr i64 %0, %35
  %37 = tail call i64 @llvm.cttz.i64(i64 %0, i1 true)
  %38 = trunc nuw nsw i64 %37 to i32
  %39 = icmp samesign ugt i32 %34, %38
  %40 = zext i1 %39 to i64
  %41 = or i64 %36, %40
  %42 = trunc i64 %36 to i32
  %43 = lshr i32 %42, 3
  %44 = and i32 %43, 1
  %45 = add nuw nsw i32 %44, 3
  %46 = zext nneg i32 %45 to i64
  %47 = add nuw i64 %41, %46
  %48 = sub nuw nsw i32 1085, %5
  %49 = zext nneg i32 %48 to i64
  %50 = shl nuw nsw i64 %49, 52
  %51 = lshr i64 %47, 3
  %52 = add nuw nsw i64 %51, %50
  br label %53
53:
  %54 = phi i64 [ 0, %1 ], [ %15, %8 ], [ %32, %18 ], [ %52, %33 ]
  %55 = bitcast i64 %54 to double
  ret double %55
}
define weak double @__floatdidf(i64 inreg %0) {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %3 = icmp eq i64 %0, 0
  br i1 %3, label %54, label %4
4:
  %5 = tail call i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = xor i32 %6, 63
  %8 = icmp samesign ult i32 %7, 53
  br i1 %8, label %9, label %17
9:
  %10 = sub nuw nsw i32 1085, %6
  %11 = zext nneg i32 %10 to i64
  %12 = shl nuw nsw i64 %11, 52
  %13 = sub nuw nsw i32 52, %7
  %14 = zext nneg i32 %13 to i64
  %15 = shl i64 %2, %14
  %16 = add i64 %15, %12
  br label %54
17:
  %18 = icmp samesign ugt i32 %6, 7
  br i1 %18, label %19, label %34
19:
  %20 = add nsw i32 %6, -8
  %21 = zext nneg i32 %20 to i64
  %22 = shl i64 %2, %21
  %23 = trunc i64 %22 to i32
  %24 = lshr i32 %23, 3
  %25 = and i32 %24, 1
  %26 = add nuw nsw i32 %25, 3
  %27 = zext nneg i32 %26 to i64
  %28 = add i64 %22, %27
  %29 = sub nuw nsw i32 1085, %6
  %30 = zext nneg i32 %29 to i64
  %31 = shl nuw nsw i64 %30, 52
  %32 = lshr i64 %28, 3
  %33 = add nuw nsw i64 %32, %31
  br label %54
34:
  %35 = sub nuw nsw i32 8, %6
  %36 = zext nneg i32 %35 to i64
  %37 = lshr i64 %2, %36
  %38 = tail call i64 @llvm.cttz.i64(i64 %0, i1 true)
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = icmp samesign ugt i32 %35, %39
  %41 = zext i1 %40 to i64
  %42 = or i64 %37, %41
  %43 = trunc i64 %37 to i32
  %44 = lshr i32 %43, 3
  %45 = and i32 %44, 1
  %46 = add nuw nsw i32 %45, 3
  %47 = zext nneg i32 %46 to i64
  %48 = add nuw nsw i64 %42, %47
  %49 = sub nuw nsw i32 1085, %6
  %50 = zext nneg i32 %49 to i64
  %51 = shl nuw nsw i64 %50, 52
  %52 = lshr i64 %48, 3
  %53 = add nuw nsw i64 %52, %51
  br label %54
54:
  %55 = phi i64 [ 0, %1 ], [ %16, %9 ], [ %33, %19 ], [ %53, %34 ]
  %56 = and i64 %0, -9223372036854775808
  %57 = or i64 %55, %56
  %58 = bitcast i64 %57 to double
  ret double %58
}
define weak i64 @__fixunsdfdi(double inreg %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %4, -1023
  %7 = icmp samesign ult i32 %5, 1023
  %8 = icmp slt i64 %2, 0
  %9 = or i1 %8, %7
  br i1 %9, label %21, label %10
10:
  %11 = icmp samesign ugt i32 %5, 1086
  br i1 %11, label %12, label %15
12:
  %13 = icmp samesign ult i64 %2, 9218868437227405313
  %14 = sext i1 %13 to i64
  br label %21
15:
  %16 = shl i64 %2, 11
  %17 = or i64 %16, -9223372036854775808
  %18 = xor i32 %6, 63
  %19 = zext nneg i32 %18 to i64
  %20 = lshr i64 %17, %19
  br label %21
21:
  %22 = phi i64 [ %20, %15 ], [ %14, %12 ], [ 0, %1 ]
  ret i64 %22
}
define weak i64 @__fixdfdi(double inreg %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = add nsw i32 %5, -1023
  %7 = icmp samesign ult i32 %5, 1023
  br i1 %7, label %25, label %8
8:
  %9 = icmp samesign ugt i32 %5, 1085
  br i1 %9, label %10, label %16
10:
  %11 = and i64 %2, 9223372036854775807
  %12 = icmp samesign ugt i64 %11, 9218868437227405312
  br i1 %12, label %25, label %13
13:
  %14 = icmp slt i64 %2, 0
  %15 = select i1 %14, i64 -9223372036854775808, i64 9223372036854775807
  br label %25
16:
  %17 = icmp slt i64 %2, 0
  %18 = shl i64 %2, 11
  %19 = or i64 %18, -9223372036854775808
  %20 = xor i32 %6, 63
  %21 = zext nneg i32 %20 to i64
  %22 = lshr i64 %19, %21
  %23 = sub nsw i64 0, %22
  %24 = select i1 %17, i64 %23, i64 %22
  br label %25
25:
  %26 = phi i64 [ 0, %10 ], [ 0, %1 ], [ %15, %13 ], [ %24, %16 ]
  ret i64 %26
}
define weak double @__extendsfdf2(float inreg %0) {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = sext i32 %2 to i64
  %5 = and i64 %4, -9223372036854775808
  %6 = and i64 %3, 2147483647
  %7 = lshr i32 %2, 23
  %8 = shl nuw nsw i64 %6, 29
  %9 = trunc i32 %7 to i8
  switch i8 %9, label %25 [
    i8 -1, label %10
    i8 0, label %16
  ]
10:
  %11 = and i64 %3, 8388607
  %12 = icmp eq i64 %11, 0
  %13 = select i1 %12, i64 9218868437227405312, i64 9221120237041090560
  %14 = or disjoint i64 %5, %13
  %15 = or i64 %14, %8
  br label %32
16:
  %17 = icmp eq i64 %6, 0
  br i1 %17, label %32, label %18
18:
  %19 = tail call i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = add nsw i32 %20, -11
  %22 = zext nneg i32 %21 to i64
  %23 = shl i64 %8, %22
  %24 = sub nuw nsw i32 907, %20
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ 896, %1 ]
  %27 = phi i64 [ %23, %18 ], [ %8, %1 ]
  %28 = zext nneg i32 %26 to i64
  %29 = shl nuw nsw i64 %28, 52
  %30 = add i64 %29, %27
  %31 = or i64 %30, %5
  br label %32
32:
  %33 = phi i64 [ %15, %10 ], [ %31, %25 ], [ %5, %16 ]
  %34 = bitcast i64 %33 to double
  ret double %34
}
define weak float @__truncdfsf2(double inreg %0) {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 32
  %4 = and i64 %3, 2147483648
  %5 = lshr i64 %2, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = and i64 %2, 4503599627370495
  %9 = or disjoint i64 %8, 4503599627370496
  %10 = icmp samesign ugt i32 %7, 1150
  br i1 %10, label %11, label %21
11:
  %12 = and i64 %2, 9223372036854775807
  %13 = icmp samesign ugt i64 %12, 9218868437227405312
  %14 = lshr i64 %2, 29
  %15 = and i64 %14, 4194303
  %16 = or disjoint i64 %15, 4194304
  %17 = select i1 %13, i64 %16, i64 9218868437227405312
  %18 = or disjoint i64 %17, %4
  %19 = trunc i64 %18 to i32
  %20 = or disjoint i32 %19, 2139095040
  br label %49
21:
  %22 = add nsw i32 %7, -896
  %23 = icmp samesign ult i32 %7, 897
  br i1 %23, label %24, label %35
24:
  %25 = icmp samesign ult i32 %7, 873
  %26 = trunc nuw i64 %4 to i32
  br i1 %25, label %49, label %27
27:
  %28 = sub nuw nsw i32 897, %7
  %29 = zext nneg i32 %28 to i64
  %30 = lshr i64 %9, %29
  %31 = shl i64 %30, %29
  %32 = icmp ne i64 %31, %9
  %33 = zext i1 %32 to i64
  %34 = or i64 %30, %33
  br label %35
35:
  %36 = phi i32 [ %22, %21 ], [ 1, %27 ]
  %37 = phi i64 [ %9, %21 ], [ %34, %27 ]
  %38 = lshr i64 %37, 29
  %39 = and i64 %38, 1
  %40 = add nuw nsw i64 %37, 268435455
  %41 = add nuw nsw i64 %40, %39
  %42 = add nuw nsw i32 %36, 511
  %43 = zext nneg i32 %42 to i64
  %44 = shl nuw nsw i64 %43, 23
  %45 = lshr i64 %41, 29
  %46 = add nuw nsw i64 %45, %44
  %47 = or i64 %46, %4
  %48 = trunc i64 %47 to i32
  br label %49
49:
  %50 = phi i32 [ %20, %11 ], [ %48, %35 ], [ %26, %24 ]
  %51 = bitcast i32 %50 to float
  ret float %51
}
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.abs.i64(i64, i1)
