#include "host/live_room.hpp"

#include <boost/asio/post.hpp>
#include <utility>

#include "protocol/messages.hpp"
#include "room/overloaded.hpp"

namespace mancala::server {
namespace {

void refuse(Client& client, const Error& error) {
  client.send(make_frame(error_message(error)));
}

}  // namespace

LiveRoom::LiveRoom(std::string code, Archive& archive, Executor executor)
    : code_(std::move(code)), archive_(archive), executor_(std::move(executor)) {}

void LiveRoom::connect(std::shared_ptr<Client> client) {
  const Client* key = client.get();
  connections_.emplace(key, Connection{std::move(client)});
}

void LiveRoom::receive(const Client& client, Request request) {
  // The bound is on each connection, so that one that floods cannot crowd out a player.
  Connection& connection = connections_.at(&client);
  if (connection.waiting == max_waiting_per_connection) {
    return refuse(*connection.client,
                  {"rate_limited", "Too many of your messages are waiting for an answer."});
  }
  ++connection.waiting;
  waiting_.push_back({connection.client, std::move(request)});
  serve_waiting();
}

void LiveRoom::disconnect(const Client& client) {
  waiting_.push_back({connections_.at(&client).client, std::nullopt});
  serve_waiting();
}

void LiveRoom::announce_spectators() {
  if (!room_ || awaiting_store_) return;
  if (count_is_uneven_ || audience_.presence(*room_) != announced_) announce_room();
}

void LiveRoom::close_for_restart() {
  for (const auto& [key, connection] : connections_) connection.client->close_for_restart();
}

void LiveRoom::serve_waiting() {
  while (!awaiting_store_ && !waiting_.empty()) {
    if (!room_ && needs_room(waiting_.front())) return load();
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    serve(std::move(task));
  }
}

bool LiveRoom::needs_room(const Task& task) const {
  if (!task.request) return false;
  if (audience_.person_on(*task.client) != nullptr) return std::holds_alternative<Command>(*task.request);
  return std::holds_alternative<Join>(*task.request);
}

void LiveRoom::serve(Task task) {
  Client& client = *task.client;
  if (!task.request) return see_off(client);
  --connections_.at(&client).waiting;

  const Person* joined = audience_.person_on(client);
  const Overloaded answer{
      [&](Error& error) { refuse(client, error); },
      [&](Ping&) { client.send(make_frame(pong_message())); },
      [&](Join& join) {
        if (joined != nullptr) return refuse(client, {"bad_message", "This connection has already joined."});
        Identity identity = identify(join.token);
        decide({task.client,
                {std::move(identity.id), std::move(join.name)},
                join.enter,
                std::move(identity.token)});
      },
      [&](Command& command) {
        if (joined == nullptr) return refuse(client, {"bad_message", R"(Send "join" first.)"});
        decide({task.client, *joined, std::move(command)});
      },
  };
  std::visit(answer, *task.request);
}

void LiveRoom::decide(Decision decision) {
  auto outcome = room_->handle(decision.who, decision.command, {current_time(), new_record_id});
  if (!outcome) return refuse(*decision.client, outcome.error());
  decision.outcome = *std::move(outcome);
  if (decision.outcome.entries.empty()) return publish(decision);

  awaiting_store_ = true;
  committing_ = std::move(decision);
  // A room that awaits the store is not deserted, so its shard keeps it until the answer comes.
  archive_.append(code_, *room_, committing_->outcome, [this](std::optional<Error> failure) {
    asio::post(executor_, [this, failure = std::move(failure)] { on_committed(failure); });
  });
}

void LiveRoom::on_committed(const std::optional<Error>& failure) {
  awaiting_store_ = false;
  const Decision decision = *std::exchange(committing_, std::nullopt);
  if (failure) {
    refuse(*decision.client, *failure);
    // The room has run ahead of its journal, and only the store knows for sure what that holds.
    expected_length_ = room_->journal_length() - decision.outcome.entries.size();
    room_.reset();
    return load();
  }
  publish(decision);
  serve_waiting();
}

void LiveRoom::publish(const Decision& decision) {
  const Outcome& outcome = decision.outcome;
  if (!outcome.states.empty()) snapshot_.reset();
  if (outcome.room_changed) audience_.update_seats(*room_);
  if (decision.joining_token) return greet(decision);

  if (const auto* rename = std::get_if<command::Rename>(&decision.command)) {
    audience_.rename({decision.who.id, rename->name});
  }
  if (outcome.room_changed) announce_room();
  for (const StateUpdate& update : outcome.states) audience_.broadcast(make_frame(state_message(update)));
}

void LiveRoom::greet(const Decision& decision) {
  Client& client = *decision.client;
  audience_.add(decision.client, decision.who, *room_);
  client.send(make_frame(
      welcome_message(*decision.joining_token, decision.who.id, room_->seats_of(decision.who.id))));

  const Presence presence = audience_.presence(*room_);
  if (decision.outcome.room_changed || presence.connected != announced_.connected) {
    announce_room();
  } else {
    client.send(make_frame(room_message(code_, *room_, presence)));
    count_is_uneven_ |= presence != announced_;
  }

  if (decision.outcome.states.empty()) return client.send(snapshot());
  audience_.broadcast(snapshot());
}

void LiveRoom::see_off(const Client& client) {
  audience_.remove(client);
  connections_.erase(&client);
  if (room_ && audience_.presence(*room_).connected != announced_.connected) announce_room();
}

void LiveRoom::load() {
  awaiting_store_ = true;
  archive_.load_room(code_, [this](Expected<Room> loaded) {
    asio::post(executor_, [this, loaded = std::move(loaded)]() mutable { on_loaded(std::move(loaded)); });
  });
}

void LiveRoom::on_loaded(Expected<Room> loaded) {
  awaiting_store_ = false;
  if (loaded) {
    room_ = *std::move(loaded);
    snapshot_.reset();
    // A commit can take effect although it reports failure.
    if (expected_length_ && *expected_length_ != room_->journal_length()) {
      audience_.update_seats(*room_);
      announce_room();
      audience_.broadcast(snapshot());
    }
    expected_length_.reset();
  } else {
    for (Task& task : waiting_) {
      if (needs_room(task)) task.request = loaded.error();
    }
  }
  serve_waiting();
}

void LiveRoom::announce_room() {
  announced_ = audience_.presence(*room_);
  count_is_uneven_ = false;
  audience_.broadcast(make_frame(room_message(code_, *room_, announced_)));
}

const Frame& LiveRoom::snapshot() {
  if (!snapshot_) snapshot_ = make_frame(state_message(room_->snapshot()));
  return snapshot_;
}

}  // namespace mancala::server
