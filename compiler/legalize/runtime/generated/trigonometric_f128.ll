; Generated from trigonometric.c by `cargo ci runtime`.
define fp128 @sinf128(fp128 %0) {
  %2 = tail call fastcc fp128 @circular(fp128 %0, i32 0)
  ret fp128 %2
}
define internal fastcc fp128 @circular(fp128 %0, i32 %1) unnamed_addr {
  %3 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %4 = fcmp olt fp128 %3, 0xL00000000000000003FC5000000000000
  br i1 %4, label %5, label %8
5:
  %6 = icmp eq i32 %1, 1
  %7 = select i1 %6, fp128 0xL00000000000000003FFF000000000000, fp128 %0
  br label %148
8:
  %9 = bitcast fp128 %0 to i128
  %10 = and i128 %9, 170135991163610696904058773219554885632
  %11 = icmp eq i128 %10, 170135991163610696904058773219554885632
  br i1 %11, label %12, label %14
12:
  %13 = fsub fp128 %0, %0
  br label %148
14:
  %15 = fcmp ogt fp128 %3, 0xL8469898CC51701B83FFE921FB54442D1
  br i1 %15, label %16, label %117
16:
  %17 = lshr i128 %9, 112
  %18 = trunc nuw nsw i128 %17 to i32
  %19 = and i32 %18, 32767
  %20 = add nsw i32 %19, -16497
  %21 = ashr i32 %20, 7
  %22 = shl nsw i32 %21, 1
  %23 = tail call fastcc i64 @two_over_pi_word(i32 %22)
  %24 = zext i64 %23 to i128
  %25 = shl nuw i128 %24, 64
  %26 = or disjoint i32 %22, 1
  %27 = tail call fastcc i64 @two_over_pi_word(i32 %26)
  %28 = zext i64 %27 to i128
  %29 = or disjoint i128 %25, %28
  %30 = shl nsw i32 %21, 1
  %31 = add nsw i32 %30, 2
  %32 = tail call fastcc i64 @two_over_pi_word(i32 %31)
  %33 = zext i64 %32 to i128
  %34 = shl nuw i128 %33, 64
  %35 = or disjoint i32 %31, 1
  %36 = tail call fastcc i64 @two_over_pi_word(i32 %35)
  %37 = zext i64 %36 to i128
  %38 = or disjoint i128 %34, %37
  %39 = shl nsw i32 %21, 1
  %40 = add nsw i32 %39, 4
  %41 = tail call fastcc i64 @two_over_pi_word(i32 %40)
  %42 = zext i64 %41 to i128
  %43 = shl nuw i128 %42, 64
  %44 = or disjoint i32 %40, 1
  %45 = tail call fastcc i64 @two_over_pi_word(i32 %44)
  %46 = zext i64 %45 to i128
  %47 = or disjoint i128 %43, %46
  %48 = shl nsw i32 %21, 1
  %49 = add nsw i32 %48, 6
  %50 = tail call fastcc i64 @two_over_pi_word(i32 %49)
  %51 = zext i64 %50 to i128
  %52 = shl nuw i128 %51, 64
  %53 = or disjoint i32 %49, 1
  %54 = tail call fastcc i64 @two_over_pi_word(i32 %53)
  %55 = zext i64 %54 to i128
  %56 = or disjoint i128 %52, %55
  %57 = and i32 %20, 127
  %58 = zext nneg i32 %57 to i128
  %59 = xor i32 %57, 127
  %60 = zext nneg i32 %59 to i128
  %61 = shl i128 %29, %58
  %62 = lshr i128 %38, 1
  %63 = lshr i128 %62, %60
  %64 = or i128 %63, %61
  %65 = shl i128 %38, %58
  %66 = lshr i128 %47, 1
  %67 = lshr i128 %66, %60
  %68 = or i128 %67, %65
  %69 = shl i128 %47, %58
  %70 = lshr i128 %56, 1
  %71 = lshr i128 %70, %60
  %72 = or i128 %71, %69
  %73 = and i128 %9, 5192296858534827628530496329220095
  %74 = or disjoint i128 %73, 5192296858534827628530496329220096
  %75 = zext nneg i128 %74 to i256
  %76 = zext i128 %64 to i256
  %77 = shl nuw i256 %76, 128
  %78 = zext i128 %68 to i256
  %79 = zext i128 %72 to i256
  %80 = mul nuw nsw i256 %79, %75
  %81 = lshr i256 %80, 128
  %82 = or disjoint i256 %77, %78
  %83 = mul i256 %82, %75
  %84 = add i256 %81, %83
  %85 = lshr i256 %84, 253
  %86 = trunc nuw nsw i256 %85 to i32
  %87 = add nuw nsw i32 %86, 1
  %88 = lshr i32 %87, 1
  %89 = shl i256 %84, 2
  %90 = icmp slt i256 %89, 0
  %91 = tail call i256 @llvm.abs.i256(i256 %89, i1 false)
  %92 = or disjoint i256 %91, 1
  %93 = tail call i256 @llvm.ctlz.i256(i256 %92, i1 true)
  %94 = trunc nuw nsw i256 %93 to i32
  %95 = shl i256 %91, %93
  %96 = lshr i256 %95, 143
  %97 = trunc nuw nsw i256 %96 to i128
  %98 = uitofp nneg i128 %97 to fp128
  %99 = lshr i256 %95, 30
  %100 = trunc i256 %99 to i128
  %101 = and i128 %100, 10384593717069655257060992658440191
  %102 = uitofp nneg i128 %101 to fp128
  %103 = sub nuw nsw i32 16270, %94
  %104 = zext nneg i32 %103 to i128
  %105 = shl nuw nsw i128 %104, 112
  %106 = bitcast i128 %105 to fp128
  %107 = fmul fp128 %102, 0xL00000000000000003F8E000000000000
  %108 = fneg fp128 %106
  %109 = select i1 %90, fp128 %108, fp128 %106
  %110 = fmul fp128 %109, %98
  %111 = fmul fp128 %107, %109
  %112 = insertvalue [2 x fp128] poison, fp128 %110, 0
  %113 = insertvalue [2 x fp128] %112, fp128 %111, 1
  %114 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %113, [2 x fp128] [fp128 0xL8469898CC51701B83FFF921FB54442D1, fp128 0xLA67CC74020BBEA643F8CCD129024E088])
  %115 = extractvalue { fp128, fp128 } %114, 0
  %116 = extractvalue { fp128, fp128 } %114, 1
  br label %117
117:
  %118 = phi i32 [ %88, %16 ], [ 0, %14 ]
  %119 = phi fp128 [ %115, %16 ], [ %3, %14 ]
  %120 = phi fp128 [ %116, %16 ], [ 0xL00000000000000000000000000000000, %14 ]
  %121 = icmp eq i32 %1, 1
  %122 = zext i1 %121 to i32
  %123 = add nuw nsw i32 %118, %122
  %124 = insertvalue [2 x fp128] poison, fp128 %119, 0
  %125 = insertvalue [2 x fp128] %124, fp128 %120, 1
  %126 = tail call fastcc { fp128, fp128 } @sine([2 x fp128] %125, i32 %123)
  %127 = extractvalue { fp128, fp128 } %126, 0
  %128 = icmp eq i32 %1, 2
  br i1 %128, label %129, label %141
129:
  %130 = extractvalue { fp128, fp128 } %126, 1
  %131 = add nuw nsw i32 %118, 1
  %132 = tail call fastcc { fp128, fp128 } @sine([2 x fp128] %125, i32 %131)
  %133 = extractvalue { fp128, fp128 } %132, 0
  %134 = extractvalue { fp128, fp128 } %132, 1
  %135 = insertvalue [2 x fp128] poison, fp128 %127, 0
  %136 = insertvalue [2 x fp128] %135, fp128 %130, 1
  %137 = insertvalue [2 x fp128] poison, fp128 %133, 0
  %138 = insertvalue [2 x fp128] %137, fp128 %134, 1
  %139 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %136, [2 x fp128] %138)
  %140 = extractvalue { fp128, fp128 } %139, 0
  br label %141
