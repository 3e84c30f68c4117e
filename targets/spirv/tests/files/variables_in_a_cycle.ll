; Neither variable can be declared first, so one address is stored when the code is entered.

target triple = "spirv64-unknown-unknown"

%node = type { ptr addrspace(1), i32 }

@left = addrspace(1) global %node { ptr addrspace(1) @right, i32 1 }
@right = addrspace(1) global %node { ptr addrspace(1) @left, i32 2 }

; run: @walk() == 1
define spir_func i32 @walk() {
  %there = load ptr addrspace(1), ptr addrspace(1) @left
  %back = load ptr addrspace(1), ptr addrspace(1) %there
  %place = getelementptr %node, ptr addrspace(1) %back, i32 0, i32 1
  %value = load i32, ptr addrspace(1) %place
  ret i32 %value
}
