#include "sim/store/seal.h"

#include "sim/store/store.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Offsets in a superblock of version 2. */
enum { VERSION_AT = 8, ADDRESS_SIZE_AT = 9, END_AT = 28, SUPERBLOCK_SIZE = 48 };

static const unsigned char SIGNATURE[8] = {0x89, 'H', 'D', 'F', '\r', '\n', 0x1a, '\n'};
static const unsigned char SEAL_MARK[8] = {'a', 'f', 'f', 'r', 'a', 'y', 0, 1};
static const uint64_t HASH_START = 0xcbf29ce484222325U;

uint64_t hash_text(const char *text) {
    uint64_t hash = HASH_START;
    for (; *text; text++) hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash;
}

static uint64_t little_endian(const unsigned char *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

/* This can be undone, so a change to any one word always changes the hash. */
static uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

/* Every part but the last must be whole words. */
static uint64_t hash_more(uint64_t hash, const unsigned char *bytes, size_t size) {
    for (; size >= sizeof hash; bytes += sizeof hash, size -= sizeof hash)
        hash = hash_word(hash, little_endian(bytes));
    for (; size; bytes++, size--) hash = hash_word(hash, *bytes);
    return hash;
}

size_t seal_position(const unsigned char *image) {
    if (image[VERSION_AT] != 2 || image[ADDRESS_SIZE_AT] != 8) return 0;
    return (size_t)little_endian(image + END_AT);
}

static void make_seal(uint64_t hash, unsigned char *seal) {
    memcpy(seal, SEAL_MARK, sizeof SEAL_MARK);
    for (size_t i = 0; i < sizeof hash; i++) seal[sizeof SEAL_MARK + i] = (unsigned char)(hash >> (8 * i));
}

void seal_add(unsigned char *image) {
    size_t end = seal_position(image);
    make_seal(hash_more(HASH_START, image, end), image + end);
}

static SealState check_contents(FILE *stream, size_t end) {
    unsigned char block[1 << 16];
    uint64_t hash = HASH_START;
    if (fseek(stream, 0, SEEK_SET) != 0) return SEAL_UNREADABLE;
    for (size_t left = end; left;) {
        size_t got = fread(block, 1, left < sizeof block ? left : sizeof block, stream);
        if (!got) return ferror(stream) ? SEAL_UNREADABLE : SEAL_TRUNCATED;
        hash = hash_more(hash, block, got);
        left -= got;
    }
    if (fread(block, 1, SEAL_SIZE, stream) != SEAL_SIZE) return SEAL_TRUNCATED;
    unsigned char expected[SEAL_SIZE];
    make_seal(hash, expected);
    return memcmp(block, expected, SEAL_SIZE) ? SEAL_BROKEN : SEAL_WHOLE;
}

static SealState check_stream(FILE *stream, size_t size) {
    unsigned char start[SUPERBLOCK_SIZE] = {0};
    size_t got = fread(start, 1, sizeof start, stream);
    if (ferror(stream)) return SEAL_UNREADABLE;
    if (memcmp(start, SIGNATURE, sizeof SIGNATURE)) return SEAL_NOT_HDF5;
    if (got < sizeof start) return SEAL_TRUNCATED;
    size_t end = seal_position(start);
    if (!end || size == end) return SEAL_ABSENT;
    return size < end ? SEAL_TRUNCATED : check_contents(stream, end);
}

SealState seal_check(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) return SEAL_UNREADABLE;
    if (!S_ISREG(about.st_mode)) return SEAL_NOT_HDF5;
    FILE *stream = fopen(path, "rb");
    if (!stream) return SEAL_UNREADABLE;
    SealState state = check_stream(stream, (size_t)about.st_size);
    int cause = errno;
    fclose(stream);
    errno = cause;
    return state;
}

bool store_is_hdf5(const char *path) {
    /* Looking into a pipe would take the bytes from whoever reads it next. */
    struct stat about;
    FILE *stream = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rb") : NULL;
    if (!stream) return false;
    unsigned char start[sizeof SIGNATURE];
    bool is_hdf5 = fread(start, sizeof start, 1, stream) == 1 && !memcmp(start, SIGNATURE, sizeof start);
    fclose(stream);
    return is_hdf5;
}