141:
  %142 = phi fp128 [ %140, %129 ], [ %127, %117 ]
  %143 = icmp ne i32 %1, 1
  %144 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  %145 = and i1 %144, %143
  %146 = fneg fp128 %142
  %147 = select i1 %145, fp128 %146, fp128 %142
  br label %148
148:
  %149 = phi fp128 [ %7, %5 ], [ %147, %141 ], [ %13, %12 ]
  ret fp128 %149
}
define fp128 @cosf128(fp128 %0) {
  %2 = tail call fastcc fp128 @circular(fp128 %0, i32 1)
  ret fp128 %2
}
define fp128 @tanf128(fp128 %0) {
  %2 = tail call fastcc fp128 @circular(fp128 %0, i32 2)
  ret fp128 %2
}
define fp128 @asinf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp olt fp128 %2, 0xL00000000000000003FC5000000000000
  br i1 %3, label %32, label %4
4:
  %5 = fcmp ugt fp128 %2, 0xL00000000000000003FFF000000000000
  br i1 %5, label %32, label %6
6:
  %7 = fadd fp128 %0, 0xL00000000000000003FFF000000000000
  %8 = fadd fp128 %7, 0xL0000000000000000BFFF000000000000
  %9 = fsub fp128 %0, %8
  %10 = fneg fp128 %0
  %11 = fsub fp128 0xL00000000000000003FFF000000000000, %0
  %12 = fadd fp128 %11, 0xL0000000000000000BFFF000000000000
  %13 = fsub fp128 %10, %12
  %14 = insertvalue [2 x fp128] poison, fp128 %7, 0
  %15 = insertvalue [2 x fp128] %14, fp128 %9, 1
  %16 = insertvalue [2 x fp128] poison, fp128 %11, 0
  %17 = insertvalue [2 x fp128] %16, fp128 %13, 1
  %18 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %15, [2 x fp128] %17)
  %19 = extractvalue { fp128, fp128 } %18, 0
  %20 = extractvalue { fp128, fp128 } %18, 1
  %21 = insertvalue [2 x fp128] poison, fp128 %19, 0
  %22 = insertvalue [2 x fp128] %21, fp128 %20, 1
  %23 = tail call fastcc { fp128, fp128 } @square_root([2 x fp128] %22)
  %24 = extractvalue { fp128, fp128 } %23, 0
  %25 = extractvalue { fp128, fp128 } %23, 1
  %26 = insertvalue [2 x fp128] poison, fp128 %2, 0
  %27 = insertvalue [2 x fp128] %26, fp128 0xL00000000000000000000000000000000, 1
  %28 = insertvalue [2 x fp128] poison, fp128 %24, 0
  %29 = insertvalue [2 x fp128] %28, fp128 %25, 1
  %30 = tail call fastcc fp128 @angle([2 x fp128] %27, [2 x fp128] %29)
  %31 = tail call fp128 @llvm.copysign.f128(fp128 %30, fp128 %0)
  br label %32
32:
  %33 = phi fp128 [ %0, %1 ], [ %31, %6 ], [ 0xL00000000000000007FFF800000000000, %4 ]
  ret fp128 %33
}
declare fp128 @llvm.fabs.f128(fp128)
define internal fastcc fp128 @angle([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = fcmp olt fp128 %5, 0xL00000000000000000000000000000000
  %8 = fneg fp128 %5
  %9 = fneg fp128 %6
  %10 = insertvalue [2 x fp128] poison, fp128 %8, 0
  %11 = insertvalue [2 x fp128] %10, fp128 %9, 1
  %12 = select i1 %7, fp128 %8, fp128 %5
  %13 = select i1 %7, fp128 %9, fp128 %6
  %14 = select i1 %7, [2 x fp128] %11, [2 x fp128] %1
  %15 = fcmp ogt fp128 %3, %12
  %16 = select i1 %15, fp128 %12, fp128 %3
  %17 = select i1 %15, fp128 %13, fp128 %4
  %18 = select i1 %15, [2 x fp128] %0, [2 x fp128] %14
  %19 = insertvalue [2 x fp128] poison, fp128 %16, 0
  %20 = insertvalue [2 x fp128] %19, fp128 %17, 1
  %21 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %20, [2 x fp128] %18)
  %22 = extractvalue { fp128, fp128 } %21, 0
  %23 = extractvalue { fp128, fp128 } %21, 1
  %24 = fmul fp128 %22, 0xL00000000000000004001000000000000
  %25 = fadd fp128 %24, 0xL00000000000000003FFE000000000000
  %26 = fptosi fp128 %25 to i32
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %59, label %28
28:
  %29 = sitofp i32 %26 to fp128
  %30 = fmul fp128 %29, 0xL00000000000000003FFD000000000000
  %31 = insertvalue [2 x fp128] poison, fp128 %30, 0
  %32 = insertvalue [2 x fp128] %31, fp128 0xL00000000000000000000000000000000, 1
  %33 = fneg fp128 %30
  %34 = insertvalue [2 x fp128] poison, fp128 %22, 0
  %35 = insertvalue [2 x fp128] %34, fp128 %23, 1
  %36 = insertvalue [2 x fp128] poison, fp128 %33, 0
  %37 = insertvalue [2 x fp128] %36, fp128 0xL00000000000000008000000000000000, 1
  %38 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %35, [2 x fp128] %37)
  %39 = extractvalue { fp128, fp128 } %38, 0
  %40 = extractvalue { fp128, fp128 } %38, 1
  %41 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %35, [2 x fp128] %32)
  %42 = extractvalue { fp128, fp128 } %41, 0
  %43 = extractvalue { fp128, fp128 } %41, 1
  %44 = insertvalue [2 x fp128] poison, fp128 %42, 0
  %45 = insertvalue [2 x fp128] %44, fp128 %43, 1
  %46 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %45, [2 x fp128] [fp128 0xL00000000000000003FFF000000000000, fp128 0xL00000000000000000000000000000000])
  %47 = extractvalue { fp128, fp128 } %46, 0
  %48 = extractvalue { fp128, fp128 } %46, 1
  %49 = insertvalue [2 x fp128] poison, fp128 %39, 0
  %50 = insertvalue [2 x fp128] %49, fp128 %40, 1
  %51 = insertvalue [2 x fp128] poison, fp128 %47, 0
  %52 = insertvalue [2 x fp128] %51, fp128 %48, 1
  %53 = tail call fastcc { fp128, fp128 } @divide([2 x fp128] %50, [2 x fp128] %52)
  %54 = extractvalue { fp128, fp128 } %53, 0
  %55 = extractvalue { fp128, fp128 } %53, 1
  switch i32 %26, label %58 [
    i32 1, label %59
    i32 2, label %56
    i32 3, label %57
  ]
56:
  br label %59
57:
  br label %59
58:
  br label %59
