/* Nibbler's pixel art in a terminal that has kitty's graphics protocol. The game lends the painter
 * and the key parser, so this front end only sends the pixels on. */
#include "terminal.h"

#include "nibbler.h"

enum { WIDTH = 720, HEIGHT = 480, PIXELS_PER_CHUNK = 1024 };
static const char RESTORE_SCREEN[] = "\x1b_Ga=d,q=2\x1b\\\x1b[?25h\x1b[?1049l";
static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static const NibblerHost *host;
static const NibblerHostPaintersTable *painters;
static Terminal terminal;

static void *open_picture(const NibblerHost *given, const NibblerSetup *setup) {
  (void)setup;
  host = given;
  painters = host->extension(host->context, (NibblerText)NIBBLER_TEXT(NIBBLER_EXTENSION_PAINTERS));
  NibblerArrayU8 undo = {(const uint8_t *)RESTORE_SCREEN, sizeof RESTORE_SCREEN - 1, 1};
  host->set_terminal_undo(host->context, undo);
  if (!painters || !open_terminal(&terminal)) {
    host->report_error(host->context, (NibblerText)NIBBLER_TEXT("it needs a terminal and the game's painters"));
    return NULL;
  }
  setvbuf(terminal.output, NULL, _IOFBF, 1 << 16);
  fputs("\x1b[?1049h\x1b[?25l", terminal.output);
  return painters->create();
}

static uint32_t get_capacity(void *painter, NibblerCapacity *capacity) {
  (void)painter;
  *capacity = painters->pixel_capacity(WIDTH, HEIGHT);
  return NIBBLER_STATUS_OK;
}

static uint32_t poll_keys(void *painter, uint32_t timeout_ms, uint32_t flags) {
  unsigned char bytes[MAX_INPUT];
  int count = read_terminal(&terminal, bytes, timeout_ms);
  NibblerArrayU8 input = {bytes, count > 0 ? count : 0, 1};
  NibblerArrayTerminalEvent events = painters->decode(painter, input, (NibblerSize){1, 1});
  for (size_t index = 0; index < events.count; index++)
    host->push_event(host->context, &NIBBLER_AT(NibblerTerminalEvent, events, index)->event);
  return flags & NIBBLER_POLL_STEP && !events.count ? NIBBLER_STATUS_PENDING : NIBBLER_STATUS_OK;
}

/* A pixel's three bytes are four digits of base64. Pictures take turns with two ids, so that the last
 * one stays until the next has arrived. */
static uint32_t draw(void *painter, const NibblerScene *scene, const NibblerMoment *moment) {
  NibblerArrayColor pixels = painters->pixels(painter, scene, moment, WIDTH, HEIGHT).pixels;
  FILE *tty = terminal.output;
  int id = 1 + moment->frame % 2;
  fprintf(tty, "\x1b[H\x1b_Ga=T,f=24,s=%d,v=%d,i=%d,C=1,q=2,m=1;", WIDTH, HEIGHT, id);
  for (size_t index = 0; index < pixels.count; index++) {
    const NibblerColor *color = NIBBLER_AT(NibblerColor, pixels, index);
    uint32_t bits = (uint32_t)color->r << 16 | color->g << 8 | color->b;
    char digits[] = {BASE64[bits >> 18], BASE64[bits >> 12 & 63], BASE64[bits >> 6 & 63], BASE64[bits & 63]};
    if (index > 0 && index % PIXELS_PER_CHUNK == 0) fputs("\x1b\\\x1b_Gm=1;", tty);
    fwrite(digits, 1, sizeof digits, tty);
  }
  fprintf(tty, "\x1b\\\x1b_Gm=0;\x1b\\\x1b_Ga=d,d=I,i=%d,q=2\x1b\\", 3 - id);
  fflush(tty);
  return NIBBLER_STATUS_OK;
}

static uint32_t close_picture(void *painter) {
  fputs(RESTORE_SCREEN, terminal.output);
  fflush(terminal.output);
  close_terminal(&terminal);
  painters->destroy(painter);
  return NIBBLER_STATUS_OK;
}

const NibblerPlugin *nibbler_plugin(void) {
  static const NibblerPlugin table = {
      .abi_version = NIBBLER_ABI_VERSION,
      .size = sizeof(NibblerPlugin),
      .kind = NIBBLER_KIND_RENDERER,
      .about = NIBBLER_TEXT("Pixel art in a terminal, by kitty's protocol"),
      .open = open_picture,
      .capacity = get_capacity,
      .poll = poll_keys,
      .draw = draw,
      .close = close_picture,
  };
  return &table;
}
