; An intrinsic that the chip lacks.

target triple = "nvptx64-nvidia-cuda"

define i32 @sum(i32 %n) "target-cpu"="sm_70" {
  %all = call i32 @llvm.nvvm.redux.sync.add(i32 %n, i32 -1) ; error: sm_70 lacks @llvm.nvvm.redux.sync.add
  ret i32 %all
}
