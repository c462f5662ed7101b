import { html } from "htm/preact";
import "./view.css";

export default function Translations() {
  return html`<section class="panel translations"><h2>Translations</h2></section>`;
}
