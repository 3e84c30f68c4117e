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
  br i1 %13, label %41, label %14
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
  br label %129
24:
  %25 = icmp eq i32 %15, 0
  br i1 %25, label %31, label %26
26:
  %27 = icmp eq i32 %18, 0
  %28 = icmp eq i32 %15, 2139095040
  %29 = icmp eq i32 %18, 2139095040
  %30 = or i1 %28, %29
  br i1 %30, label %33, label %38
31:
  %32 = icmp eq i32 %18, 2139095040
  br i1 %32, label %136, label %124
33:
  br i1 %27, label %136, label %34
34:
  %35 = xor i32 %4, %3
  %36 = and i32 %35, -2147483648
  %37 = or disjoint i32 %36, 2139095040
  br label %137
38:
  br i1 %27, label %124, label %39
39:
  %40 = icmp eq i32 %6, 0
  br i1 %40, label %44, label %41
41:
  %42 = and i32 %3, 8388607
  %43 = or disjoint i32 %42, 8388608
  br label %49
44:
  %45 = tail call i32 @llvm.ctlz.i32(i32 %15, i1 true)
  %46 = add nsw i32 %45, -8
  %47 = shl i32 %15, %46
  %48 = sub nsw i32 9, %45
  br label %49
49:
  %50 = phi i32 [ %48, %44 ], [ %6, %41 ]
  %51 = phi i32 [ %47, %44 ], [ %43, %41 ]
  %52 = lshr i32 %4, 23
  %53 = and i32 %52, 255
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %58, label %55
55:
  %56 = and i32 %4, 8388607
  %57 = or disjoint i32 %56, 8388608
  br label %64
58:
  %59 = and i32 %4, 2147483647
  %60 = tail call i32 @llvm.ctlz.i32(i32 %59, i1 true)
  %61 = add nsw i32 %60, -8
  %62 = shl i32 %59, %61
  %63 = sub nsw i32 9, %60
  br label %64
64:
  %65 = phi i32 [ %63, %58 ], [ %53, %55 ]
  %66 = phi i32 [ %62, %58 ], [ %57, %55 ]
  %67 = shl i32 %51, 3
  %68 = tail call i32 @llvm.ctpop.i32(i32 %67)
  %69 = tail call i32 @llvm.ctpop.i32(i32 %66)
  %70 = icmp samesign ult i32 %68, %69
  %71 = shl i32 %66, 3
  %72 = and i32 %51, 536870911
  %73 = select i1 %70, i32 %72, i32 %66
  %74 = select i1 %70, i32 %71, i32 %67
  br label %75
75:
  %76 = phi i32 [ %73, %64 ], [ %82, %75 ]
  %77 = phi i32 [ 0, %64 ], [ %80, %75 ]
  %78 = tail call i32 @llvm.cttz.i32(i32 %76, i1 true)
  %79 = lshr i32 %77, %78
  %80 = add i32 %79, %74
  %81 = lshr exact i32 %76, %78
  %82 = add i32 %81, -1
  %83 = icmp eq i32 %82, 0
  br i1 %83, label %84, label %75
84:
  %85 = add nsw i32 %65, %50
  %86 = tail call i32 @llvm.cttz.i32(i32 %51, i1 true)
  %87 = tail call i32 @llvm.cttz.i32(i32 %66, i1 true)
  %88 = add nuw nsw i32 %87, %86
  %89 = icmp samesign ult i32 %88, 20
  %90 = zext i1 %89 to i32
  %91 = or i32 %80, %90
  %92 = and i32 %80, 134217728
  %93 = icmp eq i32 %92, 0
  %94 = lshr i32 %80, 1
  %95 = and i32 %91, 1
  %96 = or i32 %95, %94
  %97 = select i1 %93, i32 -127, i32 -126
  %98 = add nsw i32 %85, %97
  %99 = select i1 %93, i32 %91, i32 %96
  %100 = add nsw i32 %98, -1
  %101 = icmp ult i32 %100, 254
  br i1 %101, label %113, label %102
102:
  %103 = icmp sgt i32 %98, 0
  br i1 %103, label %124, label %104
104:
  %105 = icmp slt i32 %98, -23
  br i1 %105, label %124, label %106
106:
  %107 = sub nsw i32 1, %98
  %108 = lshr i32 %99, %107
  %109 = shl i32 %108, %107
  %110 = icmp ne i32 %109, %99
  %111 = zext i1 %110 to i32
  %112 = or i32 %108, %111
  br label %113
113:
  %114 = phi i32 [ 1, %106 ], [ %98, %84 ]
  %115 = phi i32 [ %112, %106 ], [ %99, %84 ]
  %116 = lshr i32 %115, 3
  %117 = and i32 %116, 1
  %118 = add i32 %115, 3
  %119 = add i32 %118, %117
  %120 = shl nuw nsw i32 %114, 23
  %121 = add nsw i32 %120, -8388608
  %122 = lshr i32 %119, 3
  %123 = add nuw i32 %121, %122
  br label %129
124:
  %125 = phi i32 [ 0, %104 ], [ 2139095040, %102 ], [ 0, %38 ], [ 0, %31 ]
  %126 = xor i32 %4, %3
  %127 = and i32 %126, -2147483648
  %128 = or disjoint i32 %125, %127
  br label %137
