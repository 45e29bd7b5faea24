// Date. The time zone and the locale are unknown, and so is all that depends on them. A date keeps
// `$date.time`, which is a reading of the model's clock for `new Date()`.
import { $call, builtin, define, native } from '../declare.js';
import { $push } from './array.js';
import {
  $builtin,
  $engine_error,
  $is_object,
  $misuse,
  $refuse,
  $to_object,
  $to_primitive,
  $to_text,
} from './intrinsics.js';
import { $reflected } from './reflect.js';
import { $wrong_receiver } from './reflection.js';
import { $exec } from './regexp.js';
import { $slice } from './string.js';
import { $date_now, $is_unknown, $unknown_number, $unknown_text } from './unknowns.js';

define('globalThis', { Date: builtin('Date') });

define('Date', {
  '()': function (year, month, day, hours, minutes, seconds, ms) {
    if (!new.target) return $unknown_text();
    const given = arguments;
    const time =
      given.length === 0 ? $date_now() : given.length > 1 ? $local_time(given) : $time_of(given[0]);
    this.$date = { time };
  },
  now: native('date_now'),
  parse(text) {
    return $parse_date($to_text(text));
  },
  UTC(year, month, day, hours, minutes, seconds, ms) {
    const parts = [NaN, 0, 1, 0, 0, 0, 0];
    for (let i = 0; i < arguments.length && i < 7; i++) parts[i] = Math.trunc(arguments[i]);
    [year, month, day, hours, minutes, seconds, ms] = parts;
    const days = $days_to(year >= 0 && year < 100 ? year + 1900 : year, month, day);
    return $make_time(days, hours, minutes, seconds, ms);
  },
});

