/* The terminal in raw mode, on each system. open_terminal returns 0 if there is none. read_terminal
 * waits for at most timeout_ms, and returns the number of bytes that were typed. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#include <stdio.h>

enum { MAX_INPUT = 256 };

#ifdef _WIN32
#include <windows.h>

typedef struct {
  FILE *output;
  HANDLE input, screen;
  DWORD saved_input_mode, saved_screen_mode;
  UINT saved_code_page;
} Terminal;

static HANDLE open_console(const char *name, DWORD *saved_mode, DWORD mode) {
  HANDLE handle = CreateFileA(name, GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  GetConsoleMode(handle, saved_mode);
  SetConsoleMode(handle, mode);
  return handle;
}

/* With these modes, the console sends and takes the same bytes as a Unix terminal. */
static int open_terminal(Terminal *self) {
  if (!(self->output = fopen("CONOUT$", "wb"))) return 0;
  self->input = open_console("CONIN$", &self->saved_input_mode, ENABLE_VIRTUAL_TERMINAL_INPUT);
  self->screen = open_console("CONOUT$", &self->saved_screen_mode,
                              ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  self->saved_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  return 1;
}

static int read_terminal(const Terminal *self, unsigned char *bytes, unsigned timeout_ms) {
  INPUT_RECORD records[MAX_INPUT];
  DWORD record_count = 0;
  int count = 0;
  if (WaitForSingleObject(self->input, timeout_ms) == WAIT_OBJECT_0)
    ReadConsoleInputA(self->input, records, MAX_INPUT, &record_count);
  for (DWORD at = 0; at < record_count; at++) {
    const KEY_EVENT_RECORD *key = &records[at].Event.KeyEvent;
    if (records[at].EventType == KEY_EVENT && key->bKeyDown && key->uChar.AsciiChar)
      bytes[count++] = (unsigned char)key->uChar.AsciiChar;
  }
  return count;
}

static void close_terminal(Terminal *self) {
  SetConsoleOutputCP(self->saved_code_page);
  SetConsoleMode(self->input, self->saved_input_mode);
  SetConsoleMode(self->screen, self->saved_screen_mode);
  CloseHandle(self->input);
  CloseHandle(self->screen);
  fclose(self->output);
}

#else
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

typedef struct {
  FILE *output;
  struct termios saved_modes;
} Terminal;

static int open_terminal(Terminal *self) {
  if (!(self->output = fopen("/dev/tty", "r+"))) return 0;
  tcgetattr(fileno(self->output), &self->saved_modes);
  struct termios raw = self->saved_modes;
  cfmakeraw(&raw);
  tcsetattr(fileno(self->output), TCSAFLUSH, &raw);
  return 1;
}

/* This uses select, since poll does not work on /dev/tty in macOS. */
static int read_terminal(const Terminal *self, unsigned char *bytes, unsigned timeout_ms) {
  int tty = fileno(self->output);
  struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000};
  fd_set input;
  FD_ZERO(&input);
  FD_SET(tty, &input);
  return select(tty + 1, &input, NULL, NULL, &timeout) > 0 ? (int)read(tty, bytes, MAX_INPUT) : 0;
}

static void close_terminal(Terminal *self) {
  tcsetattr(fileno(self->output), TCSAFLUSH, &self->saved_modes);
  fclose(self->output);
}
#endif
