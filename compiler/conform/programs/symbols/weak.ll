; Definitions that another module could replace, though none does.

$group = comdat any

@weak = weak global i32 1
@common = common global i32 0, align 4
@group = linkonce_odr global i32 20, comdat
@llvm.used = appending global [1 x ptr] [ptr @weak], section "llvm.metadata"

define weak_odr hidden i32 @member() comdat($group) {
  %value = load volatile i32, ptr @group
  ret i32 %value
}

define available_externally i32 @elsewhere() {
  ret i32 0
}

define i32 @check() {
  %one = load volatile i32, ptr @weak
  call void @expect(i32 1, i32 %one, i32 1)
  %zero = load volatile i32, ptr @common
  call void @expect(i32 2, i32 %zero, i32 0)
  %twenty = call i32 @member()
  call void @expect(i32 3, i32 %twenty, i32 20)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
