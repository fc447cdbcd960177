#pragma once

#include <utility>

#include "live/work_meter.hpp"
#include "net/address_limiter.hpp"

namespace mancala::server {

/// Charges a room's work to the address that asked for it.
class AddressMeter final : public WorkMeter {
 public:
  AddressMeter(AddressLimiter& limiter, IpAddress address)
      : limiter_(limiter), address_(std::move(address)) {}

  std::optional<Error> check_may_work() override { return limiter_.check_quota(address_, Quota::RoomWork); }
  void charge_work(std::chrono::nanoseconds cpu_time) override {
    // Up to here it costs no more than any message, and those have their own limit.
    constexpr std::chrono::microseconds usual_work{200};
    if (cpu_time > usual_work)
      limiter_.charge(address_, Quota::RoomWork, std::chrono::duration<double, std::milli>(cpu_time).count());
  }

 private:
  AddressLimiter& limiter_;
  IpAddress address_;
};

}  // namespace mancala::server
