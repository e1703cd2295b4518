#include "lab/answers/judge.h"

#include "scene/text/amounts.h"

#include <glib/gi18n.h>

#define NEAR 3.0 /* tolerances */

/* An answer that lies on the very edge is right, whatever the rounding. */
static gboolean is_within(const CaromExercise *ask, double given, double value, double tolerances)
{
    return fabs(given - value) <=
           tolerances * (ask->tolerance * fabs(value) + ask->margin) + 1e-9 * fabs(value);
}

static CaromSlip slip_of(const CaromExercise *ask, double given, double value)
{
    double power = given * value > 0 ? round(log10(given / value)) : 0;
    if (is_within(ask, given, value, NEAR))
        return CAROM_SLIP_NEAR;
    if (is_within(ask, -given, value, 1))
        return CAROM_SLIP_SIGN;
    if (power != 0 && is_within(ask, given / pow(10, power), value, 1))
        return CAROM_SLIP_POWER_OF_TEN;
    return given != 0 && is_within(ask, 1 / given, value, 1) ? CAROM_SLIP_INVERSE : CAROM_SLIP_NONE;
}

static void judge_choice(const CaromExercise *ask, const char *text, CaromJudgement *judgement,
                         GError **complaint)
{
    guint64 choice = 0;
    if (ask->choice_count == 0 ||
        !g_ascii_string_to_unsigned(text, 10, 1, ask->choice_count, &choice, NULL)) {
        judgement->verdict = CAROM_UNREADABLE;
        carom_refuse(complaint, _("This is not one of the choices"));
        return;
    }
    judgement->given = (double)choice;
    if (ask->answer > 0)
        judgement->verdict = choice == ask->answer ? CAROM_RIGHT : CAROM_WRONG;
    for (guint i = ask->mistake_count; judgement->verdict == CAROM_WRONG && i-- > 0;)
        judgement->mistake = ask->mistakes[i].choice == choice ? (int)i : judgement->mistake;
}

CaromJudgement carom_judge(const CaromExercise *ask, const CaromAnswerKey *key, const char *text, char point,
                           GError **complaint)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    CaromJudgement judgement = {*trimmed ? CAROM_FOR_THE_TEACHER : CAROM_UNANSWERED, NAN, -1};
    if (!*trimmed || ask->kind == CAROM_WANTS_SENTENCE)
        return judgement;
    if (ask->kind == CAROM_WANTS_CHOICE) {
        judge_choice(ask, trimmed, &judgement, complaint);
        return judgement;
    }
    if (!carom_amount_parse(trimmed, ask->unit, point, &judgement.given, complaint))
        return (CaromJudgement){CAROM_UNREADABLE, NAN, -1};
    if (!isnan(key->value))
        judgement.verdict = is_within(ask, judgement.given, key->value, 1) ? CAROM_RIGHT : CAROM_WRONG;
    if (judgement.verdict != CAROM_WRONG)
        return judgement;
    for (guint i = ask->mistake_count; i-- > 0;)
        judgement.mistake = is_within(ask, judgement.given, key->mistakes[i], 1) ? (int)i : judgement.mistake;
    judgement.slip = judgement.mistake < 0 ? slip_of(ask, judgement.given, key->value) : CAROM_SLIP_NONE;
    return judgement;
}

const char *carom_judgement_hint(const CaromExercise *ask, CaromJudgement judgement)
{
    static const char *const slips[] = {
        [CAROM_SLIP_NONE] = N_("Look at the step again, and check your working."),
        [CAROM_SLIP_SIGN] = N_("Check the sign: which way is positive?"),
        [CAROM_SLIP_POWER_OF_TEN] = N_("You are out by a power of ten. Check your units."),
        [CAROM_SLIP_INVERSE] = N_("You may have divided the wrong way round."),
        [CAROM_SLIP_NEAR] = N_("You are close. Measure again, and keep more figures."),
    };
    if (judgement.mistake >= 0 && *ask->mistakes[judgement.mistake].hint)
        return ask->mistakes[judgement.mistake].hint;
    return judgement.slip == CAROM_SLIP_NONE && *ask->hint ? ask->hint : _(slips[judgement.slip]);
}
