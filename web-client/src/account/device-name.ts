// Each browser's `User-Agent` also names those that it descends from, so the order matters.
const BROWSERS = Object.entries({
  Edge: /\bEdg(e|A|iOS)?\//,
  Opera: /\bOPR\//,
  Yandex: /\bYaBrowser\//,
  "Samsung Internet": /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /\bSafari\//,
});
const SYSTEMS = Object.entries({
  iPhone: /\biPhone/,
  iPad: /\biPad/,
  Android: /\bAndroid/,
  ChromeOS: /\bCrOS/,
  Windows: /\bWindows/,
  macOS: /\bMacintosh/,
  Linux: /\bLinux/,
});
const LONGEST_UNKNOWN = 40;

/** As "Firefox · Android". Another program goes by the start of what it calls itself, which may be empty. */
export function deviceName(userAgent: string): string {
  const parts = [BROWSERS, SYSTEMS].flatMap(
    (known) => known.find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );
  return parts.join(" · ") || userAgent.slice(0, LONGEST_UNKNOWN);
}
