#include "features/site/fixed_document.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "util/secrets.hpp"

namespace mancala::server {
namespace {

std::string_view content_type_of(std::string_view name) {
  static constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".txt", "text/plain; charset=utf-8"},
      {".xml", "application/xml"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
  });
  for (const auto& [extension, type] : types) {
    if (name.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

std::string gzip(std::string_view plain) {
  constexpr int window_with_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, window_with_gzip_header, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::runtime_error("zlib cannot start.");
  }
  std::string packed(deflateBound(&stream, plain.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(plain.data());
  stream.avail_in = static_cast<uInt>(plain.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  const int status = deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  if (status != Z_STREAM_END) throw std::runtime_error("zlib cannot compress a document.");
  return packed;
}

}  // namespace

FixedDocument::FixedDocument(std::string_view file_name, std::string bytes)
    : type_(content_type_of(file_name)),
      plain_(std::move(bytes)),
      gzipped_(gzip(plain_)),
      fingerprint_(fingerprint(plain_)) {}

HttpResponse FixedDocument::serve(const HttpRequest& request) const {
  // Names stay the same from one release to the next, so browsers must ask each time. The tag is
  // weak because it stands for both encodings.
  HttpResponse response{.headers = {{"ETag", fmt::format(R"(W/"{}")", fingerprint_)},
                                    {"Cache-Control", "no-cache"},
                                    {"Vary", "Accept-Encoding"}}};
  if (request.if_none_match.find(fingerprint_) != std::string::npos) {
    response.status = HttpStatus::NotModified;
    return response;
  }

  response.headers.emplace_back("Content-Type", type_);
  if (request.accepts_gzip && gzipped_.size() < plain_.size()) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = gzipped_;
  } else {
    response.body = plain_;
  }
  return response;
}

}  // namespace mancala::server
