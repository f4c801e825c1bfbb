/* What a driver can use besides the prelude. */
#ifndef CJUDGE_DRIVER_API_H
#define CJUDGE_DRIVER_API_H

/* Ends the case as a wrong answer. */
_Noreturn void judge_fail(const char *why);
/* Says that the case itself makes no sense, so that the problem is not judged. */
_Noreturn void judge_bad_case(const char *why);

enum judge_kind { JUDGE_NULL, JUDGE_BOOL, JUDGE_INTEGER, JUDGE_REAL, JUDGE_STRING, JUDGE_ARRAY };

/* An input or an answer of a shape that no plain C type has. */
struct judge_value {
    enum judge_kind kind;
    int count;         /* of an array's items */
    long long integer; /* of a bool too */
    double real;
    const char *string;
    struct judge_value *items;
};

#endif
