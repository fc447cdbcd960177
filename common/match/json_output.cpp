#include "match/json_output.hpp"

#include <array>
#include <string_view>

namespace mancala {
namespace {

template <class Enum, std::size_t Count>
std::string_view key_of(Enum value, const std::array<std::string_view, Count>& keys) {
  return keys[static_cast<std::size_t>(value)];
}

void write_seeds(StateWriter& object, const Position& position) {
  object.grid("pits", [&](Place pit) { return position[pit]; });
  object.list("stores", position.board->seats(), [&](Seat seat) { return position[store_of(seat)]; });
}

void write_traps(StateWriter& state, const Position& position) {
  const Board& board = *position.board;
  state.object("traps", [&] {
    for (const Place pit : position.traps()) state.member(board.name(pit), position.trap_owner(pit));
  });
}

void write_decision(StateWriter& state, const Game& game, const Position& position) {
  const MoveList moves = game.legal_moves(position);
  const Prompt prompt = game.prompt(position);
  state.member("turn", position.turn);
  state.list("legal", moves.size(), [&](int index) { return move_name(game.board(), moves[index]); });
  state.member("prompt", prompt.key);
  if (prompt.focus != nowhere) state.place("focus", prompt.focus);
  const int patience = game.patience(position);
  if (patience <= game.patience_when_near()) state.member("countdown", patience);
  state.member("result", nullptr);
}

void write_result(StateWriter& state, const Board& board, const Result& result) {
  state.member("turn", nullptr);
  state.member("legal", std::array<int, 0>());
  state.member("prompt", nullptr);
  state.object("result", [&] {
    state.member("winners", result.winners);
    state.member("scores", result.scores);
    state.member("reason", result.reason);
    state.member("draw", board.is_draw(SeatSet::of(result.winners)));
  });
}

struct EventWriter {
  StateWriter& object;
  const Board& board;

  void operator()(const event::Lap& lap) const {
    object.member("type", "lap");
    object.member("seat", lap.seat);
    object.place("from", lap.from);
    object.member("seeds", lap.seeds);
    object.list("path", static_cast<int>(lap.path.size()),
                [&](int index) { return board.name(lap.path[index]); });
    if (lap.cowries) object.member("piece", "cowrie");
  }

  void operator()(const event::Transfer& transfer) const {
    object.member("type", key_of<event::Transfer::Kind, 3>(transfer.kind, {"capture", "gather", "carry"}));
    object.place("from", transfer.from);
    object.place("to", transfer.to);
    object.member("seeds", transfer.seeds);
    if (transfer.during > 0) object.member("during", transfer.during);
  }

  void operator()(const event::Trap& trap) const {
    object.member("type", "trap");
    object.place("pit", trap.pit);
    object.member("seat", trap.seat);
  }

  void operator()(const event::Mandarin& mandarin) const {
    object.member("type", "mandarin");
    object.place("end", mandarin.end);
    object.member("seat", mandarin.seat);
  }

  void operator()(const event::NewBoard& change) const {
    object.member("type", "board");
    object.member("why", change.why);
    write_seeds(object, change.position);
  }

  void operator()(const event::Turn& turn) const {
    object.member("type", key_of<event::Turn::Kind, 2>(turn.kind, {"again", "pass"}));
    object.member("seat", turn.seat);
  }
};

}  // namespace

void append_state(std::string& out, const Game& game, const Position& position,
                  const std::optional<Result>& result) {
  JsonWriter json(out);
  StateWriter state(json, game.board());
  json.object([&] {
    write_seeds(state, position);
    // Not by `list`, since a score can be below zero.
    json.key("scores").array(std::views::iota(0, game.board().seats()),
                             [&](Seat seat) { json.value(game.team_score(position, seat)); });
    write_traps(state, position);
    game.describe(position, state);
    if (result) {
      write_result(state, game.board(), *result);
    } else {
      write_decision(state, game, position);
    }
  });
}

void append_board(std::string& out, const Board& board) {
  JsonWriter json(out);
  StateWriter object(json, board);
  json.object([&] {
    object.member("shape", key_of<Shape, 3>(board.shape(), {"rows", "ring", "torus"}));
    object.member("rows", board.rows());
    object.member("columns", board.columns());
    object.member("seats", board.seats());
    object.member("stores", key_of<Stores, 3>(board.stores(), {"sown", "kept", "none"}));
    object.grid("owners", [&](Place pit) { return board.owner(pit); });
    object.marks(board.marks());
    if (board.stores_are_left()) object.member("store_side", "left");
    if (board.has_ends()) object.member("ends", true);
    if (board.has_teams())
      object.list("teams", board.seats(), [&](Seat seat) { return board.team_of(seat); });
    if (board.terms().empty()) return;
    object.object("terms", [&] {
      for (const auto& [thing, word] : board.terms()) object.member(thing, word);
    });
  });
}

void append_events(std::string& out, const Board& board, const Events& events) {
  JsonWriter json(out);
  StateWriter object(json, board);
  json.array(events,
             [&](const Event& item) { json.object([&] { std::visit(EventWriter{object, board}, item); }); });
}

}  // namespace mancala
