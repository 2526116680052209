/* The plugin, and memory that is borrowed from it. */
#ifndef SEEDBANK_CURAND_PLUGIN_H
#define SEEDBANK_CURAND_PLUGIN_H

#include <seedbank/api.h>

#include <stdbool.h>

/* Once `has_plugin` has been true. */
extern const sbk_api *api;

bool has_plugin(void);
bool plugin_has_gpu(void);

/* On a GPU, a bank of counters owns the memory, at eight bytes a slot. */
typedef struct scratch {
    sbk_bank *owner;
    void *memory;
} scratch;

sbk_status make_scratch(bool is_on_host, uint64_t bytes, void *stream, scratch *made);
void wait_for_scratch(const scratch *s, void *stream);
void free_scratch(const scratch *s);

#endif
