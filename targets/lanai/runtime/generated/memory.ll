; Generated from memory.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
define weak ptr @memcpy(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = icmp ugt i32 %2, 7
  br i1 %5, label %6, label %84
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
  br i1 %33, label %45, label %34
34:
  %35 = load i32, ptr %28, align 4
  br label %36
36:
  %37 = phi ptr [ %21, %34 ], [ %43, %36 ]
  %38 = phi ptr [ %28, %34 ], [ %40, %36 ]
  %39 = phi i32 [ %35, %34 ], [ %41, %36 ]
  %40 = getelementptr inbounds nuw i8, ptr %38, i32 4
  %41 = load i32, ptr %40, align 4
  %42 = tail call i32 @llvm.fshl.i32(i32 %39, i32 %41, i32 %29)
  %43 = getelementptr inbounds nuw i8, ptr %37, i32 4
  store i32 %42, ptr %37, align 4
  %44 = icmp eq ptr %43, %31
  br i1 %44, label %84, label %36
45:
  %46 = and i32 %24, 4
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %52, label %48
48:
  %49 = getelementptr inbounds nuw i8, ptr %28, i32 4
  %50 = load i32, ptr %28, align 4
  %51 = getelementptr inbounds nuw i8, ptr %21, i32 4
  store i32 %50, ptr %21, align 4
  br label %52
52:
  %53 = phi ptr [ %51, %48 ], [ %21, %45 ]
  %54 = phi ptr [ %49, %48 ], [ %28, %45 ]
  %55 = and i32 %24, 8
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %64, label %57
57:
  %58 = getelementptr inbounds nuw i8, ptr %54, i32 4
  %59 = load i32, ptr %54, align 4
  %60 = getelementptr inbounds nuw i8, ptr %53, i32 4
  store i32 %59, ptr %53, align 4
  %61 = getelementptr inbounds nuw i8, ptr %54, i32 8
  %62 = load i32, ptr %58, align 4
  %63 = getelementptr inbounds nuw i8, ptr %53, i32 8
  store i32 %62, ptr %60, align 4
  br label %64
64:
  %65 = phi ptr [ %63, %57 ], [ %53, %52 ]
  %66 = phi ptr [ %61, %57 ], [ %54, %52 ]
  %67 = icmp eq ptr %65, %31
  br i1 %67, label %84, label %68
68:
  %69 = phi ptr [ %82, %68 ], [ %66, %64 ]
  %70 = phi ptr [ %81, %68 ], [ %65, %64 ]
  %71 = load i32, ptr %69, align 4
  store i32 %71, ptr %70, align 4
  %72 = getelementptr inbounds nuw i8, ptr %69, i32 4
  %73 = load i32, ptr %72, align 4
  %74 = getelementptr inbounds nuw i8, ptr %70, i32 4
  store i32 %73, ptr %74, align 4
  %75 = getelementptr inbounds nuw i8, ptr %69, i32 8
  %76 = load i32, ptr %75, align 4
  %77 = getelementptr inbounds nuw i8, ptr %70, i32 8
  store i32 %76, ptr %77, align 4
  %78 = getelementptr inbounds nuw i8, ptr %69, i32 12
  %79 = load i32, ptr %78, align 4
  %80 = getelementptr inbounds nuw i8, ptr %70, i32 12
  store i32 %79, ptr %80, align 4
  %81 = getelementptr inbounds nuw i8, ptr %70, i32 16
  %82 = getelementptr inbounds nuw i8, ptr %69, i32 16
  %83 = icmp eq ptr %81, %31
  br i1 %83, label %84, label %68
84:
  %85 = phi ptr [ %1, %3 ], [ %32, %64 ], [ %32, %68 ], [ %32, %36 ]
  %86 = phi ptr [ %0, %3 ], [ %31, %64 ], [ %31, %68 ], [ %31, %36 ]
  %87 = icmp eq ptr %86, %4
  br i1 %87, label %95, label %88
88:
  %89 = phi ptr [ %93, %88 ], [ %86, %84 ]
  %90 = phi ptr [ %91, %88 ], [ %85, %84 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i32 1
  %92 = load i8, ptr %90, align 1
  %93 = getelementptr inbounds nuw i8, ptr %89, i32 1
  store i8 %92, ptr %89, align 1
  %94 = icmp eq ptr %93, %4
  br i1 %94, label %95, label %88
95:
  ret ptr %0
}
define weak ptr @memmove(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  br i1 %7, label %101, label %9
9:
  %10 = icmp ugt i32 %2, 7
  br i1 %10, label %11, label %90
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
  br i1 %39, label %51, label %40
40:
  %41 = load i32, ptr %34, align 4
  br label %42
42:
  %43 = phi ptr [ %28, %40 ], [ %49, %42 ]
  %44 = phi ptr [ %34, %40 ], [ %46, %42 ]
  %45 = phi i32 [ %41, %40 ], [ %47, %42 ]
  %46 = getelementptr inbounds nuw i8, ptr %44, i32 4
  %47 = load i32, ptr %46, align 4
  %48 = tail call i32 @llvm.fshl.i32(i32 %45, i32 %47, i32 %35)
  %49 = getelementptr inbounds nuw i8, ptr %43, i32 4
  store i32 %48, ptr %43, align 4
  %50 = icmp eq ptr %49, %37
  br i1 %50, label %90, label %42
51:
  %52 = and i32 %31, 4
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %58, label %54
54:
  %55 = getelementptr inbounds nuw i8, ptr %34, i32 4
  %56 = load i32, ptr %34, align 4
  %57 = getelementptr inbounds nuw i8, ptr %28, i32 4
  store i32 %56, ptr %28, align 4
  br label %58
58:
  %59 = phi ptr [ %57, %54 ], [ %28, %51 ]
  %60 = phi ptr [ %55, %54 ], [ %34, %51 ]
  %61 = and i32 %31, 8
  %62 = icmp eq i32 %61, 0
  br i1 %62, label %70, label %63
63:
  %64 = getelementptr inbounds nuw i8, ptr %60, i32 4
  %65 = load i32, ptr %60, align 4
  %66 = getelementptr inbounds nuw i8, ptr %59, i32 4
  store i32 %65, ptr %59, align 4
  %67 = getelementptr inbounds nuw i8, ptr %60, i32 8
  %68 = load i32, ptr %64, align 4
  %69 = getelementptr inbounds nuw i8, ptr %59, i32 8
  store i32 %68, ptr %66, align 4
  br label %70
70:
  %71 = phi ptr [ %69, %63 ], [ %59, %58 ]
  %72 = phi ptr [ %67, %63 ], [ %60, %58 ]
  %73 = icmp eq ptr %71, %37
  br i1 %73, label %90, label %74
74:
  %75 = phi ptr [ %88, %74 ], [ %72, %70 ]
  %76 = phi ptr [ %87, %74 ], [ %71, %70 ]
  %77 = load i32, ptr %75, align 4
  store i32 %77, ptr %76, align 4
  %78 = getelementptr inbounds nuw i8, ptr %75, i32 4
  %79 = load i32, ptr %78, align 4
  %80 = getelementptr inbounds nuw i8, ptr %76, i32 4
  store i32 %79, ptr %80, align 4
  %81 = getelementptr inbounds nuw i8, ptr %75, i32 8
  %82 = load i32, ptr %81, align 4
  %83 = getelementptr inbounds nuw i8, ptr %76, i32 8
  store i32 %82, ptr %83, align 4
  %84 = getelementptr inbounds nuw i8, ptr %75, i32 12
  %85 = load i32, ptr %84, align 4
  %86 = getelementptr inbounds nuw i8, ptr %76, i32 12
  store i32 %85, ptr %86, align 4
  %87 = getelementptr inbounds nuw i8, ptr %76, i32 16
  %88 = getelementptr inbounds nuw i8, ptr %75, i32 16
  %89 = icmp eq ptr %87, %37
  br i1 %89, label %90, label %74
90:
  %91 = phi ptr [ %1, %9 ], [ %38, %70 ], [ %38, %74 ], [ %38, %42 ]
  %92 = phi ptr [ %0, %9 ], [ %37, %70 ], [ %37, %74 ], [ %37, %42 ]
  %93 = icmp eq ptr %92, %8
  br i1 %93, label %161, label %94
94:
  %95 = phi ptr [ %99, %94 ], [ %92, %90 ]
  %96 = phi ptr [ %97, %94 ], [ %91, %90 ]
  %97 = getelementptr inbounds nuw i8, ptr %96, i32 1
  %98 = load i8, ptr %96, align 1
  %99 = getelementptr inbounds nuw i8, ptr %95, i32 1
  store i8 %98, ptr %95, align 1
  %100 = icmp eq ptr %99, %8
  br i1 %100, label %161, label %94
101:
  %102 = getelementptr inbounds nuw i8, ptr %1, i32 %2
  %103 = icmp ugt i32 %2, 7
  br i1 %103, label %104, label %150
104:
  %105 = ptrtoint ptr %8 to i32
  %106 = and i32 %105, 3
  %107 = icmp eq i32 %106, 0
  br i1 %107, label %117, label %108
108:
  %109 = phi ptr [ %111, %108 ], [ %102, %104 ]
  %110 = phi ptr [ %113, %108 ], [ %8, %104 ]
  %111 = getelementptr inbounds i8, ptr %109, i32 -1
  %112 = load i8, ptr %111, align 1
  %113 = getelementptr inbounds i8, ptr %110, i32 -1
  store i8 %112, ptr %113, align 1
  %114 = ptrtoint ptr %113 to i32
  %115 = and i32 %114, 3
  %116 = icmp eq i32 %115, 0
  br i1 %116, label %117, label %108
117:
  %118 = phi ptr [ %8, %104 ], [ %113, %108 ]
  %119 = phi ptr [ %102, %104 ], [ %111, %108 ]
  %120 = phi i32 [ %105, %104 ], [ %114, %108 ]
  %121 = sub i32 %120, %4
  %122 = and i32 %121, -4
  %123 = ptrtoint ptr %119 to i32
  %124 = and i32 %123, 3
  %125 = sub nsw i32 0, %124
  %126 = getelementptr inbounds i8, ptr %119, i32 %125
  %127 = shl nuw nsw i32 %124, 3
  %128 = sub i32 0, %122
  %129 = getelementptr inbounds i8, ptr %118, i32 %128
  %130 = getelementptr inbounds i8, ptr %119, i32 %128
  %131 = icmp eq i32 %124, 0
  br i1 %131, label %143, label %132
132:
  %133 = load i32, ptr %126, align 4
  br label %134
134:
  %135 = phi ptr [ %118, %132 ], [ %141, %134 ]
  %136 = phi ptr [ %126, %132 ], [ %138, %134 ]
  %137 = phi i32 [ %133, %132 ], [ %139, %134 ]
  %138 = getelementptr inbounds i8, ptr %136, i32 -4
  %139 = load i32, ptr %138, align 4
  %140 = tail call i32 @llvm.fshl.i32(i32 %139, i32 %137, i32 %127)
  %141 = getelementptr inbounds i8, ptr %135, i32 -4
  store i32 %140, ptr %141, align 4
  %142 = icmp eq ptr %141, %129
  br i1 %142, label %150, label %134
143:
  %144 = phi ptr [ %148, %143 ], [ %118, %117 ]
  %145 = phi ptr [ %146, %143 ], [ %126, %117 ]
  %146 = getelementptr inbounds i8, ptr %145, i32 -4
  %147 = load i32, ptr %146, align 4
  %148 = getelementptr inbounds i8, ptr %144, i32 -4
  store i32 %147, ptr %148, align 4
  %149 = icmp eq ptr %148, %129
  br i1 %149, label %150, label %143
150:
  %151 = phi ptr [ %8, %101 ], [ %129, %143 ], [ %129, %134 ]
  %152 = phi ptr [ %102, %101 ], [ %130, %143 ], [ %130, %134 ]
  %153 = icmp eq ptr %151, %0
  br i1 %153, label %161, label %154
154:
  %155 = phi ptr [ %157, %154 ], [ %152, %150 ]
  %156 = phi ptr [ %159, %154 ], [ %151, %150 ]
  %157 = getelementptr inbounds i8, ptr %155, i32 -1
  %158 = load i8, ptr %157, align 1
  %159 = getelementptr inbounds i8, ptr %156, i32 -1
  store i8 %158, ptr %159, align 1
  %160 = icmp eq ptr %159, %0
  br i1 %160, label %161, label %154
161:
  ret ptr %0
}
define weak ptr @memset(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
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
define weak i32 @memcmp(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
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
define weak ptr @memchr(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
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
define weak ptr @memrchr(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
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
define weak ptr @memccpy(ptr inreg %0, ptr inreg %1, i32 inreg %2, i32 inreg %3) {
  %5 = tail call ptr @memchr(ptr inreg %1, i32 inreg %2, i32 inreg %3)
  %6 = icmp eq ptr %5, null
  %7 = ptrtoint ptr %5 to i32
  %8 = ptrtoint ptr %1 to i32
  %9 = sub i32 %7, %8
  %10 = add i32 %9, 1
  %11 = select i1 %6, i32 %3, i32 %10
  %12 = tail call ptr @memcpy(ptr inreg %0, ptr inreg %1, i32 inreg %11)
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 %11
  %14 = select i1 %6, ptr null, ptr %13
  ret ptr %14
}
define weak ptr @memmem(ptr inreg %0, i32 inreg %1, ptr inreg %2, i32 inreg %3) {
  %5 = icmp ugt i32 %3, %1
  br i1 %5, label %16, label %6
6:
  %7 = sub nuw i32 %1, %3
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 %7
  br label %9
9:
  %10 = phi ptr [ %14, %13 ], [ %0, %6 ]
  %11 = tail call i32 @memcmp(ptr inreg %10, ptr inreg %2, i32 inreg %3)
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
define weak ptr @mempcpy(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call ptr @memcpy(ptr inreg %0, ptr inreg %1, i32 inreg %2)
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 %2
  ret ptr %5
}
define weak i32 @bcmp(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call i32 @memcmp(ptr inreg %0, ptr inreg %1, i32 inreg %2)
  ret i32 %4
}
define weak void @bcopy(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call ptr @memmove(ptr inreg %1, ptr inreg %0, i32 inreg %2)
  ret void
}
define weak void @bzero(ptr inreg %0, i32 inreg %1) {
  %3 = tail call ptr @memset(ptr inreg %0, i32 inreg 0, i32 inreg %1)
  ret void
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
