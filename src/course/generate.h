/* Road trips: courses made from a seed. A seed gives the same text on every machine. */
#ifndef LS_COURSE_GENERATE_H
#define LS_COURSE_GENERATE_H

#include "base/bytes.h"

enum { LS_TRIP_STAGES = 5 };

/* Adds the text of a course of that many stages, from 1 to LS_MAX_STAGES. */
void ls_generate_course(uint32_t seed, int stages, ls_buffer *text);

/* The same from the second generator, whose roads have hairpins, bridges, jumps and the rest, and
 * need Modern handling. */
void ls_generate_journey(uint32_t seed, int stages, ls_buffer *text);

#endif
