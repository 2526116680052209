/* A keyed simulation, which walkers.f90 and test_python_numba.py repeat. It prints a hash of the
 * bits of its results, in which no language overflows. */
#include <seedbank/random.h>
#include <seedbank_loader.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    sbk_plugin plugin;
    sbk_settings settings = sbk_default_settings();
    sbk_key key;
    settings.seed = 2026;
    if (sbk_plugin_open(NULL, &plugin, NULL) ||
        plugin.api->derive_key(&settings, "walk", &key, NULL))
        return 1;
    uint64_t hash = 0;
    for (uint64_t id = 0; id < 500; id++) {
        double x = 0;
        for (uint64_t step = 0; step < 60; step += 3) {
            sbk_rng first = sbk_keyed(key, id * id, step),
                    second = sbk_keyed(key, id * id, step + 1),
                    third = sbk_keyed(key, id * id, step + 2);
            x = sbk_add_f64(x, sbk_normal_f64(&first));
            uint64_t hits = sbk_poisson(&second, fabs(x));
            x = sbk_sub_f64(x, sbk_gamma_f64(&third, (double)hits + 0.5, 0.125));
        }
        hash = (hash * 31 + (sbk_pattern_of_f64(x) >> 32) + (sbk_pattern_of_f64(x) & UINT32_MAX)) %
               1000000000000037;
    }
    printf("%" PRIu64 "\n", hash);
    sbk_plugin_close(&plugin);
    return 0;
}