59:
  %60 = phi fp128 [ 0xL00000000000000000000000000000000, %2 ], [ 0xLA67CC74020BBEA643F8BCD129024E088, %58 ], [ 0xLC39BE01C59E2DCDD3F89A06DC282B0E4, %56 ], [ 0xL7595CF390A43332C3F8C64F71F84344F, %57 ], [ 0xL8B3836B7A3A767C93F897E5AA7FA9038, %28 ]
  %61 = phi fp128 [ 0xL00000000000000000000000000000000, %2 ], [ 0xL8469898CC51701B83FFE921FB54442D1, %58 ], [ 0xLF68ADFC88BD978753FFDDAC670561BB4, %56 ], [ 0xL12483350FE548AFB3FFE4978FA3269EE, %57 ], [ 0xLD62ADB8F3DEBEF443FFCF5B75F92C80D, %28 ]
  %62 = phi fp128 [ %22, %2 ], [ %54, %58 ], [ %54, %56 ], [ %54, %57 ], [ %54, %28 ]
  %63 = phi fp128 [ %23, %2 ], [ %55, %58 ], [ %55, %56 ], [ %55, %57 ], [ %55, %28 ]
  %64 = fmul fp128 %62, %62
  %65 = fmul fp128 %64, 0xLA41A41A41A41A41ABFF9A41A41A41A41
  %66 = fadd fp128 %65, 0xLF914C1BACF914C1C3FF9BACF914C1BAC
  %67 = fmul fp128 %64, %66
  %68 = fadd fp128 %67, 0xLD41D41D41D41D41DBFF9D41D41D41D41
  %69 = fmul fp128 %64, %68
  %70 = fadd fp128 %69, 0xL7C1F07C1F07C1F083FF9F07C1F07C1F0
  %71 = fmul fp128 %64, %70
  %72 = fadd fp128 %71, 0xL4210842108421084BFFA084210842108
  %73 = fmul fp128 %64, %72
  %74 = fadd fp128 %73, 0xL611A7B9611A7B9613FFA1A7B9611A7B9
  %75 = fmul fp128 %64, %74
  %76 = fadd fp128 %75, 0xL84BDA12F684BDA13BFFA2F684BDA12F6
  %77 = fmul fp128 %64, %76
  %78 = fadd fp128 %77, 0xLAE147AE147AE147B3FFA47AE147AE147
  %79 = fmul fp128 %64, %78
  %80 = fadd fp128 %79, 0xL42C8590B21642C86BFFA642C8590B216
  %81 = fmul fp128 %64, %80
  %82 = fadd fp128 %81, 0xL86186186186186183FFA861861861861
  %83 = fmul fp128 %64, %82
  %84 = fadd fp128 %83, 0xL86BCA1AF286BCA1BBFFAAF286BCA1AF2
  %85 = fmul fp128 %64, %84
  %86 = fadd fp128 %85, 0xLE1E1E1E1E1E1E1E23FFAE1E1E1E1E1E1
  %87 = fmul fp128 %64, %86
  %88 = fadd fp128 %87, 0xL1111111111111111BFFB111111111111
  %89 = fmul fp128 %64, %88
  %90 = fadd fp128 %89, 0xL3B13B13B13B13B143FFB3B13B13B13B1
  %91 = fmul fp128 %64, %90
  %92 = fadd fp128 %91, 0xL5D1745D1745D1746BFFB745D1745D174
  %93 = fmul fp128 %64, %92
  %94 = fadd fp128 %93, 0xLC71C71C71C71C71C3FFBC71C71C71C71
  %95 = fmul fp128 %64, %94
  %96 = fadd fp128 %95, 0xL2492492492492492BFFC249249249249
  %97 = fmul fp128 %64, %96
  %98 = fadd fp128 %97, 0xL999999999999999A3FFC999999999999
  %99 = fmul fp128 %64, %98
  %100 = fadd fp128 %99, 0xL5555555555555555BFFD555555555555
  %101 = fmul fp128 %62, %64
  %102 = fmul fp128 %101, %100
  %103 = fadd fp128 %63, %102
  %104 = insertvalue [2 x fp128] poison, fp128 %61, 0
  %105 = insertvalue [2 x fp128] %104, fp128 %60, 1
  %106 = insertvalue [2 x fp128] poison, fp128 %62, 0
  %107 = insertvalue [2 x fp128] %106, fp128 %103, 1
  %108 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %105, [2 x fp128] %107)
  %109 = extractvalue { fp128, fp128 } %108, 0
  %110 = extractvalue { fp128, fp128 } %108, 1
  br i1 %15, label %111, label %119
111:
  %112 = fneg fp128 %109
  %113 = fneg fp128 %110
  %114 = insertvalue [2 x fp128] poison, fp128 %112, 0
  %115 = insertvalue [2 x fp128] %114, fp128 %113, 1
  %116 = tail call fastcc { fp128, fp128 } @add([2 x fp128] [fp128 0xL8469898CC51701B83FFF921FB54442D1, fp128 0xLA67CC74020BBEA643F8CCD129024E088], [2 x fp128] %115)
  %117 = extractvalue { fp128, fp128 } %116, 0
  %118 = extractvalue { fp128, fp128 } %116, 1
  br label %119
119:
  %120 = phi fp128 [ %118, %111 ], [ %110, %59 ]
  %121 = phi fp128 [ %117, %111 ], [ %109, %59 ]
  br i1 %7, label %122, label %129
122:
  %123 = fneg fp128 %121
  %124 = fneg fp128 %120
  %125 = insertvalue [2 x fp128] poison, fp128 %123, 0
  %126 = insertvalue [2 x fp128] %125, fp128 %124, 1
  %127 = tail call fastcc { fp128, fp128 } @add([2 x fp128] [fp128 0xL8469898CC51701B84000921FB54442D1, fp128 0xLA67CC74020BBEA643F8DCD129024E088], [2 x fp128] %126)
  %128 = extractvalue { fp128, fp128 } %127, 0
  br label %129
129:
  %130 = phi fp128 [ %128, %122 ], [ %121, %119 ]
  ret fp128 %130
}
declare fp128 @llvm.copysign.f128(fp128, fp128)
define fp128 @acosf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp ugt fp128 %2, 0xL00000000000000003FFF000000000000
  br i1 %3, label %29, label %4
4:
  %5 = fadd fp128 %0, 0xL00000000000000003FFF000000000000
  %6 = fadd fp128 %5, 0xL0000000000000000BFFF000000000000
  %7 = fsub fp128 %0, %6
  %8 = fneg fp128 %0
  %9 = fsub fp128 0xL00000000000000003FFF000000000000, %0
  %10 = fadd fp128 %9, 0xL0000000000000000BFFF000000000000
  %11 = fsub fp128 %8, %10
  %12 = insertvalue [2 x fp128] poison, fp128 %5, 0
  %13 = insertvalue [2 x fp128] %12, fp128 %7, 1
  %14 = insertvalue [2 x fp128] poison, fp128 %9, 0
  %15 = insertvalue [2 x fp128] %14, fp128 %11, 1
  %16 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %13, [2 x fp128] %15)
  %17 = extractvalue { fp128, fp128 } %16, 0
  %18 = extractvalue { fp128, fp128 } %16, 1
  %19 = insertvalue [2 x fp128] poison, fp128 %17, 0
  %20 = insertvalue [2 x fp128] %19, fp128 %18, 1
  %21 = tail call fastcc { fp128, fp128 } @square_root([2 x fp128] %20)
  %22 = extractvalue { fp128, fp128 } %21, 0
  %23 = extractvalue { fp128, fp128 } %21, 1
  %24 = insertvalue [2 x fp128] poison, fp128 %22, 0
  %25 = insertvalue [2 x fp128] %24, fp128 %23, 1
  %26 = insertvalue [2 x fp128] poison, fp128 %0, 0
  %27 = insertvalue [2 x fp128] %26, fp128 0xL00000000000000000000000000000000, 1
  %28 = tail call fastcc fp128 @angle([2 x fp128] %25, [2 x fp128] %27)
  br label %29
