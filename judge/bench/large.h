/* The rows of the bench on large files and large needs. */
#pragma once

void bench_reporting(void);
void bench_memory(void);
