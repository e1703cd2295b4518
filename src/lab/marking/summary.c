#include "lab/marking/summary.h"

#include <glib/gi18n.h>

enum { FIGURES = 4, LONGEST_QUOTE = 80 };

static gboolean has_full_marks(const CaromMarking *marking, CaromPlace place)
{
    const CaromMarkedAnswer *answer = carom_marking_answer(marking, place);
    return answer->teachers_mark == CAROM_NO_MARK
               ? answer->judgement.verdict == CAROM_RIGHT
               : answer->teachers_mark == (int)carom_marking_ask(marking, place.question)->marks;
}

static CaromScore score_of(const CaromMarking *marking, CaromPlace first, CaromPlace end)
{
    CaromScore score = {0};
    for (CaromPlace place = first; place.student < end.student; place.student++) {
        for (place.question = first.question; place.question < end.question; place.question++) {
            int mark = carom_marking_mark(marking, place);
            score.marks += (guint)MAX(mark, 0);
            score.out_of += carom_marking_ask(marking, place.question)->marks;
            score.waiting += carom_marking_is_waiting(marking, place) ? 1 : 0;
            score.full += has_full_marks(marking, place) ? 1 : 0;
        }
    }
    return score;
}

CaromScore carom_score_of_student(const CaromMarking *marking, guint student)
{
    return score_of(marking, (CaromPlace){student, 0}, (CaromPlace){student + 1, marking->asks->len});
}

CaromScore carom_score_of_question(const CaromMarking *marking, guint question)
{
    return score_of(marking, (CaromPlace){0, question}, (CaromPlace){marking->entries->len, question + 1});
}

CaromScore carom_score_of_class(const CaromMarking *marking)
{
    return score_of(marking, (CaromPlace){0, 0}, (CaromPlace){marking->entries->len, marking->asks->len});
}

static char *prediction_of(const CaromMarking *marking, guint student)
{
    const CaromWork *work = &carom_marking_entry(marking, student)->hand_in->scene->work;
    return carom_text_on_one_line(carom_prediction_in_words(marking->lesson->lesson, work->prediction));
}

CaromSheet *carom_marking_sheet(const CaromMarking *marking)
{
    static const char *const last_headings[] = {"total", "out_of", "to_mark", "file"};
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_add_text(sheet, "name");
    carom_sheet_add_text(sheet, "prediction");
    for (guint i = 0; i < marking->asks->len; i++)
        carom_sheet_add_text(sheet, carom_marking_ask(marking, i)->id);
    for (gsize i = 0; i < G_N_ELEMENTS(last_headings); i++)
        carom_sheet_add_text(sheet, last_headings[i]);
    for (guint student = 0; student < marking->entries->len; student++) {
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_add_text(sheet, carom_marking_entry(marking, student)->name);
        carom_sheet_take_text(sheet, prediction_of(marking, student));
        for (guint i = 0; i < marking->asks->len; i++) {
            int mark = carom_marking_mark(marking, (CaromPlace){student, i});
            carom_sheet_add_number(sheet, mark == CAROM_NO_MARK ? NAN : (double)mark);
        }
        CaromScore score = carom_score_of_student(marking, student);
        carom_sheet_add_number(sheet, score.marks);
        carom_sheet_add_number(sheet, score.out_of);
        carom_sheet_add_number(sheet, score.waiting);
        carom_sheet_take_text(sheet, carom_text_on_one_line(carom_marking_entry(marking, student)->file));
    }
    return sheet;
}

static void tally_clear(gpointer tally)
{
    g_free(((CaromTally *)tally)->label);
}

static GArray *tallies_new(void)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(CaromTally));
    g_array_set_clear_func(tallies, tally_clear);
    return tallies;
}

/* Letter case and spacing make no difference. */
static void count(GArray *tallies, const char *label)
{
    g_autofree char *key = carom_name_key(label);
    for (guint i = 0; i < tallies->len; i++) {
        g_autofree char *known = carom_name_key(g_array_index(tallies, CaromTally, i).label);
        if (g_str_equal(key, known)) {
            g_array_index(tallies, CaromTally, i).count++;
            return;
        }
    }
    g_array_append_vals(tallies, &(CaromTally){g_strdup(label), 1}, 1);
}

static int compare_counts(gconstpointer one, gconstpointer other)
{
    return (int)((const CaromTally *)other)->count - (int)((const CaromTally *)one)->count;
}

