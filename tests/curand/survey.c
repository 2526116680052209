/* A cuRAND program that prints a hash of each output of each generator that the stand-in can serve.
 * Its arguments are "cpu" or "cuda", and the library to open. */
#include <cuda_runtime.h>
#include <curand.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VALUES = 300000 };

static void *library, *out;
static double values[MOST_VALUES];

#define CALL(name, ...)                                                                            \
    check(#name, (__extension__(__typeof__(&(name))) dlsym(library, #name))(__VA_ARGS__))

static void check(const char *name, curandStatus_t status) {
    if (status == CURAND_STATUS_SUCCESS) return;
    printf("%s: status %d\n", name, status);
    exit(4);
}

static void print_hash(size_t bytes) {
    if (out != values && cudaMemcpy(values, out, bytes, cudaMemcpyDefault) != cudaSuccess) exit(5);
    unsigned long long hash = 0;
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ ((const unsigned char *)values)[i]) * 0x100000001B3;
    printf(" %016llx", hash);
}

static void survey(curandRngType_t type) {
    /* On the host, these are few enough to be served, and this order is quick to seed. */
    const size_t normals = out == values ? 500 : MOST_VALUES;
    curandGenerator_t g;
    if (out == values) {
        CALL(curandCreateGeneratorHost, &g, type);
        if (type < CURAND_RNG_QUASI_DEFAULT)
            CALL(curandSetGeneratorOrdering, g, CURAND_ORDERING_PSEUDO_LEGACY);
    } else {
        CALL(curandCreateGenerator, &g, type);
    }
    printf("%d", type);
    CALL(curandGenerateUniform, g, out, MOST_VALUES - 1);
    print_hash((MOST_VALUES - 1) * sizeof(float));
    CALL(curandGenerateUniformDouble, g, out, 1001);
    print_hash(1001 * sizeof(double));
    CALL(curandGenerateNormal, g, out, normals, 1, 2);
    print_hash(normals * sizeof(float));
    CALL(curandGenerateNormalDouble, g, out, normals, 1, 2);
    print_hash(normals * sizeof(double));
    CALL(curandGenerateLogNormal, g, out, normals, 1, 2);
    print_hash(normals * sizeof(float));
    CALL(curandGenerateLogNormalDouble, g, out, normals, 1, 2);
    print_hash(normals * sizeof(double));
    printf("\n");
    CALL(curandDestroyGenerator, g);
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    if (!(library = dlopen(argv[2], RTLD_NOW))) return puts(dlerror()), 3;
    out = values;
    if (strcmp(argv[1], "cuda") == 0 && cudaMalloc(&out, sizeof values) != cudaSuccess) return 5;
    const curandRngType_t types[] = {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
                                     CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_PHILOX4_32_10,
                                     CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SOBOL64};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) survey(types[i]);
    return 0;
}
