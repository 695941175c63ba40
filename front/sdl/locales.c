#include "sdl/locales.h"

#include <SDL.h>

const char *locales_preferred(char text[LOCALES_SIZE])
{
    text[0] = '\0';
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale != NULL && locale->language != NULL; locale++) {
        const size_t used = SDL_strlen(text);
        SDL_snprintf(text + used, LOCALES_SIZE - used, "%s_%s,", locale->language,
                     locale->country != NULL ? locale->country : "");
    }
    SDL_free(locales);
    return text;
}
