/* A front end in C that quits after three polls. Each -D macro gives it one fault. */
#define _POSIX_C_SOURCE 200809L
#include "nibbler.h"
#include <fcntl.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#define NULL_DEVICE "NUL"
#define pause() sleep(60)
#define setenv(name, value, overwrite) _putenv_s(name, value)
#else
#include <poll.h>
#include <sys/wait.h>
#define NULL_DEVICE "/dev/null"
#endif

static const NibblerHost *host;
static int polls;

__attribute__((constructor)) static void on_load(void) {
  puts("chatter on load");
#if defined(CRASHES_ON_LOAD)
  *(volatile int *)(uintptr_t)polls = 0;
#elif defined(EXITS_ON_LOAD)
  exit(0);
#elif defined(HANGS_ON_LOAD)
  for (;;) pause();
#endif
}

#ifdef LEAVES_A_THREAD
static void *sleep_forever(void *nothing) {
  for (;;) pause();
  return nothing;
}
#endif

#ifdef THREAD_RUNS_ON
static void *run_forever(void *nothing) {
  for (;;) nanosleep(&(struct timespec){0, 1000}, NULL);
  return nothing;
}
#endif

#ifdef SOUND_HAS_THREAD_LOCAL
static void free_thread_local(void *value) { (void)value; }
#endif

static void *open_plugin(const NibblerHost *given, const NibblerSetup *setup) {
  host = given;
  polls = 0;
  for (size_t index = 0; index < setup->options.count; index++) {
    const NibblerSetting *option = NIBBLER_AT(NibblerSetting, setup->options, index);
    printf("option %.*s is %.*s\n", (int)option->key.length, option->key.data,
           (int)option->value.length, option->value.data);
  }
#if defined(LEAKS_DESCRIPTORS)
  open(NULL_DEVICE, O_RDONLY);
#elif defined(LEAKS_MEMORY)
  static char *volatile leaked;
  if ((leaked = malloc(2 << 20))) memset(leaked, 1, 2 << 20);
#elif defined(OPENS_ONCE)
  if (getenv("OPENED")) return NULL;
  setenv("OPENED", "yes", 1);
#elif defined(LEAVES_A_THREAD)
  pthread_t thread;
  pthread_create(&thread, NULL, sleep_forever, NULL);
#elif defined(THREAD_RUNS_ON)
  pthread_t thread;
  pthread_create(&thread, NULL, run_forever, NULL);
#elif defined(CRASHES_IN_OPEN)
  abort();
#elif defined(SOUND_HAS_THREAD_LOCAL)
  /* Rust's std::thread::current() does the same. */
  pthread_key_t key;
  if (!pthread_key_create(&key, free_thread_local)) pthread_setspecific(key, &polls);
#elif defined(SOUND_CLOSES_SLOWLY)
  fputs("call: open\n", stderr);
#elif defined(SOUND_CHANGES_TERMINAL)
  host->set_terminal_undo(host->context, (NibblerArrayU8){(const uint8_t *)"UNDONE", 6, 1});
#elif defined(SOUND_FORKS)
  for (int crashes = 0; crashes < 2; crashes++) {
    pid_t child = fork();
    if (!child && crashes) abort();
    if (!child) exit(0);
    waitpid(child, NULL, 0);
  }
  fputs("call: forked\n", stderr);
#endif
#ifdef CANNOT_OPEN
  NibblerText reason = NIBBLER_TEXT("no \x1b[2J luck today");
  host->report_error(host->context, reason);
  return NULL;
#else
  return &polls;
#endif
}

static uint32_t capacity(void *instance, NibblerCapacity *capacity) {
  NibblerSize size = {100, 100};
  NibblerCapacity all = {size, size, size, size, 0};
  (void)instance;
#if defined(NO_CAPACITY)
  memset(&all, 0, sizeof all);
#elif defined(CAPACITY_IS_NAN)
  all.lettered.height = NAN;
#elif defined(CAPACITY_IS_INFINITE)
  all.most.width = INFINITY;
#elif defined(CAPACITY_BEYOND_MOST)
  all.comfortable.width = 800;
#endif
  *capacity = all;
  return NIBBLER_STATUS_OK;
}

static uint32_t poll_plugin(void *instance, uint32_t patience_ms, uint32_t flags) {
  NibblerEvent event = {++polls < 3 ? 9999 : NIBBLER_EVENT_CLOSE, 0, 0, 0};
  (void)instance, (void)patience_ms, (void)flags;
#if defined(EXITS_IN_PLAY)
  exit(0);
#elif defined(HANGS_IN_PLAY)
  fputs("stuck\n", stderr);
  for (;;) pause();
#elif defined(CRASHES_IN_PLAY)
  abort();
#elif defined(BAD_POINTER_IN_PLAY)
  *(volatile int *)(uintptr_t)polls = 0;
#elif defined(FLOODS)
  event.kind = 9999;
  for (int count = 0; count < 1000; count++) host->push_event(host->context, &event);
#elif defined(ALWAYS_PENDING)
  return NIBBLER_STATUS_PENDING;
#elif defined(STEP_NEVER_RETURNS)
  while (flags & NIBBLER_POLL_STEP) pause();
#elif defined(STEP_NEVER_COMPLETES) || defined(STEP_READS_NO_KEYS)
  unsigned char key;
  int is_step = flags & NIBBLER_POLL_STEP;
#ifdef STEP_READS_NO_KEYS
  if (is_step) return NIBBLER_STATUS_PENDING;
#endif
  if (poll(&(struct pollfd){0, POLLIN, 0}, 1, 0) == 1 && read(0, &key, 1) == 1)
    host->push_event(host->context, &(NibblerEvent){NIBBLER_EVENT_KEY_DOWN, key, key, 0});
  return is_step ? NIBBLER_STATUS_PENDING : NIBBLER_STATUS_OK;
#elif defined(STEP_BLOCKS) || defined(STEP_STAYS_PENDING)
  /* Neither is a fault: such a plugin waits for input that does not come. */
#ifdef STEP_BLOCKS
  if (flags & NIBBLER_POLL_STEP) pause();
#endif
  if (flags & NIBBLER_POLL_STEP) return NIBBLER_STATUS_PENDING;
#endif
  host->push_event(host->context, &event);
  return NIBBLER_STATUS_OK;
}

