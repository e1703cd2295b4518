#include "scene/edit/fields.h"

#include <glib/gi18n.h>

#define SCENE CAROM_THING_SCENE
#define BALL CAROM_THING_BALL
#define ANCHOR CAROM_THING_ANCHOR
#define SPRING CAROM_THING_SPRING
#define WALL CAROM_THING_WALL

#define NUMBER CAROM_FIELD_NUMBER
#define WHOLE CAROM_FIELD_WHOLE
#define WORD CAROM_FIELD_WORD
#define SENTENCE CAROM_FIELD_SENTENCE
#define CHOICE CAROM_FIELD_CHOICE
#define FLAG CAROM_FIELD_FLAG

static const CaromChoice edges[] = {{"walls", N_("Walls")}, {"wrap", N_("Wrap")}, {"open", N_("Open")}, {0}};
static const CaromChoice contacts[] = {{"hard", N_("Hard")}, {"soft", N_("Soft")}, {0}};
static const CaromChoice guides[] = {{NULL, N_("None")}, {"x", N_("Level")}, {"y", N_("Upright")}, {0}};
static const CaromChoice looks[] = {{"handle", N_("Handle")}, {"target", N_("Target")}, {0}};
static const CaromChoice kinds[] = {{"spring", N_("Spring")}, {"band", N_("Band")}, {0}};
static const CaromChoice followings[] = {
    {NULL, N_("Never")}, {"false", N_("If asked")}, {"true", N_("At once")}, {0}};
static const CaromChoice additions[] = {
    {"balls", N_("Balls")}, {"links", N_("Links")}, {"nothing", N_("Nothing")}, {0}};
static const CaromChoice stiffnesses[] = {
    {NULL, N_("Automatic")}, {"spring_constant", N_("Springs")}, {"contact_stiffness", N_("Contact")}, {0}};

/* The sliders' parameters come between these and the rest. */
static const CaromField opening[] = {
    {SCENE, SENTENCE, "title", N_("Title"), NULL, N_("The scene’s name")},
    {SCENE, SENTENCE, "description", N_("Description"), NULL,
     N_("A sentence above the stage, on what to try")},
    {SCENE, NUMBER, "box.width", N_("Width"), N_("m"), N_("The width of the box"), 4, .heading = N_("Box")},
    {SCENE, NUMBER, "box.height", N_("Height"), N_("m"), N_("The height of the box"), 3},
    {SCENE, CHOICE, "box.edges.x", N_("Left and right"), NULL, N_("What a ball meets at the sides"),
     .choices = edges},
    {SCENE, CHOICE, "box.edges.y", N_("Top and bottom"), NULL, N_("What a ball meets above and below"),
     .choices = edges},
    {SCENE, CHOICE, "contact", N_("Contact"), NULL,
     N_("Hard balls rebound in an instant; soft ones squash like springs"), .choices = contacts,
     .heading = N_("Physics")},
};

