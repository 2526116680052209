/* A plain restart file, which takes the bank's checkpoint through memory. */
#include "restart.h"

#include "common/files.h"

#include <stdlib.h>

enum { PARTICLES, BANK, PARTS };

void write_restart(const char *path, particle *particles, uint64_t count, sbk_bank *bank,
                   uint64_t step) {
    file_part parts[PARTS] = {[PARTICLES] = {particles, count * sizeof(particle)}};
    check(api->checkpoint_bytes(bank, &parts[BANK].bytes, NULL, &last_error));
    parts[BANK].data = host_array(parts[BANK].bytes, 1);
    sbk_sink sink = sbk_to_memory(parts[BANK].data, parts[BANK].bytes);
    check(api->save(bank, step, &sink, NULL, &last_error));
    write_parts(path, parts, PARTS);
    free(parts[BANK].data);
}

particle *read_restart(const char *path, uint64_t *count, sbk_bank *bank, uint64_t *step) {
    file_part parts[PARTS];
    read_parts(path, parts, PARTS);
    sbk_source source = sbk_from_memory(parts[BANK].data, parts[BANK].bytes);
    source.path = path;
    sbk_restore_options options = sbk_restore_from(&source, 1);
    check(api->restore(bank, &options, step, NULL, &last_error));
    free(parts[BANK].data);
    *count = parts[PARTICLES].bytes / sizeof(particle);
    return parts[PARTICLES].data;
}
