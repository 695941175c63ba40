#include "server/api/tokens.h"

#include "server/http/reading.h"
#include "text/message.h"

#include <ctype.h>
#include <string.h>

#define CODE_LETTERS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

enum { TOKEN_BYTES = 32, CODE_HALF = 5 };

secret token_issue(database *db, int64_t player)
{
    uint8_t bytes[TOKEN_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    secret token;
    sodium_bin2hex(token.text, sizeof token.text, bytes, sizeof bytes);
    const int64_t serial = db_new_id(db, "tokens");
    db_run(db, "INSERT INTO tokens VALUES ($1, $2, $3)",
           WITH(db_text(digest_of(ls_bytes_of_text(token.text)).text), db_whole(player),
                db_whole(serial)));
    db_run(db,
           "DELETE FROM tokens WHERE player = $1 AND serial NOT IN"
           " (SELECT serial FROM tokens WHERE player = $1 ORDER BY serial DESC LIMIT $2)",
           WITH(db_whole(player), db_whole(MOST_TOKENS)));
    return token;
}

bool refuse_for_token(http_request *request)
{
    return refuse(
        request, HTTP_NO_TOKEN, "%s",
        read_bearer(request->headers.authorization)
            ? LS_MARK("the club does not know this token; join it again")
            : "this needs a token; join the club, and send \"Authorization: Bearer TOKEN\"");
}

bool token_admits(http_request *request)
{
    const int traits = request->route->traits;
    const char *token = read_bearer(request->headers.authorization);
    const cJSON *player =
        token ? db_row(request->db,
                       "SELECT id, banned FROM tokens JOIN players ON id = player WHERE hash = $1",
                       WITH(db_text(digest_of(ls_bytes_of_text(token)).text)))
              : NULL;
    const bool barred = json_whole(player, "banned") && !(traits & EVEN_IF_BANNED);
    request->player = barred ? 0 : json_whole(player, "id");
    if (request->player != 0 || !(traits & FOR_PLAYERS)) {
        return true;
    }
    return barred ? refuse(request, HTTP_FORBIDDEN,
                           LS_MARK("you are banned from this club; ask its owner"))
                  : refuse_for_token(request);
}

secret code_make(void)
{
    secret code = {0};
    for (int index = 0; index <= 2 * CODE_HALF; index++) {
        code.text[index] = CODE_LETTERS[randombytes_uniform((uint32_t)strlen(CODE_LETTERS))];
    }
    code.text[CODE_HALF] = '-';
    return code;
}

hex_digest code_hash(const char *typed)
{
    secret plain = {0};
    for (size_t length = 0; *typed && length < sizeof plain.text - 1; typed++) {
        const char letter = (char)toupper((unsigned char)*typed);
        if (strchr("OIL", letter)) {
            plain.text[length++] = letter == 'O' ? '0' : '1';
        } else if (letter != '-' && letter != ' ') {
            plain.text[length++] = letter;
        }
    }
    return digest_of(ls_bytes_of_text(plain.text));
}
