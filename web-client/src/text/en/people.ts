// What any page may say of people and their accounts.

export const people = {
  person: { account: "Has an account", program: "program", playingAs: "You play as" },
};
