// French. Model-made: corrections are welcome.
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
