/* The hashes that turn settings into seeds and keys. docs/reference/streams.md has the bytes. */
#include "config/config.h"

#include <string.h>
#include <xxhash.h>

static uint64_t hash(const char *domain, const uint64_t *numbers, size_t count, const char *text) {
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    XXH3_64bits_reset(&state);
    XXH3_64bits_update(&state, domain, strlen(domain) + 1);
    for (size_t i = 0; i < count; i++) {
        uint8_t little_endian[8];
        for (int byte = 0; byte < 8; byte++)
            little_endian[byte] = (uint8_t)(numbers[i] >> 8 * byte);
        XXH3_64bits_update(&state, little_endian, sizeof little_endian);
    }
    XXH3_64bits_update(&state, text, strlen(text));
    return XXH3_64bits_digest(&state);
}

uint64_t sbk_effective_seed(const sbk_settings *settings) {
    if (settings->mode == SBK_MODE_CURAND && settings->run == 0 && !settings->name[0]) {
        return settings->seed;
    }
    const uint64_t numbers[] = {settings->seed, settings->run};
    return hash("seedbank.bank", numbers, 2, settings->name);
}

uint64_t sbk_purpose_key(const sbk_settings *settings, const char *purpose) {
    uint64_t seed = sbk_effective_seed(settings);
    return hash("seedbank.key", &seed, 1, purpose);
}
