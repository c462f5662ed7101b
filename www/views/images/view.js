import { html } from "htm/preact";
import "./view.css";

export default function Images() {
  return html`<section class="panel images"><h2>Images</h2></section>`;
}
