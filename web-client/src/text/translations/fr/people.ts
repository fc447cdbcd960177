import type { Text } from "../..";

export const people = {
  person: { account: "A un compte", program: "programme", playingAs: "Vous jouez sous le nom" },
} satisfies Partial<Text>;
