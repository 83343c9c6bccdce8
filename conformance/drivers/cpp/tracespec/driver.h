// Lets tracespec check a C++ library. A driver is a table of lambdas:
//
//   tracespec::Driver<Tensor> driver("mylib", "1.0");
//   driver.asks = {"flatten", "conveniences"};
//   driver.Serve({
//       {"sin", [](Tensor x) { return mylib::sin(x); }},
//       ...
//   });
//
// A lambda's parameter types say how to read the arguments: see
// docs/drivers.md. This file needs C++17, POSIX and nlohmann/json.

#ifndef TRACESPEC_DRIVER_H_
#define TRACESPEC_DRIVER_H_

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <complex>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <exception>
#include <functional>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace tracespec {

// Throw it for an argument that the library has no counterpart for. The case is
// then skipped. Any other exception is the library's rejection of the program.
// It is no std::exception, so that a library does not take it for its own.
struct Unsupported {
  std::string what;
};

namespace driver_detail {

using Json = nlohmann::json;

// An error of the case's own code, on its way through the library.
class CaseError : public std::runtime_error {
 public:
  explicit CaseError(const Json& thrown)
      : std::runtime_error(thrown.at("message").get<std::string>()),
        thrown_(thrown) {}
  const Json& thrown() const { return thrown_; }

 private:
  Json thrown_;
};

template <template <class...> class Template, class T>
inline constexpr bool kIsA = false;
template <template <class...> class Template, class... Parameters>
inline constexpr bool kIsA<Template, Template<Parameters...>> = true;

template <class T, class = void>
inline constexpr bool kIsRange = false;
template <class T>
inline constexpr bool
    kIsRange<T, std::void_t<decltype(std::declval<T>().begin())>> = true;

// The items of a list or a tuple, or null.
inline const Json* ItemsOf(const Json& value) {
  if (value.is_array()) return &value;
  return value.contains("tuple") ? &value["tuple"] : nullptr;
}

template <class Integer>
bool Fits(const Json& integer) {
  using Limits = std::numeric_limits<Integer>;
  return integer.is_number_unsigned()
             ? integer.get<uint64_t>() <= uint64_t{Limits::max()}
             : integer.get<int64_t>() >= int64_t{Limits::min()};
}

// Lines of JSON on descriptors 3 and 4.
class Channel {
 public:
  Channel() : requests_(fdopen(3, "r")), replies_(fdopen(4, "w")) {
    if (!requests_ || !replies_) {
      std::fputs(
          "error: this is a driver; start it with: tracespec check --driver "
          "COMMAND\n",
          stderr);
      std::exit(2);
    }
    // A compiler that the library starts has no use for them.
    for (const int descriptor : {3, 4}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }

  void Send(const Json& message) {
    const std::string line =
        message.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
    std::fflush(stdout);  // So that what was printed is shown after a crash.
    std::fwrite(line.data(), 1, line.size(), replies_);
    std::fflush(replies_);
  }

  // Exits when the runner has no more to say.
  Json Receive() {
    const ssize_t size = getline(&line_, &capacity_, requests_);
    if (size < 0) std::_Exit(0);
    return Json::parse(line_, line_ + size);
  }

 private:
  std::FILE* requests_;
  std::FILE* replies_;
  char* line_ = nullptr;
  size_t capacity_ = 0;
};

// The names of Python's classes for the standard exceptions, as its binding
// generators choose them.
inline Json ClassesOf(const std::exception& error) {
  if (dynamic_cast<const std::out_of_range*>(&error))
    return {"IndexError", "LookupError", "Exception"};
  if (dynamic_cast<const std::invalid_argument*>(&error) ||
      dynamic_cast<const std::domain_error*>(&error) ||
      dynamic_cast<const std::length_error*>(&error))
    return Json::array({"ValueError", "Exception"});
  return Json::array({"RuntimeError", "Exception"});
}

// One case's handles, and the conversions between messages and C++ types.
template <class Array>
class Session {
 public:
  using Callable = std::function<Json(Session&, const Json& arguments)>;
  using Table = std::map<std::string, Callable>;

