; Nothing fills shared memory before a launch.

target triple = "nvptx64-nvidia-cuda"

@count = addrspace(3) global i32 1 ; error: shared memory can't have an initial value
