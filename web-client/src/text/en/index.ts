// Every word of the interface. Those for games and their options come from the server's catalogue.
import { decisions } from "./decisions";
import { designer } from "./designer";
import { finding } from "./finding";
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
  ...finding,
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
