/* Turns fatal signals and the sanitizers' reports into faults, and records where the solution was at any fault. */
#pragma once

/* Without this, as under a debugger, signals and reports take their usual course. */
void crash_install_handlers(void);
/* Call when the solution gives up control: raises the fault of an overrun that only the object-size check has seen. */
void crash_if_overrun(void);
