#include "paste/english/promises.h"

#include "paste/words.h"

#include <string.h>

#define ANSWERS "answer|answers|result|results|output|product|calculation|calculations"

bool promises_answer_fits(const string_list *unread) {
    VEC_EACH (line, unread)
        if (words_find(*line, "fit|fits|32-bit|32 bit|64-bit|2^31|not exceed|doesn't exceed|less than|at most") &&
            words_find(*line, ANSWERS "|sum|number of"))
            return true;
    return false;
}

const char *promises_find_bound(const string_list *unread) {
    VEC_EACH (line, unread) {
        bool compares = words_find(*line, "<|>|at most|in the range|between|exceed|up to|no more than|less than");
        if (compares && strpbrk(*line, "0123456789") && !words_find(*line, ANSWERS))
            return *line;
    }
    return NULL;
}
