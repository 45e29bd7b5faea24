// Header fields, as a message keeps them to send and as its receiver sees them.
import { $node_error } from '../../common/errors.js';
import { $has_any, $is_among, $is_same } from '../../common/primitives.js';
import { $to_text } from '../../language/intrinsics.js';
import { $is_ascii } from '../../language/string.js';
import { $is_unknown } from '../../language/unknowns.js';

// Of these, a receiver keeps only the first.
const $single_fields =
  'age authorization content-length content-type etag expires from host if-modified-since if-unmodified-since last-modified location max-forwards proxy-authorization referer retry-after server user-agent';

export function $is_token(text) {
  return (
    typeof text === 'string' &&
    text !== '' &&
    $is_ascii(text) &&
    !$has_any(text, ' \t\r\n\0"(),/:;<=>?@[\\]{}')
  );
}

export function $check_field_name(name, label = 'Header name') {
  if (!$is_token(name))
    throw $node_error(TypeError, 'ERR_INVALID_HTTP_TOKEN', `${label} must be a valid HTTP token ["${name}"]`);
}

export function $is_field_text(text) {
  if ($is_unknown(text)) return true;
  return $is_ascii(text) ? !$has_any(text, '\0\x01\x07\b\n\v\f\r\x1b\x7f') : !/[^\t -~\x80-\xff]/.test(text);
}

export function $check_field_value(name, value) {
  if ($is_same(value, undefined))
    throw $node_error(
      TypeError,
      'ERR_HTTP_INVALID_HEADER_VALUE',
      `Invalid value "undefined" for header "${name}"`,
    );
  if (!$is_field_text($to_text(value)))
    throw $node_error(TypeError, 'ERR_INVALID_CHAR', `Invalid character in header content ["${name}"]`);
}

// The lines `[name, text]` that one field is sent as.
export function $field_lines(name, value) {
  const isList = !$is_unknown(value) && Array.isArray(value);
  const values = !isList ? [value] : name.toLowerCase() === 'cookie' ? [value.join('; ')] : value;
  return values.map((each) => [name, $is_unknown(each) ? $to_text(each) : `${each}`.trim()]);
}

export function $received_headers(lines, headers = {}) {
  const seen = { __proto__: null };
  for (const [spelled, text] of lines) {
    const name = spelled.toLowerCase();
    if (name === 'set-cookie') headers[name] = seen[name] ? [...headers[name], text] : [text];
    else if (!seen[name]) headers[name] = text;
    else if (!$is_among(name, $single_fields)) headers[name] += (name === 'cookie' ? '; ' : ', ') + text;
    seen[name] = true;
  }
  return headers;
}

export function $status_texts() {
  const texts = {};
  for (const entry of $statuses.split('|')) texts[entry.slice(0, 3)] = entry.slice(4);
  return texts;
}

export function $status_text(status) {
  const at = $statuses.indexOf(`${status} `);
  return at < 0 ? 'unknown' : $statuses.slice(at + 4).split('|', 1)[0];
}

const $statuses =
  "100 Continue|101 Switching Protocols|102 Processing|103 Early Hints|200 OK|201 Created|202 Accepted|203 Non-Authoritative Information|204 No Content|205 Reset Content|206 Partial Content|207 Multi-Status|208 Already Reported|226 IM Used|300 Multiple Choices|301 Moved Permanently|302 Found|303 See Other|304 Not Modified|305 Use Proxy|307 Temporary Redirect|308 Permanent Redirect|400 Bad Request|401 Unauthorized|402 Payment Required|403 Forbidden|404 Not Found|405 Method Not Allowed|406 Not Acceptable|407 Proxy Authentication Required|408 Request Timeout|409 Conflict|410 Gone|411 Length Required|412 Precondition Failed|413 Payload Too Large|414 URI Too Long|415 Unsupported Media Type|416 Range Not Satisfiable|417 Expectation Failed|418 I'm a Teapot|421 Misdirected Request|422 Unprocessable Entity|423 Locked|424 Failed Dependency|425 Too Early|426 Upgrade Required|428 Precondition Required|429 Too Many Requests|431 Request Header Fields Too Large|451 Unavailable For Legal Reasons|500 Internal Server Error|501 Not Implemented|502 Bad Gateway|503 Service Unavailable|504 Gateway Timeout|505 HTTP Version Not Supported|506 Variant Also Negotiates|507 Insufficient Storage|508 Loop Detected|509 Bandwidth Limit Exceeded|510 Not Extended|511 Network Authentication Required";
