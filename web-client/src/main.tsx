import { render } from "preact";
import { App } from "./app";
import { wakeSoundOnTouch } from "./board/sound";
import { followIdentity } from "./net/me";
import { followLanguage } from "./settings/language";
import { followTheme } from "./settings/theme";

followIdentity();
followTheme();
wakeSoundOnTouch();
const root = document.getElementById("app");
if (root) followLanguage(() => render(<App />, root));
