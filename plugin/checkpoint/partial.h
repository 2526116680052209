/* The file that a save writes before it takes the target's place. Its name is that save's alone, so
 * saves that overlap cannot touch each other's bytes, and none needs a lock. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_PARTIAL_H
#define SEEDBANK_PLUGIN_CHECKPOINT_PARTIAL_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SBK_PARTIAL_SUFFIX ".sbk-partial"
#define SBK_MAX_TARGET_NAME (NAME_MAX - (sizeof SBK_PARTIAL_SUFFIX - 1))

typedef struct sbk_partial {
    int folder;
    uint64_t machine; /* where this process's id means this process, or 0 if that is unknown */
    size_t target_bytes;
    uint32_t target_hash;
    bool found_marker;
    char name[NAME_MAX + 1], marker[NAME_MAX + 1];
} sbk_partial;

/* Chooses the name, and removes what killed saves to `target` have left. Returns an errno. */
int sbk_partial_begin(sbk_partial *partial, int folder, const char *target);

/* If saves to the target overlap, passes on the name of each one's partial file, ours too. */
typedef void (*sbk_partial_visitor)(void *context, const char *name);
void sbk_partial_visit(const sbk_partial *partial, sbk_partial_visitor visit, void *context);

/* Call it once the file has been renamed or removed. It does nothing to a struct of zeros. */
void sbk_partial_end(const sbk_partial *partial);

#endif
