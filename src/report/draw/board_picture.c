#include "src/report/draw/board_picture.h"

#include "cgt/core/number.h"
#include "src/report/text/heat_words.h"

#include <math.h>

#define CELL AMZ_CELL
#define COORDINATES 18.0
#define TAG_LENGTH 10

#define WHITE AMZ_RGB(0xffffff)
#define BURNED AMZ_RGB(0x77736e)
#define UNREACHABLE AMZ_RGB(0xe4e2df)
#define GRID AMZ_RGB(0xaaa6a0)

typedef struct {
    const amz_scene *scene;
    const amz_board *board;
    amz_canvas *canvas;
    amz_point corner;                        // of the squares
    bool tagged[AMZ_MAX_SIDE][AMZ_MAX_SIDE]; // [rank][file]
} drawing;

static amz_point centre_of(const drawing *picture, amz_square square)
{
    return amz_shifted(picture->corner, (square.file + 0.5) * CELL,
                       (picture->board->height - square.rank - 0.5) * CELL);
}

// The board may show the position before the move or after it.
static cgt_side mover_of(const amz_board *board, amz_move move)
{
    return amz_owner_of(board, amz_board_at(board, move.to) == AMZ_EMPTY ? move.from : move.to);
}

static void draw_move(const drawing *picture, amz_marked_move marked)
{
    amz_move move = marked.move;
    amz_point path[] = {centre_of(picture, move.from), centre_of(picture, move.to),
                        centre_of(picture, move.arrow)};
    amz_mark_move(picture->canvas, path, marked.mark, mover_of(picture->board, move));
}

amz_colour amz_room_tint(const amz_survey_room *room)
{
    if (room->contested)
        return AMZ_RGB(0xffe9a3);
    return room->owner == AMZ_BLACK ? AMZ_RGB(0xbcd6f0) : AMZ_RGB(0xfbe3e6);
}

static bool holds(const GArray *squares, amz_square square)
{
    for (guint i = 0; i < squares->len; i++)
        if (memcmp(&g_array_index(squares, amz_square, i), &square, sizeof square) == 0)
            return true;
    return false;
}

static void draw_contents(const drawing *picture, const amz_survey_room *room, amz_square square)
{
    const double radius = CELL * 0.35;
    amz_point centre = centre_of(picture, square);
    amz_cell cell = amz_board_at(picture->board, square);
    if (cell != AMZ_EMPTY) {
        cgt_side side = cell == AMZ_BLACK_AMAZON ? AMZ_BLACK : AMZ_WHITE;
        amz_mark_stone(picture->canvas, centre, radius, side);
        if (holds(room->blockers, square))
            amz_mark_blocker(picture->canvas, centre, radius, side);
    } else if (holds(room->wasted, square)) {
        amz_mark_cross(picture->canvas, centre);
    } else {
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            if (room->contested ? holds(room->guarded[side], square) : room->owner == side)
                amz_mark_dot(picture->canvas, centre, side);
    }
    amz_canvas_text(picture->canvas, amz_shifted(centre, 1.5 - CELL / 2, 5.5 - CELL / 2),
                    room->label.text,
                    (amz_font){.size = 7.5, .colour = AMZ_FAINT_INK, .align = AMZ_ALIGN_LEFT});
}

static void draw_squares(const drawing *picture)
{
    const amz_board *board = picture->board;
    const amz_scene *scene = picture->scene;
    amz_canvas_rectangle(picture->canvas, picture->corner, board->width * CELL,
                         board->height * CELL, (amz_pen){.fill = BURNED});
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++) {
            if (amz_board_at(board, at) == AMZ_BURNED)
                continue;
            const amz_survey_room *room = amz_survey_room_at(scene->survey, scene->board, at);
            amz_mark_square(picture->canvas, centre_of(picture, at), CELL,
                            (amz_pen){.fill = room ? amz_room_tint(room) : UNREACHABLE});
            if (room)
                draw_contents(picture, room, at);
        }
}

// The share of an owner who is to be drawn in this scene, or else 0.
static double shown_share(const amz_scene *scene, guint index)
{
    const amz_owner *owner = &g_array_index(scene->owners, amz_owner, index);
    return owner->board == scene->board && fabs(owner->share) >= AMZ_LIKELY_SHARE ? owner->share
                                                                                  : 0;
}

static void draw_owners(const drawing *picture)
{
    const amz_scene *scene = picture->scene;
    for (guint i = 0; scene->owners && i < scene->owners->len; i++)
        if (shown_share(scene, i) != 0)
            amz_mark_expected(picture->canvas,
                              centre_of(picture, g_array_index(scene->owners, amz_owner, i).square),
                              shown_share(scene, i));
}

