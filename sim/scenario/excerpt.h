/* The part of a library that a document needs in order to stand alone. */
#pragma once

#include "sim/scenario/library.h"

/* A map of the entries that a `use` in `users` names, each with its own `use` applied, in order of name. The
 * library is one that has been checked. */
const Node *library_excerpt(const Library *library, const Node *users, Arena *arena);
