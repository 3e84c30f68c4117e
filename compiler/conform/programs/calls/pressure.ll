; More values alive across a call than a machine of 32 registers can hold.

define internal i32 @next(ptr %counter) noinline {
  %old = load volatile i32, ptr %counter
  %new = add i32 %old, 1
  store volatile i32 %new, ptr %counter
  ret i32 %new
}

define i32 @check() {
  %counter = alloca i32
  store volatile i32 0, ptr %counter
  %v1 = call i32 @next(ptr %counter)
  %v2 = call i32 @next(ptr %counter)
  %v3 = call i32 @next(ptr %counter)
  %v4 = call i32 @next(ptr %counter)
  %v5 = call i32 @next(ptr %counter)
  %v6 = call i32 @next(ptr %counter)
  %v7 = call i32 @next(ptr %counter)
  %v8 = call i32 @next(ptr %counter)
  %v9 = call i32 @next(ptr %counter)
  %v10 = call i32 @next(ptr %counter)
  %v11 = call i32 @next(ptr %counter)
  %v12 = call i32 @next(ptr %counter)
  %v13 = call i32 @next(ptr %counter)
  %v14 = call i32 @next(ptr %counter)
  %v15 = call i32 @next(ptr %counter)
  %v16 = call i32 @next(ptr %counter)
  %v17 = call i32 @next(ptr %counter)
  %v18 = call i32 @next(ptr %counter)
  %v19 = call i32 @next(ptr %counter)
  %v20 = call i32 @next(ptr %counter)
  %v21 = call i32 @next(ptr %counter)
  %v22 = call i32 @next(ptr %counter)
  %v23 = call i32 @next(ptr %counter)
  %v24 = call i32 @next(ptr %counter)
  %v25 = call i32 @next(ptr %counter)
  %v26 = call i32 @next(ptr %counter)
  %v27 = call i32 @next(ptr %counter)
  %v28 = call i32 @next(ptr %counter)
  %v29 = call i32 @next(ptr %counter)
  %v30 = call i32 @next(ptr %counter)
  %v31 = call i32 @next(ptr %counter)
  %v32 = call i32 @next(ptr %counter)
  %v33 = call i32 @next(ptr %counter)
  %v34 = call i32 @next(ptr %counter)
  %d33 = sub i32 %v33, %v34
  %d32 = sub i32 %v32, %d33
  %d31 = sub i32 %v31, %d32
  %d30 = sub i32 %v30, %d31
  %d29 = sub i32 %v29, %d30
  %d28 = sub i32 %v28, %d29
  %d27 = sub i32 %v27, %d28
  %d26 = sub i32 %v26, %d27
  %d25 = sub i32 %v25, %d26
  %d24 = sub i32 %v24, %d25
  %d23 = sub i32 %v23, %d24
  %d22 = sub i32 %v22, %d23
  %d21 = sub i32 %v21, %d22
  %d20 = sub i32 %v20, %d21
  %d19 = sub i32 %v19, %d20
  %d18 = sub i32 %v18, %d19
  %d17 = sub i32 %v17, %d18
  %d16 = sub i32 %v16, %d17
  %d15 = sub i32 %v15, %d16
  %d14 = sub i32 %v14, %d15
  %d13 = sub i32 %v13, %d14
  %d12 = sub i32 %v12, %d13
  %d11 = sub i32 %v11, %d12
  %d10 = sub i32 %v10, %d11
  %d9 = sub i32 %v9, %d10
  %d8 = sub i32 %v8, %d9
  %d7 = sub i32 %v7, %d8
  %d6 = sub i32 %v6, %d7
  %d5 = sub i32 %v5, %d6
  %d4 = sub i32 %v4, %d5
  %d3 = sub i32 %v3, %d4
  %d2 = sub i32 %v2, %d3
  %d1 = sub i32 %v1, %d2
  %bad = icmp ne i32 %d1, -17
  %code = zext i1 %bad to i32
  ret i32 %code
}
