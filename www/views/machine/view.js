import { html } from "htm/preact";
import "./view.css";

export default function Machine() {
  return html`<section class="panel machine"><h2>Machine</h2></section>`;
}
