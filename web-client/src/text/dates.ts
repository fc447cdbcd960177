function written(at: number, style: Intl.DateTimeFormatOptions): string {
  const { lang } = document.documentElement;
  return new Date(at).toLocaleString(lang === "en" ? "en-GB" : lang, style);
}

export const dateOf = (at: number): string => written(at, { dateStyle: "medium" });
export const momentOf = (at: number): string => written(at, { dateStyle: "medium", timeStyle: "short" });