static void draw_grid(const drawing *picture)
{
    double width = picture->board->width * CELL, height = picture->board->height * CELL;
    amz_pen pen = {.stroke = GRID, .width = 0.6};
    amz_font font = {.size = 10, .colour = AMZ_FAINT_INK};
    for (int file = 0; file < picture->board->width; file++) {
        amz_point top = amz_shifted(picture->corner, file * CELL, 0);
        amz_canvas_line(picture->canvas, top, amz_shifted(top, 0, height), pen);
        amz_canvas_text(picture->canvas, amz_shifted(top, CELL / 2, height + COORDINATES / 2),
                        amz_file_name(file).text, font);
    }
    for (int row = 0; row < picture->board->height; row++) {
        amz_point left = amz_shifted(picture->corner, 0, row * CELL);
        g_autofree char *number = g_strdup_printf("%d", picture->board->height - row);
        amz_canvas_line(picture->canvas, left, amz_shifted(left, width, 0), pen);
        amz_canvas_text(picture->canvas, amz_shifted(left, -COORDINATES / 2, CELL / 2), number,
                        font);
    }
    amz_canvas_rectangle(picture->canvas, picture->corner, width, height,
                         (amz_pen){.stroke = AMZ_INK, .width = 1.2});
}

static bool lies_on(amz_square at, amz_square from, amz_square to)
{
    int across = to.file - from.file, up = to.rank - from.rank;
    return (at.file - from.file) * up == (at.rank - from.rank) * across &&
           (at.file - from.file) * (at.file - to.file) <= 0 &&
           (at.rank - from.rank) * (at.rank - to.rank) <= 0;
}

typedef enum { BUSY, OVERHANG, INSIDE } tag_ground;

// A tag lies on its room's empty squares, and may hang over burned ones.
static tag_ground ground_at(const drawing *picture, const amz_survey_room *room, amz_square at)
{
    const amz_scene *scene = picture->scene;
    if (!amz_board_has(picture->board, at) || picture->tagged[at.rank][at.file])
        return BUSY;
    if (amz_board_at(picture->board, at) == AMZ_BURNED)
        return OVERHANG;
    if (amz_board_at(picture->board, at) != AMZ_EMPTY || holds(room->wasted, at) ||
        scene->survey->cuts[scene->board].region_at[at.rank][at.file] != (int)room->index)
        return BUSY;
    for (size_t i = 0; i < scene->move_count; i++) {
        amz_move move = scene->moves[i].move;
        if (lies_on(at, move.from, move.to) || lies_on(at, move.to, move.arrow))
            return BUSY;
    }
    return INSIDE;
}

// How well a run of squares along a rank suits a tag: by how much of it is inside the room, then
// by how much of its border is. 0 if it will not do.
static int rate_run(const drawing *picture, const amz_survey_room *room, amz_square first,
                    int length)
{
    int inside = 0, border = 0;
    for (int up = -1; up <= 1; up++)
        for (int across = -1; across <= length; across++) {
            amz_square at = {(int8_t)(first.file + across), (int8_t)(first.rank + up)};
            tag_ground ground = ground_at(picture, room, at);
            bool in_run = up == 0 && across >= 0 && across < length;
            if (in_run && ground == BUSY)
                return 0;
            *(in_run ? &inside : &border) += ground == INSIDE;
        }
    return inside ? inside * 4 * TAG_LENGTH + border : 0;
}

static bool place_tag(drawing *picture, const amz_survey_room *room, int length, amz_point *centre)
{
    int best = 0;
    amz_square first = {0, 0};
    for (amz_square at = {0, 0}; at.rank < picture->board->height; at.rank++)
        for (at.file = 0; at.file < picture->board->width; at.file++) {
            int rating = rate_run(picture, room, at, length);
            if (rating > best) {
                best = rating;
                first = at;
            }
        }
    for (int i = 0; best && i < length; i++)
        picture->tagged[first.rank][first.file + i] = true;
    *centre = amz_shifted(centre_of(picture, first), (length - 1) * CELL / 2, 0);
    return best > 0;
}

static char *number_text(cgt_store *store, cgt_game number, cgt_style style)
{
    return cgt_write(store, number, style, CGT_MAX_TEXT);
}

