// @ts-nocheck: Emscripten pastes these functions into the module that it writes, among its own variables.
/* global addToLibrary, Module, HEAPU8, HEAPU32 */
addToLibrary({
  set_searching: (isSearching) => Module.setSearching?.(isSearching),
  is_interrupted: () => Module.isInterrupted?.() ?? false,

  // What `--emit link` uses of zlib, by way of Node's own.
  compressBound: (size) => 2 * size + 64,
  compress2: (target, targetSize, source, size, level) => {
    const packed = Module.deflate(HEAPU8.subarray(source, source + size), { level });
    HEAPU8.set(packed, target);
    HEAPU32[targetSize / 4] = packed.length;
    return 0;
  },
});
