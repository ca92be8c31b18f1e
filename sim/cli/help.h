/* What --help prints. */
#pragma once

#include "sim/cli/command.h"

#include <stdio.h>

/* `commands` is NULL-terminated. */
void help_print_overview(const Command *const *commands, FILE *stream);
void help_print_command(const Command *command, FILE *stream);
