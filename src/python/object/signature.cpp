#include "python/object/signature.h"

#include <algorithm>
#include <string>

#include "base/error.h"
#include "base/number_text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return concat(count, " ", noun, count == 1 ? "" : "s");
}

[[noreturn]] void fail_too_many(const Signature& signature, std::string_view function,
                                std::size_t default_count, std::size_t given) {
  const std::size_t most = signature.positional;
  const std::string takes = default_count == 0
                                ? counted(most, "positional argument")
                                : concat("from ", most - std::min(most, default_count), " to ",
                                         most, " positional arguments");
  fail(ErrorKind::Type, function, "() takes ", takes, " but ", given,
       given == 1 ? " was given" : " were given");
}

[[noreturn]] void fail_missing(std::string_view function, std::string_view kind,
                               const std::vector<std::string>& names) {
  std::string listed = join(std::span{names}.first(names.size() - 1), ", ");
  if (names.size() > 1) listed += names.size() > 2 ? ", and " : " and ";
  fail(ErrorKind::Type, function, "() missing ",
       counted(names.size(), concat("required ", kind, " argument")), ": ", listed, names.back());
}

// The position of `name` among names[begin, end), or `end`.
std::size_t position_of(const Signature& signature, const Str& name, std::size_t begin,
                        std::size_t end) {
  for (std::size_t index = begin; index < end; ++index) {
    const Str* candidate = signature.names[index];
    const bool is_same = candidate == &name ||
                         (candidate->hash() == name.hash() && candidate->text() == name.text());
    if (is_same && !(signature.has_rest && index == signature.positional)) return index;
  }
  return end;
}

void bind_keyword(const Signature& signature, std::string_view function, Str& name,
                  const Value& value, std::span<Value> bound) {
  const std::size_t end = signature.keyword_only_end();
  const std::size_t index = position_of(signature, name, signature.positional_only, end);
  if (index < end) {
    if (!bound[index].empty()) {
      fail(ErrorKind::Type, function, "() got multiple values for argument '", name.text(), "'");
    }
    bound[index] = value;
  } else if (signature.has_options) {
    bound[end].cast<Dict>().set(name, value);
  } else if (position_of(signature, name, 0, end) < end) {
    fail(ErrorKind::Type, function,
         "() got some positional-only arguments passed as keyword arguments: '", name.text(), "'");
  } else {
    fail(ErrorKind::Type, function, "() got an unexpected keyword argument '", name.text(), "'");
  }
}

// Splits off the text before the next comma that is not in quotes.
std::string_view take_parameter(std::string_view& text) {
  std::size_t end = 0;
  for (bool quoted = false; end < text.size() && (quoted || text[end] != ','); ++end) {
    if (text[end] == '\'') quoted = !quoted;
  }
  const std::string_view parameter = text.substr(0, end);
  text.remove_prefix(std::min(text.find_first_not_of(", ", end), text.size()));
  return parameter;
}

Value parse_default(Interpreter& py, std::string_view text) {
  if (text == "?") return {};
  if (text == "None") return Value::none();
  if (text == "True" || text == "False") return Value::boolean(text == "True");
  if (text == "()") return py.make_tuple();
  if (text.starts_with('\'')) return py.intern(text.substr(1, text.size() - 2));
  const auto number = parse_float(text);
  if (!number) fail(ErrorKind::Syntax, "a native signature has the unreadable default ", text);
  const bool is_integer = text.find_first_not_of("-0123456789") == std::string_view::npos;
  return is_integer ? Value::integer(static_cast<std::int64_t>(*number)) : Value::real(*number);
}

bool is_default(Interpreter& py, const Value& given, const Value& standard) {
  if (given.is(standard)) return true;
  return given.is_object() && standard.is_object() && &py.type_of(given) == &py.type_of(standard) &&
         py.equal(given, standard);
}

}  // namespace

void Signature::bind(Interpreter& py, std::string_view function, std::size_t default_count,
                     Args args, std::span<Value> bound) const {
  const std::span<const Value> given = args.positional();
  const std::size_t placed = std::min(given.size(), positional);
  std::ranges::copy(given.first(placed), bound.begin());
  if (has_rest) {
    const std::span<const Value> rest = given.subspan(placed);
    bound[positional] = py.make_tuple({rest.begin(), rest.end()});
  }
  if (has_options) bound[names.size() - 1] = py.make_dict();
  for (std::size_t index = 0; index < args.keyword_count(); ++index) {
    bind_keyword(*this, function, args.keywords->items[index].cast<Str>(),
                 args.keyword_value(index), bound);
  }
  if (!has_rest && given.size() > placed) {
    fail_too_many(*this, function, default_count, given.size());
  }
}

void Signature::require_all(std::string_view function, std::span<const Value> bound) const {
  std::vector<std::string> missing;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (bound[index].empty()) missing.push_back(concat("'", names[index]->text(), "'"));
    if (index + 1 == positional && !missing.empty()) fail_missing(function, "positional", missing);
  }
  if (!missing.empty()) fail_missing(function, "keyword-only", missing);
}

NativeSignature::NativeSignature(Interpreter& py, std::string_view text) {
  text = text.substr(text.find('(') + 1);
  text.remove_suffix(1);
  bool keyword_only = false;
  while (!text.empty()) {
    std::string_view parameter = take_parameter(text);
    if (parameter == "...") {
      is_open = true;
    } else if (parameter == "/") {
      positional_only = positional;
    } else if (parameter.starts_with('*')) {
      keyword_only = true;
      if (parameter == "*") continue;
      (parameter.starts_with("**") ? has_options : has_rest) = true;
      add_parameter(py, parameter.substr(parameter.rfind('*') + 1), keyword_only);
    } else {
      add_parameter(py, parameter, keyword_only);
    }
  }
}

void NativeSignature::add_parameter(Interpreter& py, std::string_view text, bool keyword_only) {
  Default standard{.is_unsupported = text.starts_with('!')};
  if (standard.is_unsupported) text.remove_prefix(1);
  has_unsupported |= standard.is_unsupported;
  const std::size_t equals = text.find('=');
  if (equals != std::string_view::npos) {
    standard.value = parse_default(py, text.substr(equals + 1));
    standard.is_optional = true;
    if (!keyword_only) ++positional_defaults;
  }
  if (!keyword_only) ++positional;
  names.push_back(&py.intern(text.substr(0, equals)));
  defaults.push_back(std::move(standard));
}

void NativeSignature::bind_all(Interpreter& py, std::string_view function, Args args,
                               std::span<Value> bound) const {
  bind(py, function, positional_defaults, args, bound);
  bool is_complete = true;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Default& standard = defaults[index];
    if (bound[index].empty()) {
      bound[index] = standard.value;
      is_complete &= standard.is_optional;
    } else if (standard.is_unsupported && !is_default(py, bound[index], standard.value)) {
      unsupported("the argument `", names[index]->text(), "` of ", function, "()");
    }
  }
  if (is_complete) return;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (defaults[index].is_optional) bound[index] = Value::none();
  }
  require_all(function, bound);
}

std::string_view declared_name(const NativeDef& definition) {
  std::string_view text = definition.signature;
  if (text.starts_with('@')) text.remove_prefix(text.find(' ') + 1);
  return text.substr(0, text.find('('));
}

}  // namespace tracelab::python
