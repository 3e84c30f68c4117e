; Adjacent loads and stores become one, where their alignment and what lies between them allow.

target triple = "nvptx64-nvidia-cuda"

@bytes = global [16 x i8] c"\01\02\83\04\05\06\07\08\09\0A\0B\0C\0D\0E\0F\90", align 16
@room = global [4 x i32] zeroinitializer, align 16

; ptx: has ld.global.v4.b32
; ptx: has st.global.v4.b32
define ptx_kernel void @fields(ptr %in, ptr %out, i64 %i) {
  %x = getelementptr [4 x float], ptr %in, i64 %i, i32 0
  %y = getelementptr [4 x float], ptr %in, i64 %i, i32 1
  %z = getelementptr [4 x float], ptr %in, i64 %i, i32 2
  %a = load float, ptr %x, align 16
  %b = load float, ptr %y
  %c = load <2 x float>, ptr %z, align 8
  %wide = shufflevector <2 x float> %c, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 1>
  %with.a = insertelement <4 x float> %wide, float %a, i32 2
  %all = insertelement <4 x float> %with.a, float %b, i32 3
  store <4 x float> %all, ptr %out
  ret void
}

; ptx: has ld.v2.b64
; ptx: has st.v2.b64
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 16 %from, i64 16, i1 false)
  ret void
}

; ptx: no .v2
define i32 @across_a_store(ptr %p, ptr %q) {
  %a = load i32, ptr %p, align 8
  store i32 0, ptr %q
  %next = getelementptr i32, ptr %p, i64 1
  %b = load i32, ptr %next
  %sum = add i32 %a, %b
  ret i32 %sum
}

; ptx: no .v2
define <2 x i32> @underaligned(ptr %p) {
  %v = load <2 x i32>, ptr %p, align 4
  ret <2 x i32> %v
}

; run: @signed_bytes() == <i32 1, i32 2, i32 -125, i32 4>
; ptx: has ld.global.b32
define <4 x i32> @signed_bytes() {
  %v = load <4 x i8>, ptr @bytes
  %wide = sext <4 x i8> %v to <4 x i32>
  ret <4 x i32> %wide
}

; run: @reordered_bytes() == <i32 67305872, i32 134678021>
define <2 x i32> @reordered_bytes() {
  %v = load <16 x i8>, ptr @bytes
  %picked = shufflevector <16 x i8> %v, <16 x i8> splat (i8 3), <8 x i32> <i32 15, i32 0, i32 16, i32 3, i32 4, i32 5, i32 6, i32 7>
  store <8 x i8> %picked, ptr @room
  %words = load <2 x i32>, ptr @room
  ret <2 x i32> %words
}

; Each lane has a byte more than it was loaded with.
; run: @widened_bytes() == <i32 131073, i32 262275>
define <2 x i32> @widened_bytes() {
  %v = load <4 x i8>, ptr @bytes
  %wide = zext <4 x i8> %v to <4 x i16>
  store <4 x i16> %wide, ptr @room
  %words = load <2 x i32>, ptr @room
  ret <2 x i32> %words
}

; ptx: has ld.volatile.global.b64
; ptx: has st.volatile.global.b32
; ptx: no volatile.global.b8
define void @whole(ptr addrspace(1) %p, <4 x i8> %bytes) {
  %pair = load volatile <2 x i32>, ptr addrspace(1) %p
  store volatile <4 x i8> %bytes, ptr addrspace(1) %p
  ret void
}
