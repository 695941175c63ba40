/* The browser's network as the game wants it. site/network.js does the work. */
#include "game/opening.h"
#include "web/inside.h"
#include "web/page.h"

static int request(void *unused, const ls_http_request *asked)
{
    (void)unused;
    return page_request(asked->method, asked->url, asked->token != NULL ? asked->token : "",
                        asked->type != NULL ? asked->type : "", asked->body.data, asked->body.size,
                        asked->most_bytes);
}

static int open_socket(void *unused, const char *url, const char *protocol)
{
    (void)unused;
    return page_connect(url, protocol != NULL ? protocol : "");
}

static void send_message(void *unused, int channel, ls_bytes message)
{
    (void)unused;
    page_send(channel, message.data, message.size);
}

static ls_news receive(void *unused, int channel, ls_buffer *bytes)
{
    (void)unused;
    ls_news news = {0};
    news.kind = (ls_news_kind)page_receive(channel, bytes, &news.status);
    return news;
}

static void close_channel(void *unused, int channel)
{
    (void)unused;
    page_close(channel);
}

ls_network web_network(void)
{
    return (ls_network){request, open_socket, send_message, receive, close_channel};
}

void web_serve_club(web *app, const char *address)
{
    ls_game_serve_club(app->game, address);
}
