/* Values to bytes and back. One function describes each message, and goes whichever way the wire
 * does, so that a reader and a writer cannot drift apart. */
#ifndef LS_NET_WIRE_H
#define LS_NET_WIRE_H

#include "base/bytes.h"

/* Set `out` to write, or `in` to read. Once `bad`, it reads only the least of every range. */
typedef struct ls_wire {
    ls_buffer *out;
    ls_bytes in;
    bool bad; /* a value was cut short, or out of its range */
} ls_wire;

void ls_wire_byte(ls_wire *wire, uint8_t *value);
void ls_wire_flag(ls_wire *wire, bool *value);
void ls_wire_hash(ls_wire *wire, uint64_t *value);

/* Its distance from `least`, seven bits to a byte. */
void ls_wire_whole(ls_wire *wire, int *value, int least, int most);

/* The same for an enum's value, which it returns. */
int ls_wire_choice(ls_wire *wire, int value, int count);

/* A size, and then the bytes. Those that are read point into the wire's own. */
void ls_wire_bytes(ls_wire *wire, ls_bytes *bytes, int most);

/* Likewise. Only UTF-8 with no control characters is read. */
void ls_wire_text(ls_wire *wire, char *text, size_t size);

/* Copies what fits of any text, less all that the wire would refuse. The two may be the same. */
void ls_copy_printable(char *target, size_t size, const char *text);

#endif
