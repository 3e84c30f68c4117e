; Generated from malloc.c by `cargo ci runtime`.
@__outrigger_heap = weak global { [4 x i32], [128 x ptr], ptr } zeroinitializer, align 4
define weak ptr @malloc(i32 inreg %0) {
  %2 = icmp ugt i32 %0, 2147418111
  br i1 %2, label %3, label %4
3:
  tail call fastcc void @fail(i32 inreg 12)
  br label %91
4:
  %5 = add nuw nsw i32 %0, 11
  %6 = and i32 %5, 2147483640
  %7 = tail call i32 @llvm.umax.i32(i32 %6, i32 16)
  %8 = icmp samesign ult i32 %6, 256
  br i1 %8, label %9, label %11
9:
  %10 = lshr exact i32 %7, 3
  br label %19
11:
  %12 = tail call i32 @llvm.ctlz.i32(i32 %7, i1 true)
  %13 = shl nuw nsw i32 %12, 2
  %14 = sub nuw nsw i32 29, %12
  %15 = lshr i32 %7, %14
  %16 = and i32 %15, 3
  %17 = or disjoint i32 %16, %13
  %18 = xor i32 %17, 124
  br label %19
19:
  %20 = phi i32 [ %10, %9 ], [ %18, %11 ]
  %21 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 16), i32 %20
  %22 = load ptr, ptr %21, align 4
  %23 = icmp eq ptr %22, null
  br i1 %23, label %28, label %24
24:
  %25 = load i32, ptr %22, align 4
  %26 = and i32 %25, -8
  %27 = icmp ult i32 %26, %7
  br i1 %27, label %28, label %64
28:
  %29 = icmp samesign ult i32 %20, 127
  br i1 %29, label %30, label %60
30:
  %31 = add nuw nsw i32 %20, 1
  br label %32
32:
  %33 = phi i32 [ %58, %57 ], [ %31, %30 ]
  %34 = lshr i32 %33, 5
  %35 = getelementptr inbounds nuw i32, ptr @__outrigger_heap, i32 %34
  %36 = load i32, ptr %35, align 4
  %37 = and i32 %33, 31
  %38 = lshr i32 %36, %37
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %43
40:
  %41 = or i32 %33, 31
  %42 = add nuw nsw i32 %41, 1
  br label %57
43:
  %44 = tail call i32 @llvm.cttz.i32(i32 %38, i1 true)
  %45 = add nuw nsw i32 %44, %33
  %46 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 16), i32 %45
  %47 = load ptr, ptr %46, align 4
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %64
49:
  %50 = and i32 %45, 31
  %51 = shl nuw i32 1, %50
  %52 = xor i32 %51, -1
  %53 = lshr i32 %45, 5
  %54 = getelementptr inbounds nuw i32, ptr @__outrigger_heap, i32 %53
  %55 = load i32, ptr %54, align 4
  %56 = and i32 %55, %52
  store i32 %56, ptr %54, align 4
  br label %57
57:
  %58 = phi i32 [ %42, %40 ], [ %45, %49 ]
  %59 = icmp ult i32 %58, 128
  br i1 %59, label %32, label %60
60:
  %61 = tail call fastcc ptr @find_with_effort(i32 inreg %7)
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %64
63:
  tail call fastcc void @fail(i32 inreg 12)
  br label %91
64:
  %65 = phi ptr [ %61, %60 ], [ %22, %24 ], [ %47, %43 ]
  %66 = getelementptr inbounds nuw i8, ptr %65, i32 4
  %67 = load ptr, ptr %66, align 4
  %68 = getelementptr inbounds nuw i8, ptr %65, i32 8
  %69 = load ptr, ptr %68, align 4
  store ptr %67, ptr %69, align 4
  %70 = icmp eq ptr %67, null
  br i1 %70, label %74, label %71
71:
  %72 = load ptr, ptr %68, align 4
  %73 = getelementptr inbounds nuw i8, ptr %67, i32 8
  store ptr %72, ptr %73, align 4
  br label %74