static uint32_t draw(void *instance, const NibblerScene *scene, const NibblerMoment *moment) {
  (void)instance, (void)moment;
#if defined(SLOW)
  nanosleep(&(struct timespec){0, 130000000}, NULL);
#elif defined(CRASHES_IN_DRAW)
  puts("last words");
  abort();
#elif defined(NEEDS_A_BLEND)
  if (moment->blend == 0) abort();
#elif defined(NEEDS_ITEMS)
  if (!scene->items.count) abort();
#elif defined(FIXED_ARRAY)
  if (scene->points.count > 4096) abort();
#elif defined(NEEDS_A_GRID)
  if (scene->items.count && !(scene->stage.flags & NIBBLER_STAGE_GRID)) abort();
#elif defined(ASCII_ONLY)
  if (scene->text.length && scene->text.data[0] & 0x80) abort();
#endif
  for (size_t index = 0; index < scene->items.count; index++) {
    const NibblerItem *item = NIBBLER_AT(NibblerItem, scene->items, index);
#ifdef KNOWS_EVERY_SHAPE
    if (item->shape > NIBBLER_SHAPE_TEXT) abort();
#endif
    if (item->shape == NIBBLER_SHAPE_DISC) printf("disc at %g %g\n", item->at.x, item->at.y);
  }
  fflush(stdout);
  fputs("chatter in draw\n", stderr);
  return NIBBLER_STATUS_OK;
}

static uint32_t close_plugin(void *instance) {
  (void)instance;
#ifdef SOUND_CLOSES_SLOWLY
  while (access("may-close", F_OK)) nanosleep(&(struct timespec){0, 5000000}, NULL);
  fputs("call: closed\n", stderr);
#elif defined(FAILS_IN_CLOSE)
  return NIBBLER_STATUS_FAILED;
#elif defined(CRASHES_IN_CLOSE)
  abort();
#endif
  return NIBBLER_STATUS_OK;
}

#if defined(SOUND_HAS_THREAD_LOCAL) || defined(SOUND_CLOSES_SLOWLY) || defined(SOUND_FORKS)
#define IS_AUDIO
static uint32_t play(void *instance, const NibblerCue *cue) {
  (void)instance, (void)cue;
  return NIBBLER_STATUS_OK;
}
#elif defined(SOUND_FAILS) || defined(SOUND_CRASHES) || defined(SOUND_HANGS) || \
    defined(SOUND_CHANGES_TERMINAL)
#define IS_AUDIO
static uint32_t play(void *instance, const NibblerCue *cue) {
  NibblerText reason = NIBBLER_TEXT("out of tune");
  (void)instance, (void)cue;
#if defined(SOUND_CRASHES)
  abort();
#elif defined(SOUND_HANGS)
  for (;;) pause();
#endif
  host->report_error(host->context, reason);
  return NIBBLER_STATUS_FAILED;
}
#endif

#ifdef MANIFEST
static size_t manifest(uint8_t *buffer, size_t room) {
  static const char text[] = MANIFEST;
  memcpy(buffer, text, room < sizeof text ? room : sizeof text);
  return sizeof text - 1;
}
#endif

#ifdef NEEDS_A_MISSING_SYMBOL
void nowhere_to_be_found(void);
#endif

#ifdef NO_ENTRY
#define nibbler_plugin something_else
#endif

const NibblerPlugin *nibbler_plugin(void) {
  static NibblerPlugin table = {
      .abi_version = NIBBLER_ABI_VERSION,
      .size = sizeof(NibblerPlugin),
      .kind = NIBBLER_KIND_RENDERER,
      .about = NIBBLER_TEXT("Written in C"),
      .open = open_plugin,
      .capacity = capacity,
      .poll = poll_plugin,
      .draw = draw,
      .close = close_plugin,
  };
#if defined(OTHER_VERSION)
  table.abi_version = 77;
#elif defined(IS_AUDIO)
  table.kind = NIBBLER_KIND_AUDIO;
  table.play = play;
#elif defined(OTHER_SIZE)
  table.size = 16;
#elif defined(NO_DRAW)
  table.draw = NULL;
#elif defined(MANIFEST)
  table.manifest = manifest;
#elif defined(NEEDS_A_MISSING_SYMBOL)
  nowhere_to_be_found();
#elif defined(NO_TABLE)
  return NULL;
#endif
  return &table;
}
