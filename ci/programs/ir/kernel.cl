// An OpenCL kernel with images, vectors and every address space. It is only compiled.
constant sampler_t nearest = CLK_FILTER_NEAREST;

kernel __attribute__((reqd_work_group_size(8, 1, 1))) void shade(
    read_only image2d_t image, global float3 *out, local int *scratch, constant uchar16 *table) {
  size_t index = get_global_id(0);
  float4 texel = read_imagef(image, nearest, (int2)(index, table->s7));
  atomic_add(scratch, 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[index] = texel.zyx / *scratch;
}
