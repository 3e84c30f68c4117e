; An intrinsic that is declared with another type than its own.

target triple = "nvptx64-nvidia-cuda"

define i64 @thread() {
  %id = call i64 @llvm.nvvm.read.ptx.sreg.tid.x() ; error: declared with a type that it can't have
  ret i64 %id
}
