// Just enough of a translation to see it loaded.
import type { Text } from "../../../web-client/src/text";
import { english } from "../../../web-client/src/text/en";

export default { ...english, settings: { ...english.settings, title: "Préférences" } } satisfies Text;
