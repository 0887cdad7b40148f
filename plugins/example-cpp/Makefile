# The headers are in this folder, or in Nibbler's source tree.
CXXFLAGS ?= -std=c++17 -O2 -Wall -Wextra -pedantic
CPPFLAGS += -I. -I../example-c -I../../plugin-api/include

ifeq ($(OS),Windows_NT)
LIBRARY = nibbler_example.dll
else ifeq ($(shell uname),Darwin)
LIBRARY = libnibbler_example.dylib
else
LIBRARY = libnibbler_example.so
endif

$(LIBRARY): plugin.cpp
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -shared -fPIC -fvisibility=hidden plugin.cpp -o $@

clean:
	rm -f $(LIBRARY)

.PHONY: clean
