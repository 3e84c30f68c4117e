// Reads images of several formats and shapes through each kind of sampler, and writes others. Each thread has its own
// coordinates, some of them outside the image.
#define SAMPLES 128
#define NEAR CLK_FILTER_NEAREST
#define LINEAR CLK_FILTER_LINEAR
#define SCALED CLK_NORMALIZED_COORDS_TRUE

constant sampler_t edge = NEAR | CLK_ADDRESS_CLAMP_TO_EDGE, border = NEAR | CLK_ADDRESS_CLAMP,
                   blurred_edge = LINEAR | CLK_ADDRESS_CLAMP_TO_EDGE, blurred_border = LINEAR | SCALED | CLK_ADDRESS_CLAMP,
                   tiles = NEAR | SCALED | CLK_ADDRESS_REPEAT, blurred_tiles = LINEAR | SCALED | CLK_ADDRESS_REPEAT,
                   mirror = NEAR | SCALED | CLK_ADDRESS_MIRRORED_REPEAT,
                   blurred_mirror = LINEAR | SCALED | CLK_ADDRESS_MIRRORED_REPEAT;

#define PUT(color) *out++ = convert_float4(color)
#define SAMPLE(image, lanes) \
    PUT(read_imagef(image, edge, whole.lanes)), PUT(read_imagef(image, border, place.lanes)), \
    PUT(read_imagef(image, blurred_edge, place.lanes)), PUT(read_imagef(image, blurred_border, share.lanes)), \
    PUT(read_imagef(image, tiles, share.lanes)), PUT(read_imagef(image, blurred_tiles, share.lanes)), \
    PUT(read_imagef(image, mirror, share.lanes)), PUT(read_imagef(image, blurred_mirror, share.lanes))
#define OUT write_only image2d_t

kernel void images(global float4 *samples, image2d_t r0, image2d_t r1, image2d_t r2, image2d_t r3, image2d_t r4,
                   image2d_t r5, image2d_t r6, image2d_t r7, image2d_t r8, image1d_t line, image1d_array_t lines,
                   image2d_array_t planes, image3d_t volume, image2d_t ints, image2d_t uints, OUT w0, OUT w1, OUT w2,
                   OUT w3, OUT w4, OUT w5, OUT w6, OUT w7, OUT w8, OUT w9) {
    int2 own = (int2)(get_global_id(0), get_global_id(1));
    int id = own.y * 8 + own.x;
    global float4 *out = samples + id * SAMPLES;
    int4 whole = (int4)(own - 2, id % 5 - 1, 0);
    float4 place = convert_float4(whole) + 0.3125f, share = place * 0.34375f;

    SAMPLE(r0, xy), SAMPLE(r1, xy), SAMPLE(r2, xy), SAMPLE(r3, xy), SAMPLE(r4, xy), SAMPLE(r5, xy), SAMPLE(r6, xy);
    SAMPLE(r7, xy), SAMPLE(r8, xy), SAMPLE(line, x), SAMPLE(lines, xy), SAMPLE(planes, xyzw), SAMPLE(volume, xyzw);
    PUT(read_imagei(ints, border, whole.xy)), PUT(read_imageui(uints, tiles, share.xy));
    PUT(read_imagef(r0, own % 3)), PUT(read_imagef(volume, (int4)(own % 3, id % 4, 0)));
    PUT(get_image_dim(volume));
    PUT((int4)(get_image_width(line), get_image_height(planes), get_image_array_size(planes), get_image_array_size(lines)));
    PUT((int4)(get_image_channel_order(r1), get_image_channel_order(r8), get_image_channel_data_type(r4), 0));

    float4 color = (float4)(id - 20, 40 - id, id, -id) * 0.0390625f;
    int4 numbers = (int4)(id - 30, id * 9 - 300, id * 3000, -id);
    write_imagef(w0, own, color), write_imagef(w1, own, color), write_imagef(w2, own, color);
    write_imagef(w3, own, color), write_imagef(w4, own, color), write_imagef(w5, own, color);
    write_imagei(w6, own, numbers), write_imagei(w7, own, numbers);
    write_imageui(w8, own, abs(numbers)), write_imageui(w9, own, abs(numbers.zyxw));
}
