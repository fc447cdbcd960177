import type { OptionSpec, Refusal } from "../protocol";
import { designerText } from "../text/en/sections/designer";
import { describeRefusal } from "../text/describe";
import { phraseFor } from "../text/phrase-for";

export interface Clash {
  message: string;
  between: OptionSpec[];
}

/** A refusal is in English, and quotes the names of the options at fault. */
export function clashIn(specs: OptionSpec[], refusal: Refusal): Clash {
  const { message } = refusal;
  const words = designerText.design;
  const [subject = "", why] = message.split(/ clash: (.*)\.$/);
  const between = [...subject.matchAll(/"([^"]+)"/g)].flatMap(
    ([, name]) => specs.find((spec) => spec.name === name) ?? [],
  );
  const [one, other] = between;
  if (one && other && why)
    return {
      between,
      message: words.clash(one.label, other.label, phraseFor(why, designerText.clashReasons)),
    };
  if (one?.type === "grid") return { between, message: (other ? words.misfit : words.noSeeds)(one.label) };
  return { between, message: describeRefusal(refusal) };
}
