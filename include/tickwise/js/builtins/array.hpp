#pragma once

#include <tickwise/js/builtins/array_natives.hpp>

// Array, and its methods that take no callback.

namespace tickwise::javascript::library {

inline constexpr member array_statics[] = {{"()", R"js(function (length, ...more) {
  const array = [];
  if (new.target && new.target !== Array) %set_prototype(array, new.target.prototype);
  if (more.length === 0 && typeof length === 'number') array.length = length;
  else for (let i = 0; i < arguments.length; i++) %push(array, arguments[i]);
  return array;
})js"},
                                           {"isArray", is_array, 1},
                                           {"from", R"js(function (items, map = undefined, self) {
  if (map !== undefined) %callable(map);
  if (%is_unknown(items) || items == null) return [...items];
  const isIterable = items[Symbol.iterator] != null;
  const length = isIterable ? 0 : %length(items);
  const out = this === Array || !%is_constructor(this) ? [] : isIterable ? new this() : new this(length);
  let i = 0;
  if (isIterable) for (const item of items) {
    %define(out, i, map ? %call(map, self, item, i) : item);
    i++;
  }
  for (; i < length; i++) %define(out, i, map ? %call(map, self, items[i], i) : items[i]);
  out.length = i;
  return out;
})js"},
                                           {"of", R"js(function (...items) {
  const out = %is_constructor(this) ? new this(items.length) : [];
  for (let i = 0; i < items.length; i++) %define(out, i, items[i]);
  out.length = items.length;
  return out;
})js"},
                                           getter("@@species", "function () { return this; }")};

inline constexpr member array_methods[] = {
    {"push", array_push, 1},
    {"join", array_join, 1},
    {"shift", array_take<true>},
    {"pop", array_take<false>},
    {"length", "0"},
    {"@@iterator", "%array_values"},
    {"values", "%array_values"},
    {"keys", "function () { return %array_iterator(%this_list(this), 'keys'); }"},
    {"entries", "function () { return %array_iterator(%this_list(this), 'entries'); }"},
    {"toString", R"js(function () {
  return typeof this.join === 'function' ? this.join() : %call(Object.prototype.toString, this);
})js"},
    {"slice", R"js(function (start, end) {
  const list = %this_list(this), length = %length(list);
  start = %position(start, length, 0);
  return %copy_range(list, start, %position(end, length, length) - start);
})js"},
    {"splice", R"js(function (start, count, ...items) {
  const list = %this_list(this), length = %length(list);
  start = %position(start, length, 0);
  count = arguments.length === 1 ? length - start : %clamp(count, length - start, 0);
  const removed = %copy_range(list, start, count);
  %replace_range(list, length, start, count, items);
  return removed;
})js"},
    {"unshift", R"js(function (item) {
  const list = %this_list(this);
  return %replace_range(list, %length(list), 0, 0, arguments);
})js"},
    {"concat", R"js(function (item) {
  const list = %this_list(this), out = %array_like(list, 0);
  let at = 0;
  for (let i = -1; i < arguments.length; i++) {
    const part = i < 0 ? list : arguments[i];
    if (%is_array(part)) {
      for (let k = 0, count = %length(part); k < count; k++, at++)
        if (k in part) %define(out, at, part[k]);
    } else %define(out, at++, part);
  }
  out.length = at;
  return out;
})js"},
    {"indexOf", R"js(function (wanted, from = 0) {
  const list = %this_list(this), length = %length(list);
  for (let i = %position(from, length, 0); i < length; i++) if (i in list && list[i] === wanted) return i;
  return -1;
})js"},
    {"lastIndexOf", R"js(function (wanted) {
  const list = %this_list(this), length = %length(list);
  const from = arguments.length > 1 ? %to_integer(arguments[1]) : -1;
  for (let i = from < 0 ? length + from : from < length ? from : length - 1; i >= 0; i--)
    if (i in list && list[i] === wanted) return i;
  return -1;
})js"},
    {"includes", R"js(function (wanted, from = 0) {
  const list = %this_list(this), length = %length(list);
  for (let i = %position(from, length, 0); i < length; i++) {
    const item = list[i];
    if (item === wanted || (wanted !== wanted && item !== item)) return true;
  }
  return false;
})js"},
    {"at", R"js(function (index) {
  const list = %this_list(this), length = %length(list);
  if ((index = %to_integer(index)) < 0) index += length;
  return index >= 0 && index < length ? list[index] : undefined;
})js"},
    {"fill", R"js(function (item, start = 0, end) {
  const list = %this_list(this), length = %length(list);
  for (let i = %position(start, length, 0), last = %position(end, length, length); i < last; i++)
    list[i] = item;
  return list;
})js"},
    {"reverse", R"js(function () {
  const list = %this_list(this);
  for (let low = 0, high = %length(list) - 1; low < high; low++, high--) {
    const exists = low in list, item = list[low];
    %move_item(list, high, low);
    if (exists) list[high] = item;
    else delete list[high];
  }
  return list;
})js"},
    {"flat", R"js(function (depth = 1) {
  const list = %this_list(this), out = %array_like(list, 0);
  %flatten(out, 0, list, %to_integer(depth));
  return out;
})js"},
    {"toReversed", "function () { return %call(Array.prototype.reverse, %items_of(%this_list(this))); }"},
    {"toSpliced", R"js(function (start, count) {
  const out = %items_of(%this_list(this));
  Reflect.apply(Array.prototype.splice, out, arguments);
  return out;
})js"},
    {"with", R"js(function (index, item) {
  const out = %items_of(%this_list(this)), given = %to_integer(index);
  const at = given < 0 ? given + out.length : given;
  if (at < 0 || at >= out.length)
    throw %engine_error('RangeError', `Invalid index : ${%is_object(index) ? %unknown_text() : index}`);
  out[at] = item;
  return out;
})js"}};

