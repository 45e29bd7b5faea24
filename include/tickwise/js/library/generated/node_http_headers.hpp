#pragma once

// Written by tools/embed/run from js/library/node/http/headers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_http_headers{16226428, 21, true, nullptr, nullptr,
"000P<0hK0000000b60VA0cE0000000000000000GP0o00000_90S408N0000000\
060000:30single_fields\0%\0'age authorization content-length content-type etag expires from host if-modified-since if-unmodified-since last-modified location max-forwards proxy-authorization referer retry-after server user-agent'\000\
060000j10is_token\0%\0function(text){return(typeof text==='string'&&text!==''&&%is_ascii(text)&&!%has_any(text,' \\t\\r\\n\\0\"(),/:;<=>?@[\\\\]{}'));}\000\
060000P20check_field_name\0%\0function(name,label='Header name'){if(!%is_token(name))throw %node_error(TypeError,'ERR_INVALID_HTTP_TOKEN',`${label} must be a valid HTTP token [\"${name}\"]`);}\000\
060000G20is_field_text\0%\0function(text){if(%is_unknown(text))return true;return %is_ascii(text)?!%has_any(text,'\\0\\x01\\x07\\b\\n\\v\\f\\r\\x1b\\x7f'):!/[^\\t -~\\x80-\\xff]/.test(text);}\000\
060000X40check_field_value\0%\0function(name,value){if(%is_same(value,undefined))throw %node_error(TypeError,'ERR_HTTP_INVALID_HEADER_VALUE',`Invalid value \"undefined\" for header \"${name}\"`,);if(!%is_field_text(%to_text(value)))throw %node_error(TypeError,'ERR_INVALID_CHAR',`Invalid character in header content [\"${name}\"]`);}\000\
060000e30field_lines\0%\0function(name,value){const isList=!%is_unknown(value)&&Array.isArray(value);const values=!isList?[value]:name.toLowerCase()==='cookie'?[value.join('; ')]:value;return values.map((each)=>[name,%is_unknown(each)?%to_text(each):`${each}`.trim()]);}\000\
060000X50received_headers\0%\0function(lines,headers={}){const seen={__proto__:null};for(const[spelled,text]of lines){const name=spelled.toLowerCase();if(name==='set-cookie')headers[name]=seen[name]?[...headers[name],text]:[text];else if(!seen[name])headers[name]=text;else if(!%is_among(name,%single_fields))headers[name]+=(name==='cookie'?'; ':', ')+text;seen[name]=true;}return headers;}\000\
060000g10status_texts\0%\0function(){const texts={};for(const entry of %statuses.split('|'))texts[entry.slice(0,3)]=entry.slice(4);return texts;}\000\
060000g10status_text\0%\0function(status){const at=%statuses.indexOf(`${status} `);return at<0?'unknown':%statuses.slice(at+4).split('|',1)[0];}\000\
0600003D0statuses\0%\0\"100 Continue|101 Switching Protocols|102 Processing|103 Early Hints|200 OK|201 Created|202 Accepted|203 Non-Authoritative Information|204 No Content|205 Reset Content|206 Partial Content|207 Multi-Status|208 Already Reported|226 IM Used|300 Multiple Choices|301 Moved Permanently|302 Found|303 See Other|304 Not Modified|305 Use Proxy|307 Temporary Redirect|308 Permanent Redirect|400 Bad Request|401 Unauthorized|402 Payment Required|403 Forbidden|404 Not Found|405 Method Not Allowed|406 Not Acceptable|407 Proxy Authentication Required|408 Request Timeout|409 Conflict|410 Gone|411 Length Required|412 Precondition Failed|413 Payload Too Large|414 URI Too Long|415 Unsupported Media Type|416 Range Not Satisfiable|417 Expectation Failed|418 I'm a Teapot|421 Misdirected Request|422 Unprocessable Entity|423 Locked|424 Failed Dependency|425 Too Early|426 Upgrade Required|428 Precondition Required|429 Too Many Requests|431 Request Header Fields Too Large|451 Unavailable For Legal Reasons|500 Internal Server Error|501 Not Implemented|502 Bad Gateway|503 Service Unavailable|504 Gateway Timeout|505 HTTP Version Not Supported|506 Variant Also Negotiates|507 Insufficient Storage|508 Loop Detected|509 Bandwidth Limit Exceeded|510 Not Extended|511 Network Authentication Required\"\000\
"};
}