define('Date.prototype', {
  getTime() {
    return $time(this);
  },
  valueOf() {
    return $time(this);
  },
  '@@toPrimitive'(hint) {
    if (hint !== 'number' && hint !== 'string' && hint !== 'default') $misuse('Invalid hint');
    for (let i = 0; i < 2; i++) {
      const method = $reflected(this)[(hint === 'number') === (i === 0) ? 'valueOf' : 'toString'],
        value = typeof method === 'function' ? $call(method, this) : this;
      if (!$is_object(value)) return value;
    }
    throw $engine_error('TypeError', 'Cannot convert object to primitive value');
  },
  setTime(time) {
    $time(this);
    return (this.$date.time = $clip_time(+time));
  },
  setUTCFullYear(year, month, day) {
    return $set_fields(this, 0, arguments, true);
  },
  setFullYear(year, month, day) {
    return $set_fields(this, 0, arguments, false);
  },
  setUTCMonth(month, day) {
    return $set_fields(this, 1, arguments, true);
  },
  setMonth(month, day) {
    return $set_fields(this, 1, arguments, false);
  },
  setUTCDate(day) {
    return $set_fields(this, 2, arguments, true);
  },
  setDate(day) {
    return $set_fields(this, 2, arguments, false);
  },
  setUTCHours(hours, minutes, seconds, ms) {
    return $set_fields(this, 3, arguments, true);
  },
  setHours(hours, minutes, seconds, ms) {
    return $set_fields(this, 3, arguments, false);
  },
  setUTCMinutes(minutes, seconds, ms) {
    return $set_fields(this, 4, arguments, true);
  },
  setMinutes(minutes, seconds, ms) {
    return $set_fields(this, 4, arguments, false);
  },
  setUTCSeconds(seconds, ms) {
    return $set_fields(this, 5, arguments, true);
  },
  setSeconds(seconds, ms) {
    return $set_fields(this, 5, arguments, false);
  },
  setUTCMilliseconds(ms) {
    return $set_fields(this, 6, arguments, true);
  },
  setMilliseconds(ms) {
    return $set_fields(this, 6, arguments, false);
  },
  toISOString() {
    if ($is_valid($time(this))) return $iso_date($time(this));
    throw $engine_error('RangeError', 'Invalid time value');
  },
  toJSON(key) {
    const date = $to_object(this),
      time = $to_primitive(date, 'number');
    return $is_unknown(time) || typeof time !== 'number' || isFinite(time) ? date.toISOString() : null;
  },
  toUTCString() {
    const time = $time(this);
    if ($is_unknown(time) || time !== time) return $local_text(this);
    const fields = $date_fields(time),
      [year, month, day] = fields,
      name = (names, index) => $slice(names, 3 * index, 3 * index + 3),
      date = `${`${day}`.padStart(2, '0')} ${name('JanFebMarAprMayJunJulAugSepOctNovDec', month)}`,
      years = (year < 0 ? '-' : '') + `${Math.abs(year)}`.padStart(4, '0');
    return `${name('SunMonTueWedThuFriSat', fields[7])}, ${date} ${years} ${$iso_text(fields).slice(-13, -5)} GMT`;
  },
  getUTCFullYear() {
    return $date_field($time(this), 0);
  },
  getUTCMonth() {
    return $date_field($time(this), 1);
  },
  getUTCDate() {
    return $date_field($time(this), 2);
  },
  getUTCHours() {
    return $date_field($time(this), 3);
  },
  getUTCMinutes() {
    return $date_field($time(this), 4);
  },
  getUTCSeconds() {
    return $date_field($time(this), 5);
  },
  getUTCMilliseconds() {
    return $date_field($time(this), 6);
  },
  getUTCDay() {
    return $date_field($time(this), 7);
  },
  getMilliseconds() {
    return $date_field($time(this), 6);
  },
  getFullYear() {
    return $local_number(this);
  },
  getYear() {
    return $local_number(this);
  },
  setYear(year) {
    return $set_fields(this, 0, [year], false);
  },
  toGMTString: $builtin('Date.prototype').toUTCString,
  getMonth() {
    return $local_number(this);
  },
  getDate() {
    return $local_number(this);
  },
  getDay() {
    return $local_number(this);
  },
  getHours() {
    return $local_number(this);
  },
  getMinutes() {
    return $local_number(this);
  },
  getSeconds() {
    return $local_number(this);
  },
  getTimezoneOffset() {
    return $local_number(this);
  },
  toString() {
    return $local_text(this);
  },
  toDateString() {
    return $local_text(this);
  },
  toTimeString() {
    return $local_text(this);
  },
  toLocaleString() {
    return $local_text(this);
  },
  toLocaleDateString() {
    return $local_text(this);
  },
  toLocaleTimeString() {
    return $local_text(this);
  },
});

function $time(date) {
  return (date?.$date ?? $wrong_receiver()).time;
}

function $make_time(days, hours, minutes, seconds, ms) {
  return $clip_time(days * 864e5 + (hours * 36e5 + minutes * 6e4 + seconds * 1e3 + ms));
}

// From the field `first` on, up to the last of the date or of the time of day.
function $set_fields(date, first, given, isUniversal) {
  const time = $time(date),
    parts = [];
  for (let i = 0; i === 0 || (i < given.length && first + i < (first < 3 ? 3 : 7)); i++)
    $push(parts, Math.trunc(given[i]));
  if (!$is_valid(time) && first > 0) return NaN;
  if ($is_unknown(time) || (!isUniversal && first < 6)) return (date.$date.time = $local_time(parts));
  const fields = $date_fields(time || 0);
  for (let i = 0; i < parts.length; i++) fields[first + i] = parts[i];
  return (date.$date.time = $make_time(
    $days_to(fields[0], fields[1], fields[2]),
    fields[3],
    fields[4],
    fields[5],
    fields[6],
  ));
}

function $is_valid(time) {
  return $is_unknown(time) || time === time;
}

function $clip_time(time) {
  return $is_unknown(time)
    ? Math.trunc(time)
    : time >= -864e13 && time <= 864e13
      ? Math.trunc(time) + 0
      : NaN;
}