  Session(Channel& channel, const Table& table)
      : channel_(channel), table_(table) {
    current_ = this;
  }

  // Answers requests until a message of another kind comes, and returns that.
  Json Serve() {
    while (true) {
      Json message = channel_.Receive();
      if (message["type"] != "call" && message["type"] != "invoke")
        return message;
      channel_.Send(Answer([&] {
        const Callable& callee =
            message["type"] == "call"
                ? table_.at(message["name"])
                : functions_.at(message["function"].get<size_t>());
        return callee(*this, message["arguments"]);
      }));
    }
  }

  template <class Work>
  Json Answer(Work work) {
    try {
      return {{"type", "return"}, {"value", work()}};
    } catch (const Unsupported& lack) {
      return {{"type", "unsupported"}, {"what", lack.what}};
    } catch (const CaseError& error) {
      return error.thrown();
    } catch (const std::exception& error) {
      for (const auto& [known, thrown] : passing_) {
        if (known == std::current_exception()) return thrown;
      }
      errors_.push_back(std::current_exception());
      return {{"type", "throw"},
              {"classes", ClassesOf(error)},
              {"message", error.what()},
              {"error", errors_.size() - 1}};
    }
  }

  template <class Result, class... Parameters>
  static Callable CallableOf(std::function<Result(Parameters...)> function) {
    return [function](Session& session, const Json& arguments) -> Json {
      using Arguments = std::tuple<std::decay_t<Parameters>...>;
      // A lone vector of arrays takes them all, whether or not they are in a
      // list.
      const bool takes_all =
          std::is_same_v<Arguments, std::tuple<std::vector<Array>>>;
      auto values = session.Decode<Arguments>(
          takes_all ? Json::array({arguments}) : arguments);
      if constexpr (std::is_void_v<Result>) {
        std::apply(function, std::move(values));
        return nullptr;
      } else {
        return session.Encode(std::apply(function, std::move(values)));
      }
    };
  }

  template <class T>
  T Decode(const Json& value) {
    const Json* items = ItemsOf(value);
    if constexpr (std::is_same_v<T, Json>) {
      return value;
    } else if constexpr (std::is_same_v<T, Array>) {
      if (items && items->size() == 1) return Decode<T>(items->front());
      if (value.contains("array"))
        return arrays_.at(value["array"].get<size_t>());
    } else if constexpr (std::is_same_v<T, bool>) {
      if (value.is_boolean()) return value.get<bool>();
    } else if constexpr (std::is_same_v<T, std::string>) {
      if (value.is_string()) return value.get<std::string>();
    } else if constexpr (std::is_integral_v<T>) {
      if (value.is_number_integer() && Fits<T>(value)) return value.get<T>();
    } else if constexpr (std::is_floating_point_v<T>) {
      if (value.is_boolean()) return value.get<bool>();
      if (value.is_number()) return value.get<T>();
      if (value.contains("float"))
        return std::stod(value["float"].get<std::string>());
    } else if constexpr (kIsA<std::complex, T>) {
      using Real = typename T::value_type;
      if (!value.contains("complex")) return Decode<Real>(value);
      return {Decode<Real>(value["complex"][0]),
              Decode<Real>(value["complex"][1])};
    } else if constexpr (kIsA<std::optional, T>) {
      return value.is_null() ? T() : T(Decode<typename T::value_type>(value));
    } else if constexpr (kIsA<std::variant, T>) {
      return DecodeVariant<T>(value);
    } else if constexpr (kIsA<std::function, T>) {
      if (value.contains("closure")) return Closure(value["closure"], T());
    } else if constexpr (kIsA<std::tuple, T> || kIsA<std::pair, T>) {
      if (items && items->size() == std::tuple_size_v<T>)
        return DecodeItems<T>(*items,
                              std::make_index_sequence<std::tuple_size_v<T>>());
    } else {
      static_assert(
          kIsRange<T>,
          "a driver's lambda can't take this type: see docs/drivers.md");
      T list;
      Append(value, list);
      return list;
    }
    throw Unsupported{"a kind of argument that the driver does not take"};
  }

