/* Starts Wine's desktop and keeps it running. A game would otherwise start it, and the desktop would
   then hold that game's standard error open, which a test reads to its end. */
#include <stdio.h>
#include <windows.h>

int main(void) {
    GetDesktopWindow();
    puts("ready");
    fflush(stdout);
    Sleep(INFINITE);
    return 0;
}
