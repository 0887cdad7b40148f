// A small Nibbler front end in C++: it borrows the game's painter, and shows its cells in the terminal.
// nibbler.h describes every type and function that is used here.
#include "terminal.h"

#include "nibbler.h"
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

constexpr uint32_t COLUMNS = 80, ROWS = 24, CELL_FLAGS = NIBBLER_CELLS_ASCII;
constexpr std::string_view PREPARE_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1006h";
constexpr std::string_view RESTORE_SCREEN = "\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?25h\x1b[?1049l";

NibblerText text(std::string_view view) { return {view.data(), view.size()}; }

std::string rgb(NibblerColor color) {
  return std::to_string(color.r) + ';' + std::to_string(color.g) + ';' + std::to_string(color.b);
}

class Cells {
public:
  const NibblerHost *const host;

  explicit Cells(const NibblerHost *given)
      : host(given), painters(extension<NibblerHostPaintersTable>(NIBBLER_EXTENSION_PAINTERS)),
        pointer(extension<NibblerHostPointerTable>(NIBBLER_EXTENSION_POINTER)) {
    // If this plugin crashes, the game writes these bytes and restores the modes.
    const auto *undo = reinterpret_cast<const uint8_t *>(RESTORE_SCREEN.data());
    host->set_terminal_undo(host->context, {undo, RESTORE_SCREEN.size(), 1});
    if (!open_terminal(&terminal)) throw std::runtime_error("there is no terminal");
    painter = painters->create();
    write(PREPARE_SCREEN);
  }
  Cells(const Cells &) = delete;
  Cells &operator=(const Cells &) = delete;

  ~Cells() {
    write(RESTORE_SCREEN);
    close_terminal(&terminal);
    painters->destroy(painter);
  }

  NibblerCapacity capacity() const { return painters->cell_capacity(COLUMNS, ROWS, CELL_FLAGS); }

  // Reports the keys and the clicks, and returns whether there was a press.
  bool poll(uint32_t timeout_ms) {
    unsigned char bytes[MAX_INPUT];
    const int count = read_terminal(&terminal, bytes, timeout_ms);
    const auto events = painters->decode(painter, {bytes, size_t(count > 0 ? count : 0), 1}, {1, 1});
    bool has_press = false;
    for (size_t index = 0; index < events.count; index++) {
      const auto *sent = NIBBLER_AT(NibblerTerminalEvent, events, index);
      if (sent->event.kind) host->push_event(host->context, &sent->event);
      else pointer->push_pointer(host->context, &sent->pointer);
      has_press |= sent->event.kind == NIBBLER_EVENT_KEY_DOWN || sent->pointer.kind == NIBBLER_POINTER_PRESS;
    }
    return has_press;
  }

  void draw(const NibblerScene *scene) {
    const auto cells = painters->cells(painter, scene, COLUMNS, ROWS, CELL_FLAGS);
    std::string frame, last_colors;
    for (size_t index = 0; index < cells.count; index++) {
      const auto *cell = NIBBLER_AT(NibblerCell, cells, index);
      const auto colors = "\x1b[38;2;" + rgb(cell->foreground) + ";48;2;" + rgb(cell->background) + 'm';
      if (index % COLUMNS == 0) frame += "\x1b[" + std::to_string(index / COLUMNS + 1) + 'H';
      if (colors != last_colors) frame += last_colors = colors;
      frame += char(cell->symbol);
    }
    write(frame + "\x1b[0m");
  }

private:
  const NibblerHostPaintersTable *painters;
  const NibblerHostPointerTable *pointer;
  Terminal terminal{}; // Standard output belongs to the game, so a plugin draws on this.
  void *painter = nullptr;

  template <typename Table> const Table *extension(std::string_view name) const {
    const void *table = host->extension(host->context, text(name));
    if (!table) throw std::runtime_error("the game lacks the extension " + std::string(name));
    return static_cast<const Table *>(table);
  }

  void write(std::string_view bytes) const {
    fwrite(bytes.data(), 1, bytes.size(), terminal.output);
    fflush(terminal.output);
  }
};

// No exception may reach the game.
template <typename Work> uint32_t guarded(const NibblerHost *host, Work work) noexcept {
  try {
    return work();
  } catch (const std::exception &error) {
    host->report_error(host->context, text(error.what()));
    return NIBBLER_STATUS_FAILED;
  }
}

const void *extension(NibblerText name) {
  static const NibblerVersionTable version = {NIBBLER_TEXT("0.1.0")};
  return std::string_view(name.data, name.length) == NIBBLER_EXTENSION_VERSION ? &version : nullptr;
}

NibblerPlugin make_table() {
  NibblerPlugin table{};
  table.abi_version = NIBBLER_ABI_VERSION;
  table.size = sizeof table;
  table.kind = NIBBLER_KIND_RENDERER;
  table.about = text("A small front end in C++");
  table.open = [](const NibblerHost *host, const NibblerSetup *) -> void * {
    Cells *cells = nullptr;
    guarded(host, [&] { return cells = new Cells(host), NIBBLER_STATUS_OK; });
    return cells;
  };
  table.capacity = [](void *instance, NibblerCapacity *capacity) -> uint32_t {
    *capacity = static_cast<Cells *>(instance)->capacity();
    return NIBBLER_STATUS_OK;
  };
  // Under --lockstep, each press completes a step.
  table.poll = [](void *instance, uint32_t patience_ms, uint32_t flags) -> uint32_t {
    const bool has_press = static_cast<Cells *>(instance)->poll(patience_ms);
    return (flags & NIBBLER_POLL_STEP) && !has_press ? NIBBLER_STATUS_PENDING : NIBBLER_STATUS_OK;
  };
  table.draw = [](void *instance, const NibblerScene *scene, const NibblerMoment *) {
    auto *cells = static_cast<Cells *>(instance);
    return guarded(cells->host, [&] { return cells->draw(scene), NIBBLER_STATUS_OK; });
  };
  table.close = [](void *instance) -> uint32_t {
    delete static_cast<Cells *>(instance);
    return NIBBLER_STATUS_OK;
  };
  table.extension = extension;
  return table;
}

} // namespace

// The one symbol that the game looks up.
const NibblerPlugin *nibbler_plugin() {
  static const NibblerPlugin table = make_table();
  return &table;
}
