/* The copy of a lesson that is handed out. See docs/hand-in-format.md. */
#pragma once

#include "scene/scene.h"

/* The text of its file. The scene has a lesson. */
char *carom_student_copy_write(const CaromScene *scene);

/* Whether the scene is a lesson as its teacher has it, and so one to copy or to mark from. */
gboolean carom_check_teachers_lesson(const CaromScene *scene, GError **error);
