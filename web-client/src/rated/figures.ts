import type { Rating, RatingChange } from "../protocol";

export function writeRating({ rating, provisional }: Pick<Rating, "rating" | "provisional">): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}

/** The difference of the two as they are shown, so that the sum comes out. */
export function writeGain({ before, after }: RatingChange): string {
  const gain = Math.round(after) - Math.round(before);
  return `${gain < 0 ? "−" : gain > 0 ? "+" : "±"}${Math.abs(gain)}`;
}
