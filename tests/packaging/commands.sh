# The commands that the docs show. The tests beside this file run each part.

# [install the library]
cmake --preset library
cmake --install build/library --prefix "$HOME/.local"
# [/install the library]

# [single headers]
cmake -P cmake/single_headers.cmake
# [/single headers]

# [emit cpp]
tickwise --emit cpp --host node24 --host chromium quiz.js > quiz.cpp
c++ -std=c++20 quiz.cpp -o quiz && ./quiz
# [/emit cpp]

# [emit link]
tickwise --emit link --header-url https://example.org/tickwise-js.hpp quiz.js
# [/emit link]