74:
  %75 = load i32, ptr %65, align 4
  %76 = and i32 %75, -8
  %77 = sub i32 %76, %7
  %78 = icmp ugt i32 %77, 15
  br i1 %78, label %79, label %81
79:
  %80 = getelementptr inbounds nuw i8, ptr %65, i32 %7
  tail call fastcc void @release(ptr inreg %80, i32 inreg %77)
  br label %85
81:
  %82 = getelementptr inbounds i8, ptr %65, i32 %76
  %83 = load i32, ptr %82, align 4
  %84 = and i32 %83, -3
  store i32 %84, ptr %82, align 4
  br label %85
85:
  %86 = phi i32 [ %7, %79 ], [ %76, %81 ]
  %87 = load i32, ptr %65, align 4
  %88 = and i32 %87, 2
  %89 = or i32 %86, %88
  %90 = or i32 %89, 1
  store i32 %90, ptr %65, align 4
  br label %91
91:
  %92 = phi ptr [ null, %3 ], [ %66, %85 ], [ null, %63 ]
  ret ptr %92
}
define internal fastcc void @fail(i32 inreg %0) unnamed_addr {
  %2 = tail call ptr @__errno()
  store i32 %0, ptr %2, align 4
  ret void
}
define internal fastcc ptr @find_with_effort(i32 inreg %0) unnamed_addr {
  %2 = tail call ptr @__errno()
  %3 = load i32, ptr %2, align 4
  %4 = tail call i32 @llvm.umax.i32(i32 %0, i32 65536)
  %5 = tail call fastcc zeroext i1 @grow(i32 inreg %4)
  br i1 %5, label %8, label %6
6:
  %7 = tail call fastcc zeroext i1 @grow(i32 inreg %0)
  br i1 %7, label %8, label %62
8:
  %9 = tail call ptr @__errno()
  store i32 %3, ptr %9, align 4
  %10 = icmp samesign ult i32 %0, 256
  br i1 %10, label %11, label %13
11:
  %12 = lshr i32 %0, 3
  br label %21
13:
  %14 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %15 = shl nuw nsw i32 %14, 2
  %16 = sub nuw nsw i32 29, %14
  %17 = lshr i32 %0, %16
  %18 = and i32 %17, 3
  %19 = or disjoint i32 %18, %15
  %20 = xor i32 %19, 124
  br label %21
21:
  %22 = phi i32 [ %12, %11 ], [ %20, %13 ]
  %23 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 16), i32 %22
  %24 = load ptr, ptr %23, align 4
  %25 = icmp eq ptr %24, null
  br i1 %25, label %30, label %26
26:
  %27 = load i32, ptr %24, align 4
  %28 = and i32 %27, -8
  %29 = icmp ult i32 %28, %0
  br i1 %29, label %30, label %88
30:
  %31 = icmp samesign ult i32 %22, 127
  br i1 %31, label %32, label %88
32:
  %33 = add nuw nsw i32 %22, 1
  br label %34
34:
  %35 = phi i32 [ %60, %59 ], [ %33, %32 ]
  %36 = lshr i32 %35, 5
  %37 = getelementptr inbounds nuw i32, ptr @__outrigger_heap, i32 %36
  %38 = load i32, ptr %37, align 4
  %39 = and i32 %35, 31
  %40 = lshr i32 %38, %39
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %42, label %45
42:
  %43 = or i32 %35, 31
  %44 = add nuw nsw i32 %43, 1
  br label %59
45:
  %46 = tail call i32 @llvm.cttz.i32(i32 %40, i1 true)
  %47 = add nuw nsw i32 %46, %35
  %48 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 16), i32 %47
  %49 = load ptr, ptr %48, align 4
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %88
51:
  %52 = and i32 %47, 31
  %53 = shl nuw i32 1, %52
  %54 = xor i32 %53, -1
  %55 = lshr i32 %47, 5
  %56 = getelementptr inbounds nuw i32, ptr @__outrigger_heap, i32 %55
  %57 = load i32, ptr %56, align 4
  %58 = and i32 %57, %54
  store i32 %58, ptr %56, align 4
  br label %59
