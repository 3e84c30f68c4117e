; Generated from printf.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@__outrigger_streams = external global [3 x { ptr, i32, i32, i16, i16, ptr }], align 4
@.str = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"%\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"NAN\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@.str.5 = private unnamed_addr constant [4 x i8] c"INF\00", align 1
@.str.6 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
define weak void @__outrigger_format(ptr %0, ptr %1, ptr %2) {
  %4 = alloca i8, align 1
  %5 = alloca { i8, i8, i8, i8, i8, i8, i32, i32, i32, [3 x i8], i32 }, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 24
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 4
  %8 = getelementptr inbounds nuw i8, ptr %5, i32 2
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 1
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 12
  %12 = getelementptr inbounds nuw i8, ptr %5, i32 16
  %13 = getelementptr inbounds nuw i8, ptr %5, i32 3
  %14 = getelementptr inbounds nuw i8, ptr %5, i32 5
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 20
  br label %17
17:
  %18 = phi ptr [ %2, %3 ], [ %233, %232 ]
  %19 = phi ptr [ %1, %3 ], [ %234, %232 ]
  %20 = load i8, ptr %19, align 1
  switch i8 %20, label %236 [
    i8 0, label %248
    i8 37, label %21
  ]
21:
  store i32 0, ptr %6, align 4
  store i8 0, ptr %7, align 4
  store i8 0, ptr %8, align 2
  store i8 0, ptr %9, align 1
  br label %22
22:
  %23 = phi i8 [ 0, %21 ], [ 1, %29 ]
  %24 = phi i8 [ 0, %21 ], [ %27, %29 ]
  %25 = phi ptr [ %19, %21 ], [ %31, %29 ]
  br label %26
26:
  %27 = phi i8 [ %24, %22 ], [ %44, %43 ]
  %28 = phi ptr [ %25, %22 ], [ %31, %43 ]
  br label %29
29:
  %30 = phi ptr [ %28, %26 ], [ %31, %39 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i32 1
  %32 = load i8, ptr %31, align 1
  switch i8 %32, label %33 [
    i8 45, label %22
    i8 48, label %37
    i8 35, label %38
    i8 43, label %43
    i8 32, label %40
    i8 39, label %39
    i8 42, label %45
  ]
33:
  store i8 %23, ptr %5, align 4
  %34 = zext i8 %32 to i32
  %35 = add nsw i32 %34, -48
  %36 = icmp ult i32 %35, 10
  br i1 %36, label %49, label %67
37:
  store i8 1, ptr %9, align 1
  br label %39
38:
  store i8 1, ptr %8, align 2
  br label %39
39:
  br label %29
40:
  %41 = icmp eq i8 %27, 0
  %42 = select i1 %41, i8 32, i8 %27
  br label %43
43:
  %44 = phi i8 [ %42, %40 ], [ 43, %29 ]
  store i8 %44, ptr %7, align 4
  br label %26
45:
  store i8 %23, ptr %5, align 4
  %46 = getelementptr inbounds nuw i8, ptr %30, i32 2
  %47 = getelementptr inbounds nuw i8, ptr %18, i32 4
  %48 = load i32, ptr %18, align 4
  br label %60
49:
  %50 = phi i32 [ %58, %49 ], [ %35, %33 ]
  %51 = phi i32 [ %55, %49 ], [ 0, %33 ]
  %52 = phi ptr [ %54, %49 ], [ %31, %33 ]
  %53 = mul i32 %51, 10
  %54 = getelementptr inbounds nuw i8, ptr %52, i32 1
  %55 = add i32 %50, %53
  %56 = load i8, ptr %54, align 1
  %57 = zext i8 %56 to i32
  %58 = add nsw i32 %57, -48
  %59 = icmp ult i32 %58, 10
  br i1 %59, label %49, label %60
60:
  %61 = phi ptr [ %46, %45 ], [ %54, %49 ]
  %62 = phi ptr [ %47, %45 ], [ %18, %49 ]
  %63 = phi i32 [ %48, %45 ], [ %55, %49 ]
  store i32 %63, ptr %10, align 4
  %64 = icmp slt i32 %63, 0
  br i1 %64, label %65, label %71
65:
  store i8 1, ptr %5, align 4
  %66 = sub i32 0, %63
  br label %67
67:
  %68 = phi i32 [ %66, %65 ], [ 0, %33 ]
  %69 = phi ptr [ %62, %65 ], [ %18, %33 ]
  %70 = phi ptr [ %61, %65 ], [ %31, %33 ]
  store i32 %68, ptr %10, align 4
  br label %71
71:
  %72 = phi ptr [ %62, %60 ], [ %69, %67 ]
  %73 = phi ptr [ %61, %60 ], [ %70, %67 ]
  store i32 -1, ptr %11, align 4
  %74 = load i8, ptr %73, align 1
  %75 = icmp eq i8 %74, 46
  br i1 %75, label %76, label %105
76:
  %77 = getelementptr inbounds nuw i8, ptr %73, i32 1
  %78 = load i8, ptr %77, align 1
  %79 = icmp eq i8 %78, 42
  br i1 %79, label %84, label %80
80:
  %81 = zext i8 %78 to i32
  %82 = add nsw i32 %81, -48
  %83 = icmp ult i32 %82, 10
  br i1 %83, label %88, label %99
84:
  %85 = getelementptr inbounds nuw i8, ptr %73, i32 2
  %86 = getelementptr inbounds nuw i8, ptr %72, i32 4
  %87 = load i32, ptr %72, align 4
  br label %99
88:
  %89 = phi i32 [ %97, %88 ], [ %82, %80 ]
  %90 = phi i32 [ %94, %88 ], [ 0, %80 ]
  %91 = phi ptr [ %93, %88 ], [ %77, %80 ]
  %92 = mul i32 %90, 10
  %93 = getelementptr inbounds nuw i8, ptr %91, i32 1
  %94 = add i32 %89, %92
  %95 = load i8, ptr %93, align 1
  %96 = zext i8 %95 to i32
  %97 = add nsw i32 %96, -48
  %98 = icmp ult i32 %97, 10
  br i1 %98, label %88, label %99
99:
  %100 = phi ptr [ %85, %84 ], [ %77, %80 ], [ %93, %88 ]
  %101 = phi ptr [ %86, %84 ], [ %72, %80 ], [ %72, %88 ]
  %102 = phi i32 [ %87, %84 ], [ 0, %80 ], [ %94, %88 ]
  store i32 %102, ptr %11, align 4
  %103 = load i8, ptr %100, align 1
  %104 = tail call i32 @llvm.smax.i32(i32 %102, i32 -1)
  br label %105
105:
  %106 = phi i32 [ -1, %71 ], [ %104, %99 ]
  %107 = phi i8 [ %74, %71 ], [ %103, %99 ]
  %108 = phi ptr [ %73, %71 ], [ %100, %99 ]
  %109 = phi ptr [ %72, %71 ], [ %101, %99 ]
  %110 = getelementptr inbounds nuw i8, ptr %108, i32 1
  switch i8 %107, label %124 [
    i8 104, label %111
    i8 108, label %117
    i8 106, label %125
    i8 113, label %125
    i8 76, label %125
    i8 122, label %123
    i8 116, label %123
  ]
111:
  %112 = load i8, ptr %110, align 1
  %113 = icmp eq i8 %112, 104
  %114 = getelementptr inbounds nuw i8, ptr %108, i32 2
  %115 = select i1 %113, ptr %114, ptr %110
  %116 = select i1 %113, i32 1, i32 2
  br label %125
117:
  %118 = load i8, ptr %110, align 1
  %119 = icmp eq i8 %118, 108
  %120 = getelementptr inbounds nuw i8, ptr %108, i32 2
  %121 = select i1 %119, ptr %120, ptr %110
  %122 = select i1 %119, i32 8, i32 4
  br label %125
123:
  br label %125
124:
  br label %125
125:
  %126 = phi ptr [ %108, %124 ], [ %110, %123 ], [ %110, %105 ], [ %115, %111 ], [ %121, %117 ], [ %110, %105 ], [ %110, %105 ]
  %127 = phi i32 [ 4, %124 ], [ 4, %123 ], [ 8, %105 ], [ %116, %111 ], [ %122, %117 ], [ 8, %105 ], [ 8, %105 ]
  store i32 %127, ptr %12, align 4
  %128 = load i8, ptr %126, align 1
  %129 = add i8 %128, -65
  %130 = icmp ult i8 %129, 26
  %131 = zext i1 %130 to i8
  store i8 %131, ptr %13, align 1
  %132 = load i8, ptr %126, align 1
  %133 = add i8 %132, -65
  %134 = icmp ult i8 %133, 26
  %135 = add i8 %132, 32
  %136 = select i1 %134, i8 %135, i8 %132
  store i8 %136, ptr %14, align 1
  %137 = load i8, ptr %126, align 1
  %138 = icmp ne i8 %137, 0
  %139 = zext i1 %138 to i32
  %140 = getelementptr inbounds nuw i8, ptr %126, i32 %139
  switch i8 %136, label %235 [
    i8 100, label %141
    i8 105, label %141
    i8 117, label %166
    i8 111, label %166
    i8 120, label %166
    i8 98, label %166
    i8 112, label %184
    i8 97, label %192
    i8 101, label %192
    i8 102, label %192
    i8 103, label %192
    i8 99, label %208
    i8 115, label %212
    i8 110, label %218
    i8 37, label %229
  ]
141:
  %142 = icmp eq i32 %127, 8
  br i1 %142, label %143, label %148
143:
  %144 = getelementptr inbounds nuw i8, ptr %109, i32 7
  %145 = tail call align 8 ptr @llvm.ptrmask.p0.i32(ptr %144, i32 -8)
  %146 = getelementptr inbounds nuw i8, ptr %145, i32 8
  %147 = load i64, ptr %145, align 8
  br label %156
148:
  %149 = shl nuw nsw i32 %127, 3
  %150 = sub nsw i32 32, %149
  %151 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %152 = load i32, ptr %109, align 4
  %153 = shl i32 %152, %150
  %154 = ashr exact i32 %153, %150
  %155 = sext i32 %154 to i64
  br label %156
156:
  %157 = phi ptr [ %146, %143 ], [ %151, %148 ]
  %158 = phi i64 [ %147, %143 ], [ %155, %148 ]
  %159 = icmp slt i64 %158, 0
  br i1 %159, label %162, label %160
160:
  %161 = icmp eq i8 %27, 0
  br i1 %161, label %164, label %162
162:
  %163 = phi i8 [ 45, %156 ], [ %27, %160 ]
  store i32 1, ptr %6, align 4
  store i8 %163, ptr %16, align 4
  br label %164
164:
  %165 = tail call i64 @llvm.abs.i64(i64 %158, i1 false)
  call fastcc void @print_integer(ptr %0, ptr %5, i64 %165)
  br label %230
166:
  %167 = icmp eq i32 %127, 8
  br i1 %167, label %168, label %173
168:
  %169 = getelementptr inbounds nuw i8, ptr %109, i32 7
  %170 = tail call align 8 ptr @llvm.ptrmask.p0.i32(ptr %169, i32 -8)
  %171 = getelementptr inbounds nuw i8, ptr %170, i32 8
  %172 = load i64, ptr %170, align 8
  br label %181
173:
  %174 = shl nuw nsw i32 %127, 3
  %175 = sub nsw i32 32, %174
  %176 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %177 = load i32, ptr %109, align 4
  %178 = lshr i32 -1, %175
  %179 = and i32 %177, %178
  %180 = zext i32 %179 to i64
  br label %181
181:
  %182 = phi ptr [ %171, %168 ], [ %176, %173 ]
  %183 = phi i64 [ %172, %168 ], [ %180, %173 ]
  call fastcc void @print_integer(ptr %0, ptr %5, i64 %183)
  br label %230
184:
  %185 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %186 = load ptr, ptr %109, align 4
  store i8 120, ptr %14, align 1
  store i8 1, ptr %8, align 2
  %187 = icmp eq ptr %186, null
  br i1 %187, label %191, label %188
188:
  %189 = ptrtoint ptr %186 to i32
  %190 = zext i32 %189 to i64
  call fastcc void @print_integer(ptr %0, ptr %5, i64 %190)
  br label %230
191:
  call fastcc void @print_text(ptr %0, ptr %5, ptr @.str, i32 5)
  br label %230
192:
  %193 = icmp eq i32 %127, 8
  br i1 %193, label %194, label %199
194:
  %195 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %196 = load ptr, ptr %109, align 4
  %197 = load fp128, ptr %196, align 16
  %198 = fptrunc fp128 %197 to double
  br label %204
199:
  %200 = getelementptr inbounds nuw i8, ptr %109, i32 7
  %201 = tail call align 8 ptr @llvm.ptrmask.p0.i32(ptr %200, i32 -8)
  %202 = getelementptr inbounds nuw i8, ptr %201, i32 8
  %203 = load double, ptr %201, align 8
  br label %204
204:
  %205 = phi ptr [ %195, %194 ], [ %202, %199 ]
  %206 = phi double [ %198, %194 ], [ %203, %199 ]
  %207 = bitcast double %206 to i64
  call fastcc void @print_float(ptr %0, ptr %5, i64 %207)
  br label %230
208:
  %209 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %210 = load i32, ptr %109, align 4
  %211 = trunc i32 %210 to i8
  store i8 %211, ptr %4, align 1
  call fastcc void @print_text(ptr %0, ptr %5, ptr %4, i32 1)
  br label %230
212:
  %213 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %214 = load ptr, ptr %109, align 4
  %215 = icmp eq ptr %214, null
  %216 = select i1 %215, ptr @.str.1, ptr %214
  %217 = tail call i32 @strnlen(ptr %216, i32 %106)
  call fastcc void @print_text(ptr %0, ptr %5, ptr %216, i32 %217)
  br label %230
218:
  %219 = getelementptr inbounds nuw i8, ptr %109, i32 4
  %220 = load ptr, ptr %109, align 4
  %221 = load i32, ptr %15, align 4
  switch i32 %127, label %227 [
    i32 1, label %222
    i32 2, label %224
    i32 4, label %226
  ]
222:
  %223 = trunc i32 %221 to i8
  store i8 %223, ptr %220, align 1
  br label %230
224:
  %225 = trunc i32 %221 to i16
  store i16 %225, ptr %220, align 2
  br label %230
226:
  store i32 %221, ptr %220, align 4
  br label %230
227:
  %228 = zext i32 %221 to i64
  store i64 %228, ptr %220, align 8
  br label %230
229:
  tail call fastcc void @put(ptr %0, ptr @.str.2, i32 1)
  br label %230
230:
  %231 = phi ptr [ %219, %227 ], [ %219, %226 ], [ %219, %224 ], [ %219, %222 ], [ %109, %229 ], [ %213, %212 ], [ %209, %208 ], [ %205, %204 ], [ %185, %188 ], [ %185, %191 ], [ %182, %181 ], [ %157, %164 ]
  br label %232
232:
  %233 = phi ptr [ %237, %244 ], [ %231, %230 ]
  %234 = phi ptr [ %240, %244 ], [ %140, %230 ]
  br label %17
235:
  br label %236
236:
  %237 = phi ptr [ %18, %17 ], [ %109, %235 ]
  %238 = phi ptr [ %19, %17 ], [ %140, %235 ]
  br label %239
239:
  %240 = phi ptr [ %238, %236 ], [ %243, %242 ]
  %241 = load i8, ptr %240, align 1
  switch i8 %241, label %242 [
    i8 0, label %244
    i8 37, label %244
  ]
242:
  %243 = getelementptr inbounds nuw i8, ptr %240, i32 1
  br label %239
244:
  %245 = ptrtoint ptr %240 to i32
  %246 = ptrtoint ptr %19 to i32
  %247 = sub i32 %245, %246
  tail call fastcc void @put(ptr %0, ptr %19, i32 %247)
  br label %232
248:
  ret void
}
define internal fastcc void @put(ptr %0, ptr %1, i32 %2) unnamed_addr {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %5 = load i32, ptr %4, align 4
  %6 = add i32 %5, %2
  store i32 %6, ptr %4, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %10
10:
  %11 = phi ptr [ %1, %3 ], [ %29, %35 ]
  %12 = phi i32 [ %2, %3 ], [ %16, %35 ]
  %13 = load i32, ptr %8, align 4
  %14 = tail call i32 @llvm.umin.i32(i32 %12, i32 %13)
  %15 = sub i32 %13, %14
  store i32 %15, ptr %8, align 4
  %16 = sub i32 %12, %14
  %17 = load ptr, ptr %9, align 4
  %18 = icmp eq i32 %14, 0
  br i1 %18, label %28, label %19
19:
  %20 = phi ptr [ %26, %19 ], [ %17, %10 ]
  %21 = phi i32 [ %23, %19 ], [ %14, %10 ]
  %22 = phi ptr [ %24, %19 ], [ %11, %10 ]
  %23 = add i32 %21, -1
  %24 = getelementptr inbounds nuw i8, ptr %22, i32 1
  %25 = load i8, ptr %22, align 1
  %26 = getelementptr inbounds nuw i8, ptr %20, i32 1
  store i8 %25, ptr %20, align 1
  %27 = icmp eq i32 %23, 0
  br i1 %27, label %28, label %19
28:
  %29 = phi ptr [ %11, %10 ], [ %24, %19 ]
  %30 = phi ptr [ %17, %10 ], [ %26, %19 ]
  store ptr %30, ptr %9, align 4
  %31 = icmp eq i32 %16, 0
  br i1 %31, label %36, label %32
32:
  %33 = load ptr, ptr %7, align 4
  %34 = icmp eq ptr %33, null
  br i1 %34, label %36, label %35
35:
  tail call fastcc void @flush(ptr %0)
  br label %10
36:
  ret void
}
define weak i32 @vprintf(ptr %0, ptr %1) {
  %3 = tail call fastcc i32 @print_to_stream(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 20), ptr %0, ptr %1)
  ret i32 %3
}
define internal fastcc i32 @print_to_stream(ptr %0, ptr %1, ptr %2) unnamed_addr {
  %4 = alloca [256 x i8], align 1
  %5 = alloca { ptr, ptr, i32, i32, ptr, i8 }, align 4
  store ptr %4, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store ptr %4, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store i32 256, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %5, i32 12
  store i32 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 16
  store ptr %0, ptr %9, align 4
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 20
  store i8 0, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 21
  call void @llvm.memset.p0.i64(ptr align 1 %11, i8 0, i64 3, i1 false)
  call void @__outrigger_format(ptr %5, ptr %1, ptr %2)
  %12 = load ptr, ptr %6, align 4
  %13 = ptrtoint ptr %12 to i32
  %14 = ptrtoint ptr %4 to i32
  %15 = sub i32 %13, %14
  %16 = call zeroext i1 @__outrigger_write(ptr %0, ptr %4, i32 %15)
  %17 = xor i1 %16, true
  %18 = load i8, ptr %10, align 4
  %19 = zext i1 %17 to i8
  %20 = or i8 %18, %19
  %21 = icmp eq i8 %20, 0
  %22 = load i32, ptr %8, align 4
  %23 = select i1 %21, i32 %22, i32 -1
  ret i32 %23
}
define weak i32 @printf(ptr %0, ...) {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call fastcc i32 @print_to_stream(ptr getelementptr inbounds nuw (i8, ptr @__outrigger_streams, i32 20), ptr %0, ptr %3)
  call void @llvm.va_end.p0(ptr %2)
  ret i32 %4
}
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
define weak i32 @vfprintf(ptr %0, ptr %1, ptr %2) {
  %4 = tail call fastcc i32 @print_to_stream(ptr %0, ptr %1, ptr %2)
  ret i32 %4
}
define weak i32 @fprintf(ptr %0, ptr %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @print_to_stream(ptr %0, ptr %1, ptr %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define weak i32 @vsprintf(ptr %0, ptr %1, ptr %2) {
  %4 = tail call fastcc i32 @print_to_string(ptr %0, i32 -1, ptr %1, ptr %2)
  ret i32 %4
}
define internal fastcc i32 @print_to_string(ptr %0, i32 %1, ptr %2, ptr %3) unnamed_addr {
  %5 = alloca { ptr, ptr, i32, i32, ptr, i8 }, align 4
  store ptr %0, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %8 = icmp eq i32 %1, 0
  %9 = tail call i32 @llvm.usub.sat.i32(i32 %1, i32 1)
  store i32 %9, ptr %7, align 4
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 12
  store i32 0, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 16
  store ptr null, ptr %11, align 4
  %12 = getelementptr inbounds nuw i8, ptr %5, i32 20
  store i8 0, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %5, i32 21
  call void @llvm.memset.p0.i64(ptr align 1 %13, i8 0, i64 3, i1 false)
  call void @__outrigger_format(ptr %5, ptr %2, ptr %3)
  br i1 %8, label %16, label %14
14:
  %15 = load ptr, ptr %6, align 4
  store i8 0, ptr %15, align 1
  br label %16
16:
  %17 = load i32, ptr %10, align 4
  ret i32 %17
}
define weak i32 @sprintf(ptr %0, ptr %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @print_to_string(ptr %0, i32 -1, ptr %1, ptr %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define weak i32 @vsnprintf(ptr %0, i32 %1, ptr %2, ptr %3) {
  %5 = tail call fastcc i32 @print_to_string(ptr %0, i32 %1, ptr %2, ptr %3)
  ret i32 %5
}
define weak i32 @snprintf(ptr %0, i32 %1, ptr %2, ...) {
  %4 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %4)
  %5 = load ptr, ptr %4, align 4
  %6 = call fastcc i32 @print_to_string(ptr %0, i32 %1, ptr %2, ptr %5)
  call void @llvm.va_end.p0(ptr %4)
  ret i32 %6
}
define weak i32 @vasprintf(ptr %0, ptr %1, ptr %2) {
  %4 = tail call fastcc i32 @print_to_heap(ptr %0, ptr %1, ptr %2)
  ret i32 %4
}
define internal fastcc i32 @print_to_heap(ptr %0, ptr %1, ptr %2) unnamed_addr {
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  store ptr %2, ptr %4, align 4
  call void @llvm.va_copy.p0(ptr %5, ptr %4)
  %6 = load ptr, ptr %5, align 4
  %7 = call fastcc i32 @print_to_string(ptr null, i32 0, ptr %1, ptr %6)
  %8 = add i32 %7, 1
  call void @llvm.va_end.p0(ptr %5)
  %9 = call ptr @malloc(i32 %8)
  store ptr %9, ptr %0, align 4
  %10 = icmp eq ptr %9, null
  br i1 %10, label %14, label %11
11:
  %12 = load ptr, ptr %4, align 4
  %13 = call fastcc i32 @print_to_string(ptr %9, i32 %8, ptr %1, ptr %12)
  br label %14
14:
  %15 = phi i32 [ %13, %11 ], [ -1, %3 ]
  ret i32 %15
}
define weak i32 @asprintf(ptr %0, ptr %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @print_to_heap(ptr %0, ptr %1, ptr %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define internal fastcc void @print_integer(ptr %0, ptr %1, i64 %2) unnamed_addr {
  %4 = alloca [64 x i8], align 1
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 64
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 5
  %7 = load i8, ptr %6, align 1
  switch i8 %7, label %13 [
    i8 120, label %10
    i8 111, label %8
    i8 98, label %9
  ]
8:
  br label %10
9:
  br label %10
10:
  %11 = phi i32 [ 4, %3 ], [ 3, %8 ], [ 1, %9 ]
  %12 = call fastcc ptr @binary_digits(ptr %5, i64 %2, i32 %11, ptr %1)
  br label %15
13:
  %14 = call fastcc ptr @decimal_digits(ptr %5, i64 %2)
  br label %15
15:
  %16 = phi i1 [ true, %10 ], [ false, %13 ]
  %17 = phi ptr [ %12, %10 ], [ %14, %13 ]
  %18 = ptrtoint ptr %5 to i32
  %19 = ptrtoint ptr %17 to i32
  %20 = sub i32 %18, %19
  %21 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %22 = load i32, ptr %21, align 4
  %23 = icmp slt i32 %22, 0
  %24 = select i1 %23, i32 1, i32 %22
  %25 = sub i32 %24, %20
  %26 = call i32 @llvm.smax.i32(i32 %25, i32 0)
  %27 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %28 = load i8, ptr %27, align 2
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %53
30:
  %31 = icmp eq i8 %7, 111
  br i1 %31, label %32, label %34
32:
  %33 = call i32 @llvm.smax.i32(i32 %25, i32 1)
  br label %53
34:
  %35 = icmp ne i64 %2, 0
  %36 = and i1 %35, %16
  br i1 %36, label %37, label %53
37:
  %38 = getelementptr inbounds nuw i8, ptr %1, i32 20
  %39 = getelementptr inbounds nuw i8, ptr %1, i32 24
  %40 = load i32, ptr %39, align 4
  %41 = add i32 %40, 1
  store i32 %41, ptr %39, align 4
  %42 = getelementptr inbounds i8, ptr %38, i32 %40
  store i8 48, ptr %42, align 1
  %43 = load i8, ptr %6, align 1
  %44 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %45 = load i8, ptr %44, align 1
  %46 = trunc nuw i8 %45 to i1
  %47 = add i8 %43, -32
  %48 = select i1 %46, i8 %47, i8 %43
  %49 = load i32, ptr %39, align 4
  %50 = add i32 %49, 1
  store i32 %50, ptr %39, align 4
  %51 = getelementptr inbounds i8, ptr %38, i32 %49
  store i8 %48, ptr %51, align 1
  %52 = load i32, ptr %21, align 4
  br label %53
53:
  %54 = phi i32 [ %22, %32 ], [ %52, %37 ], [ %22, %34 ], [ %22, %15 ]
  %55 = phi i32 [ %33, %32 ], [ %26, %37 ], [ %26, %34 ], [ %26, %15 ]
  %56 = lshr i32 %54, 31
  %57 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %58 = load i8, ptr %57, align 1
  %59 = trunc nuw nsw i32 %56 to i8
  %60 = and i8 %58, %59
  store i8 %60, ptr %57, align 1
  %61 = add i32 %55, %20
  %62 = call fastcc i32 @open_field(ptr %0, ptr %1, i32 %61)
  call fastcc void @repeat(ptr %0, i8 zeroext 48, i32 %55)
  call fastcc void @put(ptr %0, ptr %17, i32 %20)
  call fastcc void @repeat(ptr %0, i8 zeroext 32, i32 %62)
  ret void
}
define internal fastcc void @print_text(ptr %0, ptr %1, ptr %2, i32 %3) unnamed_addr {
  %5 = getelementptr inbounds nuw i8, ptr %1, i32 1
  store i8 0, ptr %5, align 1
  %6 = tail call fastcc i32 @open_field(ptr %0, ptr %1, i32 %3)
  tail call fastcc void @put(ptr %0, ptr %2, i32 %3)
  tail call fastcc void @repeat(ptr %0, i8 zeroext 32, i32 %6)
  ret void
}
define internal fastcc void @print_float(ptr %0, ptr %1, i64 %2) unnamed_addr {
  %4 = alloca [8 x i8], align 1
  %5 = alloca { i32, i32, i8, [810 x i8] }, align 4
  %6 = icmp slt i64 %2, 0
  br i1 %6, label %11, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %9 = load i8, ptr %8, align 4
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %18, label %11
11:
  %12 = phi i8 [ 45, %3 ], [ %9, %7 ]
  %13 = getelementptr inbounds nuw i8, ptr %1, i32 20
  %14 = getelementptr inbounds nuw i8, ptr %1, i32 24
  %15 = load i32, ptr %14, align 4
  %16 = add i32 %15, 1
  store i32 %16, ptr %14, align 4
  %17 = getelementptr inbounds i8, ptr %13, i32 %15
  store i8 %12, ptr %17, align 1
  br label %18
18:
  %19 = lshr i64 %2, 52
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = and i32 %20, 2047
  switch i32 %21, label %31 [
    i32 2047, label %22
    i32 0, label %34
  ]
22:
  %23 = and i64 %2, 9223372036854775807
  %24 = icmp samesign ugt i64 %23, 9218868437227405312
  %25 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %26 = load i8, ptr %25, align 1
  %27 = trunc nuw i8 %26 to i1
  %28 = select i1 %27, ptr @.str.3, ptr @.str.4
  %29 = select i1 %27, ptr @.str.5, ptr @.str.6
  %30 = select i1 %24, ptr %28, ptr %29
  tail call fastcc void @print_text(ptr %0, ptr %1, ptr %30, i32 3)
  br label %108
31:
  %32 = and i64 %2, 4503599627370495
  %33 = or disjoint i64 %32, 4503599627370496
  br label %37
34:
  %35 = and i64 %2, 9223372036854775807
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %41, label %37
37:
  %38 = phi i64 [ %33, %31 ], [ %35, %34 ]
  %39 = tail call i32 @llvm.umax.i32(i32 %21, i32 1)
  %40 = add nsw i32 %39, -1023
  br label %41
41:
  %42 = phi i64 [ %38, %37 ], [ 0, %34 ]
  %43 = phi i32 [ %40, %37 ], [ 0, %34 ]
  %44 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %45 = getelementptr inbounds nuw i8, ptr %1, i32 5
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %46, 97
  br i1 %47, label %48, label %65
48:
  %49 = getelementptr inbounds nuw i8, ptr %1, i32 20
  %50 = getelementptr inbounds nuw i8, ptr %1, i32 24
  %51 = load i32, ptr %50, align 4
  %52 = add i32 %51, 1
  store i32 %52, ptr %50, align 4
  %53 = getelementptr inbounds i8, ptr %49, i32 %51
  store i8 48, ptr %53, align 1
  %54 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %55 = load i8, ptr %54, align 1
  %56 = trunc nuw i8 %55 to i1
  %57 = select i1 %56, i8 88, i8 120
  %58 = load i32, ptr %50, align 4
  %59 = add i32 %58, 1
  store i32 %59, ptr %50, align 4
  %60 = getelementptr inbounds i8, ptr %49, i32 %58
  store i8 %57, ptr %60, align 1
  call fastcc void @to_hexadecimal(ptr %5, ptr %1, i64 %42)
  %61 = load i8, ptr %54, align 1
  %62 = trunc nuw i8 %61 to i1
  %63 = select i1 %62, i8 80, i8 112
  %64 = call fastcc ptr @exponent_part(ptr %44, i8 zeroext %63, i32 %43, i32 1)
  br label %106
65:
  call fastcc void @to_decimal(ptr %5, i64 %42, i32 %43)
  %66 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %67 = load i32, ptr %66, align 4
  %68 = icmp slt i32 %67, 0
  br i1 %68, label %69, label %70
69:
  store i32 6, ptr %66, align 4
  br label %70
70:
  %71 = phi i32 [ 6, %69 ], [ %67, %65 ]
  %72 = load i8, ptr %45, align 1
  %73 = icmp eq i8 %72, 103
  %74 = getelementptr inbounds nuw i8, ptr %5, i32 4
  br i1 %73, label %75, label %89
75:
  %76 = call i32 @llvm.umax.i32(i32 %71, i32 1)
  call void @__outrigger_decimal_round(ptr %5, i32 %76)
  %77 = load i32, ptr %74, align 4
  %78 = icmp slt i32 %77, -3
  %79 = icmp sgt i32 %77, %76
  %80 = or i1 %78, %79
  %81 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %82 = load i8, ptr %81, align 2
  %83 = trunc nuw i8 %82 to i1
  %84 = load i32, ptr %5, align 4
  %85 = select i1 %83, i32 %76, i32 %84
  %86 = select i1 %80, i32 1, i32 %77
  %87 = sub i32 %85, %86
  %88 = call i32 @llvm.smax.i32(i32 %87, i32 0)
  store i32 %88, ptr %66, align 4
  br i1 %80, label %97, label %106
89:
  %90 = icmp eq i8 %72, 101
  %91 = call i32 @llvm.umin.i32(i32 %71, i32 1600)
  %92 = load i32, ptr %74, align 4
  %93 = select i1 %90, i32 1, i32 %92
  %94 = add i32 %93, %91
  call void @__outrigger_decimal_round(ptr %5, i32 %94)
  br i1 %90, label %95, label %106
95:
  %96 = load i32, ptr %74, align 4
  br label %97
97:
  %98 = phi i32 [ %96, %95 ], [ %77, %75 ]
  %99 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %100 = load i8, ptr %99, align 1
  %101 = trunc nuw i8 %100 to i1
  %102 = select i1 %101, i8 69, i8 101
  %103 = getelementptr inbounds nuw i8, ptr %5, i32 4
  %104 = add i32 %98, -1
  %105 = call fastcc ptr @exponent_part(ptr %44, i8 zeroext %102, i32 %104, i32 2)
  store i32 1, ptr %103, align 4
  br label %106
106:
  %107 = phi ptr [ %64, %48 ], [ %105, %97 ], [ %44, %89 ], [ %44, %75 ]
  call fastcc void @print_digits(ptr %0, ptr %1, ptr %5, ptr %107, ptr %44)
  br label %108
108:
  ret void
}
declare ptr @llvm.ptrmask.p0.i32(ptr, i32)
declare i32 @strnlen(ptr, i32)
define internal fastcc ptr @binary_digits(ptr %0, i64 %1, i32 %2, ptr %3) unnamed_addr {
  %5 = icmp eq i64 %1, 0
  br i1 %5, label %31, label %6
6:
  %7 = shl nsw i32 -1, %2
  %8 = xor i32 %7, -1
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 3
  %10 = zext nneg i32 %2 to i64
  br label %11
11:
  %12 = phi ptr [ %0, %6 ], [ %28, %25 ]
  %13 = phi i64 [ %1, %6 ], [ %29, %25 ]
  %14 = trunc i64 %13 to i32
  %15 = and i32 %14, %8
  %16 = icmp samesign ult i32 %15, 10
  br i1 %16, label %17, label %19
17:
  %18 = or disjoint i32 %15, 48
  br label %25
19:
  %20 = load i8, ptr %9, align 1
  %21 = trunc nuw i8 %20 to i1
  %22 = select i1 %21, i32 65, i32 97
  %23 = add nsw i32 %15, -10
  %24 = add nuw nsw i32 %23, %22
  br label %25
25:
  %26 = phi i32 [ %18, %17 ], [ %24, %19 ]
  %27 = trunc nuw nsw i32 %26 to i8
  %28 = getelementptr inbounds i8, ptr %12, i32 -1
  store i8 %27, ptr %28, align 1
  %29 = lshr i64 %13, %10
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %31, label %11
31:
  %32 = phi ptr [ %0, %4 ], [ %28, %25 ]
  ret ptr %32
}
define internal fastcc ptr @decimal_digits(ptr %0, i64 %1) unnamed_addr {
  %3 = icmp ult i64 %1, 4294967296
  %4 = trunc nuw i64 %1 to i32
  br i1 %3, label %5, label %9
5:
  %6 = phi i32 [ %4, %2 ], [ %32, %9 ]
  %7 = phi ptr [ %0, %2 ], [ %36, %9 ]
  %8 = icmp eq i32 %6, 0
  br i1 %8, label %38, label %40
9:
  %10 = phi ptr [ %36, %9 ], [ %0, %2 ]
  %11 = phi i64 [ %31, %9 ], [ %1, %2 ]
  %12 = trunc i64 %11 to i32
  %13 = add i32 %12, 48
  %14 = lshr i64 %11, 1
  %15 = lshr i64 %11, 2
  %16 = add nuw i64 %14, %15
  %17 = lshr i64 %16, 4
  %18 = add nuw i64 %17, %16
  %19 = lshr i64 %18, 8
  %20 = add nuw i64 %19, %18
  %21 = lshr i64 %20, 16
  %22 = add nuw i64 %21, %20
  %23 = lshr i64 %22, 32
  %24 = add nuw i64 %23, %22
  %25 = lshr i64 %24, 3
  %26 = trunc i64 %25 to i32
  %27 = mul i32 %26, -10
  %28 = add i32 %27, %12
  %29 = icmp ugt i32 %28, 9
  %30 = zext i1 %29 to i64
  %31 = add nuw nsw i64 %25, %30
  %32 = trunc i64 %31 to i32
  %33 = mul i32 %32, 246
  %34 = add i32 %13, %33
  %35 = trunc i32 %34 to i8
  %36 = getelementptr inbounds i8, ptr %10, i32 -1
  store i8 %35, ptr %36, align 1
  %37 = icmp samesign ult i64 %31, 4294967296
  br i1 %37, label %5, label %9
38:
  %39 = phi ptr [ %7, %5 ], [ %62, %40 ]
  ret ptr %39
40:
  %41 = phi ptr [ %62, %40 ], [ %7, %5 ]
  %42 = phi i32 [ %58, %40 ], [ %6, %5 ]
  %43 = add i32 %42, 48
  %44 = lshr i32 %42, 1
  %45 = lshr i32 %42, 2
  %46 = add nuw i32 %44, %45
  %47 = lshr i32 %46, 4
  %48 = add nuw i32 %47, %46
  %49 = lshr i32 %48, 8
  %50 = add nuw i32 %49, %48
  %51 = lshr i32 %50, 16
  %52 = add nuw i32 %51, %50
  %53 = lshr i32 %52, 3
  %54 = mul i32 %53, -10
  %55 = add i32 %54, %42
  %56 = icmp ugt i32 %55, 9
  %57 = zext i1 %56 to i32
  %58 = add nuw nsw i32 %53, %57
  %59 = mul i32 %58, 246
  %60 = add i32 %43, %59
  %61 = trunc i32 %60 to i8
  %62 = getelementptr inbounds i8, ptr %41, i32 -1
  store i8 %61, ptr %62, align 1
  %63 = icmp eq i32 %58, 0
  br i1 %63, label %38, label %40
}
declare i32 @llvm.smax.i32(i32, i32)
define internal fastcc i32 @open_field(ptr %0, ptr %1, i32 %2) unnamed_addr {
  %4 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 24
  %7 = load i32, ptr %6, align 4
  %8 = add i32 %2, %7
  %9 = sub i32 %5, %8
  %10 = load i8, ptr %1, align 4
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %18, label %12
12:
  %13 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %18, label %16
16:
  tail call fastcc void @repeat(ptr %0, i8 zeroext 32, i32 %9)
  %17 = load i32, ptr %6, align 4
  br label %18
18:
  %19 = phi i32 [ %7, %3 ], [ %7, %12 ], [ %17, %16 ]
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %23, label %21
21:
  %22 = getelementptr inbounds nuw i8, ptr %1, i32 20
  tail call fastcc void @put(ptr %0, ptr %22, i32 %19)
  br label %23
23:
  %24 = load i8, ptr %1, align 4
  %25 = trunc nuw i8 %24 to i1
  br i1 %25, label %31, label %26
26:
  %27 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %28 = load i8, ptr %27, align 1
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %31
30:
  tail call fastcc void @repeat(ptr %0, i8 zeroext 48, i32 %9)
  br label %31
31:
  %32 = phi i32 [ %9, %23 ], [ 0, %30 ], [ 0, %26 ]
  ret i32 %32
}
define internal fastcc void @repeat(ptr %0, i8 zeroext %1, i32 %2) unnamed_addr {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %10
6:
  %7 = phi i32 [ %8, %6 ], [ %2, %3 ]
  call fastcc void @put(ptr %0, ptr %4, i32 1)
  %8 = add nsw i32 %7, -1
  %9 = icmp samesign ugt i32 %7, 1
  br i1 %9, label %6, label %10
10:
  ret void
}
define internal fastcc void @to_hexadecimal(ptr %0, ptr %1, i64 %2) unnamed_addr {
  %4 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %5 = load i32, ptr %4, align 4
  %6 = tail call i32 @llvm.smin.i32(i32 %5, i32 13)
  %7 = shl i32 %6, 2
  %8 = icmp sgt i32 %5, -1
  %9 = icmp ne i32 %7, 52
  %10 = and i1 %8, %9
  br i1 %10, label %11, label %24
11:
  %12 = sub nsw i32 52, %7
  %13 = sub nsw i32 51, %7
  %14 = zext nneg i32 %13 to i64
  %15 = shl nsw i64 -1, %14
  %16 = xor i64 %15, -1
  %17 = zext i32 %12 to i64
  %18 = lshr i64 %2, %17
  %19 = and i64 %18, 1
  %20 = add nuw i64 %2, %16
  %21 = add nuw i64 %20, %19
  %22 = shl nsw i64 -1, %17
  %23 = and i64 %21, %22
  br label %24
24:
  %25 = phi i64 [ %23, %11 ], [ %2, %3 ]
  store i32 14, ptr %0, align 4
  %26 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 1, ptr %26, align 4
  %27 = getelementptr inbounds nuw i8, ptr %0, i32 9
  br label %42
28:
  %29 = getelementptr i8, ptr %0, i32 8
  br label %30
30:
  %31 = phi i32 [ %36, %35 ], [ 14, %28 ]
  %32 = getelementptr i8, ptr %29, i32 %31
  %33 = load i8, ptr %32, align 1
  %34 = icmp eq i8 %33, 0
  br i1 %34, label %35, label %38
35:
  %36 = add i32 %31, -1
  store i32 %36, ptr %0, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %30
38:
  %39 = phi i32 [ %31, %30 ], [ 0, %35 ]
  %40 = load i32, ptr %4, align 4
  %41 = icmp slt i32 %40, 0
  br i1 %41, label %51, label %54
42:
  %43 = phi i32 [ 13, %24 ], [ %48, %42 ]
  %44 = phi i64 [ %25, %24 ], [ %49, %42 ]
  %45 = trunc i64 %44 to i8
  %46 = and i8 %45, 15
  %47 = getelementptr inbounds nuw i8, ptr %27, i32 %43
  store i8 %46, ptr %47, align 1
  %48 = add nsw i32 %43, -1
  %49 = lshr i64 %44, 4
  %50 = icmp eq i32 %43, 0
  br i1 %50, label %28, label %42
51:
  %52 = add i32 %39, -1
  %53 = tail call i32 @llvm.smax.i32(i32 %52, i32 0)
  store i32 %53, ptr %4, align 4
  br label %54
54:
  ret void
}
define internal fastcc void @print_digits(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) unnamed_addr {
  %6 = alloca [2 x i8], align 1
  %7 = getelementptr inbounds nuw i8, ptr %2, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = tail call i32 @llvm.smax.i32(i32 %8, i32 1)
  %10 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %11 = load i32, ptr %10, align 4
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %17
13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %15 = load i8, ptr %14, align 2
  %16 = trunc nuw i8 %15 to i1
  br label %17
17:
  %18 = phi i1 [ true, %5 ], [ %16, %13 ]
  %19 = zext i1 %18 to i32
  %20 = ptrtoint ptr %4 to i32
  %21 = ptrtoint ptr %3 to i32
  %22 = sub i32 %20, %21
  %23 = add i32 %9, %22
  %24 = add i32 %23, %11
  %25 = add i32 %24, %19
  %26 = tail call fastcc i32 @open_field(ptr %0, ptr %1, i32 %25)
  %27 = sub nsw i32 0, %9
  %28 = load i32, ptr %10, align 4
  %29 = icmp sgt i32 %28, %27
  br i1 %29, label %30, label %34
30:
  %31 = getelementptr inbounds nuw i8, ptr %2, i32 9
  %32 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %33 = getelementptr inbounds nuw i8, ptr %6, i32 1
  br label %35
34:
  tail call fastcc void @put(ptr %0, ptr %3, i32 %22)
  tail call fastcc void @repeat(ptr %0, i8 zeroext 32, i32 %26)
  ret void
35:
  %36 = phi i32 [ %27, %30 ], [ %57, %55 ]
  %37 = load i32, ptr %7, align 4
  %38 = add i32 %37, %36
  %39 = load i32, ptr %2, align 4
  %40 = icmp ult i32 %38, %39
  br i1 %40, label %42, label %41
41:
  br label %46
42:
  %43 = getelementptr inbounds i8, ptr %31, i32 %38
  %44 = load i8, ptr %43, align 1
  %45 = icmp ult i8 %44, 10
  br i1 %45, label %46, label %49
46:
  %47 = phi i8 [ 0, %41 ], [ %44, %42 ]
  %48 = or disjoint i8 %47, 48
  br label %55
49:
  %50 = load i8, ptr %32, align 1
  %51 = trunc nuw i8 %50 to i1
  %52 = select i1 %51, i8 65, i8 97
  %53 = add i8 %44, -10
  %54 = add i8 %53, %52
  br label %55
55:
  %56 = phi i8 [ %48, %46 ], [ %54, %49 ]
  store i8 %56, ptr %6, align 1
  store i8 46, ptr %33, align 1
  %57 = add nsw i32 %36, 1
  %58 = icmp eq i32 %57, 0
  %59 = and i1 %18, %58
  %60 = select i1 %59, i32 2, i32 1
  call fastcc void @put(ptr %0, ptr %6, i32 %60)
  %61 = load i32, ptr %10, align 4
  %62 = icmp slt i32 %57, %61
  br i1 %62, label %35, label %34
}
define internal fastcc ptr @exponent_part(ptr %0, i8 zeroext %1, i32 %2, i32 %3) unnamed_addr {
  %5 = tail call i32 @llvm.abs.i32(i32 %2, i1 false)
  %6 = sext i32 %5 to i64
  %7 = tail call fastcc ptr @decimal_digits(ptr %0, i64 %6)
  %8 = ptrtoint ptr %0 to i32
  %9 = ptrtoint ptr %7 to i32
  %10 = sub i32 %8, %9
  %11 = icmp slt i32 %10, %3
  br i1 %11, label %12, label %18
12:
  %13 = phi ptr [ %14, %12 ], [ %7, %4 ]
  %14 = getelementptr inbounds i8, ptr %13, i32 -1
  store i8 48, ptr %14, align 1
  %15 = ptrtoint ptr %14 to i32
  %16 = sub i32 %8, %15
  %17 = icmp slt i32 %16, %3
  br i1 %17, label %12, label %18
18:
  %19 = phi ptr [ %7, %4 ], [ %14, %12 ]
  %20 = icmp slt i32 %2, 0
  %21 = select i1 %20, i8 45, i8 43
  %22 = getelementptr inbounds i8, ptr %19, i32 -1
  store i8 %21, ptr %22, align 1
  %23 = getelementptr inbounds i8, ptr %19, i32 -2
  store i8 %1, ptr %23, align 1
  ret ptr %23
}
define internal fastcc void @to_decimal(ptr %0, i64 %1, i32 %2) unnamed_addr {
  %4 = alloca [20 x i8], align 1
  store i32 0, ptr %0, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 1, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i8 0, ptr %6, align 4
  %7 = icmp eq i64 %1, 0
  br i1 %7, label %32, label %8
8:
  %9 = tail call i64 @llvm.cttz.i64(i64 %1, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %12 = lshr exact i64 %1, %9
  %13 = call fastcc ptr @decimal_digits(ptr %11, i64 %12)
  %14 = icmp eq ptr %13, %11
  br i1 %14, label %19, label %15
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 9
  br label %23
17:
  %18 = load i32, ptr %0, align 4
  br label %19
19:
  %20 = phi i32 [ %18, %17 ], [ 0, %8 ]
  store i32 %20, ptr %5, align 4
  %21 = add nsw i32 %2, -52
  %22 = add nsw i32 %21, %10
  call void @__outrigger_decimal_scale(ptr %0, i32 %22)
  br label %32
23:
  %24 = phi ptr [ %13, %15 ], [ %25, %23 ]
  %25 = getelementptr inbounds nuw i8, ptr %24, i32 1
  %26 = load i8, ptr %24, align 1
  %27 = add i8 %26, -48
  %28 = load i32, ptr %0, align 4
  %29 = add i32 %28, 1
  store i32 %29, ptr %0, align 4
  %30 = getelementptr inbounds i8, ptr %16, i32 %28
  store i8 %27, ptr %30, align 1
  %31 = icmp eq ptr %25, %11
  br i1 %31, label %17, label %23
32:
  ret void
}
declare void @__outrigger_decimal_round(ptr, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.cttz.i64(i64, i1)
declare void @__outrigger_decimal_scale(ptr, i32)
declare i32 @llvm.umin.i32(i32, i32)
define internal fastcc void @flush(ptr %0) unnamed_addr {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %3 = load ptr, ptr %2, align 4
  %4 = load ptr, ptr %0, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %6 = load ptr, ptr %5, align 4
  %7 = ptrtoint ptr %6 to i32
  %8 = ptrtoint ptr %4 to i32
  %9 = sub i32 %7, %8
  %10 = tail call zeroext i1 @__outrigger_write(ptr %3, ptr %4, i32 %9)
  %11 = xor i1 %10, true
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %13 = load i8, ptr %12, align 4
  %14 = zext i1 %11 to i8
  %15 = or i8 %13, %14
  store i8 %15, ptr %12, align 4
  %16 = load ptr, ptr %5, align 4
  %17 = load ptr, ptr %0, align 4
  %18 = ptrtoint ptr %16 to i32
  %19 = ptrtoint ptr %17 to i32
  %20 = sub i32 %18, %19
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %22 = load i32, ptr %21, align 4
  %23 = add i32 %20, %22
  store i32 %23, ptr %21, align 4
  store ptr %17, ptr %5, align 4
  ret void
}
declare zeroext i1 @__outrigger_write(ptr, ptr, i32)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.va_copy.p0(ptr, ptr)
declare ptr @malloc(i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.umax.i32(i32, i32)
declare i64 @llvm.abs.i64(i64, i1)
