#include <gmock/gmock.h>

#include "protocol/requests.hpp"

namespace mancala::server {
namespace {

std::string complaint_about(std::string_view text) {
  const Request request = parse_request(text);
  const auto* error = std::get_if<Error>(&request);
  return error == nullptr ? "accepted" : error->code + ": " + error->message;
}

std::string name_request(std::string_view character, int count) {
  std::string text = R"({"type":"name","name":")";
  while (count-- > 0) text += character;
  return text + R"("})";
}

TEST(Requests, AJoinAsksForNoSeatAnySeatOrOne) {
  const auto enter = [](std::string_view text) { return std::get<Join>(parse_request(text)).enter; };
  EXPECT_FALSE(enter(R"({"type":"join","seat":null,"token":null,"later":[1]})").wants_seat);
  EXPECT_TRUE(enter(R"({"type":"join","seat":"any"})").wants_seat);
  EXPECT_EQ(enter(R"({"type":"join","seat":"any"})").seat, std::nullopt);
  EXPECT_EQ(enter(R"({"type":"join","seat":3})").seat, 3);
}

TEST(Requests, AMoveKeepsAllOfItsSeq) {
  const Request request = parse_request(R"({"type":"move","move":"c1","seq":4294967297})");
  const auto& play = std::get<command::Play>(std::get<Command>(request));
  EXPECT_EQ(play.move, "c1");
  EXPECT_EQ(play.seq, 4294967297U);
}

TEST(Requests, AComplaintNamesItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{}", R"("type" is missing)"},
      {R"({"type":7})", R"("type" must be a string)"},
      {R"({"type":"dance"})", "dance"},
      {R"({"type":"move","seq":1})", R"("move" is missing)"},
      {R"({"type":"move","move":"a1"})", R"("seq" is missing)"},
      {R"({"type":"move","move":"a1","seq":1.5})", "seq"},
      {R"({"type":"move","move":"a1","seq":-1})", "seq"},
      {R"({"type":"move","move":"a1","seq":true})", "seq"},
      {R"({"type":"join","seat":4294967297})", "seat"},
      {R"({"type":"join","seat":"first"})", "seat"},
      {R"({"type":"join","token":{}})", "token"},
      {R"({"type":"stand","seat":"any"})", "seat"},
      {R"({"type":"name"})", R"("name" is missing)"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(complaint_about(text), testing::StartsWith("bad_message")) << text;
    EXPECT_THAT(complaint_about(text), testing::HasSubstr(cause)) << text;
  }
}

TEST(Requests, ANameIsFortyCharactersOfAnyWidthButNoControls) {
  for (const char* character : {"a", "é", "\\u00a0", "漢", "🌱"}) {
    EXPECT_EQ(complaint_about(name_request(character, 40)), "accepted");
    EXPECT_THAT(complaint_about(name_request(character, 41)), testing::HasSubstr("at most 40"));
  }
  for (const char* control : {"\\n", "\\u0000", "\\u001b", "\\u007f", "\\u0085"}) {
    EXPECT_THAT(complaint_about(name_request(control, 1)), testing::HasSubstr("control"));
  }
}

}  // namespace
}  // namespace mancala::server
