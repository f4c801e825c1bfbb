/* The rows of the bench that draw inputs. */
#pragma once

void bench_drawing(void);
void bench_searching(void);
void bench_references(void);
void bench_passes(void);
void bench_audits(void);
void bench_growth(void);
