/* Reads a resolved tree against tables of settings. A bad value adds a problem and gives a harmless
 * stand-in that is in range, so that reading goes on and every error is found in one go. */
#pragma once

#include "core/setting.h"
#include "core/share.h"
#include "sim/scenario/figure.h"
#include "sim/scenario/node.h"

typedef struct Library Library;

/* What the names in a record's figure stood for when it was read. */
typedef struct {
    const Node *record;
    int key;
    Scope scope;
} Reading;

typedef struct {
    Reading *items;
    int count;
} Readings;

typedef struct {
    Arena *arena; /* the plan's */
    Problems *problems;
    Scope *scope;
    const Library *library; /* the scenario's own creatures, over the built-in ones */
    Readings *readings;     /* if set, gains one for each figure of a record that is read */
} Reader;

/* A map, with its values sorted by their index in the table. */
typedef struct {
    Reader *reader;
    const Table *table;
    const Node *node;
    const Node *values[TABLE_MAX_SETTINGS]; /* NULL where nothing is written */
} Record;

/* Reports unknown keys, missing required ones, and values of the wrong shape, which it leaves NULL. A value
 * of SHAPE_LIST is always a list here, and one of SHAPE_NAMED a map. A NULL node gives an empty record. */
void record_open(Record *record, Reader *reader, const Node *node, const Table *table);

/* These give the table's default where nothing is written; with no default, 0 or NULL. */
bool record_flag(const Record *record, int key);
int32_t record_integer(const Record *record, int key);
Figure record_figure(const Record *record, int key);
Share record_share(const Record *record, int key);
int record_word(const Record *record, int key);
const char *record_text(const Record *record, int key);

/* Which of the setting's `words` stands in place of a value, as written or by default; else -1. */
int record_stand_in(const Record *record, int key);

/* The same, for one item of a list or of a named map. */
int32_t read_integer(Reader *reader, const Node *node, const Setting *setting);
Figure read_figure(Reader *reader, const Node *node, const Setting *setting);
int read_word(Reader *reader, const Node *node, const Setting *setting);
const char *read_text(Reader *reader, const Node *node, const Setting *setting);
bool read_flag(Reader *reader, const Node *node, const Setting *setting);
Share read_share(Reader *reader, const Node *node, const Setting *setting);

/* For a share inside a phrase, such as `chance 25%`. */
bool share_parse(const char *text, Place place, Share *share, Problems *problems);

/* Whether any creature of the library has this tag or status, given folded. */
bool library_has_label(const Library *library, const char *label);
