#include "people/directory.hpp"

#include <utility>

namespace mancala::server {
namespace {

constexpr std::size_t max_waiting_look_ups = 50'000;
constexpr Millis between_polls{500};

}  // namespace

Directory::Directory(db::Database& database, db::Pool& writer, Membership membership)
    : membership_(membership), visits_(writer), reader_(database, 1, max_waiting_look_ups) {
  polling_.emplace(between_polls, [this](const std::stop_token&) {
    visits_.flush();
    notify();
  });
}

void Directory::look_up(Credentials credentials, Reply<Visitor> reply) {
  reader_.read<Visitor>(
      [this, credentials = std::move(credentials)](db::Connection& store) {
        Visitor visitor = look_up_visitor(store, credentials);
        visitor.as_of = changes_.count();
        if (visitor.session_seems_idle && !visitor.ban) visits_.note(visitor, credentials.address);
        return visitor;
      },
      std::move(reply));
}

std::optional<Error> Directory::check_welcome(const Visitor& visitor) const {
  if (visitor.ban || visitor.username || !membership_.members_only) return visitor.ban;
  return Error{"account_needed", "This site is for its members. Sign in."};
}

void Directory::notify() {
  if (poll_is_waiting_.exchange(true)) return;
  reader_.read<bool>(
      [this](db::Connection& store) {
        poll_is_waiting_ = false;
        changes_.poll(store);
        return true;
      },
      [this](const Expected<bool>& polled) {
        if (!polled) poll_is_waiting_ = false;
      });
}

void Directory::stop() {
  polling_.reset();
  reader_.stop();
}

}  // namespace mancala::server
