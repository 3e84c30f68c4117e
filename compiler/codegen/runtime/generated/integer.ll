; Generated from integer.c by `cargo ci runtime`.
define weak i32 @__udivsi3(i32 inreg %0, i32 inreg %1) {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %56, label %4
4:
  %5 = tail call i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp samesign ult i32 %5, 2
  br i1 %6, label %7, label %12
7:
  %8 = icmp eq i32 %1, 0
  %9 = tail call i32 @llvm.cttz.i32(i32 %1, i1 true)
  %10 = lshr i32 %0, %9
  %11 = select i1 %8, i32 -1, i32 %10
  br label %56
12:
  %13 = tail call i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %14 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %15 = sub nsw i32 %13, %14
  %16 = shl i32 %1, %15
  %17 = icmp uge i32 %0, %16
  %18 = zext i1 %17 to i32
  %19 = select i1 %17, i32 %16, i32 0
  %20 = sub i32 %0, %19
  %21 = and i32 %15, 1
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %30, label %23
23:
  %24 = shl i32 %20, 1
  %25 = lshr exact i32 %16, 1
  %26 = icmp ult i32 %20, %25
  %27 = add i32 %16, -1
  %28 = select i1 %26, i32 0, i32 %27
  %29 = sub i32 %24, %28
  br label %30
30:
  %31 = phi i32 [ %29, %23 ], [ %20, %12 ]
  %32 = ashr i32 %15, 1
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %50, label %34
34:
  %35 = lshr i32 %16, 1
  %36 = add i32 %16, -1
  br label %37
37:
  %38 = phi i32 [ %32, %34 ], [ %48, %37 ]
  %39 = phi i32 [ %31, %34 ], [ %47, %37 ]
  %40 = shl i32 %39, 1
  %41 = icmp ult i32 %39, %35
  %42 = select i1 %41, i32 0, i32 %36
  %43 = sub i32 %40, %42
  %44 = shl i32 %43, 1
  %45 = icmp ult i32 %43, %35
  %46 = select i1 %45, i32 0, i32 %36
  %47 = sub i32 %44, %46
  %48 = add i32 %38, -1
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %50, label %37
50:
  %51 = phi i32 [ %31, %30 ], [ %47, %37 ]
  %52 = lshr i32 %51, %15
  %53 = xor i32 %52, %18
  %54 = shl i32 %53, %15
  %55 = xor i32 %54, %51
  br label %56
56:
  %57 = phi i32 [ %11, %7 ], [ %55, %50 ], [ 0, %2 ]
  ret i32 %57
}
define weak i32 @__umodsi3(i32 inreg %0, i32 inreg %1) {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %50, label %4
4:
  %5 = tail call i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp samesign ult i32 %5, 2
  br i1 %6, label %7, label %10
7:
  %8 = add i32 %1, -1
  %9 = and i32 %8, %0
  br label %50
10:
  %11 = tail call i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %12 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %13 = sub nsw i32 %11, %12
  %14 = shl i32 %1, %13
  %15 = icmp ult i32 %0, %14
  %16 = select i1 %15, i32 0, i32 %14
  %17 = sub i32 %0, %16
  %18 = and i32 %13, 1
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %27, label %20
20:
  %21 = shl i32 %17, 1
  %22 = lshr exact i32 %14, 1
  %23 = icmp ult i32 %17, %22
  %24 = add i32 %14, -1
  %25 = select i1 %23, i32 0, i32 %24
  %26 = sub i32 %21, %25
  br label %27
27:
  %28 = phi i32 [ %26, %20 ], [ %17, %10 ]
  %29 = ashr i32 %13, 1
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %47, label %31
31:
  %32 = lshr i32 %14, 1
  %33 = add i32 %14, -1
  br label %34
34:
  %35 = phi i32 [ %29, %31 ], [ %45, %34 ]
  %36 = phi i32 [ %28, %31 ], [ %44, %34 ]
  %37 = shl i32 %36, 1
  %38 = icmp ult i32 %36, %32
  %39 = select i1 %38, i32 0, i32 %33
  %40 = sub i32 %37, %39
  %41 = shl i32 %40, 1
  %42 = icmp ult i32 %40, %32
  %43 = select i1 %42, i32 0, i32 %33
  %44 = sub i32 %41, %43
  %45 = add i32 %35, -1
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %47, label %34
47:
  %48 = phi i32 [ %28, %27 ], [ %44, %34 ]
  %49 = lshr i32 %48, %13
  br label %50
50:
  %51 = phi i32 [ %9, %7 ], [ %49, %47 ], [ %0, %2 ]
  ret i32 %51
}
define weak i32 @__divsi3(i32 inreg %0, i32 inreg %1) {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp ult i32 %3, %4
  br i1 %5, label %58, label %6
6:
  %7 = tail call i32 @llvm.ctpop.i32(i32 %4)
  %8 = icmp samesign ult i32 %7, 2
  br i1 %8, label %9, label %14
9:
  %10 = icmp eq i32 %1, 0
  %11 = tail call i32 @llvm.cttz.i32(i32 %1, i1 true)
  %12 = lshr i32 %3, %11
  %13 = select i1 %10, i32 -1, i32 %12
  br label %58
14:
  %15 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %16 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %17 = sub nsw i32 %15, %16
  %18 = shl i32 %4, %17
  %19 = icmp uge i32 %3, %18
  %20 = zext i1 %19 to i32
  %21 = select i1 %19, i32 %18, i32 0
  %22 = sub i32 %3, %21
  %23 = and i32 %17, 1
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %32, label %25
25:
  %26 = shl i32 %22, 1
  %27 = lshr exact i32 %18, 1
  %28 = icmp ult i32 %22, %27
  %29 = add i32 %18, -1
  %30 = select i1 %28, i32 0, i32 %29
  %31 = sub i32 %26, %30
  br label %32
32:
  %33 = phi i32 [ %31, %25 ], [ %22, %14 ]
  %34 = ashr i32 %17, 1
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %52, label %36
36:
  %37 = lshr i32 %18, 1
  %38 = add i32 %18, -1
  br label %39
39:
  %40 = phi i32 [ %34, %36 ], [ %50, %39 ]
  %41 = phi i32 [ %33, %36 ], [ %49, %39 ]
  %42 = shl i32 %41, 1
  %43 = icmp ult i32 %41, %37
  %44 = select i1 %43, i32 0, i32 %38
  %45 = sub i32 %42, %44
  %46 = shl i32 %45, 1
  %47 = icmp ult i32 %45, %37
  %48 = select i1 %47, i32 0, i32 %38
  %49 = sub i32 %46, %48
  %50 = add i32 %40, -1
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %52, label %39
52:
  %53 = phi i32 [ %33, %32 ], [ %49, %39 ]
  %54 = lshr i32 %53, %17
  %55 = xor i32 %54, %20
  %56 = shl i32 %55, %17
  %57 = xor i32 %56, %53
  br label %58
58:
  %59 = phi i32 [ %13, %9 ], [ %57, %52 ], [ 0, %2 ]
  %60 = xor i32 %1, %0
  %61 = icmp slt i32 %60, 0
  %62 = sub i32 0, %59
  %63 = select i1 %61, i32 %62, i32 %59
  ret i32 %63
}
define weak i32 @__modsi3(i32 inreg %0, i32 inreg %1) {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp ult i32 %3, %4
  br i1 %5, label %52, label %6
6:
  %7 = tail call i32 @llvm.ctpop.i32(i32 %4)
  %8 = icmp samesign ult i32 %7, 2
  br i1 %8, label %9, label %12
9:
  %10 = add i32 %4, -1
  %11 = and i32 %10, %3
  br label %52
12:
  %13 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %14 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %15 = sub nsw i32 %13, %14
  %16 = shl i32 %4, %15
  %17 = icmp ult i32 %3, %16
  %18 = select i1 %17, i32 0, i32 %16
  %19 = sub i32 %3, %18
  %20 = and i32 %15, 1
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %29, label %22
22:
  %23 = shl i32 %19, 1
  %24 = lshr exact i32 %16, 1
  %25 = icmp ult i32 %19, %24
  %26 = add i32 %16, -1
  %27 = select i1 %25, i32 0, i32 %26
  %28 = sub i32 %23, %27
  br label %29
29:
  %30 = phi i32 [ %28, %22 ], [ %19, %12 ]
  %31 = ashr i32 %15, 1
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %49, label %33
33:
  %34 = lshr i32 %16, 1
  %35 = add i32 %16, -1
  br label %36
36:
  %37 = phi i32 [ %31, %33 ], [ %47, %36 ]
  %38 = phi i32 [ %30, %33 ], [ %46, %36 ]
  %39 = shl i32 %38, 1
  %40 = icmp ult i32 %38, %34
  %41 = select i1 %40, i32 0, i32 %35
  %42 = sub i32 %39, %41
  %43 = shl i32 %42, 1
  %44 = icmp ult i32 %42, %34
  %45 = select i1 %44, i32 0, i32 %35
  %46 = sub i32 %43, %45
  %47 = add i32 %37, -1
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %49, label %36
49:
  %50 = phi i32 [ %30, %29 ], [ %46, %36 ]
  %51 = lshr i32 %50, %15
  br label %52
52:
  %53 = phi i32 [ %11, %9 ], [ %51, %49 ], [ %3, %2 ]
  %54 = icmp slt i32 %0, 0
  %55 = sub i32 0, %53
  %56 = select i1 %54, i32 %55, i32 %53
  ret i32 %56
}
define weak i64 @__udivdi3(i64 inreg %0, i64 inreg %1) {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %185, label %4
4:
  %5 = tail call i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  br i1 %6, label %7, label %12
7:
  %8 = icmp eq i64 %1, 0
  br i1 %8, label %185, label %9
9:
  %10 = tail call i64 @llvm.cttz.i64(i64 %1, i1 true)
  %11 = lshr i64 %0, %10
  br label %185
12:
  %13 = icmp ult i64 %0, 4294967296
  br i1 %13, label %14, label %73
14:
  %15 = trunc nuw i64 %0 to i32
  %16 = trunc i64 %1 to i32
  %17 = icmp ult i32 %15, %16
  br i1 %17, label %70, label %18
18:
  %19 = tail call i32 @llvm.ctpop.i32(i32 %16)
  %20 = icmp samesign ult i32 %19, 2
  br i1 %20, label %21, label %26
21:
  %22 = icmp eq i32 %16, 0
  %23 = tail call i32 @llvm.cttz.i32(i32 %16, i1 true)
  %24 = lshr i32 %15, %23
  %25 = select i1 %22, i32 -1, i32 %24
  br label %70
26:
  %27 = tail call i32 @llvm.ctlz.i32(i32 %16, i1 true)
  %28 = tail call i32 @llvm.ctlz.i32(i32 %15, i1 true)
  %29 = sub nsw i32 %27, %28
  %30 = shl i32 %16, %29
  %31 = icmp ule i32 %30, %15
  %32 = zext i1 %31 to i32
  %33 = select i1 %31, i32 %30, i32 0
  %34 = sub i32 %15, %33
  %35 = and i32 %29, 1
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %44, label %37
37:
  %38 = shl i32 %34, 1
  %39 = lshr exact i32 %30, 1
  %40 = icmp ult i32 %34, %39
  %41 = add i32 %30, -1
  %42 = select i1 %40, i32 0, i32 %41
  %43 = sub i32 %38, %42
  br label %44
44:
  %45 = phi i32 [ %43, %37 ], [ %34, %26 ]
  %46 = ashr i32 %29, 1
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %64, label %48
48:
  %49 = lshr i32 %30, 1
  %50 = add i32 %30, -1
  br label %51
51:
  %52 = phi i32 [ %46, %48 ], [ %62, %51 ]
  %53 = phi i32 [ %45, %48 ], [ %61, %51 ]
  %54 = shl i32 %53, 1
  %55 = icmp ult i32 %53, %49
  %56 = select i1 %55, i32 0, i32 %50
  %57 = sub i32 %54, %56
  %58 = shl i32 %57, 1
  %59 = icmp ult i32 %57, %49
  %60 = select i1 %59, i32 0, i32 %50
  %61 = sub i32 %58, %60
  %62 = add i32 %52, -1
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %64, label %51
64:
  %65 = phi i32 [ %45, %44 ], [ %61, %51 ]
  %66 = lshr i32 %65, %29
  %67 = xor i32 %66, %32
  %68 = shl i32 %67, %29
  %69 = xor i32 %68, %65
  br label %70
70:
  %71 = phi i32 [ %25, %21 ], [ %69, %64 ], [ 0, %14 ]
  %72 = zext i32 %71 to i64
  br label %185
73:
  %74 = icmp ult i64 %1, 65536
  br i1 %74, label %75, label %138
75:
  %76 = trunc nuw nsw i64 %1 to i32
  %77 = tail call i32 @llvm.ctlz.i32(i32 %76, i1 true)
  br label %78
78:
  %79 = phi i64 [ %0, %75 ], [ %135, %131 ]
  %80 = phi i32 [ 4, %75 ], [ %136, %131 ]
  %81 = phi i32 [ 0, %75 ], [ %132, %131 ]
  %82 = shl i32 %81, 16
  %83 = lshr i64 %79, 48
  %84 = trunc nuw nsw i64 %83 to i32
  %85 = or disjoint i32 %82, %84
  %86 = shl i64 %79, 16
  %87 = icmp ult i32 %85, %76
  br i1 %87, label %131, label %88
88:
  %89 = tail call i32 @llvm.ctlz.i32(i32 %85, i1 true)
  %90 = sub nsw i32 %77, %89
  %91 = shl i32 %76, %90
  %92 = icmp uge i32 %85, %91
  %93 = zext i1 %92 to i32
  %94 = select i1 %92, i32 %91, i32 0
  %95 = sub i32 %85, %94
  %96 = and i32 %90, 1
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %105, label %98
98:
  %99 = shl i32 %95, 1
  %100 = lshr exact i32 %91, 1
  %101 = icmp ult i32 %95, %100
  %102 = add i32 %91, -1
  %103 = select i1 %101, i32 0, i32 %102
  %104 = sub i32 %99, %103
  br label %105
105:
  %106 = phi i32 [ %104, %98 ], [ %95, %88 ]
  %107 = ashr i32 %90, 1
  %108 = icmp eq i32 %107, 0
  br i1 %108, label %112, label %109
109:
  %110 = lshr i32 %91, 1
  %111 = add i32 %91, -1
  br label %118
112:
  %113 = phi i32 [ %106, %105 ], [ %128, %118 ]
  %114 = lshr i32 %113, %90
  %115 = xor i32 %114, %93
  %116 = shl i32 %115, %90
  %117 = xor i32 %116, %113
  br label %131
118:
  %119 = phi i32 [ %107, %109 ], [ %129, %118 ]
  %120 = phi i32 [ %106, %109 ], [ %128, %118 ]
  %121 = shl i32 %120, 1
  %122 = icmp ult i32 %120, %110
  %123 = select i1 %122, i32 0, i32 %111
  %124 = sub i32 %121, %123
  %125 = shl i32 %124, 1
  %126 = icmp ult i32 %124, %110
  %127 = select i1 %126, i32 0, i32 %111
  %128 = sub i32 %125, %127
  %129 = add i32 %119, -1
  %130 = icmp eq i32 %129, 0
  br i1 %130, label %112, label %118
131:
  %132 = phi i32 [ %114, %112 ], [ %85, %78 ]
  %133 = phi i32 [ %117, %112 ], [ 0, %78 ]
  %134 = zext i32 %133 to i64
  %135 = or i64 %86, %134
  %136 = add nsw i32 %80, -1
  %137 = icmp eq i32 %136, 0
  br i1 %137, label %185, label %78
138:
  %139 = tail call i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %140 = trunc nuw nsw i64 %139 to i32
  %141 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %142 = trunc nuw nsw i64 %141 to i32
  %143 = sub nsw i32 %140, %142
  %144 = zext i32 %143 to i64
  %145 = shl i64 %1, %144
  %146 = icmp uge i64 %0, %145
  %147 = zext i1 %146 to i64
  %148 = select i1 %146, i64 %145, i64 0
  %149 = sub nuw i64 %0, %148
  %150 = and i32 %143, 1
  %151 = icmp eq i32 %150, 0
  br i1 %151, label %159, label %152
152:
  %153 = shl i64 %149, 1
  %154 = lshr exact i64 %145, 1
  %155 = icmp ult i64 %149, %154
  %156 = add i64 %145, -1
  %157 = select i1 %155, i64 0, i64 %156
  %158 = sub i64 %153, %157
  br label %159
159:
  %160 = phi i64 [ %158, %152 ], [ %149, %138 ]
  %161 = ashr i32 %143, 1
  %162 = icmp eq i32 %161, 0
  br i1 %162, label %179, label %163
163:
  %164 = lshr i64 %145, 1
  %165 = add i64 %145, -1
  br label %166
166:
  %167 = phi i32 [ %161, %163 ], [ %177, %166 ]
  %168 = phi i64 [ %160, %163 ], [ %176, %166 ]
  %169 = shl i64 %168, 1
  %170 = icmp ult i64 %168, %164
  %171 = select i1 %170, i64 0, i64 %165
  %172 = sub i64 %169, %171
  %173 = shl i64 %172, 1
  %174 = icmp ult i64 %172, %164
  %175 = select i1 %174, i64 0, i64 %165
  %176 = sub i64 %173, %175
  %177 = add i32 %167, -1
  %178 = icmp eq i32 %177, 0
  br i1 %178, label %179, label %166
179:
  %180 = phi i64 [ %160, %159 ], [ %176, %166 ]
  %181 = lshr i64 %180, %144
  %182 = xor i64 %181, %147
  %183 = shl i64 %182, %144
  %184 = xor i64 %183, %180
  br label %185
185:
  %186 = phi i64 [ %11, %9 ], [ %184, %179 ], [ 0, %2 ], [ %72, %70 ], [ -1, %7 ], [ %135, %131 ]
  ret i64 %186
}
define weak i64 @__umoddi3(i64 inreg %0, i64 inreg %1) {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %175, label %4
4:
  %5 = tail call i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  br i1 %6, label %7, label %10
7:
  %8 = add i64 %1, -1
  %9 = and i64 %8, %0
  br label %175
10:
  %11 = icmp ult i64 %0, 4294967296
  br i1 %11, label %12, label %65
12:
  %13 = trunc nuw i64 %0 to i32
  %14 = trunc i64 %1 to i32
  %15 = icmp ult i32 %13, %14
  br i1 %15, label %62, label %16
16:
  %17 = tail call i32 @llvm.ctpop.i32(i32 %14)
  %18 = icmp samesign ult i32 %17, 2
  br i1 %18, label %19, label %22
19:
  %20 = add i32 %14, -1
  %21 = and i32 %20, %13
  br label %62
22:
  %23 = tail call i32 @llvm.ctlz.i32(i32 %14, i1 true)
  %24 = tail call i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %25 = sub nsw i32 %23, %24
  %26 = shl i32 %14, %25
  %27 = icmp ugt i32 %26, %13
  %28 = select i1 %27, i32 0, i32 %26
  %29 = sub i32 %13, %28
  %30 = and i32 %25, 1
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %39, label %32
32:
  %33 = shl i32 %29, 1
  %34 = lshr exact i32 %26, 1
  %35 = icmp ult i32 %29, %34
  %36 = add i32 %26, -1
  %37 = select i1 %35, i32 0, i32 %36
  %38 = sub i32 %33, %37
  br label %39
39:
  %40 = phi i32 [ %38, %32 ], [ %29, %22 ]
  %41 = ashr i32 %25, 1
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %59, label %43
43:
  %44 = lshr i32 %26, 1
  %45 = add i32 %26, -1
  br label %46
46:
  %47 = phi i32 [ %41, %43 ], [ %57, %46 ]
  %48 = phi i32 [ %40, %43 ], [ %56, %46 ]
  %49 = shl i32 %48, 1
  %50 = icmp ult i32 %48, %44
  %51 = select i1 %50, i32 0, i32 %45
  %52 = sub i32 %49, %51
  %53 = shl i32 %52, 1
  %54 = icmp ult i32 %52, %44
  %55 = select i1 %54, i32 0, i32 %45
  %56 = sub i32 %53, %55
  %57 = add i32 %47, -1
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %59, label %46
59:
  %60 = phi i32 [ %40, %39 ], [ %56, %46 ]
  %61 = lshr i32 %60, %25
  br label %62
62:
  %63 = phi i32 [ %21, %19 ], [ %61, %59 ], [ %13, %12 ]
  %64 = zext i32 %63 to i64
  br label %175
65:
  %66 = icmp ult i64 %1, 65536
  br i1 %66, label %67, label %132
67:
  %68 = trunc nuw nsw i64 %1 to i32
  %69 = tail call i32 @llvm.ctlz.i32(i32 %68, i1 true)
  br label %72
70:
  %71 = zext i32 %126 to i64
  br label %175
72:
  %73 = phi i64 [ %0, %67 ], [ %129, %125 ]
  %74 = phi i32 [ 4, %67 ], [ %130, %125 ]
  %75 = phi i32 [ 0, %67 ], [ %126, %125 ]
  %76 = shl i32 %75, 16
  %77 = lshr i64 %73, 48
  %78 = trunc nuw nsw i64 %77 to i32
  %79 = or disjoint i32 %76, %78
  %80 = shl i64 %73, 16
  %81 = icmp ult i32 %79, %68
  br i1 %81, label %125, label %82
82:
  %83 = tail call i32 @llvm.ctlz.i32(i32 %79, i1 true)
  %84 = sub nsw i32 %69, %83
  %85 = shl i32 %68, %84
  %86 = icmp uge i32 %79, %85
  %87 = zext i1 %86 to i32
  %88 = select i1 %86, i32 %85, i32 0
  %89 = sub i32 %79, %88
  %90 = and i32 %84, 1
  %91 = icmp eq i32 %90, 0
  br i1 %91, label %99, label %92
92:
  %93 = shl i32 %89, 1
  %94 = lshr exact i32 %85, 1
  %95 = icmp ult i32 %89, %94
  %96 = add i32 %85, -1
  %97 = select i1 %95, i32 0, i32 %96
  %98 = sub i32 %93, %97
  br label %99
99:
  %100 = phi i32 [ %98, %92 ], [ %89, %82 ]
  %101 = ashr i32 %84, 1
  %102 = icmp eq i32 %101, 0
  br i1 %102, label %106, label %103
103:
  %104 = lshr i32 %85, 1
  %105 = add i32 %85, -1
  br label %112
106:
  %107 = phi i32 [ %100, %99 ], [ %122, %112 ]
  %108 = lshr i32 %107, %84
  %109 = xor i32 %108, %87
  %110 = shl i32 %109, %84
  %111 = xor i32 %110, %107
  br label %125
112:
  %113 = phi i32 [ %101, %103 ], [ %123, %112 ]
  %114 = phi i32 [ %100, %103 ], [ %122, %112 ]
  %115 = shl i32 %114, 1
  %116 = icmp ult i32 %114, %104
  %117 = select i1 %116, i32 0, i32 %105
  %118 = sub i32 %115, %117
  %119 = shl i32 %118, 1
  %120 = icmp ult i32 %118, %104
  %121 = select i1 %120, i32 0, i32 %105
  %122 = sub i32 %119, %121
  %123 = add i32 %113, -1
  %124 = icmp eq i32 %123, 0
  br i1 %124, label %106, label %112
125:
  %126 = phi i32 [ %108, %106 ], [ %79, %72 ]
  %127 = phi i32 [ %111, %106 ], [ 0, %72 ]
  %128 = zext i32 %127 to i64
  %129 = or i64 %80, %128
  %130 = add nsw i32 %74, -1
  %131 = icmp eq i32 %130, 0
  br i1 %131, label %70, label %72
132:
  %133 = tail call i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %134 = trunc nuw nsw i64 %133 to i32
  %135 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %136 = trunc nuw nsw i64 %135 to i32
  %137 = sub nsw i32 %134, %136
  %138 = zext i32 %137 to i64
  %139 = shl i64 %1, %138
  %140 = icmp ult i64 %0, %139
  %141 = select i1 %140, i64 0, i64 %139
  %142 = sub nuw i64 %0, %141
  %143 = and i32 %137, 1
  %144 = icmp eq i32 %143, 0
  br i1 %144, label %152, label %145
145:
  %146 = shl i64 %142, 1
  %147 = lshr exact i64 %139, 1
  %148 = icmp ult i64 %142, %147
  %149 = add i64 %139, -1
  %150 = select i1 %148, i64 0, i64 %149
  %151 = sub i64 %146, %150
  br label %152
152:
  %153 = phi i64 [ %151, %145 ], [ %142, %132 ]
  %154 = ashr i32 %137, 1
  %155 = icmp eq i32 %154, 0
  br i1 %155, label %172, label %156
156:
  %157 = lshr i64 %139, 1
  %158 = add i64 %139, -1
  br label %159
159:
  %160 = phi i32 [ %154, %156 ], [ %170, %159 ]
  %161 = phi i64 [ %153, %156 ], [ %169, %159 ]
  %162 = shl i64 %161, 1
  %163 = icmp ult i64 %161, %157
  %164 = select i1 %163, i64 0, i64 %158
  %165 = sub i64 %162, %164
  %166 = shl i64 %165, 1
  %167 = icmp ult i64 %165, %157
  %168 = select i1 %167, i64 0, i64 %158
  %169 = sub i64 %166, %168
  %170 = add i32 %160, -1
  %171 = icmp eq i32 %170, 0
  br i1 %171, label %172, label %159
172:
  %173 = phi i64 [ %153, %152 ], [ %169, %159 ]
  %174 = lshr i64 %173, %138
  br label %175
175:
  %176 = phi i64 [ %9, %7 ], [ %174, %172 ], [ %71, %70 ], [ %64, %62 ], [ %0, %2 ]
  ret i64 %176
}
define weak i64 @__divdi3(i64 inreg %0, i64 inreg %1) {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp ult i64 %3, %4
  br i1 %5, label %187, label %6
6:
  %7 = tail call i64 @llvm.ctpop.i64(i64 %4)
  %8 = icmp samesign ult i64 %7, 2
  br i1 %8, label %9, label %14
9:
  %10 = icmp eq i64 %1, 0
  br i1 %10, label %187, label %11
11:
  %12 = tail call i64 @llvm.cttz.i64(i64 %1, i1 true)
  %13 = lshr i64 %3, %12
  br label %187
14:
  %15 = icmp ult i64 %3, 4294967296
  br i1 %15, label %16, label %75
16:
  %17 = trunc nuw i64 %3 to i32
  %18 = trunc i64 %4 to i32
  %19 = icmp ult i32 %17, %18
  br i1 %19, label %72, label %20
20:
  %21 = tail call i32 @llvm.ctpop.i32(i32 %18)
  %22 = icmp samesign ult i32 %21, 2
  br i1 %22, label %23, label %28
23:
  %24 = icmp eq i32 %18, 0
  %25 = tail call i32 @llvm.cttz.i32(i32 %18, i1 true)
  %26 = lshr i32 %17, %25
  %27 = select i1 %24, i32 -1, i32 %26
  br label %72
28:
  %29 = tail call i32 @llvm.ctlz.i32(i32 %18, i1 true)
  %30 = tail call i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %31 = sub nsw i32 %29, %30
  %32 = shl i32 %18, %31
  %33 = icmp ule i32 %32, %17
  %34 = zext i1 %33 to i32
  %35 = select i1 %33, i32 %32, i32 0
  %36 = sub i32 %17, %35
  %37 = and i32 %31, 1
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %46, label %39
39:
  %40 = shl i32 %36, 1
  %41 = lshr exact i32 %32, 1
  %42 = icmp ult i32 %36, %41
  %43 = add i32 %32, -1
  %44 = select i1 %42, i32 0, i32 %43
  %45 = sub i32 %40, %44
  br label %46
46:
  %47 = phi i32 [ %45, %39 ], [ %36, %28 ]
  %48 = ashr i32 %31, 1
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %66, label %50
50:
  %51 = lshr i32 %32, 1
  %52 = add i32 %32, -1
  br label %53
53:
  %54 = phi i32 [ %48, %50 ], [ %64, %53 ]
  %55 = phi i32 [ %47, %50 ], [ %63, %53 ]
  %56 = shl i32 %55, 1
  %57 = icmp ult i32 %55, %51
  %58 = select i1 %57, i32 0, i32 %52
  %59 = sub i32 %56, %58
  %60 = shl i32 %59, 1
  %61 = icmp ult i32 %59, %51
  %62 = select i1 %61, i32 0, i32 %52
  %63 = sub i32 %60, %62
  %64 = add i32 %54, -1
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %66, label %53
66:
  %67 = phi i32 [ %47, %46 ], [ %63, %53 ]
  %68 = lshr i32 %67, %31
  %69 = xor i32 %68, %34
  %70 = shl i32 %69, %31
  %71 = xor i32 %70, %67
  br label %72
72:
  %73 = phi i32 [ %27, %23 ], [ %71, %66 ], [ 0, %16 ]
  %74 = zext i32 %73 to i64
  br label %187
75:
  %76 = icmp ult i64 %4, 65536
  br i1 %76, label %77, label %140
77:
  %78 = trunc nuw nsw i64 %4 to i32
  %79 = tail call i32 @llvm.ctlz.i32(i32 %78, i1 true)
  br label %80
80:
  %81 = phi i64 [ %3, %77 ], [ %137, %133 ]
  %82 = phi i32 [ 4, %77 ], [ %138, %133 ]
  %83 = phi i32 [ 0, %77 ], [ %134, %133 ]
  %84 = shl i32 %83, 16
  %85 = lshr i64 %81, 48
  %86 = trunc nuw nsw i64 %85 to i32
  %87 = or disjoint i32 %84, %86
  %88 = shl i64 %81, 16
  %89 = icmp ult i32 %87, %78
  br i1 %89, label %133, label %90
90:
  %91 = tail call i32 @llvm.ctlz.i32(i32 %87, i1 true)
  %92 = sub nsw i32 %79, %91
  %93 = shl i32 %78, %92
  %94 = icmp uge i32 %87, %93
  %95 = zext i1 %94 to i32
  %96 = select i1 %94, i32 %93, i32 0
  %97 = sub i32 %87, %96
  %98 = and i32 %92, 1
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %107, label %100
100:
  %101 = shl i32 %97, 1
  %102 = lshr exact i32 %93, 1
  %103 = icmp ult i32 %97, %102
  %104 = add i32 %93, -1
  %105 = select i1 %103, i32 0, i32 %104
  %106 = sub i32 %101, %105
  br label %107
107:
  %108 = phi i32 [ %106, %100 ], [ %97, %90 ]
  %109 = ashr i32 %92, 1
  %110 = icmp eq i32 %109, 0
  br i1 %110, label %114, label %111
111:
  %112 = lshr i32 %93, 1
  %113 = add i32 %93, -1
  br label %120
114:
  %115 = phi i32 [ %108, %107 ], [ %130, %120 ]
  %116 = lshr i32 %115, %92
  %117 = xor i32 %116, %95
  %118 = shl i32 %117, %92
  %119 = xor i32 %118, %115
  br label %133
120:
  %121 = phi i32 [ %109, %111 ], [ %131, %120 ]
  %122 = phi i32 [ %108, %111 ], [ %130, %120 ]
  %123 = shl i32 %122, 1
  %124 = icmp ult i32 %122, %112
  %125 = select i1 %124, i32 0, i32 %113
  %126 = sub i32 %123, %125
  %127 = shl i32 %126, 1
  %128 = icmp ult i32 %126, %112
  %129 = select i1 %128, i32 0, i32 %113
  %130 = sub i32 %127, %129
  %131 = add i32 %121, -1
  %132 = icmp eq i32 %131, 0
  br i1 %132, label %114, label %120
133:
  %134 = phi i32 [ %116, %114 ], [ %87, %80 ]
  %135 = phi i32 [ %119, %114 ], [ 0, %80 ]
  %136 = zext i32 %135 to i64
  %137 = or i64 %88, %136
  %138 = add nsw i32 %82, -1
  %139 = icmp eq i32 %138, 0
  br i1 %139, label %187, label %80
140:
  %141 = tail call i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %142 = trunc nuw nsw i64 %141 to i32
  %143 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %144 = trunc nuw nsw i64 %143 to i32
  %145 = sub nsw i32 %142, %144
  %146 = zext i32 %145 to i64
  %147 = shl i64 %4, %146
  %148 = icmp uge i64 %3, %147
  %149 = zext i1 %148 to i64
  %150 = select i1 %148, i64 %147, i64 0
  %151 = sub nuw i64 %3, %150
  %152 = and i32 %145, 1
  %153 = icmp eq i32 %152, 0
  br i1 %153, label %161, label %154
154:
  %155 = shl i64 %151, 1
  %156 = lshr exact i64 %147, 1
  %157 = icmp ult i64 %151, %156
  %158 = add i64 %147, -1
  %159 = select i1 %157, i64 0, i64 %158
  %160 = sub i64 %155, %159
  br label %161
161:
  %162 = phi i64 [ %160, %154 ], [ %151, %140 ]
  %163 = ashr i32 %145, 1
  %164 = icmp eq i32 %163, 0
  br i1 %164, label %181, label %165
165:
  %166 = lshr i64 %147, 1
  %167 = add i64 %147, -1
  br label %168
168:
  %169 = phi i32 [ %163, %165 ], [ %179, %168 ]
  %170 = phi i64 [ %162, %165 ], [ %178, %168 ]
  %171 = shl i64 %170, 1
  %172 = icmp ult i64 %170, %166
  %173 = select i1 %172, i64 0, i64 %167
  %174 = sub i64 %171, %173
  %175 = shl i64 %174, 1
  %176 = icmp ult i64 %174, %166
  %177 = select i1 %176, i64 0, i64 %167
  %178 = sub i64 %175, %177
  %179 = add i32 %169, -1
  %180 = icmp eq i32 %179, 0
  br i1 %180, label %181, label %168
181:
  %182 = phi i64 [ %162, %161 ], [ %178, %168 ]
  %183 = lshr i64 %182, %146
  %184 = xor i64 %183, %149
  %185 = shl i64 %184, %146
  %186 = xor i64 %185, %182
  br label %187
187:
  %188 = phi i64 [ %13, %11 ], [ %186, %181 ], [ 0, %2 ], [ %74, %72 ], [ -1, %9 ], [ %137, %133 ]
  %189 = xor i64 %1, %0
  %190 = icmp slt i64 %189, 0
  %191 = sub i64 0, %188
  %192 = select i1 %190, i64 %191, i64 %188
  ret i64 %192
}
define weak i64 @__moddi3(i64 inreg %0, i64 inreg %1) {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp ult i64 %3, %4
  br i1 %5, label %177, label %6
6:
  %7 = tail call i64 @llvm.ctpop.i64(i64 %4)
  %8 = icmp samesign ult i64 %7, 2
  br i1 %8, label %9, label %12
9:
  %10 = add i64 %4, -1
  %11 = and i64 %10, %3
  br label %177
12:
  %13 = icmp ult i64 %3, 4294967296
  br i1 %13, label %14, label %67
14:
  %15 = trunc nuw i64 %3 to i32
  %16 = trunc i64 %4 to i32
  %17 = icmp ult i32 %15, %16
  br i1 %17, label %64, label %18
18:
  %19 = tail call i32 @llvm.ctpop.i32(i32 %16)
  %20 = icmp samesign ult i32 %19, 2
  br i1 %20, label %21, label %24
21:
  %22 = add i32 %16, -1
  %23 = and i32 %22, %15
  br label %64
24:
  %25 = tail call i32 @llvm.ctlz.i32(i32 %16, i1 true)
  %26 = tail call i32 @llvm.ctlz.i32(i32 %15, i1 true)
  %27 = sub nsw i32 %25, %26
  %28 = shl i32 %16, %27
  %29 = icmp ugt i32 %28, %15
  %30 = select i1 %29, i32 0, i32 %28
  %31 = sub i32 %15, %30
  %32 = and i32 %27, 1
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %41, label %34
34:
  %35 = shl i32 %31, 1
  %36 = lshr exact i32 %28, 1
  %37 = icmp ult i32 %31, %36
  %38 = add i32 %28, -1
  %39 = select i1 %37, i32 0, i32 %38
  %40 = sub i32 %35, %39
  br label %41
41:
  %42 = phi i32 [ %40, %34 ], [ %31, %24 ]
  %43 = ashr i32 %27, 1
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %61, label %45
45:
  %46 = lshr i32 %28, 1
  %47 = add i32 %28, -1
  br label %48
48:
  %49 = phi i32 [ %43, %45 ], [ %59, %48 ]
  %50 = phi i32 [ %42, %45 ], [ %58, %48 ]
  %51 = shl i32 %50, 1
  %52 = icmp ult i32 %50, %46
  %53 = select i1 %52, i32 0, i32 %47
  %54 = sub i32 %51, %53
  %55 = shl i32 %54, 1
  %56 = icmp ult i32 %54, %46
  %57 = select i1 %56, i32 0, i32 %47
  %58 = sub i32 %55, %57
  %59 = add i32 %49, -1
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %61, label %48
61:
  %62 = phi i32 [ %42, %41 ], [ %58, %48 ]
  %63 = lshr i32 %62, %27
  br label %64
64:
  %65 = phi i32 [ %23, %21 ], [ %63, %61 ], [ %15, %14 ]
  %66 = zext i32 %65 to i64
  br label %177
67:
  %68 = icmp ult i64 %4, 65536
  br i1 %68, label %69, label %134
69:
  %70 = trunc nuw nsw i64 %4 to i32
  %71 = tail call i32 @llvm.ctlz.i32(i32 %70, i1 true)
  br label %74
72:
  %73 = zext i32 %128 to i64
  br label %177
74:
  %75 = phi i64 [ %3, %69 ], [ %131, %127 ]
  %76 = phi i32 [ 4, %69 ], [ %132, %127 ]
  %77 = phi i32 [ 0, %69 ], [ %128, %127 ]
  %78 = shl i32 %77, 16
  %79 = lshr i64 %75, 48
  %80 = trunc nuw nsw i64 %79 to i32
  %81 = or disjoint i32 %78, %80
  %82 = shl i64 %75, 16
  %83 = icmp ult i32 %81, %70
  br i1 %83, label %127, label %84
84:
  %85 = tail call i32 @llvm.ctlz.i32(i32 %81, i1 true)
  %86 = sub nsw i32 %71, %85
  %87 = shl i32 %70, %86
  %88 = icmp uge i32 %81, %87
  %89 = zext i1 %88 to i32
  %90 = select i1 %88, i32 %87, i32 0
  %91 = sub i32 %81, %90
  %92 = and i32 %86, 1
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %101, label %94
94:
  %95 = shl i32 %91, 1
  %96 = lshr exact i32 %87, 1
  %97 = icmp ult i32 %91, %96
  %98 = add i32 %87, -1
  %99 = select i1 %97, i32 0, i32 %98
  %100 = sub i32 %95, %99
  br label %101
101:
  %102 = phi i32 [ %100, %94 ], [ %91, %84 ]
  %103 = ashr i32 %86, 1
  %104 = icmp eq i32 %103, 0
  br i1 %104, label %108, label %105
105:
  %106 = lshr i32 %87, 1
  %107 = add i32 %87, -1
  br label %114
108:
  %109 = phi i32 [ %102, %101 ], [ %124, %114 ]
  %110 = lshr i32 %109, %86
  %111 = xor i32 %110, %89
  %112 = shl i32 %111, %86
  %113 = xor i32 %112, %109
  br label %127
114:
  %115 = phi i32 [ %103, %105 ], [ %125, %114 ]
  %116 = phi i32 [ %102, %105 ], [ %124, %114 ]
  %117 = shl i32 %116, 1
  %118 = icmp ult i32 %116, %106
  %119 = select i1 %118, i32 0, i32 %107
  %120 = sub i32 %117, %119
  %121 = shl i32 %120, 1
  %122 = icmp ult i32 %120, %106
  %123 = select i1 %122, i32 0, i32 %107
  %124 = sub i32 %121, %123
  %125 = add i32 %115, -1
  %126 = icmp eq i32 %125, 0
  br i1 %126, label %108, label %114
127:
  %128 = phi i32 [ %110, %108 ], [ %81, %74 ]
  %129 = phi i32 [ %113, %108 ], [ 0, %74 ]
  %130 = zext i32 %129 to i64
  %131 = or i64 %82, %130
  %132 = add nsw i32 %76, -1
  %133 = icmp eq i32 %132, 0
  br i1 %133, label %72, label %74
134:
  %135 = tail call i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %136 = trunc nuw nsw i64 %135 to i32
  %137 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %138 = trunc nuw nsw i64 %137 to i32
  %139 = sub nsw i32 %136, %138
  %140 = zext i32 %139 to i64
  %141 = shl i64 %4, %140
  %142 = icmp ult i64 %3, %141
  %143 = select i1 %142, i64 0, i64 %141
  %144 = sub nuw i64 %3, %143
  %145 = and i32 %139, 1
  %146 = icmp eq i32 %145, 0
  br i1 %146, label %154, label %147
147:
  %148 = shl i64 %144, 1
  %149 = lshr exact i64 %141, 1
  %150 = icmp ult i64 %144, %149
  %151 = add i64 %141, -1
  %152 = select i1 %150, i64 0, i64 %151
  %153 = sub i64 %148, %152
  br label %154
154:
  %155 = phi i64 [ %153, %147 ], [ %144, %134 ]
  %156 = ashr i32 %139, 1
  %157 = icmp eq i32 %156, 0
  br i1 %157, label %174, label %158
158:
  %159 = lshr i64 %141, 1
  %160 = add i64 %141, -1
  br label %161
161:
  %162 = phi i32 [ %156, %158 ], [ %172, %161 ]
  %163 = phi i64 [ %155, %158 ], [ %171, %161 ]
  %164 = shl i64 %163, 1
  %165 = icmp ult i64 %163, %159
  %166 = select i1 %165, i64 0, i64 %160
  %167 = sub i64 %164, %166
  %168 = shl i64 %167, 1
  %169 = icmp ult i64 %167, %159
  %170 = select i1 %169, i64 0, i64 %160
  %171 = sub i64 %168, %170
  %172 = add i32 %162, -1
  %173 = icmp eq i32 %172, 0
  br i1 %173, label %174, label %161
174:
  %175 = phi i64 [ %155, %154 ], [ %171, %161 ]
  %176 = lshr i64 %175, %140
  br label %177
177:
  %178 = phi i64 [ %11, %9 ], [ %176, %174 ], [ %73, %72 ], [ %66, %64 ], [ %3, %2 ]
  %179 = icmp slt i64 %0, 0
  %180 = sub i64 0, %178
  %181 = select i1 %179, i64 %180, i64 %178
  ret i64 %181
}
define weak i32 @__mulsi3(i32 inreg %0, i32 inreg %1) {
  %3 = and i32 %1, %0
  %4 = icmp slt i32 %3, 0
  br i1 %4, label %5, label %8
5:
  %6 = sub i32 0, %0
  %7 = sub i32 0, %1
  br label %8
8:
  %9 = phi i32 [ %6, %5 ], [ %0, %2 ]
  %10 = phi i32 [ %7, %5 ], [ %1, %2 ]
  %11 = tail call i32 @llvm.ctpop.i32(i32 %9)
  %12 = tail call i32 @llvm.ctpop.i32(i32 %10)
  %13 = icmp samesign ult i32 %11, %12
  %14 = select i1 %13, i32 %9, i32 %10
  %15 = select i1 %13, i32 %10, i32 %9
  %16 = icmp eq i32 %14, 0
  br i1 %16, label %26, label %17
17:
  %18 = phi i32 [ %22, %17 ], [ 0, %8 ]
  %19 = phi i32 [ %24, %17 ], [ %14, %8 ]
  %20 = tail call i32 @llvm.cttz.i32(i32 %19, i1 true)
  %21 = shl i32 %15, %20
  %22 = add i32 %21, %18
  %23 = add i32 %19, -1
  %24 = and i32 %23, %19
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %17
26:
  %27 = phi i32 [ 0, %8 ], [ %22, %17 ]
  ret i32 %27
}
define weak i64 @__muldi3(i64 inreg %0, i64 inreg %1) {
  %3 = alloca [16 x i32], align 4
  %4 = icmp ult i64 %0, 4294967296
  %5 = trunc nuw i64 %0 to i32
  br i1 %4, label %30, label %6
6:
  %7 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %8 = lshr i64 %7, 32
  %9 = icmp eq i64 %8, 0
  %10 = trunc i64 %7 to i32
  br i1 %9, label %30, label %11
11:
  %12 = trunc nuw i64 %8 to i32
  %13 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %14 = trunc i64 %13 to i32
  %15 = tail call i32 @llvm.ctpop.i32(i32 %12)
  %16 = tail call i32 @llvm.ctpop.i32(i32 %14)
  %17 = icmp samesign ult i32 %15, %16
  %18 = select i1 %17, i32 %14, i32 %12
  %19 = select i1 %17, i32 %12, i32 %14
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %30, label %21
21:
  %22 = phi i32 [ %26, %21 ], [ 0, %11 ]
  %23 = phi i32 [ %28, %21 ], [ %19, %11 ]
  %24 = tail call i32 @llvm.cttz.i32(i32 %23, i1 true)
  %25 = shl i32 %18, %24
  %26 = add i32 %25, %22
  %27 = add i32 %23, -1
  %28 = and i32 %27, %23
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %21
30:
  %31 = phi i32 [ 0, %2 ], [ 0, %6 ], [ 0, %11 ], [ %26, %21 ]
  %32 = phi i32 [ %5, %2 ], [ %10, %6 ], [ %10, %11 ], [ %10, %21 ]
  %33 = icmp ult i64 %1, 4294967296
  %34 = trunc nuw i64 %1 to i32
  br i1 %33, label %60, label %35
35:
  %36 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %37 = lshr i64 %36, 32
  %38 = icmp eq i64 %37, 0
  %39 = trunc i64 %36 to i32
  br i1 %38, label %60, label %40
40:
  %41 = trunc nuw i64 %37 to i32
  %42 = tail call i32 @llvm.ctpop.i32(i32 %32)
  %43 = tail call i32 @llvm.ctpop.i32(i32 %41)
  %44 = icmp samesign ult i32 %42, %43
  %45 = select i1 %44, i32 %41, i32 %32
  %46 = select i1 %44, i32 %32, i32 %41
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %57, label %48
48:
  %49 = phi i32 [ %53, %48 ], [ 0, %40 ]
  %50 = phi i32 [ %55, %48 ], [ %46, %40 ]
  %51 = tail call i32 @llvm.cttz.i32(i32 %50, i1 true)
  %52 = shl i32 %45, %51
  %53 = add i32 %52, %49
  %54 = add i32 %50, -1
  %55 = and i32 %54, %50
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %57, label %48
57:
  %58 = phi i32 [ 0, %40 ], [ %53, %48 ]
  %59 = add i32 %58, %31
  br label %60
60:
  %61 = phi i32 [ %59, %57 ], [ %31, %35 ], [ %31, %30 ]
  %62 = phi i32 [ %39, %57 ], [ %39, %35 ], [ %34, %30 ]
  %63 = tail call i32 @llvm.ctpop.i32(i32 %32)
  %64 = tail call i32 @llvm.ctpop.i32(i32 %62)
  %65 = icmp samesign ult i32 %63, %64
  %66 = select i1 %65, i32 %32, i32 %62
  %67 = select i1 %65, i32 %62, i32 %32
  %68 = tail call i32 @llvm.ctpop.i32(i32 %66)
  %69 = icmp samesign ult i32 %68, 9
  br i1 %69, label %70, label %92
70:
  %71 = and i32 %66, 1
  %72 = icmp eq i32 %71, 0
  %73 = select i1 %72, i32 0, i32 %67
  %74 = zext i32 %73 to i64
  %75 = and i32 %66, -2
  %76 = icmp eq i32 %75, 0
  br i1 %76, label %224, label %77
77:
  %78 = phi i32 [ %90, %77 ], [ %75, %70 ]
  %79 = phi i64 [ %88, %77 ], [ %74, %70 ]
  %80 = tail call i32 @llvm.cttz.i32(i32 %78, i1 true)
  %81 = sub nuw nsw i32 32, %80
  %82 = lshr i32 %67, %81
  %83 = shl i32 %67, %80
  %84 = zext nneg i32 %82 to i64
  %85 = shl nuw nsw i64 %84, 32
  %86 = zext i32 %83 to i64
  %87 = add i64 %79, %86
  %88 = add i64 %87, %85
  %89 = add i32 %78, -1
  %90 = and i32 %89, %78
  %91 = icmp eq i32 %90, 0
  br i1 %91, label %224, label %77
92:
  %93 = tail call i32 @llvm.umin.i32(i32 %62, i32 %32)
  %94 = and i32 %93, 268435455
  store i32 0, ptr %3, align 4
  %95 = getelementptr inbounds nuw i8, ptr %3, i32 4
  store i32 %94, ptr %95, align 4
  %96 = shl nuw nsw i32 %94, 1
  %97 = tail call i32 asm "", "=r,0"(i32 %96)
  %98 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store i32 %97, ptr %98, align 4
  %99 = add i32 %97, %94
  %100 = tail call i32 asm "", "=r,0"(i32 %99)
  %101 = getelementptr inbounds nuw i8, ptr %3, i32 12
  store i32 %100, ptr %101, align 4
  %102 = add i32 %100, %94
  %103 = tail call i32 asm "", "=r,0"(i32 %102)
  %104 = getelementptr inbounds nuw i8, ptr %3, i32 16
  store i32 %103, ptr %104, align 4
  %105 = add i32 %103, %94
  %106 = tail call i32 asm "", "=r,0"(i32 %105)
  %107 = getelementptr inbounds nuw i8, ptr %3, i32 20
  store i32 %106, ptr %107, align 4
  %108 = add i32 %106, %94
  %109 = tail call i32 asm "", "=r,0"(i32 %108)
  %110 = getelementptr inbounds nuw i8, ptr %3, i32 24
  store i32 %109, ptr %110, align 4
  %111 = add i32 %109, %94
  %112 = tail call i32 asm "", "=r,0"(i32 %111)
  %113 = getelementptr inbounds nuw i8, ptr %3, i32 28
  store i32 %112, ptr %113, align 4
  %114 = add i32 %112, %94
  %115 = tail call i32 asm "", "=r,0"(i32 %114)
  %116 = getelementptr inbounds nuw i8, ptr %3, i32 32
  store i32 %115, ptr %116, align 4
  %117 = add i32 %115, %94
  %118 = tail call i32 asm "", "=r,0"(i32 %117)
  %119 = getelementptr inbounds nuw i8, ptr %3, i32 36
  store i32 %118, ptr %119, align 4
  %120 = add i32 %118, %94
  %121 = tail call i32 asm "", "=r,0"(i32 %120)
  %122 = getelementptr inbounds nuw i8, ptr %3, i32 40
  store i32 %121, ptr %122, align 4
  %123 = add i32 %121, %94
  %124 = tail call i32 asm "", "=r,0"(i32 %123)
  %125 = getelementptr inbounds nuw i8, ptr %3, i32 44
  store i32 %124, ptr %125, align 4
  %126 = add i32 %124, %94
  %127 = tail call i32 asm "", "=r,0"(i32 %126)
  %128 = getelementptr inbounds nuw i8, ptr %3, i32 48
  store i32 %127, ptr %128, align 4
  %129 = add i32 %127, %94
  %130 = tail call i32 asm "", "=r,0"(i32 %129)
  %131 = getelementptr inbounds nuw i8, ptr %3, i32 52
  store i32 %130, ptr %131, align 4
  %132 = add i32 %130, %94
  %133 = tail call i32 asm "", "=r,0"(i32 %132)
  %134 = getelementptr inbounds nuw i8, ptr %3, i32 56
  store i32 %133, ptr %134, align 4
  %135 = add i32 %133, %94
  %136 = tail call i32 asm "", "=r,0"(i32 %135)
  %137 = getelementptr inbounds nuw i8, ptr %3, i32 60
  store i32 %136, ptr %137, align 4
  %138 = tail call i32 @llvm.umax.i32(i32 %62, i32 %32)
  %139 = and i32 %138, 15
  %140 = getelementptr inbounds nuw i32, ptr %3, i32 %139
  %141 = load i32, ptr %140, align 4
  %142 = lshr i32 %141, 4
  %143 = lshr i32 %138, 4
  %144 = and i32 %143, 15
  %145 = getelementptr inbounds nuw i32, ptr %3, i32 %144
  %146 = load i32, ptr %145, align 4
  %147 = shl i32 %146, 4
  %148 = add i32 %147, %141
  %149 = add i32 %146, %142
  %150 = lshr i32 %149, 4
  %151 = lshr i32 %138, 8
  %152 = and i32 %151, 15
  %153 = getelementptr inbounds nuw i32, ptr %3, i32 %152
  %154 = load i32, ptr %153, align 4
  %155 = shl i32 %154, 8
  %156 = add i32 %155, %148
  %157 = add i32 %154, %150
  %158 = lshr i32 %157, 4
  %159 = lshr i32 %138, 12
  %160 = and i32 %159, 15
  %161 = getelementptr inbounds nuw i32, ptr %3, i32 %160
  %162 = load i32, ptr %161, align 4
  %163 = shl i32 %162, 12
  %164 = add i32 %163, %156
  %165 = add i32 %162, %158
  %166 = lshr i32 %165, 4
  %167 = lshr i32 %138, 16
  %168 = and i32 %167, 15
  %169 = getelementptr inbounds nuw i32, ptr %3, i32 %168
  %170 = load i32, ptr %169, align 4
  %171 = shl i32 %170, 16
  %172 = add i32 %171, %164
  %173 = add i32 %170, %166
  %174 = lshr i32 %173, 4
  %175 = lshr i32 %138, 20
  %176 = and i32 %175, 15
  %177 = getelementptr inbounds nuw i32, ptr %3, i32 %176
  %178 = load i32, ptr %177, align 4
  %179 = shl i32 %178, 20
  %180 = add i32 %179, %172
  %181 = add i32 %178, %174
  %182 = lshr i32 %181, 4
  %183 = lshr i32 %138, 24
  %184 = and i32 %183, 15
  %185 = getelementptr inbounds nuw i32, ptr %3, i32 %184
  %186 = load i32, ptr %185, align 4
  %187 = shl i32 %186, 24
  %188 = add i32 %187, %180
  %189 = add i32 %186, %182
  %190 = lshr i32 %189, 4
  %191 = lshr i32 %138, 28
  %192 = getelementptr inbounds nuw i32, ptr %3, i32 %191
  %193 = load i32, ptr %192, align 4
  %194 = shl i32 %193, 28
  %195 = add i32 %194, %188
  %196 = add i32 %193, %190
  %197 = lshr i32 %196, 4
  %198 = icmp ult i32 %93, 268435456
  %199 = zext nneg i32 %197 to i64
  %200 = shl nuw nsw i64 %199, 32
  %201 = zext i32 %195 to i64
  %202 = or disjoint i64 %200, %201
  br i1 %198, label %222, label %203
203:
  %204 = and i32 %93, -268435456
  br label %205
205:
  %206 = phi i32 [ %218, %205 ], [ %204, %203 ]
  %207 = phi i64 [ %216, %205 ], [ 0, %203 ]
  %208 = tail call i32 @llvm.cttz.i32(i32 %206, i1 true)
  %209 = sub nuw nsw i32 32, %208
  %210 = lshr i32 %138, %209
  %211 = shl i32 %138, %208
  %212 = zext nneg i32 %210 to i64
  %213 = shl nuw nsw i64 %212, 32
  %214 = zext i32 %211 to i64
  %215 = add i64 %207, %214
  %216 = add i64 %215, %213
  %217 = add i32 %206, -1
  %218 = and i32 %217, %206
  %219 = icmp eq i32 %218, 0
  br i1 %219, label %220, label %205
220:
  %221 = add i64 %202, %216
  br label %222
222:
  %223 = phi i64 [ %221, %220 ], [ %202, %92 ]
  br label %224
224:
  %225 = phi i64 [ %223, %222 ], [ %74, %70 ], [ %88, %77 ]
  %226 = xor i64 %1, %0
  %227 = zext i32 %61 to i64
  %228 = shl nuw i64 %227, 32
  %229 = add i64 %225, %228
  %230 = icmp slt i64 %226, 0
  %231 = sub i64 0, %229
  %232 = select i1 %230, i64 %231, i64 %229
  ret i64 %232
}
define weak i64 @__ashldi3(i64 inreg %0, i32 inreg %1) {
  %3 = icmp sgt i32 %1, 31
  br i1 %3, label %4, label %10
4:
  %5 = trunc i64 %0 to i32
  %6 = add nsw i32 %1, -32
  %7 = shl i32 %5, %6
  %8 = zext i32 %7 to i64
  %9 = shl nuw i64 %8, 32
  br label %24
10:
  %11 = lshr i64 %0, 32
  %12 = trunc nuw i64 %11 to i32
  %13 = shl i32 %12, %1
  %14 = trunc i64 %0 to i32
  %15 = lshr i32 %14, 1
  %16 = sub i32 31, %1
  %17 = lshr i32 %15, %16
  %18 = or i32 %13, %17
  %19 = shl i32 %14, %1
  %20 = zext i32 %18 to i64
  %21 = shl nuw i64 %20, 32
  %22 = zext i32 %19 to i64
  %23 = or disjoint i64 %21, %22
  br label %24
24:
  %25 = phi i64 [ %9, %4 ], [ %23, %10 ]
  ret i64 %25
}
define weak i64 @__lshrdi3(i64 inreg %0, i32 inreg %1) {
  %3 = icmp sgt i32 %1, 31
  %4 = lshr i64 %0, 32
  %5 = trunc nuw i64 %4 to i32
  br i1 %3, label %6, label %10
6:
  %7 = add nsw i32 %1, -32
  %8 = lshr i32 %5, %7
  %9 = zext i32 %8 to i64
  br label %22
10:
  %11 = lshr i32 %5, %1
  %12 = trunc i64 %0 to i32
  %13 = lshr i32 %12, %1
  %14 = shl i32 %5, 1
  %15 = sub i32 31, %1
  %16 = shl i32 %14, %15
  %17 = or i32 %16, %13
  %18 = zext i32 %11 to i64
  %19 = shl nuw i64 %18, 32
  %20 = zext i32 %17 to i64
  %21 = or disjoint i64 %19, %20
  br label %22
22:
  %23 = phi i64 [ %9, %6 ], [ %21, %10 ]
  ret i64 %23
}
define weak i64 @__ashrdi3(i64 inreg %0, i32 inreg %1) {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = icmp sgt i32 %1, 31
  br i1 %5, label %6, label %10
6:
  %7 = add nsw i32 %1, -32
  %8 = ashr i32 %4, %7
  %9 = sext i32 %8 to i64
  br label %22
10:
  %11 = ashr i32 %4, %1
  %12 = trunc i64 %0 to i32
  %13 = lshr i32 %12, %1
  %14 = shl i32 %4, 1
  %15 = sub i32 31, %1
  %16 = shl i32 %14, %15
  %17 = or i32 %16, %13
  %18 = zext i32 %11 to i64
  %19 = shl nuw i64 %18, 32
  %20 = zext i32 %17 to i64
  %21 = or disjoint i64 %19, %20
  br label %22
22:
  %23 = phi i64 [ %9, %6 ], [ %21, %10 ]
  ret i64 %23
}
define weak i32 @__mulosi4(i32 inreg %0, i32 inreg %1, ptr inreg %2) {
  %4 = sext i32 %0 to i64
  %5 = sext i32 %1 to i64
  %6 = mul nsw i64 %5, %4
  %7 = trunc i64 %6 to i32
  %8 = sext i32 %7 to i64
  %9 = icmp ne i64 %6, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %2, align 4
  ret i32 %7
}
define weak i64 @__mulodi4(i64 inreg %0, i64 inreg %1, ptr %2) {
  %4 = icmp eq i64 %0, 0
  br i1 %4, label %14, label %5
5:
  %6 = xor i64 %1, %0
  %7 = lshr i64 %6, 63
  %8 = add nuw i64 %7, 9223372036854775807
  %9 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %10 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %11 = tail call i64 @__udivdi3(i64 inreg %8, i64 inreg %10)
  %12 = icmp ugt i64 %9, %11
  %13 = zext i1 %12 to i32
  br label %14
14:
  %15 = phi i32 [ 0, %3 ], [ %13, %5 ]
  store i32 %15, ptr %2, align 4
  %16 = tail call i64 @__muldi3(i64 inreg %0, i64 inreg %1)
  ret i64 %16
}
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.abs.i64(i64, i1)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
