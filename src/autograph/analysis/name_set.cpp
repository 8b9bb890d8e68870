#include "autograph/analysis/name_set.h"

#include "base/usage.h"

namespace tracelab::autograph {
namespace {

constexpr std::size_t kNamesInWord = 64;

std::uint64_t bit_of(std::size_t number) { return std::uint64_t{1} << (number % kNamesInWord); }

}  // namespace

bool NameSet::add(const NameSet& more) {
  count_work(std::ssize(more.words_));
  if (words_.size() < more.words_.size()) words_.resize(more.words_.size());
  std::uint64_t added = 0;
  for (std::size_t i = 0; i < more.words_.size(); ++i) {
    added |= more.words_[i] & ~words_[i];
    words_[i] |= more.words_[i];
  }
  return added != 0;
}

void NameSet::add(const Names& more) {
  for (const std::string& name : more) {
    const std::size_t number = numbering_->try_emplace(name, numbering_->size()).first->second;
    if (words_.size() <= number / kNamesInWord) words_.resize((number / kNamesInWord) + 1);
    words_[number / kNamesInWord] |= bit_of(number);
  }
}

void NameSet::remove(const Names& unwanted) {
  for (const std::string& name : unwanted) {
    if (!contains(name)) continue;
    const std::size_t number = numbering_->find(name)->second;
    words_[number / kNamesInWord] &= ~bit_of(number);
  }
}

bool NameSet::contains(std::string_view name) const {
  const auto found = numbering_->find(name);
  return found != numbering_->end() && found->second / kNamesInWord < words_.size() &&
         (words_[found->second / kNamesInWord] & bit_of(found->second)) != 0;
}

}  // namespace tracelab::autograph
