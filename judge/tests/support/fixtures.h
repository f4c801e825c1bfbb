/* A fixture is a solution whose opening comment says how to judge it, and what must come of that:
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

/* Judges each file of that folder of tests/fixtures as a problem of its own. A failure names the file. */
void fixtures_judge(const char *folder, const char *compiler);
/* The value of the `index`th line of the opening comment with that key, or NULL. */
const char *fixture_field(const char *source, const char *key, int index);
/* The text with every run of white space made one space. */
const char *unwrapped(const char *wrapped);
