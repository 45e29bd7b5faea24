#pragma once

namespace tickwise::engine {

template <class T, class Parameter>
struct deferral {
  using type = T;
};

/// `T`, as a type that depends on a template's parameter. The compiler then leaves the code that uses it
/// unchecked until that template is instantiated, which in most programs is never.
template <class T, class Parameter>
using deferred = typename deferral<T, Parameter>::type;

}  // namespace tickwise::engine
