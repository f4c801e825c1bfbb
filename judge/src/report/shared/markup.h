/* Keeps users' text from being read as markup. Control characters and stray bytes become \x escapes. */
#pragma once

#include "base/buf.h"

/* For XML and HTML, in content or in a quoted attribute. */
void markup_add_xml(struct buf *out, const char *text);
void markup_add_xml_bytes(struct buf *out, const char *text, size_t length);
/* For one line of Markdown, in a table or out of one. */
void markup_add_markdown(struct buf *out, const char *text);
