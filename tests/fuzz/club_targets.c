/* A club's answers, and the file of the player's clubs. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "profile/preview_text.h"
#include "screens/online/online.h"

#include <stdlib.h>

enum { SCREENS_A_CASE = 3 };

/* Every request gets the same bytes. */
static struct {
    ls_bytes body;
    int status;
} answer;

static bool is_one_word(const char *text)
{
    while (*text > ' ' && *text <= '~') {
        text++;
    }
    return *text == '\0';
}

/* Nothing that a club says may find its way into a request's own lines. */
static int request(void *unused, const ls_http_request *asked)
{
    (void)unused;
    fuzz_require(ls_starts_with(asked->url, "https://club.example/api/v1/"));
    fuzz_require(is_one_word(asked->url) && (!asked->token || is_one_word(asked->token)));
    return 1;
}

static ls_news receive(void *unused, int channel, ls_buffer *bytes)
{
    (void)unused;
    (void)channel;
    ls_buffer_add(bytes, answer.body.data, answer.body.size);
    return (ls_news){LS_ANSWERED, answer.status};
}

static void close_channel(void *unused, int channel)
{
    (void)unused;
    (void)channel;
}

/* The same bytes are also tried as what a player might paste, and as a card. */
static void read_as_text(ls_bytes bytes)
{
    ls_buffer text = {0};
    ls_buffer_print(&text, "%s", "");
    ls_buffer_add(&text, bytes.data, bytes.size);
    ls_club_link link;
    ls_preview preview;
    if (ls_club_link_read(&link, (const char *)text.data)) {
        fuzz_require(is_one_word(link.address) && (!link.code[0] || ls_is_plain_code(link.code)));
    }
    ls_preview_read(&preview, (const char *)text.data);
    ls_buffer_free(&text);
}

bool fuzz_club(ls_bytes bytes, ls_error *error)
{
    static const ls_screen *const screens[] = {&ls_boards_screen, &ls_contests_screen,
                                               &ls_club_tracks_screen};
    static const int statuses[] = {200, 200, 200, 201, 401, 422, 503};
    static ls_game *game;
    game = game ? game : fuzz_game_create();
    game->host.network = (ls_network){request, .receive = receive, .close = close_channel};
    ls_random random = fuzz_random(bytes);
    answer.body = bytes;
    answer.status = statuses[ls_random_below(&random, LS_COUNT(statuses))];
    read_as_text(bytes);

    ls_club_visit(&game->club, "https://club.example");
    ls_club_do(&game->club, (ls_deed)ls_random_below(&random, LS_DEED_COUNT), 1, "code");
    ls_game_move(game, ls_home(screens[ls_random_below(&random, LS_COUNT(screens))], 0));
    for (int depth = 0; depth < SCREENS_A_CASE; depth++) {
        fuzz_game_frame(game, 0.05, &random);
        ls_game_press_row(game, ls_top_layer(&game->state.stack)->cursor.row, 0);
    }
    ls_game_advance(game, 0.05);
    ls_club_leave(&game->club);

    ls_json_document *document = ls_json_parse(bytes);
    const bool is_json = document != NULL;
    ls_json_destroy(document);
    return is_json || ls_fail(error, "", 0, 0, "it is no object");
}

static ls_found read_file(void *bytes, const char *name, ls_buffer *file, ls_error *error)
{
    (void)name;
    (void)error;
    ls_buffer_add(file, ((const ls_buffer *)bytes)->data, ((const ls_buffer *)bytes)->size);
    return LS_FOUND;
}

static bool write_file(void *bytes, const char *name, ls_bytes file, ls_error *error)
{
    (void)name;
    (void)error;
    ls_buffer_free(bytes);
    ls_buffer_add(bytes, file.data, file.size);
    return true;
}

/* Whatever is accepted is written again in a way that reads back. */
bool fuzz_clubs(ls_bytes bytes, ls_error *error)
{
    static ls_papers papers;
    ls_buffer file = {0};
    ls_buffer_add(&file, bytes.data, bytes.size);
    const ls_storage storage = {.read = read_file, .write = write_file, .context = &file};
    const bool accepted = ls_papers_load(&papers, &storage, error);
    const int members = papers.member_count;
    fuzz_require(!accepted ||
                 (ls_papers_amend(&papers, &storage, &(ls_papers_change){0}, error) &&
                  ls_papers_load(&papers, &storage, error) && papers.member_count == members));
    ls_buffer_free(&file);
    return accepted;
}