129:
  %130 = phi i32 [ %23, %20 ], [ %123, %113 ]
  %131 = freeze i32 %130
  %132 = icmp eq i32 %131, 2143289344
  %133 = xor i32 %4, %3
  %134 = and i32 %133, -2147483648
  %135 = or i32 %131, %134
  br i1 %132, label %136, label %137
136:
  br label %137
137:
  %138 = phi i32 [ 2143289344, %136 ], [ %135, %129 ], [ %128, %124 ], [ %37, %34 ]
  %139 = bitcast i32 %138 to float
  ret float %139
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
  br label %147
24:
  %25 = icmp eq i32 %15, 2139095040
  %26 = icmp eq i32 %18, 0
  %27 = or i1 %25, %26
  br i1 %27, label %28, label %32
28:
  %29 = xor i32 %4, %3
  %30 = and i32 %29, 2147483647
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %154, label %142
32:
  %33 = icmp eq i32 %18, 2139095040
  %34 = icmp eq i32 %15, 0
  %35 = or i1 %34, %33
  br i1 %35, label %142, label %36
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
  %71 = icmp eq i32 %70, 0
  br i1 %71, label %116, label %72
72:
  %73 = phi i32 [ %107, %72 ], [ 25, %61 ]
  %74 = phi i32 [ %106, %72 ], [ 1, %61 ]
  %75 = phi i32 [ %102, %72 ], [ %70, %61 ]
  %76 = shl i32 %75, 1
  %77 = sub i32 %76, %63
  %78 = icmp slt i32 %77, 0
  %79 = select i1 %78, i32 %76, i32 %77
  %80 = select i1 %78, i32 0, i32 16
  %81 = shl i32 %79, 1
  %82 = sub i32 %81, %63
  %83 = icmp slt i32 %82, 0
  %84 = select i1 %83, i32 %81, i32 %82
  %85 = select i1 %83, i32 0, i32 8
  %86 = or disjoint i32 %85, %80
  %87 = shl i32 %84, 1
  %88 = sub i32 %87, %63
  %89 = icmp slt i32 %88, 0
  %90 = select i1 %89, i32 %87, i32 %88
  %91 = select i1 %89, i32 0, i32 4
  %92 = or disjoint i32 %91, %86
  %93 = shl i32 %90, 1
  %94 = sub i32 %93, %63
  %95 = icmp slt i32 %94, 0
  %96 = select i1 %95, i32 %93, i32 %94
  %97 = select i1 %95, i32 0, i32 2
  %98 = or disjoint i32 %97, %92
  %99 = shl i32 %96, 1
  %100 = sub i32 %99, %63
  %101 = icmp sgt i32 %100, -1
  %102 = select i1 %101, i32 %100, i32 %99
  %103 = zext i1 %101 to i32
  %104 = or disjoint i32 %98, %103
  %105 = shl i32 %74, 5
  %106 = or disjoint i32 %104, %105
  %107 = add nsw i32 %73, -5
  %108 = icmp ne i32 %107, 0
  %109 = icmp ne i32 %102, 0
  %110 = select i1 %108, i1 %109, i1 false
  br i1 %110, label %72, label %111
111:
  %112 = add nsw i32 %73, -4
  %113 = shl i32 %106, %112
  %114 = zext i1 %109 to i32
  %115 = or i32 %113, %114
  br label %116
116:
  %117 = phi i32 [ 67108864, %61 ], [ %115, %111 ]
  %118 = add nsw i32 %69, -1
  %119 = icmp ult i32 %118, 254
  br i1 %119, label %131, label %120
120:
  %121 = icmp sgt i32 %69, 0
  br i1 %121, label %142, label %122
122:
  %123 = icmp slt i32 %69, -23
  br i1 %123, label %142, label %124
124:
  %125 = sub nsw i32 1, %69
  %126 = lshr i32 %117, %125
  %127 = shl i32 %126, %125
  %128 = icmp ne i32 %127, %117
  %129 = zext i1 %128 to i32
  %130 = or i32 %126, %129
  br label %131
131:
  %132 = phi i32 [ 1, %124 ], [ %69, %116 ]
  %133 = phi i32 [ %130, %124 ], [ %117, %116 ]
  %134 = lshr i32 %133, 3
  %135 = and i32 %134, 1
  %136 = add i32 %133, 3
  %137 = add i32 %136, %135
  %138 = shl nuw nsw i32 %132, 23
  %139 = add nsw i32 %138, -8388608
  %140 = lshr i32 %137, 3
  %141 = add nuw i32 %139, %140
  br label %147
142:
  %143 = phi i32 [ 0, %122 ], [ 2139095040, %120 ], [ 2139095040, %28 ], [ 0, %32 ]
  %144 = xor i32 %4, %3
  %145 = and i32 %144, -2147483648
  %146 = or disjoint i32 %143, %145
  br label %155
147:
  %148 = phi i32 [ %23, %20 ], [ %141, %131 ]
  %149 = freeze i32 %148
  %150 = icmp eq i32 %149, 2143289344
  %151 = xor i32 %4, %3
  %152 = and i32 %151, -2147483648
  %153 = or i32 %149, %152
  br i1 %150, label %154, label %155
154:
  br label %155
155:
  %156 = phi i32 [ 2143289344, %154 ], [ %153, %147 ], [ %146, %142 ]
  %157 = bitcast i32 %156 to float
  ret float %157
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
