#include "net/websocket_session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <exception>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include "net/token_bucket.hpp"
#include "protocol/messages.hpp"
#include "protocol/requests.hpp"

namespace mancala::server {
namespace {

namespace websocket = boost::beast::websocket;

// Left to itself, the kernel would hold megabytes for each client that has stopped reading.
constexpr int kernel_send_buffer_bytes = 64 * 1024;

/// One coroutine reads. Writes form a chain of their own, since Beast allows only one at a time.
class WebSocketSession final : public Client, public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(Socket socket, const Limits& limits)
      : stream_(std::move(socket)), max_queued_bytes_(limits.queued_output_bytes) {
    stream_.set_option(websocket::stream_base::timeout{limits.request_time, limits.silence, true});
    stream_.read_message_max(limits.message_bytes);
    stream_.auto_fragment(false);
    if (limits.messages) allowance_.emplace(*limits.messages, SteadyClock::now());
    if (limits.chat) chat_allowance_.emplace(*limits.chat, SteadyClock::now());
  }

  static Coroutine<> run(std::shared_ptr<WebSocketSession> self, std::string handshake, std::string code,
                         Shard& shard) {
    const auto [error] = co_await self->stream_.async_accept(asio::buffer(handshake), as_result);
    if (error) co_return;
    std::string().swap(handshake);

    LiveRoom& room = shard.connect(code, self);
    std::exception_ptr failure;
    try {
      co_await self->read_requests(room);
    } catch (...) {
      failure = std::current_exception();
    }
    self->drop();
    room.disconnect(*self);
    if (failure) std::rethrow_exception(failure);
  }

  void send(Frame frame) override {
    if (farewell_ || !stream_.next_layer().is_open()) return;
    queued_bytes_ += frame->size();
    // A polite close would wait behind the write that is stuck.
    if (queued_bytes_ > max_queued_bytes_) return drop();

    queue_.push_back(std::move(frame));
    if (queue_.size() == 1) write_next();
  }

  void close_for_restart() override { close(websocket::close_code::service_restart); }

 private:
  Coroutine<> read_requests(LiveRoom& room) {
    boost::beast::flat_buffer buffer;
    for (;; buffer.clear()) {
      const auto [error, size] = co_await stream_.async_read(buffer, as_result);
      if (error) co_return;
      on_message(room, {static_cast<const char*>(buffer.data().data()), size});
    }
  }

  void on_message(LiveRoom& room, std::string_view text) {
    if (farewell_) return;
    if (allowance_ && !allowance_->try_take(SteadyClock::now())) {
      send(make_frame(error_message({"rate_limited", "You are sending messages too quickly."})));
      return close(websocket::close_code::policy_error);
    }
    Request request = stream_.got_text() ? parse_request(text)
                                         : Error{"bad_message", "Send JSON in text frames, not binary ones."};
    if (std::holds_alternative<Say>(request) && chat_allowance_ &&
        !chat_allowance_->try_take(SteadyClock::now())) {
      request = Error{"rate_limited", "You are chatting too quickly. Wait a moment."};
    }
    room.receive(*this, std::move(request));
  }

  void close(websocket::close_code code) {
    if (farewell_) return;
    farewell_ = code;
    if (queue_.empty()) write_next();
  }

  void drop() {
    ErrorCode ignored;
    std::ignore = stream_.next_layer().close(ignored);
  }

  void write_next() {
    if (!queue_.empty()) {
      stream_.async_write(
          asio::buffer(*queue_.front()),
          [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_written(error); });
    } else if (farewell_) {
      stream_.async_close(*farewell_, [self = shared_from_this()](ErrorCode) {});
    }
  }

  void on_written(ErrorCode error) {
    // The frame stays queued, so that no further write starts. The reader meets the error too.
    if (error) return;
    queued_bytes_ -= queue_.front()->size();
    queue_.pop_front();
    write_next();
  }

  websocket::stream<Socket, false> stream_;
  std::optional<TokenBucket> allowance_;
  std::optional<TokenBucket> chat_allowance_;
  std::deque<Frame> queue_;  ///< Its first frame is being written.
  std::size_t queued_bytes_ = 0;
  std::size_t max_queued_bytes_;
  std::optional<websocket::close_code> farewell_;
};

}  // namespace

void start_websocket(Socket socket, std::string handshake, std::string room, Shard& shard,
                     const Limits& limits) {
  ErrorCode error;
  const Tcp protocol = socket.local_endpoint(error).protocol();
  if (error) return;
  std::ignore = socket.set_option(Socket::send_buffer_size(kernel_send_buffer_bytes), error);

  auto session =
      std::make_shared<WebSocketSession>(Socket(shard.executor(), protocol, socket.release()), limits);
  spawn(shard.executor(),
        WebSocketSession::run(std::move(session), std::move(handshake), std::move(room), shard));
}

}  // namespace mancala::server
