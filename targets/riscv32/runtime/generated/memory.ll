; Generated from memory.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
define weak ptr @memcpy(ptr %0, ptr %1, i32 %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = icmp ugt i32 %2, 7
  br i1 %5, label %6, label %100
6:
  %7 = ptrtoint ptr %0 to i32
  %8 = and i32 %7, 3
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %19, label %10
10:
  %11 = phi ptr [ %15, %10 ], [ %0, %6 ]
  %12 = phi ptr [ %13, %10 ], [ %1, %6 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i32 1
  %14 = load i8, ptr %12, align 1
  %15 = getelementptr inbounds nuw i8, ptr %11, i32 1
  store i8 %14, ptr %11, align 1
  %16 = ptrtoint ptr %15 to i32
  %17 = and i32 %16, 3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %10
19:
  %20 = phi ptr [ %1, %6 ], [ %13, %10 ]
  %21 = phi ptr [ %0, %6 ], [ %15, %10 ]
  %22 = phi i32 [ %7, %6 ], [ %16, %10 ]
  %23 = ptrtoint ptr %4 to i32
  %24 = sub i32 %23, %22
  %25 = ptrtoint ptr %20 to i32
  %26 = and i32 %25, 3
  %27 = sub nsw i32 0, %26
  %28 = getelementptr inbounds i8, ptr %20, i32 %27
  %29 = shl nuw nsw i32 %26, 3
  %30 = and i32 %24, -4
  %31 = getelementptr inbounds nuw i8, ptr %21, i32 %30
  %32 = getelementptr inbounds nuw i8, ptr %20, i32 %30
  %33 = icmp eq i32 %26, 0
  br i1 %33, label %61, label %34
34:
  %35 = load i32, ptr %28, align 4
  %36 = and i32 %24, 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %43, label %38
38:
  %39 = getelementptr inbounds nuw i8, ptr %28, i32 4
  %40 = load i32, ptr %39, align 4
  %41 = tail call i32 @llvm.fshr.i32(i32 %40, i32 %35, i32 %29)
  %42 = getelementptr inbounds nuw i8, ptr %21, i32 4
  store i32 %41, ptr %21, align 4
  br label %43
43:
  %44 = phi ptr [ %39, %38 ], [ %28, %34 ]
  %45 = phi ptr [ %42, %38 ], [ %21, %34 ]
  %46 = phi i32 [ %40, %38 ], [ %35, %34 ]
  %47 = icmp eq ptr %45, %31
  br i1 %47, label %100, label %48
48:
  %49 = phi i32 [ %55, %48 ], [ %46, %43 ]
  %50 = phi ptr [ %59, %48 ], [ %45, %43 ]
  %51 = phi ptr [ %54, %48 ], [ %44, %43 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i32 4
  %53 = load i32, ptr %52, align 4
  %54 = getelementptr inbounds nuw i8, ptr %51, i32 8
  %55 = load i32, ptr %54, align 4
  %56 = tail call i32 @llvm.fshr.i32(i32 %53, i32 %49, i32 %29)
  store i32 %56, ptr %50, align 4
  %57 = tail call i32 @llvm.fshr.i32(i32 %55, i32 %53, i32 %29)
  %58 = getelementptr inbounds nuw i8, ptr %50, i32 4
  store i32 %57, ptr %58, align 4
  %59 = getelementptr inbounds nuw i8, ptr %50, i32 8
  %60 = icmp eq ptr %59, %31
  br i1 %60, label %100, label %48
61:
  %62 = and i32 %24, 4
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %68, label %64
64:
  %65 = getelementptr inbounds nuw i8, ptr %28, i32 4
  %66 = load i32, ptr %28, align 4
  %67 = getelementptr inbounds nuw i8, ptr %21, i32 4
  store i32 %66, ptr %21, align 4
  br label %68
68:
  %69 = phi ptr [ %65, %64 ], [ %28, %61 ]
  %70 = phi ptr [ %67, %64 ], [ %21, %61 ]
  %71 = and i32 %24, 8
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %80, label %73
73:
  %74 = getelementptr inbounds nuw i8, ptr %69, i32 4
  %75 = load i32, ptr %69, align 4
  %76 = getelementptr inbounds nuw i8, ptr %70, i32 4
  store i32 %75, ptr %70, align 4
  %77 = getelementptr inbounds nuw i8, ptr %69, i32 8
  %78 = load i32, ptr %74, align 4
  %79 = getelementptr inbounds nuw i8, ptr %70, i32 8
  store i32 %78, ptr %76, align 4
  br label %80
80:
  %81 = phi ptr [ %77, %73 ], [ %69, %68 ]
  %82 = phi ptr [ %79, %73 ], [ %70, %68 ]
  %83 = icmp eq ptr %82, %31
  br i1 %83, label %100, label %84
84:
  %85 = phi ptr [ %97, %84 ], [ %82, %80 ]
  %86 = phi ptr [ %98, %84 ], [ %81, %80 ]
  %87 = load i32, ptr %86, align 4
  store i32 %87, ptr %85, align 4
  %88 = getelementptr inbounds nuw i8, ptr %86, i32 4
  %89 = load i32, ptr %88, align 4
  %90 = getelementptr inbounds nuw i8, ptr %85, i32 4
  store i32 %89, ptr %90, align 4
  %91 = getelementptr inbounds nuw i8, ptr %86, i32 8
  %92 = load i32, ptr %91, align 4
  %93 = getelementptr inbounds nuw i8, ptr %85, i32 8
  store i32 %92, ptr %93, align 4
  %94 = getelementptr inbounds nuw i8, ptr %86, i32 12
  %95 = load i32, ptr %94, align 4
  %96 = getelementptr inbounds nuw i8, ptr %85, i32 12
  store i32 %95, ptr %96, align 4
  %97 = getelementptr inbounds nuw i8, ptr %85, i32 16
  %98 = getelementptr inbounds nuw i8, ptr %86, i32 16
  %99 = icmp eq ptr %97, %31
  br i1 %99, label %100, label %84
100:
  %101 = phi ptr [ %1, %3 ], [ %32, %80 ], [ %32, %43 ], [ %32, %84 ], [ %32, %48 ]
  %102 = phi ptr [ %0, %3 ], [ %31, %80 ], [ %31, %43 ], [ %31, %84 ], [ %31, %48 ]
  %103 = icmp eq ptr %102, %4
  br i1 %103, label %111, label %104
104:
  %105 = phi ptr [ %109, %104 ], [ %102, %100 ]
  %106 = phi ptr [ %107, %104 ], [ %101, %100 ]
  %107 = getelementptr inbounds nuw i8, ptr %106, i32 1
  %108 = load i8, ptr %106, align 1
  %109 = getelementptr inbounds nuw i8, ptr %105, i32 1
  store i8 %108, ptr %105, align 1
  %110 = icmp eq ptr %109, %4
  br i1 %110, label %111, label %104
111:
  ret ptr %0
}
define weak ptr @memmove(ptr %0, ptr %1, i32 %2) {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  br i1 %7, label %117, label %9
9:
  %10 = icmp ugt i32 %2, 7
  br i1 %10, label %11, label %106
11:
  %12 = and i32 %4, 3
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %25, label %14
14:
  %15 = phi ptr [ %19, %14 ], [ %0, %11 ]
  %16 = phi ptr [ %17, %14 ], [ %1, %11 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 1
  %18 = load i8, ptr %16, align 1
  %19 = getelementptr inbounds nuw i8, ptr %15, i32 1
  store i8 %18, ptr %15, align 1
  %20 = ptrtoint ptr %19 to i32
  %21 = and i32 %20, 3
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %23, label %14
23:
  %24 = ptrtoint ptr %17 to i32
  br label %25
25:
  %26 = phi i32 [ %24, %23 ], [ %5, %11 ]
  %27 = phi ptr [ %17, %23 ], [ %1, %11 ]
  %28 = phi ptr [ %19, %23 ], [ %0, %11 ]
  %29 = phi i32 [ %20, %23 ], [ %4, %11 ]
  %30 = ptrtoint ptr %8 to i32
  %31 = sub i32 %30, %29
  %32 = and i32 %26, 3
  %33 = sub nsw i32 0, %32
  %34 = getelementptr inbounds i8, ptr %27, i32 %33
  %35 = shl nuw nsw i32 %32, 3
  %36 = and i32 %31, -4
  %37 = getelementptr inbounds nuw i8, ptr %28, i32 %36
  %38 = getelementptr inbounds nuw i8, ptr %27, i32 %36
  %39 = icmp eq i32 %32, 0
  br i1 %39, label %67, label %40
40:
  %41 = load i32, ptr %34, align 4
  %42 = and i32 %31, 4
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %49, label %44
44:
  %45 = getelementptr inbounds nuw i8, ptr %34, i32 4
  %46 = load i32, ptr %45, align 4
  %47 = tail call i32 @llvm.fshr.i32(i32 %46, i32 %41, i32 %35)
  %48 = getelementptr inbounds nuw i8, ptr %28, i32 4
  store i32 %47, ptr %28, align 4
  br label %49
49:
  %50 = phi ptr [ %45, %44 ], [ %34, %40 ]
  %51 = phi ptr [ %48, %44 ], [ %28, %40 ]
  %52 = phi i32 [ %46, %44 ], [ %41, %40 ]
  %53 = icmp eq ptr %51, %37
  br i1 %53, label %106, label %54
54:
  %55 = phi i32 [ %61, %54 ], [ %52, %49 ]
  %56 = phi ptr [ %65, %54 ], [ %51, %49 ]
  %57 = phi ptr [ %60, %54 ], [ %50, %49 ]
  %58 = getelementptr inbounds nuw i8, ptr %57, i32 4
  %59 = load i32, ptr %58, align 4
  %60 = getelementptr inbounds nuw i8, ptr %57, i32 8
  %61 = load i32, ptr %60, align 4
  %62 = tail call i32 @llvm.fshr.i32(i32 %59, i32 %55, i32 %35)
  store i32 %62, ptr %56, align 4
  %63 = tail call i32 @llvm.fshr.i32(i32 %61, i32 %59, i32 %35)
  %64 = getelementptr inbounds nuw i8, ptr %56, i32 4
  store i32 %63, ptr %64, align 4
  %65 = getelementptr inbounds nuw i8, ptr %56, i32 8
  %66 = icmp eq ptr %65, %37
  br i1 %66, label %106, label %54
67:
  %68 = and i32 %31, 4
  %69 = icmp eq i32 %68, 0
  br i1 %69, label %74, label %70
70:
  %71 = getelementptr inbounds nuw i8, ptr %34, i32 4
  %72 = load i32, ptr %34, align 4
  %73 = getelementptr inbounds nuw i8, ptr %28, i32 4
  store i32 %72, ptr %28, align 4
  br label %74
74:
  %75 = phi ptr [ %71, %70 ], [ %34, %67 ]
  %76 = phi ptr [ %73, %70 ], [ %28, %67 ]
  %77 = and i32 %31, 8
  %78 = icmp eq i32 %77, 0
  br i1 %78, label %86, label %79
79:
  %80 = getelementptr inbounds nuw i8, ptr %75, i32 4
  %81 = load i32, ptr %75, align 4
  %82 = getelementptr inbounds nuw i8, ptr %76, i32 4
  store i32 %81, ptr %76, align 4
  %83 = getelementptr inbounds nuw i8, ptr %75, i32 8
  %84 = load i32, ptr %80, align 4
  %85 = getelementptr inbounds nuw i8, ptr %76, i32 8
  store i32 %84, ptr %82, align 4
  br label %86
86:
  %87 = phi ptr [ %83, %79 ], [ %75, %74 ]
  %88 = phi ptr [ %85, %79 ], [ %76, %74 ]
  %89 = icmp eq ptr %88, %37
  br i1 %89, label %106, label %90
90:
  %91 = phi ptr [ %103, %90 ], [ %88, %86 ]
  %92 = phi ptr [ %104, %90 ], [ %87, %86 ]
  %93 = load i32, ptr %92, align 4
  store i32 %93, ptr %91, align 4
  %94 = getelementptr inbounds nuw i8, ptr %92, i32 4
  %95 = load i32, ptr %94, align 4
  %96 = getelementptr inbounds nuw i8, ptr %91, i32 4
  store i32 %95, ptr %96, align 4
  %97 = getelementptr inbounds nuw i8, ptr %92, i32 8
  %98 = load i32, ptr %97, align 4
  %99 = getelementptr inbounds nuw i8, ptr %91, i32 8
  store i32 %98, ptr %99, align 4
  %100 = getelementptr inbounds nuw i8, ptr %92, i32 12
  %101 = load i32, ptr %100, align 4
  %102 = getelementptr inbounds nuw i8, ptr %91, i32 12
  store i32 %101, ptr %102, align 4
  %103 = getelementptr inbounds nuw i8, ptr %91, i32 16
  %104 = getelementptr inbounds nuw i8, ptr %92, i32 16
  %105 = icmp eq ptr %103, %37
  br i1 %105, label %106, label %90
106:
  %107 = phi ptr [ %1, %9 ], [ %38, %86 ], [ %38, %49 ], [ %38, %90 ], [ %38, %54 ]
  %108 = phi ptr [ %0, %9 ], [ %37, %86 ], [ %37, %49 ], [ %37, %90 ], [ %37, %54 ]
  %109 = icmp eq ptr %108, %8
  br i1 %109, label %177, label %110
110:
  %111 = phi ptr [ %115, %110 ], [ %108, %106 ]
  %112 = phi ptr [ %113, %110 ], [ %107, %106 ]
  %113 = getelementptr inbounds nuw i8, ptr %112, i32 1
  %114 = load i8, ptr %112, align 1
  %115 = getelementptr inbounds nuw i8, ptr %111, i32 1
  store i8 %114, ptr %111, align 1
  %116 = icmp eq ptr %115, %8
  br i1 %116, label %177, label %110
117:
  %118 = getelementptr inbounds nuw i8, ptr %1, i32 %2
  %119 = icmp ugt i32 %2, 7
  br i1 %119, label %120, label %166
120:
  %121 = ptrtoint ptr %8 to i32
  %122 = and i32 %121, 3
  %123 = icmp eq i32 %122, 0
  br i1 %123, label %133, label %124
124:
  %125 = phi ptr [ %127, %124 ], [ %118, %120 ]
  %126 = phi ptr [ %129, %124 ], [ %8, %120 ]
  %127 = getelementptr inbounds i8, ptr %125, i32 -1
  %128 = load i8, ptr %127, align 1
  %129 = getelementptr inbounds i8, ptr %126, i32 -1
  store i8 %128, ptr %129, align 1
  %130 = ptrtoint ptr %129 to i32
  %131 = and i32 %130, 3
  %132 = icmp eq i32 %131, 0
  br i1 %132, label %133, label %124
133:
  %134 = phi ptr [ %8, %120 ], [ %129, %124 ]
  %135 = phi ptr [ %118, %120 ], [ %127, %124 ]
  %136 = phi i32 [ %121, %120 ], [ %130, %124 ]
  %137 = sub i32 %136, %4
  %138 = and i32 %137, -4
  %139 = ptrtoint ptr %135 to i32
  %140 = and i32 %139, 3
  %141 = sub nsw i32 0, %140
  %142 = getelementptr inbounds i8, ptr %135, i32 %141
  %143 = shl nuw nsw i32 %140, 3
  %144 = sub i32 0, %138
  %145 = getelementptr inbounds i8, ptr %134, i32 %144
  %146 = getelementptr inbounds i8, ptr %135, i32 %144
  %147 = icmp eq i32 %140, 0
  br i1 %147, label %159, label %148
148:
  %149 = load i32, ptr %142, align 4
  br label %150
150:
  %151 = phi ptr [ %134, %148 ], [ %157, %150 ]
  %152 = phi ptr [ %142, %148 ], [ %154, %150 ]
  %153 = phi i32 [ %149, %148 ], [ %155, %150 ]
  %154 = getelementptr inbounds i8, ptr %152, i32 -4
  %155 = load i32, ptr %154, align 4
  %156 = tail call i32 @llvm.fshr.i32(i32 %153, i32 %155, i32 %143)
  %157 = getelementptr inbounds i8, ptr %151, i32 -4
  store i32 %156, ptr %157, align 4
  %158 = icmp eq ptr %157, %145
  br i1 %158, label %166, label %150
159:
  %160 = phi ptr [ %164, %159 ], [ %134, %133 ]
  %161 = phi ptr [ %162, %159 ], [ %142, %133 ]
  %162 = getelementptr inbounds i8, ptr %161, i32 -4
  %163 = load i32, ptr %162, align 4
  %164 = getelementptr inbounds i8, ptr %160, i32 -4
  store i32 %163, ptr %164, align 4
  %165 = icmp eq ptr %164, %145
  br i1 %165, label %166, label %159
166:
  %167 = phi ptr [ %8, %117 ], [ %145, %159 ], [ %145, %150 ]
  %168 = phi ptr [ %118, %117 ], [ %146, %159 ], [ %146, %150 ]
  %169 = icmp eq ptr %167, %0
  br i1 %169, label %177, label %170
170:
  %171 = phi ptr [ %173, %170 ], [ %168, %166 ]
  %172 = phi ptr [ %175, %170 ], [ %167, %166 ]
  %173 = getelementptr inbounds i8, ptr %171, i32 -1
  %174 = load i8, ptr %173, align 1
  %175 = getelementptr inbounds i8, ptr %172, i32 -1
  store i8 %174, ptr %175, align 1
  %176 = icmp eq ptr %175, %0
  br i1 %176, label %177, label %170
177:
  ret ptr %0
}
define weak ptr @memset(ptr %0, i32 %1, i32 %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = icmp ugt i32 %2, 7
  br i1 %5, label %6, label %48
6:
  %7 = ptrtoint ptr %0 to i32
  %8 = and i32 %7, 3
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %18, label %10
10:
  %11 = trunc i32 %1 to i8
  br label %12
12:
  %13 = phi ptr [ %0, %10 ], [ %14, %12 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store i8 %11, ptr %13, align 1
  %15 = ptrtoint ptr %14 to i32
  %16 = and i32 %15, 3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %12
18:
  %19 = phi ptr [ %0, %6 ], [ %14, %12 ]
  %20 = phi i32 [ %7, %6 ], [ %15, %12 ]
  %21 = ptrtoint ptr %4 to i32
  %22 = sub i32 %21, %20
  %23 = and i32 %1, 255
  %24 = mul nuw i32 %23, 16843009
  %25 = and i32 %22, -4
  %26 = getelementptr inbounds nuw i8, ptr %19, i32 %25
  %27 = and i32 %22, 4
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %31, label %29
29:
  %30 = getelementptr inbounds nuw i8, ptr %19, i32 4
  store i32 %24, ptr %19, align 4
  br label %31
31:
  %32 = phi ptr [ %30, %29 ], [ %19, %18 ]
  %33 = and i32 %22, 8
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %38, label %35
35:
  %36 = getelementptr inbounds nuw i8, ptr %32, i32 4
  store i32 %24, ptr %32, align 4
  %37 = getelementptr inbounds nuw i8, ptr %32, i32 8
  store i32 %24, ptr %36, align 4
  br label %38
38:
  %39 = phi ptr [ %37, %35 ], [ %32, %31 ]
  %40 = icmp eq ptr %39, %26
  br i1 %40, label %48, label %41
41:
  %42 = phi ptr [ %46, %41 ], [ %39, %38 ]
  store i32 %24, ptr %42, align 4
  %43 = getelementptr inbounds nuw i8, ptr %42, i32 4
  store i32 %24, ptr %43, align 4
  %44 = getelementptr inbounds nuw i8, ptr %42, i32 8
  store i32 %24, ptr %44, align 4
  %45 = getelementptr inbounds nuw i8, ptr %42, i32 12
  store i32 %24, ptr %45, align 4
  %46 = getelementptr inbounds nuw i8, ptr %42, i32 16
  %47 = icmp eq ptr %46, %26
  br i1 %47, label %48, label %41
48:
  %49 = phi ptr [ %0, %3 ], [ %26, %38 ], [ %26, %41 ]
  %50 = icmp eq ptr %49, %4
  br i1 %50, label %57, label %51
51:
  %52 = trunc i32 %1 to i8
  br label %53
53:
  %54 = phi ptr [ %49, %51 ], [ %55, %53 ]
  %55 = getelementptr inbounds nuw i8, ptr %54, i32 1
  store i8 %52, ptr %54, align 1
  %56 = icmp eq ptr %55, %4
  br i1 %56, label %57, label %53
57:
  ret ptr %0
}
define weak i32 @memcmp(ptr %0, ptr %1, i32 %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = ptrtoint ptr %0 to i32
  %6 = ptrtoint ptr %1 to i32
  %7 = or i32 %6, %5
  %8 = and i32 %7, 3
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %26
10:
  %11 = and i32 %2, -4
  %12 = getelementptr i8, ptr %0, i32 %11
  %13 = icmp samesign eq i32 %11, 0
  br i1 %13, label %26, label %14
14:
  %15 = getelementptr i8, ptr %1, i32 %11
  br label %16
16:
  %17 = phi ptr [ %23, %22 ], [ %0, %14 ]
  %18 = phi ptr [ %24, %22 ], [ %1, %14 ]
  %19 = load i32, ptr %17, align 4
  %20 = load i32, ptr %18, align 4
  %21 = icmp eq i32 %19, %20
  br i1 %21, label %22, label %26
22:
  %23 = getelementptr inbounds nuw i8, ptr %17, i32 4
  %24 = getelementptr inbounds nuw i8, ptr %18, i32 4
  %25 = icmp eq ptr %23, %12
  br i1 %25, label %26, label %16
26:
  %27 = phi ptr [ %1, %3 ], [ %1, %10 ], [ %15, %22 ], [ %18, %16 ]
  %28 = phi ptr [ %0, %3 ], [ %0, %10 ], [ %12, %22 ], [ %17, %16 ]
  %29 = icmp eq ptr %28, %4
  br i1 %29, label %44, label %30
30:
  %31 = phi ptr [ %41, %40 ], [ %28, %26 ]
  %32 = phi ptr [ %42, %40 ], [ %27, %26 ]
  %33 = load i8, ptr %31, align 1
  %34 = load i8, ptr %32, align 1
  %35 = icmp eq i8 %33, %34
  br i1 %35, label %40, label %36
36:
  %37 = zext i8 %34 to i32
  %38 = zext i8 %33 to i32
  %39 = sub nsw i32 %38, %37
  br label %44
40:
  %41 = getelementptr inbounds nuw i8, ptr %31, i32 1
  %42 = getelementptr inbounds nuw i8, ptr %32, i32 1
  %43 = icmp eq ptr %41, %4
  br i1 %43, label %44, label %30
44:
  %45 = phi i32 [ %39, %36 ], [ 0, %26 ], [ 0, %40 ]
  ret i32 %45
}
define weak ptr @memchr(ptr %0, i32 %1, i32 %2) {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %16, label %5
5:
  %6 = trunc i32 %1 to i8
  br label %7
7:
  %8 = phi ptr [ %0, %5 ], [ %13, %12 ]
  %9 = phi i32 [ %2, %5 ], [ %14, %12 ]
  %10 = load i8, ptr %8, align 1
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %16, label %12
12:
  %13 = getelementptr inbounds nuw i8, ptr %8, i32 1
  %14 = add i32 %9, -1
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %7
16:
  %17 = phi ptr [ null, %3 ], [ null, %12 ], [ %8, %7 ]
  ret ptr %17
}
define weak ptr @memrchr(ptr %0, i32 %1, i32 %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = trunc i32 %1 to i8
  br label %6
6:
  %7 = phi ptr [ %4, %3 ], [ %10, %9 ]
  %8 = icmp eq ptr %7, %0
  br i1 %8, label %13, label %9
9:
  %10 = getelementptr inbounds i8, ptr %7, i32 -1
  %11 = load i8, ptr %10, align 1
  %12 = icmp eq i8 %11, %5
  br i1 %12, label %13, label %6
13:
  %14 = phi ptr [ %10, %9 ], [ null, %6 ]
  ret ptr %14
}
define weak ptr @memccpy(ptr %0, ptr %1, i32 %2, i32 %3) {
  %5 = tail call ptr @memchr(ptr %1, i32 %2, i32 %3)
  %6 = icmp eq ptr %5, null
  %7 = ptrtoint ptr %5 to i32
  %8 = ptrtoint ptr %1 to i32
  %9 = sub i32 %7, %8
  %10 = add i32 %9, 1
  %11 = select i1 %6, i32 %3, i32 %10
  %12 = tail call ptr @memcpy(ptr %0, ptr %1, i32 %11)
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 %11
  %14 = select i1 %6, ptr null, ptr %13
  ret ptr %14
}
define weak ptr @memmem(ptr %0, i32 %1, ptr %2, i32 %3) {
  %5 = icmp ugt i32 %3, %1
  br i1 %5, label %16, label %6
6:
  %7 = sub nuw i32 %1, %3
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 %7
  br label %9
9:
  %10 = phi ptr [ %14, %13 ], [ %0, %6 ]
  %11 = tail call i32 @memcmp(ptr %10, ptr %2, i32 %3)
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %16, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i32 1
  %15 = icmp ugt ptr %14, %8
  br i1 %15, label %16, label %9
16:
  %17 = phi ptr [ null, %4 ], [ null, %13 ], [ %10, %9 ]
  ret ptr %17
}
define weak ptr @mempcpy(ptr %0, ptr %1, i32 %2) {
  %4 = tail call ptr @memcpy(ptr %0, ptr %1, i32 %2)
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 %2
  ret ptr %5
}
define weak i32 @bcmp(ptr %0, ptr %1, i32 %2) {
  %4 = tail call i32 @memcmp(ptr %0, ptr %1, i32 %2)
  ret i32 %4
}
define weak void @bcopy(ptr %0, ptr %1, i32 %2) {
  %4 = tail call ptr @memmove(ptr %1, ptr %0, i32 %2)
  ret void
}
define weak void @bzero(ptr %0, i32 %1) {
  %3 = tail call ptr @memset(ptr %0, i32 0, i32 %1)
  ret void
}
declare i32 @llvm.fshr.i32(i32, i32, i32)
