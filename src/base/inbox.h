#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace tracelab {

// Something that only one particular thread can do.
class Errand {
 public:
  virtual ~Errand() = default;
  virtual void run() = 0;

 private:
  friend class Inbox;
  std::unique_ptr<Errand> next_;
};

// Where a thread's errands wait for it. A helper of a pool is woken for them.
class Inbox {
 public:
  class Bell {
   public:
    virtual void ring() = 0;

   protected:
    ~Bell() = default;
  };

  static const std::shared_ptr<Inbox>& of_this_thread();

  // From any thread. It neither allocates nor waits for the errand, so a destructor may call it.
  void post(std::unique_ptr<Errand> errand);

  // These are for its own thread.
  [[nodiscard]] bool is_empty() const { return is_empty_.load(); }
  void run_errands();
  void set_bell(Bell* bell);

 private:
  std::mutex mutex_;
  std::unique_ptr<Errand> errands_;
  std::atomic<bool> is_empty_ = true;
  Bell* bell_ = nullptr;
};

}  // namespace tracelab
