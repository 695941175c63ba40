#include "server/api/views.h"

#include <inttypes.h>

cJSON *view_of_page(database *db, const char *key, cJSON *rows, page_range page)
{
    const bool more = cJSON_GetArraySize(rows) > page.limit;
    cJSON_DeleteItemFromArray(rows, (int)page.limit);
    cJSON *view = db_object(db);
    json_lend(view, key, rows);
    json_put_whole(view, "offset", page.offset);
    cJSON_AddBoolToObject(view, "more", more);
    return view;
}

void reply_view(http_request *request, const cJSON *view)
{
    if (view) {
        reply_json(request, HTTP_OK, view);
    }
}

bool reply_stored_file(http_request *request, const cJSON *row, const char *ending)
{
    ls_buffer *body = reply_with(request, "application/octet-stream", NULL);
    ls_buffer_print(&request->reply.headers,
                    "Content-Disposition: attachment; filename=\"longshore-%" PRId64 ".%s\"\r\n",
                    subject_id(request), ending);
    return db_bytes(request->db, "SELECT content FROM files WHERE hash = $1",
                    WITH(db_text(json_text(row, "file"))), body);
}