  template <class T>
  Json Encode(const T& value) {
    if constexpr (std::is_same_v<T, Array>) {
      arrays_.push_back(value);
      return {{"array", arrays_.size() - 1}};
    } else if constexpr (std::is_floating_point_v<T>) {
      if (std::isfinite(value)) return value;
      return {{"float", std::isnan(value) ? "nan"
                        : value > 0       ? "inf"
                                          : "-inf"}};
    } else if constexpr (std::is_same_v<T, Json> || std::is_integral_v<T> ||
                         std::is_convertible_v<T, std::string_view>) {
      return value;
    } else if constexpr (kIsA<std::complex, T>) {
      return {{"complex",
               Json::array({Encode(value.real()), Encode(value.imag())})}};
    } else if constexpr (kIsA<std::optional, T>) {
      return value ? Encode(*value) : Json();
    } else if constexpr (kIsA<std::variant, T>) {
      return std::visit([this](const auto& held) { return this->Encode(held); },
                        value);
    } else if constexpr (kIsA<std::tuple, T> || kIsA<std::pair, T>) {
      return {{"tuple", std::apply(
                            [this](const auto&... items) {
                              return Json::array_t{this->Encode(items)...};
                            },
                            value)}};
    } else if constexpr (kIsRange<T>) {
      Json list = Json::array();
      for (const auto& item : value)
        list.push_back(Encode<typename T::value_type>(item));
      return list;
    } else {
      functions_.push_back(CallableOf(std::function(value)));
      return {{"function", functions_.size() - 1}};
    }
  }

 private:
  template <class T, size_t... kPlaces>
  T DecodeItems(const Json& items, std::index_sequence<kPlaces...>) {
    return T{Decode<std::tuple_element_t<kPlaces, T>>(items[kPlaces])...};
  }

  template <class T, size_t kPlace = 0>
  T DecodeVariant(const Json& value) {
    const auto decode = [&] {
      return T(Decode<std::variant_alternative_t<kPlace, T>>(value));
    };
    if constexpr (kPlace + 1 == std::variant_size_v<T>) {
      return decode();
    } else {
      try {
        return decode();
      } catch (const Unsupported&) {
        return DecodeVariant<T, kPlace + 1>(value);
      }
    }
  }

  // One value counts as a list of one, and lists of arrays run together.
  template <class List>
  void Append(const Json& value, List& list) {
    using Item = typename List::value_type;
    const Json* items = ItemsOf(value);
    if (!items) return list.push_back(Decode<Item>(value));
    for (const Json& item : *items) {
      if constexpr (std::is_same_v<Item, Array>) {
        Append(item, list);
      } else {
        list.push_back(Decode<Item>(item));
      }
    }
  }

  template <class Result, class... Parameters>
  std::function<Result(Parameters...)> Closure(
      const Json& handle, const std::function<Result(Parameters...)>&) {
    return [handle](Parameters... parameters) {
      // A library may keep a closure beyond its case. The runner then says so.
      Session& session = *current_;
      Json arguments = Json::array_t{session.Encode(parameters)...};
      if constexpr (std::is_same_v<std::tuple<std::decay_t<Parameters>...>,
                                   std::tuple<std::vector<Array>>>)
        arguments = Json(arguments[0]);
      return session.Decode<Result>(session.Invoke(handle, arguments));
    };
  }

