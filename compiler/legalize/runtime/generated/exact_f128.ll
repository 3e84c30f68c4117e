; Generated from exact.c by `cargo ci runtime`.
define fp128 @fmodf128(fp128 %0, fp128 %1) {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = tail call fastcc i128 @divide(i128 %3, i128 %4, i1 false, i1 false)
  %6 = bitcast i128 %5 to fp128
  ret fp128 %6
}
define internal fastcc i128 @divide(i128 %0, i128 %1, i1 %2, i1 %3) unnamed_addr {
  %5 = and i128 %0, 170141183460469231731687303715884105727
  %6 = icmp samesign ult i128 %5, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %11
7:
  %8 = and i128 %1, 170141183460469231731687303715884105727
  %9 = add nsw i128 %8, -170135991163610696904058773219554885633
  %10 = icmp ult i128 %9, -170135991163610696904058773219554885632
  br i1 %10, label %11, label %13
11:
  %12 = select i1 %3, i128 0, i128 170138587312039964317873038467719495680
  br label %140
13:
  %14 = icmp eq i128 %8, 170135991163610696904058773219554885632
  %15 = icmp eq i128 %5, 0
  %16 = or i1 %15, %14
  br i1 %16, label %17, label %19
17:
  %18 = select i1 %3, i128 0, i128 %0
  br label %140
19:
  %20 = lshr i128 %0, 112
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = and i32 %21, 32767
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %27, label %24
24:
  %25 = and i128 %0, 5192296858534827628530496329220095
  %26 = or disjoint i128 %25, 5192296858534827628530496329220096
  br label %34
27:
  %28 = tail call i128 @llvm.ctlz.i128(i128 %5, i1 false)
  %29 = trunc nuw nsw i128 %28 to i32
  %30 = add nsw i32 %29, -15
  %31 = zext nneg i32 %30 to i128
  %32 = shl i128 %5, %31
  %33 = sub nsw i32 16, %29
  br label %34
34:
  %35 = phi i32 [ %33, %27 ], [ %22, %24 ]
  %36 = phi i128 [ %32, %27 ], [ %26, %24 ]
  %37 = lshr i128 %1, 112
  %38 = trunc nuw nsw i128 %37 to i32
  %39 = and i32 %38, 32767
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %44, label %41
41:
  %42 = and i128 %1, 5192296858534827628530496329220095
  %43 = or disjoint i128 %42, 5192296858534827628530496329220096
  br label %51
44:
  %45 = tail call i128 @llvm.ctlz.i128(i128 %8, i1 false)
  %46 = trunc nuw nsw i128 %45 to i32
  %47 = add nsw i32 %46, -15
  %48 = zext nneg i32 %47 to i128
  %49 = shl i128 %8, %48
  %50 = sub nsw i32 16, %46
  br label %51
51:
  %52 = phi i32 [ %50, %44 ], [ %39, %41 ]
  %53 = phi i128 [ %49, %44 ], [ %43, %41 ]
  %54 = sub nsw i32 %35, %52
  %55 = icmp slt i32 %54, -1
  br i1 %55, label %56, label %58
56:
  %57 = select i1 %3, i128 0, i128 %0
  br label %140
58:
  %59 = shl i128 %53, 1
  %60 = and i128 %0, -170141183460469231731687303715884105728
  %61 = icmp sgt i32 %54, -1
  br i1 %61, label %62, label %75
62:
  %63 = phi i32 [ %72, %62 ], [ 0, %58 ]
  %64 = phi i32 [ %73, %62 ], [ %54, %58 ]
  %65 = phi i128 [ %70, %62 ], [ %36, %58 ]
  %66 = shl i128 %65, 1
  %67 = shl i32 %63, 1
  %68 = icmp uge i128 %66, %59
  %69 = select i1 %68, i128 %59, i128 0
  %70 = sub nuw i128 %66, %69
  %71 = zext i1 %68 to i32
  %72 = or disjoint i32 %67, %71
  %73 = add nsw i32 %64, -1
  %74 = icmp eq i32 %64, 0
  br i1 %74, label %75, label %62
75:
  %76 = phi i128 [ %36, %58 ], [ %70, %62 ]
  %77 = phi i32 [ 0, %58 ], [ %72, %62 ]
  br i1 %2, label %78, label %88
78:
  %79 = shl i128 %76, 1
  %80 = and i32 %77, 1
  %81 = zext nneg i32 %80 to i128
  %82 = or disjoint i128 %79, %81
  %83 = icmp ugt i128 %82, %59
  br i1 %83, label %84, label %88
84:
  %85 = sub i128 %59, %76
  %86 = xor i128 %60, -170141183460469231731687303715884105728
  %87 = add i32 %77, 1
  br label %88
88:
  %89 = phi i128 [ %85, %84 ], [ %76, %78 ], [ %76, %75 ]
  %90 = phi i128 [ %86, %84 ], [ %60, %78 ], [ %60, %75 ]
  %91 = phi i32 [ %87, %84 ], [ %77, %78 ], [ %77, %75 ]
  br i1 %3, label %92, label %99
92:
  %93 = xor i128 %1, %0
  %94 = icmp slt i128 %93, 0
  %95 = and i32 %91, 7
  %96 = sub nsw i32 0, %95
  %97 = select i1 %94, i32 %96, i32 %95
  %98 = zext i32 %97 to i128
  br label %140
99:
  %100 = icmp eq i128 %89, 0
  br i1 %100, label %140, label %101
101:
  %102 = tail call i128 @llvm.ctlz.i128(i128 %89, i1 true)
  %103 = trunc nuw nsw i128 %102 to i32
  %104 = add nsw i32 %103, -12
  %105 = sub nsw i32 %52, %103
  %106 = add nsw i32 %105, 14
  %107 = zext nneg i32 %104 to i128
  %108 = shl i128 %89, %107
  %109 = add nsw i32 %105, 13
  %110 = icmp ult i32 %109, 32766
  br i1 %110, label %123, label %111
111:
  %112 = icmp sgt i32 %105, -14
  br i1 %112, label %137, label %113
113:
  %114 = icmp samesign ult i32 %105, -126
  br i1 %114, label %137, label %115
115:
  %116 = sub nuw nsw i32 -13, %105
  %117 = zext nneg i32 %116 to i128
  %118 = lshr i128 %108, %117
  %119 = shl i128 %118, %117
  %120 = icmp ne i128 %119, %108
  %121 = zext i1 %120 to i128
  %122 = or i128 %118, %121
  br label %123
123:
  %124 = phi i32 [ 1, %115 ], [ %106, %101 ]
  %125 = phi i128 [ %122, %115 ], [ %108, %101 ]
  %126 = trunc i128 %125 to i32
  %127 = lshr i32 %126, 3
  %128 = and i32 %127, 1
  %129 = add nuw nsw i32 %128, 3
  %130 = zext nneg i32 %129 to i128
  %131 = add i128 %125, %130
  %132 = add nuw nsw i32 %124, 65535
  %133 = zext nneg i32 %132 to i128
  %134 = shl i128 %133, 112
  %135 = lshr i128 %131, 3
  %136 = add nuw i128 %135, %134
  br label %137
137:
  %138 = phi i128 [ %136, %123 ], [ 170135991163610696904058773219554885632, %111 ], [ 0, %113 ]
  %139 = or i128 %138, %90
  br label %140
140:
  %141 = phi i128 [ %12, %11 ], [ %18, %17 ], [ %57, %56 ], [ %98, %92 ], [ %139, %137 ], [ %90, %99 ]
  ret i128 %141
}
define fp128 @remainderf128(fp128 %0, fp128 %1) {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = tail call fastcc i128 @divide(i128 %3, i128 %4, i1 true, i1 false)
  %6 = bitcast i128 %5 to fp128
  ret fp128 %6
}
define i32 @__remquo_quotientf128(fp128 %0, fp128 %1) {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = tail call fastcc i128 @divide(i128 %3, i128 %4, i1 true, i1 true)
  %6 = trunc i128 %5 to i32
  ret i32 %6
}
define fp128 @sqrtf128(fp128 %0) {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  switch i128 %2, label %4 [
    i128 -170141183460469231731687303715884105728, label %69
    i128 170135991163610696904058773219554885632, label %69
    i128 0, label %69
  ]
4:
  %5 = icmp ugt i128 %2, 170135991163610696904058773219554885632
  br i1 %5, label %6, label %11
6:
  %7 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  %8 = or i128 %2, 2596148429267413814265248164610048
  %9 = select i1 %7, i128 %8, i128 170138587312039964317873038467719495680
  %10 = bitcast i128 %9 to fp128
  br label %69
11:
  %12 = lshr i128 %2, 112
  %13 = icmp eq i128 %12, 0
  br i1 %13, label %18, label %14
14:
  %15 = trunc nuw nsw i128 %12 to i32
  %16 = and i128 %2, 5192296858534827628530496329220095
  %17 = or disjoint i128 %16, 5192296858534827628530496329220096
  br label %25
18:
  %19 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 false)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  %22 = zext nneg i32 %21 to i128
  %23 = shl i128 %3, %22
  %24 = sub nsw i32 16, %20
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ %15, %14 ]
  %27 = phi i128 [ %23, %18 ], [ %17, %14 ]
  %28 = add nsw i32 %26, 16383
  %29 = and i32 %28, 1
  %30 = add nuw nsw i32 %29, 1
  %31 = zext nneg i32 %30 to i128
  %32 = shl i128 %27, %31
  %33 = icmp eq i128 %32, 0
  br i1 %33, label %36, label %54
