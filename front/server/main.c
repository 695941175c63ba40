/* longshore-server: a club, and its owner's commands. */
#include "server/examine/examiner.h"
#include "server/owner/commands.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: longshore-server [OPTIONS]            serves a club, until Ctrl+C or SIGTERM\n"
    "       longshore-server [OPTIONS] COMMAND    looks after one, running or not\n"
    "\n"
    "Where the club is kept:\n"
    "  --data FOLDER       for its SQLite file; ~/.local/share/longshore-club unless given\n"
    "  --database URL      postgresql://..., which several servers can share\n"
    "\n"
    "Serving:\n"
    "  --listen ADDRESS    127.0.0.1 unless given; 0.0.0.0 or :: lets other machines in\n"
    "  --port N            8470 unless given; 0 takes any that is free\n"
    "  --site FOLDER       the browser game, as `make web` writes it\n"
    "  --url URL           the club's public address, for links\n"
    "  --own-url URL       this server's own, if it is one of several\n"
    "  --proxy ADDRESS     believe its X-Forwarded-For; give it once for each proxy\n"
    "  --allowance N       let each address do N times as much\n"
    "\n"
    "Commands:\n"
    "  list players|runs|boards|tracks|contests|invitations|reports [FILTER]\n"
    "  remove run|board|track|player|contest|invitation ID\n"
    "  ban PLAYER, unban PLAYER, rename PLAYER NAME\n"
    "  dismiss player|track ID      closes the reports of it\n"
    "  set name NAME, set entry open|invitation\n"
    "  invite [--uses N] [--days N]\n"
    "  contest FILE [--starts TIME] [--ends TIME] [--season NAME]\n"
    "  backup FILE, restore FILE\n";

static int run(int count, char **arguments, ls_error *error)
{
    server_options options;
    if (!options_read(count, arguments, &options, error)) {
        return OWNER_BAD_USAGE;
    }
    if (options.help || options.version) {
        fputs(options.help ? usage : "longshore-server " LS_VERSION "\n", stdout);
        return OWNER_DONE;
    }
    if (options.word_count > 0) {
        return owner_run(&options, error);
    }
    return server_run(&options, error) ? OWNER_DONE : OWNER_BAD_INPUT;
}

int main(int count, char **arguments)
{
    /* A client that has gone, or a file that may not grow, is then an error like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0) {
        fputs("longshore-server: libsodium cannot start\n", stderr);
        return OWNER_BAD_INPUT;
    }
    if (count == 3 && strcmp(arguments[1], EXAMINE_COMMAND) == 0) {
        return examiner_main(arguments[2]);
    }
    ls_error error;
    const int status = run(count, arguments, &error);
    if (status != OWNER_DONE) {
        char text[LS_ERROR_TEXT_SIZE];
        ls_error_text(&error, text);
        fprintf(stderr, "longshore-server: %s\n", text);
    }
    return status;
}
