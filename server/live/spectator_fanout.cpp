#include "live/spectator_fanout.hpp"

#include <algorithm>
#include <boost/asio/post.hpp>
#include <utility>

namespace mancala::server {

void SpectatorFanout::add(Client& client) {
  places_.emplace(&client, members_.size());
  members_.push_back({&client, broadcast_count()});
}

void SpectatorFanout::remove(const Client& client) {
  const auto node = places_.extract(&client);
  if (!node) return;
  Member& place = members_[node.mapped()];
  catch_up(place);
  // The last member takes its place, where this round may have passed already.
  catch_up(members_.back());
  place = members_.back();
  members_.pop_back();
  if (node.mapped() < members_.size()) places_[place.client] = node.mapped();
}

void SpectatorFanout::broadcast(const Frame& frame) {
  if (members_.empty()) return;
  backlog_.push_back(frame);
  if (!posted_) serve_slice();
}

void SpectatorFanout::catch_up(const Client& client) {
  if (backlog_.empty()) return;
  if (const auto place = places_.find(&client); place != places_.end()) catch_up(members_[place->second]);
}

void SpectatorFanout::catch_up(Member& member) {
  const std::size_t received = std::exchange(member.received, broadcast_count());
  if (received < broadcast_count()) member.client->send(std::span(backlog_).subspan(received - forgotten_));
}

void SpectatorFanout::serve_slice() {
  if (next_member_ == 0) covered_by_round_ = broadcast_count();
  const std::size_t end = std::min(next_member_ + slice, members_.size());
  while (next_member_ < end) catch_up(members_[next_member_++]);
  if (next_member_ >= members_.size()) {
    backlog_.erase(backlog_.begin(),
                   backlog_.begin() + static_cast<std::ptrdiff_t>(covered_by_round_ - forgotten_));
    forgotten_ = covered_by_round_;
    next_member_ = 0;
  }
  posted_ = !backlog_.empty();
  if (posted_) asio::post(executor_, lifetime_.guard([this] { serve_slice(); }));
}

}  // namespace mancala::server
