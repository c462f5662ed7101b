import { html } from "htm/preact";
import "./view.css";

export default function Pictures() {
  return html`<section class="panel pictures"><h2>Pictures</h2></section>`;
}
