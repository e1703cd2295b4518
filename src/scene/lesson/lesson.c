#include "scene/lesson/lesson.h"

const char *const carom_page_words[] = {"none", "graphs", "impacts", "notebook", NULL};

void carom_lesson_free(CaromLesson *lesson)
{
    g_free(lesson->question);
    for (guint i = 0; i < lesson->choice_count; i++)
        g_free(lesson->choices[i]);
    for (guint i = 0; i < lesson->step_count; i++)
        g_free(lesson->steps[i].text);
    g_free(lesson->explanation);
    g_free(lesson);
}