59:
  %60 = phi i32 [ %44, %42 ], [ %47, %51 ]
  %61 = icmp ult i32 %60, 128
  br i1 %61, label %34, label %88
62:
  %63 = icmp samesign ult i32 %0, 256
  br i1 %63, label %64, label %66
64:
  %65 = lshr i32 %0, 3
  br label %74
66:
  %67 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %68 = shl nuw nsw i32 %67, 2
  %69 = sub nuw nsw i32 29, %67
  %70 = lshr i32 %0, %69
  %71 = and i32 %70, 3
  %72 = or disjoint i32 %71, %68
  %73 = xor i32 %72, 124
  br label %74
74:
  %75 = phi i32 [ %65, %64 ], [ %73, %66 ]
  %76 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 16), i32 %75
  %77 = load ptr, ptr %76, align 4
  %78 = icmp eq ptr %77, null
  br i1 %78, label %88, label %79
79:
  %80 = phi ptr [ %86, %84 ], [ %77, %74 ]
  %81 = load i32, ptr %80, align 4
  %82 = and i32 %81, -8
  %83 = icmp ult i32 %82, %0
  br i1 %83, label %84, label %88
84:
  %85 = getelementptr inbounds nuw i8, ptr %80, i32 4
  %86 = load ptr, ptr %85, align 4
  %87 = icmp eq ptr %86, null
  br i1 %87, label %88, label %79
