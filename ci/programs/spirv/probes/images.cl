// Images and samplers, also in the hands of a function that is not inlined.

constant sampler_t NEAREST = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

__attribute__((noinline)) float4 sample(read_only image2d_t image, sampler_t sampler, float2 place) {
    return read_imagef(image, sampler, place);
}

IMAGE_PROBE(images) {
    BEGIN;
    const sampler_t mirrored = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_LINEAR;
    const int2 own = (int2)(id % 8, id / 8);
    const float2 place = (float2)(a & 31, b & 31) / 16;
    NOTE128(read_imagef(source, own)), NOTE128(read_imagef(source, NEAREST, own * 3 - 4));
    NOTE128(read_imagef(source, mirrored, place)), NOTE128(sample(source, sampler, place));
    NOTE128(sample(source, NEAREST, place * 4));
    NOTE(get_image_width(source)), NOTE(get_image_height(sink)), NOTE64(get_image_dim(both));
    NOTE(get_image_channel_order(source)), NOTE(get_image_channel_data_type(sink));
    write_imageui(sink, own, (uint4)(a, b, c, id) & 255);
    write_imageui(both, own, 255 - read_imageui(both, own));
}
