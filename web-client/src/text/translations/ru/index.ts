// Russian. Model-made: corrections are welcome.
// Players' names stay in the nominative and their verbs in the present, since their gender is unknown.
import type { Text } from "../..";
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

export default {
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
} satisfies Text;
