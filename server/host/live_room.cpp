#include "host/live_room.hpp"

#include <boost/asio/post.hpp>
#include <utility>

#include "host/metrics.hpp"
#include "host/secrets.hpp"
#include "protocol/messages.hpp"
#include "room/overloaded.hpp"

namespace mancala::server {

LiveRoom::LiveRoom(std::string code, Facilities facilities, const Executor& executor)
    : code_(std::move(code)),
      facilities_(facilities),
      executor_(executor),
      announcer_(code_, facilities.directory, executor, now()),
      alarm_(executor, [this] { serve_waiting(); }) {}

void LiveRoom::connect(std::shared_ptr<Client> client) {
  const Client* key = client.get();
  connections_.emplace(key, Connection{std::move(client), now()});
}

void LiveRoom::receive(const Client& client, Request request) {
  // The bound is on each connection, so that one that floods cannot crowd out a player.
  Connection& connection = connections_.at(&client);
  if (connection.waiting == max_waiting_per_connection) {
    return refuse(*connection.client,
                  {"rate_limited", "Too many of your messages are waiting for an answer."});
  }
  ++connection.waiting;
  waiting_.push_back({connection.client, std::move(request), now()});
  serve_waiting();
}

void LiveRoom::disconnect(const Client& client) {
  waiting_.push_back({connections_.at(&client).client, std::nullopt, now()});
  serve_waiting();
}

void LiveRoom::wake() {
  if (room_ || awaiting_store_) return;
  clock_is_running_ = true;
  load();
}

void LiveRoom::sweep() {
  if (awaiting_store_) return;
  if (connections_.size() > announcer_.audience().connections()) close_lingering_strangers();
  if (room_) announcer_.catch_up(*room_, now());
  // A flag or a bot may be due, and then nobody else would ask for the room.
  if (!room_ && (clock_is_running_ || expected_length_)) load();
  if (std::exchange(resting_, false)) serve_waiting();
}

void LiveRoom::close_for_restart() {
  resting_ = true;
  alarm_.clear();
  close_connections();
}

void LiveRoom::evict() {
  evicted_ = awaiting_store_;
  if (evicted_) return;
  room_.reset();
  expected_length_.reset();
  clock_is_running_ = false;
  alarm_.clear();
  refuse_waiting({"unavailable", "The room is moving to another server. Reconnect."});
  close_connections();
}

void LiveRoom::close_connections() {
  for (const auto& [key, connection] : connections_) {
    announcer_.prepare_to_answer(*key);
    connection.client->close(Client::Farewell::Reconnect);
  }
}

void LiveRoom::close_lingering_strangers() {
  const Uptime latest_arrival = now() - facilities_.limits.join_time;
  for (const auto& [key, connection] : connections_) {
    if (connection.since > latest_arrival || announcer_.audience().person_on(*key) != nullptr) continue;
    connection.client->refuse({"rate_limited", "This connection has not joined in time."});
    connection.client->close(Client::Farewell::BrokeALimit);
  }
}

void LiveRoom::refuse(Client& client, const Error& error) {
  announcer_.prepare_to_answer(client);
  client.refuse(error);
}

Context LiveRoom::context_at(Uptime moment) const {
  return {current_time(), moment, announcer_.audience().attendance(), new_record_id, random_seed};
}

void LiveRoom::serve_waiting() {
  if (evicted_) evict();
  while (!awaiting_store_ && !tick_if_due() && !waiting_.empty()) {
    if (!room_ && needs_room(waiting_.front())) return load();
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    serve(std::move(task));
  }
  if (awaiting_store_ || !room_) return;
  clock_is_running_ = room_->game().running_clock().has_value();
  if (resting_) return alarm_.clear();
  const std::optional<Uptime> bot_moves_at = drive_bots();
  if (awaiting_store_) return;
  alarm_.set(earlier(bot_moves_at, room_->deadline(announcer_.audience().attendance())), now());
}

std::optional<Uptime> LiveRoom::drive_bots() {
  const std::optional<BotTurn> turn = room_->bot_turn(announcer_.audience().attendance(), now());
  if (!turn || thinking_) return std::nullopt;
  if (bot_move_ && bot_move_->seq == turn->seq) {
    if (now() < turn->not_before) return turn->not_before;
    commit({.outcome = room_->play_bot_move(*std::exchange(bot_move_, std::nullopt), context_at(now()))});
    return std::nullopt;
  }

  thinking_ = true;
  facilities_.bots.think(room_->game().match(), *turn, [this](BotMove move) {
    asio::post(executor_, [this, move = std::move(move)] {
      thinking_ = false;
      bot_move_ = move;
      serve_waiting();
    });
  });
  return std::nullopt;
}

/// A move that came in before the flag fell is served first, and one that came after is not.
bool LiveRoom::tick_if_due() {
  const bool is_asked = !waiting_.empty() && needs_room(waiting_.front());
  if (!room_ || (resting_ && !is_asked)) return false;
  const std::optional<Uptime> deadline = room_->deadline(announcer_.audience().attendance());
  if (!deadline) return false;
  const Uptime moment = waiting_.empty() ? now() : waiting_.front().received;
  if (moment < *deadline) return false;
  commit({.outcome = room_->tick(context_at(moment))});
  return true;
}

bool LiveRoom::needs_room(const Task& task) const {
  if (!task.request) return false;
  if (announcer_.audience().person_on(*task.client) == nullptr)
    return std::holds_alternative<Join>(*task.request);
  return std::holds_alternative<Command>(*task.request) || std::holds_alternative<Say>(*task.request) ||
         std::holds_alternative<Preview>(*task.request);
}

void LiveRoom::serve(Task task) {
  Client& client = *task.client;
  if (!task.request) {
    announcer_.see_off(client, room_ ? &*room_ : nullptr, task.received);
    connections_.erase(&client);
    return;
  }
  --connections_.at(&client).waiting;
  announcer_.prepare_to_answer(client);

  const Person* joined = announcer_.audience().person_on(client);
  const auto refuse_stranger = [&] { refuse(client, {"bad_message", R"(Send "join" first.)"}); };
  const Overloaded answer{
      [&](Error& error) { refuse(client, error); },
      [&](Ping&) {
        const bool may_see_clocks = joined != nullptr && room_;
        client.send(make_frame(pong_message(may_see_clocks ? room_->clock_faces(now()) : std::nullopt)));
      },
      [&](Join& asked) {
        if (joined != nullptr) return refuse(client, {"bad_message", "This connection has already joined."});
        join(task, asked);
      },
      [&](Say& say) { joined == nullptr ? refuse_stranger() : chat(client, *joined, std::move(say.text)); },
      [&](Preview& asked) {
        if (joined == nullptr) return refuse_stranger();
        const auto preview = room_->preview(asked.move, asked.seq);
        client.send(make_frame(preview ? preview_message(*preview) : error_message(preview.error())));
      },
      [&](Command& command) {
        if (joined == nullptr) return refuse_stranger();
        Decision decision{.client = task.client, .who = *joined, .arrived = task.arrived};
        if (const auto* rename = std::get_if<command::Rename>(&command)) decision.new_name = rename->name;
        decide(std::move(decision), command, task.received);
      },
  };
  std::visit(answer, *task.request);
}

void LiveRoom::join(const Task& task, Join& join) {
  Identity identity = identify(join.token);
  if (announcer_.audience().connections_of(identity.id) == facilities_.limits.connections_a_person) {
    return refuse(*task.client, {"rate_limited", "You have this room open in too many places."});
  }
  const bool only_watches = room_->seats_of(identity.id).empty() && identity.id != room_->admission().host &&
                            !(join.enter.wants_seat && room_->first_free_seat());
  if (only_watches && announcer_.audience().crowd().size() >= facilities_.limits.spectators) {
    return refuse(*task.client, {"rate_limited", "This room has as many spectators as the server allows."});
  }
  decide({task.client, {std::move(identity.id), std::move(join.name)}, std::move(identity.token)}, join.enter,
         task.received);
}

void LiveRoom::chat(Client& client, const Person& who, std::string text) {
  if (const auto refusal = room_->unless_may_chat(who.id)) return refuse(client, *refusal);
  const std::vector<int> seats = room_->seats_of(who.id);
  if (seats.empty() && !crowd_chat_.try_take(facilities_.limits.crowd_chat, SteadyClock::now())) {
    return refuse(client, {"rate_limited", "The spectators are chatting too quickly. Wait a moment."});
  }
  announcer_.say(
      {who, seats.empty() ? std::nullopt : std::optional(seats.front()), std::move(text), current_time()},
      *room_);
}

void LiveRoom::decide(Decision decision, const Command& command, Uptime moment) {
  auto outcome = room_->handle(decision.who, command, context_at(moment));
  if (!outcome) return refuse(*decision.client, outcome.error());
  decision.outcome = *std::move(outcome);
  if (decision.outcome.entries.empty()) return publish(decision);
  commit(std::move(decision));
}

void LiveRoom::commit(Decision decision) {
  awaiting_store_ = true;
  committing_ = std::make_unique<Decision>(std::move(decision));
  // A room that awaits the store is not deserted, so its shard keeps it until the answer comes.
  facilities_.archive.append(
      code_, *room_, time_offset_, committing_->outcome, [this](std::optional<Error> failure) {
        asio::post(executor_, [this, failure = std::move(failure)] { on_committed(failure); });
      });
}

void LiveRoom::on_committed(const std::optional<Error>& failure) {
  awaiting_store_ = false;
  const Decision decision = std::move(*std::exchange(committing_, nullptr));
  if (!failure) {
    publish(decision);
    return serve_waiting();
  }

  if (decision.client) {
    refuse(*decision.client, *failure);
  } else {
    resting_ = true;
    refuse_waiting(*failure);
  }
  // The room has run ahead of its journal, and only the store knows for sure what that holds.
  expected_length_ = room_->journal_length() - decision.outcome.entries.size();
  room_.reset();
  load();
}

void LiveRoom::publish(const Decision& decision) {
  if (decision.joining_token) {
    return announcer_.greet(decision.client, decision.who, *decision.joining_token, *room_, decision.outcome,
                            now());
  }
  if (decision.new_name) announcer_.rename({decision.who.id, *decision.new_name});
  announcer_.publish(*room_, decision.outcome, now());
  if (decision.outcome.states.empty() || !decision.outcome.states.front().last) return;
  ++metrics().moves;
  if (decision.arrived) metrics().move_time.observe(SteadyClock::now() - *decision.arrived);
}

void LiveRoom::load() {
  awaiting_store_ = true;
  facilities_.archive.load_room(code_, [this](Expected<HeldRoom> loaded) {
    asio::post(executor_, [this, loaded = std::move(loaded)]() mutable { on_loaded(std::move(loaded)); });
  });
}

void LiveRoom::on_loaded(Expected<HeldRoom> loaded) {
  awaiting_store_ = false;
  if (loaded) {
    room_ = std::move(loaded->room);
    time_offset_ = loaded->time_offset;
    announcer_.start_afresh(*room_, now());
    // A commit can take effect although it reports failure.
    if (expected_length_ && *expected_length_ != room_->journal_length()) {
      announcer_.publish(*room_, {.states = {room_->snapshot(now())}, .room_changed = true}, now());
    }
    expected_length_.reset();
  } else if (loaded.error().code == held_elsewhere().code) {
    evict();
  } else {
    refuse_waiting(loaded.error());
    if (loaded.error().code == no_such_room().code) {
      clock_is_running_ = false;
      expected_length_.reset();
    }
  }
  serve_waiting();
}

void LiveRoom::refuse_waiting(const Error& error) {
  for (Task& task : waiting_) {
    if (needs_room(task)) task.request = error;
  }
}

}  // namespace mancala::server