29:
  %30 = phi fp128 [ %28, %4 ], [ 0xL00000000000000007FFF800000000000, %1 ]
  ret fp128 %30
}
define fp128 @atanf128(fp128 %0) {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = fcmp ult fp128 %2, 0xL00000000000000003FC5000000000000
  br i1 %3, label %13, label %4
4:
  %5 = fcmp ogt fp128 %2, 0xL00000000000000004072000000000000
  br i1 %5, label %10, label %6
6:
  %7 = insertvalue [2 x fp128] poison, fp128 %2, 0
  %8 = insertvalue [2 x fp128] %7, fp128 0xL00000000000000000000000000000000, 1
  %9 = tail call fastcc fp128 @angle([2 x fp128] %8, [2 x fp128] [fp128 0xL00000000000000003FFF000000000000, fp128 0xL00000000000000000000000000000000])
  br label %10
10:
  %11 = phi fp128 [ %9, %6 ], [ 0xL8469898CC51701B83FFF921FB54442D1, %4 ]
  %12 = tail call fp128 @llvm.copysign.f128(fp128 %11, fp128 %0)
  br label %13
13:
  %14 = phi fp128 [ %12, %10 ], [ %0, %1 ]
  ret fp128 %14
}
define fp128 @atan2f128(fp128 %0, fp128 %1) {
  %3 = fcmp uno fp128 %1, %0
  br i1 %3, label %4, label %6
4:
  %5 = fadd fp128 %0, %1
  br label %69
6:
  %7 = tail call fp128 @llvm.fabs.f128(fp128 %1)
  %8 = fcmp oeq fp128 %7, 0xL00000000000000007FFF000000000000
  %9 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %10 = fcmp oeq fp128 %9, 0xL00000000000000007FFF000000000000
  %11 = or i1 %10, %8
  br i1 %11, label %12, label %17
12:
  %13 = uitofp i1 %8 to fp128
  %14 = tail call fp128 @llvm.copysign.f128(fp128 %13, fp128 %1)
  %15 = uitofp i1 %10 to fp128
  %16 = tail call fp128 @llvm.copysign.f128(fp128 %15, fp128 %0)
  br label %17
17:
  %18 = phi fp128 [ %9, %6 ], [ %15, %12 ]
  %19 = phi fp128 [ %1, %6 ], [ %14, %12 ]
  %20 = phi fp128 [ %0, %6 ], [ %16, %12 ]
  %21 = fcmp oeq fp128 %20, 0xL00000000000000000000000000000000
  br i1 %21, label %26, label %22
22:
  %23 = tail call fp128 @llvm.fabs.f128(fp128 %19)
  %24 = fmul fp128 %23, 0xL00000000000000003F8C000000000000
  %25 = fcmp olt fp128 %18, %24
  br i1 %25, label %26, label %33
26:
  %27 = bitcast fp128 %19 to i128
  %28 = icmp slt i128 %27, 0
  %29 = fdiv fp128 %18, %19
  %30 = select i1 %21, fp128 0xL00000000000000000000000000000000, fp128 %29
  %31 = select i1 %28, fp128 0xL8469898CC51701B84000921FB54442D1, fp128 %30
  %32 = tail call fp128 @llvm.copysign.f128(fp128 %31, fp128 %20)
  br label %69
33:
  %34 = fcmp ogt fp128 %18, %23
  %35 = select i1 %34, fp128 %18, fp128 %19
  %36 = bitcast fp128 %35 to i128
  %37 = lshr i128 %36, 112
  %38 = trunc nuw nsw i128 %37 to i32
  %39 = and i32 %38, 32767
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %46
41:
  %42 = and i128 %36, 170141183460469231731687303715884105727
  %43 = tail call i128 @llvm.ctlz.i128(i128 %42, i1 false)
  %44 = trunc nuw nsw i128 %43 to i32
  %45 = sub nsw i32 16, %44
  br label %46
46:
  %47 = phi i32 [ %45, %41 ], [ %39, %33 ]
  %48 = sub nsw i32 16383, %47
  %49 = ashr i32 %48, 1
  %50 = add nsw i32 %49, 16383
  %51 = zext nneg i32 %50 to i128
  %52 = shl nuw nsw i128 %51, 112
  %53 = bitcast i128 %52 to fp128
  %54 = fmul fp128 %18, %53
  %55 = add nsw i32 %47, %49
  %56 = sub nsw i32 32766, %55
  %57 = zext i32 %56 to i128
  %58 = shl i128 %57, 112
  %59 = bitcast i128 %58 to fp128
  %60 = fmul fp128 %54, %59
  %61 = fmul fp128 %19, %53
  %62 = fmul fp128 %61, %59
  %63 = insertvalue [2 x fp128] poison, fp128 %60, 0
  %64 = insertvalue [2 x fp128] %63, fp128 0xL00000000000000000000000000000000, 1
  %65 = insertvalue [2 x fp128] poison, fp128 %62, 0
  %66 = insertvalue [2 x fp128] %65, fp128 0xL00000000000000000000000000000000, 1
  %67 = tail call fastcc fp128 @angle([2 x fp128] %64, [2 x fp128] %66)
  %68 = tail call fp128 @llvm.copysign.f128(fp128 %67, fp128 %20)
  br label %69
69:
  %70 = phi fp128 [ %5, %4 ], [ %32, %26 ], [ %68, %46 ]
  ret fp128 %70
}
define internal fastcc { fp128, fp128 } @sine([2 x fp128] %0, i32 %1) unnamed_addr {
  %3 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %0, [2 x fp128] %0)
  %4 = extractvalue { fp128, fp128 } %3, 0
  %5 = extractvalue { fp128, fp128 } %3, 1
  %6 = and i32 %1, 1
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %47, label %8
8:
  %9 = fmul fp128 %4, 0xLE60CADED4C2989C5BF933932C5047D60
  %10 = fadd fp128 %9, 0xLD373C5C51C354A8D3F9D0A18A2635085
  %11 = fmul fp128 %4, %10
  %12 = fadd fp128 %11, 0xL9A38F2050BA6B015BFA688E85FC6A4E5
  %13 = fmul fp128 %4, %12
  %14 = fadd fp128 %13, 0xL7CCA4B4067CA9D8A3FAFF2CF01972F57
  %15 = fmul fp128 %4, %14
  %16 = fadd fp128 %15, 0xL29450C90B7F338ECBFB90CE396DB7F85
  %17 = fmul fp128 %4, %16
  %18 = fadd fp128 %17, 0xL507A9CAD2BF8F0BB3FC1E542BA402022
  %19 = fmul fp128 %4, %18
  %20 = fadd fp128 %19, 0xL77BB004886A2C2ABBFCA6827863B97D9
  %21 = fmul fp128 %4, %20
  %22 = fadd fp128 %21, 0xLF11D8656B0EE8CB03FD2AE7F3E733B81
  %23 = fmul fp128 %4, %22
  %24 = fadd fp128 %23, 0xLD20BADF145DFA3E5BFDA93974A8C07C9
  %25 = fmul fp128 %4, %24
  %26 = fadd fp128 %25, 0xL7B544DA987ACFE853FE21EED8EFF8D89
  %27 = fmul fp128 %4, %26
  %28 = fadd fp128 %27, 0xLC72EF016D3EA6679BFE927E4FB7789F5
  %29 = fmul fp128 %4, %28
  %30 = fadd fp128 %29, 0xLA01A01A01A01A01A3FEFA01A01A01A01
  %31 = fmul fp128 %4, %30
  %32 = fadd fp128 %31, 0xL6C16C16C16C16C17BFF56C16C16C16C1
  %33 = fmul fp128 %4, %32
  %34 = fadd fp128 %33, 0xL55555555555555553FFA555555555555
  %35 = fmul fp128 %4, %4
  %36 = fmul fp128 %35, %34
  %37 = fmul fp128 %4, 0xL0000000000000000BFFE000000000000
  %38 = fadd fp128 %37, 0xL00000000000000003FFF000000000000
  %39 = fadd fp128 %38, 0xL0000000000000000BFFF000000000000
  %40 = fsub fp128 %37, %39
  %41 = fmul fp128 %5, 0xL00000000000000003FFE000000000000
  %42 = fsub fp128 %36, %41
  %43 = fadd fp128 %40, %42
  %44 = fadd fp128 %38, %43
  %45 = fsub fp128 %44, %38
  %46 = fsub fp128 %43, %45
  br label %94
