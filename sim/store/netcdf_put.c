/* Writing attributes, dimensions and arrays. Dimension scales are attached here by their published
 * convention, because H5DSattach_scale() rewrites a scale's whole list at every call. */
#include "sim/store/netcdf.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_UNCHUNKED = 256 };

struct DimensionUse {
    hobj_ref_t variable;
    int32_t position;
};

static void put_attribute(NetFile *file, hid_t object, const char *name, hid_t type, const void *values,
                          const hsize_t *count) {
    hid_t space = count ? H5Screate_simple(1, count, NULL) : H5Screate(H5S_SCALAR);
    hid_t attribute = H5Acreate2(object, name, type, space, H5P_DEFAULT, H5P_DEFAULT);
    netfile_check(file, H5Awrite(attribute, type, values) >= 0, name);
    netfile_check(file, H5Aclose(attribute) >= 0, name);
    H5Sclose(space);
}

void put_value(NetFile *file, hid_t object, const char *name, hid_t type, const void *value) {
    put_attribute(file, object, name, type, value, NULL);
}

void put_text(NetFile *file, hid_t object, const char *name, const char *text) {
    if (!text) text = "";
    put_value(file, object, name, file->text_type, &text);
}

void put_integer(NetFile *file, hid_t object, const char *name, int32_t value) {
    put_value(file, object, name, H5T_NATIVE_INT32, &value);
}

void put_list(NetFile *file, hid_t object, const char *name, hid_t type, const void *values, int count) {
    if (count) put_attribute(file, object, name, type, values, &(hsize_t){(hsize_t)count});
}

static void put_fixed_text(NetFile *file, hid_t object, const char *name, const char *text) {
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, strlen(text) + 1);
    put_value(file, object, name, type, text);
    H5Tclose(type);
}

/* A small array is much quicker to write whole than as a chunk, and the file's seal covers it. The compact
 * layout would be as quick, but R's ncdf4 refuses a file that has it. */
static void choose_layout(hid_t creation, const Shape *shape) {
    hsize_t count = 1;
    for (int d = 0; d < shape->rank; d++) count *= shape->dimensions[d]->size;
    if (count <= MOST_UNCHUNKED) return;
    Slab slab = slab_first(shape);
    H5Pset_chunk(creation, shape->rank, slab.full_size);
    if (!shape->incompressible) {
        H5Pset_shuffle(creation);
        H5Pset_deflate(creation, 1);
    }
    H5Pset_fletcher32(creation);
}

static hid_t create_variable(NetFile *file, hid_t group, const char *name, hid_t type, const Shape *shape) {
    hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_obj_track_times(creation, false);
    H5Pset_attr_creation_order(creation, H5P_CRT_ORDER_TRACKED);
    if (type != file->text_type) choose_layout(creation, shape);
    hsize_t sizes[H5S_MAX_RANK];
    for (int d = 0; d < shape->rank; d++) sizes[d] = shape->dimensions[d]->size;
    hid_t space = H5Screate_simple(shape->rank, sizes, NULL);
    hid_t variable = H5Dcreate2(group, name, type, space, H5P_DEFAULT, creation, H5P_DEFAULT);
    netfile_check(file, variable >= 0 && !strchr(name, '/'), name);
    H5Sclose(space);
    H5Pclose(creation);
    return variable;
}

static bool write_rows(hid_t variable, hid_t type, const Shape *shape, RowFunction *fill, void *context) {
    Slab slab = slab_first(shape);
    size_t row_size = slab.row_width * H5Tget_size(type);
    char *values = memory_or_exit(malloc(slab.row_count * row_size));
    bool written = true;
    do {
        memset(values, 0, slab.row_count * row_size);
        for (size_t row = 0; row < slab.row_count; row++)
            fill(context, slab.first_row + row, values + row * row_size);
        written = slab_transfer(&slab, shape, variable, type, values, true);
    } while (written && slab_next(&slab, shape));
    free(values);
    return written;
}

static hobj_ref_t reference_to(NetFile *file, hid_t variable, const char *name) {
    hobj_ref_t reference = 0;
    netfile_check(file, H5Rcreate(&reference, variable, ".", H5R_OBJECT, -1) >= 0, name);
    return reference;
}

static void fill_with_row_number(void *context, size_t row, void *values) {
    (void)context;
    *(int64_t *)values = (int64_t)row;
}

Dimension *put_dimension(NetFile *file, hid_t group, const char *name, hid_t type, const void *values,
                         size_t size) {
    Dimension *dimension = ARENA_NEW(&file->arena, Dimension, 1);
    *dimension = (Dimension){.size = size, .older = file->newest_dimension};
    file->newest_dimension = dimension;
    Shape shape = shape_of_rows(&dimension, 1);
    hid_t variable = dimension->variable = create_variable(file, group, name, type, &shape);
    bool written = values ? H5Dwrite(variable, type, H5S_ALL, H5S_ALL, file->transfer, values) >= 0
                          : write_rows(variable, H5T_NATIVE_INT64, &shape, fill_with_row_number, NULL);
    netfile_check(file, written, name);
    dimension->reference = reference_to(file, variable, name);
    put_fixed_text(file, variable, "CLASS", "DIMENSION_SCALE");
    put_fixed_text(file, variable, "NAME", name);
    return dimension;
}

static void attach_dimensions(NetFile *file, hid_t variable, const char *name, const Shape *shape) {
    hobj_ref_t reference = reference_to(file, variable, name);
    hvl_t scales[H5S_MAX_RANK];
    for (int d = 0; d < shape->rank; d++) {
        Dimension *dimension = shape->dimensions[d];
        scales[d] = (hvl_t){1, &dimension->reference};
        /* Field by field, since the padding goes into the file and must stay zero. */
        struct DimensionUse *use = ARENA_PUSH(&file->arena, dimension->uses, dimension->use_count);
        use->variable = reference;
        use->position = d;
    }
    hid_t type = H5Tvlen_create(H5T_STD_REF_OBJ);
    put_list(file, variable, "DIMENSION_LIST", type, scales, shape->rank);
    H5Tclose(type);
}

hid_t put_array(NetFile *file, hid_t group, const char *name, hid_t type, const Shape *shape,
                RowFunction *fill, void *context) {
    hid_t variable = create_variable(file, group, name, type, shape);
    netfile_check(file, write_rows(variable, type, shape, fill, context), name);
    if (shape->rank) attach_dimensions(file, variable, name, shape);
    return variable;
}

void put_done(NetFile *file, hid_t variable) { netfile_check(file, H5Dclose(variable) >= 0, "an array"); }

void put_dimension_uses(NetFile *file) {
    hid_t type = H5Tcreate(H5T_COMPOUND, sizeof(struct DimensionUse));
    H5Tinsert(type, "dataset", offsetof(struct DimensionUse, variable), H5T_STD_REF_OBJ);
    H5Tinsert(type, "dimension", offsetof(struct DimensionUse, position), H5T_NATIVE_INT32);
    for (Dimension *dimension = file->newest_dimension; dimension; dimension = dimension->older) {
        put_list(file, dimension->variable, "REFERENCE_LIST", type, dimension->uses, dimension->use_count);
        put_done(file, dimension->variable);
    }
    H5Tclose(type);
}
