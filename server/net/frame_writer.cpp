#include "net/frame_writer.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <utility>

namespace mancala::server {
namespace {

// Left to itself, the kernel would hold megabytes for each client that has stopped reading.
constexpr int kernel_send_buffer_bytes = 64 * 1024;

using FrameHeader = std::array<std::uint8_t, 10>;

/// RFC 6455, section 5.2: one whole text message, unmasked as a server's are.
asio::const_buffer write_header(FrameHeader& header, std::size_t length) {
  constexpr std::uint8_t final_text_frame = 0x81;
  header[0] = final_text_frame;
  if (length < 126) {
    header[1] = static_cast<std::uint8_t>(length);
    return {header.data(), 2};
  }
  const std::size_t length_bytes = length <= 0xffff ? 2 : 8;
  header[1] = length_bytes == 2 ? 126 : 127;
  for (std::size_t byte = 0; byte < length_bytes; ++byte) {
    header[1 + length_bytes - byte] = static_cast<std::uint8_t>(length >> (8 * byte));
  }
  return {header.data(), 2 + length_bytes};
}

}  // namespace

FrameWriter::FrameWriter(Socket socket, std::size_t most_unsent_bytes)
    : socket_(std::move(socket)), most_unsent_bytes_(most_unsent_bytes) {
  ErrorCode error;
  std::ignore = socket_.set_option(Socket::send_buffer_size(kernel_send_buffer_bytes), error);
  if (socket_.non_blocking(true, error)) cut();
}

void FrameWriter::write_messages(std::span<const Frame> messages) {
  constexpr std::size_t most_at_once = 32;  // Asio passes on at most 64 buffers.
  std::array<FrameHeader, most_at_once> headers;
  std::array<asio::const_buffer, 2 * most_at_once> pieces;
  while (!messages.empty()) {
    const std::size_t count = std::min(messages.size(), most_at_once);
    for (std::size_t index = 0; index < count; ++index) {
      pieces[2 * index] = write_header(headers[index], messages[index]->size());
      pieces[(2 * index) + 1] = asio::buffer(*messages[index]);
    }
    write(std::span(pieces).first(2 * count));
    messages = messages.subspan(count);
  }
}

void FrameWriter::write(std::span<const asio::const_buffer> pieces) {
  const bool was_waiting = !unsent_.empty();
  std::size_t written = was_waiting ? 0 : try_writing(pieces);
  if (!socket_.is_open()) return;
  for (const asio::const_buffer piece : pieces) {
    const asio::const_buffer rest = piece + written;
    written -= piece.size() - rest.size();
    if (rest.size() > 0) unsent_.append(static_cast<const char*>(rest.data()), rest.size());
  }
  if (unsent_.size() > most_unsent_bytes_) return cut();
  if (!was_waiting && !unsent_.empty()) write_when_ready();
}

std::size_t FrameWriter::try_writing(std::span<const asio::const_buffer> pieces) {
  ErrorCode error;
  // A failure other than a full buffer is left for the reader to meet, after what the peer has already sent.
  const std::size_t written = socket_.write_some(pieces, error);
  return error && error != asio::error::would_block ? asio::buffer_size(pieces) : written;
}

void FrameWriter::write_when_ready() {
  socket_.async_wait(Socket::wait_write, [self = shared_from_this()](ErrorCode error) {
    if (error) return self->cut();
    const asio::const_buffer all = asio::buffer(self->unsent_);
    self->unsent_.erase(0, self->try_writing({&all, 1}));
    if (!self->unsent_.empty()) return self->write_when_ready();
    self->unsent_.shrink_to_fit();
  });
}

void FrameWriter::cut() {
  ErrorCode ignored;
  std::ignore = socket_.close(ignored);
  std::string().swap(unsent_);
}

}  // namespace mancala::server
