#pragma once

namespace tickwise {

// CMakeLists.txt reads the project's version from these lines.
inline constexpr int version_major = 0;
inline constexpr int version_minor = 1;
inline constexpr int version_patch = 0;

}  // namespace tickwise
