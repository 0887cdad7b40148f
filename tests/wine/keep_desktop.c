/* Starts Wine's desktop and keeps it running. Each game would otherwise wait for it to start. */
#include <stdio.h>
#include <windows.h>

int main(void) {
    GetDesktopWindow();
    puts("ready");
    fflush(stdout);
    Sleep(INFINITE);
    return 0;
}
