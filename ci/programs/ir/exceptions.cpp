// C++ with exceptions, virtual bases, templates and statics. It is only compiled.
#include <functional>
#include <map>
#include <stdexcept>
#include <string>

namespace shapes {
inline namespace one {
struct Shape {
  virtual ~Shape() = default;
  virtual double area() const noexcept(false) = 0;
};
struct Named : virtual Shape {
  static constexpr unsigned long long limit = ~0ull;
  std::string name;
};
template <class Side, int... Scale> struct Square final : Named, virtual Shape {
  Side side{};
  double area() const override {
    if (side < 0) throw std::range_error(name);
    return (side * ... * Scale);
  }
};
enum class Kind : signed char { flat = -1, solid };
}
}

using namespace shapes;
thread_local std::map<std::string, Kind> kinds;

double measure(const std::string &name, double (Shape::*method)() const, std::function<void(double &&)> tell) {
  static Square<float, 2, 3> square;
  try {
    kinds[name] = Kind::flat;
    tell((square.*method)());
    return dynamic_cast<Named &>(static_cast<Shape &>(square)).area();
  } catch (const std::range_error &) {
    return [&, copy = name]() noexcept { return copy.size(); }();
  } catch (...) {
    throw;
  }
}