  Json Invoke(const Json& closure, const Json& arguments) {
    channel_.Send(
        {{"type", "invoke"}, {"closure", closure}, {"arguments", arguments}});
    const Json reply = Serve();
    if (reply["type"] == "return") return reply["value"];
    if (!reply.contains("error")) throw CaseError(reply);
    // The library meets its own exception again.
    const std::exception_ptr error = errors_.at(reply["error"].get<size_t>());
    passing_.emplace_back(error, reply);
    std::rethrow_exception(error);
  }

  static inline Session* current_ = nullptr;
  Channel& channel_;
  const Table& table_;
  std::vector<Array> arrays_;
  std::deque<Callable>
      functions_;  // One may be running while another is added.
  std::vector<std::exception_ptr> errors_;
  // Ours that came back through a closure, with the messages that brought them.
  std::vector<std::pair<std::exception_ptr, Json>> passing_;
};

}  // namespace driver_detail

// `Array` is the library's class of arrays, which must be copyable.
template <class Array>
class Driver {
  using Json = driver_detail::Json;
  using Session = driver_detail::Session<Array>;

 public:
  // A name of docs/driver-names.md, and a lambda with its first few parameters.
  // A case that needs one of the others is unsupported.
  class Entry {
   public:
    template <class Lambda>
    Entry(std::string name, Lambda lambda)
        : Entry(std::function(std::move(lambda)), std::move(name)) {}

   private:
    friend class Driver;

    template <class Result, class... Parameters>
    Entry(std::function<Result(Parameters...)> function, std::string name)
        : name_(std::move(name)),
          parameters_(sizeof...(Parameters)),
          callable_(Session::CallableOf(std::move(function))) {}

    std::string name_;
    int parameters_;
    typename Session::Callable callable_;
  };

  Driver(std::string name, std::string version)
      : name_(std::move(name)), version_(std::move(version)) {}

  // The optional fields of the handshake.
  std::vector<std::string> asks, features, dtypes, conventions;
  std::optional<int> devices;
  // Is given each case's flags, such as "jax_enable_x64", before it runs.
  std::function<void(const nlohmann::json& config)> begin;
  // Gives each case a process of its own, so that none can spoil the next. The
  // library must not have started a thread before Serve.
  bool fork = false;

  // Runs cases, and exits when the runner has no more.
  [[noreturn]] void Serve(const std::vector<Entry>& entries) {
    driver_detail::Channel channel;
    typename Session::Table table;
    Json hello = {{"type", "hello"},        {"protocol", 1},
                  {"name", name_},          {"version", version_},
                  {"asks", asks},           {"features", features},
                  {"dtypes", dtypes},       {"conventions", conventions},
                  {"names", Json::object()}};
    if (devices) hello["devices"] = *devices;
    for (const Entry& entry : entries) {
      table[entry.name_] = entry.callable_;
      hello["names"][entry.name_] = entry.parameters_;
    }
    channel.Receive();
    channel.Send(hello);
    while (true) {
      const Json config = channel.Receive()["config"];
      const pid_t child = fork ? ::fork() : -1;
      if (child > 0) {
        ShareFateOf(child);
        continue;
      }
      RunCase(channel, table, config);
      if (child == 0) std::_Exit(kCaseEnded);
    }
  }

 private:
  void RunCase(driver_detail::Channel& channel,
               const typename Session::Table& table, const Json& config) {
    {
      Session session(channel, table);
      channel.Send(session.Answer([&] {
        if (begin) begin(config);
        return Json();
      }));
      session.Serve();
    }
    channel.Send({{"type", "return"}, {"value", nullptr}});
  }

  // No library is likely to exit with it.
  static constexpr int kCaseEnded = 99;

  // Returns only if the child has come to the end of its case.
  static void ShareFateOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) std::raise(WTERMSIG(status));
    if (WEXITSTATUS(status) != kCaseEnded) std::_Exit(WEXITSTATUS(status));
  }

  std::string name_;
  std::string version_;
};

}  // namespace tracespec

#endif  // TRACESPEC_DRIVER_H_
