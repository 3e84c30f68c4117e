; Every kind of metadata node with every field, and every debug record.
source_filename = "metadata.ll"

@variable = global i32 0, !dbg !40

define void @function(i32 %n, ptr %p) !dbg !10 {
  %slot = alloca i32, !DIAssignID !60
    #dbg_declare(ptr %slot, !13, !DIExpression(), !16)
    #dbg_assign(i32 %n, !14, !DIExpression(), !60, ptr %slot, !DIExpression(DW_OP_plus_uconst, 6), !16)
    #dbg_value(!DIArgList(i32 %n, i32 %later, i8 1), !14, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !16)
    #dbg_value(!{}, !14, !DIExpression(DW_OP_consts, 18446744073709551615, DW_OP_LLVM_fragment, 0, 8), !16)
    #dbg_declare_value(ptr %p, !13, !DIExpression(), !16)
    #dbg_label(!15, !16)
  %later = add i32 %n, 1, !dbg !17, !\31odd\20kind !{}
  ret void, !dbg !DILocation(line: 9, column: 2, scope: !10)
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1, !5}
!types = !{!20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31}
!others = !{!19, !42, !43, !44, !45, !46, !47, !48}
!others = !{!49, !4000000, !DIExpression(DW_OP_deref)}
!empty = !{}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "a (b", isOptimized: true, flags: "-O2", runtimeVersion: 2, splitDebugFilename: "a.dwo", emissionKind: FullDebug, enums: !{!25}, retainedTypes: !{!20}, globals: !{!40}, imports: !{!50}, macros: !{!51}, dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: GNU, rangesBaseAddress: true, sysroot: "/", sdk: "kit")
!2 = !DIFile(filename: "main.c", directory: "/source", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "")
!3 = !DIFile(filename: "header.h", directory: "")
!4 = !DISubroutineType(flags: DIFlagLValueReference, cc: DW_CC_LLVM_Swift, types: !{null, !20})
!5 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Rust, sourceLanguageVersion: 195, file: !3)

!10 = distinct !DISubprogram(name: "function", linkageName: "_Z1f", scope: !2, file: !2, line: 3, type: !4, scopeLine: 4, flags: DIFlagPrototyped | DIFlagPublic | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, templateParams: !{!42}, declaration: !11, retainedNodes: !{!13}, thrownTypes: !{!20}, annotations: !{}, targetFuncName: "other", keyInstructions: true)
!11 = !DISubprogram(name: "function", scope: !24, containingType: !24, virtuality: DW_VIRTUALITY_pure_virtual, virtualIndex: 2, thisAdjustment: -8, isLocal: true, isDefinition: false, isOptimized: true)
!12 = distinct !DILexicalBlock(scope: !10, file: !2, line: 5, column: 6)
!13 = !DILocalVariable(name: "n", arg: 1, scope: !10, file: !2, line: 3, type: !20, flags: DIFlagArtificial, align: 32, annotations: !{})
!14 = !DILocalVariable(scope: !12, type: !20)
!15 = !DILabel(scope: !10, name: "out", file: !2, line: 7, column: 1, isArtificial: true, coroSuspendIdx: 0)
!16 = !DILocation(line: 0, scope: !10)
!17 = !DILocation(line: 12, column: 3, scope: !18, inlinedAt: !61, isImplicitCode: true, atomGroup: 5, atomRank: 2)
!18 = !DILexicalBlockFile(scope: !12, file: !3, discriminator: 0)
!19 = !DISubprogram(name: "declared", scope: null, spFlags: 0)

