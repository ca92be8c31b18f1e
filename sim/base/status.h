/* The program's exit statuses. */
#pragma once

typedef enum {
    STATUS_DONE = 0,
    STATUS_CHECK_FAILED = 1, /* a check that was asked for: `expect`, `diff` */
    STATUS_BAD_INPUT = 2,
    STATUS_SYSTEM = 3, /* disk or memory */
    STATUS_INTERRUPTED = 130,
} Status;