47:
  %48 = fmul fp128 %4, 0xLD7ABE30E7766F1293F98259F98B4358A
  %49 = fadd fp128 %48, 0xL320A9A18F15D4277BFA1D1AB1C2DCCEA
  %50 = fmul fp128 %4, %49
  %51 = fadd fp128 %50, 0xL8D4E44A419776F113FAB3F3CCDD165FA
  %52 = fmul fp128 %4, %51
  %53 = fadd fp128 %52, 0xL9D97B8704DD7F628BFB4761B41316381
  %54 = fmul fp128 %4, %53
  %55 = fadd fp128 %54, 0xL18BEF146FCEE6E453FBD71B8EF6DCF57
  %56 = fmul fp128 %4, %55
  %57 = fadd fp128 %56, 0xL724CA1EC3B7B9675BFC62F49B4681415
  %58 = fmul fp128 %4, %57
  %59 = fadd fp128 %58, 0xLA6B2605197771B003FCE952C77030AD4
  %60 = fmul fp128 %4, %59
  %61 = fadd fp128 %60, 0xLF11D8656B0EE8CB0BFD6AE7F3E733B81
  %62 = fmul fp128 %4, %61
  %63 = fadd fp128 %62, 0xL97CA38331D23AF683FDE6124613A86D0
  %64 = fmul fp128 %4, %63
  %65 = fadd fp128 %64, 0xL38FE747E4B837DC7BFE5AE64567F544E
  %66 = fmul fp128 %4, %65
  %67 = fadd fp128 %66, 0xL38FAAC1C88E500173FEC71DE3A556C73
  %68 = fmul fp128 %4, %67
  %69 = fadd fp128 %68, 0xLA01A01A01A01A01ABFF2A01A01A01A01
  %70 = fmul fp128 %4, %69
  %71 = fadd fp128 %70, 0xL11111111111111113FF8111111111111
  %72 = fmul fp128 %4, %71
  %73 = fadd fp128 %72, 0xL5555555555555555BF8A555555555555
  %74 = fadd fp128 %73, 0xL5555555555555555BFFC555555555555
  %75 = fadd fp128 %74, 0xL55555555555555553FFC555555555555
  %76 = fsub fp128 %73, %75
  %77 = insertvalue [2 x fp128] poison, fp128 %4, 0
  %78 = insertvalue [2 x fp128] %77, fp128 %5, 1
  %79 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %78, [2 x fp128] %0)
  %80 = extractvalue { fp128, fp128 } %79, 0
  %81 = extractvalue { fp128, fp128 } %79, 1
  %82 = insertvalue [2 x fp128] poison, fp128 %80, 0
  %83 = insertvalue [2 x fp128] %82, fp128 %81, 1
  %84 = insertvalue [2 x fp128] poison, fp128 %74, 0
  %85 = insertvalue [2 x fp128] %84, fp128 %76, 1
  %86 = tail call fastcc { fp128, fp128 } @multiply([2 x fp128] %83, [2 x fp128] %85)
  %87 = extractvalue { fp128, fp128 } %86, 0
  %88 = extractvalue { fp128, fp128 } %86, 1
  %89 = insertvalue [2 x fp128] poison, fp128 %87, 0
  %90 = insertvalue [2 x fp128] %89, fp128 %88, 1
  %91 = tail call fastcc { fp128, fp128 } @add([2 x fp128] %0, [2 x fp128] %90)
  %92 = extractvalue { fp128, fp128 } %91, 0
  %93 = extractvalue { fp128, fp128 } %91, 1
  br label %94
