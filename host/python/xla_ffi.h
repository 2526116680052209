/* What we use of XLA's foreign function interface, without its header. These layouts are the same
 * from its version 0.1 to 0.6, and XLA refuses a handler whose version it no longer supports. */
#ifndef SEEDBANK_HOST_PYTHON_XLA_FFI_H
#define SEEDBANK_HOST_PYTHON_XLA_FFI_H

#include <stddef.h>
#include <stdint.h>

enum { XLA_MAJOR = 0, XLA_NEWEST_MINOR = 6 };
enum { XLA_ASKS_FOR_METADATA = 1, XLA_MAY_BE_IN_A_GRAPH = 1 };
enum { XLA_INVALID_ARGUMENT = 3, XLA_INTERNAL = 13 };

/* The start of nearly every struct. */
typedef struct xla_head {
    size_t size;
    void *extension;
} xla_head;

typedef struct xla_version {
    xla_head head;
    int major, minor;
} xla_version;

typedef struct xla_metadata {
    size_t size;
    xla_version version;
    uint32_t traits;
} xla_metadata;

typedef struct xla_extension {
    size_t size;
    int type;
    void *next;
    xla_metadata *metadata; /* if that is what it asks for */
} xla_extension;

typedef struct xla_new_error {
    xla_head head;
    const char *message;
    int code;
} xla_new_error;

typedef struct xla_stream_query {
    xla_head head;
    void *context, *stream;
} xla_stream_query;

typedef struct xla_device_query {
    xla_head head;
    void *context;
    int32_t device;
} xla_device_query;

typedef struct xla_error xla_error;

typedef struct xla_api {
    xla_head head;
    xla_version version;
    void *internal;
    xla_error *(*create_error)(xla_new_error *);
    void *unused[3];
    xla_error *(*get_stream)(xla_stream_query *);
    void *also_unused[12];
    xla_error *(*get_device)(xla_device_query *);
} xla_api;

typedef struct xla_buffer {
    xla_head head;
    int type;
    void *data;
} xla_buffer;

typedef struct xla_buffers {
    xla_head head;
    int64_t count;
    int *kinds;
    xla_buffer **at;
} xla_buffers;

typedef struct xla_array {
    int type;
    size_t count;
    void *data;
} xla_array;

typedef struct xla_attributes {
    xla_head head;
    int64_t count;
    int *kinds;
    void *names;
    xla_array **at; /* ours are all arrays */
} xla_attributes;

typedef struct xla_frame {
    xla_head head;
    const xla_api *api;
    void *context;
    int stage;
    xla_buffers operands, results;
    xla_attributes attributes;
} xla_frame;

#endif
