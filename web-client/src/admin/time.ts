// Moments and lengths of time, in the language in use.

export const DAY = 24;

export function writeMoment(at: number): string {
  return new Date(at).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

export function writeTimeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
}

export function writeHours(hours: number): string {
  const [count, unit] = hours > DAY ? [hours / DAY, "day"] : [hours, "hour"];
  return count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" });
}
