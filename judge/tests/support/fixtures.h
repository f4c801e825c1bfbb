/* The files of tests/fixtures, which every name here starts from. They are workspaces, texts, scripts and solutions.
 *
 * A solution's opening comment says how to judge it, and what must come of that:
 *
 *     verdict: WA            or "not judged"
 *     case: {...}            one case; may be repeated
 *     settings: {...}        its problem.json
 *     folder: NAME           its problem's name, if that is not the file's
 *     says: TEXT             the report or the errors hold this, however it is wrapped; may be repeated
 *     never: TEXT            they do not; may be repeated
 *     only: gcc              no other compiler is asked
 */
#pragma once

#include "base/memory.h"

const char *fixture_text(const char *name);
/* Copies what a folder holds into the test's workspace. */
void fixture_copy(const char *folder);
/* Runs a script, which may be followed by arguments, in the workspace, and asserts its exit status. */
void fixture_run(int status, const char *script);
/* What a folder holds, in order, as "FOLDER/NAME". It asserts that there is something. */
string_list fixtures_in(const char *folder);

/* Judges each solution of the folder in a run of its own, by the text report. A failure names the file. */
void fixtures_judge(const char *folder, const char *compiler);
/* Judges them all in one run, by the JSON report. The `case` lines are the lines of a cases.json, and `says` and
 * `never` look only at the problem's error, the variant's message and that of its first failing case. */
void fixtures_judge_together(const char *folder);

/* The value of the `index`th line of the opening comment with that key, or NULL. */
const char *fixture_field(const char *source, const char *key, int index);
/* The text with every run of white space made one space. */
const char *unwrapped(const char *wrapped);
