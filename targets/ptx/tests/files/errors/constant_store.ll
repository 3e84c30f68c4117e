; A store to constant memory.

target triple = "nvptx64-nvidia-cuda"

define void @write(ptr addrspace(4) %p) {
  store i32 0, ptr addrspace(4) %p ; error: can't write to the state space `.const`
  ret void
}
