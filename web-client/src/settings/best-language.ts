/** The first of the `wanted` tags that is `offered`, in whole or by its language alone: `fr-CA` finds `fr`. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  return wanted
    .flatMap((tag) => [tag, tag.replace(/-.*/, "")])
    .map((tag) => offered.find((each) => each.toLowerCase() === tag.toLowerCase()))
    .find(Boolean);
}
