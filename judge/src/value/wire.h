/* The bytes in which values cross to and from the worker, which shares this header.
 *
 *   value  = NULL | FALSE | TRUE | INT zigzag | LARGE varint | REAL 8-bytes | STRING text | ARRAY varint value*
 *   text   = varint byte*
 *
 * Neither side can run off its buffer: a writer turns `full`, a reader turns `bad`, and both stay so. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum wire_tag { WIRE_NULL, WIRE_FALSE, WIRE_TRUE, WIRE_INT, WIRE_LARGE, WIRE_REAL, WIRE_STRING, WIRE_ARRAY };

/* As deep as a value in a case file can be. */
enum { WIRE_NESTING_MAX = 96 };

struct wire_writer {
    unsigned char *at, *end;
    bool full;
};

struct wire_reader {
    const unsigned char *at, *end;
    bool bad;
};

static inline void wire_put_byte(struct wire_writer *writer, unsigned byte) {
    if (writer->at < writer->end)
        *writer->at++ = (unsigned char)byte;
    else
        writer->full = true;
}

static inline void wire_put_bytes(struct wire_writer *writer, const void *bytes, size_t size) {
    if (size > (size_t)(writer->end - writer->at)) {
        writer->full = true;
    } else if (size) {
        memcpy(writer->at, bytes, size);
        writer->at += size;
    }
}

static inline void wire_put_varint(struct wire_writer *writer, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        wire_put_byte(writer, (unsigned)(number & 0x7f) | 0x80);
    wire_put_byte(writer, (unsigned)number);
}

static inline void wire_put_tagged(struct wire_writer *writer, enum wire_tag tag, uint64_t number) {
    wire_put_byte(writer, tag);
    wire_put_varint(writer, number);
}

static inline void wire_put_int(struct wire_writer *writer, int64_t number) {
    wire_put_tagged(writer, WIRE_INT, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

static inline void wire_put_real(struct wire_writer *writer, double number) {
    wire_put_byte(writer, WIRE_REAL);
    wire_put_bytes(writer, &number, sizeof number);
}

static inline void wire_put_string(struct wire_writer *writer, const void *bytes, size_t size) {
    wire_put_tagged(writer, WIRE_STRING, size);
    wire_put_bytes(writer, bytes, size);
}

/* Returns NULL if there are not that many. */
static inline const unsigned char *wire_get_bytes(struct wire_reader *reader, uint64_t size) {
    if (size > (uint64_t)(reader->end - reader->at)) {
        reader->bad = true;
        return NULL;
    }
    reader->at += size;
    return reader->at - size;
}

static inline unsigned wire_get_byte(struct wire_reader *reader) {
    const unsigned char *byte = wire_get_bytes(reader, 1);
    return byte ? *byte : 0;
}

static inline uint64_t wire_get_varint(struct wire_reader *reader) {
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        unsigned byte = wire_get_byte(reader);
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    reader->bad = true;
    return 0;
}

/* These two read what follows the tag. */
static inline int64_t wire_get_int(struct wire_reader *reader) {
    uint64_t zigzag = wire_get_varint(reader);
    return (int64_t)(zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1);
}

static inline double wire_get_real(struct wire_reader *reader) {
    double number = 0;
    const unsigned char *bytes = wire_get_bytes(reader, sizeof number);
    if (bytes)
        memcpy(&number, bytes, sizeof number);
    return number;
}