34:
  %35 = shl i128 %63, 1
  br label %36
36:
  %37 = phi i128 [ 0, %25 ], [ %35, %34 ]
  %38 = phi i1 [ false, %25 ], [ %67, %34 ]
  %39 = lshr i32 %28, 1
  %40 = zext i1 %38 to i128
  %41 = or disjoint i128 %37, %40
  %42 = trunc i128 %37 to i32
  %43 = lshr i32 %42, 3
  %44 = and i32 %43, 1
  %45 = add nuw nsw i32 %44, 3
  %46 = zext nneg i32 %45 to i128
  %47 = add i128 %41, %46
  %48 = add nuw nsw i32 %39, 65535
  %49 = zext nneg i32 %48 to i128
  %50 = shl i128 %49, 112
  %51 = lshr i128 %47, 3
  %52 = add nuw nsw i128 %51, %50
  %53 = bitcast i128 %52 to fp128
  br label %69
54:
  %55 = phi i128 [ %65, %54 ], [ 10384593717069655257060992658440192, %25 ]
  %56 = phi i128 [ %63, %54 ], [ 0, %25 ]
  %57 = phi i128 [ %64, %54 ], [ %32, %25 ]
  %58 = add i128 %55, %56
  %59 = icmp ult i128 %57, %58
  %60 = add i128 %58, %55
  %61 = select i1 %59, i128 0, i128 %58
  %62 = sub nuw i128 %57, %61
  %63 = select i1 %59, i128 %56, i128 %60
  %64 = shl i128 %62, 1
  %65 = lshr i128 %55, 1
  %66 = icmp ne i128 %65, 0
  %67 = icmp ne i128 %64, 0
  %68 = select i1 %66, i1 %67, i1 false
  br i1 %68, label %54, label %34