char *amz_room_value_text(const amz_survey_room *room, cgt_store *store, cgt_style style,
                          size_t max_length)
{
    bool latex = style == CGT_LATEX;
    char *value = cgt_write(store, room->facts.value, style, max_length);
    if (value)
        return value;
    if (amz_mean_is_estimated(&room->facts) && !amz_range_is_telling(room->facts.bounds)) {
        long guess = lround(amz_guess_of(&room->facts, store).mean);
        g_autofree char *about = number_text(store, cgt_integer(store, guess), style);
        return g_strdup_printf(latex ? "\\mbox{about }{%s}" : "about %s", about);
    }
    if (amz_mean_is_estimated(&room->facts)) {
        g_autofree char *least =
            number_text(store, cgt_integer(store, room->facts.bounds.min), style);
        g_autofree char *most =
            number_text(store, cgt_integer(store, room->facts.bounds.max), style);
        return g_strdup_printf(latex ? "%s\\mbox{ to }{%s}" : "%s to %s", least, most);
    }
    g_autofree char *mean = number_text(store, amz_known_mean(&room->facts), style);
    return g_strdup_printf(latex ? "\\mbox{mean }{%s}" : "mean %s", mean);
}

// A tag too long for the room's free squares is left to the table of rooms.
static void draw_tag(drawing *picture, const amz_survey_room *room)
{
    cgt_store *store = picture->scene->store;
    g_autofree char *plain = amz_room_value_text(room, store, CGT_UNICODE, TAG_LENGTH);
    amz_font font = {.size = 12, .bold = true};
    double width = MAX(amz_text_width(plain, font) + 6, 18);
    amz_point centre;
    if (!place_tag(picture, room, (int)ceil(width / (CELL + 4)), &centre))
        return;
    centre.y += 2;
    amz_canvas_rectangle(picture->canvas, amz_shifted(centre, -width / 2, -8.5), width, 17,
                         (amz_pen){.fill = WHITE, .stroke = AMZ_FAINT_INK, .width = 0.6});
    g_autofree char *text =
        amz_room_value_text(room, store, amz_canvas_style(picture->canvas), TAG_LENGTH);
    amz_canvas_math(picture->canvas, centre, text, font);
}

amz_point amz_scene_size(const amz_scene *scene)
{
    const amz_board *board = &scene->survey->sum.boards[scene->board];
    return (amz_point){board->width * CELL + COORDINATES + 2,
                       board->height * CELL + COORDINATES + 2};
}

void amz_scene_draw(const amz_scene *scene, amz_canvas *canvas, amz_point corner)
{
    const amz_survey *survey = scene->survey;
    drawing picture = {.scene = scene,
                       .board = &survey->sum.boards[scene->board],
                       .canvas = canvas,
                       .corner = amz_shifted(corner, COORDINATES, 2)};
    draw_squares(&picture);
    draw_owners(&picture);
    draw_grid(&picture);
    for (size_t i = 0; i < survey->room_count; i++)
        if (survey->rooms[i].board == scene->board)
            draw_tag(&picture, &survey->rooms[i]);
    for (size_t i = 0; i < scene->move_count; i++)
        draw_move(&picture, scene->moves[i]);
}

unsigned amz_scene_symbols(const amz_scene *scene)
{
    unsigned symbols = 0;
    for (size_t i = 0; i < scene->survey->room_count; i++) {
        const amz_survey_room *room = &scene->survey->rooms[i];
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            if (room->contested ? room->guarded[side]->len : room->owner == side)
                symbols |= 1U << (AMZ_SYMBOL_BLACK_SQUARE + side);
        symbols |= (unsigned)(room->blockers->len > 0) << AMZ_SYMBOL_BLOCKER;
        symbols |= (unsigned)(room->wasted->len > 0) << AMZ_SYMBOL_WASTED;
    }
    for (guint i = 0; scene->owners && i < scene->owners->len; i++)
        if (shown_share(scene, i) != 0)
            symbols |= 1U << (shown_share(scene, i) > 0 ? AMZ_SYMBOL_BLACK_EXPECTED
                                                        : AMZ_SYMBOL_WHITE_EXPECTED);
    for (size_t i = 0; i < scene->move_count; i++) {
        amz_mark mark = scene->moves[i].mark;
        cgt_side side = mover_of(&scene->survey->sum.boards[scene->board], scene->moves[i].move);
        symbols |= 1U << (AMZ_SYMBOL_BEST + 2 * mark + (mark == AMZ_MARK_MISTAKE ? 0 : side));
        symbols |= 1U << (AMZ_SYMBOL_SHOT + side);
    }
    return symbols;
}