function $local_time(parts) {
  let isValid = true;
  for (let i = 0; i < parts.length && i < 7; i++)
    isValid = ($is_unknown(parts[i]) || isFinite(parts[i])) && isValid;
  return isValid ? $unknown_number() : NaN;
}

function $time_of(given) {
  if (given?.$date) return given.$date.time;
  given = $to_primitive(given, 'default');
  return typeof given === 'string' ? $parse_date(given) : $clip_time(+given);
}

// Days since 1970. The year is counted from March, which puts the leap day last.
function $days_to(year, month, day) {
  const { floor } = Math,
    years = year + floor((month - 2) / 12),
    months = (((month - 2) % 12) + 12) % 12;
  return (
    years * 365 +
    floor(years / 4) -
    floor(years / 100) +
    floor(years / 400) +
    floor((153 * months + 2) / 5) +
    day -
    719469
  );
}

// [year, month, day, hours, minutes, seconds, milliseconds, day of the week], in UTC.
function $date_fields(time) {
  const days = Math.floor(time / 864e5),
    ms = time - days * 864e5;
  let year = 1971 + Math.floor(days / 365.2425),
    month = 11;
  while ($days_to(year, 0, 1) > days) year--;
  while ($days_to(year, month, 1) > days) month--;
  return [
    year,
    month,
    days - $days_to(year, month, 0),
    (ms / 36e5) | 0,
    ((ms / 6e4) % 60) | 0,
    ((ms / 1e3) % 60) | 0,
    ms % 1e3,
    ((days % 7) + 11) % 7,
  ];
}

function $date_field(time, index) {
  return $is_unknown(time) ? $unknown_number() : time === time ? $date_fields(time)[index] : NaN;
}

export function $iso_date(time) {
  return $is_unknown(time) ? $unknown_text() : time === time ? $iso_text($date_fields(time)) : undefined;
}

function $iso_text([year, month, day, hours, minutes, seconds, ms]) {
  const pad = (number, width = 2) => $slice(`${number + 10 ** width}`, 1);
  const years = year < 0 ? '-' + pad(-year, 6) : year > 9999 ? '+' + pad(year, 6) : pad(year, 4);
  const clock = `${pad(hours)}:${pad(minutes)}:${pad(seconds)}.${pad(ms, 3)}`;
  return `${years}-${pad(month + 1)}-${pad(day)}T${clock}Z`;
}

// https://tc39.es/ecma262/#sec-date-time-string-format. Engines differ on all else, even on a field out of range.
function $parse_date(text) {
  if ($is_unknown(text)) return $unknown_number();
  const match = $exec(
    /^(\d{4}|[+-]\d{6})(?:-(\d\d)(?:-(\d\d))?)?(?:T(\d\d):([0-5]\d)(?::([0-5]\d)(\.\d+)?)?(Z|[+-]\d\d:[0-5]\d)?)?$/,
    text,
  );
  const [, year, month = 1, day = 1, hours, minutes = 0, seconds = 0, fraction = '.', zone] = match ?? [],
    days = $days_to(+year, month - 1, +day),
    isInRange = month >= 1 && month <= 12 && day >= 1 && days < $days_to(+year, +month, 1) && !(hours > 23);
  if (!match || !isInRange || year === '-000000' || (zone && $slice(zone, 1, 3) > 23))
    $refuse(`parsing the date "${text}", which is not in the standard's format`);
  if (hours && !zone) return $unknown_number();
  const ahead = !zone || zone === 'Z' ? 0 : (zone[0] + 1) * ($slice(zone, 1, 3) * 60 + +$slice(zone, 4));
  return $make_time(days, hours ?? 0, minutes - ahead, +seconds, +$slice(fraction + '000', 1, 4));
}

function $local_number(date) {
  return $is_valid($time(date)) ? $unknown_number() : NaN;
}

function $local_text(date) {
  return $is_valid($time(date)) ? $unknown_text() : 'Invalid Date';
}
