/* A front end in C with most of the extensions. Each -D macro gives it one fault, and one that starts
 * with INPUT also makes it an input plugin. */
#ifdef STAYS_IN_MEMORY
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#endif
#include "nibbler.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define EQUALS(text, word) ((text).length == sizeof(word) - 1 && !memcmp((text).data, word, (text).length))
#define HOST_EXTENSION(name) host->extension(host->context, (NibblerText)NIBBLER_TEXT(name))

static const NibblerHost *host;
static NibblerWindowState window;
static int has_drawn;

static void *open_plugin(const NibblerHost *given, const NibblerSetup *setup) {
  host = given, has_drawn = 0;
  window = (NibblerWindowState){0, 0, 640, 480, 0};
  const NibblerHostWindowTable *windows = HOST_EXTENSION(NIBBLER_EXTENSION_WINDOW);
  windows->last_state(host->context, &window);
  (void)setup;
#if defined(WINDOW_NEEDS_ITS_MONITOR)
  if (window.x < 0) return NULL;
#elif defined(TRUSTS_THE_PAINTERS)
  const NibblerHostPaintersTable *painters = HOST_EXTENSION(NIBBLER_EXTENSION_PAINTERS);
  painters->destroy(painters->create());
#elif defined(STAYS_IN_MEMORY)
  Dl_info library;
  dladdr(&window, &library);
  dlopen(library.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE);
  fprintf(stderr, "build %d\n", STAYS_IN_MEMORY);
#elif defined(OPTION_VALUE_IS_REFUSED)
  for (size_t index = 0; index < setup->options.count; index++)
    if (EQUALS(NIBBLER_AT(NibblerSetting, setup->options, index)->value, "off")) return NULL;
#endif
  return &window;
}

static uint32_t capacity(void *instance, NibblerCapacity *capacity) {
  NibblerSize size = {100, 100};
  (void)instance;
  *capacity = (NibblerCapacity){size, size, size, size, 0};
  return NIBBLER_STATUS_OK;
}

static uint32_t poll_plugin(void *instance, uint32_t patience_ms, uint32_t flags) {
  const NibblerHostPointerTable *pointers = HOST_EXTENSION(NIBBLER_EXTENSION_POINTER);
  const NibblerHostGamepadTable *pads = HOST_EXTENSION(NIBBLER_EXTENSION_GAMEPAD);
  NibblerPointerEvent click = {NIBBLER_POINTER_PRESS, NIBBLER_BUTTON_PRIMARY, {0}};
  NibblerPadEvent press = {NIBBLER_PAD_PRESS, 7, NIBBLER_PAD_BUTTON_SELECT};
  (void)instance, (void)patience_ms, (void)flags;
  click.place.target = NIBBLER_PLACE_LINE, click.place.panel = NIBBLER_PANEL_STATUS;
#if defined(POINTER_HAS_NO_BUTTON)
  click.button = 0;
#elif defined(POINTER_BEYOND_LAST_LINE)
  click.place.line = 99;
#elif defined(POINTER_AT_NAN)
  click.place = (NibblerPlace){.target = NIBBLER_PLACE_STAGE, .at = {NAN, 0}};
#elif defined(TOUCH_HAS_UNKNOWN_KIND)
  const NibblerHostTouchTable *touches = HOST_EXTENSION(NIBBLER_EXTENSION_TOUCH);
  touches->push_touch(host->context, &(NibblerTouchEvent){.kind = NIBBLER_TOUCH_CANCEL + 1});
#elif defined(INPUT_HAS_UNKNOWN_BUTTON)
  press.button++;
#endif
  if (has_drawn) pointers->push_pointer(host->context, &click);
  pads->push_pad(host->context, &press);
#ifdef INPUT_IS_PENDING
  return NIBBLER_STATUS_PENDING;
#else
  return NIBBLER_STATUS_OK;
#endif
}

static uint32_t draw(void *instance, const NibblerScene *scene, const NibblerMoment *moment) {
  (void)instance, (void)scene, (void)moment;
  has_drawn = 1;
  return NIBBLER_STATUS_OK;
}

static uint32_t close_plugin(void *instance) {
  (void)instance;
  return NIBBLER_STATUS_OK;
}

static uint32_t get_state(void *instance, NibblerWindowState *state) {
  *state = *(NibblerWindowState *)instance;
#ifdef WINDOW_HAS_NO_SIZE
  state->height = 0;
#endif
  return NIBBLER_STATUS_OK;
}

