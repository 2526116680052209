/* A cuRAND program that knows nothing of Seedbank. Its arguments are the generator's type,
 * "plain", "poisson" or "normals", and, if it opens the library itself, the name to open. */
#include <curand.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if OPENS_LIBRARY
static void *library;
#define CALL(name, ...) (__extension__(__typeof__(&(name))) dlsym(library, #name))(__VA_ARGS__)
#else
#define CALL(name, ...) name(__VA_ARGS__)
#endif

int main(int argc, char **argv) {
    if (argc < 3) return 2;
#if OPENS_LIBRARY
    if (!(library = dlopen(argv[3], RTLD_NOW))) return puts("no library"), 3;
#endif
    curandGenerator_t generator;
    curandStatus_t status =
        CALL(curandCreateGeneratorHost, &generator, (curandRngType_t)strtol(argv[1], NULL, 10));
    if (status != CURAND_STATUS_SUCCESS) return printf("status %d\n", status), 4;
    static float reals[10000];
    static unsigned words[10001];
    CALL(curandSetPseudoRandomGeneratorSeed, generator, 42);
    CALL(curandGenerateUniform, generator, reals, 10000);
    if (strcmp(argv[2], "normals") == 0) CALL(curandGenerateNormal, generator, reals, 10000, 1, 2);
    if (strcmp(argv[2], "poisson") == 0)
        status = CALL(curandGeneratePoisson, generator, words, 100, 30);
    if (status != CURAND_STATUS_SUCCESS) return printf("status %d\n", status), 4;
    printf("%a %u %u\n", reals[9999], words[0], words[99]);
    CALL(curandGenerate, generator, words, 10001);
    printf("%u\n", words[10000]);
    return (int)CALL(curandDestroyGenerator, generator);
}