88:
  %89 = phi ptr [ %24, %26 ], [ null, %74 ], [ %49, %45 ], [ null, %30 ], [ null, %59 ], [ null, %84 ], [ %80, %79 ]
  ret ptr %89
}
define weak void @free(ptr inreg %0) {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %26, label %3
3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -4
  %5 = load i32, ptr %4, align 4
  %6 = and i32 %5, -8
  %7 = and i32 %5, 2
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %23, label %9
9:
  %10 = getelementptr inbounds i8, ptr %0, i32 -8
  %11 = load i32, ptr %10, align 4
  %12 = add i32 %11, %6
  %13 = sub i32 0, %11
  %14 = getelementptr inbounds i8, ptr %4, i32 %13
  %15 = getelementptr inbounds nuw i8, ptr %14, i32 4
  %16 = load ptr, ptr %15, align 4
  %17 = getelementptr inbounds nuw i8, ptr %14, i32 8
  %18 = load ptr, ptr %17, align 4
  store ptr %16, ptr %18, align 4
  %19 = icmp eq ptr %16, null
  br i1 %19, label %23, label %20
20:
  %21 = load ptr, ptr %17, align 4
  %22 = getelementptr inbounds nuw i8, ptr %16, i32 8
  store ptr %21, ptr %22, align 4
  br label %23
23:
  %24 = phi ptr [ %4, %3 ], [ %14, %20 ], [ %14, %9 ]
  %25 = phi i32 [ %6, %3 ], [ %12, %20 ], [ %12, %9 ]
  tail call fastcc void @release(ptr inreg %24, i32 inreg %25)
  br label %26
26:
  ret void
}
define weak ptr @realloc(ptr inreg %0, i32 inreg %1) {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @malloc(i32 inreg %1)
  br label %73
6:
  %7 = icmp ugt i32 %1, 2147418111
  br i1 %7, label %8, label %9
8:
  tail call fastcc void @fail(i32 inreg 12)
  br label %73
9:
  %10 = getelementptr inbounds i8, ptr %0, i32 -4
  %11 = load i32, ptr %10, align 4
  %12 = and i32 %11, -8
  %13 = getelementptr inbounds i8, ptr %10, i32 %12
  %14 = add nuw nsw i32 %1, 11
  %15 = and i32 %14, 2147483640
  %16 = tail call i32 @llvm.umax.i32(i32 %15, i32 16)
  %17 = icmp ugt i32 %16, %12
  br i1 %17, label %32, label %18
18:
  %19 = sub nuw i32 %12, %16
  %20 = icmp ugt i32 %19, 15
  br i1 %20, label %21, label %23
21:
  %22 = getelementptr inbounds nuw i8, ptr %10, i32 %16
  tail call fastcc void @release(ptr inreg %22, i32 inreg %19)
  br label %26
23:
  %24 = load i32, ptr %13, align 4
  %25 = and i32 %24, -3
  store i32 %25, ptr %13, align 4
  br label %26
26:
  %27 = phi i32 [ %16, %21 ], [ %12, %23 ]
  %28 = load i32, ptr %10, align 4
  %29 = and i32 %28, 2
  %30 = or i32 %27, %29
  %31 = or i32 %30, 1
  store i32 %31, ptr %10, align 4
  br label %73
32:
  %33 = load i32, ptr %13, align 4
  %34 = and i32 %33, 1
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %67
36:
  %37 = and i32 %33, -8
  %38 = add i32 %37, %12
  %39 = icmp ugt i32 %16, %38
  br i1 %39, label %67, label %40
40:
  %41 = getelementptr inbounds nuw i8, ptr %13, i32 4
  %42 = load ptr, ptr %41, align 4
  %43 = getelementptr inbounds nuw i8, ptr %13, i32 8
  %44 = load ptr, ptr %43, align 4
  store ptr %42, ptr %44, align 4
  %45 = icmp eq ptr %42, null
  br i1 %45, label %49, label %46
46:
  %47 = load ptr, ptr %43, align 4
  %48 = getelementptr inbounds nuw i8, ptr %42, i32 8
  store ptr %47, ptr %48, align 4
  br label %49
49:
  %50 = load i32, ptr %13, align 4
  %51 = and i32 %50, -8
  %52 = add i32 %51, %12
  %53 = sub i32 %52, %16
  %54 = icmp ugt i32 %53, 15
  br i1 %54, label %55, label %57
55:
  %56 = getelementptr inbounds nuw i8, ptr %10, i32 %16
  tail call fastcc void @release(ptr inreg %56, i32 inreg %53)
  br label %61
57:
  %58 = getelementptr inbounds i8, ptr %10, i32 %52
  %59 = load i32, ptr %58, align 4
  %60 = and i32 %59, -3
  store i32 %60, ptr %58, align 4
  br label %61
61:
  %62 = phi i32 [ %16, %55 ], [ %52, %57 ]
  %63 = load i32, ptr %10, align 4
  %64 = and i32 %63, 2
  %65 = or i32 %62, %64
  %66 = or i32 %65, 1
  store i32 %66, ptr %10, align 4
  br label %73
67:
  %68 = tail call ptr @malloc(i32 inreg %1)
  %69 = icmp eq ptr %68, null
  br i1 %69, label %73, label %70
70:
  %71 = add nsw i32 %12, -4
  %72 = tail call ptr @memcpy(ptr inreg %68, ptr inreg %0, i32 inreg %71)
  tail call void @free(ptr inreg %0)
  br label %73
73:
  %74 = phi ptr [ null, %8 ], [ %5, %4 ], [ %0, %26 ], [ %0, %61 ], [ %68, %70 ], [ null, %67 ]
  ret ptr %74
}
declare ptr @memcpy(ptr inreg, ptr inreg, i32 inreg)
define weak ptr @calloc(i32 inreg %0, i32 inreg %1) {
  %3 = zext i32 %0 to i64
  %4 = zext i32 %1 to i64
  %5 = mul nuw i64 %4, %3
  %6 = icmp ult i64 %5, 2147418112
  br i1 %6, label %8, label %7
7:
  tail call fastcc void @fail(i32 inreg 12)
  br label %14
8:
  %9 = trunc nuw nsw i64 %5 to i32
  %10 = tail call ptr @malloc(i32 inreg %9)
  %11 = icmp eq ptr %10, null
  br i1 %11, label %14, label %12
12:
  %13 = tail call ptr @memset(ptr inreg %10, i32 inreg 0, i32 inreg %9)
  br label %14
14:
  %15 = phi ptr [ %13, %12 ], [ null, %8 ], [ null, %7 ]
  ret ptr %15
}
declare ptr @memset(ptr inreg, i32 inreg, i32 inreg)
define weak ptr @memalign(i32 inreg %0, i32 inreg %1) {
  %3 = add i32 %0, -1
  %4 = tail call i32 @llvm.ctpop.i32(i32 %0)
  %5 = icmp samesign ult i32 %4, 2
  br i1 %5, label %7, label %6
6:
  tail call fastcc void @fail(i32 inreg 22)
  br label %74
7:
  %8 = icmp ult i32 %0, 9
  br i1 %8, label %9, label %11
9:
  %10 = tail call ptr @malloc(i32 inreg %1)
  br label %74
11:
  %12 = icmp ugt i32 %1, 2147418111
  br i1 %12, label %13, label %14
13:
  tail call fastcc void @fail(i32 inreg 12)
  br label %74
14:
  %15 = add nuw nsw i32 %1, 11
  %16 = and i32 %15, 2147483640
  %17 = tail call i32 @llvm.umax.i32(i32 %16, i32 16)
  %18 = add nuw i32 %0, 16
  %19 = add nuw i32 %18, %17
  %20 = tail call ptr @malloc(i32 inreg %19)
  %21 = icmp eq ptr %20, null
  br i1 %21, label %74, label %22
22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i32 16
  %24 = ptrtoint ptr %23 to i32
  %25 = sub i32 0, %24
  %26 = and i32 %3, %25
  %27 = add i32 %26, 16
  %28 = getelementptr inbounds i8, ptr %20, i32 -4
  %29 = getelementptr inbounds i8, ptr %28, i32 %27
  %30 = load i32, ptr %28, align 4
  %31 = and i32 %30, -8
  %32 = sub i32 %31, %27
  %33 = or i32 %32, 1
  store i32 %33, ptr %29, align 4
  %34 = and i32 %32, -8
  %35 = load i32, ptr %28, align 4
  %36 = sub i32 %35, %34
  store i32 %36, ptr %28, align 4
  %37 = and i32 %36, -8
  %38 = and i32 %35, 2
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %54, label %40
40:
  %41 = getelementptr inbounds i8, ptr %20, i32 -8
  %42 = load i32, ptr %41, align 4
  %43 = add i32 %42, %37
  %44 = sub i32 0, %42
  %45 = getelementptr inbounds i8, ptr %28, i32 %44
  %46 = getelementptr inbounds nuw i8, ptr %45, i32 4
  %47 = load ptr, ptr %46, align 4
  %48 = getelementptr inbounds nuw i8, ptr %45, i32 8
  %49 = load ptr, ptr %48, align 4
  store ptr %47, ptr %49, align 4
  %50 = icmp eq ptr %47, null
  br i1 %50, label %54, label %51
51:
  %52 = load ptr, ptr %48, align 4
  %53 = getelementptr inbounds nuw i8, ptr %47, i32 8
  store ptr %52, ptr %53, align 4
  br label %54
54:
  %55 = phi ptr [ %28, %22 ], [ %45, %51 ], [ %45, %40 ]
  %56 = phi i32 [ %37, %22 ], [ %43, %51 ], [ %43, %40 ]
  tail call fastcc void @release(ptr inreg %55, i32 inreg %56)
  %57 = load i32, ptr %29, align 4
  %58 = and i32 %57, -8
  %59 = sub i32 %58, %17
  %60 = icmp ugt i32 %59, 15
  br i1 %60, label %61, label %63
61:
  %62 = getelementptr inbounds nuw i8, ptr %29, i32 %17
  tail call fastcc void @release(ptr inreg %62, i32 inreg %59)
  br label %67
63:
  %64 = getelementptr inbounds i8, ptr %29, i32 %58
  %65 = load i32, ptr %64, align 4
  %66 = and i32 %65, -3
  store i32 %66, ptr %64, align 4
  br label %67
67:
  %68 = phi i32 [ %17, %61 ], [ %58, %63 ]
  %69 = load i32, ptr %29, align 4
  %70 = and i32 %69, 2
  %71 = or i32 %68, %70
  %72 = or i32 %71, 1
  store i32 %72, ptr %29, align 4
  %73 = getelementptr inbounds nuw i8, ptr %29, i32 4
  br label %74
74:
  %75 = phi ptr [ null, %6 ], [ %10, %9 ], [ null, %13 ], [ %73, %67 ], [ null, %14 ]
  ret ptr %75
}
define weak ptr @aligned_alloc(i32 inreg %0, i32 inreg %1) {
  %3 = tail call ptr @memalign(i32 inreg %0, i32 inreg %1)
  ret ptr %3
}
define weak i32 @posix_memalign(ptr inreg %0, i32 inreg %1, i32 inreg %2) {
  %4 = icmp ult i32 %1, 4
  br i1 %4, label %12, label %5
5:
  %6 = tail call ptr @memalign(i32 inreg %1, i32 inreg %2)
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %11
8:
  %9 = tail call ptr @__errno()
  %10 = load i32, ptr %9, align 4
  br label %12
11:
  store ptr %6, ptr %0, align 4
  br label %12
12:
  %13 = phi i32 [ 22, %3 ], [ 0, %11 ], [ %10, %8 ]
  ret i32 %13
}
declare ptr @__errno()
define weak i32 @malloc_usable_size(ptr inreg %0) {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3
3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -4
  %5 = load i32, ptr %4, align 4
  %6 = and i32 %5, -8
  %7 = add i32 %6, -4
  br label %8
8:
  %9 = phi i32 [ %7, %3 ], [ 0, %1 ]
  ret i32 %9
}
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
define internal fastcc zeroext i1 @grow(i32 inreg %0) unnamed_addr {
  %2 = add nuw nsw i32 %0, 16
  %3 = tail call ptr @_sbrk(i32 inreg %2)
  %4 = icmp ne ptr %3, inttoptr (i32 -1 to ptr)
  br i1 %4, label %5, label %51
5:
  %6 = ptrtoint ptr %3 to i32
  %7 = and i32 %6, 7
  %8 = sub nsw i32 0, %7
  %9 = getelementptr inbounds i8, ptr %3, i32 %8
  %10 = getelementptr inbounds i8, ptr %9, i32 -4
  %11 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 528), align 4
  %12 = icmp eq ptr %3, %11
  br i1 %12, label %17, label %13