GArray *carom_tally_predictions(const CaromMarking *marking)
{
    const CaromLesson *lesson = marking->lesson->lesson;
    GArray *tallies = tallies_new();
    for (guint i = 0; i < lesson->choice_count; i++)
        g_array_append_vals(tallies, &(CaromTally){g_strdup(lesson->choices[i]), 0, lesson->answer == i + 1},
                            1);
    for (guint student = 0; student < marking->entries->len; student++) {
        g_autofree char *prediction = prediction_of(marking, student);
        count(tallies, *prediction ? prediction : _("No prediction"));
    }
    if (lesson->choice_count == 0)
        g_array_sort(tallies, compare_counts);
    return tallies;
}

const char *carom_marking_mistake(const CaromMarking *marking, CaromPlace place)
{
    static const char *const slips[] = {
        [CAROM_SLIP_NONE] = N_("Another wrong value"),
        [CAROM_SLIP_SIGN] = N_("The wrong sign"),
        [CAROM_SLIP_POWER_OF_TEN] = N_("Out by a power of ten"),
        [CAROM_SLIP_INVERSE] = N_("Divided the wrong way round"),
        [CAROM_SLIP_NEAR] = N_("Close, but outside the tolerance"),
    };
    const CaromExercise *ask = carom_marking_ask(marking, place.question);
    CaromJudgement judgement = carom_marking_answer(marking, place)->judgement;
    if (judgement.verdict == CAROM_UNANSWERED)
        return _("No answer");
    if (judgement.verdict == CAROM_UNREADABLE)
        return ask->kind == CAROM_WANTS_CHOICE ? _("This is not one of the choices")
                                               : _("Not a number, or the wrong kind of unit");
    if (judgement.verdict != CAROM_WRONG)
        return NULL;
    if (judgement.mistake >= 0 && *ask->mistakes[judgement.mistake].hint)
        return ask->mistakes[judgement.mistake].hint;
    if (ask->kind == CAROM_WANTS_CHOICE)
        return NULL;
    return judgement.mistake >= 0 ? ask->mistakes[judgement.mistake].value : _(slips[judgement.slip]);
}

GArray *carom_tally_mistakes(const CaromMarking *marking, guint question)
{
    const CaromExercise *ask = carom_marking_ask(marking, question);
    GArray *tallies = tallies_new();
    for (CaromPlace place = {0, question}; place.student < marking->entries->len; place.student++) {
        const CaromMarkedAnswer *answer = carom_marking_answer(marking, place);
        const char *mistake = carom_marking_mistake(marking, place);
        if (has_full_marks(marking, place) || carom_marking_is_waiting(marking, place))
            continue;
        if (ask->kind == CAROM_WANTS_CHOICE && !isnan(answer->judgement.given))
            count(tallies, ask->choices[(guint)answer->judgement.given - 1]);
        else if (mistake)
            count(tallies, mistake);
        else if (answer->teachers_mark != CAROM_NO_MARK)
            count(tallies, answer->teachers_mark > 0 ? _("Some of the marks") : _("No marks"));
    }
    g_array_sort(tallies, compare_counts);
    return tallies;
}

char *carom_marking_right_answer(const CaromMarking *marking, CaromPlace place)
{
    const CaromExercise *ask = carom_marking_ask(marking, place.question);
    double value = carom_marking_answer(marking, place)->value;
    if (ask->kind == CAROM_WANTS_CHOICE)
        return g_strdup(ask->answer > 0 ? ask->choices[ask->answer - 1] : "");
    return isnan(value) ? g_strdup(ask->model)
                        : carom_answer_in_words(ask, carom_number_rounded(value, FIGURES).text);
}

char *carom_marking_outdated(const CaromMarking *marking, CaromPlace place)
{
    const CaromMarkedAnswer *answer = carom_marking_answer(marking, place);
    if (!answer->outdated_text)
        return NULL;
    if (g_str_equal(answer->outdated_text, answer->text))
        return g_strdup_printf(_("Your mark of %d is not used, since the question’s marks have changed."),
                               answer->outdated_mark);
    g_autofree char *words =
        carom_answer_in_words(carom_marking_ask(marking, place.question), answer->outdated_text);
    g_autofree char *line = carom_text_on_one_line(words);
    g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_QUOTE));
    g_autofree char *quote = g_strconcat(start, strlen(start) < strlen(line) ? "…" : "", NULL);
    return g_strdup_printf(_("Your mark of %d is not used, since it was for an earlier answer: “%s”"),
                           answer->outdated_mark, quote);
}
