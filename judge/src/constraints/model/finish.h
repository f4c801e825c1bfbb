/* Works out what follows from all the parts of a model together, and indexes them for drawing. */
#pragma once

#include "constraints/model/build.h"

void finish_model(struct builder *builder);
