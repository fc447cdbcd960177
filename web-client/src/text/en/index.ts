// Every word of the interface. The English for games and their options comes from the server's catalogue.
import { decisions } from "./decisions";
import { designer } from "./designer";
import { learn } from "./learn";
import { records } from "./records";
import { rooms } from "./rooms";
import { settings } from "./settings";
import { site } from "./site";
import { table } from "./table";
import { teams } from "./teams";
import { watching } from "./watching";

export const english = {
  ...site,
  ...rooms,
  ...teams,
  ...watching,
  ...settings,
  ...learn,
  ...table,
  ...decisions,
  ...designer,
  ...records,
};