!20 = !DIBasicType(name: "int", size: 32, align: 16, dataSize: 24, encoding: DW_ATE_signed, num_extra_inhabitants: 3, flags: DIFlagBigEndian)
!21 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "p", scope: !24, file: !2, line: 1, baseType: null, size: 64, align: 8, offset: 16, flags: 0, dwarfAddressSpace: 0, annotations: !{})
!23 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !22, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234, ptrAuthIsaPointer: true, ptrAuthAuthenticatesNullValues: true)
!24 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "C", scope: !44, file: !2, line: 2, size: 64, align: 32, offset: 8, flags: DIFlagVirtualInheritance | DIFlagNonTrivial, elements: !{!30}, runtimeLang: DW_LANG_ObjC, vtableHolder: !24, templateParams: !{!43}, identifier: "_ZTS1C", annotations: !{}, num_extra_inhabitants: 1, specification: !25)
!25 = !DICompositeType(tag: DW_TAG_enumeration_type, baseType: !20, enumKind: DW_APPLE_ENUM_KIND_Closed, elements: !{!DIEnumerator(name: "low", value: -9223372036854775808), !DIEnumerator(name: "high", value: 340282366920938463463374607431768211455, isUnsigned: true)})
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, dataLocation: !DIExpression(DW_OP_push_object_address), associated: !14, allocated: !DIExpression(DW_OP_lit0), rank: 2, bitStride: i64 3, elements: !{!DISubrange(count: -1, lowerBound: 0), !DISubrange(lowerBound: -3, upperBound: !14, stride: !DIExpression(DW_OP_constu, 4)), !DIGenericSubrange(count: !14, lowerBound: -1, stride: 4)})
!27 = !DIStringType(name: "text", stringLength: !14, stringLengthExpression: !DIExpression(DW_OP_deref), stringLocationExpression: !DIExpression(DW_OP_over), size: 8, align: 8, encoding: DW_ATE_ASCII)
!28 = !DISubrangeType(name: "range", scope: !2, file: !2, line: 3, size: 8, align: 8, baseType: !20, lowerBound: i64 -7, upperBound: !14, stride: i32 2, bias: i64 1)
!29 = !DIFixedPointType(name: "fixed", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -3, denominator: -1000)
!30 = !DIDerivedType(tag: DW_TAG_member, name: "bits", baseType: !20, size: !14, offset: !DIExpression(DW_OP_constu, 1), flags: DIFlagBitField, extraData: i64 0)
!31 = !DIFixedPointType(name: "binary", size: 16, encoding: DW_ATE_unsigned_fixed, kind: Binary, factor: -4)

!40 = !DIGlobalVariableExpression(var: !41, expr: !DIExpression())
!41 = distinct !DIGlobalVariable(name: "variable", linkageName: "_Z1v", scope: !1, file: !2, line: 1, type: !20, isLocal: true, isDefinition: false, declaration: !30, templateParams: !{}, align: 64, annotations: !{})
!42 = !DITemplateTypeParameter(name: "T", type: !20, defaulted: true)
!43 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "V", type: !20, defaulted: true, value: !"vector")
!44 = !DINamespace(name: "inner", scope: null, exportSymbols: true)
!45 = !DIModule(scope: null, name: "M", configMacros: "-DX", includePath: "/include", apinotes: "notes", file: !2, line: 2, isDecl: true)
!46 = !DICommonBlock(scope: !10, declaration: !41, name: "common", file: !2, line: 8)
!47 = !DIObjCProperty(name: "property", file: !2, line: 9, setter: "same", getter: "same", attributes: 7, type: !20)
!48 = !GenericDINode(tag: DW_TAG_entry_point, header: "head\00er", operands: {!20, null, !"text"})
!49 = distinct !{!49, null, !"", ptr @variable, <2 x i8> <i8 1, i8 2>, !{!{}}}
!50 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "alias", scope: !1, entity: !44, file: !2, line: 4, elements: !{})
!51 = !DIMacroFile(line: 1, file: !3, nodes: !{!DIMacro(type: DW_MACINFO_define, line: 2, name: "X", value: "1")})
!60 = distinct !DIAssignID()
!61 = distinct !DILocation(line: 8, scope: !10)
!4000000 = !{}
