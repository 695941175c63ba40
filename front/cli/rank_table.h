/* What `longshore rank` prints. */
#ifndef CLI_RANK_TABLE_H
#define CLI_RANK_TABLE_H

#include "share/ranking.h"

typedef struct rank_table {
    const char *contest; /* its title; empty if there is none, as is the next */
    const char *course;
    const ls_terms *terms; /* NULL if nothing could rank */
    const ls_placing *placings;
    int count;
} rank_table;

void rank_table_as_text(const rank_table *table, ls_buffer *text);
void rank_table_as_json(const rank_table *table, ls_buffer *json);

#endif
