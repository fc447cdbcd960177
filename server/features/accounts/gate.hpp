#pragma once

#include "features/accounts/guesses.hpp"
#include "features/accounts/passwords.hpp"
#include "features/feature.hpp"
#include "people/accounts.hpp"

namespace mancala::server {

/// The steps that need a password. Each answers its call, at once or later.
class Gate {
 public:
  explicit Gate(const FeatureContext& context) : context_(context), guesses_(context.limits) {}

  void sign_up(const Call& call);
  void sign_in(const Call& call);
  void change_password(const Call& call);
  /// Runs `work` in a transaction, if the body's `password` is the caller's.
  void with_password(const Call& call, HttpStatus success, const FeatureContext::Work& work);

 private:
  struct SignUp;
  struct SignIn;
  /// The account that someone says is theirs.
  struct Claim {
    std::optional<Account> account;
    Attempt attempt;
  };

  void check_password(const Claim& claim, const std::string& password, Error if_wrong,
                      const Reply<Account>& reply);
  void confirm_caller(const Call& call, const std::string& password, const Reply<Account>& reply);
  void recover(const Claim& claim, const SignIn& asked, const Reply<std::string>& reply);

  FeatureContext context_;
  Guesses guesses_;
  Passwords passwords_;  // Last, so that its thread ends first.
};

}  // namespace mancala::server
