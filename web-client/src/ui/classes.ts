type Part = string | false | undefined | Record<string, boolean>;

/** Joins class names. In an object, each key is included if its value is true. */
export function classes(...parts: Part[]): string {
  return parts
    .flatMap((part) => (typeof part === "object" ? Object.keys(part).filter((name) => part[name]) : [part]))
    .filter(Boolean)
    .join(" ");
}