94:
  %95 = phi fp128 [ %44, %8 ], [ %92, %47 ]
  %96 = phi fp128 [ %46, %8 ], [ %93, %47 ]
  %97 = and i32 %1, 2
  %98 = icmp eq i32 %97, 0
  %99 = fneg fp128 %95
  %100 = fneg fp128 %96
  %101 = select i1 %98, fp128 %95, fp128 %99
  %102 = insertvalue { fp128, fp128 } poison, fp128 %101, 0
  %103 = select i1 %98, fp128 %96, fp128 %100
  %104 = insertvalue { fp128, fp128 } %102, fp128 %103, 1
  ret { fp128, fp128 } %104
}
define internal fastcc { fp128, fp128 } @divide([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = fdiv fp128 %3, %5
  %8 = bitcast fp128 %7 to i128
  %9 = and i128 %8, -144115188075855872
  %10 = bitcast i128 %9 to fp128
  %11 = fsub fp128 %7, %10
  %12 = bitcast fp128 %5 to i128
  %13 = and i128 %12, -144115188075855872
  %14 = bitcast i128 %13 to fp128
  %15 = fsub fp128 %5, %14
  %16 = fmul fp128 %5, %7
  %17 = fmul fp128 %14, %10
  %18 = fsub fp128 %17, %16
  %19 = fmul fp128 %15, %10
  %20 = fadd fp128 %19, %18
  %21 = fmul fp128 %11, %14
  %22 = fadd fp128 %21, %20
  %23 = fmul fp128 %15, %11
  %24 = fadd fp128 %23, %22
  %25 = fsub fp128 %3, %16
  %26 = fsub fp128 %25, %24
  %27 = fadd fp128 %4, %26
  %28 = fmul fp128 %6, %7
  %29 = fsub fp128 %27, %28
  %30 = fdiv fp128 %29, %5
  %31 = fadd fp128 %7, %30
  %32 = fsub fp128 %31, %7
  %33 = fsub fp128 %30, %32
  %34 = insertvalue { fp128, fp128 } poison, fp128 %31, 0
  %35 = insertvalue { fp128, fp128 } %34, fp128 %33, 1
  ret { fp128, fp128 } %35
}
define internal fastcc i64 @two_over_pi_word(i32 %0) unnamed_addr {
  switch i32 %0, label %263 [
    i32 0, label %264
    i32 1, label %2
    i32 2, label %3
    i32 3, label %4
    i32 4, label %5
    i32 5, label %6
    i32 6, label %7
    i32 7, label %8
    i32 8, label %9
    i32 9, label %10
    i32 10, label %11
    i32 11, label %12
    i32 12, label %13
    i32 13, label %14
    i32 14, label %15
    i32 15, label %16
    i32 16, label %17
    i32 17, label %18
    i32 18, label %19
    i32 19, label %20
    i32 20, label %21
    i32 21, label %22
    i32 22, label %23
    i32 23, label %24
    i32 24, label %25
    i32 25, label %26
    i32 26, label %27
    i32 27, label %28
    i32 28, label %29
    i32 29, label %30
    i32 30, label %31
    i32 31, label %32
    i32 32, label %33
    i32 33, label %34
    i32 34, label %35
    i32 35, label %36
    i32 36, label %37
    i32 37, label %38
    i32 38, label %39
    i32 39, label %40
    i32 40, label %41
    i32 41, label %42
    i32 42, label %43
    i32 43, label %44
    i32 44, label %45
    i32 45, label %46
    i32 46, label %47
    i32 47, label %48
    i32 48, label %49
    i32 49, label %50
    i32 50, label %51
    i32 51, label %52
    i32 52, label %53
    i32 53, label %54
    i32 54, label %55
    i32 55, label %56
    i32 56, label %57
    i32 57, label %58
    i32 58, label %59
    i32 59, label %60
    i32 60, label %61
    i32 61, label %62
    i32 62, label %63
    i32 63, label %64
    i32 64, label %65
    i32 65, label %66
    i32 66, label %67
    i32 67, label %68
    i32 68, label %69
    i32 69, label %70
    i32 70, label %71
    i32 71, label %72
    i32 72, label %73
    i32 73, label %74
    i32 74, label %75
    i32 75, label %76
    i32 76, label %77
    i32 77, label %78
    i32 78, label %79
    i32 79, label %80
    i32 80, label %81
    i32 81, label %82
    i32 82, label %83
    i32 83, label %84
    i32 84, label %85
    i32 85, label %86
    i32 86, label %87
    i32 87, label %88
    i32 88, label %89
    i32 89, label %90
    i32 90, label %91
    i32 91, label %92
    i32 92, label %93
    i32 93, label %94
    i32 94, label %95
    i32 95, label %96
    i32 96, label %97
    i32 97, label %98
    i32 98, label %99
    i32 99, label %100
    i32 100, label %101
    i32 101, label %102
    i32 102, label %103
    i32 103, label %104
    i32 104, label %105
    i32 105, label %106
    i32 106, label %107
    i32 107, label %108
    i32 108, label %109
    i32 109, label %110
    i32 110, label %111
    i32 111, label %112
    i32 112, label %113
    i32 113, label %114
    i32 114, label %115
    i32 115, label %116
    i32 116, label %117
    i32 117, label %118
    i32 118, label %119
    i32 119, label %120
    i32 120, label %121
    i32 121, label %122
    i32 122, label %123
    i32 123, label %124
    i32 124, label %125
    i32 125, label %126
    i32 126, label %127
    i32 127, label %128
    i32 128, label %129
    i32 129, label %130
    i32 130, label %131
    i32 131, label %132
    i32 132, label %133
    i32 133, label %134
    i32 134, label %135
    i32 135, label %136
    i32 136, label %137
    i32 137, label %138
    i32 138, label %139
    i32 139, label %140
    i32 140, label %141
    i32 141, label %142
    i32 142, label %143
    i32 143, label %144
    i32 144, label %145
    i32 145, label %146
    i32 146, label %147
    i32 147, label %148
    i32 148, label %149
    i32 149, label %150
    i32 150, label %151
    i32 151, label %152
    i32 152, label %153
    i32 153, label %154
    i32 154, label %155
    i32 155, label %156
    i32 156, label %157
    i32 157, label %158
    i32 158, label %159
    i32 159, label %160
    i32 160, label %161
    i32 161, label %162
    i32 162, label %163
    i32 163, label %164
    i32 164, label %165
    i32 165, label %166
    i32 166, label %167
    i32 167, label %168
    i32 168, label %169
    i32 169, label %170
    i32 170, label %171
    i32 171, label %172
    i32 172, label %173
    i32 173, label %174
    i32 174, label %175
    i32 175, label %176
    i32 176, label %177
    i32 177, label %178
    i32 178, label %179
    i32 179, label %180
    i32 180, label %181
    i32 181, label %182
    i32 182, label %183
    i32 183, label %184
    i32 184, label %185
    i32 185, label %186
    i32 186, label %187
    i32 187, label %188
    i32 188, label %189
    i32 189, label %190
    i32 190, label %191
    i32 191, label %192
    i32 192, label %193
    i32 193, label %194
    i32 194, label %195
    i32 195, label %196
    i32 196, label %197
    i32 197, label %198
    i32 198, label %199
    i32 199, label %200
    i32 200, label %201
    i32 201, label %202
    i32 202, label %203
    i32 203, label %204
    i32 204, label %205
    i32 205, label %206
    i32 206, label %207
    i32 207, label %208
    i32 208, label %209
    i32 209, label %210
    i32 210, label %211
    i32 211, label %212
    i32 212, label %213
    i32 213, label %214
    i32 214, label %215
    i32 215, label %216
    i32 216, label %217
    i32 217, label %218
    i32 218, label %219
    i32 219, label %220
    i32 220, label %221
    i32 221, label %222
    i32 222, label %223
    i32 223, label %224
    i32 224, label %225
    i32 225, label %226
    i32 226, label %227
    i32 227, label %228
    i32 228, label %229
    i32 229, label %230
    i32 230, label %231
    i32 231, label %232
    i32 232, label %233
    i32 233, label %234
    i32 234, label %235
    i32 235, label %236
    i32 236, label %237
    i32 237, label %238
    i32 238, label %239
    i32 239, label %240
    i32 240, label %241
    i32 241, label %242
    i32 242, label %243
    i32 243, label %244
    i32 244, label %245
    i32 245, label %246
    i32 246, label %247
    i32 247, label %248
    i32 248, label %249
    i32 249, label %250
    i32 250, label %251
    i32 251, label %252
    i32 252, label %253
    i32 253, label %254
    i32 254, label %255
    i32 255, label %256
    i32 256, label %257
    i32 257, label %258
    i32 258, label %259
    i32 259, label %260
    i32 260, label %261
    i32 261, label %262
  ]
2:
  br label %264
3:
  br label %264
4:
  br label %264
5:
  br label %264
6:
  br label %264
7:
  br label %264
8:
  br label %264
9:
  br label %264
10:
  br label %264
11:
  br label %264
12:
  br label %264
13:
  br label %264
14:
  br label %264
15:
  br label %264
16:
  br label %264
17:
  br label %264
18:
  br label %264
19:
  br label %264
20:
  br label %264
21:
  br label %264
22:
  br label %264
23:
  br label %264
24:
  br label %264
25:
  br label %264
26:
  br label %264
27:
  br label %264
28:
  br label %264
29:
  br label %264
30:
  br label %264
31:
  br label %264
32:
  br label %264
33:
  br label %264
34:
  br label %264
35:
  br label %264
36:
  br label %264
37:
  br label %264
38:
  br label %264
39:
  br label %264
40:
  br label %264
41:
  br label %264
42:
  br label %264
43:
  br label %264
44:
  br label %264
45:
  br label %264
46:
  br label %264
47:
  br label %264
48:
  br label %264
49:
  br label %264
50:
  br label %264
51:
  br label %264
52:
  br label %264
53:
  br label %264
54:
  br label %264
55:
  br label %264
56:
  br label %264
57:
  br label %264
58:
  br label %264
59:
  br label %264
60:
  br label %264
61:
  br label %264
62:
  br label %264
63:
  br label %264
64:
  br label %264
65:
  br label %264
66:
  br label %264
67:
  br label %264
68:
  br label %264
69:
  br label %264
70:
  br label %264
71:
  br label %264
72:
  br label %264
73:
  br label %264
74:
  br label %264
75:
  br label %264
76:
  br label %264
77:
  br label %264
78:
  br label %264
79:
  br label %264
80:
  br label %264
81:
  br label %264
82:
  br label %264
83:
  br label %264
84:
  br label %264
85:
  br label %264
86:
  br label %264
87:
  br label %264
88:
  br label %264
89:
  br label %264
90:
  br label %264
91:
  br label %264
92:
  br label %264
93:
  br label %264
94:
  br label %264
95:
  br label %264
96:
  br label %264
97:
  br label %264
98:
  br label %264
99:
  br label %264
100:
  br label %264
101:
  br label %264
102:
  br label %264
103:
  br label %264
104:
  br label %264
105:
  br label %264
106:
  br label %264
107:
  br label %264
108:
  br label %264
109:
  br label %264
110:
  br label %264
111:
  br label %264
112:
  br label %264
113:
  br label %264
114:
  br label %264
115:
  br label %264
116:
  br label %264
117:
  br label %264
118:
  br label %264
119:
  br label %264
120:
  br label %264
121:
  br label %264
122:
  br label %264
123:
  br label %264
124:
  br label %264
125:
  br label %264
126:
  br label %264
127:
  br label %264
128:
  br label %264
129:
  br label %264
130:
  br label %264
131:
  br label %264
132:
  br label %264
133:
  br label %264
134:
  br label %264
135:
  br label %264
136:
  br label %264
137:
  br label %264
138:
  br label %264
139:
  br label %264
140:
  br label %264
141:
  br label %264
142:
  br label %264
143:
  br label %264
144:
  br label %264
145:
  br label %264
146:
  br label %264
147:
  br label %264
148:
  br label %264
149:
  br label %264
150:
  br label %264
151:
  br label %264
152:
  br label %264
153:
  br label %264
154:
  br label %264
155:
  br label %264
156:
  br label %264
157:
  br label %264
158:
  br label %264
159:
  br label %264
160:
  br label %264
161:
  br label %264
162:
  br label %264
163:
  br label %264
164:
  br label %264
165:
  br label %264
166:
  br label %264
167:
  br label %264
168:
  br label %264
169:
  br label %264
170:
  br label %264
171:
  br label %264
172:
  br label %264
173:
  br label %264
174:
  br label %264
175:
  br label %264
176:
  br label %264
177:
  br label %264
178:
  br label %264
179:
  br label %264
180:
  br label %264
181:
  br label %264
182:
  br label %264
183:
  br label %264
184:
  br label %264
185:
  br label %264
186:
  br label %264
187:
  br label %264
188:
  br label %264
189:
  br label %264
190:
  br label %264
191:
  br label %264
192:
  br label %264
193:
  br label %264
194:
  br label %264
195:
  br label %264
196:
  br label %264
197:
  br label %264
198:
  br label %264
199:
  br label %264
200:
  br label %264
201:
  br label %264
202:
  br label %264
203:
  br label %264
204:
  br label %264
205:
  br label %264
206:
  br label %264
207:
  br label %264
208:
  br label %264
209:
  br label %264
210:
  br label %264
211:
  br label %264
212:
  br label %264
213:
  br label %264
214:
  br label %264
215:
  br label %264
216:
  br label %264
217:
  br label %264
218:
  br label %264
219:
  br label %264
220:
  br label %264
221:
  br label %264
222:
  br label %264
223:
  br label %264
224:
  br label %264
225:
  br label %264
226:
  br label %264
227:
  br label %264
228:
  br label %264
229:
  br label %264
230:
  br label %264
231:
  br label %264
232:
  br label %264
233:
  br label %264
234:
  br label %264
235:
  br label %264
236:
  br label %264
237:
  br label %264
238:
  br label %264
239:
  br label %264
240:
  br label %264
241:
  br label %264
242:
  br label %264
243:
  br label %264
244:
  br label %264
245:
  br label %264
246:
  br label %264
247:
  br label %264
248:
  br label %264
249:
  br label %264
250:
  br label %264
251:
  br label %264
252:
  br label %264
253:
  br label %264
254:
  br label %264
255:
  br label %264
256:
  br label %264
257:
  br label %264
258:
  br label %264
259:
  br label %264
260:
  br label %264
261:
  br label %264
262:
  br label %264
263:
  br label %264
264:
  %265 = phi i64 [ 0, %263 ], [ 5127079533134427322, %262 ], [ -277156292786332224, %2 ], [ -2638381946312093631, %3 ], [ -121206125134887583, %4 ], [ -5249950069107600672, %5 ], [ 452944820249399836, %6 ], [ -135693905287338178, %7 ], [ -1692731182770600828, %8 ], [ -1613291254968254911, %9 ], [ 4148332274289687028, %10 ], [ -7168499653074671557, %11 ], [ 2303758334597371919, %12 ], [ -1211730484530615009, %13 ], [ 7869616827067468215, %14 ], [ 5712322887342352941, %15 ], [ 8441921394348257659, %16 ], [ 4397547296490951402, %17 ], [ 7780917995555872008, %18 ], [ 6197850593633725355, %19 ], [ -1094449336203069923, %20 ], [ -6204956014196417784, %21 ], [ 7321029312681896000, %22 ], [ -8214609149733689551, %23 ], [ 434057876595779785, %24 ], [ 6981278439297468356, %25 ], [ 1856441605278927146, %26 ], [ -8981931968386687834, %27 ], [ -2472682004503001794, %28 ], [ -6485457219268758552, %29 ], [ 3657730280815492539, %30 ], [ -4378300452998062344, %31 ], [ -6973226757131174115, %32 ], [ -8651096504754494358, %33 ], [ -401148608953433285, %34 ], [ 1568964290442544066, %35 ], [ -4274688671592153076, %36 ], [ 5079363484486179526, %37 ], [ -7277709024553683817, %38 ], [ -6362225811579846953, %39 ], [ 1734066161249495709, %40 ], [ 7254128505015526231, %41 ], [ -5730013498103674432, %42 ], [ -2749945408533312733, %43 ], [ 2627721559914339001, %44 ], [ 2233815148997365273, %45 ], [ -58090042053729961, %46 ], [ -7401670742774939977, %47 ], [ 7287538777409503206, %48 ], [ -3619505377652190145, %49 ], [ 6762117555319167122, %50 ], [ -7215285422968502744, %51 ], [ 5573453246649210595, %52 ], [ 633738574956599207, %53 ], [ 2158169664477467438, %54 ], [ 7066854806832503694, %55 ], [ -756691951223759293, %56 ], [ 5352760596747574698, %57 ], [ 4782733530711630888, %58 ], [ 771410571775313535, %59 ], [ 8600894260361313377, %60 ], [ 8679433028385095127, %61 ], [ 8026441676526449903, %62 ], [ -9111512391832188331, %63 ], [ 3952413154107493729, %64 ], [ -4433854228638333797, %65 ], [ 5049314022059722184, %66 ], [ -7948204685897192125, %67 ], [ -3105995927277142532, %68 ], [ -4755576269957050768, %69 ], [ -775160641325579289, %70 ], [ -5536902205786451138, %71 ], [ 8197029648814785803, %72 ], [ -7200542791801528395, %73 ], [ 3369416305658723181, %74 ], [ 6128432241793034091, %75 ], [ -7580911353473670535, %76 ], [ 4722551925882808452, %77 ], [ -1809717860966339192, %78 ], [ 3917954718826738842, %79 ], [ 5218726831618945330, %80 ], [ 6741246620245550524, %81 ], [ 2680078531177159685, %82 ], [ 3459059240516733784, %83 ], [ -1284492732697221260, %84 ], [ 2654517553157075528, %85 ], [ 7993632738556284662, %86 ], [ -7947638021955646769, %87 ], [ 3717757219206686819, %88 ], [ -5593683093205729153, %89 ], [ -8537372085008178121, %90 ], [ 1213840162303407436, %91 ], [ 6617038334186505665, %92 ], [ 651731072791701012, %93 ], [ -7131688260293764293, %94 ], [ -5420795828673869955, %95 ], [ 7730914912513911190, %96 ], [ -5995198939510510878, %97 ], [ -8031649280950129474, %98 ], [ -6628009991793004301, %99 ], [ 2881178585075960258, %100 ], [ 7367291287761688471, %101 ], [ 4585787658823566861, %102 ], [ -2431607772457825168, %103 ], [ -2456793761290713045, %104 ], [ 3969255119766388826, %105 ], [ -7921531745775669376, %106 ], [ 7803612095673546870, %107 ], [ 1754457329907780449, %108 ], [ -5077307489245985550, %109 ], [ -3303542841120724037, %110 ], [ 2511788220236113545, %111 ], [ 8539779489621154452, %112 ], [ 1056721185404034478, %113 ], [ -1319816209829608851, %114 ], [ -7171369328615324865, %115 ], [ 285679550182992793, %116 ], [ 3561511350953123852, %117 ], [ 6612367016700758957, %118 ], [ -4132674643243325642, %119 ], [ -6204108078994406691, %120 ], [ -2422063657950752117, %121 ], [ 7509712781921332785, %122 ], [ 1576156163313695500, %123 ], [ 7371658902316593253, %124 ], [ 3008218008758732729, %125 ], [ -474298811387243736, %126 ], [ 3494982386245309899, %127 ], [ 289957683650681252, %128 ], [ -5531107419753951946, %129 ], [ -1638660844938873565, %130 ], [ 3682443595922886565, %131 ], [ -4480501915824850853, %132 ], [ 8572921868103414295, %133 ], [ -8551307894313816320, %134 ], [ -1445839877899298108, %135 ], [ -5015133325514892030, %136 ], [ -3373774800071062409, %137 ], [ -5925652679658283529, %138 ], [ -828444422232565012, %139 ], [ -2468997068209860577, %140 ], [ -4066549411093011037, %141 ], [ -7300615838180244393, %142 ], [ -5281546806759502937, %143 ], [ 565780828485933435, %144 ], [ 3031509884787817957, %145 ], [ -360609534428935828, %146 ], [ 8567250194053234750, %147 ], [ 1544319054779320126, %148 ], [ 2896772653888580330, %149 ], [ -4805991817651786353, %150 ], [ 4136439004045330647, %151 ], [ -8928703812836931787, %152 ], [ 7000228179633294128, %153 ], [ -185562782112619412, %154 ], [ 405567346278605266, %155 ], [ 1324766774180798832, %156 ], [ -2281518507791665323, %157 ], [ 5816351771902161759, %158 ], [ 7931934265110507141, %159 ], [ -4345378571844213577, %160 ], [ 636329066516387556, %161 ], [ 7606430233415123724, %162 ], [ 3260761851995068837, %163 ], [ 2365413119156367170, %164 ], [ -453513524995375491, %165 ], [ -4477814168041586270, %166 ], [ -3865097797206987179, %167 ], [ 11241494921218017, %168 ], [ 7208878225459961534, %169 ], [ -8706867813766829260, %170 ], [ -8539951948653215815, %171 ], [ 5722501348000946884, %172 ], [ 5745740099331217301, %173 ], [ -4038447603763496416, %174 ], [ 6870140837751461176, %175 ], [ -9223054499069988426, %176 ], [ -2393111931099454131, %177 ], [ 7712134728103284928, %178 ], [ -5600132330003161405, %179 ], [ 8256570391547691200, %180 ], [ 8925016035956947497, %181 ], [ 5677010351878826206, %182 ], [ 7240900227516972761, %183 ], [ -4352829282906028573, %184 ], [ 7571636123877423686, %185 ], [ 1749190462837997010, %186 ], [ -4138123761105965756, %187 ], [ 1027451957251695081, %188 ], [ -204364203731289054, %189 ], [ 3859989251291123159, %190 ], [ -8327225283858239, %191 ], [ 617965518752755051, %192 ], [ -7102513632235329007, %193 ], [ -4131542519622981190, %194 ], [ -3912131637788429598, %195 ], [ 2646555688811465432, %196 ], [ 8371088953156600212, %197 ], [ 7385364804308204191, %198 ], [ -4684308833293158786, %199 ], [ -2804658532170167300, %200 ], [ -7510834675204264207, %201 ], [ 3946723748380980648, %202 ], [ -5472211307014319564, %203 ], [ 6300405406927933081, %204 ], [ -5106845950221247446, %205 ], [ 4525096253461888507, %206 ], [ -801239156139456798, %207 ], [ -8875212050545192466, %208 ], [ -1168344155010027708, %209 ], [ 2393884036734581889, %210 ], [ 7659211021901333684, %211 ], [ 6020355365598811356, %212 ], [ 6136953591368653067, %213 ], [ -5156592554033455014, %214 ], [ 2805270048687619857, %215 ], [ -5335369402069173196, %216 ], [ -1244061344707616674, %217 ], [ -2478230592891415880, %218 ], [ 1714071937090344929, %219 ], [ -4142378102035036047, %220 ], [ -2459778839172567226, %221 ], [ 3180060252080470745, %222 ], [ -4587867321551291386, %223 ], [ 6246063758572161314, %224 ], [ -5964775180794664875, %225 ], [ 4046064921359328269, %226 ], [ 5886542920421976392, %227 ], [ 390107491744581759, %228 ], [ -7544505506720009326, %229 ], [ 2398873216888051932, %230 ], [ -6971478456043670303, %231 ], [ 4822062036156309460, %232 ], [ 6819689515782552226, %233 ], [ -696611499609310655, %234 ], [ 607521432508924743, %235 ], [ 4172272285922551104, %236 ], [ -339483737021870308, %237 ], [ -8477528030869928511, %238 ], [ -3184109740387279994, %239 ], [ -4231305282753690079, %240 ], [ -7748112723953550516, %241 ], [ 3033786227569410960, %242 ], [ 2776620063093212328, %243 ], [ 8924979708937169652, %244 ], [ 2777146433995935019, %245 ], [ -6672732026937049923, %246 ], [ -2571093163432747551, %247 ], [ 7573247640048609320, %248 ], [ -3573407374165106876, %249 ], [ -3848239692290972804, %250 ], [ 9093534074088564711, %251 ], [ 6202592418532597173, %252 ], [ 5584022982099315705, %253 ], [ -5343838156747860478, %254 ], [ 3897477602291589763, %255 ], [ 7921113190295513528, %256 ], [ -9053305714249349395, %257 ], [ 3747125735384806652, %258 ], [ 5573487665025704255, %259 ], [ -8524586272060542546, %260 ], [ -6391952589848923461, %261 ], [ -6703182060581546711, %1 ]
  ret i64 %265
}
declare i256 @llvm.ctlz.i256(i256, i1)
define internal fastcc { fp128, fp128 } @multiply([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = bitcast fp128 %3 to i128
  %8 = and i128 %7, -144115188075855872
  %9 = bitcast i128 %8 to fp128
  %10 = fsub fp128 %3, %9
  %11 = bitcast fp128 %5 to i128
  %12 = and i128 %11, -144115188075855872
  %13 = bitcast i128 %12 to fp128
  %14 = fsub fp128 %5, %13
  %15 = fmul fp128 %3, %5
  %16 = fmul fp128 %9, %13
  %17 = fsub fp128 %16, %15
  %18 = fmul fp128 %14, %9
  %19 = fadd fp128 %17, %18
  %20 = fmul fp128 %10, %13
  %21 = fadd fp128 %20, %19
  %22 = fmul fp128 %10, %14
  %23 = fadd fp128 %22, %21
  %24 = fmul fp128 %3, %6
  %25 = fmul fp128 %4, %5
  %26 = fadd fp128 %24, %25
  %27 = fadd fp128 %26, %23
  %28 = fadd fp128 %15, %27
  %29 = fsub fp128 %28, %15
  %30 = fsub fp128 %27, %29
  %31 = insertvalue { fp128, fp128 } poison, fp128 %28, 0
  %32 = insertvalue { fp128, fp128 } %31, fp128 %30, 1
  ret { fp128, fp128 } %32
}
define internal fastcc { fp128, fp128 } @add([2 x fp128] %0, [2 x fp128] %1) unnamed_addr {
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = extractvalue [2 x fp128] %0, 1
  %5 = extractvalue [2 x fp128] %1, 0
  %6 = extractvalue [2 x fp128] %1, 1
  %7 = bitcast fp128 %3 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = bitcast fp128 %5 to i128
  %10 = and i128 %9, 170141183460469231731687303715884105727
  %11 = icmp samesign ult i128 %8, %10
  %12 = select i1 %11, fp128 %5, fp128 %3
  %13 = select i1 %11, fp128 %3, fp128 %5
  %14 = fadd fp128 %3, %5
  %15 = fsub fp128 %14, %12
  %16 = fsub fp128 %13, %15
  %17 = fadd fp128 %4, %6
  %18 = fadd fp128 %17, %16
  %19 = bitcast fp128 %14 to i128
  %20 = and i128 %19, 170141183460469231731687303715884105727
  %21 = bitcast fp128 %18 to i128
  %22 = and i128 %21, 170141183460469231731687303715884105727
  %23 = icmp samesign ult i128 %20, %22
  %24 = select i1 %23, fp128 %18, fp128 %14
  %25 = select i1 %23, fp128 %14, fp128 %18
  %26 = fadd fp128 %14, %18
  %27 = fsub fp128 %26, %24
  %28 = fsub fp128 %25, %27
  %29 = insertvalue { fp128, fp128 } poison, fp128 %26, 0
  %30 = insertvalue { fp128, fp128 } %29, fp128 %28, 1
  ret { fp128, fp128 } %30
}
define internal fastcc { fp128, fp128 } @square_root([2 x fp128] %0) unnamed_addr {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = fcmp oeq fp128 %2, 0xL00000000000000000000000000000000
  br i1 %4, label %27, label %5
5:
  %6 = tail call fp128 @llvm.sqrt.f128(fp128 %2)
  %7 = bitcast fp128 %6 to i128
  %8 = and i128 %7, -144115188075855872
  %9 = bitcast i128 %8 to fp128
  %10 = fsub fp128 %6, %9
  %11 = fmul fp128 %6, %6
  %12 = fmul fp128 %9, %9
  %13 = fsub fp128 %12, %11
  %14 = fmul fp128 %10, %9
  %15 = fadd fp128 %13, %14
  %16 = fadd fp128 %14, %15
  %17 = fmul fp128 %10, %10
  %18 = fadd fp128 %17, %16
  %19 = fsub fp128 %2, %11
  %20 = fsub fp128 %19, %18
  %21 = fadd fp128 %3, %20
  %22 = fadd fp128 %6, %6
  %23 = fdiv fp128 %21, %22
  %24 = fadd fp128 %6, %23
  %25 = fsub fp128 %24, %6
  %26 = fsub fp128 %23, %25
  br label %27
27:
  %28 = phi fp128 [ %24, %5 ], [ %2, %1 ]
  %29 = phi fp128 [ %26, %5 ], [ %3, %1 ]
  %30 = insertvalue { fp128, fp128 } poison, fp128 %28, 0
  %31 = insertvalue { fp128, fp128 } %30, fp128 %29, 1
  ret { fp128, fp128 } %31
}
declare fp128 @llvm.sqrt.f128(fp128)
declare i128 @llvm.ctlz.i128(i128, i1)
declare i256 @llvm.abs.i256(i256, i1)