static const CaromField rest[] = {
    {SCENE, WHOLE, "crowd.count", N_("Crowd size"), NULL,
     N_("How many equal balls are scattered in the free part of the box"), .heading = N_("Crowd")},
    {SCENE, NUMBER, "crowd.radius", N_("Radius of each"), N_("m"), N_("The radius of the crowd’s balls"),
     0.05},
    {SCENE, NUMBER, "crowd.mass", N_("Mass of each"), N_("kg"), N_("The mass of the crowd’s balls"), 0.1},
    {SCENE, NUMBER, "crowd.speed", N_("Speed of each"), N_("m/s"),
     N_("Each sets off in a random direction at this speed"), 1},
    {SCENE, WHOLE, "crowd.seed", N_("Seed"), NULL, N_("Another number scatters the crowd in another way"), 1},
    {SCENE, CHOICE, "controls.spring_constant.sets", N_("Spring slider sets"), NULL,
     N_("Which stiffness the Spring constant slider changes"), .choices = stiffnesses,
     .heading = N_("Controls")},
    {SCENE, NUMBER, "controls.spring_constant.min", N_("Its least"), N_("N/m"),
     N_("The bottom of the Spring constant slider"), .blank = N_("usual")},
    {SCENE, NUMBER, "controls.spring_constant.max", N_("Its most"), N_("N/m"),
     N_("The top of the Spring constant slider"), .blank = N_("usual")},
    {SCENE, CHOICE, "controls.ball_count.adds", N_("Ball count adds"), NULL,
     N_("Links hang from the last ball by a copy of the last spring"), .choices = additions},
    {SCENE, WHOLE, "controls.ball_count.max", N_("Most balls"), NULL, N_("The top of the Ball count slider"),
     1000},
    {SCENE, FLAG, "controls.click_throws", N_("A click throws"), NULL,
     N_("A click on empty space throws the first ball afresh")},
    {SCENE, FLAG, "controls.rails_come_off", N_("Rails come off"), NULL,
     N_("Offer a switch that takes balls off their rails")},

    {BALL, WORD, "id", N_("Name"), NULL, N_("What the stage, graphs and tables call it")},
    {BALL, NUMBER, "mass", N_("Mass"), N_("kg"), N_("The ball’s mass"), 1},
    {BALL, NUMBER, "radius", N_("Radius"), N_("m"), N_("A ball that touches something goes on touching it"),
     0.1},
    {BALL, NUMBER, "position[0]", N_("Position x"), N_("m"), N_("From the left of the box to the centre")},
    {BALL, NUMBER, "position[1]", N_("Position y"), N_("m"), N_("From the bottom of the box to the centre")},
    {BALL, NUMBER, "velocity[0]", N_("Velocity x"), N_("m/s"), N_("Positive to the right")},
    {BALL, NUMBER, "velocity[1]", N_("Velocity y"), N_("m/s"), N_("Positive upwards")},
    {BALL, NUMBER, "speed", N_("Speed"), N_("m/s"), N_("The size of the velocity")},
    {BALL, NUMBER, "angle", N_("Direction"), N_("°"), N_("Of the velocity, anticlockwise from the right")},
    {BALL, NUMBER, "spin", N_("Spin"), N_("rad/s"), N_("Positive is anticlockwise")},
    {BALL, NUMBER, "inertia", N_("Inertia"), N_("mr²"),
     N_("0.4 for a solid sphere, 0.5 for a disc, 1 for a hoop"), 0.4},
    {BALL, CHOICE, "guide", N_("Rail"), NULL, N_("A rail keeps the ball to one line, without friction"),
     .choices = guides},
    {BALL, WORD, "color", N_("Colour"), NULL, N_("A name such as “red”, or a code such as “#3584e4”"),
     .blank = N_("automatic")},

    {ANCHOR, WORD, "id", N_("Name"), NULL, N_("What springs call it")},
    {ANCHOR, NUMBER, "position[0]", N_("Position x"), N_("m"), N_("From the left of the box")},
    {ANCHOR, NUMBER, "position[1]", N_("Position y"), N_("m"), N_("From the bottom of the box")},
    {ANCHOR, CHOICE, "look", N_("Look"), NULL, N_("How it is drawn"), .choices = looks},
    {ANCHOR, CHOICE, "follows_pointer", N_("Follows the pointer"), NULL,
     N_("Whether it goes where the pointer does while the scene plays"), .choices = followings},
    {ANCHOR, NUMBER, "drive.amplitude[0]", N_("Amplitude x"), N_("m"), N_("How far it shakes to each side"),
     .heading = N_("Drive")},
    {ANCHOR, NUMBER, "drive.amplitude[1]", N_("Amplitude y"), N_("m"), N_("How far it shakes up and down")},
    {ANCHOR, NUMBER, "drive.frequency", N_("Frequency"), N_("Hz"), N_("How often it shakes")},

    {SPRING, CHOICE, "kind", N_("Kind"), NULL, N_("A band goes slack below its rest length"),
     .choices = kinds},
    {SPRING, NUMBER, "stiffness", N_("Stiffness"), N_("N/m"),
     N_("Leave it empty to follow the Spring constant slider"), .blank = N_("as slider")},
    {SPRING, NUMBER, "rest_length", N_("Rest length"), N_("m"),
     N_("From centre to centre, when it gives no force")},
    {SPRING, NUMBER, "damping", N_("Damping"), N_("kg/s"),
     N_("The force for each m/s at which its length changes")},
    {SPRING, WORD, "from", N_("From"), NULL, N_("The name of the ball or anchor at one end")},
    {SPRING, WORD, "to", N_("To"), NULL, N_("The name of the ball or anchor at the other end")},

    {WALL, NUMBER, "length", N_("Length"), N_("m"), N_("The lower end stays where it is")},
    {WALL, NUMBER, "angle", N_("Slope"), N_("°"),
     N_("Positive rises to the right; the lower end stays where it is")},
    {WALL, NUMBER, "from[0]", N_("Start x"), N_("m"), N_("From the left of the box")},
    {WALL, NUMBER, "from[1]", N_("Start y"), N_("m"), N_("From the bottom of the box")},
    {WALL, NUMBER, "to[0]", N_("End x"), N_("m"), N_("From the left of the box")},
    {WALL, NUMBER, "to[1]", N_("End y"), N_("m"), N_("From the bottom of the box")},
};

guint carom_field_count(void)
{
    return G_N_ELEMENTS(opening) + CAROM_PARAMETERS + G_N_ELEMENTS(rest);
}

CaromField carom_field(guint index)
{
    if (index < G_N_ELEMENTS(opening))
        return opening[index];
    index -= (guint)G_N_ELEMENTS(opening);
    if (index >= CAROM_PARAMETERS)
        return rest[index - CAROM_PARAMETERS];
    const CaromParameter *parameter = carom_parameter(index);
    return (CaromField){SCENE,
                        NUMBER,
                        parameter->key,
                        parameter->label,
                        parameter->unit,
                        parameter->explanation,
                        parameter->fallback,
                        isnan(parameter->fallback) ? N_("as balls") : NULL};
}
