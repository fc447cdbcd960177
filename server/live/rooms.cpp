#include "live/rooms.hpp"

#include <utility>

namespace mancala::server {

Rooms::Rooms(RoomServices services, std::size_t threads, ShardTiming timing, Forward forward)
    : journal_(services.journal), forward_(std::move(forward)) {
  while (shards_.size() < threads) shards_.push_back(std::make_unique<Shard>(services, timing));
}

void Rooms::submit(const std::string& code, Submission submission) {
  if (!forward_) return submit_here(code, std::move(submission));
  journal_.repository.locate(
      code, [this, code, submission = std::move(submission)](const Expected<Ownership>& owner) {
        if (!owner) return submission.reply(owner.error());
        owner->elsewhere ? forward_(*owner->elsewhere, code, submission) : submit_here(code, submission);
      });
}

void Rooms::submit_here(const std::string& code, Submission submission) {
  shard_for(code).submit(code, std::move(submission));
}

Shard& Rooms::shard_for(std::string_view code) {
  return *shards_[std::hash<std::string_view>{}(code) % shards_.size()];
}

void Rooms::evict_all() {
  for (const auto& shard : shards_) shard->evict_all();
}

void Rooms::watch_deadlines() {
  deadlines_.emplace(journal_, [this](const std::string& code, Reply<Receipt> reply) {
    submit_here(code, {.reply = std::move(reply)});
  });
}

void Rooms::stop() {
  deadlines_.reset();
  for (const auto& shard : shards_) shard->begin_stop();
  for (const auto& shard : shards_) shard->join();
}

}  // namespace mancala::server
