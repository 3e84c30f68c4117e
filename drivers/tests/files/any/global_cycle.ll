; One global that points at itself and two that point at each other.
; run: @check() == 0

@solo = global { ptr, i32 } { ptr @solo, i32 3 }
@ping = global { ptr, i32 } { ptr @pong, i32 10 }
@pong = global { ptr, i32 } { ptr @ping, i32 20 }

define i32 @check() {
entry:
  %s = load volatile ptr, ptr @solo
  %sp = getelementptr { ptr, i32 }, ptr %s, i32 0, i32 1
  %sv = load volatile i32, ptr %sp
  %bad1 = icmp ne i32 %sv, 3
  %a = load volatile ptr, ptr @ping
  %ap = getelementptr { ptr, i32 }, ptr %a, i32 0, i32 1
  %av = load volatile i32, ptr %ap
  %bad2 = icmp ne i32 %av, 20
  %b = load volatile ptr, ptr %a
  %bp = getelementptr { ptr, i32 }, ptr %b, i32 0, i32 1
  %bv = load volatile i32, ptr %bp
  %bad3 = icmp ne i32 %bv, 10
  %code3 = select i1 %bad3, i32 3, i32 0
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
