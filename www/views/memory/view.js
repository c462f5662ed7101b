import { html } from "htm/preact";

export default function Disc() {
  return html`<section class="panel"><h2>Disc</h2></section>`;
}
