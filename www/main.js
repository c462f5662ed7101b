// The workbench: drop a game, see it packed, play it, change it and take the disc away.

import { html, render } from "htm/preact";
import "./theme.css";
import "./parts/parts.css";
import { App } from "./shell/app.js";
import { restoreRoms } from "./views/machine/roms.js";
import { openLastWork } from "./work/opening.js";

render(html`<${App} />`, document.body);
restoreRoms();
openLastWork();
