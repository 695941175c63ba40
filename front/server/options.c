#include "server/options.h"

#include "base/fields.h"
#include "server/http/address.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_PORT = 8470, LAST_PORT = 65535, MOST_COUNT = 1000000, MOST_DAYS = 3650 };
enum { PLAIN_WORD = 1, USUAL_USES = 25, USUAL_DAYS = 14 };

static const struct option flags[] = {
    {"data", required_argument, NULL, 'd'},
    {"database", required_argument, NULL, 'b'},
    {"listen", required_argument, NULL, 'l'},
    {"port", required_argument, NULL, 'p'},
    {"site", required_argument, NULL, 's'},
    {"url", required_argument, NULL, 'u'},
    {"own-url", required_argument, NULL, 'o'},
    {"proxy", required_argument, NULL, 'x'},
    {"allowance", required_argument, NULL, 'a'},
    {"starts", required_argument, NULL, 'S'},
    {"ends", required_argument, NULL, 'E'},
    {"season", required_argument, NULL, 'N'},
    {"uses", required_argument, NULL, 'U'},
    {"days", required_argument, NULL, 'D'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {0},
};

static bool read_whole(const char *flag, int least, int most, int *value, ls_error *error)
{
    const ls_line line = {.error = error};
    ls_field field = {flag, .least = least, .most = most};
    field.whole = value;
    return ls_read_field(&line, (ls_word){optarg, (int)strlen(optarg), 0}, &field);
}

static bool read_url(const char *text, char url[URL_SIZE], ls_error *error)
{
    size_t length = strlen(text);
    if ((!ls_starts_with(text, "http://") && !ls_starts_with(text, "https://")) ||
        length >= URL_SIZE) {
        return ls_fail(error, NULL, 0, 0, "\"%s\" is not a URL; write it as https://club.example",
                       text);
    }
    length -= text[length - 1] == '/';
    snprintf(url, URL_SIZE, "%.*s", (int)length, text);
    return true;
}

/* Servers relay to each other with no TLS. */
static bool read_own_url(server_options *options, ls_error *error)
{
    return ls_starts_with(optarg, "http://")
               ? read_url(optarg, options->own_url, error)
               : ls_fail(error, NULL, 0, 0,
                         "--own-url is where this server itself listens, and not its proxy; write "
                         "it as http://10.0.0.11:8470");
}

static bool check_address(const char *text, ls_error *error)
{
    net_address address;
    return address_read(text, &address) ||
           ls_fail(error, NULL, 0, 0, "\"%s\" is not an IP address, such as 127.0.0.1 or ::", text);
}

static bool add_proxy(server_options *options, ls_error *error)
{
    if (options->proxy_count == MOST_PROXIES) {
        return ls_fail(error, NULL, 0, 0, "name at most %d proxies", MOST_PROXIES);
    }
    options->proxies[options->proxy_count++] = optarg;
    return check_address(optarg, error);
}

static bool add_word(server_options *options, const char *word, ls_error *error)
{
    if (options->word_count == MOST_WORDS) {
        return ls_fail(error, NULL, 0, 0, "\"%s\" is one argument too many", word);
    }
    options->words[options->word_count++] = word;
    return true;
}

static bool refuse_flag(const char *typed, ls_error *error)
{
    ls_speller speller = {.typed = typed};
    for (const struct option *known = flags; known->name; known++) {
        char name[LS_NAME_SIZE];
        snprintf(name, sizeof name, "--%s", known->name);
        ls_speller_offer(&speller, name);
    }
    return ls_fail(error, NULL, 0, 0, "there is no option \"%s\"; %s", typed,
                   ls_speller_hint(&speller));
}

static bool read_flag(int flag, const char *typed, server_options *options, ls_error *error)
{
    switch (flag) {
    case PLAIN_WORD:
        return add_word(options, optarg, error);
    case 'd':
        ls_copy_text(options->data, sizeof options->data, optarg);
        return true;
    case 'b':
        options->database = optarg;
        return true;
    case 'l':
        options->listen = strcmp(optarg, "localhost") == 0 ? "127.0.0.1" : optarg;
        return check_address(options->listen, error);
    case 'p':
        return read_whole("--port", 0, LAST_PORT, &options->port, error);
    case 's':
        options->site = optarg;
        return true;
    case 'u':
        return read_url(optarg, options->url, error);
    case 'o':
        return read_own_url(options, error);
    case 'x':
        return add_proxy(options, error);
    case 'a':
        return read_whole("--allowance", 1, MOST_COUNT, &options->allowance, error);
    case 'S':
        options->starts = optarg;
        return true;
    case 'E':
        options->ends = optarg;
        return true;
    case 'N':
        options->season = optarg;
        return true;
    case 'U':
        return read_whole("--uses", 1, MOST_COUNT, &options->uses, error);
    case 'D':
        return read_whole("--days", 1, MOST_DAYS, &options->days, error);
    case 'h':
        options->help = true;
        return true;
    case 'V':
        options->version = true;
        return true;
    case ':':
        return ls_fail(error, NULL, 0, 0, "%s needs a value", typed);
    default:
        return refuse_flag(typed, error);
    }
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static void choose_data_folder(char folder[LS_PATH_SIZE])
{
    if (variable("LONGSHORE_CLUB_DATA")) {
        ls_copy_text(folder, LS_PATH_SIZE, variable("LONGSHORE_CLUB_DATA"));
    } else if (variable("XDG_DATA_HOME")) {
        snprintf(folder, LS_PATH_SIZE, "%s/longshore-club", variable("XDG_DATA_HOME"));
    } else {
        const char *home = variable("HOME");
        snprintf(folder, LS_PATH_SIZE, "%s/.local/share/longshore-club", home ? home : ".");
    }
}

bool options_read(int count, char **arguments, server_options *options, ls_error *error)
{
    *options = (server_options){.database = variable("LONGSHORE_CLUB_DATABASE"),
                                .listen = "127.0.0.1",
                                .port = USUAL_PORT,
                                .allowance = 1,
                                .uses = USUAL_USES,
                                .days = USUAL_DAYS};
    choose_data_folder(options->data);
    const char *url = variable("LONGSHORE_CLUB_URL");
    if (url && !read_url(url, options->url, error)) {
        return false;
    }
    optind = 0;
    for (int flag = 0; (flag = getopt_long(count, arguments, "-:h", flags, NULL)) != -1;) {
        if (!read_flag(flag, arguments[optind - 1], options, error)) {
            return false;
        }
    }
    while (optind < count) {
        if (!add_word(options, arguments[optind++], error)) {
            return false;
        }
    }
    return true;
}
