/* Finds what a problem's cases fail to test, and which cases would. */
#pragma once

#include "audit/result.h"
#include "verdict/judge.h"

struct audit_options {
    struct judge_options judge;
    struct search_options search;
    void (*on_progress)(const char *problem, const char *task, size_t done, size_t count); /* from any thread */
};

/* The record must not move. */
void audit_run(struct toolchain *toolchain, const struct selected *selected, const struct audit_options *options,
               struct audit *audit);
size_t audit_missing_count(const struct audit *audit);
enum exit_status audit_status(const struct audit *audit);
void audit_release(struct audit *audit);
