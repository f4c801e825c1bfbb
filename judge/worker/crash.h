/* Turns fatal signals and the sanitizers' reports into faults, and records where the solution was at any fault. */
#pragma once

/* Without this, as under a debugger, signals and reports take their usual course. */
void crash_install_handlers(void);