static uint32_t set_full_screen(void *instance, uint32_t is_on) {
  ((NibblerWindowState *)instance)->flags = is_on ? NIBBLER_WINDOW_FULL_SCREEN : 0;
#ifdef FULL_SCREEN_FAILS
  return NIBBLER_STATUS_FAILED;
#else
  return NIBBLER_STATUS_OK;
#endif
}

static uint32_t get_refresh_rate(void *instance, float *hertz) {
  (void)instance;
#ifdef RATE_IN_MILLIHERTZ
  *hertz = 59940;
#else
  *hertz = 59.94f;
#endif
  return NIBBLER_STATUS_OK;
}

static uint32_t describe(void *instance, const NibblerMeaning *meaning) {
  (void)instance, (void)meaning;
#if defined(MEANING_NEEDS_YOU)
  if (meaning->area.size.width == 0 && !meaning->words.count) abort();
#elif defined(MEANING_KNOWS_EVERY_ROLE)
  for (size_t index = 0; index < meaning->things.count; index++)
    if (NIBBLER_AT(NibblerThing, meaning->things, index)->role > NIBBLER_ROLE_BARRIER) abort();
#elif defined(MEANING_IGNORES_STRIDE)
  for (size_t index = 0; index < meaning->things.count; index++)
    has_drawn |= ((const volatile NibblerThing *)meaning->things.data)[index].role == 99;
#endif
  return NIBBLER_STATUS_OK;
}

static const void *extension(NibblerText name) {
  static NibblerOptionInfo list[] = {
      {NIBBLER_TEXT("grid"), NIBBLER_TEXT("on|off"), NIBBLER_TEXT("Marks the squares"), 0},
      {NIBBLER_TEXT("dump"), NIBBLER_TEXT("FILE"), NIBBLER_TEXT("Writes each scene"), NIBBLER_OPTION_ANY_TEXT}};
  static const NibblerOptionsTable options = {{list, 2, sizeof *list}};
  static NibblerWindowTable window_table = {get_state, set_full_screen};
  static const NibblerRefreshRateTable refresh_rate = {get_refresh_rate};
  static NibblerMeaningTable meaning = {describe};
  static NibblerVersionTable version = {NIBBLER_TEXT("1.2.0")};
#if defined(MEANING_HAS_NO_FUNCTION)
  meaning.describe = NULL;
#elif defined(VERSION_HAS_A_SPACE)
  version.version = (NibblerText)NIBBLER_TEXT("1.2 beta");
#elif defined(OPTION_KEY_HAS_A_SPACE)
  list[1].key = (NibblerText)NIBBLER_TEXT("dump file");
#elif defined(OPTION_IS_DECLARED_TWICE)
  list[1].key = list[0].key;
#elif defined(WINDOW_HAS_NO_STATE)
  window_table.state = NULL;
#elif defined(MATCHES_A_PREFIX)
  if (name.length > 9 && !strncmp(name.data, NIBBLER_EXTENSION_OPTIONS, name.length)) return &options;
#endif
  if (EQUALS(name, NIBBLER_EXTENSION_OPTIONS)) return &options;
  if (EQUALS(name, NIBBLER_EXTENSION_MEANING)) return &meaning;
  if (EQUALS(name, NIBBLER_EXTENSION_VERSION)) return &version;
  if (EQUALS(name, NIBBLER_EXTENSION_WINDOW)) return &window_table;
  return EQUALS(name, NIBBLER_EXTENSION_REFRESH_RATE) ? &refresh_rate : NULL;
}

const NibblerPlugin *nibbler_plugin(void) {
  static const NibblerPlugin table = {
      .abi_version = NIBBLER_ABI_VERSION,
      .size = sizeof(NibblerPlugin),
#if defined(INPUT_WITHOUT_FAULT) || defined(INPUT_HAS_UNKNOWN_BUTTON) || defined(INPUT_IS_PENDING)
      .kind = NIBBLER_KIND_INPUT,
#else
      .kind = NIBBLER_KIND_RENDERER,
#endif
      .about = NIBBLER_TEXT("Has extensions"),
      .open = open_plugin,
      .capacity = capacity,
      .poll = poll_plugin,
      .draw = draw,
      .close = close_plugin,
      .extension = extension,
  };
  return &table;
}
