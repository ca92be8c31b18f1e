/* Reading attributes, dimensions and arrays, trusting nothing about their sizes. */
#include "sim/store/netcdf.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LIST = 1 << 24 };

bool has_member(hid_t group, const char *name) { return H5Lexists(group, name, H5P_DEFAULT) > 0; }

bool has_attribute(hid_t object, const char *name) { return H5Aexists(object, name) > 0; }

hid_t get_member(NetFile *file, hid_t group, const char *name) {
    hid_t member = H5Oopen(group, name, H5P_DEFAULT);
    netfile_check(file, member >= 0, name);
    return member;
}

/* Closes the space. */
static int count_values(NetFile *file, hid_t space, const char *name) {
    hssize_t count = H5Sget_simple_extent_npoints(space);
    H5Sclose(space);
    return netfile_check(file, count > 0 && count <= LONGEST_LIST, name) ? (int)count : 0;
}

/* The whole of an attribute or a variable. */
static void *get_whole(NetFile *file, hid_t source, const char *name, hid_t type, int *count) {
    bool is_attribute = H5Iget_type(source) == H5I_ATTR;
    *count = count_values(file, is_attribute ? H5Aget_space(source) : H5Dget_space(source), name);
    void *values = arena_alloc(&file->arena, (size_t)*count + 1, H5Tget_size(type));
    if (!*count) return values;
    herr_t status = is_attribute ? H5Aread(source, type, values)
                                 : H5Dread(source, type, H5S_ALL, H5S_ALL, file->transfer, values);
    if (!netfile_check(file, status >= 0, name)) *count = 0;
    for (int i = 0; type == file->text_type && i < *count; i++) {
        char *text = ((char **)values)[i];
        ((char **)values)[i] = arena_text(&file->arena, text, text ? strlen(text) : 0);
        H5free_memory(text);
    }
    return values;
}

void *get_list(NetFile *file, hid_t object, const char *name, hid_t type, int *count) {
    *count = 0;
    if (H5Aexists(object, name) == 0) return arena_alloc(&file->arena, 1, H5Tget_size(type));
    hid_t attribute = H5Aopen(object, name, H5P_DEFAULT);
    void *values = get_whole(file, attribute, name, type, count);
    H5Aclose(attribute);
    return values;
}

void *get_dimension(NetFile *file, hid_t group, const char *name, hid_t type, int *count) {
    return get_whole(file, get_member(file, group, name), name, type, count);
}

void get_value(NetFile *file, hid_t object, const char *name, hid_t type, void *value) {
    int count = 0;
    const void *values = get_list(file, object, name, type, &count);
    if (netfile_check(file, count == 1, name)) memcpy(value, values, H5Tget_size(type));
}

const char *get_text(NetFile *file, hid_t object, const char *name) {
    const char *text = "";
    get_value(file, object, name, file->text_type, &text);
    return text;
}

int32_t get_integer(NetFile *file, hid_t object, const char *name) {
    int32_t value = 0;
    get_value(file, object, name, H5T_NATIVE_INT32, &value);
    return value;
}

bool has_shape(hid_t variable, const Shape *shape) {
    hsize_t sizes[H5S_MAX_RANK];
    hid_t space = H5Dget_space(variable);
    bool same = H5Sget_simple_extent_dims(space, sizes, NULL) == shape->rank;
    H5Sclose(space);
    for (int d = 0; same && d < shape->rank; d++) same = sizes[d] && sizes[d] == shape->dimensions[d]->size;
    return same;
}

static bool read_rows(hid_t variable, hid_t type, const Shape *shape, RowFunction *take, void *context) {
    Slab slab = slab_first(shape);
    size_t row_size = slab.row_width * H5Tget_size(type);
    char *values = memory_or_exit(calloc(slab.row_count, row_size));
    bool read = true;
    do {
        read = slab_transfer(&slab, shape, variable, type, values, false);
        for (size_t row = 0; read && row < slab.row_count; row++)
            take(context, slab.first_row + row, values + row * row_size);
    } while (read && slab_next(&slab, shape));
    free(values);
    return read;
}

void get_array(NetFile *file, hid_t group, const char *name, hid_t type, const Shape *shape,
               RowFunction *take, void *context) {
    if (file->failure) return; /* `take` may rest on what should have been read before */
    hid_t variable = get_member(file, group, name);
    netfile_check(file, has_shape(variable, shape) && read_rows(variable, type, shape, take, context), name);
    H5Oclose(variable);
}