inline constexpr member array_helpers[] = {
    {"this_list", this_list},
    {"push", list_push},
    {"join", list_join},
    {"length", list_length},
    {"is_array", is_array},
    {"array_like", array_like},
    {"joining", "[]"},
    {"species_array", R"js(function (model, length) {
  let maker = model.constructor;
  if (%is_object(maker)) maker = maker[Symbol.species] ?? undefined;
  return maker === undefined || maker === Array ? [] : new maker(length);
})js"},
    {"items_of", R"js(function (list) {
  const out = [];
  for (let i = 0, length = %length(list); i < length; i++) %push(out, list[i]);
  return out;
})js"},
    {"copy_range", R"js(function (list, start, count) {
  if (count < 0) count = 0;
  const out = %array_like(list, count);
  for (let i = 0; i < count; i++) if (start + i in list) %define(out, i, list[start + i]);
  out.length = count;
  return out;
})js"},
    {"move_item",
     "function (list, from, to) { if (from in list) list[to] = list[from]; else delete list[to]; }"},
    {"replace_range", R"js(function (list, length, start, count, items) {
  const growth = items.length - count;
  if (growth > 0) for (let i = length - 1; i >= start + count; i--) %move_item(list, i, i + growth);
  if (growth < 0) for (let i = start + count; i < length; i++) %move_item(list, i, i + growth);
  for (let i = length - 1; i >= length + growth; i--) delete list[i];
  for (let i = 0; i < items.length; i++) list[start + i] = items[i];
  return list.length = length + growth;
})js"},
    {"take", R"js(function (list, isFirst) {
  const length = %length(list = %this_list(list)), at = isFirst ? 0 : length - 1;
  if (length === 0) return void (list.length = 0);
  const item = list[at];
  %replace_range(list, length, at, 1, []);
  return item;
})js"},
    {"flatten", R"js(function (out, at, list, depth, map, self) {
  for (let i = 0, length = %length(list); i < length; i++) {
    if (!(i in list)) continue;
    const item = map ? %call(map, self, list[i], i, list) : list[i];
    if (depth > 0 && %is_array(item)) at = %flatten(out, at, item, depth - 1);
    else %define(out, at++, item);
  }
  return at;
})js"}};

}  // namespace tickwise::javascript::library
