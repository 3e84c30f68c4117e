// What the test host has no objects for, or the runtime no results to compare: it is only validated and read back.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_depth_images : enable
#pragma OPENCL EXTENSION cl_khr_gl_msaa_sharing : enable
#pragma OPENCL EXTENSION cl_khr_mipmap_image : enable
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable

kernel void pipes(read_only pipe int4 from, write_only pipe int4 to, global int *out) {
    int4 packet;
    out[0] = read_pipe(from, &packet) + write_pipe(to, &packet);
    reserve_id_t reading = reserve_read_pipe(from, 2), writing = work_group_reserve_write_pipe(to, 2);
    if (is_valid_reserve_id(reading)) {
        out[1] = read_pipe(from, reading, 1, &packet) + write_pipe(to, writing, 0, &packet);
        commit_read_pipe(from, reading);
    }
    work_group_commit_write_pipe(to, writing);
    sub_group_commit_read_pipe(from, sub_group_reserve_read_pipe(from, 1));
    out[2] = get_pipe_num_packets(from) + get_pipe_max_packets(to);
}

kernel void shapes(image1d_t line, image1d_buffer_t buffer, image1d_array_t lines, image2d_array_t planes,
                   image3d_t volume, image2d_depth_t depth, image2d_array_depth_t depths, sampler_t sampler,
                   write_only image3d_t solid, write_only image2d_depth_t new_depth, global float4 *out, int4 at) {
    out[0] = read_imagef(line, sampler, 0.5f) + read_imagef(buffer, at.x) + read_imagef(lines, sampler, at.xy);
    out[1] = convert_float4(read_imagei(planes, sampler, at)) + convert_float4(read_imageh(volume, at));
    out[2] = read_imagef(depth, sampler, at.xy) + read_imagef(depths, at);
    out[3] = get_image_width(buffer) + get_image_depth(volume) + get_image_array_size(planes) + get_image_dim(volume).z;
    write_imagei(solid, at, at), write_imagef(new_depth, at.xy, out[4].x);
}

kernel void levels(image2d_t image, sampler_t sampler, global float4 *out, float2 at) {
    out[0] = read_imagef(image, sampler, at, 1.5f) + read_imagef(image, sampler, at, at.yx, at.xx);
    out[1] = get_image_num_mip_levels(image);
}

kernel void samples(image2d_msaa_t image, global float4 *out) {
    *out = read_imagef(image, (int2)(1), get_image_num_samples(image) - 1);
}

kernel void divergent(global uint *out, global half *halves) {
    const uint a = out[get_global_id(0)];
    if (a & 1) {
        out[0] = sub_group_elect() + sub_group_non_uniform_all_equal(a) + sub_group_non_uniform_any(a);
        out[1] = sub_group_non_uniform_scan_inclusive_mul(a) + sub_group_non_uniform_reduce_logical_xor(a);
        out[2] = sub_group_clustered_reduce_max(a, 4) + sub_group_ballot_find_msb(sub_group_ballot(a & 2));
        halves[0] = sub_group_non_uniform_reduce_min(fma(halves[1], halves[2], (half)a));
    }
    out[3] = atomic_load_explicit((atomic_uint *)out, a, a >> 8) + get_fence(out);
    barrier(a);
}

kernel void prints(global float4 *values, char small, long wide) {
    printf("%v4hlf %c %ld %s %p %f\n", *values, small, wide, "text", values, values->x);
    printf("plain\n");
}
