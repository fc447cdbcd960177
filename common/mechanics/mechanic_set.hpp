#pragma once

#include <memory>
#include <tuple>
#include <type_traits>
#include <vector>

#include "mechanics/mechanic.hpp"

namespace mancala {

/// A game's mechanics, sorted by step so that a move asks only those that take part in it.
class MechanicSet {
 public:
  void add(std::unique_ptr<const Mechanic> mechanic) {
    const auto enlist = [&](auto& list) {
      using Step = typename std::remove_reference_t<decltype(list)>::value_type;
      if (const auto step = dynamic_cast<Step>(mechanic.get())) list.push_back(step);
    };
    std::apply([&](auto&... lists) { (enlist(lists), ...); }, by_step_);
    all_.push_back(std::move(mechanic));
  }

  const std::vector<std::unique_ptr<const Mechanic>>& all() const { return all_; }
  template <class Step>
  const std::vector<const Step*>& in() const {
    return std::get<std::vector<const Step*>>(by_step_);
  }

 private:
  template <class... Steps>
  using Lists = std::tuple<std::vector<const Steps*>...>;

  std::vector<std::unique_ptr<const Mechanic>> all_;
  Lists<step::Lifting, step::Landing, step::Trapping, step::Preying, step::Taking, step::Aftermath,
        step::Question, step::Relief, step::RoundEnd, step::Scoring>
      by_step_;
};

}  // namespace mancala
