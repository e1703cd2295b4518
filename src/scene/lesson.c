#include "scene/lesson.h"

const char *const carom_page_words[] = {"none", "graphs", "impacts", "notebook", "gates", NULL};

void carom_lesson_free(CaromLesson *lesson)
{
    g_free(lesson->question);
    for (guint i = 0; i < lesson->choice_count; i++)
        g_free(lesson->choices[i]);
    for (guint i = 0; i < lesson->step_count; i++) {
        g_free(lesson->steps[i].text);
        g_free(lesson->steps[i].asks);
    }
    g_free(lesson->id);
    g_free(lesson->explanation);
    g_free(lesson);
}

const CaromExercise *carom_lesson_find_ask(const CaromLesson *lesson, const char *id, guint *step)
{
    for (guint i = 0; i < lesson->step_count; i++) {
        for (guint k = 0; k < lesson->steps[i].ask_count; k++) {
            if (!g_str_equal(lesson->steps[i].asks[k].id, id))
                continue;
            if (step)
                *step = i + 1;
            return &lesson->steps[i].asks[k];
        }
    }
    return NULL;
}
