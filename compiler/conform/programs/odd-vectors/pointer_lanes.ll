; Vectors of pointers: computed from vectors of indices, compared, cast, stored and passed.

%Entry = type { i8, i32 }

@entries = internal global [3 x %Entry] [%Entry { i8 0, i32 10 }, %Entry { i8 0, i32 20 }, %Entry { i8 0, i32 30 }]
@indices = internal global <3 x i16> <i16 2, i16 0, i16 1>
@places = internal global <3 x ptr> <ptr @entries, ptr null, ptr @indices>

define internal i32 @fetch(<3 x ptr> %places, i32 %lane) noinline {
  %place = extractelement <3 x ptr> %places, i32 %lane
  %value = load i32, ptr %place
  ret i32 %value
}

define i32 @check() {
  %indices = load volatile <3 x i16>, ptr @indices
  %fields = getelementptr %Entry, ptr @entries, <3 x i16> %indices, i32 1
  %thirty = call i32 @fetch(<3 x ptr> %fields, i32 0)
  call void @expect(i32 1, i32 %thirty, i32 30)
  %initial = load volatile <3 x ptr>, ptr @places
  %null = icmp eq <3 x ptr> %initial, zeroinitializer
  %moved = getelementptr %Entry, <3 x ptr> %fields, i32 1
  %chosen = select <3 x i1> %null, <3 x ptr> %moved, <3 x ptr> %initial
  %numbers = ptrtoint <3 x ptr> %chosen to <3 x i64>
  %again = inttoptr <3 x i64> %numbers to <3 x ptr>
  store volatile <3 x ptr> %again, ptr @places
  %final = load volatile <3 x ptr>, ptr @places
  %twenty = call i32 @fetch(<3 x ptr> %final, i32 1)
  call void @expect(i32 2, i32 %twenty, i32 20)
  %bits = bitcast <3 x i1> %null to i3
  %middle = icmp eq i3 %bits, 2
  call void @holds(i32 3, i1 %middle)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
