#include "net/http_message.hpp"

#include "protocol/documents.hpp"
#include "util/metrics.hpp"

namespace mancala::server {

HttpResponse json_response(HttpStatus status, std::string document) {
  return {status, {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}, std::move(document)};
}

HttpResponse error_response(HttpStatus status, const Error& error) {
  metrics().count_refusal(error.code);
  return json_response(status, error_document(error));
}

HttpResponse error_response(const Error& error) {
  if (error.code == "unavailable") return error_response(HttpStatus::Unavailable, error);
  if (error.code == "rate_limited") return error_response(HttpStatus::TooManyRequests, error);
  if (error.code == "still_playing") return error_response(HttpStatus::Conflict, error);
  if (error.code == "no_spectators" || error.code == "locked" || error.code == "removed")
    return error_response(HttpStatus::Forbidden, error);
  const bool is_missing = error.code == "not_found" || error.code.starts_with("no_such_");
  return error_response(is_missing ? HttpStatus::NotFound : HttpStatus::BadRequest, error);
}

}  // namespace mancala::server