13:
  %14 = sub i32 4, %6
  %15 = and i32 %14, 7
  %16 = getelementptr inbounds nuw i8, ptr %3, i32 %15
  store i32 0, ptr %16, align 4
  br label %17
17:
  %18 = phi ptr [ %16, %13 ], [ %10, %5 ]
  %19 = getelementptr inbounds nuw i8, ptr %3, i32 %2
  store ptr %19, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 528), align 4
  %20 = ptrtoint ptr %19 to i32
  %21 = and i32 %20, 7
  %22 = sub nsw i32 0, %21
  %23 = getelementptr inbounds i8, ptr %19, i32 %22
  %24 = getelementptr inbounds i8, ptr %23, i32 -4
  store i32 1, ptr %24, align 4
  %25 = ptrtoint ptr %24 to i32
  %26 = ptrtoint ptr %18 to i32
  %27 = sub i32 %25, %26
  %28 = load i32, ptr %18, align 4
  %29 = and i32 %28, 2
  %30 = or i32 %29, %27
  store i32 %30, ptr %18, align 4
  %31 = and i32 %27, -8
  %32 = and i32 %30, 2
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %48, label %34
34:
  %35 = getelementptr inbounds i8, ptr %18, i32 -4
  %36 = load i32, ptr %35, align 4
  %37 = add i32 %36, %31
  %38 = sub i32 0, %36
  %39 = getelementptr inbounds i8, ptr %18, i32 %38
  %40 = getelementptr inbounds nuw i8, ptr %39, i32 4
  %41 = load ptr, ptr %40, align 4
  %42 = getelementptr inbounds nuw i8, ptr %39, i32 8
  %43 = load ptr, ptr %42, align 4
  store ptr %41, ptr %43, align 4
  %44 = icmp eq ptr %41, null
  br i1 %44, label %48, label %45
