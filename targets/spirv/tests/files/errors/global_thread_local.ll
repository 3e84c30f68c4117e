; A thread's variables are in private memory, which no global pointer can reach.

target triple = "spirv64-unknown-unknown"

@own = thread_local addrspace(1) global i32 5 ; error: in address space 0 or 4
