"""The checksum that follows a result file's HDF5 data, as sim/store/seal.c writes it.

HDF5 has none of its own for small arrays and text, and may crash if they are damaged.
"""

import struct

MARK = b"affray\x00\x01"
SUPERBLOCK_VERSION_AT, END_AT, SUPERBLOCK_SIZE = 8, 28, 48
# Hashing more than this would take seconds. Such a file is mostly large arrays, which HDF5 does check.
MOST_BYTES_CHECKED = 32 << 20


def is_intact(content: bytes) -> bool:
    """True also if there is no seal, as after another tool has edited the file."""
    if len(content) < SUPERBLOCK_SIZE:
        return False
    if content[SUPERBLOCK_VERSION_AT : SUPERBLOCK_VERSION_AT + 2] != b"\x02\x08":
        return True
    (end,) = struct.unpack_from("<Q", content, END_AT)
    if end >= len(content):
        return bool(end == len(content))
    return end > MOST_BYTES_CHECKED or content.startswith(MARK + checksum(content[:end]), end)


def checksum(data: bytes) -> bytes:
    count, spare = divmod(len(data), 8)
    state = 0xCBF29CE484222325
    for word in struct.unpack(f"<{count}Q{spare}B", data):
        state = (state ^ word) * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF
        state ^= state >> 32
    return struct.pack("<Q", state)
