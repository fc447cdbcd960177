#include "features/ratings/glicko2.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mancala::server {
namespace {

constexpr double glicko_scale = 173.7178;
constexpr double tau = 0.5;
constexpr double convergence = 1e-6;

double square(double number) {
  return number * number;
}

/// Step 5, by the Illinois algorithm.
double next_volatility(double sigma, double phi, double variance, double delta) {
  const double origin = std::log(square(sigma));
  const auto f = [&](double x) {
    const double spread = square(phi) + variance + std::exp(x);
    return (std::exp(x) * (square(delta) - spread) / (2 * square(spread))) - ((x - origin) / square(tau));
  };
  double a = origin;
  const double surprise = square(delta) - square(phi) - variance;
  double b = surprise > 0 ? std::log(surprise) : origin - tau;
  while (surprise <= 0 && f(b) < 0) b -= tau;

  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > convergence) {
    const double c = a + ((a - b) * f_a / (f_b - f_a));
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating after_period(const Rating& rating, std::span<const Encounter> games) {
  double information = 0;
  double gain = 0;
  for (const auto& [opponent, score] : games) {
    const double weight =
        1 / std::sqrt(1 + (3 * square(opponent.deviation / glicko_scale / std::numbers::pi)));
    const double expected = 1 / (1 + std::exp(-weight * (rating.value - opponent.value) / glicko_scale));
    information += square(weight) * expected * (1 - expected);
    gain += weight * (score - expected);
  }
  const double phi = rating.deviation / glicko_scale;
  const double sigma = next_volatility(rating.volatility, phi, 1 / information, gain / information);
  const double next_phi = 1 / std::sqrt((1 / (square(phi) + square(sigma))) + information);
  return {rating.value + (glicko_scale * square(next_phi) * gain),
          std::min(glicko_scale * next_phi, Rating().deviation), sigma};
}

Rating after_idling(Rating rating, double periods) {
  const double grown =
      std::sqrt(square(rating.deviation) + (periods * square(glicko_scale * rating.volatility)));
  rating.deviation = std::min(grown, Rating().deviation);
  return rating;
}

}  // namespace mancala::server