45:
  %46 = load ptr, ptr %42, align 4
  %47 = getelementptr inbounds nuw i8, ptr %41, i32 8
  store ptr %46, ptr %47, align 4
  br label %48
48:
  %49 = phi ptr [ %18, %17 ], [ %39, %45 ], [ %39, %34 ]
  %50 = phi i32 [ %31, %17 ], [ %37, %45 ], [ %37, %34 ]
  tail call fastcc void @release(ptr inreg %49, i32 inreg %50)
  br label %51
51:
  ret i1 %4
}
declare ptr @_sbrk(i32 inreg)
define internal fastcc void @release(ptr inreg %0, i32 inreg %1) unnamed_addr {
  %3 = getelementptr inbounds i8, ptr %0, i32 %1
  %4 = load i32, ptr %3, align 4
  %5 = and i32 %4, 1
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %22
7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %9 = load ptr, ptr %8, align 4
  %10 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %11 = load ptr, ptr %10, align 4
  store ptr %9, ptr %11, align 4
  %12 = icmp eq ptr %9, null
  br i1 %12, label %16, label %13
13:
  %14 = load ptr, ptr %10, align 4
  %15 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store ptr %14, ptr %15, align 4
  br label %16
16:
  %17 = load i32, ptr %3, align 4
  %18 = and i32 %17, -8
  %19 = add i32 %18, %1
  %20 = getelementptr inbounds i8, ptr %0, i32 %19
  %21 = load i32, ptr %20, align 4
  br label %22
22:
  %23 = phi i32 [ %4, %2 ], [ %21, %16 ]
  %24 = phi ptr [ %3, %2 ], [ %20, %16 ]
  %25 = phi i32 [ %1, %2 ], [ %19, %16 ]
  %26 = or i32 %23, 2
  store i32 %26, ptr %24, align 4
  %27 = getelementptr inbounds i8, ptr %24, i32 -4
  store i32 %25, ptr %27, align 4
  store i32 %25, ptr %0, align 4
  %28 = icmp ult i32 %25, 256
  br i1 %28, label %29, label %31
29:
  %30 = lshr i32 %25, 3
  br label %39
31:
  %32 = tail call i32 @llvm.ctlz.i32(i32 %25, i1 true)
  %33 = shl nuw nsw i32 %32, 2
  %34 = sub nuw nsw i32 29, %32
  %35 = lshr i32 %25, %34
  %36 = and i32 %35, 3
  %37 = or disjoint i32 %36, %33
  %38 = xor i32 %37, 124
  br label %39
39:
  %40 = phi i32 [ %30, %29 ], [ %38, %31 ]
  %41 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @__outrigger_heap, i32 16), i32 %40
  %42 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store ptr %41, ptr %42, align 4
  %43 = load ptr, ptr %41, align 4
  %44 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store ptr %43, ptr %44, align 4
  %45 = icmp eq ptr %43, null
  br i1 %45, label %48, label %46
46:
  %47 = getelementptr inbounds nuw i8, ptr %43, i32 8
  store ptr %44, ptr %47, align 4
  br label %48
48:
  store ptr %0, ptr %41, align 4
  %49 = and i32 %40, 31
  %50 = shl nuw i32 1, %49
  %51 = lshr i32 %40, 5
  %52 = getelementptr inbounds nuw i32, ptr @__outrigger_heap, i32 %51
  %53 = load i32, ptr %52, align 4
  %54 = or i32 %53, %50
  store i32 %54, ptr %52, align 4
  ret void
}
declare i32 @llvm.ctpop.i32(i32)
