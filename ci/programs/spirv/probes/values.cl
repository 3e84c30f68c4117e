// Conversions, halves, relations, and the functions that take pointers.

#define ROUNDED(function, value, note_it)                                                                    \
    note_it(function(value)), note_it(function##_rte(value)), note_it(function##_rtz(value));                \
    note_it(function##_rtp(value)), note_it(function##_rtn(value))

PROBE(conversions) {
    BEGIN;
    const int4 words = (int4)(a, b, (int)c >> 22, (int)a >> 14);
    const float4 reals = convert_float4(words) / (float4)(0.25f, 0x1p20f, 2, 2);
    const long wide = upsample((int)a, b);
    ROUNDED(convert_float4, words, NOTE128), ROUNDED(convert_float, c, NOTE_BITS);
    ROUNDED(convert_float, (double)wide, NOTE_BITS), ROUNDED(convert_double, wide, NOTE64);
    ROUNDED(convert_int4_sat, reals, NOTE128), ROUNDED(convert_uchar4_sat, reals, NOTE_BITS);
    ROUNDED(convert_int, reals.y, NOTE), ROUNDED(convert_ulong_sat, reals.z, NOTE64);
    NOTE_BITS(convert_char4_sat(words)), NOTE_BITS(convert_uchar4_sat(words)), NOTE64(convert_short4(words));
    NOTE(convert_uint_sat(words.x)), NOTE(convert_int_sat(a)), NOTE(convert_short_sat(b >> 16));
    NOTE64(convert_ulong_sat(words.y)), NOTE64(convert_long_sat(a)), NOTE64(convert_ulong(words.x));
    NOTE(convert_ushort_sat(wide >> 46)), NOTE(convert_uint((char)a)), NOTE(convert_int((uchar)a));
}

PROBE(halves) {
    BEGIN;
    global half *own = (global half *)(note + 64);
    const float4 reals = convert_float4((int4)(a, b, c, a ^ b)) / 0x1p17f;
    vstore_half(reals.x, 0, own), vstore_half_rtz(reals.y, 1, own), vstore_half_rtp((double)reals.z, 2, own);
    vstore_half3_rtn(reals.xyz, 1, own), vstore_half4(reals, 2, own), vstorea_half3_rte(reals.wzy, 3, own);
    vstorea_half8((float8)(reals, -reals), 2, own);
    NOTE_BITS(vload_half(1, own)), NOTE64(vload_half2(1, own)), NOTE128((float4)(vloada_half3(3, own), 0));
    ushort slots[4] = {a & 0x7bff, b & 0x7bff, 0x8001, 0x7c00};
    NOTE128(vload_half4(0, (half *)slots));
    NOTE128((uint4)(vload3(id, in), 0)), NOTE128(vload16(id, (global const uchar *)in + 1));
    vstore3((short3)(a, b, c), 1, (global short *)note);
}

PROBE(relations) {
    BEGIN;
    const float4 x = (float4)(as_float(a), as_float(b | 0x7f800000), as_float(c >> 9), INFINITY), y = x.yxzw;
    NOTE128(isequal(x, y)), NOTE128(isnotequal(x, y)), NOTE128(isless(x, y)), NOTE128(islessgreater(x, y));
    NOTE128(isnan(x)), NOTE128(isinf(x)), NOTE128(isfinite(x)), NOTE128(isnormal(x)), NOTE128(signbit(x));
    NOTE128(isordered(convert_double2(x.xy), convert_double2(x.zw))), NOTE(isunordered(x.x, x.y));
    NOTE(isgreaterequal(x.x, x.z)), NOTE(signbit(x.x)), NOTE(any((int2)(a, b))), NOTE(all(as_char4(a))), NOTE(any((int)c));
    NOTE(select(a, b, c & 1)), NOTE64(select((uint2)(a), (uint2)(b), (int2)(c, ~c))), NOTE(bitselect(a, b, c));
    NOTE_BITS(shuffle(as_uchar4(a), as_uchar4(b))), NOTE_BITS(shuffle2(as_char4(a), as_char4(c), as_uchar4(b)));
}

PROBE(mathematics) {
    BEGIN;
    const float4 x = convert_float4(as_char4(a)) / 8, y = convert_float4(as_uchar4(b) | (uchar)1) / 4;
    local int4 exponents[GROUP];
    float4 other;
    int4 quotient;
    NOTE128(fract(x, &other)), NOTE128(other), NOTE128(modf(y, (global float4 *)scratch + id));
    NOTE128(frexp(y, exponents + lane)), NOTE128(exponents[lane]), NOTE128(remquo(x, y, &quotient)), NOTE128(quotient);
    NOTE128(sincos(x, &other)), NOTE128(other), NOTE128(ldexp(x, (int)(c & 7))), NOTE128(pown(y, quotient & 3));
    NOTE128(fmax(x, y.x)), NOTE128(clamp(x, -1.0f, y.y)), NOTE128(mix(x, y, 0.5f)), NOTE128(step(y.z, x));
    NOTE_BITS(dot(x, y)), NOTE_BITS(dot(x.x, y.y)), NOTE128(cross(x, y)), NOTE_BITS(length(y.xyz)), NOTE(ilogb(y.x));
    NOTE(abs((int)a)), NOTE(abs_diff((int)a, (int)b)), NOTE(ctz(a << 3)), NOTE(mad_sat(a, b >> 28, c));
    NOTE_BITS(max(as_char4(a), (char)b)), NOTE_BITS(clamp(as_ushort2(a), (ushort)9, (ushort)40000));
}