69:
  %70 = phi fp128 [ %53, %36 ], [ %10, %6 ], [ %0, %1 ], [ %0, %1 ], [ %0, %1 ]
  ret fp128 %70
}
define fp128 @fmaf128(fp128 %0, fp128 %1, fp128 %2) {
  %4 = bitcast fp128 %0 to i128
  %5 = bitcast fp128 %1 to i128
  %6 = bitcast fp128 %2 to i128
  %7 = and i128 %4, 170141183460469231731687303715884105727
  %8 = icmp samesign ult i128 %7, 170135991163610696904058773219554885632
  br i1 %8, label %9, label %15
9:
  %10 = and i128 %5, 170141183460469231731687303715884105727
  %11 = icmp eq i128 %7, 0
  %12 = add nsw i128 %10, -170135991163610696904058773219554885632
  %13 = icmp ult i128 %12, -170135991163610696904058773219554885631
  %14 = or i1 %11, %13
  br i1 %14, label %15, label %18
15:
  %16 = fmul fp128 %0, %1
  %17 = fadd fp128 %16, %2
  br label %160
18:
  %19 = and i128 %6, 170141183460469231731687303715884105727
  %20 = icmp samesign ult i128 %19, 170135991163610696904058773219554885632
  br i1 %20, label %21, label %160
21:
  %22 = icmp eq i128 %19, 0
  br i1 %22, label %23, label %25
23:
  %24 = fmul fp128 %0, %1
  br label %160
25:
  %26 = lshr i128 %4, 112
  %27 = trunc nuw nsw i128 %26 to i32
  %28 = and i32 %27, 32767
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %33, label %30
30:
  %31 = and i128 %4, 5192296858534827628530496329220095
  %32 = or disjoint i128 %31, 5192296858534827628530496329220096
  br label %40
33:
  %34 = tail call i128 @llvm.ctlz.i128(i128 %7, i1 false)
  %35 = trunc nuw nsw i128 %34 to i32
  %36 = add nsw i32 %35, -15
  %37 = zext nneg i32 %36 to i128
  %38 = shl i128 %7, %37
  %39 = sub nsw i32 16, %35
  br label %40
40:
  %41 = phi i128 [ %38, %33 ], [ %32, %30 ]
  %42 = phi i32 [ %39, %33 ], [ %28, %30 ]
  %43 = lshr i128 %5, 112
  %44 = trunc nuw nsw i128 %43 to i32
  %45 = and i32 %44, 32767
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %50, label %47
47:
  %48 = and i128 %5, 5192296858534827628530496329220095
  %49 = or disjoint i128 %48, 5192296858534827628530496329220096
  br label %57
50:
  %51 = tail call i128 @llvm.ctlz.i128(i128 %10, i1 false)
  %52 = trunc nuw nsw i128 %51 to i32
  %53 = add nsw i32 %52, -15
  %54 = zext nneg i32 %53 to i128
  %55 = shl i128 %10, %54
  %56 = sub nsw i32 16, %52
  br label %57
57:
  %58 = phi i128 [ %55, %50 ], [ %49, %47 ]
  %59 = phi i32 [ %56, %50 ], [ %45, %47 ]
  %60 = lshr i128 %6, 112
  %61 = trunc nuw nsw i128 %60 to i32
  %62 = and i32 %61, 32767
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %67, label %64
64:
  %65 = and i128 %6, 5192296858534827628530496329220095
  %66 = or disjoint i128 %65, 5192296858534827628530496329220096
  br label %74
67:
  %68 = tail call i128 @llvm.ctlz.i128(i128 %19, i1 true)
  %69 = trunc nuw nsw i128 %68 to i32
  %70 = add nsw i32 %69, -15
  %71 = zext nneg i32 %70 to i128
  %72 = shl i128 %19, %71
  %73 = sub nsw i32 16, %69
  br label %74
74:
  %75 = phi i32 [ %73, %67 ], [ %62, %64 ]
  %76 = phi i128 [ %72, %67 ], [ %66, %64 ]
  %77 = zext i128 %41 to i256
  %78 = zext i128 %58 to i256
  %79 = shl nuw nsw i256 %77, 28
  %80 = mul i256 %79, %78
  %81 = zext i128 %76 to i256
  %82 = shl i256 %81, 140
  %83 = add nsw i32 %42, -16383
  %84 = add nsw i32 %83, %59
  %85 = sub nsw i32 %84, %75
  %86 = xor i128 %5, %4
  %87 = icmp slt i32 %85, 0
  br i1 %87, label %88, label %90
88:
  %89 = sub nsw i32 0, %85
  br label %90
90:
  %91 = phi i32 [ %75, %88 ], [ %84, %74 ]
  %92 = phi i32 [ %89, %88 ], [ %85, %74 ]
  %93 = phi i128 [ %6, %88 ], [ %86, %74 ]
  %94 = phi i256 [ %80, %88 ], [ %82, %74 ]
  %95 = phi i256 [ %82, %88 ], [ %80, %74 ]
  %96 = icmp samesign ult i32 %92, 256
  %97 = zext nneg i32 %92 to i256
  %98 = lshr i256 %94, %97
  %99 = tail call i256 @llvm.cttz.i256(i256 %94, i1 false)
  %100 = trunc nuw nsw i256 %99 to i32
  %101 = icmp samesign ugt i32 %92, %100
  %102 = zext i1 %101 to i256
  %103 = or i256 %98, %102
  %104 = select i1 %96, i256 %103, i256 1
  %105 = xor i128 %86, %6
  %106 = icmp slt i128 %105, 0
  %107 = sub i256 0, %104
  %108 = select i1 %106, i256 %107, i256 %104
  %109 = add i256 %108, %95
  %110 = icmp eq i256 %109, 0
  br i1 %110, label %160, label %111
111:
  %112 = and i128 %93, -170141183460469231731687303715884105728
  %113 = icmp slt i256 %109, 0
  %114 = xor i128 %112, -170141183460469231731687303715884105728
  %115 = select i1 %113, i128 %114, i128 %112
  %116 = tail call i256 @llvm.abs.i256(i256 %109, i1 false)
  %117 = tail call i256 @llvm.ctlz.i256(i256 %116, i1 true)
  %118 = trunc nuw nsw i256 %117 to i32
  %119 = shl i256 %116, %117
  %120 = lshr i256 %119, 140
  %121 = and i256 %119, 1393796574908163946345982392040522594123775
  %122 = icmp ne i256 %121, 0
  %123 = zext i1 %122 to i256
  %124 = or i256 %120, %123
  %125 = trunc nuw nsw i256 %124 to i128
  %126 = sub nsw i32 %91, %118
  %127 = add nsw i32 %126, 3
  %128 = add nsw i32 %126, 2
  %129 = icmp ult i32 %128, 32766
  br i1 %129, label %142, label %130
130:
  %131 = icmp sgt i32 %126, -3
  br i1 %131, label %156, label %132
132:
  %133 = icmp samesign ult i32 %126, -115
  br i1 %133, label %156, label %134
134:
  %135 = sub nuw nsw i32 -2, %126
  %136 = zext nneg i32 %135 to i128
  %137 = lshr i128 %125, %136
  %138 = shl i128 %137, %136
  %139 = icmp ne i128 %138, %125
  %140 = zext i1 %139 to i128
  %141 = or i128 %137, %140
  br label %142
142:
  %143 = phi i32 [ 1, %134 ], [ %127, %111 ]
  %144 = phi i128 [ %141, %134 ], [ %125, %111 ]
  %145 = trunc i128 %144 to i32
  %146 = lshr i32 %145, 3
  %147 = and i32 %146, 1
  %148 = add nuw nsw i32 %147, 3
  %149 = zext nneg i32 %148 to i128
  %150 = add nuw nsw i128 %144, %149
  %151 = add nuw nsw i32 %143, 65535
  %152 = zext nneg i32 %151 to i128
  %153 = shl i128 %152, 112
  %154 = lshr i128 %150, 3
  %155 = add nuw nsw i128 %154, %153
  br label %156
156:
  %157 = phi i128 [ %155, %142 ], [ 170135991163610696904058773219554885632, %130 ], [ 0, %132 ]
  %158 = or i128 %157, %115
  %159 = bitcast i128 %158 to fp128
  br label %160
160:
  %161 = phi fp128 [ %2, %18 ], [ %24, %23 ], [ %17, %15 ], [ %159, %156 ], [ 0xL00000000000000000000000000000000, %90 ]
  ret fp128 %161
}
declare i256 @llvm.ctlz.i256(i256, i1)
define fp128 @__powitf2(fp128 %0, i32 %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4
4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11
6:
  %7 = phi fp128 [ 0xL00000000000000003FFF000000000000, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv fp128 0xL00000000000000003FFF000000000000, %7
  %10 = select i1 %8, fp128 %9, fp128 %7
  ret fp128 %10
11:
  %12 = phi i32 [ %19, %11 ], [ %5, %4 ]
  %13 = phi fp128 [ %18, %11 ], [ 0xL00000000000000003FFF000000000000, %4 ]
  %14 = phi fp128 [ %20, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul fp128 %14, %13
  %18 = select i1 %16, fp128 %13, fp128 %17
  %19 = lshr i32 %12, 1
  %20 = fmul fp128 %14, %14
  %21 = icmp eq i32 %19, 0
  br i1 %21, label %6, label %11
}
declare i128 @llvm.ctlz.i128(i128, i1)
declare i256 @llvm.cttz.i256(i256, i1)
declare i32 @llvm.abs.i32(i32, i1)
declare i256 @llvm.abs.i256(i256, i1)
