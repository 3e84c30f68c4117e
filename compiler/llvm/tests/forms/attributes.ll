; Every form of an attribute.
source_filename = "attributes.ll"

declare void @types(ptr sret({ i8 }) %0, ptr byval([2 x i32]) align 8, ptr byref(i32), ptr inalloca(i8))
declare void @numbers(ptr align(16) dereferenceable(8), ptr dereferenceable_or_null(4294967296), i32 alignstack(8))
declare range(i8 -128, 5) i8 @ranges(i128 range(i128 1, -18446744073709551616), i1 range(i1 0, -1), ptr initializes((-4, 0), (8, 16)))
declare nofpclass(nan pinf) float @classes(float nofpclass(all), float nofpclass(nzero sub norm), float nofpclass(3))
declare void @captures(ptr captures(none), ptr captures(address, read_provenance), ptr captures(ret: address, provenance), ptr captures(address_is_null, ret: provenance))
declare noalias ptr @flags(ptr nest, ptr returned nofree writable dead_on_unwind, i8 noext, ptr swiftself "text" "key"="value")
declare ptr @allocate(i64, i64 allocalign, ptr allocptr) allockind("realloc,zeroed,aligned") allocsize(0, 1) "alloc-family"="x"
declare ptr @allocate_one(i64) allocsize(0) vscale_range(2)
declare void @none() memory(none) uwtable vscale_range(1, 0)
declare void @some() memory(read, argmem: readwrite, errnomem: none) uwtable(sync)
declare void @only() memory(inaccessiblemem : write, target_mem0: read, target_mem1: write) alignstack(16)
declare void @groups() #0 noreturn #7 #8
declare void @aligned() #9

attributes #0 = { cold nounwind "no value" "escaped\22"="\0A" }
attributes #7 = { noinline }
attributes #7 = { returns_twice alignstack=4 }
attributes #9 = { align=32 minsize }
