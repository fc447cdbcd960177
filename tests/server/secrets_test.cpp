#include <gtest/gtest.h>

#include "features/identity/sealing.hpp"
#include "util/secrets.hpp"

namespace mancala::server {
namespace {

TEST(Secrets, AnIdIsTheStartOfTheTokensSha256) {
  EXPECT_EQ(fingerprint("abc"), "ba7816bf8f01cfea414140de5dae2223");
  const Identity first = identify("");
  EXPECT_EQ(first.id, fingerprint(first.token));
  EXPECT_EQ(identify(first.token).id, first.id);
}

TEST(Secrets, WhatIsNotATokenMakesANewPerson) {
  const Identity someone = identify("");
  EXPECT_NE(identify("").id, someone.id);
  EXPECT_NE(identify(someone.id).id, someone.id);
  EXPECT_NE(identify("password").token, "password");
}

TEST(Secrets, ACodeSurvivesBeingReadAloud) {
  EXPECT_EQ(canonical_room_code("oIl-uv ab 2z9"), "011VVAB2Z9");
  EXPECT_EQ(canonical_room_code("011VVAB2Z"), std::nullopt);
  EXPECT_EQ(canonical_room_code("011VVAB2Z'"), std::nullopt);

  const std::string code = new_room_code();
  EXPECT_EQ(canonical_room_code(code), code);
}

TEST(Secrets, ASealedTokenOpensOnlyWholeAndWithItsCode) {
  const std::string token = identify("").token;
  std::string sealed = seal_token(token, "CODE");
  EXPECT_EQ(unseal_token(sealed, "CODE"), token);
  EXPECT_NE(seal_token(token, "CODE"), sealed);
  EXPECT_EQ(unseal_token(sealed, "ODE"), std::nullopt);
  EXPECT_EQ(unseal_token(sealed.substr(2), "CODE"), std::nullopt);
  sealed.back() = sealed.back() == '0' ? '1' : '0';
  EXPECT_EQ(unseal_token(sealed, "CODE"), std::nullopt);
}

}  // namespace
}  // namespace mancala::server
