#include "sim/base/utf8.h"

static const uint32_t LOWEST_OF_LENGTH[] = {0, 0, 0x80, 0x800, 0x10000};

int utf8_read(const char *bytes, size_t length, uint32_t *character) {
    if (!length) return 0;
    unsigned char lead = (unsigned char)bytes[0];
    *character = lead;
    if (lead < 0x80) return 1;
    int size = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || (size_t)size > length) return 0;
    uint32_t value = lead & (0x7FU >> size);
    for (int i = 1; i < size; i++) {
        if (((unsigned char)bytes[i] & 0xC0) != 0x80) return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (value < LOWEST_OF_LENGTH[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) return 0;
    *character = value;
    return size;
}

void utf8_write(Text *text, uint32_t character) {
    if (character < 0x80) {
        text_add_char(text, (char)character);
        return;
    }
    int size = 2 + (character >= LOWEST_OF_LENGTH[3]) + (character >= LOWEST_OF_LENGTH[4]);
    text_add_char(text, (char)(0xFF00U >> size | character >> 6 * (size - 1)));
    for (int i = size - 2; i >= 0; i--) text_add_char(text, (char)(0x80 | (character >> 6 * i & 0x3F)));
}
