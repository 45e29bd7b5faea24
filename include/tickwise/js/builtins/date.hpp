#pragma once

#include <tickwise/js/builtins/unknowns.hpp>

// Date. The time zone and the locale are unknown, and so is all that depends on them. A date keeps
// `%date.time`, which is a reading of the model's clock for `new Date()`.

namespace tickwise::javascript::library {

inline constexpr member date_statics[] = {
    {"()", R"js(function (...given) {
  if (!new.target) return %unknown_text();
  const time = given.length === 0 ? %date_now() : given.length > 1 ? %local_time(given) : %time_of(given[0]);
  return { __proto__: new.target.prototype, %date: { time } };
})js"},
    {"now", date_now},
    {"parse", "function (text) { return %parse_date(%to_text(text)); }"},
    {"UTC", R"js(function (year, month, day, hours, minutes, seconds, ms) {
  const parts = [NaN, 0, 1, 0, 0, 0, 0];
  for (let i = 0; i < arguments.length && i < 7; i++) parts[i] = Math.trunc(arguments[i]);
  [year, month, day, hours, minutes, seconds, ms] = parts;
  const days = %days_to(year >= 0 && year < 100 ? year + 1900 : year, month, day);
  return %clip_time(days * 864e5 + (hours * 36e5 + minutes * 6e4 + seconds * 1e3 + ms));
})js"}};

inline constexpr const char* local_number =
    "function () { return %is_valid(%time(this)) ? %unknown_number() : NaN; }";
inline constexpr const char* local_text =
    "function () { return %is_valid(%time(this)) ? %unknown_text() : 'Invalid Date'; }";

inline constexpr member date_methods[] = {
    {"getTime", "function () { return %time(this); }"},
    {"valueOf", "function () { return %time(this); }"},
    {"@@toPrimitive", "function (hint) { return hint === 'number' ? this.valueOf() : this.toString(); }"},
    {"setTime", "function (time) { %time(this); return this.%date.time = %clip_time(Number(time)); }"},
    {"toISOString", R"js(function () {
  if (%is_valid(%time(this))) return %iso_date(%time(this));
  throw %engine_error('RangeError', 'Invalid time value');
})js"},
    {"toJSON", "function (key) { return %is_valid(%time(this)) ? this.toISOString() : null; }"},
    {"getUTCFullYear", "function () { return %date_field(%time(this), 0); }"},
    {"getUTCMonth", "function () { return %date_field(%time(this), 1); }"},
    {"getUTCDate", "function () { return %date_field(%time(this), 2); }"},
    {"getUTCHours", "function () { return %date_field(%time(this), 3); }"},
    {"getUTCMinutes", "function () { return %date_field(%time(this), 4); }"},
    {"getUTCSeconds", "function () { return %date_field(%time(this), 5); }"},
    {"getUTCMilliseconds", "function () { return %date_field(%time(this), 6); }"},
    {"getUTCDay", "function () { return %date_field(%time(this), 7); }"},
    {"getMilliseconds", "function () { return %date_field(%time(this), 6); }"},
    {"getFullYear", local_number},
    {"getMonth", local_number},
    {"getDate", local_number},
    {"getDay", local_number},
    {"getHours", local_number},
    {"getMinutes", local_number},
    {"getSeconds", local_number},
    {"getTimezoneOffset", local_number},
    {"toString", local_text},
    {"toDateString", local_text},
    {"toTimeString", local_text},
    {"toLocaleString", local_text},
    {"toLocaleDateString", local_text},
    {"toLocaleTimeString", local_text}};

inline constexpr member date_helpers[] = {
    {"time", "function (date) { return (date.%date ?? %wrong_receiver()).time; }"},
    {"is_valid", "function (time) { return %is_unknown(time) || time === time; }"},
    {"clip_time", R"js(function (time) {
  return %is_unknown(time) ? Math.trunc(time) : time >= -864e13 && time <= 864e13 ? Math.trunc(time) + 0
    : NaN;
})js"},
    {"local_time", R"js(function (parts) {
  let isValid = true;
  for (let i = 0; i < parts.length && i < 7; i++)
    isValid = (%is_unknown(parts[i]) || isFinite(parts[i])) && isValid;
  return isValid ? %unknown_number() : NaN;
})js"},
    {"time_of", R"js(function (given) {
  if (given.%date) return given.%date.time;
  given = %to_primitive(given, 'default');
  return typeof given === 'string' ? %parse_date(given) : %clip_time(Number(given));
})js"},
    // Days since 1970. The year is counted from March, which puts the leap day last.
    {"days_to", R"js(function (year, month, day) {
  const { floor } = Math, years = year + floor((month - 2) / 12), months = ((month - 2) % 12 + 12) % 12;
  return years * 365 + floor(years / 4) - floor(years / 100) + floor(years / 400) +
    floor((153 * months + 2) / 5) + day - 719469;
})js"},
    // [year, month, day, hours, minutes, seconds, milliseconds, day of the week], in UTC.
    {"date_fields", R"js(function (time) {
  const days = Math.floor(time / 864e5), ms = time - days * 864e5;
  let year = 1971 + Math.floor(days / 365.2425), month = 11;
  while (%days_to(year, 0, 1) > days) year--;
  while (%days_to(year, month, 1) > days) month--;
  return [year, month, days - %days_to(year, month, 0), ms / 36e5 | 0, ms / 6e4 % 60 | 0,
    ms / 1e3 % 60 | 0, ms % 1e3, (days % 7 + 11) % 7];
})js"},
    {"date_field", R"js(function (time, index) {
  return %is_unknown(time) ? %unknown_number() : time === time ? %date_fields(time)[index] : NaN;
})js"},
    {"iso_date", R"js(function (time) {
  return %is_unknown(time) ? %unknown_text() : time === time ? %iso_text(%date_fields(time)) : undefined;
})js"},
    {"iso_text", R"js(function ([year, month, day, hours, minutes, seconds, ms]) {
  const pad = (number, width = 2) => %slice(`${number + 10 ** width}`, 1);
  const years = year < 0 ? '-' + pad(-year, 6) : year > 9999 ? '+' + pad(year, 6) : pad(year, 4);
  const clock = `${pad(hours)}:${pad(minutes)}:${pad(seconds)}.${pad(ms, 3)}`;
  return `${years}-${pad(month + 1)}-${pad(day)}T${clock}Z`;
})js"},
    // Only a date alone or a time in UTC means the same everywhere. Writing it back checks every field.
    {"parse_date", R"js(function (text) {
  if (%is_unknown(text)) return %unknown_number();
  const full = text.length === 10 ? text + 'T00:00:00.000Z'
    : text.length === 20 ? %slice(text, 0, 19) + '.000' + text[19] : text;
  const at = (from, width = 2) => +%slice(full, from, from + width);
  const time = %days_to(at(0, 4), at(5) - 1, at(8)) * 864e5 + at(11) * 36e5 + at(14) * 6e4 + at(17) * 1e3 +
    at(20, 3);
  return %iso_date(%clip_time(time)) === full ? time
    : %refuse(`parsing the date "${text}", which is not ISO 8601 in UTC`);
})js"}};

}  // namespace tickwise::javascript::library
