#include "record/decoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/text.hpp"

namespace mancala::notation {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// From byte 0x80 up to where each code page runs in step with Unicode.
constexpr std::u16string_view windows_1251_signs =
    u"\u0402\u0403\u201A\u0453\u201E\u2026\u2020\u2021\u20AC\u2030\u0409\u2039\u040A\u040C\u040B\u040F"
    u"\u0452\u2018\u2019\u201C\u201D\u2022\u2013\u2014\uFFFD\u2122\u0459\u203A\u045A\u045C\u045B\u045F"
    u"\u00A0\u040E\u045E\u0408\u00A4\u0490\u00A6\u00A7\u0401\u00A9\u0404\u00AB\u00AC\u00AD\u00AE\u0407"
    u"\u00B0\u00B1\u0406\u0456\u0491\u00B5\u00B6\u00B7\u0451\u2116\u0454\u00BB\u0458\u0405\u0455\u0457";
constexpr std::u16string_view windows_1252_signs =
    u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
    u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement_character;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8) | second : (second << 8) | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xFC00) == 0xD800 && (unit_at(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
    }
    append_utf8(text, (code & 0x1FF800) == 0xD800 ? replacement_character : code);
  }
  return text;
}

/// Cyrillic letters come in runs, or alone as the mark after a move. Accented Latin ones do neither.
bool looks_cyrillic(std::string_view bytes) {
  const auto is_letter = [](char byte) { return static_cast<unsigned char>(byte) >= 0xC0; };
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  for (std::size_t at = 2; at < bytes.size(); ++at) {
    if (is_letter(bytes[at]) && is_letter(bytes[at - 1]) && is_letter(bytes[at - 2])) return true;
    const bool is_kha = bytes[at] == '\xF5' || bytes[at] == '\xD5';
    if (is_kha && is_digit(bytes[at - 2]) && (is_digit(bytes[at - 1]) || bytes[at - 1] == ' ')) return true;
  }
  return false;
}

void append_from_code_page(std::string& text, std::string_view line, bool cyrillic) {
  const std::u16string_view signs = cyrillic ? windows_1251_signs : windows_1252_signs;
  constexpr char32_t cyrillic_offset = U'\u0410' - 0xC0;
  for (const char each : line) {
    const char32_t byte = static_cast<unsigned char>(each);
    if (byte < 0x80) {
      text += each;
    } else if (byte - 0x80 < signs.size()) {
      append_utf8(text, signs[byte - 0x80]);
    } else {
      append_utf8(text, cyrillic ? byte + cyrillic_offset : byte);
    }
  }
}

/// Line by line, as a collection is often pasted together from files in different encodings.
std::string from_single_bytes(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  const bool cyrillic = looks_cyrillic(bytes);
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    if (is_utf8(line)) {
      text += line;
    } else {
      append_from_code_page(text, line, cyrillic);
    }
    bytes.remove_prefix(line.size());
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, true);
  // With no mark, UTF-16 shows by the zero half of each digit and space.
  const auto zeros = static_cast<std::size_t>(std::ranges::count(bytes, '\0'));
  if (bytes.size() % 2 == 0 && zeros > bytes.size() / 8) return from_utf16(bytes, bytes.find('\0') % 2 == 0);
  return from_single_bytes(bytes);
}

}  // namespace

Expected<std::string> decode_text(std::string_view bytes) {
  const std::string decoded = to_utf8(bytes);
  std::string_view rest = decoded;
  // DOS's end-of-file mark, and the padding that some transfers leave.
  while (rest.ends_with('\x1A') || rest.ends_with('\0')) rest.remove_suffix(1);
  if (rest.find('\0') != std::string_view::npos)
    return Error{"bad_message", "That is not a text file. Save the games as plain text, and try again."};

  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::string text;
  while (!rest.empty()) {
    std::size_t taken = 1;
    if (rest.starts_with(byte_order_mark)) {
      taken = byte_order_mark.size();
    } else if (!rest.starts_with("\r\n") && !rest.starts_with("\r\r\n")) {
      text += rest.front() == '\r' ? '\n' : rest.front();
    }
    rest.remove_prefix(taken);
  }
  return text;
}

}  // namespace mancala::notation
