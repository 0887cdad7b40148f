# The header is in this folder, or in Nibbler's source tree.
CFLAGS ?= -std=c99 -O2 -Wall -Wextra -pedantic
CPPFLAGS += -I. -I../../plugin-api/include

libnibbler_example.so: plugin.c
	$(CC) $(CPPFLAGS) $(CFLAGS) -shared -fPIC -fvisibility=hidden plugin.c -o $@

clean:
	rm -f libnibbler_example.so

.PHONY: clean
