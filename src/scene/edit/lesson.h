/* Making a teacher's change to a lesson. */
#pragma once

#include "scene/edit/lesson-change.h"

/* The new scene is its author's, at the step that the change leads to. A scene with no lesson gains one. */
CaromScene *carom_lesson_change(const CaromScene *scene, CaromLessonChange change, GError **error);
