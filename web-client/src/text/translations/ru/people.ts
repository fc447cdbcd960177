import type { Text } from "../..";

export const people = {
  person: { account: "Есть учётная запись", program: "программа", playingAs: "Вы играете как" },
} satisfies Partial<Text>;
