; Outrigger's own vocabulary for kernels.

target triple = "nvptx64-nvidia-cuda"

@format = private constant [4 x i8] c"%d\0A\00"

declare i64 @outrigger.global.id(i32)
declare i32 @outrigger.dimensions()
declare i32 @outrigger.warp.id()
declare i1 @outrigger.points.into(ptr, i32)
declare void @outrigger.barrier.wait(i32, i32)
declare i32 @outrigger.warp.shuffle(i32, i32, i32)
declare i32 @outrigger.warp.match.all(i32, i64)
declare i32 @outrigger.printf(ptr, ptr)

; ptx: has mad.wide.u32
; ptx: has isspacep.shared
; ptx: has shfl.sync.idx.b32
; ptx: has vprintf
define spir_kernel void @neutral(ptr addrspace(1) %out, ptr %any) {
  %axes = call i32 @outrigger.dimensions()
  %id = call i64 @outrigger.global.id(i32 %axes)
  %warp = call i32 @outrigger.warp.id()
  %near = call i1 @outrigger.points.into(ptr %any, i32 3)
  call void @outrigger.barrier.wait(i32 1, i32 0)
  %mask = call i32 @outrigger.warp.match.all(i32 -1, i64 %id)
  %other = call i32 @outrigger.warp.shuffle(i32 %mask, i32 %warp, i32 0)
  %count = call i32 @outrigger.printf(ptr @format, ptr %any)
  %v = select i1 %near, i32 %other, i32 %count
  store i32 %v, ptr addrspace(1) %out
  ret void
}
