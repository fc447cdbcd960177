// French. Model-made: corrections are welcome.
import type { Text } from "../..";
import { catalogue } from "./catalogue";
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

export default {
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
  ...catalogue,
} satisfies Text;
