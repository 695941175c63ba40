/* The GL painter in a page, whose site/webgl.js has each function of gl/api.h. */
#include "web/inside.h"
#include "web/page.h"

#define DECLARE(result, name, parameters) PAGE_IMPORT(gl##name) result page_gl##name parameters;
GL_FUNCTIONS(DECLARE)

bool web_start_gl(web *app)
{
#define LIST(result, name, parameters) page_gl##name,
    const gl_api gl = {GL_FUNCTIONS(LIST)};
    gl_painter_destroy(app->gl);
    app->gl = gl_painter_create(&gl);
    return app->gl != NULL;
}

bool web_is_software_gl(web *app, const char *renderer)
{
    (void)app;
    return gl_is_software(renderer);
}

bool web_paint_gl(web *app)
{
    return gl_painter_paint(app->gl, app->list);
}
