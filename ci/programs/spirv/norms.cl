// The length of each group's vector of inputs, and a histogram of the inputs' binary logarithms.
#define GROUP 16

kernel void norms(global const float *inputs, global float *lengths, global int *histogram) {
    local float squares[GROUP];
    size_t thread = get_local_id(0);
    float input = inputs[get_global_id(0)];
    atomic_inc(&histogram[clamp((int)floor(log2(fabs(input) + 1)), 0, 7)]);
    squares[thread] = input * input;
    for (size_t step = get_local_size(0) / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (thread < step) squares[thread] += squares[thread + step];
    }
    if (thread == 0) lengths[get_group_id(0)] = sqrt(squares[0]);
}
