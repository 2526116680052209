/* An HDF5 restart file, with the datasets /particles and /rng. The bank's checkpoint passes in and
 * out of /rng through callbacks, so it is never held whole in memory. */
#include "restart.h"

#include "common/files.h"

#include <hdf5.h>

enum { FLOATS_PER_PARTICLE = sizeof(particle) / sizeof(float), CHUNK_ELEMENTS = 1 << 16 };

typedef struct cursor {
    hid_t dataset;
    uint64_t offset;
} cursor;

/* HDF5 has already printed its own account of a failure. */
static hid_t check_hdf5(hid_t result, const char *path) {
    if (result < 0) fail("%s: HDF5 cannot use this file", path);
    return result;
}

/* A flat array, with a checksum for each chunk. */
static hid_t create_dataset(hid_t file, const char *name, hid_t type, hsize_t length) {
    hsize_t chunk = length < CHUNK_ELEMENTS ? length : CHUNK_ELEMENTS;
    hid_t space = H5Screate_simple(1, &length, NULL), layout = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_chunk(layout, 1, &chunk);
    H5Pset_fletcher32(layout);
    hid_t dataset = H5Dcreate2(file, name, type, space, H5P_DEFAULT, layout, H5P_DEFAULT);
    H5Pclose(layout);
    H5Sclose(space);
    return dataset;
}

static uint64_t length_of(hid_t dataset) {
    hid_t space = H5Dget_space(dataset);
    hssize_t length = H5Sget_simple_extent_npoints(space);
    H5Sclose(space);
    return (uint64_t)length;
}

/* Writes `from`, or else reads into `to`. */
static int32_t move_bytes(hid_t dataset, hsize_t offset, hsize_t bytes, const void *from,
                          void *to) {
    hid_t in_memory = H5Screate_simple(1, &bytes, NULL), in_file = H5Dget_space(dataset);
    H5Sselect_hyperslab(in_file, H5S_SELECT_SET, &offset, NULL, &bytes, NULL);
    herr_t status = from
                        ? H5Dwrite(dataset, H5T_NATIVE_UINT8, in_memory, in_file, H5P_DEFAULT, from)
                        : H5Dread(dataset, H5T_NATIVE_UINT8, in_memory, in_file, H5P_DEFAULT, to);
    H5Sclose(in_file);
    H5Sclose(in_memory);
    return status < 0 ? status : 0;
}

static int32_t append(void *context, const void *data, uint64_t bytes) {
    cursor *end = context;
    end->offset += bytes;
    return move_bytes(end->dataset, end->offset - bytes, bytes, data, NULL);
}

static int32_t read_at(void *context, uint64_t offset, void *data, uint64_t bytes) {
    return move_bytes(*(const hid_t *)context, offset, bytes, NULL, data);
}

void write_restart(const char *path, particle *particles, uint64_t count, sbk_bank *bank,
                   uint64_t step) {
    hid_t file = H5Fcreate(draft_of(path).text, H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    check_hdf5(file, path);
    hid_t floats = create_dataset(file, "particles", H5T_IEEE_F32LE, count * FLOATS_PER_PARTICLE);
    check_hdf5(H5Dwrite(floats, H5T_NATIVE_FLOAT, H5S_ALL, H5S_ALL, H5P_DEFAULT, particles), path);
    check_hdf5(H5Dclose(floats), path);

    uint64_t bytes;
    check(api->checkpoint_bytes(bank, &bytes, NULL, &last_error));
    cursor end = {check_hdf5(create_dataset(file, "rng", H5T_STD_U8LE, bytes), path), 0};
    sbk_sink sink = sbk_to_callback(append, &end);
    check(api->save(bank, step, &sink, NULL, &last_error));
    check_hdf5(H5Dclose(end.dataset), path);

    check_hdf5(H5Fclose(file), path);
    publish_draft(path);
}

particle *read_restart(const char *path, uint64_t *count, sbk_bank *bank, uint64_t *step) {
    hid_t file = check_hdf5(H5Fopen(path, H5F_ACC_RDONLY, H5P_DEFAULT), path);
    hid_t floats = check_hdf5(H5Dopen2(file, "particles", H5P_DEFAULT), path);
    *count = length_of(floats) / FLOATS_PER_PARTICLE;
    particle *particles = host_array(length_of(floats), sizeof(float));
    check_hdf5(H5Dread(floats, H5T_NATIVE_FLOAT, H5S_ALL, H5S_ALL, H5P_DEFAULT, particles), path);
    H5Dclose(floats);

    hid_t rng = check_hdf5(H5Dopen2(file, "rng", H5P_DEFAULT), path);
    sbk_source source = sbk_from_callback(read_at, &rng, length_of(rng));
    source.path = path;
    sbk_restore_options options = sbk_restore_from(&source, 1);
    check(api->restore(bank, &options, step, NULL, &last_error));
    H5Dclose(rng);

    H5Fclose(file);
    return particles;
}
