#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "live/client.hpp"
#include "protocol/messages.hpp"
#include "protocol/requests.hpp"
#include "util/secrets.hpp"

namespace mancala::server {

/// As a session would give it to a room. With no token, the guest is a new one.
inline Join join_as_guest(command::Enter enter = {}, std::string_view token = {}) {
  const Identity guest = identify(token);
  return {.enter = enter, .from = {{guest.id}, guest.token}};
}

/// Keeps a word or two about each message, such as `state 2` or `error stale_seq`.
class FakeClient final : public Client {
 public:
  std::vector<std::string> heard;
  Frame last_frame;
  std::function<void(const nlohmann::json&)> on_state = [](const nlohmann::json&) {};

  int work_allowed = 1000;
  Restraints imposed;

  void on_joined(const Introduction& /*who*/) override {}
  Restraints restraints() const override { return imposed; }

  std::optional<Error> check_may_work() override {
    return work_allowed > 0 ? std::nullopt : std::optional(Error{"rate_limited", "-"});
  }
  void charge_work(std::chrono::nanoseconds /*cpu_time*/) override { --work_allowed; }

 private:
  void send(std::span<const Frame> frames) override {
    for (const Frame& frame : frames) {
      const auto message = nlohmann::json::parse(*frame);
      auto gist = message.at("type").get<std::string>();
      if (gist == "state") gist += " " + message.at("seq").dump();
      if (gist == "error") gist += " " + message.at("code").get<std::string>();
      heard.push_back(gist);
      last_frame = frame;
      if (message.contains("state")) on_state(message);
    }
  }
  void refuse(const Error& error) override {
    const Frame frame = make_frame(error_message(error));
    send({&frame, 1});
  }
  void close(Farewell /*farewell*/) override { heard.emplace_back("closed"); }
};

}  // namespace mancala::server
