; Debug records (declare, value, argument list, label) and an enumerator wider than 64 bits; none may change the result.
; run: @check() == 0

define i32 @area(i32 %w, i32 %h) noinline !dbg !5 {
  %tmp = alloca i32
    #dbg_declare(ptr %tmp, !8, !DIExpression(), !12)
    #dbg_value(!DIArgList(i32 %w, i32 %h), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !12)
    #dbg_value(i128 36893488147419103232, !10, !DIExpression(), !12)
  %m = mul i32 %w, %h, !dbg !12
    #dbg_label(!11, !12)
  store volatile i32 %m, ptr %tmp, !dbg !12
  %r = load volatile i32, ptr %tmp, !dbg !12
  ret i32 %r, !dbg !12
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, enums: !{!13})
!1 = !DIFile(filename: "area.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 4}
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = distinct !DISubprogram(name: "area", scope: !1, file: !1, line: 1, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DISubroutineType(types: !{!4, !4, !4})
!7 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!8 = !DILocalVariable(name: "tmp", scope: !5, file: !1, line: 2, type: !4)
!9 = !DILocalVariable(name: "span", scope: !5, file: !1, line: 3, type: !4)
!10 = !DILocalVariable(name: "tag", scope: !5, file: !1, line: 4, type: !13)
!11 = !DILabel(scope: !5, name: "keep", file: !1, line: 5)
!12 = !DILocation(line: 2, column: 3, scope: !5)
!13 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "wide", file: !1, baseType: !7, size: 128, elements: !{!14})
!14 = !DIEnumerator(name: "far", value: 36893488147419103232, isUnsigned: true)

define i32 @check() {
entry:
  %w.slot = alloca i32
  store volatile i32 12, ptr %w.slot
  %w = load volatile i32, ptr %w.slot
  %r = call i32 @area(i32 %w, i32 11)
  %bad1 = icmp ne i32 %r, 132
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
